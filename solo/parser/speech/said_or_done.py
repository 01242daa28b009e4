"""Whether a line that calls on nobody is said to whoever is at hand, or is a command.

It is one comparison: the signs of speech against those of a deed. The weights are log odds, from a
logistic regression on some 7,000 model-labelled lines. The rarer signs were weighed afterward, by the
lines that it got wrong.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import log

from solo.gm.actions.people.conversing import can_answer, hearer
from solo.gm.choices import is_possible
from solo.gm.core.verbs import Verb
from solo.gm.talk import listening
from solo.parser import costs
from solo.parser.deciding import Act, Advise, Decision, Hold, Lost
from solo.parser.scene import Scene
from solo.parser.speech.orders import IN_A_FIGHT
from solo.parser.speech.to_the_gm import is_for_the_gm
from solo.parser.speech.verb_groups import DEALS, HEARD_FOR_THEIR_WORDS, TALKING
from solo.parser.tokens import LONGEST_TERSE, tokenize
from solo.speech.classifier import SURE, Family, classify
from solo.speech.kinds import SpeechAct
from solo.speech.language import load_language, word_class
from solo.speech.parts import parts_in
from solo.speech.utterances import TERSE, Utterance, sentences_in, utterance
from solo.world.beings import Being

SOCIAL = (
    *(SpeechAct.GREETING, SpeechAct.FAREWELL, SpeechAct.THANKS, SpeechAct.APOLOGY, SpeechAct.COMPLIMENT),
    *(SpeechAct.INSULT, SpeechAct.REASSURANCE, SpeechAct.INTRODUCTION, SpeechAct.SYMPATHY),
)
"""These are never said to the GM."""

AT_THE_OUTSET = -1.6
MOST_FROM_THE_CLASSIFIER = 4.0

# The words
SAYS_YOU = 5.0
SEVERAL_SENTENCES = 2.8
EXCLAIMED = 2.5
NARRATED = -2.7

# The scene
IN_CONVERSATION = 2.1
ASKED_IN_CONVERSATION = 1.5
CURT = -4.0
CURT_REPLY = 8.0
ASKED_OF_A_COMPANION = 6.0
ASKED_OF_THE_AIR = -0.6
ASKED_OF_THE_GM = -4.0
NAMES_THE_HEARER = -5.0

# Its reading as commands
NOT_FOLLOWED = 1.0
READ_CLEANLY = -2.4
IN_THE_GAMES_TERMS = -1.9
ENDS_IN_A_DEED = -4.0
MISTYPED = -8.0
HELD_BACK = -8.0
DONE_BY_SAYING = -3.0
FOR_THE_GM_ALONE = -10.0


def is_said(scene: Scene, text: str, commands: Callable[[], Sequence[Decision]]) -> bool:
    """`commands` reads its clauses, and is not called if no reading could tip the balance."""
    if scene.is_mid_sentence and utterance(text).act not in SOCIAL:
        return False
    being = hearer(scene.play, None, text)
    if being is None or not (can_answer(scene.play, being) or listening.is_for_a_beast(text)):
        return False

    balance = AT_THE_OUTSET + _by_its_words(text) + _by_the_scene(scene, text, being)
    balance += NAMES_THE_HEARER * _names_the_hearer(scene, text, being)
    return balance + NOT_FOLLOWED > 0 and balance + _by_its_reading(scene, text, commands()) > 0


def _by_its_words(text: str) -> float:
    chance = classify(text).of_families(Family.SAY, Family.ASK)
    log_odds = log(max(chance, 1e-6) / max(1 - chance, 1e-6))
    return (
        max(-MOST_FROM_THE_CLASSIFIER, min(log_odds, MOST_FROM_THE_CLASSIFIER))
        + SAYS_YOU * utterance(text).has("you")
        + SEVERAL_SENTENCES * (len(sentences_in(text)) > 1)
        + EXCLAIMED * ("!" in text)
        + NARRATED * any(map(is_narrated, parts_in(text)))
    )


def is_narrated(said: Utterance) -> bool:
    """As "I open it" is. "I opened it" is news, and "I wish him good night" is as good as saying so."""
    grammar = load_language().grammar
    words = [each.lower() for each in said.words if each.lower() not in word_class("opening")]
    if len(words) < 2 or words[0] not in word_class("i") or said.is_question or "statement" in said.forms:
        return False
    is_past = grammar.is_inflected(words[1]) and not grammar.is_a_verb(words[1])
    return not is_past and said.act not in SOCIAL


def _by_the_scene(scene: Scene, text: str, being: Being) -> float:
    play = scene.play
    said = utterance(text)
    is_curt = len(text.split()) <= TERSE
    is_a_question = any(each.is_question for each in parts_in(text))
    if being in play.party and "asking_to" in said.forms:
        return ASKED_OF_A_COMPANION
    if listening.current(play) and not play.state.battle:
        is_a_reply = is_curt and (is_a_question or said.act in SOCIAL)
        return IN_CONVERSATION + (CURT_REPLY if is_a_reply else ASKED_IN_CONVERSATION * is_a_question)
    if not is_a_question or said.has("you"):
        return CURT * (is_curt and said.act not in SOCIAL)
    is_with_us = being in play.party or (play.band is not None and play.band.alert == "aware")
    return ASKED_OF_THE_AIR if is_with_us and not (is_curt or "i" in said.stems) else ASKED_OF_THE_GM


def _names_the_hearer(scene: Scene, text: str, being: Being) -> bool:
    """Nobody says "the innkeeper" to the innkeeper."""
    if being.creature or utterance(text).has("you"):
        return False
    names = {being.name.lower(), *(being.person.trade.split()[-1:] if being.person else ())}
    return not names.isdisjoint(each.word for each in tokenize(scene, text))


def _by_its_reading(scene: Scene, text: str, commands: Sequence[Decision]) -> float:
    if len(commands) == 1 and _is_far_fetched(text, commands[0]):
        return 0

    acts = [each for each in commands if isinstance(each, Act) and not each.intent.missing]
    is_clean = all(map(_is_clean, commands))
    if len(commands) == len(acts) == 1 and is_for_the_gm(scene, acts[0].intent, utterance(text)):
        return FOR_THE_GM_ALONE

    plain = [each for each in acts if each.is_a_set_phrase or not each.interpreted]
    deals = (each.intent for each in acts if each.intent.verb in (*DEALS, *IN_A_FIGHT))
    is_a_deal = len(sentences_in(text)) == 1 and any(is_possible(scene.play, each) for each in deals)
    return (
        NOT_FOLLOWED * any(isinstance(each, Lost) for each in commands)
        + READ_CLEANLY * is_clean
        + IN_THE_GAMES_TERMS * (is_clean and len(plain) == len(commands))
        + ENDS_IN_A_DEED * _is_a_deed_at_hand(scene, text, commands[-1])
        + MISTYPED * _opens_with_a_slip(scene, text)
        + HELD_BACK * _is_held_back(scene, text, commands[0])
        + DONE_BY_SAYING * is_a_deal
    )


def _is_far_fetched(text: str, command: Decision) -> bool:
    """A verb that was found among other words, in a line that sounds nothing like it."""
    if not isinstance(command, Act) or not command.interpreted or command.is_a_set_phrase:
        return False
    if text.lower().startswith(command.intent.verb) and not utterance(text).has("i"):
        return False
    is_spoken = classify(text).of_families(Family.SAY) >= SURE
    return is_spoken and command.intent.verb not in (*HEARD_FOR_THEIR_WORDS, *DEALS, *IN_A_FIGHT)


def _is_clean(command: Decision) -> bool:
    """It was read with no doubt, and as more than words."""
    if not isinstance(command, Act | Advise) or (isinstance(command, Act) and command.remark):
        return False
    intent = command.intent
    names_its_hearer = intent.verb == Verb.TALK or (intent.verb in TALKING and intent.target is not None)
    return not intent.missing and (names_its_hearer or intent.verb not in HEARD_FOR_THEIR_WORDS)


def _is_a_deed_at_hand(scene: Scene, text: str, command: Decision) -> bool:
    """Whatever remark comes first, the hero goes on to say that they do something to a thing that is here."""
    *before, last = parts_in(text) or [utterance(text)]
    is_told = last.is_in_first_person or not (before or "statement" in last.forms or last.has("you"))
    if not isinstance(command, Act) or last.is_question or not is_told:
        return False
    named = scene.namer.referent(command.intent.target)
    is_here = named is not None and named.where in ("fixed", "loose", "way")
    return is_here and is_possible(scene.play, command.intent)


def _is_held_back(scene: Scene, text: str, command: Decision) -> bool:
    """A command in so many words, with a "not" or an "if", and no "you" that it could be said to."""
    is_personal = listening.current(scene.play) or utterance(text).has("you") or text.endswith("!")
    if not isinstance(command, Hold | Lost) or is_personal:
        return False
    verbs = [each.word for each in tokenize(scene, text) if not each.article]
    if isinstance(command, Hold):
        return command.verb in verbs and command.verb not in TALKING
    exceptions = scene.vocabulary.exceptions
    excepted = [word for before, word in pairwise(verbs) if exceptions.length_at((before,), 0)]
    names_a_verb = not scene.vocabulary.verbs.keys().isdisjoint([*verbs[:1], *excepted])
    return names_a_verb and "unreal" in utterance(text).forms


def _opens_with_a_slip(scene: Scene, text: str) -> bool:
    """For a verb, and one that leaves little doubt, as "exmaine" does."""
    slips = (form for token in tokenize(scene, text)[:1] for form in token.forms)
    is_a_slip = any(0 < each.doubt <= costs.TRIFLING and scene.verb_in(each.word) for each in slips)
    return is_a_slip and len(text.split()) <= LONGEST_TERSE
