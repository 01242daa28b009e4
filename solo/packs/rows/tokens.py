"""A row as words, amounts, marks and blocks of figures."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from solo.packs.bestiary.labels import Stats, find_figures

Kind = Literal["word", "amount", "number", "mark", "figures", "end"]

_DICE = r"\d*d\d+(?:\s*[-+−–]\s*\d+(?![\dd]))?"
AMOUNT = rf"{_DICE}|\d+(?:\s*[-–]\s*|\s+to\s+)\d+|\d+"
_NOT_A_COUNT = (
    rf"\(?(?:{_DICE})\)?\s*(?:[-+]\s*\d*d\d+|[x×*/]\s*\d+)(?:\s*[-+x×*]\s*\d*d?\d+)*"  # 2d6 x 10
    r"|\d+(?:[.,/]\d+)+|\d+\s*%|\d+[ -]in[ -]\d+|d?\d+(?:[-–]\d+)?\s*="  # 2.5, 1 in 6, and "1-2 =" of a list
    r"|\d*d\d+:(?=\s*\d)"
    rf"|(?:up to|at least|more than)\s+(?:{AMOUNT})|(?:level|lvl|lv)s?[.-]?\s*\d+(?:[-–]\d+)?"
    r"|\d+(?:st|nd|rd|th)[- ](?:level|lvl)|\d+\+(?!\s*\d)|(?<=\()level\b|\blvl\b"
)
_TOKEN = re.compile(
    rf"(?P<number>{_NOT_A_COUNT})"
    rf"|(?:(?<![a-z])[x×]\s?)?(?P<amount>{AMOUNT})(?:\s?[x×](?![a-z]))?(?![\w'-])"
    r"|(?P<word>[^\W_]+(?:['-][^\W_]+)*(?:(?<=[so])')?)"
    r"|(?P<mark>[(),;:.!?|&+/=—–]|(?<!\S)-+(?!\S)|---+)",
    re.I,
)
_RESPELLED = [
    (re.compile(written, re.I), plain)
    for written, plain in (
        (r"\bhdx(?=\d)", "hd"),
        (r"\[\[|\]\]|[{}*`]|\((?=e?s\))|(?<=\(s)\)|(?<=\(es)\)", ""),  # Markup, and "goblin(s)"
        (r"\bdice:|/r(?:oll)?\b|\broll (?=\d*d\d+\S* (?!on\b|to\b|for\b)[a-z])|_", " "),
        (r"\(us(?:e|ing) (?:the )?([a-z -]{1,40}?) stat(?:s|istics| ?block)\)", r"(as \1)"),
        (r"\b(\d+(?:st|nd|rd|th)[- ]level) ([a-z-]+)", r"\2 (\1)"),
        (r"(?<![\w-])(\d*d\d+|\d+)(?=[a-z]{3})", r"\1 "),  # A count that lost its space to a link
        (r"(?-i:^(\w+)—(?=(?:[A-Z]\w+ ?){1,3}(?:\(|$)))", r"\1, "),  # "Snake—Adder"
        (r"^\W*encounter:(?= \S+: )|(?<=\d):(?= [a-z][\w -]*(?:, \S+: |\W*$))", ""),  # Initiative Tracker
        (r"\bcritical(?: damage)?:[^|]*", ""),  # What a blow does in Cairn
        (r"\bw/", "with "),
        (r"\bstand(s|ing|) guard\b", r"wait\1"),
        (r"\bnpc party: ([a-z]+)\W*$", r"\1 party"),
        (r",? (?:consisting|composed|made up) of(?= \d)", ":"),
        (r"\bnpc(?= party)", "adventuring"),
        (r"[•→]", "."),  # An item of a list inside the row
        (r"(?<=\d)(?=(?:ft|[gscep]p|lbs?)\b)", " "),
        # Page references, and other games' measures of a creature, say nothing about who is met.
        (
            r"\b(?:(?:see\s+)?(?:pp?|pg|page)\.?|cr|el|dc|tier|area|room|hex|type|mm|motm|mtf|vgm)\s*:?\s*\d[\d/.–-]*\b",
            " ",
        ),
        (r"\b\d[\d,]*\s*xp\b", " "),
        (
            r"\(\s*(?-i:[A-Z]{2,4}|[A-Z](?=, \d)),?[\s\d]*\)|\(see (?!below|above|table)[^()]*\)",
            " ",
        ),  # "(MM 84)"
        (r"(?<=\d )\[([a-z][^\[\]]*)\]", r"\1"),  # "2d4 [wolves]"
        (r"\(50 ?%\)( or .*)\(50 ?%\)", r"\1"),  # Choices are taken to be even.
        (r"(?<=[a-z] )(?-i:[A-Z]\s*$|\([CLN]\))", ""),  # A letter that grades the row, or an alignment
        (r"\[", "("),
        (r"\]", ")"),
        (rf"(?<![\w+-])(?:{AMOUNT})\s*\(({_DICE})\)(?=\s*[^\W\d])", r"\1"),  # "7 (2d6) orcs"
    )
]
_TABLE_LINE = re.compile(rf"((?:^|[,;&+]|\band\b)\s*(?:(?:{AMOUNT})\s+)?)hd(\d+)\b", re.I)


class Token(NamedTuple):
    text: str
    """In lower case."""
    kind: Kind
    shown: str = ""
    stats: Stats | None = None


END = Token("", "end")


class Tokens:
    """A cursor over a row's tokens."""

    def __init__(self, text: str) -> None:
        self._tokens = list(_tokens(text))
        self.at = 0

    def peek(self, ahead: int = 0) -> Token:
        place = self.at + ahead
        return self._tokens[place] if 0 <= place < len(self._tokens) else END

    def take(self) -> Token:
        token = self.peek()
        self.at += 1
        return token

    def skip(self, *texts: str) -> bool:
        """Take the next token if it is one of these."""
        if self.peek().text not in texts:
            return False
        self.at += 1
        return True

    def words(self, ahead: int = 0, most: int = 6) -> list[str]:
        """The words that come next, up to any other sort of token."""
        words: list[str] = []
        while len(words) < most and (token := self.peek(ahead + len(words))).kind == "word":
            words.append(token.text)
        return words

    def shown_since(self, start: int) -> str:
        shown = " ".join(token.shown for token in self._tokens[start : self.at] if token.shown)
        return re.sub(r" (?=[,)])|(?<=\() ", "", shown)


def _tokens(text: str) -> Iterator[Token]:
    text = unicodedata.normalize("NFC", text).replace("’", "'")
    text = _TABLE_LINE.sub(r"\1hdx\2", text)  # A line of the monster table is no figure.
    at = 0
    for key, match in find_figures(text):
        yield from _plain_tokens(text[at : match.start()])
        if key != "other":
            yield Token("", "figures", stats={key: match[1].strip()})
        at = match.end()
    yield from _plain_tokens(text[at:])


def _plain_tokens(text: str) -> Iterator[Token]:
    for written, plain in _RESPELLED:
        text = written.sub(plain, text)
    for match in _TOKEN.finditer(text):
        for kind in ("number", "amount", "word", "mark"):
            if shown := match[kind]:
                yield Token("—" if not shown.strip("-–") else shown.lower(), kind, shown)
