"""Choosing the action for an intent, and taking it through its phases."""

from collections.abc import Mapping

from msgspec.structs import replace

from solo.gm.actions.action import Action, Pace, Redirect
from solo.gm.actions.gestures import Gesture
from solo.gm.actions.lookup import action_for, special_cases_of
from solo.gm.actions.things import features
from solo.gm.core.intents import EVERYTHING, Intent, Question
from solo.gm.core.play import Play
from solo.gm.core.scope import Subject, in_scope
from solo.gm.core.verdicts import Absurd, Query, Refusal, Verdict

Known = Mapping[int | None, Subject]
NOTHING_KNOWN: Known = {}


def look_up(play: Play, subject_id: int | None) -> Subject | None:
    if subject_id is None or subject_id == EVERYTHING:
        return None
    found = in_scope(play, subject_id)
    if found is None:
        raise Refusal("refuse.gone")
    return found.subject


def choose(play: Play, intent: Intent, target: Subject | None, tool: Subject | None) -> Action:
    """A special case of the verb comes first, then the thing's own use for it, then the usual action."""
    if special := _special_case(play, intent, target, tool):
        return special

    usual = action_for(intent.verb)(play, intent, target, tool)
    if usual.pace is not Pace.FREE and (use := features.matching(usual, isinstance(usual, Gesture))):
        return features.UseFeature(*use)
    return usual


def _special_case(play: Play, intent: Intent, target: Subject | None, tool: Subject | None) -> Action | None:
    for case in special_cases_of(intent.verb):
        if (action := case(play, intent, target, tool)).applies():
            return action
    return None


def _redirected(play: Play, redirect: Redirect) -> Action:
    usual = action_for(redirect.intent.verb)
    if play.state.battle and not usual.in_fight:
        raise Refusal("refuse.in-fight")

    parts = (play, redirect.intent, redirect.target, redirect.tool)
    return choose(*parts) if redirect.as_if_typed else _special_case(*parts) or usual(*parts)


def verified(action: Action) -> Action:
    """The action that this one comes to, as far as the player can tell. Raises `Refusal` if none."""
    while redirect := action.verify():
        action = _redirected(action.play, redirect)
    return action


def foreseen(play: Play, intent: Intent, known: Known = NOTHING_KNOWN) -> Action:
    """`known` has subjects that are already looked up, for a caller that tries many intents at one moment."""
    target = known.get(intent.target) or look_up(play, intent.target)
    tool = known.get(intent.tool) or look_up(play, intent.tool)
    return verified(choose(play, intent, target, tool))


def carry_out(action: Action) -> Action:
    """Returns the action that it came to."""
    action = verified(action)
    action.warn()

    if redirect := action.check():
        return follow(action.play, redirect)
    try:
        for redirect in action.perform() or ():
            follow(action.play, redirect)
    except Query as query:
        raise (Query(_about(action, query.question)) if action.makes_things else query) from None
    return action


def _about(action: Action, question: Question) -> Question:
    """What the action had made is undone by the asking, so a yes must start again from its own intent."""
    again = replace(action.intent, sure=True)
    answers = (replace(each, intent=again) if each.intent.sure else each for each in question.answers)
    return replace(question, answers=tuple(answers))


def follow(play: Play, redirect: Redirect) -> Action:
    return carry_out(_redirected(play, redirect))


def verdict(play: Play, intent: Intent, known: Known = NOTHING_KNOWN) -> Verdict:
    """What `verify` makes of it."""
    if play.state.battle and not action_for(intent.verb).in_fight:
        return Verdict.NOT_NOW
    are_all_dead = play.state.hero.health == "dead" and not play.party
    if are_all_dead and action_for(intent.verb).pace is not Pace.FREE:  # Deeds assume someone alive.
        return Verdict.NOT_NOW
    try:
        foreseen(play, intent, known)
    except Refusal as refusal:
        return refusal.verdict
    except Query:
        return Verdict.UNCLEAR
    return Verdict.PLAUSIBLE


def is_futile(play: Play, intent: Intent) -> bool:
    """Whether it is absurd, even by what is secret. To hear that is free, so it gives nothing away."""
    if (apparent := verdict(play, intent)) is not Verdict.PLAUSIBLE:
        return apparent is Verdict.ABSURD
    try:
        foreseen(play, intent).check()
    except (Refusal, Query) as objection:
        return isinstance(objection, Absurd)
    return False
