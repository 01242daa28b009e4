"""Nobody is ignorant of themselves or of what is theirs, though nothing is written on the point."""

from solo.gm.people.rumors import Words
from solo.gm.talk.matching import ranking
from solo.gm.talk.references import is_fresh
from solo.gm.talk.replies import reply
from solo.gm.talk.unwritten.offhand import made_up
from solo.gm.talk.unwritten.question import Question
from solo.packs.talk import OFFHAND_OWN
from solo.speech.clauses import Clause, alternatives_in, what_is_asked_for
from solo.speech.kinds import OF_A_PERSON, ONE_FACT, Aspect, Wanted
from solo.speech.language import stem, stems_in, telling_stems, word_class

LEAST_CHANCE = 0.8
PERTINENT = 2
"""In words that a line shares with the question."""
OF_ANYTHING_OF_THEIRS = (Wanted.NAME, Wanted.NUMBER, Wanted.DURATION, Wanted.TIME, Wanted.YES_OR_NO)
"""The last row of any other table is about the speaker, and would not suit their mother or their hat."""


def answer(question: Question) -> Words:
    clause = question.clause or Clause()
    if not _is_personal(question, clause):
        return []
    if _is_an_accusation(clause):
        return reply(question.speaker, "accusation")
    if question.speaker.is_villain:
        is_for_a_motive = question.wanted is Wanted.REASON and clause.is_of_the_hearer
        return question.themselves.written(Aspect.WHY) if is_for_a_motive else []
    return _from_the_state(question, clause) or _made_up(question, clause)


def _is_personal(question: Question, clause: Clause) -> bool:
    """ "Do you know the way?" and "what do you suppose it is?" are about something else."""
    said = question.said
    if question.asks_about_a_stranger or clause.is_a_guess or clause.asks_what_they_know:
        return False
    if "looking" in said.forms or (question.wanted is Wanted.PLACE and not clause.wh):
        return False
    is_theirs = question.subject is not None and question.subject.topic.is_own
    if is_theirs and (question.wanted is Wanted.NAME or "belonging" in said.forms):
        return True
    is_put_to_them = said.is_about_the_hearer or (clause.is_of_the_hearer and "experience" in said.forms)
    return is_put_to_them or _is_of_what_they_have(question) or _is_how_they_came(question, clause)


def _is_of_what_they_have(question: Question) -> bool:
    """Its subject is something that they were described with, as "the baby" or "that satchel" is."""
    subject = question.subject
    if question.wanted is Wanted.PERSON or (subject and not subject.topic.is_own):
        return False
    if subject and subject.topic.is_in_view and question.is_of_its_subject:
        return True
    nouns = {question.said.stems[at] for at in question.said.nouns & question.said.telling}
    return bool(question.speaker.being.person and nouns) and nouns <= _description(question)


def _description(question: Question) -> frozenset[str]:
    being = question.speaker.being
    seen = (being.person.look, being.person.scene) if being.person else ()
    return telling_stems(" ".join([being.name, question.speaker.trade, *seen]))


def _is_how_they_came(question: Question, clause: Clause) -> bool:
    """ "What brings a scribe out here?" is put to the scribe."""
    who = "".join((clause.subject or clause.rest[1:])[:1])
    return "arrival" in question.said.forms and (who == "you" or who in word_class("indefinite"))


def _is_an_accusation(clause: Clause) -> bool:
    """ "Would you rob a tomb?" is not one, and nor is "have you ever?"."""
    is_of_a_deed = clause.aux not in word_class("modal") and "ever" not in clause.rest
    is_a_crime = not set(map(stem, word_class("crime"))).isdisjoint(stems_in(" ".join(clause.rest[:2])))
    return clause.subject[:1] == ("you",) and is_of_a_deed and is_a_crime


def _from_the_state(question: Question, clause: Clause) -> Words:
    """Or from what is written of them."""
    wanted = question.wanted
    if _is_how_they_came(question, clause):
        return question.themselves.tell(Aspect.WHY if wanted is Wanted.REASON else Aspect.PAST)
    if wanted is Wanted.METHOD and "comment" in question.said.forms:
        return question.line("own.no-account")
    if wanted is Wanted.METHOD and clause.aux == "would":
        return question.aside() or question.themselves.tell(Aspect.ADVICE)
    if wanted is Wanted.YES_OR_NO:
        return _yes_or_no(question, clause)
    if wanted is Wanted.OPINION:
        return question.aside() or _view(question)
    return [] if wanted in ONE_FACT else question.aside()


def _made_up(question: Question, clause: Clause) -> Words:
    is_the_subject = clause.subject[:1] == ("you",) or question.wanted in OF_ANYTHING_OF_THEIRS
    return (
        made_up(question, OFFHAND_OWN, only_if_cued=True)
        or _something_of_their_own(question)
        or _what_they_are_doing(question, clause)
        or made_up(question, OFFHAND_OWN, only_if_cued=not is_the_subject)
        or question.aside()
        or _nearest(question, clause)
        or _kept_back(question)
    )


def _something_of_their_own(question: Question) -> Words:
    """What they tell of their own affairs mostly has the how and the why in it."""
    own = [each for each in question.found if each.topic.is_own]
    is_for_a_story = question.wanted in (Wanted.REASON, Wanted.CAUSE, Wanted.PREDICTION)
    match = ranking.closest(question.said, own, PERTINENT) if is_for_a_story else None
    return match.words() if match else []


def _nearest(question: Question, clause: Clause) -> Words:
    """What they say of themselves on the likeliest aspect, or of whoever has done something to them."""
    said = question.said
    aspect, chance = said.chances[0]
    is_sure = chance >= LEAST_CHANCE and aspect in OF_A_PERSON and not said.owners
    if is_sure and (words := question.themselves.tell(aspect)):
        return words
    is_done_to_them = question.wanted is Wanted.THING and question.named and not clause.is_of_the_hearer
    return question.named[0].tell(Aspect.OPINION) if is_done_to_them else []


def _kept_back(question: Question) -> Words:
    what = question.embedded or question.said_back(what_is_asked_for(question.said.text))
    return question.line("own.private", what=what) if what else []


def _yes_or_no(question: Question, clause: Clause) -> Words:
    said = question.said
    if len(options := alternatives_in(said.text)) > 1:
        return question.line("own.one-of", what=question.favorite([*map(question.said_back, options)]))
    if clause.aux in word_class("be") and _is_plainly_so(question, clause):
        return [*question.line("own.yes", what=question.in_short()), *question.aside()]

    # To make up a yes to one of these would promise something that is not there.
    is_of_the_world = said.has("witnessing") or not said.forms.isdisjoint({"stocking", "having"})
    is_of_someone_known = "ever" in clause.rest and any(each.is_listed for each in question.named)
    if clause.is_of_the_hearer and (is_of_the_world or is_of_someone_known):
        return [*question.line("own.no", what=question.stated(is_denied=True)), *question.aside()]

    is_of_a_plot = question.speaker.knows_the_town and any(each.is_common_talk for each in question.named)
    if is_of_a_plot and clause.aux in word_class("past") and "experience" not in said.forms:
        return question.line("own.hazy", what=question.embedded)
    if said.has("feeling") and (words := made_up(question, OFFHAND_OWN, only_if_cued=True)):
        return [*words, *(question.aside() or (_view(question) if question.named else ()))]
    return question.aside()


def _is_plainly_so(question: Question, clause: Clause) -> bool:
    """From what is theirs, or from their name, trade and looks."""
    shared = question.said.found_in(_description(question))
    if clause.rest[:1] in (("your",), ("yours",)):
        return bool(shared) or any(each.is_own for each in question.named)
    return clause.is_of_the_hearer and bool(shared & question.said.nouns)


def _view(question: Question) -> Words:
    """Of what it names, or else of what has just come up."""
    fresh = [each for each in question.topics if is_fresh(each) and each is not question.themselves]
    about = question.named or fresh
    if not about:
        return []
    return about[0].gist() if about[0].is_in_view else about[0].tell(Aspect.OPINION)


def _what_they_are_doing(question: Question, clause: Clause) -> Words:
    """A creature's script says why it does what it is found doing."""
    if clause.aux not in word_class("present") or not "".join(clause.rest[:1]).endswith("ing"):
        return []
    wanted = question.wanted
    if wanted is Wanted.REASON and question.speaker.band:
        return question.themselves.written(Aspect.WHY)
    is_asked = wanted is Wanted.THING or (wanted is Wanted.YES_OR_NO and question.speaker.band)
    return question.themselves.tell(Aspect.DOING) if is_asked and clause.rest[0] != "going" else []
