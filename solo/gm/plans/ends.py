"""What comes of a contrivance that no rule takes notice of."""

from solo.gm.core.events import Happened
from solo.gm.plans.means import heads_of
from solo.gm.plans.reading import Plan
from solo.speech.language import load_language, stems_in
from solo.speech.steps import done_and_hoped, hope_retold, is_to_learn, role_words, steps_in
from solo.speech.utterances import utterance
from solo.world.things import Way


def what_comes_of(plan: Plan) -> Happened:
    """By the kind of thing that is hoped for, or else a plain yes or no."""
    _, purpose = done_and_hoped(plan.text)
    if not plan.purpose and not any(each.step.likeness for each in plan.deeds):
        return Happened("plan.outcome.none")

    is_averted = utterance(purpose).is_negated
    is_about_a_fixture = _names_a_fixture(plan, purpose) and not (is_averted or is_to_learn(purpose))
    if (end := _end_of(purpose)) and not is_about_a_fixture:
        return Happened(f"plan.outcome.{end}")

    is_about_others = not role_words("others").isdisjoint(stems_in(purpose))
    is_on_a_way = any(isinstance(thing, Way) for each in plan.deeds for thing in each.things)
    is_a_product = any(each.is_a("making") for each in steps_in(purpose)[:1])
    is_beyond_it = is_about_a_fixture or is_on_a_way or is_about_others or is_a_product or not plan.means
    if is_averted:
        return Happened("plan.outcome.not-averted" if is_about_others else "plan.outcome.averted")

    verdict = "beyond" if is_beyond_it else "within"
    if hope := hope_retold(purpose):
        return Happened(f"plan.outcome.{verdict}-hope", {"hope": hope})
    return Happened(f"plan.outcome.{verdict}")


def _names_a_fixture(plan: Plan, purpose: str) -> bool:
    """The rules keep track of those, so only a rule can change one."""
    things = (*plan.play.room.things, *plan.play.exits)
    names = (name for each in things for name in (each.name, *each.aliases))
    return not heads_of(names).isdisjoint(stems_in(purpose))


def _end_of(purpose: str) -> str:
    if is_to_learn(purpose):
        return "learning"
    language = load_language()
    ends = language.ends_averted if utterance(purpose).is_negated else language.ends
    said = set(stems_in(purpose))
    if not role_words("speaker").isdisjoint(stems_in(purpose)[:3]):
        ends = {name: words for name, words in ends.items() if name != "delay"}  # Only others are held up.
    return next((name for name, words in ends.items() if not said.isdisjoint(stems_in(words))), "")
