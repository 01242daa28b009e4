"""Who stands in whose way: a doorway, a bodyguard, and the front rank."""

from solo.combat.arena import Arena
from solo.combat.conditions import Condition
from solo.combat.state import Fight, in_fight, standing
from solo.rules.traits import Trait

IN_THE_RANK = 1
ON_GUARD = 2
"""How many foes one fighter can keep from those behind. Any more get around."""


def doorkeeper(arena: Arena, fight: Fight) -> int | None:
    for each in arena.party:
        conditions = fight.fighters[each].conditions
        if conditions and Condition.DOORWAY in conditions and in_fight(arena, fight, each):
            return each
    return None


def is_anyone_posted(arena: Arena, fight: Fight) -> bool:
    """If not, no foe's way is barred."""
    return arena.has_guards or doorkeeper(arena, fight) is not None


def is_barred(arena: Arena, fight: Fight, foe: int, target: int) -> bool:
    """By someone who holds the doorway, or who has been told to guard the target."""
    keeper = doorkeeper(arena, fight)
    if keeper is not None:
        return keeper != target and fight.fighters[target].at <= fight.fighters[keeper].at

    guards = [each for each in arena.party if arena.roles[each].orders.ward == target]
    return bool(guards) and _is_among_the_first(
        arena, fight, foe, ON_GUARD * _in_the_way(fight, guards, foe, target)
    )


def is_screened(arena: Arena, fight: Fight, foe: int, target: int) -> bool:
    """By friends who stand farther forward, or who stand level with one who keeps to the rear."""
    if Trait.FLIES in arena.roles[foe].traits:
        return False

    is_behind = keeps_behind(arena, fight, target)
    front = [
        each
        for each in arena.party
        if each != target and (is_behind or fight.gap(each, target)) and not keeps_behind(arena, fight, each)
    ]
    return bool(front) and _is_among_the_first(
        arena, fight, foe, IN_THE_RANK * _in_the_way(fight, front, foe, target)
    )


def keeps_behind(arena: Arena, fight: Fight, place: int) -> bool:
    return arena.roles[place].rear and not fight.has(place, Condition.FORWARD)


def _is_among_the_first(arena: Arena, fight: Fight, foe: int, count: int) -> bool:
    return count > 0 and len(standing(arena, fight, range(len(arena.party), foe))) < count


def _in_the_way(fight: Fight, friends: list[int], foe: int, target: int) -> int:
    """How many of them are on their feet, somewhere between the two."""
    near, far = sorted((fight.fighters[target].at, fight.fighters[foe].at))
    between = [fighter for each in friends if near <= (fighter := fight.fighters[each]).at <= far]
    return len([each for each in between if each.able and Condition.PRONE not in each.conditions])
