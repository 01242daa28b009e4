"""The one policy: act when sure, say how the line was taken when a guess is harmless, and otherwise ask."""

from msgspec import Struct
from msgspec.structs import replace

from solo.gm import phases
from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.actions.registry import ACTIONS
from solo.gm.actions.things.features import is_for
from solo.gm.core.events import Happened
from solo.gm.core.intents import EVERYTHING, Answer, Intent, Question, in_turn, yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Verdict
from solo.parser import costs, errors
from solo.parser.adjuncts.stakes import misses_the_point
from solo.parser.commands import name_for, spell_out
from solo.parser.conditions import is_met
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.naming.names import words_in
from solo.parser.readings import Mood, Reading
from solo.parser.scene import Scene
from solo.parser.tokens import LONGEST_TERSE, Tokens, as_typed, words_of
from solo.speech.classifier import LIKELY, SURE
from solo.world.things import Way

TIE = 0.05
LASTING = (Verb.WAIT, Verb.HIDE, Verb.REST, Verb.SLEEP, Verb.LISTEN)
IMPOSSIBLE = (Verdict.NOT_NOW, Verdict.ABSURD)
PARTING = (Verb.PUT, Verb.THROW, Verb.POUR, Verb.SELL, Verb.GIVE)
"""After a clause that was not followed, there is no knowing what "it" would cost the hero."""
SPENDING = (Verb.EAT, Verb.DRINK, Verb.PAY, Verb.SCATTER, Verb.SELL, Verb.POUR, Verb.THROW, Verb.SMASH)
"""Each uses something up, so is not done on a guess at the verb."""


class Act(Struct, frozen=True):
    intent: Intent
    remark: Happened | None = None
    interpreted: bool = False
    is_a_set_phrase: bool = False
    """A pattern has every word of it, as one has "run for your life"."""
    is_whole: bool = False
    """It is a pattern and its nouns, with nothing set aside."""


class Confirm(Struct, frozen=True):
    verb: str
    question: Question


class Advise(Struct, frozen=True):
    """The player has asked about a deed, and has not done it."""

    intent: Intent
    command: str


class Hold(Struct, frozen=True):
    """It was understood, and what it says is that nothing is to be done just now."""

    verb: str
    reason: Happened
    is_forbidden: bool = False


class Incomplete(Struct, frozen=True):
    verb: str
    prompt: Happened
    stub: str
    """The command so far, which the next line may finish."""


class Lost(Struct, frozen=True):
    reason: Happened
    word: str = ""
    """The word that `oops WORD` would replace."""
    nearest: Intent | None = None
    """The best reading, if it is worth offering among the guesses."""
    unread: str = ""
    is_forbidden: bool = False


Decision = Act | Confirm | Advise | Hold | Incomplete | Lost


def intent_in(decision: Decision) -> Intent | None:
    """What would be done, or offered."""
    match decision:
        case Act(intent) | Advise(intent):
            return intent
        case Confirm(_, question):
            return question.answers[0].intent
        case Lost(nearest=nearest):
            return nearest
    return None


def decide(scene: Scene, text: str, tokens: Tokens, readings: list[Reading]) -> Decision:
    if not readings or readings[0].marks.doubt > costs.GRAVE + costs.REAL:
        return _lost(scene, text, tokens, readings[0] if readings else None)

    best = readings[0]
    if held := _held_back(scene, text, best):
        return held
    if _is_too_far_fetched(scene, best):
        return replace(_lost(scene, text, tokens, best), unread=errors.first_stretch(text, best.marks.unread))
    if best.lacks:
        return _ask_for_the_rest(scene, best)
    if best.intent.missing:
        return Act(best.intent)

    if len(rivals := _rivals(scene, readings)) > 1:
        which = _which(scene, rivals)
        if len({answer.label for answer in which.answers}) > 1:  # One poultice is as good as another.
            return Confirm(best.intent.verb, which)
    return _act_or_ask(scene, text, best)


def _lost(scene: Scene, text: str, tokens: Tokens, nearest: Reading | None) -> Lost:
    if " ".join(words_of(tokens)) in scene.words.yes | scene.words.no:
        return Lost(Happened("unknown.unasked"), is_forbidden=True)
    if not scene.words.verbal_negations.isdisjoint(words_of(tokens)):
        return Lost(Happened("unknown.negated"), is_forbidden=True)
    return Lost(*errors.explain(scene, text, tokens, nearest))


def _is_too_far_fetched(scene: Scene, reading: Reading) -> bool:
    """A guess is worth offering if it could be done, and no word that was not followed could be its verb."""
    intent = reading.intent
    marks = reading.marks
    if marks.doubt <= costs.TRIFLING and not (intent.missing and marks.unread):
        return False
    if intent.missing or reading.lacks or (not intent.called and _verdict(scene, intent) in IMPOSSIBLE):
        return True
    could_be_the_verb = not all(token.article for token in marks.unread[:1])
    return could_be_the_verb and marks.doubt > (costs.REAL if intent.verb in ACTIONS else costs.SLIGHT)


def _held_back(scene: Scene, text: str, reading: Reading) -> Decision | None:
    """A prohibition, a question or a condition that is not met."""
    intent = reading.intent
    marks = reading.marks
    if marks.mood is Mood.FORBID:
        return Hold(intent.verb, Happened("unknown.negated"), is_forbidden=True)
    if intent.missing or reading.lacks or marks.doubt >= costs.GRAVE:
        return None

    if marks.mood is not Mood.DO and not _is_how_it_is_answered(scene, text, reading):
        return Advise(intent, spell_out(scene, intent))
    if marks.condition and not _only_tells(scene, intent.verb) and not is_met(scene, marks.condition, intent):
        roles = {"condition": as_typed(text, marks.condition), "command": spell_out(scene, intent)}
        if (
            intent.verb in LASTING
            and marks.condition[0].word in ("until", "till")
            and not scene.play.state.battle
        ):
            return Confirm(intent.verb, yes_or_no("ask.until", intent, **roles))
        return Hold(
            intent.verb, Happened("hold.in-fight" if scene.play.state.battle else "hold.condition", roles)
        )
    return None


def _only_tells(scene: Scene, verb: str) -> bool:
    """Whether it is a question to the GM, and ends or undoes nothing."""
    return action_for(verb).pace is Pace.FREE and verb not in scene.words.final


def _is_how_it_is_answered(scene: Scene, text: str, reading: Reading) -> bool:
    """ "Do I hear anything?" is answered by listening. "Should I listen?" asks about the listening."""
    verb = reading.intent.verb
    is_free = _only_tells(scene, verb)
    if is_free and reading.marks.mood is Mood.REQUEST:
        return True
    is_named = verb in words_in(text) or reading.intent.then
    return (is_free or verb in scene.words.inquiring) and not is_named


def _act_or_ask(scene: Scene, text: str, reading: Reading) -> Decision:
    intent = reading.intent
    marks = reading.marks
    if _spends_unasked(scene, reading):
        if intent.verb == Verb.TAKE:
            intent = in_turn([replace(each, verb=Verb.BUY) for each in intent.each])
        return Confirm(intent.verb, yes_or_no("ask.meant", intent, command=spell_out(scene, intent)))
    if misses_the_point(scene, reading) and not _is_refused(scene, intent):
        words = as_typed(text, marks.set_aside)
        check = yes_or_no("ask.without", intent, words=words, command=spell_out(scene, intent))
        return Confirm(intent.verb, check)
    is_followed = marks.doubt <= costs.TRIFLING or len(marks.unread) < 2
    if not marks.doubt or (is_followed and _refusal_says_enough(scene, intent)):
        is_whole = not (marks.doubt or marks.has_adjunct) and reading.cost < costs.COLOR
        return Act(intent, None, marks.interpreted, reading.cost < costs.NOUN_WORD, is_whole)

    command = spell_out(scene, intent)
    is_parting_on_a_guess = intent.verb in PARTING and marks.passed_over
    if not is_parting_on_a_guess and marks.doubt <= _doubt_allowed(scene, text, reading):
        return Act(intent, Happened("unknown.taken-as", {"command": command}), interpreted=True)
    unread = errors.first_stretch(text, marks.unread) or marks.passed_over
    if marks.doubt > costs.TRIFLING or not _has_a_rule(scene, intent):
        return Lost(Happened("unknown.part", {"words": unread, "ideas": ""}), nearest=intent, unread=unread)
    return Confirm(intent.verb, yes_or_no("ask.meant", intent, command=command))


def _doubt_allowed(scene: Scene, text: str, reading: Reading) -> float:
    """A look costs nothing. Anything else is done on no more than a trifling doubt, and a fight on none."""
    intent = reading.intent
    marks = reading.marks
    action = action_for(intent.verb)
    play = scene.play
    starts_a_fight = (action.harmful or intent.verb in (Verb.CAST, Verb.FEAT)) and not play.state.battle
    if starts_a_fight or intent.verb in scene.words.final:
        return 0
    if action.pace is Pace.FREE and intent.verb != Verb.FIND:
        is_a_deed = not scene.words.speakers.isdisjoint(words_in(text)[:1]) and not _is_plainly_its_verb(
            text, intent, LIKELY
        )
        return costs.TRIFLING if is_a_deed else costs.GRAVE - costs.TRIFLING
    if intent.verb in SPENDING and not _is_plainly_its_verb(text, intent, SURE):
        return 0
    if intent.verb in (Verb.EXAMINE, Verb.READ) and intent.target is not None:
        return costs.REAL
    if _has_a_rule(scene, intent):
        return costs.TRIFLING

    # A gesture costs nothing either, but would fit almost any words.
    is_whole = len(words_in(text)) < 4 or not (marks.unread or marks.prepositions)
    is_whole = is_whole or (LikelyVerbs(text).of(intent.verb) or 0) >= SURE
    return (costs.SLIGHT if marks.passed_over else costs.TRIFLING) if is_whole else 0


def _is_plainly_its_verb(text: str, intent: Intent, least: float) -> bool:
    """The line is too short to mean another, or has the verb's own name, or is this likely to mean it."""
    words = words_in(text)
    return (
        len(words) < LONGEST_TERSE or intent.verb in words or LikelyVerbs(text).or_akin(intent.verb) >= least
    )


def _has_a_rule(scene: Scene, intent: Intent) -> bool:
    """A verb that is usually a gesture has one for a thing that is made for it."""
    target = scene.namer.referent(intent.target)
    return intent.verb in ACTIONS or (target is not None and is_for(intent.verb, target.subject))


def _spends_unasked(scene: Scene, reading: Reading) -> bool:
    """Taking what is for sale is buying it, and "everything" may be more than the player had in mind."""
    intent = reading.intent
    targets = (scene.namer.referent(each.target) for each in intent.each)
    would_buy = (
        intent.verb == Verb.TAKE and not intent.by and any(each and each.where == "ware" for each in targets)
    )
    return would_buy or (reading.is_sweeping and intent.verb in (Verb.SELL, Verb.GIVE, Verb.THROW))


def _verdict(scene: Scene, intent: Intent) -> Verdict:
    return phases.verdict(scene.play, intent) if scene.play.state.made else Verdict.PLAUSIBLE


def _refusal_says_enough(scene: Scene, intent: Intent) -> bool:
    """It needs no remark if it is so already, or is refused in the player's own word for the thing."""
    verdict = _verdict(scene, intent)
    return verdict is Verdict.ALREADY_SO or (verdict in IMPOSSIBLE and bool(intent.called))


def _is_refused(scene: Scene, intent: Intent) -> bool:
    return _verdict(scene, intent) not in (Verdict.PLAUSIBLE, Verdict.UNCLEAR)


def _rivals(scene: Scene, readings: list[Reading]) -> list[Intent]:
    """The same verb on different things, where nothing tells them apart and each could be done."""
    best = readings[0]
    tied = [
        each.intent
        for each in readings
        if each.intent.verb == best.intent.verb and each.cost < best.cost + TIE
    ]
    by_subject = {
        (each.target, each.tool): each
        for each in reversed(tied)
        if not each.missing
        and each.target != EVERYTHING
        and bool(each.target) == bool(best.intent.target)
        and bool(each.tool) == bool(best.intent.tool)
    }
    return (
        [each for each in reversed(by_subject.values()) if not _is_refused(scene, each)]
        if len(by_subject) > 1
        else []
    )


def _which(scene: Scene, rivals: list[Intent]) -> Question:
    differ_in_target = len({each.target for each in rivals}) > 1
    answers = []
    for intent in rivals:
        referent = scene.namer.referent(intent.target if differ_in_target else intent.tool)
        assert referent
        note = referent.subject.name if isinstance(referent.subject, Way) else ""
        part = intent.detail.split("|")[0] if differ_in_target else ""
        answers.append(Answer(part or name_for(scene, referent), intent, note))
    return Question("ask.which", tuple(answers))


def _ask_for_the_rest(scene: Scene, reading: Reading) -> Decision:
    """A verb that can find its own noun is left to."""
    intent = reading.intent
    stub = spell_out(scene, replace(intent, then=()), lacking=reading.lacks)
    return Incomplete(intent.verb, Happened("refuse.what", {"verb": stub}), stub)
