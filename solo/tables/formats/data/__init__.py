"""JSON and YAML in no known layout. Each list or mapping that has the shape of a table is read as a grid."""

import re

from solo.errors import SoloError
from solo.tables.draft import Found
from solo.tables.formats.data.cells import cells_in, gives_odds, heading_of, text_of
from solo.tables.formats.data.tree import Node, json_trees, yaml_trees
from solo.tables.formats.foreign import REWRITE
from solo.tables.formats.json_text import is_json
from solo.tables.grids.grid import Grid, GridRow, die_in, names_a_roll
from solo.tables.grids.layout import read_grid
from solo.tables.grids.weights import names_weights
from solo.tables.keys import parse_key
from solo.tables.mentions import link_to

SHORTEST_LIST = 4
"""With no rolls or weights, a shorter list is taken for some record's detail."""

_HOLDS_ROWS = re.compile(r"rows|entries|results|tables?|encounters|items|options|values|data")
_HOLDS_HEADINGS = re.compile(r"headers?|headings|columns|col labels")
_ABOUT_THE_TABLE = re.compile(r"meta(?:data)?|info")
_TITLE = re.compile(r"(?:table )?(?:name|title|label|caption)|terrain|biome|region|environment|location")
_DIE = re.compile(r"(?:dice|die|formula|roll)\b.*")
_FILE_NAME = re.compile(r"\S+[./]\w+")

Entry = tuple[str, Node]
"""A row's key, which is empty in a list, and the row."""


def read(text: str, suffix: str) -> Found | None:
    if is_json(text, suffix):
        trees = json_trees(text)
    elif suffix in (".yml", ".yaml"):
        try:
            trees = yaml_trees(text)
        except SoloError as error:
            return Found(skipped=[(1, str(error).removesuffix("."))])
    else:
        return None

    found = Found()
    for tree in trees:
        _search(tree, [], Node(1), found)
    if not found.drafts and not found.skipped:
        found.skipped.append((1, f"it holds no list of results. {REWRITE}"))
    return found


def _search(node: Node, names: list[str], owner: Node, found: Found) -> None:
    """`owner` is the mapping that holds this node, whose other fields may give its die and headings."""
    if entries := _entries(node):
        found.add(_read_table(entries, names, owner))
        return

    title = _said(node, _TITLE)
    for each in node.items:
        _search(each, names, Node(each.line), found)
    for key, each in node.fields:
        heading = heading_of(key)
        if key.startswith("_") or _HOLDS_HEADINGS.fullmatch(heading) or _ABOUT_THE_TABLE.fullmatch(heading):
            continue

        above = [title] if title else names
        adds_nothing = above and _HOLDS_ROWS.fullmatch(heading)
        _search(each, above if adds_nothing else [*above, key], node, found)


def _said(node: Node, about: re.Pattern[str]) -> str:
    """What a mapping, or its `metadata`, says under such a key."""
    asides = [each for key, each in node.fields if _ABOUT_THE_TABLE.fullmatch(heading_of(key))]
    fields = [field for each in (node, *asides) for field in each.fields]
    return next((each.text for key, each in fields if about.fullmatch(heading_of(key)) and each.text), "")


def _entries(node: Node) -> list[Entry]:
    """Its rows, or none if it is no table, or only holds tables."""
    if rolled := _rolled(node):
        return rolled

    entries = [("", each) for each in node.items]
    pairs = [each.fields[0] for each in node.items if len(each.fields) == 1]
    if 2 * len(dict(pairs)) > len(entries) == len(pairs):
        entries = pairs  # As in `- goblin: 2d4`.
    if all(each.is_plain and not key.islower() for key, each in node.fields):
        entries += node.fields  # Titles, as against the names of fields.
    rows = [each for _, each in entries]
    if len(rows) < SHORTEST_LIST or any(map(_holds_rolls, rows)):
        return []
    if 2 * sum(map(_holds_a_list, rows)) > len(rows):
        return []
    return [] if all(_FILE_NAME.fullmatch(each.text) for each in rows) else entries


def _rolled(node: Node) -> list[Entry]:
    """The rows of a mapping that is keyed by rolls, or the records or names that have rolls or weights."""
    keyed = [(key, each) for key, each in node.fields if parse_key(key)]
    if len(keyed) > 1:
        are_levels = all(_is_only_a_table(each) for _, each in keyed)
        return [] if are_levels else [(key, each) for key, each in node.fields if _is_a_row(key)]

    entries = [*(("", each) for each in node.items), *node.fields]
    with_odds = sum(_has_odds(each) if each.fields or not key else _is_a_range(each) for key, each in entries)
    return entries if with_odds > 1 and 2 * with_odds > len(entries) else []


def _is_a_range(node: Node) -> bool:
    return any(low < high for low, high in parse_key(node.text) or ())


def _is_only_a_table(node: Node) -> bool:
    """Numbers over such values are levels or zones, and are not rolled."""
    is_keyed = len(node.fields) > 1 and all(_is_a_row(key) for key, _ in node.fields)
    has_rows = any(each.items and _rolled(each) for _, each in node.fields)
    return is_keyed or has_rows or len(node.items) >= SHORTEST_LIST


def _is_a_row(key: str) -> bool:
    """A key that is a mistyped roll is kept, for the grid to name."""
    return bool(re.match(r"\W*\d", key))


def _has_odds(row: Node) -> bool:
    if row.items:
        return bool(parse_key(row.items[0].text))
    if len(row.fields) == 1 and parse_key(row.fields[0][0]):
        return True

    fields = tuple((key, each) for key, each in row.fields if not _is_nested(each))
    own = cells_in(Node(row.line, fields=fields))
    odds = [heading for heading, cell in own.items() if gives_odds(heading) and not die_in(cell)]
    if _holds_a_list(row) or _holds_rolls(row):
        # A table's own `chance` is that of meeting anything at all.
        return any(parse_key(own[heading]) and not names_weights(heading) for heading in odds)
    return bool(odds)


def _is_nested(node: Node) -> bool:
    """Whether it holds records, whose odds are their own."""
    return any(each.fields for each in (*node.items, *(each for _, each in node.fields)))


def _holds_a_list(node: Node) -> bool:
    members = [each for key, each in node.fields if key != "tags"]
    return len(node.items) >= SHORTEST_LIST or any(map(_holds_a_list, members))


def _holds_rolls(node: Node) -> bool:
    """Whether it is keyed by rolls, or anything inside it has a roll or a weight."""
    members = [*node.items, *(each for _, each in node.fields)]
    keys = [heading_of(key) for each in members for key, _ in each.fields]
    is_keyed = sum(bool(parse_key(key)) for key, _ in node.fields) > 1
    return is_keyed or sum(map(gives_odds, keys)) > 1 or any(map(_holds_rolls, members))


def _read_table(entries: list[Entry], names: list[str], owner: Node) -> Found:
    inner = Found()
    title = ": ".join(name.replace("_", " ") for name in names)
    given = next((each.items for key, each in owner.fields if _HOLDS_HEADINGS.fullmatch(heading_of(key))), ())
    rows = [
        (row.line, _cells(key, row, [each.text for each in given], f"{title} {at}".strip(), inner))
        for at, (key, row) in enumerate(entries, 1)
    ]

    _count_up([cells for _, cells in rows])
    headings = list(dict.fromkeys(heading for _, cells in rows for heading in cells))
    headings.sort(key=lambda heading: not names_a_roll(heading))
    grid = [
        GridRow(rows[0][0], headings),
        *(GridRow(line, [cells.get(heading, "") for heading in headings]) for line, cells in rows),
    ]
    die = die_in(_said(owner, _DIE))
    found = read_grid(Grid(grid, title, [f"{die} {title}"], names[-1:], headed=True, for_rolling=True))
    found.add(inner)
    return found


def _count_up(rows: list[dict[str, str]]) -> None:
    """Rows that give only their highest roll each start after the one before."""
    if all(cells.get("max roll", "").isdecimal() for cells in rows):
        low = 1
        for cells in rows:
            high = int(cells.pop("max roll")[:9])
            cells["Roll"] = f"{low}-{high}"
            low = high + 1


def _cells(key: str, row: Node, headings: list[str], place: str, found: Found) -> dict[str, str]:
    """A table inside the row is added to those found, under the name `place`, and the row rolls on it."""
    if not key and len(row.fields) == 1 and parse_key(row.fields[0][0]):
        key, row = row.fields[0]
    cells = {"Roll" if _is_a_row(key) else "Name": key} if key else {}

    if row.items and not key:
        return {
            headings[at] if at < len(headings) else f"column {at + 1}": text_of(each)
            for at, each in enumerate(row.items)
        }
    if not row.fields:
        return cells | {"Result": text_of(row)}

    inner = [each for each in (row, *(each for _, each in row.fields)) if _rolled(each)]
    own = tuple((name, each) for name, each in row.fields if each not in inner and not _is_a_row(name))
    cells |= cells_in(Node(row.line, fields=own))
    for at, each in enumerate(inner, 1):
        name = f"Row {place}" if at == 1 else f"Row {place}, part {at}"
        found.add(_read_table(_rolled(each), [name], Node(each.line)))
        cells[f"further roll {at}"] = link_to(name, name)
    return cells
