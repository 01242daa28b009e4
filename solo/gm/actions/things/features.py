"""Doing what one particular thing's entry says can be done with it."""

from collections.abc import Sequence

from solo.gm.actions import warnings
from solo.gm.actions.action import Action
from solo.gm.body import light, using_up
from solo.gm.core.play import Play
from solo.gm.core.scope import Subject
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters
from solo.gm.effects import kinds, uses
from solo.gm.site import features
from solo.packs.entries import Use
from solo.rules.fiction import Effect
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.things import Thing

OTHER_WORDS = {
    Verb.PUNCH: ("push", "break"),
    Verb.FORCE: ("break", "pry"),
    Verb.SMASH: ("break",),
    "taste": ("eat", "drink"),
    "scratch": ("cut", "dig"),
    Verb.DEPOSIT: ("pay",),
    Verb.SCATTER: ("pay",),
    Verb.LIGHT: ("burn",),
    Verb.WIELD: ("wear",),
    Verb.OPEN: ("pry",),
}
"""The words that a use lists, where the GM's verb goes by another name."""

OFFERING_VERBS = (Verb.GIVE, Verb.PUT, Verb.USE, Verb.POUR, Verb.THROW, Verb.SHOW, Verb.DROP)


class UseFeature(Action):
    """Whatever the verb, the thing's own entry says what it does."""

    def __init__(self, action: Action, use: Use) -> None:
        super().__init__(action.play, action.intent, action.target, action.tool)
        self.use = use

    def verify(self) -> None:
        play = self.play
        effects = self.use.effects
        if self.use.needs and not self._pays_in_coin():
            self._needed_thing()
        refuse_to_hurt_a_friend(effects, self._aim())

        if self._means_crossing_the_room():
            encounters.require_unwatched(play)
            if encounters.must_sneak(play):
                return  # The hero may be caught before finding that it was no use.
        uses.require_something_to_act_on(play, effects, self._aim())

    def warn(self) -> None:
        confirm_hostility(self, self.use.effects)
        if self.use.spends and self.use.needs and not self._pays_in_coin():
            price = self._needed_thing()
            if price is not self.tool and price.has(Trait.TREASURE):
                self.confirm("ask.costs", thing=price.name)

    def perform(self) -> None:
        play = self.play
        tool = self._tool_for_the_use()
        if self._means_crossing_the_room() and not encounters.unobserved(play):
            return

        if tool and self.use.spends:
            self._spend(tool)
        uses.set_off(play, self.thing(), self.use, tool, self._aim())

    def _aim(self) -> Subject | None:
        """The second thing named is what it acts on, unless that is the tool that it needs."""
        if self.use.needs and isinstance(self.tool, Thing):
            return None
        return self.tool

    def _means_crossing_the_room(self) -> bool:
        """What is carried is at hand, and the room's own weapons are used in the face of the foe."""
        return not self.play.owner(self.thing()) and not kinds.needs_foes(self.use.effects)

    def _pays_in_coin(self) -> bool:
        return self.use.needs == Trait.COINS and self.play.hero.coins > 0

    def _needed_thing(self) -> Thing:
        play = self.play
        needed = light.flame(play) if self.use.needs == Trait.LIT else self._most_expendable()
        if needed is None:
            raise Refusal("refuse.needs", what=play.trait(self.use.needs))
        return needed

    def _most_expendable(self) -> Thing | None:
        """The one that was named, or else the cheapest that is not in use. Nothing vital is spent."""
        fitting = [thing for thing in self.play.carried if thing.has_named(self.use.needs)]
        if self.use.spends:
            fitting = [thing for thing in fitting if not thing.has(*using_up.VITAL)]
        return min(fitting, key=lambda thing: (thing is not self.tool, thing.worn, thing.price), default=None)

    def _tool_for_the_use(self) -> Thing | None:
        if not self.use.needs:
            return None
        if self._pays_in_coin():
            return self.play.maker.coins(1)

        tool = self._needed_thing()
        return tool if self.use.spends else tool.portion(1, tool.id)

    def _spend(self, tool: Thing) -> None:
        """The player is told what it cost, unless they named it or the use's own text does."""
        play = self.play
        if tool is not self.tool and "{tool" not in self.use.text.lower():
            play.tell("use.costs", thing=tool.portion(1, tool.id))

        if tool.has(Trait.COINS):
            play.hero.coins -= tool.price
        elif tool.has(Trait.WATER):
            using_up.drain(play, tool)
        elif play.owner(tool):
            using_up.use_up(play, tool)


def refuse_to_hurt_a_friend(effects: Sequence[Effect], target: Subject | None) -> None:
    """What does nothing but hurt is never turned on a person."""
    only_hurts = kinds.is_hostile(effects) and not any(map(kinds.is_welcome, effects))
    if only_hurts and isinstance(target, Being) and not target.creature:
        raise Refusal("refuse.on-a-friend", who=target)


def confirm_hostility(action: Action, effects: Sequence[Effect]) -> None:
    """What hurts is not turned on a friendly band without asking."""
    band = action.play.band
    if band and kinds.is_hostile(effects):
        warnings.confirm_treachery(action.play, action, band)


def is_for(verb: str, subject: Subject) -> bool:
    """Whether it has a use of its own that this verb calls on."""
    return isinstance(subject, Thing) and any(verb in (Verb.USE, *use.verbs) for use in subject.uses)


def matching(action: Action, is_gesture: bool) -> tuple[Action, Use] | None:
    """The use that this action calls on, and the action again with that use's thing as its target."""
    play = action.play
    intent = action.intent
    if use := _calling_for_the_offering(action):
        return Action(play, intent, action.tool, action.target), use

    if intent.verb == Verb.SCATTER and isinstance(action.tool, Thing):
        action = Action(play, intent, action.tool, None)
    if action.target is None and is_gesture and not play.dark:
        action = Action(play, intent, _only_feature_for(play, intent.verb), action.tool)

    use = _named_by_verb(action)
    return (action, use) if use else None


def _calling_for_the_offering(action: Action) -> Use | None:
    """To put to a feature the thing that it needs is to use the feature."""
    offering = action.target
    receiver = action.tool
    if action.intent.verb in OFFERING_VERBS and isinstance(offering, Thing) and isinstance(receiver, Thing):
        return next((use for use in receiver.uses if use.needs and offering.has_named(use.needs)), None)
    return None


def _only_feature_for(play: Play, verb: str) -> Thing | None:
    """A bare "pray" is at the one shrine here. Anything with a catch to it must be named."""
    fitting = [
        thing
        for thing in play.room.things
        for use in thing.uses
        if thing.fixed and verb in use.verbs and _has_no_catch(use)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _has_no_catch(use: Use) -> bool:
    return not use.spends and all(map(kinds.is_welcome, use.effects))


def _named_by_verb(action: Action) -> Use | None:
    play = action.play
    thing = action.target
    verb = action.intent.verb
    if not isinstance(thing, Thing) or not thing.uses or _is_for_sale(play, thing):
        return None
    if verb == Verb.TAKE and thing.fixed:
        return features.harvest(thing)

    candidates = thing.uses
    is_sounded = verb in (Verb.RING, Verb.PLAY) and thing.has(Trait.NOISY, Trait.MUSIC)
    if is_sounded and not play.opposition:
        candidates = [use for use in candidates if not kinds.needs_foes(use.effects)]

    words = {verb, *OTHER_WORDS.get(verb, ())}
    return next((use for use in candidates if verb == Verb.USE or words.intersection(use.verbs)), None)


def _is_for_sale(play: Play, thing: Thing) -> bool:
    return not thing.fixed and thing not in play.room.things and not play.owner(thing)
