"""Whom an effect reaches and whom it spares. There are no dice here, so a caster can think ahead by it."""

from typing import Any

from solo.combat.arena import Arena, Role
from solo.combat.conditions import Condition
from solo.combat.state import Fight
from solo.dice import parse_formula
from solo.rules.fiction import Danger, Effect
from solo.rules.rolls import Modifier, Modifiers
from solo.rules.ruleset import Magic
from solo.rules.traits import Trait
from solo.rules.values import Weapon

SWAYS = {"frighten": Condition.FLED, "calm": Condition.YIELDED, "distract": Condition.SURPRISED}
"""Effects on a whole band's mind, and how each leaves its members in a fight."""
ROUTS = ("frighten", "calm")
"""The sways that end a fight."""
NEED_MOVEMENT = ("dodge", "trap")
"""Saves that the helpless cannot make."""
UNSUSPECTING = Modifier("caught unawares", -4, "ruling")


def aim_of(effect: Effect) -> str:
    if effect.does in SWAYS:
        return "foes"
    return "foe" if effect.does == "bolt" else effect.who


def reached(arena: Arena, fight: Fight, effect: Effect, user: int, target: int | None) -> list[int]:
    """Nothing reaches the dead or the fled.

    An effect on one foe that is aimed at none takes the first who can act. One on a target that is aimed at
    nobody falls on its user.
    """
    aim = aim_of(effect)
    if aim in ("foe", "foes"):
        candidates = arena.foes
    elif aim == "party":
        candidates = arena.foes if arena.is_foe(user) else arena.party
    else:
        candidates = (target if aim == "target" and target is not None else user,)

    present = [place for place in candidates if _is_present(arena, fight, place)]
    if aim != "foe":
        return present
    if target in present:
        return [target]
    return sorted(present, key=lambda place: not fight.fighters[place].able)[:1]


def _is_present(arena: Arena, fight: Fight, place: int) -> bool:
    """One of the party who is down can still be healed or hurt."""
    fighter = fight.fighters[place]
    is_alive = fighter.health == "up" or (fighter.health == "down" and not arena.is_foe(place))
    return is_alive and not (fighter.conditions and Condition.FLED in fighter.conditions)


def immune(effect: Effect, role: Role) -> bool:
    if effect.does in ROUTS or effect.what == Condition.ASLEEP:
        return Trait.MINDLESS in role.traits
    return effect.what == "fire" and Trait.FIREPROOF in role.traits


def frailty(effect: Effect, role: Role) -> Modifiers:
    if effect.what == "fire" and Trait.BURNS in role.traits:
        return (Modifier("it burns easily", 3, "ruling"),)
    return ()


def can_save(danger: Danger, able: bool) -> bool:
    return able or danger not in NEED_MOVEMENT


def save_edges(danger: Danger, unawares: bool) -> Modifiers:
    """It is hard to get out of the way of what one does not see coming."""
    return (UNSUSPECTING,) if unawares and danger in NEED_MOVEMENT else ()


def bolt(magic: Magic[Any], sheet: object, effect: Effect) -> Weapon:
    return magic.bolt(sheet, effect.what or "spell", parse_formula(effect.dice))
