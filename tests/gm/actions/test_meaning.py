"""A command acts on the thing and the person that the player meant, and spends nothing else."""

import pytest

from solo.gm.core.intents import Intent, yes_or_no
from solo.gm.core.verbs import Verb
from tests.gm.campaigns import lever_campaign
from tests.gm.staging import band, carried, depth, do, room, stage
from tests.parser.scenes import fresh
from tests.support import say, scene

PARTY = {"Maud": "fighter", "Pia": {"calling": "fighter", "gear": "sword"}}


def swords(game):
    return [[thing.worn for thing in being.kit if thing.name == "sword"] for being in game.play().party]


def test_the_rope_to_cut_under_a_hoist_is_the_hoists():
    game = stage(room("grain hoist", foes="2 orcs"), gear="rope")
    assert "barley comes down" in game.send("cut the rope").text
    assert carried(game, "rope")


@pytest.mark.parametrize(
    "line",
    ["take sword from Pia", "take Pia's sword", "take Pia's spare sword", "Pia, give me my sword back"],
)
def test_a_companion_who_is_named_hands_over_a_spare(line):
    game = scene({}, party=PARTY)
    assert "Pia hands you" in say(game, line)
    assert swords(game) == [[True, False], [True], [True]]


def test_one_companion_can_be_told_to_give_to_another():
    game = scene({}, party=PARTY)
    say(game, "Pia, give Maud your sword")
    assert swords(game) == [[True], [True, False], [True]]


def test_a_companions_thing_can_be_offered_to_a_creature():
    game = scene({"foes": "orc"}, party=PARTY)
    assert "orc" in say(game, "offer him Pia's sword")
    assert swords(game)[0] == [True]


def test_an_order_that_a_companion_cannot_take_says_so():
    reply = scene({}, party=PARTY).send("Pia, draw your sword")
    assert reply.status == "refused" and "their own gear" in reply.text


def test_giving_more_than_is_carried_asks_first():
    game = stage(room(foes="4 orcs", stance="hostile"))
    band(game).want, before = game.play().maker.setting.want["food"], carried(game, "ration")
    assert game.send("give them twenty rations").status == "asked"
    assert carried(game, "ration") == before


def test_so_many_more_is_a_count_of_its_own_thing():
    game = scene({"loot": "rope, 6 torches"}, calling="rogue")
    before = carried(game, "torch")
    say(game, "take the rope and two more torches")
    assert (carried(game, "rope"), carried(game, "torch")) == (1, before + 2)


def test_two_things_are_both_taken_after_a_move():
    game = stage(room(), room(loot="rope, horseshoe"))
    do(game, "go north and take the rope and horseshoe")
    assert carried(game, "rope") and carried(game, "horseshoe")


def test_a_kit_goes_only_on_the_one_who_is_named():
    game = scene({}, party={"Maud": {"hp": 1}}, hp=1, gear="2 medicinal kits", start=0)
    before = carried(game, "medicinal kit")
    assert "Maud's wounds are dressed" in say(game, "bandage Maud")
    assert carried(game, "medicinal kit") == before - 1


def test_nobody_flees_back_to_those_they_have_just_escaped():
    game = stage(room(foes="goblin"), room(foes="ogre", stance="hostile"))
    site = game.state.site
    site.bands[1].notes.add("seen")
    site.ways[0].traits.add("walked")
    site.ways[1].traits.add("walked")
    game.state.came_by = site.ways[1].id
    do(game, "get out of here")
    assert depth(game) == 0


def test_a_shout_among_friends_says_why_nothing_comes():
    game = scene({"foes": "2 goblins", "stance": "friendly"}, {"foes": "orc"})
    assert "while the goblins are about" in say(game, "shout")


def test_a_gift_to_a_thing_is_declined_in_so_many_words():
    assert "no use for the ration" in say(scene({"features": ["toll face"]}), "give ration to the stone face")


def test_asking_a_companion_for_what_they_lack_does_not_buy_it():
    game = lever_campaign("heron-9", calling="fighter")
    say(game, "recruit Agathe")
    coins = game.state.hero.coins
    assert game.send("Agathe, give me your staff").status == "refused" and game.state.hero.coins == coins


@pytest.mark.parametrize("line", ["give the orcs a silver piece", "give the orcs a pike"])
def test_nothing_is_given_away_on_a_guess(line):
    game = scene({"foes": "2 orcs"}, gear="child's pipe")
    say(game, line)
    assert carried(game, "child's pipe")


def test_a_bare_verb_goes_to_the_one_feature_that_it_works():
    assert "something to dig with" in say(scene({"features": ["turned earth"]}), "dig")
    game = scene({"features": ["leech pool"]}, hp=5)
    assert "leech" not in say(game, "sit") and game.state.hero.hp == 5


def with_agathe(**options):
    game = lever_campaign("heron-9", calling="mage", **options)
    say(game, "recruit Agathe")
    game.state.hero.coins = 5000
    return game


def in_use(being):
    return [thing.name for thing in being.kit if thing.worn and thing.has("weapon")]


@pytest.mark.parametrize("line", ["swap my staff for Agathe's sword", "trade staff with Agathe"])
def test_a_swap_with_a_companion_leaves_the_shops_out_of_it(line):
    game = with_agathe()
    say(game, line)
    assert [in_use(being) for being in game.play().party] == [["sword"], ["staff"]]
    assert game.state.hero.coins == 5000


def test_a_companion_who_is_told_to_carry_things_does_not_buy_them():
    game = with_agathe()
    say(game, "have Agathe carry the torches and the rations")
    assert {"torch", "ration"} <= {thing.name for thing in game.state.companions[0].kit}
    assert game.state.hero.coins == 5000


def test_a_gift_to_a_companion_is_not_their_own_thing_of_that_name():
    game = scene({"foes": "orc", "stance": "friendly"}, party=PARTY)
    say(game, "give Maud sword")
    assert swords(game) == [[], [True, False], [True, False]]


def test_the_healer_is_not_paid_for_bandaging_someone_else():
    game = with_agathe()
    game.state.hero.hp = 3
    say(game, "bandage Dorcas")
    assert game.state.hero.coins == 5000


def test_what_has_just_been_bought_is_it():
    assert "not carrying" not in say(with_agathe(), "buy a dagger and wield it")


def test_two_alike_are_sold_in_one_sentence():
    game = with_agathe()
    game.state.hero.kit += game.play().maker.loot("2 crowbars")
    assert "for the two crowbars" in say(game, "sell the crowbars")


def test_the_goal_names_the_site_of_a_part_that_was_left_behind():
    game = with_agathe(goal="cure")
    quest, region = game.state.campaign.quest, game.state.campaign.region
    place = region.place(next(iter(quest.sites.values())))
    place.known, place.left_on = True, 1
    assert f"Next: fetch the {quest.goal.parts[0]} from {place.name}." in say(game, "goal")


def test_healing_asks_which_remedy_when_there_are_several():
    game = scene({}, calling="mage", choices=["knitbone"], hp=2, gear="medicinal kit")
    game.state.hero.ailments = ["fatigue"]
    say(game, "heal myself")
    assert game.choices() == ["knitbone", "wounds", "fatigue"]
    say(game, "knitbone")
    assert game.state.hero.hp > 2 and carried(game, "medicinal kit")


def test_running_past_those_who_would_not_start_anything_is_confirmed():
    game = scene({"foes": "2 orcs", "stance": "wary"})
    say(game, "talk")
    game.state.came_by = None
    assert game.send("get out of here").status == "asked"


def test_healing_in_a_fight_points_to_the_spell():
    game = stage(room(foes="ogre"), spells=["knitbone"])
    do(game, "attack", lucky=False)
    assert game.mode == "combat" and "`cast knitbone`" in say(game, "heal myself")


def test_asking_how_one_would_fare_gives_the_odds():
    assert scene({"foes": "3 goblins"}).send("how would we fare against them?").verb == "odds"


def test_the_medicine_that_is_named_is_the_one_that_is_used():
    game = scene({}, gear="comfrey ointment, medicinal kit")
    game.state.hero.hp = 1
    game.send("treat me with the medicinal kit")
    assert "comfrey ointment" in [each.name for each in game.state.hero.kit]
    assert "medicinal kit" not in [each.name for each in game.state.hero.kit]


def test_yes_to_a_guess_is_no_way_out_of_a_fight():
    game = fresh("fight")
    game.state.question = yes_or_no("ask.meant", Intent(Verb.SEARCH), command="search")
    assert game.send("yes").status == "refused"
    assert game.state.battle
