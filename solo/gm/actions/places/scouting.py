"""Learning what is in the next room before going in: listening and tracking."""

from collections.abc import Iterator

from solo.gm.actions.action import Action, Pace
from solo.gm.actions.gestures import gesture
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.people import rumors
from solo.gm.site import rooms
from solo.rules.fiction import Task
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.notes import BandNote
from solo.world.places import Room
from solo.world.things import Way

DAYS_TRACKS_CARRY = 2


class Listen(Action):
    """Through an opening, anyone hears what there is to hear. Making sense of it takes skill."""

    pace = Pace.GLANCE
    prefers = ("way",)
    in_fight = False

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        yield Intent(Verb.LISTEN)

    def perform(self) -> None:
        play = self.play
        if not isinstance(self.target, Way | Room | None):
            gesture(play, self)
        elif ways := self._ways_meant():
            self._roll_to_understand(ways)
            self._hear_all(ways)
        elif play.band:
            play.tell("listen.company", foes=play.foes(play.band))
        else:
            play.tell("listen.people" if play.room.people else "listen.quiet")

    def _ways_meant(self) -> list[Way]:
        if isinstance(self.target, Way):
            return [self.target]
        return [way for way in self.play.exits if not way.has(Trait.WALKED) or self._brings_someone(way)]

    def _brings_someone(self, way: Way) -> bool:
        return any(band.approach and band.approach.way == way.id for band in self.play.site.bands)

    def _roll_to_understand(self, ways: list[Way]) -> None:
        """One roll serves for them all, and each way gets only one try from each side."""
        play = self.play
        here = play.state.room
        tried_from_here = f"heard from {here}"

        untried = [way for way in ways if not way.has_named(tried_from_here, Trait.UNDERSTOOD)]
        if any(way.has(Trait.SHUT) or play.site.band_in(way.beyond(here)) for way in untried):
            understood = _best_hand_succeeds(self, "listen")
            for way in untried:
                way.traits.add(Trait.UNDERSTOOD if understood else tried_from_here)

    def _hear_all(self, ways: list[Way]) -> None:
        muffled = [way for way in ways if self._is_muffled(way)]
        if muffled[1:]:
            self.play.tell("listen.all-muffled", ways=muffled)
            ways = [way for way in ways if way not in muffled]
        for way in ways:
            self._hear(way)

    def _is_muffled(self, way: Way) -> bool:
        return way.has(Trait.SHUT) and not way.has(Trait.UNDERSTOOD) and not self._brings_someone(way)

    def _hear(self, way: Way) -> None:
        play = self.play
        band = play.site.band_in(way.beyond(play.state.room))
        direction = way.direction(play.state.room)

        if self._brings_someone(way):
            play.tell("listen.coming", direction=direction)
        elif self._is_muffled(way):
            play.tell("listen.muffled", way=way, direction=direction)
        elif band is None:
            play.tell("listen.nothing", direction=direction)
        else:
            band.notes.add(BandNote.EXPECTED)
            line = "listen.sound" if band.activity.sound else "listen.plain"
            line = "listen.hunters" if band.hunts else line
            play.tell(line, direction=direction, sound=band.activity.sound)
            if way.has(Trait.UNDERSTOOD):
                self._make_out(band)

    def _make_out(self, band: Band) -> None:
        play = self.play
        band.notes.add(BandNote.COUNTED)

        doing = band.alert if band.alert in ("asleep", "lurking") else "awake"
        play.tell(f"listen.{doing}", foes=play.foes(band, new=True))
        is_talking = band.leader.has(Trait.SPEAKS) and len(band.present) > 1 and doing == "awake"
        if band.want and is_talking:
            band.notes.add(BandNote.WANT)
            play.tell("listen.want", foes=play.foes(band), want=band.want.label)


class Track(Action):
    """Tracks show where unseen neighbors are. There is one roll, for each band, to tell how many."""

    pace = Pace.GLANCE
    in_fight = False

    def verify(self) -> None:
        if self.play.dark:
            raise Refusal("refuse.too-dark")

    def check(self) -> None:
        if not self._trails():
            raise Refusal("refuse.no-tracks")

    def perform(self) -> None:
        play = self.play
        trails = self._trails()

        if fresh := [band for _, band in trails if BandNote.TRACKED not in band.notes]:
            counted = _best_hand_succeeds(self, "track")
            for band in fresh:
                band.notes |= {BandNote.TRACKED, BandNote.EXPECTED}
                if counted:
                    band.notes.add(BandNote.COUNTED)

        for way, band in trails:
            line = "track.read" if BandNote.COUNTED in band.notes else "track.vague"
            play.tell(line, direction=way.direction(play.state.room), foes=play.foes(band, new=True))
            if band.alert == "lurking":
                play.warn("examine.lurker")

    def _trails(self) -> list[tuple[Way, Band]]:
        return [(way, band) for way, band in rooms.neighbors(self.play) if BandNote.SEEN not in band.notes]


class TrackInOpenCountry(Action):
    """Tracks lead to the nearest place that the hero has not heard of, if it is close."""

    def applies(self) -> bool:
        return self.play.site.kind == "wild" and not self.play.opposition

    def verify(self) -> None:
        if self.play.room.searched:
            raise Refusal("refuse.no-tracks")

    def perform(self) -> None:
        play = self.play
        play.room.searched = True

        if not _best_hand_succeeds(self, "track"):
            play.tell("travel.tracks-muddled")
        elif place := rumors.nearest_unknown(play, DAYS_TRACKS_CARRY):
            play.tell("travel.tracks-lead", place=place.name)
            play.events.append(rumors.reveal(play, place))
        else:
            play.tell("travel.tracks-none")


def _best_hand_succeeds(action: Action, task: Task) -> bool:
    _, call = action.play.best_at(task, asked=action.intent.by)
    return action.play.roll(call).success
