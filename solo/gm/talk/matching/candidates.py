"""The answers that a sentence could be asking for, scored by how much of it each one accounts for."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.gm.talk.answers.about_self import SELF
from solo.gm.talk.references import NOWHERE, Places, Reference, is_fresh, places_of
from solo.gm.talk.scripts import Response
from solo.gm.talk.topics import group_stems
from solo.speech.kinds import Aspect
from solo.speech.language import load_language, telling_stems
from solo.speech.patterns import Found
from solo.speech.utterances import Utterance

# The share of a word's weight that it earns for an answer, by how the answer accounts for it.
NEAR_ASPECT = 0.6
CUE = 1.15
IN_THE_LINE = 0.7
IN_THE_AIR = 0.2
"""It is elsewhere in the topic, or has just been said."""

# These only settle a tie within one topic.
FACT = 0.08
TOLD = -0.06
DEFAULT = -0.07

PLACED = 1.1
"""The state knows better than any script where a thing is."""
LIKELY = 0.25
"""For the aspect that the classifier is sure of."""


class Candidate(Struct, frozen=True):
    """A written response, or else the name of the topic's method."""

    reference: Reference
    score: float
    response: Response | None = None
    method: str = ""
    aspect: Aspect | None = None
    is_asked_outright: bool = False
    """As against an aspect that is only near the one asked for."""
    cued: Places = NOWHERE
    credited: Places = NOWHERE
    in_the_air: Places = NOWHERE

    @property
    def aspects(self) -> frozenset[Aspect]:
        """A method may serve many, and is taken only at the one that called for it."""
        return self.response.aspects if self.response else frozenset(filter(None, [self.aspect]))


def candidates(said: Utterance, found: Sequence[Reference]) -> Iterator[Candidate]:
    for reference in found:
        yield from Weigher(said, reference, found).candidates()


def cued_by(said: Utterance, response: Response) -> Places:
    return places_of(response.cues, said.stems) - said.padding


class Weigher:
    """Weighs each of one topic's answers against a sentence."""

    def __init__(self, said: Utterance, reference: Reference, others: Sequence[Reference]) -> None:
        self.said = said
        self.reference = reference
        self.topic = reference.topic
        self.in_the_air = self._in_the_air(others) - said.asking if reference.is_implied else NOWHERE
        self.asked = self._aspects_asked()

    def _in_the_air(self, others: Sequence[Reference]) -> Places:
        """Words that need no answer of their own, since they only restate what the topic is about."""
        topic = self.topic
        if not self.reference.places and topic.key != SELF:
            return NOWHERE

        # A speaker's own script has a word for everything, so that proves nothing.
        words = topic.setting_words if topic.key == SELF else topic.vocabulary
        conversation = topic.play.state.conversation
        if is_fresh(topic) or self.reference.is_named:
            words |= telling_stems(conversation.last_said) | telling_stems(conversation.said_before)
        elsewhere = frozenset(at for each in others if each.is_named for at in each.places)
        return self.said.found_in(words) - (NOWHERE if self.reference.is_named else elsewhere)

    def _aspects_asked(self) -> dict[Aspect, tuple[Places, float]]:
        """Each with the words that ask for it, and the share of their weight that an answer to it earns."""
        asked: dict[Aspect, tuple[Places, float]] = {}
        for found in sorted(self._outright(), key=self.said.strength):
            aspect = Aspect(found.label)
            for near in load_language().near.get(aspect, ()):
                if near not in asked or asked[near][1] < 1:
                    asked[near] = (found.places, NEAR_ASPECT)
            asked[aspect] = (found.places, 1)

        if likely := self.said.likely:
            self._add_likely(asked, Aspect(likely.label), likely.places)

        idle = self.said.found_in(group_stems(self.topic.related))
        if not asked and self.reference.is_named and self.said.is_bare(self.reference.places | idle):
            asked[Aspect.WHAT] = (NOWHERE, 1)
        allowed = self.reference.only_for
        return {aspect: each for aspect, each in asked.items() if allowed is None or aspect in allowed}

    def _add_likely(self, asked: dict[Aspect, tuple[Places, float]], aspect: Aspect, places: Places) -> None:
        """The classifier may have counted the subject among the words that ask, so those earn nothing."""
        said = self.said
        nearby = load_language().near.get(aspect, ())
        in_a_phrase = (asked[each][0] for each in (aspect, *nearby) if each in asked)
        places = (places - said.telling - said.nouns - said.pronouns).union(*in_a_phrase)
        for near in nearby:
            asked.setdefault(near, (places, NEAR_ASPECT))
        asked[aspect] = (places, 1)

    def _outright(self) -> list[Found]:
        """ "How long" is not also "how", unless the longer phrase takes words of the topic's own name."""
        is_named = self.reference.is_named and self.topic.key != SELF
        name = self.reference.places & self.said.weighty if is_named else NOWHERE
        found = [each for each in self.said.aspects if not each.places & name]
        if self.topic.key == SELF and self.reference.only_for:
            return found
        return [each for each in found if not any(each.places < other.places for other in found)]

    def candidates(self) -> Iterator[Candidate]:
        topic = self.topic
        for aspect, (places, share) in self.asked.items() if self.reference.is_implied else ():
            for methods, bonus in ((topic.facts, FACT), (topic.defaults, DEFAULT)):
                if aspect in methods:
                    yield self._candidate(dict.fromkeys(places, share), bonus, aspect, method=methods[aspect])

        for rank, response in enumerate(topic.responses):
            if candidate := self._written(response, -rank / 10_000):
                yield candidate

    def _written(self, response: Response, bonus: float) -> Candidate | None:
        said = self.said
        name = self.reference.places
        line = telling_stems(self.topic.next_line(response).text)
        echoed = said.found_in(line) - name
        cued = cued_by(said, response) - name
        fitting = (each for each in self.asked if each in response.aspects)
        aspect = max(
            fitting, key=lambda each: said.weight_of(self.asked[each][0]) * self.asked[each][1], default=None
        )

        the_same = frozenset(at for at in echoed & said.telling if said.stems[at] in line)
        if not self._is_called_for(aspect, cued, the_same):
            return None

        credits = dict.fromkeys(echoed, IN_THE_LINE)
        if aspect:
            credits |= dict.fromkeys(self.asked[aspect][0], self.asked[aspect][1])
        credits |= dict.fromkeys(cued, CUE)
        bonus += TOLD if self.topic.is_told(response) and not cued else 0
        return replace(self._candidate(credits, bonus, aspect), response=response, cued=cued)

    def _is_called_for(self, aspect: Aspect | None, cued: Places, echoed: Places) -> bool:
        """One shared word is enough only for a topic that the sentence points to."""
        reference = self.reference
        if aspect and (reference.is_implied or echoed or cued):
            return True
        if reference.only_for is not None:
            return False
        is_pointed_to = bool(reference.places) or is_fresh(self.topic)
        return bool(cued) or len(echoed) >= (1 if is_pointed_to else 2)

    def _candidate(
        self, credits: dict[int, float], bonus: float, aspect: Aspect | None, method: str = ""
    ) -> Candidate:
        said = self.said
        shares = dict.fromkeys(self.in_the_air, IN_THE_AIR) | credits
        name = self.reference.places
        earned = sum(said.weight(at) * share for at, share in shares.items() if at not in name)
        bonus += PLACED if method and aspect is Aspect.WHERE and self.reference.is_named else 0
        bonus += LIKELY if said.likely and aspect == said.likely.label else 0
        return Candidate(
            self.reference,
            self.reference.score + earned + bonus,
            method=method,
            aspect=aspect,
            is_asked_outright=aspect is not None and self.asked[aspect][1] == 1,
            credited=frozenset(credits),
            in_the_air=self.in_the_air,
        )
