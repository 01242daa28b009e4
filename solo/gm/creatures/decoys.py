"""What the hero has left in a room, to fool whoever is next drawn to it or gives chase through it."""

from solo.gm.core.play import Play
from solo.gm.creatures import moments
from solo.rules.rolls import Modifier, counting
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.notes import BandNote
from solo.world.places import Decoy, Room

KEEPING_OUT = ("frighten", "evade")
"""The other kinds only hold the attention of those who come in."""
PLAYED = "decoy"
"""What a site's `tricks` call it."""


def backs_a_story(play: Play) -> bool:
    return any(room.decoy and room.decoy.aim == "deceive" for room in play.site.rooms)


def stops(play: Play, room: Room, band: Band) -> bool:
    """Whether they come no farther. One that was to be watched from this room waits until they are in it."""
    decoy = room.decoy
    if decoy is None or (room is play.room and decoy.aim not in KEEPING_OUT):
        return False
    is_fooled = _fools(play, room, band)
    if is_fooled:
        play.tell("decoy.turns-back" if room is play.room else "decoy.holds-up")
    return is_fooled


def hold_attention(play: Play, band: Band) -> None:
    """They have just come in on the hero."""
    if play.room.decoy and _fools(play, play.room, band):
        play.tell("decoy.holds-attention", foes=play.foes(band))
        band.alert = "busy"
        moments.buy(play, band)


def _fools(play: Play, room: Room, band: Band) -> bool:
    """It is used up either way."""
    decoy = room.decoy
    assert decoy
    room.decoy = None
    is_past_fooling = not band.notes.isdisjoint((BandNote.FOOLED, BandNote.VILLAIN))
    if is_past_fooling or band.leader.has(Trait.MINDLESS) or _sees_through(play, decoy, band):
        play.tell("decoy.fails")
        return False
    band.notes.add(BandNote.FOOLED)
    play.site.tricks.append(PLAYED)
    return True


def _sees_through(play: Play, decoy: Decoy, band: Band) -> bool:
    motives = (band.kind.fears, band.want.trait if band.want else "")
    is_wary = band.hunts or PLAYED in play.site.tricks
    edges = counting(
        Modifier("it is just the thing for them", 0 if decoy.traits.isdisjoint(motives) else -4, "ruling"),
        Modifier("they are expecting a trick", 4 if is_wary else 0, "ruling"),
    )
    return play.roll(play.rules.save(band.leader.actor, "fear", "easy", edges)).success
