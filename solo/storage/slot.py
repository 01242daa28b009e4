"""One saved game: a folder with a small database, its backup and a lock."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from threading import ThreadError
from typing import TypeVar

import msgspec
from fasteners import InterProcessLock
from tinydb import TinyDB
from tinydb.table import Document

from solo.errors import SoloError
from solo.storage.atomic import AtomicStorage, backup_of, draft_of, write_new

T = TypeVar("T")

FORMAT = 1
HEAD = "game.json"
TABLE, DOC_ID = "game", 1


class Summary(msgspec.Struct):
    """Enough to list a game without opening it."""

    hero: str
    rules: str
    place: str
    turn: int
    ending: str | None
    fallen: list[str] = []
    met: list[str] = []
    """The themes and villains in it, for a new game to steer clear of."""


class Record(msgspec.Struct):
    format: int
    summary: Summary
    state: msgspec.Raw


class _Stamp(msgspec.Struct):
    format: int


class SaveFailed(SoloError):
    """The disk would not take the save. The last good one is untouched."""


class Damaged(Exception):
    """A file that is not a save that this version can use."""


def read_record(path: Path) -> Record:
    try:
        data = path.read_bytes()
        stamp = msgspec.json.decode(data, type=dict[str, dict[str, _Stamp]])[TABLE][str(DOC_ID)]
        if stamp.format > FORMAT:
            raise SoloError(
                f"{path} was saved by a newer version of Solo (format {stamp.format}, not {FORMAT}). "
                "Upgrade Solo to open it. It has not been touched."
            )
        return msgspec.json.decode(data, type=dict[str, dict[str, Record]])[TABLE][str(DOC_ID)]
    except (FileNotFoundError, ValueError, KeyError, RecursionError, msgspec.DecodeError) as error:
        raise Damaged("it is missing" if isinstance(error, FileNotFoundError) else str(error)) from error


def holds_a_game(folder: Path) -> bool:
    return (folder / HEAD).exists() or backup_of(folder / HEAD).exists()


def set_aside(damaged: Path) -> Path:
    free = next(path for n in count(1) if not (path := damaged.with_name(f"damaged-{n}.json")).exists())
    return damaged.replace(free)


class Slot:
    """Holding one locks the game against any other copy of Solo, until `close`."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, folder.name
        self._head, self._lock = folder / HEAD, InterProcessLock(folder / "lock")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            is_ours = self._lock.acquire(blocking=False)
        except OSError as error:
            raise SaveFailed(
                f"Cannot save in {folder}: {error.strerror}. Set SOLO_SAVES to another folder."
            ) from error
        except ThreadError as error:
            raise SaveFailed(
                f"Cannot lock {folder}. Either the game is open in another window, or that disk has no locks."
            ) from error
        if not is_ours:
            raise SoloError(f"The game {self.name!r} is open in another window. Close it there first.")
        self._database = TinyDB(self._head, None, storage=AtomicStorage)

    def load(self, revive: Callable[[bytes], T]) -> tuple[T, str]:
        """The game, and a notice if it came from the backup. `revive` raises `Damaged` at a bad state."""
        try:
            return revive(bytes(read_record(self._head).state)), ""
        except Damaged as damage:
            try:
                game = revive(bytes(read_record(backup_of(self._head)).state))
            except Damaged:
                raise SoloError(
                    f"{self._head} is damaged ({damage}), and has no good backup. Nothing has been changed. "
                    "Restore it from a copy, or start another game with: solo new"
                ) from None
            notice = self._set_aside()
            write_new(self._head, backup_of(self._head).read_bytes())
            return game, notice

    def _set_aside(self) -> str:
        """A damaged file is never destroyed. A kill between the two renames of a save is not damage."""
        went_back = "This is the last good one, from one command earlier."
        if not self._head.exists():
            return "" if draft_of(self._head).exists() else f"The latest save was missing. {went_back}"
        return f"The latest save was damaged, and has been kept as {set_aside(self._head)}. {went_back}"

    def save(self, summary: Summary, state: bytes) -> None:
        record = {"format": FORMAT, "summary": summary, "state": msgspec.Raw(state)}
        try:
            self._database.table(TABLE).upsert(Document(record, DOC_ID))
        except OSError as error:
            raise SaveFailed(f"Cannot save in {self.folder}: {error.strerror}.") from error

    def close(self) -> None:
        if self._lock.acquired:
            self._lock.release()
