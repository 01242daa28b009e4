"""Bands on the move: wandering, lured or in pursuit."""

from solo.combat.conditions import Condition
from solo.combat.meeting import can_give_chase
from solo.gm.body import experience, using_up
from solo.gm.core.events import Group
from solo.gm.core.happenings import RivalsMet
from solo.gm.core.play import Play
from solo.gm.creatures import attitude, bodyguards, decoys, encounters, moments, motives
from solo.gm.creatures.paths import can_enter
from solo.gm.site import fire, rooms, traps
from solo.rules.traits import Trait
from solo.world.beings import Approach, Band
from solo.world.notes import BandNote, Trick
from solo.world.things import Thing, Way

CHASE_ROOMS = 1
GUARDIAN_CHASE_ROOMS = 3


def call_out(play: Play, bait: Thing | None = None) -> None:
    """Lure whoever will come, and say so if nobody is on the way."""
    if play.band and play.band.present and not _drawn_by(play, bait):
        play.tell("approach.not-in-here", foes=play.foes(play.band))
    elif not lure(play, bait) and not any(band.approach for band in play.site.bands):
        play.tell("approach.nobody")


def lure(play: Play, bait: Thing | None = None) -> bool:
    """Bring one band of neighbors to this room. Returns whether any answer.

    Only hunters push in ahead of a band that is already on its way.
    """
    drawn = _drawn_by(play, bait)
    if not drawn:
        return False
    _, keenest = drawn[0]
    if any(band.approach for band in play.site.bands) and not keenest.hunts:
        return False

    way, band = next(((way, band) for way, band in drawn if can_enter(band, way, play.state.room)), drawn[0])
    direction = way.direction(play.state.room)
    if not can_enter(band, way, play.state.room):
        play.tell("approach.cannot-come", way=way, direction=direction)
        return True

    for each in play.site.bands:
        each.approach = None
    band.approach = Approach(play.state.room, way.id, "lured")
    band.notes.add(BandNote.LURED)
    play.warn("approach.lured", direction=direction)
    play.tip("tip.approach")
    return True


def _drawn_by(play: Play, bait: Thing | None) -> list[tuple[Way, Band]]:
    """Hunters first, then any who want the bait, and then the curious, who come only once."""
    free = [(way, band) for way, band in rooms.neighbors(play) if band.opposes and not band.guards]
    tempted = [(way, band) for way, band in free if bait and motives.wanted(band, bait)]
    curious = [(way, band) for way, band in free if _is_curious(band)]
    curious += [(way, band) for way, band in rooms.neighbors(play) if bodyguards.would_be_sent(band)]
    willing = [(way, band) for way, band in tempted + curious if _would_follow_in(play, band)]
    return sorted(willing, key=lambda pair: not pair[1].hunts)


def _is_curious(band: Band) -> bool:
    return band.kind.tactic != "guard" and BandNote.LURED not in band.notes


def pursue(play: Play, band: Band, way: Way) -> None:
    """The hero has just run or backed away from them by this way."""
    if _gives_chase(play, band):
        robbed = band.guards and play.prize
        reach = GUARDIAN_CHASE_ROOMS if robbed or band.hunts else CHASE_ROOMS
        band.approach = Approach(play.state.room, way.id, "chasing", rooms_left=reach)
        play.warn("approach.chasing", foes=play.foes(band))
        play.tip("tip.chase")
    else:
        play.tell("approach.stays", foes=play.foes(band))

    if band.stance == "hostile" and BandNote.BALKED not in band.notes:
        band.notes.add(BandNote.BALKED)
        play.warn("band.will-remember", foes=play.foes(band))


def _gives_chase(play: Play, band: Band) -> bool:
    """They follow if they can keep up. A guardian must be robbed."""
    if (band.guards and not play.prize) or not _would_follow_in(play, band):
        return False

    theirs = [play.rules.profile(member.actor).movement.run for member in band.present]
    ours = [play.rules.profile(being.actor).movement.run for being in play.helpers or play.party]
    is_carrying = len(play.helpers) < len(play.party)
    return can_give_chase(band.kind.tactic, play.hero.conditions, theirs, ours, is_carrying)


def _would_follow_in(play: Play, band: Band) -> bool:
    """Not into a safe room, nor into one that is held, unless by their rivals."""
    holders = play.site.band_in(play.state.room)
    return not play.room.safe and (holders is None or holders.is_against(band))


def is_chased(play: Play) -> bool:
    return any(band.approach and band.approach.why == "chasing" for band in play.site.bands)


def advance(play: Play) -> None:
    """A band arrives one command after it is heard coming, and never in the middle of a fight."""
    for band in list(play.site.bands):
        approach = band.approach
        if approach and approach.announced and _can_arrive(play, band):
            band.approach = None
            _arrive(play, band, approach)
        if band.approach:
            band.approach.announced = True
        else:
            _go_back(play, band)


def _can_arrive(play: Play, band: Band) -> bool:
    return play.hero.able and not play.state.battle and band in play.site.bands


def _go_back(play: Play, band: Band) -> None:
    """Those who only came to see about a noise return to their own room, when the hero is in neither."""
    post = band.post
    if post is None or play.state.minutes < post.due or play.state.room in (band.room, post.room):
        return
    band.post = None
    band.errand = None
    is_free = band.opposes and all(member.able for member in band.present)
    if is_free and not play.site.band_in(post.room):
        band.room = post.room
        band.alert = "watching"


def _arrive(play: Play, band: Band, approach: Approach) -> None:
    holders = play.site.band_in(approach.room)
    if holders and not holders.is_against(band):
        return

    way = play.site.way(approach.way)
    play.pause()
    if not can_enter(band, way, approach.room):
        play.tell("approach.barred" if way.has(Trait.SHUT, Trait.WEDGED) else "approach.daunted", way=way)
        return
    if fire.keeps_out(play.site.room(approach.room), band):
        play.tell("fire.balks", way=way)
        return
    if not holders and decoys.stops(play, play.site.room(approach.room), band):
        return

    if holders:
        play.announce(RivalsMet(band, holders))
        return

    band = bodyguards.sent_from(play, band)
    was_shut = way.has(Trait.SHUT)
    way.traits.discard(Trait.SHUT)
    band.room = approach.room
    is_on_watch = approach.why == "chasing" or BandNote.ALARMED in band.notes
    band.alert = "watching" if is_on_watch else "busy"
    if play.state.room == approach.room:
        _burst_in(play, band, way, was_shut)
    elif approach.why == "chasing":
        _follow(play, band, approach)


def _burst_in(play: Play, band: Band, way: Way, was_shut: bool) -> None:
    """They see the hero at once, unless a trap or bait distracts them or the hero is out of sight."""
    foes = play.foes(band, new=BandNote.SEEN not in band.notes)
    direction = way.direction(play.state.room)
    play.tell("approach.enters" if was_shut else "approach.arrives", foes=foes, way=way, direction=direction)

    if traps.catch_newcomers(play, play.room, band.present):
        band.notes.add(BandNote.SEEN)
        band.alert = "distracted"
    if not band.opposes:
        attitude.plead(play, band)
        return

    decoys.hold_attention(play, band)
    in_sight = play.hero.conditions.keys().isdisjoint((Condition.HIDDEN, Condition.UNSEEN))
    if bait := take_bait(play, band):
        band.alert = "distracted"
        if not motives.wanted(band, bait):
            moments.buy(play, band)
    elif band.alert != "distracted" and in_sight:
        band.alert = "aware"
    elif band.alert == "watching":
        band.alert = "busy"

    if band.activity.written and foes.new and not play.dark:
        play.recite(band.activity.text)
    elif band.alert == "busy" and band.stance is None and band.activity.alert == "busy":
        play.recite(band.activity.text, foes=play.foes(band))
    encounters.meet(play, band)


def take_bait(play: Play, band: Band) -> Thing | None:
    """What they stop for, of all that the hero has left lying."""
    room = play.site.room(band.room or play.state.room)
    bait = next((thing for thing in room.things if _is_tempted(play, band, thing)), None)
    if bait:
        pocket(play, band, bait)
    return bait


def pocket(play: Play, band: Band, bait: Thing) -> None:
    """They keep what they do not consume."""
    room = play.site.room(band.room or play.state.room)
    room.things = [each for each in room.things if each is not bait]
    foes = Group([member for member in band.present if member.able])
    if motives.wanted(band, bait):
        play.tell("approach.baited", foes=foes, thing=bait)
    else:
        play.site.stock_tricks[Trick.COINS] = band.id
        play.tell("trick.scramble", foes=foes)
    if not bait.has(Trait.EDIBLE, Trait.LIQUOR):
        band.leader.kit.append(bait)


def _is_tempted(play: Play, band: Band, thing: Thing) -> bool:
    if not thing.has(Trait.BAIT) or thing.has(*using_up.VITAL):
        return False
    is_worth_a_scramble = thing.has(Trait.COINS) and not motives.objection_to_coins(play, band, thing)
    return motives.wanted(band, thing) or is_worth_a_scramble


def _follow(play: Play, band: Band, approach: Approach) -> None:
    """They have reached the room that the hero just left."""
    room = play.site.room(approach.room)
    if any(traps.would_catch(trap, band.leader) for trap in traps.floor_traps(room)):
        play.tell("approach.behind")
        traps.catch_newcomers(play, room, band.present)
        return
    if take_bait(play, band):
        return

    way = next((way for way in play.exits if way.beyond(play.state.room) == band.room), None)
    if way and approach.rooms_left and _would_follow_in(play, band):
        band.approach = Approach(play.state.room, way.id, "chasing", rooms_left=approach.rooms_left - 1)
        play.warn("approach.still-chasing", foes=play.foes(band))
    else:
        play.tell("approach.gives-up", foes=play.foes(band))


def pass_by(play: Play, band: Band) -> bool:
    """Wanderers who have not seen the hero move on in time."""
    needed = any(member.carried(*using_up.VITAL) for member in band.members)
    if BandNote.WANDERS not in band.notes or band.alert == "aware" or needed:
        return False
    play.tell("approach.moves-on", foes=play.foes(band))
    experience.overcome(play, band, "avoided")
    play.site.bands.remove(band)
    return True
