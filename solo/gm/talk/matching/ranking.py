"""Which answers get through the gate, the best first."""

from collections.abc import Sequence

from msgspec import Struct

from solo.gm.people.rumors import Words
from solo.gm.talk.matching import gate
from solo.gm.talk.matching.candidates import Candidate, candidates, cued_by
from solo.gm.talk.references import Reference, is_fresh
from solo.gm.talk.topics import Topic
from solo.speech.kinds import Aspect
from solo.speech.language import telling_stems
from solo.speech.utterances import Utterance

CUE_EVIDENCE = 1.5
THEIR_OWN_LINE = 0.9


class Match(Struct, frozen=True):
    candidate: Candidate
    doubt: float = 0

    @property
    def topic(self) -> Topic:
        return self.candidate.reference.topic

    @property
    def score(self) -> float:
        """What was written for this speaker on this very subject comes before what is worked out."""
        candidate = self.candidate
        is_theirs = candidate.response and candidate.reference.is_named and self.topic.is_own
        return candidate.score - self.doubt / 2 + (THEIR_OWN_LINE if is_theirs else 0)

    def words(self) -> Words:
        """Working an answer out may change the state, as telling a secret does."""
        response = self.candidate.response
        return [self.topic.next_line(response)] if response else self.topic.worked_out(self.candidate.method)


def matches(said: Utterance, found: Sequence[Reference], most_doubt: float = gate.ANSWERS) -> list[Match]:
    every = (Match(each, gate.doubt(said, each, found)) for each in candidates(said, found))
    return sorted((each for each in every if each.doubt < most_doubt), key=lambda each: -each.score)


def is_written_for(said: Utterance, sure: Sequence[Match]) -> bool:
    """A script has a line on a subject that it names, which leaves no room for doubt."""
    return any(
        best.response and best.aspect and (best.reference.is_named or best.cued)
        for best in (each.candidate for each in sure[:1] if each.doubt < gate.BEYOND_DOUBT)
        if said.likely is None or best.aspect == said.likely.label
    )


def closest(said: Utterance, found: Sequence[Reference], least: float) -> Match | None:
    """The line with most to do with it, whether or not it answers. `least` counts a shared word as 1."""
    asked = {each.label for each in said.aspects} - {Aspect.WHAT}
    weighed = []
    for reference in found:
        topic = reference.topic
        is_pertinent = topic.is_own or (topic.is_listed and reference.is_named)
        for response in topic.responses if is_pertinent else ():
            rest = said.telling - reference.places
            shared = said.found_in(telling_stems(topic.next_line(response).text)) & rest
            evidence = len(shared) + CUE_EVIDENCE * len(cued_by(said, response) & rest)
            if evidence and not topic.is_told(response):
                evidence += reference.is_named + len(asked & response.aspects) / 2 + is_fresh(topic) / 2
                weighed.append(Candidate(reference, evidence, response))

    best = max(weighed, key=lambda each: each.score, default=None)
    return Match(best) if best and best.score >= least else None
