"""Building the site for a cell of the region, the first time that the hero gets there."""

import msgspec
from msgspec.structs import replace

from solo.dice import Formula
from solo.packs.entries import Person, Prize, RoomKind
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.campaign import ALLY, SITE_LEVERS, Campaign, Quest
from solo.world.generate.building import supplying
from solo.world.generate.building.builder import Builder, furnish
from solo.world.generate.campaign.towns import COMMONER, name_and_pronoun
from solo.world.generate.deck import Deck
from solo.world.generate.maker import Maker
from solo.world.generate.sites import rolling
from solo.world.generate.sites.peopling import SEASONED
from solo.world.generate.threat import (
    DIRE,
    FIRST_SITE,
    LAIR,
    LATER_SITE,
    STRONGHOLD,
    Threat,
    champions,
    enlist,
    reinforce,
    scaled,
)
from solo.world.notes import BandNote
from solo.world.places import Room, Site
from solo.world.region import Place, around
from solo.world.things import DIRECTIONS

ROOMS = Formula(1, 8, 7)
LAIR_ROOMS = Formula(1, 6, 11)


def build_site(maker: Maker, campaign: Campaign, place: Place, level: int) -> Site:
    """A site is a little smaller than a delve's, since a campaign has several."""
    quest = campaign.quest
    themes = maker.setting.theme
    theme = themes.get(place.entry) or maker.dice.pick(list(themes.values()))
    is_the_lair = quest is not None and place.id == quest.lair
    has_a_villain = is_the_lair and quest is not None and not quest.fate
    usual = LAIR if has_a_villain else _threat_so_far(quest)
    order = rolling.Order(
        theme=theme,
        rooms=min(
            place.rooms or maker.dice.total(LAIR_ROOMS if is_the_lair else ROOMS), rolling.most_rooms(theme)
        ),
        threat=STRONGHOLD if place.strong else usual,
        level=level,
        guarded=not has_a_villain,
    )

    builder = Builder(maker, rolling.roll_plan(maker, order, campaign.used))
    site = builder.build()
    site.title = place.title
    site.prize = place.prize
    vault = site.rooms[-1]
    vault.key = "vault"

    if quest and is_the_lair:
        _furnish_lair(maker, quest, site, vault)
    elif quest and place.id in quest.sites.values():
        _hide_lever(maker, quest, place, site, vault)
    for prize in maker.loot(site.prize.item if site.prize else ""):
        prize.traits.add(Trait.PRIZE)
        vault.things.append(prize)

    if quest and has_a_villain and not quest.besieged:
        _install_villain(maker, quest, site, level)
    supplying.Supplier(builder, site).supply()
    return site


def _install_villain(maker: Maker, quest: Quest, site: Site, level: int) -> None:
    vault = site.rooms[-1]
    band = villain_band(maker, quest, level)
    band.room = vault.id
    site.bands.append(band)
    if quest.goal.kept_close:
        band.leader.kit += [thing for thing in vault.things if thing.has(Trait.PRIZE)]
        vault.things = [thing for thing in vault.things if not thing.has(Trait.PRIZE)]


def _threat_so_far(quest: Quest | None) -> Threat:
    """Sites are gentle until the hero has won a lever from one."""
    seasoned = quest and any(lever in quest.gained for lever in SITE_LEVERS)
    return LATER_SITE if seasoned else FIRST_SITE


def _prize(item: str) -> Prize:
    return Prize(item=item, hook="", taken="", ending="")


def _hide_lever(maker: Maker, quest: Quest, place: Place, site: Site, vault: Room) -> None:
    """The vault holds the site's lever, and one of the goal's parts if it has any."""
    index, lever = next((n, name) for n, (name, where) in enumerate(quest.sites.items()) if where == place.id)
    is_still_here = lever not in quest.gained and lever not in quest.recast
    if is_still_here and lever == ALLY:
        vault.people.append(bystander(maker, quest.ally, "captive"))
    elif is_still_here:
        site.prize = _prize(quest.lever(lever).item)
    for part in maker.loot(", ".join(quest.goal.parts[index : index + 1])):
        part.traits.add(Trait.PRIZE)
        vault.things.append(part)


def _furnish_lair(maker: Maker, quest: Quest, site: Site, vault: Room) -> None:
    """Put the captive or the prize in the vault."""
    goal = quest.goal
    if goal.captive and not quest.freed:
        vault.people.append(bystander(maker, quest.kin, "captive"))
    elif goal.ends == "home" and not goal.captive:
        site.prize = _prize(goal.prize)


def villain_band(maker: Maker, quest: Quest, level: int) -> Band:
    villain = quest.villain
    being = maker.creature(replace(villain.creature, name=villain.name))
    being.proper = True
    activity = maker.dice.pick(villain.creature.activities)
    band = Band(
        id=maker.new_id(),
        members=[being],
        activity=activity,
        alert="watching",
        worth=4,
        guards=True,
        stance="wary",
        notes={BandNote.VILLAIN},
    )
    _post_guards(maker, quest, band, level)
    return band


def _post_guards(maker: Maker, quest: Quest, band: Band, level: int) -> None:
    """Against tough heroes, the lair's great creatures stand with the minions."""
    villain = quest.villain
    guards = scaled(maker, LAIR.vault, maker.rules.levels[0]) + max(0, level - SEASONED)
    strength = band.hit_dice + guards
    theme = maker.setting.theme.get(villain.theme)
    if theme and guards >= DIRE:
        great = champions(maker, theme.perils, theme.guardians)
        enlist(maker, band, strength, [kind for kind in great if kind.hd <= guards // 2])
    reinforce(maker, band, strength, [kind for kind in maker.creatures_in(villain.minions) if kind])
    for guard in band.members[1:]:
        guard.single_out_the_hero()


def bystander(maker: Maker, row: str, staple: str) -> Being:
    """Someone with a part in the goal's story, described by one of the setting's staples."""
    name, pronoun = name_and_pronoun(row)
    kind = maker.setting.feature[maker.setting.staples[staple]]
    person = Person(
        name=name,
        pronoun=pronoun,
        trade=kind.name,
        scene=kind.scene,
        look=kind.look,
        pitch="",
        details=kind.details,
    )
    return Being(
        id=maker.new_id(),
        name=name,
        proper=True,
        pronoun=pronoun,
        sheet=COMMONER,
        hp=COMMONER.hp,
        person=person,
        captive=staple == "captive",
    )


def build_wild(maker: Maker, campaign: Campaign) -> Site:
    """One spot in open country. The rooms around it only stand for the next day's walk."""
    region = campaign.region
    place = campaign.place
    terrain = maker.setting.terrain.get(region.terrain[campaign.cell]) or next(
        iter(maker.setting.terrain.values())
    )
    is_a_landmark = place is not None and place.kind == "landmark"
    landmark = place.spot or maker.setting.landmark.get(place.entry) if place and is_a_landmark else None

    steps = around(campaign.cell)
    ids = [maker.new_id() for _ in range(len(steps) + 1)]
    kind: RoomKind = (
        msgspec.convert(landmark, RoomKind, from_attributes=True)
        if landmark
        else maker.dice.pick(list(terrain.rooms.values()))
    )
    spot = furnish(maker, ids[0], kind, (0, 0))
    spot.safe = True
    spot.lit = True
    spot.size = "large"

    site = Site(title=f"The {terrain.name}", theme=terrain.name, rooms=[spot], kind="wild")
    for room_id, direction in zip(ids[1:], steps, strict=True):
        x, y = DIRECTIONS[direction]
        site.rooms.append(Room(id=room_id, x=x, y=y, text="", safe=True, charted=True, afar=True))
        site.ways.append(maker.way(maker.setting.staples["trail"], (spot.id, room_id), direction))
    return site


def add_scene(maker: Maker, campaign: Campaign, room: Room, table: str) -> None:
    name = Deck(maker.setting, table, maker.dice, campaign.used).draw(
        lambda row: maker.allows(maker.setting.feature[row])
    )
    room.things.append(maker.feature(name))
