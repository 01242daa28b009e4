"""Tying and untying: captives, doors, climbs and triplines."""

from collections.abc import Iterator

from solo.combat.conditions import Condition
from solo.gm.actions.action import Action, Redirect
from solo.gm.actions.gestures import Futile
from solo.gm.actions.people import addressing
from solo.gm.actions.things.unknowns import DependsOnSecrets, may_be_trapped
from solo.gm.body import experience, harm, inventory, using_up
from solo.gm.core.events import Group
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.scope import Subject
from solo.gm.core.state import DAY
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import AlreadySo, Refusal
from solo.gm.creatures import attitude, encounters
from solo.gm.fight import turns
from solo.gm.site import features, traps
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.notes import BandNote
from solo.world.things import Thing, Way

TAKES_A_KNOT = (Trait.ANCHOR, Trait.HEAVY, Trait.TOPPLES, Trait.CLIMBABLE, Trait.WOOD, Trait.METAL)


class Tie(DependsOnSecrets):
    """A rope binds a foe, holds a door, eases a climb or foils a trap. Elsewhere it makes a tripline."""

    prefers = ("foe", "way", "fixed")

    def verify(self) -> Redirect | None:
        self._rope()
        return super().verify()

    def is_uncertain(self) -> bool:
        return may_be_trapped(self._meant())

    def assess(self) -> None:
        target = self._meant()
        if isinstance(target, Band) or (isinstance(target, Being) and target.creature):
            self._captives(target)
        elif isinstance(target, Way):
            self._verify_way(target)
        elif not isinstance(target, Thing):
            raise Refusal("refuse.tie-what")
        elif not traps.foils(self.play, self._rope(), target):
            self._verify_tripline(target)

    def perform(self) -> None:
        play = self.play
        target = self._meant()
        if isinstance(target, Being | Band):
            self._bind(target)
            return

        assert isinstance(target, Thing)
        if isinstance(target, Way) and target.has(Trait.DOOR, Trait.CLIMB):
            self._make_fast(target)
        elif traps.foils(play, self._rope(), target):
            traps.foil(play, target, self._rope())
        elif encounters.unobserved(play):
            tripline = traps.lay(play, "tripline", play.room)
            tripline.contents.append(using_up.use_up(play, self._rope()))
            play.tell("tie.tripline", thing=target)

    def _rope(self) -> Thing:
        rope = self.play.tool(Trait.ROPE)
        if rope is None:
            raise Refusal("refuse.needs", what=self.play.trait(Trait.ROPE))
        return rope

    def _meant(self) -> Subject | None:
        """Whatever was named besides the rope, or else a way that has to be climbed."""
        names_the_rope = isinstance(self.target, Thing) and self.target.has(Trait.ROPE)
        named = self.tool if names_the_rope else self.target
        return named or next((way for way in self.play.exits if way.has(Trait.CLIMB)), None)

    def _verify_way(self, way: Way) -> None:
        if way.has(Trait.ROPED, Trait.WEDGED):
            raise AlreadySo("refuse.already-tied", thing=way)
        if way.has(Trait.DOOR, Trait.CLIMB):
            return
        if way.has(Trait.TRAIL):
            raise Refusal("refuse.tie-what")
        self._verify_tripline(way)

    def _verify_tripline(self, post: Thing) -> None:
        play = self.play
        if not post.fixed:
            raise Refusal("refuse.tie-what")
        if post.has(Trait.DEEP):
            raise Refusal("refuse.bottomless", thing=post)

        takes_a_knot = isinstance(post, Way) or post.has(*TAKES_A_KNOT)
        if not takes_a_knot or post.has(Trait.ABLAZE, Trait.BODY):
            raise Refusal("refuse.no-purchase", thing=post)

        if any(trap.has(Trait.LAID) and trap.contents for trap in traps.floor_traps(play.room)):
            raise Refusal("refuse.one-tripline")
        if play.state.battle:
            raise Refusal("refuse.in-fight")
        encounters.require_unwatched(play)

    def _make_fast(self, way: Way) -> None:
        play = self.play
        if way.has(Trait.DOOR):
            way.traits |= {Trait.SHUT, Trait.WEDGED}
            play.tell("tie.door", way=way)
        else:
            way.traits.add(Trait.ROPED)
            play.tell("climb.roped", way=way)
        way.contents.append(using_up.use_up(play, self._rope()))

    def _captives(self, target: Being | Band) -> list[Being]:
        """Only those who cannot resist can be bound: the sleeping, the beaten and the held."""
        play = self.play
        band = self.band(target)
        meant = [each for each in band.present if target in (band, each) and not _rope_on(each)]
        if not meant:
            raise AlreadySo("refuse.already-tied", thing=attitude.one_of(target))

        captives = [each for each in meant if _is_limp(band) or not each.able or turns.is_held(play, each)]
        if not captives:
            raise Refusal("refuse.would-resist", who=meant[0])
        if any(play.rules.profile(each.actor).size == "triple" for each in captives):
            raise Refusal("refuse.too-huge", who=captives[0])
        if BandNote.VILLAIN in band.notes and band.opposes:
            raise Refusal("sway.unbowed", foes=play.foes(band))
        return captives

    def _bind(self, target: Being | Band) -> None:
        """One rope does for them all. One who is only held gets a save."""
        play = self.play
        band = self.band(target)
        captives = self._captives(target)
        first = captives[0]
        if not _is_limp(band) and first.able and harm.saves(play, first, "hold"):
            play.tell("tie.thrashes", who=first)
            return

        rope = using_up.use_up(play, self._rope())
        rope.worn = True
        first.kit.append(rope)
        for captive in captives:
            captive.conditions[Condition.BOUND] = play.state.minutes + DAY
        play.tell("tie.bound", who=Group(captives))

        if band.opposes:
            encounters.rouse(play)
        else:
            band.stance = "cowed"
            band.alert = "aware"
            experience.overcome(play, band, "defeated")


class Untie(Action):
    """Free whoever is caught, or take back a rope."""

    prefers = ("way", "fixed", "foe")

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        if play.state.battle:
            return
        for being in play.room.people:
            if being.captive and encounters.is_free_to_roam(play):
                yield Intent(Verb.UNTIE, being.id)

    def verify(self) -> None:
        if not addressing.stuck_one(self.play, self):
            self._knot()
        elif self.play.state.battle:
            raise Refusal("refuse.in-fight")

    def perform(self) -> None:
        play = self.play
        if addressing.stuck_one(play, self):
            self._set_free(self.band())
            return

        knotted, rope = self._knot()
        knotted.contents.remove(rope)
        knotted.traits -= {Trait.ROPED, Trait.WEDGED}
        if not isinstance(knotted, Way):
            inventory.remove(play, knotted)

        play.tell("tie.undone", thing=rope)
        inventory.gather(play, [rope])
        play.state.memory.it = next((each.id for each in play.carried if each.name == rope.name), rope.id)

    def _knot(self) -> tuple[Thing, Thing]:
        """Where a rope is tied, and the rope. If no such place was named, it is the first one here."""
        play = self.play
        target = self.target
        names_a_rope = isinstance(target, Thing) and target.has(Trait.ROPE)
        places = [*play.exits, *play.room.things] if target is None or names_a_rope else [target]

        for place in places:
            if isinstance(place, Thing) and (rope := features.rope_at(place)):
                return place, rope
        raise Futile(self)

    def _set_free(self, band: Band) -> None:
        """A rescue makes a friend. Undoing your own knots does not."""
        play = self.play
        bound = [member for member in band.present if Condition.BOUND in member.conditions]
        play.tell("tie.freed", who=Group(bound))
        for member in band.present:
            member.conditions.pop(Condition.BOUND, None)
            member.conditions.pop(Condition.PRONE, None)

        ropes = _take_ropes_off(band)
        inventory.gather(play, ropes)

        if band.leader.has(Trait.MINDLESS):
            band.stance = "hostile"
            encounters.notice(play, band)
        elif not ropes and band.stance != "friendly":
            attitude.befriend(play, band)
        else:
            encounters.rouse(play)


def _is_limp(band: Band) -> bool:
    return band.alert == "asleep" or band.stance == "cowed"


def _rope_on(being: Being) -> Thing | None:
    return next((thing for thing in being.kit if thing.has(Trait.ROPE) and thing.worn), None)


def _take_ropes_off(band: Band) -> list[Thing]:
    ropes = []
    for member in band.present:
        if rope := _rope_on(member):
            member.kit.remove(rope)
            rope.worn = False
            ropes.append(rope)
    return ropes
