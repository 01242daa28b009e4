"""Markdown's inline markup, reduced to plain words and links."""

import re
from functools import cache
from urllib.parse import unquote

from markdown_it import MarkdownIt

_MARKED = re.compile(r"[*_`\[<&\\~=]")
_NOTE_LINK = re.compile(r"(dice: ?\d* ?)?!?\[\[([^\[\]|]+)\]\]")
_ROLLER = re.compile(r"dice(?:[-+]|-mod)?: ?")


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt().enable("strikethrough")


def plain(markup: str, wiki_labels: bool = True) -> str:
    if not _MARKED.search(markup):
        return markup.strip()
    markup = re.sub(r"(?<=\d)\*(?=\d)", r"\\*", re.sub(r"\[\^\w+\]|==|<sup>[^<]*</sup>", "", markup))
    text, address, start = "", "", 0
    for token in _parser().parseInline(markup)[0].children or ():
        if token.type == "link_open":
            address, start = unquote(str(token.attrs["href"])), len(text)
        elif token.type == "link_close" and "://" not in address and "[" not in address + text[start:]:
            text = f"{text[:start]}[[{address.removesuffix('.md') or '#'}|{text[start:]}]]"
        elif token.type == "code_inline":
            text += _ROLLER.sub("dice: " if "[[" in token.content else "", token.content)
        elif token.type == "text":
            text += token.content
        elif token.type.endswith("break") or re.match(r"<(br|/?p|/?li)\b", token.content):
            text += " "
    return (_NOTE_LINK.sub(_labeled, text) if wiki_labels else text).strip()


def _labeled(match: re.Match[str]) -> str:
    """A note's name reads as a word. Standing alone in a cell, it is meant to be rolled on."""
    if match[1] or "#" in match[2]:
        return match[0].removeprefix("!")
    alone = match[0] == match.string.strip()
    return f"{'dice: ' * alone}[[{match[2]}|{match[2].rpartition('/')[2]}]]"


def words(markup: str) -> str:
    """Plain words, with no links left."""
    return re.sub(r"(?:dice: (?=\[))?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", plain(markup))
