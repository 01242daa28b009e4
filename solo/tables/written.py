"""A table as its author wrote it, faults and all. Play uses the plainer `Table`."""

from fractions import Fraction
from pathlib import Path

from msgspec import Struct

from solo.dice.expression import Expression

RollRange = tuple[int, int]
"""The lowest and highest roll of a range."""


class Link(Struct, frozen=True):
    """Words in a row that call for a roll on another table."""

    shown: str
    """The words themselves, as they stand in the row's text."""
    target: str
    firm: bool = True
    """False where it may be only a mention, such as a link to a note, and no fault if it leads nowhere."""
    times: str = "1"
    """How many rolls, as a number or dice."""
    distinct: bool = False
    """Whether a row that comes up twice in those rolls is rolled again."""
    column: str = ""
    """The one column of the target that is wanted, or `xy` for any one cell."""
    line: int = 0
    """The target's line in the same file, where that is known. It tells apart tables of one name."""
    cell: str = ""
    """The heading of the cell that the words stand in."""
    by_name: bool = False
    """Whether the cell is only the table's name, which a roll shows before its result."""


class WrittenRow(Struct, kw_only=True):
    text: str
    """All of the result columns, without markup, joined by ` | `."""
    columns: dict[str, str] = {}
    """The same cells by heading, left to right. One with no heading is `column 2` or the like."""
    spans: tuple[RollRange, ...] = ()
    line: int = 0
    probability: Fraction = Fraction(0)
    """The chance that one raw roll lands here."""
    links: tuple[Link, ...] = ()
    again: int = 0
    """Further rolls on the same table: 1 for "roll again", 2 for "roll twice"."""
    only_again: bool = False
    """Whether those rolls are all that the row gives."""
    distinct: bool = False
    """Whether a row that comes up twice in those rolls is rolled again."""
    drawn: bool = False
    """Whether it was drawn before the table was saved, and so cannot come up."""

    def holds(self, total: int) -> bool:
        return any(low <= total <= high for low, high in self.spans)


class WrittenTable(Struct, kw_only=True, eq=False):
    name: str
    dice: Expression
    rows: list[WrittenRow]
    path: Path = Path()
    line: int = 0
    notes: list[str] = []
    """What was inferred or skipped in reading it, each a sentence for the user."""
    aliases: list[str] = []
    """Other names that links may use: a block id, a heading, a document id."""
    repeats: bool = True
    """False where a row that has been drawn is not drawn again."""
    stacks: bool = False
    """Whether a roll gives every row that matches, so that overlaps may be meant."""
    numbered: bool = True
    """False for a list, whose rows were only counted off in order."""
    footnote: int = 0
    """The next line of its file that opens with a footnote's mark, if any does."""

    def rows_at(self, total: int) -> list[WrittenRow]:
        return [row for row in self.rows if row.holds(total)]

    def place(self, row: WrittenRow | None = None) -> str:
        return f"{self.path}:{row.line if row and row.line else self.line}"
