"""What each thing in scope can be called."""

import re
from functools import lru_cache
from sys import intern

from msgspec import Struct

from solo.gm.core.play import Play
from solo.gm.core.scope import Referent, Subject, Where, details_of
from solo.gm.creatures.bodyguards import guards_of
from solo.gm.site.features import rope_at
from solo.narration.inflection import name_of
from solo.packs.setting import plural_of
from solo.rules.traits import Trait
from solo.words.patterns import Phrase
from solo.words.vocabulary import Words
from solo.world.beings import Band, Being
from solo.world.places import Room
from solo.world.region import Place
from solo.world.things import Thing, Way

SHORTEST_STEM = 3

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


@lru_cache(maxsize=1024)
def words_in(text: str) -> Phrase:
    return tuple(intern(word.removesuffix("'s")) for word in _WORD.findall(text.lower().replace("’", "'")))


@lru_cache(maxsize=2048)
def stem(word: str) -> str:
    """Enough to let a plural match its singular."""
    for ending in "se":
        word = word.removesuffix(ending) if len(word) > SHORTEST_STEM else word
    return word


@lru_cache(maxsize=1024)
def stems_in(text: str) -> Phrase:
    return tuple(stem(word) for word in words_in(text) if word not in ("the", "a", "an"))


class Names(Struct, frozen=True):
    """Everything that one thing answers to, as stems."""

    own: Phrase
    heads: frozenset[str]
    """The nouns among its words, as against the adjectives."""
    words: frozenset[str]
    parts: dict[str, frozenset[str]]
    """The words of each of its details."""
    every_word: frozenset[str]
    spelled: frozenset[str]
    """Every word as it is written, to measure a typo against."""


@lru_cache(maxsize=256)
def _names(names: tuple[str, ...], kinds: tuple[str, ...], details: tuple[str, ...]) -> Names:
    """Keyed by the words themselves, so a thing that changes simply gets another entry."""
    phrases = [phrase for phrase in map(stems_in, names) if phrase]
    heads = frozenset(word for each in phrases for word in (each if each[1:2] == ("of",) else each[-1:]))
    words = frozenset(stems_in(" ".join(names + kinds)))
    parts = {key: frozenset(stems_in(key)) for key in details}
    spelled = frozenset(words_in(" ".join(names + kinds + details)))
    return Names(stems_in(names[0]), heads - {"of"}, words, parts, words.union(*parts.values()), spelled)


def own_name(subject: Subject, where: Where, words: Words) -> str:
    if isinstance(subject, Thing):
        return subject.name
    if isinstance(subject, Band) or where == "self":
        return words.names[where][0]
    if isinstance(subject, Place):
        return subject.title
    return name_of(subject) if isinstance(subject, Being) else subject.name


class Named:
    """A referent and its names, which are worked out only if it could be what is meant."""

    __slots__ = ("_distant", "_names", "_play", "_words", "referent", "where")

    def __init__(self, referent: Referent, words: Words, play: Play, distant: bool) -> None:
        """Someone `distant` can be called on by name, but what they wear and hold is out of sight."""
        self._distant = distant or referent.where == "place"
        self.referent = referent
        self.where = referent.where
        self._words = words
        self._play = play
        self._names: Names | None = None

    @property
    def name(self) -> str:
        return own_name(self.referent.subject, self.where, self._words)

    @property
    def names(self) -> Names:
        if self._names is None:
            others, sorts = self._others()
            known = self._words.names
            kinds = tuple(word for sort in sorts if sort in known for word in known[sort])
            details = () if self._distant else tuple(details_of(self.referent.subject))
            self._names = _names((self.name, *others), kinds, details)
        return self._names

    def _others(self) -> tuple[list[str], list[str]]:
        """Its other names, and the sorts of thing that it is, each of which brings more."""
        subject = self.referent.subject
        if isinstance(subject, Way):
            return self._of_a_way(subject)
        if isinstance(subject, Thing):
            rope = rope_at(subject)
            names = [plural_of(subject), *subject.aliases, *([rope.name] if rope else [])]
            names += self._words.names["locked"] if subject.has(Trait.LOCKED) else []
            return names, [subject.gear, *subject.traits]
        if isinstance(subject, Room):
            return self._of_a_room(subject)
        if isinstance(subject, Place):
            return [], [subject.kind]
        if isinstance(subject, Band):
            return [], ["band"]

        names, sorts = _of_a_being(subject)
        band = self._play.band if self.where == "foe" else None
        return names, [*sorts, "bodyguard"] if band and subject in guards_of(band) else sorts

    def _of_a_room(self, room: Room) -> tuple[list[str], list[str]]:
        """From inside a site, its entrance is the camp."""
        if not room.safe:
            return [], [self.where]
        site = self._play.site
        is_the_camp = self.where == "place" and site.kind == "site" and room is site.entrance
        names = [room.key, *(self._words.names["camp"] if is_the_camp else ())]
        return names, [self.where, f"the {room.key}"]

    def _of_a_way(self, way: Way) -> tuple[list[str], list[str]]:
        """It also goes by what it is wedged or roped with, and by a room beyond that is only on a plan."""
        here = self._play.state.room
        direction = way.direction(here)
        names = [*way.aliases, direction, *self._words.directions.get(direction, ())]
        if way.has(Trait.DOOR):
            names += self._words.names["door"]
        carried = {thing.name for thing in self._play.carried} if way.contents else set()
        names += [each.name for each in way.contents if each.name not in carried]
        beyond = way.beyond(here)
        names += [
            room.name
            for room in self._play.site.rooms
            if room.id == beyond and room.charted and not room.visited
        ]

        site = self._play.site
        if here == site.entrance.id and not self._play.state.campaign:
            names.append(site.title)

        states = [f"found {each}" for each in ("locked", "stuck") if {each, Trait.TRIED} <= way.traits]
        states += [] if way.has(Trait.WALKED) else ["untaken"]
        names += self._words.names["locked"] if "found locked" in states else []
        states += ["doorway"] if way.has(Trait.DOOR) else []
        return names, ["way", *states, *way.traits & {Trait.REVEALED}]

    @property
    def prose(self) -> list[str]:
        """Whatever the player may have read about it."""
        subject = self.referent.subject
        details = details_of(subject).values()
        if isinstance(subject, Thing):
            return [subject.scene, subject.look, subject.writing, *details]
        if isinstance(subject, Room):
            return [subject.text, *details, *self._words.names["scenery"]]
        if isinstance(subject, Band):
            return [subject.activity.text, *details]
        if isinstance(subject, Being) and (kind := subject.creature):
            return [kind.look, kind.attack]
        person = subject.person if isinstance(subject, Being) and not self._distant else None
        return [person.scene, person.look, *details] if person else []


def _of_a_being(being: Being) -> tuple[list[str], list[str]]:
    trade = being.person.trade if being.person else ""
    if kind := being.creature:
        names = [kind.name, plural_of(kind), *kind.aliases, trade]
        return names, [being.pronoun] if being.has(Trait.SPEAKS) else []
    if being.person is None:
        return [being.name], ["self"]

    sorts = [f"the {trade}", being.pronoun, "person"]
    if being.for_hire:
        sorts += [being.person.calling, "friend"]
    if being.sells:
        sorts.append("seller")
    return [trade], sorts
