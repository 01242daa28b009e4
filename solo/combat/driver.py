"""The turn loop: begin a fight, then step it until it ends or needs the player."""

from collections.abc import Sequence

from msgspec.structs import replace

from solo.combat import cues
from solo.combat.actions import Awaited, Cast, Flee, Maneuver
from solo.combat.arena import Arena
from solo.combat.beats import Beat
from solo.combat.conditions import Condition
from solo.combat.effects import cast
from solo.combat.morale import try_nerve
from solo.combat.resolve import Resolver
from solo.combat.state import Fight, Fighter, Side, result, standing
from solo.combat.tactics import plan
from solo.dice import Dice
from solo.rules.rolls import Roll

ENDED_BY_A_NEW_ROUND = (Condition.SURPRISED, Condition.DOZING, Condition.FACING)


def begin(
    arena: Arena, fighters: Sequence[Fighter], surprised: Side | None, dice: Dice
) -> tuple[Fight, tuple[Roll, ...]]:
    """A surprised side loses its first turn."""
    foes_first = None if surprised is None else surprised == "party"
    order = arena.rules.turn_order([role.profile.actor for role in arena.roles], foes_first, dice)

    caught = {None: (), "party": arena.party, "foes": arena.foes}[surprised]
    first_round = [tuple([place for place in group if place not in caught]) for group in order.groups]
    fight = Fight(tuple(fighters), order.groups, tuple(filter(None, first_round)))
    for place in caught:
        fight = fight.marked(place, Condition.SURPRISED)
    return fight, order.rolls


def step(arena: Arena, fight: Fight, dice: Dice, beats: list[Beat]) -> Fight:
    """Have the next group declare, or else resolve one declared action."""
    if not fight.declared:
        return _declare(arena, fight, dice, beats)

    resolver = Resolver(arena, replace(fight, declared=fight.declared[1:]), dice, beats)
    action = fight.declared[0]
    told = len(beats)
    if isinstance(action, Cast):
        cast(resolver, action)
    else:
        resolver.resolve(action)
    if arena.cued:
        cues.react(resolver, beats[told:])
    return resolver.fight


def run(arena: Arena, fight: Fight, dice: Dice, beats: list[Beat]) -> Fight:
    while not (arena.has_a_player and fight.awaits_player) and result(arena, fight) is None:
        fight = step(arena, fight, dice, beats)
    return fight


def answer(fight: Fight, action: Maneuver) -> Fight:
    """Put an action in the place of whatever its actor had declared. A retreat cancels the rest."""
    if isinstance(action, Flee):
        return replace(fight, declared=(action,))
    return replace(
        fight, declared=tuple(action if old.actor == action.actor else old for old in fight.declared)
    )


def confer(arena: Arena, fight: Fight) -> Fight:
    """Those who have declared along with the hero declare afresh, having heard what the hero means to do."""
    declared: list[Maneuver] = []
    for old in fight.declared:
        declared.append(plan(arena, fight, old.actor, declared) if old.actor else old)
    return replace(fight, declared=tuple(declared))


def threats(arena: Arena, fight: Fight) -> list[Maneuver]:
    """What the foes are about to do."""
    return [plan(arena, fight, place) for place in standing(arena, fight, arena.foes)]


def _declare(arena: Arena, fight: Fight, dice: Dice, beats: list[Beat]) -> Fight:
    if not fight.queue:
        fight = replace(fight, queue=fight.order)
        for place, fighter in enumerate(fight.fighters):
            if fighter.conditions:
                fight = fight.cleared(place, *ENDED_BY_A_NEW_ROUND)

    undisturbed = fight
    if arena.cued:
        opening = Resolver(arena, fight, dice, beats)
        cues.at_the_start(opening)
        fight = opening.fight

    group = fight.queue[0]
    if arena.has_timid_foes and group and arena.is_foe(max(group)):
        fight = try_nerve(arena, fight, dice, beats)

    if fight is not undisturbed and result(arena, fight):
        return replace(fight, queue=fight.queue[1:])

    declared: tuple[Maneuver, ...] = ()
    for place in standing(arena, fight, group):
        declared += (plan(arena, fight, place, declared),)
    if arena.has_a_player and Awaited in map(type, declared):
        fight = _take_aim(arena, fight)
    return replace(fight, queue=fight.queue[1:], declared=declared)


def _take_aim(arena: Arena, fight: Fight) -> Fight:
    """Foes keep to what they have shown the player."""
    for threat in threats(arena, fight):
        fight = fight.changed(threat.actor, aim=getattr(threat, "target", None))
    return fight
