"""Offering what a line may have meant, when it was not understood or was refused."""

from msgspec.structs import replace

from solo.game.reply import ClauseResult
from solo.game.session import Session
from solo.gm import phases
from solo.gm.core.intents import Answer, Intent, Question, yes_or_no
from solo.gm.core.verdicts import Verdict
from solo.parser.deciding import Lost
from solo.parser.errors import could_try
from solo.parser.parser import Parser

MOST_OFFERED = 4


SHORTEST_SENTENCE = 5


def offer_guesses(session: Session, parser: Parser, lost: Lost, clause: str) -> ClauseResult | None:
    if lost.is_forbidden or session.state.ending:
        return None
    meanings = parser.guesses(clause)
    if lost.nearest and not parser.vocabulary.verbs[lost.nearest.verb].answer:
        meanings.insert(0 if lost.unread else 1, lost.nearest)
    by_command: dict[str, Intent] = {}
    for meaning in meanings:
        by_command.setdefault(parser.spell_out(meaning), meaning)
    answers = [Answer(command, meaning) for command, meaning in by_command.items()]
    if not answers:
        return None

    first = answers[0]
    unread = lost.unread or lost.word
    session.state.memory.unfinished = stub_of(parser, first.intent)
    if len(answers) == 1:
        question = yes_or_no(
            "ask.unread" if unread else "ask.meant", first.intent, words=unread, command=first.label
        )
    else:
        question = Question(
            "ask.unread-which" if unread else "ask.meant-which",
            tuple(answers[:MOST_OFFERED]),
            {"words": unread},
        )
    return replace(session.ask(first.intent.verb, question), is_a_guess=True)


def with_other_meanings(
    parser: Parser, result: ClauseResult, intent: Intent | None, clause: str
) -> ClauseResult:
    """A long sentence that is refused may only have been misread."""
    could_be_misread = (
        intent is None or intent.missing or phases.verdict(parser.play, intent) is Verdict.ABSURD
    )
    if not could_be_misread or len(clause.split()) < SHORTEST_SENTENCE:
        return result
    others = (
        each
        for each in parser.guesses(clause)
        if not intent or (each.verb, each.target) != (intent.verb, intent.target)
    )
    if commands := [parser.spell_out(each) for each in others]:
        result.events.append(could_try(commands))
    return result


def stub_of(parser: Parser, intent: Intent) -> str:
    """The verb alone, for a correction that names another noun."""
    return parser.vocabulary.spelling(intent.verb, {"a"}).removesuffix(" {a}")
