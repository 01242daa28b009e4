"""Bands on the move: wandering, lured or in pursuit."""

from solo.gm import encounters, experience, hazards, rooms, sway
from solo.gm.play import Play
from solo.world.beings import Approach, Band
from solo.world.things import Way

CHASE_ROOMS = 1
GUARDIAN_CHASE_ROOMS = 3


def lure(play: Play) -> bool:
    """Bring the nearest curious neighbors to this room. Returns whether any are coming."""
    if play.band or play.room.safe or any(band.approach for band in play.site.bands):
        return False
    for way, band in rooms.neighbors(play):
        curious = band.opposes and not band.guards and band.kind.tactic != "guard"
        if curious and can_pass(band, way) and "lured" not in band.notes:
            band.notes.add("lured")
            band.approach = Approach(play.state.room, way.id, "lured")
            play.warn("approach.lured", direction=way.direction(play.state.room))
            play.tip("tip.approach")
            return True
    return False


def can_pass(band: Band, way: Way) -> bool:
    return not way.barred and not (way.has("shut") and not band.leader.has("hands"))


def pursue(play: Play, band: Band, way: Way) -> None:
    """The hero has just run from them by this way."""
    theirs = max(play.rules.profile(member.actor).movement.run for member in band.present)
    ours = min(play.rules.profile(being.actor).movement.run for being in play.helpers or play.party)
    burdened = len(play.helpers) < len(play.party)
    robbed = band.guards and play.prize
    keen = (robbed or not band.guards) and band.kind.tactic != "guard" and "swift" not in play.hero.conditions
    if (
        keen
        and (theirs >= ours or burdened)
        and not play.room.safe
        and not play.site.band_in(play.state.room)
    ):
        reach = GUARDIAN_CHASE_ROOMS if robbed else CHASE_ROOMS
        band.approach = Approach(play.state.room, way.id, "chasing", rooms_left=reach)
        play.warn("approach.chasing", foes=play.foes(band))
        play.tip("tip.chase")
    else:
        play.tell("approach.stays", foes=play.foes(band))


def advance(play: Play) -> None:
    for band in list(play.site.bands):
        approach = band.approach
        if approach and approach.announced and not play.state.battle and play.hero.able:
            band.approach = None
            _arrive(play, band, approach)
        if band.approach:
            band.approach.announced = True


def _arrive(play: Play, band: Band, approach: Approach) -> None:
    way, here = play.site.way(approach.way), play.state.room == approach.room
    if play.site.band_in(approach.room):
        return
    play.pause()
    if not can_pass(band, way):
        play.tell("approach.barred", way=way)
        return
    way.traits.discard("shut")
    band.room = approach.room
    band.alert = "watching" if approach.why == "chasing" else "busy"
    if here:
        _burst_in(play, band, approach)
    elif approach.why == "chasing":
        _follow(play, band, approach)


def _burst_in(play: Play, band: Band, approach: Approach) -> None:
    direction = play.site.way(approach.way).direction(approach.room)
    play.tell("approach.arrives", foes=play.foes(band, new="seen" not in band.notes), direction=direction)
    if (trap := hazards.floor_trap(play.room)) and not band.leader.has("flies"):
        band.notes.add("seen")
        hazards.spring(play, trap, band.members[-1])
        band.alert = "distracted"
    if not band.opposes:
        return
    if _takes_bait(play, band):
        band.alert = "distracted"
    elif band.alert != "distracted" and not play.hero.conditions.keys() & {"hidden", "unseen"}:
        band.alert = "aware"
    elif band.alert == "watching":
        band.alert = "busy"
    if band.alert == "busy" and band.stance is None and band.activity.alert == "busy":
        play.recite(band.activity.text, foes=play.foes(band))
    encounters.meet(play, band)


def _takes_bait(play: Play, band: Band) -> bool:
    greedy = band.leader.has("speaks")
    room = play.site.room(band.room or play.state.room)
    for thing in room.things:
        if thing.has("bait") and (sway.wanted(band, thing) or (greedy and thing.has("coins"))):
            room.things = [each for each in room.things if each is not thing]
            band.leader.kit += [] if thing.has("edible") else [thing]
            play.tell("approach.baited", foes=play.foes(band), thing=thing)
            return True
    return False


def _follow(play: Play, band: Band, approach: Approach) -> None:
    """They have reached the room that the hero just left."""
    if _takes_bait(play, band):
        return
    way = next((way for way in play.exits if way.beyond(play.state.room) == band.room), None)
    if way and approach.rooms_left and not play.room.safe and not play.band:
        band.approach = Approach(play.state.room, way.id, "chasing", rooms_left=approach.rooms_left - 1)
        play.warn("approach.still-chasing", foes=play.foes(band))
    else:
        play.tell("approach.gives-up", foes=play.foes(band))


def pass_by(play: Play, band: Band) -> bool:
    """Wanderers who have not seen the hero move on in time."""
    if "wanders" not in band.notes or band.alert == "aware" or band.leader.carried("prize", "key"):
        return False
    play.tell("approach.moves-on", foes=play.foes(band))
    experience.overcome(play, band, "avoided")
    play.site.bands.remove(band)
    return True
