"""Open Lite's tables and caps. Every expected value is typed from the book or the rulings."""

import pytest

from solo.rules.monsters import MONSTER_TABLE
from solo.rules.rolls import Modifier, sum_of
from tests.rules.sheets import LITE, defense, item, lite, monster, strike
from tests.support import Loaded

# Level, then Hit and Save for the fighter, the mage (with MP) and the rogue (with Skill).
CLASS_TABLES = [
    (1, (1, 14), (0, 15, 2), (1, 15, 2)),
    (2, (2, 13), (1, 14, 4), (1, 14, 2)),
    (3, (2, 12), (1, 13, 6), (1, 13, 2)),
    (4, (3, 11), (1, 12, 7), (2, 12, 3)),
    (5, (3, 10), (2, 11, 8), (2, 11, 3)),
    (6, (3, 9), (2, 10, 9), (2, 10, 3)),
    (7, (4, 8), (2, 9, 10), (3, 9, 4)),
    (8, (4, 7), (3, 8, 11), (3, 8, 4)),
    (9, (4, 6), (3, 7, 12), (3, 7, 4)),
    (10, (5, 5), (3, 6, 13), (4, 6, 5)),
]
MONSTERS = [
    (1, 3, 1, 14, 10, "1d3", "half"),
    (2, 7, 2, 13, 11, "1d6", "base"),
    (3, 10, 3, 12, 12, "1d6+1", "double"),
    (4, 13, 4, 11, 13, "2d6", "triple"),
    (5, 17, 5, 10, 14, "2d6", "triple"),
    (6, 20, 6, 9, 15, "2d6", "triple"),
    (7, 23, 7, 8, 16, "2d6", "triple"),
    (8, 27, 8, 7, 17, "2d6", "triple"),
    (9, 30, 9, 6, 18, "2d6", "triple"),
    (10, 33, 10, 5, 19, "2d6", "triple"),
]
WEAPONS = {"dagger", "staff", "axe", "sling", "sword", "greatsword", "bow", "crossbow"}


def hit_and_save(actor):
    return sum_of(LITE.profile(actor).melee.modifiers), LITE.save(actor, "fear", "easy", ()).needed


@pytest.mark.parametrize(("level", "fighter", "mage", "rogue"), CLASS_TABLES)
def test_class_tables(level, fighter, mage, rogue):
    caster, thief = lite("mage", level), lite("rogue", level)
    assert hit_and_save(lite("fighter", level)) == fighter
    assert (*hit_and_save(caster), LITE.magic.points(caster.sheet)[1]) == mage
    assert (*hit_and_save(thief), LITE.attempt(thief, "listen", "easy", ()).needed) == rogue
    shown = LITE.tables()
    assert shown["fighter"][level] == (str(level), f"+{fighter[0]}", str(fighter[1]))
    assert shown["mage"][level] == (str(level), f"+{mage[0]}", str(mage[1]), str(mage[2]))
    assert shown["rogue"][level] == (str(level), f"+{rogue[0]}", str(rogue[1]), f"{rogue[2]} in 6")


@pytest.mark.parametrize("line", MONSTERS)
def test_monster_table(line):
    foe = monster(line[0])
    profile, (to_hit, save) = LITE.profile(foe), hit_and_save(foe)
    figures = (profile.max_hp, to_hit, save, defense(LITE, foe), str(profile.melee.damage), profile.size)
    assert figures == line[1:]
    assert [cell.lstrip("+") for cell in LITE.tables()["monsters"][line[0]]] == list(map(str, line))
    assert len(MONSTER_TABLE) == 10


def test_score_modifiers():
    hit_points = [LITE.max_hp(lite(vitality=score).sheet) for score in range(3, 19)]
    assert hit_points == [9] * 4 + [10] * 8 + [11] * 4
    assert LITE.tables()["modifiers"][1:] == [("3-6", "-1"), ("7-14", "+0"), ("15-18", "+1")]


@pytest.mark.parametrize(
    ("gear", "agility", "expected"),
    [
        ("", 10, 10),
        ("", 6, 9),
        ("", 15, 11),
        ("light armor", 10, 12),
        ("heavy armor", 10, 14),
        ("shield", 10, 11),
        ("heavy armor, shield, sword", 15, 16),
        ("shield, greatsword", 10, 10),
    ],
)
def test_defense(gear, agility, expected):
    assert defense(LITE, lite(gear=gear, agility=agility)) == expected


def test_defense_stops_at_19():
    """No legal sheet gets this far, so the bonus is piled up by hand."""
    assert defense(LITE, lite(gear="heavy armor, shield", agility=18, bonuses=["defense"] * 5)) == 19


def test_touch_defense_leaves_out_armor():
    hero = lite(gear="heavy armor, shield", agility=15)
    assert LITE.oppose(monster(), hero, "grapple", (), Loaded(1)).rolls[0].call.needed == 11


@pytest.mark.parametrize(
    ("name", "damage", "feet", "slots"),
    [
        ("dagger", "1d6-1", 0, 1),
        ("staff", "1d6", 0, 1),
        ("axe", "1d6", 0, 1),
        ("sword", "1d6", 0, 1),
        ("greatsword", "1d6+1", 0, 2),
        ("sling", "1d6-1", 60, 1),
        ("bow", "1d6", 120, 2),
        ("crossbow", "1d6", 120, 2),
        ("crowbar", "1d6-1", 0, 1),
    ],
)
def test_weapons(name, damage, feet, slots):
    weapon = LITE.weapon(lite(), item(name))
    assert (str(weapon.damage), weapon.range, LITE.burden(item(name))) == (damage, feet, slots)


def test_bare_hands_do_1d3_and_a_dagger_at_least_1():
    assert str(LITE.weapon(lite(), None).damage) == "1d3"
    assert strike(LITE, lite(gear="dagger"), monster(), 15, 1).damage == 1


@pytest.mark.parametrize(
    ("calling", "weapons", "armor"),
    [
        ("fighter", WEAPONS, {"light armor", "heavy armor", "shield"}),
        ("mage", {"dagger", "staff", "axe", "sling"}, set()),
        ("rogue", WEAPONS - {"greatsword"}, {"light armor"}),
    ],
)
def test_what_each_class_may_use(calling, weapons, armor):
    hero, wearable = lite(calling, 5), ("light armor", "heavy armor", "shield")
    assert {name for name in WEAPONS if sum_of(LITE.weapon(hero, item(name)).modifiers)} == weapons
    assert {name for name in wearable if not LITE.cannot_wear(hero, item(name))} == armor


@pytest.mark.parametrize(
    ("hero", "helped"),
    [
        (lite("fighter"), {"fatigue": 2}),
        (lite("mage"), {"magic": 2}),
        (lite("rogue"), {"trap": 2}),
        (lite("mage", agility=15), {"magic": 2, "trap": 1, "dodge": 1, "hold": 1}),
        (lite("mage", vitality=6), {"magic": 2, "poison": -1, "fatigue": -1}),
        (lite("mage", willpower=15), {"magic": 3, "fear": 1}),
    ],
)
def test_save_bonuses(hero, helped):
    dangers = ("trap", "dodge", "hold", "poison", "fatigue", "magic", "fear")
    bonuses = {danger: sum_of(LITE.save(hero, danger, "easy", ()).modifiers) for danger in dangers}
    assert {danger: bonus for danger, bonus in bonuses.items() if bonus} == helped


def test_a_natural_1_or_20_is_nothing_special_on_a_save():
    hopeless = LITE.save(lite("mage", agility=3), "dodge", "easy", (Modifier("ice", -4),))
    assert hopeless.roll(Loaded(20)).total == 15
    assert hopeless.natural is None
    assert LITE.save(lite(level=10), "fatigue", "easy", (Modifier("help", 2),)).roll(Loaded(1)).success


@pytest.mark.parametrize(("gear", "bonus"), [("sword", 2), ("bow, 20 arrows", 0)])
def test_strength_and_perception_add_to_the_attack_and_not_to_damage(gear, bonus):
    blow = strike(LITE, lite(gear=gear, strength=15, perception=6), monster(), 12, 3)
    assert (blow.rolls[0].total, blow.damage) == (12 + bonus, 3)


@pytest.mark.parametrize(
    ("luck", "taken", "lowest"),
    [(10, 0, 20), (15, 0, 19), (6, 0, None), (6, 1, 20), (10, 1, 19), (10, 2, 18), (15, 1, 18), (15, 2, 18)],
)
def test_critical_range(luck, taken, lowest):
    hero, blind = lite(gear="sword", luck=luck, bonuses=["critical"] * taken), (Modifier("blind", -4),)
    damage = {face: strike(LITE, hero, monster(10), face, edges=blind).damage for face in range(1, 21)}
    criticals = range(lowest, 21) if lowest else ()
    assert {face: dealt for face, dealt in damage.items() if dealt} == dict.fromkeys(criticals, 6)


def test_foes_have_no_criticals_and_a_natural_1_can_hit():
    assert strike(LITE, monster(2), lite(), 20, 1).damage == 1
    assert strike(LITE, monster(10), lite(), 1, 1, 1).damage == 2


@pytest.mark.parametrize(("amounts", "counted"), [((2, 2, 2), 4), ((-4, -2), -4), ((4, -2), 2)])
def test_situational_modifiers_stay_within_4(amounts, counted):
    edges = tuple(Modifier("the scene", amount) for amount in amounts)
    assert strike(LITE, lite("mage"), monster(10), 10, edges=edges).rolls[0].total == 10 + counted
    assert sum_of(LITE.save(lite(), "dodge", "easy", edges).modifiers) == counted


@pytest.mark.parametrize(
    ("gear", "slots"),
    [("rope", 1), ("heavy armor", 2), ("tinder box", 0), ("20 arrows", 1), ("21 arrows", 2)],
)
def test_slots(gear, slots):
    assert LITE.load(lite(gear=gear)).carried == slots


@pytest.mark.parametrize(("strength", "limit"), [(6, 9), (10, 10), (15, 11)])
def test_a_full_load_slows_to_15_ft(strength, limit):
    almost = lite(gear=f"{limit - 1} ropes", strength=strength)
    full = lite(gear=f"{limit - 1} ropes", strength=strength, ailments=["fatigue"])
    assert (LITE.load(full).limit, LITE.load(full).over) == (limit, False)
    assert [LITE.profile(each).movement.run for each in (almost, full)] == [30, 15]


@pytest.mark.parametrize(("perception", "alert_from"), [(6, 4), (10, 3), (15, 2)])
def test_surprise(perception, alert_from):
    hero = lite(perception=perception)
    alert = [face for face in range(1, 7) if LITE.oppose(hero, monster(), "notice", (), Loaded(face)).success]
    assert alert == list(range(alert_from, 7))


@pytest.mark.parametrize(("knowledge", "depth", "minutes"), [(6, 0, 15), (10, 1, 10), (15, 2, 5)])
def test_knowledge_is_never_rolled(knowledge, depth, minutes):
    hero = lite(knowledge=knowledge)
    assert (LITE.lore(hero, "beasts", Loaded()).depth, LITE.work_minutes(hero.sheet)) == (depth, minutes)
    assert LITE.attempt(hero, "decipher", "easy", ()).verdict is (knowledge > 6)
