"""Outcomes that fall on a plot's places, people, things and foes."""

from solo.gm.body import inventory
from solo.gm.core.play import Play
from solo.gm.creatures import encounters
from solo.gm.people import rumors
from solo.gm.plots import planting, players
from solo.gm.plots.live import LivePlot
from solo.gm.site import movement, rooms
from solo.gm.story import arrivals, calendar, journeys, quests
from solo.world.campaign import ALLY, SECRET
from solo.world.generate.campaign.region_sites import bystander
from solo.world.people import Folk, Gone


def reveal(live: LivePlot, role: str) -> None:
    place = live.place_of(role)
    if place and place is not live.campaign.place:
        live.play.events.append(rumors.reveal(live.play, place, "place.lies"))


def cast(live: LivePlot, pick: str, role: str) -> None:
    """The pick stands for that role from now on."""
    live.run.cast[pick].value = live.meant_by(role)


def give(live: LivePlot, role: str) -> None:
    play = live.play
    if live.casting(role).name and not play.carries(live.casting(role).name):
        remove(live, role)
        play.tell("plot.given", things=inventory.gather(play, [players.make_thing(live, role)]))


def remove(live: LivePlot, role: str) -> None:
    """It is nowhere in the world, even if the party had it."""
    casting = live.casting_to_change(role)
    if live.kind_of(role) == "thing":
        casting.id = 0
        live.campaign.left_behind.pop(casting.name, None)
        if thing := live.play.carries(casting.name):
            inventory.remove(live.play, thing)
    casting.place = 0
    casting.cell = None
    planting.reconcile(live, live.meant_by(role))


def move(live: LivePlot, role: str, place: str) -> None:
    if not live.casting(role).name and live.kind_of(role) != "foes":
        return
    remove(live, role)
    casting = live.casting_to_change(role)
    casting.place = live.casting(place).id
    casting.fate = "gone" if casting.fate == "gone" else ""
    planting.reconcile(live, live.meant_by(role))


def bring(live: LivePlot, role: str) -> None:
    """Into the hero's room. They go back where they were once the hero has left."""
    play = live.play
    kind = live.kind_of(role)
    if kind == "person" and (live.folk(role) or live.casting(role).fate):
        return
    if kind == "thing":
        remove(live, role)
    if live.meant_by(role) == "villain" and live.quest.fate:
        return

    planting.put_here(live, role, play.room)
    if kind == "foes" and (band := live.band(role)):
        live.casting(role).fate = ""
        play.pause()
        rooms.describe_band(play, band)
        band.alert = "watching"
        encounters.meet(play, band)


def provoke(live: LivePlot, role: str) -> None:
    """If they are here, they turn hostile, and the hero has the usual moment to fight or run."""
    band = live.band(role)
    if band and band is live.play.band:
        band.stance = "hostile"
        encounters.notice(live.play, band)


def go(live: LivePlot, role: str) -> None:
    """At once. A plot that wants it to take time says so."""
    play = live.play
    place = live.place_of(role)
    if place is None or place is live.campaign.place:
        return
    journeys.depart(play)
    live.campaign.cell = place.cell
    play.state.bound_for = 0
    place.known = True
    journeys.load_cell(play)
    arrivals.settle_in(play, passing=False)
    movement.arrive(play, from_afar=True)


def banish(live: LivePlot, role: str) -> None:
    _lose(live, role, "exiled")


def release(live: LivePlot, role: str) -> None:
    _lose(live, role, "left")


def kill(live: LivePlot, role: str) -> None:
    _lose(live, role, "dead")


def _lose(live: LivePlot, role: str, how: Gone) -> None:
    if folk := live.folk(role):
        _take_from_town(live.play, folk, how)
    casting = live.casting_to_change(role)
    casting.fate = "gone"
    casting.cell = None  # If they are in some other site, they are taken out when it is next entered.
    planting.take_out(live, role)


def _take_from_town(play: Play, folk: Folk, how: Gone) -> None:
    for companion in [each for each in play.state.companions if each.id == folk.id]:
        calendar.send_home(play, companion)
    folk.gone = folk.gone if folk.gone == "dead" else how
    play.campaign.promises = [each for each in play.campaign.promises if each.to != folk.id]
    if play.site.kind == "town":
        arrivals.take_attendance(play)


def seize(live: LivePlot, role: str, place: str) -> None:
    """One of the town becomes a captive there."""
    if (folk := live.folk(role)) and not folk.gone:
        _take_from_town(live.play, folk, "taken")
        move(live, role, place)


def free(live: LivePlot, role: str) -> None:
    """A captive goes home to the town, with no need to be untied."""
    play = live.play
    role = live.meant_by(role)
    casting = live.casting_to_change(role)
    folk = live.folk(role)
    if casting.fate or (folk and folk.gone != "taken"):
        return

    pronoun = players.make_person(live, role).pronoun
    if not (folk and play.site.kind == "town"):
        planting.take_out(live, role)
    casting.fate = "freed"
    quests.bring_home(play, bystander(play.maker, f"{casting.name}, {pronoun}", "freed"))
    live.quest.freed = live.quest.freed or role == "kin"
    if play.site.kind == "town":
        arrivals.take_attendance(play)


def lever(live: LivePlot, name: str) -> None:
    """The hero has it, wherever it was."""
    play = live.play
    quest = live.quest
    if name in quest.gained:
        return
    if name == SECRET:
        rumor = next((each for each in live.campaign.rumors if each.kind == "secret"), None)
        if rumor:
            play.tell("plot.learned", news=rumors.hear(play, rumor)[0])
    elif name != ALLY:
        give(live, name)
    elif not live.casting(ALLY).fate:
        free(live, ALLY)
        quests.gain(play, quest, ALLY)
