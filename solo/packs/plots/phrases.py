"""Reading a plot's conditions and outcomes, such as "at town and walls >= 2" and "reveal mill"."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from solo.errors import SoloError

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}

CONDITIONS: dict[str, tuple[str, ...]] = {
    "at": ("role",),
    "known": ("role",),
    "visited": ("role",),
    "facing": ("role",),
    "has": ("thing",),
    "lacks": ("thing",),
    "mislaid": ("thing",),
    "placed": ("thing",),
    "gone": ("person",),
    "freed": ("person",),
    "joined": ("person",),
    "beaten": ("foes",),
    "befriended": ("foes",),
    "gained": ("lever",),
    "pressed": ("lever",),
    "holds": ("faction", "place"),
    "carries": ("trait",),
    "plain": ("slot",),
    "terrain": ("word",),
    "remembered": ("word",),
}
"""Each with the kind of each word that follows it."""

READINGS = (
    *("day", "stage", "night", "gold", "food", "hungry", "party", "level", "health", "magic"),
    *("levers", "resolve", "besieged", "inside", "innermost", "depth", "wild", "peace", "goals"),
    *("captive", "siege", "ransom", "explored", "lights", "level_due"),
    *("lessons", "rumors", "doorstep", "sorcery"),
)
"""Numbers that the game supplies. Standing alone, any number holds if it is above nothing."""

MEASURES = ("ago", "away", "held", "regard", "strength", "places")
"""What can follow a name and a dot."""
MEASURED = {"held": "thing", "strength": "faction", "places": "faction"}
"""The measures that only one kind of role has."""

OUTCOMES: dict[str, tuple[str, ...]] = {
    "days": ("sum",),
    "hours": ("sum",),
    "pay": ("sum",),
    "earn": ("sum",),
    "exp": ("sum",),
    "hurt": ("sum",),
    "heal": ("sum",),
    "eat": ("sum",),
    "tire": (),
    "loot": ("loot",),
    "spend": ("trait",),
    "train": (),
    "refit": ("slot",),
    "build": ("feature",),
    "give": ("thing",),
    "reveal": ("role",),
    "cast": ("role", "role"),
    "move": ("role", "place"),
    "remove": ("role",),
    "bring": ("role",),
    "provoke": ("foes",),
    "go": ("place",),
    "please": ("role",),
    "anger": ("role",),
    "banish": ("person",),
    "kill": ("person",),
    "release": ("person",),
    "deed": ("conduct",),
    "promote": ("person",),
    "reconcile": ("person", "person"),
    "seize": ("person", "place"),
    "free": ("person",),
    "lever": ("lever",),
    "lead": (),
    "advance": (),
    "delay": ("sum",),
    "besiege": (),
    "yield": (),
    "slay": (),
    "unguard": (),
    "chart": (),
    "lull": (),
    "thin": (),
    "unbar": (),
    "rouse": (),
    "slip_in": (),
    "slip_out": (),
    "slip_back": (),
    "weaken": ("faction",),
    "strengthen": ("faction",),
    "oust": ("faction",),
    "cede": ("place", "faction"),
    "remember": ("word", "role"),
    "forget": ("word",),
    "start": ("plot",),
}

_NAME = r"[a-z][a-z0-9_]*"
_TERM = re.compile(rf"([+-]?)(?:(\d{{1,6}})\*)?(\d{{1,2}}d\d{{1,3}}|\d{{1,6}}|{_NAME}(?:\.{_NAME})?)")
_COMPARISON = re.compile(f"({'|'.join(COMPARISONS)})")
_CHANGE = re.compile(rf"({_NAME}) *([-+=]) *(.+)")


class Term(Struct, frozen=True):
    factor: int
    word: str
    """A whole number, dice, a name, or a name with a measure."""


Sum = tuple[Term, ...]


class Clause(Struct, frozen=True):
    """`kind` is a comparison, "is", or one of `CONDITIONS`."""

    negated: bool
    kind: str
    words: tuple[str, ...] = ()
    sums: tuple[Sum, ...] = ()


Condition = tuple[tuple[Clause, ...], ...]
"""It holds if every clause of any one of these does."""


class Outcome(Struct, frozen=True):
    """`kind` is one of `OUTCOMES`, or else the +, - or = of a change to a counter."""

    kind: str
    words: tuple[str, ...] = ()
    amount: Sum = ()


@lru_cache(maxsize=256)
def read_sum(text: str) -> Sum:
    terms = [_TERM.fullmatch(each.replace(" ", "")) for each in re.split(r"(?<=\w) *(?=[-+])", text.strip())]
    if re.search(r"\w +\w", text) or not all(terms):
        raise SoloError(f"{text.strip()!r} is not a number, a counter or a sum of them")
    return tuple(Term(int(f"{each[1]}{each[2] or 1}"), each[3]) for each in terms if each)


@lru_cache(maxsize=256)
def read_condition(text: str) -> Condition:
    """`and` binds more tightly than `or`."""
    return tuple(tuple(map(_read_clause, each.split(" and "))) for each in text.split(" or "))


def _read_clause(text: str) -> Clause:
    negated = text.strip().startswith("not ")
    text = text.strip().removeprefix("not ")
    if len(sides := _COMPARISON.split(text)) == 3:
        return Clause(negated, sides[1], sums=(read_sum(sides[0]), read_sum(sides[2])))

    first, *rest = text.split() or [""]
    if not rest:
        return Clause(negated, ">", sums=(read_sum(text), read_sum("0")))
    if rest[0] == "is" and len(rest) == 2:
        return Clause(negated, "is", (first, rest[1]))
    if first not in CONDITIONS:
        raise SoloError(f"there is no condition {first!r}. Choose from: {', '.join(CONDITIONS)}")
    return Clause(negated, first, _words_for(first, CONDITIONS[first], rest))


@lru_cache(maxsize=256)
def read_outcome(text: str) -> Outcome:
    first, _, rest = text.strip().partition(" ")
    if first not in OUTCOMES:
        if change := _CHANGE.fullmatch(text.strip()):
            signed = change[3] if change[2] == "=" else f"{change[2]}{change[3]}"
            return Outcome("=" if change[2] == "=" else "+", (change[1],), read_sum(signed))
        raise SoloError(f"there is no outcome {first!r}. Choose from: {', '.join(OUTCOMES)}")

    if OUTCOMES[first] == ("sum",):
        return Outcome(first, amount=read_sum(rest))
    if OUTCOMES[first] in (("loot",), ("feature",)):
        return Outcome(first, (rest,))
    return Outcome(first, _words_for(first, OUTCOMES[first], rest.split()))


def _words_for(first: str, kinds: tuple[str, ...], words: list[str]) -> tuple[str, ...]:
    if len(words) != len(kinds):
        raise SoloError(f"write it as `{' '.join([first, *map(str.upper, kinds)])}`")
    return tuple(words)


def filled(text: str, words: Callable[[str], str | None]) -> str:
    """For text that is kept or typed, and so cannot wait for the narrator. Other braces stay as they are."""

    def word(match: re.Match[str]) -> str:
        found = words(match[1].lower())
        if found is None:
            return match[0]
        if match[3]:
            return match[3] if found == "1" else match[4]
        return (found[:1].upper() + found[1:] if match[1][0].isupper() else found) + (match[2] or "")

    return re.sub(r"\{(\w+)(?::(?:('s)|([^|{}]+)\|([^|{}]+)))?\}", word, text)
