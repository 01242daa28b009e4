"""A sentence's bare grammar, and what is made of a deed that no pattern has."""

import pytest

from solo.game.commands import parser_for
from solo.game.snapshots import encode
from tests.parser.scenes import fresh
from tests.support import say, scene


@pytest.mark.parametrize(
    ("line", "phrases"),
    [
        ("I try to toss the dog a bone", [("", "dog"), ("", "bone")]),
        ("we pick up the key from under the mat", [("", "key"), ("under", "mat")]),
        ("I fish a coin out of the pool to see its date", [("", "coin"), ("out", "pool")]),
        ("I tug on the hook that has no rust", [("on", "hook")]),
        ("I show her my empty hands", [("", "her"), ("", "my empty hands")]),
    ],
)
def test_each_noun_phrase_comes_with_its_preposition(line, phrases):
    outline = parser_for(fresh("room").session).outline(line)
    words = outline.sentence.words
    assert [
        (each.preposition, " ".join(words[at] for at in each.places)) for each in outline.phrases
    ] == phrases


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I blow on my cold fingers.", "You blow on your cold fingers."),
        ("I'll doff my cap to Maud", "You doff your cap to Maud."),
        ("I wipe my brow with my sleeve", "You wipe your brow with your sleeve."),
    ],
)
def test_a_gesture_is_told_back_and_changes_nothing(line, told):
    game = fresh("room")
    before = encode(game.state.hero), game.state.minutes
    assert told in say(game, line)
    assert (encode(game.state.hero), game.state.minutes) == before


@pytest.mark.parametrize(
    "line",
    [
        "I pick up the halberd and salute with it",
        "I pull 500 gold out of my sleeve",
        "I tuck the dagger into my boot",
        "I do not doff my cap",
        "I tip my hat if Maud does",
        "I turn myself into a dragon",
    ],
)
def test_nothing_is_told_back_that_would_be_untrue(line):
    assert fresh("room").send(line).verb != "emote"


def test_a_gesture_does_not_stop_the_deed_that_follows_it():
    game = fresh("room")
    assert "You take the dagger" in say(game, "I push back my hood and take the dagger")


def test_a_deed_is_not_dropped_for_the_flourish_that_follows_it():
    assert "crate" in say(fresh("room"), "I fiddle open the crate and wipe my hands")


@pytest.mark.parametrize("line", ["I creep along the wall", "I step back behind the statue's plinth"])
def test_moving_about_the_room_does_not_leave_it(line):
    game = scene({}, {"features": ["headless statue"]}, {}, start=2)
    room = game.state.room
    game.send(line)
    assert game.state.room == room


def test_a_room_can_be_named_by_something_that_was_seen_in_it():
    game = scene({"features": ["headless statue"]}, {}, {})
    room = game.state.room
    say(game, "north", "north", "we head back to the statue")
    assert game.state.room == room


def test_waiting_until_something_is_offered_and_not_done():
    game = fresh("room")
    assert game.send("I hide until the bell rings").status == "asked"


@pytest.mark.parametrize("line", ["?", "I pipe a tune. ?"])
def test_a_stray_question_mark_is_survived(line):
    assert fresh("town").send(line).lines


def test_wedging_a_bar_in_to_lever_a_door_does_not_wedge_it_shut():
    game = scene({}, {"way": "low door"}, gear="crowbar")
    assert "wedge it" not in say(game, "I wedge my crowbar into the door and lever it open")


def test_taking_a_thing_back_takes_back_no_command():
    game = fresh("room")
    say(game, "I pick up the dagger and take it back")
    assert "dagger" in [each.name for each in game.play().carried]
