"""Fire and smoke."""

from solo.gm import assault, belongings, clock, effects, encounters, hazards, light, rooms, ruin, sway, uses
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.state import TURN
from solo.rules.fiction import Effect
from solo.world.beings import Band, Being
from solo.world.places import Room
from solo.world.things import Thing, Way

BURNING_OIL = Effect("harm", "foes", "1d6", "fire", save="dodge")
SET_ON_FIRE = Effect("harm", "foe", "1d6", "fire", save="dodge")
STINGING_SMOKE = Effect("condition", "party", what="blinded", minutes=TURN, save="poison")


def is_fuel(thing: Thing) -> bool:
    """Oil, or drink strong enough to do the same work."""
    return thing.has("oil") or (thing.has("liquor") and thing.has("burns"))


def would_catch(thing: Thing) -> bool:
    """Whether putting a flame to it does anything."""
    foiled = thing.trap is not None and "lit" in thing.trap.foils
    return not thing.has("lit") and bool(thing.has("burns", "light") or foiled or uses.for_fire(thing))


def set_alight(play: Play, thing: Thing) -> None:
    was_dark = play.dark
    if thing.has("lit"):
        raise Refusal("refuse.already-lit", thing=thing.portion(1, thing.id))
    if not would_catch(thing):
        raise Refusal("refuse.needs-oil" if thing.has("wood") else "refuse.will-not-burn", thing=thing)
    if use := uses.for_fire(thing):
        uses.set_off(play, thing, use)
    elif thing.has("light"):
        _light_lamp(play, thing)
    elif isinstance(thing, Way):
        _burn_through(play, thing)
    elif thing.trap and not thing.has("burns"):
        hazards.foil(play, thing, light.flame(play) or thing)
    elif thing.fixed:
        _blaze(play, thing)
    elif play.owner(thing) and thing.has("long") and not light.lamp(play):
        _make_a_torch(play, thing)
    else:
        play.tell("fire.consumed", thing=ruin.use_up(play, thing))
        _smoke(play, thing)
    if was_dark and not play.dark:
        rooms.describe(play)
        play.room.visited = True


def _make_a_torch(play: Play, stick: Thing) -> None:
    stick = ruin.use_up(play, stick)
    stick.traits |= {"light", "lit"}
    play.hero.kit.append(stick)
    play.tell("light.makeshift", thing=stick)


def _light_lamp(play: Play, lamp: Thing) -> None:
    if light.minutes_left(lamp) <= 0:
        if not (oil := play.tool("oil")):
            raise Refusal("refuse.no-oil", thing=lamp)
        ruin.use_up(play, oil)
        lamp.burned = 0
    light.kindle(play, lamp)


def _burn_through(play: Play, door: Way) -> None:
    """Slow and hard to miss, and the door will never shut again."""
    encounters.require_peace(play)
    door.traits -= {"door", "shut", "locked", "stuck", "wedged", "tried", "burns", "wood"}
    door.traits.add("charred")
    play.tell("fire.door", way=door.portion(1, door.id))
    door.name, door.aliases = f"{door.name}'s frame", [door.name, *door.aliases]
    belongings.spill(play, door.contents)
    clock.make_noise(play)
    clock.take_turn(play, light.BLAZE)


def _blaze(play: Play, thing: Thing) -> None:
    thing.traits = thing.traits - {"container", "locked"} | {"lit", "ablaze"}
    play.tell("fire.catches", thing=thing)
    ruin.spoil(play, thing)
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
    """It drives out whatever breathes, and those who stay pay for it."""
    if not thing.has("smoky"):
        return
    play.tell("fire.smoke")
    band = play.opposition
    if band and band.present and not band.leader.has("mindless"):
        sway.frighten(play, band)
    effects.apply(play, [STINGING_SMOKE], play.hero)


def catch_oil(play: Play) -> None:
    """Any loose flame finds spilled oil."""
    for thing in play.room.things:
        if thing.fixed and thing.has("oil") and would_catch(thing):
            set_alight(play, thing)
            return


def scorch(play: Play, band: Band, victim: Being) -> bool:
    """Put a flame to a creature. Returns whether that is more to it than a blow with a stick."""
    if victim.has("burns") and not victim.has("fireproof"):
        play.tell("fire.thrust", who=victim)
        effects.apply(play, [SET_ON_FIRE], play.hero, victim)
        assault.provoke(play, band)
        return True
    if band.opposes and band.kind.fears == "lit" and "shaken" not in band.notes:
        play.tell("fire.thrust", who=victim)
        sway.frighten(play, band)
        return True
    return False


def keeps_out(room: Room, band: Band) -> Thing | None:
    """A fire that these creatures will not come in past."""
    leader = band.leader
    for thing in room.things:
        barrier = thing.has("oil") and not leader.has("flies") and not leader.has("fireproof")
        choking = thing.has("smoky") and not leader.has("mindless")
        if thing.has("ablaze") and (barrier or choking or band.kind.fears == "lit"):
            return thing
    return None


def put_out(play: Play, thing: Thing) -> None:
    if not thing.has("lit"):
        raise Refusal("refuse.not-lit", thing=thing)
    thing.traits -= {"lit", "ablaze"}
    if thing.fixed:
        thing.traits = thing.traits - {"oil", "burns", "smoky"} | {"charred"}
        thing.scene = ""
        thing.uses = [use for use in thing.uses if all(each.what != "fire" for each in use.effects)]
    elif play.owner(thing):
        thing.traits.add("doused")
    play.tell("fire.doused", thing=thing.portion(1, thing.id))
    if play.dark:
        play.warn("room.dark")
