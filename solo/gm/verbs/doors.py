"""Doors, lids, locks and traps. Each has more than one way past."""

from solo.gm import approaches, belongings, clock, encounters, hazards, rooms, travel
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.verbs.gestures import gesture
from solo.gm.verbs.moving import way_back
from solo.rules.fiction import Difficulty
from solo.rules.rolls import Modifier, counting
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way


@verb("open", Pace.ACT, "fixed", "way", in_fight=False)
def open_(play: Play, deed: Deed) -> None:
    thing = deed.only(lambda each: each.has("shut") or _closed(each), "refuse.nothing-to-open")
    if thing.has("wedged"):
        thing.traits.discard("wedged")
        spikes = [each for each in thing.contents if each.has("wedge")]
        thing.contents = [each for each in thing.contents if each not in spikes]
        play.tell("door.unwedged", way=thing)
        for spike in spikes:
            if not belongings.pocket(play, spike):
                belongings.spill(play, [spike])
    elif isinstance(thing, Way) and thing.has("shut"):
        if (thing is way_back(play) or encounters.unobserved(play)) and travel.get_open(play, thing):
            play.tell("door.opened", way=thing)
    elif _closed(thing):
        _lift_lid(play, deed, thing)
    elif thing.has("door", "container"):
        deed.instead("examine", thing) if thing.contents else _refuse("refuse.already-open", thing)
    else:
        deed.instead("examine", thing) if rooms.hides_something(play, thing) else gesture(play, deed)


def _refuse(line: str, thing: Thing) -> None:
    raise Refusal(line, thing=thing)


def _closed(thing: Thing) -> bool:
    return thing.has("container") and not thing.has("open")


def _lift_lid(play: Play, deed: Deed, chest: Thing) -> None:
    if chest.trap and chest.has("known"):
        deed.confirm("ask.trapped", thing=chest.name)
    if chest.has("locked") and not travel.unlock_with_key(play, chest):
        raise Refusal("refuse.locked", thing=chest)
    if not encounters.unobserved(play):
        return
    if chest.trap:
        hazards.spring(play, chest, play.hero)
    chest.traits.add("open")
    if play.hero.health == "up":
        play.tell(
            "lid.holds" if chest.contents else "lid.empty",
            thing=chest,
            things=belongings.spill(play, chest.contents),
        )
        play.tip("tip.take")


def _door(play: Play, deed: Deed) -> Way:
    """The door named, or else the one just come through."""
    behind = way_back(play)
    if deed.target is None and behind and behind.has("door"):
        return behind
    thing = deed.only(lambda each: each.has("door"), "refuse.no-door")
    if not isinstance(thing, Way) or not thing.has("door"):
        raise Refusal("refuse.not-a-door", thing=thing)
    return thing


@verb("close", Pace.ACT, "way", in_fight=False)
def close(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Thing) and deed.target.has("container") and deed.target.has("open"):
        deed.target.traits.discard("open")
        return play.tell("door.closed", way=deed.target)
    door = _door(play, deed)
    if door.has("shut"):
        raise Refusal("refuse.already-shut", thing=door)
    door.traits.add("shut")
    return play.tell("door.closed", way=door)


@verb("wedge", Pace.ACT, "way", in_fight=False)
def wedge(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Thing) and deed.target.trap:
        return deed.instead("disarm", deed.target, deed.tool)
    door = _door(play, deed)
    if door.has("wedged"):
        raise Refusal("refuse.already-shut", thing=door)
    prop = (
        deed.using("wedge", "long", "heavy", "blade")
        if deed.tool
        else play.tool("wedge") or play.feature("topples")
    )
    if prop is None:
        raise Refusal("refuse.needs", what=play.trait("wedge"))
    if not prop.fixed:
        belongings.keep_safe(prop)
        prop = belongings.split_off(play, prop)
        prop.traits.add("wedge")
        door.contents.append(prop)
    door.traits |= {"shut", "wedged"}
    return play.tell("door.barricaded" if prop.fixed else "door.wedged", way=door, tool=prop)


def _lock(deed: Deed, *faults: str) -> Thing:
    lock = deed.only(
        lambda each: each.has(*faults) and (each.has("tried") or not isinstance(each, Way)), "refuse.no-lock"
    )
    if not lock.has(*faults):
        raise Refusal("refuse.stuck-not-locked" if lock.has("stuck") else "refuse.not-locked", thing=lock)
    return lock


@verb("unlock", Pace.ACT, "way", "fixed", in_fight=False)
def unlock(play: Play, deed: Deed) -> None:
    lock = _lock(deed, "locked")
    if travel.unlock_with_key(play, lock):
        return None
    if not play.tool("picks"):
        raise Refusal("refuse.no-key", thing=lock)
    return deed.instead("pick", lock)


@verb("pick", Pace.ACT, "way", "fixed", in_fight=False)
def pick(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Thing) and not deed.target.fixed:
        return deed.instead("take", deed.target)
    lock = _lock(deed, "locked")
    if not play.tool("picks"):
        raise Refusal("refuse.needs", what=play.trait("picks"))
    encounters.require_peace(play)
    picker, call = play.best_at("pick lock")
    if play.roll(call).success:
        lock.traits -= {"locked", "tried"}
        play.tell("lock.picked", who=picker, thing=lock)
    else:
        play.tell("lock.resists", who=picker, thing=lock)
    return clock.work(play, picker)


@verb("force", Pace.ACT, "way", "fixed", "loose", "carried")
def force(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Being | Band):
        return deed.instead("attack", deed.target, deed.tool)
    if isinstance(deed.target, Thing) and not deed.target.has("locked", "stuck"):
        thing = deed.target
        return (
            deed.instead("open", thing)
            if thing.has("shut", "wedged") or _closed(thing)
            else deed.instead("smash", thing)
        )
    lock = _lock(deed, "locked", "stuck")
    encounters.require_peace(play)
    lever = (
        deed.tool
        if isinstance(deed.tool, Thing) and deed.tool.has("lever", "blade", "long")
        else play.tool("lever")
    )
    edges = counting(Modifier(lever.name if lever else "", 4 * bool(lever and lever.has("lever")), "ruling"))
    difficulty: Difficulty = "hard" if lock.has("locked") else "easy"
    strongest, call = play.best_at("force", difficulty, edges)
    certain = "mighty" in play.hero.conditions or (edges and lock.has("stuck"))
    if certain or play.roll(call).success:
        lock.traits -= {"locked", "stuck", "tried", "shut"}
        play.tell("force.pried" if lever else "force.burst", who=strongest, thing=lock, tool=lever or "")
    else:
        play.tell("force.holds", who=strongest, thing=lock)
    clock.make_noise(play, 1 if lever else 2)
    return clock.take_turn(play)


@verb("knock", Pace.ACT, "way", "fixed", in_fight=False)
def knock(play: Play, deed: Deed) -> None:
    thing = deed.only(lambda each: each.has("shut"), "refuse.no-door")
    if not thing.has("door"):
        return deed.instead("examine", thing) if rooms.hides_something(play, thing) else gesture(play, deed)
    play.tell("door.knock", way=thing)
    encounters.rouse(play)
    return None if approaches.lure(play) else play.tell("approach.nobody")


@verb("disarm", Pace.ACT, "fixed", in_fight=False)
def disarm(play: Play, deed: Deed) -> None:
    thing = deed.only(lambda each: bool(each.trap) and each.has("known"), "refuse.no-trap")
    if not thing.trap or not thing.has("known"):
        raise Refusal("refuse.no-trap")
    encounters.require_peace(play)
    foils = [each for each in ([deed.tool] if deed.tool else play.carried) if isinstance(each, Thing)]
    if tool := next((each for each in foils if each.has(*thing.trap.foils)), None):
        return hazards.foil(play, thing, tool)
    tinker, call = play.best_at("disarm", thing.trap.difficulty)
    if play.roll(call).success:
        hazards.spend(thing)
        play.tell("trap.disarmed", who=tinker, thing=thing)
    else:
        play.tell("trap.defies", who=tinker, what=play.trait(thing.trap.foils[0]))
    return clock.work(play, tinker)
