"""Reading a file's tables. To add a format, write its module and list it in `FORMATS`."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from solo.errors import SoloError
from solo.tables.draft import Found, finish
from solo.tables.files import NoTable, is_spreadsheet, read_sheets, read_text
from solo.tables.formats.json_text import is_json
from solo.tables.written import WrittenTable

MOST_LINES = 50_000
LONGEST_LINE = 100_000
"""For all but JSON and HTML, where lines mean nothing."""

FORMATS = (
    "datasworn",
    "foundry",
    "data",
    "toml",
    "html",
    "markdown",
    "foreign",
    "delimited",
    "pasted",
    "plain_list",
)
"""Modules with `read(text, suffix)`, which is None for a file that is not theirs. They are asked in order."""

_FOOTNOTE = re.compile(r"\s*+(?:\*(?=\w)|\\\*|†)[^*]*+")
_TYPESET = re.compile("[\u00a0\u2000-\u200a\u202f\ufb00-\ufb06\uff01-\uff5e]")


def read_tables(path: Path) -> tuple[list[WrittenTable], list[str]]:
    """A file's tables, and notes on what was passed over."""
    if not is_spreadsheet(path):
        return tables_in(read_text(path), path)

    from solo.tables.formats import spreadsheet

    sheets = read_sheets(path)
    return _tables(lambda: spreadsheet.read(sheets), path)


def tables_in(text: str, path: Path) -> tuple[list[WrittenTable], list[str]]:
    text = _TYPESET.sub(lambda match: unicodedata.normalize("NFKC", match[0]), re.sub("\r\n?", "\n", text))
    tables, notes = _tables(lambda: _find_tables(text, path.suffix.lower()), path)

    footnotes = [number for number, line in enumerate(text.split("\n"), 1) if _FOOTNOTE.fullmatch(line)]
    for table in tables:
        table.footnote = next(iter(footnotes[bisect(footnotes, table.line) :]), 0)
    return tables, notes


def _tables(read: Callable[[], Found], path: Path) -> tuple[list[WrittenTable], list[str]]:
    try:
        found = read()
    except SoloError as error:
        raise SoloError(f"{path}: {error}") from error

    skipped = [*found.skipped, *((each.line, "it has no rows") for each in found.drafts if not each.rows)]
    tables = [finish(draft, path) for draft in found.drafts if draft.rows]
    if not tables:
        line, why = skipped[0] if skipped else (1, "write a row to a line, such as: 1-3 goblins")
        raise NoTable(f"{path}:{line}: no table to roll on: {why}.")

    if not found.has_own_links:
        from solo.tables.references import link_references

        link_references(tables)
    return tables, [f"{path}:{line}: skipped a table: {why}." for line, why in skipped]


def _find_tables(text: str, suffix: str) -> Found:
    is_too_long = text.count("\n") > MOST_LINES or max(map(len, text.split("\n"))) > LONGEST_LINE
    if is_too_long and not is_json(text, suffix) and not suffix.startswith(".htm"):
        raise SoloError(
            f"it passes the limit of {MOST_LINES:,} lines of {LONGEST_LINE:,} characters. Split it."
        )

    for name in FORMATS:
        read: Callable[[str, str], Found | None] = import_module(f"{__name__}.{name}").read
        if (found := read(text, suffix)) is not None:
            return found
    return Found()
