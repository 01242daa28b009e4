"""Keeping sites on the shelf, and making do when a file has been lost."""

from itertools import count

import msgspec
from msgspec.structs import replace

from solo.dice import SeededDice
from solo.errors import Lost
from solo.gm.play import Play
from solo.gm.state import HERO
from solo.world.beings import Being
from solo.world.folk import Folk
from solo.world.maker import Maker
from solo.world.outposts import bystander
from solo.world.places import Site
from solo.world.towns import generate_world, named


def shelve(play: Play) -> None:
    campaign = play.campaign
    campaign.shelved |= {cell: play.shelf.put(bytes(site)) for cell, site in campaign.packed.items()}
    campaign.packed = {}


def is_kept(play: Play) -> bool:
    return play.campaign.cell in (*play.campaign.packed, *play.campaign.shelved)


def unshelve(play: Play) -> Site | None:
    """The site of the hero's cell, or None if it is to be built as on a first visit."""
    campaign, place = play.campaign, play.campaign.place
    packed, name = campaign.packed.pop(campaign.cell, None), campaign.shelved.pop(campaign.cell, "")
    if not (packed or name):
        return None
    try:
        return msgspec.json.decode(packed or play.shelf.get(name), type=Site)
    except Lost as loss:
        play.warn("meta.place-lost", reason=str(loss))
    except msgspec.DecodeError as error:
        play.warn("meta.place-lost", reason=f"its part of the save has been edited ({error})")
    for job in campaign.jobs:
        if place and job.place == place.id and job.stage == "offered":
            job.planted = False
    if place and place.prize:
        wanted = any(job.place == place.id and job.stage != "paid" for job in campaign.jobs)
        place.prize = place.prize if wanted and not play.carries(place.prize.item) else None
    return _first_town(play) if place and place.kind == "town" else None


def _first_town(play: Play) -> Site:
    """The same dice and ids as at the start give the same people, whose memories are in the head."""
    state, folk = play.state, play.campaign.folk
    dice = SeededDice(state.options.seed, "site")
    maker = Maker(play.maker.setting, play.rules, dice, count(HERO + 1).__next__)
    _, town = generate_world(maker, state.options.level)
    away = {being.id for being in (*state.companions, *state.homeward)}
    for room in town.rooms:
        room.people = [being for being in room.people if being.id in folk and being.id not in away]
    placed = away | {being.id for room in town.rooms for being in room.people}
    inn = next(room for room in town.rooms if room.key == "inn")
    inn.people += [_newcomer(play, each) for each in play.campaign.townsfolk() if each.id not in placed]
    return town


def _newcomer(play: Play, folk: Folk) -> Being:
    """Someone who came to town after the start, such as the hero's kin."""
    quest = play.campaign.quest
    rows = {named(row)[0]: row for row in ((quest.kin, quest.ally) if quest else ())}
    return replace(bystander(play.maker, rows.get(folk.name, folk.name), "kin"), id=folk.id)
