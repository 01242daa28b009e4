"""Learning what is in the next room before going in: listening and tracking."""

from solo.gm import rooms
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.verbs.gestures import gesture
from solo.world.beings import Band
from solo.world.places import Room
from solo.world.things import Way


@verb("listen", Pace.GLANCE, "way", in_fight=False)
def listen(play: Play, deed: Deed) -> None:
    """Through an opening, anyone hears what there is to hear. Making sense of it takes skill."""
    if isinstance(deed.target, Way):
        _listen_at(play, [deed.target])
    elif not isinstance(deed.target, Room | None):
        gesture(play, deed)
    elif unexplored := [way for way in play.exits if not way.has("walked") or _brings_someone(play, way)]:
        _listen_at(play, unexplored)
    elif play.band:
        play.tell("listen.company", foes=play.foes(play.band))
    else:
        play.tell("listen.people" if play.room.people else "listen.quiet")


def _brings_someone(play: Play, way: Way) -> bool:
    return any(band.approach and band.approach.way == way.id for band in play.site.bands)


def _listen_at(play: Play, ways: list[Way]) -> None:
    here = play.state.room
    untried = [way for way in ways if not way.has(f"heard from {here}", "understood")]
    if any(way.has("shut") or play.site.band_in(way.beyond(here)) for way in untried):
        keen = play.roll(play.best_at("listen")[1]).success
        for way in untried:
            way.traits.add("understood" if keen else f"heard from {here}")
    for way in ways:
        _hear(play, way)


def _hear(play: Play, way: Way) -> None:
    band, direction = play.site.band_in(way.beyond(play.state.room)), way.direction(play.state.room)
    if _brings_someone(play, way):
        play.tell("listen.coming", direction=direction)
    elif way.has("shut") and not way.has("understood"):
        play.tell("listen.muffled", way=way, direction=direction)
    elif band is None:
        play.tell("listen.nothing", direction=direction)
    else:
        band.notes.add("expected")
        play.tell(
            "listen.hunters" if band.hunts else "listen.sound", direction=direction, sound=band.activity.sound
        )
        if way.has("understood"):
            _make_out(play, band)


def _make_out(play: Play, band: Band) -> None:
    band.notes |= {"counted", "want"}
    doing = band.alert if band.alert in ("asleep", "lurking") else "awake"
    play.tell(f"listen.{doing}", foes=play.foes(band, new=True))
    if band.want:
        play.tell("listen.want", foes=play.foes(band), want=band.want.label)


@verb("track", Pace.GLANCE, in_fight=False)
def track(play: Play, deed: Deed) -> None:
    trails = [(way, band) for way, band in rooms.neighbors(play) if "seen" not in band.notes]
    if play.dark or not trails:
        raise Refusal("refuse.too-dark" if play.dark else "refuse.no-tracks")
    if fresh := [band for _, band in trails if "tracked" not in band.notes]:
        read_right = play.roll(play.best_at("track")[1]).success
        for band in fresh:
            band.notes |= {"tracked", "expected"}
            if read_right:
                band.notes.add("counted")
    for way, band in trails:
        line = "track.read" if "counted" in band.notes else "track.vague"
        play.tell(line, direction=way.direction(play.state.room), foes=play.foes(band, new=True))
        if band.alert == "lurking":
            play.warn("examine.lurker")
