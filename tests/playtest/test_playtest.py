import shlex

import pytest
from msgspec.structs import replace

from solo.game import Game
from solo.game.snapshots import decode, encode
from solo.gm.core.intents import Intent
from solo.playtest import playing
from solo.playtest.bots import BOTS
from solo.playtest.playing import Playthrough, TypedPlaythrough
from solo.playtest.running import run_playtest
from tests.repl.running import solo
from tests.support import options


def playtest(*arguments):
    return solo("playtest", "--json", "--seed", "ci", *arguments).replies[0]


@pytest.mark.parametrize("book", ["open-lite", "itty-d20"])
@pytest.mark.parametrize(
    ("bot", "games"),
    [
        ("careful", ["--delve"]),
        ("reckless", ["--delve"]),
        ("random", ["--delve"]),
        ("trickster", ["--delve"]),
        ("reckless", []),
    ],
)
def test_no_game_is_stuck_or_crashes(bot, games, book):
    results = playtest("--games", "3", "--bot", bot, "--rules", book, *games)
    assert [each for each in results["records"] if each["outcome"] in ("stuck", "crashed")] == []
    assert results["won"] + results["dead"] + results["left"] + results["unfinished"] == results["games"] == 3
    assert results["commands"] == sum(each["commands"] for each in results["records"])
    assert sum(results["causes_of_death"].values()) == results["dead"]


def without_the_words(state):
    """The thread of the conversation, the journal and the count of lines come from typing and prose."""
    state = decode(encode(state))
    unsaid = {"last_said": "", "last_said_by": None, "said_before": ""}
    conversation = replace(state.conversation, **unsaid, heard=[], focus=[], fresh=0)
    kept = replace(state, memory=None, conversation=conversation, journal=[], chapters=[], step=0)
    if kept.campaign:  # A site is shelved under a hash of its text, in which sets have no fixed order.
        kept.campaign = replace(
            kept.campaign, shelved=set(kept.campaign.shelved), packed=set(kept.campaign.packed)
        )
    return kept


@pytest.mark.parametrize("book", ["open-lite", "itty-d20"])
@pytest.mark.parametrize("campaign", [False, True])
@pytest.mark.parametrize("bot", list(BOTS))
def test_a_game_comes_out_the_same_when_it_is_typed(monkeypatch, bot, campaign, book):
    monkeypatch.setattr(playing, "MOST_COMMANDS", {"delve": 200, "campaign": 200})
    chosen = options("typed", book, campaign=campaign)
    silent, typed = Playthrough(chosen, bot), TypedPlaythrough(chosen, bot)
    assert typed.record.outcome != "crashed"
    assert (silent.record, silent.seen) == (typed.record, typed.seen)
    assert without_the_words(silent.game.state) == without_the_words(typed.game.state)


def test_the_trickster_reports_how_far_stock_tricks_go():
    results = playtest("--games", "12", "--delve", "--bot", "trickster")
    met, passed = results["encounters"]["met"], results["encounters"]["passed"]
    assert 0 < passed <= met / 2
    assert passed == sum(each["encounters"]["passed"] for each in results["records"])

    first = results["records"][0]["encounters"]
    page = solo("playtest", "--seed", "ci", "--games", "1", "--delve", "--bot", "trickster").out
    assert f"{first['passed']} of {first['met']} bands in its way" in page


def test_a_winner_goes_on_to_further_goals():
    results = playtest("--games", "2", "--campaigns", "2", "--class", "fighter", "--goal", "recover")
    first, second = results["campaigns"]
    assert (first["begun"], second["begun"], second["won"]) == (2, first["won"], results["won"])
    careers = [each for each in results["records"] if each["victories"]]
    assert careers and all(each["goal"] != each["victories"][0]["goal"] for each in careers)


def test_careers_are_not_for_delves():
    assert "delves" in solo("playtest", "--delve", "--campaigns", "2").err


def test_the_number_of_cores_changes_nothing():
    one, three = (run_playtest(options("cores"), "reckless", 4, lambda done: None, cores) for cores in (1, 3))
    assert replace(one, seconds=0) == replace(three, seconds=0)
    assert len({each.seed for each in one.records}) == 4


def test_content_that_came_up_is_told_from_the_rest():
    results = run_playtest(options("seen", theme="mine"), "careful", 1, lambda done: None)
    themes = results.content["theme"]
    assert "mine" not in themes.unseen
    assert len(themes.unseen) == themes.entries - 1
    assert "torch" not in results.content["item"].unseen


def test_the_printed_command_replays_a_game():
    results = playtest("--games", "1", "--delve", "--class", "rogue")
    [record] = results["records"]
    lines, game = (
        shlex.split(part)[1:] for part in results["replay"].replace("SEED", record["seed"]).split("|")
    )
    replies = solo(*game, "--json", typed=solo(*lines).out.splitlines()).replies
    assert len(replies) == record["commands"] + 1
    assert replies[-1]["ending"] == record["outcome"]


def test_the_page_names_each_death_and_its_seed():
    arguments = ["--games", "3", "--delve", "--bot", "reckless", "--class", "mage"]
    deaths = [each for each in playtest(*arguments)["records"] if each["outcome"] == "dead"]
    rows = solo("playtest", "--seed", "ci", *arguments).out.splitlines()
    assert deaths
    assert all(any(each["cause"] in row and each["seed"] in row for row in rows) for each in deaths)


@pytest.mark.parametrize(
    "arguments",
    [
        ["--games", "0"],
        ["--setting", "nowhere"],
        ["--goal", "none"],
        ["--rules", "itty-d20", "--class", "mage"],
    ],
)
def test_bad_input_is_one_line(arguments):
    assert arguments[-2].lstrip("-") in solo("playtest", *arguments).complaint


class Repeater:
    def __init__(self, verb):
        self.verb = verb

    def move(self, view):
        return Intent(self.verb)


@pytest.mark.parametrize("playthrough", [Playthrough, TypedPlaythrough])
@pytest.mark.parametrize(("verb", "cause"), [("look", "no ending after 5"), ("flee", "`flee` was")])
def test_a_game_that_goes_nowhere_is_stuck(monkeypatch, playthrough, verb, cause):
    monkeypatch.setitem(BOTS, "repeater", lambda seed: Repeater(verb))
    monkeypatch.setitem(playing.MOST_COMMANDS, "delve", 5)
    record = playthrough(options(1), "repeater").record
    assert record.outcome == "stuck"
    assert cause in record.cause


def test_a_crash_is_recorded_with_the_line_that_led_to_it(monkeypatch):
    monkeypatch.setattr(Game, "send", lambda game, line: 1 / 0)
    played = TypedPlaythrough(options(1), "careful")
    assert (played.record.outcome, len(played.lines)) == ("crashed", 1)
    assert "ZeroDivisionError" in played.record.cause
