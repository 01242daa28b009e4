"""Describing a room."""

from solo.gm.body import light
from solo.gm.core import cast
from solo.gm.core.events import Exit, Group, Happened, Titled, WaysSeen
from solo.gm.core.play import Play
from solo.gm.site import scenery
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.notes import BandNote
from solo.world.things import Way


def describe(play: Play, fully: bool = True) -> None:
    """The title, the things, the people and creatures, signs of the neighbors, and the ways out."""
    _title(play)
    if play.dark:
        play.warn("room.dark")
    else:
        _furnishings(play, fully)
        if play.room.is_marked:
            play.tell("room.marked")
    if not fully:
        _mechanisms_at_work(play)
    if (mark := villains_mark(play)) and play.campaign.quest:
        play.recite(mark, who=play.campaign.quest.exiled, **cast.cast_of(play))

    play.pause()
    _people(play)
    if (band := play.band) and not play.state.battle:
        describe_band(play, band)
    if not play.dark:
        _signs(play, fully)
    show_ways(play)


def _title(play: Play) -> None:
    if play.state.campaign and play.room.safe:
        notes = [Happened("status.day", {"day": play.state.day})]
    else:
        notes = [Happened("status.turn", {"turn": play.state.turn})]
    if play.site.kind == "site" and not play.state.until_night:
        notes.append(Happened("status.night"))
    if lighting := light.status(play):
        notes.append(lighting)
    play.events.append(Titled(_heading(play), notes))


def _heading(play: Play) -> str:
    """A plot's spot may fall in any terrain, so its heading names none."""
    place = play.campaign.place if play.site.kind == "wild" and play.state.campaign else None
    if place and place.spot:
        return place.name[:1].upper() + place.name[1:]
    return f"{play.site.title}: {play.room.name}"


def _people(play: Play) -> None:
    for being in play.room.people:
        if being.person and being.person.scene:
            play.recite(being.person.scene, who=being)
        elif being.person:
            play.tell("room.person", who=being)


def villains_mark(play: Play) -> str:
    """The town square shows how far the plan has got."""
    quest = play.campaign.quest if play.room.key == "square" else None
    if not quest or not quest.stage or quest.fate:
        return ""
    return quest.villain.plan[quest.stage - 1].town


def _furnishings(play: Play, fully: bool) -> None:
    things = [thing for thing in play.room.things if not play.room.tells_of(thing)]
    features = [thing for thing in things if thing.scene]
    if fully:
        play.recite(play.room.text)
        if gone := scenery.corrections(play.room):
            play.tell("room.no-longer", nouns=gone)
        for feature in features:
            play.recite(feature.scene)
    elif features:
        play.tell("room.again", things=features)

    if blazing := [thing for thing in things if thing.has(Trait.ABLAZE)]:
        play.tell("room.ablaze", things=blazing)
    if toppled := [thing for thing in things if thing.has(Trait.TOPPLED)]:
        play.tell("room.toppled", things=toppled)
    if graves := [thing for thing in things if thing.has(Trait.GRAVE)]:
        play.tell("room.grave", things=graves)

    wanted = play.site.prize.item if play.site.prize else ""
    for prize in [thing for thing in things if thing.has(Trait.PRIZE)]:
        play.tell("room.prize" if prize.name == wanted else "room.keepsake", thing=prize)

    untold = [thing for thing in things if not thing.has(Trait.PRIZE, Trait.TOPPLED, Trait.GRAVE)]
    if loose := [thing for thing in untold if not thing.scene]:
        play.tell("room.loose", things=loose)


def _mechanisms_at_work(play: Play) -> None:
    for works in play.site.mechanisms:
        if works.kind.at_work and works.kind.at_work in play.room.text:
            play.recite(works.kind.at_work)


def describe_band(play: Play, band: Band) -> None:
    """They are seen at their activity until they have taken up a stance toward the hero."""
    foes = play.foes(band, new=BandNote.SEEN not in band.notes)
    first_sight = foes.new and band.activity.alert in ("busy", band.alert)
    undisturbed = band.stance is None and band.alert in (band.activity.alert, "aware")
    undisturbed = undisturbed or band.alert == band.activity.alert == "asleep"
    if band.activity.written and band.stance == "friendly" and BandNote.OVERCOME not in band.notes:
        undisturbed = True

    if play.dark:
        play.tell("band.in-the-dark")
    elif not any(member.able for member in band.present):
        play.tell("band.helpless", foes=foes)
    elif band.hunts and foes.new:
        play.tell("band.hunting", foes=foes)
    elif band.alert == "asleep" and not band.activity.text:
        play.tell("band.here.asleep", foes=foes)
    elif band.activity.text and (first_sight or undisturbed):
        _activity(play, band, foes.new)
    elif band.stance == "hostile" and band.alert != "aware":
        play.tell("band.here.idle", foes=foes)
    else:
        play.tell(f"band.here.{'idle' if first_sight else band.stance or 'idle'}", foes=foes)


def _activity(play: Play, band: Band, new: bool) -> None:
    """It is told of the leader's kind, and any others are with them. A user's row tells of them all."""
    if band.activity.written:
        play.recite(band.activity.text)
        if band.activity.written == "uncounted":
            play.tell("band.here.idle", foes=play.foes(band, new=True))
        return

    leaders = Group([each for each in band.present if each.creature == band.kind or each is band.leader], new)
    play.recite(band.activity.text, foes=leaders)
    if followers := [each for each in band.present if each not in leaders.members]:
        play.tell("band.with", foes=Group(followers, new), leaders=leaders)


def _signs(play: Play, fully: bool) -> None:
    """Whatever lives next door leaves a tell on this side. Passing through again, it is not pointed out."""
    signs: dict[str, list[str]] = {}
    for way, band in neighbors(play):
        if BandNote.SEEN not in band.notes and not band.approach:
            signs.setdefault(band.kind.trace, []).append(way.direction(play.state.room))
    for trace, directions in signs.items():
        play.tell("room.signs" if fully else "room.signs-in-passing", direction=directions, trace=trace)
        play.tip("tip.signs" if play.can_sneak else "tip.signs-clanking", direction=directions[0])


def neighbors(play: Play) -> list[tuple[Way, Band]]:
    beyond = [(way, play.site.band_in(way.beyond(play.state.room))) for way in play.exits]
    return [(way, band) for way, band in beyond if band]


def exit_of(play: Play, way: Way) -> Exit:
    there = play.site.room(way.beyond(play.state.room))
    name = there.name if there.afar else f"the {there.name}"
    return Exit(
        way, way.direction(play.state.room), name if there.visited or there.charted else "", play.state.room
    )


def show_ways(play: Play) -> None:
    play.events.append(WaysSeen([exit_of(play, way) for way in play.exits], list(play.room.people)))
