"""The pursuit: each way to bring the captive home, and each way to fail."""

import pytest

from solo.gm.plots import conditions
from tests.gm.plots.plotting import arrange, ending_of, holds, live, take
from tests.support import campaign, say


def pursuit(*outcomes, seed=1):
    game = campaign(seed, calling="fighter", goal="rescue")
    arrange(game, "loot 6 rations", *outcomes)
    return game


def ending_at_home(game):
    arrange(game, "go town")
    return ending_of(game)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_shoe_says_which_prints_to_follow(seed):
    game = pursuit(seed=seed)
    told = arrange(game, "go ferry")
    foot = live(game).value_of("foot")
    bank = "upstream" if f"Upstream, the bare foot is a {foot}" in told else "downstream"

    assert f"It is a {foot}." in told
    assert "drawn an arrow" in say(game, bank)
    assert holds(game, "known lodge and not fooled")


def test_a_cue_made_of_small_words_is_understood():
    game = pursuit("trail = 2", "reveal fold")

    assert "Taken as: press on through the night" in say(game, "press on")


def test_the_gang_moves_on_and_at_last_hands_over():
    game = pursuit("days 3")
    assert live(game).place_of("kin") is live(game).place_of("den")

    arrange(game, "days 10")
    assert live(game).place_of("kin") is live(game).place_of("lair")


def test_the_gang_can_be_outbid():
    game = pursuit("earn 60", "trail = 2", "go fold")
    take(game, "buy_back")

    assert holds(game, "freed kin and hunted and gap = 1")
    assert ending_at_home(game) == ("won", "bought_back")


@pytest.mark.parametrize(("days", "ending"), [(0, "overtaken"), (13, "out_of_the_lair")])
def test_the_captive_can_be_brought_home_from_the_gang_or_the_lair(days, ending):
    game = pursuit(f"days {days}", "trail = 5", "go mine", "free kin")

    assert ending_at_home(game) == ("won", ending)


def test_a_captive_who_is_retaken_can_be_freed_again():
    game = pursuit("trail = 5", "go mine", "free kin")
    arrange(game, "at_bay = 2")
    assert not game.state.ending
    assert live(game).place_of("kin") is live(game).place_of("lair")

    arrange(game, "free kin")
    assert ending_at_home(game) == ("won", "out_of_the_lair")


def test_walking_away_from_the_riders_leaves_a_spent_captive_behind():
    game = pursuit("trail = 5", "go mine", "free kin")

    assert "could not" in arrange(game, "legs = 1", "at_bay = 1", "days 1")
    assert not holds(game, "freed kin")


def test_a_day_of_rest_mends_the_captive_and_lets_the_riders_gain():
    game = pursuit("trail = 5", "go lair", "free kin")
    arrange(game, "legs = 1", "gap = 3")
    take(game, "lie_up")

    assert [conditions.number(live(game), each) for each in ("legs", "gap")] == [4, 2]


def test_a_captive_who_is_driven_too_hard_dies():
    game = pursuit("trail = 5", "go lair", "free kin")

    assert "You bury" in arrange(game, "legs = 0 - 5")
    assert game.state.ending == "lost"


def test_a_hero_who_stays_at_home_is_too_late():
    game = pursuit("days 30")

    assert ending_of(game) == ("lost", "over_the_mountains")
