import pytest

from solo.speech.echoes import as_asked, as_said, echo
from solo.speech.parts import parts_in
from solo.speech.utterances import utterance


@pytest.mark.parametrize(
    ("said", "repeated"),
    [
        ("have you seen my horse?", "have I seen your horse"),
        ("I was late", "you were late"),
        ("I'd better go", "you had better go"),
        ("I'd like to go", "you would like to go"),
        ("he lets me in", "he lets you in"),
        ("so, are you afraid of me?", "am I afraid of you"),
        ("how did you two meet?", "how did we two meet"),
        ("do any of you know the way?", "do any of us know the way"),
        ("one of you has it", "one of us has it"),
        ("have both of you eaten?", "have both of us eaten"),
        ("I am afraid of you", "you are afraid of me"),
    ],
)
def test_a_hearer_turns_a_sentence_around(said, repeated):
    assert echo(said) == repeated


@pytest.mark.parametrize(
    ("report", "question"),
    [
        ("where she is from", "where are you from"),
        ("if she has seen my horse", "have you seen my horse"),
        ("where the smith is", "where is the smith"),
        ("who is in charge", "who is in charge"),
        ("for news", "about news"),
    ],
)
def test_a_reported_question_becomes_the_one_that_was_asked(report, question):
    assert as_asked(as_said(report, "she")) == question


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("No rope, sorry, but take this.", ["No rope", "sorry", "take this."]),
        ("Well, stay. If you do, I will pay.", ["stay.", "If you do, I will pay."]),
        ("I have a rope, a hook and a lamp.", ["I have a rope, a hook and a lamp."]),
    ],
)
def test_a_line_is_parted_where_each_piece_could_stand_alone(line, parts):
    assert [each.text for each in parts_in(line)] == parts


@pytest.mark.parametrize(
    ("line", "bidding"),
    [
        ("Would you please go first?", "go first"),
        ("I need you to hold the door.", "hold the door"),
        ("You know the way.", ""),
        ("Did you open it?", ""),
    ],
)
def test_a_request_comes_to_a_bare_imperative(line, bidding):
    assert utterance(line).bidding == bidding
