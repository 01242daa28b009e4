"""The words of conversation, from content/vocabulary/speech."""

import re
from functools import cache, cached_property, lru_cache
from itertools import zip_longest
from sys import intern

import Stemmer
from msgspec import Struct, convert

from solo.packs.files import content_folder
from solo.packs.parsed import read_folder
from solo.speech.grammar import Grammar
from solo.speech.kinds import Aim, Aspect, Wanted
from solo.speech.patterns import PatternIndex

Stems = tuple[str, ...]

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")

_STEMMER = Stemmer.Stemmer("english", maxCacheSize=0)  # `stem` keeps its own.


class Language(Struct, forbid_unknown_fields=True, dict=True):
    """content/vocabulary/speech/words.toml explains each field."""

    small: str
    light: str
    forms: dict[str, list[str]]
    classes: dict[str, str]
    contractions: dict[str, str]
    same: dict[str, str]
    turned: dict[str, str]
    turned_by_others: dict[str, str]
    sides: list[str]
    grammar: Grammar
    as_listener: dict[str, dict[str, str]]
    pronouns: dict[str, str]
    names: dict[str, str]
    numbers: dict[str, int]
    counts: dict[str, int]
    courtesies: dict[str, str]
    aims: dict[Aim, list[str]] = {}
    aim_words: dict[Aim, list[str]] = {}
    overtures: dict[Aim, list[str]] = {}
    audiences: dict[str, list[str]] = {}
    hopes: dict[Aim, str] = {}
    shams: dict[str, str] = {}
    roles: dict[str, str] = {}
    deeds: dict[str, str] = {}
    ends: dict[str, str] = {}
    ends_averted: dict[str, str] = {}
    akin: list[str] = []
    stances: dict[str, list[str]] = {}
    questions: dict[Aspect, list[str]] = {}
    near: dict[Aspect, list[Aspect]] = {}
    wanted: dict[Wanted, list[str]] = {}
    answering: dict[Wanted, list[Aspect]] = {}
    showing: dict[Wanted, str] = {}

    @cached_property
    def small_words(self) -> frozenset[str]:
        return frozenset(self.small.split())

    @cached_property
    def light_stems(self) -> frozenset[str]:
        return frozenset(map(stem, self.light.split()))

    @cached_property
    def number_stems(self) -> frozenset[str]:
        return frozenset(map(stem, self.numbers))

    @cached_property
    def usual_word(self) -> dict[str, str]:
        return {other: word for word, others in self.same.items() for other in others.split()}

    @cached_property
    def akin_stems(self) -> dict[str, frozenset[str]]:
        found: dict[str, frozenset[str]] = {}
        for group in self.akin:
            stems = frozenset(map(stem, group.split()))
            found |= {each: found[each] | stems if each in found else stems for each in stems}
        return found

    @cached_property
    def form_patterns(self) -> PatternIndex:
        return PatternIndex(self.forms, self.classes, stem)

    @cached_property
    def aim_word_patterns(self) -> PatternIndex:
        return PatternIndex({str(key): each for key, each in self.aim_words.items()}, self.classes, stem)

    @cached_property
    def overture_patterns(self) -> PatternIndex:
        return PatternIndex({str(key): each for key, each in self.overtures.items()}, self.classes, stem)

    @cached_property
    def audience_patterns(self) -> PatternIndex:
        return PatternIndex(self.audiences, self.classes, stem)

    @cached_property
    def aim_patterns(self) -> PatternIndex:
        return PatternIndex({str(key): each for key, each in self.aims.items()}, self.classes, stem)

    @cached_property
    def wanted_patterns(self) -> PatternIndex:
        return PatternIndex({str(key): each for key, each in self.wanted.items()}, self.classes, stem)

    @cached_property
    def question_patterns(self) -> PatternIndex:
        return PatternIndex({str(key): each for key, each in self.questions.items()}, self.classes, stem)


@cache
def load_language() -> Language:
    return convert(read_folder(content_folder() / "vocabulary" / "speech"), Language)


@cache
def word_class(name: str) -> frozenset[str]:
    return frozenset(load_language().classes[name].split())


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """Every form of a word, and each word that means the same, comes to one stem."""
    language = load_language()
    if word in language.small_words:
        return word
    usual = language.usual_word.get(word) or language.usual_word.get(word.removesuffix("s"), word)
    return root(usual)


def root(word: str) -> str:
    """Without its inflection. A small word has none."""
    return word if word in load_language().small_words else intern(_STEMMER.stemWord(word))


def words_in(text: str) -> list[str]:
    """As they were typed, but with contractions spelled out."""
    typed = WORD.findall(text.replace("’", "'"))
    return [
        word for pair in zip_longest(typed, typed[1:], fillvalue="") for word in spelled_out(*pair).split()
    ]


def spelled_out(word: str, following: str) -> str:
    """The next word tells "they'd better" from "they'd run", and "lets us" from "lets go"."""
    full = load_language().contractions.get(word.lower())
    if full is None:
        return word
    following = following.lower()
    objects = (word_class(each) for each in ("me", "they", "you", "article"))
    if word.lower() in word_class("also_a_verb") and any(following in each for each in objects):
        return word
    return full.replace(" would", " had") if following in word_class("after_had") else full


def number_in(word: str) -> int | None:
    """For a word in lower case."""
    language = load_language()
    return int(word[:6]) if word.isdecimal() else language.numbers.get(word) or language.counts.get(word)


def plain(word: str) -> str:
    return word.lower().removesuffix("'s")


@lru_cache(maxsize=2048)
def stems_in(text: str) -> Stems:
    articles = word_class("article")
    return tuple(stem(word) for word in map(plain, words_in(text)) if word not in articles)


@lru_cache(maxsize=512)
def telling_stems(text: str) -> frozenset[str]:
    """The stems of all but the small words."""
    return frozenset(stems_in(text)) - load_language().small_words
