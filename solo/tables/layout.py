"""Finding the tables in a grid: its headings, its columns of rolls and their results."""

import re
from dataclasses import dataclass

from solo.tables.draft import Draft, DraftRow, Reading, listed
from solo.tables.grid import Grid, GridRow, cells_of, column, die_in, keys_in, names_a_measure, names_a_roll
from solo.tables.keys import date_as_range, ends_of, is_absent, parse_key, tiles, with_last_zero
from solo.tables.reshape import from_side_by_side, split_stacked, upright
from solo.tables.weights import weight_columns, weight_of, weighted

_RESULT = re.compile(
    r"(name|result|encounter|creature|monster|foe|event|item|text|description|entry|who)s?", re.I
)


def read_grid(whole: Grid) -> Reading:
    reading, whole = Reading(), whole.tidied()
    for grid in split_stacked(whole) if whole.rows else ():
        reading.add(_Layout.of(grid).read())
    return reading


@dataclass
class _Layout:
    grid: Grid
    line: int
    title: str
    headings: list[str]
    body: list[GridRow]
    notes: list[str]

    @classmethod
    def of(cls, grid: Grid) -> "_Layout":
        line, titles = grid.rows[0].line, []
        while len(grid.rows[0].cells) > 1 and len(grid.rows) > 1 and _is_title(grid.rows[0], grid.rows[1]):
            titles.append(grid.rows.pop(0))
        grid, turned = upright(grid.tidied())
        count = _heading_rows(grid)
        above, body = grid.rows[:count], grid.rows[count:]
        # Of several rows of headings, the lowest to fill a column names it, unless another names the die.
        stacks = [[cell for cell in column(above, at) if cell] for at in range(len(grid.rows[0].cells))]
        headings = [next(filter(die_in, cells), cells[-1] if cells else "") for cells in stacks]
        notes = [turned, *(_skipped(row, "a title or a remark") for row in titles[1:])]
        notes += [f"Read line {row.line} as headings: {' '.join(row.filled)!r}." for row in above[1:]]
        body = [row for row in body if row.cells != headings]
        if joined := from_side_by_side(headings, body):
            headings, body = joined
            notes.append("Joined the columns that run side by side.")
        grid.nearby = [*(row.filled[0] for row in titles), *grid.nearby]
        return cls(grid, line, titles[0].filled[0] if titles else grid.title, headings, body, notes)

    def read(self) -> Reading:
        rolls, weights = self._roll_columns(), weight_columns(self.headings, self.body)
        if weights and all(at in weights and not self._counts_up(at) for at in rolls):
            rolls = []
        results = [at for at in range(len(self.headings)) if at not in (rolls or weights)]
        if not results or not self.body:
            return Reading(skipped=[(self.line, "it has no results")])
        if rolls:
            drafts = [self._keyed(at, rolls, results) for at in rolls]
        elif weights:
            drafts = [
                weighted(self._name(at, weights), self.headings, self.body, at, results) for at in weights
            ]
        elif reason := self._why_not_a_list():
            return Reading(skipped=[(self.line, reason)])
        else:
            entries = [(row.line, cells_of(row, self.headings, results)) for row in self.body]
            drafts = [listed(self.title, entries, self.line, [])]
        for draft in drafts:
            draft.line, draft.notes = self.line, self.notes + draft.notes
            if not draft.name and len(results) == 1 and not _RESULT.fullmatch(self.headings[results[0]]):
                draft.name = self.headings[results[0]]
            draft.aliases = [*self.grid.aliases, *filter(None, [self.title])]
        return Reading(drafts)

    def _counts_up(self, at: int) -> bool:
        """Whether a column that is headed like weights, `%` say, holds rolls after all."""
        keys = with_last_zero(keys_in(column(self.body, at)))
        return "%" in self.headings[at] and keys == sorted(keys) and ends_of(keys[-1])[-1] == 100

    def _roll_columns(self) -> list[int]:
        keys = {at: found for at in range(len(self.headings)) if (found := keys_in(column(self.body, at)))}
        ends = {
            at: [end for key in with_last_zero(found) for end in ends_of(key)] for at, found in keys.items()
        }
        extent = {at: (min(each), max(each)) for at, each in ends.items()}
        ranged = [at for at in keys if any(low != high for key in keys[at] for low, high in key)]
        named = [
            at for at in keys if die_in(self.headings[at]) or (at == 0 and names_a_roll(self.headings[at]))
        ]
        tiled = [
            at
            for at in keys
            if tiles(keys[at]) and (extent[at][0] <= 11 or at in ranged or extent[at][0] == 111)
        ]
        # Beside other columns like it, "Level 1" heads the rolls for that level.
        plain = [
            at
            for at in tiled
            if not names_a_measure(self.headings[at])
            or (at in ranged and (re.search(r"\d", self.headings[at]) or self._twinned(at, tiled, extent)))
        ]
        first = (named or plain or [at for at in keys if names_a_roll(self.headings[at]) and at in ranged])[
            :1
        ]
        if not first:
            return []
        lead = first[0]

        def parallel(at: int) -> bool:
            if lead in named and not die_in(self.headings[at]) and not names_a_roll(self.headings[at]):
                return at in plain and at in ranged and extent[at] == extent[lead]
            if at in named:
                return at in tiled or at in ranged
            single = len(keys[at]) == 1 and extent[at] == extent[lead]
            return single or (
                at in plain
                and extent[at][0] <= max(3, extent[lead][0])
                and (at in ranged or extent[at] == extent[lead])
            )

        return [at for at in keys if at == lead or parallel(at)]

    @staticmethod
    def _twinned(at: int, tiled: list[int], extent: dict[int, tuple[int, int]]) -> bool:
        return any(other != at and extent[other] == extent[at] for other in tiled)

    def _name(self, at: int, among: list[int]) -> str:
        if len(among) == 1:
            return self.title
        label = self.headings[at]
        if (not label or label == die_in(label) or self.headings.count(label) > 1) and at + 1 not in among:
            label = (self.headings[at + 1 :] or [""])[0]
        label = label or f"column {at + 1}"
        return f"{self.title}: {label}" if self.title else label

    def _keyed(self, at: int, rolls: list[int], results: list[int]) -> Draft:
        shared = rolls == list(range(rolls[0], rolls[-1] + 1))
        if not shared and rolls[0] == 0 and rolls[-1] < results[-1]:
            stop = next(
                (other for other in rolls if other > at and other - 1 not in rolls), len(self.headings)
            )
            results = [each for each in results if at < each < stop]
        nearby = [*(self.grid.nearby or [""]), *self.headings]
        draft = Draft(self._name(at, rolls), [], self.line, die_in(self.headings[at]), nearby)
        for row in self.body:
            cell, cells = row.cells[at], cells_of(row, self.headings, results)
            if key := parse_key(cell):
                draft.rows.append(DraftRow(key, cells, row.line))
                draft.padded |= bool(re.match(r"0\d", cell))
                if span := date_as_range(cell):
                    draft.notes.append(f"Read the date {cell!r} on line {row.line} as {span[0]}-{span[1]}.")
            elif is_absent(cell) and (len(rolls) > 1 or not any(cells.values())):
                continue
            elif not cell and draft.rows:
                last = draft.rows[-1].cells
                last.update({heading: f"{last[heading]} {text}".strip() for heading, text in cells.items()})
                draft.notes.append(f"Line {row.line} has no roll, so it was joined to the row above.")
            else:
                draft.notes.append(_skipped(row, f"{cell!r} is not a roll"))
        return draft

    def _why_not_a_list(self) -> str:
        if not (self.grid.for_rolling or len(self.headings) == 1 or die_in(self.headings[0])):
            return "no column holds rolls or weights"
        for at, heading in enumerate(self.headings):
            numbers = [cell for cell in column(self.body, at) if parse_key(cell) or weight_of(cell)]
            if len(numbers) * 2 > len(self.body) and not names_a_measure(heading):
                return (
                    f"the numbers in column {at + 1} could be rolls, weights or counts."
                    " Head it with a die (d6), or Weight, or Count"
                )
        return ""


def _is_title(row: GridRow, below: GridRow) -> bool:
    text = row.filled[0]
    return (
        len(row.filled) == 1
        and not parse_key(text)
        and not (names_a_roll(text) and text == (die_in(text) or text))
        and (row.cells[0] != "" or not parse_key(below.cells[0]))
    )


def _heading_rows(grid: Grid) -> int:
    """How many rows come before the first that has a number where the rest do."""
    rows, width = grid.rows, len(grid.rows[0].cells)

    def is_number(cell: str) -> bool:
        return bool(parse_key(cell)) or weight_of(cell) is not None

    below = rows[1:] or rows
    numeric = [
        at
        for at in range(width)
        if sum(map(is_number, column(below, at))) * 2 > sum(not is_absent(cell) for cell in column(below, at))
        or (names_a_roll(rows[0].cells[at]) and is_number(below[-1].cells[at]))
    ]
    if not numeric:
        return int(len(rows) > 1 and (grid.headed or any(map(_RESULT.fullmatch, rows[0].cells))))
    if grid.headed and numeric[0] != 0 and len(numeric) > 1:
        return 1  # Levels can head columns as bare numbers.
    lead = numeric[:1] if numeric[0] == 0 else numeric
    first = next(at for at, row in enumerate(rows) if any(is_number(row.cells[each]) for each in lead))
    return max(first, int(bool(_RESULT.fullmatch(rows[0].cells[0]))))


def _skipped(row: GridRow, why: str) -> str:
    return f"Skipped line {row.line} ({why}): {' '.join(row.filled)[:60]!r}."
