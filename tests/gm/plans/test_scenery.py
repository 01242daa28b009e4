"""What a description names is made of something, and the general rules reach it."""

import pytest

from solo.gm.site import scenery
from solo.packs import entries
from solo.packs.materials import load_lexicon
from solo.speech.language import word_class
from tests.gm.campaigns import journey
from tests.parser.test_descriptions import MARKED, SETTINGS, found_in
from tests.support import campaign, delve, scene

TEXT = (
    "The cellar is low. Dry *bracken* is heaped in a corner. A *tub* stands by the wall. "
    "*Roots* hang from the roof. A *spoon* lies on a stone *shelf*."
)


@pytest.fixture
def game():
    game = scene({}, gear="dagger, tinder box")
    room = game.play().room
    room.lit = True
    room.text = TEXT
    room.details = dict.fromkeys(("bracken", "tub", "roots", "spoon", "shelf"), "It is what it seems.")
    return game


def carried(game):
    return {thing.name: thing for thing in game.state.hero.kit}


@pytest.mark.parametrize("name", SETTINGS)
def test_every_noun_of_every_description_has_a_material(name):
    setting = delve(1, "itty-d20", setting=name).play().load_setting()
    nouns = set()
    for kind in (entries.RoomKind, entries.ThingKind, entries.Activity, entries.Person):
        for entry in found_in(setting, kind):
            nouns |= {each for key in entry.details for each in key.split("|")}
            nouns |= set(MARKED.findall(getattr(entry, "text", "") or getattr(entry, "scene", "")))
    heads = {noun.lower().rpartition(" ")[2] for noun in nouns}
    assert [each for each in heads if load_lexicon().matter(each) is None] == []


def test_what_is_dry_burns_and_leaves_the_description(game):
    assert "blaze" in game.send("burn the bracken").text
    assert "heaped in a corner" not in game.send("look").text


def test_a_piece_can_be_cut_from_what_is_plentiful_but_not_for_ever(game):
    game.send("cut the roots")
    assert carried(game)["length of roots"].has("rope")
    game.state.hero.kit.remove(carried(game)["length of roots"])
    game.play().room.taken["roots"] = scenery.MOST_PIECES
    assert game.send("make a rope from the hanging roots").status == "refused"


def test_what_is_taken_is_gone_and_the_room_says_so(game):
    game.send("take spoon")
    assert "spoon" in carried(game)
    assert "done away with the spoon" in game.send("look").text


def test_something_large_can_be_hidden_behind_but_not_carried(game):
    assert "too big to carry" in game.send("take tub").text
    assert "behind the tub" in game.send("hide behind the tub").text


def test_something_large_can_be_pushed_over_once_the_player_is_sure(game):
    assert game.send("push the tub over").status == "asked"
    game.send("yes")
    assert game.play().feature("toppled").name == "tub"
    assert "stands by the wall" not in game.send("look").text


def test_a_place_whose_scenery_has_been_handled_can_be_left_and_kept():
    game = campaign(1)
    room = game.play().room
    scenery.make_real(game.play(), scenery.all_in(room)[0])
    assert "Day 1" in journey(game, game.state.campaign.region.places[1])


def test_a_refusal_names_the_material_that_the_description_gives(game):
    reply = game.send("burn the shelf")
    assert reply.status == "refused" and "is stone" in reply.text


def test_simple_things_can_be_made(game):
    before = game.state.minutes
    game.send("I cut some of those roots and braid them into a rope")
    assert carried(game)["makeshift rope"].has("rope") and game.state.minutes == before + 10
    assert "It takes" in game.send("make a club from the bracken").text


def test_everything_that_a_plan_can_name_as_its_product_has_a_recipe():
    products = {alias for recipe in load_lexicon().recipe.values() for alias in recipe.thing.aliases}
    assert word_class("makeable") <= products
