"""Tables that can link to each other."""

from dataclasses import dataclass, field
from fractions import Fraction

from solo.tables.written import Link, WrittenRow, WrittenTable


@dataclass
class Shelf:
    chosen: list[WrittenTable]
    """The tables that were asked for."""
    notes: list[str] = field(default_factory=list)
    """What was skipped in the source, outside of any table."""

    def follow(self, link: Link, table: WrittenTable) -> WrittenTable | None:
        """The table that a link in `table` leads to."""
        raise NotImplementedError

    def outcomes(
        self, table: WrittenTable, row: WrittenRow | None = None
    ) -> list[tuple[Fraction, WrittenTable, WrittenRow]]:
        """The rows that a roll on the table (or one that landed on `row`) ends at, with chances that sum to 1.

        Gaps and "roll again" are rerolled, and a row that is only a link is followed. Any other row,
        such as "roll twice" or a broken link, is given as it stands.
        """
        raise NotImplementedError
