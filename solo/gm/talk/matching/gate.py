"""The one test of whether a line answers this question, or only has its words.

There are three kinds of doubt: words left over, another subject, and another kind of answer.
The weights started from a logistic regression on model-labelled replies, and some were then raised by hand.
"""

from collections.abc import Callable, Sequence
from functools import cached_property

from solo.gm.talk import record
from solo.gm.talk.answers.about_self import SELF
from solo.gm.talk.matching.candidates import Candidate
from solo.gm.talk.references import NOWHERE, OF_THEIR_VIEW, Places, Reference, is_fresh
from solo.gm.talk.scripts import chapter
from solo.gm.talk.topics import group_stems
from solo.packs.talk import ANYONE
from solo.speech.clauses import Clause, clause_in
from solo.speech.kinds import OF_THE_SPEAKER, ONE_FACT, Aspect, Wanted
from solo.speech.language import load_language, stems_in, telling_stems, word_class, words_in
from solo.speech.utterances import Utterance
from solo.speech.wanted import wanted_by

BEYOND_DOUBT = 0.5
ANSWERS = 1.8
"""With less doubt than this, a line is the answer."""
BEARS_ON_IT = 3.2
"""With less than this, it is worth adding to an answer, or to an admission that they have none."""

WHOLE_QUESTIONS = OF_THE_SPEAKER | {
    *(Aspect.APPRAISAL, Aspect.BOSS, Aspect.BUSINESS, Aspect.DANGER, Aspect.DOING, Aspect.HEALTH),
    *(Aspect.MOOD, Aspect.ORIGIN, Aspect.PAST, Aspect.PLANS, Aspect.TRUST, Aspect.WORK),
}
"""The answer to one of these is much the same, whatever else the question brings in."""
OF_THE_THING_NAMED = frozenset({Aspect.WHEN, Aspect.WHERE, Aspect.FAR, Aspect.COST, Aspect.LOOK, Aspect.NOW})
"""A stray verb does not change what one of these asks, though a stray noun does."""
THE_SAME_FOR_ANYONE = frozenset({Aspect.WHERE, Aspect.COST, Aspect.APPRAISAL})
"""Worked out from the state, these answer "where do you keep it?" as well as "where is it?"."""
MOST_IN_ITS_FAVOR = 3
"""In words."""
MOST_IN_MIND = 3
"""A "he" does not reach back past this many topics."""


def doubt(said: Utterance, candidate: Candidate, found: Sequence[Reference]) -> float:
    doubts = Doubts(said, candidate, found)
    return sum(weight * ground(doubts) for ground, weight in WEIGHTS.items())


class Doubts:
    """The grounds for doubting one candidate. Each counts its faults, or says whether there is one."""

    def __init__(self, said: Utterance, candidate: Candidate, found: Sequence[Reference]) -> None:
        self.said = said
        self.candidate = candidate
        self.reference = candidate.reference
        self.topic = candidate.reference.topic
        self.aspect = candidate.aspect
        self.others = [each for each in found if each.topic is not self.topic]
        self.clause = clause_in(said.text) or Clause()
        self.wanted = wanted_by(said.text)
        self.accounted = candidate.credited | self.reference.places

    @cached_property
    def _line(self) -> str:
        response = self.candidate.response
        return record.wording(self.topic.next_line(response)) if response else ""

    # Words left over

    @cached_property
    def _left_over(self) -> Places:
        """Not those that say nothing of such a topic, or only that it is here, or which one is meant."""
        said = self.said
        idle = group_stems(self.topic.related) | group_stems("knowing")
        if self.topic.key == SELF or self.aspect is Aspect.HAPPENED:
            idle |= group_stems("dwelling")
        idling = {at for at in said.weighty if said.stems[at] in idle}
        around = (each for each in self.others if each.topic.is_all_around)
        here = (each.places for each in around if self._is_the_setting(each))
        themselves = (each.places for each in self.others if each.topic.key == SELF and self.topic.is_own)
        qualifying = {at - 1 for at in self.accounted & said.nouns} - said.nouns
        qualifying -= NOWHERE if self.reference.is_named else said.owners
        return said.weighty.difference(self.accounted, idling, qualifying, *here, *themselves)

    def _is_the_setting(self, place: Reference) -> bool:
        """As it is in "where on this ship is the mail?" and in "where would a ship keep it?"."""
        said = self.said
        start = min(place.places & said.weighty or place.places, default=0)
        is_within = not word_class("within").isdisjoint(said.stems[max(0, start - 2) : start + 1])
        return is_within or (said.has("keeping") and said.words[start] in self.clause.subject)

    @cached_property
    def _strays(self) -> Places:
        """Those that would make it another question."""
        said = self.said
        strays = self._left_over & said.telling - self.candidate.in_the_air - said.circumstances
        is_sure = said.likely is not None and said.likely.label == self.aspect
        if is_sure and self.aspect in WHOLE_QUESTIONS:
            return frozenset(at for at in strays if said.stems[at - 1] == "your")
        is_of_the_thing = is_sure and self.aspect in OF_THE_THING_NAMED and self.reference.is_named
        return strays & said.nouns if is_of_the_thing else strays

    def stray_nouns(self) -> float:
        return len(self._strays & self.said.nouns)

    def stray_words(self) -> float:
        return len(self._strays - self.said.nouns)

    def loose_words(self) -> float:
        """Slight ones, those that are somewhere in the topic, and those that only say when or where."""
        return len(self._left_over - self._strays) / (2 if self.aspect in WHOLE_QUESTIONS else 1)

    def small_words(self) -> float:
        said = self.said
        small = set(range(len(said.stems))).difference(said.weighty, said.padding, self.accounted)
        return sum(said.stems[at] not in word_class("aux") | word_class("opening") for at in small)

    def another_verb(self) -> float:
        """The main one, however slight it is, as in "why do they call you that?"."""
        said = self.said
        after_the_subject = stems_in(" ".join(self.clause.rest))
        verb = min((at for at in said.weighty if said.stems[at] in after_the_subject), default=None)
        if verb is None or verb in said.nouns | self.accounted or self.aspect in WHOLE_QUESTIONS:
            return False
        return verb in self._left_over or said.stems[verb] in group_stems("knowing") - word_class("knowing")

    def words_answered(self) -> float:
        return min(MOST_IN_ITS_FAVOR, len(self.accounted & self.said.telling))

    # Its subject

    def another_subject(self) -> float:
        """The stones that face the hill are not the hill, nor are a duke's glasshouses the duke."""
        said = self.said
        subject = stems_in(" ".join(self.clause.subject))
        if self.topic.key == SELF and not word_class("they").isdisjoint(subject[:1] + self.clause.wh):
            return True
        if self.aspect is Aspect.WITNESS and not word_class("any").isdisjoint(self.clause.rest[1:2]):
            return True  # "Have you seen anyone go in there?"
        heads = {at for at in said.telling if said.stems[at] in subject}
        is_passed_over = bool(heads) and heads <= self._left_over
        return is_passed_over or bool(said.owned_by(self.reference.places) - self.accounted)

    def only_the_setting(self) -> float:
        """ "Where is the key to be found in the fort?" does not ask where the fort is."""
        if self.topic.is_all_around and self.aspect is Aspect.WHERE and self.said.has("keeping"):
            return True
        if not (self.topic.is_a_place and self._is_the_setting(self.reference)):
            return False
        return self.aspect is Aspect.WHERE or any(
            each.is_named and each.topic.is_in_view for each in self.others
        )

    def another_named(self) -> float:
        """The question names someone or something, and does not point to this topic at all."""
        if self.reference.places:
            return False
        said = self.said
        rivals = filter(self._is_a_rival, self.others)
        names = (each.places if each.topic.is_a_person else each.places & said.nouns for each in rivals)
        missing = NOWHERE.union(*names) & said.telling - self.candidate.cued - said.asking
        in_the_line = stems_in(self._line) if self.topic.is_own else ()
        return any(said.stems[at] not in in_the_line for at in missing)

    def _is_a_rival(self, other: Reference) -> bool:
        is_compatible = other.topic.is_all_around or (other.topic.is_own and self.topic.is_own)
        return other.is_named and other.topic.can_be_brought_up and not is_compatible

    def another_pronoun(self) -> float:
        """A "she" or an "it" that stands for what has just come up, or for nothing that the line is about."""
        said = self.said
        if self.reference.is_named or self.aspect is Aspect.INFORMANT:
            return False
        if self.topic.is_a_person and self.reference.places and not self._is_in_mind():
            return True
        is_current = (is_fresh(self.topic) and self.topic.key != SELF) or len(self.reference.places) > 1
        fresher = (each.places for each in self.others if is_fresh(each.topic) and not is_current)
        persons = {at for at in said.pronouns - self.accounted if said.stems[at] in word_class("person")}
        return bool(persons or said.pronouns & NOWHERE.union(*fresher) - self.candidate.credited)

    def _is_in_mind(self) -> bool:
        topic = self.topic
        latest = topic.play.state.conversation.focus[:MOST_IN_MIND]
        return is_fresh(topic) or topic.is_on_every_mind or topic.is_at_hand or topic.key in latest

    def asked_of_the_hearer(self) -> float:
        """ "Are you afraid of him?" is not about his fears."""
        clause = self.clause
        if self.topic.is_own or self.aspect in OF_THEIR_VIEW or clause.asks_what_they_know:
            return False
        if self.aspect in THE_SAME_FOR_ANYONE and self.candidate.method:
            return False
        is_of_another = clause.subject and not (clause.wh or clause.is_of_the_hearer)
        return self.said.is_about_the_hearer and not is_of_another

    def not_pointed_to(self) -> float:
        """By a name, a pronoun, a "you" or having just come up."""
        if self.reference.places or is_fresh(self.topic) or self.candidate.cued & self.said.nouns:
            return False
        is_of_nobody_else = self.aspect is Aspect.WANTS and len(self.said.stems) == 1
        is_of_the_speaker = is_of_nobody_else or self.aspect in OF_THE_SPEAKER | {Aspect.BUSINESS}
        return not (self.topic.key == SELF and (self.said.addresses_the_hearer or is_of_the_speaker))

    def loosely_named(self) -> float:
        """A script may list "company" among the names of a strike. The line should bear that out."""
        if not (self._line and self.reference.is_named) or self.topic.is_a_place or self.topic.is_common_talk:
            return False
        borne_out = self.said.found_in(telling_stems(f"{self.topic.label} {self._line}"))
        return borne_out.isdisjoint(self.reference.places)

    def commonplace(self) -> float:
        """It is what anybody might say anywhere, and the question is about something in particular."""
        said = self.said
        if self.candidate.response in chapter(self.topic.play, ANYONE).speaker.responses:
            return bool(self._left_over) or said.asks(Aspect.WHETHER)
        return self.topic.is_a_commonplace and bool(
            said.addresses_the_hearer or said.pronouns or self._left_over
        )

    # Its kind

    def another_type(self) -> float:
        """It gives no number to "how many?", or no place to "where?"."""
        if self.aspect is Aspect.OPINION and self.clause.is_a_guess:
            return bool(self.clause.wh or {"will", "would"} & {*self.clause.rest})  # A guess is not a view.
        if self.aspect is Aspect.WHO and self.wanted is Wanted.PERSON and not self.candidate.cued:
            # It only says who they are, or who lives there.
            is_named = self.topic.is_a_person and self.reference.is_named
            return is_named or (self.topic.is_a_place and self.said.has("founding"))
        if self.candidate.cued and not self.candidate.aspects and self.wanted not in ONE_FACT:
            return False  # It was written for these very words.
        fitting = load_language().answering.get(self.wanted)
        return not (fitting is None or self.candidate.aspects.intersection(fitting) or self._shows_the_type())

    def _shows_the_type(self) -> bool:
        """It has the question's "who" or "why" for a cue, or else a new name, number or the like."""
        cues = self.candidate.response.cues if self.candidate.response else ()
        if any(cue[0] in word_class("wh") and cue[0] in self.said.stems for cue in cues):
            return True
        new = [word for word in words_in(self._line) if not set(stems_in(word)) <= set(self.said.stems)]
        is_a_name = (each.istitle() and each != "I" and f". {each}" not in f". {self._line}" for each in new)
        if self.wanted in (Wanted.NAME, Wanted.PERSON, Wanted.PLACE) and any(is_a_name):
            return True
        showing = load_language().showing.get(self.wanted, "").split()
        return any(word.lower() in showing for word in new)

    def only_describes(self) -> float:
        """It says what a thing is, and the question asks something of it. Mere looks are twice as bad."""
        if self.aspect is not Aspect.WHAT or self.wanted is Wanted.ANYTHING:
            return 0
        return 2 if self.topic.is_in_view else 1

    def unlikely_aspect(self) -> float:
        """By the classifier's lights. A line with no aspect suits only a vague question."""
        if self.candidate.cued and not self.aspect:
            return 0
        suiting = self.candidate.aspects.union(() if self.aspect else (Aspect.WHAT, Aspect.WHETHER))
        return 1 - min(1, sum(chance for each, chance in self.said.chances if each in suiting))

    def near_aspect(self) -> float:
        return self.aspect is not None and not self.candidate.is_asked_outright

    def only_an_echo(self) -> float:
        """It was written for no aspect or word of the question. That is twice as bad if it is no news."""
        response = self.candidate.response
        if response is None or self.aspect or self.candidate.cued:
            return 0
        return 2 if self.topic.is_told(response) else 1


WEIGHTS: dict[Callable[[Doubts], float], float] = {
    Doubts.stray_nouns: 3.0,
    Doubts.stray_words: 2.3,
    Doubts.loose_words: 0.8,
    Doubts.small_words: 0.2,
    Doubts.another_verb: 0.5,
    Doubts.words_answered: -0.5,
    Doubts.another_subject: 1.2,
    Doubts.only_the_setting: 1.5,
    Doubts.another_named: 1.2,
    Doubts.another_pronoun: 2.2,
    Doubts.asked_of_the_hearer: 2.6,
    Doubts.not_pointed_to: 1.8,
    Doubts.loosely_named: 0.6,
    Doubts.commonplace: 1.8,
    Doubts.another_type: 1.8,
    Doubts.only_describes: 0.65,
    Doubts.unlikely_aspect: 1.2,
    Doubts.near_aspect: 1.2,
    Doubts.only_an_echo: 1.2,
}
