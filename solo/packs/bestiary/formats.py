"""The stat blocks in one file, by whichever reader suits it."""

import csv
import io
import re
from functools import lru_cache
from pathlib import Path

from solo.errors import SoloError
from solo.packs.bestiary.blocks import StatBlock
from solo.packs.bestiary.documents import document_blocks, plain_words
from solo.packs.bestiary.front_matter import embedded_yaml, without_front_matter
from solo.packs.bestiary.grids import grid_blocks
from solo.packs.bestiary.records import record_blocks
from solo.packs.sources import MOST_FILES
from solo.tables.files import is_spreadsheet, read_sheets, read_text
from solo.tables.formats.data.yaml_text import load_yaml
from solo.tables.formats.json_text import documents, is_json

YAML = (".yaml", ".yml")
DELIMITED = (".csv", ".tsv", ".tab")
TEXT = ("", ".md", ".markdown", ".txt", ".json", ".db", *YAML, *DELIMITED)
MOST_LINES = 200_000

_HEALTH = re.compile(r"(?<![a-z])(?:hd|hp|hit.?(?:dice|die|points|protection))(?![a-z])", re.I)


def may_hold_blocks(path: Path) -> bool:
    return is_spreadsheet(path) or path.suffix.lower() in TEXT


def blocks_in(path: Path) -> list[StatBlock]:
    """Raises `SoloError`, naming the file, if it cannot be read at all."""
    status = path.stat()
    return _blocks_as_saved(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=MOST_FILES)
def _blocks_as_saved(path: Path, saved_at: int, size: int) -> list[StatBlock]:
    """One command opens its packs several times, and `--watch` opens them on every save."""
    if is_spreadsheet(path):
        sheets = read_sheets(path).values()
        return [block for sheet in sheets for block in _sheet_blocks(list(enumerate(sheet, 1)))]

    text = re.sub(r"\r\n?", "\n", read_text(path))
    try:
        return _text_blocks(text, path) if _HEALTH.search(text) else []
    except SoloError as error:
        raise SoloError(f"{path}: {error}") from error


def _text_blocks(text: str, path: Path) -> list[StatBlock]:
    suffix = path.suffix.lower()
    if is_json(text, suffix):
        return [block for each in documents(text) for block in record_blocks(each, path.stem)]
    if text.count("\n") > MOST_LINES:
        raise SoloError(f"it passes the limit of {MOST_LINES:,} lines. Split it.")
    if suffix in YAML:
        return [block for each in load_yaml(text) for block in record_blocks(each, path.stem)]
    if suffix in DELIMITED:
        return _sheet_blocks(_delimited_rows(text))

    embedded = [block for line, each in embedded_yaml(text) for block in _embedded(each, path.stem, line)]
    return embedded or document_blocks(without_front_matter(text), path.stem)


def _embedded(text: str, title: str, line: int) -> list[StatBlock]:
    try:
        return [block for each in load_yaml(text) for block in record_blocks(each, title, line)]
    except SoloError as error:
        name = re.search(r"^name: *(.*)", text, re.M)
        return [
            StatBlock(
                name[1] if name else title,
                line,
                trouble=re.sub("^.", lambda first: first[0].upper(), str(error)),
            )
        ]


def _sheet_blocks(rows: list[tuple[int, list[str]]]) -> list[StatBlock]:
    """Every row under a sheet's labels is meant as a creature, unless it has no figure at all."""
    blocks = grid_blocks(rows)
    return [block for block in blocks if block.stats] if any(each.is_creature for each in blocks) else []


def _delimited_rows(text: str) -> list[tuple[int, list[str]]]:
    """The delimiter is the commonest in the line that labels hit dice or hit points."""
    labels = next((line for line in text.split("\n") if _HEALTH.search(line)), "")
    reader = csv.reader(io.StringIO(text), delimiter=max("\t;,|", key=labels.count), skipinitialspace=True)
    try:
        return [(reader.line_num, list(map(plain_words, cells))) for cells in reader]
    except csv.Error as error:
        raise SoloError(f"line {reader.line_num} cannot be read: {error}.") from error
