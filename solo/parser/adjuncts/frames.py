"""Whether a line denies, puts off or only wonders about what it names.

The classifier hears much the same in "open it", "never open it" and "what if I open it", and so does
any count of shared words. Whatever relies on those asks here first.
"""

from solo.speech.language import plain, words_in
from solo.words.vocabulary import load_vocabulary


def is_qualified(text: str) -> bool:
    """By a negation, a condition, an exception or a supposition."""
    vocabulary = load_vocabulary()
    words = _words_of(text)
    limits = (vocabulary.conditions, vocabulary.alternatives, vocabulary.requests)
    is_limited = any(each.length_at(words, at) for each in limits for at in range(len(words)))
    return is_limited or is_supposed(text) or not vocabulary.operators.isdisjoint(words)


def is_supposed(text: str) -> bool:
    words = _words_of(text)
    return any(load_vocabulary().suppositions.length_at(words, at) for at in range(len(words)))


def _words_of(text: str) -> tuple[str, ...]:
    return tuple(map(plain, words_in(text)))
