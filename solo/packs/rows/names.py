"""Which known creature some words name. A modifier that is not understood makes the name unknown."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from solo.packs.bestiary.names import plural_for, singular_for
from solo.packs.bestiary.reference import reference_creatures, reference_groups
from solo.packs.entries import REFERENCE, Creature
from solo.packs.rows import variants
from solo.packs.rows.lexicon import among, lexicon, looks_plural, singulars
from solo.packs.setting import plural_of
from solo.rules.monsters import MONSTER_TABLE
from solo.rules.traits import Trait

LONGEST_NAME = 5
"""In words."""
MANY_VARIETIES = 3
"""With this many creatures named after it, a name is a genus, and "red" or "cave" may tell them apart."""
MAN_SIZED = 3
"""In hit dice. Below it "huge" makes another creature, and above it "hunter" is not one of a people."""

FAMILIES_OF_FOLK = ("people", "goblinkind", "giants", "undead")

_ADJECTIVE = re.compile(r"\w{3,}(?:ian|ese|ic|al|ist|[ai]ble|y)|\w+(?:-\w+){2,}")
_BEASTFOLK = re.compile(r"([a-z]+?)-?(folk|men)")

Number = Literal["one", "many", "either"]


class Named(NamedTuple):
    creature: Creature
    number: Number
    exact: bool = True
    """False where modifiers were passed over."""
    basis: str = ""
    """How its figures were worked out, if it has no entry."""


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['-][^\W_]+)*", text.lower().replace("’", "'"))


@lru_cache(maxsize=8192)
def _key(name: str) -> str:
    """A name whatever its spacing, hyphens, accents and spelling: an "Owl Bear" is an owlbear."""
    bare = "".join(each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
    return "".join(lexicon().spellings.get(word, word) for word in re.findall(r"[^\W_]+", bare.lower()))


def _endings(name: str) -> list[str]:
    words = name.split()
    return [" ".join(words[start:]) for start in range(1, len(words))]


def _plurals(name: str) -> list[str]:
    """Each way in which a name might be made plural."""
    head, joint, rest = re.split(r"( of |-at-|$)", name, maxsplit=1)
    stems = (("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("man", "men"), ("us", "i"))
    return [head.removesuffix(end) + own + joint + rest for end, own in stems if head.endswith(end)]


class Bestiary:
    """Creatures by name: a pack's, then the setting's, then the reference bestiary's, and `hd1` to `hd10`."""

    def __init__(self, creatures: Mapping[str, Creature]) -> None:
        lines = {f"hd{hd}": Creature(name=f"hd{hd}", plural=f"hd{hd}", hd=hd) for hd in MONSTER_TABLE}
        self._reference = reference_creatures()
        self._named: dict[str, Named] = {}
        self.names: list[str] = []

        for name, kind in self._reference.items():
            self._add(creatures.get(name, kind), [name, *kind.aliases])
        for key, kind in (lines | dict(creatures)).items():
            # A setting's aliases are loose words for the parser, and a stat block's are whole names.
            self._add(kind, [key, kind.name, *(kind.aliases if kind.source else ())])

        self._varieties = Counter(ending for name in self._reference for ending in _endings(name))

    def _add(self, kind: Creature, names: list[str]) -> None:
        plural = plural_of(kind)
        for guess in (guess for name in names for guess in _plurals(name)):
            if _key(guess) not in self._named or self._named[_key(guess)].number == "many":
                self._named[_key(guess)] = Named(kind, "many")

        self._named[_key(plural)] = Named(kind, "many")
        for name in names:
            is_invariant = _key(name) == _key(plural) and not name[-1].isdigit()
            self._named[_key(name)] = Named(kind, "either" if is_invariant else "one")
        self.names += [*names, plural]

    def exactly(self, words: Sequence[str]) -> Named | None:
        name = " ".join(words)
        return None if name.endswith(("'s", "'")) else self._named.get(_key(name))

    def usual_number(self, kind: Creature) -> str:
        """How many appear, by its own entry or else by the reference bestiary's of that name."""
        reference = self._reference.get(kind.name)
        return kind.appearing or (reference.appearing if reference else "")

    def is_genus(self, kind: Creature) -> bool:
        """A cave dragon or a jungle cat may be quite unlike the rest. A cave goblin is not."""
        are_alike = kind.family in ("goblinkind", "undead") or (kind.family == "beasts" and kind.hd > 1)
        return self._varieties[kind.name] >= MANY_VARIETIES and not are_alike

    def name_length(self, words: Sequence[str]) -> int:
        """How many of these words, from the first, are the longest name. 0 if none."""
        for length in range(min(len(words), LONGEST_NAME), 0, -1):
            if words[length - 1] not in lexicon().function_words and self.exactly(words[:length]):
                return length
        return 0

    def resolve(self, words: Sequence[str]) -> Named | None:
        """The creature that a whole noun phrase names, if each of its modifiers is understood."""
        named = self.exactly(words) or self._modified(words) or self._ranked(words)
        return named or self._undead(words) or self._beastfolk(words)

    def inverted(self, head: Sequence[str], tail: Sequence[str]) -> Named | None:
        """The creature of a name such as `Beetle, Fire`. A pack's own comes before any other."""
        whole = [[*tail, *head], [*head, *tail], ["giant", *tail, *head]]
        found = [named for words in whole if (named := self.exactly(words))]
        if found or among(" ".join(head), lexicon().classes) or self._is_a_species(tail, head):
            alone = [named for words in (tail, ["giant", *tail]) if (named := self.exactly(words))]
            own = [named for named in alone if named.creature.source not in ("", REFERENCE)]
            found += own if found else alone

        is_plain_kind = list(tail) == ["giant"]
        found = [each for each in found if not (is_plain_kind and each.creature.name == "giant")]
        return min(found, key=lambda each: each.creature.source in ("", REFERENCE), default=None)

    def _is_a_species(self, name: Sequence[str], genus: Sequence[str]) -> bool:
        """As in `Shark, Megalodon`."""
        one, other = self.exactly(name), self.exactly(genus)
        if not one or not other or other.number != "one" or other.creature.family == "people":
            return False
        is_named_for_it = one.creature.name.endswith(other.creature.name)
        return one.creature.family == other.creature.family and (
            is_named_for_it or self.is_genus(other.creature)
        )

    def _modified(self, words: Sequence[str]) -> Named | None:
        for start in range(max(1, len(words) - LONGEST_NAME), len(words)):
            telling = [word for word in words[:start] if not lexicon().is_plain(word)]
            for kept, rest in _readings(telling):
                named = self.exactly([*kept, *words[start:]])
                if named and all(self._changes_nothing(word, named.creature, words[-1]) for word in rest):
                    return named._replace(exact=False)
        return None

    def _changes_nothing(self, modifier: str, kind: Creature, head: str) -> bool:
        words = lexicon()
        if modifier in words.sizes:
            return kind.hd >= MAN_SIZED or "hands" in kind.traits
        if modifier in words.dead:
            return kind.family == "undead"
        if kind.family == "undead" and kind.hd < MAN_SIZED and (living := self.exactly([modifier])):
            return is_a_people(living.creature) and living.creature.hd < MAN_SIZED  # "orc zombies"
        has_one_form = kind.family in ("people", "goblinkind") or (kind.temper, kind.hd) == ("calm", 1)
        if has_one_form and self._is_an_adjective(modifier):
            return True
        if kind.family == "people":
            return self._only_describes_a_person(modifier, head)
        return modifier in words.varieties and not self.is_genus(kind)

    def _is_an_adjective(self, word: str) -> bool:
        """By its shape. This is too loose for monsters, whose kinds are told apart by such words."""
        is_of_a_kind = word in lexicon().uncanny | lexicon().kinds or self.exactly([word])
        return bool(_ADJECTIVE.fullmatch(word)) and not is_of_a_kind

    def _only_describes_a_person(self, modifier: str, calling: str) -> bool:
        """A person's folk, country, place or wares leave their figures as they are."""
        words = lexicon()
        if words.spellings.get(modifier, modifier) in words.folk | words.of_people:
            return True
        if (
            modifier in words.uncanny | words.kinds
            or self.exactly([modifier])
            or among(calling, words.epithets)
        ):
            return False
        return modifier in words.varieties or among(modifier, words.things)

    def _ranked(self, words: Sequence[str]) -> Named | None:
        """A people followed by a rank or a calling: goblin scouts, a gnoll warlord, a kobold priest."""
        for start in range(1, len(words)):
            people = self.exactly(words[:start]) or self._modified(words[:start])
            if people and (found := self._of_rank(people.creature, " ".join(words[start:]))):
                kind, basis = found
                return Named(kind, "many" if looks_plural(words[-1]) else "one", exact=False, basis=basis)
        return None

    def _of_rank(self, people: Creature, rank: str) -> tuple[Creature, str] | None:
        words = lexicon()
        named = self.exactly([rank])
        calling = named.creature if named and is_a_calling(named.creature) else None
        is_lesser = among(rank, words.ranks) or (calling is not None and calling.temper == "calm")
        if calling and is_a_calling(people) and (people.temper == "calm" or not is_lesser):
            return calling, ""  # A merchant guard is a guard.

        has_callings = {Trait.SPEAKS, Trait.HANDS} <= people.traits and not among(rank, words.followers)
        if not (is_a_people(people) or has_callings or rank == "alpha") or people.name in words.namesakes:
            return None
        if among(rank, words.ranks):
            return people, ""
        if title := next((form for form in singulars(rank) if form in words.leaders), ""):
            basis = f"{people.name} with {variants.LEADERS_EDGE} more hit dice"
            return (variants.leader_of(people, title), basis) if variants.is_on_the_table(people) else None
        if not calling or rank.startswith("rider"):
            return None  # The mounts of "goblin riders" are not known.

        is_a_trade = calling.temper == "calm" and calling.hd < MAN_SIZED
        return (people if is_a_trade or people.hd >= calling.hd else calling), ""

    def _undead(self, words: Sequence[str]) -> Named | None:
        """A skeletal stag, or a stag skeleton."""
        living = [word for word in words if not among(word, lexicon().raised)]
        named = self.resolve(living) if 0 < len(living) < len(words) else None
        if not named or not variants.can_be_raised(named.creature):
            return None

        kind = variants.raised(named.creature, self._reference["zombie"])
        number = "many" if looks_plural(words[-1]) else named.number if words[-1] in living else "one"
        return Named(
            kind, number, exact=False, basis=f"a zombie with a living {named.creature.name}'s hit dice"
        )

    def _beastfolk(self, words: Sequence[str]) -> Named | None:
        """Otterfolk, or badger-men."""
        match = _BEASTFOLK.fullmatch(" ".join(word for word in words if not lexicon().is_plain(word)))
        beast = self.exactly([match[1]]) if match else None
        if not (match and beast) or beast.creature.family != "beasts" or beast.creature.hd > MAN_SIZED:
            return None

        kind = variants.beastfolk(beast.creature, self._reference["beastman"])
        number: Number = "many" if match[2] == "men" else "either"
        return Named(kind, number, exact=False, basis=f"a beastman with a {beast.creature.name}'s hit dice")


def is_a_calling(kind: Creature) -> bool:
    """Whether it is a trade that any people may follow, and not itself a people."""
    return kind.family == "people" and kind.name not in reference_groups()["peoples"]


def is_mild(kind: Creature) -> bool:
    """Whether it is calm, or at least no foe by trade."""
    return kind.temper == "calm" or kind.name.split()[-1] in lexicon().upright


def is_a_people(kind: Creature) -> bool:
    return kind.hd <= MAN_SIZED and kind.family in FAMILIES_OF_FOLK


def _readings(modifiers: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Ways to part modifiers into those that belong to the name and the rest, the fullest name first."""
    words = lexicon()
    yield modifiers, []

    others = [each for each in modifiers if each not in words.kinds and each not in words.sizes]
    naming = [each for each in modifiers if each not in others]
    yield naming, others
    yield (
        [each for each in naming if each in words.kinds],
        [each for each in modifiers if each not in words.kinds],
    )
    yield ["giant" if each in words.sizes or each == "dire" else each for each in naming], others


def invented(words: Sequence[str], several: bool) -> Named:
    """A designer's own creature. Its hit dice are filled in with its other figures."""
    said = " ".join(words) or "creature"
    several = several or singular_for(said) != said
    if not several:
        return Named(Creature(name=said, plural=plural_for(said), hd=1), "one")

    return Named(Creature(name=singular_for(said), plural=said, hd=1), "many")
