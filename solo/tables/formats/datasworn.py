"""Datasworn oracles, in versions 0.0.10 and 0.1.0."""

import re
from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct, field

from solo.tables.draft import Draft, DraftRow, Reading
from solo.tables.formats.json_text import LINE, is_json, objects_with, shaped
from solo.tables.formats.markup import plain
from solo.tables.mentions import link_to

DEEPEST = 20
"""Collections within collections."""

_TEMPLATE = re.compile(r"\{\{\w+[>:]([^{}]+)\}\}")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")


class Range(Struct):
    min: int | None = None
    max: int | None = None


class FurtherRoll(Struct):
    oracle: str | None = None
    number_of_rolls: int = 1


class OracleRow(Range, kw_only=True):
    line: int = field(name=LINE)
    roll: Range | None = None
    text: str | None = ""
    text2: str | None = ""
    text3: str | None = ""
    template: dict[str, str | int | None] | None = None
    oracle_rolls: list[FurtherRoll] | None = None


class Oracle(Struct):
    rows: list[OracleRow]
    line: int = field(name=LINE)
    name: str = ""
    id: str = field(name="_id", default="")
    dice: str = ""
    column_labels: dict[str, str | int] = {}


def read(text: str, suffix: str) -> Reading | None:
    found = objects_with("rows", text) if is_json(text, suffix) else []
    oracles = [shaped(each, Oracle) for each in found if "dice" in each or "oracle_type" in each]
    groups = {group for oracle in oracles for group in _groups_above(oracle)}
    return Reading([_draft(oracle, groups) for oracle in oracles]) if oracles else None


def _groups_above(oracle: Oracle) -> Iterator[str]:
    """The ids of the package and the collections that it is in."""
    return accumulate(oracle.id.split("/", DEEPEST)[:-1], "{}/{}".format)


def _draft(oracle: Oracle, groups: set[str]) -> Draft:
    name = oracle.name or oracle.id.rpartition("/")[2]
    draft = Draft(name, [], oracle.line, oracle.dice, aliases=[oracle.id] if oracle.id else [])
    for row in oracle.rows:
        span = row.roll or row
        if span.min is None or span.max is None:
            draft.notes.append(f"Skipped the row on line {row.line}, which is for display only.")
            continue
        again = sum(each.number_of_rolls for each in row.oracle_rolls or () if not each.oracle)
        wanted = _further_rolls(row)
        for target in [each for each in wanted if _is_left_to_the_player(each, groups)]:
            draft.notes.append(f"Line {row.line} asks for {target}, which is not one table in this file.")
            del wanted[target]
        draft.rows.append(DraftRow(((span.min, span.max),), _cells(oracle, row, wanted), row.line, again))
    return draft


def _further_rolls(row: OracleRow) -> dict[str, int]:
    wanted = {
        target: 1 for template in (row.template or {}).values() for target in _TEMPLATE.findall(str(template))
    }
    return wanted | {each.oracle: each.number_of_rolls for each in row.oracle_rolls or () if each.oracle}


def _is_left_to_the_player(target: str, groups: set[str]) -> bool:
    """It is in another package, or is a collection to choose from. Neither is a fault in this file."""
    return target.partition("/")[0] not in groups or target in groups


def _cells(oracle: Oracle, row: OracleRow, wanted: dict[str, int]) -> dict[str, str]:
    """Each further roll takes the place of the words that link to it, or else follows them."""

    def linked(match: re.Match[str]) -> str:
        address = match[0].rpartition("(")[2].rstrip(")").removeprefix("id:").removeprefix("datasworn:")
        return link_to(address, match[1], wanted.pop(address)) if address in wanted else match[1]

    cells = {
        str(oracle.column_labels.get(name, name)): plain(_LINK.sub(linked, text), wiki_labels=False)
        for name, text in (("text", row.text or ""), ("text2", row.text2), ("text3", row.text3))
        if text is not None and (text or name == "text")
    }
    if wanted:
        links = (link_to(target, f"({target.rpartition('/')[2]})", times) for target, times in wanted.items())
        cells["further rolls"] = " ".join(links)
    return cells
