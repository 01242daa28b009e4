"""A TinyDB storage that a kill or a full disk cannot corrupt."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from tinydb import Storage

Tables = dict[str, dict[str, Any]]


def backup_of(path: Path) -> Path:
    return path.with_suffix(".previous.json")


def draft_of(path: Path) -> Path:
    return path.with_suffix(".draft")


class AtomicStorage(Storage):
    """Writes a draft, forces it to disk, and only then swaps it in, keeping the old file as the backup.

    It is opened under the game's lock and keeps what it last wrote, so it never reads the disk.
    """

    def __init__(self, path: Path, tables: Tables | None) -> None:
        self._path, self._tables = path, tables

    def read(self) -> Tables | None:
        return self._tables

    def write(self, data: Tables) -> None:
        if not any(data.values()):
            return  # TinyDB's first upsert writes an empty table, which would push out the last good save.
        draft = draft_of(self._path)
        _write_whole(draft, msgspec.json.encode(data))
        if self._path.exists():
            self._path.replace(backup_of(self._path))
        draft.replace(self._path)
        _sync_folder(self._path.parent)
        self._tables = data


def write_new(path: Path, data: bytes) -> None:
    _write_whole(draft_of(path), data)
    draft_of(path).replace(path)
    _sync_folder(path.parent)


def _write_whole(path: Path, data: bytes) -> None:
    try:
        with path.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        path.unlink(missing_ok=True)  # Half a file is of no use, and the disk needs the room.
        raise


def _sync_folder(folder: Path) -> None:
    """A rename survives a power cut only once its folder is on disk.

    Windows and some network disks refuse this step. The save is in place by now, so that is no failure.
    """
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
