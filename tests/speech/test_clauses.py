import pytest

from solo.speech.clauses import alternatives_in, clause_in, noun_in


@pytest.mark.parametrize(
    ("question", "embedded"),
    [
        ("why is the well boarded up?", "why the well is boarded up"),
        ("did the carter ever come back?", "whether the carter ever came back"),
        ("where does your sister keep her bees?", "where my sister keeps her bees"),
        ("who rang the bell?", "who rang the bell"),
        ("who is ringing it?", "who is ringing it"),
        ("how deep is the shaft?", "how deep the shaft is"),
        ("why didn't the guards stop them?", "why the guards did not stop them"),
        ("do you happen to know when the tide turns?", "when the tide turns"),
        ("what do you suppose he wants?", "what he wants"),
        ("is the path to the ford safe?", "whether the path to the ford is safe"),
        ("will they follow us down the mine?", "whether they will follow you down the mine"),
    ],
)
def test_a_question_becomes_a_statement(question, embedded):
    assert clause_in(question).embedded(is_one_of_us=False) == embedded


@pytest.mark.parametrize(
    ("question", "denial"),
    [
        ("were you at the hanging?", "I was not at the hanging"),
        ("did you ever keep goats?", "I never kept goats"),
        ("has anyone asked you about me?", "nobody has asked me about you"),
        ("have you a spare key?", "I do not have a spare key"),
    ],
)
def test_a_question_is_denied(question, denial):
    assert clause_in(question).stated(is_one_of_us=False, is_denied=True) == denial


@pytest.mark.parametrize("text", ["don't you think?", "what if I sang?", "how about a song?", "no luck, eh?"])
def test_what_would_come_out_garbled_is_not_turned(text):
    assert clause_in(text) is None


def test_the_things_that_a_question_names():
    assert noun_in("and the old toll bridge, then?") == ("the", "old", "toll", "bridge")
    assert alternatives_in("is it the ford or the bridge?") == [("the", "ford"), ("the", "bridge")]
