"""Things too big for the head of a save: distant sites and finished chapters of the journal."""

import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from solo.errors import Lost
from solo.storage.atomic import write_new
from solo.storage.slot import SaveFailed, set_aside

SWEEP_EVERY = 16
"""Files put on the shelf between one sweep and the next."""

_NAME = re.compile(rb'"([0-9a-f]{20})"')


def _name_for(data: bytes) -> str:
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


class FileShelf:
    """Each file is named for its contents, written once, and on disk before any head names it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._unswept = folder / "shelf", 0

    def put(self, data: bytes) -> str:
        path = self._folder / f"{_name_for(data)}.json"
        try:
            self._folder.mkdir(exist_ok=True)
            if path.exists() and path.read_bytes() != data:
                set_aside(path)
            if not path.exists():
                write_new(path, data)
        except OSError as error:
            raise SaveFailed(f"Cannot save in {self._folder}: {error.strerror}.") from error
        self._unswept += 1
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

    def sweep(self) -> None:
        """Remove what no head names, be it the latest, the backup or a damaged one. Damaged files stay."""
        self._unswept = 0
        with suppress(OSError):  # Tidying is no reason to stop a game.
            heads = self._folder.parent.glob("*.json")
            named = {name.decode() for head in heads for name in _NAME.findall(head.read_bytes())}
            for path in self._folder.iterdir():
                unused = path.stem not in named and _name_for(path.read_bytes()) == path.stem
                if unused or path.suffix == ".draft":
                    path.unlink()

    def sweep_if_due(self) -> None:
        if self._unswept >= SWEEP_EVERY:
            self.sweep()
