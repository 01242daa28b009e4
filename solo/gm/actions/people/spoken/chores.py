"""What a companion is asked to do, when the words make no plain order."""

from solo.gm.core.intents import Intent, yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query, Refusal
from solo.gm.talk.acts import Point
from solo.gm.talk.speakers import Speaker
from solo.rules.traits import Trait
from solo.speech.kinds import SpeechAct
from solo.speech.parts import parts_in
from solo.world.things import Thing


def ask_which_job(speaker: Speaker, point: Point) -> None:
    """Anything that this does not ask about is answered in words."""
    if point.act is SpeechAct.PROMPTING or "lending_a_hand" in point.speech.forms:
        _offer_the_job_at_hand(speaker)
    biddings = (each for each in parts_in(point.speech.text) if each.bidding)
    if any(each.has("bearing") and each.has("burden") for each in biddings):
        raise Refusal("refuse.carry-what", who=speaker.being, name=speaker.being.name)


def _offer_the_job_at_hand(speaker: Speaker) -> None:
    """ "Over to you" is about whatever they could disarm, pick or force here."""
    play = speaker.play
    things = sorted([*play.room.things, *play.exits], key=lambda each: each.id != play.state.memory.it)
    for thing in () if play.dark else things:
        if verb := _job_on(thing):
            job = Intent(verb, thing.id, by=speaker.being.id)
            raise Query(yes_or_no("ask.job", job, name=speaker.being.name, deed=verb, thing=thing.name))


def _job_on(thing: Thing) -> Verb | None:
    if thing.trap and thing.has(Trait.KNOWN):
        return Verb.DISARM
    if thing.has(Trait.LOCKED):
        return Verb.PICK
    return Verb.FORCE if thing.has(Trait.STUCK) else None
