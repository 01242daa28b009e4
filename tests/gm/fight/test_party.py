"""Orders, ranks, darkness and bracing."""

import pytest
from msgspec.structs import replace

from solo.combat.driver import threats
from solo.gm.fight import lineup, start
from tests.benchmarks import choices
from tests.gm.staging import band, do, edges, everyone_hostile, room, stage
from tests.support import scene

MAUD = {"Maud": "fighter"}
BOTH = {"Maud": "fighter", "Pia": "rogue"}
NARROW = ("attack", "defend", "high ground", "take that one")
"""Choices whose lead over plain attacks is too small to show in a few fights."""


def fighting(foes, *orders, party=MAUD, **fields):
    """At the hero's turn, with everyone in reach."""
    game = stage(room(foes=foes, alert="watching", stance="wary"), party=party, **fields)
    if orders:
        do(game, *orders)
    game.state.options.real_dice = False
    play = game.play()
    start.begin(play, band(game), None)
    start.open_with_hero(play, in_reach=True)
    game.send("save")
    return game


def aims(game):
    beings = lineup.lineup(game.play())
    return [beings[each.target].name for each in threats(*lineup.current(game.play()))]


def orders_of(being):
    given = {name: getattr(being, name) for name in ("ward", "holds_doors", "quarry", "hangs_back", "spares")}
    return {name for name, value in given.items() if value}


@pytest.mark.parametrize(
    ("line", "maud", "pia"),
    [
        ("Maud, keep them off me", {"ward"}, set()),
        ("tell Maud to protect Pia", {"ward"}, set()),
        ("cover me!", {"ward"}, {"ward"}),
        ("Maud, don't let them through", {"holds_doors"}, set()),
        ("I want Pia to hold the door", set(), {"holds_doors"}),
        ("everyone, hold the door", {"holds_doors"}, set()),
        ("Maud, you take the goblin", {"quarry"}, set()),
        ("Maud and Pia, go for the goblin", {"quarry"}, {"quarry"}),
        ("fall back, both of you!", {"hangs_back"}, {"hangs_back"}),
        ("Maud, guard me. Pia, get behind me", {"ward"}, {"hangs_back"}),
        ("Maud, guard me and spare them", {"ward", "spares"}, set()),
        ("Maud, don't kill them", {"spares"}, set()),
        ("I want the goblin alive", {"spares"}, {"spares"}),
        ("take them alive. Pia, no quarter", {"spares"}, set()),
        ("Maud, guard me. Maud, attack", set(), set()),
    ],
)
def test_orders_are_understood_and_cost_no_turn(line, maud, pia):
    game = fighting("2 orcs, goblin", party=BOTH)
    assert "d20" not in do(game, line)
    assert list(map(orders_of, game.state.companions)) == [maud, pia]


def test_that_one_is_the_foe_in_mind_or_else_is_asked_about():
    game = fighting("2 orcs, goblin")
    assert game.send("Maud, take that one").status == "asked"
    assert "goblin" in do(game, "examine goblin", "Maud, take that one")


def test_an_order_stands_from_round_to_round():
    game = fighting("orc, goblin", "Maud, take the orc")
    orc, goblin = everyone_hostile(game)
    orc.hp = 99
    do(game, *["defend"] * 4)
    assert orc.hp < 99 and goblin.hp == 3


def test_a_guard_takes_on_two_foes_and_no_more():
    assert aims(fighting("3 bandits")) == ["Wren"] * 3
    assert aims(fighting("3 bandits", "Maud, guard me")) == ["Maud", "Maud", "Wren"]


def test_a_front_rank_screens_a_mage_who_keeps_out_of_it():
    game = fighting("2 bandits", calling="mage")
    assert aims(game) == ["Maud", "Wren"]
    for foe in everyone_hostile(game):
        foe.hp = 99
    do(game, "punch the bandit")
    assert aims(game) == ["Wren", "Wren"]


def test_fliers_pass_over_the_front_rank():
    assert aims(fighting("sentry goose", calling="mage")) == ["Wren"]


def test_one_who_falls_back_is_no_longer_picked_off():
    game = fighting("wolf", party={"Maud": {"hp": 2}})
    everyone_hostile(game)[0].hp = 99
    do(game, "defend")
    assert set(aims(game)) == {"Maud"}
    do(game, "Maud, fall back")
    assert set(aims(game)) == {"Wren"}


def test_a_companion_told_beforehand_is_already_in_the_doorway():
    game = fighting("3 bandits", "Maud, hold the door")
    assert "doorway" in game.state.companions[0].conditions and set(aims(game)) == {"Maud"}


def test_companions_do_not_pile_onto_a_foe_that_one_blow_would_finish():
    game = choices.start_fight({"foes": "3 skeletons"}, {"party": BOTH, "level": 5}, 1)
    declared = game.state.battle.fight.declared[1:]
    assert len({each.target for each in declared}) == 2


@pytest.mark.parametrize(("foe", "left"), [("bandit", 1), ("wolf", 0), ("skeleton", 0)])
def test_a_spared_foe_yields_if_it_can(foe, left):
    game = fighting(foe, "take them alive")
    while game.state.battle:
        do(game, "attack")
    assert [each.hp for each in everyone_hostile(game)] == [1] * left
    assert game.state.tally.get("slain", 0) == (foe == "skeleton")


@pytest.mark.parametrize(
    ("foe", "traits", "hindered"),
    [("bandit", set(), True), ("bandit", {"darksight"}, False), ("wolf", set(), False)],
)
def test_darkness_hinders_whoever_cannot_see(foe, traits, hindered):
    game = fighting(foe, party={})
    leader = band(game).leader
    leader.creature = replace(leader.creature, traits=leader.creature.traits | traits)
    do(game, "douse torch", "defend")
    assert game.play().dark and ("darkness" in edges(game)) == hindered


def test_bracing_keeps_your_feet_halves_the_damage_and_costs_the_foe_a_turn():
    game = stage(room(foes="hedge knight", alert="watching", stance="wary"), level=10)
    do(game, "punch the knight")
    game.state.hero.sheet.level = 1  # So that a save can fail.
    game.send("save")
    hp = game.state.hero.hp
    told = do(game, "defend", lucky=False)
    assert "half" in told and "losing a turn" in told
    assert hp - game.state.hero.hp <= 6 and "prone" not in game.state.hero.conditions


def test_a_warning_comes_in_time_even_if_the_hero_began_it():
    for seed in range(8):
        game = scene(
            {"foes": "hedge knight", "alert": "watching", "stance": "hostile"}, seed=str(seed), level=9
        )
        game.send("attack")
        if game.mode == "question":
            game.send("yes")
        assert "winding" in band(game).leader.conditions


@pytest.mark.parametrize("choice", [each for each in choices.SITUATIONS if each not in NARROW])
def test_each_choice_beats_plain_attacks_somewhere(choice):
    assert choices.gains_a_lead(choice, lead=5, most=100)
