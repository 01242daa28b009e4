"""Parsing HTML, within limits. The parser slows with the square of the depth, and of a tag's attributes."""

import re
import warnings
from typing import Any

from bs4 import BeautifulSoup
from bs4.builder._html5lib import HTML5TreeBuilder

from solo.errors import SoloError

DEEPEST = 200
MOST_MARKS = 25_000
"""Opening tags and entities."""
MOST_ATTRIBUTES = 500
MOST_STRAYS = 2000
"""Tags that are in a table but in no cell. The parser moves each, and searches all the others to do it."""

_UNSHOWN = re.compile(r"<!--(?!-?>).*?(?:-->|(\Z))|<(script|style)[\s>].*?(?:</\2\s*>|(\Z))", re.I | re.S)
_MARK = re.compile(r"<[a-z!]|&#?\w+;", re.I)
_ATTRIBUTE = r"""\s++[^\s<>="']++(?:=(?:"[^"]*+"|'[^']*+'|[^\s<>]*+))?"""
_CROWDED_TAG = re.compile(rf"<[a-z][^\s<>]*+(?:{_ATTRIBUTE}){{{MOST_ATTRIBUTES + 1}}}", re.I)


def parsed(markup: str) -> BeautifulSoup:
    shown = _UNSHOWN.sub(_emptied, markup)
    if _MARK.subn("", shown, count=MOST_MARKS + 1)[1] > MOST_MARKS:
        raise _past(f"passes the limit of {MOST_MARKS:,} tags and entities")
    if _CROWDED_TAG.search(shown):
        raise _past(f"has a tag past the limit of {MOST_ATTRIBUTES} attributes")

    with warnings.catch_warnings(action="ignore"):
        return BeautifulSoup(shown, builder=_WatchedBuilder())


def _emptied(code: re.Match[str]) -> str:
    """Scripts are most of many a page, and slow to parse. Only their lines are kept, for the numbering."""
    is_unclosed = code[1] is not None or code[3] is not None
    lines = "\n" * code[0].count("\n")
    return code[0] if is_unclosed else f"<!--{lines}-->"


def _past(limit: str) -> SoloError:
    return SoloError(f"it {limit}. Paste its table into a text file.")


class _WatchedBuilder(HTML5TreeBuilder):
    """Only the parser knows the depth, since it closes some tags unasked and opens others again."""

    def create_treebuilder(self, namespaceHTMLElements: bool) -> Any:
        tree: Any = super().create_treebuilder(namespaceHTMLElements)
        make_element = tree.elementClass
        made = strays = 0

        def watched(name: str, namespace: str) -> Any:
            nonlocal made, strays
            made += 1
            strays += tree.insertFromTable
            if len(tree.openElements) > DEEPEST:
                raise _past(f"is nested past the limit of {DEEPEST}")
            if strays > MOST_STRAYS:
                raise _past(f"passes the limit of {MOST_STRAYS:,} tags that are in a table but in no cell")
            if made > 2 * MOST_MARKS:
                raise _past(f"leaves so many tags open that it passes the limit of {MOST_MARKS:,}")
            return make_element(name, namespace)

        tree.elementClass = watched
        return tree
