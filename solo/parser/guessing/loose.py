"""Readings that need no pattern: the verb that a sentence is most like, with the nouns that it names."""

from collections.abc import Iterator
from math import log
from typing import NamedTuple

from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.choices import is_possible
from solo.parser import costs
from solo.parser.adjuncts import afterthoughts
from solo.parser.adjuncts.frames import is_qualified
from solo.parser.adjuncts.sentence import Sentence
from solo.parser.assembling import assemble
from solo.parser.guessing.reweighing import TO_RIVAL, is_clear, may_be_the_point, reweighed
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.readings import Marks, Reading
from solo.parser.slots import Filling, Slots
from solo.speech.language import number_in, word_class
from solo.words.patterns import Pattern

MOST_VERBS = 4
MOST_NOUNS = 3
SHORTEST_CORE = 3

# How likely the verb must be
TO_OFFER = 0.25
TO_ACT = 0.6


class Named(NamedTuple):
    places: range
    filling: Filling


def with_loose_readings(sentence: Sentence, likely: LikelyVerbs, found: list[Reading]) -> list[Reading]:
    """A reading by a pattern is better, if it has the likely verb and leaves no doubt."""
    core = _without_its_reason(sentence)
    is_plain = not _could_be_turned_around(core)
    readings = reweighed(sentence, likely, found, is_plain)

    clear = {each.intent.verb for each in readings if is_clear(each)}
    verbs = likely.at_least(TO_RIVAL if clear else TO_OFFER)[:MOST_VERBS]
    if any(each.intent.verb in verbs and not each.marks.doubt and not each.lacks for each in readings):
        return readings
    if not clear.isdisjoint(verbs):  # One of its kin fits with a slight doubt, so only the likeliest may vie.
        verbs = [each for each in verbs[:1] if each not in clear]

    verbs = [each for each in verbs if is_plain or _only_informs(sentence, each)]
    loose = [each for verb in verbs for each in _readings_as(core, verb, likely)]
    possible = [each for each in loose if is_possible(sentence.scene.play, each.intent)]
    return readings + (possible if possible or readings else loose)


def _without_its_reason(sentence: Sentence) -> Sentence:
    """What follows "so that" or "before" names nothing to act on, and its "not" forbids nothing."""
    starts = (
        at
        for at in range(SHORTEST_CORE, sentence.end)
        if any(end == sentence.end for end, _ in afterthoughts.purpose(sentence, at))
    )
    end = next(starts, sentence.end)
    return Sentence(sentence.scene, sentence.nouns, sentence.text, sentence.tokens[:end])


def _could_be_turned_around(sentence: Sentence) -> bool:
    is_hedged = not word_class("modal").isdisjoint(sentence.words[SHORTEST_CORE:])
    is_a_question = sentence.words[0] in sentence.known.questions
    return is_hedged or is_a_question or is_qualified(" ".join(sentence.words))


def _only_informs(sentence: Sentence, verb: str) -> bool:
    """A question is answered by such a verb, and costs nothing if it was not meant."""
    is_denied = not sentence.known.verbal_negations.isdisjoint(sentence.words[:SHORTEST_CORE])
    return action_for(verb).pace is Pace.FREE and not is_denied


def _readings_as(sentence: Sentence, verb: str, likely: LikelyVerbs) -> Iterator[Reading]:
    for pattern in _shapes_of(sentence, verb):
        for nouns in _ways_to_fill(sentence, pattern):
            marks = _marks_for(sentence, verb, likely, list(nouns.values()))
            fillings = {slot: each.filling for slot, each in nouns.items()}
            if reading := assemble(sentence.scene, pattern, marks, fillings, sentence.text, ""):
                yield reading


def _shapes_of(sentence: Sentence, verb: str) -> list[Pattern]:
    """The plainest pattern for each number of nouns that the verb can take."""
    shapes: dict[frozenset[str], Pattern] = {}
    for pattern in sentence.vocabulary.patterns[verb]:
        if pattern.plain and set(pattern.slots) in (set(), {"a"}, {"a", "b"}):
            shapes.setdefault(frozenset(pattern.slots), pattern)
    return list(shapes.values())


def _ways_to_fill(sentence: Sentence, pattern: Pattern) -> Iterator[dict[str, Named]]:
    if not pattern.slots:
        yield {}
        return
    for target in _nouns_for(sentence, pattern, "a"):
        if "b" not in pattern.slots:
            yield {"a": target}
            continue
        for tool in _nouns_for(sentence, pattern, "b"):
            if set(tool.places).isdisjoint(target.places):
                yield {"a": target, "b": tool}


def _nouns_for(sentence: Sentence, pattern: Pattern, slot: str) -> list[Named]:
    """Those anywhere in the sentence that are here, and are where this verb looks for its nouns."""
    slots = Slots(sentence)
    index = next(index for index, part in enumerate(pattern.parts) if part.slot == slot)
    starts = (at for at in range(sentence.end) if _could_begin_a_noun(sentence, at))
    found = [
        Named(range(at, end), filling)
        for at in starts
        for end, filling in slots.fillings(pattern, index, at, costs.LOOSE)
        if _is_at_home(filling, pattern.verb, slot)
    ]
    return sorted(found, key=_cost_of)[:MOST_NOUNS]


def _could_begin_a_noun(sentence: Sentence, at: int) -> bool:
    token = sentence.tokens[at]
    known = sentence.known
    is_the_doer = token.word in known.speakers or (not at and token.word in sentence.scene.party_words)
    is_the_verb = sentence.is_verb(at) and (not at or sentence.words[at - 1] in known.before_a_verb)
    return not (is_the_doer or is_the_verb or token.word == "me" or token.word.endswith("self"))


def _is_at_home(filling: Filling, verb: str, slot: str) -> bool:
    phrase = filling.phrase
    if phrase is None or not phrase.items or filling.marks.doubt > costs.TRIFLING:
        return False
    prefers = action_for(verb).prefers
    wheres = {item.match.referent.where for item in phrase.items}
    if slot == "b" or not prefers:
        return "self" not in wheres
    return wheres <= {*prefers, *(["room"] if "fixed" in prefers else [])}


def _cost_of(noun: Named) -> float:
    """The more of the sentence it accounts for the better, and the nearer to the verb."""
    cost = noun.filling.marks.cost - costs.LOOSE_NOUN_WORD * len(noun.places)
    return cost + costs.LATER * noun.places[0]


def _marks_for(sentence: Sentence, verb: str, likely: LikelyVerbs, nouns: list[Named]) -> Marks:
    read = {at for each in nouns for at in each.places}
    passed = [token for at, token in enumerate(sentence.tokens) if at not in read]
    pointed = tuple(token for token in passed if may_be_the_point(sentence, token, bool(nouns)))

    chance = likely.or_akin(verb)
    cost = costs.LOOSE + likely.cost_of(verb) - log(chance)
    cost += costs.ADJUNCT_WORD * sentence.end + costs.MODIFIER * len(pointed) + sum(map(_cost_of, nouns))

    has_a_count = any(number_in(token.word) for token in pointed)
    names_a_direction = any(token.word in sentence.vocabulary.direction_of for token in pointed)
    takes_no_noun = chance >= TO_RIVAL and not (action_for(verb).prefers or names_a_direction)
    if chance >= TO_ACT and not has_a_count and (nouns or takes_no_noun or not pointed):
        return Marks(cost, costs.TRIFLING, interpreted=True)
    return Marks(cost, costs.SLIGHT, unread=pointed, interpreted=True)
