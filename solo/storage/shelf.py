"""Things too big for the head of a save: distant sites and finished chapters of the journal."""

import re
from contextlib import suppress
from pathlib import Path

from solo.errors import Lost
from solo.storage.atomic import write_new
from solo.storage.slot import SaveFailed, set_aside

RETIRED_KEPT = 8
"""A file outlasts its last use by this many others, for a copy of the game that is still being made."""

_NAME = re.compile(rb'"([0-9a-f]{20})"')


def _name_for(data: bytes) -> str:
    from hashlib import sha256  # It loads OpenSSL, which the first prompt can do without.

    return sha256(data).hexdigest()[:20]


class MemoryShelf:
    """For a game that is not being saved."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def put(self, data: bytes) -> str:
        self._kept[name := _name_for(data)] = data
        return name

    def get(self, name: str) -> bytes:
        return self._kept[name]

    def retire(self, name: str) -> None:
        """A refusal may yet bring it back into use, and no head says when that is past."""


class FileShelf:
    """Each file is named for its contents, written once, and on disk before any head names it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "shelf"
        self._retired: list[str] = []

    def put(self, data: bytes) -> str:
        path = self._folder / f"{_name_for(data)}.json"
        try:
            self._folder.mkdir(exist_ok=True)
            if path.exists() and path.read_bytes() != data:
                set_aside(path)
            if not path.exists():
                write_new(path, data)
        except OSError as error:
            raise SaveFailed(f"Cannot save {path}: {error.strerror}.") from error
        return path.stem

    def get(self, name: str) -> bytes:
        path = self._folder / f"{Path(name).name}.json"
        try:
            data = path.read_bytes()
        except FileNotFoundError:
            raise Lost(f"{path} is missing") from None
        except OSError as error:  # The file may be sound, so the game waits for it.
            raise SaveFailed(f"Cannot read {path}: {error.strerror}.") from error
        if _name_for(data) != name:
            raise Lost(f"{path} is damaged, and has been kept")
        return data

    def retire(self, name: str) -> None:
        """Its contents are back in the head. No other file is ever deleted: its head may be on the way."""
        self._retired = [each for each in self._retired if each != name] + [name]

    def sweep(self) -> None:
        """Delete the longest retired, unless a head names them, be it the backup, a copy or a damaged one."""
        if len(self._retired) < 2 * RETIRED_KEPT:
            return
        oldest = self._retired[:-RETIRED_KEPT]
        del self._retired[:-RETIRED_KEPT]

        with suppress(OSError):  # Tidying is no reason to stop a game.
            heads = self._folder.parent.glob("*.json")
            named = {name.decode() for head in heads for name in _NAME.findall(head.read_bytes())}
            for name in set(oldest) - named:
                (self._folder / f"{name}.json").unlink(missing_ok=True)

    def clear_drafts(self) -> None:
        """Those left by a crash, which no head has ever named."""
        with suppress(OSError):
            for draft in self._folder.glob("*.draft"):
                draft.unlink()
