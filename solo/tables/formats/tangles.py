"""Tables whose columns were lost in pasting, and which would be misread as text with one roll to a row."""

import re
from itertools import groupby, pairwise

from solo.tables.draft import Draft
from solo.tables.keys import follows, parse_key

FEWEST_STEPS = 3
FEWEST_CELLS = 12
LONGEST_BREAK = 4
"""In lines, between rows of one table: a result that wraps, or a page break."""

RAGGED = "its columns do not line up. Save it as CSV, with a heading over each column"

_GAP = re.compile(r"\s*\t\s*| {3,}|\s\|\s")
_NARROW_GAP = re.compile(rf"{_GAP.pattern}|(?<![.!?:])  ")
"""Justified prose has these too, so they part columns only where several rows all have as many."""
_ROLL = r"\d{1,3}(?:[-–]\d{1,3})?|[-–—]"
_TWO_ROLLS = re.compile(rf"\s*(?:{_ROLL})[ \t]+({_ROLL})[ \t]+[^\W\d].*")
_TWO_COLUMNS = "it has two columns of rolls. Save it as CSV, with a heading over each column"
_ONE_CELL_TO_A_LINE = "each of its cells is on a line of its own. Write a row to a line"


def without_twin_rolls(text: str) -> tuple[str, list[tuple[int, str]]]:
    """The text with such tables blanked, and where each was. The second roll would pass for a count."""
    lines = text.split("\n")
    runs: list[list[tuple[int, str]]] = []
    for at, line in enumerate(lines):
        if match := _TWO_ROLLS.fullmatch(line):
            if not runs or at - runs[-1][-1][0] > LONGEST_BREAK:
                runs.append([])
            runs[-1].append((at, match[1]))

    skipped = []
    for run in runs:
        if _are_rolls([cell for _, cell in run]):
            start = run[0][0]
            stop = run[-1][0] + 1
            lines[start:stop] = [""] * (stop - start)
            skipped.append((start + 1, _TWO_COLUMNS))
    return "\n".join(lines), skipped


def _are_rolls(cells: list[str]) -> bool:
    """Counts may run 1, 2, 3 as well, but not through ranges, nor with a leading zero."""
    spans = [key[0] for cell in cells if (key := parse_key(cell))]
    steps = sum(follows(above[1], below[0]) for above, below in pairwise(spans))
    could_be_counts = (
        all(cell.isdecimal() and cell[0] != "0" for cell in cells) and spans[0][0] <= FEWEST_STEPS
    )
    return steps >= FEWEST_STEPS and 2 * steps >= len(spans) and not could_be_counts


def part_columns(draft: Draft, header: str) -> bool:
    """Part results that stand side by side, with tabs, bars or gaps between. False if they are too ragged."""
    texts = [row.cells["Result"] for row in draft.rows]
    is_regular = len(texts) > FEWEST_STEPS and len({len(_NARROW_GAP.findall(text)) for text in texts}) == 1
    gap = _NARROW_GAP if is_regular else _GAP
    rows = list(map(gap.split, texts))
    width, *others = set(map(len, rows))
    if others or width == 1:
        return 2 * sum(len(cells) > 2 for cells in rows) <= len(rows)

    headings = gap.split(header)[1:]
    if len(set(headings)) != width or len(headings) != width:
        headings = [f"Column {number}" for number in range(1, width + 1)]
    for row, cells in zip(draft.rows, rows, strict=True):
        row.cells = dict(zip(headings, cells, strict=True))
    return True


def scattered_cells(lines: list[str]) -> list[tuple[int, str]]:
    """Where a table was pasted with a paragraph to each cell, so that rolls follow one another."""
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    runs = (list(run) for is_roll, run in groupby(filled, lambda each: _is_a_cell(each[1])) if is_roll)
    cells = [number for run in runs if len(run) > 1 for number, _ in run]
    return [(cells[0], _ONE_CELL_TO_A_LINE)] if len(cells) >= FEWEST_CELLS else []


def _is_a_cell(line: str) -> bool:
    return bool(re.fullmatch(_ROLL, line.strip()))


def stray_rolls(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Where a list that seemed to have no rolls has many on lines of their own, which would pass for rows."""
    rolls = [number for number, line in lines if _is_a_cell(line)]
    return (
        [(rolls[0], _ONE_CELL_TO_A_LINE)] if FEWEST_CELLS <= len(rolls) <= len(lines) - FEWEST_CELLS else []
    )
