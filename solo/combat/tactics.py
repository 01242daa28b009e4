"""What a fighter declares when the player is not deciding for them. No dice, so it can be shown ahead."""

from collections.abc import Sequence

from solo.combat.actions import (
    Awaited,
    Busy,
    Escape,
    Flee,
    Grapple,
    Guard,
    Maneuver,
    Move,
    Plant,
    Rise,
    Strike,
    Unleash,
    WindUp,
    closes_on,
)
from solo.combat.arena import Arena
from solo.combat.conditions import Condition
from solo.combat.ranks import doorkeeper
from solo.combat.spellcraft import choose_spell
from solo.combat.state import Fight, Fighter, holder, standing
from solo.combat.targets import choose_target, choose_weapon, has_a_post


def plan(arena: Arena, fight: Fight, place: int, earlier: Sequence[Maneuver] = ()) -> Maneuver:
    """First whatever a condition forces, then self-preservation, and then an attack."""
    role = arena.roles[place]
    me = fight.fighters[place]
    if me.conditions and (forced := _forced(me, place)):
        return forced
    if role.tactic == "player":
        return Awaited(place)

    enemies = standing(arena, fight, arena.against(place))
    if not enemies:
        return Busy(place)

    wants_out = me.hp <= role.flees_at
    is_held = me.held_by is not None and holder(arena, fight, place) is not None
    if is_held and (wants_out or arena.is_foe(place)):
        return Escape(place)
    if wants_out:
        return Flee(place)
    return _attack(arena, fight, place, enemies, earlier)


def _forced(me: Fighter, place: int) -> Maneuver | None:
    if Condition.BOUND in me.conditions:
        return Escape(place)
    if me.helpless or Condition.OCCUPIED in me.conditions:
        return Busy(place)
    return Rise(place) if Condition.PRONE in me.conditions else None


def _attack(
    arena: Arena, fight: Fight, place: int, enemies: list[int], earlier: Sequence[Maneuver]
) -> Maneuver:
    """A special attack comes before a spell, and a spell before a blow."""
    role = arena.roles[place]
    me = fight.fighters[place]
    target = choose_target(arena, fight, place, enemies, earlier)

    if role.special and Condition.WINDING in me.conditions:
        return Unleash(place, target)
    if role.special and Condition.SPENT not in me.conditions and not fight.has(target, Condition.SURPRISED):
        return WindUp(place, target)
    if (me.mp or role.items) and (casting := choose_spell(arena, fight, place, target)):
        return casting

    if role.tactic == "grapple" and holder(arena, fight, target) is None:
        return Grapple(place, target)

    strike = Strike(place, target, choose_weapon(arena, fight, place, target))
    return _as_a_companion(arena, fight, strike, enemies) if role.tactic in ("help", "hang back") else strike


def _as_a_companion(arena: Arena, fight: Fight, strike: Strike, enemies: list[int]) -> Maneuver:
    """They brace for an announced attack, and see to their orders before they strike."""
    place = strike.actor
    role = arena.roles[place]
    ward = role.orders.ward
    for foe in enemies:
        if arena.roles[foe].special and is_about_to_hit(arena, fight, foe, place):
            return Guard(place)
    if role.orders.door and doorkeeper(arena, fight) is None and holder(arena, fight, place) is None:
        return Plant(place)
    if ward is not None and fight.gap(place, ward) and fight.gap(ward, strike.target):
        return Move(place, fight.fighters[ward].at)

    if role.tactic == "hang back":
        return _from_the_rear(arena, fight, strike)

    would_leave_a_post = fight.gap(place, strike.target) > strike.weapon.range and has_a_post(
        arena, fight, place
    )
    return Guard(place) if would_leave_a_post and _are_coming(arena, fight, place, enemies) else strike


def _from_the_rear(arena: Arena, fight: Fight, strike: Strike) -> Maneuver:
    """Get behind whoever is foremost, and then shoot or defend. The last one standing fights."""
    place = strike.actor
    others = [fight.fighters[each].at for each in standing(arena, fight, arena.party) if each != place]
    if not others:
        return strike
    if max(others) < fight.fighters[place].at and holder(arena, fight, place) is None:
        return Move(place, max(others))
    return strike if strike.weapon.range else Guard(place)


def is_about_to_hit(arena: Arena, fight: Fight, foe: int, place: int) -> bool:
    """Whether this foe has announced an attack that will fall on them."""
    special = arena.roles[foe].special
    if not special or not fight.has(foe, Condition.WINDING):
        return False
    return special.everyone or choose_target(arena, fight, foe, standing(arena, fight, arena.party)) == place


def _are_coming(arena: Arena, fight: Fight, place: int, enemies: list[int]) -> bool:
    """There is no sense in waiting for foes who only shoot, or who are busy with someone else."""
    targets = (closes_on(plan(arena, fight, each)) for each in enemies)
    return any(each is not None and not fight.gap(place, each) for each in targets)
