"""A plan is ruled on whole, with the player's own means, and a doubtful aim is asked for."""

from solo.gm.actions.plans import aiming
from solo.gm.plans.means import nouns_in
from solo.gm.plans.reading import Plan
from solo.speech.kinds import Aim
from tests.gm.plans.test_aims import attempt, lit, trap_in
from tests.support import say

LINE = "I try something with my rope"


def ranked_as(monkeypatch, *shares):
    monkeypatch.setattr(aiming, "ranked_aims", lambda plan: list(shares))


def test_a_close_second_is_offered_with_the_means(monkeypatch):
    ranked_as(monkeypatch, (Aim.TRIP, 0.5), (Aim.HIDE, 0.4))
    game = lit({}, gear="rope")
    attempt(game, "", LINE)
    question = game.session.state.question
    assert [each.intent.detail for each in question.answers] == [Aim.TRIP, Aim.HIDE]
    assert question.words == {"thing": "rope"}


def test_an_aim_that_would_be_refused_gives_way_to_a_question(monkeypatch):
    ranked_as(monkeypatch, (Aim.SIGNAL, 0.85), (Aim.TRIP, 0.15))
    game = lit({}, gear="rope")
    attempt(game, "", LINE)
    assert game.session.state.question.answers[0].intent.detail == Aim.TRIP
    assert trap_in(game) is None


def test_what_a_thing_is_made_of_is_no_means():
    assert "iron" not in nouns_in("I swing the iron pot")
    assert "iron" in nouns_in("I show them the iron")


def test_an_instrument_makes_music_with_no_word_for_it():
    assert "music" in Plan(lit({}).play(), "I drum on the lid").shams


def test_oil_that_is_poured_and_lit_is_one_plan():
    game = lit({}, gear="flask of oil, tinderbox, torch")
    assert "Go ahead" in say(game, "I spill some oil behind us and then light it")
    say(game, "yes")
    assert any(each.has("ablaze") for each in game.play().room.things)


def test_a_trap_that_is_foiled_on_suspicion_counts_as_found():
    game = lit({"features": ["taut gut"]})
    attempt(game, Aim.SPRING, "I throw a stone at the taut gut")
    assert game.play().state.tally["traps"] == 1


def test_a_mark_stays_in_the_description():
    game = lit({}, gear="dagger")
    attempt(game, Aim.MARK, "I scratch an arrow with my dagger")
    assert "Your own mark" in say(game, "look")


def test_the_plain_deed_is_one_of_the_answers(monkeypatch):
    ranked_as(monkeypatch, (Aim.TRIP, 0.5), (Aim.HIDE, 0.4))
    game = lit({"foes": "goblin", "alert": "busy"}, gear="rope")
    say(game, "I drop the rope so that he will be fooled and trip")
    assert [each.label for each in game.state.question.answers][-1] == "drop rope"
