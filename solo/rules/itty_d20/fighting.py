"""Initiative, attack rolls, and Coma / Death."""

from collections.abc import Sequence
from itertools import groupby

from solo.dice import Dice
from solo.rules.common import damage_call
from solo.rules.itty_d20.checks import Anyone, trained
from solo.rules.itty_d20.equipment import SHORT_RANGE
from solo.rules.rolls import D20, Call, Modifier, Roll
from solo.rules.values import Actor, Blow, Opening, Profile, TurnOrder, Weapon, Wound

LONG_SHOT = Modifier("range over 10 m", -5)
SECOND_STRIKE = Modifier("second attack", -5)
DEAD_AT = -3


def turn_order(actors: Sequence[Actor[Anyone]], foes_first: bool | None, dice: Dice) -> TurnOrder:
    """Everyone acts alone, in order of initiative. Foes of one kind share a roll."""
    sharing: dict[str | int, list[int]] = {}
    for place, actor in enumerate(actors):
        sharing.setdefault(actor.kind if actor.foe else place, []).append(place)
    rolls: list[Roll] = []

    def ranked(groups: list[list[int]]) -> list[int]:
        if len(groups) == 1:
            return groups[0]
        rolled = [(_initiative(actors[group[0]]).roll(dice), group) for group in groups]
        rolls.extend(roll for roll, _ in rolled)
        rolled.sort(key=lambda pair: -pair[0].total)
        ties = groupby(rolled, key=lambda pair: pair[0].total)
        return [place for _, tied in ties for place in ranked([group for _, group in tied])]

    groups = tuple((place,) for place in ranked(list(sharing.values())))
    return TurnOrder(groups, tuple(rolls))


def _initiative(actor: Actor[Anyone]) -> Call:
    """It is not a check, so a burden takes nothing from it."""
    return Call(actor.id, "initiative", "initiative", D20, trained(actor.sheet, "agility"))


def attack(by: Profile[Anyone], at: Profile[Anyone], weapon: Weapon, opening: Opening, dice: Dice) -> Blow:
    who = by.actor.id
    if opening.helpless:
        call = Call(who, "attack", "attacks", verdict=True, note="the target is helpless", basis="ruling")
    else:
        penalties = (LONG_SHOT,) * (opening.gap > SHORT_RANGE) + (SECOND_STRIKE,) * opening.second
        total = weapon.modifiers + penalties + opening.edges
        call = Call(who, "attack", "attacks", D20, total, "at least", at.defense, natural=20)
    roll = call.roll(dice)
    if not roll.success:
        return Blow((roll,))
    damage = damage_call(who, weapon.damage).roll(dice)
    return Blow((roll, damage), damage.total)


def wound(actor: Actor[Anyone], hp: int, damage: int, dice: Dice) -> Wound:
    left = hp - damage
    if left > 0:
        return Wound(left, "up")
    if actor.foe:
        return Wound(0, "dead")
    return Wound(left, "dead" if left <= DEAD_AT else "down")
