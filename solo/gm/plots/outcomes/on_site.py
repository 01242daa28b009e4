"""Outcomes that change the site that the hero is at. In town or open country they do nothing."""

from solo.gm.creatures import alarm, bodyguards
from solo.gm.plots.live import LivePlot
from solo.gm.site import movement
from solo.packs.entries import Activity
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.notes import BandNote
from solo.world.places import Room
from solo.world.things import Way


def _garrison(live: LivePlot) -> list[Band]:
    """Those at their posts, but for anyone with a part in a plot and those who are facing the hero."""
    play = live.play
    cast = {each.id for run in live.campaign.plots for each in run.cast.values()}
    posted = (
        each for each in play.site.bands if each.room is not None and each.opposes and each is not play.band
    )
    return [each for each in posted if BandNote.VILLAIN not in each.notes and each.id not in cast]


def chart(live: LivePlot) -> None:
    if live.play.site.kind == "site":
        for room in live.play.site.rooms:
            room.charted = True


def lull(live: LivePlot) -> None:
    """Those who can sleep do."""
    for band in _garrison(live):
        if not band.leader.has(Trait.MINDLESS):
            band.activity = Activity(text="", sound=band.activity.sound, alert="asleep")
            band.alert = "asleep"
            band.routine = None
            band.errand = None


def thin(live: LivePlot) -> None:
    """The strongest band has gone, and left its keys."""
    site = live.play.site
    if band := max(_garrison(live), key=lambda each: each.hit_dice, default=None):
        assert band.room is not None
        site.bands.remove(band)
        kit = (thing for each in band.members for thing in each.kit)
        site.room(band.room).things += [each for each in kit if each.has(Trait.KEY, Trait.PRIZE)]


def unbar(live: LivePlot) -> None:
    _unbar(live.play.site.ways)


def _unbar(ways: list[Way]) -> None:
    for way in ways:
        way.traits -= {Trait.LOCKED, Trait.STUCK, Trait.BOLTED, Trait.HIDDEN}


def unguard(live: LivePlot) -> None:
    """The villain stands alone, and nobody will turn out for the prize."""
    site = live.play.site
    site.hunters = 0
    site.getaway = "quiet"
    if band := live.band("villain"):
        guards = bodyguards.guards_of(band)
        band.members = [each for each in band.members if each not in guards]


def rouse(live: LivePlot) -> None:
    for band in _garrison(live):
        alarm.put_on_guard(live.play, band)


def slip_in(live: LivePlot) -> None:
    """To the empty room that is nearest to the innermost, with no lock left between the two."""
    site = live.play.site
    if site.kind != "site":
        return

    vault = site.rooms[-1].id
    routes = {
        room.id: site.routes(room.id, lambda way: not way.blocked).get(vault) for room in site.rooms[:-1]
    }
    open_routes = {room: route for room, route in routes.items() if route and not site.band_in(room)}
    if open_routes:
        nearest = min(open_routes, key=lambda room: (site.room(room).safe, len(open_routes[room])))
        _unbar(open_routes[nearest])
        _step_into(live, site.room(nearest))


def slip_out(live: LivePlot) -> None:
    """In a town, that is to the square."""
    _step_into(live, live.play.site.entrance)


def slip_back(live: LivePlot) -> None:
    """To the deepest empty room that the hero has been in, and the farthest in of those."""
    site = live.play.site
    if site.kind != "site":
        return

    routes = site.routes(site.entrance.id, lambda way: way.has(Trait.WALKED))
    empty = [room for room in site.rooms if room.visited and not site.band_in(room.id)]
    if empty:
        _step_into(live, max(empty, key=lambda room: (room.level, len(routes.get(room.id, ())))))


def _step_into(live: LivePlot, room: Room) -> None:
    if room is not live.play.room:
        movement.appear_in(live.play, room)
