"""Plans to get hold of something: reaching it, breaking a piece off it, or moving it."""

from msgspec.structs import replace

from solo.gm.actions.action import Redirect, Redirects
from solo.gm.actions.plans.attempting import Planned
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters
from solo.gm.plans.means import Means, made_real, material_of, role_of, traits_of
from solo.gm.site import features, scenery, secrets
from solo.gm.site.scenery import Scenery
from solo.packs.materials import Matter, load_lexicon
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.world.things import Thing


class Gather(Planned):
    """What is loose or is there to be had is taken. Anything else gives a piece, which is worth no coin."""

    aims = (Aim.SALVAGE, Aim.REACH)

    def _source(self) -> Means:
        plan = self.plan
        yielding = (each for each in plan.surroundings if isinstance(each, Thing) and _yields(each))
        portable = (each for each in plan.parts if each.is_portable)
        source = next(yielding, None) or next(portable, None) or next(iter(plan.surroundings), None)
        return self.require(source, "plan.needs.gathering")

    def verify(self) -> Redirect | None:
        play = self.play
        plan = self.plan
        if play.state.campaign and play.room.safe and plan.said.has("provender") and not self._has_a_yield():
            return self.then(Verb.FORAGE)
        vessel = next((each for each in plan.belongings if each.has(Trait.VESSEL)), None)
        if vessel and plan.is_done_by(Verb.FILL):
            return self.then(Verb.FILL, vessel)

        source = self._source()
        if isinstance(source, Thing) and _yields(source):
            return None
        if play.site.kind == "town":
            raise Refusal("scenery.owned", thing=role_of(source))
        if not traits_of(source).isdisjoint((Trait.WATER, Trait.LIQUOR)) or plan.is_done_by(Verb.FILL):
            raise Refusal("plan.runs-away", thing=role_of(source))
        if scenery.is_picked_over(play.room, self._stuff()):
            raise Refusal("scenery.picked-over", thing=role_of(source))
        encounters.require_unwatched(play)
        return None

    def _has_a_yield(self) -> bool:
        return any(isinstance(each, Thing) and _yields(each) for each in self.plan.surroundings)

    def _stuff(self) -> Scenery:
        """A fixture is a heap of whatever it is made of."""
        source = self._source()
        if isinstance(source, Scenery):
            return source
        material = material_of(source)
        if not material or not load_lexicon().material[material].solid:
            raise Refusal("scenery.fixed", thing=source)
        return Scenery(Matter(source.name.rpartition(" ")[2], material, "heap", frozenset(), is_plural=False))

    def check(self) -> Redirect | None:
        source = self._source()
        if isinstance(source, Thing) and _yields(source):
            return self.then(Verb.TAKE, source)
        cache = next((each for each in self.plan.things if each.fixed and secrets.hides_things(each)), None)
        return self.then(Verb.EXAMINE, cache) if cache else None

    def perform(self) -> Redirects:
        play = self.play
        if not encounters.unobserved(play):
            return

        piece = self._piece(self._stuff())
        yield self.then(Verb.TAKE, piece)
        if self.plan.said.has("selling"):
            play.tell("plan.worthless", thing=piece)

    def _piece(self, stuff: Scenery) -> Thing:
        if not stuff.is_portable:
            return scenery.piece_of(self.play, Scenery(replace(stuff.matter, size="heap")))
        if stuff.is_plentiful or stuff not in self.plan.parts:
            return made_real(self.play, stuff, in_hand=True)

        one = scenery.piece_of(self.play, stuff)
        one.name = stuff.noun
        return one


def _yields(thing: Thing) -> bool:
    return not thing.fixed or features.harvest(thing) is not None or bool(thing.becomes)


class Carry(Planned):
    """The fallen are carried as a matter of course, and a load is limited by the book."""

    aims = (Aim.CARRY,)

    def verify(self) -> Redirect:
        play = self.play
        if fallen := next((each for each in play.party if not each.able), None):
            raise Refusal("plan.carried-already", who=fallen)
        for load in self.plan.surroundings:
            if isinstance(load, Thing) and not load.fixed:
                return self.then(Verb.TAKE, load)
        if self.plan.surroundings:
            raise Refusal("plan.not-worth-hauling", thing=role_of(self.plan.surroundings[0]))
        raise self.idle("plan.idle.no-load")
