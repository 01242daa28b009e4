"""Turning the other ways of laying out a grid into the usual one, with a row to each roll."""

import re
from dataclasses import replace
from itertools import pairwise

from solo.tables.grid import Grid, GridRow, column, die_in, keys_in, names_a_measure, names_a_roll
from solo.tables.keys import ends_of, parse_key, tiles

_FACES = list("123456")
_ENDS = re.compile(r".*(min|low|from|start|floor).*/.*(max|high|to|end|ceiling).*", re.I)


def split_stacked(grid: Grid) -> list[Grid]:
    """Tables set one under another: each starts with its own headings, and its rolls begin again."""
    rows, starts = grid.rows, [0]
    keyed = [(at, min(ends_of(key))) for at, row in enumerate(rows) if (key := parse_key(row.cells[0]))]
    for (before, last), (after, low) in pairwise(keyed):
        between = [at for at in range(before + 1, after) if rows[at].cells[0]]
        headed = any(names_a_roll(rows[at].cells[0]) for at in between)
        if between and low <= last and (headed or low == keyed[0][1]):
            starts.append(between[0])
    return [
        replace(grid, rows=rows[start:stop], aliases=[] if start else grid.aliases).tidied()
        for start, stop in zip(starts, [*starts[1:], len(rows)], strict=True)
    ]


def upright(grid: Grid) -> tuple[Grid, str]:
    """The grid with its rolls running down, and a note if they did not."""
    if rows := _from_square(grid.rows):
        return replace(grid, rows=rows), "Read the 6 by 6 grid as d66: tens down the side, units across."
    if rows := _from_horizontal(grid.rows):
        return replace(grid, rows=rows, headed=False), "The rolls run across the table."
    return grid, ""


def _from_square(rows: list[GridRow]) -> list[GridRow]:
    if rows[0].cells[1:] != _FACES or column(rows[1:], 0) != _FACES or keys_in(rows[1].cells[1:]):
        return []
    cells = [
        GridRow(row.line, [row.cells[0] + unit, row.cells[int(unit)]]) for row in rows[1:] for unit in _FACES
    ]
    return [GridRow(rows[0].line, ["d66", ""]), *cells]


def _from_horizontal(rows: list[GridRow]) -> list[GridRow]:
    """A row of rolls with results beneath it, perhaps continued in further bands."""
    labeled = not parse_key(rows[0].cells[0])
    bands = [
        at
        for at, row in enumerate(rows)
        if row.filled[labeled:] and all(map(parse_key, row.filled[labeled:]))
    ]
    if len(rows) == 2 and die_in(rows[0].cells[0]):
        bands = bands[:1]  # The results are numbers too.
    rolls = [cell for at in bands for cell in rows[at].cells[labeled:]]
    if not bands or bands[0] or not tiles(keys_in(rolls)) or len(rows) % len(bands):
        return []
    height, corner = len(rows) // len(bands), rows[0].cells[0]
    if height < 2 or bands != list(range(0, len(rows), height)) or (labeled and names_a_measure(corner)):
        return []
    if tiles(keys_in(column(rows[1:height], 0))) or tiles(keys_in(column(rows[1:height], -1))):
        return []
    if labeled and corner and not (names_a_roll(corner) or height == 2):
        return []
    turned = [
        GridRow(rows[band + 1].line, column(rows[band : band + height], at))
        for band in bands
        for at in range(labeled, len(rows[0].cells))
    ]
    return [GridRow(rows[0].line, column(rows[:height], 0))] * labeled + [row for row in turned if row.filled]


def from_low_and_high(headings: list[str], body: list[GridRow]) -> tuple[list[str], list[GridRow]]:
    """A range that a spreadsheet keeps in two columns, such as Min and Max."""
    for at, pair in enumerate(pairwise(headings)):
        if _ENDS.fullmatch("/".join(pair)):
            ranges = ["-".join(filter(None, row.cells[at : at + 2])) for row in body]
            if tiles(keys_in(ranges)):
                rows = [
                    GridRow(n, [key, *cells[:at], *cells[at + 2 :]])
                    for (n, cells), key in zip(body, ranges, strict=True)
                ]
                return ["Roll", *headings[:at], *headings[at + 2 :]], rows
    return headings, body


def from_side_by_side(headings: list[str], body: list[GridRow]) -> tuple[list[str], list[GridRow]] | None:
    """One table printed as several runs of roll and result, put back into one run."""
    width = len(headings)
    for stride in range(2, width // 2 + 1):
        starts = range(0, width, stride)
        runs = [keys_in(column(body, at)) for at in starts]
        if width % stride or not all(runs) or any(names_a_measure(headings[at]) for at in starts):
            continue
        firsts = {min(ends_of(run[0])) for run in runs}
        if (
            len(firsts) == len(runs)
            and tiles([key for run in runs for key in run])
            and _alike(headings, stride)
        ):
            rows = [GridRow(row.line, row.cells[at : at + stride]) for at in starts for row in body]
            return headings[:stride], [row for row in rows if row.filled]
    return None


def _alike(headings: list[str], stride: int) -> bool:
    return len({die_in(heading).lower() for heading in headings[::stride]} - {""}) <= 1
