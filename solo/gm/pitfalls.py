"""The room's part in a fight: foes who charge across a trap, or are shoved into something worse."""

from solo.combat import driver
from solo.combat.actions import Action, Busy, Shove, closes_on
from solo.combat.state import Fight
from solo.gm import battle, effects, harm, hazards
from solo.gm.play import Play
from solo.rules.fiction import Effect
from solo.world.beings import UNTIL_THE_FIGHT_ENDS, Being
from solo.world.things import Thing

INTO_THE_FIRE = Effect("harm", dice="1d6", what="fire")


def is_hazard(thing: Thing) -> bool:
    on_the_floor = bool(thing.trap and thing.trap.on == "floor")
    return thing.fixed and (thing.has("deep", "lit") or on_the_floor)


def fight_on(play: Play, action: Action | None) -> None:
    """Run to the hero's next turn, one action at a time if the room may have a say in any of them."""
    if not play.shoving_into and not _snares(play):
        battle.go_on(play, action)
        return
    if battle.current(play)[1].awaits_player:
        _declare(play, action or Busy(0))
    while True:
        arena, fight = battle.current(play)
        if battle.is_paused(arena, fight):
            return
        upcoming = fight.declared[0] if fight.declared else None
        if upcoming and arena.is_foe(upcoming.actor) and _crosses_the_floor(fight, upcoming):
            _run_the_snares(play, upcoming.actor)
        battle.go_on(play, None, one_step=True)
        if isinstance(upcoming, Shove) and play.shoving_into:
            _shove_into(play, play.shoving_into, battle.lineup(play)[upcoming.target])


def _declare(play: Play, action: Action) -> None:
    assert play.state.battle
    play.state.battle.fight = driver.answer(battle.current(play)[1], action)


def _snares(play: Play) -> list[Thing]:
    """Creatures know the traps of the room that they are in, but not those that the hero has laid."""
    return [trap for trap in hazards.floor_traps(play.room) if trap.has("laid")]


def _crosses_the_floor(fight: Fight, action: Action) -> bool:
    target = closes_on(action)
    return target is not None and fight.gap(action.actor, target) > 0


def _run_the_snares(play: Play, place: int) -> None:
    runner = battle.lineup(play)[place]
    for snare in _snares(play):
        if hazards.would_catch(snare, runner):
            hazards.spring(play, snare, runner)
        if not runner.able or "prone" in runner.conditions:
            _declare(play, Busy(place))
            return


def _shove_into(play: Play, hazard: Thing, victim: Being) -> None:
    if "prone" not in victim.conditions or victim.health != "up":
        return
    if hazard.has("lit"):
        effects.apply(play, [INTO_THE_FIRE], victim)
    elif victim.has("flies"):
        play.tell("shove.flies", who=victim, thing=hazard)
    elif hazard.trap:
        hazards.spring(play, hazard, victim)
    elif harm.saves(play, victim, "dodge"):
        play.tell("shove.clings", who=victim, thing=hazard)
    else:
        play.tell("shove.over-the-edge", who=victim, thing=hazard)
        victim.conditions["fled"] = UNTIL_THE_FIGHT_ENDS
