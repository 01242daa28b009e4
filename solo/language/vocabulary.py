"""The words that the GM knows, from content/vocabulary."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from msgspec import Struct

from solo.packs.files import content_folder, read_toml

Slots = dict[str, tuple[str, ...]]


class VerbEntry(Struct, forbid_unknown_fields=True):
    say: list[str]
    """Patterns: `a|b` is either, `word?` may be left out, and {a}, {b}, {text} and {spell} are slots."""
    help: str = ""
    replies: dict[str, str | list[str]] = {}
    """For when the verb changes nothing, by the kind or trait of what it was tried on."""


class Words(Struct, forbid_unknown_fields=True):
    lead_ins: list[str] = []
    fillers: set[str] = set()
    determiners: set[str] = set()
    pronouns: set[str] = set()
    everything: set[str] = set()
    prepositions: set[str] = set()
    afterthoughts: list[str] = []
    yes: set[str] = set()
    no: set[str] = set()
    numbers: dict[str, int] = {}
    ordinals: dict[str, int] = {}
    directions: dict[str, list[str]] = {}
    names: dict[str, list[str]] = {}
    """What anything of a kind may be called: any way is an "exit"."""


class VocabularyFile(Struct, forbid_unknown_fields=True):
    words: Words | None = None
    verb: dict[str, VerbEntry] = {}


class Pattern:
    def __init__(self, verb: str, text: str) -> None:
        self.verb, self.text = verb, text

    @cached_property
    def parts(self) -> list[str]:
        return self.text.split()

    def fits(self, words: Sequence[str], part: int = 0, at: int = 0) -> Iterator[Slots]:
        """Every way of filling the slots so that the pattern covers the words."""
        if part == len(self.parts):
            if at == len(words):
                yield {}
            return
        token = self.parts[part]
        if token[0] == "{":
            for end in range(at + 1, len(words) + 1):
                for rest in self.fits(words, part + 1, end):
                    yield {token[1:-1]: tuple(words[at:end]), **rest}
            return
        if at < len(words) and words[at] in token.rstrip("?").split("|"):
            yield from self.fits(words, part + 1, at + 1)
        if token[-1] == "?":
            yield from self.fits(words, part + 1, at)


class Vocabulary:
    def __init__(self, words: Words, verbs: dict[str, VerbEntry]) -> None:
        self.words, self.verbs = words, verbs
        self.lead_ins = sorted((tuple(each.split()) for each in words.lead_ins), key=len, reverse=True)
        self.direction_of = {word: name for name, also in words.directions.items() for word in (name, *also)}
        self.starting: dict[str, list[Pattern]] = defaultdict(list)
        """Patterns by their first word. Those that begin with a slot are under the empty word."""
        for verb, entry in verbs.items():
            for text in entry.say:
                first, pattern = text.partition(" ")[0], Pattern(verb, text)
                for word in [""] if first[0] == "{" else first.split("|"):
                    self.starting[word].append(pattern)
        self.starting = dict(self.starting)

    @cached_property
    def known(self) -> set[str]:
        patterns = " ".join(text for entry in self.verbs.values() for text in entry.say)
        return set(patterns.replace("|", " ").replace("?", "").split())

    def spelling(self, verb: str, slots: set[str]) -> str:
        """The plainest way to say a verb with these slots, as a format string."""
        for text in self.verbs[verb].say:
            parts = [part.split("|")[0] for part in text.split() if part[-1] != "?"]
            if {part[1:-1] for part in parts if part[0] == "{"} == slots:
                return " ".join(parts)
        raise LookupError(f"No way to say {verb} with {slots}")


@cache
def load_vocabulary() -> Vocabulary:
    files = [
        read_toml(path, VocabularyFile) for path in sorted((content_folder() / "vocabulary").glob("*.toml"))
    ]
    words = next(file.words for file in files if file.words)
    return Vocabulary(words, {name: entry for file in files for name, entry in file.verb.items()})
