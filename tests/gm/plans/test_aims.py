"""Every aim gets a ruling, and the world changes as the ruling says."""

import pytest

from solo.combat.conditions import Condition
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.people import rumors
from solo.speech.kinds import Aim
from solo.speech.language import load_language
from solo.speech.purposes import deed_and_purpose
from tests.support import campaign, say, scene


def attempt(game, aim, line="I try something with my rope"):
    """With the aim given and the stakes accepted."""
    return game.session.attempt(Intent(Verb.PLAN, text=line, detail=aim, sure=True))


def lit(*rooms, **fields):
    game = scene(*rooms, **fields)
    game.play().room.lit = True
    return game


def trap_in(game):
    return next((each for each in game.play().room.things if each.trap), None)


@pytest.mark.parametrize("room", [{}, {"foes": "2 goblins", "alert": "busy"}])
def test_no_aim_is_without_a_ruling(room):
    session = lit(room, gear="rope").session
    for aim in Aim:
        result = session.copy().attempt(Intent(Verb.PLAN, text="I try something with my rope", detail=aim))
        assert result.events and aim in load_language().hopes


@pytest.mark.parametrize(
    ("line", "purpose"),
    [
        ("I wax the runners so that the drawer is quiet", "so that the drawer is quiet"),
        ("I carry the lamp to the door, to see by", "to see by"),
        ("I hand the lamp to Maud", ""),
        ("Then I will try to force it", ""),
    ],
)
def test_a_purpose_is_parted_from_its_deed(line, purpose):
    assert deed_and_purpose(line)[1] == purpose


def test_probing_finds_a_trap_and_leaves_it_set():
    game = lit({"features": ["tidy straw"]}, gear="dagger")
    attempt(game, Aim.PROBE, "I jab at the straw with my dagger")
    assert trap_in(game).has("known")


def test_probing_says_so_where_there_is_none():
    assert "no trap" in say(lit({}, gear="staff"), "I tap the floor ahead with my staff to test for pits")


def test_a_missile_springs_a_light_trigger_and_not_a_pit():
    for feature, is_sprung in (("taut gut", True), ("sagging canvas", False)):
        game = lit({"features": [feature]})
        attempt(game, Aim.SPRING, f"I throw a stone at the {feature}")
        assert (trap_in(game) is None) == is_sprung


def test_an_ambush_is_hiding_and_the_when_is_no_condition():
    game = lit({"features": ["headless statue"]})
    say(game, "We crouch behind the statue to jump them when they come in")
    assert Condition.HIDDEN in game.state.hero.conditions and not game.play().feature("toppled")


def test_oil_is_not_spent_on_a_fire_that_cannot_be_lit():
    game = lit({"features": ["headless statue"]}, gear="flask of oil, tinder box")
    assert attempt(game, Aim.BURN, "I soak the statue in oil and light it").status == "refused"
    assert game.play().carries("flask of oil")


def test_wrapping_gear_is_an_edge_once():
    game = lit({})
    attempt(game, Aim.MUFFLE, "I wrap my boots")
    assert game.state.site.is_muffled and attempt(game, Aim.MUFFLE, "I wrap my boots").status == "refused"


def test_a_town_gives_one_rumor_and_one_hatful():
    game = campaign(3)
    game.state.question = None
    unheard = len(rumors.to_be_overheard(game.play()))
    coins = game.state.hero.coins
    for aim, line in ((Aim.INQUIRE, "I loiter and listen"), (Aim.SWAY, "I juggle for coins")):
        assert [attempt(game, aim, line).status for _ in range(2)] == ["done", "refused"]
    assert len(rumors.to_be_overheard(game.play())) == unheard - 1 and game.state.hero.coins > coins


def test_the_grounds_of_a_ruling_are_told_once():
    game = lit({"foes": "2 goblins", "alert": "busy"}, party={"Maud": "fighter"})
    assert "slip the mind" in say(game, "Maud, distract them")
    assert "slip the mind" not in say(game, "yes") and "slip the mind" in say(game, "why")


@pytest.mark.parametrize("line", ["While they are busy I hurry back", "I count five silver into his hand"])
def test_an_ordinary_deed_is_not_asked_for_its_aim(line):
    assert "hope" not in lit({"foes": "2 goblins", "alert": "busy"}).send(line).text


def test_a_thrown_stone_is_a_stock_trick_whatever_is_hoped_of_it():
    assert lit({"foes": "2 goblins", "alert": "busy"}).send("I throw a stone to distract them").verb != "plan"
