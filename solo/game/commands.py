"""Doing what the parser has decided about one clause."""

from msgspec.structs import replace

from solo.game.other_meanings import offer_guesses, stub_of, with_other_meanings, with_the_plain_deed
from solo.game.reply import ClauseResult
from solo.game.session import Session
from solo.gm import advice, referee
from solo.gm.actions.action import Pace, role_of
from solo.gm.actions.lookup import action_for
from solo.gm.actions.registry import ACTIONS
from solo.gm.core.events import Happened, Recited, Rolled
from solo.gm.core.intents import EVERYTHING, Intent, in_turn, yes_or_no
from solo.gm.core.scope import Subject
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.parser.deciding import Act, Advise, Confirm, Decision, Hold, Incomplete, Lost
from solo.parser.parser import Parser
from solo.words.vocabulary import load_vocabulary


def parser_for(session: Session) -> Parser:
    return Parser(load_vocabulary(), session.play())


def respond(session: Session, parser: Parser, decision: Decision, clause: str) -> list[ClauseResult]:
    memory = session.state.memory
    if isinstance(decision, Act) and decision.intent.verb == Verb.AGAIN:
        if not memory.last:
            return [ClauseResult("refused", Verb.AGAIN, [Happened("refuse.no-again")])]
        clause = memory.last
        decision = parser.decide(clause)

    memory.unfinished = ""
    memory.misspelled = None
    memory.interpreted = isinstance(decision, Act) and decision.interpreted
    if not isinstance(decision, Act):
        return [_hold_off(session, parser, decision, clause)]

    results = _act(session, parser, decision, clause)
    if decision.intent.verb == Verb.PLAN and results[0].status == "asked":
        return [with_the_plain_deed(session, parser_for(session), results[0], clause)]
    is_refused = [each.status for each in results] == ["refused"]
    if is_refused and session.state.made and not session.pending():
        return [with_other_meanings(parser_for(session), results[0], decision.intent, clause)]
    return results


def _hold_off(session: Session, parser: Parser, decision: Decision, clause: str) -> ClauseResult:
    """Nothing is done. While a question insists, all that there is to say is that question."""
    state = session.state
    if pending := session.pending():
        reminder = Happened("dice.invalid" if state.throws else "ask.not-an-answer")
        return ClauseResult("unknown", None, [reminder, *pending])

    state.question = None
    match decision:
        case Lost(reason, word):
            state.memory.misspelled = (clause, word) if word else None
            return offer_guesses(session, parser, decision, clause) or ClauseResult("unknown", None, [reason])
        case Hold(verb, reason):
            return ClauseResult("refused", verb, [reason])
        case Incomplete(verb, prompt, stub):
            state.memory.unfinished = stub
            return with_other_meanings(parser, ClauseResult("refused", verb, [prompt]), None, clause)
        case Confirm(verb, question) if not state.ending:
            state.memory.unfinished = stub_of(parser, question.answers[0].intent)
            return replace(session.ask(verb, question), is_a_guess=True)
        case Advise(intent, command) if not state.ending:
            return _advise(session, parser, intent, command)
    return ClauseResult("refused", None, [Happened("refuse.over")])


def _advise(session: Session, parser: Parser, intent: Intent, command: str) -> ClauseResult:
    session.state.memory.it = intent.target or session.state.memory.it
    play = session.copy().play()
    try:
        advice.advise(play, intent, parser.vocabulary.verbs[intent.verb].help)
    except Refusal as refusal:
        return ClauseResult("refused", intent.verb, [*(play.events or [refusal.event])])

    result = session.ask(intent.verb, yes_or_no("ask.go-ahead", intent, command=command))
    if result.status == "asked":
        result.events[:0] = play.events
    return result


def _act(session: Session, parser: Parser, decision: Act, clause: str) -> list[ClauseResult]:
    intent = decision.intent
    if refusal := _without_the_gm(session, parser, intent):
        return [refusal]

    results = carry_out(session, intent)
    if (helper := parser.namer.referent(intent.by)) and _goes_unsaid(results[0], helper.subject):
        results[0].events.insert(0, Happened("companion.helps", {"who": role_of(helper.subject)}))
    if decision.remark:
        results[0].events.insert(0, decision.remark)

    memory = session.state.memory
    if action_for(intent.verb).pace is not Pace.FREE or intent.verb == Verb.HINT:
        memory.last = clause
    if results[0].status == "refused" and intent.target not in (None, EVERYTHING):
        memory.it = intent.target
    if intent.missing:
        memory.misspelled = (clause, intent.missing.split()[-1])
    if results[0].status == "refused" and intent.target is None:
        memory.unfinished = stub_of(parser, intent)
    return results


def _without_the_gm(session: Session, parser: Parser, intent: Intent) -> ClauseResult | None:
    """A verb that only has an answer, one that cannot be used yet, or a gesture that needs a noun."""
    entry = parser.vocabulary.verbs[intent.verb]
    pending = session.pending()
    if intent.verb == Verb.UNDO:
        return session.undo()
    if entry.answer:
        return ClauseResult("refused", intent.verb, [Recited(entry.answer), *pending])
    if session.state.throws and intent.verb not in referee.ALWAYS:
        return ClauseResult("refused", intent.verb, [Happened("dice.invalid"), *pending])

    if intent == Intent(intent.verb) and intent.verb not in ACTIONS and "alone" not in entry.replies:
        session.state.memory.unfinished = stub = stub_of(parser, intent)
        return ClauseResult("refused", intent.verb, [Happened("refuse.what", {"verb": stub}), *pending])
    return None


def carry_out(
    session: Session, intent: Intent, faces: list[tuple[int, ...]] | None = None, told: int = 0
) -> list[ClauseResult]:
    """Each of a list in turn. One that is refused does not stop the rest, but anything that happens does."""
    results = [session.attempt(intent, faces, told)]
    while intent.then and not _must_stop(session, results[-1], intent):
        intent = in_turn(intent.then)
        results.append(session.attempt(intent))

    if intent.then and results[-1].startled:
        rest = parser_for(session).spell_out(in_turn(intent.then))
        results[-1].events.append(Happened("meta.chain-stopped", {"rest": rest}))

    done = [each for each in results if each.status == "done"]
    if len(results) > 1 and done and results[-1].status == "refused":
        results[-1] = replace(results[-1], status="done")
    return results


def _must_stop(session: Session, result: ClauseResult, intent: Intent) -> bool:
    state = session.state
    is_futile = result.status == "refused" and intent.then[0] == replace(intent, then=())
    return bool(
        result.status == "asked"
        or result.startled
        or is_futile
        or state.question
        or state.ending
        or state.battle
    )


def _goes_unsaid(result: ClauseResult, helper: Subject) -> bool:
    """Whether a job was done, and nothing in the telling shows that a companion had a hand in it."""
    told = (role for event in result.events if isinstance(event, Happened) for role in event.roles.values())
    has_a_roll = any(isinstance(event, Rolled) for event in result.events)
    return result.status == "done" and not has_a_roll and not any(role is helper for role in told)
