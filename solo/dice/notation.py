"""Formulas such as `2d6+1`."""

import re
from functools import lru_cache

from msgspec import Struct

from solo.errors import SoloError

MOST_DICE = 1000
MOST_SIDES = 10_000

_FORMULA = re.compile(r"(\d{0,9})d(\d{1,9})(?:([+-])(\d{1,9}))?|(\d{1,9})")
_SIGNS = str.maketrans("−–×x÷", "--**/")


class Formula(Struct, frozen=True, array_like=True):
    """`count` dice of `sides` sides, plus `bonus`. With no dice it is a plain number."""

    count: int
    sides: int
    bonus: int = 0

    @property
    def lowest(self) -> int:
        return self.count + self.bonus

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.bonus

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.bonus

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}{self.bonus:+}" if self.bonus else f"{self.count}d{self.sides}"


def plainly(text: str) -> str:
    """Dice in lower case, with each sign in its one keyboard form."""
    return text.lower().translate(_SIGNS)


def check_size(text: str, count: int, sides: int) -> None:
    if not (1 <= count <= MOST_DICE and 1 <= sides <= MOST_SIDES):
        raise SoloError(f"{text!r} is out of range: use 1 to {MOST_DICE} dice of 1 to {MOST_SIDES} sides.")


@lru_cache(maxsize=512)
def parse_formula(text: str) -> Formula:
    match = _FORMULA.fullmatch(plainly(text).replace(" ", ""))
    if not match:
        raise SoloError(f"{text!r} is not a dice formula. Write it like 2d6+1.")
    count, sides, sign, bonus, constant = match.groups()
    if constant:
        return Formula(0, 0, int(constant))
    formula = Formula(int(count or 1), int(sides), int(sign + bonus) if sign else 0)
    check_size(text, formula.count, formula.sides)
    return formula
