"""Keeping sites on the shelf, and making one afresh if the player gives its file up."""

from itertools import count

import msgspec
from msgspec.structs import replace

from solo.dice import SeededDice
from solo.errors import Lost
from solo.gm.core.intents import Answer, Intent, Question, yes_or_no
from solo.gm.core.play import Play
from solo.gm.core.state import HERO
from solo.gm.story import quest_items
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.generate.campaign import region_sites
from solo.world.generate.campaign.towns import generate_world, name_and_pronoun
from solo.world.generate.maker import Maker
from solo.world.people import Folk
from solo.world.places import Site


def shelve(play: Play) -> None:
    campaign = play.campaign
    campaign.shelved |= {cell: play.shelf.put(bytes(site)) for cell, site in campaign.packed.items()}
    campaign.packed = {}


def is_kept(play: Play) -> bool:
    return play.campaign.cell in (*play.campaign.packed, *play.campaign.shelved)


class SiteLost(Lost):
    """The hero has come to a site that cannot be read, and the player has not given it up."""

    def __init__(self, cell: int, place: str, reason: str) -> None:
        super().__init__(reason)
        self.cell = cell
        self.place = place


def unshelve(play: Play) -> Site | None:
    """The site of the hero's cell, or None if it is to be built as on a first visit."""
    campaign = play.campaign
    cell = campaign.cell
    packed = campaign.packed.pop(cell, None)
    name = campaign.shelved.pop(cell, "")
    if not (packed or name):
        return None

    try:
        site = msgspec.json.decode(packed or play.shelf.get(name), type=Site)
    except (Lost, msgspec.DecodeError) as error:
        if cell not in campaign.given_up:
            reason = str(error) if name else f"its part of the save has been edited ({error})"
            raise SiteLost(cell, _name_of_cell(play), reason) from error
        return _first_town(play) if campaign.place is campaign.region.town else None

    campaign.given_up.discard(cell)
    if name:
        play.shelf.retire(name)
    return site


def _name_of_cell(play: Play) -> str:
    place = play.campaign.place
    return place.name if place and place.known else "a spot in open country"


def offer_to_rebuild(play: Play, intent: Intent, lost: SiteLost, pending: Question | None) -> Question:
    """To agree is to give the same command again. A question that must be answered keeps its answers."""
    words = {"place": lost.place, "reason": str(lost)}
    rebuilding = replace(intent, rebuild=(*intent.rebuild, lost.cell))
    if pending and pending.insists:
        others = [each for each in pending.answers if not each.intent.rebuild]
        return Question("ask.rebuild", (Answer("yes", rebuilding), *others), words, insists=True)
    return yes_or_no("ask.rebuild", rebuilding, **words)


def finish_rebuilding(play: Play) -> None:
    """A place that is made afresh holds just the things that the story had left in it, and no second copy."""
    campaign = play.campaign
    campaign.given_up.discard(campaign.cell)
    campaign.graves.pop(campaign.cell, None)
    play.warn("meta.place-lost")

    due = quest_items.due_here(play)
    for pile, _ in play.site.piles():
        pile[:] = [thing for thing in pile if thing.name in due or not thing.has(Trait.PRIZE)]
    for name in sorted(due - quest_items.in_site(play.site, campaign.cell).keys()):
        for thing in play.maker.loot(name):
            thing.traits.add(Trait.PRIZE)
            play.site.entrance.things.append(thing)

    for job in campaign.jobs:
        here = campaign.region.place(job.place) is campaign.place
        if here and job.errand.kind == "clear" and job.stage == "offered":
            job.planted = False


def _first_town(play: Play) -> Site:
    """The same dice and ids as at the start give the same people, whose memories are in the head."""
    state = play.state
    folk = play.campaign.folk
    dice = SeededDice(state.options.seed, "site")
    maker = Maker(play.maker.setting, play.rules, dice, count(HERO + 1).__next__)
    _, town = generate_world(maker, state.options.level, state.options.passed_over)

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
    rows = {name_and_pronoun(row)[0]: row for row in ((quest.kin, quest.ally) if quest else ())}
    return replace(region_sites.bystander(play.maker, rows.get(folk.name, folk.name), "kin"), id=folk.id)
