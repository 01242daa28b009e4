"""Digging with whatever is to hand."""

from solo.gm.actions.action import Redirect
from solo.gm.actions.plans.attempting import ByItsDeed
from solo.gm.body import clock
from solo.gm.core.verbs import Verb
from solo.gm.effects import uses
from solo.gm.plans.deeds import Deed
from solo.gm.plans.means import (
    LOOSE_STUFF,
    Means,
    is_carried,
    material_of,
    role_of,
    traits_of,
)
from solo.gm.site import secrets
from solo.packs.entries import Use
from solo.world.things import Thing, Way

DIGS = "digs"


class Dig(ByItsDeed):
    """Anything stiff will serve for a spade, though it takes longer."""

    def fits(self, deed: Deed) -> bool:
        step = deed.step
        is_to_uncover = (
            self.plan.speaks_of("buried") and bool(step.tool) and not step.is_a("going", "stopping")
        )
        return is_to_uncover or (step.is_a("digging") and bool(step.tool or self.plan.purpose))

    def _ground(self) -> Means | None:
        named = (each for each in self.deed.things if each is not self.deed.tool)
        diggable = (each for each in self.play.room.things if _digging_use(each))
        return next((each for each in named if not is_carried(self.play, each)), None) or next(diggable, None)

    def verify(self) -> None:
        self.require_means()

    def check(self) -> Redirect | None:
        ground = self._ground()
        tool = self.deed.tool
        if isinstance(ground, Way):
            return self.then(Verb.DIG, ground, tool if isinstance(tool, Thing) else None)
        if isinstance(ground, Thing) and _digging_use(ground):
            is_improvised = tool is not None and DIGS not in traits_of(tool)
            if tool and is_improvised and material_of(tool) in LOOSE_STUFF:
                raise self.objection("plan.needs.digging")
            return None if is_improvised else self.then(Verb.DIG, ground)
        if isinstance(ground, Thing) and (ground.trap or secrets.hides_something(self.play, ground)):
            return self.then(Verb.EXAMINE, ground)
        raise self.in_vain("plan.unburied")

    def perform(self) -> None:
        play = self.play
        ground, tool = self._ground(), self.deed.tool
        assert isinstance(ground, Thing) and tool
        use = _digging_use(ground)
        assert use
        play.tell("plan.makeshift-spade", tool=role_of(tool))
        uses.set_off(play, ground, use, role_of(tool))
        clock.take_turn(play)


def _digging_use(thing: Thing) -> Use | None:
    return next((use for use in thing.uses if use.needs == DIGS), None)
