"""Finding what is hidden in a room: traps, secret ways and caches."""

from solo.gm.body import inventory
from solo.gm.core.happenings import Behaved
from solo.gm.core.play import Play
from solo.gm.site import traps
from solo.rules.traits import Trait
from solo.world.things import Thing, Way


def secret_behind(play: Play, tell: Thing) -> Way | None:
    ways = play.site.all_ways(play.state.room) if tell.opens else []
    return next((way for way in ways if way.has(Trait.HIDDEN) and way.name == tell.opens), None)


def uncover(play: Play, thing: Thing) -> bool:
    """Bring out whatever a close look at this thing would. Returns whether there was anything."""
    found = _hides_a_trap(thing)
    traps.spot(play, thing)
    if way := secret_behind(play, thing):
        way.traits = way.traits - {Trait.HIDDEN} | {Trait.REVEALED}
        play.state.memory.it = way.id
        thing.opens = ""
        found = True
        play.state.count("secrets")
        play.tell("found.way", way=way, direction=way.direction(play.state.room))
    if had_things := hides_things(thing):
        play.tell("found.things", things=inventory.spill(play, thing.contents))
        found = True
    if way or had_things:
        play.announce(Behaved("curiosity"))
    return found


def hides_something(play: Play, thing: Thing) -> bool:
    return _hides_a_trap(thing) or secret_behind(play, thing) is not None or hides_things(thing)


def _hides_a_trap(thing: Thing) -> bool:
    return thing.trap is not None and not thing.has(Trait.KNOWN)


def hides_things(thing: Thing) -> bool:
    """Ones that can be had for the looking, with no lid or trap in the way."""
    return bool(thing.contents) and not thing.is_closed and not thing.trap


def uncover_all(play: Play) -> bool:
    hiding = [thing for thing in play.room.things if hides_something(play, thing)]
    for thing in hiding:
        play.pause()
        play.tell("found.at", thing=thing)
        if thing.trap or thing.opens:
            play.recite(thing.look)
        uncover(play, thing)
    return bool(hiding)


def notice_hidden(play: Play) -> None:
    """Under a book with passive perception, some things are seen without looking."""
    for thing in list(play.room.things):
        has_a_tell = thing.trap or thing.opens
        if not has_a_tell or not hides_something(play, thing) or play.dark:
            continue

        difficulty = thing.trap.difficulty if thing.trap else "easy"
        calls = [play.rules.notices(being.actor, difficulty) for being in play.helpers]
        if call := next((call for call in calls if call and call.verdict), None):
            play.roll(call)
            play.tell("found.noticed", thing=thing)
            play.recite(thing.look)
            uncover(play, thing)
