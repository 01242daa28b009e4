"""Days on the road, nights in town, and places that stay as they were left."""

import pytest

from solo.gm.story import journeys
from solo.storage import SaveFolder
from tests.gm.campaigns import journey, lever_campaign, pass_days, provide, reloaded
from tests.rules.sheets import CATALOG
from tests.support import say


def rations(game):
    return sum(thing.count for thing in game.play().carried if thing.name == "ration")


def surrounded_by(terrain, seed=1, **options):
    game = lever_campaign(seed, goal="avenge", **options)
    region = game.state.campaign.region
    region.terrain = [terrain] * len(region.terrain)
    for place in region.places[1:]:
        place.cell = 0
    return game


def test_a_turn_in_the_wilderness_is_a_day_and_a_ration():
    game = surrounded_by("farmland")
    day, food = game.state.day, rations(game)
    game.send("travel south")
    assert (game.state.day, game.state.site.kind) == (day + 1, "wild")
    assert rations(game) == food - 1


def test_a_failed_roll_to_navigate_ends_the_day_somewhere_else():
    results = set()
    for seed in range(30):
        game = surrounded_by("forest", seed, calling="fighter")
        start = game.state.campaign.cell
        for roll in game.send("travel east").rolls:
            if roll.call.purpose == "navigate":
                assert (game.state.campaign.cell == start + 1) == roll.success
                results.add(roll.success)
    assert False in results


def test_rough_dry_country_tires_those_who_fail_their_saves():
    game = surrounded_by("crags", calling="mage", real_dice=True)
    told = game.send("travel east").text
    while game.state.throws:
        told += game.send("1").text
    assert "no water here" in told and "hard going" in told
    assert game.state.hero.ailments.count("fatigue") >= 2


def test_setting_out_short_of_food_gets_a_warning():
    game = lever_campaign(1, goal="avenge")
    place = game.state.campaign.region.place(game.state.campaign.quest.sites["ally"])
    place.known = True
    reply = game.send(f"travel to {place.title}")
    assert reply.status == "asked" and "food for 3" in reply.text


def test_the_warning_about_food_does_not_hide_the_one_about_water():
    game = lever_campaign(1, goal="avenge")
    region = game.state.campaign.region
    region.terrain = ["crags"] * len(region.terrain)
    place = region.place(game.state.campaign.quest.sites["ally"])
    place.known = True
    assert "short of water" in " ".join(game.send(f"travel to {place.title}").text.split())


def test_a_forager_feeds_the_party_on_the_night_of_arrival_too():
    game = lever_campaign(1, goal="avenge")
    game.state.hero.sheet.talents = [CATALOG.talents["woodwise"]]
    region = game.state.campaign.region
    region.terrain = ["farmland"] * len(region.terrain)
    place = region.place(game.state.campaign.quest.sites["ally"])
    place.known = True
    food = rations(game)
    assert game.send(f"travel to {place.title}").status != "asked"
    journey(game, place)
    assert game.state.campaign.place.id == place.id and rations(game) >= food


@pytest.mark.parametrize("book", ["open-lite", "itty-d20"])
def test_resting_until_healed_is_one_command_that_costs_days_and_coin(book):
    game = lever_campaign(2, book, goal="avenge")
    hero = game.state.hero
    most, coins, hero.hp = hero.hp, hero.coins, hero.hp - 6
    game.send("rest until healed")
    nights = game.state.day - 1
    assert hero.hp == most and hero.coins == coins - 20 * nights
    assert nights == 6 if book == "open-lite" else 1 <= nights <= 6


def test_a_level_is_taken_at_the_inn_and_not_on_the_road():
    game = surrounded_by("farmland", calling="fighter")
    game.state.hero.sheet.xp = 25
    game.send("travel south")
    assert game.state.hero.level == 1
    journey(game, game.state.campaign.region.town)
    game.send("sleep")
    assert (game.state.hero.level, game.mode) == (2, "question")


def test_a_site_stays_as_it_was_left_and_restocks_in_time():
    game = lever_campaign(3, calling="fighter", goal="avenge", slot=SaveFolder.default().create("game"))
    world = game.state.campaign
    place = world.region.place(world.quest.sites["bargain"])
    journey(game, place)
    provide(game, "crowbar")
    say(game, game.state.site.ways[0].heading, "drop crowbar", "back")
    game.state.room = game.state.site.entrance.id
    for room in game.state.site.rooms:
        room.visited = True
    settled = {band.id for band in game.state.site.bands if band.room}
    journey(game, game.state.campaign.region.town)
    game = reloaded(game)
    pass_days(game, 7)
    journey(game, game.state.campaign.region.place(place.id))
    assert "crowbar" in [thing.name for thing in game.state.site.rooms[1].things]
    assert {band.id for band in game.state.site.bands if band.room} > settled


def test_tracks_in_open_country_lead_to_a_place_nearby():
    game = surrounded_by("farmland", calling="rogue")
    game.send("travel south")
    game.state.site.bands, game.state.options.real_dice = [], True
    place = next(each for each in game.state.campaign.region.places if each.kind == "landmark")
    place.cell, place.known = game.state.campaign.cell + 1, False
    game.state.hero.sheet.background = None
    assert "one day east" in say(game, "track", "1")
    assert game.state.campaign.region.place(place.id).known


def test_games_open_with_different_journeys():
    first_days = {say(surrounded_by("farmland", seed), "travel south").split(". ")[1] for seed in range(8)}
    assert len(first_days) > 2


@pytest.mark.parametrize("overloaded", [False, True])
def test_a_site_on_the_way_is_skirted_unless_the_journey_ends_there_and_is_kept_either_way(overloaded):
    game = lever_campaign(3, calling="fighter", goal="avenge")
    world = game.state.campaign
    town, passed = world.region.town, world.region.place(world.quest.sites["bargain"])
    world.jobs, world.region.terrain = [], ["farmland"] * len(world.region.terrain)
    for place in world.region.places[1:]:
        place.cell = town.cell + 1 if place is passed else 0
    journey(game, passed)
    rooms = [room.id for room in game.state.site.rooms]
    journeys.walk(game.play(), "east")
    game.state.site.bands, game.state.battle = [], None
    provide(game, "4 rations, 6 heavy armor" if overloaded else "4 rations")
    journeys.travel_to(game.play(), town)
    assert game.state.campaign.place.id == (passed if overloaded else town).id
    if not overloaded:
        journey(game, passed)
    assert [room.id for room in game.state.site.rooms] == rooms


def test_fatigue_is_not_slept_off_on_a_night_that_may_bring_it_back():
    game = surrounded_by("crags")
    game.state.hero.ailments = ["fatigue"]
    provide(game, "4 rations, 2 waterskins")
    journeys.walk(game.play(), "north")
    assert "fatigue" in game.state.hero.ailments
