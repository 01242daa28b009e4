"""The classifier, on lines that are not among its examples."""

import pytest

from solo.speech.classifier import WEIGHTS, Family, Model, classify
from solo.speech.utterances import utterance
from tests.speech.training import examples, stamp_of


def test_the_weights_were_learned_from_the_examples_as_they_stand():
    """If not, run `python -m tests.speech.training`."""
    assert WEIGHTS.read_text(encoding="utf-8").partition("\n")[0] == stamp_of(examples())


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("I scoop the walnuts into my hat for later", "do.take"),
        ("how much coin have I got on me at present", "gm.inventory"),
        ("Whereabouts would the dyer be at this hour?", "ask.where"),
        ("Throw down your ladles and you will live", "say.ultimatum"),
        ("I prod the green tiles with my pole to test whether they hold", "plan.probe"),
    ],
)
def test_a_line_gets_its_label(line, label):
    assert line not in {each for _, each in examples()}
    assert classify(line).likeliest == label


def test_the_chances_add_up_to_one():
    assert classify("I wave at the heron").of_families(*Family) == pytest.approx(1)


def test_the_words_that_ask_are_told_from_the_subject():
    line = "How far is the pickle factory?"
    asking = {utterance(line).words[at] for at in classify(line).places(Family.ASK, "far")}
    assert "far" in asking and "pickle" not in asking


def test_a_verb_that_it_has_never_seen_is_owned_up_to():
    assert classify("I kindle the torch").knows_the_verb
    assert not classify("I frobnicate the torch").knows_the_verb


@pytest.mark.parametrize("line_break", [b"\n", b"\r\n"])
def test_every_row_is_found_whatever_page_it_is_on(line_break, tmp_path):
    features = sorted(f"word{number}" for number in range(1500))
    rows = [f"{feature}\t0 {place} 1 -1" for place, feature in enumerate(features)]
    path = tmp_path / "weights.tsv"
    path.write_bytes("\n".join(["stamp", "do.a\tdo.b", *rows, ""]).encode().replace(b"\n", line_break))

    model = Model(path)
    assert [model.weights_of(each) for each in features] == [{0: place, 1: -1} for place in range(1500)]
    assert not any(map(model.knows, ("a", "word", "word1 x", "zebra")))
