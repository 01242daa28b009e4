"""EQUIPMENT, DEFENSE and LOAD."""

from collections.abc import Iterable
from math import ceil

from solo.dice import Formula
from solo.rules.armory import AMMUNITION, Arm, Armory, workmanship
from solo.rules.open_lite.sheet import OpenLiteSheet
from solo.rules.rolls import Modifier, Modifiers, counting, sum_of
from solo.rules.values import Actor, Gear, Load, Movement, Weapon

BARE_HANDS = Formula(1, 3)
SMALL = Formula(1, 6, -1)
ORDINARY = Formula(1, 6)
LARGE = Formula(1, 6, 1)
THROWN_RANGE = 30

BASE_DEFENSE = 10
DEFENSE_CAP = 19
BASE_LOAD = 10
SPEED = 30
SLOW_SPEED = 15


WEAPONS = {
    "dagger": Arm(SMALL),
    "staff": Arm(ORDINARY),
    "axe": Arm(ORDINARY),
    "sword": Arm(ORDINARY),
    "greatsword": Arm(LARGE, two_handed=True),
    "sling": Arm(SMALL, range=60),
    "bow": Arm(ORDINARY, range=120, two_handed=True),
    "crossbow": Arm(ORDINARY, range=120, two_handed=True),
}
# This book has no medium armor, so a coat of horn plates counts as light.
ARMOR = {"light armor": 2, "medium armor": 2, "heavy armor": 4}
ARMORY = Armory(WEAPONS, ARMOR, "ft", "Defense", "ruling")
SLOTS = {"petty": 0, "normal": 1, "heavy": 2}


def cannot_wear(actor: Actor[OpenLiteSheet], item: Gear) -> str | None:
    training = "light armor" if item.gear == "medium armor" else item.gear
    if ARMORY.slot(item) in ("armor", "shield") and not actor.sheet.can_use(training):
        return f"a {actor.sheet.calling} has no training in its use"
    return None


def weapon(sheet: OpenLiteSheet, item: Gear | None, thrown: bool = False) -> Weapon:
    if item is None:
        damage = SMALL if sheet.taken("talent: brawler") else BARE_HANDS
        return Weapon("bare hands", damage, counting(sheet.hit, sheet.ability("strength")))

    arm = WEAPONS.get(item.gear)
    if thrown or arm is None:
        trained = True
        arm = Arm(SMALL, THROWN_RANGE if thrown else 0)
    else:
        trained = sheet.can_use(item.gear)

    modifiers = counting(
        sheet.hit if trained else Modifier("untrained", 0),
        sheet.ability("perception" if arm.range else "strength"),
        Modifier("specialization", sheet.taken(f"specialization: {item.gear}")),
        workmanship(item),
    )
    return Weapon(
        item.name, arm.damage, modifiers, arm.range, "" if thrown else AMMUNITION.get(item.gear, "")
    )


def touch_defense(sheet: OpenLiteSheet) -> Modifiers:
    base = Modifier("base Defense", BASE_DEFENSE + sheet.taken("defense"))
    return counting(base, sheet.ability("agility"))


def defense(actor: Actor[OpenLiteSheet]) -> Modifiers:
    parts = touch_defense(actor.sheet) + ARMORY.protection(actor)
    return parts + counting(Modifier("the cap on Defense", min(0, DEFENSE_CAP - sum_of(parts))))


def slots(item: Gear) -> int:
    return _slots_filled([item])


def _slots_filled(items: Iterable[Gear]) -> int:
    filled = 0
    for item in items:
        filled += SLOTS[item.bulk] * ceil(item.count / item.stack)
    return filled


def load(actor: Actor[OpenLiteSheet]) -> Load:
    limit = BASE_LOAD + actor.sheet.modifier("strength") + actor.sheet.taken("load")
    carried = _slots_filled(actor.kit) + len(actor.ailments)
    return Load(carried, limit, "slots", slowed=carried >= limit)


def movement(actor: Actor[OpenLiteSheet]) -> Movement:
    """There is no double move, so giving up the action gains nothing."""
    feet = SLOW_SPEED if load(actor).slowed else SPEED + actor.sheet.talent("fleet", 10).amount
    return Movement(feet, feet, feet)
