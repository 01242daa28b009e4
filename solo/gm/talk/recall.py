"""With nobody addressed, the GM answers from what the hero has learned."""

from solo.gm.core.events import Happened
from solo.gm.core.happenings import Discussed
from solo.gm.core.play import Play
from solo.gm.talk import knowledge, record
from solo.gm.talk.matching import ranking
from solo.gm.talk.references import Reference, references
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic
from solo.speech.kinds import Aspect
from solo.speech.utterances import Utterance

OF_WHAT_IS_KNOWN = (Aspect.WHAT, Aspect.WHO, Aspect.WHERE, Aspect.FAR, Aspect.NAME, Aspect.MORE, Aspect.COST)
MOST_RECALLED = 3


def subject_meant(play: Play, said: Utterance) -> Reference | None:
    """Something that the hero has heard of, which the question names or points to."""
    known = [each for each in knowledge.topics_of(Speaker(play, play.hero)) if each.is_known]
    found = (each for each in references(said, known) if each.places and each.is_implied)
    return next((each for each in found if each.topic.recalled() or _lines_told(each.topic)), None)


def recall(play: Play, said: Utterance, reference: Reference) -> None:
    topic = reference.topic
    play.announce(Discussed((topic.key,)))
    sure = (each.candidate for each in ranking.matches(said, [reference]))
    told = [each.response for each in sure if each.response and topic.is_told(each.response)]
    asked = {each.label for each in said.aspects}
    is_general = not asked or (not asked.isdisjoint(OF_WHAT_IS_KNOWN) and said.is_bare(reference.places))

    if told and not is_general:
        play.tell("recall.told", words=topic.next_line(told[0]))
        return
    if not is_general or (Aspect.WHERE in asked and not topic.is_placed):
        play.tell("recall.untold", thing=topic.label)
        return

    play.events += topic.recalled()
    if Aspect.WHERE not in asked:
        play.events += _lines_told(topic)[:MOST_RECALLED]


def _lines_told(topic: Topic) -> list[Happened]:
    lines = (topic.next_line(each) for each in topic.responses)
    return [Happened("recall.told", {"words": each}) for each in lines if record.teller_of(topic.play, each)]
