"""Nothing is spent on half of a sentence, and what is said outright is not taken for something else."""

import pytest

from tests.support import say, scene

SNARE = {"features": ["bowed sapling"]}
GOBLIN = {"foes": "goblin", "stance": "wary", "wants": "ration"}


def rations(game):
    return sum(each.count for each in game.state.hero.kit if each.name == "ration")


@pytest.mark.parametrize("ruse", ["pretending to be the postman", "blowing the horn to scatter the hunters"])
def test_an_entrance_is_not_made_without_its_ruse_unasked(ruse):
    game = scene({}, {}, gear="drover's horn")
    start = game.state.room
    assert ruse in " ".join(say(game, f"I march north {ruse}").split())
    assert game.state.room == start
    game.send("yes")
    assert game.state.room != start


@pytest.mark.parametrize("manner", ["holding my torch high", "to see what is there"])
def test_a_mere_manner_of_going_is_not_asked_about(manner):
    assert scene({}, {}).send(f"I walk north {manner}").status == "done"


def test_a_throw_that_would_miss_its_purpose_is_asked_about():
    game = scene({"foes": "cassowary", "features": ["bear pit"]})
    before = rations(game)
    assert game.send("I lob a ration into the pit so the birds jump").status != "done"
    assert rations(game) == before


def test_a_stone_thrown_at_a_trap_is_not_a_noise_to_draw_foes():
    assert "goes off" in say(scene(SNARE), "I toss a stone into the leaf litter to spring the snare")


def test_what_is_dangled_is_what_is_tossed():
    game = scene({"foes": "lion", "alert": "asleep"})
    before = rations(game)
    game.send("I dangle the ration under the lion's nose and toss it into the far corner")
    assert game.mode != "combat" and rations(game) == before - 1


@pytest.mark.parametrize(("word", "verb"), [("thrust", "attack"), ("wave", "threaten")])
def test_in_a_fight_a_torch_that_is_thrust_is_a_blow(word, verb):
    game = scene({"foes": "ogre"}, level=5)
    game.send("attack")
    assert game.send(f"I {word} my burning torch at the ogre").verb == verb


def test_a_search_for_prints_is_tracking():
    assert scene({}).send("I search the floor for hobnail prints to see which way they went").verb == "track"


def test_pushing_on_a_wall_is_not_going_through_the_hole_in_it():
    game = scene({}, {"way": "hole in the wall"})
    game.send("north")
    room = game.state.room
    game.send("I go and stand in the corner and push on the wall")
    assert game.state.room == room


def test_a_bare_verb_does_not_finish_the_last_command():
    game = scene({}, gear="crock of leaven")
    game.state.memory.unfinished = "examine"
    assert game.send("leave").verb == "leave"


def test_a_thing_set_in_her_hands_does_not_go_to_a_companion():
    game = scene({"foes": "color sergeant"}, party={"Osric": "fighter"})
    game.send("talk to sergeant")
    assert "sergeant has no use" in say(game, "I set her family's ration gently in her hands")


@pytest.mark.parametrize(
    ("line", "told"), [("Halfway sent me", "You say that Halfway"), ("Zed sent me", "means nothing here")]
)
def test_a_bluff_uses_the_name_that_was_given(line, told):
    game = scene(GOBLIN, {"foes": "bandit", "stance": "friendly"}, {"foes": "bandit", "stance": "friendly"})
    friends = [band.leader for band in game.state.site.bands if band.stance == "friendly"]
    for friend, name in zip(friends, ("Sixes", "Halfway"), strict=True):
        friend.name, friend.proper = name, True
    assert told in say(game, "talk to goblin", line)


@pytest.mark.parametrize(
    "line",
    ["Five silver it is. Buy yourself a good book.", "I've brought you the ration. Take it and let us by."],
)
def test_meeting_their_terms_in_words_settles_it(line):
    game = scene(GOBLIN)
    say(game, "talk to goblin", line)
    if game.state.question:
        game.send("yes")
    assert game.play().opposition is None


def test_a_guess_at_what_is_offered_is_asked_about():
    assert "Give the goblin the ration?" in say(scene(GOBLIN), "talk to goblin", "Take it and let us by")


@pytest.mark.parametrize("line", ["Five silver is robbery", "I won't pay five silver", "Why five silver?"])
def test_quarreling_with_their_price_is_no_offer(line):
    game = scene(GOBLIN)
    assert "Pay the goblin" not in say(game, "talk to goblin", line)
