"""Whether a line is said to someone, done, or put to the GM, when it could be read as more than one."""

from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.actions.people import closing
from solo.gm.actions.people.conversing import can_answer, hearer
from solo.gm.actions.registry import ACTIONS
from solo.gm.choices import is_possible
from solo.gm.core.intents import Intent, yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.talk import goal_questions, listening, recall
from solo.narration.terms import TERMS
from solo.parser.commands import spell_out
from solo.parser.deciding import Act, Advise, Confirm, Decision, Hold, Incomplete, Lost, intent_in
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.listed import choice_in
from solo.parser.scene import Scene
from solo.parser.speech.addresses import QUOTED
from solo.parser.speech.orders import IN_A_FIGHT
from solo.parser.speech.speeches import PARLEYS, Speech
from solo.speech.classifier import Family, classify
from solo.speech.kinds import Aspect, SpeechAct
from solo.speech.language import word_class
from solo.speech.utterances import Utterance, utterance

TALKING = (Verb.ASK, Verb.TELL)
DEALS = (
    Verb.BUY,
    Verb.DISMISS,
    Verb.PAY,
    Verb.RECRUIT,
    Verb.SELL,
    Verb.SHOP,
    Verb.SLEEP,
    Verb.SURRENDER,
    Verb.TREAT,
)
"""These are done by saying so, and the command parser knows their counts and prices."""
FOR_THE_GM = (
    *(Verb.EXITS, Verb.HELP, Verb.INVENTORY, Verb.JOURNAL, Verb.LOOK, Verb.MAP, Verb.QUIT, Verb.REGION),
    *(Verb.RULES, Verb.SAVE, Verb.SHEET, Verb.SPELLS, Verb.STATUS),
    *(Verb.PARTY, Verb.TOPICS, Verb.UNDO, Verb.RECALL),
)
"""Nobody in the story could answer these."""
HEARD_FOR_THEIR_WORDS = (*TALKING, Verb.TALK, Verb.LIE, Verb.PROMISE, Verb.SHOUT, Verb.FIND, Verb.ORACLE)
COULD_BE_WORDS = (Verb.EXAMINE, Verb.THREATEN, Verb.WAIT)
"""As "peek north", "surrender or die" and "let us pass" can be read."""
LONGEST_HELP = 5
"""In words, as "how do I cast spells?" has."""
SHORTEST_CLASSIFIED = 3
LIKELY = 0.5
SURE = 0.75
BIDDINGS = (
    *(SpeechAct.DEMAND, SpeechAct.HANDING, SpeechAct.HURRY, SpeechAct.OFFER, SpeechAct.PLEA),
    *(SpeechAct.REQUEST, SpeechAct.ULTIMATUM, SpeechAct.URGING, SpeechAct.WARNING),
)
"""A sentence that does one of these may be an order as well."""
REMEMBERED = (Aspect.WHAT, Aspect.WHERE, Aspect.FAR, Aspect.NAME, Aspect.ADVICE)
"""The GM answers these from what the hero has learned, or says that they have not."""
SETTING_OFF = (Verb.TRAVEL, Verb.LEAVE, Verb.ATTACK)


def is_a_deal(decision: Decision) -> bool:
    return isinstance(decision, Act) and decision.intent.verb in DEALS and not decision.intent.missing


def is_a_battle_order(decision: Decision) -> bool:
    return isinstance(decision, Act) and decision.intent.verb in IN_A_FIGHT and not decision.remark


def is_talk(decision: Decision) -> bool:
    return isinstance(decision, Act) and decision.intent.verb in TALKING


def as_talk(speech: Speech) -> Decision:
    return Act(Intent(speech.verb, speech.listener, text=speech.text), interpreted=True)


def as_closing_a_deal(scene: Scene, line: str) -> Decision | None:
    dealer = closing.dealer_for(scene.play, line) if scene.play.state.made else None
    return as_talk(Speech(line, dealer.id)) if dealer else None


def is_surely_a_command(scene: Scene, command: Decision) -> bool:
    """A deed in plain terms, with its object named or nobody listening, need not be read as speech."""
    if not isinstance(command, Act) or command.interpreted or command.remark or not scene.play.state.made:
        return False
    intent = command.intent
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


def is_surely_talk(speech: Speech) -> bool:
    """An open question, put to someone by name, is no order and no deal. It need not be read as a command."""
    said = speech.said[-1]
    is_open = speech.listener is not None and said.is_question and said.has("wh")
    return is_open and not said.has("shopping") and classify(speech.text).of_families(Family.DO) < SURE


def choose(scene: Scene, clause: str, speech: Speech | None, command: Decision) -> Decision:
    if speech and _is_no_report(clause, speech, command):
        speech = None
    is_spoken = speech is not None and not _prevails(scene, speech, command)
    is_addressed = speech is not None and speech.is_addressed
    if not is_addressed and (ruling := _ruling_on_the_goal(scene, clause, command, counts_only=is_spoken)):
        # Whoever is listening can tell the story, but only the GM has the hero's own count.
        if speech is None or ruling.is_a_count:
            return Act(Intent(Verb.RECALL, text=clause))
        return as_talk(speech)
    if speech is None:
        return _recalled(scene, clause, command) or _asked_aloud(scene, clause, command) or command
    if is_spoken:
        return as_talk(speech)

    # "I am going to the barrow", in the middle of a conversation, may only be news.
    is_in_doubt = not speech.is_addressed and "statement" in speech.said[0].forms
    if isinstance(command, Act) and command.intent.verb in SETTING_OFF and is_in_doubt:
        question = yes_or_no("ask.meant", command.intent, command=spell_out(scene, command.intent))
        return Confirm(command.intent.verb, question)
    return command


def _is_no_report(clause: str, speech: Speech, command: Decision) -> bool:
    """ "We press on east" presses nobody for an answer, and "say a prayer" is said to nobody."""
    intent = intent_in(command)
    is_said = speech.is_addressed and speech.listener is None and not QUOTED.search(clause)
    if not (speech.reported_as or is_said) or intent is None or intent.verb in HEARD_FOR_THEIR_WORDS:
        return False
    return LikelyVerbs(clause).or_akin(intent.verb) >= SURE


def _prevails(scene: Scene, speech: Speech, command: Decision) -> bool:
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
        return is_an_order if speech.is_addressed else _is_a_bare_command(said)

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
        is_clear = _is_complete(scene, command)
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


def _is_complete(scene: Scene, command: Decision) -> bool:
    """It was read with no doubt, and has whatever noun it needs."""
    if not isinstance(command, Act) or command.remark or command.intent.missing:
        return False
    return command.intent.target is not None or is_possible(scene.play, command.intent)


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
    return not command.remark and _is_for_the_gm(scene, intent, said, is_personal)


def _is_only_a_plan(scene: Scene, said: Utterance) -> bool:
    """For a command that is held back. A threat is a deed too, so one with no "you" in it is held as well."""
    return said.act == SpeechAct.THREAT or not (said.act or listening.current(scene.play))


def _is_a_bare_command(said: Utterance) -> bool:
    return not (said.is_question or said.act or said.has("you") or "statement" in said.forms)


def _is_plain(command: Act, speech: Speech) -> bool:
    """A command in the game's own terms is never taken for talk."""
    said = speech.said[0]
    names_a_thing = command.intent.target is not None and not said.is_question and not said.has("you")
    is_terse = len(speech.said) == 1 and (names_a_thing or _is_a_bare_command(said))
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


def _is_for_the_gm(scene: Scene, intent: Intent, said: Utterance, is_personal: bool) -> bool:
    """For a line that is addressed to nobody."""
    verb = intent.verb
    is_in_conversation = listening.current(scene.play) is not None
    if _asks_what_a_term_means(intent, said) and not is_personal:
        return True
    if verb in FOR_THE_GM:
        is_talk = _is_about_the_story(scene, said, verb) if said.is_question else said.act is not None
        return not is_in_conversation or not (is_personal or is_talk)
    if verb == Verb.ODDS and (being := listening.current(scene.play)) and being.creature:
        return not is_personal  # Nobody asks a foe whether they can be taken.
    if verb == Verb.WHY:
        return scene.play.state.memory.rolls_are_fresh
    if verb in HEARD_FOR_THEIR_WORDS or verb not in ACTIONS:
        return _is_a_bare_command(said)
    if said.is_question or is_personal:
        return not is_in_conversation and not is_personal
    is_a_remark = "statement" in said.forms and not said.is_in_first_person
    return not is_a_remark and not (action_for(verb).pace is Pace.FREE and said.act is not None)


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


def _ruling_on_the_goal(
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


def _recalled(scene: Scene, clause: str, command: Decision) -> Decision | None:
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


def _asked_aloud(scene: Scene, clause: str, command: Decision) -> Decision | None:
    """A question that the GM cannot answer is put to whoever is here, unless foes might hear it."""
    play = scene.play
    is_answered = isinstance(command, Advise | Hold) or _is_complete(scene, command)
    if is_answered or not play.state.made or play.opposition or not utterance(clause).is_question:
        return None
    being = hearer(play, None, clause)
    chances = classify(clause)
    is_of_the_story = chances.of_families(Family.ASK) >= SURE and chances.of(Family.ASK, REMEMBERED) < LIKELY
    if being is None or not can_answer(play, being) or not is_of_the_story:
        return None
    return as_talk(Speech(clause))


def _wants_advice(said: Utterance) -> bool:
    return any(each.label == Aspect.ADVICE for each in said.aspects) and said.is_bare(frozenset())
