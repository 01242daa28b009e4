"""What makes a whole reading less likely than the sum of its words."""

from collections.abc import Iterator
from itertools import pairwise

from solo.gm.actions.registry import ACTIONS
from solo.gm.core.state import DAY, HOUR, TURN
from solo.gm.core.verbs import Verb
from solo.parser import costs
from solo.parser.naming.names import words_in
from solo.parser.nouns.phrases import Item, NounPhrase
from solo.parser.readings import NO_MARKS, Marks
from solo.parser.scene import Scene
from solo.parser.slots import Filling
from solo.rules.traits import Trait
from solo.words.patterns import Pattern
from solo.world.things import Thing

MINUTES_EACH: dict[str, int] = {Verb.WAIT: TURN, Verb.REST: HOUR, Verb.SLEEP: DAY}
WRECKING = (Verb.FORCE, Verb.SMASH, Verb.CUT, Verb.PUNCH)
RUNNING = (Verb.GO, Verb.SNEAK, Verb.FLEE, Verb.TRAVEL, Verb.CHARGE)
OBJECT_AFTER: dict[str, str] = {Verb.EXAMINE: "at", Verb.LOOK: "for"}
ONLY_A_MEANS = (Verb.SHOW, Verb.WIELD, Verb.HOLD, Verb.TALK)


def strain_of(scene: Scene, pattern: Pattern, marks: Marks, fillings: dict[str, Filling], text: str) -> Marks:
    target = fillings["a"].phrase if "a" in fillings else None
    strains = [*_of_the_adjuncts(scene, pattern, marks, fillings)]
    if _sets_aside_its_object(pattern.verb, marks):
        strains.append(Marks(costs.ADJUNCT))
    if pattern.verb == Verb.PAY and not fillings and _is_turned_to_own_gear(scene):
        strains.append(Marks(costs.CONTENT_WORD, costs.SLIGHT))  # "Hand them over" is what was just got out.
    if target and pattern.verb in RUNNING and _has_a_namesake_nearer(scene, target, text):
        strains.append(Marks(costs.COLOR))
    if target:
        strains += _of_the_target(scene, pattern.verb, marks, target, text)
    tool = fillings["b"].phrase if "b" in fillings else None
    if (
        tool
        and pattern.verb == Verb.ATTACK
        and not any(_is_a_weapon(scene, item) for item in tool.items)
        and not pattern.takes_a_tool
    ):
        strains.append(Marks(costs.COLOR, costs.TRIFLING))  # A holy symbol is thrust at them to be seen.
    return sum(strains, NO_MARKS)


def _sets_aside_its_object(verb: str, marks: Marks) -> bool:
    """What is looked at or for is no mere circumstance, and in "back to camp" nobody means to camp."""
    return OBJECT_AFTER.get(verb) in marks.prepositions or (verb == Verb.BACK and marks.has_purpose)


def _is_turned_to_own_gear(scene: Scene) -> bool:
    faced = scene.namer.referent(scene.focus)
    return faced is not None and faced.where == "carried"


def _of_the_adjuncts(
    scene: Scene, pattern: Pattern, marks: Marks, fillings: dict[str, Filling]
) -> Iterator[Marks]:
    verb = pattern.verb
    if marks.doubt > costs.TRIFLING and "text" in fillings and verb != Verb.ASK:
        yield Marks(doubt=costs.GRAVE)  # Free text would make sense of anything.
    if marks.has_purpose and verb == Verb.GO and "a" not in fillings:
        yield Marks(costs.CONTENT_WORD, costs.SLIGHT)  # In "I am going to hide", nobody is going anywhere.
    if marks.has_purpose and (verb not in ACTIONS or verb in ONLY_A_MEANS):
        yield Marks(costs.MODIFIER * 2)  # "I sit down to rest" is about the rest.

    if marks.has_adjunct and verb == Verb.GO and not fillings and not pattern.words & {"through"}:
        yield Marks(costs.ADJUNCT, costs.SLIGHT)
    if verb == Verb.EXAMINE and "a" not in fillings and scene.focus is None:
        yield Marks(costs.CONTENT_WORD)
    if marks.tool and verb == Verb.GO:
        yield Marks(costs.COLOR, costs.TRIFLING)  # Nobody walks with a spade, in that sense.
    if marks.minutes and "a" not in fillings and verb not in MINUTES_EACH:
        yield Marks(costs.COLOR)

    # In "give it to the king", the king is not to be set aside just because he is not here.
    brought_in = {slot for word in marks.prepositions for slot in scene.vocabulary.slots_after(verb, word)}
    if brought_in - fillings.keys():
        yield Marks(costs.COLOR, 0 if marks.names_a_place else costs.TRIFLING)
    elif marks.prepositions and "a" not in fillings:
        yield Marks(costs.COLOR if marks.names_a_place else costs.ADJUNCT)


def _of_the_target(scene: Scene, verb: str, marks: Marks, target: NounPhrase, text: str) -> Iterator[Marks]:
    if target.everything and marks.has_adjunct:
        yield Marks(doubt=costs.SLIGHT)  # An exception may be hiding in it.
    if len(target.items) > 1 and verb not in ACTIONS:
        yield Marks(costs.MODIFIER * 2)

    is_own_gear = any(item.match.referent.where == "carried" for item in target.items)
    if verb == Verb.ATTACK and is_own_gear and marks.has_adjunct:
        yield Marks(costs.CONTENT_WORD, costs.SLIGHT)  # It is more likely the weapon.

    if verb in WRECKING and is_own_gear and any(item.is_pronoun for item in target.items):
        yield Marks(costs.ADJUNCT, costs.SLIGHT)

    if verb == Verb.THROW and any(map(_stands_for_a_foe, target.items)) and "it" in words_in(text):
        yield Marks(costs.COLOR, costs.TRIFLING)  # "Toss it" is seldom an offer to wrestle.

    if verb == Verb.GO and any(f"{phrase} " in text.lower() for phrase in scene.words.leaning):
        yield Marks(costs.COLOR, costs.SLIGHT)  # "Push on the wall" is not "push on to the hole in the wall".

    is_hurrying = any(
        word in scene.words.hurrying and after in scene.vocabulary.direction_of
        for word, after in pairwise(words_in(text))
    )
    if (
        is_hurrying
        and verb not in RUNNING
        and any(item.match.referent.where == "way" for item in target.items)
    ):
        yield Marks(costs.COLOR, costs.SLIGHT)  # Whoever bolts west does not bolt the door.

    if verb == Verb.GO and is_own_gear:
        yield Marks(costs.VERB_WORD)  # Nobody walks to what they are carrying.

    is_no_destination = any(
        item.match.referent.where in ("carried", "loose", "fixed") for item in target.items
    )
    if verb == Verb.GO and is_no_destination and scene.words.approaching.isdisjoint(words_in(text)):
        yield Marks(costs.COLOR, costs.SLIGHT)


def _has_a_namesake_nearer(scene: Scene, target: NounPhrase, text: str) -> bool:
    """From underground, "the tarn" is the one at the mouth of the mine, and not one that is days away."""
    is_far = any(item.match.referent.where == "region" and item.match.score for item in target.items)
    is_inside = is_far and not scene.play.is_abroad
    return is_inside and any(
        each.referent.where == "place" for each in scene.namer.matches(words_in(text)[-1:], ("place",))
    )


def _stands_for_a_foe(item: Item) -> bool:
    return item.is_pronoun and item.match.referent.where in ("foe", "band")


def _is_a_weapon(scene: Scene, item: Item) -> bool:
    """Once blows are being struck, a flame is one."""
    thing = item.match.referent.subject
    if not isinstance(thing, Thing):
        return False
    return bool(thing.gear) or (thing.has(Trait.LIT) and scene.play.state.battle is not None)
