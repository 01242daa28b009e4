"""Asking and telling in the player's own words. No die settles any of it."""

from solo.gm.actions.action import Action, Pace, Redirect
from solo.gm.actions.people.spoken import deals
from solo.gm.actions.people.talking import Talk
from solo.gm.core.happenings import Discussed
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters, motives
from solo.gm.talk import acts, exchange, goal_questions, listening, recall, subjects
from solo.gm.talk.speakers import Speaker
from solo.speech.language import load_language
from solo.speech.utterances import as_a_question, utterance, utterances_in
from solo.world.beings import Band, Being

COURTESIES = ("apologize", "comfort", "compliment", "flirt", "insult", "joke", "thank")
"""Verbs that stand for something said. The vocabulary has the words for each."""


def hearer(play: Play, named: object, text: str = "") -> Being | None:
    if isinstance(named, Band):
        return named.leader
    if isinstance(named, Being):
        return None if named is play.hero else named
    if named is not None:
        return None
    return listening.meant_by(play, text) or (play.band.leader if play.band else listening.nearest(play))


def can_answer(play: Play, being: Being) -> bool:
    return being.able and (not being.creature or motives.can_talk(play, play.band_of(being)))


class Converse(Action):
    """Words that make a deal, a promise or a threat are that deed. Any others get an answer."""

    pace = Pace.GLANCE
    prefers = ("foe", "band", "friend")
    is_speech = True

    @property
    def words(self) -> str:
        text = self.intent.text
        return as_a_question(text) if self.intent.verb == Verb.ASK else text

    def verify(self) -> Redirect | None:
        being = hearer(self.play, self.target, self.words)
        if being is None or not being.able or not utterances_in(self.words):
            return Redirect(Intent(Verb.TALK, self.intent.target), self.target, None)
        return None

    def check(self) -> Redirect | None:
        speaker = self._speaker()
        if not can_answer(self.play, speaker.being):
            return deals.deed_for_a_beast(self, speaker, acts.point_of(speaker, self.words))
        if not exchange.main_points(self.words)[-1].is_a_real_question:
            return deals.deed_in(self, speaker, acts.point_of(speaker, self.words))
        return deals.deed_in_a_question(self, speaker, utterance(self.words))

    def perform(self) -> None:
        speaker = self._speaker()
        if speaker.band:
            encounters.rouse(self.play)
        exchange.hear(speaker, self.words)

    def _speaker(self) -> Speaker:
        being = hearer(self.play, self.target, self.words)
        assert being
        return Speaker(self.play, being)


class Courtesy(Converse):
    """To `thank` or `insult` someone is to say so."""

    def applies(self) -> bool:
        being = hearer(self.play, self.target) if self.target or listening.current(self.play) else None
        return being is not None and can_answer(self.play, being)

    @property
    def words(self) -> str:
        return load_language().courtesies[self.intent.verb]


class Recall(Action):
    """The GM answers from what the hero has learned."""

    pace = Pace.FREE

    def verify(self) -> None:
        said = utterance(self.intent.text)
        if not (goal_questions.ruling_on(self.play, said) or recall.subject_meant(self.play, said)):
            raise Refusal("refuse.never-heard")

    def perform(self) -> None:
        said = utterance(self.intent.text)
        if ruling := goal_questions.ruling_on(self.play, said):
            self.play.events += ruling.events
            self.play.announce(Discussed((ruling.topic,) if ruling.topic else ()))
            return
        subject = recall.subject_meant(self.play, said)
        assert subject
        recall.recall(self.play, said, subject)


class ShowTopics(Action):
    pace = Pace.FREE
    prefers = Talk.prefers

    def verify(self) -> None:
        being = hearer(self.play, self.target)
        if being is None or not can_answer(self.play, being):
            raise Refusal("refuse.nobody-to-ask")

    def perform(self) -> None:
        being = hearer(self.play, self.target)
        assert being
        topics = subjects.on_offer(Speaker(self.play, being))
        self.play.tell("topics.list" if topics else "topics.none", who=being, topics=topics)
