"""A setting: every entry from one folder of TOML files, found by name."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from solo.dice import Dice
from solo.errors import SoloError
from solo.packs.campaign_entries import (
    Dread,
    Errand,
    Goal,
    Landmark,
    Resident,
    Terrain,
    Town,
    Villain,
    Voice,
    Wish,
)
from solo.packs.entries import Creature, Local, Mechanism, Person, RoomKind, Theme, ThingKind, Want, Weather
from solo.packs.files import content_folder
from solo.packs.meeting_entries import DELVES, SITES, Meeting, Posting
from solo.packs.natures import Nature
from solo.packs.parsed import read_each
from solo.packs.plots.entries import Faction, Plot
from solo.packs.talk import Script
from solo.rules.fiction import Background, Spell
from solo.rules.powers import Talent
from solo.tables import Table, TableSpec, linked_table, parse_counted

NOTHING = "nothing"
"""The row of a loot table that gives none."""

DERIVED = ("meeting", "posting")
"""The sections that Solo makes from a user's tables, and that no file may write."""

Countable = TypeVar("Countable", ThingKind, Creature)


class Setting(Struct, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    """Each field is a section that any file may add to: `[item.rope]`, `[table.trinkets]`."""

    traits: dict[str, str] = {}
    labels: dict[str, str] = {}
    shuns: dict[str, str | list[str]] = {}
    names: dict[str, str] = {}
    synonyms: dict[str, str] = {}
    staples: dict[str, str] = {}
    layouts: dict[str, str] = {}
    item: dict[str, ThingKind] = {}
    feature: dict[str, ThingKind] = {}
    mechanism: dict[str, Mechanism] = {}
    creature: dict[str, Creature] = {}
    want: dict[str, Want] = {}
    spell: dict[str, Spell] = {}
    talent: dict[str, Talent] = {}
    background: dict[str, Background] = {}
    companion: dict[str, Person] = {}
    nature: dict[str, Nature] = {}
    peddler: dict[str, Person] = {}
    person: dict[str, Local] = {}
    plain: dict[str, RoomKind] = {}
    theme: dict[str, Theme] = {}
    weather: dict[str, Weather] = {}
    town: dict[str, Town] = {}
    resident: dict[str, Resident] = {}
    voice: dict[str, Voice] = {}
    wish: dict[str, Wish] = {}
    dread: dict[str, Dread] = {}
    errand: dict[str, Errand] = {}
    terrain: dict[str, Terrain] = {}
    landmark: dict[str, Landmark] = {}
    villain: dict[str, Villain] = {}
    goal: dict[str, Goal] = {}
    plot: dict[str, Plot] = {}
    faction: dict[str, Faction] = {}
    table: dict[str, TableSpec] = {}
    talk: dict[str, Script] = {}
    meeting: dict[str, Meeting] = {}
    """The rows of users' encounter tables. One's key can stand wherever a row of foes can."""
    posting: dict[str, Posting] = {}
    """By the name of each such table."""

    def foes_of(self, row: str) -> str:
        return self.meeting[row].foes if row in self.meeting else row

    def table_for(self, level: int, *places: str) -> str:
        """The user's table for the first of these places to have one, if any has. The last given wins."""
        for place in places:
            posted = [
                (each.levels is not None, order, name)
                for order, (name, each) in enumerate(self.posting.items())
                if place in each.places and each.holds(level)
            ]
            if posted:
                return max(posted)[-1]
        return ""

    def site_table(self, theme: str, level: int, is_a_delve: bool) -> str:
        return self.table_for(level, theme, SITES, *([DELVES] if is_a_delve else []))

    def room_lists(self) -> list[dict[str, RoomKind]]:
        themed = [
            rooms for theme in self.theme.values() for rooms in (theme.entrances, theme.rooms, theme.vaults)
        ]
        return [
            *themed,
            *(each.rooms for each in self.town.values()),
            *(each.rooms for each in self.terrain.values()),
        ]

    def room_named(self, name: str, first: Theme | None = None) -> RoomKind | None:
        """Of this theme if it has one, and otherwise of any."""
        themes = [*([first] if first else []), *self.theme.values()]
        return next(filter(None, (theme.room_named(name) for theme in themes)), None)

    def voices(self, plain: bool) -> list[str]:
        return [name for name, voice in self.voice.items() if voice.plain == plain] or list(self.voice)

    @cached_property
    def _built(self) -> dict[str, Table]:
        return {}

    def table_named(self, name: str) -> Table:
        if name not in self.table:
            raise SoloError(f"There is no table named {name!r}.")
        if name not in self._built:
            self._built[name] = Table.from_spec(name, self.table[name])
        return self._built[name]

    def roll(self, table: str, dice: Dice) -> str:
        return self.follow(self.table_named(table).roll(dice), dice)

    def follow(self, row: str, dice: Dice) -> str:
        """The row itself, or a roll on the table that it links to."""
        link = linked_table(row)
        return self.roll(link, dice) if link else row

    @cached_property
    def _unrolled(self) -> dict[str, tuple[str, ...]]:
        return {}

    def every_row(self, table: str) -> tuple[str, ...]:
        """All that the table can give, through its links."""
        if table not in self._unrolled:
            rows = [(row.text, linked_table(row.text)) for row in self.table_named(table).rows]
            self._unrolled[table] = tuple(
                each for text, link in rows for each in (self.every_row(link) if link else [text])
            )
        return self._unrolled[table]

    def items_in(self, loot: str) -> set[str]:
        """Every item that some loot can turn out to be."""
        names = set()
        for _, name in parse_counted(loot):
            if link := linked_table(name):
                names |= {each for row in self.every_row(link) for each in self.items_in(row)}
            elif kind := find_entry(self.item, name):
                names.add(kind.name)
        return names


def plural_of(entry: ThingKind | Creature) -> str:
    return entry.plural or f"{entry.name}s"


def find_entry(entries: dict[str, Countable], name: str) -> Countable | None:
    """An item or creature by its key or its plural."""
    likely = entries.get(name) or entries.get(name.removesuffix("s"))
    if likely and (name in entries or plural_of(likely) == name):
        return likely
    akin = [each for each in entries.values() if each.plural == name or each.name == name[:-1]]
    return next((each for each in akin if plural_of(each) == name), None)


def plain_setting() -> Setting:
    """What any site or hero may need, and a setting may leave out."""
    return apply_pack(_read_folder(content_folder() / "sites"), _read_folder(content_folder() / "talents"))


def load_setting(folder: Path) -> Setting:
    return apply_pack(plain_setting(), _read_folder(folder))


def _read_folder(folder: Path) -> Setting:
    paths = sorted(folder.rglob("*.toml"))
    return gather(dict(zip(paths, read_each(f"setting-{folder.name}", paths, Setting), strict=True)))


def apply_pack(base: Setting, pack: Setting) -> Setting:
    """A new setting, in which the pack's entries join the base's and replace those of the same name."""
    return Setting(**{name: getattr(base, name) | getattr(pack, name) for name in Setting.__struct_fields__})


def gather(parts: dict[Path, Setting]) -> Setting:
    """Several files' entries as one setting, each entry with its name."""
    setting = Setting()
    for path, part in parts.items():
        for section in Setting.__struct_fields__:
            _merge(getattr(setting, section), getattr(part, section), f"{path}: {section}")
    for rooms in setting.room_lists():
        for key, room in rooms.items():
            room.name = room.name or key
    return setting


def _merge(known: dict[str, Any], added: dict[str, Any], place: str) -> None:
    for key, entry in added.items():
        if key in known:
            raise SoloError(f"{place} {key!r} is already defined in another file. Rename one of them.")
        if getattr(entry, "name", None) == "":
            entry.name = key
        known[key] = entry


def renamed(text: str, names: Mapping[str, str]) -> str:
    """Whole words swapped for others: a rulebook's for a setting's, or a setting's for the GM's."""
    words = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"\b(?:{words})\b", lambda match: names[match[0]], text) if words else text
