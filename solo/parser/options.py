"""Taking a line as one of the options that a plot holds open, in its own words or the player's."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from solo.gm.core.play import Play
from solo.gm.plots.options import listing
from solo.gm.plots.options.offers import Offer
from solo.parser.naming.names import words_in
from solo.speech.language import load_language, stems_in, telling_stems, word_class
from solo.speech.utterances import utterance
from solo.words.vocabulary import load_vocabulary


class Match(Struct, frozen=True):
    offer: Offer
    is_exact: bool = False
    is_whole: bool = False
    """The option accounts for every word of substance."""
    is_named: bool = False
    """It is so plainly meant that the GM asks about it before trying any other reading."""


def option_in(play: Play, line: str) -> Match | None:
    return _match(play, listing.with_those_listed(play) if play.state.campaign else [], line)


def held_up_option_in(play: Play, line: str) -> Offer | None:
    """One that foes stand in the way of, if the line is its label."""
    words = words_in(line)
    return next((each for each in listing.held_up(play) if _is_named_by(each, words)), None)


def option_out_of_reach_in(play: Play, line: str) -> Offer | None:
    """One that is held up or is open somewhere else, if the line plainly asks for it."""
    if play.state.ending or not play.state.made or _is_asked(play):
        return None
    match = _match(play, [*listing.held_up(play), *(each for each, _ in listing.elsewhere(play))], line)
    return match.offer if match and (match.is_exact or match.is_named) else None


def _match(play: Play, offers: list[Offer], line: str) -> Match | None:
    """The one that has most of the line's words of substance, if it is clear of the rest."""
    words = words_in(line)
    is_a_question = _is_a_question(line)
    if exact := next((each for each in offers if _is_named_by(each, words)), None):
        return Match(exact, is_named=True) if is_a_question else Match(exact, is_exact=True, is_whole=True)
    cued = [each for each in offers if len(words) > 1 and words in map(words_in, each.cues)]
    if len(cued) == 1:
        return Match(cued[0], is_whole=bool(cued[0].party) or not is_a_question, is_named=True)
    is_hedged = not word_class("hedging").isdisjoint(words)
    if is_hedged:  # Terms may be put to someone, but not to the GM.
        offers = [each for each in offers if not _name_of_party(each).isdisjoint(_substance(line))]
    if not offers or _is_negated(line):
        return None

    fit = _best_fit(play, offers, line, is_hedged, is_a_question)
    echoed = [each for each in offers if _has_a_phrase_of(each, words)]
    if len(echoed) == 1 and not (fit and fit.is_whole) and not _asks_for_facts(line):
        return Match(echoed[0], is_named=True)
    return fit


def _best_fit(
    play: Play, offers: list[Offer], line: str, is_hedged: bool, is_a_question: bool
) -> Match | None:
    said = _substance(line)
    fits = [(each, _shared(each, said, line)) for each in offers]
    if _is_asked(play) and not any(shared for _, shared in fits):
        fits = [(each, _shared_however_slight(each, line)) for each in offers]
    fits = [(each, shared) for each, shared in fits if shared]
    if not fits:
        return None

    ranks = [_rank(each, shared, line) for each, shared in fits]
    best, shared = fits[ranks.index(max(ranks))]
    if ranks.count(max(ranks)) > 1 or not _is_enough(play, best, shared, said):
        return None

    is_whole = bool(said or best.party) and shared >= said and (bool(best.party) or not is_a_question)
    is_put_to_them = bool(shared & _name_of_party(best)) or _is_with_the_listener(best)
    is_whole = is_whole and (not _asks_for_facts(line) or best.is_free or (is_put_to_them and not best.price))
    is_clear = [rank[:-1] for rank in ranks].count(max(ranks)[:-1]) == 1  # Not by a slight word alone.
    is_whole = is_whole and is_clear and not is_hedged
    has_its_verb = stems_in(best.label)[0] in shared
    is_named = len(shared) > 1 and (bool(best.party) or has_its_verb or _substance(best.label) <= said)
    return Match(best, is_whole=is_whole, is_named=is_named and not is_a_question)


def _is_negated(line: str) -> bool:
    """The utterance has its contractions spelled out, so "won't" counts."""
    words = (word.lower() for word in utterance(line).words)
    return not load_vocabulary().words.verbal_negations.isdisjoint(words)


def _is_a_question(line: str) -> bool:
    """ "Tell me about the way in" is one."""
    words = words_in(line)
    could_be_one = "about" in words or not word_class("wh").isdisjoint(words[:1])
    return line.rstrip().endswith("?") or (could_be_one and utterance(line).is_question)


def _asks_for_facts(line: str) -> bool:
    """As against "can I have more time?", which asks for the thing itself."""
    return _is_a_question(line) and word_class("modal").isdisjoint(words_in(line)[:1])


def _is_named_by(offer: Offer, words: Sequence[str]) -> bool:
    """A heading costs nothing to ask for, so it answers to any one of its cues as well."""
    names = [offer.label, *(offer.cues if offer.is_a_heading else ())]
    return any(_without_articles(words_in(name)) == _without_articles(words) for name in names)


def _without_articles(words: Sequence[str]) -> list[str]:
    return [word for word in words if word not in word_class("article")]


def _has_a_phrase_of(offer: Offer, words: Sequence[str]) -> bool:
    """A cue of several words, however small they are, as "we go in tonight" has."""
    line = f" {' '.join(words)} "
    phrases = (words_in(cue) for cue in offer.cues)
    return any(f" {' '.join(phrase)} " in line for phrase in phrases if len(phrase) > 1)


@lru_cache(maxsize=512)
def _substance(text: str) -> frozenset[str]:
    language = load_language()
    return telling_stems(text) - telling_stems(language.classes["addressing"]) - language.light_stems


def _name_of_party(offer: Offer) -> frozenset[str]:
    being = offer.being
    trade = being.person.trade if being and being.person else ""
    return _substance(f"{being.name} {trade}") if being else frozenset()


def _is_with_the_listener(offer: Offer) -> bool:
    memory = offer.live.play.state.memory
    being = offer.being
    return being is not None and memory.talking and memory.speaker == being.id


def _shared(offer: Offer, said: frozenset[str], line: str) -> frozenset[str]:
    """A small word counts where it is a cue and all that was said to them, as in "Fulk, where were you?"."""
    name = _name_of_party(offer)
    own = _substance(" ".join([offer.label, *offer.cues])) | name
    akin = load_language().akin_stems
    shared = frozenset(each for each in said if each in own or not own.isdisjoint(akin.get(each, ())))
    if shared - name:  # Its note bears out a match, and cannot make one.
        shared |= said & _substance(offer.terms)
    if said <= name and (said or _is_with_the_listener(offer)):
        cues = (stems_in(each) for each in offer.cues)
        return shared | {cue[0] for cue in cues if len(cue) == 1 and cue[0] in stems_in(line)}
    return shared


def _shared_however_slight(offer: Offer, line: str) -> frozenset[str]:
    """When an answer must be given, "let it go" is worth asking about for "let him go"."""
    words = telling_stems(line)
    noted = words & telling_stems(offer.terms)
    shared = words & telling_stems(" ".join([offer.label, *offer.cues]))
    return shared | noted if len(noted) > 1 else shared


def _is_asked(play: Play) -> bool:
    return play.state.question is not None and play.state.question.insists


def _rank(offer: Offer, shared: frozenset[str], line: str) -> tuple[int, bool, int]:
    return len(shared), _is_with_the_listener(offer), len(_shared_however_slight(offer, line))


def _is_enough(play: Play, offer: Offer, shared: frozenset[str], said: frozenset[str]) -> bool:
    """A name alone is not. One word is, as the verb, as an answer, or said to the one it concerns."""
    name = _name_of_party(offer)
    if not shared - name:
        return False
    if _is_asked(play) or shared & name or stems_in(offer.label)[0] in shared:
        return True
    is_most_of_the_line = 2 * len(shared) >= len(said)
    return is_most_of_the_line and (len(shared) > 1 or _is_with_the_listener(offer))
