"""The GM's lines, from content/narration, and the filling in of their roles."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from solo.dice import SeededDice
from solo.gm.core.events import Group, Happened, Recited, Role, Roles
from solo.narration.inflection import (
    BEARINGS,
    PRONOUNS,
    Noun,
    bearings,
    capitalized,
    counted_together,
    listing,
    noun_of,
    nouns_of,
    separators,
)
from solo.narration.page import Span, Style
from solo.packs.english import indefinite, number
from solo.packs.files import content_folder
from solo.packs.parsed import read_each
from solo.rules.coins import COINS
from solo.words.printable import printable
from solo.world.beings import Being
from solo.world.things import Thing

Lines = Mapping[str, str | list[str]]

_MARKUP = re.compile(r"(\{\w+(?::[^{}]*)?\}|[*`])")
_SUBJECT = re.compile(r"\{([A-Z]\w*)\}")
_SUM = re.compile(rf"(\d+) ({'|'.join(COINS)})\b")
_TOGGLES: dict[str, Style] = {"*": "thing", "`": "command"}


@cache
def load_lines(setting: str = "") -> dict[str, str | list[str]]:
    """A setting may word any line its own way, in content/narration/SETTING/."""
    folder = content_folder() / "narration"
    paths = (*sorted(folder.glob("*.toml")), *sorted(folder.glob(f"{setting}/*.toml") if setting else ()))
    files = read_each(f"narration-{setting}", paths, dict[str, str | list[str]])
    return {key: wordings for file in files for key, wordings in file.items()}


class Phrasebook:
    """A line with several wordings goes through them all before it repeats one."""

    def __init__(
        self, lines: Lines, seed: str, counts: dict[str, int], names: Mapping[str, str] | None = None
    ) -> None:
        self.names = names or {}
        self._coins = {metal: name for metal, name in (names or {}).items() if metal in COINS}
        self._lines = lines
        self._seed = seed
        self._counts = counts
        self.subject = ""
        """Whom the last sentence began with."""

    def sentence(self, event: Happened | Recited, style: Style, continuing: bool) -> list[Span]:
        """A sentence that begins with the same subject as the last begins with a pronoun instead."""
        text = self._text(event)
        last = self.subject if continuing else ""
        match = _SUBJECT.match(text)
        role = event.roles.get(match[1].lower()) if match else None
        self.subject = ""

        if match and isinstance(role, Being | Thing | Group):
            self.subject = "".join(span.text for span in self.fill(match[0], event.roles))
            rest = text[match.end() :]
            if self.subject == last and not _has_other_roles(rest, match[1]):
                text = f"{{{match[1]}:it}}{rest}"
        return self.fill(text, event.roles, style)

    def _text(self, event: Happened | Recited) -> str:
        return event.text if isinstance(event, Recited) else self.choose(event.line, self._lines[event.line])

    def choose(self, key: str, wordings: str | list[str]) -> str:
        if isinstance(wordings, str):
            return wordings

        if key not in self._counts:
            self._counts[key] = SeededDice(self._seed, "wording", key).d(len(wordings))
        self._counts[key] = (self._counts[key] + 1) % len(wordings)
        return wordings[self._counts[key]]

    def line(self, key: str, /, **roles: Role) -> list[Span]:
        return self.spans(Happened(key, roles))

    def spans(self, event: Happened | Recited, style: Style = "") -> list[Span]:
        return self.fill(self._text(event), event.roles, style)

    def fill(self, template: str, roles: Roles, base: Style = "") -> list[Span]:
        """Roles are put in after the markup is read, so nothing in a name is ever taken for markup."""
        spans = []
        for written, name, form in _pieces(template, base):
            if name and name.lower() in roles:
                filled = [span for span in self._role(roles[name.lower()], form, written.style) if span.text]
                spans += with_capital(filled) if name[0].isupper() else filled
            else:
                spans.append(written)
        return [self._in_local_coin(span) for span in _merged(spans)] if self._coins else _merged(spans)

    def _in_local_coin(self, span: Span) -> Span:
        text = _SUM.sub(lambda sum_: f"{sum_[1]} {self._coins.get(sum_[2], sum_[2])}", span.text)
        return Span(span.style, text)

    def _role(self, role: Role, form: str, style: Style) -> list[Span]:
        if isinstance(role, Happened | Recited):
            return self.spans(role, style)
        if isinstance(role, int):
            return [Span(style, _number_as(form, role))]
        if isinstance(role, str):
            return [Span(style, printable(_text_as(form, role)))]

        if isinstance(role, Group):
            usual = "a" if role.new else ""
            return _noun_phrase(nouns_of(role), form or usual, style, style)
        if isinstance(role, Being | Thing):
            return _noun_phrase([noun_of(role)], form, style, style)

        if things := [each for each in role if isinstance(each, Thing)]:
            nouns = [noun_of(thing) for thing in counted_together(things)]
            return _noun_phrase(nouns, form, style, "thing" if form == "a" else style)
        if form in BEARINGS:
            return [Span(style, bearings(form, [str(each) for each in role]))]
        return [Span(style, printable(listing([str(each) for each in role], form or "and")))]


@lru_cache(maxsize=256)
def _pieces(template: str, base: Style) -> list[tuple[Span, str, str]]:
    """Each piece as it is written, with the name and form of its role if it stands for one."""
    pieces = []
    style = base
    for piece in filter(None, _MARKUP.split(template)):
        if piece in _TOGGLES:
            style = base if style == _TOGGLES[piece] else _TOGGLES[piece]
        else:
            name, _, form = (piece[1:-1] if piece[0] == "{" else "").partition(":")
            pieces.append((Span(style, printable(piece)), name, form))
    return pieces


def _has_other_roles(template: str, subject: str) -> bool:
    """With anyone else in the sentence, a pronoun could be taken for them."""
    return "{" in template.replace("{" + subject.lower() + ":", "")


def _number_as(form: str, count: int) -> str:
    """In digits, unless the form asks for a word that agrees with it, or for it to be spelled out."""
    if "|" in form:
        return _agree(form, count != 1)
    return number(count) if form else str(count)


def _text_as(form: str, text: str) -> str:
    if form in BEARINGS:
        return bearings(form, [text])
    if form == "'s":
        return f"{text}'s"
    if form == "a" and not text[:1].isupper():
        return indefinite(text) + text
    return text


def _agree(forms: str, several: bool) -> str:
    """The singular or the plural of a pair such as "is|are"."""
    return forms.split("|")[1 if several else 0]


def _article(form: str, noun: Noun) -> str:
    if form == "name":
        return ""
    return noun.a if form == "a" else noun.the


def _noun_phrase(nouns: list[Noun], form: str, style: Style, name_style: Style) -> list[Span]:
    pronoun = "they" if len(nouns) > 1 else nouns[0].pronoun
    if "|" in form:
        return [Span(style, _agree(form, len(nouns) > 1 or nouns[0].several))]
    if form in PRONOUNS[pronoun]:
        return [Span(style, PRONOUNS[pronoun][form])]
    if form == "'s" and pronoun == "you":
        return [Span(style, "your")]
    spans = []
    for before, noun in zip(separators(len(nouns)), nouns, strict=True):
        spans += [Span(style, before + _article(form, noun)), Span(name_style, printable(noun.name))]

    plural_s = nouns[-1].several and nouns[-1].name.endswith("s")
    return [*spans, Span(style, "'" if plural_s else "'s")] if form == "'s" else spans


def with_capital(spans: list[Span]) -> list[Span]:
    return [Span(spans[0].style, capitalized(spans[0].text)), *spans[1:]] if spans else spans


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in spans:
        if merged and merged[-1].style == span.style:
            merged[-1] = Span(span.style, merged[-1].text + span.text)
        else:
            merged.append(span)
    return merged
