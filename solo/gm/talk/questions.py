"""Answering a question, or saying honestly what it is that they do not know."""

from collections.abc import Sequence

from msgspec import Struct

from solo.gm.people.rumors import Words
from solo.gm.talk import record, spelling
from solo.gm.talk.answers import about_plots
from solo.gm.talk.answers.about_self import SELF
from solo.gm.talk.answers.about_things import Ware
from solo.gm.talk.matching import ranking
from solo.gm.talk.matching.ranking import Match
from solo.gm.talk.references import Reference
from solo.gm.talk.replies import if_new, remark, reply
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic
from solo.gm.talk.unwritten import ignorance, offhand, personal, practical
from solo.gm.talk.unwritten.question import Question
from solo.speech.kinds import Aspect, Wanted
from solo.speech.utterances import Utterance, utterance
from solo.speech.wanted import inner_question

CLOSE = 1.3
"""If the best answer turns out to be empty, one within this much of it will do."""
LEADS_ON = (Aspect.WHAT, Aspect.WORK, Aspect.DOING, Aspect.NAME, Aspect.PAST, Aspect.MORE)
"""After these, a bare "why?" or "go on" is still about the speaker."""


class Answered(Struct, frozen=True):
    words: Words
    topics: Sequence[Topic] = ()
    """What they were about, the main one first."""
    is_narrated: bool = False
    is_a_blank: bool = False
    """They had no answer."""


def answer(speaker: Speaker, said: Utterance, topics: Sequence[Topic]) -> Answered:
    said = inner_question(said)
    if speaker.being.sells and "stocking" in said.forms:
        topics = [each for each in topics if isinstance(each, Ware) or each.key == SELF]
    question = Question(speaker, said, topics)
    sure = ranking.matches(said, question.found)
    if not ranking.is_written_for(said, sure) and (words := practical.answer(question)):
        return Answered(words, question.named[:2])
    written = _best_of(speaker, said, question.found, sure) or _with_a_slip_mended(question)
    return written or _unwritten(question)


def _with_a_slip_mended(question: Question) -> Answered | None:
    text = spelling.mended(question.play, question.said.text, question.topics)
    mended = Question(question.speaker, utterance(text), question.topics)
    is_a_slip = mended.said.stems != question.said.stems and bool(mended.named or mended.said.aspects)
    return best_answer(mended.speaker, mended.said, mended.found) if is_a_slip else None


def best_answer(speaker: Speaker, said: Utterance, found: Sequence[Reference]) -> Answered | None:
    return _best_of(speaker, said, found, ranking.matches(said, found))


def _best_of(
    speaker: Speaker, said: Utterance, found: Sequence[Reference], sure: Sequence[Match]
) -> Answered | None:
    if wants_more := _asks_for_more(said, found, sure):
        return Answered(_more(speaker, wants_more), [wants_more])

    named = [each.topic for each in found if each.is_named and each.topic.key != SELF]
    for match in (each for each in sure if each.score >= sure[0].score - CLOSE):
        topic = match.topic
        is_a_stand_in = sure[0].topic in named and topic not in named
        if not is_a_stand_in and (words := match.words()):
            is_done_with = topic.key == SELF and match.candidate.aspect not in LEADS_ON
            about = [*([] if is_done_with else [topic]), *named[:2]]
            return Answered(_told(speaker, match, words), about, topic.is_narrated)
    return None


def _asks_for_more(said: Utterance, found: Sequence[Reference], sure: Sequence[Match]) -> Topic | None:
    """ "Go on" is about the likeliest topic, whether or not that has anything left."""
    asking = frozenset(at for each in said.aspects if each.label == Aspect.MORE for at in each.places)
    if not asking or (sure and sure[0].candidate.aspect not in (Aspect.MORE, Aspect.WHAT, Aspect.PAST)):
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


def _told(speaker: Speaker, match: Match, words: Words) -> Words:
    """Asked about a thing twice, they go on. Asked the very same point, they say that they are repeating."""
    play = speaker.play
    topic = match.topic
    aspect = match.candidate.aspect
    teller = record.teller_of(play, *words)
    is_general = aspect is Aspect.WHAT and topic.key != SELF
    if teller is not None and is_general and (more := volunteered(speaker, topic)):
        return more

    for told in (words, *([each] for each in words)):
        record.note_told(play, speaker.being, *told)
    is_a_repeat = teller == speaker.being.id and aspect is not Aspect.REPEAT
    return [*(remark(speaker, "again") if is_a_repeat else []), *words]


def _unwritten(question: Question) -> Answered:
    speaker = question.speaker
    if words := about_plots.said_before(speaker, question.said):
        return Answered([*remark(speaker, "again"), *words])

    subject = question.subject
    about = [*([subject.topic] if subject else ()), *(each for each in question.named[:2] if each.is_listed)]
    if subject and _is_answered_by_its_gist(question, subject) and (words := subject.topic.gist()):
        return Answered(words, about, subject.topic.is_narrated)
    is_shopping = speaker.being.sells and "stocking" in question.said.forms
    if not is_shopping and (words := offhand.answer(question) or personal.answer(question)):
        record.note_told(speaker.play, speaker.being, words[-1])
        return Answered(words, about)
    return Answered(ignorance.admit(question), about, is_a_blank=True)


def _is_answered_by_its_gist(question: Question, subject: Reference) -> bool:
    """Asked what they know or make of something, they say what it is."""
    if not subject.is_named or subject.topic.has_one_answer:
        return subject.is_named
    said = question.said
    asks_of_it = said.asks(Aspect.WHAT, Aspect.OPINION, Aspect.WITNESS)
    is_general = question.wanted in (Wanted.ANYTHING, Wanted.OPINION) and asks_of_it
    is_to_be_seen = subject.topic.is_in_view and "looking" in said.forms
    return (is_general and question.is_only_of(subject)) or is_to_be_seen


def closest_line(
    speaker: Speaker, said: Utterance, found: Sequence[Reference], least: float
) -> Answered | None:
    match = ranking.closest(said, found, least)
    return Answered(_told(speaker, match, match.words()), [match.topic]) if match else None
