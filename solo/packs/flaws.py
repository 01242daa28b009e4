"""One thing that is wrong with an entry."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple


class Flaw(NamedTuple):
    message: str
    fix: str
    word: str = ""
    """The text at fault, by which to find its line."""
    known: Collection[str] = ()
    """What that word might have been meant for."""


Faults = Iterator[Flaw]


def unknown(kind: str, names: Iterable[str], known: Collection[str]) -> Faults:
    for name in names:
        if name and name not in known:
            yield Flaw(
                f"names the unknown {kind} {name!r}", f"Name a known {kind}, or remove it.", name, known
            )
