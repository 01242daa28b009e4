"""Plans for those who are not here yet: pursuers, whoever may come, and whoever is in the next room."""

from msgspec.structs import replace

from solo.gm.actions.action import Redirect, Redirects
from solo.gm.actions.plans.ruses.aimed import Aimed
from solo.gm.body import clock
from solo.gm.core.state import HOUR
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import AlreadySo, Refusal
from solo.gm.creatures import pursuit
from solo.gm.plans.audience import Whom, is_heard, turns_of_phrase
from solo.gm.plans.means import traits_of
from solo.gm.site import noise, rooms
from solo.speech.kinds import Aim
from solo.world.places import Decoy
from solo.world.things import Way

PLAYED_FOR_THEM = (Aim.FRIGHTEN, Aim.DISTRACT, Aim.DECEIVE, Aim.CALM, Aim.SWAY)


class Forestall(Aimed):
    aims = (*PLAYED_FOR_THEM, Aim.INCITE, Aim.EVADE)

    def applies(self) -> bool:
        if not super().applies() or self.play.opposition:
            return False
        whom = self.audience.whom
        is_only_a_show = self.aim in (Aim.DECEIVE, Aim.CALM, Aim.SWAY) and not is_heard(self.plan)
        return self.aim == Aim.EVADE or whom is Whom.LATECOMERS or (whom is Whom.NEXT_DOOR and is_only_a_show)


class LeaveADecoy(Forestall):
    """It stays in the room, and the next band to come in saves against it."""

    def applies(self) -> bool:
        return super().applies() and not self.play.is_abroad

    @property
    def _kind(self) -> str:
        return self.aim if self.aim in (Aim.FRIGHTEN, Aim.DECEIVE, Aim.EVADE) else Aim.DISTRACT.value

    def verify(self) -> None:
        self.require_means()
        if self.play.room.safe:
            raise self.idle("plan.idle.nobody-comes")

    def warn(self) -> None:
        self.confirm_the_plan(f"ask.stakes.decoy.{self._kind}")

    def perform(self) -> None:
        play = self.play
        traits = self.plan.shams.union(*map(traits_of, self.plan.means))
        play.room.decoy = Decoy(str(self._kind), frozenset(traits))
        play.tell("plan.decoy")
        if not self.plan.coming:
            clock.take_turn(play)


class CoverTheTrail(Forestall):
    """In open country, any trick on those who may follow comes to this."""

    def applies(self) -> bool:
        is_asked_of_a_local = self.aim == Aim.ENLIST and self.audience.whom is Whom.PERSON
        is_a_false_trail = is_asked_of_a_local and "later" in turns_of_phrase(self.plan)
        return self.play.is_abroad and (super().applies() or is_a_false_trail)

    def verify(self) -> None:
        self.require_means()
        if self.play.campaign.is_trail_hidden:
            raise AlreadySo("plan.trail-hidden-already")

    def warn(self) -> None:
        self.confirm_the_plan("ask.stakes.hide-trail")

    def perform(self) -> None:
        self.play.campaign.is_trail_hidden = True
        self.play.tell("plan.trail-hidden")
        clock.pass_time(self.play, HOUR)


class MakeAnEntrance(Aimed):
    """A part that is played on the way into a room is judged by whoever turns out to be there."""

    aims = PLAYED_FOR_THEM

    def applies(self) -> bool:
        is_going = super().applies() and "entering" in turns_of_phrase(self.plan)
        return is_going and not (self.play.opposition or self.play.is_abroad) and self._way() is not None

    def _way(self) -> Way | None:
        play = self.play
        beyond = ((way, play.site.room(way.beyond(play.state.room))) for way in play.exits)
        to_a_room = (way for way, room in beyond if room.visited and self.plan.deed_names([room.name]))
        to_them = (way for way, band in rooms.neighbors(play) if self.plan.names([band.kind.name]))
        return self.plan.named_way or next(to_a_room, None) or next(to_them, None) or self.plan.way

    def verify(self) -> None:
        self.require_means()

    def warn(self) -> None:
        way = self._way()
        assert way
        self.confirm_the_plan("ask.stakes.entrance", direction=way.direction(self.play.state.room))

    def perform(self) -> Redirects:
        play = self.play
        left = play.state.room
        yield self.then(Verb.GO, self._way())
        if play.state.room == left or play.state.battle:
            return
        if play.opposition and play.opposition.alert != "asleep":
            yield Redirect(replace(self.intent, sure=True), None, None)
        else:
            play.tell("plan.no-audience")


class CallThroughTheWall(Aimed):
    """What is said to those next door only fetches them, and is judged when they have had a look."""

    aims = (Aim.DECEIVE, Aim.CALM, Aim.SWAY, Aim.COAX, Aim.ENLIST, Aim.BARTER, Aim.WAGER, Aim.INCITE)
    audiences = (Whom.NEXT_DOOR,)

    def verify(self) -> None:
        self.require_means()
        if band := self.play.band:
            raise Refusal("approach.not-in-here", foes=self.play.foes(band))

    def warn(self) -> None:
        self.confirm_the_plan("ask.stakes.call-through")

    def perform(self) -> None:
        noise.make_noise(self.play)
        pursuit.call_out(self.play)


class NobodyYet(Aimed):
    """There is no dealing with those who have not come."""

    aims = CallThroughTheWall.aims

    def verify(self) -> None:
        raise self.idle("plan.idle.nobody-yet")
