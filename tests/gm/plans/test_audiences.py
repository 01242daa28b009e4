"""Whom a plan is aimed at is read from the line, and each gets a ruling of their own."""

import pytest

from solo.gm.actions.plans import aiming
from solo.gm.people import reputation
from solo.gm.plans.aims import overture
from solo.gm.plans.audience import Whom, audience_of
from solo.gm.plans.reading import Plan
from solo.speech.kinds import Aim
from solo.world.beings import Approach
from solo.world.notes import BandNote
from solo.world.places import Fact
from tests.gm.plans.test_aims import attempt, lit
from tests.support import campaign, say


def with_friends():
    game = lit({"foes": "goblin", "stance": "friendly"}, {"foes": "wolf"})
    game.play().site.bands[1].notes.add(BandNote.SEEN)
    return game


@pytest.mark.parametrize(
    ("line", "whom"),
    [
        ("I juggle for him so that he likes us", Whom.FRIENDS),
        ("I howl to frighten the wolf", Whom.NEXT_DOOR),
        ("I hang up a sack to frighten whoever comes by", Whom.LATECOMERS),
        ("I tell the goblin to stop whoever comes by", Whom.FRIENDS),
    ],
)
def test_the_first_party_that_is_spoken_of_is_the_audience(line, whom):
    assert audience_of(Plan(with_friends().play(), line)).whom is whom


@pytest.mark.parametrize("is_seen_through", [False, True])
def test_a_decoy_turns_back_those_who_fail_their_save(monkeypatch, is_seen_through):
    monkeypatch.setattr("solo.gm.creatures.decoys._sees_through", lambda *_: is_seen_through)
    game = lit({}, {"foes": "goblin"}, gear="rope")
    play = game.play()
    play.site.bands[0].approach = Approach(play.state.room, play.exits[0].id, "lured", announced=True)
    attempt(game, Aim.FRIGHTEN, "I hang my rope in a noose to scare whoever comes")
    assert bool(game.play().band) == is_seen_through and game.play().room.decoy is None


def test_a_friendly_creature_has_one_more_thing_to_tell_and_only_one():
    game = with_friends()
    game.play().band.facts_left = 0
    game.play().site.facts = [Fact("rumor", game.state.room, 0, words={"text": each}) for each in "ab"]
    known = []
    for _ in range(2):
        attempt(game, Aim.COAX, "I juggle for him")
        known.append(sum(each.known for each in game.play().site.facts))
    assert known == [1, 1]


def test_a_drink_costs_a_coin_and_earns_goodwill_with_the_one_who_is_named():
    game = campaign("courting")
    play = game.play()
    being = next(each for each in reversed(play.neighbors) if each.id in play.campaign.folk)
    regard, coins = reputation.regard(play, play.campaign.folk[being.id]), play.hero.coins
    assert "Go ahead" in say(game, f"I stand {being.name} a beer to get them talking")
    say(game, "yes")
    play = game.play()
    assert reputation.regard(play, play.campaign.folk[being.id]) > regard and play.hero.coins < coins


def test_an_entrance_is_judged_by_whoever_is_there():
    game = lit({}, {"foes": "wolf"}, gear="torch")
    start = game.state.room
    attempt(game, Aim.FRIGHTEN, "I walk north howling")
    assert game.state.room != start and game.state.memory.grounds


def test_a_wager_with_foes_gets_the_hero_by_and_costs_twice_the_toll_if_it_is_lost():
    game = lit({"foes": "goblin", "stance": "wary"})
    game.state.hero.coins = 1000
    attempt(game, Aim.WAGER, "I play him at dice")
    assert not game.play().opposition and game.state.hero.coins in (1000, 900)


def test_a_trick_with_no_hope_gives_way_to_one_like_it_unless_it_was_named(monkeypatch):
    monkeypatch.setattr(aiming, "ranked_aims", lambda plan: [(Aim.FRIGHTEN, 0.7), (Aim.DISTRACT, 0.3)])
    for line, aim in (("I wave a leg at it", Aim.DISTRACT), ("I wave a leg to scare it", Aim.FRIGHTEN)):
        game = lit({"foes": "wolf", "alert": "busy"})
        attempt(game, "", line)
        assert game.state.memory.grounds.line.endswith("might-look" if aim is Aim.DISTRACT else "wrong-fear")


@pytest.mark.parametrize(
    ("line", "aim"),
    [
        ("I force the goblin to taste the stew", Aim.ENLIST),
        ("I offer the goblin a torch if he tells us the way", Aim.COAX),
        ("I force the hatch to open", None),
    ],
)
def test_a_set_form_counts_only_if_it_is_aimed_at_someone(line, aim):
    assert overture(Plan(with_friends().play(), line)) is aim


def test_sleepers_are_hampered_without_a_fight_or_else_wake():
    game = lit({"foes": "2 goblins", "alert": "asleep"})
    attempt(game, Aim.HAMPER, "I knot their sleeves")
    band = game.play().band
    assert all("weakened" in each.conditions for each in band.present) == (band.alert == "asleep")
