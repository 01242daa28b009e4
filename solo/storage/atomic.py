"""Writing files so that a kill, a power cut or a full disk leaves the old one or the new, never a part."""

# ruff: noqa: PTH105
# Every command is saved, and pathlib's forms of these calls add a fifth to that.

import os
import shutil
import stat
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from solo.errors import SoloError


@lru_cache(maxsize=8)
def backup_of(path: Path) -> Path:
    return path.with_suffix(".previous.json")


@lru_cache(maxsize=8)
def draft_of(path: Path) -> Path:
    return path.with_suffix(".draft")


def write_with_backup(path: Path, data: bytes, old_backup_to: Path | None = None) -> None:
    """Write a draft, force it to disk, and only then swap it in, keeping the old file as the backup.

    Whatever is at `old_backup_to` is no longer wanted, once there is a backup to put in its place.
    """
    draft = draft_of(path)
    backup = backup_of(path)
    is_replacing = os.access(path, os.F_OK)
    third = old_backup_to if is_replacing and os.access(backup, os.F_OK) else None
    if third and _can_be_written_over(third):
        os.replace(third, draft)  # Finding a new file room on the disk takes as long as all the rest.
    _write_whole(draft, data)

    if third:
        os.replace(backup, third)
    if is_replacing:
        os.replace(path, backup)
    os.replace(draft, path)
    _sync_folder_of(path)


def _can_be_written_over(path: Path) -> bool:
    """A link of either kind may be someone's copy of the game."""
    try:
        status = os.lstat(path)
    except OSError:
        return False
    return stat.S_ISREG(status.st_mode) and status.st_nlink == 1 and os.access(path, os.W_OK)


def write_new(path: Path, data: bytes) -> None:
    """For a file in a folder of our own, where a draft can have a fixed name."""
    _write_whole(draft_of(path), data)
    draft_of(path).replace(path)
    _sync_folder_of(path)


def write_output(path: Path, data: bytes) -> None:
    """For a file that the user has named. A link is written through, and permissions are kept."""
    target = path.resolve()
    draft = target.with_name(f".solo-{os.getpid()}.draft")
    try:
        _write_whole(draft, data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise SoloError(f"Cannot write {path}: {error.strerror}. It has been left as it was.") from error
    _sync_folder_of(target)


def _write_whole(path: Path, data: bytes) -> None:
    try:
        with open(path, "wb", opener=_open_as_it_is) as file:
            file.write(data)
            file.truncate()
            file.flush()
            _force_to_disk(file.fileno())
    except OSError:
        path.unlink(missing_ok=True)  # Half a file is of no use, and the disk needs the room.
        raise


def _open_as_it_is(path: str, flags: int) -> int:
    """To empty a file would give up its room on the disk."""
    return os.open(path, flags & ~os.O_TRUNC, 0o666)


def _force_to_disk(descriptor: int) -> None:
    """On macOS, fsync stops at the drive's own cache. Some network disks there can do no better."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder_of(path: Path) -> None:
    """A rename survives a power cut only once its folder is on disk.

    Windows and some network disks refuse this step. The file is in place by now, so that is no failure.
    """
    with suppress(OSError):
        descriptor = os.open(os.path.split(path)[0] or os.curdir, os.O_RDONLY)
        try:
            _force_to_disk(descriptor)
        finally:
            os.close(descriptor)
