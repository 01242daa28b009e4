"""Doing an everyday thing with a precaution, in case of a trap."""

from functools import cached_property

from msgspec.structs import replace

from solo.gm.actions.action import Redirects
from solo.gm.actions.plans.attempting import Planned
from solo.gm.body import clock
from solo.gm.core.verbs import Verb
from solo.gm.plans.aims import aims_named_in
from solo.gm.plans.deeds import Deed
from solo.gm.plans.means import Means, heads_of, role_of, traits_of
from solo.gm.site import traps
from solo.rules.rolls import Modifier
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.speech.language import stems_in
from solo.world.things import Thing, Way

A_PRECAUTION = Modifier("your precaution", 4, "ruling")
FOR_A_LOCK = (Trait.KEY, Trait.PICKS)


class OpenWarily(Planned):
    """The right tool foils a trap on the lid. Any other precaution gives a save to be out of its way."""

    def applies(self) -> bool:
        if self.aim or self.play.opposition or self._lid is None:
            return False
        if self._lid.has(Trait.LOCKED) and not self.play.carries(self._lid.key):
            return False
        leads_elsewhere = any(_is_a_going(each) for each in self.plan.deeds)
        return self._opening is not None and not leads_elsewhere and self._is_wary()

    @cached_property
    def _lid(self) -> Thing | None:
        named = (thing for each in self.plan.deeds for thing in each.things if isinstance(thing, Thing))
        return next((each for each in named if each.is_closed and each.fixed), None)

    @cached_property
    def _opening(self) -> Deed | None:
        return next(filter(self._opens_it, reversed(self.plan.deeds)), None)

    def _opens_it(self, deed: Deed) -> bool:
        """Or pulls out its peg, which comes to the same."""
        assert self._lid
        step = deed.step
        is_at_it = deed.target is self._lid or step.object.startswith("it")
        is_at_a_part = deed.object is self._lid and heads_of([self._lid.name]).isdisjoint(
            stems_in(step.object)
        )
        is_pulled = step.is_a("severing") and (is_at_a_part or self.plan.speaks_of("ajar"))
        return is_at_it and (step.is_a("opening") or is_pulled)

    def _is_wary(self) -> bool:
        plan = self.plan
        assert self._lid and self._opening
        before = plan.deeds[: plan.deeds.index(self._opening)]
        is_covered = plan.speaks_of("body") and any(each.step.is_a("covering") for each in plan.deeds)
        is_rigged = any(self._lid in each.things and each.step.is_a("placing", "rigging") for each in before)
        is_by_a_tool = (is_rigged or self._opening.step.tool) and not plan.with_trait(*FOR_A_LOCK)
        return is_covered or plan.speaks_of("wary") or bool(is_by_a_tool)

    def _foil(self, lid: Thing) -> Means | None:
        tools = filter(None, (each.tool for each in self.plan.deeds))
        return next((each for each in tools if lid.trap and traits_of(each) & set(lid.trap.foils)), None)

    def verify(self) -> None:
        self.require_means()

    def perform(self) -> Redirects:
        play = self.play
        lid = self._lid
        assert lid
        if tool := self._foil(lid):
            traps.foil(play, lid, tool if isinstance(tool, Thing) else role_of(tool))
        elif lid.trap:
            self._keep_clear(lid)
        opening = self.then(Verb.OPEN, lid)
        yield replace(opening, intent=replace(opening.intent, sure=True))

    def _keep_clear(self, lid: Thing) -> None:
        play = self.play
        if lid.has(Trait.KNOWN):
            self.confirm("ask.stakes.wary", thing=lid.name)
        play.tell("plan.wary", thing=lid)
        if play.roll(play.rules.save(play.hero.actor, "trap", "easy", (A_PRECAUTION,))).success:
            traps.spend(lid)
            play.tell("plan.kept-clear")
        else:
            play.tell("plan.not-clear")


def _is_a_going(deed: Deed) -> bool:
    """To some other room, as against to the thing or behind it."""
    is_within_the_room = isinstance(deed.target, Thing) and not isinstance(deed.target, Way)
    return deed.step.is_a("going") and not is_within_the_room


class GoWarily(Planned):
    """Whoever tests the floor on the way out finds a trap in it, and stops."""

    def applies(self) -> bool:
        plan = self.plan
        if self.aim or self.play.opposition or not any(each.step.is_a("going") for each in plan.deeds):
            return False
        is_testing = Aim.PROBE in aims_named_in(plan.text) or plan.speaks_of("sounding")
        return is_testing and plan.speaks_of("footing") and plan.named_way is not None

    def verify(self) -> None:
        self.require_means()

    def perform(self) -> Redirects:
        play = self.play
        unknown = [each for each in traps.floor_traps(play.room) if not each.has(Trait.KNOWN, Trait.LAID)]
        play.tell("plan.sounds-the-floor.stops" if unknown else "plan.sounds-the-floor")
        for trap in unknown:
            play.recite(trap.look)
            traps.spot(play, trap)
        if not unknown:
            clock.take_turn(play)
            yield self.then(Verb.GO, self.plan.named_way)
