"""What goes wrong only after many goals, many heroes or a lot of bad luck."""

from collections import Counter

from solo.gm.story import arrivals, quests
from solo.world.generate.campaign.region_sites import bystander
from tests.gm.campaigns import journey, lever_campaign, provide
from tests.gm.story.test_plots import with_levers
from tests.support import say


def test_places_keep_distinct_names_and_jobs_keep_their_places_through_thirty_goals():
    play = lever_campaign(4).play()
    for _ in range(30):
        quests.adopt(play, play.campaign.quest.goal)
        world, places = play.campaign, {place.id: place.title for place in play.campaign.region.places}
        assert max(Counter(places.values()).values()) == 1
        assert places.keys() >= {
            world.quest.lair,
            *world.quest.sites.values(),
            *(job.place for job in world.jobs),
        }


def test_only_the_latest_settlers_stay_in_town():
    play = lever_campaign(4).play()
    for number in range(10):
        quests.take_in(play, bystander(play.maker, f"Friend {number}", "freed"))
    arrivals.take_attendance(play)
    arrivals.see_off_settlers(play)
    in_rooms = [being.name for room in play.site.rooms for being in room.people if "Friend" in being.name]
    assert in_rooms == [f"Friend {number}" for number in range(6, 10)]
    assert sum("Friend" in folk.name for folk in play.campaign.folk.values()) == 4


def test_a_hero_with_no_light_and_no_coin_can_still_go_in():
    game = lever_campaign(9, calling="fighter")
    journey(game, game.state.campaign.region.place(game.state.campaign.quest.sites["weakness"]))
    game.state.hero.kit = [thing for thing in game.state.hero.kit if not thing.has("light", "kindles")]
    assert "firebrand" in game.send("north").text and not game.play().dark


def test_companions_do_not_fight_on_to_kill_the_villain_unnoticed():
    game, _ = with_levers(2, "avenge", "weakness")
    game.state.companions = [game.play().maker.character(name, "fighter", 10) for name in "ABC"]
    say(game, "attack", "yes")
    game.state.hero.health = "dead"
    hp = game.play().band.leader.hp
    assert not game.send("defend").rolls
    assert (game.state.ending, game.state.campaign.quest.fate, game.play().band.leader.hp) == ("dead", "", hp)


def test_the_spy_owns_up_only_when_the_hero_has_grounds():
    game = lever_campaign(3)
    world = game.state.campaign
    lure = next(rumor for rumor in world.rumors if rumor.kind == "false")
    lure.heard, accusing = True, f"accuse {world.folk[lure.about].name} of lying"
    assert "prove it" in game.send(accusing).text
    next(rumor for rumor in world.rumors if rumor.kind == "spy").heard = True
    assert "There is nothing at" in game.send(accusing).text
    assert all(rumor.kind != "false" for rumor in game.state.campaign.rumors)


def test_a_find_that_somebody_wants_leads_to_them():
    game = lever_campaign(3)
    world = game.state.campaign
    job = world.jobs[0]
    provide(game, job.errand.item)
    other = next(folk for folk in world.townsfolk() if folk.id != job.giver and not folk.for_hire)
    assert job.errand.item in game.send("leads").text
    assert world.folk[job.giver].name in game.send(f"ask {other.name} about the {job.errand.item}").text


def test_a_companion_finds_new_arms_once():
    game, armed = lever_campaign(3), []
    name = next(being.name for being in game.play().neighbors if being.for_hire)
    for _ in range(2):
        game.send(f"recruit {name}")
        game.state.companions[0].kit = []
        game.send(f"dismiss {name}")
        armed.append(any(being.name == name and being.carried("weapon") for being in game.play().neighbors))
    assert armed == [True, False]


def test_the_goal_says_so_when_the_thing_to_be_put_back_is_not_carried():
    goal = next(
        each for each in lever_campaign(1).play().maker.setting.goal.values() if each.ends == "placed"
    )
    game = lever_campaign(1, goal=goal.name)
    assert "left in" not in say(game, "goal")
    assert f"(the {goal.prize}, left in" in say(game, f"drop {goal.prize}", "yes", "goal")
