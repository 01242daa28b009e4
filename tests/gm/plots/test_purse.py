"""What coin buys in town."""

import pytest

from solo.gm.body import inventory
from solo.gm.plots.options import listing
from solo.rules.rolls import sum_of
from tests.gm.campaigns import journey
from tests.gm.plots.plotting import faults_of, plotted
from tests.gm.plots.side_plots import beside, next_goal
from tests.support import say


def rich(**hero):
    return beside("purse", gold=300, **hero)


def on_offer(game):
    return {each.label for each in listing.with_those_listed(game.play())}


def figures(game):
    profile = game.play().rules.profile(game.state.hero.actor)
    return sum_of(profile.melee.modifiers), sum_of(profile.defense)


def test_a_poor_hero_is_told_nothing_of_it_and_goal_gives_it_one_row():
    game = beside("purse")

    assert "spend some money" not in game.opening.text
    assert [each.label for each in listing.at_hand(game.play())] == ["spend some money"]
    assert "lesson" not in say(game, "goal")


def test_the_wise_options_are_found_under_any_heading():
    play = rich().play()
    wise = [each.label for each in listing.wise(play)]

    assert "have your armor fitted" in wise
    assert wise == [each.label for each in listing.with_those_listed(play) if each.is_wise]


def test_the_lists_are_free_and_show_what_cannot_be_afforded_yet():
    game = beside("purse")
    before = (game.state.minutes, game.state.hero.coins)

    assert "30 gold" in say(game, "services", "2")
    assert game.send("have your armor fitted").status == "refused"
    assert (game.state.minutes, game.state.hero.coins) == before


@pytest.mark.parametrize(("book", "calling"), [("open-lite", "rogue"), ("itty-d20", "")])
def test_a_lesson_brings_one_choice_and_the_next_waits_three_levels(book, calling):
    game = rich(book=book, calling=calling, level=4)
    sheet = repr(game.state.hero.sheet.skills if book == "itty-d20" else game.state.hero.sheet.bonuses)

    assert game.send("take a lesson").status == "done" and game.mode == "question"
    while game.mode == "question":
        game.send("1")

    assert sheet not in repr(game.state.hero.sheet) and game.state.hero.level == 4
    assert "take a lesson" not in on_offer(game)


@pytest.mark.parametrize("book", ["open-lite", "itty-d20"])
def test_fine_gear_is_one_point_better_once(book):
    game = rich(book=book, calling="fighter" * (book == "open-lite"))
    hit, defense = figures(game)
    say(game, "have your weapon reworked", "have your armor fitted")

    assert figures(game) == (hit + 1, defense + 1)
    assert not {"have your weapon reworked", "have your armor fitted"} & on_offer(game)


def test_dearer_armor_that_is_no_better_is_not_an_upgrade():
    game = rich(calling="rogue")
    play = game.play()

    assert not inventory.is_an_upgrade(play, play.hero, *play.maker.loot("medium armor"))


def test_a_purchase_in_other_words_is_asked_about_first():
    game = rich()

    assert game.send("hire a scout").status == "asked"
    assert game.state.hero.coins == 30000


def test_a_hired_hand_does_one_job():
    game = rich()
    campaign = game.state.campaign
    say(game, "hire a surveyor")
    journey(game, campaign.region.place(campaign.quest.sites["ally"]))
    say(game, "send for the surveyor")

    assert all(room.charted for room in game.state.site.rooms)
    assert "send for the surveyor" not in on_offer(game)


def test_works_stand_in_the_square_and_pay_in_later_goals():
    game = rich()
    say(game, "buy a share in the weighhouse", "raise a beacon")
    coins = game.state.hero.coins
    next_goal(game)

    assert game.state.hero.coins == coins + 1400 and game.state.campaign.quest.delay == 4
    assert "raise a beacon" not in on_offer(game)
    assert "beacon mast" in [each.name for each in game.state.site.entrance.things]


def test_a_heading_with_nothing_open_under_it_is_not_offered():
    game = plotted(
        'option.list = { label = "see the list" }\noption.a = { label = "ring it", under = "list" }'
    )

    assert "ring it" in say(game, "see the list")
    say(game, "1")
    assert "see the list" not in on_offer(game)


@pytest.mark.parametrize(
    ("toml", "fault"),
    [
        ('option.a = { label = "a", under = "a" }', "must name an option that comes before it"),
        ('option.a = { label = "a", gold = 1 }\noption.b = { label = "b", under = "a" }', "is a heading"),
        ('option.a = { label = "a", does = "build folly" }', "no feature 'folly'"),
        ('option.a = { label = "a", does = "refit hat" }', "no slot 'hat'"),
    ],
)
def test_a_fault_is_named(toml, fault):
    assert fault in faults_of(toml)[0]
