"""Tables that give each row a weight or a percentage, where others give a range."""

import re
from fractions import Fraction
from math import lcm

from solo.tables.draft import Draft, DraftRow
from solo.tables.grid import GridRow, cells_of, column
from solo.tables.keys import is_absent

_HEADING = re.compile(
    r"(% ?)?(weight(s|ing)?|wt\.?|freq(uency)?|odds|chance"
    r"|prob(ability)?|likelihood|percent(age)?|%)( ?\(?%\)?)?",
    re.I,
)
_WEIGHT = re.compile(r"(\d{1,9}/[1-9]\d{0,8}|\d{0,9}[.,]\d{1,18}|\d{1,9}) ?%?")
_FOR_SALE = re.compile(r"\b(cost|price)\b", re.I)
ROUNDING = 1.5
"""How far from 100 rounded percentages may add up to."""


def weight_of(cell: str) -> Fraction | None:
    match = _WEIGHT.fullmatch(cell)
    if not match or re.fullmatch(r"[1-9]\d*,\d{3}", cell):  # 1,000 is one or a thousand, by country.
        return None
    return Fraction(match[1].replace(",", ".")).limit_denominator(1000)


def weight_columns(headings: list[str], body: list[GridRow]) -> list[int]:
    if any(map(_FOR_SALE.search, headings)):
        return []
    found = []
    for at, heading in enumerate(headings):
        cells = [cell for cell in column(body, at) if not is_absent(cell)]
        weights = [weight for cell in cells if (weight := weight_of(cell)) is not None]
        whole = all(cell.endswith("%") for cell in cells) and abs(float(sum(weights)) - 100) <= ROUNDING
        if any(weights) and len(weights) * 3 >= len(cells) * 2 and (whole or _HEADING.fullmatch(heading)):
            found.append(at)
    return found


def weighted(name: str, headings: list[str], body: list[GridRow], at: int, results: list[int]) -> Draft:
    notes, weights = [], []
    for row in body:
        weight = weight_of(row.cells[at])
        if weight is None or any(row.cells[each].lower() in ("total", "sum") for each in results):
            notes.append(
                f"Skipped line {row.line}, which is not a row with a weight: {' '.join(row.filled)!r}."
            )
        else:
            weights.append((row, weight))
    whole, scale = sum(each for _, each in weights), lcm(*(each.denominator for _, each in weights))
    percent = re.search("%|percent", headings[at] + "".join(column(body, at)), re.I)
    # Percentages that miss 100 by more than rounding stay on a d100, so that the slip is found.
    sides = int((100 if percent and whole > 1 and abs(float(whole) - 100) > ROUNDING else whole) * scale)
    rows, low = [], 1
    for row, weight in weights:
        faces = int(weight * scale)
        key = ((low, low + faces - 1),) if faces else ()
        rows.append(DraftRow(key, cells_of(row, headings, results), row.line))
        low += faces
    notes.insert(
        0, f"Read {headings[at] or 'the percentages'!r} as weights, which add up to {float(whole):g}."
    )
    return Draft(name, rows, body[0].line, f"1d{max(1, sides)}", notes=notes)
