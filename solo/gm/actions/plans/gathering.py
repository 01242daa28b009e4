"""Plans to get hold of something: reaching it, breaking a piece off it, or moving it."""

from functools import cached_property

from msgspec.structs import replace

from solo.gm.actions.action import Redirect, Redirects
from solo.gm.actions.plans.attempting import ByItsDeed, Planned
from solo.gm.actions.plans.making import takes_making
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters
from solo.gm.plans.deeds import Deed, part_taken
from solo.gm.plans.means import (
    LOOSE_STUFF,
    UNDERFOOT,
    Means,
    can_be_lifted,
    heads_of,
    is_carried,
    made_real,
    material_of,
    role_of,
    stuff_in,
    traits_of,
)
from solo.gm.site import features, scenery, secrets
from solo.gm.site.scenery import Scenery
from solo.packs.materials import Matter, load_lexicon
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.speech.language import stem
from solo.speech.steps import is_for_later, is_to_learn, role_words
from solo.speech.utterances import utterance
from solo.world.things import Thing, Way

MORE_THAN_A_HANDFUL = (
    Trait.HEAVY,
    Trait.PLURAL,
    Trait.MASS,
    Trait.CONTAINER,
    Trait.COVER,
    Trait.TOPPLES,
    Trait.CLIMBABLE,
)


class Gather(Planned):
    """What is loose or is there to be had is taken. Anything else gives a piece, which is worth no coin."""

    aims = (Aim.SALVAGE, Aim.REACH)

    def _source(self) -> Means:
        plan = self.plan
        yielding = (each for each in plan.surroundings if isinstance(each, Thing) and _yields(each))
        portable = (each for each in plan.parts if each.is_portable)
        source = next(yielding, None) or next(portable, None) or plan.target
        return self.require(source or next(iter(plan.surroundings), None), "plan.needs.gathering")

    def verify(self) -> Redirect | None:
        play = self.play
        plan = self.plan
        if play.state.campaign and play.room.safe and plan.said.has("provender") and not self._has_a_yield():
            return self.then(Verb.FORAGE)
        vessel = next((each for each in plan.belongings if each.has(Trait.VESSEL)), None)
        if vessel and plan.is_done_by(Verb.FILL) and not plan.made_of(*UNDERFOOT):
            return self.then(Verb.FILL, vessel)

        source = self._source()
        if isinstance(source, Thing) and _yields(source):
            return None
        if isinstance(source, Scenery) and not source.material.solid:
            raise self.objection(f"scenery.only.{source.matter.material}", thing=source.role)
        if play.site.kind == "town":
            raise Refusal("scenery.owned", thing=role_of(source))
        is_drawn_off = plan.is_done_by(Verb.FILL) and Trait.VESSEL in traits_of(source)
        if is_drawn_off or not traits_of(source).isdisjoint((Trait.WATER, Trait.LIQUOR)):
            raise Refusal("plan.runs-away", thing=role_of(source))
        if self.aim == Aim.REACH and not can_be_lifted(source) and not isinstance(source, Thing):
            raise self.objection("plan.stays-put", thing=role_of(source))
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
            one = load_lexicon().singular(stuff.noun)
            return scenery.piece_of(self.play, Scenery(replace(stuff.matter, noun=one, size="heap")))
        if stuff.is_plentiful or stuff in scenery.all_in(self.play.room):
            return made_real(self.play, stuff, in_hand=True)

        part = scenery.piece_of(self.play, stuff)
        part.name = stuff.noun
        return part


class Keep(ByItsDeed, Gather):
    """Whatever it is wanted for, all that can be done now is to get it."""

    def fits(self, deed: Deed) -> bool:
        wanted = _wanted_in(self.play, deed)
        is_apart = isinstance(wanted, Way) or is_carried(self.play, wanted)
        return wanted is not None and not is_apart and self._is_to_be_kept(deed)

    def _is_to_be_kept(self, deed: Deed) -> bool:
        """To cut a cane is to want it, and to cut the rope may not be."""
        step, purpose = deed.step, self.plan.purpose
        is_poised = (
            isinstance(deed.object, Thing) and utterance(purpose).has("readiness") and deed.object.uses
        )
        if is_to_learn(purpose) or is_poised:
            return False
        if is_carried(self.play, deed.goal) and step.preposition in role_words("onto") and not step.likeness:
            return False
        if step.is_a("fetching") and step.tool:
            return not any(role_of(each).trap for each in deed.things)
        if step.likeness or not step.is_a("severing"):
            return bool(step.likeness or purpose)
        is_loose = deed.object is not None and material_of(deed.object) in UNDERFOOT
        return bool(step.source or step.is_partial or is_loose) and is_for_later(purpose)

    @cached_property
    def _wanted(self) -> Means:
        wanted = _wanted_in(self.play, self.deed)
        assert wanted
        return wanted

    def _source(self) -> Means:
        is_whole = isinstance(self._wanted, Thing) and _yields(self._wanted)
        return (None if is_whole else part_taken(self.play, self.deed)) or self._wanted

    def verify(self) -> Redirect | None:
        whole, source = self._wanted, self._source()
        if any(takes_making(each.step.likeness, source) for each in self.plan.deeds):
            return self.aimed_at(Aim.MAKE)
        if isinstance(whole, Thing) and whole.uses and self.deed.step.is_a("filling"):
            raise Refusal("plan.runs-away", thing=whole)
        if isinstance(whole, Thing) and whole.uses and material_of(source) not in LOOSE_STUFF:
            if _yields(whole) or whole.has(Trait.PLURAL):
                return self.then(Verb.TAKE, whole)
            raise self.in_vain("plan.part-of-it", thing=whole)
        if source is self.deed.object and self.deed.step.is_a("taking") and not _is_to_be_had(source):
            raise self.objection("plan.not-worth-hauling", thing=role_of(source))
        return super().verify()

    def _piece(self, stuff: Scenery) -> Thing:
        """A small fixture comes away whole."""
        whole = self.deed.object
        is_named = isinstance(whole, Thing) and stem(stuff.noun) in heads_of([whole.name, *whole.aliases])
        if not (isinstance(whole, Thing) and is_named and stuff.is_portable) or not _is_only_a_fixture(whole):
            return super()._piece(stuff)
        whole.fixed, whole.scene, whole.kg = False, "", scenery.KILOGRAMS[stuff.matter.size]
        whole.traits -= {Trait.ANCHOR, Trait.TRACE}
        return whole

    def perform(self) -> Redirects:
        yield from super().perform()
        if not role_words("armor").isdisjoint(self.deed.step.likeness.split()):
            self.play.tell("plan.idle.no-armor")


def _wanted_in(play: Play, deed: Deed) -> Means | None:
    step = deed.step
    if step.is_a("filling"):
        return deed.instrument or stuff_in(step.tool) or deed.source
    if not step.is_stowing and (deed.is_applied or not step.is_a("taking", "severing", "fetching")):
        return None
    is_shut_away = isinstance(deed.source, Thing) and deed.source.is_closed
    source = deed.source if part_taken(play, deed) and not is_shut_away else None
    return deed.object or source or stuff_in(step.object)


def _is_to_be_had(means: Means) -> bool:
    """Some of it can be taken, as against a piece of furniture."""
    if isinstance(means, Scenery):
        return means.matter.size != "large"
    matter = load_lexicon().matter(means.name.rpartition(" ")[2])
    return _yields(means) or matter is None or matter.size != "large"


def _is_only_a_fixture(thing: Thing) -> bool:
    has_a_part_to_play = thing.trap or thing.opens or thing.contents or thing.writing
    return not has_a_part_to_play and not thing.has(*MORE_THAN_A_HANDFUL, Trait.CLUE)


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
