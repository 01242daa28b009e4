"""Offering what a line may have meant, when it was not understood or was refused."""

from msgspec.structs import replace

from solo.game.reply import ClauseResult
from solo.game.session import Session
from solo.gm import phases
from solo.gm.core.intents import Answer, Intent, Question, yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Verdict
from solo.parser.deciding import Lost
from solo.parser.errors import could_try
from solo.parser.parser import Parser
from solo.speech.kinds import Aim
from solo.speech.language import load_language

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


def with_the_plain_deed(session: Session, parser: Parser, result: ClauseResult, clause: str) -> ClauseResult:
    """When the GM has to ask what a plan is for, one answer is to do the deed and hope for nothing."""
    question = session.state.question
    aims = [each.intent for each in question.answers if each.intent.verb == Verb.PLAN] if question else []
    if not aims or aims[0].sure or (deed := parser.plain_deed(clause)) is None:
        return result
    hopes = load_language().hopes
    answers = [Answer(hopes[Aim(each.detail)], each) for each in aims]
    answers.append(Answer(parser.spell_out(deed), deed))
    return session.ask(Verb.PLAN, Question("ask.aim-or-deed", tuple(answers)))


def stub_of(parser: Parser, intent: Intent) -> str:
    """The verb alone, for a correction that names another noun."""
    return parser.vocabulary.spelling(intent.verb, {"a"}).removesuffix(" {a}")
