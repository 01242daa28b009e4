"""Things too big for the head of a save: distant sites and finished chapters of the journal."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from solo.storage.atomic import write_new
from solo.storage.slot import SaveFailed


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
        self._folder = folder / "shelf"

    def put(self, data: bytes) -> str:
        name = _name_for(data)
        try:
            self._folder.mkdir(exist_ok=True)
            write_new(self._folder / f"{name}.json", data)
        except OSError as error:
            raise SaveFailed(f"Cannot save in {self._folder}: {error.strerror}.") from error
        return name

    def get(self, name: str) -> bytes:
        path = self._folder / f"{Path(name).name}.json"
        data = path.read_bytes() if path.exists() else b""
        if _name_for(data) != name:
            raise SaveFailed(f"{path} is missing or damaged. Restore it from a copy of the save.")
        return data

    def sweep(self, heads: Iterable[Path]) -> None:
        """Remove whatever none of these files names."""
        named = b"".join(path.read_bytes() for path in heads)
        for path in self._folder.glob("*.json"):
            if path.stem.encode() not in named:
                path.unlink()
