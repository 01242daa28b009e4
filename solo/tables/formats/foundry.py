"""Foundry VTT RollTables, from any version, alone or in a list or a compendium."""

import html
import re
from itertools import accumulate, pairwise
from typing import Any

from msgspec import Struct, field

from solo.errors import SoloError
from solo.tables.draft import Draft, DraftRow, Found
from solo.tables.formats.json_text import LINE, is_json, objects_with, shaped
from solo.tables.keys import spelled_key
from solo.tables.mentions import link_to

_TAG = re.compile(r"</?([a-z]\w*)[^<>]*>", re.I)
_INLINE_TAGS = ("a", "b", "i", "u", "em", "strong", "span")
_ROLL = re.compile(r"\[\[(?:/(\w+) )?([^\[\]]*(?:\[[^\[\]]*\][^\[\]]*)*)\]\](?:\{([^{}]*)\})?")
_DOCUMENT = re.compile(r"[@&](\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?")


class FoundryRow(Struct):
    line: int = field(name=LINE)
    range: list[int | None] = []
    weight: float | None = 1
    drawn: bool | None = False
    text: str | None = ""
    name: str | None = ""
    description: str | None = ""
    collection: str | None = ""
    resultId: str | None = ""
    documentCollection: str | None = ""
    documentId: str | None = ""
    documentUuid: str | None = ""


class RollTable(Struct):
    results: list[FoundryRow]
    line: int = field(name=LINE)
    name: str | None = ""
    id: str | None = field(name="_id", default="")
    formula: str | None = ""
    replacement: bool = True


def read(text: str, suffix: str) -> Found | None:
    if not is_json(text, suffix):
        return None
    # An unpacked compendium lists the results' ids, and keeps the results beside them.
    tables = [
        shaped(each | {"results": each.get("embedded", each["results"])}, RollTable)
        for each in objects_with("results", text)
        if _is_foundrys(each)
    ]
    return Found([_draft(table) for table in tables], has_own_links=True) if tables else None


def _is_foundrys(table: dict[str, Any]) -> bool:
    """Other layouts have `results` too."""
    results = [each for each in table["results"] if isinstance(each, dict)]
    return (
        "formula" in table or "_id" in table or any(isinstance(each.get("range"), list) for each in results)
    )


def _draft(table: RollTable) -> Draft:
    draft = Draft(table.name or "", [], table.line, (table.formula or "").strip(), stacks=True)
    draft.repeats = table.replacement
    draft.aliases = [table.id] if table.id else []

    if draft.dice:
        ranges = [[end for end in result.range if end is not None] for result in table.results]
    else:
        ranges = _ranges_from_weights(table)
        draft.dice = f"1d{max((ends[1] for ends in ranges if ends), default=1)}"
        draft.notes.append("With no formula, the weights are used and not the ranges, as in Foundry.")

    for result, ends in zip(table.results, ranges, strict=True):
        if len(ends) == 2:
            draft.rows.append(
                DraftRow(((ends[0], ends[1]),), _cells(result), result.line, drawn=bool(result.drawn))
            )
        else:
            draft.notes.append(f"Skipped the result on line {result.line}, which has no range.")

    _note_drawn(draft)
    return draft


def _ranges_from_weights(table: RollTable) -> list[list[int]]:
    weights = [1 if result.weight is None else result.weight for result in table.results]
    if bad := [each for each in weights if each < 0 or each % 1 != 0]:
        raise SoloError(f"the table on line {table.line} has the weight {bad[0]:g}. Write a whole number.")

    ends = accumulate(map(int, weights), initial=0)
    return [[before + 1, high] if high > before else [] for before, high in pairwise(ends)]


def _note_drawn(draft: Draft) -> None:
    """Foundry passes over drawn rows until the table is reset. With none left, a reset is all it allows."""
    drawn = [row for row in draft.rows if row.drawn]
    if drawn and len(drawn) == len(draft.rows):
        draft.notes.append("Every row is marked as drawn, so the table was reset.")
        for row in drawn:
            row.drawn = False
    elif drawn:
        rolls = spelled_key(tuple(row.key[0] for row in drawn[:20]))
        draft.notes.append(f"Marked as drawn, and so rolled again as in Foundry: {rolls}.")


def _cells(result: FoundryRow) -> dict[str, str]:
    name = _plain(result.text or result.name or "")
    description = "" if result.description == result.text else _plain(result.description or "")
    kind = result.documentUuid or result.documentCollection or result.collection or ""
    if "rolltable" in kind.lower() or kind.endswith("tables"):
        target = result.documentId or result.resultId or kind.rpartition(".")[2]
        name = link_to(f"{target}", name or target)
    return {"Result": name, "Description": description} if description else {"Result": name}


def _plain(markup: str) -> str:
    text = _TAG.sub(lambda tag: "" if tag[1].lower() in _INLINE_TAGS else " ", markup)
    text = _DOCUMENT.sub(_document, _ROLL.sub(_roll, html.unescape(text)))
    return text.strip()


def _roll(match: re.Match[str]) -> str:
    """`[[/r 1d6 # flavor]]` is its dice. A label stands in for it, unless that would lose the dice."""
    formula = re.sub(r"\[.*?\]|#.*", "", match[2]).strip()
    label = match[3]
    if label and match[1] in (None, "r", "roll", "gmr", "br") and not re.search(r"\dd\d|\bd\d", label):
        return f"{formula} {label}"
    return label or formula


def _document(match: re.Match[str]) -> str:
    kind, address, label = match.groups()
    if "|" in address:  # An importer's tag: name, book and label.
        name, *rest = address.split("|")
        return label or "".join(rest[1:2]) or name

    last = (
        (address.split() or [""])[0].rpartition(".")[2]
        if kind in ("UUID", "Compendium", "Embed")
        else address
    )
    return link_to(last, label or last) if "RollTable" in kind + address else label or last
