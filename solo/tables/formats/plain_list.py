"""A plain list: a row to a line, each as likely as the next."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solo.dice.in_text import DICE_IN_TEXT
from solo.tables.draft import Found, listed
from solo.tables.formats.foreign import REWRITE
from solo.tables.formats.row_starts import Numbered
from solo.tables.formats.tangles import stray_rolls
from solo.tables.grids.weights import from_inline_weights

Section = tuple[Numbered | None, list[Numbered]]
"""A title, and the rows beneath it."""

_BULLET = re.compile(r"(?:[-*+–]\s|[•·▪◦])\s*")
_DIE_TITLE = re.compile(r"\d*d\d+ [A-Z].*|.*[(\[]\d*d\d+[)\]]|(roll )?\d*d\d+", re.I)
_COUNTED = re.compile(r"\d+d\d+ ")


def read(text: str, suffix: str) -> Found:
    written = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip("-=_ \t")]
    lines = [(number, line.strip()) for number, line in written if line.strip()]
    bulleted = sum(bool(_BULLET.match(line)) for _, line in lines) * 2 > len(lines)
    if not bulleted and _is_prose([line for _, line in lines]):
        return Found(skipped=[(lines[0][0], "this reads as prose. Start each row with its roll or a dash")])
    if tangled := stray_rolls(lines):
        return Found(skipped=tangled)
    if line := _first_nesting(written):
        return Found(skipped=[(line, f"nested lists are read only in a .yaml file. {REWRITE}")])

    gathered = Found()
    for title, entries in _sections(lines, bulleted):
        if len(entries) > 1:
            found = read_entries(entries, title)
            if not found.drafts:
                return found  # Its weights are in some program's format, which the other lists share.
            gathered.add(found)
        elif first := entries[0] if entries else title:
            gathered.skipped.append((first[0], "a list needs two rows or more"))
    return gathered


def read_entries(entries: Sequence[Numbered], title: Numbered | None = None) -> Found:
    cells = [(number, {"Result": text}) for number, text in entries]
    gathered = from_inline_weights(entries) or Found([listed("", cells, entries[0][0], [])])
    if title:
        for draft in gathered.drafts:
            draft.line = title[0]
            draft.name = title[1].strip("#: ")
            draft.nearby = [title[1]] if DICE_IN_TEXT.search(title[1]) else []
            draft.notes.append(f"Read line {title[0]} as the title.")
    return gathered


def _sections(lines: list[Numbered], bulleted: bool) -> list[Section]:
    sections: list[Section] = [(None, [])]
    for index, (number, line) in enumerate(lines):
        entries = sections[-1][1]
        if bullet := _BULLET.match(line):
            entries.append((number, line[bullet.end() :]))
        elif bulleted and entries and line[0].islower():
            entries[-1] = (entries[-1][0], f"{entries[-1][1]} {line}")
        elif bulleted or _is_marked_title(line) or (index == 0 and _opens_with_a_title(lines)):
            sections.append(((number, line), []))
        else:
            entries.append((number, line))
    return sections


def _first_nesting(lines: list[Numbered]) -> int | None:
    """The first row that has another row indented beneath it. A title or a wrapped line is not a row."""
    for (number, line), (_, below) in pairwise(lines):
        alike = bool(_BULLET.match(line.strip())) == bool(_BULLET.match(below.strip()))
        is_title = _is_marked_title(line.strip()) and not _indent(line)
        if alike and not is_title and _indent(below) > _indent(line) + 1:
            return number
    return None


def _indent(line: str) -> int:
    spaced = line.expandtabs()
    return len(spaced) - len(spaced.lstrip())


def _is_marked_title(line: str) -> bool:
    return line.startswith(("#", "Table:")) or line.endswith(":")


def _opens_with_a_title(lines: list[Numbered]) -> bool:
    """A first line that names a die, is alone in capitals, or is alone in having a gap below it."""
    if len(lines) < 3:
        return False

    (number, first), *rest = lines
    set_apart = rest[0][0] > number + 1 and rest[-1][0] - rest[0][0] == len(rest) - 1
    shouted = first.isupper() and not any(line.isupper() for _, line in rest)
    die = _DIE_TITLE.fullmatch(first) and not any(_DIE_TITLE.fullmatch(line) for _, line in rest)
    counts_foes = _COUNTED.match(first) and not re.search("(?i)encounter|table|result|event", first)
    return bool(set_apart or shouted or (die and not counts_foes))


def _is_prose(lines: list[str]) -> bool:
    """Sentences that run on from line to line, or whole paragraphs."""
    wrapped = sum(
        len(line) > 45 and line[-1] not in '.!?)"' and below[0].islower() for line, below in pairwise(lines)
    )
    sentences = sum(len(re.findall(r"[a-z][.!?](?: [A-Z]|$)", line)) for line in lines)
    if wrapped * 4 > len(lines) and sentences * 4 >= len(lines):
        return True
    return 0 < len(lines) < 4 and sentences >= sum(line[0] != "#" for line in lines)
