"""Answering a question, or saying honestly what it is that they do not know."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.gm.people.rumors import Words
from solo.gm.talk import matching, points, record, spelling
from solo.gm.talk.answers import about_plots
from solo.gm.talk.answers.about_self import SELF
from solo.gm.talk.answers.about_things import Ware
from solo.gm.talk.matching import Match
from solo.gm.talk.references import Reference
from solo.gm.talk.replies import if_new, remark, reply
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic
from solo.gm.talk.unwritten import ignorance, personal, practical
from solo.gm.talk.unwritten.question import Question
from solo.speech.kinds import Aspect
from solo.speech.language import word_class
from solo.speech.utterances import Utterance, utterance

CLOSE = 1.3
"""If the best answer turns out to be empty, one within this much of it will do."""
PERTINENT = 2.3
"""The evidence that a line must have, to stand for an answer that does not quite fit."""
LEADS_ON = (Aspect.WHAT, Aspect.WORK, Aspect.DOING, Aspect.NAME, Aspect.PAST, Aspect.MORE)
"""After these, a bare "why?" or "go on" is still about the speaker."""


class Answered(Struct, frozen=True):
    words: Words
    topics: Sequence[Topic] = ()
    """What they were about, the main one first."""
    is_narrated: bool = False
    is_a_blank: bool = False
    """They had no answer."""
    is_beside_the_point: bool = False
    """It is on the subject, but is not what was asked."""


def answer(speaker: Speaker, said: Utterance, topics: Sequence[Topic]) -> Answered:
    if speaker.being.sells and "stocking" in said.forms:
        topics = [each for each in topics if isinstance(each, Ware) or each.key == SELF]
    question = Question(speaker, said, topics)
    if not matching.is_written_for(said, question.found) and (words := practical.answer(question)):
        return Answered(words, question.named[:2])

    answered = (
        best_answer(speaker, said, question.found) or _with_a_slip_mended(question) or _unwritten(question)
    )
    if answered.is_beside_the_point and not answered.is_narrated:
        return replace(answered, words=ignorance.in_place_of_an_answer(question, answered.words))
    return answered


def _with_a_slip_mended(question: Question) -> Answered | None:
    text = spelling.mended(question.play, question.said.text, question.topics)
    mended = Question(question.speaker, utterance(text), question.topics)
    is_a_slip = mended.said.stems != question.said.stems and bool(mended.named or mended.said.aspects)
    return best_answer(mended.speaker, mended.said, mended.found) if is_a_slip else None


def best_answer(speaker: Speaker, said: Utterance, found: Sequence[Reference]) -> Answered | None:
    named = [each.topic for each in found if each.is_named and each.topic.key != SELF]
    sure = matching.matches(said, found)
    if wants_more := _asks_for_more(said, found, sure):
        return Answered(_more(speaker, wants_more), [wants_more])

    if sure and sure[0].missed and (covering := matching.covering(said, found)):
        sure = [covering]
    close = [each for each in sure if each.score >= sure[0].score - CLOSE]
    for match in sorted(close, key=lambda each: points.is_missed(said, each)):
        is_a_stand_in = match.reference.topic is not sure[0].reference.topic and not match.reference.is_named
        if is_a_stand_in and sure[0].reference.is_named:
            continue
        if words := _words_of(match):
            topic = match.reference.topic
            is_done_with = topic.key == SELF and match.aspect not in LEADS_ON
            about = [*([] if is_done_with else [topic]), *named[:2]]
            return replace(_given(speaker, said, match, words), topics=about, is_narrated=topic.is_narrated)
    return None


def _given(speaker: Speaker, said: Utterance, match: Match, words: Words | None = None) -> Answered:
    is_missed = points.is_missed(said, match)
    words = words or _words_of(match)
    if is_missed:
        record.note_told(speaker.play, speaker.being, *words)
    told = words if is_missed else _told(speaker, match, words)
    return Answered(told, [match.reference.topic], is_beside_the_point=is_missed)


def _asks_for_more(said: Utterance, found: Sequence[Reference], sure: Sequence[Match]) -> Topic | None:
    """ "Go on" is about the likeliest topic, whether or not that has anything left."""
    asking = frozenset(at for each in said.aspects if each.label == Aspect.MORE for at in each.places)
    if not asking or (sure and sure[0].aspect not in (Aspect.MORE, Aspect.WHAT, Aspect.PAST)):
        return None
    fitting = [each for each in found if each.is_implied and said.telling <= asking | each.places]
    if not any(each.label == Aspect.PAST for each in said.aspects):
        # The "you" of "what else do you know?" is not what it is about.
        fitting.sort(key=lambda each: each.topic.key == SELF and said.addresses_the_hearer)
    return fitting[0].topic if fitting else None


def _more(speaker: Speaker, topic: Topic) -> Words:
    return (
        if_new(speaker, topic.worked_out(topic.facts.get(Aspect.MORE, "")))
        or volunteered(speaker, topic)
        or if_new(speaker, topic.worked_out(topic.defaults.get(Aspect.MORE, "")))
        or [*reply(speaker, "exhausted", thing=topic.label), *ignorance.who_knows_more(speaker, topic)]
    )


def volunteered(speaker: Speaker, topic: Topic) -> Words:
    """The next thing that they have to say of it."""
    return if_new(speaker, [topic.next_line(each) for each in topic.untold()[:1]])


def _words_of(match: Match) -> Words:
    topic = match.reference.topic
    return [topic.next_line(match.response)] if match.response else topic.worked_out(match.method)


def _told(speaker: Speaker, match: Match, words: Words) -> Words:
    """Asked about a thing twice, they go on. Asked the very same point, they say that they are repeating."""
    play = speaker.play
    topic = match.reference.topic
    teller = record.teller_of(play, *words)
    is_general = match.aspect is Aspect.WHAT and topic.key != SELF
    if teller is not None and is_general and (more := volunteered(speaker, topic)):
        return more

    for told in (words, *([each] for each in words)):
        record.note_told(play, speaker.being, *told)
    is_a_repeat = teller == speaker.being.id and match.aspect is not Aspect.REPEAT
    return [*(remark(speaker, "again") if is_a_repeat else []), *words]


def _unwritten(question: Question) -> Answered:
    speaker = question.speaker
    said = question.said
    if words := about_plots.said_before(speaker, said):
        return Answered([*remark(speaker, "again"), *words])
    if match := matching.covering(said, question.found):
        return _given(speaker, said, match)

    subject = question.subject
    about = [*([subject.topic] if subject else ()), *(each for each in question.named[:2] if each.is_listed)]
    if words := personal.source(question):
        return Answered(words, about)
    if answered := _of_their_own_affairs(question):
        return answered
    if subject and subject.is_named and (words := _plain_to_see(question, subject.topic)):
        return Answered(
            words, about, subject.topic.is_narrated, is_beside_the_point=_asks_more_than_what(question)
        )
    is_shopping = speaker.being.sells and "stocking" in said.forms
    if not is_shopping and (words := personal.guess(question) or personal.about_themselves(question)):
        record.note_told(speaker.play, speaker.being, words[-1])
        return Answered(words, about)
    return Answered(ignorance.admit(question), about, is_a_blank=True)


def _of_their_own_affairs(question: Question) -> Answered | None:
    """They can hardly claim not to know those, so they say whatever comes nearest."""
    speaker = question.speaker
    said = question.said
    topic = question.subject.topic if question.subject else None
    is_personal = topic.is_own if topic else said.addresses_the_hearer
    own = [each for each in question.found if each.topic.is_own]
    match = matching.closest(said, own, PERTINENT if is_personal else PERTINENT + 1)
    if match and (said.addresses_the_hearer or not match.missed & said.nouns):
        is_of_another = question.subject and question.subject.is_named and not is_personal
        if not (is_of_another and points.asked_by(said)):
            return _given(speaker, said, match)

    is_for_one_fact = said.likely is not None and said.likely.label in matching.OF_ONE_FACT
    if topic is None or not topic.is_own or (is_for_one_fact and topic.responses):
        return None
    if question.subject and said.nouns & said.telling - question.subject.places and not topic.is_in_view:
        return None
    words = volunteered(speaker, topic) or (topic.gist() if topic.is_in_view or topic.is_narrated else [])
    is_missed = points.asked_by(said) is not None
    return Answered(words, [topic], topic.is_narrated, is_beside_the_point=is_missed) if words else None


def _asks_more_than_what(question: Question) -> bool:
    if question.subject and question.subject.topic.has_one_answer:
        return False
    return points.asked_by(question.said) is not None or question.is_of_something_unknown


def _plain_to_see(question: Question, topic: Topic) -> Words:
    """Asked what they make of something in front of them, they say what they see."""
    clause = question.clause
    said = question.said
    is_general = bool(said.aspects) if clause is None else clause.asks_what_they_know
    among = [question.subject] if is_general and question.subject else []
    if (match := matching.closest(said, among, PERTINENT)) and match.response:
        return [topic.next_line(match.response)]
    if is_general or topic.has_one_answer:
        return topic.gist()
    if clause is None or not topic.is_in_view or clause.is_of_the_hearer:
        return []
    asks_what_it_does = clause.wh == ("what",) and clause.aux not in word_class("be")
    return topic.gist() if clause.is_a_guess or asks_what_it_does or not clause.wh else []


def closest_line(
    speaker: Speaker, said: Utterance, found: Sequence[Reference], least: float
) -> Answered | None:
    match = matching.closest(said, found, least)
    return Answered(_told(speaker, match, _words_of(match)), [match.reference.topic]) if match else None
