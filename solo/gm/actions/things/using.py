"""Working out what `use` means from the properties of the things named."""

from collections.abc import Iterator

from solo.gm.actions.action import Redirect
from solo.gm.actions.things import relevance
from solo.gm.actions.things.unknowns import DependsOnSecrets, may_hide_something
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters
from solo.gm.site import features, fire, secrets, traps
from solo.packs.entries import Use
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way

USED_FOR = {
    Trait.LIGHT: Verb.LIGHT,
    Trait.EDIBLE: Verb.EAT,
    Trait.LIQUOR: Verb.DRINK,
    Trait.OIL: Verb.POUR,
    Trait.NOISY: Verb.RING,
    Trait.MUSIC: Verb.PLAY,
    Trait.DISGUISE: Verb.WIELD,
    Trait.CLIMBABLE: Verb.CLIMB,
    Trait.CONTAINER: Verb.OPEN,
    Trait.COVER: Verb.HIDE,
    Trait.TOPPLES: Verb.PUSH,
    Trait.WATER: Verb.DRINK,
    Trait.SHELTER: Verb.SLEEP,
    Trait.VESSEL: Verb.FILL,
}
USED_AS_TOOL = {
    Trait.KEY: Verb.UNLOCK,
    Trait.PICKS: Verb.PICK,
    Trait.WEDGE: Verb.WEDGE,
    Trait.LEVER: Verb.FORCE,
    Trait.ROPE: Verb.TIE,
    Trait.KINDLES: Verb.LIGHT,
    Trait.MEDICINE: Verb.TREAT,
}


class UseThing(DependsOnSecrets):
    """Foil a trap with the right tool. Any other use is another action, or is in the thing's own entry."""

    prefers = ("carried", "fixed", "loose")

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        for thing in (*_harvests(play), *_helpful_belongings(play), *_weapons_in_the_room(play)):
            yield Intent(Verb.USE, thing.id)

    def is_uncertain(self) -> bool:
        return isinstance(self.target, Thing) and may_hide_something(self.tool)

    def assess(self) -> Redirect | None:
        play = self.play
        thing = self.thing()
        other = self.tool
        if isinstance(thing, Way):
            return self.instead(Verb.GO, thing)
        if isinstance(other, Band) or (isinstance(other, Being) and other.creature):
            return self._on_foe(thing, other)
        if not isinstance(other, Thing):
            return self._by_its_nature(thing)
        if not traps.foils(play, thing, other):
            return self._with_fire_or_water(thing, other) or self._as_a_tool(thing, other)

        encounters.require_unwatched(play)
        if not encounters.must_sneak(play):
            self.to_hand()
        return None

    def perform(self) -> None:
        assert isinstance(self.tool, Thing)
        if encounters.unobserved(self.play):
            traps.foil(self.play, self.tool, self.in_hand())

    def _by_its_nature(self, thing: Thing) -> Redirect:
        if verb := _verb_for(thing, USED_AS_TOOL):
            return self.instead(verb, self.tool, thing)
        if self.tool is not None:
            raise Refusal("refuse.no-use-on", thing=thing)

        if verb := _verb_for(thing, USED_FOR):
            return self.instead(verb, thing)
        if self.play.rules.slot(thing):
            return self.instead(Verb.WIELD, thing)
        raise Refusal("refuse.no-use", thing=thing)

    def _on_foe(self, thing: Thing, foe: Being | Band) -> Redirect:
        if thing.has(Trait.ROPE):
            return self.instead(Verb.TIE, foe, thing)
        if thing.has(Trait.WEAPON, Trait.LIT):
            return self.instead(Verb.ATTACK, foe, thing)
        if thing.has(Trait.OIL, Trait.WATER):
            return self.instead(Verb.POUR, thing, foe)
        return self.instead(Verb.PUSH if thing.has(Trait.TOPPLES) else Verb.SHOW, thing, foe)

    def _with_fire_or_water(self, thing: Thing, other: Thing) -> Redirect | None:
        if thing.has(Trait.OIL, Trait.WATER):
            return self.instead(Verb.POUR, thing, other)
        if thing.has(Trait.LIT) and other.has(Trait.WATER):
            return self.instead(Verb.DOUSE, thing)
        if thing.has(Trait.LIT) and (fire.would_catch(other) or other.has(Trait.WOOD)):
            return self.instead(Verb.LIGHT, other, thing)
        if other.has(Trait.LIT):
            return self.instead(Verb.LIGHT, thing, other)
        if thing.has(Trait.VESSEL) and other.has(Trait.WATER):
            return self.instead(Verb.FILL, thing)
        return None

    def _as_a_tool(self, thing: Thing, other: Thing) -> Redirect:
        if thing.has(Trait.LONG) and secrets.hides_something(self.play, other):
            return self.instead(Verb.EXAMINE, other)
        if verb := _verb_for(thing, USED_AS_TOOL):
            return self.instead(verb, other, thing)
        if thing.has(Trait.BLADE):
            return self.instead(Verb.CUT, other, thing)
        raise Refusal("refuse.no-use-on", thing=thing)


def _verb_for(thing: Thing, verbs: dict[Trait, Verb]) -> Verb | None:
    return next((verb for trait, verb in verbs.items() if thing.has(trait)), None)


def _harvests(play: Play) -> Iterator[Thing]:
    """Features that a look has shown to have something to give. They can wait for peace."""
    if play.opposition:
        return
    for thing in relevance.things_to_explore(play):
        if thing.has(Trait.EXAMINED) and features.harvest(thing):
            yield thing


def _helpful_belongings(play: Play) -> Iterator[Thing]:
    for thing in play.carried:
        use = thing.uses and _plain_use(thing)
        if use and relevance.would_help(play, use.effects):
            yield thing


def _weapons_in_the_room(play: Play) -> Iterator[Thing]:
    if not play.opposition or play.dark:
        return
    for thing in play.room.things:
        use = _plain_use(thing)
        if use and relevance.is_aimed_at_foes(use.effects):
            yield thing


def _plain_use(thing: Thing) -> Use | None:
    """Its chief use, if that needs no tool."""
    return thing.uses[0] if thing.uses and not thing.uses[0].needs else None
