import pytest

from solo.speech.kinds import Wanted
from solo.speech.utterances import utterance
from solo.speech.wanted import inner_question, wanted_by


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("what do you call the goat?", Wanted.NAME),
        ("so, how many hives have you got?", Wanted.NUMBER),
        ("do you happen to know where the tanner lives?", Wanted.PLACE),
        ("to whom does the orchard belong?", Wanted.PERSON),
        ("what is the bucket for?", Wanted.REASON),
        ("how did the roof fall in?", Wanted.CAUSE),
        ("was the gate open when you got there?", Wanted.YES_OR_NO),
        ("who is the tanner?", Wanted.ANYTHING),
        ("what do you know about the orchard?", Wanted.ANYTHING),
    ],
)
def test_the_type_of_answer_that_a_question_wants(question, wanted):
    assert wanted_by(question) is wanted


def test_a_question_inside_another_is_the_one_that_is_asked():
    asked = inner_question(utterance("have you heard anything about who lit the beacon?"))
    assert asked.text == "who lit the beacon?"
