"""Which questions the GM answers, and which are for someone in the story."""

from solo.gm.actions.people.conversing import can_answer, hearer
from solo.gm.choices import is_possible
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.talk import goal_questions, listening, recall
from solo.narration.terms import TERMS
from solo.parser.adjuncts.frames import is_supposed
from solo.parser.deciding import Act, Advise, Decision, Hold, Lost
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.listed import choice_in
from solo.parser.scene import Scene
from solo.parser.speech.verb_groups import (
    FOR_THE_GM,
)
from solo.speech.classifier import LIKELY, SURE, Family, classify
from solo.speech.kinds import Aspect
from solo.speech.utterances import Utterance, utterance

HINTED = 0.2
LONGEST_HELP = 5
"""In words, as "how do I cast spells?" has."""
REMEMBERED = (Aspect.WHAT, Aspect.WHERE, Aspect.FAR, Aspect.NAME, Aspect.ADVICE)
"""The GM answers these from what the hero has learned, or says that they have not."""


def is_for_the_gm(scene: Scene, intent: Intent, said: Utterance) -> bool:
    """Nobody in the story could answer it. For a line that is addressed to nobody."""
    verb = intent.verb
    talker = listening.current(scene.play)
    is_personal = said.has("you")
    if _asks_what_a_term_means(intent, said) and not is_personal:
        return True
    if verb in FOR_THE_GM and talker:
        is_talk = _is_about_the_story(scene, said, verb) if said.is_question else said.act is not None
        return not (is_personal or is_talk)
    if verb in FOR_THE_GM:
        return LikelyVerbs(said.text).or_akin(verb) >= HINTED or not is_personal
    if verb == Verb.ODDS:
        return not is_personal and (talker is None or talker.creature is not None)
    is_bare = not is_personal and not said.nouns
    return verb == Verb.WHY and is_bare and scene.play.state.memory.rolls_are_fresh


def _asks_what_a_term_means(intent: Intent, said: Utterance) -> bool:
    """ "What is damage?" does. "What is the damage?" is for the innkeeper."""
    is_a_term = intent.verb == Verb.RULES and intent.text.startswith(TERMS)
    return is_a_term and "the" not in map(str.lower, said.words)


def _is_about_the_story(scene: Scene, said: Utterance, verb: str) -> bool:
    """As "how do I stop her?" is, and "what am I carrying?" is not."""
    if not said.has_outright("own"):
        return True
    if said.has("gaming"):
        return False
    if verb == Verb.EXITS and _wants_advice(said):
        return True
    if verb == Verb.HELP and len(said.stems) > LONGEST_HELP:
        return True
    subject = recall.subject_meant(scene.play, said)
    return subject is not None and subject.topic.is_listed


def ruling_on_the_goal(
    scene: Scene, clause: str, command: Decision, counts_only: bool
) -> goal_questions.Ruling | None:
    """An open question with a sure answer outranks a command. Any other must make no sense as one."""
    play = scene.play
    said = utterance(clause)
    if not (play.state.made and play.state.campaign and said.is_question) or said.has("gaming"):
        return None

    is_senseless = isinstance(command, Lost)
    if isinstance(command, Act):
        intent = command.intent
        is_in_view = intent.target not in (None, play.hero.id) and intent.verb in (Verb.EXAMINE, Verb.FIND)
        if (is_in_view and not intent.detail and not command.remark) or _asks_what_a_term_means(intent, said):
            return None
        if intent.verb == Verb.HELP and choice_in(scene, intent.text.rstrip("?")):
            return None  # It asks how to do something that can simply be done.
        is_senseless = bool(intent.missing)
    if not (is_senseless or said.has("wh_or_about")):
        return None
    ruling = goal_questions.ruling_on(play, said, counts_only)
    return ruling if ruling and (is_senseless or not ruling.is_loose) else None


def recalled(scene: Scene, clause: str, command: Decision) -> Decision | None:
    """A question that the parser can make nothing of may be about something that the hero has heard of."""
    if not scene.play.state.made:
        return None
    is_unanswered = isinstance(command, Lost) or (isinstance(command, Act) and bool(command.intent.missing))
    is_vague = (
        isinstance(command, Act)
        and command.intent.verb in (Verb.ORACLE, Verb.ASK)
        and not command.intent.target
    )
    if (
        not (is_unanswered or is_vague)
        or not (said := utterance(clause)).is_question
        or not said.has("wh_or_about")
    ):
        return None
    if recall.subject_meant(scene.play, said):
        return Act(Intent(Verb.RECALL, text=clause))
    is_at_a_loss = isinstance(command, Lost) and _wants_advice(said)
    return Act(Intent(Verb.GOAL), interpreted=True) if is_at_a_loss else None


def is_asked_aloud(scene: Scene, clause: str, command: Decision) -> bool:
    """A question that the GM cannot answer is put to whoever is here, unless foes might hear it."""
    play = scene.play
    is_answered = isinstance(command, Advise | Hold) or is_complete(scene, command) or is_supposed(clause)
    if is_answered or not play.state.made or play.opposition or not utterance(clause).is_question:
        return False
    being = hearer(play, None, clause)
    chances = classify(clause)
    is_of_the_story = chances.of_families(Family.ASK) >= SURE and chances.of(Family.ASK, REMEMBERED) < LIKELY
    return is_of_the_story and being is not None and can_answer(play, being)


def _wants_advice(said: Utterance) -> bool:
    return any(each.label == Aspect.ADVICE for each in said.aspects) and said.is_bare(frozenset())


def is_complete(scene: Scene, command: Decision) -> bool:
    """It was read with no doubt, and has whatever noun it needs."""
    if not isinstance(command, Act) or command.remark or command.intent.missing:
        return False
    return command.intent.target is not None or is_possible(scene.play, command.intent)
