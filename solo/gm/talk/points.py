"""The point that a question asks for, and whether a line on the right subject is on that point."""

from solo.gm.talk import record
from solo.gm.talk.matching import Match
from solo.speech.clauses import clause_in
from solo.speech.kinds import Aspect
from solo.speech.language import stems_in, word_class, words_in
from solo.speech.utterances import Utterance

OF_LOOKS = frozenset({Aspect.WHAT, Aspect.LOOK})
NO_ANSWER_TO: dict[Aspect, frozenset[Aspect]] = {
    Aspect.WHO: OF_LOOKS | {Aspect.WHERE, Aspect.WHEN, Aspect.WHY, Aspect.HOW, Aspect.OPINION, Aspect.NOW},
    Aspect.WHY: OF_LOOKS | {Aspect.WHERE, Aspect.WHEN, Aspect.WHO, Aspect.COUNT},
    Aspect.WHEN: OF_LOOKS | {Aspect.WHERE, Aspect.WHO, Aspect.WHY, Aspect.OPINION},
    Aspect.COUNT: frozenset(Aspect) - {Aspect.COUNT, Aspect.SUPPLIES, Aspect.FAR, Aspect.COST, Aspect.WHEN},
    Aspect.HOW: OF_LOOKS,
    Aspect.WITNESS: OF_LOOKS | {Aspect.WHEN, Aspect.WHY, Aspect.WHO, Aspect.HAPPENED},
}
"""For each point, the aspects that leave it unanswered."""
SHOWN_BY = {Aspect.WHO: "someone", Aspect.WHY: "reason", Aspect.WHEN: "dating", Aspect.COUNT: "amount"}
"""A line with a word of this class may answer the point, whatever it was written for."""


def asked_by(said: Utterance) -> Aspect | None:
    """Nothing, if any line on the subject would do, as it would for "who is the miller?"."""
    clause = clause_in(said.text)
    if clause is None:
        return None
    if not clause.wh:
        is_likely = any(each and each.label == Aspect.WITNESS for each in (said.likely, *said.aspects))
        is_likely = is_likely and said.has("witnessing")
        is_first_hand = is_likely and clause.is_of_the_hearer and not clause.asks_what_they_know
        return Aspect.WITNESS if is_first_hand else None

    if clause.wh[0] in ("who", "whom", "whose"):
        is_who_it_is = clause.aux in word_class("be") and not clause.rest and clause.wh[0] != "whose"
        return None if is_who_it_is else Aspect.WHO
    if clause.wh == ("what",) and clause.subject and clause.rest[-1:] == ("for",):
        return Aspect.WHY if "purpose" in said.forms else None
    if clause.wh == ("what",) and clause.rest == ("do",) and clause.aux == "does":
        return Aspect.HOW
    return {("why",): Aspect.WHY, ("when",): Aspect.WHEN, ("how", "many"): Aspect.COUNT}.get(clause.wh[:2])


def is_missed(said: Utterance, match: Match) -> bool:
    point = asked_by(said)
    if point is None:
        return False
    topic = match.reference.topic
    if point is Aspect.WHY and match.aspect is Aspect.WANTS:
        is_for_a_wish = any(each.label == Aspect.WANTS for each in said.aspects)
        is_their_own = topic.is_own and not said.telling - match.reference.places
        return "purpose" in said.forms or not (is_for_a_wish or is_their_own or match.reference.is_named)
    if point is Aspect.WHY and topic.is_own and match.response:
        return False  # What they tell of their own affairs mostly has the reason in it.
    if match.response is None:
        return match.aspect in NO_ANSWER_TO[point] and point not in getattr(topic, match.method).aspects

    response = match.response
    if any(cue[0] in word_class("wh") and cue[0] in said.stems for cue in response.cues):
        return False
    if not response.aspects <= NO_ANSWER_TO[point]:
        return False
    if not response.aspects and point not in (Aspect.WHO, Aspect.COUNT):
        return False  # It was written for these very words.
    return not _shows(point, record.wording(topic.next_line(response)), said)


def _shows(point: Aspect, line: str, said: Utterance) -> bool:
    """Whether it has a name, a number or the like that the question did not."""
    fresh = [word for word in words_in(line) if not set(stems_in(word)) <= set(said.stems)]
    if point is Aspect.WHO and any(word[0].isupper() and f". {word}" not in f". {line}" for word in fresh):
        return True
    return point in SHOWN_BY and any(word.lower() in word_class(SHOWN_BY[point]) for word in fresh)
