"""One step, or a route of them, for every action that takes the hero out of a room."""

from msgspec import Struct

from solo.combat.conditions import Condition
from solo.gm.actions.action import Action
from solo.gm.body import experience
from solo.gm.core.play import Play
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters, pursuit, stealth
from solo.gm.site import locks, movement, routes, traps
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.places import Room
from solo.world.things import Way


class Route(Struct, frozen=True):
    ways: list[Way]
    avoids: Room | None = None
    """The danger that it goes out of its way to miss."""
    braves: Room | None = None
    """The first danger on it, when there is no way around."""


def verify_step(play: Play, way: Way) -> None:
    """Refuse a step that is seen to be blocked, by foes or by the way itself."""
    band = play.opposition
    if band and _crosses_the_room(play, way):
        if band.alert == "aware" and Condition.UNSEEN not in play.hero.conditions:
            raise Refusal("refuse.blocked", foes=play.foes(band))
        if band.alert != "distracted" and not play.state.battle:
            require_stealth(play)
            stealth.require_a_chance(play, band)

    if not way.leads_from(play.state.room) and not movement.can_climb_back(play, way):
        raise Refusal("refuse.sheer", way=way)
    locks.refuse_if_known_barred(play, way)


def confirm_step(action: Action, way: Way) -> None:
    """Before a drop with no way back, or a room that a mechanism has made deadly."""
    play = action.play
    _confirm_drop(action, way)
    works = play.site.hazard_in(way.beyond(play.state.room))
    if works and not play.site.hazard_in(play.state.room):
        sight = works.kind.at_work.replace("*", "")
        action.confirm("ask.hazard-seen" if sight else "ask.hazard", sight=sight, control=works.kind.name)


def _confirm_drop(action: Action, way: Way) -> None:
    play = action.play
    is_final = way.has(Trait.ONE_WAY) and not (movement.can_climb_back(play, way) or play.tool(Trait.ROPE))
    if is_final and not way.has(Trait.WALKED):
        action.confirm("ask.one-way", way=way.name)


def require_stealth(play: Play) -> None:
    call = play.rules.attempt(play.hero.actor, "sneak", "easy", ())
    if call.verdict is False and not stealth.passes_unseen(play):
        raise Refusal("refuse.cannot-sneak", reason=call.note)


def step(play: Play, way: Way, stealthily: bool = False, briefly: bool = False) -> None:
    """Get past whoever is here, over the floor and through the door. Any of them may stop the hero."""
    band = play.opposition
    crossing = _crosses_the_room(play, way)
    in_a_hurry = band is not None or pursuit.is_chased(play)
    told = len(play.events)

    if crossing and not (encounters.unobserved(play) and traps.cross_floor(play, in_a_hurry)):
        return
    if not locks.get_open(play, way):
        return

    if band and crossing:
        if len(play.events) == told:
            play.tell("sneak.past", foes=play.foes(band))
        experience.overcome(play, band, "avoided")

    site = play.site
    pursuers = band if band and _would_give_chase(play, band) else None
    movement.cross(play, way, stealthily, briefly)
    if pursuers and play.site is site and not play.state.ending:
        pursuit.pursue(play, pursuers, way)


def _crosses_the_room(play: Play, way: Way) -> bool:
    """The hero stands by the way that they came in, so only another one takes them past what is here."""
    return play.state.came_by is not None and way is not routes.way_back(play)


def _would_give_chase(play: Play, band: Band) -> bool:
    is_robbed = band.guards and play.prize is not None
    return band.alert == "aware" and (is_robbed or band.stance == "hostile")


def plan_route(play: Play, room: Room) -> Route:
    """The shortest known route, going around any known danger where it can."""
    shortest = routes.known_routes(play).get(room.id) or routes.mapped_route(play, room)
    if not shortest:
        barred = routes.mapped_route(play, room, past_obstacles=True) or []
        if obstacle := next((way for way in barred if way.is_seen_barred), None):
            raise Refusal("refuse.route-barred", room=room.name, way=obstacle)
        raise Refusal("refuse.no-route", room=room.name)

    crossed = [end for way in shortest for end in way.ends]
    dangers = [each for each in routes.dangers_between(play, room) if each.id in crossed]
    if not dangers:
        return Route(shortest)

    first = min(dangers, key=lambda each: crossed.index(each.id))
    if around := routes.safe_route(play, room):
        return Route(around, avoids=first)
    return Route(shortest, braves=first)


def verify_walk(play: Play, room: Room) -> None:
    verify_step(play, plan_route(play, room).ways[0])


def confirm_walk(action: Action, room: Room) -> None:
    route = plan_route(action.play, room)
    if route.braves:
        action.confirm("ask.walk-into", room=route.braves.name)
    for way in route.ways:
        _confirm_drop(action, way)


def set_out_for(play: Play, room: Room) -> list[Way]:
    """The ways to take, having told the player of any detour."""
    route = plan_route(play, room)
    if route.avoids:
        play.tell("go.around", room=route.avoids.name)
    return route.ways


def walk_to(play: Play, room: Room) -> None:
    """Walk a known route, stopping if anything happens."""
    ways = set_out_for(play, room)
    if len(ways) > 1:
        play.tell("go.retrace", room=room.name)

    for way in ways:
        left = play.state.room
        step(play, way, briefly=way is not ways[-1])
        if play.state.room == left or _is_interrupted(play):
            break

    stopped_short = play.state.room not in (left, room.id)
    if stopped_short and not play.opposition and not play.state.battle:
        movement.arrive(play)


def _is_interrupted(play: Play) -> bool:
    is_chased = any(band.approach and band.approach.room == play.state.room for band in play.site.bands)
    return bool(play.startled or play.opposition or is_chased or play.state.ending)
