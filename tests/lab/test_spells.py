import pytest
from msgspec.structs import replace

from solo.combat import driver
from solo.combat.actions import Cast, Strike
from solo.combat.arena import Arena
from solo.combat.state import Fight
from solo.combat.tactics import plan
from solo.game.setup import setting_named
from solo.gm.effects import registry
from solo.lab.fights.being_builder import BeingBuilder
from solo.lab.fights.fight_setup import FightSetup
from solo.lab.fights.heroes import Party
from solo.packs.rows import Bestiary, read_encounter
from solo.rules.books import open_book
from solo.rules.fiction import Effect
from tests.support import Loaded, scene

SETTING = setting_named("fantasy")


def staged(spells, foes, hp=10, mp=6):
    rules = open_book("open-lite")
    mage = BeingBuilder(SETTING, rules).usual("mage", 3)
    mage.sheet.spells = [SETTING.spell[name] for name in spells]
    setup = FightSetup(SETTING, Party(rules, [mage]), "bold")
    matchup = setup.against(read_encounter(foes, Bestiary(SETTING.creature)).foes)
    arena = matchup.arena(matchup.counts(Loaded()), rules)
    return arena, Fight((replace(matchup.fresh[0], hp=hp, mp=mp), *matchup.foes_in(arena)), (), ())


@pytest.mark.parametrize(
    ("spell", "foes", "faces"),
    [
        ("lullaby", "2 orcs", (12, 13)),
        ("lullaby", "2 skeletons", (1, 1)),
        ("bogeyman", "2 orcs", (12,)),
        ("bogeyman", "2 orcs", (13,)),
        ("black ice", "2 orcs", (20, 1)),
        ("wildfire", "2 orcs", (3, 2, 2, 19)),
        ("cinder", "1 barrow queen", (2,)),
        ("cinder", "1 dragon", (6,)),
        ("knitbone", "1 orc", (6,)),
        ("hedgehide", "1 orc", ()),
    ],
)
def test_a_spell_does_in_a_simulation_what_it_does_in_play(spell, foes, faces):
    arena, fight = staged([spell], foes, hp=5)
    dice, target = Loaded(*faces), 0 if spell == "knitbone" else 1
    after = driver.step(arena, replace(fight, declared=(Cast(0, 0, target),)), dice, [])
    assert after.fighters[0].mp == 6 - SETTING.spell[spell].mp

    play = scene({"foes": foes, "stance": "hostile"}, calling="mage", hp=5).play()
    play.dice = Loaded(*faces)
    beings = [play.hero, *play.band.members]
    registry.apply(play, SETTING.spell[spell].effects, play.hero)
    assert [(each.hp, each.conditions) for each in after.fighters] == [
        (each.hp, set(each.conditions)) for each in beings
    ]


def test_a_bolt_ignores_armor():
    arena, fight = staged(["hornet"], "hd6")
    after = driver.step(arena, replace(fight, declared=(Cast(0, 0, 1),)), Loaded(9, 4), [])
    assert after.fighters[1].hp == 20 - 5


@pytest.mark.parametrize(
    ("foes", "hp", "mp", "chosen"),
    [
        ("3 orcs", 10, 1, "lullaby"),
        ("3 skeletons", 3, 1, "knitbone"),
        ("3 skeletons", 10, 1, None),
        ("3 orcs", 10, 0, None),
    ],
)
def test_a_caster_picks_what_will_help_and_can_be_paid_for(foes, hp, mp, chosen):
    spells = ["wildfire", "lullaby", "knitbone", "latchspring"]
    action = plan(*staged(spells, foes, hp, mp), 0)
    assert spells[action.spell] == chosen if chosen else isinstance(action, Strike)


def test_a_bolt_that_also_heals_its_caster_is_thrown_at_the_foe():
    arena, fight = staged(["hornet"], "1 orc", hp=2)
    leech = replace(
        SETTING.spell["hornet"], effects=[Effect("bolt", dice="1d6"), Effect("heal", "target", "1d6")]
    )
    arena = Arena(arena.rules, (replace(arena.roles[0], spells=(leech,)), *arena.roles[1:]))
    after = driver.step(arena, replace(fight, declared=(Cast(0, 0, 0),)), Loaded(19, 3, 4), [])
    assert after.fighters[0].hp > 2 and after.fighters[1].hp < fight.fighters[1].hp
