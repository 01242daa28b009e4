"""Who hears what is said, and what it does."""

import pytest

from solo.speech.echoes import thing_in
from solo.speech.utterances import utterance
from tests.gm.campaigns import lever_campaign
from tests.support import say, scene


def facing_a_goblin(alert="watching"):
    game = scene({"foes": "goblin", "stance": "wary", "alert": alert}, party={"Maud": "fighter"})
    game.play().room.lit = True
    game.state.hero.coins = 500
    return game


@pytest.mark.parametrize(
    "line", ["We mean you no harm.", "Good evening, sir. What brings you here?", "How old are you, friend?"]
)
def test_a_stranger_hears_what_is_plainly_for_them(line):
    game = facing_a_goblin()
    game.send("Maud, how are you?")
    reply = game.send(line).text
    assert "the goblin" in reply and "Maud" not in reply


def test_a_companion_keeps_the_thread_and_hears_what_is_for_the_party():
    game = facing_a_goblin()
    assert "Maud" in say(game, "Maud, tell me about your past") and "Maud" in game.send("go on").text
    game.send("talk to goblin")
    game.send("Stay behind me.")
    assert game.state.companions[0].hangs_back


def test_a_speech_to_the_unaware_is_heard_whole():
    game = facing_a_goblin("busy")
    reply = game.send("Sorry to barge in! We come in peace. Who are you?")
    assert reply.verb == "ask" and "Stopping" not in reply.text and game.play().band.alert == "aware"


def test_surprise_is_not_spent_on_words_that_only_might_be_for_the_foes():
    game = facing_a_goblin("busy")
    assert "have not noticed you" in game.send("We are only pilgrims passing through.").text
    assert game.play().band.alert != "aware"
    game.send("yes")
    assert game.play().band.alert == "aware"


def test_what_only_might_be_a_threat_is_asked_about():
    game = facing_a_goblin()
    assert "as a threat?" in say(game, "talk to goblin", "You have lost. It is all over for you.")
    assert game.play().band.stance == "wary"


def test_a_sum_in_two_coins_is_added_up():
    game = facing_a_goblin()
    say(game, "talk to goblin", "I'll give you four silver and ten copper if you let us by.")
    assert game.play().opposition is None and game.state.hero.coins == 450


@pytest.mark.parametrize(
    "line",
    ["Nobody sent us.", "You are not having my ration.", "We only want to reach the other side of the hill."],
)
def test_plain_words_cost_nothing(line):
    game = facing_a_goblin()
    game.send("talk to goblin")
    carried = [(each.name, each.count) for each in game.play().carried]
    assert game.send(line).verb == "tell"
    assert [(each.name, each.count) for each in game.play().carried] == carried
    assert game.play().band.stance == "wary" and game.state.hero.coins == 500


def test_food_that_is_held_out_is_not_eaten_by_the_hero():
    game = facing_a_goblin()
    assert "meal" not in say(game, "talk to goblin", "Here, have this ration.")
    assert game.play().opposition is None


def test_two_are_invited_at_once_and_a_neighbor_says_why_not():
    game = lever_campaign(1)
    assert "says Kester" in game.send("Kester, come with us!").text
    game.send("Pia and Hildreth, come with me.")
    assert [each.name for each in game.state.companions] == ["Pia", "Hildreth"]


def test_a_reply_names_the_subject_and_asks_nothing_back():
    game = lever_campaign(1)
    reply = game.send("Kester, I saw that the footbridge has been washed away.").text
    assert "the footbridge" in reply and "?" not in reply


@pytest.mark.parametrize(
    ("line", "thing"),
    [
        ("I think the miller stole the key", "the miller"),
        ("my old dog is dead", "your old dog"),
        ("the siege ended last week", ""),
        ("we met her by the pump", ""),
    ],
)
def test_only_what_is_surely_a_noun_phrase_is_said_back(line, thing):
    assert thing_in(utterance(line)) == thing


@pytest.mark.parametrize("line", ["Fine, five silver it is.", "Done. Five silver, and good luck to you."])
def test_naming_their_price_closes_the_deal(line):
    game = facing_a_goblin()
    say(game, "talk to goblin", "Maud, how are you?", line)
    assert game.play().opposition is None and game.state.hero.coins == 450


@pytest.mark.parametrize("line", ["Five silver is too much.", "Fine, five silver, but not until tomorrow."])
def test_a_price_that_is_only_spoken_of_is_not_paid(line):
    game = facing_a_goblin()
    say(game, "talk to goblin")
    game.send(line)
    assert game.state.hero.coins == 500


def test_watching_the_heros_back_is_not_falling_back():
    game = facing_a_goblin()
    game.send("Maud, stick close and cover my back.")
    maud = game.state.companions[0]
    assert maud.ward == game.state.hero.id and not maud.hangs_back


def test_nobody_repeats_what_another_said():
    game = facing_a_goblin()
    game.send("talk to goblin")
    terms = game.state.conversation.last_said
    game.send("Maud, say that again?")
    assert terms not in game.state.conversation.last_said


def test_food_offered_to_a_beast_in_words_is_not_eaten_by_the_hero():
    game = scene({"foes": "wolf", "stance": "wary", "alert": "watching"})
    game.play().room.lit = True
    carried = [(each.name, each.count) for each in game.state.hero.kit]
    game.send("Here, old fellow, are you hungry? Have a ration")
    assert [(each.name, each.count) for each in game.state.hero.kit] == carried
