"""Making something simple out of what is to hand."""

from functools import cached_property

from solo.gm.actions.action import Redirect, Redirects
from solo.gm.actions.plans.attempting import ByItsDeed, Planned
from solo.gm.body import clock, inventory, using_up
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters
from solo.gm.plans.aims import stated_aim
from solo.gm.plans.deeds import Deed, part_taken
from solo.gm.plans.means import (
    Means,
    can_be_lifted,
    heads_of,
    is_solid,
    made_real,
    material_of,
    role_of,
    stuff_in,
    traits_of,
)
from solo.gm.site import scenery
from solo.gm.site.scenery import Scenery
from solo.packs.materials import Recipe, load_lexicon
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.speech.language import Stems, stems_in
from solo.speech.steps import is_indefinite
from solo.world.things import Thing


class Make(Planned):
    """From what the plan names, or else from whatever in the room will do. It takes ten minutes."""

    aims = (Aim.MAKE, Aim.DISGUISE)

    def verify(self) -> Redirect | None:
        if self.play.state.battle:
            raise Refusal("refuse.in-fight")
        encounters.require_unwatched(self.play)
        costumes = (each for each in self.plan.things if each.has(Trait.DISGUISE))
        if self.aim == Aim.DISGUISE and (costume := next(costumes, None)):
            return self.then(Verb.WIELD, costume)
        self._source()
        return None

    def warn(self) -> None:
        is_asked_for = stated_aim(self.plan) or any(
            _product_in(each.step.likeness) for each in self.plan.deeds
        )
        if self.aim == Aim.MAKE and not is_asked_for:
            product = self._recipe().thing.aliases[0]
            self.confirm("ask.stakes.make", product=product, source=role_of(self._source()).name)

    def perform(self) -> Redirects:
        play = self.play
        source = self._source()
        if not encounters.unobserved(play):
            return

        kind = self._recipe().thing
        made = play.maker.item(kind)
        if self._materials() and self.plan.retold:
            play.tell("make.as-said", deed=self.plan.retold, thing=made)
        else:
            play.tell("make.done", source=role_of(source), thing=made)
        used = made_real(play, source, in_hand=True)
        if not used.fixed:
            using_up.use_up(play, used)
        inventory.gather(play, [made])
        play.state.memory.it = made.id
        clock.take_turn(play)

        if made.has(Trait.DISGUISE) and not play.opposition:
            yield self.then(Verb.WIELD, made)

    def _recipe(self) -> Recipe:
        recipes = load_lexicon().recipe
        if self.aim == Aim.DISGUISE:
            return recipes["disguise"]
        if not self._product:
            raise self.objection("make.unknown", products=list(recipes))
        return next(each for each in recipes.values() if self._product in _words_for(each))

    @cached_property
    def _product(self) -> str:
        """What something is to serve as, or else what is made, or else what is cut."""
        steps = [each.step for each in reversed(self.plan.deeds)]
        likenesses = [each.likeness for each in steps if each.likeness]
        made = [each.object for each in steps if each.is_a("making")]
        phrases = [*likenesses, *made] or [each.object for each in steps]
        return next(filter(None, map(_product_in, phrases)), "")

    def _materials(self) -> list[Means]:
        """Those that it names, as against its tools."""
        deeds = self.plan.deeds
        tools = [each.instrument for each in deeds if each.object or each.source]
        worked = (*filter(None, (each.object for each in deeds)), *self.plan.means)
        named = [each for each in worked if each not in tools and not self._is_the_product(each)]
        phrases = (
            phrase for each in deeds for phrase in (each.step.object, each.step.tool, each.step.source)
        )
        taken = (
            part_taken(self.play, each) for each in deeds if each.source and not each.step.is_a("making")
        )
        parts = (each for each in (*self.plan.parts, *taken) if each and each.is_portable)
        return [*named, *parts, *filter(None, map(stuff_in, phrases))]

    def _source(self) -> Means:
        play = self.play
        recipe = self._recipe()
        named = self._materials()
        is_anything = not (named or play.dark or play.site.kind == "town")
        at_hand: list[Means] = [*scenery.all_in(play.room), *_fixtures(play)] if is_anything else []
        fitting = [each for each in named or at_hand if material_of(each) in recipe.materials]
        if usable := [each for each in fitting if self._can_be_spared(each)]:
            return min(usable, key=lambda each: recipe.materials.index(material_of(each)))
        props = (each for each in named if isinstance(each, Scenery) and each.is_portable)
        if self.aim == Aim.DISGUISE and (prop := next(filter(self._can_be_spared, props), None)):
            return prop

        labels = list(dict.fromkeys(load_lexicon().material[each].label for each in recipe.materials[:3]))
        product = recipe.thing.aliases[0]
        if fitting and named:
            raise Refusal("make.cannot-spare", source=role_of(fitting[0]))
        if named:
            raise self.objection(
                "make.wrong-stuff", source=role_of(named[0]), product=product, materials=labels
            )
        self.require_means()
        raise Refusal("make.nothing", product=product, materials=labels)

    def _is_the_product(self, means: Means) -> bool:
        """In "make a torch", the torches in the pack are not the material."""
        return isinstance(means, Thing) and self._product in heads_of([means.name, *means.aliases])

    def _can_be_spared(self, means: Means) -> bool:
        play = self.play
        if isinstance(means, Thing):
            is_needed = means.has(*using_up.VITAL, Trait.LIT) or means.trap or (means.fixed and means.uses)
            return not is_needed and not (means.worn and play.rules.slot(means))
        return (
            _can_be_worked(means)
            and not scenery.is_picked_over(play.room, means)
            and play.site.kind != "town"
        )


class Shape(ByItsDeed):
    """By whatever verb, to work one thing into another is to make that."""

    def fits(self, deed: Deed) -> bool:
        step = deed.step
        is_likened = step.is_a("placing", "using", "shifting", "readying") and not self.plan.speaks_of("into")
        is_worked = not step.tool and not is_likened
        return is_worked and deed.object is not None and takes_making(step.likeness, deed.object)

    def verify(self) -> Redirect:
        return self.aimed_at(Aim.MAKE)


class SetIt(ByItsDeed):
    """To rig a trap that is being carried is not to make one."""

    def fits(self, deed: Deed) -> bool:
        is_a_trap = isinstance(deed.object, Thing) and bool(deed.object.becomes) and not deed.object.fixed
        return is_a_trap and deed.step.is_a("setting")

    def verify(self) -> Redirect:
        assert isinstance(self.deed.object, Thing)
        return self.then(Verb.USE, self.deed.object)


def takes_making(phrase: str, source: Means) -> bool:
    """The phrase names something that there is a recipe for, and this would not serve as it is."""
    product = _product_in(phrase) if is_indefinite(phrase) or " " not in phrase else ""
    recipe = next((each for each in load_lexicon().recipe.values() if product in _words_for(each)), None)
    return recipe is not None and not (can_be_lifted(source) and recipe.thing.traits <= traits_of(source))


def _product_in(phrase: str) -> str:
    known = {word for each in load_lexicon().recipe.values() for word in _words_for(each)}
    nouns = [word for word in stems_in(phrase.partition(" of ")[0]) if word in known or is_solid(word)]
    return next((word for word in nouns[-1:] if word in known), "")


def _words_for(recipe: Recipe) -> Stems:
    return stems_in(" ".join(recipe.thing.aliases))


def _fixtures(play: Play) -> list[Thing]:
    return [
        thing for thing in play.room.things if thing.fixed and thing.has(Trait.WOOD, Trait.CLOTH, Trait.ROPE)
    ]


def _can_be_worked(part: Scenery) -> bool:
    """Nobody gets a club out of a stone wall."""
    return part.is_portable or part.material.cuts
