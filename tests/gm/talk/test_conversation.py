"""The thread of a conversation, and what the hero's words do."""

import pytest

from solo.game.completion import completions
from solo.gm.body import inventory
from solo.gm.talk import scenes
from tests.gm.campaigns import enter_vault, journey, lever_campaign, pass_days, regard, secret_keeper, serving
from tests.support import delve, say, scene


@pytest.fixture
def game():
    game = lever_campaign(1)
    game.send("talk to innkeeper")
    return game


def facing_the_villain(seed):
    game = lever_campaign(seed)
    world = game.state.campaign
    journey(game, world.region.place(world.quest.lair))
    game.state.battle = None
    band = enter_vault(game)
    band.members = band.members[:1]
    band.stance, band.alert = "wary", "aware"
    game.state.campaign.quest.gained.append("secret")
    game.send("save")
    return game


def test_the_subject_and_the_listener_carry_over(game):
    assert "proofs" in game.send("why?").text
    assert "two days northwest" in game.send("how far is it?").text
    game.send("leads")
    assert "says Kester" in game.send("is it dangerous there?").text


@pytest.mark.parametrize("line", ["exmaine me", "exmaine innkeeper", "invetory"])
def test_a_misspelled_command_is_not_speech(game, line):
    assert "says Kester" not in game.send(line).text


def test_one_neighbor_tells_what_another_wants(game):
    other = next(each for each in game.state.campaign.townsfolk() if each.wish and not each.service)
    assert other.wish.label in game.send(f"what does {other.name} want?").text
    assert other.wish.label in game.send("people").text


def test_they_say_what_it_is_that_they_do_not_know(game):
    assert "walrus" in game.send("ever seen a walrus?").text
    assert "the moon" in game.send("what do you know about the moon of Pell?").text
    assert "I do not know who invented the wheelbarrow" in game.send("who invented the wheelbarrow?").text


def test_a_subject_runs_out_honestly(game):
    told = [game.send(line).text for line in ["tell me about the stew", *["go on"] * 6]]
    assert "the stew" in told[-1] and len(set(told[:3])) == 3


def test_a_companion_gives_an_opinion_of_whoever_was_just_speaking(game):
    say(game, "recruit Pia", "Kester, how are you?")
    reply = game.send("Pia, do you trust him?").text
    assert "says Pia" in reply and "Kester" in reply


def test_the_gm_answers_from_what_the_hero_has_learned():
    game = lever_campaign(1)
    reply = game.send("who is Bosun Tarrow?")
    assert reply.verb == "recall" and "navy" in reply.text
    assert "Nobody has told you" in game.send("why is Bosun Tarrow building a ship?").text

    told = game.send("Kester, why is Bosun Tarrow doing this?").text.split('"')[1].rstrip(",")
    game.send("goodbye")
    assert told in game.send("why is Bosun Tarrow doing this?").text


def test_goodbye_ends_the_conversation_and_not_the_game(game):
    assert game.mode == "talk"
    assert game.send("goodbye").verb == "tell" and game.mode == "town"


def test_subjects_stand_out_and_are_offered_until_they_are_exhausted():
    game = lever_campaign(1)
    reply = game.send("talk to innkeeper")
    assert "Bosun Tarrow" in [
        span.text for line in reply.lines for span in line.spans if span.style == "subject"
    ]
    assert "the packet of letters" in game.send("topics").text
    assert "the packet of letters" in [name for name, _ in completions(game, "ask kester about ")]

    say(game, "tell me about the packet of letters", *["go on"] * 8)
    assert "the packet of letters" not in game.send("topics").text


def test_nothing_is_offered_or_told_of_a_lever_before_it_is_heard_of():
    game = lever_campaign(1)
    item = game.state.campaign.quest.villain.weakness.item
    assert item not in say(game, "topics for Pia")
    assert not any(place.known for place in game.state.campaign.region.places[1:])
    game.send(f"Pia, where is the {item}?")
    assert not any(place.known for place in game.state.campaign.region.places[1:])


def test_nobody_makes_the_same_remark_twice_in_a_day(game):
    spoken = [text for text in (game.send("thank you").text for _ in range(9)) if '"' in text]
    assert len(spoken) == len(set(spoken)) > 2


def test_an_insult_costs_goodwill_and_an_apology_mends_it(game):
    innkeeper = serving(game, "inn")
    game.send("you are a fool")
    assert regard(game, innkeeper) < 0
    game.send("I am sorry, I should not have said that")
    assert regard(game, innkeeper) == 0


def test_a_claim_is_remembered(game):
    game.send("I am a beekeeper from the coast")
    assert "you are a beekeeper from the coast" in game.send("what did I tell you?").text


def test_a_false_report_of_the_villains_death_is_found_out(game):
    game.state.campaign.region.places[1].left_on = 1
    game.send("Bosun Tarrow is dead")
    pass_days(game, 3)
    assert "it was not so" in game.send("talk to innkeeper").text


def test_a_death_is_believed_only_if_it_is_true(game):
    assert "is alive" in game.send("Hildreth is dead").text
    next(each for each in game.state.campaign.folk.values() if each.name == "Hildreth").gone = "dead"
    reply = game.send("Hildreth is dead").text
    assert "Hildreth" in reply and "alive" not in reply


def test_a_strangers_promise_is_not_taken_on_credit():
    game = lever_campaign(5)
    folk = secret_keeper(game)
    told = say(game, f"talk to {folk.name}", "what do you want?", "I will bring it, I promise")
    assert "I do not know you" in told
    assert game.state.campaign.promises and not game.state.campaign.quest.gained


def test_a_sum_that_is_offered_outright_is_paid():
    game = scene({"foes": "goblin", "stance": "wary", "alert": "watching"})
    game.state.hero.coins = 500
    game.send("I will give you five silver if you let us through")
    assert game.state.hero.coins == 450 and not game.play().opposition


def test_the_secret_is_used_by_telling_it_and_by_nothing_else():
    game = facing_the_villain(2)
    quest = game.state.campaign.quest
    assert quest.villain.name == "Mother Sallow"

    say(game, "Sallow, why are you doing this?", "you bake a fine loaf", "the town is starving")
    assert game.state.campaign.quest.pressed == []
    game.send("they all collected money for you, and the beadle drank it")
    assert game.state.campaign.quest.pressed == ["secret"]


def test_a_companions_past_comes_out_by_degrees():
    game = scene({}, party={"Maud": "fighter"})
    told = [game.send("Maud, tell me about your past").text for _ in range(3)]
    assert len(set(told)) == 3 and "short acquaintance" in told[-1]
    game.state.turn += 100
    game.send("save")
    assert "We had words" in game.send("Maud, tell me about your past").text


def test_the_dead_are_mourned_by_those_who_were_there():
    game = lever_campaign(1)
    say(game, "recruit Pia", "recruit Hildreth")
    play = game.play()
    inventory.leave_body(play, play.state.companions[1])
    scenes.play_out(play)
    told = " ".join(span.text for line in game.narrate(play.events) for span in line.spans)
    assert "says Pia" in told and told.count("Hildreth") >= 2


def test_someone_with_nothing_written_has_the_general_answers():
    game = delve(1)
    stranger = game.play().room.people[0]
    stranger.name = "Quillon"
    assert (
        f"I am Quillon, a {stranger.person.trade}".split(", a")[0] in game.send("Quillon, who are you?").text
    )
    assert "share" in game.send("how much do you charge?").text
    assert "You are welcome" in game.send("thank you").text


def test_a_plain_command_is_never_taken_for_talk(game):
    verbs = [
        game.send(line).verb for line in ("people", "inventory", "what am I carrying?", "x fire", "east")
    ]
    assert verbs == ["people", "inventory", "inventory", "examine", "go"]


def test_a_correction_asks_the_last_question_again(game):
    one, other = [each for each in game.state.campaign.townsfolk() if each.wish and not each.service][:2]
    say(game, f"tell me about {one.name}", "Kester, how are you?", "what does he want?")
    assert other.wish.label in game.send(f"No, I meant {other.name}.").text


def test_someone_who_is_quoted_is_not_turned_to(game):
    assert "says Kester" in game.send("Pia tells me you have work").text


def test_a_sentence_that_trails_off_gets_a_reply(game):
    assert game.send("why are you not out in the fields, then?").verb == "ask"
