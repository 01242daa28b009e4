"""Telling a plan, which needs a ruling, from commands that the general rules will settle."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto

from solo.gm import phases
from solo.gm.actions.plans.aiming import is_refused
from solo.gm.actions.plans.cases import is_settled_by_its_deed
from solo.gm.actions.registry import ACTIONS
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Verdict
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
from solo.parser.deciding import IMPOSSIBLE, PARTING, Act, Decision, Hold, Incomplete, Lost
from solo.parser.scene import Scene
from solo.parser.speech.orders import IN_A_FIGHT
from solo.parser.speech.speeches import Speech
from solo.rules.traits import Trait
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
SHORTEST_SENTENCE = 5
SHORTEST_SCHEME = 4
LONG_SENTENCE = 10
SCHEMES = (*SOCIAL, Aim.HAMPER, Aim.HOSTAGE, Aim.INQUIRE, Aim.SIGNAL)
BY_THEIR_NATURE = (
    Verb.FEED,
    Verb.GIVE,
    Verb.LIGHT,
    Verb.PLAY,
    Verb.RING,
    Verb.SCATTER,
    Verb.USE,
)
HAVE_TO_BE_SAID = (*ON_THE_MIND, *IN_TOWN, *SELDOM_MEANT, Aim.STEAL, Aim.DISGUISE)
ONE_DEED = (Aim.OPEN, Aim.BURN)
"""In "wedge it under the lid and lever it open", the first half would go wrong as a command."""
PREPARING = (Verb.OPEN, Verb.CUT, Verb.SMASH, Verb.EXAMINE, Verb.GRAPPLE, Verb.PUT, Verb.SNEAK)
SETTLED_BY: dict[Aim, tuple[str, ...]] = {
    Aim.FRIGHTEN: BY_THEIR_NATURE,
    Aim.DISTRACT: BY_THEIR_NATURE,
    Aim.CALM: BY_THEIR_NATURE,
    Aim.LURE: (Verb.FEED, Verb.GIVE, Verb.SCATTER),
    Aim.DECEIVE: (Verb.GIVE,),
    Aim.INCITE: (Verb.INCITE, Verb.PLANT),
    Aim.DISGUISE: (Verb.WIELD,),
    Aim.HIDE: (Verb.DOUSE, Verb.HIDE, Verb.PUT, Verb.SNEAK),
    Aim.BLIND: (Verb.ATTACK, Verb.PUNCH, Verb.SHOOT, Verb.DOUSE),
    Aim.TANGLE: (Verb.GRAPPLE, Verb.TIE),
    Aim.TRIP: (Verb.SHOVE, Verb.TIE),
    Aim.TOPPLE: (Verb.SHOVE,),
    Aim.HARM: (Verb.ATTACK, Verb.PUNCH, Verb.SHOOT, Verb.SHOVE, Verb.THROW, Verb.USE),
    Aim.BURN: (Verb.ATTACK,),
    Aim.HOSTAGE: (Verb.TIE,),
    Aim.BLOCK: (Verb.CLOSE, Verb.HOLD, Verb.TIE, Verb.WEDGE),
    Aim.HOLD: (Verb.HOLD, Verb.POST),
    Aim.COVER: (Verb.DEFEND, Verb.HIDE),
    Aim.STEAL: (Verb.STEAL, Verb.TAKE),
    Aim.FREE: (Verb.UNTIE,),
    Aim.PROBE: (Verb.EXAMINE, Verb.SEARCH, Verb.LISTEN),
    Aim.AVOID: (Verb.GO, Verb.SNEAK, Verb.FLEE),
    Aim.CROSS: (Verb.GO, Verb.SNEAK, Verb.FLEE),
    Aim.DESCEND: (Verb.GO, Verb.CLIMB, Verb.TIE),
    Aim.REACH: (Verb.TAKE, Verb.SEARCH),
    Aim.OPEN: (Verb.FORCE, Verb.PICK, Verb.UNLOCK),
    Aim.MUFFLE: (Verb.SNEAK,),
    Aim.MAKE: (Verb.BUY, Verb.FORCE, Verb.TREAT, Verb.WEDGE),
    Aim.SALVAGE: (Verb.TAKE, Verb.FORAGE, Verb.FILL),
    Aim.LEARN: (Verb.LISTEN, Verb.TRACK),
    Aim.ALARM: (Verb.REST, Verb.SLEEP, Verb.WEDGE),
    Aim.EVADE: (Verb.FLEE, Verb.GO, Verb.TRAVEL),
    Aim.INQUIRE: (Verb.SEARCH, Verb.TRACK),
    Aim.ENLIST: (Verb.RECRUIT,),
    Aim.SWAY: (Verb.GIVE, Verb.PAY),
    Aim.BARTER: (Verb.TRADE,),
    Aim.CARRY: (Verb.TAKE, Verb.GO, Verb.LEAVE, Verb.TRAVEL),
}
"""For each aim, the verbs that already do what it hopes for."""


class Outcome(IntEnum):
    """What a line would come to, as commands or as a plan. The better reading is taken."""

    NO_PLAN = auto()
    NOTHING = auto()
    """The commands would not be followed, or would be absurd, or be a mere gesture."""
    ANSWER = auto()
    """The plan would change nothing, and the GM would say why in the player's own terms."""
    GUESS = auto()
    """The commands would be done in doubt, or be refused for now."""
    HUNCH = auto()
    """The plan is probably one and could be tried, or is surely one and could not."""
    DEED = auto()
    """The commands would be done as they stand."""
    RULING = auto()
    """The plan says what it is for, and would be ruled on."""
    JOB = auto()
    """The commands would do what is hoped for."""


def is_a_plan(scene: Scene, line: str, speech: Speech | None, commands: Callable[[], list[Decision]]) -> bool:
    """It is probably one, and its reading as `commands` would not settle it."""
    said = utterance(line)
    if not said.stems or not scene.play.state.made or scene.takes_the_rest(said.words[0].lower()):
        return False
    plan = Plan(scene.play, line)
    if _is_a_scheme(plan):
        return not _settle_it(scene, plan, commands())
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
    return outcome > Outcome.NO_PLAN and outcome > _outcome_as_commands(scene, plan, commands())


def _is_a_scheme(plan: Plan) -> bool:
    """It tells how someone is to be worked on. It may well report speech, and have terms with an "if"."""
    said = plan.said
    if len(said.stems) < SHORTEST_SCHEME or said.is_question or said.addresses_the_hearer:
        return False
    is_the_heros = said.stems[0] in word_class("i") or (said.has("i") and plan.retold)
    is_narrated = is_the_heros or (plan.helper and not plan.play.state.battle)
    if not is_narrated or not (overture(plan) or classify(plan.text).of(Family.PLAN, SCHEMES) >= PROBABLE):
        return False
    is_asleep = plan.play.opposition is not None and plan.play.opposition.alert == "asleep"
    is_meant = not utterance(" ".join(said.words[:SHORTEST_SCHEME])).forms & {"unreal", "statement"}
    return is_meant and not (is_asleep and ranked_aims(plan)[0][0] in (Aim.DISTRACT, Aim.LURE))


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
    if _is_avowed(plan):
        if founded_aim(plan) is Aim.OTHER:
            return Outcome.ANSWER
        return Outcome.RULING if plan.play.opposition or _could_be_tried(plan) else Outcome.HUNCH
    if len(plan.said.stems) < SHORTEST_SENTENCE:
        return Outcome.NO_PLAN

    chance = _chance_of(plan)
    if _shows_its_aim(plan) and _could_be_tried(plan):
        return Outcome.HUNCH if chance >= FAIR else Outcome.ANSWER
    return Outcome.ANSWER if plan.retold and _is_contrived(plan) else Outcome.NO_PLAN


def _is_contrived(plan: Plan) -> bool:
    """It is a deed done to things for some end, of which the GM could at least say what comes."""
    chance = _chance_of(plan)
    if founded_aim(plan) is Aim.OTHER and any(_is_for_a_verb(plan, each) for each in plan.deeds):
        return False
    if plan.purpose:
        is_a_mere_look = is_to_learn(plan.purpose) and plan.target is None
        is_handiwork = plan.is_handiwork and plan.play.site.kind != "town"
        return not is_a_mere_look and (is_handiwork or chance >= POSSIBLE)
    if chance >= SURE and founded_aim(plan) is not Aim.OTHER:
        return True
    is_rigged = any(each.object and (each.is_applied or each.step.likeness) for each in plan.deeds)
    return is_rigged and chance >= POSSIBLE and not plan.play.opposition


def _is_for_a_verb(plan: Plan, deed: Deed) -> bool:
    """What is done to a way or to a creature is never without effect, so some command must cover it."""
    is_on_a_creature = plan.play.band is not None and deed.step.object.partition(" ")[0] in word_class(
        "person"
    )
    return is_on_a_creature or (isinstance(deed.object, Way) and not deed.step.is_handiwork)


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


def _outcome_as_commands(scene: Scene, plan: Plan, decisions: Sequence[Decision]) -> Outcome:
    """Commands that would stop short would cost the hero the preparation, and never come to the point."""
    if _settle_it(scene, plan, decisions):
        return Outcome.JOB
    failing = [_comes_to_nothing(scene, plan, each) for each in decisions]
    first = decisions[0]
    is_refused_at_once = isinstance(first, Act) and phases.verdict(scene.play, first.intent) in IMPOSSIBLE
    is_interpreted = len(decisions) > 1 or (isinstance(first, Act) and first.remark is not None)
    if all(failing) or (is_refused_at_once and is_interpreted and not scene.play.opposition):
        return Outcome.NOTHING

    is_plain = not any(failing) and all(isinstance(each, Act) and not each.remark for each in decisions)
    if not is_plain or is_refused_at_once:
        return Outcome.GUESS
    is_spent_in_vain = plan.purpose and any(each.verb in PARTING for each in _intents_in(decisions))
    return Outcome.GUESS if is_spent_in_vain else Outcome.DEED


def _intents_in(decisions: Sequence[Decision]) -> list[Intent]:
    return [each.intent for each in decisions if isinstance(each, Act) and not each.intent.missing]


def _settle_it(scene: Scene, plan: Plan, decisions: Sequence[Decision]) -> bool:
    intents = _intents_in(decisions)
    powers = (each for each in intents if each.verb in (Verb.CAST, Verb.FEAT))
    if any(phases.verdict(scene.play, each) not in IMPOSSIBLE for each in powers):
        return True
    if len(decisions) > 1 and (by_links := _is_done_link_by_link(plan, intents)) is not None:
        return by_links
    if len(intents) < len(decisions) or not intents:
        return False
    if all(each.verb in IN_A_FIGHT for each in intents):
        return not (plan.purpose and ranked_aims(plan)[0][0] is Aim.FRIGHTEN)

    if stated_aim(plan) in (Aim.LEARN, Aim.MAKE, Aim.OPEN):
        is_aimed = intents[-1].verb == Verb.PEEK and intents[-1].target is not None and not intents[-1].by
        return is_aimed or intents[0].verb == Verb.INVENTORY or _is_a_look_at_a_thing(scene, intents[0])
    is_guessed = any(isinstance(each, Act) and each.remark for each in decisions)
    if not stated_aim(plan) and not is_guessed and len(plan.said.stems) < SHORTEST_SENTENCE:
        return intents[0].verb in ACTIONS
    if phases.verdict(scene.play, intents[0]) in IMPOSSIBLE:
        return False
    if intents[-1].verb in (Verb.GO, Verb.SNEAK) and not (
        plan.purpose or is_guessed or scene.play.opposition
    ):
        return True  # The rest is only the manner of going.

    aim, _ = ranked_aims(plan)[0]
    is_half_of_a_trick = aim in ON_THE_MIND and len(intents) > 1 and scene.play.opposition
    return not is_half_of_a_trick and any(_does_the_job(plan, aim, each) for each in intents)


def _is_done_link_by_link(plan: Plan, intents: Sequence[Intent]) -> bool | None:
    """For a chain. If so, the link that states the aim is ruled on when its turn comes. None if in doubt."""
    first = intents[0].verb if intents else None
    if utterance(plan.purpose).has("readiness"):
        return False  # Its last link is not to be done yet.
    if stated_aim(plan) in ONE_DEED:
        return first in (Verb.GO, Verb.TRAVEL)
    return True if first and first not in PREPARING and stated_aim(plan) and not plan.purpose else None


def _does_the_job(plan: Plan, aim: Aim, intent: Intent) -> bool:
    """A noise fetches those next door, and a thrown stone is only ever a stock trick."""
    play = plan.play
    if intent.verb == Verb.SHOVE and intent.tool is not None:
        return True
    is_at_a_thing = any(each.id == intent.target for each in play.room.things)
    if intent.verb in (Verb.ATTACK, Verb.PUNCH) and not (is_at_a_thing or intent.tool) and plan.target:
        return False  # The blow would leave out whatever of the room was to be used.
    if aim in (Aim.DISTRACT, Aim.LURE, Aim.CALM) and intent.verb in (Verb.THROW, Verb.DROP, Verb.PUT):
        return not plan.belongings or any(each.has(Trait.STONE) for each in plan.belongings) or not play.band
    if aim in ON_THE_MIND and intent.verb == Verb.DISTRACT:
        return not plan.purpose or plan.is_done_by(Verb.THROW)
    if aim is Aim.LURE and not play.band:
        return intent.verb in (*BY_THEIR_NATURE, Verb.SHOUT, Verb.KNOCK)
    if aim is Aim.DISGUISE and not plan.with_trait(Trait.DISGUISE):
        return False
    if aim is Aim.FRIGHTEN and not play.opposition:
        return False
    return intent.verb in SETTLED_BY.get(aim, ())


def _is_a_look_at_a_thing(scene: Scene, intent: Intent) -> bool:
    named = scene.namer.referent(intent.target)
    is_a_look = intent.verb in (Verb.EXAMINE, Verb.SEARCH, Verb.READ)
    return is_a_look and named is not None and named.where in ("fixed", "loose", "carried")


def _comes_to_nothing(scene: Scene, plan: Plan, decision: Decision) -> bool:
    """The "not" of "so that it will not squeak" forbids nothing."""
    if isinstance(decision, Lost | Hold):
        is_only_in_the_purpose = bool(plan.purpose) and not utterance(plan.deed).is_negated
        return not decision.is_forbidden or is_only_in_the_purpose
    if not isinstance(decision, Act):
        return isinstance(decision, Incomplete) and bool(plan.purpose)

    intent = decision.intent
    is_a_gesture = intent.verb not in (*ACTIONS, Verb.SING, Verb.HUM)
    if intent.missing or (is_a_gesture and (scene.play.opposition or plan.purpose)):
        return True
    if intent.verb == Verb.GO and plan.purpose and phases.verdict(scene.play, intent) is Verdict.ALREADY_SO:
        return True
    if not scene.play.opposition and _is_another_deed(plan, decision):
        return True
    return phases.is_futile(scene.play, intent)


def _is_another_deed(plan: Plan, decision: Act) -> bool:
    """To fasten a thing is not to drop it, and to use a horn as a funnel is not to blow it."""
    intent = decision.intent
    for deed in plan.deeds:
        step = deed.step
        if (
            intent.verb in (Verb.PUT, Verb.DROP)
            and step.is_a("stopping", "fastening")
            and not step.is_stowing
        ):
            return bool(plan.purpose or step.likeness)
        if step.is_a("using") and step.likeness and isinstance(deed.object, Thing):
            return intent.target == deed.object.id
        if intent.verb == Verb.USE and intent.tool is None and isinstance(deed.instrument, Thing):
            return intent.target == deed.instrument.id
    is_a_guess = decision.remark and plan.purpose and any(each.things for each in plan.deeds)
    return bool(is_a_guess) and not _is_what_was_said(plan, intent)


def _is_what_was_said(plan: Plan, guess: Intent) -> bool:
    """It is done to the same way, or some step has its verb, or the whole deed sounds like it."""
    if isinstance(plan.target, Way) and plan.target.id == guess.target:
        return True
    steps = [each.step for each in plan.deeds]
    is_a_going = guess.verb in (Verb.GO, Verb.SNEAK) and any(each.is_a("going") for each in steps)
    return is_a_going or any(each.verb == guess.verb for each in steps) or plan.is_done_by(guess.verb)


def as_a_plan(line: str) -> Decision:
    return Act(Intent(Verb.PLAN, text=line), interpreted=True)
