"""What a site does when its prize is taken."""

from collections.abc import Callable

from solo.gm.body import experience
from solo.gm.core.before import Before
from solo.gm.core.happenings import Fetched, MechanismTripped, PrizeTaken, Startled
from solo.gm.core.play import Play
from solo.gm.creatures import alarm, encounters
from solo.packs.adventures.plan import Getaway
from solo.packs.entries import COLLAPSE
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.generate.newcomers import turned_out
from solo.world.mechanisms import Works
from solo.world.notes import BandNote
from solo.world.things import Way


def begin(play: Play, before: Before) -> None:
    """Taking the prize is never quiet. Its guardian knows, and something gets in the way of getting out."""
    just_taken = play.site.stirred and not before.stirred
    if not just_taken or before.room != play.state.room:
        return

    hindrance = HINDRANCES.get(play.site.getaway)
    if hindrance and not hindrance(play) and play.site.getaway != "hunters":
        _rouse_everyone(play)

    band = play.opposition
    if band and band.guards and not play.state.battle:
        _rouse_the_guardian(play, band)


def _rouse_the_guardian(play: Play, band: Band) -> None:
    """Several close in on a thief who is within reach. Only a distracted one misses a theft from afar."""
    from_afar = bool(play.happened(Fetched))
    missed_it = from_afar and band.alert == "distracted"
    band.stance = "hostile"

    if len(band.present) > 1 and not from_afar:
        play.pause()
        play.warn("theft.surrounded", foes=play.foes(band))
        encounters.set_upon(play, band, at_arms_length=True)
    elif band.alert != "aware" and not missed_it:
        encounters.notice(play, band)


def _way_out(play: Play) -> list[Way]:
    """The one that the hero came by, or after a drop the shortest other. It begins at the camp."""
    site = play.site
    walked = site.routes(site.entrance.id, lambda way: way.has(Trait.WALKED)).get(play.state.room, [])
    if all(way.leads_from(way.ends[1]) for way in walked):
        return walked
    routes = site.routes(play.state.room, lambda way: not way.blocked and not way.has(Trait.HIDDEN))
    return routes.get(site.entrance.id, [])[::-1] or walked


def _waylay(play: Play) -> Band | None:
    """A band takes a room on the way out. A site turns one out only once."""
    site = play.site
    theme = play.maker.setting.theme.get(site.theme)
    empty = [end for way in _way_out(play)[1:-1] for end in way.ends if not site.band_in(end)]
    if empty and site.pursuers:
        band = play.maker.band(site.pursuers)
    elif empty and theme and site.hunters:
        met = {member.name for each in site.bands for member in each.members}
        band = turned_out(play.maker, theme, site.hunters, met)
    else:
        return None

    band.room = play.dice.pick(empty)
    band.alert = "watching"
    site.hunters = 0
    site.pursuers = ""
    site.bands.append(band)
    play.pause()
    return band


def _hunt(play: Play) -> bool:
    if band := _waylay(play):
        band.take_up_the_hunt()
        play.warn("hunt.begins", room=play.site.room(band.room or 0).name)
        play.tip("tip.hunt")
    return band is not None


def _claim_a_share(play: Play) -> bool:
    """Unlike hunters, they can be dealt with like anyone else."""
    if band := _waylay(play):
        band.stance = "wary"
        line = "getaway.claimants" if band.leader.has(Trait.SPEAKS) else "getaway.scavengers"
        play.warn(line, room=play.site.room(band.room or 0).name)
    return band is not None


def _collapse(play: Play) -> bool:
    """A way with another around it, if there is one. Any can be dug out."""
    site = play.site
    theme = play.maker.setting.theme.get(site.theme)
    ways = [way for way in _way_out(play)[1:-1] if not way.barred and not way.has(Trait.ONE_WAY)]
    if not ways:
        return False

    fallen = play.dice.pick([way for way in ways if _can_be_bypassed(play, way)] or ways)
    fallen.traits = fallen.traits - {Trait.BOLTED} | {Trait.STUCK, Trait.CHOKED, Trait.TRIED}
    near, far = (site.room(end).name for end in fallen.ends)

    play.pause()
    play.recite(theme.collapse if theme else COLLAPSE)
    play.warn("getaway.collapse", way=fallen, near=near, far=far)
    return True


def _can_be_bypassed(play: Play, fallen: Way) -> bool:
    routes = play.site.routes(play.state.room, lambda way: way is not fallen and not way.blocked)
    return play.site.entrance.id in routes


def _trip_a_mechanism(play: Play) -> bool:
    """One that does nothing to the way out is only a noise, and so an alarm."""
    site = play.site
    jammed = {thing.id for room in site.rooms for thing in room.things if thing.has(Trait.JAMMED)}
    free = (each for each in site.mechanisms if each.control not in jammed)
    idle = [each for each in free if not each.on and each.kind.does != "call"]
    hindering = [each for each in idle if _would_hinder(each, _way_out(play))]
    if works := next(iter(hindering or idle), None):
        play.pause()
        play.warn("getaway.mechanism", thing=works.kind.name, room=site.room(works.room).name)
        play.announce(MechanismTripped(works))
    return bool(hindering)


def _would_hinder(works: Works, route: list[Way]) -> bool:
    spreads_to = set(works.reaches if works.kind.does == "spread" else ())
    return any(way.id in works.blocks or not spreads_to.isdisjoint(way.ends) for way in route)


def _rouse_everyone(play: Play) -> bool:
    bands = [each for each in play.site.bands if each.room is not None and each.opposes]
    way_out = _way_out(play)
    door = way_out[0].beyond(play.site.entrance.id) if way_out else play.state.room
    alarm.raise_among(play, [each for each in bands if each is not play.band], door, "getaway.alarm")
    return True


HINDRANCES: dict[Getaway, Callable[[Play], bool]] = {
    "hunters": _hunt,
    "claimants": _claim_a_share,
    "collapse": _collapse,
    "mechanism": _trip_a_mechanism,
    "alarm": _rouse_everyone,
}
"""Each returns whether it could be done."""


def on_prize_taken(play: Play, _: PrizeTaken) -> None:
    """Only the first taking stirs the site."""
    prize = play.site.prize
    if play.site.stirred or not prize:
        return
    play.site.stirred = True
    play.announce(Startled())

    if prize.taken:
        play.recite(prize.taken)
        play.chronicle_last()
    elif not _is_masterless(play) and play.site.getaway != "quiet":
        play.tell("take.rouses")
    if play.site.aim == "prize":
        play.chronicle("journal.prize", thing=prize.item, room=play.room.name)
        play.remark("prize")
    play.tip("tip.prize")

    if band := play.band:
        _robbed(play, band)


def _is_masterless(play: Play) -> bool:
    """Whether this is the lair of a villain who has met their fate."""
    quest = play.state.campaign and play.campaign.quest
    if not quest or not quest.fate:
        return False
    return play.campaign.cell == play.campaign.region.place(quest.lair).cell


def _robbed(play: Play, band: Band) -> None:
    """Those who were only fobbed off with a gift see through it now."""
    experience.overcome(play, band, "avoided")

    fobbed_off = band.alert == "distracted" and BandNote.FOOLED in band.notes
    if fobbed_off and band.opposes and not play.state.battle:
        band.stance = "hostile"
        encounters.notice(play, band)
