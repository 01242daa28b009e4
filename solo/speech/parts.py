"""The parts of a spoken line: its courtesies, its asides and its point, each of which could stand alone."""

import re
from functools import lru_cache

from solo.speech.language import load_language, plain, word_class, words_in
from solo.speech.utterances import Utterance, sentences_in, utterance

_PAUSE = re.compile(r"\s*[,:—–]\s*(?:(?:and|but|so)\s+)?|\s+(?:-|but)\s+", re.I)


@lru_cache(maxsize=16)
def parts_in(text: str) -> tuple[Utterance, ...]:
    """Words that only fill a pause, as "well" does, make no part unless they are all there is."""
    parts = [utterance(part) for sentence in sentences_in(text) for part in _split(sentence)]
    said = [each for each in parts if not (each.is_padding or each.forms & {"filler", "tag"})]
    return tuple(said or parts)


def past_its_but(text: str) -> str:
    """What comes before a "but" is only granted, on the way to the point."""
    rest = re.split(r"(?<!anything)(?<!nothing)\W+but\W+", text, flags=re.I)[-1]
    return rest if words_in(rest) else text


def _split(sentence: str) -> list[str]:
    for pause in _PAUSE.finditer(sentence):
        before, after = sentence[: pause.start()], sentence[pause.end() :]
        if words_in(before) and words_in(after) and _stand_apart(before, after):
            return [before, *_split(after)]
    return [sentence]


def _stand_apart(before: str, after: str) -> bool:
    """A condition stays with what it governs, and an item with its list."""
    following = _PAUSE.split(after)[0]
    opening = [plain(word) for word in words_in(following)[:1]]
    is_governed = "condition" in utterance(_PAUSE.split(before)[-1]).forms
    if is_governed or not opening or opening[0] in word_class("subordinating"):
        return False
    is_a_noun = load_language().grammar.is_among(opening[0], "determiners")
    return not is_a_noun or opening[0] in word_class("negation") or "statement" in utterance(following).forms
