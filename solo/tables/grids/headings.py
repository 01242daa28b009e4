"""Telling a grid's titles and headings from its rows."""

import re
from itertools import pairwise

from solo.tables.grids.grid import Grid, GridRow, column, die_in, names_a_measure, names_a_roll
from solo.tables.grids.weights import names_weights, weight_of
from solo.tables.keys import is_absent, parse_key

COMMON_HEADING = re.compile(
    r"(name|result|encounter|creature|monster|foe|event|item|text|description|entry|who)s?", re.I
)
_OTHER_HEADING = re.compile(r"(effect|type|note|detail|quantity|number|hd|cr)s?", re.I)
_UNIT = re.compile(r"[-–—.]+|[(\[]\D*[)\]]")
"""Beneath a heading, a dash or words in brackets only explain it."""
_CIRCUMSTANCE = re.compile(
    r"\b(arctic|aquatic|badland|barren|beach|bog|cave|cavern|city|clear|coast(al)?|crypt|desert|dungeon"
    r"|farmland|fen|field|forest|grassland|heath|highland|hill|jungle|lake|marsh|moor|mountain|ocean|plain"
    r"|river|road|ruin|rural|savannah?|sea|settled|sewer|steppe|swamp|town|tundra|underground|urban|village"
    r"|waste(land)?|wood(land)?|day(time)?|night(time)?|spring|summer|autumn|winter)s?\b"
    r"|\b(level|lvl|lv|tier|floor|depth|zone)s?\.? ?([\d]|[ivx]+\b)|\d(st|nd|rd|th)[- ](level|floor)"
    r"|^l?\d+( ?[-–] ?\d+|\+)?$",
    re.I,
)


def are_alternatives(headings: list[str]) -> bool:
    """Whether two or more name a terrain, a level or a time, so that only one column applies at once."""
    return sum(bool(_CIRCUMSTANCE.search(heading)) for heading in headings) > 1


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
    rows = grid.rows
    top = rows[0].cells
    numeric = [at for at, heading in enumerate(top) if _is_numeric(heading, column(rows[1:] or rows, at))]
    if not numeric:
        is_headed = grid.headed or any(map(_is_heading, top)) or _is_die_title(top)
        is_headed |= are_alternatives(top) and not any(are_alternatives(row.cells) for row in rows[1:])
        return 1 if (is_headed or _titles_prose(rows)) and len(rows) > 1 else 0
    if grid.headed and numeric[0] != 0 and len(numeric) > 1:
        return 1  # Levels can head columns as bare numbers.

    leads = numeric[:1] if numeric[0] == 0 else numeric
    least = 1 if COMMON_HEADING.fullmatch(top[0]) else 0
    for count, row in enumerate(rows):
        is_ruled_out = count and row.cells[0] and is_absent(row.cells[0])  # As for a creature of the night.
        if any(is_number(row.cells[at]) for at in (numeric if is_ruled_out else leads)):
            return max(count, least)
        if count and _is_first_row(rows[count - 1], row, leads[0]):
            return count
    return 0


def _titles_prose(rows: list[GridRow]) -> bool:
    """Whether the first row is short titles, over columns of sentences."""
    top, *rest = ([len(cell.split()) for cell in row.filled] for row in rows)
    are_titles = len(top) > 1 and max(top) <= 3 and all(map(str.istitle, rows[0].filled))
    return are_titles and all(min(lengths, default=4) > 3 for lengths in rest[:3])


def _is_numeric(heading: str, cells: list[str]) -> bool:
    mostly = sum(map(is_number, cells)) * 2 > sum(not is_absent(cell) for cell in cells)
    return mostly or (names_a_roll(heading) and is_number(cells[-1]))


def _is_first_row(above: GridRow, row: GridRow, at: int) -> bool:
    """Under a heading that says what its numbers are, a mistyped or missing one is not a further heading."""
    heading = above.cells[at]
    if all(map(_UNIT.fullmatch, row.filled)):
        return False
    if names_a_roll(heading):
        return bool(row.cells[at])
    is_known = names_weights(heading) or (names_a_measure(heading) and all(above.cells))
    return is_known and not any(map(_is_heading, row.cells)) and not names_a_roll(row.cells[at])


def _is_heading(cell: str) -> bool:
    return bool(COMMON_HEADING.fullmatch(cell) or _OTHER_HEADING.fullmatch(cell)) or names_weights(cell)


def _is_die_title(cells: list[str]) -> bool:
    return cells[0] == die_in(cells[0]) != "" and len(cells) == 1


def merged_headings(above: list[GridRow], width: int) -> list[str]:
    """Of several rows of headings, the lowest to fill a column names it, unless another names the die."""
    stacks = [[cell for cell in column(above, at) if cell] for at in range(width)]
    stacks = [cells[:1] + [cell for cell in cells[1:] if not _UNIT.fullmatch(cell)] for cells in stacks]
    return [next(filter(die_in, cells), cells[-1] if cells else "") for cells in stacks]
