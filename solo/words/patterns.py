"""The shapes that a command can take. content/vocabulary/verbs.toml explains the notation."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache, cached_property
from itertools import pairwise
from sys import intern

from msgspec import Struct

Phrase = tuple[str, ...]
Slots = dict[str, Phrase]
Groups = Mapping[str, str]

GAP = "..."


class Part(Struct, frozen=True):
    """A slot to fill, or a choice of words."""

    slot: str
    words: frozenset[str]
    """For a slot, the kinds of thing that it is limited to."""
    optional: bool = False


class Notation:
    """Reads the tokens of patterns. Many share a token, and then they share its part."""

    def __init__(self, groups: Groups) -> None:
        self._groups = {f"@{name}": words.split() for name, words in groups.items()}
        self.part = cache(self._part)

    def choices_in(self, token: str) -> list[str]:
        choices = token.rstrip("?").split("|")
        if "@" not in token:
            return choices
        return [word for each in choices for word in (self._groups[each] if each[0] == "@" else [each])]

    def _part(self, token: str) -> Part:
        if token == GAP:
            return Part(GAP, frozenset(), optional=True)
        if token[0] == "{":
            slot, _, kinds = token[1:-1].partition(":")
            return Part(slot, frozenset(kinds.split("|") if kinds else ()))
        return Part("", frozenset(map(intern, self.choices_in(token))), token[-1] == "?")


class Pattern:
    def __init__(
        self, verb: str, text: str, notation: Notation, is_cue: bool = False, is_question: bool = False
    ) -> None:
        situation, _, shape = text.rpartition("] ")
        self.verb = verb
        self.situation = situation[1:]
        self.tokens = list(map(intern, shape.split()))
        self.is_cue = is_cue
        self.is_question = is_question
        self.plain = not (situation or ":" in shape or GAP in shape or is_question)
        """Whether it means the same at any time and of any thing, so that the game can say it too."""
        self._notation = notation

    @property
    def first_words(self) -> list[str]:
        """The empty word, if it begins with a slot."""
        return [""] if self.tokens[0][0] in "{." else self._notation.choices_in(self.tokens[0])

    @cached_property
    def parts(self) -> list[Part]:
        return [self._notation.part(token) for token in self.tokens]

    @cached_property
    def slots(self) -> dict[str, frozenset[str]]:
        return {part.slot: part.words for part in self.parts if part.slot and part.slot != GAP}

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for part in self.parts if not part.slot for word in part.words)

    @cached_property
    def _required(self) -> list[frozenset[str]]:
        return [part.words for part in self.parts if not part.slot and not part.optional]

    @cached_property
    def is_terse(self) -> bool:
        """A verb, a word at most to go with it, and its nouns."""
        return len(self._required) <= 2 and GAP not in self.tokens and not self.situation

    @cached_property
    def takes_a_tool(self) -> bool:
        before_it = (before for before, token in pairwise(self.tokens) if token.startswith(("{b}", "{b:")))
        return any("with" in self._notation.part(token).words for token in before_it)

    @cached_property
    def cuts(self) -> dict[int, str]:
        """The places at which a command may break off, each with the noun that it then lacks."""
        nouns = [place for place, part in enumerate(self.parts) if part.slot in ("a", "b")]
        if not self.plain or not nouns or self.parts[0].slot or self.takes_a_tool:
            return {}
        cuts = {before + 1: self.parts[after].slot for before, after in pairwise(nouns) if after > before + 1}
        return cuts | {nouns[0]: self.parts[nouns[0]].slot} if nouns[-1] == len(self.parts) - 1 else {}

    def could_fit(self, words: Set[str]) -> bool:
        """A quick test: it has the words that must come before any place where it may break off."""
        return not any(map(words.isdisjoint, self._required_before_a_cut))

    @cached_property
    def _required_before_a_cut(self) -> list[frozenset[str]]:
        is_canonical = self.tokens[0].split("|")[0] == self.verb
        parts = self.parts[: min(self.cuts)] if self.cuts and is_canonical else self.parts
        return [part.words for part in parts if not part.slot and not part.optional]

    @cached_property
    def spelling(self) -> str:
        """Its plainest form, as a format string."""
        needed = (token for token in self.tokens if token[-1] != "?")
        return " ".join(self._notation.choices_in(token)[0] for token in needed)

    def fits(self, words: Sequence[str]) -> Iterator[Slots]:
        """Every way of filling the slots so that the pattern covers the words."""
        for choices in self._required:
            if choices.isdisjoint(words):
                return iter(())
        return self._fits(tuple(words), 0)

    def _fits(self, words: Phrase, at: int) -> Iterator[Slots]:
        if at == len(self.parts):
            yield from [] if words else [{}]
            return
        part = self.parts[at]
        if slot := part.slot:
            shortest = max(1, len(words)) if at + 1 == len(self.parts) else 1
            for end in range(shortest, len(words) + 1):
                for rest in self._fits(words[end:], at + 1):
                    yield rest | {slot: words[:end] + rest.get(slot, ())}
        elif words and words[0] in part.words:
            yield from self._fits(words[1:], at + 1)
        if part.optional:
            yield from self._fits(words, at + 1)


class PhraseSet:
    """Fixed phrases, such as "as soon as", to be looked for at a place in a sentence."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_first_word: dict[str, list[Phrase]] = {}
        for phrase in sorted((tuple(each.split()) for each in phrases), key=len, reverse=True):
            self._by_first_word.setdefault(phrase[0], []).append(phrase)

    @property
    def first_words(self) -> Set[str]:
        return self._by_first_word.keys()

    @property
    def single_words(self) -> set[str]:
        return {word for word, phrases in self._by_first_word.items() if len(phrases[-1]) == 1}

    def lengths_at(self, words: Phrase, at: int) -> list[int]:
        """Of each phrase that begins there, the longest first."""
        phrases = self._by_first_word.get(words[at], ()) if at < len(words) else ()
        return [len(each) for each in phrases if words[at : at + len(each)] == each]

    def length_at(self, words: Phrase, at: int) -> int:
        return next(iter(self.lengths_at(words, at)), 0)
