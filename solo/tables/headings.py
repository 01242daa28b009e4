"""Telling a grid's titles and headings from its rows."""

import re
from itertools import pairwise

from solo.tables.grid import Grid, GridRow, column, die_in, names_a_roll
from solo.tables.keys import is_absent, parse_key
from solo.tables.weights import weight_of

COMMON_HEADING = re.compile(
    r"(name|result|encounter|creature|monster|foe|event|item|text|description|entry|who)s?", re.I
)


def is_number(cell: str) -> bool:
    return bool(parse_key(cell)) or weight_of(cell) is not None


def title_rows(rows: list[GridRow]) -> int:
    """How many rows at the top have one cell of words, in a grid that is wider than that."""
    for count, (row, below) in enumerate(pairwise(rows)):
        text = row.filled[0]
        heads_rolls = names_a_roll(text) and re.fullmatch(
            r"(?i)(roll|dice:?)?\W*", text.replace(die_in(text) or text, "")
        )
        heads_results = not row.cells[0] and parse_key(below.cells[0])
        if len(row.cells) == 1 or len(row.filled) > 1 or parse_key(text) or heads_rolls or heads_results:
            return count
    return len(rows) - 1 if len(rows[-1].filled) > 1 else 0


def heading_rows(grid: Grid) -> int:
    """How many rows come before the first that has a number where the rest do."""
    rows, top = grid.rows, grid.rows[0].cells
    below = rows[1:] or rows
    numeric = [
        at
        for at, cells in ((at, column(below, at)) for at in range(len(top)))
        if sum(map(is_number, cells)) * 2 > sum(not is_absent(cell) for cell in cells)
        or (names_a_roll(top[at]) and is_number(cells[-1]))
    ]
    if not numeric:
        return int(len(rows) > 1 and (grid.headed or any(map(COMMON_HEADING.fullmatch, top))))
    if grid.headed and numeric[0] != 0 and len(numeric) > 1:
        return 1  # Levels can head columns as bare numbers.
    leads = numeric[:1] if numeric[0] == 0 else numeric
    for count, row in enumerate(rows):
        # A mistyped roll, or one with no number at all, must not pass for a heading.
        mistyped = count and names_a_roll(rows[count - 1].cells[leads[0]]) and row.cells[leads[0]]
        if mistyped or any(is_number(row.cells[at]) for at in leads):
            return max(count, int(bool(COMMON_HEADING.fullmatch(top[0]))))
    return 0


def merged_headings(above: list[GridRow], width: int) -> list[str]:
    """Of several rows of headings, the lowest to fill a column names it, unless another names the die."""
    stacks = [[cell for cell in column(above, at) if cell] for at in range(width)]
    return [next(filter(die_in, cells), cells[-1] if cells else "") for cells in stacks]
