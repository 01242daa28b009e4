"""A plain list: a row to a line, each as likely as the next."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solo.dice.in_text import DICE_IN_TEXT
from solo.tables.draft import Reading, listed
from solo.tables.formats.row_starts import Numbered

_BULLET = re.compile(r"(?:[-*+–]\s|[•·▪◦])\s*")
_DIE_TITLE = re.compile(r"d\d+ [A-Z].*|.*\(d\d+\)|(roll )?\d*d\d+", re.I)


def read(text: str, suffix: str) -> Reading:
    lines = [
        (number, line.strip())
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip().strip("-=_ ")
    ]
    bulleted = sum(bool(_BULLET.match(line)) for _, line in lines) * 2 > len(lines)
    if not bulleted and _is_prose([line for _, line in lines]):
        return Reading(skipped=[(lines[0][0], "this reads as prose. Start each row with its roll or a dash")])
    sections: list[tuple[Numbered | None, list[Numbered]]] = [(None, [])]
    for index, (number, line) in enumerate(lines):
        entries, bullet = sections[-1][1], _BULLET.match(line)
        if bulleted and not bullet and entries and line[0].islower():
            entries[-1] = (entries[-1][0], f"{entries[-1][1]} {line}")
        elif not bullet and (
            bulleted or line[0] == "#" or line[-1] == ":" or (not index and _is_title(lines))
        ):
            sections.append(((number, line), []))
        else:
            entries.append((number, line[bullet.end() if bullet else 0 :]))
    reading = Reading()
    for title, entries in sections:
        if len(entries) > 1:
            reading.add(read_entries(entries, title))
        elif first := entries[0] if entries else title:
            reading.skipped.append((first[0], "a list needs two rows or more"))
    return reading


def read_entries(entries: Sequence[Numbered], title: Numbered | None = None) -> Reading:
    cells = [(number, {"Result": text}) for number, text in entries]
    if not title:
        return Reading([listed("", cells, entries[0][0], [])])
    draft = listed(
        title[1].strip("#: "), cells, title[0], [title[1]] if DICE_IN_TEXT.search(title[1]) else []
    )
    draft.notes.append(f"Read line {title[0]} as the title.")
    return Reading([draft])


def _is_title(lines: list[Numbered]) -> bool:
    """A first line that names a die, is alone in capitals, or is alone in having a gap below it."""
    if len(lines) < 3:
        return False
    (number, first), rest = lines[0], lines[1:]
    set_apart = rest[0][0] > number + 1 and rest[-1][0] - rest[0][0] == len(rest) - 1
    shouted = first.isupper() and not any(line.isupper() for _, line in rest)
    die = _DIE_TITLE.fullmatch(first) and not any(_DIE_TITLE.fullmatch(line) for _, line in rest)
    return bool(set_apart or shouted or die)


def _is_prose(lines: list[str]) -> bool:
    """Sentences that run on from line to line, or whole paragraphs."""
    pairs = list(pairwise(lines))
    wrapped = sum(len(line) > 45 and line[-1] not in '.!?)"' and below[0].islower() for line, below in pairs)
    sentences = sum(len(re.findall(r"[a-z][.!?](?: [A-Z]|$)", line)) for line in lines)
    if wrapped * 4 > len(lines) and sentences * 4 >= len(lines):
        return True
    return 0 < len(lines) < 4 and sentences >= sum(line[0] != "#" for line in lines)
