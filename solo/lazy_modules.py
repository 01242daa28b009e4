"""Putting off Solo's own modules until they are used, since the opening scene needs few of them.

After `from solo.gm.fight import turns`, that module runs when one of its names is first looked up.
Python's `LazyLoader` is not safe among threads before 3.12, so only the main one may use such a module.
"""

import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import LazyLoader, spec_from_file_location


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, _: object = None, /) -> ModuleSpec | None:
        """A package, or a module that is not a plain file, is left to Python."""
        file_name = f"{name.rpartition('.')[2]}.py"
        if not (_is_ours(name) and path and file_name in _files_in(path[0])):
            return None
        file = f"{path[0]}{os.sep}{file_name}"
        loader = LazyLoader(SourceFileLoader(name, file))
        return spec_from_file_location(name, file, loader=loader, submodule_search_locations=None)


_FINDER = _Finder()


def _is_ours(name: str) -> bool:
    return name.startswith("solo.")


@cache
def _files_in(folder: str) -> list[str]:
    """Python would ask the disk twice about each module."""
    try:
        return os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []


def put_off() -> None:
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)


def catch_up() -> None:
    """Run all that were put off, so that no later command waits for one."""
    if _FINDER in sys.meta_path:
        sys.meta_path.remove(_FINDER)
        for name in [each for each in sys.modules if _is_ours(each)]:
            vars(sys.modules[name])
