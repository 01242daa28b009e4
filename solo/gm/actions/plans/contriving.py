"""Plans that come down to physics: tripping, toppling, blocking, crossing and sending something ahead."""

from msgspec.structs import replace

from solo.combat.conditions import Condition
from solo.gm.actions.action import Redirect, Redirects
from solo.gm.actions.plans.attempting import ByItsDeed, Planned
from solo.gm.body import harm, using_up
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import attitude, encounters
from solo.gm.plans.aims import aims_named_in, founded_aim
from solo.gm.plans.deeds import Deed
from solo.gm.plans.means import (
    Means,
    can_be_lifted,
    is_bulky,
    is_carried,
    is_described_as,
    made_real,
    material_of,
    role_of,
)
from solo.gm.site import routes, traps
from solo.gm.site.scenery import Scenery
from solo.rules.rolls import Modifier
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.speech.steps import role_words
from solo.world.things import Thing, Way

SLIPPERY = ("grease", "filth", "water", "earth")
STRETCHES = ("cord", "cloth", "leather")
SOMETHING_TO_HOLD = Modifier("something to hold", 2, "ruling")


class Trip(Planned):
    """A line across the floor, or something slippery on it."""

    aims = (Aim.TRIP,)

    def _means(self) -> Means:
        plan = self.plan
        if plan.said.has("stretching"):
            means = plan.with_trait(Trait.ROPE) or plan.made_of(*STRETCHES)
        else:
            slippery = plan.with_trait(Trait.OIL, Trait.LIQUOR, Trait.WATER) or plan.made_of(*SLIPPERY)
            means = slippery or plan.with_trait(Trait.ROPE)
        strewn = (each.object for each in plan.deeds if each.step.is_a("strewing", "setting") and each.object)
        means = means or next(
            (each for each in strewn if isinstance(each, Scenery) and each.is_portable), None
        )
        unnamed = None if plan.means else self.play.tool(Trait.ROPE)
        return self.require(means or unnamed, "plan.needs.tripping")

    def verify(self) -> None:
        self._means()
        encounters.require_unwatched(self.play)

    def warn(self) -> None:
        if self.play.opposition:
            self.confirm("ask.stakes.unseen")
        elif not self.plan.means:
            self.confirm("ask.tripline", thing=role_of(self._means()).name)

    def perform(self) -> None:
        play = self.play
        if not encounters.unobserved(play):
            return

        means = made_real(play, self._means(), in_hand=True)
        is_a_line = means.has(Trait.ROPE) or material_of(means) in STRETCHES
        is_kept = means.fixed or means.has(Trait.WATER)
        used = using_up.drain(play, means) if is_kept else using_up.use_up(play, means)
        trap = traps.lay(play, "tripline" if is_a_line else "slick", play.room)
        if is_a_line and not used.fixed:
            trap.contents.append(used)
        elif not is_a_line and not used.has(Trait.OIL):
            _make_fireproof(trap, used)
        self.tell_the_deed("plan.tripline" if is_a_line else "plan.slick", thing=used.portion(1, used.id))
        play.tell("plan.underfoot")


def _make_fireproof(slick: Thing, stuff: Thing) -> None:
    """The GM's slick is of oil."""
    slick.traits -= {Trait.OIL, Trait.BURNS, Trait.SMOKY}
    noun = stuff.name.rpartition(" ")[2]
    slick.name = f"slick of {noun}"
    assert slick.trap
    slick.trap = replace(slick.trap, springs=slick.trap.springs.replace(Trait.OIL, noun))
    slick.scene = ""
    slick.look = stuff.look


class Topple(Planned):
    """However it is loosened, it comes down as if it were pushed."""

    aims = (Aim.TOPPLE, Aim.HARM)

    def applies(self) -> bool:
        """With foes here and nothing that would topple, there may be another way to bring it down."""
        has_a_weight = self._named_weight() is not None and not self._has_its_own_way()
        return super().applies() and (has_a_weight or not self.play.band)

    def _has_its_own_way(self) -> bool:
        return self.plan.ready_made is not None and self.play.band is not None

    def _named_weight(self) -> Means | None:
        plan = self.plan
        unsteady = (each for each in plan.surroundings if is_described_as(self.play, each, "unsteady"))
        heavy = (each for each in plan.means if is_bulky(each) and not plan.is_overhead(each))
        return plan.with_trait(Trait.TOPPLES) or next(unsteady, None) or next(heavy, None)

    def _weight(self) -> Means:
        unnamed = None if self.plan.surroundings else self.play.feature(Trait.TOPPLES)
        return self.require(self._named_weight() or unnamed, "plan.needs.toppling")

    def verify(self) -> None:
        if not self.play.band and not self._named_weight():
            raise self.idle("plan.idle.no-foe")
        weight = self._weight()
        if isinstance(weight, Thing) and not (self._is_unsteady(weight) or weight.has(Trait.TOPPLES)):
            raise Refusal("plan.too-steady", thing=weight)

    def warn(self) -> None:
        """It may have been meant only for the noise, or to block the way."""
        plan = self.plan
        if self.play.opposition and plan.purpose and aims_named_in(plan.purpose).isdisjoint(self.aims):
            self.confirm("ask.stakes.topple", thing=role_of(self._weight()).name)

    def _is_unsteady(self, weight: Thing) -> bool:
        return is_described_as(self.play, weight, "unsteady") and not weight.trap and not weight.uses

    def perform(self) -> Redirects:
        weight = made_real(self.play, self._weight())
        weight.traits.add(Trait.TOPPLES)
        yield self.then(Verb.PUSH, weight, self.play.opposition)


class HoldTheWay(Planned):
    aims = (Aim.HOLD,)

    def verify(self) -> Redirect:
        return self.then(Verb.HOLD)


class Block(Planned):
    aims = (Aim.BLOCK,)

    def applies(self) -> bool:
        """To jam a door is to block it, unless that is only to get some purchase on it."""
        if self.aim:
            return super().applies()
        plan = self.plan
        is_closed_off = bool(plan.purpose) and plan.whole_deed(_closes_a_way) in plan.deeds[-1:]
        return is_closed_off and founded_aim(plan) in (Aim.OTHER, Aim.DISABLE, Aim.BLOCK)

    def _bulk(self) -> Means | None:
        bulky = (
            each
            for each in (*self.plan.means, *self.plan.parts)
            if is_bulky(each) or _makes_a_barricade(each)
        )
        wedge = self.plan.with_trait(Trait.WEDGE, Trait.LONG, Trait.BLADE, Trait.LEVER, Trait.ROPE)
        return next(bulky, None) or wedge

    def _way(self) -> Way:
        """Pursuit is from behind."""
        behind = None if self.plan.coming else routes.way_back(self.play)
        return self._named_way() or behind or self.way_meant()

    def _named_way(self) -> Way | None:
        target = self.plan.target
        return self.plan.named_way or (target if isinstance(target, Way) else None)

    def verify(self) -> None:
        if self.play.is_abroad:
            raise self.idle("plan.idle.open-ground")
        self._way()
        self.require_means()
        if self.plan.means and self._bulk() is None:
            raise self.objection("plan.no-barrier", thing=role_of(self.plan.means[0]))

    def warn(self) -> None:
        if self._named_way() is None:
            way = self._way()
            self.confirm("ask.stakes.block", way=way.name, direction=way.direction(self.play.state.room))

    def perform(self) -> Redirects:
        bulk = self._bulk()
        barrier = made_real(self.play, bulk) if bulk else None
        if bulk and barrier and _makes_a_barricade(bulk):
            barrier.traits.add(Trait.HEAVY)
            barrier.fixed = True
        yield self.then(Verb.WEDGE, self._way(), barrier)


def _closes_a_way(deed: Deed) -> bool:
    way = deed.target
    is_a_door = isinstance(way, Way) and way.has(Trait.DOOR)
    return (is_a_door and deed.step.is_a("stopping")) or (isinstance(way, Way) and deed.step.is_a("piling"))


def _makes_a_barricade(means: Means) -> bool:
    """Any furniture will do, if it is not part of the room."""
    if isinstance(means, Scenery):
        return means.matter.size == "medium" or (means.is_plentiful and means.matter.size == "heap")
    is_furniture = means.fixed and means.has(Trait.COVER, Trait.CONTAINER) and not isinstance(means, Way)
    return is_furniture and not means.has(Trait.ANCHOR) and not means.trap


class Cross(Planned):
    """Over the heads of foes, it takes a climb. Where nothing is in the way, it is only a way of going."""

    aims = (Aim.CROSS,)

    def _hold(self) -> Means | None:
        plan = self.plan
        overhead = (
            each
            for each in plan.means
            if isinstance(each, Scenery) and each.matter.size in ("fixed", "large")
        )
        return plan.with_trait(Trait.ROPE, Trait.CLIMBABLE, Trait.LONG) or next(overhead, None)

    def verify(self) -> None:
        if not self.play.opposition and not self.plan.named_way:
            raise self.idle("plan.idle.no-gap")
        self.way_meant()
        if self.play.state.battle:
            raise Refusal("refuse.in-fight")
        if self.play.opposition:
            self.require(self._hold(), "plan.needs.crossing")

    def warn(self) -> None:
        if self.play.opposition:
            self.confirm("ask.stakes.fall")

    def perform(self) -> Redirects:
        play = self.play
        band = play.opposition
        hold = self._hold()
        if band and hold:
            if not play.roll(
                play.rules.attempt(play.hero.actor, "climb", "easy", (SOMETHING_TO_HOLD,))
            ).success:
                play.tell("plan.falls", thing=role_of(hold), foes=play.foes(band))
                harm.impose(play, play.hero, Condition.PRONE, 1)
                encounters.rouse(play)
                return
            play.tell("plan.crosses", thing=role_of(hold), foes=play.foes(band))
            attitude.distract(play, band, quietly=True)
        yield self.then(Verb.GO, self.way_meant())


class Send(ByItsDeed):
    """What is rolled or pushed through a way is as good as thrown."""

    def fits(self, deed: Deed) -> bool:
        """To fire a pistol or push a blade through is not to part with it."""
        step = deed.step
        if is_carried(self.play, deed.object):
            is_sent = step.goes_through and step.is_a("hurling") and not step.is_a("loosing")
        else:
            is_sent = step.goes_through and step.is_a("hurling", "trundling")
        if not (is_sent and deed.object and isinstance(deed.goal, Way)):
            return False
        is_a_ram = deed.goal.has(Trait.SHUT) and step.preposition in role_words("into")
        return not is_a_ram and not (self.plan.purpose and founded_aim(self.plan) is Aim.LURE)

    def verify(self) -> None:
        missile, way = self.deed.object, self.deed.goal
        assert missile and isinstance(way, Way)
        if not can_be_lifted(missile):
            raise self.objection("plan.too-big-to-send", thing=role_of(missile))

    def perform(self) -> Redirects:
        missile, way = self.deed.object, self.deed.goal
        assert missile and isinstance(way, Way)
        if way.has(Trait.SHUT):
            yield self.then(Verb.OPEN, way)
        if not way.has(Trait.SHUT):
            yield self.then(Verb.THROW, made_real(self.play, missile, in_hand=True), way)
