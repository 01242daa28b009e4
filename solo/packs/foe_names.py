"""Telling which known creature some words mean, and when they only seem to."""

import re
from collections.abc import Mapping
from itertools import dropwhile

from solo.errors import SoloError
from solo.packs.entries import Creature
from solo.packs.setting import plural_of
from solo.rules.monsters import MONSTER_TABLE

LONGEST_NAME = 5
"""In words."""

# After a name, these go on to say what it is doing. Any other word may make it a thing: "wolf tracks".
_GOES_ON = re.compile(
    r"\w+(?:ing|ed|ly)|a(?:sleep|wake|lone|t|s|bout|bove|cross|fter|mong|round|top)|in|into|inside|on|out|off"
    r"|o[fr]|over|to|for|from|by|be(?:hind|low|neath|side)|near|nearby|under|up|down|with|who|whose|that|which"
    r"|is|are|has|hostile|hungry|angry|lost|drunk|stuck|caught|bound|hidden|here|too|still|half"
)
_ANOTHER_KIND = {"dire", "giant", "great", "greater", "elder", "ancient", "were", "undead", "dead", "stuffed"}


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:['-]\w+)*", text.lower().replace("’", "'"))


def describes(word: str) -> bool:
    return bool(_GOES_ON.fullmatch(word))


def noun_phrase(words: list[str]) -> list[str]:
    """The words that name something, up to where they start to describe it."""
    end = next((at for at in range(1, len(words)) if describes(words[at]) and words[at] != "of"), len(words))
    return words[:end]


class Bestiary:
    """A setting's creatures by name and plural, with `hd1` to `hd10` for the monster table's lines."""

    def __init__(self, creatures: Mapping[str, Creature]) -> None:
        lines = {f"hd{hd}": Creature(name=f"hd{hd}", plural=f"hd{hd}", hd=hd) for hd in MONSTER_TABLE}
        self.names: dict[str, tuple[Creature, bool]] = {}
        for key, kind in (lines | dict(creatures)).items():
            spellings = ((plural_of(kind), True), (key, False), (kind.name, False))
            self.names |= {" ".join(words_of(name)): (kind, several) for name, several in spellings}

    def exactly(self, words: list[str]) -> tuple[Creature, bool] | None:
        """The creature of this very name, and whether the name is its plural."""
        return self.names.get(" ".join(words))

    def within(self, words: list[str], single: bool) -> tuple[Creature, bool, int] | None:
        """The first creature that the words speak of, whether as a plural, and where its name starts.

        `single` says that they follow "a" or "an", so that a word ending in s after the name is a verb.
        """
        for start in range(len(words)):
            for end in range(min(len(words), start + LONGEST_NAME), start, -1):
                if found := self.exactly(words[start:end]):
                    kind, several = found
                    after = words[end] if end < len(words) else ""
                    named = several or not after or describes(after) or (single and after.endswith("s"))
                    if named and _ANOTHER_KIND.isdisjoint(words[:start]):
                        return kind, several, start
        return None

    def recognize(
        self, words: list[str], single: bool, text: str, notes: list[str]
    ) -> tuple[Creature, bool] | None:
        """As `within`, for words taken from `text`. `notes` is told of any liberty taken."""
        if not (found := self.within(words, single)):
            return None
        kind, several, start = found
        length = len(words_of(kind.name))
        if start and not describes(before := words[start - 1]):
            if before.isdigit():
                raise SoloError(f"Cannot count {text.strip()!r}. Use a whole number or dice, such as 2d4.")
            if f"{before} {words[start]}".title() in text:
                return None  # An "Owl Bear" is its own kind, though a "shaggy bear" is a bear.
            notes.append(f'Took "{" ".join(words[: start + length])}" for {kind.name}.')
        rest = list(dropwhile(lambda word: word != words[start], words_of(text)))[length:]
        if other := self.within(rest, single=False):
            notes.append(f'Left out {other[0].name}. Join foes with "and" to have both fight.')
        return kind, several


def invented(name: list[str], several: bool) -> tuple[Creature, bool]:
    """A designer's own creature. Its hit dice are filled in with its other figures."""
    said = " ".join(name) or "creature"
    several = several or bool(re.search(r"[^su']s$", said))
    single = re.sub(r"(?<=[^s])s$", "", re.sub(r"ies$", "y", said)) if several else said
    return Creature(name=single, plural=said * several, hd=1), several
