"""From a pattern and its fillings to an intent: lists, exceptions, counts, tools and lengths of time."""

from math import ceil

from msgspec.structs import replace

from solo.gm.actions.action import Pace
from solo.gm.actions.lookup import action_for
from solo.gm.core.intents import EVERYTHING, Intent, in_turn
from solo.gm.core.scope import Referent
from solo.gm.core.state import DAY, HOUR
from solo.gm.core.verbs import Verb
from solo.parser import costs
from solo.parser.naming.matching import Match
from solo.parser.naming.names import words_in
from solo.parser.nouns.phrases import Item, NounPhrase
from solo.parser.readings import Marks, Mood, Reading
from solo.parser.scene import Scene
from solo.parser.slots import Filling
from solo.parser.strain import MINUTES_EACH, strain_of
from solo.rules.traits import Trait
from solo.words.patterns import Pattern
from solo.world.things import Thing

MOST_REPEATS = 36
LONGEST_NAP = 4 * HOUR
ONE_AT_A_TIME = (Verb.DROP, Verb.SELL, Verb.PUT)
"""For these, a singular noun means one of the stack."""
UNDERSTAND_ALL = (Verb.TAKE, Verb.DROP, Verb.SELL)


def assemble(
    scene: Scene, pattern: Pattern, marks: Marks, fillings: dict[str, Filling], text: str, lacks: str
) -> Reading | None:
    intent = _with_words(scene, pattern, fillings, text)
    target = fillings["a"].phrase if "a" in fillings else None
    tool = fillings["b"].phrase if "b" in fillings else None
    if pattern.verb in scene.words.written and marks.mood is not Mood.DO and "text" in fillings:
        return None  # "Can I help Isaude?" is not about the help.

    marks += strain_of(scene, pattern, marks, fillings, text)
    if pattern.verb == Verb.TAKE and target and tool and (source := _source_to_search(target, tool)):
        return Reading(Intent(Verb.SEARCH, source.subject.id), marks + Marks(interpreted=True))
    if missing := next((each.missing for each in (target, tool) if each and each.missing), None):
        # A purpose may well name what is not here, and is then no command.
        marks += Marks(costs.CONTENT_WORD if marks.skips_a_deed else 0)
        return Reading(_without(scene, intent, missing), marks)
    is_shared_out = pattern.verb == Verb.GIVE and tool is not None and _are_companions(scene, tool)
    if tool and len(tool.items) != 1 and pattern.verb != Verb.RECRUIT and not is_shared_out:
        return None

    intent = _with_tool(scene, intent, tool.items[0].match if tool and tool.items else None, marks)
    intents = _for_each(scene, intent, target) if target else [intent]
    if tool and is_shared_out:
        intents = [
            replace(each, tool=item.match.referent.subject.id) for item in tool.items for each in intents
        ]
    if "rule2" in fillings and fillings["rule2"].text != intent.text:
        intents.append(replace(intent, text=fillings["rule2"].text))
    if not intents or _is_done_with_itself(scene, intents[0]):
        return None

    is_sweeping = bool(target and target.everything and len(intents) > 1)
    repeated, marks = _repeated(intents, marks)
    return Reading(in_turn(repeated), marks, lacks, is_sweeping)


def _source_to_search(wanted: NounPhrase, source: NounPhrase) -> Referent | None:
    """To take from a feature what is out of sight, or is only a word of its description, is to search it."""
    features = [item.match.referent for item in source.items if item.match.referent.where == "fixed"]
    if len(features) != 1 or wanted.everything:
        return None
    named = (item.match for item in wanted.items)
    is_vague = wanted.marks.interpreted  # "The shiny things" are not the creatures.
    is_unseen = all(
        (each.referent == features[0] and not each.detail) or (is_vague and each.referent.where == "band")
        for each in named
    )
    return features[0] if is_unseen else None


def _are_companions(scene: Scene, phrase: NounPhrase) -> bool:
    companions = scene.play.state.companions
    return bool(phrase.items) and all(item.match.referent.subject in companions for item in phrase.items)


def _is_done_with_itself(scene: Scene, intent: Intent) -> bool:
    """Nor is "tell me about it" something that the hero tells the hero."""
    if intent.verb == Verb.TELL and scene.play.state.made:
        return intent.target == scene.play.hero.id
    return intent.target is not None and intent.target == intent.tool


def _without(scene: Scene, intent: Intent, missing: tuple[str, ...]) -> Intent:
    """A traveler needs no way in the direction that they name."""
    is_across_country = intent.verb == Verb.TRAVEL and missing[0] in scene.vocabulary.direction_of
    words = " ".join(missing)
    return replace(intent, text=words) if is_across_country else replace(intent, missing=words)


def _with_words(scene: Scene, pattern: Pattern, fillings: dict[str, Filling], text: str) -> Intent:
    verb = pattern.verb
    if manners := scene.vocabulary.verbs[verb].adverbs:
        said = f" {' '.join(words_in(text))} "
        verb = next((other for manner, other in manners.items() if f" {manner} " in said), verb)

    words = next(
        (fillings[slot].text for slot in ("spell", "feat", "rule", "term", "text") if slot in fillings), ""
    )
    return Intent(verb, text=words, count=fillings["sum"].amount if "sum" in fillings else None)


def _with_tool(scene: Scene, intent: Intent, named: Match | None, marks: Marks) -> Intent:
    """A tool that is only mentioned, as in "parry with my sword", goes to a verb that can use one."""
    if named is None and intent.verb in scene.vocabulary.take_tools:
        named = marks.tool
    if named is None:
        return intent
    is_scenery = named.referent.where == "room"
    return replace(intent, tool=named.referent.subject.id, tool_detail=named.detail if is_scenery else "")


def _for_each(scene: Scene, intent: Intent, phrase: NounPhrase) -> list[Intent]:
    if phrase.everything and not phrase.excepted and intent.verb in UNDERSTAND_ALL:
        return [replace(intent, target=EVERYTHING)]

    items = _all_but(scene, intent, phrase.excepted) if phrase.everything else phrase.items
    if phrase.everything and not items:
        return [replace(intent, missing="thing")] if phrase.excepted else []
    return [_aimed(scene, intent, item) for item in items]


def _aimed(scene: Scene, intent: Intent, item: Item) -> Intent:
    subject = item.match.referent.subject
    if intent.verb == Verb.EXAMINE and subject is scene.play.room and not item.match.detail:
        return Intent(Verb.LOOK)

    if intent.verb == Verb.FIND and item.match.called and not item.match.detail:
        return Intent(
            Verb.FIND, missing=item.match.called
        )  # A word of a description is not the thing sought.

    is_shared = intent.verb == Verb.GIVE and any(
        each.id == intent.tool for each in scene.play.state.companions
    )
    is_one_gift = intent.verb == Verb.GIVE and item.is_pronoun
    count = 1 if item.is_singular and (intent.verb in ONE_AT_A_TIME or is_shared or is_one_gift) else None
    return replace(
        intent,
        target=subject.id,
        detail=item.match.detail,
        called=item.match.called,
        count=item.count or count or intent.count,
    )


def _all_but(scene: Scene, intent: Intent, excepted: tuple[Item, ...]) -> tuple[Item, ...]:
    """Everything in the first place where the verb looks. What is worn or needed is never part of it."""
    prefers = action_for(intent.verb).prefers
    left_out = {getattr(item.match.referent.subject, "name", "") for item in excepted}
    if prefers[:1] == ("carried",):
        kit = scene.play.hero.kit
        spare = [
            thing for thing in kit if not thing.worn and not thing.has(Trait.PRIZE, Trait.KEY, Trait.LIT)
        ]
        referents = [Referent(thing, "carried") for thing in spare]
    elif prefers[:1] == ("loose",):
        referents = scene.namer.at("loose")
    elif "fixed" in prefers and action_for(intent.verb).pace is Pace.GLANCE:
        referents = scene.namer.at("fixed") + scene.namer.at("loose")
    else:
        referents = []
    return tuple(
        Item(Match(0, each))
        for each in referents
        if isinstance(each.subject, Thing) and each.subject.name not in left_out
    )


def _repeated(intents: list[Intent], marks: Marks) -> tuple[list[Intent], Marks]:
    """Waiting, resting and sleeping last as long as was said. For any other verb, a moment is no matter."""
    if intents[0].verb == Verb.SLEEP and 0 < marks.minutes <= LONGEST_NAP:
        intents = [replace(intents[0], verb=Verb.REST)]

    if intents[0].verb == Verb.BUY and marks.minutes >= DAY:
        return [replace(each, count=each.count or marks.minutes // DAY) for each in intents], marks

    times = marks.times or 1
    if each := MINUTES_EACH.get(intents[0].verb):
        times *= max(1, ceil(marks.minutes / each))
    elif marks.minutes > HOUR:
        marks += Marks(costs.MODIFIER, costs.REAL)

    if times > MOST_REPEATS:
        marks += Marks(doubt=costs.REAL)
    return intents * min(times, MOST_REPEATS), marks
