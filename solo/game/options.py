"""Acting on a line that may be one of a plot's options."""

from msgspec.structs import replace

from solo.game.commands import carry_out, parser_for
from solo.game.reply import ClauseResult
from solo.game.session import Session
from solo.gm.core.events import Happened
from solo.gm.core.intents import Intent, Question, yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.plans import aims
from solo.gm.plots import incidents
from solo.gm.plots.options.offers import Offer
from solo.parser.deciding import Act
from solo.parser.naming.names import words_in
from solo.parser.options.matching import (
    Match,
    Rival,
    could_be_an_option,
    held_up_option_in,
    option_in,
    option_out_of_reach_in,
)
from solo.parser.parser import Parser
from solo.parser.tokens import LONGEST_TERSE
from solo.speech import steps
from solo.speech.classifier import Family, classify
from solo.speech.language import word_class

SURELY_SAID = 0.6
SURELY_A_RUSE = 0.4
LOOSE = (Verb.ASK, Verb.TELL, Verb.PLAN)
"""These take any words at all, so it proves little that a line reads as one."""
DEALING = (Verb.BUY, Verb.SELL, Verb.GIVE, Verb.PAY, Verb.RECRUIT, Verb.PROVISION, Verb.TRAVEL, Verb.GO)
"""The GM has a rule for each of these, so its refusal is a true answer."""


def is_for_the_score(answer: Intent, line: str) -> bool:
    """A label inside a longer line may be what the line turns down, as in "I would sooner die than pay"."""
    return answer.verb == Verb.OPTION and set(words_in(line)) > set(words_in(answer.text))


def before_commands(session: Session, parser: Parser, line: str) -> list[ClauseResult] | None:
    """If the line is more surely an option than whatever the parser would make of it."""
    play = parser.play
    if session.state.throws or not could_be_an_option(play, line):
        return None
    is_a_choice = parser.choice_in(line) is not None
    match = option_in(play, line, only_by_name=is_a_choice)
    if match and match.is_exact:
        return _take(session, match, line)
    if is_a_choice:
        return None

    if held_up := held_up_option_in(play, line):
        return _refuse(session, held_up)
    if not (match and match.beats(Rival.TALK)):
        return None
    if not _is_a_command(session, line):
        return _take(session, match, line)

    # It reads cleanly as something else as well, so it is not done unasked.
    is_its_label_cut_short = " " in line and match.offer.label.lower().startswith(f"{line.lower()} ")
    is_sure = match.offer.is_an_answer or is_its_label_cut_short
    doubtful = replace(match, is_tentative=match.is_tentative or not is_sure)
    is_plain = match.beats(Rival.COMMAND) and (match.offer.is_an_answer or not match.is_only_hinted)
    return _take(session, doubtful, line) if is_plain else None


def after_commands(session: Session, line: str, results: list[ClauseResult]) -> list[ClauseResult] | None:
    """If the line came to nothing."""
    accepted = [each for each in results if each.status not in ("unknown", "refused")]
    if session.state.throws or not all(each.is_a_guess for each in accepted):
        return None

    match = option_in(session.play(), line)
    is_fairly_refused = _is_fairly_refused(session, results[0])
    if match and match.beats(Rival.COMMAND if is_fairly_refused else Rival.NOTHING):
        return _take(session, match, line)
    question = session.state.question
    is_choosing = question is not None and question.insists and question.answers[0].intent.verb == Verb.OPTION
    if is_choosing and not (accepted or is_fairly_refused) and len(words_in(line)) > LONGEST_TERSE:
        return [ClauseResult("refused", results[0].verb, [_why_it_must_wait(line), *session.pending()])]
    out_of_reach = None if accepted else option_out_of_reach_in(session.play(), line)
    return _refuse(session, out_of_reach) if out_of_reach else None


def _why_it_must_wait(line: str) -> Happened:
    """A menu is waiting, and the line is none of its answers."""
    chances = classify(line)
    is_narrated = words_in(line)[0] in word_class("i")
    deed = steps.retold(steps.done_and_hoped(line)[0]) if is_narrated else ""
    if chances.of_families(Family.SAY, Family.ASK) > SURELY_SAID:
        return Happened("plot.only-words")
    if chances.of(Family.PLAN, aims.SOCIAL) > SURELY_A_RUSE:
        return Happened("plot.no-ruse", {"deed": deed or Happened("plan.do-so")})
    return Happened("plot.afterward", {"deed": deed}) if deed else Happened("ask.not-an-answer")


def _is_fairly_refused(session: Session, result: ClauseResult) -> bool:
    """As against for want of an answer to the menu, or of anything that the verb could do."""
    question = session.state.question
    if question and question.insists:
        return result.status == "refused" and result.verb in question.allows
    return result.status == "refused" and result.verb in DEALING


def _is_a_command(session: Session, line: str) -> bool:
    """Several in a row may be the steps of one option, as pouring oil on a bridge and lighting it are."""
    if len(words_in(line)) > LONGEST_TERSE and classify(line).of_families(Family.SAY) > SURELY_SAID:
        return False
    parser = parser_for(session)
    decision = parser.decide(line) if len(parser.clauses(line)) == 1 else None
    if not isinstance(decision, Act):
        return False
    return not (decision.remark or decision.intent.missing or decision.intent.verb in LOOSE)


def _take(session: Session, match: Match, line: str) -> list[ClauseResult]:
    offer = match.offer
    memory = session.state.memory
    memory.unfinished = ""
    memory.interpreted = not match.is_exact
    if offer.is_an_answer:  # The GM may since have asked about only one or two of them.
        incidents.put_the_question(session.play())

    is_harmless = offer.is_free and not (offer.is_an_answer or match.runner_up or match.is_tentative)
    if match.is_exact or (is_harmless and match.beats(Rival.TALK)):
        return carry_out(session, offer.intent)

    has_its_own_check = offer.choice.sure and not match.runner_up
    if has_its_own_check or (match.is_clear and not _has_an_unseen_cost(match, line)):
        results = carry_out(session, offer.intent)
        if not (offer.is_wordless and results[0].status == "done"):  # A wordless one says so itself.
            results[0].events.insert(0, Happened("plot.interpreted", {"label": offer.label}))
        return results
    return [session.ask(Verb.OPTION, replace(_question(match), insists=offer.is_an_answer))]


def _has_an_unseen_cost(match: Match, line: str) -> bool:
    """Days or coin that the line does not mention, and that the player has not been shown on this visit."""
    offer = match.offer
    if offer.is_an_answer or offer.key in offer.live.run.offered:
        return False
    costs = (("days", offer.choice.days), ("money", offer.price))
    return any(cost and word_class(name).isdisjoint(words_in(line)) for name, cost in costs)


def _question(match: Match) -> Question:
    offer = match.offer
    if match.runner_up:
        line = "ask.nearest-options" if match.is_their_own_plan else "ask.which-option"
        return Question(line, (offer.answer, match.runner_up.answer))
    line = "ask.mean-option-terms" if offer.terms else "ask.mean-option"
    return yes_or_no(line, offer.intent, label=offer.label, terms=offer.terms)


def _refuse(session: Session, offer: Offer) -> list[ClauseResult]:
    """One that is out of reach is tried all the same, so that the refusal gives the reason."""
    session.state.memory.unfinished = ""  # Or the next noun would finish "steal".
    return carry_out(session, offer.intent)
