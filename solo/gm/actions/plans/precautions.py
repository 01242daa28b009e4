"""Plans against what may happen later: muffling, marking the way, rigging an alarm, signaling and mending."""

from solo.gm.actions.plans.attempting import Planned
from solo.gm.body import clock, using_up
from solo.gm.core.verdicts import AlreadySo, Refusal
from solo.gm.plans.means import Means, role_of
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.world.things import Way

GREASY = ("grease", "earth", "filth")


class Muffle(Planned):
    """Grease frees a door, stuffing stills a bell, and wrapped gear is an edge to sneak in this site."""

    aims = (Aim.MUFFLE,)

    def _door(self) -> Way | None:
        shut = [way for way in self.play.exits if way.has(Trait.SHUT)]
        likeliest = max(shut, key=lambda way: way.has(Trait.TRIED), default=None)
        named = self.plan.named_way
        door = named if named and named.has(Trait.DOOR) else None
        return door or (likeliest if self.plan.said.has("hinges") else None)

    def _noisy(self) -> Means | None:
        devices = (each for each in self.plan.things if each.fixed and each.uses)
        return self.plan.with_trait(Trait.NOISY) or next(devices, None)

    def verify(self) -> None:
        self.require_means()
        self.play.require_peace()
        if self._door():
            self.require(self.plan.with_trait(Trait.OIL) or self.plan.made_of(*GREASY), "plan.needs.greasing")
        elif self.play.site.is_muffled and not self._noisy():
            raise AlreadySo("plan.muffled-already")

    def warn(self) -> None:
        if not self._door() and not self._noisy():
            self.confirm("ask.stakes.muffle")

    def check(self) -> None:
        door = self._door()
        if door and (not door.has(Trait.STUCK) or door.has(Trait.BOLTED, Trait.CHOKED)):
            raise Refusal("plan.hinges-sound", way=door)

    def perform(self) -> None:
        play = self.play
        if door := self._door():
            if oil := next((each for each in self.plan.belongings if each.has(Trait.OIL)), None):
                using_up.drain(play, oil)
            door.traits -= {Trait.STUCK, Trait.TRIED}
            play.tell("plan.greased", way=door)
        elif noisy := self._noisy():
            is_oiled = self.plan.with_trait(Trait.OIL)
            play.tell("plan.oiled" if is_oiled else "plan.stilled", thing=role_of(noisy))
        else:
            play.site.is_muffled = True
            play.tell("plan.muffled")
            clock.take_turn(play)


class Mark(Planned):
    """The room's description keeps it."""

    aims = (Aim.MARK,)

    def verify(self) -> None:
        self.require_means()
        self.play.require_peace()
        if self.play.is_abroad:
            raise self.idle("plan.idle.no-losing")
        if self.play.room.is_marked:
            raise AlreadySo("room.marked")

    def perform(self) -> None:
        self.play.room.is_marked = True
        self.tell_the_deed("plan.marks")
        self.play.tell("plan.marked")


class Needless(Planned):
    """The rules already grant what these ask for, or have nothing for them to change. The GM says which."""

    aims = (Aim.ALARM, Aim.SIGNAL, Aim.REPAIR)

    def verify(self) -> None:
        self.play.require_peace()
        if self.aim == Aim.ALARM:
            raise self.idle("plan.idle.safe-camp" if self.play.room.safe else "plan.idle.heard-coming")
        raise self.idle("plan.idle.no-friend" if self.aim == Aim.SIGNAL else "plan.idle.no-repair")
