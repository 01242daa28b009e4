"""A plan is ruled on by what is done, to what and with what, and in the player's own words."""

import pytest

from solo.speech.steps import Step, retold, steps_in
from tests.gm.plans.test_aims import lit, trap_in
from tests.support import say


@pytest.mark.parametrize(
    ("line", "step"),
    [
        ("I pry a slat off the crate with a nail", Step("pry", "a slat", "a nail", "the crate")),
        (
            "I use a tray as a scoop to shift the sand",
            Step("shift", "the sand", "a tray"),
        ),
        ("I'll pick up a bone to use as a peg", Step("pick", "a bone", likeness="a peg")),
        ("I twist wool and hair into a cord", Step("twist", "wool and hair", likeness="a cord")),
    ],
)
def test_each_phrase_of_a_deed_has_its_role(line, step):
    assert steps_in(line) == (step,)


def test_only_the_heros_own_deed_is_told_back():
    assert retold("Then I'll plug it with my sock") == "plug it with your sock"
    assert retold("Maud holds the door") == ""


def test_what_is_named_only_in_the_purpose_is_no_means():
    game = lit({"features": ["bamboo thicket"]}, gear="dagger, rope")
    say(game, "I split some bamboo into a wedge so that we can spare the rope")
    assert game.play().carries("makeshift wedge") and game.play().carries("rope")


def test_a_deed_with_a_future_purpose_is_done_now():
    game = lit({"features": ["bamboo thicket"]}, gear="dagger")
    reply = say(game, "I snap a cane off the thicket so I can test the floors later")
    assert game.play().carries("cane") and "no trap" not in reply


def test_anything_stiff_will_dig():
    game = lit({"features": ["turned earth"]}, gear="shield")
    say(game, "I use my shield as a spade to get under the earth")
    assert not any(each.uses for each in game.play().room.things)


def test_a_pole_is_heeded_when_a_trapped_lid_is_lifted():
    game = lit({"features": ["steward's casket"]}, gear="staff")
    hp = game.play().hero.hp
    say(game, "I use my staff to raise the lid of the casket")
    assert trap_in(game) is None and game.play().hero.hp == hp


def test_standing_aside_gives_a_save_against_a_trapped_lid():
    game = lit({"features": ["steward's casket"]})
    assert "out of the way" in say(game, "I keep well to one side and nudge the casket open")


def test_a_weapon_of_the_room_is_not_wasted_by_rigging_it():
    game = lit({"features": ["stacked casks"]}, gear="rope")
    assert "use stacked casks" in say(game, "I loop my rope round the chock so I can pull it from the door")
    assert any(each.uses for each in game.play().room.things)


def test_a_harmless_contrivance_is_done_and_its_worth_is_told():
    game = lit({}, gear="rope")
    reply = say(game, "I wrap my sleeve round my neck to keep warm")
    assert "You wrap your sleeve round your neck" in reply and "adds nothing to your armor" in reply


def test_a_bandage_gives_back_nothing():
    game = lit({})
    game.play().hero.hp -= 1
    hp = game.play().hero.hp
    assert "no HP" in say(game, "I tie a rag round my arm to stop the bleeding")
    assert game.play().hero.hp == hp


def test_testing_the_floor_on_the_way_out_stops_short_of_a_trap():
    game = lit({"features": ["tidy straw"]}, {}, gear="staff")
    room = game.play().room.id
    way = game.play().exits[-1].direction(room)
    say(game, f"I head {way}, prodding the ground with my staff")
    assert trap_in(game).has("known") and game.play().room.id == room


def test_a_door_that_is_to_stay_open_is_not_wedged_shut():
    game = lit({}, {}, gear="dagger")
    door = game.play().exits[-1]
    door.traits.add("door")
    say(game, f"I jam my dagger under the {door.name} so that it cannot close")
    assert not game.play().exits[-1].has("shut", "wedged")


@pytest.mark.parametrize("line", ["I am the examiner", "I'm Professor Piran", "We're not from the company"])
def test_what_is_no_deed_is_not_told_back_as_one(line):
    assert retold(line) == ""
