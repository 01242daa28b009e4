"""Every reading of a clause, ranked on one score, which includes what `verify` makes of it."""

import re

from msgspec.structs import replace

from solo.gm import phases
from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.actions.things.features import is_for
from solo.gm.choices import is_possible
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Verdict
from solo.parser import costs
from solo.parser.fitting import Fitter
from solo.parser.nouns.phrases import NounPhrases
from solo.parser.readings import Marks, Mood, Reading
from solo.parser.scene import Scene
from solo.parser.speech import addresses, orders
from solo.parser.tokens import Tokens, tokenize, words_of

MOST_VERIFIED = 8
_PLAIN = re.compile(r"[\w\s'-]+")
VERDICTS = {
    Verdict.ALREADY_SO: costs.ALREADY_SO,
    Verdict.NOT_NOW: costs.NOT_NOW,
    Verdict.ABSURD: costs.ABSURD,
}


def ranked_readings(scene: Scene, nouns: NounPhrases, text: str, tokens: Tokens) -> list[Reading]:
    """The best first, and no two with the same meaning."""
    return _plain_readings(scene, text, tokens) or _ranked(scene, _all_readings(scene, nouns, text, tokens))


def _plain_readings(scene: Scene, text: str, tokens: Tokens) -> list[Reading]:
    """A command that can be done, with every noun called by its own name, leaves no need to look further."""
    if not scene.play.state.made or not _PLAIN.fullmatch(text):
        return []
    readings = _ranked(scene, Fitter(scene, NounPhrases(scene, own_names_only=True), text, tokens).readings())
    if not readings or readings[0].lacks or readings[0].cost > costs.NOUN_WORD * len(tokens):
        return []
    return readings if is_possible(scene.play, readings[0].intent) else []


def _ranked(scene: Scene, found: list[Reading]) -> list[Reading]:
    distinct: dict[object, Reading] = {}
    for reading in sorted(found, key=lambda each: each.cost):
        distinct.setdefault((reading.intent, reading.lacks), _in_focus(scene, reading))

    readings = list(distinct.values())[:MOST_VERIFIED]
    # A set phrase means what it says, even when that cannot be done just now.
    margin = costs.MARGIN if readings and readings[0].cost else 0
    close = [each for each in readings if each.cost <= readings[0].cost + margin]
    if len(close) < 2 or not scene.play.state.made:
        return close
    return sorted((_verified(scene, each) for each in close), key=lambda each: each.cost)


def _all_readings(scene: Scene, nouns: NounPhrases, text: str, tokens: Tokens) -> list[Reading]:
    is_written_down = bool(tokens) and scene.takes_the_rest(tokens[0].word)
    address = (
        None
        if is_written_down
        else addresses.quoted(scene, nouns, text) or addresses.vocative(scene, nouns, text, tokens)
    )
    if address:
        return orders.readings_of(scene, nouns, address)

    readings = [
        each for order in _word_orders(scene, tokens) for each in Fitter(scene, nouns, text, order).readings()
    ]
    for order in addresses.reported_orders(scene, nouns, text, tokens):
        is_to_a_companion = order.listener and order.listener.referent.subject in scene.play.party
        if (
            is_to_a_companion and order.said[0].start > order.name[-1].end + 1
        ):  # "Ask Pia to…" is an order, understood or not.
            readings = [
                each
                for each in readings
                if each.intent.verb not in (Verb.ASK, Verb.TELL, Verb.TALK, Verb.SHOUT)
            ]
        readings += orders.readings_of(scene, nouns, order)
    return (
        [_as_a_question(scene, each, tokens) for each in readings]
        if text.rstrip(" !.").endswith("?")
        else readings
    )


def _word_orders(scene: Scene, tokens: Tokens) -> list[Tokens]:
    """ "Give the door a kick" is also "kick the door", and "toss the rod in" is "toss the rod in it"."""
    words = words_of(tokens)
    is_a_look = not {*scene.words.groups["look"].split(), "check"}.isdisjoint(words[:1])
    if len(words) > (1 if is_a_look else 2) and words[-1] in ("in", "inside"):
        return [tokens, (*tokens, replace(tokens[-1], word="it", forms=()))]
    if "give" not in words[:-2] or words[-1] not in scene.words.acts:
        return [tokens]
    at = words.index("give")
    act = replace(tokens[-1], word=scene.words.acts[words[-1]], article="", forms=())
    named = tokens[at + 1 : -1]
    return [tokens, (*tokens[:at], act, *named), (*tokens[:at], act, *tokenize(scene, "at"), *named)]


def _as_a_question(scene: Scene, reading: Reading, tokens: Tokens) -> Reading:
    """A question mark makes a question of any deed. Looking and asking are how questions are answered."""
    verb = reading.intent.verb
    opens_as_question = tokens[0].word in scene.words.questions and reading.marks.mood is Mood.DO
    is_an_answer = (
        action_for(verb).pace is Pace.FREE
        or verb == Verb.ASK
        or (opens_as_question and verb in scene.words.inquiring and tokens[1:2] and tokens[1].word != "you")
    )
    return reading if is_an_answer else replace(reading, marks=reading.marks + Marks(mood=Mood.REQUEST))


def _in_focus(scene: Scene, reading: Reading) -> Reading:
    """In "I walk up to the chest and search", it is the chest that is searched."""
    intent = reading.intent
    faced = scene.namer.referent(scene.focus)
    if faced is None or intent.target is not None or intent.missing:
        return reading
    if intent.verb == Verb.SEARCH and faced.where in ("fixed", "loose", "carried", "room"):
        part = scene.parts.get(faced.subject.id, "")
        verb = Verb.EXAMINE if faced.where == "carried" else Verb.SEARCH
        is_for_something = intent.text or reading.marks.unread or faced.where == "fixed"
        return (
            replace(reading, intent=Intent(verb, scene.focus, detail=part)) if is_for_something else reading
        )
    if intent.text:
        return reading
    if intent.verb == Verb.LOOK:
        part = scene.parts.get(faced.subject.id, "")
        return replace(reading, intent=Intent(Verb.EXAMINE, scene.focus, detail=part))
    if faced.where not in action_for(intent.verb).prefers:
        return reading
    return replace(
        reading,
        intent=replace(intent, target=scene.focus),
        lacks="" if reading.lacks == "a" else reading.lacks,
    )


def _verified(scene: Scene, reading: Reading) -> Reading:
    intent = reading.intent
    if intent.missing or reading.lacks:
        return reading
    cost = VERDICTS.get(phases.verdict(scene.play, intent), 0)
    if _is_made_for_it(scene, intent):
        cost += costs.MADE_FOR_IT
    return replace(reading, marks=reading.marks + Marks(cost))


def _is_made_for_it(scene: Scene, intent: Intent) -> bool:
    """Under a hoist that hangs by a rope, "cut the rope" is not about the one in the pack."""
    referent = scene.namer.referent(intent.target)
    if referent is None or referent.where not in ("fixed", "way"):
        return False
    return intent.verb != Verb.USE and is_for(intent.verb, referent.subject)
