"""What happens on the road. Half of it comes out of what the player already knows."""

from collections.abc import Callable
from functools import partial

from solo.dice import GM
from solo.gm.body import inventory
from solo.gm.core import cast
from solo.gm.core.events import Happened
from solo.gm.core.happenings import Interrupted, RoadTraveled
from solo.gm.core.play import Play
from solo.gm.people import reputation, rumors
from solo.packs.campaign_entries import Terrain
from solo.packs.meeting_entries import ROAD
from solo.rules.rolls import D6, Call, Modifier, counting
from solo.world.beings import Band, Stance
from solo.world.generate.campaign.region_sites import add_scene
from solo.world.generate.deck import Deck
from solo.world.generate.meetings import scene_of, set_the_scene, settle
from solo.world.generate.sites.peopling import SEASONED
from solo.world.generate.threat import PATROL, reinforce, scaled
from solo.world.notes import BandNote
from solo.world.people import Folk, Promise
from solo.world.region import Place

DAYS_BEFORE_RETURNING = 2
DAYS_OF_GRACE = 9
PLAIN_JOURNEYS = 4
"""One in this many is left to the tables of the country."""
DAYS_OFF_THE_TABLE = 4
"""One day in this many is left to plots and known faces, which would otherwise crowd out a user's table."""

RoadEvent = Callable[[], None]


def chance_meeting(play: Play, terrain: Terrain, passing: bool) -> bool:
    """Roll for the day's event. Returns whether there is one."""
    place = play.campaign.place
    is_empty_country = not (place and place.known)
    if play.site.kind != "wild" or play.site.bands or not (is_empty_country or passing):
        return False

    table = play.maker.setting.table_for(play.hero.level, terrain.name, ROAD)
    if table and is_empty_country and not play.dice.one_in(DAYS_OFF_THE_TABLE):
        play.pause()
        return _as_written(play, table)
    if _has_a_decision(play, is_empty_country):
        return True
    if not (is_empty_country and _something_happens(play)):
        return False

    play.campaign.is_uneventful = False
    play.pause()
    if play.dice.one_in(2) and (familiar := _familiar(play)):
        play.state.count("familiar events")
        play.dice.pick(familiar)()
    elif table:
        return _as_written(play, table)
    elif play.dice.one_in(2):
        play.state.count("fresh events")
        add_scene(play.maker, play.campaign, play.room, terrain.scenes)
    else:
        play.state.count("fresh events")
        _strangers(play, terrain)
    return True


def _has_a_decision(play: Play, is_empty_country: bool) -> bool:
    """A journey's first event is usually a plot's, with a choice. A pressing one may come at a landmark."""
    campaign = play.campaign
    interruptions = len(play.happened(Interrupted))
    is_time_for_one = is_empty_country and campaign.is_uneventful and not play.dice.one_in(PLAIN_JOURNEYS)
    play.announce(RoadTraveled(is_time_for_one))
    has_one = len(play.happened(Interrupted)) > interruptions
    campaign.is_uneventful = campaign.is_uneventful and not has_one
    return has_one


def _something_happens(play: Play) -> bool:
    """On three days in six until something has, and then on one. The villain's patrols add one."""
    quest = play.campaign.quest
    patrolled = quest and quest.has_come_to("patrols") and not quest.fate
    chance = counting(
        Modifier("a day's travel", 3 if play.campaign.is_uneventful else 1, "ruling"),
        Modifier("patrols", 1 if patrolled else 0, "ruling"),
        Modifier("a hidden trail", -1 if play.campaign.is_trail_hidden else 0, "ruling"),
    )
    play.campaign.is_trail_hidden = False
    call = Call(GM, "events", "exploration", D6, (), "at most", chance, "ruling")
    return play.roll(call, quiet=True).success


def _strangers(play: Play, terrain: Terrain) -> None:
    maker = play.maker
    table = "wild-perils" if play.hero.level >= SEASONED and play.dice.one_in(4) else terrain.encounters
    deck = Deck(maker.setting, table, play.dice, play.campaign.used)
    row = deck.draw(lambda row: all(map(maker.allows, maker.creatures_in(row))))
    if _meetings(play, row):  # Word gets around, and nobody waits on the road to be bested twice.
        add_scene(maker, play.campaign, play.room, terrain.scenes)
    else:
        _appear(play, row)


def _as_written(play: Play, table: str) -> bool:
    """A plain roll on the user's table. Returns whether anything comes of it."""
    maker = play.maker
    row = maker.setting.roll(table, play.dice)
    meeting = maker.setting.meeting[row]
    if meeting.foes:
        play.site.bands.append(maker.band(row))
        settle(play.site.bands[-1], play.room)
    elif meeting.text:
        scene = scene_of(meeting, [], play.dice)
        set_the_scene(play.room, scene.text, scene.details)
    play.state.count("fresh events")
    return bool(meeting.foes or meeting.text)


def _meetings(play: Play, who: str) -> int:
    """Count a meeting on the road, and return how many there were before it in pursuit of this goal."""
    met = play.campaign.quest.waylaid if play.campaign.quest else {}
    met[who] = met.get(who, 0) + 1
    return met[who] - 1


def _appear(play: Play, foes: str, stance: Stance | None = None) -> Band:
    band = play.maker.band(foes, ["busy", "watching", "asleep"])
    band.room = play.state.room
    band.stance = stance or band.stance
    if stance:
        band.alert = "aware"
    elif band.alert == "lurking":
        band.alert = "watching"
    play.site.bands.append(band)
    return band


def _familiar(play: Play) -> list[RoadEvent]:
    """People and promises come first. With none of those, there are always places and the villain."""
    campaign = play.campaign
    day = play.state.day
    personal: list[RoadEvent] = []
    for folk in campaign.folk.values():
        acts = [
            act for act in campaign.acts if act.to == folk.id and act.out_on + DAYS_BEFORE_RETURNING <= day
        ]
        if acts and not folk.gone and f"repaid {acts[-1].id}" not in folk.notes and _is_at_large(play, folk):
            personal.append(partial(_repay, play, folk, acts[-1].id))

    personal += [
        partial(_remind, play, each)
        for each in campaign.promises
        if each.due - day < DAYS_OF_GRACE and not each.recalled and not campaign.folk[each.to].gone
    ]

    places = [place for place in campaign.region.places[1:] if place.known and place.kind != "landmark"]
    general: list[RoadEvent] = [partial(_traveler_from, play, play.dice.pick(places))] if places else []
    if campaign.quest and not campaign.quest.fate:
        general.append(partial(_minions, play))
    return personal * 2 + general


def _is_at_large(play: Play, folk: Folk) -> bool:
    known_kind = not folk.creature or folk.creature in play.maker.setting.creature
    return known_kind and all(being.id != folk.id for being in play.party)


def _repay(play: Play, folk: Folk, act: int) -> None:
    """A good turn comes back as a gift, and a bad one as trouble."""
    folk.notes.add(f"repaid {act}")
    grateful = reputation.regard(play, folk) > 0

    if folk.creature:
        band = _appear(play, folk.creature, "friendly" if grateful else "hostile")
        leader = band.leader
        leader.id = folk.id
        leader.name = folk.name
        leader.proper = True
        leader.kit = []
        band.notes.add(BandNote.SEEN)
        if grateful:
            band.notes.add(BandNote.OVERCOME)
        play.tell("wayside.old-acquaintance", name=folk.name, kind=folk.creature)
        play.say(leader, *reputation.recollection(play, folk, again=True) or [Happened("talk.no-more")])
    elif grateful:
        play.tell("wayside.parcel", name=folk.name, trade=folk.trade)
    else:
        play.warn("wayside.hired", name=folk.name, trade=folk.trade)
        thugs = _appear(play, play.maker.setting.staples["thugs"], "wary")
        if _meetings(play, "thugs"):
            _send_hunting(play, thugs)
    if grateful:
        play.tell("wayside.gift", things=inventory.gather(play, play.maker.loot("2 rations, [[remedies]]")))

    play.chronicle("journal.repaid" if grateful else "journal.avenged", name=folk.name)


def _remind(play: Play, promise: Promise) -> None:
    folk = play.campaign.folk[promise.to]
    promise.recalled = True
    play.tell(
        "wayside.reminder",
        name=folk.name,
        trade=folk.trade,
        what=promise.what,
        days=max(1, promise.due - play.state.day),
    )


def _traveler_from(play: Play, place: Place) -> None:
    """Someone who has been near a place that the hero knows, and has picked up some news."""
    play.tell("wayside.after" if place.left_on else "wayside.before", place=place.name, name=play.hero.name)
    if news := rumors.overhear(play):
        play.tell("wayside.news", news=news)
    else:
        play.tell("wayside.gift", things=inventory.gather(play, play.maker.loot("[[supplies]]")))


def _minions(play: Play) -> None:
    quest = play.campaign.quest
    assert quest
    band = _appear(play, quest.villain.minions)
    if _meetings(play, "minions") or quest.has_come_to("patrols"):
        play.warn("wayside.patrol", **cast.cast_of(play))
        _send_hunting(play, band)
    else:
        play.tell("wayside.minions", **cast.cast_of(play))


def _send_hunting(play: Play, band: Band) -> None:
    maker = play.maker
    kinds = [maker.setting.creature[band.kind.name]]
    reinforce(maker, band, scaled(maker, PATROL, play.hero.level), kinds)
    band.take_up_the_hunt()
    band.alert = "aware"
