"""Doubting a reading that does not square with the sentence's outline."""

from msgspec.structs import replace

from solo.gm.core.intents import EVERYTHING, Intent
from solo.gm.core.verbs import Verb
from solo.packs.materials import load_lexicon
from solo.parser import costs
from solo.parser.guessing.outline import Outline, Phrase
from solo.parser.readings import Marks, Reading


def unless_a_misfit(outline: Outline, reading: Reading) -> Reading:
    for check in (_unless_off_the_point, _unless_no_such_noun, _unless_within_the_room):
        reading = check(outline, reading)
    return reading


def _unless_off_the_point(outline: Outline, reading: Reading) -> Reading:
    """A pattern that has the sentence's verb must have its object too. "Close his eyes" closes no door."""
    marks = reading.marks
    if not is_fitted(reading, outline.verb) or marks.minutes or marks.times:
        return reading

    passed = (each for each in outline.objects if not any(is_fitted(reading, at) for at in each.places))
    heads = tuple(outline.heads(each)[-1] for each in passed if _could_be_meant(outline, each, reading))
    if not heads or marks.doubt >= costs.SLIGHT:
        return reading
    return replace(reading, marks=marks + Marks(costs.ADJUNCT, costs.SLIGHT, unread=heads))


def is_fitted(reading: Reading, place: int) -> bool:
    return bool(reading.marks.fitted >> place & 1)


def _could_be_meant(outline: Outline, phrase: Phrase, reading: Reading) -> bool:
    """If the reading has a noun already, only something else that is here could take its place."""
    sentence = outline.sentence
    head = outline.heads(phrase)[-1]
    if reading.intent.target is not None:
        return reading.intent.target != EVERYTHING and (head.word == "it" or sentence.is_anothers(head))
    return head.article not in ("", "any") and (
        head.word in sentence.known.body_parts or not sentence.scene.is_idle(head.word)
    )


def _unless_within_the_room(outline: Outline, reading: Reading) -> Reading:
    """To creep along a wall, or up behind someone, is not to leave by any way."""
    if not stays_in_the_room(outline, reading.intent) or reading.marks.doubt >= costs.SLIGHT:
        return reading
    return replace(reading, marks=reading.marks + Marks(costs.ADJUNCT, costs.SLIGHT))


def stays_in_the_room(outline: Outline, intent: Intent) -> bool:
    """It is read as going, but names no way or place, and only says where the hero is to stand."""
    sentence = outline.sentence
    if (
        intent.verb not in (Verb.GO, Verb.SNEAK, Verb.BACK, Verb.WITHDRAW)
        or sentence.scene.play.site.kind != "site"
    ):
        return False
    if sentence.scene.play.state.battle:
        return False
    target = sentence.scene.namer.referent(intent.target)
    if target and target.where in ("way", "place", "region", "friend"):
        return False
    known = sentence.known
    if not (known.leaving | sentence.vocabulary.direction_of.keys()).isdisjoint(
        sentence.words[: outline.end]
    ):
        return False
    return any(each.preposition in known.stationing for each in outline.phrases)


def _unless_no_such_noun(outline: Outline, reading: Reading) -> Reading:
    """Only something solid can be said not to be here. "The sermon" or "a swig" was read amiss."""
    words = reading.intent.missing.split()
    scene = outline.sentence.scene
    if not words or words[-1] in (*scene.vocabulary.direction_of, *scene.words.pronouns):
        return reading
    is_solid = load_lexicon().matter(words[-1]) or scene.absent.kinds_of((words[-1],))
    if is_solid or outline.verb == 0:
        return reading
    return replace(reading, marks=reading.marks + Marks(costs.COLOR, costs.TRIFLING))
