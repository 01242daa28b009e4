"""What is wrong with a plot is found before it is played."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from solo.errors import SoloError
from solo.game.setup import built_in_settings, setting_named
from solo.gm.plots import conditions
from solo.gm.plots.outcomes.registry import WITH_AN_AMOUNT, WITH_WORDS
from solo.lab.content_checker import checker_for
from solo.packs.checks import plot_check
from solo.packs.plots import phrases
from solo.packs.plots.entries import Incident, Plot
from solo.packs.plots.library import built_in_names, built_in_plot
from solo.packs.setting import Setting, apply_pack
from tests.gm.plots.plotting import faults_of


@pytest.mark.parametrize("name", built_in_names())
def test_a_built_in_plot_is_sound(name):
    assert [each.message for each in plot_check.flaws_in(built_in_plot(name), setting_named("fantasy"))] == []


def test_the_gm_knows_every_word_that_the_checker_allows():
    assert conditions.CONDITIONS.keys() == {*phrases.CONDITIONS, "is"}
    assert conditions.READINGS.keys() == set(phrases.READINGS)
    assert conditions.MEASURES.keys() == set(phrases.MEASURES)
    assert {*WITH_AN_AMOUNT, *WITH_WORDS} == phrases.OUTCOMES.keys()


@pytest.mark.parametrize(
    ("toml", "fault"),
    [
        ('incident.a.when = "walls > 2"', "no counter, option or incident 'walls'"),
        ('incident.a.when = "near town"', "no condition 'near'"),
        ('incident.a.when = "has town"', "'town' is not a role of the kind `thing`"),
        ('incident.a.when = "day > 1d6"', "cannot roll dice"),
        ('incident.a.does = "move prize"', "write it as `move ROLE PLACE`"),
        ('incident.a.does = "cast town lair"', "'town' is not a pick that can stand for lair"),
        ('incident.a.does = "day + 1"', "no counter 'day'"),
        ('incident.a.text = "{Nobody} comes."', "{Nobody} is not a role"),
        ('incident.a.choice = [{ label = "pay", gold = 2 }]', "always an answer"),
        (
            'pick.who.of = ["a", "b"]\noption.o = { label = "try", wise = "who is a" }',
            "player can see",
        ),
        ('counter.n = 0\nending.e = { result = "won", when = "n" }', "can be reached"),
        (
            'person.x = {}\noption.o = { label = "ask", with = "x" }\n'
            'ending.e = { result = "won", when = "o" }',
            "cannot be won once x is dead",
        ),
    ],
)
def test_a_fault_is_named(toml, fault):
    [found] = faults_of(toml)

    assert fault in found


WORDS = [
    "not",
    "and",
    "or",
    "is",
    "at",
    "day",
    "a.ago",
    "+",
    "-",
    "*",
    "2",
    "1d6",
    ">=",
    "=",
    "move",
    "",
    "é",
]


@given(st.lists(st.sampled_from(WORDS), max_size=7), st.sampled_from([" ", ""]))
def test_any_phrase_is_read_or_refused_with_a_reason(words, gap):
    for read in (phrases.read_condition, phrases.read_outcome):
        try:
            assert read(gap.join(words))
        except SoloError as error:
            assert str(error)


@pytest.mark.parametrize(
    ("does", "is_placed"), [([], False), ("give prize", True), ("move prize lair", True)]
)
def test_a_prize_that_starts_nowhere_must_be_brought_in_by_the_plot(does, is_placed):
    base = setting_named("fantasy")
    goal = replace(base.goal["recover"], ends="beaten", plot="own")
    own = Setting(goal={"recover": goal}, plot={"own": Plot(incident={"a": Incident(does=does)})})
    flaws = checker_for(apply_pack(base, own)).entry_flaws(own)
    assert any("never put anywhere" in flaw.message for _, flaw in flaws) != is_placed


@pytest.mark.parametrize("name", built_in_settings())
def test_built_in_plots_are_kept_apart_from_the_settings(name):
    """Play looks for others only in the game's pack."""
    assert not setting_named(name).plot
