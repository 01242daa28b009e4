"""The things that a plan names, and what they are made of."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec.structs import replace

from solo.gm.core.play import Play
from solo.gm.site import scenery
from solo.gm.site.scenery import Scenery
from solo.packs.materials import load_lexicon
from solo.rules.traits import Trait
from solo.speech.language import load_language, plain, stem, stems_in, telling_stems, word_class, words_in
from solo.speech.steps import role_words
from solo.world.things import Thing, Way

Means = Thing | Scenery
Candidate = tuple[Means, set[str], int]
"""With some words for it, and how far those are from being its own name."""
BLINDING = ("dust", "earth", "filth", "cloth", "leather", "water", "grease", "tinder")
LOOSE_STUFF = ("cloth", "dust", "earth", "filth", "grease", "tinder", "water")
UNDERFOOT = ("dust", "earth", "filth")
IN_THE_OPEN = ("wood", "stone", "earth", "plant", "tinder")
INTERCHANGEABLE = (Trait.BLADE, Trait.LONG, Trait.LEVER)
MATERIAL_TRAITS = ("wood", "stone", "metal", "cloth")

_MARKED = re.compile(r"\*([^*]+)\*")


def nouns_in(text: str) -> list[str]:
    """Every word that could be one. The first of "stand back" or of "brass lamp" could not."""
    words = [plain(word) for word in words_in(text)]
    return [
        word
        for before, word, after in zip(["i", *words], words, [*words[1:], ""], strict=False)
        if before not in word_class("before_a_verb")
        and word not in load_language().small_words
        and not load_lexicon().only_describes(word, after)
    ]


def heads_of(names: Iterable[str]) -> set[str]:
    """A flask of oil is both a flask and oil."""
    phrases = (stems_in(part) for name in names for part in name.split(" of "))
    return {phrase[-1] for phrase in phrases if phrase}


def named_in(play: Play, text: str) -> list[Means]:
    """What is carried, lying here or part of the room, in the order of the words for it."""
    said = telling_stems(text)
    candidates = list(_candidates(play))
    found: list[Means] = []
    for word in _heads_in(play, text, candidates):
        fitting = [
            ((len(said & telling_stems(role_of(means).name)), -remove), means)
            for means, heads, remove in candidates
            if word in heads
        ]
        best = max((fit for fit, _ in fitting), default=None)
        found += [means for fit, means in fitting if fit == best and not any(means is each for each in found)]
    # In "the blade of my spade", a sword also answers to "blade".
    carried = [each for each in found if isinstance(each, Thing) and is_carried(play, each)]
    by_alias = [each for each in carried if said.isdisjoint(heads_of([each.name]))]
    return sorted(found, key=lambda means: any(means is each for each in by_alias))


def meant_by(play: Play, phrase: str) -> Means | None:
    """The one thing, way or part of the room that a phrase such as "the end of my pole" is about."""
    said = telling_stems(phrase)
    is_own = not word_class("my").isdisjoint(stems_in(phrase))
    ways = [(way, heads_of([way.name, *way.aliases]) | _states_of(play, way), 2) for way in play.exits]
    nouns = {stem(word): word for word in nouns_in(f"the {phrase}") if stem(word) in said}
    head = set(list(nouns)[-1:])  # "Some bamboo" is the bamboo thicket, but "a bamboo flute" is not.
    loosely = [(each, head & telling_stems(each.name), 4) for each in play.room.things if each.fixed]
    named = [each for each in (*_candidates(play), *ways, *loosely) if not each[1].isdisjoint(nouns)]

    def fit(candidate: Candidate) -> tuple[int, ...]:
        means, heads, remove = candidate
        name = telling_stems(role_of(means).name)
        last = max(at for at, noun in enumerate(nouns) if noun in heads)
        return len(said & (name | heads)), is_carried(play, means) == is_own, last, len(said & name), -remove

    if not named:
        mentioned = reversed(mentioned_in(play, f"the {phrase}"))
        return _stand_in(play, nouns.values()) if is_own else next(mentioned, None)
    best, heads, _ = max(named, key=fit)
    if isinstance(best, Scenery) and stem(best.noun) not in said:
        called = next(word for each, word in nouns.items() if each in heads)
        return scenery.named(play.room, best.detail, called) if load_lexicon().matter(called) else None
    return best if not is_own or is_carried(play, best) or role_of(best).has(Trait.LAID) else None


def _stand_in(play: Play, nouns: Iterable[str]) -> Thing | None:
    """A sword will do for "my knife"."""
    matters = filter(None, map(load_lexicon().matter, nouns))
    traits = [trait for each in matters for trait in INTERCHANGEABLE if trait in each.properties]
    return play.tool(*traits) if traits else None


def _states_of(play: Play, way: Way) -> set[str]:
    """A way also goes by its direction, and by whatever fills it."""
    return {way.direction(play.state.room), *telling_stems(way.blocked)} - load_language().small_words


def _heads_in(play: Play, text: str, candidates: list[Candidate]) -> list[str]:
    """The nouns that name some of these. The "sling" of "sling stone" names no sling."""
    known = {head for _, heads, _ in candidates for head in heads} & telling_stems(text)
    carried = heads_of(each.name for each in play.carried)
    words = [stem(plain(word)) for word in words_in(text)]
    describing = {word for word, after in pairwise(words) if after in known and words.count(word) == 1}
    return [word for word in map(stem, nouns_in(text)) if word in known - (describing & carried)]


def _candidates(play: Play) -> Iterator[Candidate]:
    things = [*play.carried, *([] if play.dark else play.room.things)]
    for thing in things:
        yield thing, heads_of([thing.name]), 0
        yield thing, heads_of(thing.aliases), 2
        if thing.fixed:
            parts = [*_MARKED.findall(thing.scene), *"|".join(thing.details).split("|")]
            yield thing, heads_of(parts), 3

    real = {each.name for each in things}
    for part in [] if play.dark else scenery.all_in(play.room):
        if part.noun not in real:
            yield part, heads_of([part.noun, *part.detail.split("|")]), 1


def mentioned_in(play: Play, text: str) -> list[Scenery]:
    """What is only spoken of in passing, such as the water in a barrel or the sacks under a sleeper."""
    band = play.band
    descriptions = [_description(each) for each in play.room.things if each.fixed]
    descriptions += [band.activity.text] if band and band.activity else []
    mentioned = telling_stems(" ".join(descriptions))

    words = [] if play.dark else [word for word in nouns_in(text) if stem(word) in mentioned]
    return [part for word in words if (part := scenery.named(play.room, "", word))]


def _description(thing: Thing) -> str:
    return " ".join([thing.name, *thing.aliases, thing.scene, thing.look])


def is_described_as(play: Play, means: Means, word_class_name: str) -> bool:
    """Whether the room tells of it with one of these words."""
    if isinstance(means, Scenery):
        description = scenery.sentence_about(play.room, means.noun)
    elif means.fixed and not means.has(Trait.TOPPLED):
        description = f"{means.name} {means.scene} {means.look}"
    else:
        return False
    return not telling_stems(description).isdisjoint(map(stem, word_class(word_class_name)))


def is_solid(word: str) -> bool:
    matter = load_lexicon().matter(word)
    return matter is not None and load_lexicon().material[matter.material].solid


def has_to_be_found(play: Play, word: str) -> bool:
    """It is a thing that could be carried, and that is not to be had just anywhere."""
    lexicon = load_lexicon()
    matter = lexicon.matter(word)
    if matter is None or matter.size == "fixed" or not lexicon.material[matter.material].solid:
        return False
    grows_here = play.is_abroad and matter.material in IN_THE_OPEN
    return not grows_here and lexicon.singular(word) not in word_class("always")


def all_names(means: Means) -> str:
    if isinstance(means, Scenery):
        return f"{means.noun} {means.detail}"
    filling = means.blocked if isinstance(means, Way) else ""
    return " ".join([means.name, *means.aliases, *means.details, means.scene, filling])


def traits_of(means: Means) -> frozenset[str]:
    if isinstance(means, Scenery):
        return means.material.traits | means.matter.properties
    return frozenset(means.traits)


def material_of(means: Means) -> str:
    if isinstance(means, Scenery):
        return means.matter.material
    matter = load_lexicon().matter(means.name.partition(" of ")[0].rpartition(" ")[2])
    by_trait = next((each for each in MATERIAL_TRAITS if each in means.traits), "")
    return means.made_of or by_trait or (matter.material if matter else "")


def is_carried(play: Play, means: Means | None) -> bool:
    return isinstance(means, Thing) and play.owner(means) is not None


def stuff_in(phrase: str) -> Scenery | None:
    """Soot, mud or a rag, which can be had without the room's saying so."""
    lexicon = load_lexicon()
    for word in reversed(nouns_in(f"the {phrase}")):
        matter = None if word in role_words("part") else lexicon.matter(word)
        if matter and (matter.material in UNDERFOOT or lexicon.singular(word) in word_class("always")):
            return Scenery(replace(matter, size="heap"))
    return None


def can_be_lifted(means: Means) -> bool:
    return means.is_portable if isinstance(means, Scenery) else not means.fixed


def is_bulky(means: Means) -> bool:
    if isinstance(means, Scenery):
        return means.matter.size == "large"
    return means.fixed and means.has(Trait.HEAVY, Trait.TOPPLES)


def role_of(means: Means) -> Thing:
    return means.role if isinstance(means, Scenery) else means.portion(1, means.id)


def made_real(play: Play, means: Means, in_hand: bool = False) -> Thing:
    if isinstance(means, Thing):
        return means
    is_a_piece = in_hand and (means.is_plentiful or not means.is_portable)
    return scenery.piece_of(play, means) if is_a_piece else scenery.make_real(play, means)
