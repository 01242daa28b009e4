"""JSON with line numbers, for the formats that are built on it."""

import json
import re
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

from solo.errors import SoloError

T = TypeVar("T")

DEEPEST = 50
"""In levels of nesting, for a reader that walks them all."""
LINE = "@line"
"""The key under which every object is given the line it starts on."""

_MARKS = re.compile(r'"(?:[^"\\\n]++|\\.)*+"|[{}\n]')
_SPACE = re.compile(r"\s*")


def is_json(text: str, suffix: str) -> bool:
    """A Markdown page may open with JSON, as its front matter."""
    opens_as_json = bool(re.match(r'\s*+(\[\s*+)?\{\s*+"', text))
    return suffix == ".json" or (opens_as_json and suffix != ".md")


@lru_cache(maxsize=1)
def documents(text: str) -> list[Any]:
    """Each value in the text: one as a rule, or one to a line in a compendium."""
    lines = iter(_opening_lines(text))
    decoder = json.JSONDecoder(object_hook=lambda found: found | {LINE: next(lines, 1)})
    values = []
    at = len(text) - len(text.lstrip())
    try:
        while at < len(text):
            value, at = decoder.raw_decode(text, at)
            values.append(value)
            at = space.end() if (space := _SPACE.match(text, at)) else at
    except RecursionError as error:
        raise SoloError("it is nested too deeply to be read as JSON. Export the file again.") from error
    except ValueError as error:
        raise SoloError(f"this is not valid JSON: {error}. Export the file again.") from error
    return values


def _opening_lines(text: str) -> list[int]:
    """The line of each opening brace, in the order that the objects close, which is how json reports them."""
    line = 1
    unclosed = []
    closed = []
    for match in _MARKS.finditer(text):
        if match[0] == "\n":
            line += 1
        elif match[0] == "{":
            unclosed.append(line)
        elif match[0] == "}" and unclosed:
            closed.append(unclosed.pop())
    return closed


def objects_with(field: str, text: str) -> list[dict[str, Any]]:
    """Every object that has a list under `field`, at any depth, in the file's order."""
    found = []
    waiting = documents(text)[::-1]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict) and isinstance(value.get(field), list):
            found.append(value)
        if isinstance(value, dict | list):
            waiting += reversed(value.values() if isinstance(value, dict) else value)
    return found


def shaped(value: dict[str, Any], shape: type[T]) -> T:
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise SoloError(f"the table on line {value[LINE]} is malformed: {error}") from error
