"""A die, and the rows it lands on."""

import re
from typing import Self

from msgspec import Struct

from solo.dice import Dice, Formula, parse_formula
from solo.errors import SoloError

_RANGE = re.compile(r"(\d+)(?:\s*[-–]\s*(\d+))?")
_LINK = re.compile(r"\[\[([^\]]+)\]\]")


class TableSpec(Struct, forbid_unknown_fields=True):
    """A table as TOML holds it: a list of equally likely rows, or rows keyed by ranges of `dice`."""

    rows: list[str] | dict[str, str]
    dice: str = ""


class Row(Struct, frozen=True):
    low: int
    high: int
    text: str


class Table(Struct, frozen=True):
    name: str
    dice: Formula
    rows: tuple[Row, ...]

    @classmethod
    def from_spec(cls, name: str, spec: TableSpec) -> Self:
        if not spec.rows:
            raise SoloError(f"Table {name!r} has no rows.")
        if isinstance(spec.rows, list):
            rows = tuple(Row(face, face, text) for face, text in enumerate(spec.rows, 1))
        else:
            rows = tuple(_keyed_row(name, key, text) for key, text in spec.rows.items())
        dice = parse_formula(spec.dice) if spec.dice else Formula(1, max(row.high for row in rows))
        return cls(name, dice, rows)

    def rows_at(self, total: int) -> list[Row]:
        return [row for row in self.rows if row.low <= total <= row.high]

    def lookup(self, total: int) -> str:
        """The row for a total. One that a modifier pushed off the table reads as its nearest end."""
        total = min(max(total, self.dice.lowest), self.dice.highest)
        # In a plain list, the row's place is its number.
        likely = self.rows[(total - 1) % len(self.rows)]
        return (likely if likely.low == total else self.rows_at(total)[0]).text

    def roll(self, dice: Dice) -> str:
        return self.lookup(dice.total(self.dice))


def linked_table(text: str) -> str | None:
    """The table that a row such as `[[valuables]]` hands the roll on to."""
    match = _LINK.fullmatch(text)
    return match[1] if match else None


def _keyed_row(table: str, key: str, text: str) -> Row:
    match = _RANGE.fullmatch(key)
    if not match:
        raise SoloError(f"Table {table!r} has the key {key!r}. Write a number or a range, such as 2-5.")
    return Row(int(match[1]), int(match[2] or match[1]), text)
