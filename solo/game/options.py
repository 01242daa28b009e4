"""Acting on a line that may be one of a plot's options."""

from msgspec.structs import replace

from solo.game.commands import carry_out
from solo.game.reply import ClauseResult
from solo.game.session import Session
from solo.gm.core.events import Happened
from solo.gm.core.intents import yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.plots.options.offers import Offer
from solo.parser.options import Match


def take(session: Session, match: Match) -> list[ClauseResult]:
    """It is done if it was named word for word, or costs nothing. Otherwise the GM asks."""
    offer = match.offer
    memory = session.state.memory
    memory.unfinished = ""
    memory.interpreted = not match.is_exact
    if match.is_exact or (match.is_whole and offer.is_free):
        return carry_out(session, offer.intent)

    question = session.state.question
    must_answer = question is not None and question.insists
    if (must_answer and match.is_whole) or offer.choice.sure:  # The option has a check of its own.
        results = carry_out(session, offer.intent)
        if offer.choice.sure or not offer.is_wordless:  # A wordless one says so itself.
            results[0].events.insert(0, Happened("plot.taken-as", {"label": offer.label}))
        return results

    line = "ask.mean-option-terms" if offer.terms else "ask.mean-option"
    check = yes_or_no(line, offer.intent, label=offer.label, terms=offer.terms)
    return [session.ask(Verb.OPTION, replace(check, insists=must_answer))]


def refuse(session: Session, offer: Offer) -> list[ClauseResult]:
    """One that is out of reach is tried all the same, so that the refusal gives the reason."""
    session.state.memory.unfinished = ""  # Or the next noun would finish "steal".
    return carry_out(session, offer.intent)
