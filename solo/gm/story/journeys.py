"""Crossing the region a day at a time, and keeping each place as it was left."""

import msgspec

from solo.dice import SeededDice
from solo.gm.body import light, rest
from solo.gm.core.happenings import CellEntered, Startled, TrailTaken
from solo.gm.core.play import Play
from solo.gm.core.verdicts import Refusal
from solo.gm.site import movement
from solo.gm.story import arrivals, calendar, quest_items, road_events, shelving
from solo.packs.adventures.plan import OPPOSITE
from solo.packs.campaign_entries import Terrain
from solo.rules.traits import Trait
from solo.world.generate.campaign.region_sites import build_site, build_wild
from solo.world.generate.maker import Maker
from solo.world.generate.sites import finds
from solo.world.places import Site
from solo.world.region import Place, around, distance, within

TRAIL_GIVES_OUT = 3
"""In trackless country that is new to the hero, on one day in this many."""
BLIGHT_RETOLD_EVERY = 4
WORTH_KEEPING = (Trait.FIND, Trait.PRIZE, Trait.BAIT, Trait.GRAVE)
"""The traits of things that stay where they were left, even in open country."""


def terrain_at(play: Play, cell: int) -> Terrain:
    terrains = play.maker.setting.terrain
    return terrains.get(play.campaign.region.terrain[cell]) or next(iter(terrains.values()))


def route_to(play: Play, place: Place) -> list[str]:
    """The directions of a shortest way that keeps clear of the enemies that the hero knows of."""
    campaign = play.campaign
    dangers = set(campaign.dangers)
    if campaign.quest and campaign.quest.besieged and not campaign.quest.fate:
        dangers.add(campaign.region.town.cell)
    return campaign.region.route(campaign.cell, place.cell, dangers)


def travel_to(play: Play, place: Place) -> None:
    """Keep walking until the hero is there, or something happens."""
    campaign = play.campaign
    if len(route_to(play, place)) > distance(campaign.cell, place.cell):
        play.tell("travel.detour")
    while campaign.cell != place.cell:
        if walk(play, route_to(play, place)[0], onward_to=place):
            if campaign.cell != place.cell and not play.opposition:
                play.tip("tip.travel-on")
            return


def walk(play: Play, direction: str, onward_to: Place | None = None) -> bool:
    """One day's journey. Returns whether it ends somewhere worth stopping."""
    campaign = play.campaign
    if direction not in around(campaign.cell):
        raise Refusal("refuse.edge", direction=direction)

    depart(play)
    play.pause()
    play.tell("travel.day", day=play.state.day, direction=direction)
    direction, lost = _find_the_way(play, direction)
    campaign.cell = around(campaign.cell)[direction]
    terrain = terrain_at(play, campaign.cell)
    _describe_the_day(play, terrain)

    tiring = terrain.rough and campaign.cell not in campaign.region.trodden
    passing = onward_to is not None and campaign.cell != onward_to.cell
    skirting = passing and _is_old_ground(play)
    if skirting:
        _stand_in(play, build_wild(play.maker, campaign))
    else:
        load_cell(play)

    rest.camp(play, water_to_hand=not is_dry(play, campaign.cell), tiring=tiring)
    had_news = calendar.catch_up(play)
    stopping = had_news or lost or not passing or play.rules.load(play.hero.actor).over
    if skirting:
        if not stopping:
            return False
        dropped = [thing for thing in play.room.things if not thing.fixed]
        load_cell(play)
        play.room.things += dropped

    behind = (way.id for way in play.exits if way.has(Trait.TRAIL) and way.heading == OPPOSITE[direction])
    play.state.came_by = next(behind, None)
    if arrivals.settle_in(play, passing) or road_events.chance_meeting(play, terrain, passing) or stopping:
        movement.arrive(play, from_afar=True)
        arrivals.be_greeted(play)
        play.announce(Startled())
        return True
    return False


def _is_old_ground(play: Play) -> bool:
    """A traveler who has been to a site, and has no job there, camps nearby. It can stay on the shelf."""
    place = play.campaign.place
    if place is None or place.kind not in ("site", "lair") or not (place.known and place.left_on):
        return False
    return all(job.place != place.id or job.planted for job in play.campaign.jobs)


def _describe_the_day(play: Play, terrain: Terrain) -> None:
    campaign = play.campaign
    play.recite(play.in_turn(terrain.name, terrain.journeys))
    blighted = campaign.cell in campaign.region.blighted
    if blighted and campaign.quest and not play.times_before("blight") % BLIGHT_RETOLD_EVERY:
        play.recite(campaign.quest.villain.blight)


def _find_the_way(play: Play, direction: str) -> tuple[str, bool]:
    """The direction really taken, and whether it is the wrong one."""
    campaign = play.campaign
    steps = around(campaign.cell)
    if steps[direction] in campaign.region.trodden or not terrain_at(play, steps[direction]).trackless:
        return direction, False
    if not play.dice.one_in(TRAIL_GIVES_OUT):
        return direction, False

    play.tell("travel.trackless")
    if play.roll(play.best_at("navigate")[1]).success:
        play.tell("travel.found-way")
        return direction, False

    astray = play.dice.pick([each for each in steps if each not in (direction, OPPOSITE[direction])])
    campaign.region.trodden.add(steps[direction])  # Nobody makes the same mistake twice.
    play.warn("travel.lost", direction=astray)
    return astray, True


def is_dry(play: Play, cell: int) -> bool:
    """Nobody built where there was no water."""
    return terrain_at(play, cell).dry and play.campaign.region.place_at(cell) is None


def dry_days(play: Play, place: Place) -> int:
    """How many days of the way to a place have no water."""
    cell = play.campaign.cell
    dry = 0
    for direction in route_to(play, place):
        cell = around(cell)[direction]
        if is_dry(play, cell):
            dry += 1
    return dry


def depart(play: Play) -> None:
    """Put the site away. Open country is forgotten, unless something of the hero's was left in it."""
    campaign = play.campaign
    site = play.site
    light.snuff(play)
    for band in site.bands:
        band.approach = None
    if place := campaign.place:
        place.left_on = play.state.day
        campaign.is_uneventful = True
    if _is_worth_keeping(play) and not shelving.is_kept(play):  # A camp must not replace the site it skirts.
        campaign.packed[campaign.cell] = msgspec.Raw(msgspec.json.encode(site, order="deterministic"))
        quest_items.note_left_behind(play)
        campaign.dangers.discard(campaign.cell)
        if (waiting := site.band_in(site.entrance.id)) and waiting.is_a_known_threat:
            campaign.dangers.add(campaign.cell)
    elif not shelving.is_kept(play):
        campaign.forget_things_at(campaign.cell)
        campaign.dangers.discard(campaign.cell)

    movement.leave_position(play)


def _is_worth_keeping(play: Play) -> bool:
    place = play.campaign.place
    if play.site.kind != "wild" or (place and place.kind == "landmark"):
        return True
    return any(thing.has(*WORTH_KEEPING) for pile, _ in play.site.piles() for thing in pile)


def load_cell(play: Play) -> None:
    """Put the hero in the site of their cell: the one that they left, or else a new one."""
    campaign = play.campaign
    state = play.state
    site = shelving.unshelve(play)
    place = campaign.place
    is_new = site is None
    if place and place.kind in ("site", "lair") and (site is None or site.kind == "wild"):
        is_new = True
        left = site.entrance.things if site else []
        dice = SeededDice(state.options.seed, "site", place.id)
        maker = Maker(play.maker.setting, play.rules, dice, state.new_id)
        site = build_site(maker, campaign, place, play.hero.level)
        finds.leave_finds(maker, site, play.hero, campaign.used)
        site.entrance.things += [thing for thing in left if thing.has(*WORTH_KEEPING)]

    _stand_in(play, site or build_wild(play.maker, campaign))
    if campaign.cell in campaign.given_up:
        shelving.finish_rebuilding(play)
        is_new = True
    play.announce(CellEntered(is_new))


def _stand_in(play: Play, site: Site) -> None:
    campaign = play.campaign
    state = play.state
    state.site = site
    state.room = site.entrance.id
    state.came_by = None
    campaign.region.trodden.add(campaign.cell)
    campaign.region.seen |= within(campaign.cell, 1)
    if site.kind == "wild":
        _signpost(play)


def _signpost(play: Play) -> None:
    """Name the country in each direction, and any place in it that the hero knows."""
    region = play.campaign.region
    steps = around(play.campaign.cell)
    for way in play.exits:
        cell = steps[way.heading]
        place = region.place_at(cell)
        beyond = play.site.room(way.ends[1])
        beyond.name = place.name if place and place.known else f"the {region.terrain[cell]}"
        way.traits.add(Trait.WALKED)


def on_trail_taken(play: Play, taken: TrailTaken) -> None:
    walk(play, taken.way.heading)
