"""Whether a line that someone could hear is better read as a command. The classifier has the first word."""

from solo.gm.actions.registry import ACTIONS
from solo.gm.choices import is_possible
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.talk import listening
from solo.parser.deciding import Act, Advise, Confirm, Decision, Hold, Incomplete, Lost, intent_in
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.scene import Scene
from solo.parser.speech.addresses import QUOTED
from solo.parser.speech.orders import IN_A_FIGHT
from solo.parser.speech.speeches import PARLEYS, Speech
from solo.parser.speech.to_the_gm import is_a_bare_command, is_complete, is_for_the_gm
from solo.parser.speech.verb_groups import DEALS, FOR_THE_GM, HEARD_FOR_THEIR_WORDS, SETTING_OFF, TALKING
from solo.speech.classifier import LIKELY, SURE, Family, classify
from solo.speech.kinds import SpeechAct
from solo.speech.language import word_class
from solo.speech.utterances import Utterance, utterance

SHORTEST_CLASSIFIED = 3
BIDDINGS = (
    *(SpeechAct.DEMAND, SpeechAct.HANDING, SpeechAct.HURRY, SpeechAct.OFFER, SpeechAct.PLEA),
    *(SpeechAct.REQUEST, SpeechAct.ULTIMATUM, SpeechAct.URGING, SpeechAct.WARNING),
)
"""A sentence that does one of these may be an order as well."""


def is_no_report(clause: str, speech: Speech, command: Decision) -> bool:
    """ "We press on east" presses nobody for an answer, and "say a prayer" is said to nobody."""
    intent = intent_in(command)
    is_said = speech.is_addressed and speech.listener is None and not QUOTED.search(clause)
    if not (speech.reported_as or is_said) or intent is None or intent.verb in HEARD_FOR_THEIR_WORDS:
        return False
    return LikelyVerbs(clause).or_akin(intent.verb) >= SURE


def is_done_and_not_said(scene: Scene, speech: Speech, command: Decision) -> bool:
    """Whether the line's reading as a command is the better one."""
    said = speech.said[-1]
    is_personal = speech.is_addressed or any(each.has("you") for each in speech.said)
    if speech.is_all_words or _is_better_said(scene, speech, intent_in(command)):
        return False
    if _is_a_formula(scene, speech, command):
        return True
    if (verdict := _by_its_kind(scene, speech, command, is_personal)) is not None:
        return verdict
    if isinstance(command, Advise | Confirm | Incomplete):
        return not is_personal and _is_about_a_deed(command, said)
    if not isinstance(command, Act):
        return isinstance(command, Hold) and not is_personal and _is_only_a_plan(scene, said)
    if command.intent.missing:
        is_an_order = not said.is_question and _is_an_order(command.intent, said)
        return is_an_order if speech.is_addressed else is_a_bare_command(said)

    names_the_hearer = command.intent.verb in TALKING and command.intent.target and not speech.listener
    if _is_plain(command, speech) or (speech.reported_as and names_the_hearer):
        return True
    return _act_prevails(scene, speech, command, is_personal)


def _is_a_formula(scene: Scene, speech: Speech, command: Decision) -> bool:
    """With no conversation open, "I am lost" is for the GM, however much it sounds like a remark."""
    if speech.is_addressed or (listening.current(scene.play) and not scene.play.state.battle):
        return False
    said = speech.said[-1]
    if said.is_question and said.has("you"):
        return False
    if isinstance(command, Hold):
        return said.act not in PARLEYS and not said.has("you")
    if not isinstance(command, Act) or command.remark or command.intent.missing:
        return False

    verb = command.intent.verb
    if verb in (*HEARD_FOR_THEIR_WORDS, Verb.THREATEN) or verb not in ACTIONS:
        # "Accuse Estrild of lying" names its hearer, and is not said to whoever is nearest.
        return command.intent.target is not None and not (said.is_question or said.has("you"))
    return command.is_a_set_phrase or LikelyVerbs(speech.text).or_akin(verb) >= SURE


def _is_better_said(scene: Scene, speech: Speech, intent: Intent | None) -> bool:
    """ "Have some food" is no meal of the hero's, and someone who will not be hired can say why."""
    if intent is None or intent.by:
        return False
    if intent.verb == Verb.RECRUIT:
        return speech.is_addressed and (intent.target is None or not is_possible(scene.play, intent))
    if intent.verb == Verb.SIDE:
        return intent.target is None and "statement" in speech.said[0].forms
    named = scene.namer.referent(intent.target)
    if intent.verb in (Verb.SELL, Verb.TRADE) and named and named.where != "carried":
        return utterance(speech.text).has("you")  # They are asked to part with it.
    is_to_pick_up = intent.verb == Verb.TAKE and named is not None and named.where != "carried"
    is_held_out = utterance(speech.text).chance_of(SpeechAct.HANDING, SpeechAct.OFFER) >= LIKELY
    return intent.verb in (Verb.TAKE, Verb.EAT, Verb.DRINK) and is_held_out and not is_to_pick_up


def _by_its_kind(scene: Scene, speech: Speech, command: Decision, is_personal: bool) -> bool | None:
    """None if the line is too short for the classifier, or it cannot tell."""
    text = speech.text
    if len(text.split()) < SHORTEST_CLASSIFIED:
        return None
    chances = classify(text)
    intent = intent_in(command)
    if chances.of_families(Family.ASK, Family.SAY) >= SURE:
        is_asked_of_them = is_personal and intent is not None and intent.verb in FOR_THE_GM
        is_clear = is_complete(scene, command) and not is_asked_of_them
        asks_for_a_thing = speech.is_addressed and intent is not None and intent.verb == Verb.TAKE
        is_to_a_companion = any(each.id == speech.listener for each in scene.play.state.companions)
        return None if is_clear or (asks_for_a_thing and is_to_a_companion) else False

    is_the_verb = intent is not None and LikelyVerbs(text).or_akin(intent.verb) >= LIKELY
    if intent and is_the_verb and intent.verb in DEALS and isinstance(command, Act):
        return not intent.missing or None
    if intent and is_the_verb and intent.by:
        return True
    is_only_a_statement = isinstance(command, Lost) and "statement" in speech.said[0].forms
    if is_personal or is_only_a_statement or "?" in text or speech.said[0].is_question:
        return None
    return chances.of_families(Family.DO, Family.PLAN, Family.GM) >= LIKELY or None


def _act_prevails(scene: Scene, speech: Speech, command: Act, is_personal: bool) -> bool:
    said = speech.said[-1]
    intent = command.intent
    if intent.verb == Verb.TALK:
        return not intent.text and _only_opens(scene, speech)
    if intent.verb in DEALS:
        is_sure = not command.remark or intent.verb == Verb.SHOP
        return is_sure and _is_a_deal(intent, said) and len(speech.said) == 1
    if said.act in PARLEYS and intent.verb != Verb.THREATEN and not scene.play.state.battle:
        return False
    if speech.is_addressed:
        # With no lock here, "can you pick a lock?" is only a question.
        return _is_an_order(intent, said) and (not said.is_question or is_possible(scene.play, intent))
    return not command.remark and is_for_the_gm(scene, intent, said, is_personal)


def _is_only_a_plan(scene: Scene, said: Utterance) -> bool:
    """For a command that is held back. A threat is a deed too, so one with no "you" in it is held as well."""
    return said.act == SpeechAct.THREAT or not (said.act or listening.current(scene.play))


def _is_plain(command: Act, speech: Speech) -> bool:
    """A command in the game's own terms is never taken for talk."""
    said = speech.said[0]
    names_a_thing = command.intent.target is not None and not said.is_question and not said.has("you")
    is_terse = len(speech.said) == 1 and (names_a_thing or is_a_bare_command(said))
    is_own_terms = not (speech.is_addressed or command.interpreted or command.remark or command.intent.text)
    return is_terse and is_own_terms and "statement" not in said.forms


def _is_about_a_deed(command: Advise | Confirm | Incomplete, said: Utterance) -> bool:
    """ "Should I force the door?" is for the GM. "Where should I go?" is not."""
    verb = command.intent.verb if isinstance(command, Advise) else command.verb
    is_physical = verb in ACTIONS and verb not in (*HEARD_FOR_THEIR_WORDS, *DEALS, *SETTING_OFF)
    if not said.is_question:
        return "statement" not in said.forms and said.act is None
    return isinstance(command, Advise) and is_physical and said.is_in_first_person and not said.has("wh")


def _only_opens(scene: Scene, speech: Speech) -> bool:
    """A greeting leaves it to them what to talk about."""
    is_a_greeting = all(each.is_a_greeting for each in speech.said)
    is_narrated = not speech.is_addressed and not any(each.act or each.is_question for each in speech.said)
    return is_a_greeting or (is_narrated and not any("statement" in each.forms for each in speech.said))


def _is_a_deal(intent: Intent, said: Utterance) -> bool:
    if intent.verb == Verb.SHOP:
        return (
            said.has("shopping")
            and said.is_bare(_shop_words(said) | said.acts_places)
            and not said.has("pointed")
        )
    if said.is_negated or said.has("wh"):
        return False
    return not said.is_question or said.stems[0] in word_class("modal")


def _shop_words(said: Utterance) -> frozenset[int]:
    return frozenset(at for at, word in enumerate(said.words) if word.lower() in word_class("shopping"))


def _is_an_order(intent: Intent, said: Utterance) -> bool:
    """An order is a command, or a question that begins "could you"."""
    if intent.verb in HEARD_FOR_THEIR_WORDS or intent.verb not in (*ACTIONS, Verb.BID):
        return False
    if intent.verb == Verb.BID and (said.act or said.is_question):
        return False
    if said.is_question:
        return said.stems[0] in word_class("modal") and "you" in said.stems[:2] and not said.padding
    is_urged = said.act is None or said.act in BIDDINGS
    return intent.verb in (Verb.THREATEN, *IN_A_FIGHT) or (is_urged and "statement" not in said.forms)
