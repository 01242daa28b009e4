"""Pointing out a signature find, and telling what it does."""

from solo.gm.core.play import Play
from solo.rules.traits import Trait
from solo.world.things import Thing


def describe_find(play: Play, thing: Thing) -> None:
    assert thing.find
    thing.traits.add(Trait.EXAMINED)
    play.tell("find.terms", summary=thing.find.summary)
    if thing.gear and not thing.worn:
        play.tell("find.idle", thing=thing)
    elif thing.find.power.is_a_feat:
        play.tell("talent.how", name=thing.name)


def notice_finds(play: Play) -> None:
    """One in view is pointed out, and nobody carries one without learning its price."""
    for thing in play.carried:
        if thing.find and not thing.has(Trait.DISCOVERED):
            thing.traits |= {Trait.DISCOVERED, Trait.KNOWN}
            play.chronicle("journal.find", thing=thing, history=thing.find.history)
            if not thing.has(Trait.EXAMINED):
                describe_find(play, thing)

    for thing in [] if play.dark or play.state.battle else play.room.things:
        if thing.find and not thing.has(Trait.KNOWN):
            thing.traits.add(Trait.KNOWN)
            play.pause()
            play.tell("find.seen", thing=thing)
