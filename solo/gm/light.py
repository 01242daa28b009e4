"""Torches, lanterns and fires, and how they burn down."""

from solo.gm import belongings
from solo.gm.events import Happened
from solo.gm.play import Play
from solo.gm.state import TURN
from solo.world.things import Thing

BLAZE = 2 * TURN
"""How long something that was not made to burn keeps burning."""


def flame(play: Play) -> Thing | None:
    """Anything to hand that could start a fire."""
    return play.tool("lit") or play.feature("lit") or play.tool("kindles")


def lamp(play: Play) -> Thing | None:
    return next((thing for thing in play.carried if thing.has("lit") and thing.has("light")), None)


def minutes_left(thing: Thing) -> int:
    return (thing.fuel or BLAZE) - thing.burned


def status(play: Play) -> Happened | None:
    if burning := lamp(play):
        return Happened("status.light", {"light": burning.name, "minutes": minutes_left(burning)})
    return Happened("status.dark") if play.dark else None


def light_up(play: Play, from_fire: bool = False) -> None:
    """An obvious first step, taken unasked unless the player chose the dark."""
    spare = [thing for thing in play.carried if thing.has("light") and minutes_left(thing) > 0]
    if play.dark and spare and not play.tool("doused") and (from_fire or flame(play)):
        kindle(play, max(spare, key=lambda thing: thing.fuel))


def kindle(play: Play, thing: Thing) -> None:
    for each in play.carried:
        each.traits -= {"doused", "lit"} if each.has("light") else set()
    thing.traits.add("lit")
    play.tell("light.lit", light=thing.portion(1, thing.id))


def put_away(play: Play) -> None:
    if burning := lamp(play):
        snuff(play)
        play.tell("light.saved", light=burning.portion(1, burning.id))


def snuff(play: Play) -> None:
    if burning := lamp(play):
        burning.traits.discard("lit")


def burn_down(play: Play, minutes: int) -> None:
    for thing in [*play.carried, *play.room.things]:
        if thing.has("lit") and thing.has("light", "ablaze"):
            _burn(play, thing, minutes)


def _burn(play: Play, thing: Thing, minutes: int) -> None:
    before = minutes_left(thing)
    thing.burned += minutes
    one, carried = thing.portion(1, thing.id), play.owner(thing) is not None
    oil = play.tool("oil") if carried and not thing.has("burns") else None
    if minutes_left(thing) > 0:
        if carried and minutes_left(thing) <= 2 * TURN < before and thing.count == 1 and not oil:
            play.warn("light.last", light=one)
    elif thing.fixed:
        play.tell("fire.out", thing=thing)
        belongings.remove(play, thing)
        belongings.spill(play, thing.contents)
        if not any(each.name == play.load_setting().staples["ashes"] for each in play.room.things):
            play.room.things.append(play.maker.staple("ashes"))
    elif oil:
        belongings.split_off(play, oil)
        thing.burned = 0
        play.tell("light.refilled", light=one)
    elif carried and thing.count > 1:
        thing.count, thing.burned = thing.count - 1, 0
        play.tell("light.next", light=one, left=thing.count)
    else:
        thing.traits.discard("lit")
        if thing.has("burns"):
            belongings.remove(play, thing)
        play.warn("light.out", light=one)
        light_up(play, from_fire=True)
        play.startled |= play.dark
