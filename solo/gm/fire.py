"""Fire and smoke."""

from solo.gm import assault, belongings, effects, hazards, light, rooms, sway
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.rules.fiction import Effect
from solo.world.things import Thing, Way

BURNING_OIL = Effect("harm", "foes", "1d6", "fire", save="dodge")


def set_alight(play: Play, thing: Thing) -> None:
    was_dark = play.dark
    if thing.has("lit"):
        raise Refusal("refuse.already-lit", thing=thing.portion(1, thing.id))
    if thing.has("light"):
        _light_lamp(play, thing)
    elif not thing.has("burns") or isinstance(thing, Way):
        raise Refusal("refuse.will-not-burn", thing=thing)
    elif thing.fixed:
        _blaze(play, thing)
    else:
        belongings.keep_safe(thing)
        play.tell("fire.consumed", thing=belongings.split_off(play, thing))
        _smoke(play, thing)
    if was_dark and not play.dark:
        rooms.describe(play)
        play.room.visited = True


def _light_lamp(play: Play, lamp: Thing) -> None:
    if light.minutes_left(lamp) <= 0:
        if not (oil := play.tool("oil")):
            raise Refusal("refuse.no-oil", thing=lamp)
        belongings.split_off(play, oil)
        lamp.burned = 0
    light.kindle(play, lamp)


def _blaze(play: Play, thing: Thing) -> None:
    thing.traits = thing.traits - {"cover", "climbable", "topples", "container", "locked"} | {"lit", "ablaze"}
    thing.uses = []
    play.tell("fire.catches", thing=thing)
    if thing.trap:
        hazards.spend(thing)
    if thing.opens:
        rooms.uncover(play, thing)
    if (band := play.opposition) and thing.has("oil"):
        effects.apply(play, [BURNING_OIL], play.hero)
        assault.provoke(play, band)
    elif band and band.kind.fears == "lit":
        sway.frighten(play, band)
    _smoke(play, thing)


def _smoke(play: Play, thing: Thing) -> None:
    band = play.opposition
    if thing.has("smoky"):
        play.tell("fire.smoke")
        if band and not band.leader.has("mindless"):
            sway.frighten(play, band)


def put_out(play: Play, thing: Thing) -> None:
    if not thing.has("lit"):
        raise Refusal("refuse.not-lit", thing=thing)
    thing.traits -= {"lit", "ablaze"}
    thing.traits |= {"doused"} if play.owner(thing) else set()
    play.tell("fire.doused", thing=thing.portion(1, thing.id))
    if play.dark:
        play.warn("room.dark")
