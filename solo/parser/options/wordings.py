"""A line, a label or an example, as the words that it affirms and the words that it denies."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from solo.speech.classifier import Chances, Family, classify
from solo.speech.language import load_language, stems_in, word_class
from solo.speech.utterances import utterances_in

SMALL = 0.15
LIGHT = 0.5
TELLING = 1.0
PAIR = 0.25
"""What two words add by standing together, which is all that tells "press on" from "press"."""
LIKELY = 0.4

_PAUSE = re.compile(r"[,.;:!?]")


class Term(NamedTuple):
    stem: str
    is_denied: bool = False

    @property
    def opposite(self) -> "Term":
        return Term(self.stem, not self.is_denied)


class Wording:
    def __init__(self, text: str) -> None:
        self.text = text
        clauses = [list(_terms_in(each)) for each in _PAUSE.split(text)]
        self.terms = {term: _weight(term.stem) for clause in clauses for term in clause}
        self.stems = frozenset(term.stem for term in self.terms)
        self.pairs = frozenset(pair for clause in clauses for pair in pairwise(clause))

    @cached_property
    def sums(self) -> frozenset[str]:
        """Each in one form, whether it was "thirty gold" or "30 gold"."""
        numbers = load_language().numbers
        words = [str(numbers.get(each, each)) for each in re.findall(r"\w+", self.text.lower())]
        counted = ((count, noun) for count, noun in pairwise(words) if count.isdecimal())
        return frozenset(f"{count} {noun}" for count, noun in counted if noun in word_class("money"))

    @cached_property
    def kind(self) -> Chances:
        return classify(self.text)

    @cached_property
    def chance_of_talk(self) -> float:
        """ "I question her" only tells of talk."""
        is_narrated = next(iter(self.terms), None) == Term("i") and word_class("you").isdisjoint(self.stems)
        return 0 if is_narrated else self.kind.of_families(Family.ASK, Family.SAY)

    @cached_property
    def is_a_question(self) -> bool:
        """ "Tell me about the way in" is one. "Have her brew it" and "could you hide us?" are not."""
        has_the_form = any(each.is_question for each in utterances_in(self.text))
        if has_the_form and self.kind.of_families(Family.ASK, Family.GM) > LIKELY:
            return True
        is_a_request = any(
            first.stem in word_class("modal") and second.stem == "you" for first, second in self.pairs
        )
        return "?" in self.text and not is_a_request


@lru_cache(maxsize=1024)
def wording(text: str) -> Wording:
    return Wording(text)


def _terms_in(clause: str) -> Iterator[Term]:
    """A denial reaches to the next subject or conjunction, so "can't you wait?" denies nothing."""
    is_denied = False
    for stem in stems_in(clause):
        if stem in word_class("denying"):
            is_denied = True
            yield Term("not")
        elif stem in word_class("after_denial"):
            is_denied = False
            yield Term("i" if stem in word_class("i") else stem)
        else:
            yield Term("my" if stem in word_class("owning") else stem, is_denied)


def _weight(stem: str) -> float:
    language = load_language()
    if stem in language.small_words or stem.isdecimal() or stem in language.number_stems:
        return SMALL
    return LIGHT if stem in language.light_stems else TELLING
