"""Which entries of a setting come up in play. This is the playtest's bookkeeping, and no bot sees it."""

from collections.abc import Iterator

from solo.game.setup import blank_state, maker_for
from solo.gm.core.play import Play
from solo.gm.core.state import Options
from solo.packs.setting import plain_setting
from solo.world.notes import PersonNote

Entry = tuple[str, str]
"""A section of the setting, and a name in it."""

ANYWHERE = ("theme", "item", "feature", "mechanism", "creature", "want", "spell", "companion", "weather")
OF_AN_ADVENTURE = ("item", "feature", "mechanism", "creature")
IN_DELVES = ("peddler",)
IN_CAMPAIGNS = ("goal", "villain", "terrain", "landmark", "resident", "voice", "wish", "errand")


def on_show(play: Play) -> list[Entry]:
    room = play.room
    site = play.site
    entries = [("theme", site.theme), ("terrain", site.theme), ("room", room.name)]

    wares = [ware for being in play.merchants for ware in being.kit]
    in_sight = [] if play.dark else room.things
    things = (*play.carried, *wares, *play.exits, *in_sight)
    entries += [("feature" if thing.fixed else "item", thing.name) for thing in things]
    entries += [("mechanism", works.kind.name) for works in site.mechanisms if works.room == room.id]
    entries += [("peddler" if being.sells else "companion", being.name) for being in room.people]

    if band := play.band:
        entries += [("creature", each.creature.name if each.creature else "") for each in band.members]
        entries += [("want", band.want.name)] if band.want else []
    if magic := play.rules.magic:
        entries += [("spell", spell.name) for spell in magic.spells(play.hero.sheet)]
    if play.state.campaign:
        entries += _in_the_campaign(play)
    return entries


def weathered(play: Play) -> list[Entry]:
    """The game counts these itself, so one look at the end finds them all."""
    counts = play.state.memory.counts
    return [("weather", name) for name in play.load_setting().weather if f"weather {name}" in counts]


def _in_the_campaign(play: Play) -> Iterator[Entry]:
    campaign = play.campaign
    if quest := campaign.quest:
        yield from (("goal", quest.goal.name), ("villain", quest.villain.name))
    if place := campaign.place:
        yield "landmark", place.entry
    yield from (("errand", job.errand.name) for job in campaign.jobs if job.stage != "untold")
    if folk := campaign.folk.get(play.state.memory.speaker or 0):
        yield from (("resident", folk.trade), ("voice", folk.voice))
        if folk.wish and PersonNote.WISH in folk.notes:
            yield "wish", folk.wish.name


def catalog(options: Options) -> dict[str, list[str]]:
    """What might come up, by section. The GM renames its staples, and plain entries are only stand-ins."""
    if options.adventure:
        own = {section: getattr(options.pack, section, {}) for section in OF_AN_ADVENTURE}
        names = {section: [each.name for each in entries.values()] for section, entries in own.items()}
        return names | {"room": list(options.adventure.rooms)}

    maker = maker_for(blank_state(options), "catalog")
    setting = maker.setting
    plain = plain_setting()
    left_out = {*setting.staples.values(), *plain.feature, *plain.item}
    sections = {}
    for section in (*ANYWHERE, *(IN_CAMPAIGNS if options.campaign else IN_DELVES)):
        sections[section] = [
            entry.name
            for key, entry in getattr(setting, section).items()
            if key not in left_out and (not hasattr(entry, "traits") or maker.allows(entry))
        ]

    themed = [rooms for theme in setting.theme.values() for rooms in (theme.rooms, theme.vaults)]
    rooms = setting.room_lists() if options.campaign else themed
    sections["room"] = sorted({room.name for each in rooms for room in each.values()})
    return sections if maker.rules.magic else sections | {"spell": []}
