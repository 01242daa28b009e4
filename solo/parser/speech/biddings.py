"""Words that come to more than talk: an order to a companion, or a deal that is done by saying so."""

import re
from collections.abc import Callable

from solo.gm.actions.people.conversing import hearer
from solo.gm.choices import is_possible
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.parser.deciding import Act, Advise, Confirm, Decision, intent_in
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.scene import Scene
from solo.parser.speech.orders import DONE_TOGETHER, IN_A_FIGHT, ORDERS
from solo.parser.speech.speeches import Speech
from solo.parser.speech.verb_groups import DEALS, HEARD_FOR_THEIR_WORDS, TALKING
from solo.speech.classifier import LIKELY, SURE, Family, classify
from solo.speech.kinds import SpeechAct
from solo.speech.language import word_class
from solo.speech.parts import parts_in
from solo.speech.utterances import Utterance, utterance

BIDDINGS = (
    *(SpeechAct.DEMAND, SpeechAct.HANDING, SpeechAct.HURRY, SpeechAct.OFFER, SpeechAct.PLEA),
    *(SpeechAct.PROMPTING, SpeechAct.REQUEST, SpeechAct.ULTIMATUM, SpeechAct.URGING, SpeechAct.WARNING),
)
"""A sentence that does one of these may be an order as well."""
_WITH_A_REPORT = re.compile(r"\s+and (?:then )?(?:tell|report|let (?:me|us) know)\b.*", re.I)
"""To listen at a door and say what is heard is one job."""
PLEASANTRIES = (SpeechAct.COMPLIMENT, SpeechAct.THANKS, SpeechAct.VICTORY)


def orders_in(scene: Scene, speech: Speech, read: Callable[[str], Decision]) -> list[str]:
    """Each part that a companion can act on, as a plain order. The other parts are only color."""
    companion = hearer(scene.play, _named(scene, speech), speech.text)
    if companion is None or companion not in scene.play.state.companions or speech.reported_as == Verb.ASK:
        return []

    parts = parts_in(speech.text)
    orders: dict[Intent | None, str] = {}
    for part in sorted(parts, key=lambda each: each.is_in_first_person):
        job = utterance(_WITH_A_REPORT.sub("", part.unframed).rstrip(".!"))
        order = f"{companion.name}, {job.text}"
        is_a_reason = orders and part.is_in_first_person
        if not is_a_reason and _is_meant(scene, part, job, command := read(order)):
            orders.setdefault(intent_in(command), order)
    return list(orders.values())


def _is_meant(scene: Scene, part: Utterance, job: Utterance, command: Decision) -> bool:
    """ "Can you read?" may be only a question, and "you look tired" only a remark."""
    if not _is_an_order(scene, command, job):
        return False
    if not isinstance(command, Act):
        return True
    if part.is_question:
        is_of_a_knack = len(job.stems) < 2 or job.words[0].lower() in word_class("stative")
        return not is_of_a_knack and is_possible(scene.play, command.intent)
    return not (part.stems[:1] == ("you",) and command.remark)


def is_done_by_saying_so(scene: Scene, speech: Speech, command: Decision) -> bool:
    """For words that are put to someone, and can be read as a command as well."""
    intent = intent_in(command)
    said = speech.said[-1]
    if intent is None or _is_better_said(scene, speech, intent):
        return False
    if intent.verb == Verb.TALK:
        return (
            isinstance(command, Act) and not intent.text and all(each.is_a_greeting for each in speech.said)
        )
    if intent.verb in TALKING:
        return bool(speech.reported_as and intent.target and not speech.listener)  # It alone has the hearer.
    if intent.verb in DEALS and not intent.by:
        return isinstance(command, Act) and not intent.missing and _is_a_deal(speech, command)
    if _named(scene, speech) in scene.play.state.companions:
        return _is_an_order(scene, command, said) or _is_a_job_refused(scene, command, said)
    return isinstance(command, Act) and intent.verb in (Verb.THREATEN, Verb.ATTACK) and not said.is_question


def _named(scene: Scene, speech: Speech) -> object:
    referent = scene.namer.referent(speech.listener)
    return referent.subject if referent else None


def _is_an_order(scene: Scene, command: Decision, said: Utterance) -> bool:
    """It is something that a companion can be told to do, and the words do tell them to."""
    intent = intent_in(command)
    if intent is None or intent.missing or not isinstance(command, Act | Advise | Confirm):
        return False
    if said.is_question and "asking_to" not in said.forms:
        return False
    if intent.verb in IN_A_FIGHT and not isinstance(command, Advise):
        is_clear = isinstance(command, Act) and not command.remark
        return said.act not in PLEASANTRIES and (is_clear or "statement" not in said.forms)

    if _is_far_fetched(scene, intent, said):
        return False

    is_likely = LikelyVerbs(said.text).or_akin(intent.verb) >= LIKELY
    if intent.verb in DONE_TOGETHER:
        return is_likely and not said.is_in_first_person
    is_only_wondered = isinstance(command, Advise) and not (intent.verb == Verb.FORCE and said.bidding)
    if is_only_wondered or not (intent.by or intent.verb in (*ORDERS, Verb.TAKE, Verb.PLAN)):
        return False
    if is_likely and not said.is_in_first_person:
        return True
    return "statement" not in said.forms and (said.act is None or said.act in BIDDINGS)


def _is_far_fetched(scene: Scene, intent: Intent, said: Utterance) -> bool:
    """Almost any words can be read as some job. These have no verb for it, or hand nothing over."""
    verbs = {verb for word in said.words[:2] if len(word) > 1 and (verb := scene.verb_in(word.lower()))}
    if intent.verb == Verb.GIVE or (intent.verb == Verb.TAKE and intent.by):
        changes_hands = said.has("me") or not verbs.isdisjoint(word_class("bearing"))
        return "lending_a_hand" in said.forms or not changes_hands
    is_unlikely = LikelyVerbs(said.text).or_akin(intent.verb) < LIKELY
    return intent.by is not None and is_unlikely and not verbs and intent.verb != Verb.AGAIN


def _is_a_job_refused(scene: Scene, command: Decision, said: Utterance) -> bool:
    """They are plainly told to do something, and the GM can say why they do not."""
    if not isinstance(command, Act) or command.intent.verb in HEARD_FOR_THEIR_WORDS:
        return False
    if _is_far_fetched(scene, command.intent, said):
        return False
    is_spoken = classify(said.text).of_families(Family.SAY, Family.ASK) >= SURE
    is_a_deed = command.intent.verb == Verb.TAKE or not is_spoken
    return is_a_deed and not said.is_question and "statement" not in said.forms


def _is_better_said(scene: Scene, speech: Speech, intent: Intent) -> bool:
    """ "Have some food" is no meal of the hero's, and someone who will not be hired can say why."""
    if intent.by:
        return False
    if intent.verb == Verb.RECRUIT:
        return intent.target is None or not is_possible(scene.play, intent)
    named = scene.namer.referent(intent.target)
    is_theirs = intent.verb == Verb.SELL and named is not None and named.where != "carried"
    return is_theirs and utterance(speech.text).has("you")  # They are asked to part with it.


def _is_a_deal(speech: Speech, command: Act) -> bool:
    said = speech.said[-1]
    verb = command.intent.verb
    if LikelyVerbs(speech.text).or_akin(verb) >= LIKELY and len(speech.said) == 1:
        return True
    if len(speech.said) > 1 or (command.remark and verb != Verb.SHOP):
        return False
    if verb == Verb.SHOP:
        shopping = frozenset(
            at for at, word in enumerate(said.words) if word.lower() in word_class("shopping")
        )
        return bool(shopping) and said.is_bare(shopping | said.acts_places) and not said.has("pointed")
    if said.is_negated or said.has("wh"):
        return False
    return not said.is_question or said.stems[0] in word_class("modal")
