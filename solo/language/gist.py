"""Finding the command in a sentence that no pattern covers word for word."""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.gm.intents import Intent
from solo.gm.referee import verb_named
from solo.language.naming import ANYWHERE
from solo.language.nouns import LOOSE_FIT, Doubt
from solo.language.patterns import Phrase
from solo.language.readings import FIXED_WORD, Reader, Reading, best_of, filled
from solo.language.wording import Sentence

LEAD_IN = FIXED_WORD + 0.1
"""A word of "I try to" counts for nearly as much as a word of a pattern."""
PURPOSE = LOOSE_FIT - 0.5
"""Leaving out a purpose is a little better than taking it for part of a noun."""
FAMILIAR_SHARE = 2 / 3
"""How much of a sentence must be known words before a cue in it is trusted."""


def plainly(reader: Reader, sentence: Sentence) -> Reading | None:
    """The sentence as a command, give or take a lead-in, an afterthought and some idle words."""
    if sentence.words and (exact := reader.word_for_word(sentence.words)):
        return exact
    refusals: list[Reading] = []
    for readings in _attempts(reader, sentence):
        refusals += [each for each in readings if each.absent]
        if (best := best_of(readings)) and not best.absent:
            # "Give it to the dragon" must not pass for "give it", merely because there is no dragon.
            fuller = (each for each in refusals if _would_be_lost(reader, each, best, sentence))
            return next(fuller, best)
    return best_of(refusals)


def _attempts(reader: Reader, sentence: Sentence) -> Iterator[list[Reading]]:
    """From the strictest way of reading to the loosest."""
    vocabulary, words = reader.vocabulary, sentence.words
    openings = list(reader.wording.openings(sentence))
    if not openings:
        return
    handicaps = {opening: LEAD_IN * (len(words) - len(opening)) for opening in openings}
    words = openings[-1]
    handicaps.setdefault(reader.wording.without_purpose(words, sentence), handicaps[words] + PURPOSE)
    yield [
        each._replace(cost=each.cost + handicap) if handicap else each
        for opening, handicap in handicaps.items()
        for each in reader.readings(opening, sentence.text)
    ]
    if words[0] in vocabulary.direction_of:
        yield list(reader.readings(words := ("go", *words), sentence.text))
    if words[0] not in vocabulary.starting and (verb := reader.wording.verb_in(words[0])):
        if words[0] in sentence.nouns or reader.namer.knows(words[0]):
            return
        yield list(reader.readings(words := (verb, *words[1:]), sentence.text))
    shorter = [words[:end] for end in range(len(words) - 1, 0, -1) if _trails(reader, words[end], sentence)]
    for kept in shorter:
        yield _in_character(reader, reader.readings(kept, sentence.text), loose=False)
    for kept in (words, *shorter):
        yield _in_character(reader, _without_idle_words(reader, kept, sentence.text), loose=True)


def _trails(reader: Reader, word: str, sentence: Sentence) -> bool:
    """Whether a word could begin an afterthought: "… to see what is there", "… hoping for the best"."""
    return word in reader.vocabulary.words.afterthoughts or (
        word.endswith("ing") and word not in sentence.nouns
    )


def _in_character(reader: Reader, readings: Iterator[Reading], loose: bool) -> list[Reading]:
    """Words are not dropped to make a command that ends things, or a blow at nobody in particular."""
    return [
        each.doubted(Doubt.LOOSE) if loose else each
        for each in readings
        if each.intent.verb not in reader.vocabulary.words.final
        and not (loose and verb_named(each.intent.verb).harmful and each.intent == Intent(each.intent.verb))
    ]


def _without_idle_words(reader: Reader, words: Phrase, text: str) -> Iterator[Reading]:
    common = reader.vocabulary.common
    for pattern in reader.patterns_for(words) if words[0] not in reader.vocabulary.words.speakers else ():
        kept = tuple(word for word in words if word in pattern.words or word not in common)
        # "I" or "what" alone may be a command, but not when that is all that is left of a sentence.
        if kept and kept != words and (len(kept) > 1 or kept[0] not in reader.vocabulary.words.questions):
            for each in reader.readings(kept, text, [pattern]):
                if each.doubt is Doubt.NONE:  # Or "the dragon behind the orc" would be a dragon orc.
                    yield each._replace(cost=each.cost + len(words) - len(kept))


def _would_be_lost(reader: Reader, refusal: Reading, reading: Reading, sentence: Sentence) -> bool:
    if not is_the_same_act(reading, refusal) or not names_something_absent(reader, refusal, sentence):
        return False
    # There need be no toll to be seen, for "pay the toll".
    noun = refusal.intent.missing.split()[-1]
    return not any(noun in pattern.words for pattern in reader.vocabulary.patterns[reading.intent.verb])


def is_the_same_act(reading: Reading, refusal: Reading) -> bool:
    """Whether the two differ only in that the refusal has noticed a missing noun."""
    return replace(refusal.intent, missing="") == reading.intent


def names_something_absent(reader: Reader, reading: Reading, sentence: Sentence) -> bool:
    """Whether what it lacks is a real noun ("the dragon"), and not "care" or "see better"."""
    vague = reader.vocabulary.common | reader.vocabulary.words.pronouns
    heads = [head for head in map(reader.nouns.head, reading.absent) if head]
    return any(head[-1] not in vague and not reader.wording.is_verb(head[0], sentence) for head in heads)


def from_a_later_verb(reader: Reader, sentence: Sentence) -> Reading | None:
    """ "I think it is time we searched the room", or "Heart pounding, I open the door"."""
    known, words, refusal = reader.vocabulary.words, sentence.words, None
    for start in range(1, len(words)):
        before, word = words[:start], words[start]
        afresh = before[-1] in known.speakers or f", {word}" in sentence.text.lower()
        is_verb = reader.wording.is_verb(word, sentence) or (
            afresh and reader.vocabulary.begins_a_command(word)
        )
        strangers = sum(map(reader.wording.is_strange, before))
        if not is_verb or word in known.speakers or (not afresh and strangers > (words[0] in known.speakers)):
            continue
        reading = plainly(reader, sentence._replace(words=words[start:]))
        if reading and reading.intent.verb not in known.final:
            supposed = not (known.suppositions | known.questions).isdisjoint(before)
            reading = reading.doubted(Doubt.LOOSE if afresh and not supposed else Doubt.GUESSED_VERB)
            if not reading.absent:
                return reading
            refusal = refusal or reading
    return refusal


def from_a_cue(reader: Reader, sentence: Sentence) -> Reading | None:
    """One telling word can be enough: "how heavy is all this stuff in my backpack?"."""
    words = sentence.words
    if sum(map(reader.wording.is_strange, words)) > (1 - FAMILIAR_SHARE) * len(words):
        return None
    reading = next(reader.readings(words, sentence.text, reader.vocabulary.cues), None)
    if reading is None:
        return None
    intent = reading.intent
    if "friend" in (prefers := verb_named(intent.verb).prefers):
        people = (each for each in reader.nouns.within(words, prefers) if each[1].referent.where in prefers)
        if named := next(people, None):
            intent, words = filled(intent, "a", named[1]), tuple(w for w in words if w not in named[0])
    if intent.verb == "ask":
        intent = replace(intent, text=reader.wording.topic(words))
    return Reading(intent, doubt=Doubt.LOOSE)


def about_a_thing(reader: Reader, sentence: Sentence) -> Reading | None:
    """A question that names something here is answered by looking at it."""
    if sentence.words[0] not in reader.vocabulary.words.questions:
        return None
    match = next((match for _, match in reader.nouns.within(sentence.words, ANYWHERE)), None)
    return Reading(filled(Intent("examine"), "a", match), doubt=Doubt.LOOSE) if match else None


def from_verb_and_noun(reader: Reader, sentence: Sentence) -> Reading | None:
    """The verb that it begins with and the first thing that it names, whatever lies between."""
    known = reader.vocabulary.words
    first, *rest = reader.wording.gist(sentence)
    if not rest or first in known.questions or first in known.speakers:
        return None
    verb, name = (
        reader.wording.verb_in(first) or first,
        next(reader.nouns.within(tuple(rest), ANYWHERE), None),
    )
    shapes = [(verb, *link, *name[0]) for link in ((), ("at",), ("to",))] if name else []
    for words in shapes:
        if (reading := best_of(reader.readings(words, sentence.text))) and not reading.absent:
            return reading.doubted(Doubt.GUESSED_VERB)
    return None


def with_an_unwanted_noun(reader: Reader, sentence: Sentence) -> Reading | None:
    """A verb that takes no noun. "Rest my weary bones" is to rest, and "save the princess" is refused."""
    known = reader.vocabulary.words
    first, *rest = reader.wording.gist(sentence)
    if not rest or first in known.speakers or first in known.questions or len(first) == 1:
        return None
    reading = best_of(reader.readings((first,), sentence.text))
    if reading is None:
        return None
    if rest[0] in known.possessives | known.prepositions and reading.intent.verb not in known.final:
        return reading.doubted(Doubt.GUESSED_VERB)
    if next(reader.nouns.within(tuple(rest), ANYWHERE), None) or reader.vocabulary.common.issuperset(rest):
        return None if reading.intent.verb in known.final else reading.doubted(Doubt.GUESSED_VERB)
    return Reading(replace(reading.intent, missing=" ".join(rest)), absent=(tuple(rest),))
