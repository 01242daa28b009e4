"""The parts of speech that matter in a question, from content/vocabulary/speech/grammar.toml."""

from functools import cache, cached_property

from msgspec import Struct

VOWELS = "aeiou"
SHORTEST_PARTICIPLE = 4


class Grammar(Struct, forbid_unknown_fields=True, dict=True):
    reporting: list[str]
    guessing: list[str]
    pronouns: str
    determiners: str
    prepositions: str
    adverbs: str
    crowd: str
    adjectives: str
    verbs: str
    denials: dict[str, str]
    pasts: dict[str, str]

    def is_among(self, word: str, *parts: str) -> bool:
        """`parts` are fields of this struct."""
        return any(word.lower() in _split(getattr(self, part)) for part in parts)

    def is_a_verb(self, word: str) -> bool:
        return word in self.pasts or self.is_among(word, "verbs")

    @cached_property
    def _irregular(self) -> frozenset[str]:
        return frozenset(" ".join(self.pasts.values()).split())

    def is_inflected(self, word: str) -> bool:
        """It is a past tense or a participle, by the look of it."""
        if word in self._irregular:
            return True
        if word.endswith("ing"):
            return not word.endswith("thing") and any(each in f"{VOWELS}y" for each in word[:-3])
        return len(word) >= SHORTEST_PARTICIPLE and word.endswith("ed") and not word.endswith("eed")

    def is_a_predicate(self, word: str) -> bool:
        return self.is_a_verb(word) or self.is_inflected(word) or self.is_among(word, "adjectives")

    def past_of(self, verb: str) -> str:
        if verb in self.pasts:
            return self.pasts[verb].split()[0]
        return f"{_before_an_ending(verb).removesuffix('e')}ed"

    def present_of(self, verb: str) -> str:
        """As it follows "she"."""
        if verb == "have":
            return "has"
        start = _before_an_ending(verb)
        return f"{start}es" if start.endswith(("i", "o", "s", "x", "ch", "sh")) else f"{start}s"


def _before_an_ending(verb: str) -> str:
    return f"{verb[:-1]}i" if verb.endswith("y") and verb[-2] not in VOWELS else verb


@cache
def _split(words: str) -> frozenset[str]:
    return frozenset(words.split())
