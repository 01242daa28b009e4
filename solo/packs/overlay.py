"""A user's own packs, read into entries that can be laid over a setting."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import rtoml

from solo.errors import SoloError
from solo.packs.encounters import serve_as_encounters, weighted_spec
from solo.packs.setting import Setting, apply_pack, gather
from solo.packs.sources import choose, files_under, shelf_at, shelf_of
from solo.tables import Table
from solo.tables.coverage import chances
from solo.tables.formats import read_text
from solo.tables.shelf import Shelf
from solo.tables.written import WrittenTable

GM_TABLES = ("weather", "rummage")
"""The GM adds modifiers to rolls on these, so their dice must be kept as written."""


@dataclass
class Pack:
    entries: Setting = field(default_factory=Setting)
    files: list[Path] = field(default_factory=list)
    """The files that are in the content format."""
    shelves: list[Shelf] = field(default_factory=list)
    """Its tables as they were written, for checking."""
    notes: list[str] = field(default_factory=list)


def open_packs(paths: Sequence[str], base: Setting, built_in: list[WrittenTable]) -> Pack:
    """Later packs win. Encounter tables are read last, so that they can name any pack's creatures."""
    pack, loose = Pack(), []
    for written in paths:
        path, name = _path_and_table(written)
        parts = content_in(_own_files(path))
        shelf = shelf_of(parts) if parts else shelf_at(path)
        if shelf.unread:
            raise SoloError(shelf.unread[0])
        shelf.elsewhere = lambda note, _: (
            [] if note else [*(t for s in pack.shelves for t in s.chosen), *built_in]
        )
        entries = playable(gather(parts), shelf)
        pack.entries = apply_pack(pack.entries, entries)
        pack.files += parts
        pack.shelves.append(shelf)
        if name:
            choose(shelf, name)
        loose.append((path, shelf, entries))
    for path, shelf, entries in loose:
        setting = apply_pack(base, pack.entries)
        tables = _unused(shelf, setting, base, entries)
        if served := serve_as_encounters(tables, shelf, setting, pack.notes):
            pack.entries = apply_pack(pack.entries, served)
            _drop_unneeded(pack.entries, base, entries)
            if not entries.table:
                shelf.chosen, shelf.others = tables[:1], [*shelf.chosen, *shelf.others]
        elif (
            tables
            and msgspec.structs.replace(entries, table={}) == Setting()
            and len(tables) == len(shelf.chosen)
        ):
            raise SoloError(
                f'{path}: no row names a known creature. Give hit dice, as in "3 bog wights (HD 2)".'
            )
        else:
            pack.notes += [f"{each.place()}: nothing in the game rolls on {each.name!r}." for each in tables]
    return pack


def content_in(files: Sequence[Path]) -> dict[Path, Setting]:
    """Those of the files that are in the content format."""
    parts = {}
    for path in files:
        if path.suffix.lower() == ".toml":
            try:
                data = rtoml.loads(read_text(path))
                if "rows" not in data:
                    parts[path] = msgspec.convert(data, Setting)
            except (ValueError, msgspec.ValidationError) as error:
                raise SoloError(f"{path}: {error}. See docs/packs.md for the format.") from error
    return parts


def _path_and_table(written: str) -> tuple[Path, str]:
    """`FILE#NAME` picks one table of several."""
    file, mark, name = written.rpartition("#")
    return (Path(file), name) if mark and not Path(written).exists() else (Path(written), "")


def _own_files(path: Path) -> list[Path]:
    files = files_under(path)
    for file in files if path.is_dir() else ():
        if not file.resolve().is_relative_to(path.resolve()):
            raise SoloError(f"{file} is a link to somewhere outside the pack. Copy the file in instead.")
    return files


def playable(entries: Setting, shelf: Shelf) -> Setting:
    """Play knows only plain dice and ranges, so other tables become one die with the same chances."""
    for table in shelf.chosen:
        if table.name in entries.table and table.name not in GM_TABLES:
            try:
                Table.from_spec(table.name, entries.table[table.name])
            except SoloError:
                entries.table[table.name] = weighted_spec([(row.text, each) for row, each in chances(table)])
    return entries


def _mentioned(name: str, setting: Setting, within: bytes) -> bool:
    themes = (value for theme in setting.theme.values() for value in msgspec.structs.astuple(theme))
    return name in themes or msgspec.json.encode(f"[[{name}]]")[1:-1] in within


def _unused(shelf: Shelf, setting: Setting, base: Setting, entries: Setting) -> list[WrittenTable]:
    """The tables that nothing rolls on, which must be meant as encounters."""
    if entries.table:
        everything = msgspec.json.encode(setting)
        return [
            t
            for t in shelf.chosen
            if t.name not in base.table and not _mentioned(t.name, setting, everything)
        ]
    linked = {shelf.follow(link, table) for table in shelf.chosen for row in table.rows for link in row.links}
    return [table for table in shelf.chosen if table not in linked] or shelf.chosen


def _drop_unneeded(overlay: Setting, base: Setting, entries: Setting) -> None:
    """A table that now serves as encounters has been rewritten, so it and its subtables can go."""
    names = [name for name in entries.table if name not in base.table and name in overlay.table]
    everything = msgspec.json.encode(overlay)
    if unneeded := [name for name in names if not _mentioned(name, overlay, everything)]:
        for name in unneeded:
            del overlay.table[name]
        _drop_unneeded(overlay, base, entries)
