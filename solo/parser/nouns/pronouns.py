"""What "it", "her" and "them" could mean: whatever is in the player's mind, and what the scene is about.

Each candidate has a small cost by how far back it is, so `verify` can choose the one that suits the verb.
"""

from collections.abc import Iterator, Sequence

from solo.gm.core.scope import Referent, Where
from solo.parser import costs
from solo.parser.naming.matching import Match
from solo.parser.naming.names import words_in
from solo.parser.readings import Marks
from solo.parser.scene import Scene
from solo.parser.tokens import Tokens, words_of
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.things import Thing

FURTHER_BACK = 0.35
MOST_CANDIDATES = 4

Group = tuple[Referent, ...]


def antecedents(
    scene: Scene, tokens: Tokens, prefers: Sequence[Where]
) -> Iterator[tuple[tuple[Match, ...], Marks]]:
    known = scene.words
    words = tuple(word for word in words_of(tokens) if word not in known.pronoun_padding)
    is_both = "both" in words_of(tokens)
    if " ".join(words_of(tokens)) in known.one_more:
        words = ("it",)
    if words == ("other",):
        yield from (((Match(0, each),), Marks(interpreted=True)) for each in _others_like_the_last(scene))
        return
    if len(words) > 1 or not (is_both or (words and words[0] in known.pronouns)):
        return

    word = words[0] if words else "them"
    if word in known.genders:
        groups = _people(scene, known.genders[word])
    elif word in known.plural_pronouns:
        groups = _several(scene, prefers)
    else:
        groups = _one_thing(scene, prefers) if word in known.pronouns else []

    if _is_for_foes(prefers):  # Nobody means their own pack by "get them".
        groups = [group for group in groups if group[0].where != "carried"]
    distinct = {tuple(each.subject.id for each in group): group for group in reversed(groups)}
    ordered = [group for group in groups if any(group is each for each in distinct.values())]
    for rank, group in enumerate(ordered[:MOST_CANDIDATES]):
        is_in_hand = not rank and group[0].where == "carried" and "loose" in prefers
        cost = FURTHER_BACK * rank + (
            0 if is_in_hand or _suits(group[0], prefers) else costs.OUT_OF_PLACE / 2
        )
        if rank and ordered[0][0].subject.id == scene.focus:
            cost += costs.MODIFIER  # This very sentence has just dealt with something else.
        # Past the thing last spoken of, the player may have had either in mind.
        is_a_guess = rank or (len(ordered) > 1 and group[0].where == "fixed" and not in_mind(scene))
        doubt = costs.SLIGHT if is_a_guess and not _is_the_scene_s(group[0]) else 0
        yield (
            tuple(Match(0, each, scene.parts.get(each.subject.id, "")) for each in group),
            Marks(cost, doubt, unread=tokens if doubt else (), interpreted=True),
        )


def _others_like_the_last(scene: Scene) -> Iterator[Referent]:
    """For "the other one": what is in the same place, and ends in the same word."""
    for last in in_mind(scene)[:1]:
        kind = words_in(getattr(last.subject, "name", ""))[-1:]
        for each in scene.namer.at(last.where):
            if each.subject is not last.subject and words_in(getattr(each.subject, "name", ""))[-1:] == kind:
                yield each


def _is_for_foes(prefers: Sequence[Where]) -> bool:
    """As a blow is. A look is for whatever was last in mind."""
    return prefers[0] == "foe" and "loose" not in prefers


def _suits(referent: Referent, prefers: Sequence[Where]) -> bool:
    return referent.where in prefers or (referent.where == "band" and "foe" in prefers)


def _is_the_scene_s(referent: Referent) -> bool:
    return referent.where in ("foe", "band")


def in_mind(scene: Scene) -> list[Referent]:
    memory = scene.play.state.memory
    ids = (*scene.named_first, scene.focus, memory.it, *memory.mentioned, memory.speaker)
    return [
        referent
        for referent in map(scene.namer.referent, dict.fromkeys(ids))
        if referent and referent.where != "self"
    ]


def _people(scene: Scene, pronoun: str) -> list[Group]:
    """Whoever faces the hero comes before a companion, however lately the companion spoke."""
    namer = scene.namer
    recent = in_mind(scene)
    foes = [each for each in recent if each.where == "foe"] + namer.at("foe")
    near = {being.id for being in (*scene.play.party, *scene.play.room.people)}
    friends = [each for each in recent if each.where == "friend"]
    friends += [each for each in namer.at("friend") if each.subject.id in near]

    def could_be(referent: Referent) -> bool:
        being = referent.subject
        if not isinstance(being, Being):
            return False
        return being.pronoun == pronoun or (being.creature is not None and being.pronoun in ("it", "they"))

    facing = [each for each in foes if could_be(each)][:1] or (
        namer.at("band") if not any(map(could_be, friends)) else []
    )
    return [(each,) for each in (*facing, *filter(could_be, friends))]


def _one_thing(scene: Scene, prefers: Sequence[Where]) -> list[Group]:
    namer = scene.namer
    recent = [
        each
        for each in in_mind(scene)
        if each.where not in ("friend", "room") or scene.parts.get(each.subject.id)
    ]
    if scene.play.opposition:  # Whoever has walked in on something has forgotten the door.
        forgotten = {scene.play.state.came_by} - {scene.focus}
        recent = [each for each in recent if each.subject.id not in forgotten]
    if any(each.subject.id == scene.focus for each in recent):
        # This very sentence has just dealt with it, so nothing from before the sentence is meant.
        recent = [each for each in recent if each.subject.id in (scene.focus, *scene.named_first)]
    obvious = [] if scene.play.state.memory.it and not scene.play.band else namer.at("band")
    loose = namer.at("loose")
    sole = loose if len(loose) == 1 and "loose" in prefers else []
    if _is_for_foes(prefers):
        last_foe = [each for each in recent if _is_the_scene_s(each)][:1]
        in_a_fight = obvious if scene.play.state.battle or not recent else []
        return [(each,) for each in (*last_foe, *in_a_fight, *recent, *obvious, *sole)]
    anything = [] if recent or obvious else namer.at("fixed")
    return [(each,) for each in (*recent, *sole, *obvious, *anything)]


def _several(scene: Scene, prefers: Sequence[Where]) -> list[Group]:
    """The things last spoken of together, a stack, those in the room, or the hero's friends."""
    namer = scene.namer
    recent = in_mind(scene)
    things = [each for each in recent if isinstance(each.subject, Thing)]
    together = tuple(each for each in things if each.subject.id in scene.play.state.memory.mentioned)
    stacks = [(each,) for each in things[:1] if _is_plural(each)]
    band = [(each,) for each in namer.at("band")]
    loose = tuple(namer.at("loose")) if "loose" in prefers else ()

    # What this very sentence has named comes before an earlier list.
    is_superseded = scene.focus is not None and scene.focus not in scene.play.state.memory.mentioned
    groups = [*([together] if len(together) > 1 and not is_superseded else []), *stacks]
    groups = [*band, *groups] if prefers[0] in ("foe", "band") else [*groups, *band]
    groups += [loose] if len(loose) > 1 else []
    return groups or [(each,) for each in recent[:1]]


def _is_plural(referent: Referent) -> bool:
    thing = referent.subject
    return isinstance(thing, Band) or (
        isinstance(thing, Thing) and (thing.count > 1 or thing.has(Trait.PLURAL, Trait.COINS))
    )
