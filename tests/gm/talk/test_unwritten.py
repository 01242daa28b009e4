"""Questions that no script has a line for."""

import pytest

from solo.gm.creatures import attitude
from solo.gm.fight import odds
from solo.gm.people import reputation
from tests.gm.campaigns import lever_campaign, pass_days, serving
from tests.support import delve, scene


@pytest.fixture
def inn():
    game = lever_campaign(1)
    game.send("talk to innkeeper")
    return game


def befriended():
    """A delve, with the hero in the room of a friend who lives there."""
    game = delve(4)
    band = next(each for each in game.state.site.bands if each.room and each.leader.has("speaks"))
    band.stance, band.alert = "friendly", "aware"
    game.state.room = band.room
    game.state.memory.speaker, game.state.memory.talking = band.leader.id, True
    game.send("save")
    return game


def room_reached(game, reply):
    """By following the directions in it."""
    site, here = game.state.site, game.state.room
    steps = reply.rpartition(", go ")[2].partition('"')[0].partition(".")[0].replace("and then", "")
    for direction in steps.replace(",", " ").split():
        here = next(way for way in site.exits(here) if way.direction(here) == direction).beyond(here)
    return site.room(here)


def test_a_resident_gives_directions_that_lead_there():
    game = befriended()
    site = game.state.site
    assert room_reached(game, game.send(f"which way is the {site.sought.name}?").text) is site.sought
    assert room_reached(game, game.send("how do we get out of here?").text) is site.entrance


def test_a_resident_says_what_is_beyond_the_one_way_that_was_named():
    game = befriended()
    play = game.play()
    rooms = {way.direction(play.room.id): play.site.room(way.beyond(play.room.id)).name for way in play.exits}
    for direction, name in rooms.items():
        reply = game.send(f"what lies beyond the {direction} door?").text
        assert [each for each in rooms.values() if each in reply] == [name]


def test_a_companion_gives_the_real_odds():
    game = scene({"foes": "ogre", "stance": "wary", "alert": "watching"}, party={"Maud": "fighter"})
    assert "We would beat the ogre" in game.send("Maud, could we beat him?").text

    for being in game.play().party:
        being.hp = 1
    game.send("save")
    tenths = odds.wins_in_ten(game.play(), game.play().band)
    assert tenths < 10 and "almost for certain" not in game.send("Maud, could we beat him?").text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("why was the lighthouse painted green?", "I do not know why the lighthouse was painted green"),
        ("do you keep bees?", "No, I do not keep bees"),
        ("do you think the thatch will last?", "the thatch will last"),
        ("what is the motto over the door of the mint?", "the motto over the door of the mint"),
    ],
)
def test_the_reply_is_built_from_the_question(inn, question, answer):
    assert answer in inn.send(question).text


def test_they_keep_to_a_choice_whichever_way_it_is_put(inn):
    inn.send("which would you pick, the plum or the pear?")
    first = inn.state.conversation.last_said
    inn.send("which would you pick, the pear or the plum?")
    assert inn.state.conversation.last_said == first and ("plum" in first) != ("pear" in first)


def test_an_answer_is_not_held_up_by_hearsay(inn):
    reputation.record(inn.play(), "rescued", serving(inn, "shop"))
    pass_days(inn, 4)
    assert serving(inn, "shop").name not in inn.send("Kester, how old are you?").text


def test_a_creature_with_a_name_in_its_story_gives_that():
    game = scene({"foes": "drowned abbot"})
    assert attitude.fresh_name(game.play(), game.play().band) == "Gervase"


def test_how_a_thing_looks_is_not_given_as_whom_it_is_for():
    game = befriended()
    thing = next(each for each in game.play().room.things if each.look and each.fixed)
    assert game.send(f"who is the {thing.name} for?").text.startswith(f'"I do not know who the {thing.name}')


def test_a_resident_names_the_rooms_of_the_next_level_or_says_there_is_none():
    game = befriended()
    play = game.play()
    lower = [each.name for each in play.site.rooms if each.level == play.room.level + 1]
    reply = game.send("what is on the floor beneath?").text
    assert any(name in reply for name in lower) if lower else "no level below" in reply


def test_a_guess_about_someone_else_is_not_an_opinion_of_the_hero(inn):
    name = serving(inn, "shop").name
    assert f"whether {name} is cheating you" in inn.send(f"do you think {name} is cheating me?").text


def test_a_neighbor_is_described_by_name():
    game = lever_campaign(3)
    here = game.play().room.people[0]
    others = [each for each in game.play().site.people if "{" in each.person.look and each is not here]
    reply = game.send(f"{here.name}, what does {others[0].name} look like?").text
    assert others[0].name in reply and "{" not in reply
