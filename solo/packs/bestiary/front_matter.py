"""The YAML inside a Markdown note."""

import re
from collections.abc import Iterator

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_FENCE = re.compile(r"^([> \t]*)(?:```|~~~)+ ?statblock[ \t]*\n((?:(?![> \t]*(?:```|~~~)).*\n)*+)", re.M)


def embedded_yaml(markdown: str) -> Iterator[tuple[int, str]]:
    """A note's front matter, if that is a stat block, and its `statblock` fences, each with its line."""
    front = _FRONT_MATTER.match(markdown)
    if front and re.search(r"^(?:statblock|hp|hd|hit.dice): ", front[1], re.M | re.I):
        yield 1, front[1]

    line = 1
    at = 0
    for fence in _FENCE.finditer(markdown):
        line += markdown.count("\n", at, fence.start())
        at = fence.start()
        yield line, "\n".join(each.removeprefix(fence[1]) for each in fence[2].split("\n"))


def without_front_matter(markdown: str) -> str:
    """With its lines left blank, so that the others keep their numbers."""
    return _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), markdown)
