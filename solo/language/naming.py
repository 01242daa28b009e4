"""Which thing a noun phrase means, and the shortest phrase that means a given thing."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from solo.gm.scope import Referent, Where
from solo.gm.verbs.senses import details_of
from solo.language.grammar import name_of
from solo.language.spelling import nearest
from solo.language.vocabulary import Vocabulary
from solo.packs.setting import plural_of
from solo.world.beings import Band, Being
from solo.world.places import Room
from solo.world.region import Place
from solo.world.things import Thing, Way

Phrase = tuple[str, ...]

# How well a phrase fits, lowest first.
EXACT, HEAD, PART, MODIFIER, OUT_OF_PLACE, PREFIX, TYPO, MENTION = 0, 1, 2, 2.5, 3, 10, 20, 30
SHORTEST_PREFIX = 3
ONLY_WHEN_PREFERRED = ("ware", "place", "region")

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


@lru_cache(maxsize=4096)
def words_in(text: str) -> Phrase:
    return tuple(word.removesuffix("'s") for word in _WORD.findall(text.lower().replace("’", "'")))


def _stem(word: str) -> str:
    """Enough to let a plural match its singular."""
    return word.removesuffix("s").removesuffix("e") if len(word) > SHORTEST_PREFIX else word


@lru_cache(maxsize=4096)
def _stems(text: str) -> Phrase:
    return tuple(_stem(word) for word in words_in(text) if word not in ("the", "a", "an"))


class Match(NamedTuple):
    score: float
    referent: Referent
    detail: str = ""


@dataclass
class Named:
    """A referent, and everything that it can be called."""

    referent: Referent
    name: str
    others: list[str]
    kinds: list[str]
    """Words that fit anything of its kind."""
    prose: list[str]

    @cached_property
    def names(self) -> list[Phrase]:
        return [_stems(name) for name in (self.name, *self.others) if _stems(name)]

    @cached_property
    def words(self) -> set[str]:
        return {word for name in (*self.names, *map(_stems, self.kinds)) for word in name}

    @cached_property
    def details(self) -> dict[str, set[str]]:
        if self.referent.where == "place":
            return {}
        return {key: set(_stems(key)) for key in details_of(self.referent.subject)}

    def fit(self, phrase: Phrase) -> Match | None:
        if phrase == self.names[0]:
            return Match(EXACT, self.referent)
        whole = self.words.issuperset(phrase)
        if whole and any(phrase[-1] == name[-1] or name[1:2] == ("of",) for name in self.names):
            return Match(HEAD, self.referent)
        for key, words in self.details.items():
            if phrase[-1] in words and (words | self.words).issuperset(phrase):
                return Match(PART, self.referent, key)
        return Match(MODIFIER, self.referent) if whole else None


class Namer:
    def __init__(
        self, vocabulary: Vocabulary, referents: Sequence[Referent], here: int, traces: dict[int, str]
    ) -> None:
        self._vocabulary, self._here, self._traces = vocabulary, here, traces
        self.named = [self._named(referent) for referent in referents]

    def _named(self, referent: Referent) -> Named:
        subject, kinds = referent.subject, self._vocabulary.words.names.get(referent.where, [])
        if isinstance(subject, Way):
            direction = subject.direction(self._here)
            compass = [direction, *self._vocabulary.words.directions[direction]]
            door = self._vocabulary.words.names["door"] * subject.has("door")
            states = [state for state in ("locked", "stuck") if subject.has(state) and subject.has("tried")]
            prose = [subject.look, self._traces.get(subject.id, "")]
            return Named(
                referent, subject.name, [*subject.aliases, *compass, *door], [*kinds, *states], prose
            )
        if isinstance(subject, Thing):
            by_trait = [
                word for trait in subject.traits for word in self._vocabulary.words.names.get(trait, [])
            ]
            prose = [subject.scene, subject.look, subject.writing, *subject.details.values()]
            return Named(
                referent, subject.name, [plural_of(subject), *subject.aliases], [*kinds, *by_trait], prose
            )
        if isinstance(subject, Room):
            return Named(
                referent,
                subject.name,
                [subject.key] * subject.safe,
                kinds,
                [subject.text, *subject.details.values(), *self._vocabulary.words.names["scenery"]],
            )
        if isinstance(subject, Place):
            return Named(referent, subject.title, [], self._vocabulary.words.names.get(subject.kind, []), [])
        if isinstance(subject, Band):
            return Named(
                referent, kinds[0], [], kinds, [subject.activity.text, *subject.activity.details.values()]
            )
        return self._being(referent, subject, kinds)

    def _being(self, referent: Referent, being: Being, kinds: list[str]) -> Named:
        if kind := being.creature:
            return Named(
                referent,
                name_of(being),
                [kind.name, plural_of(kind), *kind.aliases, being.person.trade if being.person else ""],
                [],
                [kind.look, kind.attack],
            )
        if person := being.person:
            return Named(
                referent,
                being.name,
                [person.trade],
                [*kinds * being.for_hire, person.calling],
                [person.scene, person.look],
            )
        return Named(referent, kinds[0], [being.name], kinds, [])

    def matches(self, phrase: Phrase, prefers: Sequence[Where], guessing: bool) -> list[Match]:
        """The best fits for a phrase: one, several that tie, or none."""
        stems = tuple(map(_stem, phrase))
        found = self._best(stems, prefers)
        if found:
            return found
        if completed := self._respelled(stems, typos=False):
            found = self._best(completed, prefers, PREFIX)
        mentions = [] if found else self._mentions(phrase, stems)
        if guessing and not found and not mentions and (mended := self._respelled(stems, typos=True)):
            found = self._best(mended, prefers, TYPO)
        return found or mentions

    def _eligible(self, prefers: Sequence[Where]) -> Iterable[Named]:
        return (
            n
            for n in self.named
            if n.referent.where in prefers or n.referent.where not in ONLY_WHEN_PREFERRED
        )

    def _best(self, stems: Phrase, prefers: Sequence[Where], penalty: float = 0) -> list[Match]:
        scored = []
        for named in self._eligible(prefers):
            if match := named.fit(stems):
                where = named.referent.where
                place = prefers.index(where) / 100 if where in prefers else OUT_OF_PLACE
                scored.append(match._replace(score=match.score + place + penalty))
        best = min((match.score for match in scored), default=0)
        return [match for match in scored if match.score == best]

    @cached_property
    def known_words(self) -> set[str]:
        return {
            word for named in self.named for words in (named.words, *named.details.values()) for word in words
        }

    def _respelled(self, stems: Phrase, typos: bool) -> Phrase | None:
        words = []
        for word in stems:
            longer = (
                each for each in self.known_words if len(word) >= SHORTEST_PREFIX and each.startswith(word)
            )
            known = (
                word
                if word in self.known_words
                else min(longer, key=lambda each: (len(each), each), default=None)
            )
            known = known or (nearest(word, self.known_words) if typos else None)
            if known is None:
                return None
            words.append(known)
        return tuple(words)

    def _mentions(self, phrase: Phrase, stems: Phrase) -> list[Match]:
        """Any word of a description leads back to whatever it was describing."""
        if len(phrase[-1]) < SHORTEST_PREFIX or phrase[-1] in self._vocabulary.words.prepositions:
            return []
        for named in sorted(self._eligible(()), key=lambda each: each.referent.where == "carried"):
            if any(set(_stems(text)).issuperset(stems) for text in named.prose):
                detail = " ".join(phrase) if isinstance(named.referent.subject, Room) else ""
                return [Match(MENTION, named.referent, detail)]
        return []

    def phrase_for(self, subject_id: int, prefers: Sequence[Where]) -> str:
        named = next(each for each in self.named if each.referent.subject.id == subject_id)
        subject = named.referent.subject
        if isinstance(subject, Way):
            return subject.direction(self._here)
        ties = [match.referent for match in self._best(_stems(named.name), prefers)]
        place = next((place for place, each in enumerate(ties) if each is named.referent), None)
        if place is None:
            return f"{'my' if named.referent.where == 'carried' else 'that'} {named.name}"
        ordinal = next(
            (word for word, value in self._vocabulary.words.ordinals.items() if value == place + 1), ""
        )
        return f"{ordinal} {named.name}".strip() if place else named.name
