"""Options, incidents and endings, as a player meets them."""

import re
from pathlib import Path

import pytest

from solo.gm.plots import factions
from solo.playtest.playing import Playthrough
from solo.world.region import SIDE, Place
from tests.gm.campaigns import journey
from tests.gm.plots.plotting import doing, holds, pack_of, plotted
from tests.support import options, say

GATE = """
person.smith = { kind = "townsfolk" }
option.gate = { label = "mend the gate", cues = ["repair", "hinges"], days = 2, text = "It shuts." }
option.cart = { label = "ask {smith} about the cart", with = "smith", says = "It went north." }
option.dear = { label = "hire an army", gold = 900 }
"""
FORK = """
counter = { way = 0 }
[plot.p.incident.fork]
when = "day >= 3"
text = "A messenger comes."
choice = [
    { label = "take the offer", cues = ["accept"], does = "way = 1" },
    { label = "burn the letter", sure = "Really?", does = "way = 2" },
]
"""


def example():
    manual = (Path(__file__).parents[3] / "docs" / "plots.md").read_text(encoding="utf-8")
    return pack_of(re.search(r"```toml\n(.*?)```", manual, re.S)[1])


def test_the_manuals_example_can_be_won_and_lost():
    def outcome(seed, bot):
        return Playthrough(options(seed, campaign=True, goal="the bell", pack=example()), bot).record.outcome

    assert "won" in (outcome(seed, "careful") for seed in range(5))
    assert outcome(0, "idle") == "lost"


def test_an_option_takes_its_days_and_is_then_closed():
    game = plotted(GATE)

    assert "It shuts." in say(game, "mend the gate")
    assert holds(game, "gate and day = 3")
    assert "mend the gate" not in game.choices()


def test_a_pick_can_be_made_to_stand_for_another_of_its_roles():
    game = doing(["cast target site1"], ["cast target lair"], roles='pick.target.of = ["site1", "lair"]')

    say(game, "do it 1")
    assert holds(game, "target is site1")
    say(game, "do it 2")
    assert holds(game, "target is lair")


@pytest.mark.parametrize(
    "line", ["do not mend the gate", "mend the gate if it rains", "should I mend the gate?"]
)
def test_an_option_that_is_not_meant_is_not_taken(line):
    game = plotted(GATE)

    game.send(line)

    assert holds(game, "not gate and day = 1")


def test_a_question_to_the_right_person_is_their_option():
    game = plotted(GATE)
    smith = game.state.campaign.plots[0].cast["smith"].name

    assert "It went north" in say(game, f"{smith}, what about that cart?")


def test_options_are_listed_by_number_and_must_be_paid_for():
    game = plotted(GATE)

    assert game.send("hire an army").status == "refused"
    assert "It shuts." in say(game, "options", "1")


def test_an_incident_stops_a_stay_and_must_be_answered():
    game = plotted(FORK)
    game.state.hero.hp = 1

    assert "A messenger comes." in say(game, "rest until healed")
    assert game.state.day == 3
    assert game.send("sleep").status != "done"
    game.send("I accept")
    assert holds(game, "way = 1")


@pytest.mark.parametrize("line", ["I won't accept; they will have to lump it", "I don't accept"])
def test_a_choice_that_is_turned_down_is_not_offered_back(line):
    game = plotted(FORK)
    say(game, "sleep", "sleep")

    assert "Do you mean" not in say(game, line)
    assert holds(game, "way = 0")


def test_a_choice_that_is_thought_better_of_is_put_again():
    game = plotted(FORK)

    assert "take the offer" in say(game, "sleep", "sleep", "2", "no").rpartition("Really?")[2]
    say(game, "2", "yes")
    assert holds(game, "way = 2")


def test_a_lost_goal_leaves_a_changed_world_to_go_on_in():
    game = plotted("""
        ending.late = { result = "lost", when = "day > 1", text = "Too late." }
        ending.rich = { result = "won", when = "gold > 900" }
    """)
    villain = game.state.campaign.quest.villain.name

    assert "Too late." in say(game, "sleep")
    assert game.state.ending == "lost"
    say(game, "go on", "test")

    assert game.state.ending is None
    assert game.state.campaign.remembered == {"victor": villain}
    assert game.state.campaign.region.blighted


def test_a_prize_that_is_moved_is_in_one_place_only():
    roles = 'place.camp = { kind = "spot", title = "camp", text = "A camp.", days = [1, 1] }'
    game = doing(["go lair"], ["move prize camp"], ["go camp"], roles=roles)

    def bowls():
        return [
            each for pile, _ in game.state.site.piles() for each in pile if each.name == "christening bowl"
        ]

    say(game, "do it 1")
    assert len(bowls()) == 1
    say(game, "do it 2")
    assert bowls() == []
    say(game, "do it 3")
    assert len(bowls()) == 1
    say(game, "take bowl")
    assert holds(game, "has prize")


def test_a_friend_who_is_seized_comes_home_when_untied():
    roles = (
        'person.friend = { kind = "inn" }\nplace.camp = { kind = "spot", title = "camp", text = "A camp." }'
    )
    game = doing(["seize friend camp"], ["go camp"], ["go town"], roles=roles)
    friend = game.state.campaign.plots[0].cast["friend"].name

    say(game, "do it 1")
    assert holds(game, "gone friend and not facing friend")
    say(game, "do it 2", f"untie {friend}", "do it 3")

    assert holds(game, "freed friend and facing friend and not gone friend")
    assert [each.name for each in game.play().neighbors].count(friend) == 1


def test_a_villain_who_is_moved_is_not_taken_for_beaten():
    game = doing(["go lair"], ["besiege"], ["go town"])

    say(game, "do it 1", "do it 2", "wait")
    assert holds(game, "not beaten villain")
    assert not any("villain" in band.notes for band in game.state.site.bands)
    say(game, "do it 3")
    assert holds(game, "facing villain and not beaten villain")


def test_foes_who_are_left_on_the_road_are_not_beaten():
    game = doing(["bring gang"], roles='foes.gang = { row = "thugs", leader = true }')

    say(game, "do it 1")
    assert holds(game, "facing gang and not beaten gang")
    game.state.site.bands[0].stance = "cowed"
    say(game, "wait")
    assert holds(game, "beaten gang")


@pytest.mark.parametrize("lever", ["weakness", "bargain", "ally", "secret"])
def test_a_lever_can_be_had_without_going_for_it(lever):
    game = doing([f"lever {lever}"])

    say(game, "do it 1", "do it 1")

    assert game.state.campaign.quest.gained == [lever]


def test_a_site_can_be_made_ready_and_slipped_into():
    game = doing(["go lair", "lull", "unguard", "slip_in"], roles="lair = { strong = true, rooms = 20 }")

    say(game, "do it 1")

    site = game.state.site
    assert site.rooms[-1].id in site.routes(game.state.room, lambda way: not way.barred)
    assert not game.play().room.safe
    assert len(site.band_in(site.rooms[-1].id).members) == 1


def test_provisioning_buys_for_there_and_back():
    game = plotted(
        'place.far = { kind = "spot", title = "far cairn", text = "Stones.", days = [3, 3], known = true }'
    )
    game.state.hero.coins = 1000

    say(game, "recruit", "1", "provision for far cairn")

    assert holds(game, "food = 8")
    assert "enough already" in say(game, "provision for far cairn")


def test_a_note_agrees_with_its_number():
    game = plotted("""
        counter = { n = 1 }
        option.o = { label = "add", again = true, note = "{n} {n:egg|eggs}", does = "n + 1" }
    """)
    assert say(game, "options").rstrip().endswith("1 egg")
    assert "2 eggs" in say(game, "1", "options")


def test_a_stranger_who_is_banished_from_afar_is_gone_on_return():
    game = plotted(
        """
        person.cook = { kind = "stranger", at = "town", trade = "cook", scene = "{Who} is peeling." }
        place.ford = { kind = "spot", title = "ford", days = [1, 1], known = true, text = "A ford." }
        incident.taken = { when = "at ford", does = "banish cook" }
        """
    )
    region = game.state.campaign.region
    assert any(each.person.trade == "cook" for each in game.play().neighbors)
    journey(game, next(each for each in region.places if each.title == "ford"))
    journey(game, region.town)
    assert not any(each.person.trade == "cook" for each in game.play().neighbors)


def test_a_neighbor_who_is_seized_from_afar_and_ransomed_is_home_again():
    game = plotted(
        """
        person.friend = { kind = "townsfolk" }
        place.ford = { kind = "spot", title = "ford", days = [1, 1], known = true, text = "A ford." }
        incident.taken = { when = "at ford", does = "seize friend lair" }
        option.redeem = { label = "pay the ransom", at = "town", when = "taken", does = "free friend" }
        """
    )
    region = game.state.campaign.region
    before = {each.name for each in game.play().neighbors}
    journey(game, next(each for each in region.places if each.title == "ford"))
    journey(game, region.town)
    assert len(before - {each.name for each in game.play().neighbors}) == 1
    game.send("pay the ransom")
    assert before <= {each.name for each in game.play().neighbors}


def test_an_option_is_heard_in_the_players_own_words_even_in_the_middle_of_talk():
    game = plotted(
        """
        person.host = { kind = "inn" }
        option.a = { label = "quiz {host}", with = "host", examples = ["Where were you?"], says = "In bed." }
        option.pump = { label = "gossip at the pump", days = 1, text = "They know." }
        """
    )
    assert "In bed" in say(game, "talk to innkeeper", "where were you then?")
    assert "They know." in say(game, "I'll spend the whole day gossiping at the pump")


def test_a_plot_that_starts_in_a_full_region_takes_the_ground_of_an_old_site():
    game = plotted("""
option.go = { label = "follow the lead", does = "start lead" }
[plot.lead]
place.ford = { kind = "spot", title = "The Ford", text = "Water." }
""")
    region = game.state.campaign.region
    in_use = [each.id for each in region.places]
    for cell in region.free_cells(1, SIDE):
        region.places.append(Place(id=game.state.new_id(), title=f"Ruin {cell}", kind="site", cell=cell))
    say(game, "follow the lead")
    assert region.places[-1].title == "The Ford"
    assert [each.id for each in region.places[: len(in_use)]] == in_use


def test_a_choice_with_no_words_is_never_the_whole_reply():
    game = doing("way = 1", "earn 2", roles="counter = { way = 0 }")
    assert "that is that" in say(game, "do it 1")
    assert "that is that" not in say(game, "do it 2")


def test_a_faction_gives_up_a_place_that_it_fails_to_take():
    play = doing().play()
    attacker, holder = sorted(play.campaign.powers, key=lambda each: each.faction.seeks != "rivals")[:2]
    holder.might = 9
    place = attacker.bound_for = holder.holds[0]
    holder.rests_until = 999
    attacker.might = 8
    bound = []
    for _ in range(60):
        attacker.rests_until = 0
        factions.move(play)
        bound.append(attacker.bound_for)
    assert place in attacker.given_up and place not in bound[bound.index(0) :]


def test_a_spot_is_headed_by_its_title_alone():
    spot = 'place.top = { kind = "spot", title = "high pasture", text = "Grass." }'
    told = say(doing("go top", roles=spot), "do it 1")
    assert "The high pasture  day" in told and ": high pasture" not in told
