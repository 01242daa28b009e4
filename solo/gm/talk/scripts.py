"""Written talk, read into topics and the responses under each."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Self

from msgspec import Struct, msgpack

from solo.gm.core.play import Play
from solo.gm.talk.record import ROLE
from solo.packs.talk import ENTRY, PRONOUN, REPLIES, SPEAKER, Lines, Script, as_list, built_in_scripts
from solo.speech.kinds import ALSO_CUES, Aspect
from solo.speech.language import Stems, stems_in

_ASPECTS = {str(aspect): aspect for aspect in Aspect}


class Response(Struct, frozen=True, cache_hash=True):
    aspects: frozenset[Aspect]
    cues: tuple[Stems, ...]
    """Words in a question that call for it."""
    lines: tuple[str, ...]
    """They are told one at a time, in order."""


class Written(Struct, frozen=True, dict=True):
    """All that an entry has on one topic."""

    owner: str = ""
    names: tuple[str, ...] = ()
    pronoun: str = ""
    packed: bytes = msgpack.encode({})
    """Its lines. Most topics are only ever looked over for their names."""

    @cached_property
    def responses(self) -> tuple[Response, ...]:
        lines = msgpack.decode(self.packed, type=Lines)
        return tuple(_response(keys, text) for keys, text in lines.items() if keys != PRONOUN)

    @cached_property
    def key(self) -> str:
        return f"{self.owner}/{self.names[0]}"

    @cached_property
    def label(self) -> str:
        return next((name for name in self.names if name[0].isupper()), f"the {self.names[0]}")


class Chapter(Struct, frozen=True, dict=True):
    """One entry's script."""

    itself: Written
    """What others say of the entry."""
    speaker: Written
    """What someone says of themselves, because of it."""
    replies: Lines
    topics: tuple[Written, ...]
    first_stems: frozenset[str]
    """Those of all its topics."""

    @cached_property
    def roles(self) -> str:
        """Each `{role}` that its lines use, once."""
        responses = (each for script in (self.speaker, *self.topics) for each in script.responses)
        told = (line for each in responses for line in each.lines)
        replies = (line for each in self.replies.values() for line in as_list(each))
        return " ".join(sorted({f"{{{name}}}" for line in (*told, *replies) for name in ROLE.findall(line)}))


class Sieve(Struct, frozen=True):
    """The written topics that a piece of speech could be about."""

    keys: Sequence[str]
    owners: frozenset[str]
    stems: frozenset[str]

    @classmethod
    def of(cls, text: str, keys: Sequence[str]) -> Self:
        """`keys` are of those that it is known to be about."""
        owners = frozenset(key[:at] for key in keys for at, letter in enumerate(key) if letter == "/")
        return cls(keys, owners, frozenset(stems_in(text)))

    def passes(self, script: Written) -> bool:
        return script.key in self.keys or not self.stems.isdisjoint(first_stems_of(script.names))

    def among(self, owner: str, whole: Chapter) -> Sequence[Written]:
        if owner not in self.owners and self.stems.isdisjoint(whole.first_stems):
            return ()
        return list(filter(self.passes, whole.topics))


@lru_cache(maxsize=512)
def first_stems_of(names: tuple[str, ...]) -> frozenset[str]:
    """A text with none of these uses none of the names."""
    return frozenset(stem for name in names for stem in stems_in(name)[:1])


def chapter(play: Play, owner: str) -> Chapter:
    """A pack's script replaces a built-in one. Each is found by name, so no save needs to hold it."""
    pack = play.state.options.pack
    if pack and owner in pack.talk:
        return _read(owner, pack.talk[owner])
    return _built_in(play.state.options.setting, owner)


@lru_cache(maxsize=256)
def _built_in(setting: str, owner: str) -> Chapter:
    return _read(owner, built_in_scripts(setting).get(owner, {}))


def _read(owner: str, script: Script) -> Chapter:
    topics = {
        key.split("|")[0]: written(owner, key, lines) for key, lines in script.items() if key != REPLIES
    }
    itself = topics.pop(ENTRY, Written())
    speaker = topics.pop(SPEAKER, Written())
    first_stems = first_stems_of(tuple(name for each in topics.values() for name in each.names))
    return Chapter(itself, speaker, script.get(REPLIES, {}), tuple(topics.values()), first_stems)


@lru_cache(maxsize=128)
def heading(owner: str, key: str) -> Written:
    """A topic's names, without its lines."""
    return written(owner, key, {})


def written(owner: str, key: str, lines: Lines) -> Written:
    names = tuple(name for name in key.split("|") if name not in (ENTRY, SPEAKER))
    return Written(owner, names, str(lines.get(PRONOUN, "")), msgpack.encode(lines))


def _response(keys: str, text: str | list[str]) -> Response:
    return Response(*_aspects_and_cues(keys), tuple(as_list(text)))


@lru_cache(maxsize=256)
def _aspects_and_cues(keys: str) -> tuple[frozenset[Aspect], tuple[Stems, ...]]:
    """Most responses are under one of a few keys, and share these."""
    words = keys.split("|")
    aspects = frozenset(_ASPECTS[word] for word in words if word in _ASPECTS)
    cues = tuple(
        filter(None, (stems_in(word) for word in words if word not in _ASPECTS or word in ALSO_CUES))
    )
    return aspects, cues
