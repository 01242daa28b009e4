"""Text pasted from a PDF or a web page: a roll starts each row, and a row may run over several lines."""

import re
from collections.abc import Sequence

from solo.tables.draft import Draft, DraftRow, Found
from solo.tables.formats.nesting import INNER_ITEM, inner_items
from solo.tables.formats.row_starts import Numbered, Start, split_runs, tables_among
from solo.tables.formats.tangles import RAGGED, part_columns, without_twin_rolls
from solo.tables.grids.grid import die_in

_DIE_HEADING = re.compile(r"(?:roll |dice: ?)?\(?((?:\d*d[\d%]+ ?[+-]? ?)+)\)?(?:[ :\t]+([^.]{0,60}))?", re.I)


def read(text: str, suffix: str) -> Found | None:
    text, tangled = without_twin_rolls(text)
    found = read_lines(list(enumerate(text.split("\n"), 1)))
    found.skipped += tangled
    return found if found.drafts or found.skipped else None


def read_lines(numbered: Sequence[Numbered]) -> Found:
    lines = [(number, line.strip().lstrip("•·▪◦ ")) for number, line in numbered]
    for at in inner_items([line for _, line in numbered]):
        lines[at] = (lines[at][0], f"{INNER_ITEM} {lines[at][1]}")
    if any(re.match(r"d1[.)] ", line) for _, line in lines):
        lines = [(number, re.sub(r"^d(?=\d+[.)] )", "", line)) for number, line in lines]  # d1. d2. d3.

    tables = tables_among(lines)
    found = Found()
    top = 0
    for index, starts in enumerate(tables):
        limit = tables[index + 1][0].at if tables[index + 1 :] else len(lines)
        bottom = _end_of_last_row(lines, starts, limit, followed=limit < len(lines))
        draft = _headed(lines[top : starts[0].at], lines[starts[0].at][0])
        _fill(draft, lines, starts, bottom)
        if limit == len(lines):
            draft.notes += _skipped(lines[bottom:], "after the table")
        above = [line for _, line in lines[top : starts[0].at] if line.strip("-=_ ")]
        if part_columns(draft, above[-1] if above else ""):
            found.drafts.append(draft)
        else:
            found.skipped.append((draft.line, RAGGED))
        top = bottom
    return found


def _headed(above: Sequence[Numbered], first: int) -> Draft:
    """The lines above the rows may hold a title, a remark, and headings such as `d100 Encounter`."""
    above = [(number, line) for number, line in above if line.strip("-=_ ")]
    texts = [line for _, line in reversed(above)]
    draft = Draft("", [], above[-1][0] if above else first, nearby=[" ; ".join(texts[:3]), *texts[3:8]])
    if heading := _DIE_HEADING.fullmatch(texts[0]) if texts else None:
        # Where the name has a die in it too, the rows decide which is meant.
        draft.name = heading[2] or ""
        draft.dice = "" if die_in(draft.name) else die_in(heading[1])
        above.pop()
    elif len(texts) > 1 and re.match(r"(roll|dice|die)\b[^.\d]*$", texts[0], re.I):
        above.pop()
    titles = [each for each in above if len(each[1]) <= 60 and not each[1].endswith(".")]
    if titles:
        title = next((each for each in reversed(titles) if _is_heading(each[1])), titles[-1])
        draft.name = title[1].strip("#: ")
        above.remove(title)
    draft.notes += _skipped(above, "above the table")
    return draft


def _is_heading(line: str) -> bool:
    return line.isupper() or line.startswith("#") or line.endswith(":")


def _end_of_last_row(lines: Sequence[Numbered], starts: list[Start], limit: int, followed: bool) -> int:
    """It runs to a blank line, or to the next table's title."""
    has_text = bool(starts[-1].rest)
    bare = all(not start.rest for start in starts)
    for at in range(starts[-1].at + 1, limit):
        line = lines[at][1]
        leads_in = at == limit - 1 or any(_DIE_HEADING.fullmatch(each) for _, each in lines[at : at + 2])
        opens = followed and (
            _is_heading(line)
            or _DIE_HEADING.fullmatch(line)
            or (leads_in and not bare and not line[:1].islower())
        )
        goes_on = any(each.startswith(INNER_ITEM) for _, each in lines[at : at + 2])
        if has_text and not goes_on and (opens or line.isdecimal() or not line):
            return at
        has_text |= bool(line)
    return limit


def _fill(draft: Draft, lines: Sequence[Numbered], starts: list[Start], bottom: int) -> None:
    furniture = {line.casefold() for _, line in lines[: starts[0].at]}
    stops = [start.at for start in starts[1:]] + [bottom]
    below = [
        [each for each in lines[start.at + 1 : stop] if each[1]]
        for start, stop in zip(starts, stops, strict=True)
    ]
    if not any(start.rest for start in starts) and not any(below[:-1]) and len(below[-1]) == len(starts):
        below = [[each] for each in below[-1]]
        draft.notes.append("The rolls and the results came as two blocks, and were paired in order.")
    joined = []
    for start, more in zip(starts, below, strict=True):
        text = start.rest
        for number, line in more:
            if text and (re.fullmatch(r"(page )?\d+", line, re.I) or line.casefold() in furniture):
                draft.notes += _skipped([(number, line)], "a page number or a heading")
                continue
            if text:
                joined.append(str(number))
            broken = re.search(r"[a-z]-$", text) and line[0].islower()
            text = text[:-1] + line if broken else f"{text} {line}".strip()
        draft.rows.append(DraftRow(start.key, {"Result": text}, lines[start.at][0]))
        draft.padded |= bool(re.match(r"0\d", lines[start.at][1]))
    if joined:
        draft.notes.append(f"Joined to the row above, having no roll: line {', '.join(joined[:20])}.")
    if len(rows := split_runs(draft.rows)) > len(draft.rows):
        draft.rows = rows
        draft.notes.append("Split lines that held more than one row.")


def _skipped(lines: Sequence[Numbered], why: str) -> list[str]:
    lines = [each for each in lines if each[1]]
    if not lines:
        return []
    where = f"line {lines[0][0]}" if len(lines) == 1 else f"lines {lines[0][0]} to {lines[-1][0]}"
    return [f"Skipped {where} ({why}): {lines[0][1][:60]!r}."]
