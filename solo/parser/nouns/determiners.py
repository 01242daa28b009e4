"""The words before a name that say whose, which and how many."""

from msgspec import Struct

from solo.gm.core.scope import Where
from solo.gm.core.state import DAY
from solo.parser.naming.matching import Match
from solo.parser.naming.names import stem, stems_in
from solo.parser.scene import Scene
from solo.parser.tokens import Tokens, words_of
from solo.speech.language import number_in
from solo.world.beings import Being
from solo.world.things import Thing

OWNERS: tuple[Where, ...] = ("friend", "foe", "fixed", "loose", "way", "carried")


class Determiners(Struct):
    count: int | None = None
    place: int | None = None
    """Which of several alike, from 1."""
    every: bool = False
    is_half: bool = False
    mine: bool = False
    not_mine: bool = False
    owner: Match | None = None
    owner_word: str = ""

    def amount(self, scene: Scene, match: Match, tokens: Tokens) -> tuple[int | None, bool]:
        """How many of a thing are meant, if that is said, and whether the noun is singular."""
        thing = match.referent.subject
        if self.is_half and isinstance(thing, Thing):
            return max(1, (self.count or thing.count) // 2), False
        if self.count or not isinstance(thing, Thing):
            return self.count, False

        word = tokens[-1].word
        is_plural = word.endswith("s") if scene.is_strange(word) else _is_plural(word, thing)
        if tokens[0].article == "some" and not word.endswith("s"):
            return None, thing.count > 1
        if self.every or is_plural:
            alike = [
                each
                for each in scene.namer.at(match.referent.where)
                if getattr(each.subject, "name", "") == thing.name
            ]
            return (len(alike) if len(alike) > 1 and thing.stack == 1 else None), False
        is_just_one = tokens[0].article in ("a", "an") or self.mine
        return (1 if is_just_one and thing.count > 1 else None), thing.count > 1


def _is_plural(word: str, thing: Thing) -> bool:
    """A word that is not the thing's own, such as "food", says nothing of how many."""
    return word.endswith("s") or (stem(word) not in stems_in(thing.name) and thing.count > 1)


def take_determiners(scene: Scene, tokens: Tokens) -> tuple[Determiners, Tokens]:
    """What the opening words of a noun phrase say, and the name that is left."""
    known = scene.words
    found = Determiners(not_mine=tokens[0].article in known.others_possessives)

    owned_from = next((place + 1 for place, token in enumerate(tokens[:-1]) if token.owns), 0)
    if owned_from and (owner := _owner_named(scene, tokens[:owned_from])):
        found.owner = owner
        subject = owner.referent.subject
        is_proper = isinstance(subject, Being) and subject.proper
        found.owner_word = getattr(subject, "name", "") if is_proper else tokens[owned_from - 1].word
        tokens = tokens[owned_from:]

    while tokens and _take_one(scene, found, tokens):
        tokens = tokens[1:]
    return found, tokens


def _owner_named(scene: Scene, tokens: Tokens) -> Match | None:
    name = tuple(word for word in words_of(tokens) if word not in scene.words.possessives)
    matches = scene.namer.matches(name, OWNERS)
    beings_first = sorted(matches, key=lambda match: not isinstance(match.referent.subject, Being))
    return next(iter(beings_first), None)


def _take_one(scene: Scene, found: Determiners, tokens: Tokens) -> bool:
    known = scene.words
    word = tokens[0].word
    if word in known.everything:
        found.every = True
    elif len(tokens) == 1:
        return False
    elif word == "half":
        found.is_half = True
    elif word in known.possessives:
        found.mine = True
    elif word in known.demonstratives:
        found.not_mine = True
    elif (number := number_in(word)) is not None:
        found.count = number * (found.count or 1) if word == "dozen" else number
    elif word in known.ordinals:
        found.place = known.ordinals[word]
    elif (days := _days_in(scene, word)) and tokens[1].word in ("worth", "of"):
        found.count = days * (found.count or 1)
    else:
        return word in (*known.after_a_number, "days") and bool(found.count or found.every or found.is_half)
    return True


def _days_in(scene: Scene, word: str) -> int:
    return scene.words.durations.get(word.removesuffix("s"), 0) // DAY
