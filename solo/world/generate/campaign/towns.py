"""The home town and its people."""

from collections.abc import Container

from solo.packs.campaign_entries import Resident
from solo.packs.entries import Person, Pronoun
from solo.rules.coins import SILVER
from solo.rules.monsters import MONSTER_TABLE
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.campaign import Campaign
from solo.world.generate.building import builder
from solo.world.generate.maker import Maker
from solo.world.generate.people import hireling
from solo.world.people import Folk
from solo.world.places import Site
from solo.world.region import CENTER, Place, draw_region
from solo.world.things import DIRECTIONS, first_with

NEIGHBORS = 4
"""Residents with no service to offer."""
HIRELINGS = 3
COMMONER = MONSTER_TABLE[2]
PRONOUNS: dict[str, Pronoun] = {"she": "she", "he": "he"}


def generate_world(maker: Maker, level: int, passed_over: Container[str]) -> tuple[Campaign, Site]:
    """The region and the town. The companions and wishes in `passed_over` are used only if need be."""
    setting = maker.setting
    dice = maker.dice
    campaign = Campaign(
        region=draw_region({name: each.symbol for name, each in setting.terrain.items()}, dice)
    )
    site = _build_town(maker)
    campaign.region.places.append(
        Place(id=maker.new_id(), title=site.title, kind="town", cell=CENTER, known=True)
    )
    _populate(maker, campaign, site, level, passed_over)
    return campaign, site


def _build_town(maker: Maker) -> Site:
    """A square, with a lane to each other room."""
    town = maker.dice.pick(list(maker.setting.town.values()))
    headings = maker.dice.shuffled(DIRECTIONS)
    ids = [maker.new_id() for _ in town.rooms]
    cells = [(0, 0), *(DIRECTIONS[heading] for heading in headings)]
    rooms = [builder.furnish(maker, *each) for each in zip(ids, town.rooms.values(), cells, strict=False)]
    site = Site(title=maker.dice.pick(town.titles), theme=town.name, rooms=rooms, kind="town")

    for room, key in zip(rooms, town.rooms, strict=True):
        room.safe = True
        room.charted = True
        room.key = key
    for room, heading in zip(rooms[1:], headings, strict=False):
        lane = maker.way(maker.setting.staples["lane"], (ids[0], room.id), heading)
        lane.traits.add(Trait.WALKED)
        site.ways.append(lane)
    return site


def _populate(maker: Maker, campaign: Campaign, site: Site, level: int, passed_over: Container[str]) -> None:
    """Put the residents and the hirelings in their rooms, each with a voice, a wish and a dread."""
    setting = maker.setting
    dice = maker.dice
    names = dice.shuffled(setting.every_row("town-names"))
    residents = [each for each in setting.resident.values() if each.service]
    residents += dice.shuffled(each for each in setting.resident.values() if not each.service)[:NEIGHBORS]

    rooms = {room.key: room for room in site.rooms}
    people = [(_resident(maker, kind, names.pop()), rooms[kind.room], kind.service) for kind in residents]
    people += [(hireling(maker, person, level), rooms["inn"], "") for person in _hopefuls(maker, passed_over)]

    voices = dice.shuffled(setting.voices(plain=False))
    wishes = sorted(dice.shuffled(setting.wish.values()), key=lambda each: each.name in passed_over)
    dreads = dice.shuffled(setting.dread.values())
    for place, (being, room, service) in enumerate(people):
        assert being.person
        room.people.append(being)
        folk = Folk(
            id=being.id,
            name=being.name,
            trade=being.person.trade,
            voice=setting.voices(plain=True)[0] if being.for_hire else voices[place % len(voices)],
            home=campaign.region.town.id,
            service=service,
            for_hire=being.for_hire,
        )
        folk.wish = next((wish for wish in wishes if not first_with((wish.trait,), being.kit)), None)
        wishes = [wish for wish in wishes if wish is not folk.wish]
        folk.dread = dreads[place % len(dreads)]
        campaign.folk[folk.id] = folk

    _tie_together(maker, list(campaign.folk.values()))


def _hopefuls(maker: Maker, passed_over: Container[str]) -> list[Person]:
    """One of each calling comes before a second of any."""
    everyone = maker.dice.shuffled(maker.setting.companion.values())
    fresh = [each for each in everyone if each.name not in passed_over]
    everyone = fresh if len(fresh) >= HIRELINGS else everyone
    first_of_each = {person.calling: person for person in reversed(everyone)}.values()
    return list({person.name: person for person in (*first_of_each, *everyone)}.values())[:HIRELINGS]


def _resident(maker: Maker, kind: Resident, row: str) -> Being:
    name, pronoun = name_and_pronoun(row)
    person = Person(
        name=name,
        pronoun=pronoun,
        trade=kind.name,
        scene=maker.dice.pick(kind.scenes),
        look=maker.dice.pick(kind.looks),
        pitch="",
        details=kind.details,
    )

    being = Being(id=maker.new_id(), name=name, proper=True, sheet=COMMONER, hp=COMMONER.hp, person=person)
    being.pronoun = pronoun
    being.coins = SILVER * (maker.dice.d(10) + maker.dice.d(10))
    being.sells = bool(kind.wares) or kind.service == "shop"
    if being.sells:
        being.kit = maker.loot(kind.wares or ", ".join(maker.setting.every_row("wares")))
    return being


def name_and_pronoun(row: str) -> tuple[str, Pronoun]:
    """A row such as "Edda, she"."""
    name, _, pronoun = row.partition(", ")
    return name, PRONOUNS.get(pronoun, "they")


def _tie_together(maker: Maker, folk: list[Folk]) -> None:
    """Everyone is tied to two others, in one ring, so that news always has somewhere to go."""
    ring = maker.dice.shuffled(folk)
    for one, other in zip(ring, ring[1:] + ring[:1], strict=True):
        tie = maker.setting.roll("ties", maker.dice)
        one.ties[other.id] = tie
        other.ties[one.id] = tie
