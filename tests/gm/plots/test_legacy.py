"""What later goals inherit, and the great creatures that they bring."""

import pytest

from solo.gm.plots.options import listing
from solo.rules.monsters import MONSTER_TABLE
from tests.gm.campaigns import provide
from tests.gm.plots.side_plots import beside, next_goal
from tests.support import HEROES, delve, say


def running(game):
    return {run.name for run in game.state.campaign.plots[1:]}


def labels(game):
    return [each.label for each in listing.at_hand(game.play())]


def meet(game, creature):
    """Walk to and fro, letting anything else go by, until it stands in the road."""
    for step in range(40):
        band = game.play().opposition
        if band and band.kind.name == creature:
            return
        game.state.hero.ailments = []
        if not game.play().tool("edible"):
            provide(game, "2 rations")
        if band and not labels(game):
            game.state.battle, game.state.site.bands = None, []
        game.send("save")
        is_held_up = game.play().opposition or game.mode == "question"
        game.send(labels(game)[-1] if is_held_up else f"travel {('north', 'south')[step % 2]}")
    raise AssertionError(f"never met {creature}")


def test_a_first_goal_has_none_of_it_and_each_later_one_has_more():
    game = beside("legacy")
    assert running(game) == set()
    next_goal(game)
    assert running(game) == {"legacy", "giant", "hex"}
    next_goal(game)
    assert running(game) == {"legacy", "dragon"}


def test_a_seasoned_start_meets_the_top_of_the_monster_table():
    met = set()
    for level, creatures in (
        (4, ["toll giant", "hexwife"]),
        (7, ["aurochs", "giant's grandmother", "old dragon"]),
    ):
        game = beside("legacy", seed=2, level=level)
        for creature in creatures:
            meet(game, creature)
            met |= {each.sheet.hd for each in game.play().band.members}

    assert met == {hd for hd in MONSTER_TABLE if hd >= 4}


def test_the_giant_works_for_the_strongest_faction_and_turns_on_it():
    game = beside("legacy", seed=2)
    strongest = game.state.campaign.powers[1]
    strongest.might += 5
    next_goal(game)
    meet(game, "toll giant")
    before = game.state.campaign.powers[1].might
    game.state.hero.sheet.abilities["knowledge"] = 12
    say(game, "ask the child what is wrong", "go through the contract", "explain the ninth clause")

    assert game.state.campaign.powers[1].might == before - 2
    assert "giant_friend" in game.state.campaign.remembered and not game.play().opposition


@pytest.mark.parametrize("word", ["wronged", "slain"])
def test_the_hexwife_is_paid_for_an_old_grudge(word):
    game = beside("legacy", seed=2)
    next_goal(game, giant_met="x", **{word: "Old Nan"})
    meet(game, "hexwife")

    assert "Old Nan" in say(game, "ask who is paying her")


def test_each_thing_that_shakes_the_dragon_lowers_her_price():
    game = beside("legacy", seed=2, level=7, gold=68)
    game.state.campaign.remembered["giant_friend"] = "x"
    say(game, "sleep", "have the dragon assessed for rates")
    meet(game, "giant's grandmother")
    say(game, "ask her about the dragon")
    meet(game, "old dragon")
    game.state.hero.coins = 6000

    assert game.send("settle with the dragon").status == "refused"
    say(game, "call her Pudding", "serve her with the demand for rates", "settle with the dragon")
    assert "dragon_gone" in game.state.campaign.remembered and "dragon" not in running(game)


def test_a_debt_of_honor_is_called_in_once():
    game = beside("legacy", gold=50)
    next_goal(game, owed="Old Nan", giant_met="x", hexed="x")

    assert "Old Nan" in say(game, *["sleep"] * 8)
    say(game, "send the price of a roof")
    assert "owed" not in game.state.campaign.remembered


def test_a_heroic_feat_is_harder_under_either_book():
    for book, calling in HEROES[2:]:
        play = delve(1, book, calling).play()
        easy, heroic = (play.rules.save(play.hero.actor, "magic", each, ()) for each in ("easy", "heroic"))
        assert heroic.chance < easy.chance


@pytest.mark.parametrize("setting", ["fantasy", "derelicts"])
@pytest.mark.parametrize("hero", HEROES, ids=" ".join)
def test_a_seasoned_hero_has_coin_and_fine_gear_and_can_carry_it(hero, setting):
    play = delve(3, *hero, level=9, setting=setting).play()
    fine = {play.rules.slot(each) for each in play.hero.kit if each.worn and each.has("fine")}

    assert play.hero.coins >= 6000 and fine == {"weapon", "armor"}
    assert not play.rules.load(play.hero.actor).over
