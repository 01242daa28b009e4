"""Working through one line of input: an answer, a correction, or a chain of commands."""

from msgspec.structs import replace

from solo.dice import SeededDice
from solo.game import options
from solo.game.commands import carry_out, parser_for, respond
from solo.game.reply import ClauseResult
from solo.game.session import Session
from solo.game.signals import keep_order, release_orders
from solo.gm import referee
from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.core.events import Asked, Happened, Paused
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.parser.answers import answer_in, asks_for_the_rest, correction_in, is_taken_back
from solo.parser.chaining.chain import Chain
from solo.parser.chaining.wariness import wary_clauses
from solo.parser.clauses import Clause
from solo.parser.faces import faces_in
from solo.parser.parser import Parser
from solo.parser.speech.signals import is_the_signal, order_on_a_cue
from solo.words.vocabulary import load_vocabulary

LONGEST_LINE = 500
LONGEST_COMPLETION = 6


def read_line(session: Session, line: str) -> list[ClauseResult]:
    if len(line) > LONGEST_LINE:
        return [ClauseResult("unknown", None, [Happened("unknown.long")])]
    if answered := _as_answer(session, line):
        return answered
    parser = parser_for(session)
    if taken := options.before_commands(session, parser, line):
        return taken

    results = _as_commands(session, parser, line)
    return options.after_commands(session, line, results) or results


def _as_commands(session: Session, parser: Parser, line: str) -> list[ClauseResult]:
    if is_taken_back(line, parser.vocabulary):
        return [ClauseResult("refused", None, [Happened("ask.declined"), *session.pending()])]
    if signalled := _as_a_signal(session, parser, line):
        return signalled
    return _chain(session, parser, wary_clauses(parser, _completed(session, parser, line)))


def _as_a_signal(session: Session, parser: Parser, line: str) -> list[ClauseResult] | None:
    """An order to wait for one, or the signal itself."""
    state = session.state
    if not state.companions or state.ending or session.pending():
        return None
    if waiting := order_on_a_cue(parser.scene, line):
        return [keep_order(session, parser, *waiting)]
    is_given = state.memory.on_signal and is_the_signal(parser.scene, line)
    orders = release_orders(session) if is_given else []
    return _chain(session, parser, orders) if orders else None


def _as_answer(session: Session, line: str) -> list[ClauseResult] | None:
    state = session.state
    if throws := state.throws:
        proxy = SeededDice(state.options.seed, "proxy", state.draws, len(throws.faces))
        faces = proxy.roll(throws.count, throws.sides) if line.lower() == "roll" else faces_in(line, throws)
        if isinstance(faces, Happened):
            return [ClauseResult("refused", throws.intent.verb, [faces, *session.pending()])]
        return carry_out(session, throws.intent, [*throws.faces, faces], throws.told) if faces else None
    if not state.question:
        return None

    if asks_for_the_rest(line, state.question, load_vocabulary()):
        answers = tuple(replace(each, folded=False) for each in state.question.answers)
        return [ClauseResult("asked", None, [Asked(replace(state.question, answers=answers))])]

    intent = answer_in(line, state.question, load_vocabulary())
    is_free_text = (
        bool(line) and line.lower() not in (*referee.ALWAYS, "oops", "undo") and not line.endswith("?")
    )
    if intent is None and state.question.open_verb and is_free_text:
        intent = Intent(state.question.open_verb, text=line)
    if intent is None or options.is_for_the_score(intent, line):
        return None

    state.memory.unfinished = ""
    if action_for(intent.verb).pace is not Pace.FREE and not state.question.insists:
        state.memory.last = parser_for(session).spell_out(intent)
    return carry_out(session, intent)


def _completed(session: Session, parser: Parser, line: str) -> str:
    """A correction loses its "no", and a bare noun finishes the command that was left waiting for one."""
    stub = session.state.memory.unfinished
    if stub or not session.state.memory.talking:
        line = correction_in(line, parser.vocabulary)
    within_call = (*session.state.companions, *(parser.play.neighbors if stub and session.state.made else ()))
    calls_on_someone = any(line.startswith(f"{each.name},") for each in within_call)
    could_finish_it = stub and len(line.split()) <= LONGEST_COMPLETION and not calls_on_someone
    words = parser.words(line) if could_finish_it else ()
    if not words or words[0] in parser.vocabulary.direction_of:
        return line
    if len(line.split()) == 1 and parser.scene.verb_in(words[0]) and not parser.namer.is_a_noun(words[0]):
        return line  # A verb is not to be taken for the start of a longer name.
    return f"{stub} {line}" if words[0] in ("in", "on", "to") or parser.is_a_noun_phrase(line) else line


def _chain(session: Session, parser: Parser, clauses: list[Clause]) -> list[ClauseResult]:
    """It stops as soon as something fails or something happens."""
    results: list[ClauseResult] = []
    needless: list[ClauseResult] = []
    chain = Chain(parser, clauses)
    while step := chain.next_step(parser):
        clause, decision = step
        done = respond(session, parser, decision, clause.text)
        if chain.left:
            parser = parser_for(session)
        if len(clauses) > 1 and done[-1].needless and (chain.left or results):
            if done[-1].verb != Verb.LIGHT:
                needless = done
                continue  # "I draw my sword and attack" goes on, though the sword is out already.
            done[-1].status = "done"  # Whoever asks for a fresh torch is told why there is none.

        results += done
        done[0].clause = clause.text.strip()
        done[-1].events.append(Paused())
        if chain.left and _is_interrupted(session, done[-1]):
            _say_what_is_left(session, done[-1], chain.left[0])
            break
    if results or needless:
        return results or needless
    return [ClauseResult("refused", None, [Happened("unknown.negated"), *session.pending()])]


def _is_interrupted(session: Session, result: ClauseResult) -> bool:
    state = session.state
    held_up = state.question or state.ending or result.verb == Verb.QUIT
    return result.status != "done" or result.startled or bool(held_up)


def _say_what_is_left(session: Session, result: ClauseResult, rest: Clause) -> None:
    """In "throw the oil and light it", the rest has happened already, and nothing is being left undone."""
    state = session.state
    if state.ending:
        return
    if result.status == "done" and not state.question:
        copy = session.copy()
        parser = parser_for(copy)
        if respond(copy, parser, parser.decide(rest.text), rest.text)[0].status not in ("done", "asked"):
            return
    result.events.append(Happened("meta.chain-stopped", {"rest": rest.text.strip()}))
