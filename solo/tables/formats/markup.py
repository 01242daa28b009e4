"""Markdown's inline markup, reduced to plain words and links."""

import re
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from solo.tables.formats import dice_roller

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MARKED = re.compile(r"[*_`\[<&\\~=]")
_NOTE_LINK = re.compile(r"(dice: ?\d* ?)?!?\[\[([^\[\]|]+)\]\]")
_HTML = re.compile(r"</[a-z]+>|<br ?/?>|&(?:[a-z]{2,6}|#\d+);")
_ASIDES = re.compile(r"\[\^\w+\](?!\])|==|<sup>[^<]*</sup>")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # It is slow to import, and most tables have no markup.

    return MarkdownIt().enable("strikethrough")


def plain(markup: str, wiki_labels: bool = True) -> str:
    if not _MARKED.search(markup):
        return markup.strip()

    markup = _ASIDES.sub("", dice_roller.without_echoes(markup))
    markup = re.sub(r"(?<=\d)\*(?=\d)", r"\\*", markup)

    text = ""
    address = ""
    start = 0
    for token in _parser().parseInline(markup)[0].children or ():
        if token.type == "link_open":
            address = str(token.attrs["href"])
            start = len(text)
        elif token.type == "link_close":
            text = text[:start] + linked(address, text[start:])
        else:
            text += _shown(token)
    return (_NOTE_LINK.sub(_labeled, text) if wiki_labels else text).strip()


def without_tags(cell: str) -> str:
    """A cell of an export may still have the HTML of the page that it came from."""
    return plain(cell) if _HTML.search(cell) else cell


def linked(address: str, label: str) -> str:
    """A link to a place in the user's own notes is kept. One to the web is only its words."""
    address = unquote(address)
    if "://" in address or "[" in address + label:
        return label
    return f"[[{address.removesuffix('.md') or '#'}|{label}]]"


def _shown(token: "Token") -> str:
    if token.type == "code_inline":
        return dice_roller.translated(token.content)
    if token.type == "text":
        return token.content

    is_break = token.type.endswith("break") or re.match(r"<(br|/?p|/?li)\b", token.content)
    return " " if is_break else ""


def _labeled(match: re.Match[str]) -> str:
    """A note's name reads as a word. Standing alone in a cell, it is meant to be rolled on."""
    rolled, target = match.groups()
    if rolled or "#" in target or "^" in target:
        return match[0].removeprefix("!")

    link = f"[[{target}|{target.rpartition('/')[2]}]]"
    return f"dice: {link}" if match[0] == match.string.strip() else link


def words(markup: str) -> str:
    """Plain words, with no links left."""
    link = r"(?:dice: \w*)?\[\[([^\[\]|]*)(?:\|([^\[\]|]*))?[^\[\]]*\]\]"
    return re.sub(link, lambda match: match[2] or match[1], plain(markup))
