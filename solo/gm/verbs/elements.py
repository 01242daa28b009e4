"""Fire, water, oil, rope, weight and noise: the general rules that plans are made of."""

from solo.gm import (
    approaches,
    assault,
    belongings,
    clock,
    effects,
    encounters,
    experience,
    fire,
    hazards,
    light,
    rooms,
    sway,
)
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.state import DAY
from solo.gm.verbs.gestures import gesture
from solo.rules.fiction import Effect
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way

FALLING_WEIGHT = [
    Effect("harm", "foe", "1d6", save="dodge"),
    Effect("condition", "foe", what="prone", minutes=1, save="dodge"),
]


@verb("light", Pace.ACT, "carried", "fixed", "loose", harmful=True)
def light_(play: Play, deed: Deed) -> None:
    target = deed.target or play.tool("light")
    if isinstance(target, Being | Band):
        return deed.instead("attack", target, light.lamp(play))
    if not isinstance(target, Thing) or deed.intent.detail:
        raise Refusal("refuse.will-not-burn", thing=deed.named()) if target else deed.unsuitable()
    if not light.flame(play) and not play.room.safe:
        raise Refusal("refuse.no-flame")
    if (
        not target.has("light")
        and not play.owner(target)
        and not target.has("oil")
        and not encounters.unobserved(play)
    ):
        return None
    return fire.set_alight(play, target)


@verb("douse", Pace.ACT, "carried", "fixed", "loose")
def douse(play: Play, deed: Deed) -> None:
    thing = deed.target or light.lamp(play) or play.feature("lit")
    if not isinstance(thing, Thing):
        raise deed.unsuitable()
    if thing.has("lit") and thing.has("ablaze"):
        if not (water := play.feature("water") or deed.using("water")):
            raise Refusal("refuse.needs", what=play.trait("water"))
        _spend(play, water)
    fire.put_out(play, thing)


def _spend(play: Play, liquid: Thing) -> Thing:
    belongings.keep_safe(liquid)
    if liquid.has("vessel"):
        liquid.traits.discard("water")
    return liquid if liquid.fixed or liquid.has("vessel") else belongings.split_off(play, liquid)


@verb("pour", Pace.ACT, "carried")
def pour(play: Play, deed: Deed) -> None:
    liquid, onto = deed.thing(), deed.tool
    if not liquid.has("oil", "water", "liquor", "salt") or liquid.fixed:
        return gesture(play, deed)
    poured = _spend(play, deed.in_hand())
    if isinstance(onto, Thing) and onto.trap and liquid.has(*onto.trap.foils):
        return hazards.foil(play, onto, poured)
    if isinstance(onto, Band) or (isinstance(onto, Being) and onto.creature):
        return _drench(play, deed.band(onto), onto, poured)
    if isinstance(onto, Thing) and onto.has("lit") and poured.has("water"):
        return fire.put_out(play, onto)
    if not poured.has("oil"):
        return play.tell("pour.wasted", thing=poured)
    if isinstance(onto, Thing) and onto.has("stuck"):
        onto.traits -= {"stuck", "tried"}
        return play.tell("pour.hinges", way=onto)
    if isinstance(onto, Thing) and not isinstance(onto, Way):
        onto.traits.add("burns")
        return play.tell("pour.soaked", thing=onto)
    play.room.things.append(slick := play.maker.staple("slick"))
    play.state.memory.it = slick.id
    return play.tell("pour.slick")


def _drench(play: Play, band: Band, target: Being | Band, liquid: Thing) -> None:
    victim = target if isinstance(target, Being) else band.leader
    play.tell("pour.drenched", thing=liquid, who=victim)
    if liquid.has(band.kind.fears):
        sway.frighten(play, band)
        return
    if liquid.has("oil") and victim.creature:
        victim.creature.traits = victim.creature.traits | {"burns"}
    assault.provoke(play, band)


@verb("fill", Pace.ACT, "carried", in_fight=False)
def fill(play: Play, deed: Deed) -> None:
    vessel = deed.target or play.tool("vessel")
    if not isinstance(vessel, Thing) or not vessel.has("vessel") or not play.owner(vessel):
        return gesture(play, deed)
    if not (source := play.feature("water")):
        raise Refusal("refuse.no-water")
    vessel.traits.add("water")
    return play.tell("pour.filled", thing=vessel, source=source)


@verb("tie", Pace.ACT, "foe", "way", "fixed")
def tie(play: Play, deed: Deed) -> None:
    target = deed.tool if isinstance(deed.target, Thing) and deed.target.has("rope") else deed.target
    target = target or next((way for way in play.exits if way.has("climb")), None)
    if not (rope := play.tool("rope")):
        raise Refusal("refuse.needs", what=play.trait("rope"))
    if isinstance(target, Band) or (isinstance(target, Being) and target.creature):
        return _bind(play, deed.band(target), target, rope)
    if isinstance(target, Way) and not target.has("roped", "wedged"):
        belongings.remove(play, rope)
        target.contents.append(rope)
        return _rope_a_way(play, target, rope)
    if isinstance(target, Thing) and target.trap and rope.has(*target.trap.foils):
        return hazards.foil(play, target, rope)
    if (
        isinstance(target, Thing)
        and target.fixed
        and not isinstance(target, Way)
        and not hazards.floor_trap(play.room)
    ):
        belongings.remove(play, rope)
        play.room.things.append(line := play.maker.staple("tripline"))
        line.contents.append(rope)
        return play.tell("tie.tripline", thing=target)
    raise Refusal("refuse.tie-what")


def _rope_a_way(play: Play, way: Way, rope: Thing) -> None:
    if way.has("door"):
        rope.traits.add("wedge")
        way.traits |= {"shut", "wedged"}
        play.tell("tie.door", way=way)
    elif way.has("climb"):
        way.traits.add("roped")
        play.tell("climb.roped", way=way)
    else:
        raise Refusal("refuse.tie-what")


def _bind(play: Play, band: Band, target: Being | Band, rope: Thing) -> None:
    """Only those who cannot resist: the sleeping, the beaten and the held."""
    meant = [target] if isinstance(target, Being) else band.present
    limp = band.alert == "asleep" or band.stance == "cowed"
    captives = [each for each in meant if limp or not each.able or assault.is_held(play, each)]
    if not captives:
        raise Refusal("refuse.would-resist", who=meant[0])
    if any(play.rules.profile(each.actor).size == "triple" for each in captives):
        raise Refusal("refuse.too-huge", who=captives[0])
    belongings.remove(play, rope)
    for captive in captives:
        captive.conditions["bound"] = play.state.minutes + DAY
        play.tell("tie.bound", who=captive)
    if not band.opposes:
        band.stance = "cowed"
        experience.overcome(play, band, "defeated")


@verb("untie", Pace.ACT, "way", "fixed", "foe")
def untie(play: Play, deed: Deed) -> None:
    target = deed.target
    captive = target.leader if isinstance(target, Band) else target
    if isinstance(captive, Being) and "bound" in captive.conditions and play.band:
        del captive.conditions["bound"]
        play.tell("tie.freed", who=captive)
        return None if play.state.battle else sway.befriend(play, play.band)
    rope = (
        next((each for each in target.contents if each.has("rope")), None)
        if isinstance(target, Thing)
        else None
    )
    if not isinstance(target, Thing) or rope is None or not (isinstance(target, Way) or target.has("known")):
        return gesture(play, deed)
    target.contents.remove(rope)
    target.traits -= {"roped", "wedged"}
    if not isinstance(target, Way):
        belongings.remove(play, target)
    return assault.seize(play, rope)


@verb("cut", Pace.ACT, "fixed", "loose", "carried", harmful=True)
def cut(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Being | Band):
        bound = isinstance(deed.target, Being) and "bound" in deed.target.conditions
        return deed.instead("untie" if bound else "attack", deed.target, deed.tool)
    thing = deed.thing()
    if not (blade := deed.using("blade")):
        raise Refusal("refuse.needs", what=play.trait("blade"))
    if thing.trap and "blade" in thing.trap.foils:
        return hazards.foil(play, thing, blade)
    if not thing.has("cloth", "rope") or isinstance(thing, Way) or deed.intent.detail:
        return gesture(play, deed)
    play.tell("cut.done", thing=thing, tool=blade)
    return _destroy(play, thing)


@verb("smash", Pace.ACT, "fixed", "loose", "way", "carried", harmful=True)
def smash(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Being | Band):
        return deed.instead("attack", deed.target, deed.tool)
    thing = deed.thing()
    if thing.has("locked", "stuck"):
        return deed.instead("force", thing, deed.tool)
    if not thing.has("wood", "fragile") or isinstance(thing, Way) or deed.intent.detail:
        return gesture(play, deed)
    if thing.trap:
        return hazards.spring(play, thing, play.hero)
    play.tell("smash.done", thing=thing.portion(1, thing.id))
    _destroy(play, thing)
    if thing.fixed and not play.feature("rubble"):
        play.room.things.append(play.maker.staple("wreck"))
    clock.make_noise(play)
    return encounters.rouse(play)


def _destroy(play: Play, thing: Thing) -> None:
    belongings.keep_safe(thing)
    thing.traits.add("open")
    rooms.uncover(play, thing)
    belongings.split_off(play, thing)


@verb("push", Pace.ACT, "foe", "fixed", "way")
def push(play: Play, deed: Deed) -> None:
    thing = deed.target
    if isinstance(thing, Being | Band):
        return deed.instead("shove", thing, deed.tool)
    if isinstance(thing, Way) and thing.has("door"):
        return deed.instead("force" if thing.has("stuck") else "open", thing)
    if isinstance(thing, Thing) and thing.has("topples"):
        return _topple(play, thing, deed)
    if isinstance(thing, Thing) and rooms.hides_something(play, thing) and not thing.trap:
        return deed.instead("examine", thing)
    return gesture(play, deed)


@verb("pull", Pace.ACT, "fixed", "way", "foe")
def pull(play: Play, deed: Deed) -> None:
    target = deed.target.leader if isinstance(deed.target, Band) else deed.target
    if isinstance(target, Being):
        return deed.instead("untie", target) if "bound" in target.conditions else gesture(play, deed)
    return push(play, deed)


def _topple(play: Play, thing: Thing, deed: Deed) -> None:
    band = play.opposition
    if not band:
        deed.confirm("ask.topple", thing=thing.name)
    thing.traits = thing.traits - {"topples", "climbable"} | {"cover", "open"}
    thing.scene, thing.uses = "", []
    thing.traits.add("toppled")
    play.tell("push.topples", thing=thing)
    if band:
        effects.apply(play, FALLING_WEIGHT, play.hero, deed.tool)
        assault.provoke(play, band)
    rooms.uncover(play, thing)
    clock.make_noise(play)


@verb("ring", Pace.ACT, "carried", "fixed")
def ring(play: Play, deed: Deed) -> None:
    thing = deed.target or play.tool("noisy") or play.feature("noisy")
    if not isinstance(thing, Thing) or not thing.has("noisy", "music"):
        return gesture(play, deed)
    play.tell("noise.rings", thing=thing)
    return _din(play, loud=True)


@verb("shout", Pace.ACT)
def shout(play: Play, deed: Deed) -> None:
    play.tell("noise.shout")
    _din(play, loud=False)


def _din(play: Play, loud: bool) -> None:
    band = play.opposition
    clock.make_noise(play)
    if band and loud and band.kind.fears == "noisy":
        sway.frighten(play, band)
    elif band:
        encounters.rouse(play)
    elif not approaches.lure(play):
        play.tell("approach.nobody")


@verb("play", Pace.ACT, "carried", "fixed")
def make_music(play: Play, deed: Deed) -> None:
    instrument = deed.target or play.tool("music") or play.feature("music")
    if not isinstance(instrument, Thing) or not instrument.has("music"):
        return ring(play, deed)
    play.tell("noise.music", thing=instrument)
    band = play.opposition
    if band and band.kind.fears == "music":
        return sway.frighten(play, band)
    if band and band.want and band.want.trait == "music":
        return sway.sop(play, band) if band.craves else sway.befriend(play, band)
    return _din(play, loud=False)
