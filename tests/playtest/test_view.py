"""A bot is shown nothing that a player is not, and can count on every choice."""

import pytest

from solo.game.lines import read_line
from solo.parser.options.matching import option_in
from solo.playtest.careful import Careful
from solo.playtest.view import View
from tests.gm.campaigns import lever_campaign
from tests.support import HEROES, campaign, delve


def everything_in(game):
    view = View(game)
    plain = {name: value for name, value in vars(view).items() if not name.startswith("_")}
    plain |= {name: getattr(view, name) for name in ("party", "level_due", "spent", "chased", "has_prize")}
    return plain, view.choices, view.kit, view.things, view.foes, view.chart, view.journal


def play_until(game, seed, reached):
    bot = Careful(seed)
    while not reached(game.play()):
        assert game.send(game.line_for(bot.move(View(game)))).status in ("done", "asked")
    return game.play()


def test_secrets_make_no_difference_to_the_view():
    game = delve("secrets")
    play = play_until(game, "secrets", lambda play: play.opposition)
    foe = play.opposition.leader
    foe.hp, play.opposition.notes = 1, {"seen"}
    before = everything_in(game)
    assert before[4], "the foes are in view"

    foe.hp, play.opposition.want = 0.5, None
    for room in play.site.rooms:
        for thing in room.things:
            thing.contents, thing.opens = [], ""
            thing.trap = thing.trap if thing.has("known") else None
        room.things = room.things * room.visited
    play.site.bands = [band for band in play.site.bands if "seen" in band.notes]
    play.site.ways = [way for way in play.site.ways if not way.has("hidden")]
    play.site.facts = []
    assert everything_in(game) == before


def test_the_journal_holds_only_what_has_been_heard():
    game = lever_campaign("rumors")
    journal = View(game).journal
    assert (journal.stops, journal.lair) == ([], None)
    play_until(game, "rumors", lambda play: play.site.kind != "town")
    assert View(game).journal.stops


def deed(decision):
    """A choice is taken by a short cut, which must agree with the full reading of the same words."""
    return decision.intent.verb, decision.intent.target, decision.intent.tool, decision.interpreted


@pytest.mark.parametrize("hero", HEROES, ids=" ".join)
@pytest.mark.parametrize("start", [delve, campaign])
def test_every_choice_is_accepted(start, hero):
    game, bot = start("choices", *hero), Careful("choices")
    for step in range(90):
        if game.state.ending:
            break
        for line in game.choices() if step % 9 == 0 else ():
            is_parsed = not (game.state.question or option_in(game.play(), line))
            assert not is_parsed or deed(game.parser().read(line)) == deed(game.parser().decide(line))
            assert read_line(game.session.copy(), line)[-1].status in ("done", "asked"), line
        game.send(game.line_for(bot.move(View(game))))
