"""Where a sentence stops saying what is done, and says what that is meant to bring about."""

import re

from solo.parser.scene import Scene
from solo.parser.tokens import tokenize, words_of

LONGEST_SUBJECT = 4

_SO = re.compile(r"(?i),?\s+so\s+")


def opens_a_purpose(scene: Scene, after_so: str) -> bool:
    """As "we can rest" and "nobody follows us" do. In "…, so we go north", it is the deed that follows."""
    tokens = tokenize(scene, after_so)
    words = words_of(tokens)
    if len(words) < 2:
        return False
    is_hoped_for = not scene.words.hoped_for.isdisjoint(words[:LONGEST_SUBJECT])
    is_an_order = scene.verb_in(words[0]) and not tokens[0].article
    return is_hoped_for or not (words[0] in scene.words.speakers or is_an_order or scene.is_idle(words[0]))


def without_its_purpose(scene: Scene, clause: str) -> str:
    """The verbs and denials of "so that nobody can ring it" are no part of the command."""
    purposes = (so for so in _SO.finditer(clause) if opens_a_purpose(scene, clause[so.end() :]))
    return next((clause[: so.start()] for so in purposes if len(clause[: so.start()].split()) > 2), clause)
