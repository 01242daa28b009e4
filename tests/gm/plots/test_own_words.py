"""Options and answers in the player's own words."""

import pytest

from solo.gm.plots.options import listing
from tests.gm.plots.plotting import holds, plotted
from tests.support import say

TOWN = """
person.smith = { kind = "townsfolk" }
option.gate = { label = "mend the gate", cues = ["repair", "hinges"], days = 2, text = "It shuts." }
option.map = { label = "buy the old map", gold = 2, text = "It is torn." }
option.works = { label = "see about works" }
option.well = { label = "dig a well", under = "works", days = 3, text = "Water." }

[plot.p.option.key]
label = "get a key from {smith}"
with = "smith"
gold = 3
examples = ["Could you cut me a key?", "What would a key cost?"]
says = "Here."
"""
TOLL = """
counter = { way = 0 }
[plot.p.incident.toll]
when = "day >= 2"
text = "A man wants a toll."
choice = [
    { label = "pay the toll", gold = 1, examples = ["Here is your coin"], does = "way = 1" },
    { label = "walk past", examples = ["No thank you", "I won't pay you"], does = "way = 2" },
    { label = "kick the red stool", does = "way = 3" },
    { label = "kick the blue stool", does = "way = 4" },
]
"""


@pytest.fixture
def town():
    game = plotted(TOWN)
    game.state.hero.coins = 5000
    game.send("wait")
    return game


@pytest.fixture
def toll():
    game = plotted(TOLL)
    game.state.hero.coins = 5000
    game.send("sleep")
    return game


def test_a_clear_match_is_done_and_can_be_taken_back(town):
    assert "(Taken as: mend the gate.)" in say(town, "I repair the gate's hinges")
    assert holds(town, "day = 3")
    town.send("oops")
    assert holds(town, "day = 1 and not gate")


def test_a_cost_that_has_not_been_shown_is_asked_about(town):
    assert "Do you mean to dig a well (3 days)?" in say(town, "I start digging a well")
    town.send("no")
    town.state.campaign.plots[0].offered.clear()
    assert "Do you mean to mend the gate (2 days)?" in say(town, "I repair the gate's hinges")


@pytest.mark.parametrize("line", ["buy 2 oil", "buy 14 rations", "I buy two flasks of oil and a rope"])
def test_a_common_verb_makes_no_option(town, line):
    assert "map" not in say(town, line)


def test_a_terse_command_does_not_list_the_options(town, monkeypatch):
    monkeypatch.delattr(listing, "with_those_listed")
    assert town.send("buy 2 oil").status == "done"


def test_to_ask_the_price_is_to_be_offered_the_terms(town):
    smith = town.state.campaign.plots[0].cast["smith"].name
    assert "(3 gold)?" in say(town, f"{smith}, how much would a key cost me?")
    assert holds(town, "not key")


@pytest.mark.parametrize(
    ("line", "way"),
    [
        ("Very well, here is a coin for you", 1),
        ("No thanks, not interested", 2),
        ("I would rather walk past than pay the toll", 2),
    ],
)
def test_an_answer_is_known_by_its_words_its_kind_and_what_it_denies(toll, line, way):
    toll.send(line)
    assert holds(toll, f"way = {way}")


def test_an_answer_that_is_refused_is_not_taken(toll):
    toll.send("I'm not going to pay the toll")
    assert not holds(toll, "way = 1")


def test_two_close_answers_are_asked_between_and_a_third_still_works(toll):
    asked = say(toll, "I give a stool a good kick")
    assert "red stool" in asked and "blue stool" in asked and "walk past" not in asked
    toll.send("no, we just walk past him")
    assert holds(toll, "way = 2")


def test_a_word_that_one_answer_alone_has_decides(toll):
    toll.send("I give the blue one a good kick")
    assert holds(toll, "way = 4")


def test_a_promise_to_pay_is_not_a_payment(town):
    assert "Taken as: buy" not in town.send("I swear I will buy the old map tomorrow").text
    assert town.state.hero.coins == 5000


def test_another_sum_than_the_price_is_not_paid_unasked(toll):
    toll.send("Here is five silver for the toll")
    assert holds(toll, "way = 0")


def test_a_ruse_that_no_answer_foresaw_is_named_and_the_menu_stands(toll):
    reply = say(toll, "I moan like a ghost to scare him away")
    assert "moan like a ghost" in reply and "walk past" in reply and holds(toll, "way = 0")


def test_a_question_takes_no_option_that_costs(town):
    town.send("Are we up to mending the gate?")
    assert holds(town, "not gate")
