"""One column of a table as a table by itself, and the headings that say each column is one."""

import re
from fractions import Fraction

from msgspec.structs import replace

from solo.dice.in_text import DICE_IN_TEXT
from solo.dice.parser import parse_dice
from solo.tables.grids.headings import are_alternatives
from solo.tables.keys import is_absent, parse_key
from solo.tables.mentions import again_in
from solo.tables.written import WrittenRow, WrittenTable

_REMARKS = re.compile(r"\b(note|remark|comment|description|detail|activity|doing|source|page)s?\b", re.I)


def alternative_columns(table: WrittenTable) -> list[str]:
    """The headings of columns that are separate tables, since two or more name a terrain, level or time."""
    worded = [
        heading
        for heading in table.rows[0].columns
        if not _REMARKS.search(heading) and not _holds_figures(table, heading)
    ]
    return worded if are_alternatives(worded) else []


def column_table(table: WrittenTable, heading: str) -> WrittenTable:
    """One result column, with the columns of figures that belong to it. It may end before the others do."""
    kept = {heading: heading} | _figures_of(table, heading)
    rows = [_only(row, kept) for row in table.rows]
    end = max((at for at, row in enumerate(rows, 1) if row.text), default=len(rows))
    return replace(table, name=f"{table.name}/{heading}", rows=rows[:end])


def cell_table(table: WrittenTable) -> WrittenTable:
    """A table on which every cell is as likely as the next."""
    cells = [_only(row, {heading: heading}) for row in table.rows for heading in row.columns]
    chance = Fraction(1, len(cells))
    rows = [replace(row, spans=((n, n),), probability=chance) for n, row in enumerate(cells, 1)]
    return replace(table, dice=parse_dice(f"1d{len(rows)}"), rows=rows)


def _figures_of(table: WrittenTable, heading: str) -> dict[str, str]:
    """Among alternatives, figures go with the column on their left, or with all if only the last has any.

    Each is given with the heading to read it by, since a repeated heading is written only once.
    """
    alternatives = alternative_columns(table)
    if heading not in alternatives:
        return {}

    groups: list[list[str]] = [[]]
    for each in table.rows[0].columns:
        if each in alternatives:
            groups.append([])
        elif _holds_figures(table, each):
            groups[-1].append(each)

    shared, *owned = groups
    if not any(owned[:-1]):
        return {each: each for each in shared + owned[-1]}

    own = owned[alternatives.index(heading)]
    names = owned[0] if len(owned[0]) == len(own) else own
    return {each: each for each in shared} | dict(zip(own, names, strict=True))


def _holds_figures(table: WrittenTable, heading: str) -> bool:
    cells = [cell for row in table.rows if not is_absent(cell := row.columns.get(heading, ""))]
    return all(parse_key(cell) or DICE_IN_TEXT.fullmatch(cell) for cell in cells)


def _only(row: WrittenRow, kept: dict[str, str]) -> WrittenRow:
    columns = {name: row.columns.get(heading, "") for heading, name in kept.items()}
    text = " | ".join(filter(None, columns.values()))
    again, only_again = again_in(text)
    links = tuple(link for link in row.links if link.cell in kept)
    return replace(row, text=text, columns=columns, links=links, again=again, only_again=only_again)
