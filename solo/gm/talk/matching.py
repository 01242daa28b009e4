"""Which answer a sentence asks for, by how much of the sentence each one accounts for."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from solo.gm.talk.answers.about_self import SELF
from solo.gm.talk.references import BY_YOU, NOWHERE, Places, Reference, is_fresh, places_of
from solo.gm.talk.scripts import Response
from solo.gm.talk.topics import Topic, group_stems
from solo.speech.clauses import Clause, clause_in
from solo.speech.kinds import OF_A_PERSON, Aspect
from solo.speech.language import load_language, telling_stems, word_class
from solo.speech.patterns import Found
from solo.speech.utterances import TELLING_WORD, Utterance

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

MISSED = -1.2
"""For each word of substance that nothing accounts for."""
CUE_EVIDENCE = 1.5
LIKELY = 0.25
"""For the aspect that the classifier is sure of."""
WHOLE_QUESTIONS = frozenset(
    {
        *(
            Aspect.ADVICE,
            Aspect.APPRAISAL,
            Aspect.DANGER,
            Aspect.HEALTH,
            Aspect.HERO,
            Aspect.JOB,
            Aspect.MOOD,
        ),
        *(Aspect.NEWS, Aspect.OPINION, Aspect.READY, Aspect.TERMS),
    }
)
"""The answer to one of these is much the same, whatever else the question brings in."""
OF_ONE_FACT = (Aspect.WHO, Aspect.WHEN, Aspect.WHERE, Aspect.COUNT, Aspect.NAME)
"""A line that only shares words with one of these is not likely to answer it."""
OF_THE_THING_NAMED = (Aspect.WHEN, Aspect.WHERE, Aspect.FAR, Aspect.COST, Aspect.LOOK, Aspect.NOW)
"""A stray verb does not change what one of these asks, though a stray noun does."""
OFTEN_MISTAKEN = (Aspect.WHETHER, Aspect.WEATHER, Aspect.LODGING)
"""A set phrase for another aspect is surer than the classifier's word for one of these."""
CERTAIN = 0.85
MOST_STRAYS = 3


class Match(Struct, frozen=True):
    reference: Reference
    score: float
    missed: Places
    aspect: Aspect | None = None
    response: Response | None = None
    method: str = ""


def matches(said: Utterance, found: Sequence[Reference]) -> list[Match]:
    """Every answer that is sure enough to give, the best first."""
    every = (match for reference in found for match in Matcher(said, reference, found).matches())
    return sorted((each for each in every if _is_sure(said, each)), key=lambda each: -each.score)


def is_written_for(said: Utterance, found: Sequence[Reference]) -> bool:
    """A script has a line on a subject that it names, which leaves no word over."""
    best = matches(said, found)[:1]
    return any(
        each.response and not each.missed and (each.reference.is_named or _cued(said, each.response))
        for each in best
        if each.aspect and (said.likely is None or each.aspect == said.likely.label)
    )


def _is_sure(said: Utterance, match: Match) -> bool:
    """Every word of substance is accounted for, or else the aspect and the topic are both beyond doubt."""
    if _is_beside_the_point(said, match):
        return False
    if not match.missed:
        return match.score > 0

    reference = match.reference
    is_of_self = reference.topic.key == SELF and reference.score >= BY_YOU
    if not (match.aspect and (reference.places or is_of_self) and match.missed <= said.weighty):
        return False
    if match.aspect is Aspect.WHY and is_of_self and reference.topic.speaker.is_villain:
        return True
    if match.aspect is Aspect.OPINION and (is_of_self or clause_in(said.text)):
        return False  # It is an opinion of something else.
    return _bears_its_strays(said, match, match.aspect)


def _is_beside_the_point(said: Utterance, match: Match) -> bool:
    """It has the words of the question, and answers another."""
    likely = said.likely.label if said.likely else None
    if match.reference.topic.key == SELF and _is_of_another_matter(said, match):
        return True
    if match.aspect is Aspect.HEALTH and match.reference.topic.key == SELF:
        return said.has("my")  # The hurt is the hero's.
    if match.aspect is Aspect.WITNESS:
        return likely == Aspect.EXPERIENCE and bool(said.telling - match.reference.places - said.asking)
    if match.aspect is None and match.response and not _cued(said, match.response):
        is_of_self = match.reference.topic.key == SELF
        if likely in OF_ONE_FACT or (is_of_self and not _could_be_of_themselves(said, match.reference.topic)):
            return True

    clause = clause_in(said.text)
    if clause is None or clause.asks_what_they_know:
        return False
    if match.aspect is Aspect.OPINION:
        return clause.is_a_guess and "will" in clause.rest and match.reference.topic.is_a_person
    if match.aspect is Aspect.WHERE and match.reference.topic.is_a_place:
        return clause.is_of_the_hearer and not match.reference.is_named
    return match.aspect in (None, Aspect.WHAT) and _asks_something_else(said, match, clause)


def _is_of_another_matter(said: Utterance, match: Match) -> bool:
    """Than what a line about the speaker, or about their view of the hero, would tell."""
    clause = clause_in(said.text)
    if clause is None:
        return False
    if match.aspect is Aspect.COUNT and match.response and not match.response.cues:
        return len(clause.wh) > 2 and "you" not in clause.wh and clause.is_of_the_hearer
    if match.aspect is Aspect.COST:
        return said.has("owing") and clause.is_of_the_hearer
    if match.aspect is Aspect.PAST:
        return said.has("here") and not said.addresses_the_hearer
    if match.aspect is Aspect.HERO:
        return clause.is_a_guess and clause.rest[0] not in word_class("own") | word_class("you")
    is_of_a_third = len(clause.subject) == 1 and clause.subject[0] in word_class("they")
    return match.aspect is Aspect.NAME and is_of_a_third and not said.has("you")


def _could_be_of_themselves(said: Utterance, topic: Topic) -> bool:
    """A speaker's own script has a word for everything, so it takes a "you", a name, or a word just used."""
    just_said = said.found_in(telling_stems(topic.play.state.conversation.last_said) | topic.setting_words)
    has_a_name = any(said.words[at][0].isupper() for at in said.nouns)
    return said.addresses_the_hearer or has_a_name or bool(just_said) or len(said.telling) > 1


def _asks_something_else(said: Utterance, match: Match, clause: Clause) -> bool:
    """Than what the topic is, which is all that this match would tell."""
    topic = match.reference.topic
    if topic.key == SELF:
        is_who_they_are = (clause.is_of_the_hearer or match.reference.is_named) and not said.predicates
        return match.aspect is Aspect.WHAT and not is_who_they_are
    if clause.is_a_guess and not clause.wh:
        return not topic.is_own

    is_for_a_name = match.aspect and said.likely and said.likely.label == Aspect.NAME and clause.wh
    return bool(is_for_a_name) or (clause.is_of_the_hearer and topic.is_listed and not topic.is_own)


def _bears_its_strays(said: Utterance, match: Match, aspect: Aspect) -> bool:
    likely = said.likely
    phrase = max((said.strength(each) for each in said.aspects if each.label == aspect), default=0)
    if likely and likely.label != aspect:
        if not phrase or likely.label not in OFTEN_MISTAKEN:
            return False
        likely = None

    is_open = not word_class("wh").isdisjoint(said.stems)
    if aspect in WHOLE_QUESTIONS or (is_open and aspect in OF_A_PERSON):
        if likely:
            return bool(phrase) or said.chances[0][1] >= CERTAIN or match.missed <= likely.places
        return phrase >= 1 and len(match.missed) <= MOST_STRAYS
    if aspect in OF_THE_THING_NAMED and likely and match.reference.is_named and not match.missed & said.nouns:
        return match.reference.topic.key != SELF

    is_pointed = match.score >= 2.5 * TELLING_WORD
    return is_pointed and len(match.missed) == 1 and match.missed <= said.telling


def _cued(said: Utterance, response: Response) -> Places:
    return places_of(response.cues, said.stems) - said.padding


class Matcher:
    """Weighs each of one topic's answers against a sentence."""

    def __init__(self, said: Utterance, reference: Reference, others: Sequence[Reference]) -> None:
        self.said = said
        self.reference = reference
        self.topic = reference.topic
        self.in_the_air = self._in_the_air(others) - said.asking if reference.is_implied else NOWHERE
        self.needed = self._needed(others) - said.circumstances - reference.places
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

    def _needed(self, others: Sequence[Reference]) -> Places:
        """A "she" who is not this topic means that the question is about someone else."""
        said = self.said
        if self.reference.places & said.telling:
            owners = (at for at in self.reference.places if said.words[at].endswith("'s"))
            return said.telling | (said.nouns & {at + 1 for at in owners})  # A man is not his men.
        persons = frozenset(at for at in said.pronouns if said.stems[at] in word_class("person"))
        if self.topic.key == SELF:
            claimed = frozenset(at for each in others if is_fresh(each.topic) for at in each.places)
            return said.telling | persons | (claimed & said.pronouns)
        return (said.telling if self.reference.places else said.weighty) | persons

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
        places = (places - self.said.telling - self.said.nouns - self.said.pronouns) | asked.get(
            aspect, (NOWHERE,)
        )[0]
        for near in load_language().near.get(aspect, ()):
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

    def matches(self) -> Iterator[Match]:
        topic = self.topic
        for aspect, (places, share) in self.asked.items() if self.reference.is_implied else ():
            for methods, bonus in ((topic.facts, FACT), (topic.defaults, DEFAULT)):
                if aspect in methods:
                    yield self._match(dict.fromkeys(places, share), bonus, aspect, method=methods[aspect])

        for rank, response in enumerate(topic.responses):
            if match := self._written(response, -rank / 10_000):
                yield match

    def _written(self, response: Response, bonus: float) -> Match | None:
        said = self.said
        name = self.reference.places
        echoed = said.found_in(telling_stems(self.topic.next_line(response).text)) - name
        cued = _cued(said, response) - name
        fitting = (each for each in self.asked if each in response.aspects)
        aspect = max(
            fitting, key=lambda each: said.weight_of(self.asked[each][0]) * self.asked[each][1], default=None
        )

        is_told = self.topic.is_told(response)
        if not self._is_called_for(
            aspect, cued, NOWHERE if is_told and not aspect else echoed & said.telling
        ):
            return None

        credits = dict.fromkeys(echoed, IN_THE_LINE)
        if aspect:
            credits |= dict.fromkeys(self.asked[aspect][0], self.asked[aspect][1])
        credits |= dict.fromkeys(cued, CUE)
        return self._match(credits, bonus + (TOLD if is_told and not cued else 0), aspect, response)

    def _is_called_for(self, aspect: Aspect | None, cued: Places, echoed: Places) -> bool:
        """One shared word is enough only for a topic that the sentence points to."""
        reference = self.reference
        if aspect and (reference.is_implied or echoed or cued):
            return True
        if reference.only_for is not None:
            return False
        is_pointed_to = bool(reference.places) or is_fresh(self.topic)
        return bool(cued) or len(echoed) >= (1 if is_pointed_to else 2)

    def _match(
        self,
        credits: dict[int, float],
        bonus: float,
        aspect: Aspect | None,
        response: Response | None = None,
        method: str = "",
    ) -> Match:
        said = self.said
        name = self.reference.places
        missed = self.needed - credits.keys() - self.in_the_air
        if aspect is Aspect.WHAT:
            missed |= self._beyond_what(credits) - name
        elif aspect is Aspect.WHO and (method or self.topic.is_a_place):
            missed |= self._beyond_the_aspect(credits) - name
        elif aspect is Aspect.WHY and self.topic.key == SELF:
            missed |= self._beyond_the_aspect(credits) - name - self.in_the_air

        if self.topic.key == SELF and self.reference.score < BY_YOU:
            missed |= said.nouns - credits.keys() - said.asking  # It is about those, and not about them.

        credits = dict.fromkeys(self.in_the_air, IN_THE_AIR) | credits
        earned = sum(said.weight(at) * share for at, share in credits.items() if at not in name)
        score = self.reference.score + earned + bonus + MISSED * len(missed)
        if said.likely and aspect == said.likely.label:
            score += LIKELY
        if aspect is None and self._is_another_question(credits):
            score += MISSED / 2
        return Match(self.reference, score, missed, aspect, response, method)

    def _beyond_what(self, credits: dict[int, float]) -> Places:
        """What a thing is does not answer "what does it eat?", however slight the extra word."""
        said = self.said
        if self.topic.key == SELF:
            return said.weighty - said.asking - credits.keys()
        if said.stems[0] in word_class("aux") and 1 in self.reference.places:
            return said.weighty  # It asks whether the thing is or does something.

        idle = group_stems("knowing") | group_stems(self.topic.related)
        if self.reference.is_named:
            idle |= telling_stems(self.topic.play.state.conversation.last_said)
        return frozenset(at for at in said.weighty - credits.keys() if said.stems[at] not in idle)

    def _beyond_the_aspect(self, credits: dict[int, float]) -> Places:
        """Who sells water does not answer "who let the water in?"."""
        idle = group_stems("knowing") | group_stems("dwelling") | group_stems(self.topic.related)
        return self.said.weighty - credits.keys() - self.said.found_in(idle) - self.said.asking

    def _is_another_question(self, credits: dict[int, float]) -> bool:
        """A line that only shares words with "why did it fall?" may not say why."""
        return any(
            stem in word_class("pointed") and at not in credits for at, stem in enumerate(self.said.stems)
        )


def closest(said: Utterance, found: Sequence[Reference], least: float) -> Match | None:
    """The line with most to do with it, though that leaves words over. `least` counts a shared word as 1."""
    asked = {each.label for each in said.aspects} - {Aspect.WHAT}
    weighed = []
    for reference in found:
        topic = reference.topic
        is_pertinent = topic.is_own or (topic.is_listed and reference.is_named)
        for response in topic.responses if is_pertinent else ():
            rest = said.telling - reference.places
            shared = said.found_in(telling_stems(topic.next_line(response).text)) & rest
            cued = _cued(said, response) & rest
            evidence = len(shared) + CUE_EVIDENCE * len(cued)
            if evidence and not topic.is_told(response):
                evidence += reference.is_named + len(asked & response.aspects) / 2 + is_fresh(topic) / 2
                weighed.append(Match(reference, evidence, rest - shared - cued, None, response))

    best = max(weighed, key=lambda each: each.score, default=None)
    return best if best and best.score >= least else None


def covering(said: Utterance, found: Sequence[Reference]) -> Match | None:
    """A line of their own that has every word of substance, even if they have told it already."""
    if said.telling <= said.asking or (
        said.likely and said.likely.label in OF_ONE_FACT and len(said.telling) > 1
    ):
        return None
    for reference in (each for each in found if each.topic.is_own):
        if reference.topic.key == SELF and not _could_be_of_themselves(said, reference.topic):
            continue
        for response in reference.topic.responses:
            line = telling_stems(reference.topic.next_line(response).text)
            shared = (said.found_in(line) | _cued(said, response)) - reference.places
            is_enough = len(shared & said.telling) > 1 or bool(shared & said.telling & said.nouns)
            if is_enough and said.telling <= shared | reference.places:
                return Match(reference, len(shared), NOWHERE, None, response)
    return None
