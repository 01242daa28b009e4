"""Going from one room to the next."""

from solo.gm import belongings, clock, encounters, endings, harm, light, rooms
from solo.gm.campaign import arrivals, journeys
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.state import TURN
from solo.world.beings import Being
from solo.world.things import Thing, Way

RETRACE = TURN // 2
"""Walking back over known ground is quicker than exploring."""


def unlock_with_key(play: Play, lock: Thing) -> bool:
    key = play.carries(lock.key)
    if key:
        lock.traits.discard("locked")
        play.tell("lock.key", thing=lock, key=key)
        belongings.remove(play, key)
    return bool(key)


def get_open(play: Play, way: Way) -> bool:
    """Take the obvious steps to open a door. Finding that it will not open is itself a result."""
    if way.has("wedged"):
        raise Refusal("refuse.wedged", way=way)
    if way.has("locked") and not unlock_with_key(play, way):
        if way.has("tried"):
            raise Refusal("refuse.locked" if play.tool("picks") else "refuse.no-key", thing=way)
        play.tell("lock.found", thing=way, key=way.key)
        play.tip("tip.locked")
    elif way.has("stuck"):
        if way.has("tried"):
            raise Refusal("refuse.stuck", way=way)
        play.tell("lock.stuck", way=way)
        play.tip("tip.stuck")
    else:
        way.traits -= {"shut", "tried"}
        return True
    way.traits.add("tried")
    play.startled = True
    return False


def climb(play: Play, way: Way) -> None:
    """Anyone can climb a rope. Without one, the climb is made all the same, at a price."""
    rope = play.tool("rope")
    if way.has("roped", "climbed") or "nimble" in play.hero.conditions:
        play.tell("climb.easy", way=way)
    elif rope and (hook := play.tool("hook")):
        play.tell("climb.hooked", way=way, hook=hook)
    elif rope and (owner := play.owner(rope)):
        owner.kit.remove(rope)
        way.traits.add("roped")
        way.contents.append(rope)
        play.tell("climb.roped", way=way)
    elif play.roll(play.best_at("climb")[1]).success:
        play.tell("climb.free", way=way)
    else:
        play.tell("climb.hard", way=way)
        harm.ail(play, play.hero, harm.FATIGUE)


def cross(play: Play, way: Way, stealthily: bool = False, briefly: bool = False) -> None:
    """Go through an open way, and see what is on the other side."""
    state, leaving = play.state, play.room
    if way.has("trail"):
        journeys.walk(play, way.heading)
        return
    if band := play.band:
        encounters.part_from(play, band)
    if way.has("climb"):
        climb(play, way)
        way.traits.add("climbed")
    leave_position(play)
    way.traits.add("walked")
    state.room, state.came_by = way.beyond(state.room), way.id
    _meet_head_on(play, way, leaving.id)
    room, new = play.room, not play.room.visited
    if room.safe:
        light.put_away(play)
    else:
        light.light_up(play, from_fire=leaving.safe)
        if leaving.safe:
            light.improvise(play)
    minutes = TURN if new else RETRACE
    clock.pass_time(play, minutes)
    if not briefly or new or ((band := play.site.band_in(room.id)) and band.opposes):
        arrive(play, stealthily)
    if not play.startled:
        clock.look_out(play, minutes)
    if play.site.kind == "town":
        arrivals.be_greeted(play)
    elif new and not play.startled:
        _idle_moment(play)


def leave_position(play: Play) -> None:
    for position in ("hidden", "aloft", "covered", "doorway"):
        play.hero.conditions.pop(position, None)


def _meet_head_on(play: Play, way: Way, left: int) -> None:
    """Whoever was coming by this way is in the room at the other end of it."""
    for band in play.site.bands:
        coming = band.approach and (band.approach.way, band.approach.room) == (way.id, left)
        if coming and play.site.band_in(play.state.room) in (None, band):
            band.room, band.alert, band.approach = play.state.room, "watching", None


def arrive(play: Play, stealthily: bool = False, from_afar: bool = False) -> None:
    room = play.room
    new = not room.visited
    room.visited = room.visited or not play.dark
    if room.safe and play.prize and not play.state.campaign:
        endings.win(play)
        return
    rooms.describe(play, fully=new or from_afar)
    if new and not room.safe:
        play.tip("tip.examine")
    rooms.notice_hidden(play)
    if band := play.site.band_in(room.id):
        encounters.meet(play, band, stealthily)


def _idle_moment(play: Play) -> None:
    roll = play.whim.d(5)
    if roll == 1 and play.site.omens:
        play.pause()
        play.recite(play.site.omens.pop())
    elif roll == 2:
        play.pause()
        play.remark("idle")


def walk_over(play: Play, being: Being) -> None:
    """In a town, the obvious first step in dealing with someone is to go and find them."""
    room = next((room for room in play.site.rooms if being in room.people), play.room)
    if room is not play.room:
        play.state.room, play.state.came_by = room.id, None
        play.tell("town.walk-over", who=being, room=room.name)
