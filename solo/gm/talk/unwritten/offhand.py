"""What anybody makes up on the spot, as a GM would: a guess, or a line from a table."""

from zlib import crc32

from solo.gm.core.events import Recited, Role
from solo.gm.people.rumors import Words
from solo.gm.talk.references import places_of
from solo.gm.talk.replies import can_be_said, if_new, reply
from solo.gm.talk.scripts import chapter
from solo.gm.talk.unwritten.question import Question
from solo.packs.talk import OFFHAND_GUESS, OFFHAND_LOCAL
from solo.rules.coins import GOLD, price_tag
from solo.speech.kinds import Aspect, Wanted
from solo.speech.language import stem, word_class

SUMS = (3, 5, 8, 12, 20)
"""In gold."""


def answer(question: Question) -> Words:
    ways = (_comment, _source, _trust, guess, _of_their_home)
    return next(filter(None, (way(question) for way in ways)), [])


def _comment(question: Question) -> Words:
    """On what the hero has said, which ends in "what do you think?" or "is it not?"."""
    said = question.said
    is_for_a_view = "comment" in said.forms and question.wanted is Wanted.OPINION and not question.subject
    if not (is_for_a_view or ("checking" in said.forms and question.clause is None)):
        return []
    is_a_charge = said.addresses_the_hearer and not set(map(stem, word_class("crime"))).isdisjoint(said.stems)
    return reply(question.speaker, "accusation" if is_a_charge else "theory")


def _source(question: Question) -> Words:
    """ "Are you sure?" They stand by what they have said."""
    said = question.said
    has_spoken = bool(question.play.state.conversation.last_said)
    is_asked = said.asks(Aspect.SOURCE) and said.is_bare(frozenset()) and not said.has("i")
    return question.line("own.source") if is_asked and has_spoken else []


def _trust(question: Question) -> Words:
    """Whether someone is to be trusted is a matter of opinion, however it is put."""
    person = question.subject.topic if question.subject else None
    is_asked = question.said.has("trusting") and question.wanted is Wanted.YES_OR_NO
    return person.tell(Aspect.OPINION) if person and is_asked else []


def guess(question: Question) -> Words:
    """ "Do you think that it will hold?" They say that it is only a guess."""
    clause = question.clause
    if clause is None or not clause.is_a_guess or clause.wh:
        return []
    people = (each for each in question.named if each.is_listed and not each.is_a_place)
    view = next((each.tell(Aspect.OPINION) for each in people), [])
    if clause.rest[0] not in word_class("own") | word_class("you") and not question.said.has("gloomy"):
        seen = view or next((each.gist() for each in question.named if each.is_in_view), [])
        instead = [*reply(question.speaker, "instead"), *seen] if seen else []
        return [*question.line("guess.open", what=question.embedded), *instead]
    return question.line("guess.no" if question.said.has("gloomy") else "guess.yes", what=question.stated())


def guess_at(question: Question) -> Words:
    """To follow an admission that they do not know."""
    return made_up(question, OFFHAND_GUESS)


def _of_their_home(question: Question) -> Words:
    """Of something in the room, from someone who lives there."""
    speaker = question.speaker
    subject = question.subject
    if not (subject and subject.is_named and subject.topic.is_a_fixture and not subject.topic.is_own):
        return []
    lives_here = speaker.band or speaker.townsperson
    is_of_it_alone = question.is_only_of(subject) and not question.said.addresses_the_hearer
    words = made_up(question, OFFHAND_LOCAL) if lives_here and is_of_it_alone else []
    return words and [*words, *if_new(speaker, subject.topic.gist())]


def made_up(question: Question, owner: str, only_if_cued: bool = False) -> Words:
    """From the table for the type of answer wanted. Asked again, they say the same."""
    said = question.said
    tables = (each for each in chapter(question.play, owner).topics if question.wanted in each.names)
    rows = (row for table in tables for row in table.responses)
    fitting = (each for each in rows if places_of(each.cues, said.stems) or not (each.cues or only_if_cued))
    row = next(fitting, None)
    if row is None:
        return []

    number = crc32(f"{question.speaker.being.name} {question.matter}".encode())
    roles: dict[str, Role] = {"sum": price_tag(GOLD * SUMS[number % len(SUMS)])}
    if question.noun:
        roles["thing"] = question.noun
    if question.clause and question.clause.subject:
        roles |= {"yes": question.in_short(), "no": question.in_short(is_denied=True)}
    lines = [each for each in row.lines if can_be_said(each, roles)]
    return [Recited(lines[number % len(lines)], roles)] if lines else []
