"""Putting a plot's people, things and foes where the hero will find them, and taking them away again."""

from collections.abc import Iterator

from solo.gm.core.happenings import CellEntered, Died, Freed
from solo.gm.core.play import Play
from solo.gm.plots import players
from solo.gm.plots.live import LivePlot, live_plots
from solo.packs.plots.entries import FoesRole
from solo.rules.traits import Trait
from solo.world.notes import BandNote
from solo.world.places import Room

PLANTED = ("thing", "person", "foes")


def _planted_roles(play: Play) -> Iterator[tuple[LivePlot, str]]:
    """A shared role is left to the builder of its site until a plot moves it."""
    for live in live_plots(play):
        plot = live.plot
        own = (*plot.thing, *plot.person, *plot.foes)
        yield from ((live, role) for role in own if role in live.run.cast)
        if live.is_the_goal:
            yield from ((live, role) for role in list(live.quest.recast) if live.kind_of(role) in PLANTED)


def on_cell_entered(play: Play, entered: CellEntered) -> None:
    for run in play.campaign.plots:
        run.offered = []
    for live, role in _planted_roles(play):
        _bring_up_to_date(live, role, entered.is_new)
        reconcile(live, role)


def _bring_up_to_date(live: LivePlot, role: str, is_new: bool) -> None:
    """Whoever came out to meet the hero has gone back since, and a site made afresh has nothing in it yet."""
    campaign = live.campaign
    casting = live.casting(role)
    if live.kind_of(role) == "thing":
        left = campaign.left_behind.get(casting.name)
        if is_new and left and left.cell == campaign.cell and not live.play.carries(casting.name):
            put_here(live, role)
        return

    post = place.cell if (place := campaign.region.find(casting.place)) else None
    if casting.cell != post or (is_new and casting.cell == campaign.cell):
        casting.cell = None


def reconcile(live: LivePlot, role: str) -> None:
    """Make this site agree with where the role is meant to be."""
    campaign = live.campaign
    casting = live.casting(role)
    kind = live.kind_of(role)
    place = campaign.place
    folk = live.folk(role) if kind == "person" else None
    if folk and (folk.gone != "taken" or live.play.site.kind == "town"):
        return  # The town takes its own attendance, and keeps a place for those who may come back.

    is_in_it = place is not None and (live.play.site.kind != "wild" or place.kind == "landmark")
    is_over = casting.fate or (role == "villain" and live.quest.fate)
    belongs = place is not None and is_in_it and casting.place == place.id and not is_over
    if kind == "thing":
        _take_out_copies(live, role)
    elif not belongs and casting.cell != campaign.cell:
        take_out(live, role)
    if belongs and casting.cell is None:
        put_here(live, role)


def _take_out_copies(live: LivePlot, role: str) -> None:
    casting = live.casting(role)
    site = live.play.site
    for pile, _ in site.piles():
        pile[:] = [each for each in pile if each.name != casting.name or each.id == casting.id]
    if site.prize and site.prize.item == casting.name and casting.cell != live.campaign.cell:
        site.prize = None


def take_out(live: LivePlot, role: str) -> None:
    """Foes leave behind whatever is not to be lost."""
    site = live.play.site
    name = live.casting(role).name
    if live.kind_of(role) == "person":
        for room in site.rooms:
            room.people = [each for each in room.people if each.name != name]
    elif band := live.band(role):
        site.bands.remove(band)
        room = site.room(band.room) if band.room is not None else site.entrance
        room.things += [each for being in band.members for each in being.kit if each.has(Trait.PRIZE)]


def put_here(live: LivePlot, role: str, room: Room | None = None) -> None:
    """In that room, or else where such a one belongs in this place."""
    play = live.play
    site = play.site
    casting = live.casting_to_change(role)
    casting.cell = live.campaign.cell
    innermost = site.rooms[-1] if site.kind == "site" else site.entrance
    kind = live.kind_of(role)

    if kind == "thing":
        (room or innermost).things.append(players.make_thing(live, role))
    elif kind == "foes":
        _put_foes(live, role, room)
    elif room or not any(each.name == casting.name for one in site.rooms for each in one.people):
        take_out(live, role)
        being = players.make_person(live, role)
        (room or (innermost if being.captive else site.entrance)).people.append(being)


def _put_foes(live: LivePlot, role: str, room: Room | None) -> None:
    """They take over a room that has anyone else in it."""
    site = live.play.site
    band = live.band(role)
    if band and room is None:
        return

    room = room or _post_for(live, live.plot.foes.get(live.meant_by(role)))
    if band is None:
        band = players.make_band(live, role)
        site.bands.append(band)
    if (holder := site.band_in(room.id)) and holder is not band:
        site.bands.remove(holder)
        band.leader.kit += [
            each for being in holder.members for each in being.kit if each.has(Trait.PRIZE, Trait.KEY)
        ]
    band.room = room.id
    band.approach = None


def _post_for(live: LivePlot, foes: FoesRole | None) -> Room:
    site = live.play.site
    wanted = foes.room if foes else "innermost"
    if site.kind != "site" or wanted == "entrance":
        return site.entrance

    holder = site.band_in(site.rooms[-1].id)
    if wanted == "innermost" and not (holder and BandNote.VILLAIN in holder.notes):
        return site.rooms[-1]
    inner = site.rooms[2:-1] or site.rooms[1:]
    return live.play.dice.pick([each for each in inner if not site.band_in(each.id)] or inner)


def note_fates(play: Play) -> None:
    """Who has died, been freed or been beaten."""
    for live in live_plots(play):
        for role in live.plot.foes:
            if role in live.run.cast and live.run.cast[role].cell == live.campaign.cell:
                _note_a_defeat(live, role)

    dead = {each.being.name for each in play.happened(Died) if each.being.proper}
    freed = {each.name for each in play.happened(Freed)}
    for live, role in _planted_roles(play) if dead or freed else ():
        casting = live.casting(role)
        if role in live.plot.foes:
            continue
        if casting.name in dead and role != "villain":
            casting.fate = "gone"
        elif casting.name in freed:
            casting.fate = "freed"


def _note_a_defeat(live: LivePlot, role: str) -> None:
    casting = live.casting(role)
    if not (casting.fate or live.play.state.battle or ((band := live.band(role)) and band.opposes)):
        casting.fate = "beaten"


def clear_away(play: Play) -> None:
    """When a goal is put away, its strangers and foes leave the town."""
    for live, role in _planted_roles(play):
        if live.kind_of(role) == "foes" or (live.kind_of(role) == "person" and not live.folk(role)):
            take_out(live, role)
