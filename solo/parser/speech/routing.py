"""Whether a line is said to someone, done, or put to the GM, when it could be read as more than one."""

import re

from solo.gm.actions.people.conversing import hearer
from solo.gm.actions.people.spoken import closing
from solo.gm.actions.registry import ACTIONS
from solo.gm.choices import is_possible
from solo.gm.core.events import Happened
from solo.gm.core.intents import Intent, yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.talk import listening
from solo.parser.commands import spell_out
from solo.parser.deciding import Act, Confirm, Decision, Hold, intent_in
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.scene import Scene
from solo.parser.speech.addresses import QUOTED
from solo.parser.speech.biddings import is_done_by_saying_so
from solo.parser.speech.orders import IN_A_FIGHT
from solo.parser.speech.speeches import Speech
from solo.parser.speech.to_the_gm import is_asked_aloud, recalled, ruling_on_the_goal
from solo.parser.speech.verb_groups import (
    COULD_BE_WORDS,
    DEALS,
    FOR_THE_GM,
    HEARD_FOR_THEIR_WORDS,
    SETTING_OFF,
    TALKING,
)
from solo.speech.classifier import SURE, Family, classify
from solo.speech.language import words_in
from solo.speech.utterances import utterance


def is_a_deal(scene: Scene, decision: Decision) -> bool:
    if not isinstance(decision, Act) or decision.intent.missing:
        return False
    return decision.intent.verb in DEALS and is_possible(scene.play, decision.intent)


def is_a_battle_order(decision: Decision) -> bool:
    return isinstance(decision, Act) and decision.intent.verb in IN_A_FIGHT and not decision.remark


def is_a_plan(decision: Decision) -> bool:
    return isinstance(decision, Act) and decision.intent.verb == Verb.PLAN


def is_talk(decision: Decision) -> bool:
    return isinstance(decision, Act) and decision.intent.verb in TALKING


def as_talk(speech: Speech) -> Decision:
    return Act(Intent(speech.verb, speech.listener, text=speech.text), interpreted=True)


def as_closing_a_deal(scene: Scene, line: str) -> Decision | None:
    dealer = closing.dealer_for(scene.play, line) if scene.play.state.made else None
    return as_talk(Speech(line, dealer.id)) if dealer else None


def a_deal_and_more(scene: Scene, line: str) -> list[str]:
    """ "I will take one, and a flask of oil" closes a deal, and goes on to order something else."""
    first, *rest = re.split(",? and ", line, maxsplit=1)
    if not rest or not scene.play.state.made or scene.play.opposition or not as_closing_a_deal(scene, first):
        return []
    wares = (each for word in words_in(rest[0].lower()) for each in scene.namer.matches((word,), ("ware",)))
    return [first, f"{Verb.BUY} {rest[0]}"] if any(each.referent.where == "ware" for each in wares) else []


def is_surely_a_command(scene: Scene, command: Decision) -> bool:
    """A deed in plain terms, with its object named or nobody listening, need not be read as speech."""
    if not isinstance(command, Act) or command.interpreted or command.remark or not scene.play.state.made:
        return False
    intent = command.intent
    if intent.verb == Verb.PROMISE and intent.target is not None and not intent.text:
        return True  # It is to whoever it names, and not to the listener.
    is_a_deed = intent.verb in ACTIONS and intent.verb not in (
        *COULD_BE_WORDS,
        *HEARD_FOR_THEIR_WORDS,
        *FOR_THE_GM,
    )
    return (
        is_a_deed
        and not intent.missing
        and (intent.target is not None or not scene.play.state.memory.talking)
    )


def is_a_narrated_command(scene: Scene, clause: str, command: Decision) -> bool:
    """ "I", a pattern and its noun are neither news for a listener nor a plan."""
    if not isinstance(command, Act) or not command.is_whole or command.intent.target is None:
        return False
    said = utterance(clause)
    is_narrated = said.is_in_first_person and not (
        said.is_question or said.has("you") or said.forms & {"statement", "intention"}
    )
    is_a_deed = command.intent.verb in ACTIONS and command.intent.verb not in (
        *TALKING,
        *FOR_THE_GM,
        *SETTING_OFF,
    )
    return is_narrated and is_a_deed and not command.intent.text and is_possible(scene.play, command.intent)


def is_surely_talk(speech: Speech) -> bool:
    """An open question, put to someone by name, is no order and no deal. It need not be read as a command."""
    said = speech.said[-1]
    is_open = speech.listener is not None and said.is_question and said.has("wh")
    is_a_job = is_open and classify(speech.text).of_families(Family.DO, Family.PLAN) >= SURE
    return is_open and not (is_a_job or said.has("shopping"))


def choose(scene: Scene, clause: str, speech: Speech | None, command: Decision) -> Decision:
    if speech and speech.absentee:
        return Hold(speech.verb, Happened("refuse.out-of-earshot", {"name": speech.absentee}))
    if speech and _is_no_report(clause, speech, command):
        speech = None
    is_addressed = speech is not None and speech.is_addressed
    is_spoken = speech is not None and not (is_addressed and is_done_by_saying_so(scene, speech, command))
    if not is_addressed and (ruling := ruling_on_the_goal(scene, clause, command, counts_only=is_spoken)):
        # Whoever is listening can tell the story, but only the GM has the hero's own count.
        if speech is None or ruling.is_a_count:
            return Act(Intent(Verb.RECALL, text=clause))
        return as_talk(speech)
    if speech is None:
        aloud = as_talk(Speech(clause)) if is_asked_aloud(scene, clause, command) else command
        return recalled(scene, clause, command) or _unless_only_news(scene, clause, aloud)
    if is_spoken and not is_addressed and listening.is_for_someone_unseen(scene.play, speech.text):
        return Confirm(Verb.SHOUT, yes_or_no("ask.call-out", Intent(Verb.SHOUT, text=speech.text)))
    if is_spoken:
        return _asked_about(speech) if _spends_surprise_on_a_guess(scene, speech) else as_talk(speech)
    return command


def _is_no_report(clause: str, speech: Speech, command: Decision) -> bool:
    """ "We press on east" presses nobody for an answer, and "say a prayer" is said to nobody."""
    intent = intent_in(command)
    is_said = speech.is_addressed and speech.listener is None and not QUOTED.search(clause)
    if not (speech.reported_as or is_said) or intent is None or intent.verb in HEARD_FOR_THEIR_WORDS:
        return False
    return LikelyVerbs(clause).or_akin(intent.verb) >= SURE


def _unless_only_news(scene: Scene, clause: str, command: Decision) -> Decision:
    """ "I am going to the barrow", in the middle of a conversation, may be no more than that."""
    if not isinstance(command, Act) or command.intent.verb not in SETTING_OFF:
        return command
    if not scene.play.state.memory.talking or "statement" not in utterance(clause).forms:
        return command
    question = yes_or_no("ask.meant", command.intent, command=spell_out(scene, command.intent))
    return Confirm(command.intent.verb, question)


def _spends_surprise_on_a_guess(scene: Scene, speech: Speech) -> bool:
    """Only the classifier says that it is for the foes, who have not noticed the hero."""
    play = scene.play
    if play.opposition is None or play.opposition.alert == "aware" or speech.is_addressed:
        return False
    being = hearer(play, None, speech.text)
    is_plainly_theirs = any(each.has("you") or each.has("hailing") for each in speech.said)
    return being is not None and being.creature is not None and not is_plainly_theirs


def _asked_about(speech: Speech) -> Decision:
    return Confirm(speech.verb, yes_or_no("ask.aloud", Intent(speech.verb, text=speech.text)))
