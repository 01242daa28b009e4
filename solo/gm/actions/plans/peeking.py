"""Looking into the next room without going in, sending a companion to, or looking over the country."""

from msgspec.structs import replace

from solo.gm.actions.action import Redirect
from solo.gm.actions.plans.attempting import Planned
from solo.gm.body import clock
from solo.gm.core.state import HOUR
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import pursuit
from solo.gm.people import loyalty, rumors
from solo.gm.plans.aims import stated_aim
from solo.rules.rolls import Modifier
from solo.rules.traits import Trait
from solo.speech.classifier import LIKELY, Family, classify
from solo.speech.kinds import Aim
from solo.world.beings import Band, Being
from solo.world.notes import BandNote
from solo.world.places import Room
from solo.world.things import Way

IN_PLAIN_SIGHT = (Trait.COVER, Trait.CLIMBABLE, Trait.DEEP, Trait.TOPPLES)
DAYS_IN_SIGHT = 1
ONLY_AN_EYE = Modifier("only an eye shows", 4, "ruling")


class Peek(Planned):
    """It shows the room and anyone in the open. Those who are on watch may see the watcher."""

    aims = (Aim.LEARN,)
    prefers = ("way",)

    def way_meant(self) -> Way:
        return self.target if isinstance(self.target, Way) else super().way_meant()

    def verify(self) -> Redirect | None:
        play = self.play
        plan = self.plan
        if self.intent.verb == Verb.PEEK and not isinstance(self.target, Way | None):
            return Redirect(replace(self.intent, verb=Verb.EXAMINE), self.target, None, as_if_typed=True)
        is_for_a_way = self.intent.verb == Verb.PEEK or plan.named_way or plan.helper or stated_aim(plan)
        if plan.surroundings and not is_for_a_way:
            return self.look_at(plan.target or plan.surroundings[0])
        play.require_peace()
        if play.is_abroad:
            raise Refusal("peek.abroad")
        if (scout := self.plan.helper) and loyalty.is_unwilling(play, scout):
            raise Refusal("refuse.sullen", who=scout)
        if self.way_meant().has(Trait.WEDGED):
            raise Refusal("peek.barred", way=self.way_meant())
        return None

    def perform(self) -> None:
        play = self.play
        way = self.way_meant()
        scout = self.plan.helper or play.hero
        room = play.site.room(way.beyond(play.state.room))
        if way.barred:
            way.traits.add(Trait.TRIED)
            play.tell("peek.barred", way=way)
            return

        play.tell("peek.looks" if scout is play.hero else "peek.scouts", who=scout, way=way)
        band = play.site.band_in(room.id)
        if play.dark and not room.lit:
            play.tell("peek.dark")
        else:
            self._report(room, band)
        if band and band.opposes and band.alert in ("watching", "lurking") and self._is_spotted(scout, band):
            play.warn("peek.spotted", who=scout)
            pursuit.call_out(play)
        if scout is not play.hero:
            clock.take_turn(play)

    def _report(self, room: Room, band: Band | None) -> None:
        play = self.play
        room.charted = True
        features = [thing for thing in room.things if thing.has(*IN_PLAIN_SIGHT) and not thing.trap]
        play.tell("peek.furnished" if features else "peek.room", room=room.name, things=features)
        if band is None or band.alert == "lurking":
            play.tell("peek.nobody")
            return

        band.notes |= {BandNote.COUNTED, BandNote.EXPECTED}
        doing = band.alert if band.alert in ("asleep", "watching") else "busy"
        play.tell(f"peek.{doing}", foes=play.foes(band, new=BandNote.SEEN not in band.notes))

    def _is_spotted(self, scout: Being, band: Band) -> bool:
        play = self.play
        outcome = play.rules.oppose(scout.actor, band.leader.actor, "hide", (ONLY_AN_EYE,), play.dice)
        play.show(outcome.rolls)
        return outcome.success is False


class LookOut(Planned):
    """An hour's climb shows any place within a day's walk. Under a roof, there is only high ground."""

    aims = (Aim.LOOKOUT,)

    def verify(self) -> Redirect | None:
        play = self.play
        if play.state.campaign and play.room.safe:
            play.require_peace()
            return None
        if perch := next((each for each in self.plan.things if each.has(Trait.CLIMBABLE)), None):
            return self.then(Verb.CLIMB, perch)
        raise self.idle("plan.idle.no-view")

    def warn(self) -> None:
        if classify(self.intent.text).of(Family.PLAN, self.aims) < LIKELY:
            self.confirm("ask.stakes.lookout")

    def perform(self) -> None:
        play = self.play
        play.tell("plan.lookout", who=self.plan.helper or play.hero)
        clock.pass_time(play, HOUR)
        if place := rumors.nearest_unknown(play, DAYS_IN_SIGHT):
            play.tell("plan.lookout.finds", place=place.name)
            play.events.append(rumors.reveal(play, place))
        else:
            play.tell("plan.lookout.nothing")
