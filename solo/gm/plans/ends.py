"""What comes of a contrivance that no rule takes notice of."""

from solo.gm.core.events import Happened
from solo.gm.plans.means import heads_of
from solo.gm.plans.reading import Plan
from solo.speech.language import load_language, stems_in
from solo.speech.steps import done_and_hoped, hope_retold, is_to_learn, role_words
from solo.speech.utterances import utterance


def what_comes_of(plan: Plan) -> Happened:
    """By the kind of thing that is hoped for, or else in the words of the hope itself."""
    _, purpose = done_and_hoped(plan.text)
    if end := _end_of(purpose):
        return Happened(f"plan.outcome.{end}")
    if not plan.purpose and not any(each.step.likeness for each in plan.deeds):
        return Happened("plan.outcome.none")

    verdict = "beyond" if _would_change_the_scene(plan, purpose) else "within"
    if utterance(purpose).is_negated and verdict == "within":
        return Happened("plan.outcome.averted")
    if hope := hope_retold(purpose):
        return Happened(f"plan.outcome.{verdict}-hope", {"hope": hope})
    return Happened(f"plan.outcome.{verdict}")


def _would_change_the_scene(plan: Plan, purpose: str) -> bool:
    """What is hoped of other people, or of a thing that the rules keep track of, takes more than this."""
    play = plan.play
    names = [name for each in (*play.room.things, *play.exits) for name in (each.name, *each.aliases)]
    is_about_others = not role_words("others").isdisjoint(stems_in(purpose)) or not plan.is_handiwork
    return is_about_others or not heads_of(names).isdisjoint(stems_in(purpose))


def _end_of(purpose: str) -> str:
    if is_to_learn(purpose):
        return "learning"
    language = load_language()
    ends = language.ends_averted if utterance(purpose).is_negated else language.ends
    said = set(stems_in(purpose))
    return next((name for name, words in ends.items() if not said.isdisjoint(stems_in(words))), "")
