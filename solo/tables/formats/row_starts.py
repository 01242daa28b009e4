"""Telling the roll that starts a row from a number that happens to start a line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solo.dice.in_text import dice_in
from solo.tables.die import fits
from solo.tables.draft import DraftRow
from solo.tables.formats.nesting import INNER_ITEM
from solo.tables.grids.grid import die_in
from solo.tables.keys import LEADING_KEY, Key, ends_of, follows, parse_key, tiles

Numbered = tuple[int, str]

FIRST_ROLLS = (0, 1, 2, 3, 4, 11, 111)
LOOK_AHEAD = 3
LONGEST_HEADING = 8
"""In words. A longer line that names a die is prose."""

_DASHED = re.compile(r"(?P<roll>\d{1,4})\s+[-–—]\s+(?P<rest>.+)")
_COUNT = re.compile(r"(\d{1,4}) +[^\W\d]")
_BEFORE_A_NUMBER = re.compile(rf"(?<![\s{INNER_ITEM}])\s+(?=\d)")
_FIGURES = re.compile(r"[\d,.+]+( [\d,.+]+)+")


class Start(NamedTuple):
    at: int
    key: Key
    rest: str
    marked: bool
    """Whether it is a range or is set off by punctuation, as a count of goblins would not be."""

    @property
    def low(self) -> int:
        return min(ends_of(self.key))

    @property
    def high(self) -> int:
        return max(ends_of(self.key))

    def comes_after(self, roll: int) -> bool:
        return follows(roll, self.low) or (self.high == 0 and roll in (9, 99))

    def leads_to(self, other: "Start") -> bool:
        return other.comes_after(self.high)


def _start(at: int, line: str) -> Start | None:
    match = LEADING_KEY.fullmatch(line)
    if not match or not (key := parse_key(match["key"])):
        return None
    marked = not match["key"].isdecimal() or match["mark"] not in ("", " ") or match["key"][0] == "0"
    return Start(at, key, match["rest"], marked)


def tables_among(lines: Sequence[Numbered]) -> list[list[Start]]:
    """The lines that start rows, table by table."""
    starts = [start for at, (_, line) in enumerate(lines) if (start := _start(at, line))]
    found = _without_results(_with_counts_apart(starts, lines))
    tables: list[list[Start]] = []
    for index, start in enumerate(found):
        ahead = found[index + 1 : index + 1 + LOOK_AHEAD]
        if tables and _continues(tables[-1], start, ahead):
            tables[-1].append(start)
        elif _opens(tables[-1] if tables else [], start, ahead):
            tables.append([start])
    return [starts for starts in tables if _is_table(starts, lines)]


def _with_counts_apart(starts: list[Start], lines: Sequence[Numbered]) -> list[Start]:
    """Where a dash sets rolls off from results, `2 – 3 bandits` is a roll and a count, and not a range."""
    dashed = [_DASHED.fullmatch(lines[start.at][1]) for start in starts]
    show_the_style = [
        bool(match) and _is_no_range(match, start, starts[index + 1 : index + 2])
        for index, (start, match) in enumerate(zip(starts, dashed, strict=True))
    ]

    parted = list(starts)
    for index, (start, match) in enumerate(zip(starts, dashed, strict=True)):
        is_the_style = any(show_the_style[max(0, index - LOOK_AHEAD) : index + LOOK_AHEAD + 1])
        if not match or not is_the_style or not _COUNT.match(match["rest"]):
            continue

        runs_on = start.high > start.low and any(map(start.leads_to, starts[index + 1 : index + 2]))
        if not runs_on and not _ends_at_zero(match):
            roll = int(match["roll"])
            parted[index] = Start(start.at, ((roll, roll),), match["rest"], marked=True)
    return parted


def _is_no_range(dashed: re.Match[str] | None, start: Start, following: list[Start]) -> bool:
    """Whether a line's dash is followed by words, or by a number that could not end a range of rolls."""
    assert dashed
    count = _COUNT.match(dashed["rest"])
    if not count:
        return start.low == start.high and not dashed["rest"].partition(" ")[0].strip(".:)").isdecimal()

    roll = int(dashed["roll"])
    is_overlapped = int(count[1]) > roll and any(each.low == roll + 1 for each in following)
    return is_overlapped or 0 < int(count[1]) < roll


def _ends_at_zero(dashed: re.Match[str]) -> bool:
    return not int(dashed["rest"].split()[0])


def _without_results(starts: list[Start]) -> list[Start]:
    """Where most rolls stand alone, the line below one is its result, whatever it starts with."""
    bare = {start.at for start in starts if not start.rest}
    kept = [start for start in starts if not start.rest or start.at - 1 not in bare]
    return kept if len(bare) * 2 > len(kept) else starts


def _continues(table: list[Start], start: Start, ahead: list[Start]) -> bool:
    last = table[-1]
    if last.leads_to(start):
        # Of two lines that both could come next, the one in lower case is the tail of a sentence.
        rival = ahead and ahead[0].low == start.low and (ahead[0].marked or not ahead[0].rest[:1].islower())
        return not (rival and not start.marked and start.rest[:1].islower())
    restarts = len(table) > 1 and start.low <= table[0].low and start.high != 0
    if len(table) == 1 and start.low < last.low and start.high != 0:
        return False
    if restarts or (not start.marked and (not last.rest or not start.rest) and start.at == last.at + 1):
        return False
    if any(map(last.leads_to, ahead)):
        return (start.marked and last.marked and not start.rest[:1].islower()) or (
            start.key == last.key and start.at == last.at + 1
        )
    onward = bool(ahead) and start.leads_to(ahead[0])
    alike = bool(start.rest) and start.rest[:1].islower() <= last.rest[:1].islower()
    return start.marked or onward or (alike and start.low >= last.low and start.low <= 2 * last.high + 2)


def _opens(table: list[Start], start: Start, ahead: list[Start]) -> bool:
    if table and ahead and table[-1].leads_to(ahead[0]) and len(table) > 1:
        return False
    led = any(map(start.leads_to, ahead[:2]))
    if table and len(table) > 1:
        return start.low in FIRST_ROLLS and (led or start.marked) and start.low <= table[-1].low
    return (
        (start.marked or (led and (start.low in FIRST_ROLLS)))
        or (start.low == 1 and not table)
        or _runs_in(start)
    )


def _runs_in(start: Start) -> bool:
    return len(split_runs([DraftRow(start.key, {"Result": start.rest}, 0)])) > 1


def _is_table(starts: list[Start], lines: Sequence[Numbered]) -> bool:
    above = [line for _, line in lines[max(0, starts[0].at - 3) : starts[0].at] if line]
    announced = bool(above) and bool(die_in(above[-1])) and not re.match(r"\d+d\d+\S* [a-z]", above[-1])
    if len(starts) == 1:
        is_headed = announced and len(above[-1].split()) <= LONGEST_HEADING
        covers_the_die = is_headed and any(fits(die, [starts[0].key]) for die in dice_in(above[-1]))
        return covers_the_die or _runs_in(starts[0])
    if sum(bool(_FIGURES.fullmatch(start.rest)) for start in starts) * 2 > len(starts) and not announced:
        return False  # Levels or prices, with columns of figures.
    if all("%" in lines[start.at][1][:5] for start in starts) and not tiles([each.key for each in starts]):
        return False  # Percentages, not rolls.
    if announced or all(start.marked and not start.rest[:1].islower() for start in starts):
        return True
    if not tiles([start.key for start in starts]):
        return False
    # "2 orcs" and "3 goblins" among other capitalized lines are entries of a list.
    others = [line for _, line in lines[starts[0].at : starts[-1].at + 2] if line and not _start(0, line)]
    counts = all(not start.marked and start.rest[:1].islower() for start in starts)
    return not (
        counts and ((starts[0].low != 1 and len(starts) < 5) or any(line[0].isupper() for line in others))
    )


def split_runs(rows: list[DraftRow]) -> list[DraftRow]:
    """Columns printed side by side are pasted with the second run of rows inside the first."""
    done: list[DraftRow] = []
    run = rows
    while split := _second_run(run):
        firsts, run = split
        done += firsts
    capitalized = all(not row.cells["Result"][:1].islower() for row in done + run)
    return done + run if len(done + run) >= (4 if capitalized else 8) else rows


def _second_run(rows: list[DraftRow]) -> tuple[list[DraftRow], list[DraftRow]] | None:
    firsts = []
    seconds = []
    high = max(ends_of(rows[-1].key))
    for row in rows:
        text = row.cells["Result"]
        inside = ((m.start(), _start(0, text[m.end() :])) for m in _BEFORE_A_NUMBER.finditer(text))
        cut, start = next(
            (each for each in inside if each[1] and each[1].rest and each[1].comes_after(high)), (0, None)
        )
        if start:
            seconds.append(DraftRow(start.key, {"Result": start.rest}, row.line))
            high = start.high
        elif row is not rows[-1] or not seconds:
            return None
        firsts.append(DraftRow(row.key, {"Result": text[:cut].rstrip(",;") if start else text}, row.line))
    return firsts, seconds
