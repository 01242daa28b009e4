"""Torches, lanterns and fires, and how they burn down."""

from solo.gm.body import inventory
from solo.gm.core.events import Happened
from solo.gm.core.happenings import Startled
from solo.gm.core.play import Play
from solo.gm.core.state import TURN
from solo.rules.traits import Trait
from solo.world.places import Room
from solo.world.things import Thing, stow

BLAZE = 2 * TURN
"""How long something that was not made to burn keeps burning."""

LOW_ON_FUEL = 2 * TURN

_LAMP = frozenset({Trait.LIT, Trait.LIGHT})


def flame(play: Play) -> Thing | None:
    """Anything to hand that could start a fire."""
    return play.tool(Trait.LIT) or play.feature(Trait.LIT) or play.tool(Trait.KINDLES)


def lamp(play: Play) -> Thing | None:
    return next((thing for thing in play.carried if thing.traits >= _LAMP), None)


def minutes_left(thing: Thing) -> int:
    return (thing.fuel or BLAZE) - thing.burned


def status(play: Play) -> Happened | None:
    if burning := lamp(play):
        return Happened("status.light", {"light": burning.name, "minutes": minutes_left(burning)})
    return Happened("status.dark") if play.dark else None


def light_up(play: Play, from_fire: bool = False) -> None:
    """An obvious first step, taken unasked unless the player chose the dark."""
    last_chance = from_fire and not play.room.safe and not flame(play)
    if not (last_chance or (play.dark and flame(play))):
        return

    spare = _usable_lights(play)
    if spare and not play.tool(Trait.DOUSED):
        kindle(play, max(spare, key=lambda thing: thing.fuel))


def improvise(play: Play) -> None:
    """A campaign cannot be given up like a delve, so a hero who cannot buy a light must still have one."""
    if play.state.campaign and not _lights_left(play):
        brand = play.maker.staple("brand")
        play.hero.kit.append(brand)
        brand.traits.add(Trait.LIT)
        play.tell("light.improvised", light=brand)


def kindle(play: Play, thing: Thing) -> None:
    for each in play.carried:
        if each.has(Trait.LIGHT):
            each.traits -= {Trait.DOUSED, Trait.LIT}
    thing.traits.add(Trait.LIT)
    play.tell("light.relit" if thing.burned else "light.lit", light=thing.portion(1, thing.id))


def put_away(play: Play) -> None:
    if burning := lamp(play):
        snuff(play)
        play.tell("light.saved", light=burning.portion(1, burning.id))


def snuff(play: Play) -> None:
    if burning := lamp(play):
        burning.traits.discard(Trait.LIT)


def burn_down(play: Play, minutes: int) -> None:
    """Fires burn on in rooms that the hero has left."""
    for thing in _burning(play.carried):
        _burn(play, thing, minutes)
    for room in play.site.rooms:
        for thing in _burning(room.things) if room.things else ():
            thing.burned += minutes
            if minutes_left(thing) <= 0:
                _burn_out(play, room, thing)


def _burning(things: list[Thing]) -> list[Thing]:
    lit = Trait.LIT
    return [thing for thing in things if lit in thing.traits and thing.has(Trait.LIGHT, Trait.ABLAZE)]


def _burn_out(play: Play, room: Room, thing: Thing) -> None:
    """A fire that nobody carries leaves what it held, and ashes if it was a feature."""
    thing.traits.discard(Trait.LIT)
    if thing.count > 1:
        _start_the_next(thing)
    elif _is_consumed(thing):
        room.things[:] = [each for each in room.things if each is not thing]

    found = [each.portion(each.count, each.id) for each in thing.contents]
    for each in thing.contents:
        stow(room.things, each)
    if thing.fixed and not any(each.name == play.load_setting().staples["ashes"] for each in room.things):
        room.things.append(play.maker.staple("ashes"))

    if room is not play.room:
        return
    if thing.fixed:
        play.tell("fire.leaves" if found else "fire.out", thing=thing, things=found)
    else:
        play.warn("light.out-on-the-floor", light=thing.portion(1, thing.id))
    _relight_or_go_dark(play)


def _burn(play: Play, thing: Thing, minutes: int) -> None:
    """A carried light is kept going for as long as there is anything to feed it."""
    before = minutes_left(thing)
    thing.burned += minutes
    if minutes_left(thing) > LOW_ON_FUEL:
        return
    one = thing.portion(1, thing.id)
    oil = None if thing.has(Trait.BURNS) else play.tool(Trait.OIL)

    if minutes_left(thing) > 0:
        running_low = minutes_left(thing) <= LOW_ON_FUEL < before
        if running_low and not oil and _lights_left(play) == 1:
            play.warn("light.last", light=one)
    elif oil:
        inventory.split_off(play, oil)
        thing.burned = 0
        play.tell("light.refilled", light=one)
    elif thing.count > 1:
        _start_the_next(thing)
        play.tell("light.next", light=one, left=thing.count)
    else:
        thing.traits.discard(Trait.LIT)
        if _is_consumed(thing):
            inventory.remove(play, thing)
        play.warn("light.out", light=one)
        _relight_or_go_dark(play)


def _start_the_next(stack: Thing) -> None:
    stack.count -= 1
    stack.burned = 0


def _is_consumed(thing: Thing) -> bool:
    return thing.has(Trait.BURNS) and not thing.has(Trait.PRIZE)


def _relight_or_go_dark(play: Play) -> None:
    light_up(play, from_fire=True)
    if play.dark:
        play.announce(Startled())


def _usable_lights(play: Play) -> list[Thing]:
    return [thing for thing in play.carried if Trait.LIGHT in thing.traits and minutes_left(thing) > 0]


def _lights_left(play: Play) -> int:
    return sum(thing.count for thing in _usable_lights(play))
