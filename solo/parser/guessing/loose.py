"""Readings that need no pattern: the verb that a sentence is most like, with the nouns of its outline."""

from collections.abc import Iterator
from math import log
from typing import NamedTuple

from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.actions.things.features import is_for
from solo.gm.choices import is_possible
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.parser import costs
from solo.parser.adjuncts.frames import is_qualified
from solo.parser.adjuncts.sentence import Sentence
from solo.parser.assembling import assemble
from solo.parser.guessing.misfits import stays_in_the_room
from solo.parser.guessing.outline import Outline, Phrase
from solo.parser.guessing.reweighing import (
    TO_OVERRULE,
    TO_RIVAL,
    is_clear,
    may_be_the_point,
    reweighed,
)
from solo.parser.guessing.verbs import LikelyVerbs
from solo.parser.readings import Marks, Reading
from solo.parser.slots import Filling, Slots
from solo.parser.tokens import Tokens, words_of
from solo.speech.language import number_in, word_class
from solo.words.patterns import Pattern

MOST_VERBS = 4
MOST_NOUNS = 3
SHORTEST_CORE = 3

# How likely the verb must be
TO_OFFER = 0.25
TO_ACT = 0.6
NEVER = 2


class Named(NamedTuple):
    phrase: Phrase
    places: range
    filling: Filling


def with_loose_readings(sentence: Sentence, likely: LikelyVerbs, found: list[Reading]) -> list[Reading]:
    """A reading by a pattern is better, if it has the likely verb and leaves no doubt."""
    outline = Outline(sentence)
    is_plain = not _could_be_turned_around(outline)
    readings = reweighed(outline, likely, found, is_plain)

    clear = {each.intent.verb for each in readings if is_clear(each)}
    verbs = likely.at_least(TO_RIVAL if clear else TO_OFFER)[:MOST_VERBS]
    settled = (each for each in readings if not (each.marks.doubt or each.lacks or each.intent.missing))
    if any(each.intent.verb in verbs for each in settled):
        return readings
    if not clear.isdisjoint(verbs):  # One of its kin fits with a slight doubt, so only the likeliest may vie.
        verbs = [each for each in verbs[:1] if each not in clear]

    verbs = [each for each in verbs if is_plain or _only_informs(sentence, each)]
    loose = [each for verb in verbs for each in _readings_as(outline, verb, likely)]
    loose += _as_working_a_feature(outline, likely) if is_plain else ()
    possible = [each for each in loose if is_possible(sentence.scene.play, each.intent)]
    return readings + (possible if possible or readings else loose)


def _could_be_turned_around(outline: Outline) -> bool:
    """The "not" of a purpose, or of "the one that is not lit", forbids nothing."""
    sentence = outline.sentence
    words = sentence.words[: outline.end]
    is_hedged = not word_class("modal").isdisjoint(words[SHORTEST_CORE:])
    is_a_question = words[0] in sentence.known.questions
    is_limited = any(map(sentence.opens_a_condition, range(outline.end, sentence.end)))
    return is_hedged or is_a_question or is_limited or is_qualified(" ".join(words))


def _only_informs(sentence: Sentence, verb: str) -> bool:
    """A question is answered by such a verb, and costs nothing if it was not meant."""
    is_denied = not sentence.known.verbal_negations.isdisjoint(sentence.words[:SHORTEST_CORE])
    return action_for(verb).pace is Pace.FREE and not is_denied


def _readings_as(outline: Outline, verb: str, likely: LikelyVerbs) -> Iterator[Reading]:
    sentence = outline.sentence
    for pattern in _shapes_of(sentence, verb):
        for nouns in _ways_to_fill(outline, pattern):
            marks = _marks_for(outline, verb, likely, list(nouns.values()))
            fillings = {slot: each.filling for slot, each in nouns.items()}
            reading = assemble(sentence.scene, pattern, marks, fillings, sentence.text, "")
            if reading and not stays_in_the_room(outline, reading.intent):
                yield reading


def _as_working_a_feature(outline: Outline, likely: LikelyVerbs) -> list[Reading]:
    """Whatever the verb, to lay hands on a lever or a part of one is most likely to work it."""
    named = (outline.named_by(each) for each in (outline.objects or outline.phrases)[:1])
    features = [each.referent.subject for each in named if each and each.referent.where == "fixed"]
    chance = likely.of_handling + likely.of_a_gesture / 2
    if not features or not is_for(Verb.USE, features[0]) or chance < TO_OFFER:
        return []
    doubt = costs.TRIFLING if chance >= TO_ACT else costs.SLIGHT
    cost = costs.LOOSE + costs.ADJUNCT_WORD * outline.end - log(chance)
    return [Reading(Intent(Verb.USE, features[0].id), Marks(cost, doubt, interpreted=True))]


def _shapes_of(sentence: Sentence, verb: str) -> list[Pattern]:
    """The plainest pattern for each set of slots that the verb can take."""
    shapes: dict[frozenset[str], Pattern] = {}
    for pattern in sentence.vocabulary.patterns[verb]:
        slots = frozenset(pattern.slots)
        if pattern.plain and slots <= {"a", "b", "spell", "sum"} and slots != {"b"}:
            shapes.setdefault(slots, pattern)
    return list(shapes.values())


def _ways_to_fill(outline: Outline, pattern: Pattern) -> list[dict[str, Named]]:
    """Each slot from a phrase of its own."""
    ways: list[dict[str, Named]] = [{}]
    for slot in pattern.slots:
        ways = [
            way | {slot: noun}
            for noun in _nouns_for(outline, pattern, slot)
            for way in ways
            if all(noun.phrase != other.phrase for other in way.values())
        ]
    return ways


def _nouns_for(outline: Outline, pattern: Pattern, slot: str) -> list[Named]:
    slots = Slots(outline.sentence)
    index = next(index for index, part in enumerate(pattern.parts) if part.slot == slot)
    found = [
        Named(phrase, span, filling)
        for phrase in outline.phrases
        for span in (outline.spans(phrase) if slot in ("a", "b") else _tails(phrase))
        for end, filling in slots.fillings(pattern, index, span.start, costs.LOOSE)
        if (end == span.stop or not filling.phrase) and _suits(filling, pattern.verb, slot)
    ]
    return sorted(found, key=_cost_of)[:MOST_NOUNS]


def _tails(phrase: Phrase) -> Iterator[range]:
    return (range(start, phrase.places.stop) for start in phrase.places)


def _suits(filling: Filling, verb: str, slot: str) -> bool:
    """It is here, and is where this verb looks for its nouns, or has a use of its own."""
    if filling.marks.doubt > costs.TRIFLING:
        return False
    if slot not in ("a", "b"):
        return bool(filling.text or filling.amount)
    referents = [item.match.referent for item in filling.phrase.items] if filling.phrase else []
    prefers = action_for(verb).prefers
    if slot == "b" or not prefers:
        return bool(referents) and all(each.where != "self" for each in referents)
    wheres = {*prefers, *(["room"] if "fixed" in prefers else [])}
    return bool(referents) and all(each.where in wheres or is_for(verb, each.subject) for each in referents)


def _cost_of(noun: Named) -> float:
    """The more of the sentence it accounts for the better, and the nearer to the verb."""
    cost = noun.filling.marks.cost - costs.LOOSE_NOUN_WORD * len(noun.places)
    return cost + costs.LATER * noun.places[0]


def _marks_for(outline: Outline, verb: str, likely: LikelyVerbs, nouns: list[Named]) -> Marks:
    sentence = outline.sentence
    read = {each.phrase for each in nouns}
    passed = [each for each in outline.phrases if each not in read]
    pointed = tuple(head for each in passed for head in _rival_heads(outline, each, verb, bool(nouns)))
    counted = {at for each in nouns for at in each.places}
    numbers = (token for at, token in enumerate(sentence.tokens[: outline.end]) if at not in counted)
    counts = tuple(each for each in numbers if number_in(each.word) and each.word != "one")

    cost = costs.LOOSE + likely.cost_of(verb) - log(likely.or_akin(verb))
    cost += costs.ADJUNCT_WORD * outline.end + costs.ADJUNCT * len(pointed) + sum(map(_cost_of, nouns))

    # It is the noun that tells a verb from its kin, so with none, a verb must be likely on its own.
    chance = likely.or_akin(verb) if nouns or not passed else likely.of(verb) or 0
    if chance >= _needed_to_act(outline, verb, passed, bool(nouns), pointed) and not counts:
        return Marks(cost, costs.TRIFLING, interpreted=True)
    if pointed and action_for(verb).pace is Pace.FREE:
        cost += costs.ADJUNCT  # Or it would be done, for all its doubt, since it is free.
    return Marks(cost, costs.SLIGHT, unread=(*pointed, *counts), interpreted=True)


def _needed_to_act(
    outline: Outline, verb: str, passed: list[Phrase], has_a_noun: bool, pointed: Tokens
) -> float:
    """A verb must be the surer, the more of the sentence it leaves out. Its own object it may not."""
    if any(word in outline.sentence.vocabulary.direction_of for word in words_of(pointed)):
        return NEVER
    objects = [each for each in passed if each in outline.objects and not outline.is_of_the_hero(each)]
    if has_a_noun:
        return TO_OVERRULE if objects else TO_ACT
    is_about_something = any(map(outline.named_by, objects))
    if action_for(verb).prefers or is_about_something or action_for(verb).pace is Pace.FREE:
        return NEVER if pointed or is_about_something else TO_RIVAL if objects else TO_ACT
    return TO_RIVAL if pointed or objects else TO_ACT


def _rival_heads(outline: Outline, phrase: Phrase, verb: str, has_its_noun: bool) -> Tokens:
    """Those of a phrase that was passed over, if it could be what the verb is done to."""
    if has_its_noun and verb == Verb.TAKE and phrase.preposition in outline.sentence.known.locatives:
        return ()  # It only says where the thing was.
    heads = outline.heads(phrase)
    named = None if has_its_noun or not action_for(verb).prefers else outline.named_by(phrase)
    if named and named.referent.where in (*action_for(verb).prefers, "room"):
        return tuple(heads)
    return tuple(each for each in heads if may_be_the_point(outline.sentence, each, has_its_noun))
