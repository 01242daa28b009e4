"""The bare grammar of a sentence: its verb, and each noun phrase with the preposition that brings it in.

It needs no pattern and no knowledge of the verb, so it can tell what any sentence is about.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from solo.packs.materials import load_lexicon
from solo.parser import costs
from solo.parser.adjuncts import afterthoughts
from solo.parser.adjuncts.sentence import Sentence
from solo.parser.naming.matching import ANYWHERE, Match
from solo.parser.tokens import Token

ASIDE = ","
IN_SIGHT = (*ANYWHERE, "room")


class Phrase(NamedTuple):
    preposition: str
    """Empty for an object of the verb."""
    places: range


class Outline:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self._known = sentence.known
        self._tokens = sentence.tokens
        self._words = sentence.words

    @cached_property
    def verb(self) -> int:
        """Its place, which is the first after any lead-in."""
        lead_ins = self.sentence.vocabulary.lead_ins
        at = 0
        while (length := lead_ins.length_at(self._words, at)) and at + length < self.sentence.end:
            at += length
        return at

    @cached_property
    def end(self) -> int:
        """Where the deed stops, and a purpose or a clause about one of its nouns begins."""
        sentence = self.sentence
        for at in range(self.verb + 2, sentence.end):
            is_a_purpose = any(end == sentence.end for end, _ in afterthoughts.purpose(sentence, at))
            if is_a_purpose or self._opens_a_clause(at):
                return at
        return sentence.end

    def _opens_a_clause(self, at: int) -> bool:
        token = self._tokens[at]
        follows_a_noun = self._words[at - 1] not in self._known.prepositions and not token.article
        is_a_relative = token.word in (*self._known.relatives, "where") and at > self.verb + 2
        is_a_participle = afterthoughts.is_participle(self.sentence, token)
        return follows_a_noun and (is_a_relative or is_a_participle)

    @cached_property
    def phrases(self) -> list[Phrase]:
        found = []
        preposition = ""
        start = self.verb + 1
        for at in range(start, self.end + 1):
            is_a_joint = at == self.end or self._is_a_joint(at)
            if at > start and (is_a_joint or self._opens_a_noun(at)):
                found.append(Phrase(preposition, range(start, at)))
                preposition = self._carried_over(at, preposition)
                start = at
            if is_a_joint and at < self.end:
                start = at + 1
                preposition = self._preposition_at(at) or preposition
        return found

    def _carried_over(self, at: int, preposition: str) -> str:
        """A list keeps its preposition. Other words after a pause are an aside, and no object."""
        if self.sentence.word(at) == "and":
            return preposition
        is_an_aside = at < self.end and self._tokens[at].after_pause and not self._tokens[at].article
        return ASIDE if is_an_aside else ""

    def _is_a_joint(self, at: int) -> bool:
        token = self._tokens[at]
        known = self._known
        if token.word == "of":
            return self._is_a_joint(at - 1) if at > self.verb + 1 else False  # As in "out of".
        is_small = token.word in known.prepositions or token.word in known.particles or token.word == "and"
        return is_small and not token.article

    def _preposition_at(self, at: int) -> str:
        """The "up" of "pick up the key" belongs to the verb, and leaves the key its object."""
        word = self._words[at]
        is_the_verb_s = at == self.verb + 1 and word in (*self._known.particles, "off")
        return "" if is_the_verb_s or word in ("and", "of") else word

    def _opens_a_noun(self, at: int) -> bool:
        """With no preposition before it, as the second in "toss the dog a bone"."""
        token = self._tokens[at]
        before = self._tokens[at - 1]
        if before.word == "of" or before.owns or before.word in self._known.possessives:
            return False
        return bool(token.article) or token.after_pause or token.word in self._known.possessives

    @property
    def objects(self) -> list[Phrase]:
        return [each for each in self.phrases if not each.preposition]

    def heads(self, phrase: Phrase) -> list[Token]:
        """The nouns that it could be about: both the bowl and the stew, in "a bowl of stew"."""
        ends = [at - 1 for at in phrase.places[1:] if self._words[at] == "of"]
        last = phrase.places[-1]
        is_a_result = self._words[last] in self._known.results and not self._tokens[last].article
        if is_a_result and len(phrase.places) > 1:
            last -= 1  # As in "wrench the lid free".
        return [self._tokens[at] for at in (*ends, last)]

    def spans(self, phrase: Phrase) -> Iterator[range]:
        """The runs of its words that could be a name, the longest first. Each ends in a head."""
        heads = self.heads(phrase)
        ends = [at + 1 for at in reversed(phrase.places) if self._tokens[at] in heads]
        first = phrase.places[0]
        starts = phrase.places[:1] if self.is_own(phrase) else phrase.places
        runs = (range(start, end) for end in ends for start in starts if start < end)
        whole = (run for run in runs if run[0] == first or not self._tokens[run[0] - 1].owns)
        yield from sorted(whole, key=len, reverse=True)

    def is_own(self, phrase: Phrase) -> bool:
        """It is said to be the hero's."""
        return self._words[phrase.places[0]] in self._known.possessives

    def is_of_the_hero(self, phrase: Phrase) -> bool:
        """A part of the hero's body, or clothes of the kind that no sheet lists."""
        noun = self.heads(phrase)[-1]
        known = self._known
        if noun.word in known.body_parts:
            return self.is_own(phrase) or noun.article in ("a", "an")
        return self.is_own(phrase) and load_lexicon().singular(noun.word) in known.clothes

    def named_by(self, phrase: Phrase) -> Match | None:
        """What is here and goes by that name, or else whoever or whatever it is said to be part of."""
        owners = (range(phrase.places[0], at + 1) for at in phrase.places if self._tokens[at].owns)
        for span in (*self.spans(phrase), *owners):
            for meaning in self.sentence.nouns.meanings(self._tokens[span.start : span.stop], IN_SIGHT)[:1]:
                if meaning.items and meaning.marks.doubt <= costs.SLIGHT:
                    return meaning.items[0].match
        return None
