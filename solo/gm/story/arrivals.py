"""What is waiting when the hero reaches a place."""

from msgspec.structs import replace

from solo.gm.body import belongings, experience, inventory
from solo.gm.core import cast
from solo.gm.core.events import Recited
from solo.gm.core.happenings import WalkedThroughTown
from solo.gm.core.play import Play
from solo.gm.creatures import wanderers
from solo.gm.people import conversation, reputation
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.generate import newcomers
from solo.world.generate.campaign import region_sites
from solo.world.generate.people import travel_light
from solo.world.people import Job
from solo.world.region import Place

RESTOCK_DAYS = 7
JOURNEY_WORTH = 2
MOST_SETTLERS = 4


def settle_in(play: Play, passing: bool) -> bool:
    """Bring a place up to date. Returns whether a traveler who is only passing would stop for it."""
    campaign = play.campaign
    place = campaign.place
    if place is None:
        return any(thing.has(Trait.PRIZE, Trait.GRAVE) for thing in play.room.things)

    first_time = not place.left_on and place.kind != "town"
    if first_time:
        _discover(play, place)
    elif not passing and place.kind != "landmark":
        play.chronicle("journal.returned", place=place.name)
    place.known = True

    if place.kind == "town":
        freshen_town(play)
    elif _is_due_restocking(play, place):
        _restock(play, place)

    for job in campaign.jobs:
        if job.place == place.id:
            _stage_job(play, job)
    _spring_the_lure(play, place)
    return first_time or not passing or play.opposition is not None


def _discover(play: Play, place: Place) -> None:
    play.pause()
    play.tell("travel.arrival" if place.known else "travel.discovery", place=place.name)
    place.known = True
    friends = [each.name for each in play.state.companions]
    play.chronicle(
        "journal.reached" if friends else "journal.reached-alone", place=place.name, friends=friends
    )
    play.chronicle_all([Recited(play.site.entrance.text)], "quote")
    experience.earn(play, JOURNEY_WORTH)


def _is_due_restocking(play: Play, place: Place) -> bool:
    if place.kind == "landmark" or not place.left_on:
        return False
    return play.state.day - place.left_on >= RESTOCK_DAYS


def freshen_town(play: Play) -> None:
    """Change the scene in the square, see who is home, and bring in a villain who is besieging the town."""
    campaign = play.campaign
    square = play.site.entrance
    events = set(play.maker.setting.every_row("town-events"))
    square.things = [thing for thing in square.things if thing.name not in events]
    region_sites.add_scene(play.maker, campaign, square, "town-events")
    take_attendance(play)

    quest = campaign.quest
    if quest and quest.besieged and "villain" not in quest.recast and not (quest.fate or play.site.bands):
        band = region_sites.villain_band(play.maker, quest, play.hero.level)
        band.room = square.id
        play.site.bands.append(band)


def take_attendance(play: Play) -> None:
    """Those who have gone are taken out of their rooms, and those who have come home are put in one."""
    folk = play.campaign.folk
    inn = next(room for room in play.site.rooms if room.key == "inn")
    for being in play.state.homeward:
        if being.for_hire and not being.carried(Trait.WEAPON):
            _rearm(play, being)
    inn.people += play.state.homeward
    play.state.homeward = []

    for room in play.site.rooms:
        gone = [being for being in room.people if being.id in folk and folk[being.id].gone]
        play.campaign.absent += [being for being in gone if folk[being.id].gone == "taken"]
        room.people = [being for being in room.people if being not in gone]


def _rearm(play: Play, being: Being) -> None:
    """Only once, or a companion would be an endless supply of swords. They keep whatever else they have."""
    if play.times_before(f"{being.name} rearmed"):
        return

    outfitted = replace(being)
    play.maker.equip(outfitted)
    had = {thing.name for thing in being.kit}
    travel_light(outfitted)
    belongings.claim(outfitted)
    being.kit += [replace(thing, worn=False) for thing in outfitted.kit if thing.name not in had]
    inventory.ready_another(play, being)


def see_off_settlers(play: Play) -> None:
    """Each goal brings a friend or two to town. The earliest move on, or the inn would fill without end."""
    folk = play.campaign.folk
    settlers = [each.id for each in folk.values() if not (each.ties or each.creature)]
    for being in play.neighbors:
        if being.id in settlers and being.person:
            being.person.scene = ""  # The seat by the window is for whoever needs the hero next.

    for leaver in settlers[:-MOST_SETTLERS]:
        del folk[leaver]
        play.campaign.jobs = [job for job in play.campaign.jobs if job.giver != leaver]
        for room in play.site.rooms:
            room.people = [being for being in room.people if being.id != leaver]


def _restock(play: Play, place: Place) -> None:
    """One new band moves into a room that the hero has seen and that is empty now."""
    site = play.site
    theme = play.maker.setting.theme.get(play.site.theme)
    empty = [room for room in site.rooms[2:] if room.visited and not site.band_in(room.id)]
    site.stirred = False

    if theme and empty and site.newcomers:
        site.newcomers -= 1
        table = wanderers.own_table(play) or theme.encounters
        band = newcomers.draw_band(play.maker, table, ["busy", "asleep"])
        band.room = play.dice.pick(empty).id
        site.bands.append(band)
        play.tell("travel.restocked", place=place.name)
    wanderers.restock(play)


def _stage_job(play: Play, job: Job) -> None:
    """Arriving completes a scouting job, and puts the foes or the keepsake of any other in place."""
    errand = job.errand
    site = play.site
    if errand.kind == "scout" and job.stage == "offered":
        job.stage = "done"
        play.recite(errand.report)
        play.tell("job.report-back", name=play.campaign.folk[job.giver].name)
    elif errand.kind == "clear" and not job.planted and not site.bands:
        job.planted = True
        job.band = _encamp(play, errand.foes).id
    elif errand.kind == "fetch" and not job.planted:
        job.planted = True
        for keepsake in play.maker.loot(errand.item):
            keepsake.traits.add(Trait.PRIZE)
            play.dice.pick(site.rooms[1:] or site.rooms).things.append(keepsake)


def _encamp(play: Play, foes: str) -> Band:
    band = play.maker.band(foes, ["busy"])
    band.room = play.state.room
    play.site.bands.append(band)
    return band


def _spring_the_lure(play: Play, place: Place) -> None:
    """A hero who follows the false rumor finds the villain's minions waiting."""
    campaign = play.campaign
    lures = (rumor for rumor in campaign.rumors if rumor.kind == "false" and rumor.heard)
    lure = next((rumor for rumor in lures if rumor.place == place.id), None)
    if lure and campaign.quest and not play.site.bands:
        campaign.rumors.remove(lure)
        band = _encamp(play, campaign.quest.villain.minions)
        band.alert = "watching"
        band.stance = "wary"

        spy = campaign.folk[lure.about].name
        play.warn("rumor.was-false", name=spy, thing=lure.words["thing"], **cast.cast_of(play))
        play.chronicle("journal.misled", name=spy, place=place.name)


def be_greeted(play: Play) -> None:
    """Someone with a deed on their mind does not wait to be spoken to."""
    if play.opposition or play.state.ending:
        return
    for being in play.room.people:
        folk = play.campaign.folk.get(being.id)
        if folk and (words := reputation.recollection(play, folk)):
            play.pause()
            play.say(being, *words, in_passing=True)
            conversation.mark_greeted(play, folk)
            return


def on_walked_through_town(play: Play, _: WalkedThroughTown) -> None:
    be_greeted(play)
