"""Faults in what a pack gives people to say."""

import re
from collections.abc import Iterator

from solo.packs.flaws import MARKED, Faults, Flaw, unknown
from solo.packs.plots.entries import SHARED_ROLES, Plot
from solo.packs.plots.library import built_in_names, plot_named
from solo.packs.setting import Setting
from solo.packs.talk import ANYONE, EVERYONE, OFFHAND, PART, PRONOUN, REPLIES, Script, as_list

OF_AN_ENTRY = (
    *("companion", "peddler", "person", "resident", "town", "voice", "wish", "dread", "errand"),
    *("theme", "landmark", "terrain", "creature", "want", "goal", "villain", "faction", "feature"),
)
OF_A_VILLAIN = ("weakness", "bargain", "ally", "secret", "creature")
OF_NO_ENTRY = (
    *OFFHAND,
    *(ANYONE, EVERYONE, "role kin", "role ally", "role captive", "role captive kin"),
    *("any captive", "any companion", "any creature", "any foe", "any villain"),
)
ROLES = ("hero", "place", "town", "villain", "kin", "ally")
OFFHAND_ROLES = ("thing", "sum", "yes", "no")
PRONOUNS = ("he", "she", "it", "they")

_ROLE = re.compile(r"\{(\w+)")


def script(setting: Setting, owner: str, topics: Script) -> Faults:
    plot = _plot_of(setting, owner)
    if (
        plot is None and _entry_of(setting, owner) is None
    ):  # Listing them all for each script would take the square.
        yield from unknown("owner", [owner], _owners(setting))
    cast = (*ROLES, *SHARED_ROLES, *plot.own_roles, *plot.counter, *plot.sum) if plot else ROLES
    for names, lines in topics.items():
        roles = (*cast, "name", "thing") if names == REPLIES else cast
        roles += OFFHAND_ROLES if owner in OFFHAND else ()
        for key, text in lines.items():
            if key == PRONOUN:
                yield from unknown("pronoun", " ".join(as_list(text)).split(), PRONOUNS)
            elif not text or not all(line.strip() for line in as_list(text)):
                yield Flaw(f"has nothing to say under {key!r}", "Write a line, or remove the key.", key)
            yield from unknown("role", map(str.lower, _ROLE.findall(" ".join(as_list(text)))), roles)

    subjects = {name.lower() for names, lines in topics.items() if lines for name in names.split("|")}
    for marked in MARKED.findall(" ".join(_spoken(setting, owner, topics))):
        if subjects.isdisjoint([marked.lower(), marked.lower().removesuffix("s")]):
            fix = f'Add a topic, [talk."{owner}"."{marked}"], or remove the asterisks.'
            yield Flaw(f"marks *{marked}*, and has nothing to tell about it", fix, f"*{marked}*")


def _entry_of(setting: Setting, owner: str) -> object:
    section, _, name = owner.partition(" ")
    return getattr(setting, section).get(name) if section in OF_AN_ENTRY else None


def _plot_of(setting: Setting, owner: str) -> Plot | None:
    """The plot in which the owner is a part, if it has such a person or such foes."""
    section, _, rest = owner.partition(" ")
    name, _, role = rest.rpartition(" ")
    if section != PART or not (name in setting.plot or name in built_in_names()):
        return None
    plot = plot_named(setting.plot, name)
    return plot if role in plot.person or role in plot.foes else None


def _owners(setting: Setting) -> set[str]:
    owners = {f"{section} {name}" for section in OF_AN_ENTRY for name in getattr(setting, section)}
    owners |= {f"person {each.name}" for each in setting.person.values()}
    owners |= {f"role {role} in {goal}" for role in ("kin", "villain") for goal in setting.goal}
    return owners.union(OF_NO_ENTRY, (f"{part} {name}" for part in OF_A_VILLAIN for name in setting.villain))


def _spoken(setting: Setting, owner: str, topics: Script) -> Iterator[str]:
    """The script's lines, and those that its entry says aloud."""
    yield from (line for lines in topics.values() for text in lines.values() for line in as_list(text))

    entry = _entry_of(setting, owner)
    for field in ("pitch", "asks", "admits", "about", "rumor"):
        yield from as_list(getattr(entry, field, ""))
