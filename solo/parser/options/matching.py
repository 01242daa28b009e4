"""Which option a line is, and how surely."""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from msgspec import Struct

from solo.gm.core.play import Play
from solo.gm.plans.aims import ON_THE_MIND
from solo.gm.plots.live import live_plots
from solo.gm.plots.options import listing
from solo.gm.plots.options.offers import Offer
from solo.parser.adjuncts.frames import is_qualified, is_supposed
from solo.parser.naming.names import words_in
from solo.parser.options import scoring, wordings
from solo.parser.tokens import LONGEST_TERSE
from solo.speech.classifier import Family, classify
from solo.speech.kinds import SpeechAct
from solo.speech.language import load_language, telling_stems, word_class
from solo.speech.utterances import utterance
from solo.words.vocabulary import load_vocabulary

EXACT = 10.0
CLEAR = 1.8
"""It is done without asking."""
CLEAR_ANSWER = 0.95
"""The same while a menu insists, when the line is nearly always one of its answers."""
FOR_COIN = 1.4
FOR_DAYS = 1.1
"""How many times clearer it must be, if it spends those."""
MARGIN = 0.5
"""Any closer, and the player is asked which of two they meant."""
MARGIN_IN_A_MENU = 0.7
"""Its answers are opposites on one subject, and share most of their words."""
NO_RIVAL = 0.25
"""An option with less than this share of the best score is not worth asking about."""
SURELY_A_PROMISE = 0.5
SURELY_A_PLAN = 0.5
LEAST_FOR_A_PLAN = 1.1
"""Below this, a plan of the player's own that fits two answers is a way of giving neither."""


class Rival(Enum):
    """What else the line could be, and the score that beats it: for an open option, and in a menu."""

    COMMAND = (2.0, 1.6)
    TALK = (1.65, 0.7)
    NOTHING = (1.3, 0.45)


class Match(Struct, frozen=True):
    offer: Offer
    score: float
    is_tentative: bool = False
    """The line asks about it, sets a condition, or may be a plan that no option foresaw."""
    runner_up: Offer | None = None
    """Another that fits nearly as well."""
    is_asked_of_them: bool = False
    """Left to talk, they might deny knowing what their own option tells."""
    is_their_own_plan: bool = False
    edge: float = 0
    """Its advantage among a menu's answers, for having words that no other has."""
    is_only_hinted: bool = False
    """The line has no word of its label."""

    @property
    def is_exact(self) -> bool:
        return self.score == EXACT and not self.is_tentative

    @property
    def is_clear(self) -> bool:
        needed = CLEAR_ANSWER if self.offer.is_an_answer else CLEAR
        needed *= FOR_COIN if self.offer.price else FOR_DAYS if self.offer.choice.days else 1
        return self.score + self.edge >= needed and not (self.is_tentative or self.runner_up)

    def beats(self, rival: Rival) -> bool:
        if rival is Rival.TALK and self.is_asked_of_them:
            rival = Rival.NOTHING
        when_open, in_a_menu = rival.value
        return self.score >= (in_a_menu if self.offer.is_an_answer else when_open)


def could_be_an_option(play: Play, line: str) -> bool:
    """Listing the options takes longer than most commands do, so a terse one must have the words for it."""
    words = words_in(line)
    vocabulary = load_vocabulary()
    is_a_command = bool(words) and (words[0] in vocabulary.starting or words[0] in vocabulary.direction_of)
    is_terse = is_a_command and len(words) <= LONGEST_TERSE and "?" not in line
    if not is_terse or _is_asked(play):
        return True
    said = frozenset(words)
    telling = said - load_language().small_words - word_class("article")
    return any(
        any(name <= said for name in names) or len(telling & every_word) > 1
        for live in live_plots(play)
        for word in ("", *said)
        for names, every_word in live.plot.option_words.get(word, ())
    )


def option_in(play: Play, line: str, only_by_name: bool = False) -> Match | None:
    offers = listing.with_those_listed(play) if play.state.campaign else []
    return _by_name(offers, line) if only_by_name else _match(play, offers, line)


def held_up_option_in(play: Play, line: str) -> Offer | None:
    """One that foes stand in the way of, if the line is its label."""
    return _named(listing.held_up(play), words_in(line))


def option_out_of_reach_in(play: Play, line: str) -> Offer | None:
    """One that is held up or is open somewhere else, if the line plainly asks for it."""
    if play.state.ending or not play.state.made or _is_asked(play):
        return None
    match = _match(play, [*listing.held_up(play), *(each for each, _ in listing.elsewhere(play))], line)
    return match.offer if match and match.beats(Rival.COMMAND) else None


def _by_name(offers: list[Offer], line: str) -> Match | None:
    named = _named(offers, words_in(line))
    return Match(named, EXACT, is_tentative=line.endswith("?") and not named.is_a_heading) if named else None


def _match(play: Play, offers: list[Offer], line: str) -> Match | None:
    if not offers:
        return None
    words = words_in(line)
    if named := _by_name(offers, line):
        return named
    if _is_asked(play) and not offers[0].is_an_answer:
        return None

    best, *others = scoring.ranked(play, offers, line)
    if not best.offer.is_an_answer and _is_for_the_hearer(play, best, line):
        return None
    is_hedged = _is_hedged(best.offer, line) or _is_left_to_a_companion(play, best.offer, words)
    margin = MARGIN_IN_A_MENU if best.offer.is_an_answer else MARGIN
    least = max(best.standing - margin, best.standing * NO_RIVAL)
    close = (each.offer for each in others if each.standing > least)
    runner_up = next((each for each in close if each.label != best.offer.label), None)
    is_a_plan = classify(line).of_families(Family.PLAN) > SURELY_A_PLAN
    is_plainly_it = best.score >= CLEAR and (best.has_its_label or best.offer.is_an_answer)
    is_their_own_plan = is_a_plan and not is_plainly_it
    is_a_toll = best.offer.price and best.offer.is_an_answer
    is_a_way_around = is_a_toll and classify(line).of(Family.PLAN, ON_THE_MIND) > SURELY_A_PLAN
    is_far_off = is_a_way_around or (best.score < LEAST_FOR_A_PLAN and runner_up is not None)
    if (is_their_own_plan and is_far_off) or (is_a_plan and best.offer.is_a_heading):
        return None
    is_in_question = best.is_only_asked_about or _is_on_other_terms(best.offer, line)
    is_in_question |= line.endswith("?") and not (best.is_asked_of_them or best.offer.being)
    is_tentative = is_in_question or is_hedged or is_their_own_plan
    is_aimed_at_them = is_a_plan and best.offer.being is not None and best.offer.being.name.lower() in words
    match = Match(
        best.offer,
        best.score,
        is_tentative,
        runner_up,
        best.is_asked_of_them or is_aimed_at_them,
        is_their_own_plan,
        edge=best.edge,
        is_only_hinted=not best.has_its_label,
    )
    is_denied = is_hedged and not word_class("negation").isdisjoint(words)
    is_too_slight = is_denied and not best.offer.is_an_answer and not match.beats(Rival.COMMAND)
    if is_too_slight or not _is_worth_raising(match, line) or _is_something_else(play, best.offer, line):
        return None
    return match


def _is_something_else(play: Play, offer: Offer, line: str) -> bool:
    """To promise a sum is not to pay it, and whoever names a ware has no need of a list of services."""
    if offer.is_a_heading:
        said = telling_stems(line) - telling_stems(" ".join([offer.label, *offer.cues]))
        return any(said & telling_stems(ware.name) for seller in play.merchants for ware in seller.kit)
    if not offer.price or offer.is_an_answer:
        return False
    speech = utterance(line)
    is_for_later = speech.has("pledging") or speech.has("withholding")
    is_a_promise = is_for_later and speech.chance_of(SpeechAct.PROMISE) >= SURELY_A_PROMISE
    return is_a_promise and not utterance(offer.label).has("pledging")


def _is_for_the_hearer(play: Play, fit: "scoring.Fit", line: str) -> bool:
    """ "Who pays you?" is for them to answer, and so is "Maud, could you walk all night?"."""
    words = words_in(line)
    is_to_someone = not word_class("you").isdisjoint(words)
    is_pointed = "much" not in words and not word_class("pointed").isdisjoint(words)
    if fit.is_only_asked_about and is_pointed and is_to_someone:
        return True
    companions = {each.name.lower() for each in play.state.companions if each is not fit.offer.being}
    is_for_the_party = companions and is_to_someone and not (fit.offer.party or play.room.people)
    return "?" in line and bool(is_for_the_party or companions.intersection([*words[:1], *words[-1:]]))


def _is_on_other_terms(offer: Offer, line: str) -> bool:
    """It names some other sum than the price, or is only a question about something that costs."""
    if line.endswith("?") and (offer.price or not (offer.party or offer.is_free or offer.is_an_answer)):
        return True
    sums = wordings.wording(line).sums
    return bool(offer.price and sums and sums.isdisjoint(wordings.wording(offer.terms).sums))


def _is_left_to_a_companion(play: Play, offer: Offer, words: Sequence[str]) -> bool:
    """ "I have Maud pull it out". The hero would be the one to do it, and to pay for it."""
    others = {each.name.lower() for each in play.state.companions} - set(words_in(offer.label))
    ordering = load_vocabulary().words.groups["order"].split()
    return any(verb in ordering and name in others for verb, name in pairwise(words))


def _is_hedged(offer: Offer, line: str) -> bool:
    """A "not" is part of many an answer, and an "if" of many a bargain that is put to someone."""
    words = words_in(line)
    if offer.is_an_answer:
        is_a_bargain = "if" in words[1:] and not word_class("you").isdisjoint(words)
        return is_supposed(line) or not (is_a_bargain or word_class("hedging").isdisjoint(words))

    label = " ".join(words_in(offer.label))
    if label in " ".join(words):
        return is_qualified(" ".join(words).replace(label, "")) or words[0] in word_class("wh")
    is_called = offer.being is not None and line.lower().startswith(f"{offer.being.name.lower()},")
    is_put_to_them = is_called or (bool(offer.party) and not word_class("you").isdisjoint(words))
    return is_qualified(line) and not is_put_to_them


def _is_worth_raising(match: Match, line: str) -> bool:
    """A tie is no sign of an open option, and nobody is told on a guess that they cannot afford one."""
    if match.offer.is_an_answer:
        return match.score >= CLEAR_ANSWER if "?" in line else match.beats(Rival.NOTHING)
    if match.runner_up:
        return "?" not in line and match.beats(Rival.COMMAND)
    return match.beats(Rival.NOTHING if match.offer.is_affordable else Rival.TALK)


def _named(offers: Sequence[Offer], words: Sequence[str]) -> Offer | None:
    """A heading costs nothing to ask for, so it answers to any one of its cues as well."""
    said = _without_articles(words)
    for offer in offers:
        names = [offer.label, *(offer.cues if offer.is_a_heading else ())]
        if any(_without_articles(words_in(name)) == said for name in names):
            return offer
    return None


def _without_articles(words: Sequence[str]) -> list[str]:
    return [word for word in words if word not in word_class("article")]


def _is_asked(play: Play) -> bool:
    return play.state.question is not None and play.state.question.insists
