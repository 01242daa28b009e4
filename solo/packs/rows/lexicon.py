"""The classes of words in content/rows.toml, which describes each."""

import re
from functools import cache, lru_cache
from typing import Any

import msgspec

from solo.packs.files import content_folder, read_toml

Words = frozenset[str]

_PARTICIPLE = re.compile(r"\w{2,}(?:ing|[^e]ed)")
_CREATURE_ENDING = re.compile(
    r"viking|\w*(?:(?<![aeio])thing|(?<![aeo])wing|(?:ef|ge|ed|ct|rm|ap|re|og|sh|rk|er|ch)ling)"
)
_ADJECTIVE = re.compile(r"\w{3,}(?:ous|ful|less|ish|ive|ly)")


class Lexicon(msgspec.Struct, forbid_unknown_fields=True):
    determiners: Words
    function_words: Words
    vague_counts: Words
    groups: Words
    lairs: Words
    ranks: Words
    folk: Words
    classes: Words
    kinds: Words
    sizes: Words
    varieties: Words
    of_people: Words
    plain: Words
    dead: Words
    traces: Words
    deserted: Words
    units: Words
    things: Words
    beings: Words
    party: Words
    verbs: Words
    company: Words
    opposing: Words
    distancing: Words
    meeting: Words
    doubts: Words
    reveals: Words
    inhabiting: Words
    sounds: Words
    far: Words
    threats: Words
    stirrings: Words
    peaceful: Words
    peaceable: Words
    twists: Words
    namesakes: Words
    grades: Words
    upright: Words
    hedges: Words
    hostilities: Words
    softeners: Words
    suffering: Words
    bystanders: Words
    uncanny: Words
    leaders: Words
    followers: Words
    raised: Words
    losing: Words
    riders: Words
    handling: Words
    kin: Words
    rulings: Words
    repose: Words
    dealings: Words
    hosts: Words
    epithets: Words
    clashes: Words
    arms: Words
    mischief: Words
    flight: Words
    about_foes: Words
    other_subjects: Words
    prowling: Words
    captives: Words
    sites: Words
    collectives: Words
    factions: Words
    own_kind: Words
    events: Words
    sleeping: Words
    lurking: Words
    watchful: Words
    negations: Words
    past: Words
    other_country: Words
    ambushing: Words
    joining: Words
    for_the_gm: Words
    places: dict[str, str]
    numbers: dict[str, int]
    multiples: dict[str, int]
    spellings: dict[str, str]
    irregular: dict[str, str]
    pronouns: dict[str, dict[str, str]]

    def is_plain(self, word: str) -> bool:
        """Whether a modifier leaves any creature's figures as they are. A compound goes by its last part."""
        last = word.rpartition("-")[2]
        if not self.kinds.isdisjoint((word, last)) or word in self.dead or word in self.sizes:
            return False
        return (
            word in self.plain
            or last.removeprefix("un") in self.plain
            or is_participle(last)
            or self._is_adjective(last)
        )

    def _is_adjective(self, word: str) -> bool:
        return (
            bool(_ADJECTIVE.fullmatch(word)) and not word.endswith(("fish", "fly")) and not self.is_noun(word)
        )

    def is_verb(self, word: str) -> bool:
        return among(word, self.verbs)

    def is_noun(self, word: str) -> bool:
        classes = (self.things, self.traces, self.groups, self.lairs, self.ranks)
        return any(among(word, each) for each in classes)


@cache
def lexicon() -> Lexicon:
    lists = read_toml(content_folder() / "rows.toml", dict[str, Any])
    split = {name: words.split() if isinstance(words, str) else words for name, words in lists.items()}
    return msgspec.convert(split, Lexicon)


def is_participle(word: str) -> bool:
    return bool(_PARTICIPLE.fullmatch(word)) and not _CREATURE_ENDING.fullmatch(word)


def looks_plural(word: str) -> bool:
    return word.endswith(("s", "men")) and not word.endswith(("ss", "us", "'s"))


def among(word: str, words: Words) -> bool:
    """Whether a word, with or without the ending of a plural, is one of these."""
    return not words.isdisjoint(singulars(word))


def inflects(word: str, words: Words) -> bool:
    """Whether a word, with or without the ending of a plural or a participle, is one of these."""
    return not words.isdisjoint(_stems(word))


@lru_cache(maxsize=8192)
def _stems(word: str) -> tuple[str, ...]:
    stem = re.sub(r"(?:ing|ed)$", "", word)
    stems = (stem, f"{stem}e", re.sub(r"(.)\1$", r"\1", stem)) if stem != word else ()
    return *singulars(word), *stems


@lru_cache(maxsize=8192)
def singulars(word: str) -> tuple[str, ...]:
    """The word, and all that it could be the plural of."""
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
    return word, *(word.removesuffix(end) + own for end, own in endings if word.endswith(end))
