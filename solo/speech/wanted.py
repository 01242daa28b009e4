"""The type of answer that a question wants: a name, a number, a place, a yes or a no."""

import re
from functools import lru_cache

from solo.speech.clauses import clause_in
from solo.speech.kinds import Wanted
from solo.speech.language import load_language, word_class, words_in
from solo.speech.utterances import Utterance, utterance


@lru_cache(maxsize=32)
def wanted_by(text: str) -> Wanted:
    """Any line on the subject would do for "who is the miller?", so that wants `ANYTHING`."""
    language = load_language()
    for part in map(_asking_part, re.split(r"[,:;]", text)):
        if found := {each.label for each in language.wanted_patterns.find(utterance(part).stems)}:
            wanted = next(each for each in language.wanted if each in found)
            clause = clause_in(part)
            is_vague = clause.asks_what_it_is if clause else wanted is Wanted.THING
            return Wanted.ANYTHING if is_vague and wanted in (Wanted.PERSON, Wanted.THING) else wanted

    clause = clause_in(text)
    is_closed = clause and not clause.wh and not clause.asks_what_they_know
    return Wanted.YES_OR_NO if is_closed else Wanted.ANYTHING


def inner_question(said: Utterance) -> Utterance:
    """ "Have you heard anything about where it is?" asks where it is."""
    words = words_in(said.text)
    clause = clause_in(said.text)
    starts = (at for at in range(1, len(words)) if words[at - 1] == "about" and words[at] in word_class("wh"))
    start = next(starts, None) if clause and clause.asks_what_they_know else None
    return utterance(" ".join(words[start:]) + "?") if start else said


def _asking_part(text: str) -> str:
    """Without whatever only leads up to it, as "so, have you heard anything about" does."""
    said = utterance(text)
    asking = (word for at, word in enumerate(said.words) if at not in said.padding)
    first = next((word for word in asking if word.lower() not in word_class("before_a_question")), None)
    words = words_in(text)
    return " ".join(words[words.index(first) :]) if first else ""
