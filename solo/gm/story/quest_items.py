"""The things that a goal or a job calls for, and where each is now."""

from solo.gm.core.events import Happened, Role
from solo.gm.core.play import Play
from solo.gm.people import rumors
from solo.rules.traits import Trait
from solo.world.campaign import BARGAIN, WEAKNESS, Location, Quest
from solo.world.places import Site
from solo.world.region import Place

ITEM_LEVERS = (WEAKNESS, BARGAIN)


def in_site(site: Site, cell: int) -> dict[str, Location]:
    prize = Trait.PRIZE
    return {
        thing.name: Location(cell, holder.name if holder and holder.has(Trait.GRAVE) else "")
        for pile, holder in site.piles()
        for thing in pile
        if prize in thing.traits
    }


def wanted_home(quest: Quest) -> list[str]:
    return [] if quest.goal.captive else [quest.goal.prize, *quest.goal.parts]


def in_the_vault(play: Play) -> bool:
    """The innermost room of the lair."""
    quest = play.campaign.quest
    place = play.campaign.place
    return bool(quest and place and place.id == quest.lair and play.room.key == "vault")


def note_left_behind(play: Play) -> None:
    campaign = play.campaign
    campaign.forget_things_at(campaign.cell)
    campaign.left_behind |= in_site(play.site, campaign.cell)


def first_places(play: Play, quest: Quest) -> dict[str, Place]:
    """Where the plot put each thing. A token that the hero is given at the start has no such place."""
    places = dict(zip(quest.goal.parts, quest.sites.values(), strict=False))
    places |= {quest.lever(lever).item: quest.sites[lever] for lever in ITEM_LEVERS}
    if quest.goal.ends == "home" and not quest.goal.captive:
        places[quest.goal.prize] = quest.lair
    places |= {each.name: each.place for each in quest.recast.values() if each.name in places}
    return {name: play.campaign.region.place(place) for name, place in places.items() if place}


def moved_to(play: Play, quest: Quest, name: str) -> Location | None:
    """Where a thing is, if it is neither carried nor where the plot put it."""
    campaign = play.campaign
    if play.carries(name):
        return None

    location = in_site(play.site, campaign.cell).get(name) or campaign.left_behind.get(name)
    first_place = first_places(play, quest).get(name)
    if location and first_place and location == Location(first_place.cell):
        return None
    return location


def described(play: Play, name: str, location: Location) -> Happened:
    region = play.campaign.region
    place = region.place_at(location.cell)
    roles: dict[str, Role] = {
        "thing": name,
        "grave": location.grave,
        "place": place.name if place and place.known else f"the {region.terrain[location.cell]}",
        "where": rumors.way_to(play, location.cell),
    }
    return Happened("goal.buried" if location.grave else "goal.lying", roles)


def due_here(play: Play) -> set[str]:
    """What a site that is made afresh must hold: what was left in it, and whatever is nowhere else."""
    campaign = play.campaign
    left_here = {name for name, each in campaign.left_behind.items() if each.cell == campaign.cell}
    unaccounted = {name for name in _still_needed(play) if name not in campaign.left_behind}
    return {name for name in left_here | unaccounted if not play.carries(name)}


def _still_needed(play: Play) -> set[str]:
    """Of the things that have been put in the world so far."""
    campaign = play.campaign
    fetching = (job for job in campaign.jobs if job.errand.item and job.stage != "paid")
    needed = {job.errand.item for job in fetching if campaign.region.place(job.place).left_on}

    if quest := campaign.quest:
        given_away = {quest.lever(lever).item for lever in quest.pressed}
        needed |= {name for name, place in first_places(play, quest).items() if place.left_on} - given_away
        if quest.goal.ends == "placed":
            needed.add(quest.goal.prize)
    return needed
