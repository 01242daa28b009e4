"""Which spell or item a simulated hero picks: the one worth the most HP, if that beats a blow."""

from solo.combat.actions import Cast
from solo.combat.arena import Arena
from solo.combat.conditions import Condition
from solo.combat.effect_rules import ROUTS, immune, reached
from solo.combat.state import OUT_OF_THE_FIGHT, Fight, Fighter, standing
from solo.dice import parse_formula
from solo.rules.fiction import Effect, Spell

LANDS = 0.55
"""A rough chance that a blow hits or a save fails."""
NEEDS_HEALING = 0.6
"""The share of full HP at which a friend is worth a spell."""
HINDERS: dict[str, float] = dict.fromkeys(OUT_OF_THE_FIGHT, 1.0) | {
    Condition.BLINDED: 0.3,
    Condition.WEAKENED: 0.15,
    Condition.PRONE: 0.2,
}
HELPS: dict[str, float] = {
    Condition.WARDED: 0.15,
    Condition.KEEN: 0.15,
    Condition.MIGHTY: 0.15,
    Condition.UNSEEN: 0.1,
}
"""What each condition is worth, as a share of the foes' HP."""


def choose_spell(arena: Arena, fight: Fight, place: int, foe: int) -> Cast | None:
    role = arena.roles[place]
    me = fight.fighters[place]
    foes = standing(arena, fight, arena.against(place))
    best = None
    most = LANDS * min(role.profile.melee.damage.mean, fight.fighters[foe].hp)
    for number, spell in enumerate((*role.spells, *role.items), -len(role.spells)):
        is_used_up = number >= 0 and me.used >> number & 1
        if spell.mp > me.mp or is_used_up:
            continue

        casting = Cast(place, number + len(role.spells), _best_target(arena, fight, spell, place, foe))
        worth = sum(_worth(arena, fight, effect, casting, foes) for effect in spell.effects)
        if worth > most:
            best = casting
            most = worth
    return best


def _best_target(arena: Arena, fight: Fight, spell: Spell, caster: int, foe: int) -> int:
    """Healing is for whoever has the least HP, a boon is for the caster, and the rest is for the foe."""
    aimed = [effect for effect in spell.effects if effect.who == "target"]
    if any(effect.does == "heal" for effect in aimed):
        living = [each for each in arena.party if fight.fighters[each].health != "dead"]
        return min(living, key=lambda each: fight.fighters[each].hp)
    return caster if any(effect.what in HELPS for effect in aimed) else foe


def _worth(arena: Arena, fight: Fight, effect: Effect, casting: Cast, foes: list[int]) -> float:
    """In HP taken from the foes or saved for the party, allowing for the chance that it fails."""
    worth = 0.0
    for place in reached(arena, fight, effect, casting.actor, casting.target):
        role = arena.roles[place]
        if immune(effect, role) or effect.does in role.unmoved_by:
            continue
        if place in foes:
            worth += _worth_against(effect, fight.fighters[place])
        else:
            worth += _worth_to_a_friend(arena, fight, effect, place, foes)

    can_fail = effect.save or effect.does == "bolt"
    return worth * LANDS if can_fail else worth


def _worth_against(effect: Effect, foe: Fighter) -> float:
    if effect.does in ("harm", "bolt"):
        return min(parse_formula(effect.dice).mean, foe.hp)
    if effect.does in ROUTS:
        return foe.hp
    return foe.hp * HINDERS.get(effect.what, 0) if _is_a_new_condition(effect, foe) else 0


def _worth_to_a_friend(arena: Arena, fight: Fight, effect: Effect, place: int, foes: list[int]) -> float:
    friend = fight.fighters[place]
    if effect.does == "heal" and friend.hp <= NEEDS_HEALING * arena.roles[place].profile.max_hp:
        return parse_formula(effect.dice).mean
    if _is_a_new_condition(effect, friend) and friend.health == "up":
        foes_hp = sum(fight.fighters[each].hp for each in foes)
        return HELPS.get(effect.what, 0) * foes_hp / len(arena.party)
    return 0


def _is_a_new_condition(effect: Effect, fighter: Fighter) -> bool:
    return effect.does == "condition" and effect.what not in fighter.conditions
