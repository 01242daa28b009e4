"""Locks and traps. Each has more than one way past."""

from solo.gm import clock, encounters, hazards, ruin, travel
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.world.things import Thing, Way


def lock_meant(deed: Deed, *faults: str) -> Thing:
    lock = deed.only(
        lambda each: each.has(*faults) and (each.has("tried") or not isinstance(each, Way)), "refuse.no-lock"
    )
    if not lock.has(*faults):
        raise Refusal("refuse.stuck-not-locked" if lock.has("stuck") else "refuse.not-locked", thing=lock)
    return lock


@verb("unlock", Pace.ACT, "way", "fixed", in_fight=False)
def unlock(play: Play, deed: Deed) -> None:
    lock = lock_meant(deed, "locked")
    if travel.unlock_with_key(play, lock):
        return
    if isinstance(deed.tool, Thing) and deed.tool.has("key"):
        raise Refusal("refuse.wrong-key", key=deed.tool, thing=lock)
    if not play.tool("picks"):
        raise Refusal("refuse.no-key", thing=lock)
    deed.instead("pick", lock)


@verb("pick", Pace.ACT, "way", "fixed", in_fight=False)
def pick(play: Play, deed: Deed) -> None:
    if isinstance(thing := deed.target, Thing) and not (thing.trap or thing.has("door", "container")):
        deed.instead("take", deed.target)
        return
    if not (picks := play.tool("picks")):
        raise Refusal("refuse.needs", what=play.trait("picks"))
    if isinstance(deed.target, Thing) and hazards.foils(play, picks, deed.target):
        deed.instead("use", picks, deed.target)
        return
    lock = lock_meant(deed, "locked")
    encounters.require_peace(play)
    picker, call = play.best_at("pick lock")
    if play.roll(call).success:
        lock.traits -= {"locked", "tried"}
        play.tell("lock.picked", who=picker, thing=lock)
    else:
        play.tell("lock.resists", who=picker, thing=lock)
    clock.work(play, picker)


@verb("disarm", Pace.ACT, "fixed", in_fight=False)
def disarm(play: Play, deed: Deed) -> None:
    thing = deed.only(lambda each: bool(each.trap) and each.has("known"), "refuse.no-trap")
    if not thing.trap or not thing.has("known"):
        raise Refusal("refuse.no-trap")
    encounters.require_peace(play)
    at_hand = [deed.tool] if isinstance(deed.tool, Thing) else play.carried
    fitting = [each for each in at_hand if hazards.foils(play, each, thing) and not each.has(*ruin.VITAL)]
    if fitting:
        hazards.foil(play, thing, min(fitting, key=lambda each: each.has("water", "oil", "salt")))
        return
    tinker, call = play.best_at("disarm", thing.trap.difficulty)
    if play.roll(call).success:
        hazards.spend(thing)
        play.tell("trap.disarmed", who=tinker, thing=thing)
    else:
        play.tell("trap.defies", who=tinker, what=play.trait(thing.trap.foils[0]))
    clock.work(play, tinker)
