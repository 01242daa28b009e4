"""What a line that may be a plan would come to, if it were taken as commands."""

from collections.abc import Sequence
from enum import IntEnum, auto

from solo.gm import phases
from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.actions.registry import ACTIONS
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Verdict
from solo.gm.plans import wits
from solo.gm.plans.aims import (
    ON_THE_MIND,
    ranked_aims,
    stated_aim,
)
from solo.gm.plans.deeds import Deed
from solo.gm.plans.reading import Plan
from solo.parser.deciding import IMPOSSIBLE, PARTING, Act, Decision, Hold, Incomplete, Lost
from solo.parser.scene import Scene
from solo.parser.speech.orders import IN_A_FIGHT
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.speech.utterances import utterance
from solo.world.things import Thing, Way

SHORTEST_SENTENCE = 5
BY_THEIR_NATURE = (
    Verb.FEED,
    Verb.GIVE,
    Verb.LIGHT,
    Verb.PLAY,
    Verb.RING,
    Verb.SCATTER,
    Verb.USE,
)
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


def outcome_as_commands(scene: Scene, plan: Plan, decisions: Sequence[Decision]) -> Outcome:
    """Commands that would stop short would cost the hero the preparation, and never come to the point."""
    if settle_it(scene, plan, decisions):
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


def settle_it(scene: Scene, plan: Plan, decisions: Sequence[Decision]) -> bool:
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
    is_bare = not (plan.purpose or is_guessed or scene.play.opposition)
    if is_bare and intents[-1].verb in (Verb.GO, Verb.SNEAK):
        return True  # The rest is only the manner of going.

    aim, _ = ranked_aims(plan)[0]
    is_half_of_a_trick = aim in ON_THE_MIND and len(intents) > 1 and scene.play.opposition
    if is_guessed and aim in (Aim.BLOCK, Aim.OPEN) and plan.means:
        return False  # A guess at the command may have the ram or the barricade for the door.
    return not is_half_of_a_trick and any(_does_the_job(plan, aim, each) for each in intents)


def _is_done_link_by_link(plan: Plan, intents: Sequence[Intent]) -> bool | None:
    """For a chain. If so, the link that states the aim is ruled on when its turn comes. None if in doubt."""
    first = intents[0].verb if intents else None
    if utterance(plan.purpose).has("readiness"):
        return False  # Its last link is not to be done yet.
    if stated_aim(plan) in ONE_DEED or (first == Verb.WEDGE and ranked_aims(plan)[0][0] is Aim.OPEN):
        return first in (Verb.GO, Verb.TRAVEL)
    return True if first and first not in PREPARING and stated_aim(plan) and not plan.purpose else None


def _does_the_job(plan: Plan, aim: Aim, intent: Intent) -> bool:
    """A noise fetches those next door, and a thrown stone is only ever a stock trick."""
    play = plan.play
    if intent.verb == Verb.SHOVE and intent.tool is not None:
        return True
    is_a_stock_trick = intent.verb in (Verb.THROW, Verb.DISTRACT, Verb.SCATTER) and plan.said.has("money")
    if is_a_stock_trick and plan.purpose and play.opposition and wits.tempts(plan, play.opposition):
        return False
    is_at_a_thing = any(each.id == intent.target for each in play.room.things)
    if intent.verb in (Verb.ATTACK, Verb.PUNCH) and not (is_at_a_thing or intent.tool) and plan.target:
        return False  # The blow would leave out whatever of the room was to be used.
    if aim in (Aim.DISTRACT, Aim.LURE, Aim.CALM) and intent.verb in (Verb.THROW, Verb.DROP, Verb.PUT):
        return not plan.belongings or any(each.has(Trait.STONE) for each in plan.belongings) or not play.band
    if aim in ON_THE_MIND and intent.verb == Verb.DISTRACT:
        return not plan.purpose or plan.is_done_by(Verb.THROW)
    if intent.verb in (Verb.LIGHT, Verb.PLAY) and aim is not Aim.LURE and not play.opposition:
        return False
    if aim is Aim.LURE and not play.band:
        return intent.verb in (*BY_THEIR_NATURE, Verb.SHOUT, Verb.KNOCK)
    if intent.verb == Verb.THREATEN:
        return aim in (Aim.FRIGHTEN, Aim.HOSTAGE) and not (plan.means or plan.shams or plan.purpose)
    lacks_a_costume = aim is Aim.DISGUISE and not plan.with_trait(Trait.DISGUISE)
    lacks_a_foe = aim is Aim.FRIGHTEN and not play.opposition
    return intent.verb in SETTLED_BY.get(aim, ()) and not (lacks_a_costume or lacks_a_foe)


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
    intent = decision.intent
    if any(_is_mistaken_for(intent, each, bool(plan.purpose)) for each in plan.deeds):
        return True
    is_in_doubt = decision.remark and any(each.things for each in plan.deeds)
    is_free = action_for(intent.verb).pace is Pace.FREE and plan.is_handiwork
    return bool(plan.purpose and (is_in_doubt or is_free)) and not _is_what_was_said(plan, intent)


def _is_mistaken_for(intent: Intent, deed: Deed, has_a_purpose: bool) -> bool:
    """To fasten a thing is not to drop it, and to use a horn as a funnel is not to blow it."""
    step = deed.step
    if intent.verb in (Verb.PUT, Verb.DROP):
        is_fastened = step.is_a("stopping", "fastening") and not step.is_stowing
        return is_fastened and bool(has_a_purpose or step.likeness)
    if step.is_a("using") and step.likeness:
        return isinstance(deed.object, Thing) and intent.target == deed.object.id
    is_merely_used = intent.verb == Verb.USE and intent.tool is None
    return is_merely_used and isinstance(deed.instrument, Thing) and intent.target == deed.instrument.id


def _is_what_was_said(plan: Plan, guess: Intent) -> bool:
    """It is done to the same way, or some step has its verb, or the whole deed sounds like it."""
    if isinstance(plan.target, Way) and plan.target.id == guess.target:
        return True
    steps = [each.step for each in plan.deeds]
    is_a_going = guess.verb in (Verb.GO, Verb.SNEAK) and any(each.is_a("going") for each in steps)
    return is_a_going or any(each.verb == guess.verb for each in steps) or plan.is_done_by(guess.verb)
