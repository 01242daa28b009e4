"""Not knowing: what it is that they do not know, the nearest thing that they do, and who might."""

from solo.gm.people.rumors import Words
from solo.gm.talk.answers import about_goal, about_people, about_site, wayfinding
from solo.gm.talk.replies import flourish, if_new, reply
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic
from solo.gm.talk.unwritten import offhand
from solo.gm.talk.unwritten.question import Question
from solo.speech.clauses import Clause, what_is_asked_for
from solo.speech.echoes import echo, subject_of
from solo.speech.kinds import Aspect, Wanted
from solo.speech.language import load_language, telling_stems, word_class


def admit(question: Question) -> Words:
    speaker = question.speaker
    topic = question.subject.topic if question.subject else None
    if topic is None and (words := _of_a_strange_subject(question)):
        return words

    is_of_the_site = question.wanted is Wanted.PLACE and not question.play.is_abroad
    if is_of_the_site and not speaker.is_villain and (refused := wayfinding.refusal(speaker)):
        return refused

    admission = _what_is_unknown(question, topic)
    if speaker.is_villain:
        return [*admission, *flourish(speaker, "private")]
    if question.clause and _asks_what_is_about(question, question.clause):
        return question.line("unknown.none", what=question.stated(is_denied=True))
    after = [*(offhand.guess_at(question) or _nearest(question)), *_whom_to_ask(question, topic)]
    return [*admission, *(after or flourish(speaker, "unknown"))]


def _what_is_unknown(question: Question, topic: Topic | None) -> Words:
    clause = question.clause
    if clause and _would_not_say(question):
        return question.line("own.withheld", what=question.embedded)
    if clause and not clause.asks_what_they_know:
        return question.line("unknown.clause", what=question.embedded)
    if clause is None and (words := _as_it_was_put(question)):
        return words

    subject = question.subject
    if topic and subject and question.is_only_of(subject) and (subject.is_named or not question.noun):
        return question.line("unknown.of", thing=topic.label)
    if question.noun:
        return question.line("unknown.at-all", thing=question.noun)
    return question.line("unknown.that")


def _would_not_say(question: Question) -> bool:
    """A villain admits to no ignorance, and a foe to none of the villain."""
    is_of_the_villain = any(isinstance(each, about_goal.Villain) for each in question.named)
    return question.speaker.is_villain or (question.speaker.is_opposed and is_of_the_villain)


def _as_it_was_put(question: Question) -> Words:
    """For a question that cannot be turned into a statement."""
    said = question.said
    if thing := what_is_asked_for(said.text):
        return question.line("unknown.clause", what=question.said_back(thing))
    is_whole = said.telling and said.stems[0] in word_class("wh") | word_class("aux")
    return question.line("unknown.echo", question=echo(said.text)) if is_whole and echo(said.text) else []


def _asks_what_is_about(question: Question, clause: Clause) -> bool:
    """Someone who lives here would know if there were a smith."""
    is_at_home = bool(question.speaker.band or question.speaker.townsperson)
    is_of_a_thing = load_language().grammar.is_among("".join(clause.rest[:1]), "determiners")
    is_there = clause.subject == ("there",) and clause.aux in word_class("present") and not clause.wh
    is_known_of = any(not each.is_a_place and not each.is_a_commonplace for each in question.named)
    return is_at_home and is_there and is_of_a_thing and not is_known_of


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


def _nearest(question: Question) -> Words:
    """Only of the very thing that was asked about, since anything else would sound like a wrong answer."""
    subject = question.subject
    if subject is None or subject.topic.is_narrated or subject.topic.is_a_commonplace:
        return []
    said = question.said
    topic = subject.topic
    is_by_name = subject.is_named and (topic.is_in_view or question.mentions(topic.label))
    is_all_about_it = is_by_name and min(said.nouns & said.telling | subject.places) in subject.places
    words = if_new(question.speaker, question.aside() or (topic.gist() if is_all_about_it else []))
    return [*reply(question.speaker, "instead"), *words] if words else []


def who_knows_more(speaker: Speaker, topic: Topic | None) -> Words:
    is_of_the_goal = isinstance(topic, about_goal.Villain | about_goal.Lever) or (
        isinstance(topic, about_goal.OfTheQuest) and about_goal.is_won_by_levers(topic.quest)
    )
    return if_new(speaker, about_goal.who_would_know(speaker)) if is_of_the_goal else []


def _whom_to_ask(question: Question, topic: Topic | None) -> Words:
    """Or else where to look."""
    speaker = question.speaker
    said = question.said
    is_searching = said.asks(Aspect.WHERE) and (said.has("i") or said.has("keeping"))
    if is_searching and speaker.band and not question.play.is_abroad:
        return if_new(speaker, about_site.to_the_prize(speaker))
    if is_searching and speaker.is_companion and not question.play.is_abroad:
        return if_new(speaker, wayfinding.way_on(speaker))

    can_be_asked = isinstance(topic, about_people.Neighbor) and not (topic.folk and topic.folk.gone)
    is_of_another = question.clause and question.clause.subject and not question.is_of_its_subject
    if topic and can_be_asked and not is_of_another:
        return question.line("unknown.ask-them", name=topic.label)
    if (topic is None or topic.is_all_around) and not speaker.band and said.has("pointed"):
        return if_new(speaker, about_site.who_would_know(speaker))
    return who_knows_more(speaker, topic)
