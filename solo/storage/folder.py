"""The folder of saved games."""

import os
import re
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from solo.errors import SoloError
from solo.packs.files import checkout
from solo.storage.atomic import backup_of
from solo.storage.slot import HEAD, Damaged, Slot, Summary, holds_a_game, read_record

LONGEST_NAME = 64

_SLOT_NAME = re.compile(rf"\w(?:[\w .-]{{0,{LONGEST_NAME - 2}}}\w)?")


class SlotListing(NamedTuple):
    name: str
    saved_at: float
    summary: Summary | None
    trouble: str = ""


class SaveFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def default(cls) -> Self:
        if chosen := os.environ.get("SOLO_SAVES"):
            return cls(Path(chosen).expanduser())
        if clone := checkout():
            return cls(clone / "saves")
        from platformdirs import user_data_path  # Only an installed game needs it.

        return cls(user_data_path("solo", appauthor=False) / "saves")

    def _folder(self, name: str) -> Path:
        if not _SLOT_NAME.fullmatch(name):
            raise SoloError(
                f"{name!r} cannot name a slot. Use up to {LONGEST_NAME} letters, digits, hyphens and spaces."
            )
        return self.path / name

    def create(self, name: str) -> Slot:
        """A new game never overwrites an old one. The check is made under the lock."""
        slot = Slot(self._folder(name))
        if holds_a_game(slot.folder):
            slot.close()
            raise SoloError(f"The slot {name!r} is in use. Continue it with: solo play {name}")
        return slot

    def create_unnamed(self, hint: str) -> Slot:
        stem = "-".join(re.findall(r"[a-z0-9]+", hint.lower()))[: LONGEST_NAME // 2].strip("-") or "game"
        for number in count(1):
            folder = self.path / f"{stem}-{number}"
            try:
                folder.mkdir(parents=True)
            except FileExistsError:
                continue
            except OSError:
                pass  # Opening the slot reports it.
            return self.create(folder.name)
        raise AssertionError("There is always another number.")

    def open(self, name: str) -> Slot:
        folder = self._folder(name)
        if not holds_a_game(folder):
            raise SoloError(f"There is no saved game named {name!r}. List them with: solo saves")
        return Slot(folder)

    def listings(self) -> list[SlotListing]:
        """Every game, the most recently played first."""
        folders = [folder for folder in self.path.glob("*") if holds_a_game(folder)]
        return sorted(map(_listing, folders), key=lambda each: each.saved_at, reverse=True)


def _listing(folder: Path) -> SlotListing:
    paths = [path for path in (folder / HEAD, backup_of(folder / HEAD)) if path.exists()]
    saved_at = max(path.stat().st_mtime for path in paths)
    for path in paths:
        try:
            return SlotListing(folder.name, saved_at, read_record(path).summary)
        except Damaged:
            continue
        except SoloError:
            return SlotListing(folder.name, saved_at, None, "saved by a newer version")
    return SlotListing(folder.name, saved_at, None, "damaged")
