"""Importing the two big libraries without what they would import and Solo does not need.

Each stand-in is gone once its library is in, so anything else that wants the real module gets it.
"""

import sys
from contextlib import suppress
from importlib import import_module
from types import ModuleType

REFUSED = None
"""In `sys.modules`, this makes an import fail."""
FIRST_COMBINING_MARK = "\u0300"


def import_msgspec() -> None:
    """It falls back on `typing`, which has all that it needs."""
    _import_with("msgspec", {"typing_extensions": REFUSED})


def import_prompt_toolkit() -> None:
    """Its asyncio works without ssl."""
    _import_with("prompt_toolkit", {"ssl": REFUSED, "wcwidth": LatinWidths("wcwidth")})


class LatinWidths(ModuleType):
    """Stands in for wcwidth, whose tables are a quarter of prompt_toolkit's import, until they are needed."""

    __path__ = []

    def wcwidth(self, character: str) -> int:
        is_latin = character < FIRST_COMBINING_MARK and character.isprintable()
        return 1 if is_latin else int(self._real().wcwidth(character))

    def __getattr__(self, name: str) -> object:
        return getattr(self._real(), name)

    def _real(self) -> ModuleType:
        _withdraw(self.__name__, self)
        return import_module(self.__name__)


def _import_with(library: str, stand_ins: dict[str, ModuleType | None]) -> None:
    for name, stand_in in stand_ins.items():
        sys.modules.setdefault(name, stand_in)  # type: ignore[arg-type]
    try:
        with suppress(ImportError):  # A version that needs more is imported as usual, when it is used.
            import_module(library)
    finally:
        for name, stand_in in stand_ins.items():
            _withdraw(name, stand_in)


def _withdraw(name: str, stand_in: ModuleType | None) -> None:
    if name in sys.modules and sys.modules[name] is stand_in:
        del sys.modules[name]
