"""A line is given only if it answers the question, and nobody is ignorant of themselves."""

import pytest

from solo.gm.talk.scripts import chapter
from solo.packs.talk import OFFHAND_OWN
from tests.gm.campaigns import lever_campaign
from tests.support import scene


@pytest.fixture
def road():
    return scene({}, party={"Maud": "fighter"})


def said(game, line):
    game.send(line)
    return game.state.conversation.last_said


def table(game, wanted):
    topics = (each for each in chapter(game.play(), OFFHAND_OWN).topics if wanted in each.names)
    return [line for topic in topics for row in topic.responses for line in row.lines]


def test_the_same_words_get_a_line_only_when_it_is_what_they_ask(road):
    assert "wool merchants paid" in said(road, "Maud, who paid for the bridge?")
    assert said(road, "Maud, who paid for the bridge keeper's funeral?").startswith("I do not know who paid")


def test_being_afraid_of_the_villain_is_not_the_villains_fear():
    game = lever_campaign(1)
    game.send("Kester, are you afraid of Bosun Tarrow?")
    assert game.state.conversation.last_said.startswith("Yes")
    assert not any(each.heard for each in game.state.campaign.rumors if each.lever)


@pytest.mark.parametrize(
    ("wanted", "questions"),
    [
        ("name", ("what is your cat called?", "what do you call your cat?")),
        ("number", ("how many goats did you keep?", "how many goats have you owned?")),
        ("duration", ("how long have you had that kettle?", "how long did you have the kettle?")),
    ],
)
def test_what_they_make_up_about_themselves_stays_the_same(road, wanted, questions):
    first, second = (said(road, f"Maud, {each}") for each in questions)
    assert first == second and first in table(road, wanted)


def test_an_accusation_is_not_said_back():
    game = lever_campaign(1)
    reply = said(game, "Kester, why did you poison the mayor's parrot?")
    assert reply and "poison" not in reply and "parrot" not in reply


def test_a_companion_looks_in_the_packs(road):
    assert "ration" in said(road, "Maud, have you got anything to eat?")
    assert said(road, "Maud, have you got any soap?").startswith("No")
