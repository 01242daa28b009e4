"""A plan is judged by its means and its aim, against the creature that it is tried on."""

import pytest
from msgspec.structs import replace

from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.plans import rulings
from solo.gm.plans.aims import ranked_aims
from solo.gm.plans.reading import Plan
from solo.speech.kinds import Aim
from solo.world.notes import BandNote
from tests.support import say, scene

GHOST = "I moan like a ghost to scare them off"


def facing(foes, alert="busy", gear="dagger", party=None, **kind):
    game = scene({"foes": foes, "alert": "busy"}, {}, gear=gear, party=party or {})
    band = game.play().band
    band.alert = alert
    band.stance = "wary" if alert == "aware" else None
    for member in band.members:
        member.creature = replace(member.creature, **kind)
    game.play().room.lit = True
    return game


def test_the_stakes_are_stated_and_nothing_happens_until_they_are_accepted():
    game = facing("2 goblins", fears="salt", nerve=6)
    reply = game.send(GHOST)
    assert reply.status == "asked" and "superstition" in reply.text and "given yourself away" in reply.text
    game.send("no")
    assert game.play().band.alert == "busy"


def test_a_plan_can_be_put_off_while_the_odds_are_bettered():
    game = facing("2 goblins", fears="salt", nerve=6)
    game.send(GHOST)
    game.play().room.lit = False
    for thing in game.play().carried:
        thing.traits.discard("lit")
    game.send("inventory")

    reply = game.send("do it")
    assert not reply.rolls and not game.play().opposition
    assert "no light" in game.send("why").text


def test_a_sham_of_what_they_really_fear_works_without_the_thing_itself():
    game = facing("2 goblins", fears="holy")
    say(game, "I recite a prayer in a deep voice to frighten them", "yes")
    assert not game.play().opposition


def test_the_wrong_means_gets_the_reason_and_teaches_what_would_do():
    game = facing("wolf", "aware", fears="lit")
    assert "would take fire" in game.send("I wave my dagger about to scare it off").text
    assert game.play().opposition


def test_a_ghost_in_plain_view_fools_nobody():
    game = facing("2 goblins", "aware", fears="salt", nerve=6)
    assert "plain view" in game.send(GHOST).text and game.play().opposition


def test_word_of_a_trick_gets_around_a_site():
    game = facing("2 goblins", fears="salt", nerve=6)
    game.state.site.tricks.append("ghost")
    assert "Word of that trick" in say(game, GHOST, "yes")


def test_a_lie_that_the_timid_dread_needs_no_die():
    game = facing("2 goblins", "aware", nerve=6)
    game.send("talk to goblin")
    reply = game.send("twenty soldiers are coming down the stairs")
    assert not [roll for roll in reply.rolls if roll.call.who != 0] and not game.play().opposition


def test_means_that_are_not_to_hand_are_named():
    game = facing("2 goblins")
    assert "no mirror" in game.send("I flash light at them with my mirror to scare them").text


def test_an_unclear_aim_is_asked_for():
    game = facing("2 goblins")
    result = game.session.attempt(Intent(Verb.PLAN, text="I do a thing that they will not expect"))
    assert result.status == "asked" and len(game.state.question.answers) > 1


def test_edges_never_come_to_more_than_the_books_limit():
    ruling = rulings.ruled("ruling.might-believe", None, ("a", -2), ("b", -2), ("c", -2))
    assert sum(edge.amount for edge in ruling.edges) == -rulings.MOST_EDGE


def test_a_sleeper_can_be_taken_prisoner_with_no_roll():
    game = facing("2 goblins", "asleep")
    game.send("I put a hand over his mouth and take him prisoner")
    assert game.play().band.stance == "cowed"


def test_a_peek_or_a_scout_shows_the_next_room_without_entering_it():
    for line in ("peek north", "send Maud to scout north"):
        game = scene({}, {"foes": "2 orcs", "alert": "asleep"}, party={"Maud": "fighter"})
        here = game.state.room
        direction = next(way for way in game.play().exits if way.beyond(here) > here).direction(here)
        assert "wo orcs are there, asleep" in game.send(line.replace("north", direction)).text
        assert game.state.room == here


def test_however_a_thing_is_loosened_it_comes_down():
    game = scene({"foes": "ogre", "alert": "busy", "features": ["headless statue"]}, gear="dagger")
    game.send("I hack at its plinth and shove the statue over on top of the ogre")
    assert game.play().feature("toppled")


def test_a_plan_that_plainly_cannot_work_is_refused_at_no_cost():
    game = facing("2 goblins", fears="salt")
    reply = game.send("I claim that the meeting has been moved, so they will let us pass")
    assert reply.status == "refused" and "nothing to show" in reply.text
    assert game.play().band.alert == "busy"


def test_a_din_that_they_dread_needs_no_hiding_and_no_stated_aim():
    game = facing("2 goblins", "aware", fears="noisy")
    game.play().band.notes.add(BandNote.FEAR)
    game.send("I beat on my dagger with all my might, making a terrible racket")
    assert not game.play().opposition


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        (
            "I hook my crowbar behind its ankle and yank it off its feet",
            "the goblin, to avoid being knocked down",
        ),
        ("I whirl my rope at the goblin to tangle it up", "the goblin, to avoid being slowed"),
    ],
)
def test_a_stunt_says_how_it_was_taken_and_gives_the_foe_a_save(line, deed):
    game = facing("goblin", "aware", gear="crowbar, rope")
    assert deed in game.send(line).text and not game.state.battle
    assert "save" in game.send("yes").text


def test_what_hangs_overhead_can_be_brought_down_on_a_foe_once():
    game = facing("ogre", "aware")
    game.play().room.text = "It is a bare cell. A lantern hangs from a hook."
    line = "I knock the lantern loose so it comes down on the ogre"
    assert "the ogre, to avoid being hurt" in game.send(line).text
    assert "goes straight for the ogre" in game.send("yes").text
    assert "hangs" not in game.play().room.text


@pytest.mark.parametrize(
    ("line", "aim"),
    [
        ("I pile the crates across the door so nothing can come through", Aim.BLOCK),
        ("I crawl under the overturned cart to hide", Aim.HIDE),
    ],
)
def test_a_negation_or_an_adjective_is_not_an_aim(line, aim):
    assert ranked_aims(Plan(scene({}).play(), line))[0][0] is aim


def test_a_hostage_has_to_be_one_whom_the_leader_cares_for():
    game = facing("ogre, goblin", "aware")
    assert "not stand aside for the sake of the goblin" in game.send("I grab the goblin as a hostage").text


def test_a_thing_that_is_made_for_the_job_has_its_own_effect():
    game = facing("goblin", "aware", gear="net")
    text = say(game, "I rush the goblin with the net, tangling it up", "yes")
    assert "The net opens in the air" in text


def test_cutting_what_foes_lie_on_is_no_attack_on_them():
    game = facing("2 goblins", "asleep")
    band = game.play().band
    band.activity = replace(band.activity, details={"sacks": "They are empty."})
    assert game.send("cut sacks").status == "refused" and not game.state.battle
