"""What comes of a contrivance that no rule takes notice of."""

from solo.gm.core.events import Happened
from solo.gm.plans.reading import Plan
from solo.speech.language import load_language, stems_in
from solo.speech.steps import done_and_hoped, hope_retold, is_to_learn
from solo.speech.utterances import utterance


def what_comes_of(plan: Plan) -> Happened:
    """By the kind of thing that is hoped for, or else in the words of the hope itself."""
    _, purpose = done_and_hoped(plan.text)
    if end := _end_of(purpose):
        return Happened(f"plan.outcome.{end}")
    if hope := hope_retold(purpose):
        return Happened("plan.outcome.hoped", {"hope": hope})
    return Happened("plan.outcome.some" if plan.purpose or any(each.step.likeness for each in plan.deeds) else "plan.outcome.none")


def _end_of(purpose: str) -> str:
    if is_to_learn(purpose):
        return "learning"
    language = load_language()
    ends = language.ends_averted if utterance(purpose).is_negated else language.ends
    said = set(stems_in(purpose))
    return next((name for name, words in ends.items() if not said.isdisjoint(stems_in(words))), "")
