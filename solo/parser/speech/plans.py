"""Telling a plan, which needs a ruling, from commands that the general rules will settle."""

from collections.abc import Callable

from solo.gm.actions.plans.aiming import is_refused
from solo.gm.actions.plans.cases import is_settled_by_its_deed
from solo.gm.actions.plans.working import is_a_device
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.plans.aims import (
    IN_TOWN,
    ON_THE_BODY,
    ON_THE_MIND,
    SELDOM_MEANT,
    SOCIAL,
    aims_named_in,
    by_what_they_fear,
    founded_aim,
    overture,
    ranked_aims,
    stated_aim,
)
from solo.gm.plans.deeds import Deed
from solo.gm.plans.reading import Plan
from solo.parser.adjuncts.frames import is_qualified
from solo.parser.deciding import Act, Decision, Hold
from solo.parser.scene import Scene
from solo.parser.speech.outcomes import SHORTEST_SENTENCE, Outcome, outcome_as_commands, settle_it
from solo.parser.speech.speeches import Speech
from solo.speech.classifier import Family, classify
from solo.speech.kinds import Aim
from solo.speech.language import word_class
from solo.speech.steps import is_to_learn
from solo.speech.utterances import utterance, utterances_in
from solo.world.things import Thing, Way

POSSIBLE = 0.05
FAIR = 0.35
PROBABLE = 0.55
SURE = 0.7
SHORTEST_SCHEME = 4
LONG_SENTENCE = 10
SCHEMES = (*SOCIAL, Aim.HAMPER, Aim.HOSTAGE, Aim.INQUIRE, Aim.SIGNAL)
HAVE_TO_BE_SAID = (*ON_THE_MIND, *IN_TOWN, *SELDOM_MEANT, Aim.STEAL, Aim.DISGUISE)


def is_a_plan(scene: Scene, line: str, speech: Speech | None, commands: Callable[[], list[Decision]]) -> bool:
    """It is probably one, and its reading as `commands` would not settle it."""
    said = utterance(line)
    if not said.stems or not scene.play.state.made or scene.takes_the_rest(said.words[0].lower()):
        return False
    plan = Plan(scene.play, line)
    if _is_a_scheme(plan):
        return not settle_it(scene, plan, commands())
    if said.is_question or "unreal" in said.forms or (said.has("casting") and plan.is_done_by(Verb.CAST)):
        return False

    if is_qualified(line) and not (plan.purpose or plan.means) and isinstance(commands()[0], Hold):
        return False  # It is only a command with a condition.
    if speech and plan.helper and scene.play.opposition and "script" in speech.said[0].forms:
        return True
    if _is_only_words(plan) or (speech is not None and not _is_for_the_gm(scene, plan, speech)):
        return _is_a_ruse(plan)
    if len(said.stems) >= SHORTEST_SENTENCE and is_settled_by_its_deed(plan):
        return True
    outcome = _outcome_as_a_plan(plan)
    return outcome > Outcome.NO_PLAN and outcome > outcome_as_commands(scene, plan, commands())


def _is_a_scheme(plan: Plan) -> bool:
    """It tells how someone is to be worked on. It may well report speech, and have terms with an "if"."""
    said = plan.said
    if len(said.stems) < SHORTEST_SCHEME or said.is_question or said.addresses_the_hearer:
        return False
    is_the_heros = said.stems[0] in word_class("i") or (said.has("i") and plan.retold)
    is_narrated = is_the_heros or (plan.helper and not plan.play.state.battle)
    least = FAIR if plan.purpose and f"{plan.deed} to " not in plan.text else PROBABLE
    if not is_narrated or not (overture(plan) or classify(plan.text).of(Family.PLAN, SCHEMES) >= least):
        return False
    is_asleep = plan.play.opposition is not None and plan.play.opposition.alert == "asleep"
    opening = utterance(" ".join(said.words[:SHORTEST_SCHEME]))
    is_a_remark = ("statement" in opening.forms and not opening.has("recounting")) or "unreal" in said.forms
    is_meant = "unreal" not in opening.forms and (overture(plan) is not None or not is_a_remark)
    return is_meant and not (is_asleep and ranked_aims(plan)[0][0] in (Aim.DISTRACT, Aim.LURE))


def without_needless_cover(scene: Scene, line: str) -> str:
    """Someone who is not on guard can be kept talking for the asking. What counts is done meanwhile."""
    _, is_covered, meanwhile = line.partition(" while ")
    if not is_covered or not scene.play.state.made or scene.play.opposition:
        return line
    plan = Plan(scene.play, line)
    return meanwhile if _is_a_scheme(plan) and overture(plan) is Aim.DISTRACT else line


def _is_only_words(plan: Plan) -> bool:
    is_told_as_a_deed = plan.said.stems[0] in word_class("i") or plan.helper or stated_aim(plan)
    is_a_remark = any("statement" in each.forms for each in utterances_in(plan.deed))
    is_talk = is_a_remark or classify(plan.text).of_families(Family.SAY, Family.ASK) >= PROBABLE
    return is_talk and not is_told_as_a_deed


def _is_for_the_gm(scene: Scene, plan: Plan, speech: Speech) -> bool:
    """As against words for someone in the story. A part for a companion to play is for the GM too."""
    said = speech.said[0]
    named = scene.namer.referent(speech.listener)
    is_a_statement = ("statement" in said.forms or "you" in said.stems) and "script" not in said.forms
    if named is not None and named.subject in scene.play.party:
        return not is_a_statement
    if plan.said.stems[0] in word_class("i") and not plan.said.addresses_the_hearer:
        is_a_deed = not speech.is_addressed and not said.forms & {"statement", "intention"}
        return is_a_deed or (bool(plan.purpose) and _chance_of(plan) >= PROBABLE)
    return not (is_a_statement or speech.is_addressed or said.act)


def _is_a_ruse(plan: Plan) -> bool:
    """It is said to foes, or to a companion who is to play a part before them."""
    play = plan.play
    if play.opposition is None or play.state.battle or plan.said.has("asking"):
        return False
    return classify(plan.text).of(Family.PLAN, ON_THE_MIND) >= PROBABLE


def _outcome_as_a_plan(plan: Plan) -> Outcome:
    is_avowed = _is_avowed(plan)
    if is_avowed and founded_aim(plan) is not Aim.OTHER:
        return Outcome.RULING if plan.play.opposition or _could_be_tried(plan) else Outcome.HUNCH
    if not is_avowed and len(plan.said.stems) < SHORTEST_SENTENCE:
        return Outcome.NO_PLAN
    if _shows_its_aim(plan) and _could_be_tried(plan):
        return Outcome.HUNCH if _chance_of(plan) >= FAIR else Outcome.ANSWER
    return Outcome.ANSWER if plan.retold and _is_contrived(plan) else Outcome.NO_PLAN


def _is_contrived(plan: Plan) -> bool:
    """It is a deed done to things for some end, of which the GM could at least say what comes."""
    chance = _chance_of(plan)
    if plan.purpose:
        is_a_mere_look = is_to_learn(plan.purpose) and plan.target is None
        is_handiwork = plan.is_handiwork and plan.play.site.kind != "town"
        is_for_an_end = not is_a_mere_look and (is_handiwork or chance >= POSSIBLE)
    else:
        is_rigged = any(each.object and (each.is_applied or each.step.likeness) for each in plan.deeds)
        is_for_an_end = is_rigged and chance >= POSSIBLE and not plan.play.opposition

    if not is_for_an_end and chance < SURE:
        return False
    if founded_aim(plan) is not Aim.OTHER:
        return True
    return is_for_an_end and not any(_is_for_a_verb(plan, each) for each in plan.deeds)


def _is_for_a_verb(plan: Plan, deed: Deed) -> bool:
    """What is done to a creature, a way or a device is seldom without effect, so a command must cover it."""
    if deed.step.object.partition(" ")[0] in word_class("person"):
        return plan.play.band is not None
    if isinstance(deed.object, Thing) and deed.object.uses and deed.step.is_a("hurling", "kindling"):
        return True
    is_live = isinstance(deed.object, Way) or is_a_device(deed.object)
    return is_live and not deed.step.is_handiwork


def _could_be_tried(plan: Plan) -> bool:
    aim = founded_aim(plan)
    return aim is not Aim.OTHER and not is_refused(plan, aim)


def _shows_its_aim(plan: Plan) -> bool:
    """With no word of its aim, it is a plan only if the deed itself shows what is hoped for."""
    if plan.purpose or (aims_named_in(plan.deed) and plan.said.is_in_first_person):
        return _chance_of(plan) >= POSSIBLE
    least = FAIR if plan.play.opposition else PROBABLE if plan.means else SURE
    if _chance_of(plan) < least:
        return False
    aim, _ = ranked_aims(plan)[0]
    is_acted = plan.said.has("acting") or plan.helper is not None
    return aim not in HAVE_TO_BE_SAID or (aim in ON_THE_MIND and is_acted)


def _is_avowed(plan: Plan) -> bool:
    """It says what it is for, and that is one of the things that plans are for."""
    if stated_aim(plan) or aims_named_in(plan.purpose):
        return True
    named = aims_named_in(plan.deed)
    if plan.play.opposition and _is_played_on_foes(plan, named):
        return True
    if plan.purpose and named:
        return _chance_of(plan) >= POSSIBLE
    least = SURE if plan.play.site.kind == "town" else PROBABLE
    return bool(plan.purpose or named) and _chance_of(plan) >= least


def _is_played_on_foes(plan: Plan, named: set[Aim]) -> bool:
    is_long = len(plan.said.stems) >= LONG_SENTENCE
    if "script" in plan.said.forms or (is_long and by_what_they_fear(plan)):
        return True
    is_a_trick = not named.isdisjoint((*ON_THE_MIND, *ON_THE_BODY, Aim.TRIP))
    return is_a_trick and (is_long or _chance_of(plan) >= POSSIBLE)


def _chance_of(plan: Plan) -> float:
    return classify(plan.text).of_families(Family.PLAN)


def as_a_plan(line: str) -> Decision:
    return Act(Intent(Verb.PLAN, text=line), interpreted=True)
