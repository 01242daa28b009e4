"""A call for a roll, and its result. Each carries its parts and its rule, so that `why` can explain it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from solo.dice import Dice, Formula

Basis = Literal["book", "ruling", "house"]

D6 = Formula(1, 6)
D20 = Formula(1, 20)
NO_DICE = Formula(0, 0)

MOST_EDGE = 4
"""The book's limit on what circumstances can add."""


class Modifier(Struct, frozen=True, array_like=True):
    source: str
    amount: int
    basis: Basis = "book"


Modifiers = tuple[Modifier, ...]


def counting(*modifiers: Modifier) -> Modifiers:
    """Those that make a difference."""
    return tuple([modifier for modifier in modifiers if modifier.amount])


def sum_of(modifiers: Iterable[Modifier]) -> int:
    total = 0
    for modifier in modifiers:
        total += modifier.amount
    return total


class Call(Struct, frozen=True, omit_defaults=True):
    """What to roll and what it needs. One with no `aim` is just an amount, such as damage."""

    who: int
    purpose: str
    topic: str
    dice: Formula = NO_DICE
    modifiers: Modifiers = ()
    aim: Literal["at least", "at most"] | None = None
    target: Modifiers = ()
    basis: Basis = "book"
    natural: int | None = None
    """A face from which the roll succeeds whatever the total."""
    minimum: int | None = None
    verdict: bool | None = None
    """The result, when the fiction settles it and no die is rolled."""
    note: str = ""

    @property
    def needed(self) -> int:
        return sum_of(self.target)

    @property
    def chance(self) -> float:
        if self.verdict is not None:
            return float(self.verdict)
        faces = range(1, self.dice.sides + 1)
        return sum(Roll(self, (face,)).success for face in faces) / len(faces)

    def roll(self, dice: Dice) -> "Roll":
        return Roll(self, dice.roll(self.dice.count, self.dice.sides, self.who, self.purpose))


class Roll(Struct, frozen=True):
    call: Call
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        call = self.call
        total = sum(self.faces) + call.dice.bonus + sum_of(call.modifiers)
        return total if call.minimum is None else max(total, call.minimum)

    @property
    def natural(self) -> bool:
        return self.call.natural is not None and self.faces[0] >= self.call.natural

    @property
    def success(self) -> bool:
        call = self.call
        if call.verdict is not None:
            return call.verdict
        if call.aim == "at most":
            return self.total <= call.needed
        return self.natural or self.total >= call.needed


class Outcome(Struct, frozen=True):
    """How a struggle went. A tied contest is neither won nor lost."""

    success: bool | None
    rolls: tuple[Roll, ...]


def settle(call: Call, dice: Dice) -> Outcome:
    roll = call.roll(dice)
    return Outcome(roll.success, (roll,))
