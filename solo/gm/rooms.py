"""Telling a room, and finding what is hidden in it."""

from solo.gm import belongings, facts, hazards, light
from solo.gm.campaign import rumors
from solo.gm.events import Exit, Group, Happened, Titled, WaysSeen
from solo.gm.play import Play
from solo.world.beings import Band
from solo.world.things import Thing, Way


def describe(play: Play, fully: bool = True) -> None:
    room = play.room
    unit, count = ("day", play.state.day) if play.state.campaign and room.safe else ("turn", play.state.turn)
    notes = [Happened(f"status.{unit}", {unit: count}), light.status(play)]
    play.events.append(Titled(f"{play.site.title}: {room.name}", [note for note in notes if note]))
    if play.dark:
        play.warn("room.dark")
    else:
        _furnishings(play, fully)
    if (mark := villains_mark(play)) and play.campaign.quest:
        play.recite(mark, who=play.campaign.quest.exiled, **rumors.cast_of(play))
    play.pause()
    for being in room.people:
        if being.person and being.person.scene:
            play.recite(being.person.scene, who=being)
        elif being.person:
            play.tell("room.person", who=being)
    if (band := play.band) and not play.state.battle:
        describe_band(play, band)
    if not play.dark:
        _signs(play)
    show_ways(play)


def villains_mark(play: Play) -> str:
    """The town square shows how far the plan has got."""
    quest = play.campaign.quest if play.room.key == "square" else None
    return quest.villain.plan[quest.stage - 1].town if quest and quest.stage and not quest.fate else ""


def _furnishings(play: Play, fully: bool) -> None:
    things = play.room.things
    features = [thing for thing in things if thing.scene]
    if fully:
        play.recite(play.room.text)
        for feature in features:
            play.recite(feature.scene)
    elif features:
        play.tell("room.again", things=features)
    if blazing := [thing for thing in things if thing.has("ablaze")]:
        play.tell("room.ablaze", things=blazing)
    if toppled := [thing for thing in things if thing.has("toppled")]:
        play.tell("room.toppled", things=toppled)
    if graves := [thing for thing in things if thing.has("grave")]:
        play.tell("room.grave", things=graves)
    wanted = play.site.prize.item if play.site.prize else ""
    for prize in [thing for thing in things if thing.has("prize")]:
        play.tell("room.prize" if prize.name == wanted else "room.keepsake", thing=prize)
    if loose := [thing for thing in things if not thing.scene and not thing.has("prize", "toppled", "grave")]:
        play.tell("room.loose", things=loose)


def describe_band(play: Play, band: Band) -> None:
    foes = play.foes(band, new="seen" not in band.notes)
    first_sight = foes.new and band.activity.alert == "busy"
    if play.dark:
        play.tell("band.in-the-dark")
    elif not any(member.able for member in band.present):
        play.tell("band.helpless", foes=foes)
    elif band.hunts and foes.new:
        play.tell("band.hunting", foes=foes)
    elif band.activity.text and (
        first_sight or (band.stance is None and band.alert in (band.activity.alert, "aware"))
    ):
        leaders = Group(
            [each for each in band.present if each.creature == band.kind or each is band.leader], foes.new
        )
        play.recite(band.activity.text, foes=leaders)
        if followers := [each for each in band.present if each not in leaders.members]:
            play.tell("band.with", foes=Group(followers, foes.new), leaders=leaders)
    else:
        play.tell(f"band.here.{'idle' if first_sight else band.stance or 'idle'}", foes=foes)


def _signs(play: Play) -> None:
    """Whatever lives next door leaves a tell on this side."""
    signs: dict[str, list[str]] = {}
    for way, band in neighbors(play):
        if "seen" not in band.notes and not band.approach:
            signs.setdefault(band.kind.trace, []).append(way.direction(play.state.room))
    for trace, directions in signs.items():
        play.tell("room.signs", direction=directions, trace=trace)
        play.tip("tip.signs" if play.can_sneak else "tip.signs-clanking", direction=directions[0])


def neighbors(play: Play) -> list[tuple[Way, Band]]:
    beyond = [(way, play.site.band_in(way.beyond(play.state.room))) for way in play.exits]
    return [(way, band) for way, band in beyond if band]


def exit_of(play: Play, way: Way) -> Exit:
    there = play.site.room(way.beyond(play.state.room))
    name = there.name if there.afar else f"the {there.name}"
    return Exit(way, way.direction(play.state.room), name if there.visited or there.charted else "")


def show_ways(play: Play) -> None:
    play.events.append(WaysSeen([exit_of(play, way) for way in play.exits], play.room.people))


def secret_behind(play: Play, tell: Thing) -> Way | None:
    ways = play.site.all_ways(play.state.room) if tell.opens else []
    return next((way for way in ways if way.has("hidden") and way.name == tell.opens), None)


def uncover(play: Play, thing: Thing) -> bool:
    """Bring out whatever a close look at this thing would. Returns whether there was anything."""
    found = _hides_a_trap(thing)
    hazards.spot(play, thing)
    if way := secret_behind(play, thing):
        way.traits.discard("hidden")
        thing.opens, found = "", True
        play.state.count("secrets")
        play.tell("found.way", way=way, direction=way.direction(play.state.room))
    if hides_things(thing):
        play.tell("found.things", things=belongings.spill(play, thing.contents))
        found = True
    return found


def hides_something(play: Play, thing: Thing) -> bool:
    return _hides_a_trap(thing) or secret_behind(play, thing) is not None or hides_things(thing)


def _hides_a_trap(thing: Thing) -> bool:
    return thing.trap is not None and not thing.has("known")


def hides_things(thing: Thing) -> bool:
    """Ones that can be had for the looking, with no lid or trap in the way."""
    shut = thing.has("container") and not thing.has("open")
    return bool(thing.contents) and not shut and not thing.trap


def uncover_all(play: Play) -> bool:
    hiding = [thing for thing in play.room.things if hides_something(play, thing)]
    for thing in hiding:
        play.pause()
        play.tell("found.at", thing=thing)
        if thing.trap or thing.opens:
            play.recite(thing.look)
        uncover(play, thing)
    return bool(hiding)


def notice_hidden(play: Play) -> None:
    """Under a book with passive perception, some things are seen without looking."""
    for thing in list(play.room.things):
        if (thing.trap or thing.opens) and hides_something(play, thing) and not play.dark:
            difficulty = thing.trap.difficulty if thing.trap else "easy"
            calls = [play.rules.notices(being.actor, difficulty) for being in play.helpers]
            if call := next((call for call in calls if call and call.verdict), None):
                play.roll(call)
                play.tell("found.noticed", thing=thing)
                play.recite(thing.look)
                uncover(play, thing)


def recall_facts(play: Play) -> None:
    for fact in play.site.facts:
        if fact.known and facts.still_matters(play, fact):
            play.pause()
            play.events.append(facts.stated(play, fact))
