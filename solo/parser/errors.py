"""What to say of a clause that was not understood: the part that was the trouble, and what would work."""

import re

from solo.gm.actions.lookup import action_for
from solo.gm.choices import choices
from solo.gm.core.events import Happened
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.parser.commands import spell_out
from solo.parser.naming.matching import ANYWHERE, Match
from solo.parser.readings import Reading
from solo.parser.scene import Scene
from solo.parser.tokens import LONGEST_TERSE, Tokens, as_typed, words_of

SUGGESTIONS = ("no", "one", "two", "three")


def explain(scene: Scene, text: str, tokens: Tokens, nearest: Reading | None) -> tuple[Happened, str]:
    """The reply, and the word that was most likely at fault."""
    words = words_of(tokens)
    if limit := _limit_in(scene, tokens):
        return Happened(
            "unknown.part", {"words": as_typed(text, limit), "ideas": Happened("unknown.simpler")}
        ), ""

    ideas = _ideas(scene, tokens)
    if stranger := next(filter(scene.is_strange, words), ""):
        return Happened("unknown.word", {"word": stranger, "ideas": ideas}), stranger
    if nearest and (unread := first_stretch(text, nearest.marks.unread)):
        return Happened("unknown.part", {"words": unread, "ideas": ideas}), ""
    shape = _shape_of(scene, tokens) if len(tokens) < 4 and not _named_in(scene, tokens) else None
    return shape or Happened("unknown.sense", {"ideas": ideas}), ""


def _limit_in(scene: Scene, tokens: Tokens) -> Tokens:
    """From an exception, a condition or an "or" onward."""
    vocabulary = scene.vocabulary
    words = words_of(tokens)
    for at, word in enumerate(words):
        if (
            word == "or"
            or vocabulary.exceptions.length_at(words, at)
            or vocabulary.conditions.length_at(words, at)
        ):
            return tokens[at:]
    return ()


def first_stretch(text: str, unread: Tokens) -> str:
    """The first run of words that were not understood, as they were typed."""
    tokens = sorted(unread, key=lambda token: token.start)
    run = tokens[:1]
    for token in tokens[1:]:
        if len(text[run[-1].end : token.start].split()) <= 1:
            run.append(token)
    return as_typed(text, tuple(run))


def _shape_of(scene: Scene, tokens: Tokens) -> Happened | None:
    verb = next((token.word for token in tokens if not scene.is_idle(token.word)), "")
    patterns = [each for each in scene.vocabulary.starting.get(verb, ()) if each.plain] if verb else []
    if not patterns or verb in scene.words.questions:
        return None
    shape = re.sub(r"\{\w+\}", "…", " ".join([verb, *patterns[0].spelling.split()[1:]]))
    return Happened("unknown.shape", {"word": verb, "example": shape})


def could_try(commands: list[str]) -> Happened:
    # Each of these lines ends by offering the help.
    others = dict.fromkeys(each for each in commands if each.split()[:1] != [Verb.HELP])
    roles = dict(zip(("first", "second", "third"), others, strict=False))
    return Happened(f"unknown.try-{SUGGESTIONS[len(roles)]}", roles)


def _ideas(scene: Scene, tokens: Tokens) -> Happened:
    return could_try([spell_out(scene, each) for each in _suggestions(scene, tokens)])


def _suggestions(scene: Scene, tokens: Tokens) -> list[Intent]:
    """What can be done with the thing that was named, or else one each of a few things to do here."""
    state = scene.play.state
    if not state.made or state.ending:
        return []
    possible = [each for each in choices(scene.play) if state.battle or not action_for(each.verb).harmful]

    named = _named_in(scene, tokens)
    ids = [match.referent.subject.id for match in named]
    if named:
        about_them = [each for each in possible if each.target in ids or each.tool in ids]
        about_them.sort(key=lambda each: each.target not in ids or each.tool not in ids)
        looks = [Intent(Verb.EXAMINE, match.referent.subject.id, detail=match.detail) for match in named]
        return [*looks[:1], *about_them, *looks]

    if len(tokens) > LONGEST_TERSE:
        return []  # Whoever writes sentences is not helped by a command at random.

    first_of_each: dict[str, Intent] = {}
    for intent in possible:
        if intent.target is None or all(each.target != intent.target for each in first_of_each.values()):
            first_of_each.setdefault(intent.verb, intent)
    return list(first_of_each.values())


def _named_in(scene: Scene, tokens: Tokens) -> list[Match]:
    nouns = (
        token.word
        for token in tokens
        if not scene.is_idle(token.word) and (token.article or token.word not in scene.vocabulary.starting)
    )
    found = (
        match for word in nouns for match in scene.namer.matches((word,), (*ANYWHERE, "place", "region"))[:1]
    )
    return list({match.referent.subject.id: match for match in found}.values())
