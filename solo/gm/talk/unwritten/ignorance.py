"""Not knowing: what it is that they do not know, the nearest thing that they do, and who might."""

from solo.gm.people.rumors import Words
from solo.gm.talk import matching, record
from solo.gm.talk.answers import about_goal, about_people, about_site
from solo.gm.talk.replies import flourish, if_new, reply
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic
from solo.gm.talk.unwritten.question import Question
from solo.speech.clauses import Clause
from solo.speech.echoes import subject_of
from solo.speech.kinds import Aspect
from solo.speech.language import load_language, telling_stems, word_class

RELATED = 2.0
"""The evidence that a line must have, to be offered in place of an answer."""


def admit(question: Question) -> Words:
    speaker = question.speaker
    topic = question.subject.topic if question.subject else None
    if topic is None and (words := _of_a_strange_subject(question)):
        return words

    admission = _what_is_unknown(question, topic)
    if speaker.is_villain:
        return [*admission, *flourish(speaker, "private")]
    after = [*_nearest(question, topic), *_whom_to_ask(question, topic)]
    return [*admission, *(after or flourish(speaker, "unknown"))]


def in_place_of_an_answer(question: Question, words: Words) -> Words:
    """They own that it is not what was asked, before they say it."""
    clause = question.clause
    is_theirs = question.said.addresses_the_hearer or any(each.is_own for each in question.named)
    if clause and is_theirs and not (clause.asks_what_they_know or clause.is_a_guess):
        admission = not_telling(question)
    else:
        admission = _what_is_unknown(question, question.subject.topic if question.subject else None)
    return [*admission, *reply(question.speaker, "instead"), *words] if words else admission


def not_telling(question: Question) -> Words:
    """Of their own doings, which they cannot claim not to know."""
    assert question.clause
    wh = question.clause.wh
    if question.speaker.is_villain:
        return question.line("own.withheld", what=question.embedded)
    if not wh and question.said.has("witnessing"):
        return question.line("own.no", what=question.stated(is_denied=True))
    if wh == ("when",):
        return question.line("own.undated", what=question.embedded)
    is_a_figure = wh[1:2] in (("many",), ("long",), ("often",))
    return question.line("own.uncounted" if is_a_figure else "own.private", what=question.embedded)


def _what_is_unknown(question: Question, topic: Topic | None) -> Words:
    clause = question.clause
    if clause and question.speaker.is_villain:
        return question.line("own.withheld", what=question.embedded)
    if clause and _asks_what_is_about(question, clause):
        return question.line("unknown.none", what=question.stated(is_denied=True))
    if clause and not clause.asks_what_they_know:
        return question.line("unknown.clause", what=question.embedded)
    if question.is_of_something_unknown and question.noun:
        return question.line("unknown.at-all", thing=question.noun)
    is_named = question.subject is not None and question.subject.is_named
    if thing := (topic.label if topic and is_named else question.noun or (topic.label if topic else "")):
        return question.line("unknown.of", thing=thing)
    return question.line("unknown.that")


def _asks_what_is_about(question: Question, clause: Clause) -> bool:
    """Someone who lives here would know if there were a smith."""
    is_at_home = bool(question.speaker.band or question.speaker.townsperson)
    is_of_a_thing = load_language().grammar.is_among("".join(clause.rest[:1]), "determiners")
    is_there = clause.subject == ("there",) and clause.aux in word_class("present") and not clause.wh
    return is_at_home and is_there and is_of_a_thing


def _asks_their_view(question: Question) -> bool:
    clause = question.clause
    is_bare = clause is None or clause.asks_what_they_know or question.asks_about_a_stranger
    return is_bare and any(each.label == Aspect.OPINION for each in question.said.aspects)


def _of_a_strange_subject(question: Question) -> Words:
    said = question.said
    speaker = question.speaker
    subject = question.said_back(tuple(subject_of(said).split())) if not said.has("you") else question.noun
    subject = subject or subject_of(said)
    if speaker.being.sells and "stocking" in said.forms:
        return (
            question.line("ware.not-stocked", thing=subject)
            if said.telling
            else question.line("ware.no-such")
        )
    if subject and _asks_their_view(question):
        return question.line("unknown.no-view", thing=subject)

    is_pointed = not word_class("pointed").isdisjoint(said.stems[1:]) or said.has("placing")
    is_all_that_is_asked = max(said.telling, default=0) == len(said.stems) - 1 and len(said.telling) <= 3
    if "bare_topic" not in said.forms or said.addresses_the_hearer or is_pointed or not is_all_that_is_asked:
        return []
    just_said = telling_stems(question.play.state.conversation.last_said)
    if all(said.stems[at] in just_said for at in said.telling):
        return reply(speaker, "exhausted", thing=subject)
    return [] if question.clause and question.clause.wh else reply(speaker, "unheard", thing=subject)


def _nearest(question: Question, topic: Topic | None) -> Words:
    if topic and not (topic.is_listed or topic.is_own or topic.is_in_view):
        return []
    among = [question.subject] if question.subject else [each for each in question.found if each.topic.is_own]
    match = matching.closest(question.said, among, RELATED)
    words: Words = [match.reference.topic.next_line(match.response)] if match and match.response else []
    if not words and topic and question.subject and question.subject.is_named:
        words = topic.gist()
    if not words or record.teller_of(question.play, *words) is not None:
        return []
    return [*reply(question.speaker, "instead"), *if_new(question.speaker, words)]


def who_knows_more(speaker: Speaker, topic: Topic | None) -> Words:
    is_of_the_goal = isinstance(topic, about_goal.Villain | about_goal.Lever) or (
        isinstance(topic, about_goal.OfTheQuest) and about_goal.is_won_by_levers(topic.quest)
    )
    return if_new(speaker, about_goal.who_would_know(speaker)) if is_of_the_goal else []


def _whom_to_ask(question: Question, topic: Topic | None) -> Words:
    speaker = question.speaker
    is_lost = any(each.label == Aspect.WHERE for each in question.said.aspects) and question.said.has("i")
    if is_lost and speaker.band and not speaker.is_opposed:
        return if_new(speaker, about_site.to_the_prize(speaker))
    if isinstance(topic, about_people.Neighbor) and not (topic.folk and topic.folk.gone):
        return question.line("unknown.ask-them", name=topic.label)
    is_of_the_site = topic is None and not speaker.band and question.said.has("pointed")
    return (
        if_new(speaker, about_site.who_would_know(speaker))
        if is_of_the_site
        else who_knows_more(speaker, topic)
    )
