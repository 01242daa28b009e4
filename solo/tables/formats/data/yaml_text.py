"""YAML, within limits of nesting and of what its aliases stand for."""

from collections.abc import Callable, Iterable
from typing import Any

import yaml

from solo.errors import SoloError
from solo.tables.formats.json_text import DEEPEST

MOST_VALUES = 1_000_000
"""Counting each alias as all that it stands for."""
CHARACTERS_TO_A_VALUE = 40
"""Long text counts for more, since it is read again at each alias."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_yaml(text: str) -> list[Any]:
    """Each document in the text."""
    return _read(text, yaml.load_all)


def compose_yaml(text: str) -> list[yaml.Node]:
    """Each document with its lines, and its values as they are written: `010` is not 8, nor `No` false."""
    return _read(text, yaml.compose_all)


def _read(text: str, read: Callable[..., Iterable[Any]]) -> list[Any]:
    try:
        _check_limits(text)
        return list(read(text, _LOADER))
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        problem = getattr(error, "problem", None) or error
        raise SoloError(
            f"this is not valid YAML: {problem}. Put quotation marks around any value with : or * in it."
        ) from error


def _check_limits(text: str) -> None:
    values = 0
    sizes: dict[str, int] = {}
    unclosed: list[tuple[str, int]] = []
    for event in yaml.parse(text, _LOADER):
        values += sizes.get(event.anchor or "", 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.ScalarEvent):
            more = len(event.value) // CHARACTERS_TO_A_VALUE
            sizes[event.anchor or ""] = 1 + more
            values += more
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor or "", values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = unclosed.pop()
            sizes[anchor] = values - start

        if len(unclosed) > DEEPEST:
            raise SoloError(f"it passes the limit of {DEEPEST} levels of nesting.")
        if values > MOST_VALUES:
            raise SoloError(f"it passes the limit of {MOST_VALUES:,} values, with its aliases written out.")
