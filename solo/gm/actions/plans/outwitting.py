"""Plans against traps: testing for one, setting it off, spoiling it and getting by it."""

from solo.gm.actions.action import Redirect, Redirects
from solo.gm.actions.plans.attempting import ByItsDeed, Planned
from solo.gm.body import clock, using_up
from solo.gm.core.events import Happened
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters
from solo.gm.plans.deeds import Deed
from solo.gm.plans.means import (
    LOOSE_STUFF,
    Means,
    can_be_lifted,
    is_bulky,
    made_real,
    material_of,
    role_of,
    traits_of,
)
from solo.gm.site import noise, secrets, traps
from solo.packs.entries import Trap
from solo.rules.rolls import Modifier
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.world.things import Thing, Way

IMPROVISED = 2


class AgainstATrap(Planned):
    def suspect(self) -> Means | None:
        """What it is wary of, whether or not the hero is right to be."""
        plan = self.plan
        fixed = [each for each in plan.surroundings if not can_be_lifted(each)]
        trapped = (each for each in plan.things if each.trap or each.has(Trait.DEEP))
        hinted = (each for each in self.play.room.things if each.trap and plan.touches_on(each))
        hazard = next(trapped, None) or plan.trap or next(hinted, None)
        if isinstance(plan.target, Way):
            return hazard
        return hazard or plan.target or next(iter(fixed or plan.surroundings[-1:]), None)

    def trap(self) -> Thing | None:
        """With nothing in particular named, it is the floor that is in doubt."""
        suspect = self.suspect()
        if isinstance(suspect, Thing):
            return suspect if suspect.trap else None
        is_the_floor = suspect is None or self.plan.said.has("ground")
        return next(iter(traps.floor_traps(self.play.room) if is_the_floor else ()), None)

    def tools(self) -> list[Means]:
        suspect = self.suspect()
        others = (each for each in self.plan.means if each is not suspect and each not in self.plan.parts)
        usable = (each for each in others if can_be_lifted(each) or is_bulky(each))
        return [each for each in usable if not role_of(each).has(*using_up.VITAL)]

    def verify(self) -> Redirect | None:
        if self.play.state.battle:
            raise Refusal("refuse.in-fight")
        self.require_means()
        encounters.require_unwatched(self.play)
        return None


class Probe(AgainstATrap):
    """It finds a trap without setting it off, and is as good as a close look at anything else."""

    aims = (Aim.PROBE,)

    def verify(self) -> Redirect | None:
        """To try what lies beyond a way is to look."""
        is_through = any(isinstance(each.goal, Way) and each.step.goes_through for each in self.plan.deeds)
        if is_through and not self.plan.speaks_of("peril"):
            return self.aimed_at(Aim.LEARN)
        return super().verify()

    def perform(self) -> Redirects:
        play = self.play
        if not encounters.unobserved(play):
            return

        way = self.plan.named_way
        is_the_way = way and (way is self.plan.target or way.has(Trait.CLIMB, Trait.ONE_WAY))
        suspect = self.suspect() or (way if is_the_way else None)
        tried = role_of(suspect) if suspect else Happened("plan.the-ground")
        self.tell_the_deed("plan.probes", thing=tried)
        if trap := self.trap():
            play.recite(trap.look)
            if trap.has(Trait.KNOWN):
                play.tell("plan.still-set", thing=trap)
            traps.spot(play, trap)
        elif isinstance(suspect, Thing) and suspect.has(Trait.DEEP):
            play.tell("plan.deep", thing=suspect)
        elif isinstance(suspect, Thing) and (suspect is way or secrets.hides_something(play, suspect)):
            yield self.then(Verb.EXAMINE, suspect)
        elif not self.plan.purpose or self.plan.speaks_of("peril"):
            play.tell("plan.sound")
        elif suspect:
            yield self.look_at(suspect)
        else:
            play.tell("plan.outcome.learning")


class Foil(AgainstATrap):
    """The right tool needs no roll, nor does a missile at a light trigger. Anything else is an edge."""

    aims: tuple[Aim, ...] = (Aim.SPRING, Aim.DISABLE)

    def check(self) -> None:
        trap = self.trap()
        suspect = self.suspect()
        if trap is None and isinstance(suspect, Thing) and suspect.has(Trait.DEEP):
            raise self.idle("plan.only-a-drop", thing=suspect)
        if trap is None and suspect:
            raise self.idle("plan.harmless", thing=role_of(suspect))
        if trap is None:
            raise self.idle("plan.idle.no-trap")
        if trap.trap and self._is_thrown() and _bears_a_missile(trap.trap) and not self._right_tool(trap):
            raise Refusal("plan.too-light", thing=trap, what=self.play.trait(trap.trap.foils[0]))

    def _is_thrown(self) -> bool:
        return self.aim == Aim.SPRING and self.plan.said.has("hurling")

    def _right_tool(self, thing: Thing) -> Means | None:
        assert thing.trap
        foils = thing.trap.foils
        for tool in self.tools():
            is_a_wedge = self.aim == Aim.DISABLE and material_of(tool) not in LOOSE_STUFF
            if (is_a_wedge and Trait.WEDGE in foils) or not traits_of(tool).isdisjoint(foils):
                return tool
        return None

    def perform(self) -> Redirects:
        play = self.play
        trap = self.trap()
        assert trap
        if not encounters.unobserved(play):
            return

        traps.learn_of(play, trap)
        is_stopped_up = any(each.step.is_a("stopping") for each in self.plan.deeds)
        weights = (each for each in self.tools() if self.plan.deed_names([role_of(each).name]))
        weight = None if is_stopped_up else next((each for each in weights if not can_be_lifted(each)), None)
        if weight and trap in traps.floor_traps(play.room):
            yield self.then(Verb.PUSH, made_real(play, weight), trap)
        elif tool := self._right_tool(trap):
            traps.foil(play, trap, tool if isinstance(tool, Thing) else role_of(tool))
        elif self.aim == Aim.SPRING and (
            self._is_thrown() or self.plan.with_trait(Trait.ROPE) in self.tools()
        ):
            play.tell("plan.sprung", thing=trap)
            traps.spend(trap)
            noise.make_noise(play)
            clock.take_turn(play)
        else:
            self._tinker(trap)

    def _tinker(self, thing: Thing) -> None:
        play = self.play
        assert thing.trap
        tool = next((role_of(each) for each in self.tools()), None)
        edges = (Modifier(tool.name, IMPROVISED, "ruling"),) if tool else ()
        tinker, call = play.best_at("disarm", thing.trap.difficulty, edges, self.plan.doer)
        if tool:
            play.tell("plan.improvised", tool=tool, thing=thing)
        outcome = "plan.tripped" if self.aim == Aim.SPRING else "trap.disarmed"
        traps.tinker_with(play, thing, tinker, call, outcome)


def _bears_a_missile(trap: Trap) -> bool:
    return trap.on == "lid" or (Trait.HEAVY in trap.foils and Trait.STONE not in trap.foils)


class Avoid(Foil):
    """Whoever is wary of a trap in the floor can edge around it. One on a lid has to be dealt with."""

    aims = (Aim.AVOID,)

    def _is_to_be_foiled(self) -> bool:
        trap = self.trap()
        return trap is not None and (
            trap not in traps.floor_traps(self.play.room) or bool(self._right_tool(trap))
        )

    def check(self) -> None:
        if self.trap() is None and self.plan.named_way is None:
            raise self.idle("plan.idle.no-hazard")

    def perform(self) -> Redirects:
        if self._is_to_be_foiled():
            yield from super().perform()
            return

        if trap := self.trap():
            traps.learn_of(self.play, trap)
        if way := self.plan.named_way:
            yield self.then(Verb.GO, way)
        elif trap:
            self.play.tell("plan.way-around", thing=trap)


class StandBeyond(ByItsDeed):
    """A trap in the floor catches newcomers, wherever the hero stands. An open drop catches nobody."""

    def fits(self, deed: Deed) -> bool:
        is_posted = deed.step.is_a("standing") and not deed.step.tool and deed.object is None
        return is_posted and bool(self.plan.purpose) and self._hazard() is not None

    def _hazard(self) -> Thing | None:
        room = self.play.room
        hazards = (*traps.floor_traps(room), *(each for each in room.things if each.has(Trait.DEEP)))
        return next((each for each in hazards if self.plan.touches_on(each)), None)

    def check(self) -> None:
        hazard = self._hazard()
        assert hazard
        if hazard.trap:
            raise Refusal("plan.in-their-path", thing=hazard)
        raise self.objection("plan.only-a-drop", thing=hazard)
