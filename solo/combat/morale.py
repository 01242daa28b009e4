"""Foes may break at their first loss, and again at half strength."""

from msgspec.structs import replace

from solo.combat.arena import FEARLESS, Arena
from solo.combat.beats import Beat, NerveTested
from solo.combat.conditions import Condition
from solo.combat.edges import in_reach
from solo.combat.state import Fight, standing
from solo.dice import Dice, Formula
from solo.rules.rolls import Call, Modifier

FIRST_LOSS = 1
HALF_STRENGTH = 2


def setback(arena: Arena, fight: Fight, left: list[int]) -> int:
    """The worst that has befallen the foes, or 0."""
    strength = sum([fight.fighters[place].hp for place in left])
    if 2 * strength <= arena.full_strength:
        return HALF_STRENGTH
    return FIRST_LOSS if len(left) < len(arena.foes) else 0


def try_nerve(arena: Arena, fight: Fight, dice: Dice, beats: list[Beat]) -> Fight:
    """The boldest one left sets the nerve of all. Those who break yield if cornered, and otherwise run."""
    if fight.shaken == HALF_STRENGTH:
        return fight
    left = standing(arena, fight, arena.foes)
    if not left or (shaken := setback(arena, fight, left)) <= fight.shaken:
        return fight
    boldest = arena.roles[max(left, key=lambda place: arena.roles[place].nerve)]
    if boldest.nerve >= FEARLESS:
        return fight

    fight = replace(fight, shaken=shaken)
    nerve = (Modifier("nerve", boldest.nerve, "ruling"),)
    call = Call(boldest.profile.actor.id, "nerve", "morale", Formula(2, 6), (), "at most", nerve, "ruling")
    roll = call.roll(dice)
    if roll.success:
        beats.append(NerveTested(roll, tuple(left), "hold"))
        return fight

    cornered = boldest.surrenders and any(in_reach(arena, fight, place) for place in left)
    broken = NerveTested(roll, tuple(left), "yielded" if cornered else "fled")
    beats.append(broken)
    for place in left:
        fight = fight.marked(place, Condition(broken.result))
    return fight
