"""What can follow a command and leave its meaning alone: a purpose, a reason or an aside."""

from solo.parser import costs
from solo.parser.adjuncts.sentence import Sentence, Stretches, adjunct
from solo.parser.naming.matching import ANYWHERE
from solo.parser.readings import Marks
from solo.parser.tokens import Token


def purpose(sentence: Sentence, at: int) -> Stretches:
    """Why it is done runs to the end of the clause, or to a condition."""
    known = sentence.known
    if sentence.opens_a_condition(at):
        return

    is_infinitive = _opens_an_infinitive(sentence, at)
    is_careful = sentence.words[at : at + 2] == ("not", "to") and sentence.word(at - 1) in known.careful
    is_a_clause = at + 2 < sentence.end or sentence.word(at + 1).endswith("ing")
    is_for_later = sentence.words[at] == "before" and is_a_clause
    is_a_reason = is_for_later or bool(sentence.vocabulary.reasons.length_at(sentence.words, at))
    if at + 1 == sentence.end or not (
        is_infinitive or is_careful or is_a_reason or sentence.words[at] in known.purposes
    ):
        return

    # The "later" of "to save it for later" belongs to the purpose, and puts nothing off.
    last = sentence.end - 1 if sentence.words[-1] == "later" else sentence.end
    conditions = (place for place in range(at + 1, last) if sentence.opens_a_condition(place))
    end = sentence.end if is_a_reason else next(conditions, sentence.end)
    new_clauses = (
        place
        for place in range(at + 1, end)
        if sentence.tokens[place].after_pause and sentence.words[place] in known.speakers
    )
    end = next(new_clauses, end)
    yield end, adjunct(at, end) + Marks(has_purpose=is_infinitive, set_aside=sentence.tokens[at:end])


def _opens_an_infinitive(sentence: Sentence, at: int) -> bool:
    """A word that the game does not know is taken for a verb if something follows it."""
    if sentence.words[at] != "to" or at + 1 == sentence.end:
        return False
    token = sentence.tokens[at + 1]
    known = sentence.known
    if (
        token.article
        or sentence.is_name(token)
        or token.word in known.possessives
        or token.word in known.pronouns
    ):
        return False
    is_inflected = token.word.endswith(("ed", "ing")) and token.word not in sentence.vocabulary.starting
    if is_inflected:
        return False
    return sentence.is_verb(at + 1) or (at + 2 < sentence.end and not sentence.scene.namer.knows(token.word))


def stock_phrase(sentence: Sentence, at: int) -> Stretches:
    for length in sentence.vocabulary.asides.lengths_at(sentence.words, at):
        yield at + length, Marks(costs.ADJUNCT, interpreted=True)


def result(sentence: Sentence, at: int) -> Stretches:
    """The "free" of "wrench the lid free"."""
    is_last = at + 1 == sentence.end or not sentence.tokens[at + 1].article
    if (
        at > 1
        and is_last
        and sentence.words[at] in sentence.known.results
        and not sentence.tokens[at].article
    ):
        yield at + 1, Marks(costs.CONTENT_WORD, interpreted=True)


def provenance(sentence: Sentence, at: int) -> Stretches:
    """The "they dropped" of "take the waterskin they dropped"."""
    groups = sentence.known.groups
    if not at or sentence.words[at] not in groups["doer"].split() or sentence.tokens[at].after_pause:
        return
    verb = at + 2 if sentence.word(at + 1) == "just" else at + 1
    is_past = sentence.word(verb).endswith("ed") or sentence.word(verb) in groups["did"].split()
    if is_past and sentence.is_name(sentence.tokens[at - 1]):
        yield verb + 1, adjunct(at, verb + 1)


def aside(sentence: Sentence, at: int) -> Stretches:
    """Such as "…, keeping low", or "…, sword at the ready"."""
    token = sentence.tokens[at]
    is_a_participle = is_participle(sentence, token)
    end = sentence.pause_after(at)
    if (
        not (token.after_pause or is_a_participle)
        or token.word in sentence.known.goals
        or _limits(sentence, at, end)
    ):
        return

    if (
        token.word in sentence.known.speakers
        and sentence.is_verb(at + 1)
        and sentence.word(at + 1) not in sentence.known.remarks
    ):
        return  # It is a command in its own right.
    if any(word.isdecimal() for word in sentence.words[at:end]):
        return
    ends_in_a_name = not is_a_participle and sentence.is_name(sentence.tokens[end - 1])
    if ends_in_a_name and sentence.nouns.one(sentence.tokens[at:end], ANYWHERE):
        return  # It is the next item of a list.
    for_sale = [] if is_a_participle else sentence.nouns.meanings(sentence.tokens[at:end], ("ware",))
    if any(each.items for each in for_sale):
        return  # It is the rest of a shopping list.
    cost = 0 if is_a_participle and token.after_pause else costs.MODIFIER
    yield end, adjunct(at, end) + Marks(cost, set_aside=sentence.tokens[at:end])


def is_participle(sentence: Sentence, token: Token) -> bool:
    """A "stirring rod" is not stirring anything."""
    word = token.word
    if not word.endswith("ing") or token.article or word in sentence.known.not_participles:
        return False
    return not sentence.is_name(token) and (token.after_pause or not sentence.scene.namer.knows(word))


def _limits(sentence: Sentence, start: int, end: int) -> bool:
    """Whether it has an operator. The "not" of "careful not to wake them" forbids nothing."""
    words = sentence.words[start:end]
    operators = sentence.vocabulary.operators
    if not sentence.known.careful.isdisjoint(words):
        operators -= sentence.known.negations
    return not operators.isdisjoint(words)
