"""Making something simple out of what is to hand."""

from functools import cached_property
from itertools import pairwise

from solo.gm.actions.action import Redirect, Redirects
from solo.gm.actions.plans.attempting import Planned
from solo.gm.body import clock, inventory, using_up
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters
from solo.gm.plans.aims import stated_aim
from solo.gm.plans.means import Means, heads_of, made_real, material_of, role_of
from solo.gm.site import scenery
from solo.gm.site.scenery import Scenery
from solo.packs.materials import Recipe, load_lexicon
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.speech.language import Stems, stems_in, word_class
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
        if stated_aim(self.plan) is None and self.aim == Aim.MAKE:
            product = self._recipe().thing.aliases[0]
            self.confirm("ask.stakes.make", product=product, source=role_of(self._source()).name)

    def perform(self) -> Redirects:
        play = self.play
        source = self._source()
        if not encounters.unobserved(play):
            return

        kind = self._recipe().thing
        made = play.maker.item(kind)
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
            raise Refusal("make.unknown", products=list(recipes))
        return next(each for each in recipes.values() if self._product in _words_for(each))

    @cached_property
    def _product(self) -> str:
        """The first thing that it names and has a recipe for, unless that is only what it is made from."""
        known = {word for each in load_lexicon().recipe.values() for word in _words_for(each)}
        stems = self.plan.said.stems
        named = [(before, word) for before, word in pairwise(stems) if word in known]
        made = (word for before, word in named if before in word_class("making"))
        others = (
            word for before, word in named if before not in word_class("using") | word_class("made_from")
        )
        return next(made, "") or next(others, "")

    def _source(self) -> Means:
        play = self.play
        recipe = self._recipe()
        named = [each for each in self.plan.means if not self._is_the_product(each)]
        at_hand: list[Means] = (
            [] if play.dark or play.site.kind == "town" else [*scenery.all_in(play.room), *_fixtures(play)]
        )
        fitting = [each for each in named or at_hand if material_of(each) in recipe.materials]
        if usable := [each for each in fitting if self._can_be_spared(each)]:
            return min(usable, key=lambda each: recipe.materials.index(material_of(each)))

        labels = list(dict.fromkeys(load_lexicon().material[each].label for each in recipe.materials[:3]))
        product = recipe.thing.aliases[0]
        if fitting and named:
            raise Refusal("make.cannot-spare", source=role_of(fitting[0]))
        if named:
            raise Refusal("make.wrong-stuff", source=role_of(named[0]), product=product, materials=labels)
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


def _words_for(recipe: Recipe) -> Stems:
    return stems_in(" ".join(recipe.thing.aliases))


def _fixtures(play: Play) -> list[Thing]:
    return [
        thing for thing in play.room.things if thing.fixed and thing.has(Trait.WOOD, Trait.CLOTH, Trait.ROPE)
    ]


def _can_be_worked(part: Scenery) -> bool:
    """Nobody gets a club out of a stone wall."""
    return part.is_portable or part.material.cuts
