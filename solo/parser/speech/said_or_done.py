"""Whether a line that calls on nobody is said to whoever is at hand, or is a command.

It is one comparison: the signs of speech against those of a deed. The weights are log odds, from a
logistic regression on some 7,000 model-labelled lines.
"""

from collections.abc import Callable, Sequence
from math import log

from solo.gm.actions.people.conversing import can_answer, hearer
from solo.gm.core.verbs import Verb
from solo.gm.talk import listening
from solo.parser.deciding import Act, Advise, Decision, Lost
from solo.parser.scene import Scene
from solo.parser.speech.orders import IN_A_FIGHT
from solo.parser.speech.to_the_gm import is_for_the_gm
from solo.parser.speech.verb_groups import DEALS, HEARD_FOR_THEIR_WORDS
from solo.speech.classifier import Family, classify
from solo.speech.language import load_language, word_class
from solo.speech.parts import parts_in
from solo.speech.utterances import TERSE, Utterance, sentences_in, utterance
from solo.world.beings import Being

AT_THE_OUTSET = -1.6
MOST_FROM_THE_CLASSIFIER = 4.0

# The words
SAYS_YOU = 5.0
SEVERAL_SENTENCES = 2.8
EXCLAIMED = 2.5
NARRATED = -2.7
CURT = -2.4

# The scene
IN_CONVERSATION = 2.1
ASKED_IN_CONVERSATION = 1.5
ASKED_OF_THE_AIR = -0.6
ASKED_OF_STRANGERS = -4.0

# Its reading as commands
NOT_FOLLOWED = 1.0
READ_CLEANLY = -2.4
IN_THE_GAMES_TERMS = -1.9
DONE_BY_SAYING = -3.0
FOR_THE_GM_ALONE = -10.0


def is_said(scene: Scene, text: str, commands: Callable[[], Sequence[Decision]]) -> bool:
    """`commands` reads its clauses, and is not called if no reading could tip the balance."""
    being = hearer(scene.play, None, text)
    if being is None or not (can_answer(scene.play, being) or listening.is_for_a_beast(text)):
        return False
    balance = AT_THE_OUTSET + _by_its_words(text) + _by_the_scene(scene, text, being)
    return balance + NOT_FOLLOWED > 0 and balance + _by_its_reading(scene, text, commands()) > 0


def _by_its_words(text: str) -> float:
    chance = classify(text).of_families(Family.SAY, Family.ASK)
    log_odds = log(max(chance, 1e-6) / max(1 - chance, 1e-6))
    return (
        max(-MOST_FROM_THE_CLASSIFIER, min(log_odds, MOST_FROM_THE_CLASSIFIER))
        + SAYS_YOU * utterance(text).has("you")
        + SEVERAL_SENTENCES * (len(sentences_in(text)) > 1)
        + EXCLAIMED * ("!" in text)
        + NARRATED * any(map(_is_narrated, parts_in(text)))
        + CURT * (len(text.split()) <= TERSE)
    )


def _is_narrated(said: Utterance) -> bool:
    """As "I open it" and "I will open it" are, and "I opened it" is not."""
    grammar = load_language().grammar
    subject, verb, *_ = [
        *(each.lower() for each in said.words if each.lower() not in word_class("opening")),
        "",
        "",
    ]
    is_past = grammar.is_inflected(verb) and not grammar.is_a_verb(verb)
    return subject in word_class("i") and not (is_past or said.is_question or "statement" in said.forms)


def _by_the_scene(scene: Scene, text: str, being: Being) -> float:
    play = scene.play
    is_a_question = any(each.is_question for each in parts_in(text))
    if listening.current(play) and not play.state.battle:
        return IN_CONVERSATION + ASKED_IN_CONVERSATION * is_a_question
    if not is_a_question or utterance(text).has("you"):
        return 0
    is_with_us = being in play.party or (play.band is not None and play.band.alert == "aware")
    return ASKED_OF_THE_AIR if is_with_us else ASKED_OF_STRANGERS


def _by_its_reading(scene: Scene, text: str, commands: Sequence[Decision]) -> float:
    acts = [each for each in commands if isinstance(each, Act) and not each.intent.missing]
    if len(commands) == len(acts) == 1 and is_for_the_gm(scene, acts[0].intent, utterance(text)):
        return FOR_THE_GM_ALONE
    is_clean = all(map(_is_clean, commands))
    is_plain = len(acts) == len(commands) and all(
        each.is_a_set_phrase or not each.interpreted for each in acts
    )
    return (
        NOT_FOLLOWED * any(isinstance(each, Lost) for each in commands)
        + READ_CLEANLY * is_clean
        + IN_THE_GAMES_TERMS * (is_clean and is_plain)
        + DONE_BY_SAYING * any(each.intent.verb in (*DEALS, *IN_A_FIGHT) for each in acts)
    )


def _is_clean(command: Decision) -> bool:
    """It was read with no doubt, and as more than words."""
    if not isinstance(command, Act | Advise) or (isinstance(command, Act) and command.remark):
        return False
    intent = command.intent
    return not intent.missing and (intent.verb not in HEARD_FOR_THEIR_WORDS or intent.verb == Verb.TALK)
