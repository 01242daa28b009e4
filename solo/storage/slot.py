"""One saved game: a folder with a small database, its backup and a lock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import ThreadError
from typing import TypeVar

from fasteners import InterProcessLock

from solo.errors import SoloError
from solo.storage.atomic import backup_of, draft_of, write_new
from solo.storage.database import FORMAT, Damaged, Database, Record, Summary

T = TypeVar("T")

HEAD = "game.json"
UNDO = "game.undo.json"


class SaveFailed(SoloError):
    """The disk would not take the save. The last good one is untouched."""


def holds_a_game(folder: Path) -> bool:
    return (folder / HEAD).exists() or backup_of(folder / HEAD).exists()


def set_aside(damaged: Path) -> Path:
    free = next(path for n in count(1) if not (path := damaged.with_name(f"damaged-{n}.json")).exists())
    return damaged.replace(free)


class Slot:
    """Holding one locks the game against any other copy of Solo, until `close`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.name = folder.name
        self._head = folder / HEAD
        self._undo = folder / UNDO
        self._lock = InterProcessLock(folder / "lock")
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
        self._database = Database(self._head)

    def load(self, revive: Callable[[Record], T]) -> tuple[T, str]:
        """The game, and a notice if it came from the backup. `revive` raises `Damaged` at a bad state."""
        try:
            return self._load_from(self._database, revive), ""
        except Damaged as damage:
            try:
                game = self._load_from(Database(backup_of(self._head)), revive)
            except Damaged:
                raise SoloError(
                    f"{self._head} is damaged ({damage}), and has no good backup. Nothing has been changed. "
                    "Restore it from a copy, or start another game with: solo new"
                ) from None
            return game, self._fall_back()

    def _load_from(self, database: Database, revive: Callable[[Record], T]) -> T:
        record = database.load()
        game = revive(record)
        if record.format < FORMAT:
            self._keep_original(database.path, record.format)
        return game

    def _keep_original(self, path: Path, old_format: int) -> None:
        """A save is copied before it is migrated. An earlier copy of another save is not written over."""
        original = path.read_bytes()
        for number in count(1):
            copy = self.folder / f"format-{old_format}-copy-{number}.json"
            if not copy.exists():
                with self._saving():
                    write_new(copy, original)
            if copy.read_bytes() == original:
                return

    def _fall_back(self) -> str:
        """A damaged file is never destroyed, and nothing is put in the place of one that may only be late."""
        went_back = "This is the last good one, from one command earlier."
        if not self._head.exists():
            killed_while_saving = draft_of(self._head).exists()
            return "" if killed_while_saving else f"The latest save was missing. {went_back}"

        kept = set_aside(self._head)
        write_new(self._head, backup_of(self._head).read_bytes())
        self._database = Database(self._head)
        return f"The latest save was damaged, and has been kept as {kept}. {went_back}"

    def earlier_records(self) -> Iterator[Record]:
        for path in (backup_of(self._head), self._undo):
            with suppress(Damaged):
                yield Database(path).load()

    def save(self, summary: Summary, state: bytes, keep_backup: bool = False) -> None:
        """With `keep_backup`, the backup that this would push out is kept for `oops`."""
        with self._saving():
            self._database.save(summary, state, self._undo if keep_backup else None)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SaveFailed(f"Cannot save {self._head}: {error.strerror}.") from error

    def close(self) -> None:
        if self._lock.acquired:
            self._lock.release()
