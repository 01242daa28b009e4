"""Main strength: cutting, breaking, prying, and pushing things over."""

from solo.gm import assault, clock, effects, encounters, hazards, rooms, ruin
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.verbs.doors import is_closed
from solo.gm.verbs.futility import Futile
from solo.gm.verbs.locks import lock_meant
from solo.gm.verbs.rope import rope_at, stuck_one
from solo.rules.fiction import Difficulty, Effect
from solo.rules.rolls import Modifier
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way

FALLING_WEIGHT = [
    Effect("harm", "foe", "1d6", save="dodge"),
    Effect("condition", "foe", what="prone", minutes=1, save="dodge"),
]
LEVERAGE = 4


@verb("cut", Pace.ACT, "fixed", "loose", "carried", harmful=True)
def cut(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Being | Band):
        freeing = stuck_one(play, deed) and not play.opposition
        deed.instead("untie" if freeing else "attack", deed.target, deed.tool)
        return
    thing = deed.thing()
    if not (blade := deed.using("blade")):
        raise Refusal("refuse.needs", what=play.trait("blade"))
    if rope_at(thing):
        deed.instead("untie", thing)
    elif hazards.foils(play, blade, thing):
        hazards.foil(play, thing, blade)
    elif thing.has("wood") and (thing.has("locked", "stuck") or blade.has("lever")):
        deed.instead("smash", thing, blade)
    elif not thing.has("cloth", "rope") and rooms.hides_things(thing) and not isinstance(thing, Way):
        deed.instead("examine", thing)
    elif not thing.has("cloth", "rope") or isinstance(thing, Way) or deed.intent.detail:
        raise Futile(deed)
    elif thing.trap:
        _meddle_with_trap(play, deed, thing)
    elif play.owner(thing) or encounters.unobserved(play):
        play.tell("cut.done", thing=thing.portion(1, thing.id), tool=blade)
        ruin.destroy(play, thing)


def _meddle_with_trap(play: Play, deed: Deed, thing: Thing) -> None:
    if thing.has("known"):
        deed.instead("disarm", thing, deed.tool)
    elif encounters.unobserved(play):
        hazards.spring(play, thing, play.hero)


@verb("smash", Pace.ACT, "fixed", "loose", "way", "carried", harmful=True)
def smash(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Being | Band):
        deed.instead("attack", deed.target, deed.tool)
        return
    thing = deed.thing()
    if thing.has("locked", "stuck"):
        deed.instead("force", thing, deed.tool)
    elif not thing.has("wood", "fragile") or isinstance(thing, Way) or deed.intent.detail:
        raise Futile(deed)
    elif thing.trap:
        _meddle_with_trap(play, deed, thing)
    else:
        _break_up(play, thing)


def _break_up(play: Play, thing: Thing) -> None:
    if thing.has("ablaze"):
        raise Refusal("refuse.too-hot", thing=thing)
    if thing.has("heavy") and thing.has("wood") and not play.tool("lever") and not _is_mighty(play):
        raise Refusal("refuse.too-stout", thing=thing, what=play.trait("lever"))
    if thing.fixed and play.opposition and play.opposition.alert == "aware" and not play.state.battle:
        raise Refusal("refuse.watched", foes=play.foes(play.opposition))
    play.tell("smash.done", thing=thing.portion(1, thing.id))
    ruin.destroy(play, thing)
    if thing.has("oil"):
        hazards.lay(play, "slick", play.room)
        play.tell("pour.spreads")
    if thing.fixed and not play.feature("rubble"):
        play.room.things.append(play.maker.staple("wreck"))
    clock.make_noise(play)
    encounters.rouse(play)


def _is_mighty(play: Play) -> Being | None:
    return next((being for being in play.helpers if "mighty" in being.conditions), None)


@verb("force", Pace.ACT, "way", "fixed", "loose", "carried")
def force(play: Play, deed: Deed) -> None:
    thing = deed.target
    if isinstance(thing, Being | Band):
        deed.instead("attack", thing, deed.tool)
    elif not isinstance(thing, Thing) or thing.has("locked", "stuck"):
        _force_lock(play, deed, lock_meant(deed, "locked", "stuck"))
    elif isinstance(deed.tool, Thing) and hazards.foils(play, deed.tool, thing):
        deed.instead("use", deed.tool, thing)
    elif thing.has("shut", "wedged") or is_closed(thing):
        deed.instead("open", thing)
    else:
        deed.instead("push" if thing.has("topples") else "smash", thing)


def _force_lock(play: Play, deed: Deed, lock: Thing) -> None:
    encounters.require_peace(play)
    tool = deed.using("lever", "blade", "long", "weapon", "heavy", "stone", "metal") if deed.tool else None
    tool = tool or play.tool("lever")
    edges = (Modifier(tool.name, LEVERAGE, "ruling"),) if tool and tool.has("lever") else ()
    difficulty: Difficulty = "hard" if lock.has("locked") else "easy"
    strongest, call = play.best_at("force", difficulty, edges)
    mighty = _is_mighty(play)
    pries = tool is not None and tool.has("lever", "blade", "long")
    gives = bool(mighty or (edges and lock.has("stuck")) or play.roll(call).success)
    if gives:
        lock.traits -= {"locked", "stuck", "tried", "shut"}
        line = "force.pried" if pries else "force.battered" if tool else "force.burst"
        play.tell(line, who=mighty or strongest, thing=lock, tool=tool.portion(1, tool.id) if tool else "")
    else:
        play.tell("force.holds", who=strongest, thing=lock)
    if gives and is_closed(lock) and not lock.trap:
        deed.instead("open", lock)
    clock.make_noise(play, 1 if pries else 2)
    clock.take_turn(play)


@verb("push", Pace.ACT, "foe", "fixed", "way")
def push(play: Play, deed: Deed) -> None:
    thing = deed.target
    if isinstance(thing, Being | Band):
        deed.instead("shove", thing, deed.tool)
    elif not isinstance(thing, Thing):
        raise Futile(deed)
    elif thing.has("door"):
        deed.instead("force" if thing.has("stuck") else "open", thing)
    elif isinstance(deed.tool, Way) and thing.fixed:
        deed.instead("wedge", deed.tool, thing)
    elif thing.has("topples"):
        _topple(play, deed, thing)
    elif rooms.hides_something(play, thing) and not thing.trap:
        deed.instead("examine", thing)
    else:
        raise Futile(deed)


@verb("pull", Pace.ACT, "fixed", "way", "foe")
def pull(play: Play, deed: Deed) -> None:
    target = deed.target
    if stuck_one(play, deed) or (isinstance(target, Thing) and rope_at(target) and not target.has("door")):
        deed.instead("untie", target)
    elif isinstance(target, Being | Band):
        raise Futile(deed)
    else:
        push(play, deed)


def _topple(play: Play, deed: Deed, thing: Thing) -> None:
    """It comes down on a foe, or on a trap that a weight would spring."""
    onto = deed.tool
    trap = onto if isinstance(onto, Thing) and onto.trap and onto.trap.on == "floor" else None
    band = deed.band(onto) if isinstance(onto, Being | Band) else play.opposition
    if band and not trap:
        assault.confirm_treachery(play, deed, band)
    elif not trap:
        deed.confirm("ask.topple", thing=thing.name)
    play.tell("push.topples", thing=thing)
    thing.traits -= {"cover"}
    ruin.spoil(play, thing)
    thing.traits = thing.traits - {"locked"} | {"cover", "open", "toppled"}
    thing.scene = ""
    if trap:
        play.tell("push.crushes", thing=trap)
        hazards.spend(trap)
    elif band:
        effects.apply(play, FALLING_WEIGHT, play.hero, onto)
    rooms.uncover(play, thing)
    clock.make_noise(play)
    if band and not trap:
        assault.provoke(play, band)
    encounters.rouse(play)
