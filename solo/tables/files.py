"""A user's file as text, or as sheets of cells."""

import io
import logging
import re
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from solo.errors import SoloError

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

LARGEST_FILE = 20_000_000
LARGEST_UNPACKED = 5 * LARGEST_FILE
MOST_CELLS = 2_000_000
MOST_VALUES = 50_000
SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")

Sheet = list[list[str]]
"""Rows of cells, from the sheet's first row and column on. An empty cell is an empty string."""

_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
"""What `zipfile` raises, by the part that is damaged. A password or an unknown method is a `RuntimeError`."""
_UNSEEN = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a]|\x1b\[[\d;]*m")


class NoTable(SoloError):
    """A file that can be read, but holds nothing to roll on."""


def read_text(path: Path) -> str:
    """A file in UTF-8, UTF-16 or Windows-1252, without the characters that cannot be seen."""
    text = _decoded(_read_bytes(path))
    if text is None or "\0" in text:
        raise NoTable(
            f"{path} is not text. Save it as CSV or HTML, or paste its table into a UTF-8 text file."
        )
    return _UNSEEN.sub("", text)


def _decoded(data: bytes) -> str | None:
    with suppress(UnicodeError):
        return data.decode()
    from bs4.dammit import UnicodeDammit  # It takes longer to import than most commands do to run.

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns of every file that is not text.
    return UnicodeDammit(data, user_encodings=["windows-1252"]).unicode_markup


def is_spreadsheet(path: Path) -> bool:
    """Many programs export plain text or HTML under the name of a spreadsheet, so its first bytes decide."""
    if path.suffix.lower() not in SPREADSHEETS or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(2) in (b"PK", b"\xd0\xcf")


def read_sheets(path: Path) -> dict[str, Sheet]:
    """A spreadsheet's sheets by name, in order, with each formula's last value."""
    from python_calamine import CalamineError, CalamineWorkbook

    data = io.BytesIO(_read_bytes(path))
    try:
        if zipfile.is_zipfile(data):
            _check_archive(zipfile.ZipFile(data), path)

        data.seek(0)
        book = CalamineWorkbook.from_filelike(data)
        knows_merges = path.suffix.lower() != ".ods"
        sheets = [book.get_sheet_by_name(name, load_merged_cells=knows_merges) for name in book.sheet_names]
    except (CalamineError, *_ZIP_DAMAGE) as error:
        raise SoloError(f"{path} cannot be read as a spreadsheet: {error}. Save it again.") from error

    _check_cells(sum((each.end[0] + 1) * (each.end[1] + 1) for each in sheets if each.end), path)
    return {sheet.name: _cells(sheet, knows_merges, path) for sheet in sheets}


def _check_archive(archive: zipfile.ZipFile, path: Path) -> None:
    from solo.tables.sheet_sizes import size_of

    too_large = SoloError(f"{path} unpacks past the limit of {LARGEST_UNPACKED // 10**6} MB. Split it.")
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        raise too_large

    size = size_of(archive)
    _check_cells(size.cells, path)
    if size.characters > LARGEST_UNPACKED:
        raise too_large
    if size.values > MOST_VALUES:
        raise SoloError(f"{path} passes the limit of {MOST_VALUES:,} cells with values. Split it.")


def _check_cells(cells: int, path: Path) -> None:
    if cells > MOST_CELLS:
        raise SoloError(
            f"{path} passes the limit of {MOST_CELLS:,} cells. Delete the unused rows and columns."
        )


def _cells(sheet: "CalamineSheet", knows_merges: bool, path: Path) -> Sheet:
    from solo.tables.grids.grid import fill_merged

    rows = [list(map(_cell_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    merges = sheet.merged_cell_ranges if knows_merges else []
    _check_cells(sum(len(range(len(rows))[top : bottom + 1]) for (top, _), (bottom, _) in merges), path)
    for (top, left), (bottom, _) in merges:
        covered = [row for row in rows[top : bottom + 1] if left < len(row)]
        texts = fill_merged(covered[0][left], len(covered), 1) if covered else []
        for row, [text] in zip(covered, texts, strict=True):
            row[left] = text
    return rows


def _read_bytes(path: Path) -> bytes:
    if not path.is_file():
        raise SoloError(f"{path} is not a file. Check the path.")
    if path.stat().st_size > LARGEST_FILE:
        raise SoloError(
            f"{path} passes the limit of {LARGEST_FILE // 10**6} MB. Split it into smaller files."
        )
    return path.read_bytes()


def _cell_text(value: object) -> str:
    """A spreadsheet keeps every number as a float, but shows 2.0 as 2."""
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    return _UNSEEN.sub("", text).strip()
