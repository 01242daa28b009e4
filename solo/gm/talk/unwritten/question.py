"""A question, with whom it is put to and what it could be about."""

from collections.abc import Sequence
from functools import cached_property
from zlib import crc32

from solo.gm.core.events import Happened, Role
from solo.gm.people.rumors import Words
from solo.gm.talk import record
from solo.gm.talk.answers.about_self import SELF
from solo.gm.talk.matching import gate, ranking
from solo.gm.talk.references import Reference, references
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic
from solo.speech.clauses import Clause, Phrase, clause_in, noun_in
from solo.speech.echoes import turned_around
from solo.speech.kinds import Aspect, Wanted
from solo.speech.language import WORD, stems_in
from solo.speech.utterances import Utterance
from solo.speech.wanted import wanted_by

LONGEST_SAID_BACK = 6
"""In words, after the subject."""


class Question:
    def __init__(self, speaker: Speaker, said: Utterance, topics: Sequence[Topic]) -> None:
        self.speaker = speaker
        self.play = speaker.play
        self.said = said
        self.topics = topics
        self.found = references(said, topics)

    @cached_property
    def named(self) -> list[Topic]:
        return [each.topic for each in self.found if each.is_named and each.topic.key != SELF]

    @cached_property
    def themselves(self) -> Topic:
        return next(each for each in self.topics if each.key == SELF)

    @cached_property
    def subject(self) -> Reference | None:
        """What it names, or else points to, or else was being discussed when it was asked."""
        said = self.said
        others = (each for each in self.found if each.topic.key != SELF)
        implied = [each for each in others if each.is_implied and each.only_for is None]
        named = (each for each in implied if each.is_named and self._is_a_name(each))
        pointed = (each for each in implied if each.places and not each.is_named)
        unsaid = (each for each in implied if not said.addresses_the_hearer and not said.telling)
        return next(named, None) or next(pointed, None) or next(unsaid, None)

    def _is_a_name(self, reference: Reference) -> bool:
        """As against the "killed" of "what killed the beetles?", which also calls up a murder."""
        return not reference.places & self.said.weighty <= self.said.predicates

    @cached_property
    def clause(self) -> Clause | None:
        return clause_in(self.said.text)

    @property
    def asks_about_a_stranger(self) -> bool:
        """It wants their opinion of a name that means nothing to them."""
        said = self.said
        has_a_name = any(said.words[at][0].isupper() for at in said.nouns)
        return has_a_name and not self.named and any(each.label == Aspect.OPINION for each in said.aspects)

    @property
    def wanted(self) -> Wanted:
        return wanted_by(self.said.text)

    def is_only_of(self, reference: Reference) -> bool:
        """As "the password for the door" and "the duke's glasshouses" are not, of the door and the duke."""
        said = self.said
        start = min(reference.places, default=0)
        before = {at for at in said.nouns & said.telling - said.asking if at < start}
        return not (said.owned_by(reference.places) | before) - reference.places

    @property
    def is_of_its_subject(self) -> bool:
        """In grammar too, as "is that enough to hang her?" is not of her."""
        doers = self.clause.subject if self.clause else ()
        return self.subject is not None and any(self.said.words[at] in doers for at in self.subject.places)

    def aside(self) -> Words:
        """A written line that bears on its subject, though it is not the answer, and that is news."""
        nouns = self.said.nouns & self.said.telling - self.said.asking
        among = [each for each in self.found if each is self.subject or each.topic.key == SELF]
        for match in ranking.matches(self.said, among, gate.BEARS_ON_IT):
            near = match.candidate
            is_pertinent = near.response and (near.cued & self.said.telling or near.credited & nouns)
            if is_pertinent and record.teller_of(self.play, *match.words()) is None:
                return match.words()
        return []

    @property
    def embedded(self) -> str:
        """ "Why the boy is tied up", or "whether anyone survived"."""
        return self._with_capitals(self.clause.embedded(self.speaker.is_companion)) if self.clause else ""

    def stated(self, is_denied: bool = False) -> str:
        assert self.clause
        clause = self.clause if is_denied else self.clause.affirmed
        return self._with_capitals(clause.stated(self.speaker.is_companion, is_denied))

    def in_short(self, is_denied: bool = False) -> str:
        """As `stated`, but a long one is cut down to "I did" or "my mother is not"."""
        assert self.clause
        if len(self.clause.rest) <= LONGEST_SAID_BACK:
            return self.stated(is_denied)
        return self._with_capitals(self.clause.in_short(self.speaker.is_companion, is_denied))

    @property
    def matter(self) -> str:
        """What it is about, in a form that does not change with the wording."""
        if self.subject and self.subject.places:
            return self.subject.topic.key
        said = self.said
        return said.stems[min(said.nouns or said.telling, default=0)]

    @property
    def noun(self) -> str:
        return self.said_back(noun_in(self.said.text))

    def said_back(self, words: Phrase) -> str:
        return self._with_capitals(turned_around(words, self.speaker.is_companion))

    def _with_capitals(self, text: str) -> str:
        """The player may not have given names theirs."""
        people = (
            each
            for each in self.topics
            if each.pronoun in ("he", "she") and not (each.is_own and each.scripts)
        )
        labels = " ".join([self.play.hero.name, self.speaker.being.name, *(each.label for each in people)])
        names = {word.lower(): word for word in WORD.findall(labels) if word[0].isupper()}
        return WORD.sub(lambda found: names.get(found[0], found[0]), text)

    def favorite(self, options: Sequence[str]) -> str:
        """They keep to it, whichever way the choice is put."""
        return min(options, key=lambda each: crc32(f"{self.speaker.being.name} {each}".lower().encode()))

    def mentions(self, name: str) -> bool:
        return not set(stems_in(name)).isdisjoint(self.said.stems[at] for at in self.said.weighty)

    def line(self, key: str, /, **roles: Role) -> Words:
        return [Happened(key, roles)]
