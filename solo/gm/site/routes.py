"""The ways that the hero knows: back, out, and around danger."""

from solo.gm.core.play import Play
from solo.gm.core.verdicts import Refusal
from solo.gm.site import traps
from solo.rules.traits import Trait
from solo.world.places import Room
from solo.world.things import Way


def way_back(play: Play) -> Way | None:
    return next((way for way in play.exits if way.id == play.state.came_by), None)


def way_out(play: Play) -> Way | None:
    route = known_routes(play).get(play.site.entrance.id)
    return route[0] if route else None


def known_routes(play: Play) -> dict[int, list[Way]]:
    return play.site.routes(play.state.room, lambda way: way.has(Trait.WALKED) and not way.barred)


def mapped_route(play: Play, room: Room, past_obstacles: bool = False) -> list[Way] | None:
    """By what the map shows, whether or not the hero has walked it."""

    def is_open(way: Way) -> bool:
        return _is_on_the_map(play, way) and (past_obstacles or not way.is_seen_barred)

    return play.site.routes(play.state.room, is_open).get(room.id)


def _is_on_the_map(play: Play, way: Way) -> bool:
    rooms = map(play.site.room, way.ends)
    return all(each.visited or each.charted for each in rooms) and not way.has(Trait.HIDDEN)


def dangers_between(play: Play, room: Room) -> list[Room]:
    between = (each for each in play.site.rooms if each is not play.room and each is not room)
    return [each for each in between if _is_dangerous(play, each)]


def _is_dangerous(play: Play, room: Room) -> bool:
    """As far as the hero knows: foes, burning oil, or a trap that there is no light to step around."""
    band = play.site.band_in(room.id)
    if band and band.is_a_known_threat:
        return True
    if not room.visited:
        return False
    if play.site.hazard_in(room.id):
        return True

    ablaze = any(thing.has(Trait.ABLAZE) and thing.has(Trait.OIL) for thing in room.things)
    trapped = any(trap.has(Trait.KNOWN) for trap in traps.floor_traps(room))
    return ablaze or (trapped and not room.lit and not play.tool(Trait.LIGHT))


def safe_route(play: Play, room: Room) -> list[Way] | None:
    """By ways that have been walked if it can, or else by any between rooms that have been visited."""
    avoided = {each.id for each in dangers_between(play, room)}
    avoided |= {each.id for each in play.site.rooms if not each.visited and each is not room}

    def is_safe(way: Way) -> bool:
        return _is_on_the_map(play, way) and not way.is_seen_barred and avoided.isdisjoint(way.ends)

    def is_sure(way: Way) -> bool:
        return is_safe(way) and way.has(Trait.WALKED) and not way.barred

    found = (play.site.routes(play.state.room, each).get(room.id) for each in (is_sure, is_safe))
    return next(filter(None, found), None)


def which_of(play: Play, ways: list[Way]) -> Refusal:
    return Refusal("refuse.which-way", directions=[way.direction(play.state.room) for way in ways])
