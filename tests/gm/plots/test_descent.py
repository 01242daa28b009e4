"""The descent: the hare put back, dropped down the well, given away or sold, and the curse that sets."""

import pytest

from solo.gm.plots.options import listing
from solo.gm.site import movement
from tests.gm.plots.plotting import arrange, holds, live, take
from tests.support import campaign, say


@pytest.fixture
def game():
    """At the camp, with no mishap or find left to interrupt."""
    game = campaign(3, calling="fighter", goal="lift a curse")
    del game.state.campaign.plots[1:]
    for key in ("strap", "gathering", "hiccups", "roof", "niche", "grating", "sump"):
        live(game).count_one(key)
    arrange(game, "go lair")
    return game


def step_to(game, room):
    game.state.room = room.id
    arrange(game)


def on_level(game, depth):
    site = game.state.site
    return next(
        each for each in site.rooms[1:-1] if each.level == depth and not (each.safe or site.band_in(each.id))
    )


def test_a_promise_kept_eases_the_curse_and_one_broken_worsens_it(game):
    step_to(game, on_level(game, 0))
    say(game, "promise it the second level")
    step_to(game, on_level(game, 1))
    assert holds(game, "curse = 1")

    say(game, "promise it the third level")
    step_to(game, game.state.site.entrance)
    assert holds(game, "curse = 3 and not vow")


def test_the_hare_is_put_back_at_the_bottom(game):
    arrange(game, "deepest = 3", "yield")
    step_to(game, game.state.site.rooms[-1])
    assert holds(game, "depth = 2")
    say(game, "drop hare")
    assert live(game).run.ending == "put_back"


@pytest.mark.parametrize(("plumb", "result"), [(3, "landed"), (-3, "curse = 7 and has prize")])
def test_the_well_gives_one_try(game, plumb, result):
    arrange(game, "deepest = 3")
    live(game).count("plumb", plumb)
    step_to(game, on_level(game, 2))
    say(game, "drop the hare down the well", "yes")
    assert holds(game, result)
    assert (game.state.ending == "won") == (result == "landed")
    assert "well" not in [each.key for each in listing.at_hand(game.play())]


def test_the_villain_can_be_given_it(game):
    live(game).quest.gained = ["secret"] * 6
    arrange(game, "deepest = 3", "unguard")
    movement.appear_in(game.play(), game.state.site.rooms[-1])
    take(game, "foist")
    assert live(game).run.ending == "given"


def test_it_can_be_sold_to_a_child_at_the_last(game):
    arrange(game, "deepest = 2", "curse = 11")
    say(game, "sell her the hare", "yes")
    assert live(game).run.ending == "passed_on"


def test_a_hare_that_is_left_is_brought_back(game):
    arrange(game, "remove prize", "days 2")
    assert holds(game, "has prize and curse = 5")


def test_at_thirteen_it_is_for_good(game):
    arrange(game, "curse = 12", "days 2")
    assert game.state.ending == "lost"
