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
    reply = game.send("Here, old fellow, are you hungry? Have a ration").text
    assert reply.startswith("The wolf") and "meal" not in reply


@pytest.mark.parametrize(
    "line",
    [
        "No bread, I'm afraid, but here's five silver for some.",
        "Five it is, you thief.",
        "Sorry, I have nothing to eat. Will you take five silver?",
    ],
)
def test_their_price_is_paid_whatever_else_the_line_says(line):
    game = facing_a_goblin()
    say(game, "talk to goblin", line)
    assert game.play().opposition is None and game.state.hero.coins == 450


@pytest.mark.parametrize(
    "line", ["How about two?", "Did you steal five silver?", "Give me five silver.", "Why five silver?"]
)
def test_a_sum_that_is_too_small_or_not_on_offer_is_not_paid(line):
    game = facing_a_goblin()
    say(game, "talk to goblin", line)
    assert game.state.hero.coins == 500 and game.state.question is None


def test_the_reply_is_to_the_point_and_not_to_the_way_into_it():
    game = facing_a_goblin()
    reply = game.send("Easy now, we mean no harm. We are only looking for a lost mule.").text
    assert "you are only looking for a lost mule" in " ".join(reply.split())


def at_a_locked_door():
    game = scene({}, {"way_is": ["locked"]}, party={"Maud": "rogue"})
    game.play().room.lit = True
    game.send("open north")
    return game


@pytest.mark.parametrize(
    "line",
    [
        "Maud, reckon you could pick that lock?",
        "any chance you can pick it maud",
        "Never mind, Maud. Pick the lock for me, there's a dear.",
    ],
)
def test_a_request_to_a_companion_is_done_however_it_is_put(line):
    assert at_a_locked_door().send(line).verb == "pick"


def test_a_prompting_offers_the_job_at_hand():
    game = at_a_locked_door()
    assert "Do you want Maud to pick" in game.send("Over to you, Maud.").text
    assert game.send("yes").verb == "pick"


def test_words_for_someone_unseen_are_not_answered_by_a_companion():
    assert "Call that out" in at_a_locked_door().send("Hello in there! We come in peace.").text


def test_nobody_answers_for_someone_who_is_not_here():
    reply = lever_campaign(1).send("Tarrow, are you listening?").text
    assert reply == "Bosun Tarrow is not here to hear it."
