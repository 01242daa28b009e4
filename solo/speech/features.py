"""What the classifier counts in a sentence: its words, their pairs, and how it opens."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from solo.packs.files import content_folder
from solo.speech.language import load_language, plain, root, word_class, words_in

EXAMPLES = content_folder() / "examples"
LEADING_WORDS = 2
"""The first few words of substance say most, since the verb is among them."""
FIRST_LEAD = "0:"
OPENING = 3
LONGEST_COUNTED = 14


class Feature(NamedTuple):
    name: str
    places: tuple[int, ...] = ()
    """Its words, counted without the articles, as an utterance counts them."""


def features_of(text: str) -> list[Feature]:
    roots: list[str] = []
    nouns: set[int] = set()
    for word in map(plain, words_in(text)):
        if word in word_class("article"):
            nouns.add(len(roots))
        else:
            roots.append("#" if word.isdecimal() else root(word))

    return [*_shape(text, roots), *_words(roots), *_pairs(roots), *_leads(roots, nouns)]


def _shape(text: str, roots: list[str]) -> Iterator[Feature]:
    yield Feature(f"length={min(len(roots), LONGEST_COUNTED) // 2}")
    if mark := next((each for each in "?!" if each in text), ""):
        yield Feature(mark)
    for count in range(1, min(OPENING, len(roots)) + 1):
        yield Feature(" ".join(["^", *roots[:count]]), tuple(range(count)))
    if roots:
        yield Feature(f"{roots[-1]} $", (len(roots) - 1,))


def _words(roots: list[str]) -> Iterator[Feature]:
    for at, word in enumerate(roots):
        yield from (Feature(each, (at,)) for each in _with_groups(word))


def _pairs(roots: list[str]) -> Iterator[Feature]:
    for at, pair in enumerate(pairwise(roots)):
        yield Feature(" ".join(pair), (at, at + 1))


def _leads(roots: list[str], nouns: set[int]) -> Iterator[Feature]:
    slight = load_language().small_words | word_class("lead_in")
    leads = [at for at, word in enumerate(roots) if word not in slight and at not in nouns]
    for rank, at in enumerate(leads[:LEADING_WORDS]):
        yield from (Feature(f"{rank}:{each}", (at,)) for each in _with_groups(roots[at]))


def _with_groups(word: str) -> list[str]:
    return [word, *groups_of(word)]


def groups_of(word: str) -> tuple[str, ...]:
    """The groups of the thesaurus that a root is in."""
    return _thesaurus().get(word, ())


@cache
def _thesaurus() -> dict[str, tuple[str, ...]]:
    """The groups that each root is in."""
    groups: dict[str, tuple[str, ...]] = {}
    for line in (EXAMPLES / "thesaurus.txt").read_text(encoding="utf-8").splitlines():
        name, _, words = line.partition(": ")
        group = (f"~{name}",)
        for word in () if line.startswith("#") else dict.fromkeys(map(root, words.split())):
            groups[word] = groups.get(word, ()) + group
    return groups
