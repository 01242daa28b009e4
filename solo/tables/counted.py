"""Rows that count things: `1d4 wolves, ogre`."""

import re
from functools import lru_cache

from solo.dice import Formula, parse_formula

_COUNTED = re.compile(r"(\d*d\d+(?:[+-]\d+)?|\d+)\s+(.+)")


@lru_cache(maxsize=4096)
def parse_counted(text: str) -> tuple[tuple[Formula, str], ...]:
    """Each comma-separated part as how many, and of what."""
    counted = []
    for part in map(str.strip, text.split(",")):
        match = _COUNTED.fullmatch(part)
        counted.append((parse_formula(match[1]), match[2]) if match else (parse_formula("1"), part))
    return tuple(counted)
