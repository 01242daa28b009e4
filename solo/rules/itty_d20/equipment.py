"""Equipment: weapons, armor and weight."""

from functools import lru_cache

from solo.dice import Formula
from solo.rules.armory import AMMUNITION, Arm, Armory, workmanship
from solo.rules.coins import in_coins
from solo.rules.itty_d20.sheet import BASE_AC, IttySheet
from solo.rules.itty_d20.training import SECOND_ATTACK, SECOND_ATTACK_RANK
from solo.rules.rolls import Modifier, Modifiers, counting
from solo.rules.values import Actor, Gear, Load, Movement, Weapon

UNARMED = Formula(0, 0, 1)
IMPROVISED = Formula(1, 2)
SHORT_RANGE = 10
LONG_RANGE = 20

WALK = Movement(stride=5, dash=10, run=20)
BURDENED = Movement(stride=2.5, dash=5, run=5)

COIN_KG = 0.01
AILMENT_KG = 5


# The book lists no staff, greatsword or sling. Each counts as its nearest kin.
WEAPONS = {
    "dagger": Arm(Formula(1, 3)),
    "axe": Arm(Formula(1, 4)),
    "sword": Arm(Formula(1, 6)),
    "bow": Arm(Formula(1, 3), LONG_RANGE, two_handed=True),
    "crossbow": Arm(Formula(1, 4), LONG_RANGE, two_handed=True),
    "staff": Arm(Formula(1, 3), basis="ruling"),
    "greatsword": Arm(Formula(1, 6), two_handed=True, basis="ruling"),
    "sling": Arm(IMPROVISED, LONG_RANGE, basis="ruling"),
}
ARMOR = {"light armor": 1, "medium armor": 2, "heavy armor": 3}
ARMORY = Armory(WEAPONS, ARMOR, "m", "AC", "book")


def weapon(sheet: IttySheet, item: Gear | None, thrown: bool = False) -> Weapon:
    if item is None:
        return Weapon("bare hands", UNARMED, counting(sheet.skill("melee")), strikes=_strikes(sheet, "melee"))
    arm = WEAPONS.get(item.gear)
    if thrown or arm is None:
        arm = Arm(IMPROVISED, SHORT_RANGE if thrown else 0, basis="ruling")
    skill = "ranged" if arm.range else "melee"
    ammo, strikes = ("", 1) if thrown else (AMMUNITION.get(item.gear, ""), _strikes(sheet, skill))
    modifiers = counting(sheet.skill(skill), workmanship(item))
    return Weapon(item.name, arm.damage, modifiers, arm.range, ammo, strikes=strikes, basis=arm.basis)


def _strikes(sheet: IttySheet, skill: str) -> int:
    return 2 if sheet.rank(SECOND_ATTACK) and sheet.rank(skill) >= SECOND_ATTACK_RANK else 1


def armor_class(actor: Actor[IttySheet]) -> Modifiers:
    return counting(
        Modifier("base AC", BASE_AC), *ARMORY.protection(actor), actor.sheet.skill("self defense")
    )


def weight(item: Gear) -> float:
    return _rounded(item.kg * item.count)


@lru_cache(maxsize=1024)
def _rounded(kg: float) -> float:
    """Rounding is slow, and every pack is weighed after every command."""
    return round(kg, 2)


def burdened_over(sheet: IttySheet) -> int:
    return 25 + sheet.rank("fitness") * 5


def load(actor: Actor[IttySheet]) -> Load:
    purse = sum(in_coins(actor.coins).values()) * COIN_KG
    carried = round(sum(map(weight, actor.kit)) + purse + len(actor.ailments) * AILMENT_KG, 2)
    return Load(carried, 50 + actor.sheet.rank("fitness") * 10, "kg", carried > burdened_over(actor.sheet))


def movement(actor: Actor[IttySheet]) -> Movement:
    return BURDENED if load(actor).slowed else WALK
