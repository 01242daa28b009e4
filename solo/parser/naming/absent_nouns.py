"""Words for creatures, people and things that the world has, though this scene does not."""

from collections.abc import Callable, Set
from functools import lru_cache

from solo.gm.core.play import Play
from solo.packs.setting import Setting
from solo.parser.naming.matching import Namer
from solo.parser.naming.names import stem, stems_in
from solo.words.patterns import Phrase
from solo.words.vocabulary import Vocabulary

FOE = frozenset(("foe", "band", "being", "speaker"))
FRIEND = frozenset(("friend", "being"))
ITEM = frozenset(("thing", "portable", "carried", "loose"))
FEATURE = frozenset(("thing", "fixed"))


Described = tuple[tuple[str, ...], ...]
"""Each is a name, and then its traits."""


@lru_cache(maxsize=8)
def _kinds_by_noun(
    vocabulary: Vocabulary, features: Described, items: Described, creatures: tuple[str, ...]
) -> dict[str, Set[str]]:
    """By the stem of the last word of each name. Where two share a word, the later has it."""
    groups = vocabulary.words.groups
    named: list[tuple[str, frozenset[str]]] = [
        *((word, FEATURE | {"door", "way"}) for word in groups["doors"].split()),
        *((name, FEATURE.union(traits)) for name, *traits in features),
        *((word, ITEM | {"weapon"}) for word in groups["arms"].split()),
        *((name, ITEM.union(traits)) for name, *traits in items),
        *((name, FOE) for name in (*creatures, *groups["foes"].split())),
        *((word, FRIEND) for word in groups["folk"].split()),
    ]
    alike = {kinds: kinds for _, kinds in named}  # Hundreds have the same few, and can share a set.
    return {last: alike[kinds] for name, kinds in named for last in stems_in(name)[-1:]}


@lru_cache(maxsize=8)
def _kinds_in_a_game(vocabulary: Vocabulary, load_setting: Callable[[], Setting]) -> dict[str, Set[str]]:
    """A game keeps one way to its setting, and so that can stand for the setting as a key."""
    setting = load_setting()
    features = tuple((each.name, *each.traits) for each in setting.feature.values())
    items = tuple((each.name, *each.traits) for each in setting.item.values())
    creatures = tuple(each.name for each in setting.creature.values())
    return _kinds_by_noun(vocabulary, features, items, creatures)


class AbsentNouns:
    """With no goblin here, "cut the goblin down" is still an attack, and is refused as one."""

    def __init__(self, vocabulary: Vocabulary, play: Play, namer: Namer) -> None:
        self._vocabulary = vocabulary
        self._play = play
        self._namer = namer

    @property
    def _kinds(self) -> dict[str, Set[str]]:
        return _kinds_in_a_game(self._vocabulary, self._play.load_setting)

    def kinds_of(self, phrase: Phrase) -> Set[str]:
        """What a bare name such as "that ugly goblin" would be, if it were here."""
        *before, noun = phrase
        vocabulary = self._vocabulary
        words = vocabulary.words
        if phrase in (("him",), ("her",)):
            return FOE | FRIEND
        if phrase in (("it",), ("them",)):
            return frozenset(("thing",))
        if noun in vocabulary.common or noun in words.acts or noun in vocabulary.direction_of:
            return frozenset()
        if before and self._namer.knows(noun):
            return frozenset()
        if any(
            word in vocabulary.breaks_a_name or self._namer.knows(word) or self._is_someone(word)
            for word in before
        ):
            return frozenset()
        return self._kinds.get(stem(noun), frozenset())

    def someone_in(self, words: Phrase) -> str:
        """The first creature or person who is named and is not here. A topic does not count."""
        words = words[: words.index("about")] if "about" in words else words
        return next((word for word in words if self._is_someone(word) and not self._namer.knows(word)), "")

    def _is_someone(self, word: str) -> bool:
        return word not in self._vocabulary.common and "being" in self._kinds.get(stem(word), ())
