"""How well a line fits each open option: by its words, its phrasing, its kind, and whom it is put to."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from math import sqrt

from msgspec import Struct
from msgspec.structs import replace

from solo.gm.core.play import Play
from solo.gm.plots.options.offers import Offer
from solo.parser.options.wordings import LIGHT, LIKELY, PAIR, SMALL, TELLING, Term, Wording, wording
from solo.speech.classifier import Family
from solo.speech.features import groups_of
from solo.speech.kinds import SpeechAct
from solo.speech.language import load_language, telling_stems, word_class
from solo.world.beings import Being

# How much a word proves, by where the option has it.
IN_LABEL = 1.0
IN_CUE = 0.9
IN_EXAMPLE = 0.75
IN_NOTE = 0.35
AKIN = 0.7
LOOSELY_AKIN = 0.4
IN_THE_SCENE = 0.6

# What each part of the score is worth at most. Two parts in full make a match.
WORDS = 1.3
COVERAGE = 0.85
PHRASING = 1.4
KIND = 1.6
PERSON = 0.5
HANDING_OVER = 0.6
OWN_LABEL = 0.5
OWN_CUE = 0.6
"""For the words that one answer of a menu has, and no other."""

AS_AN_ANSWER = 1.25
"""The kind of line counts for this much more in a menu, and needs no shared words to count."""
ENOUGH_WORDS = 2.5
"""Past this weight of shared words, more prove no more."""
PUT_TO_ANOTHER = 0.4
ONLY_ASKING = 0.55
"""What is left of the score of a question, if the option is no kind of question."""
UNLIKE = 0.35
"""What a line loses for being of another kind than the examples. A deed that has a label's word does not."""
ALIKE = 0.35
ELIMINATION = 0.4
"""What the other answers gain when the line refuses one."""
REFUSED = 0.3
"""A line refuses an option if what it denies of it comes to this share of what it affirms."""


class Fit(Struct, frozen=True):
    offer: Offer
    score: float
    is_only_asked_about: bool = False
    """The line wonders about it, and does not take it."""
    is_asked_of_them: bool = False
    """It is a question, put to the option's own person."""
    is_refused: bool = False
    has_its_label: bool = False
    """The line has some word of it, other than a name."""
    edge: float = 0
    """This counts against a menu's other answers, and not against a command or talk."""

    @property
    def standing(self) -> float:
        return self.score + self.edge


class Lexicon:
    """Every way that one option has of being put."""

    def __init__(self, label: str, cues: Sequence[str], examples: Sequence[str], note: str) -> None:
        verb = label.partition(" ")[0].rstrip(",")
        narrated = (f"I {each}" for each in (label, *cues))
        self.lines = [wording(each) for each in (*examples, *narrated, *_stock_lines({verb, *cues}))]
        self.phrases = [wording(each) for each in (label, *examples, *(cue for cue in cues if " " in cue))]
        self.names = _names_in(label)
        self.other_names = _names_in(*cues, *(each.partition(" ")[2] for each in examples))
        self.small_cues = {term for cue in cues if " " not in cue for term in wording(cue).terms}
        self._is_asking = verb in word_class("asking")
        self.in_label = {term: weight for term, weight in wording(label).terms.items() if weight > SMALL}
        self.in_cues = {term for cue in cues for term, weight in wording(cue).terms.items() if weight > LIGHT}
        self.sums = wording(note).sums
        self.is_a_denial = Term("not") in wording(label).terms
        self.deed = wording(label).stems - self.names
        """The same for options that differ only in whom they are done to."""

        self.strengths: dict[Term, float] = {}
        sources = (([note], IN_NOTE), (examples, IN_EXAMPLE), (cues, IN_CUE), ([label], IN_LABEL))
        for texts, strength in sources:
            self.strengths |= {term: strength for text in texts for term in wording(text).terms}
        self._groups = {
            Term(group, term.is_denied): strength
            for term, strength in sorted(self.strengths.items(), key=lambda each: each[1])
            for group in groups_of(term.stem)
        }

    @cached_property
    def is_a_question(self) -> bool:
        return self._is_asking or any(each.is_a_question for each in self.phrases)

    def strength(self, term: Term) -> float:
        if term in self.strengths:
            return self.strengths[term]
        akin = (Term(each, term.is_denied) for each in load_language().akin_stems.get(term.stem, ()))
        groups = (Term(each, term.is_denied) for each in groups_of(term.stem))
        near = AKIN * max((self.strengths.get(each, 0) for each in akin), default=0)
        return near or LOOSELY_AKIN * max((self._groups.get(each, 0) for each in groups), default=0)


_lexicon = lru_cache(maxsize=256)(Lexicon)


def ranked(play: Play, offers: Sequence[Offer], line: str) -> list[Fit]:
    """The best first."""
    lexicons = [_lexicon(each.label, tuple(each.cues), tuple(each.examples), each.terms) for each in offers]
    scorer = _Scorer(play, wording(line), lexicons, offers[0].occasion)
    fits = list(map(scorer.fit, offers, lexicons))
    if offers[0].is_an_answer and any(each.is_refused for each in fits):
        fits = [each if each.is_refused else replace(each, score=each.score + ELIMINATION) for each in fits]
    return sorted(fits, key=lambda each: -each.standing)


def _stock_lines(words: set[str]) -> list[str]:
    stances = load_language().stances.items()
    return [line for named, lines in stances if not words.isdisjoint(named.split()) for line in lines]


def _names_in(*texts: str) -> frozenset[str]:
    return telling_stems(" ".join(word for text in texts for word in text.split() if word[0].isupper()))


def _names_of(beings: Iterable[Being]) -> frozenset[str]:
    called = (f"{each.name} {each.person.trade if each.person else ''}" for each in beings)
    return frozenset(stem for each in called for stem in telling_stems(each))


class _Scorer:
    def __init__(self, play: Play, said: Wording, lexicons: Sequence[Lexicon], occasion: str) -> None:
        self._scene = telling_stems(occasion)
        self._play = play
        self._said = said
        people = (*play.neighbors, *play.state.companions)
        self._people_named = said.stems & {stem for each in people for stem in telling_stems(each.name)}
        self._names = self._people_named.union(*(each.names | each.other_names for each in lexicons))
        self._lexicons = lexicons
        self._rarity = cache(self._rarity_of)

    def fit(self, offer: Offer, lexicon: Lexicon) -> Fit:
        own_name = _names_of([offer.being]) if offer.being else frozenset()
        weights = {
            term: max(weight, LIGHT)
            for term, weight in self._weights(self._said, own_name).items()
            if weight > SMALL or term in lexicon.small_cues
        }
        shared = {term: weight * lexicon.strength(term) for term, weight in weights.items()}
        proof = sum(each * self._rarity(term) for term, each in shared.items())
        is_put_to_them = self._is_put_to(offer, own_name)
        echo = max(self._echo(each, lexicon, own_name) for each in lexicon.phrases)
        grounds = AS_AN_ANSWER if offer.is_an_answer else min(1, max(is_put_to_them, proof / 2, echo**2))
        if not lexicon.is_a_denial and self._refuses(lexicon, weights, proof):
            return Fit(offer, 0, is_refused=True)
        if grounds < SMALL:
            return Fit(offer, 0)

        likeness = self._said.kind.likeness(*(each.kind for each in lexicon.lines))
        score = (
            WORDS * min(1, proof / ENOUGH_WORDS)
            + COVERAGE * sum(shared.values()) / (sum(weights.values()) + SMALL)
            + PHRASING * echo**4
            + KIND * grounds * likeness
            + PERSON * is_put_to_them
        )
        has_its_label = any(term in lexicon.in_label for term in weights if term.stem not in self._names)
        if offer.price and has_its_label:
            score += HANDING_OVER * self._said.kind.of(Family.SAY, [SpeechAct.HANDING])
        if not offer.is_an_answer:
            unlikeness = max(0, 1 - likeness / ALIKE) * (1 - echo**4)
            score *= 1 - UNLIKE * (self._said.chance_of_talk if has_its_label else 1) * unlikeness
            if offer.being and not is_put_to_them and self._is_put_to_someone():
                score *= PUT_TO_ANOTHER
        edge = self._singling_out(lexicon) if offer.is_an_answer else 0
        fit = self._as_asked(offer, lexicon, score, is_put_to_them)
        return replace(fit, edge=edge, has_its_label=has_its_label)

    def _singling_out(self, lexicon: Lexicon) -> float:
        """Where two labels differ by a word, as "go upstream" and "go downstream" do, that word decides."""
        others = [each for each in self._lexicons if each is not lexicon]
        theirs = {term for each in others for term in (*each.in_label, *each.in_cues)}
        own = {term: weight for term, weight in lexicon.in_label.items() if term not in theirs}
        said = self._said.terms
        share = sum(weight for term, weight in own.items() if term in said) / max(sum(own.values()), TELLING)
        has_its_cue = any(term in said for term in lexicon.in_cues - theirs)
        has_its_sum = bool(self._said.sums & lexicon.sums.difference(*(each.sums for each in others)))
        return OWN_LABEL * share + OWN_CUE * (has_its_cue or has_its_sum)

    def _as_asked(self, offer: Offer, lexicon: Lexicon, score: float, is_put_to_them: bool) -> Fit:
        """A question takes only an option that is itself one, and to ask a price is not to pay it."""
        if not self._said.is_a_question:
            return Fit(offer, score)
        if not lexicon.is_a_question:
            return Fit(offer, score * ONLY_ASKING, is_only_asked_about=True)
        asks_the_terms = bool(offer.price) and self._said.kind.of_families(Family.ASK) > LIKELY
        return Fit(offer, score, asks_the_terms, is_put_to_them)

    def _rarity_of(self, term: Term) -> float:
        """A word proves less if other options have it too, or if it only repeats what the GM has said."""
        holders = {each.deed for each in self._lexicons if each.strengths.get(term, 0) > IN_NOTE}
        return (IN_THE_SCENE if term.stem in self._scene else 1) / sqrt(len(holders) or 1)

    def _weights(self, words: Wording, own_name: frozenset[str]) -> dict[Term, float]:
        """A name proves little, and that of the option's own person is counted apart."""
        return {
            term: min(weight, LIGHT) if term.stem in self._names else weight
            for term, weight in words.terms.items()
            if term.stem not in own_name
        }

    def _refuses(self, lexicon: Lexicon, weights: dict[Term, float], proof: float) -> bool:
        """ "I won't pay" refuses to pay, but "I won't risk them" says nothing against sending them away."""
        denied = (term for term in weights if term.is_denied and term.opposite not in weights)
        contrary = (term for term in denied if lexicon.strengths.get(term.opposite, 0) >= IN_CUE)
        return sum(weights[term] for term in contrary if term not in lexicon.strengths) > REFUSED * proof

    def _echo(self, phrase: Wording, lexicon: Lexicon, own_name: frozenset[str]) -> float:
        """How much of one phrase is in the line, from 0 to 1. It must have the label's names."""
        if not self._said.stems >= (phrase.stems & lexicon.names) - own_name:
            return 0
        weights = self._weights(phrase, own_name)
        pairs = {pair for pair in phrase.pairs if weights.keys() >= set(pair)}
        found = sum(weight for term, weight in weights.items() if term in self._said.terms)
        found += PAIR * len(pairs & self._said.pairs)
        return found / (sum(weights.values()) + PAIR * len(pairs) + SMALL)

    def _is_put_to(self, offer: Offer, own_name: frozenset[str]) -> bool:
        if offer.being is None or offer.is_an_answer:
            return False
        memory = self._play.state.memory
        is_listening = memory.talking and memory.speaker == offer.being.id and not self._people_named
        return is_listening or not own_name.isdisjoint(self._said.stems)

    def _is_put_to_someone(self) -> bool:
        is_spoken = self._said.is_a_question or not word_class("you").isdisjoint(self._said.stems)
        return bool(self._people_named) or (is_spoken and self._play.state.memory.talking)
