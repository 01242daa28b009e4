"""The subjects that come up in speech: noting them, making them stand out, and listing them."""

from collections.abc import Sequence

from msgspec.structs import replace

from solo.gm.core.events import Recited, Said
from solo.gm.core.happenings import Discussed
from solo.gm.core.play import Play
from solo.gm.talk import knowledge, record
from solo.gm.talk.answers.about_people import Neighbor
from solo.gm.talk.answers.about_self import Self
from solo.gm.talk.references import mentions, references
from solo.gm.talk.scripts import Sieve, first_stems_of
from solo.gm.talk.speakers import Speaker
from solo.gm.talk.topics import Topic
from solo.speech.utterances import Utterance

MOST_OFFERED = 12


def note(play: Play) -> None:
    """After any talk, whatever was mentioned can be followed up, and "it" and "she" can mean it."""
    discussed = [key for each in play.happened(Discussed) for key in each.keys]
    brought_up: list[str] = []
    for place, event in enumerate(play.events):
        if isinstance(event, Said):
            opened, mentioned = _subjects_in(play, event, discussed)
            brought_up = [*(each.key for each in (*opened, *mentioned)), *brought_up]
            fresh = [each for each in mentioned if each.key not in discussed[:1] and _is_worth_asking(each)]
            names = [name for each in fresh for name in mentioned[each]]
            play.events[place] = replace(event, subjects=names)

    record.note_heard(play, [*discussed, *brought_up])
    record.focus_on(play, [*discussed, *brought_up])


def turn_to_what_it_names(play: Play, said: Utterance, topics: Sequence[Topic]) -> list[Topic]:
    """In "I mean Thurstan. Where is he?", the first sentence says who "he" is."""
    found = references(said, topics)
    named = [each.topic for each in found if each.is_named and each.topic.can_be_brought_up]
    if named:
        record.focus_on(play, [each.key for each in named[:2]])
        named[0].pronoun += " he she" if named[0].is_own else ""  # Their dog may well be a "he".
    return named


def _subjects_in(
    play: Play, said: Said, discussed: Sequence[str]
) -> tuple[list[Topic], dict[Topic, list[str]]]:
    """Those that its lines were written to open, and those that it names, each with the names used."""
    text = " ".join(map(record.wording, said.words))
    sieve = Sieve.of(text, discussed)
    speaker = Speaker(play, said.speaker, sieve)
    topics = [Self(speaker), *knowledge.subjects_of(speaker)]
    lines = {each.text for each in said.words if isinstance(each, Recited)}
    opened = [each for each in topics if each.openers and not lines.isdisjoint(each.openers)]

    # Away from its own story, "the price" is not the villain's grain.
    stories = {each.owner for each in (*opened, *(each for each in topics if each.key in discussed))} - {""}
    listed = (each for each in topics if each.is_listed)
    likely = [each for each in listed if not sieve.stems.isdisjoint(first_stems_of(each.names))]
    named = {each: mentions(text, each, _is_in_context(each, stories)) for each in likely}
    in_order = sorted(filter(named.get, named), key=lambda each: -each.nearness)
    return opened, {each: named[each] for each in in_order}


def _is_in_context(topic: Topic, stories: set[str]) -> bool:
    return topic.is_own or topic.owner in stories or (topic.is_plain_to_all and not topic.scripts)


def _is_worth_asking(topic: Topic) -> bool:
    return topic.is_listed and not topic.is_exhausted


def on_offer(speaker: Speaker) -> list[str]:
    """What the hero has heard of and could still learn more about from them, the latest first."""
    heard = speaker.play.state.conversation.heard
    every = knowledge.subjects_of(speaker)
    # An adventure's people are there for what they know, so that is on offer from the start.
    theirs = [each for each in every if each.owner == f"person {speaker.being.name}"]
    covered = {f"the {name}" for each in theirs for name in each.names}
    others = [each for each in every if each.is_known and each not in theirs and each.label not in covered]
    topics = [each for each in (*theirs, *others) if _is_worth_asking(each)]
    topics = [each for each in topics if each.key in heard or not isinstance(each, Neighbor)]
    topics.sort(key=lambda each: heard.index(each.key) if each.key in heard else len(heard) - each.nearness)
    return list(dict.fromkeys(each.label for each in topics))[:MOST_OFFERED]
