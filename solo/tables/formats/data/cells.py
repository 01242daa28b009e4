"""A record as a row's cells: its fields under plain headings, however they are nested."""

import re

from solo.tables.formats.data.tree import Node
from solo.tables.formats.markup import without_tags
from solo.tables.grids.grid import names_a_roll
from solo.tables.grids.weights import names_weights
from solo.tables.keys import parse_key

_NAME = re.compile(r"(?:\w+ )?(?:name|title|label|result|encounter|monster|creature|enemy|text)")
_COUNT = re.compile(r"count|qty|quantity|number|num|amount")
_IDENTIFIER = re.compile(r"(?:\w+ )*(?:ids?|uuid|slug|key|index|ref)")
_FOR_THE_PROGRAM = re.compile(r"(?:\w+ )*(?:img|image|icon|url|link|path|tags|flags|version|sort|at)")
_SAME_AS = {"lo": "min", "low": "min", "from": "min", "hi": "max", "high": "max", "to": "max", "w": "weight"}
_LEAST = re.compile(r"\bmin\b")
_YES_OR_NO = {"true": "yes", "false": "no"}


def heading_of(key: str) -> str:
    """Plain words for `numberAppearing` or `number_appearing`."""
    heading = re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", key).strip().lower()
    return _SAME_AS.get(heading, heading)


def cells_in(record: Node) -> dict[str, str]:
    """Its name comes first. An id stands in for one that it lacks, and is otherwise left out."""
    cells = _with_ranges(_flattened(record))
    if not any(map(_NAME.fullmatch, cells)):
        ids = (cell for heading, cell in cells.items() if _IDENTIFIER.fullmatch(heading))
        if name := next((cell for cell in ids if re.fullmatch(r"[a-z_ -]+", cell)), ""):
            cells["name"] = re.sub("[_-]", " ", name)

    kept = [heading for heading in cells if not _IDENTIFIER.fullmatch(heading)]
    return {heading: cells[heading] for heading in sorted(kept, key=lambda each: not _NAME.fullmatch(each))}


def _with_ranges(cells: dict[str, str]) -> dict[str, str]:
    """`min_roll` and `max_roll` are one range. A bare `min` and `max` count foes, if the row has its odds."""
    unnamed = "count" if any(map(gives_odds, cells)) else "roll"
    for low in [heading for heading in cells if _LEAST.search(heading)]:
        high = _LEAST.sub("max", low)
        if high in cells and parse_key(cells[low]) and parse_key(cells[high]):
            ends = dict.fromkeys([cells.pop(low), cells.pop(high)])
            cells[_LEAST.sub("", low).strip() or unnamed] = "-".join(ends)
    return cells


def gives_odds(heading: str) -> bool:
    return names_weights(heading) or names_a_roll(heading) or "roll" in heading.split()


def _flattened(record: Node) -> dict[str, str]:
    cells: dict[str, str] = {}
    for key, node in record.fields:
        heading = heading_of(key)
        if key.startswith("_") or _FOR_THE_PROGRAM.fullmatch(heading):
            continue

        if not node.fields or _span(heading, node):
            found = {heading: text_of(node, heading)}
        else:
            found = _flattened(node)
        for name, cell in found.items():
            if cell:
                cells[f"{heading} {name}" if name in cells else name] = cell
    return cells


def text_of(node: Node, heading: str = "") -> str:
    """A value as it would be written in one cell."""
    if span := _span(heading, node):
        return span
    if node.items:
        return ", ".join(filter(None, map(text_of, node.items)))
    if node.fields:
        return _counted(cells_in(node))

    answer = _YES_OR_NO.get(node.text.lower())
    if answer and heading != "hostile":
        return heading if answer == "yes" else ""
    return answer or without_tags(node.text).strip()


def _span(heading: str, node: Node) -> str:
    """`range: [1, 3]` and `count: {min: 1, max: 3}` are both 1-3."""
    ends = [each.text for each in node.items] or [each.text for _, each in node.fields]
    is_a_pair = [heading_of(key) for key, _ in node.fields] == ["min", "max"] or (
        bool(node.items) and ("range" in heading or _COUNT.fullmatch(heading))
    )
    return "-".join(dict.fromkeys(each or "?" for each in ends)) if is_a_pair and len(ends) == 2 else ""


def _counted(cells: dict[str, str]) -> str:
    """One of a list of foes: `{name: wolf, qty: 3}` is "3 wolf"."""
    counts = [heading for heading in cells if _COUNT.fullmatch(heading)]
    name, *rest = [heading for heading in cells if heading not in counts] or [""]
    said = " ".join([*(cells[heading] for heading in counts), cells.get(name, "")])
    return " ".join([said, *(f"({heading} {cells[heading]})" for heading in rest)]).strip()
