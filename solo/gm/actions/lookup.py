"""Finding a verb's actions. The registry imports them all, so it is put off until the first command."""

from functools import cache

from solo.gm.actions.action import Action
from solo.gm.actions.gestures import Gesture
from solo.gm.actions.meta.answers import Begin
from solo.gm.core.verbs import Verb


@cache
def action_for(verb: str) -> type[Action]:
    """A verb that only the vocabulary knows is a gesture: it gets a fitting reply and changes nothing."""
    if verb == Verb.BEGIN:
        return Begin
    from solo.gm.actions.registry import ACTIONS

    return ACTIONS.get(verb, Gesture)


@cache
def special_cases_of(verb: str) -> tuple[type[Action], ...]:
    """Scenery must become a thing before anything else can be done to it."""
    if verb == Verb.BEGIN:
        return ()
    from solo.gm.actions.plans import handling
    from solo.gm.actions.registry import ACTIONS, SPECIAL_CASES
    from solo.gm.actions.things.examining import FeelInside

    cases = SPECIAL_CASES.get(verb, ())
    if verb not in ACTIONS:
        cases = (*cases, FeelInside)
    return (handling.HandleScenery, *cases) if verb in handling.VERBS else cases
