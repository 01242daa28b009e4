"""Nobody is ignorant of themselves, or without an opinion, though nothing is written on the point."""

from solo.gm.people.rumors import Words
from solo.gm.talk import matching, points
from solo.gm.talk.references import is_fresh
from solo.gm.talk.replies import flourish, reply
from solo.gm.talk.unwritten import ignorance
from solo.gm.talk.unwritten.question import Question
from solo.speech.clauses import Clause
from solo.speech.kinds import OF_A_PERSON, Aspect
from solo.speech.language import word_class

LEAST_CHANCE = 0.2
"""An aspect as likely as this is near enough to what was asked, to be given as a reason."""


def guess(question: Question) -> Words:
    """ "Do you think that it will hold?" They say that it is only a guess."""
    clause = question.clause
    if clause is None or not clause.is_a_guess or clause.wh:
        return []
    people = (each for each in question.named if each.is_listed and not each.is_a_place)
    view = next((each.tell(Aspect.OPINION) for each in people), [])
    if view and question.said.has("trusting"):
        return view
    if clause.rest[0] not in word_class("own") | word_class("you") and not question.said.has("gloomy"):
        instead = [*reply(question.speaker, "instead"), *view] if view else []
        return [*question.line("guess.open", what=question.embedded), *instead]
    return question.line("guess.no" if question.said.has("gloomy") else "guess.yes", what=question.stated())


def source(question: Question) -> Words:
    """ "Are you sure?" They stand by what they have said."""
    said = question.said
    is_asked = said.asks(Aspect.SOURCE)
    has_spoken = bool(question.play.state.conversation.last_said)
    return question.line("own.source") if is_asked and has_spoken and said.is_bare(frozenset()) else []


def about_themselves(question: Question) -> Words:
    clause = question.clause
    if clause is None or clause.is_a_guess or not _is_personal(question, clause):
        return []
    if question.asks_about_a_stranger:
        return []
    if question.speaker.is_villain:
        return [*ignorance.not_telling(question), *flourish(question.speaker, "private")]
    return _open(question, clause) if clause.wh else _yes_or_no(question, clause)


def _is_personal(question: Question, clause: Clause) -> bool:
    """ "Do you know the way?" and "how can you tell?" are about something else."""
    is_theirs = clause.rest[:1] == ("your",) or ("your" in clause.rest and bool(clause.subject))
    if not (clause.is_of_the_hearer or is_theirs or "you" in clause.rest):
        return False
    return bool(clause.wh or clause.subject) and not clause.asks_what_they_know


def _yes_or_no(question: Question, clause: Clause) -> Words:
    said = question.said
    speaker = question.speaker
    is_willing = speaker.is_companion or not clause.is_of_the_hearer
    if clause.aux in word_class("modal") and (is_willing or clause.aux != "can"):
        return question.line("own.willing" if is_willing else "own.no-promise", what=question.stated())

    is_be = clause.aux in word_class("be")
    is_named = is_be and speaker.being.proper and question.mentions(speaker.being.name)
    is_theirs = is_be and clause.rest[:1] == ("your",) and any(each.is_own for each in question.named)
    if is_named or is_theirs or (said.has("agreeable") and not said.has("gloomy")):
        return [
            *question.line("own.yes", what=question.stated()),
            *(_reason(question) if clause.is_of_the_hearer else ()),
        ]

    if points.asked_by(said) is Aspect.WITNESS and any(not each.is_own for each in question.named):
        return ignorance.not_telling(question)

    # A denial must not be at odds with what is written.
    if written := _own_line(question) or (_reason(question) if clause.aux in word_class("present") else []):
        return written
    denial = question.line("own.no", what=question.stated(is_denied=True))
    return [*denial, *(flourish(speaker, "never") if "experience" in said.forms else ())]


def _open(question: Question, clause: Clause) -> Words:
    if "comment" in question.said.forms and clause.wh == ("how",):
        return question.line("own.no-account")
    point = points.asked_by(question.said)
    if point is Aspect.WHY and clause.is_negated and (reason := question.themselves.written(point)):
        return reason  # Why they do not do something else is why they do what they do.
    if point is None and clause.wh[1:2] != ("long",):
        if nearest := _view(question) or _own_line(question) or _reason(question):
            return nearest
        if clause.aux in word_class("present") and "".join(clause.rest[:1]).endswith("ing"):
            return question.themselves.tell(Aspect.DOING)
    if point is Aspect.WHY and clause.aux == "did" and _is_of_their_calling(question, clause):
        return question.themselves.tell(Aspect.PAST)

    return ignorance.in_place_of_an_answer(question, [] if point is Aspect.COUNT else _own_line(question))


def _is_of_their_calling(question: Question, clause: Clause) -> bool:
    return question.mentions(question.speaker.trade) or clause.rest[:1] == ("become",)


def _view(question: Question) -> Words:
    """Of what it names, or else of what has just come up, if it asks for an opinion."""
    if not question.said.asks(Aspect.OPINION):
        return []
    fresh = [each for each in question.topics if is_fresh(each) and each is not question.themselves]
    about = question.named or fresh
    if not about:
        return []
    return about[0].gist() if about[0].is_in_view else about[0].tell(Aspect.OPINION)


def _own_line(question: Question) -> Words:
    """One that has something to do with the words of the question."""
    own = [each for each in question.found if each.topic.is_own]
    match = matching.closest(question.said, own, matching.CUE_EVIDENCE)
    return [match.reference.topic.next_line(match.response)] if match and match.response else []


def _reason(question: Question) -> Words:
    """What they say of themselves on the nearest aspect."""
    said = question.said
    in_a_phrase = {each.label for each in said.aspects}
    nearest = [aspect for aspect, chance in said.chances if chance >= LEAST_CHANCE and aspect in in_a_phrase]
    if said.likely and said.likely.places & said.telling:
        nearest.append(Aspect(said.likely.label))
    told = (question.themselves.tell(each) for each in nearest if each in OF_A_PERSON)
    return next(filter(None, told), [])
