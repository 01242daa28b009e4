"""itty-d20's figures. Every expected value is typed from the book or the rulings."""

import pytest

from solo.rules.coins import price_tag
from solo.rules.rolls import Modifier, sum_of
from tests.rules.sheets import CATALOG, ITTY, defense, item, itty, monster, offered, strike
from tests.support import Loaded

GOLD, SILVER = 100, 10
PRICES = {
    "dagger": 2 * GOLD, "axe": 4 * GOLD, "sword": 10 * GOLD, "bow": 10 * GOLD, "crossbow": 30 * GOLD,
    "light armor": 3 * GOLD, "medium armor": 30 * GOLD, "heavy armor": 60 * GOLD, "shield": 2 * GOLD,
    "ration": SILVER, "waterskin": SILVER, "traveling clothes": SILVER, "tent": 5 * GOLD,
    "medicinal kit": 5 * SILVER, "rope": 10 * SILVER, "grappling hook": GOLD, "tinder box": 5 * SILVER,
}  # fmt: skip


def test_the_price_list_and_the_coins():
    assert {name: item(name).price for name in PRICES} == PRICES
    assert [price_tag(copper) for copper in (100, 10, 123)] == [
        "1 gold",
        "1 silver",
        "1 gold 2 silver 3 copper",
    ]


@pytest.mark.parametrize(
    ("name", "damage", "meters"),
    [
        ("", "1", 0),
        ("dagger", "1d3", 0),
        ("axe", "1d4", 0),
        ("sword", "1d6", 0),
        ("bow", "1d3", 20),
        ("crossbow", "1d4", 20),
    ],
)
def test_weapons(name, damage, meters):
    weapon = ITTY.weapon(itty(melee=1, ranged=2), item(name) if name else None)
    assert (str(weapon.damage), weapon.range, sum_of(weapon.modifiers)) == (
        damage,
        meters,
        2 if meters else 1,
    )


@pytest.mark.parametrize(
    ("gear", "armor_class", "stealth"),
    [
        ("", 10, 0),
        ("light armor", 11, 0),
        ("medium armor", 12, 0),
        ("heavy armor", 13, -3),
        ("shield", 11, 0),
    ],
)
def test_armor(gear, armor_class, stealth):
    assert defense(ITTY, itty(gear)) == armor_class
    assert defense(ITTY, itty(gear, self_defense=3)) == armor_class + 3
    assert sum_of(ITTY.attempt(itty(gear), "sneak", "easy", ()).modifiers) == stealth


@pytest.mark.parametrize(("meters", "total"), [(10, 4), (11, -1), (20, -1)])
def test_range_bands(meters, total):
    assert strike(ITTY, itty("bow, 20 arrows"), monster(), 4, gap=meters).rolls[0].total == total


def test_a_natural_20_hits_for_normal_damage_whoever_rolls_it():
    hopeless = (Modifier("blind", -15),)
    assert strike(ITTY, itty("sword"), monster(), 20, 2, edges=hopeless).damage == 2
    assert strike(ITTY, monster(), itty(), 20, 2, edges=hopeless).damage == 2
    assert strike(ITTY, itty("sword", melee=9), monster(), 1, 2).damage == 2


@pytest.mark.parametrize(("difficulty", "dc"), [("easy", 10), ("hard", 15), ("heroic", 20)])
def test_difficulty(difficulty, dc):
    call = ITTY.attempt(itty(fitness=2), "climb", difficulty, ())
    assert [call.roll(Loaded(face)).success for face in (dc - 3, dc - 2)] == [False, True]


@pytest.mark.parametrize(("face", "success"), [(11, True), (10, None), (9, False)])
def test_a_tied_contest_is_unresolved(face, success):
    assert ITTY.oppose(itty(stealth=2), monster(), "sneak", (), Loaded(face, 12)).success is success


def test_foes_of_a_kind_share_initiative_and_ties_roll_again():
    actors = [itty(agility=2), monster(1, 2, "rat"), monster(1, 3, "rat"), monster(1, 4, "bat")]
    order = ITTY.turn_order(actors, None, Loaded(10, 12, 19, 1, 4))
    assert order.groups == ((3,), (1,), (2,), (0,))


@pytest.mark.parametrize(
    ("damage", "hp", "health"), [(4, 1, "up"), (5, 0, "down"), (7, -2, "down"), (8, -3, "dead")]
)
def test_coma_and_death(damage, hp, health):
    wound = ITTY.wound(itty(), 5, damage, Loaded())
    assert (wound.hp, wound.health) == (hp, health)


@pytest.mark.parametrize(("level", "xp"), [(1, 1), (2, 3), (3, 6), (4, 10), (5, 15), (6, 21), (30, 465)])
def test_xp_for_each_level(level, xp):
    sheet = itty().sheet
    for _ in range(5 * xp - 1):
        ITTY.award(sheet, 2)
    assert (sheet.level, sheet.xp) == (level - 1, xp - 1)
    assert (ITTY.award(sheet, 1), sheet.level, sheet.xp) == (1, level, xp)


@pytest.mark.parametrize(("level", "points"), [(0, 2), (1, 3), (40, 42)])
def test_skill_points_and_no_highest_rank(level, points):
    sheet = itty(level=level).sheet
    while "stealth" in offered(ITTY, sheet):
        ITTY.choose(sheet, "stealth", CATALOG)
    assert sheet.skills == {"stealth": points}


def test_the_twelve_skills():
    assert offered(ITTY, itty().sheet) == [
        "melee", "ranged", "second attack", "self defense", "agility", "fitness", "knowledge", "medicine",
        "nature", "perception", "sleight of hand", "stealth",
    ]  # fmt: skip


def test_second_attack_costs_two_points_and_has_one_level():
    assert "second attack" not in offered(ITTY, itty(melee=1).sheet)
    assert "melee" not in offered(ITTY, itty(second_attack=1).sheet)
    assert "second attack" not in offered(ITTY, itty(level=9, second_attack=1).sheet)


@pytest.mark.parametrize(
    ("name", "skills", "strikes"),
    [
        ("sword", {"melee": 5, "second_attack": 1}, 2),
        ("sword", {"melee": 4, "ranged": 5, "second_attack": 1}, 1),
        ("bow", {"melee": 4, "ranged": 5, "second_attack": 1}, 2),
        ("sword", {"melee": 5}, 1),
    ],
)
def test_second_attack_needs_rank_5_in_the_class_of_weapon(name, skills, strikes):
    assert ITTY.weapon(itty(**skills), item(name)).strikes == strikes


@pytest.mark.parametrize(("fitness", "burdened_over", "most"), [(0, 25, 50), (1, 30, 60), (4, 45, 90)])
def test_carrying_weight(fitness, burdened_over, most):
    def load(kg):
        return ITTY.load(itty(f"{round(2 * kg)} rations", fitness=fitness))

    assert [load(burdened_over + extra).slowed for extra in (0, 0.5)] == [False, True]
    assert [load(most + extra).over for extra in (0, 0.5)] == [False, True]


@pytest.mark.parametrize(("gear", "meters", "penalty"), [("", (5, 10, 20), 0), ("5 tents", (2.5, 5, 5), -2)])
def test_what_a_burden_does(gear, meters, penalty):
    hero = itty(gear)
    move = ITTY.profile(hero).movement
    assert (move.stride, move.dash, move.run) == meters
    assert sum_of(ITTY.save(hero, "dodge", "easy", ()).modifiers) == penalty
    assert sum_of(ITTY.attempt(hero, "hide", "easy", ()).modifiers) == penalty
    assert sum_of(ITTY.attempt(hero, "climb", "easy", ()).modifiers) == 0
    assert ITTY.turn_order([hero, monster()], None, Loaded(10, 1)).rolls[0].total == 10


def test_monsters_borrow_the_other_table_and_add_nothing_to_checks():
    ogre = ITTY.profile(monster(3))
    assert (ogre.max_hp, sum_of(ogre.defense), sum_of(ogre.melee.modifiers)) == (10, 12, 3)
    assert str(ogre.melee.damage) == "1d6+1"
    assert ITTY.save(monster(3), "dodge", "easy", ()).modifiers == ()
    assert ITTY.tables()["monsters"][3] == ("3", "10", "+3", "12", "1d6+1", "double")
