"""What kind of line a sentence is, by the weights learned from content/examples.

It is a logistic regression: each feature adds its weight to some labels, and the totals give their chances.
"""

from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache, lru_cache
from math import exp, sqrt
from operator import itemgetter
from pathlib import Path

from solo.speech.features import EXAMPLES, FIRST_LEAD, features_of
from solo.speech.language import root

WEIGHTS = EXAMPLES / "weights.tsv"
"""A stamp, the labels, and then a line for each feature, with pairs of a label's number and a weight."""
PAGE = 4096
"""About how many bytes are read to find a row."""
SCALE = 10
"""Weights are kept as whole tenths."""
NEGLIGIBLE = 0.001
LIKELY = 0.5
SURE = 0.75
"""Chances at which its callers take its word over a doubtful reading, and over a clear one."""
TELLING = 0.6
"""A word that adds this much to a label's total is part of how that label was said."""


class Family(StrEnum):
    """The first part of a label, such as the "do" of "do.take"."""

    DO = auto()
    GM = auto()
    ASK = auto()
    SAY = auto()
    PLAN = auto()


class Model:
    """The rows stay on the disk. They are in order, so the first of each page says where any one is."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._firsts: list[bytes] = []
        self._starts: list[int] = []
        with path.open("rb") as file:
            file.readline()
            self.labels = file.readline().decode().split()
            while row := file.readline():
                self._firsts.append(row[: row.find(b"\t") + 1])
                self._starts.append(file.tell() - len(row))
                file.read(PAGE)
                file.readline()
            self._starts.append(file.tell())

        self.names_in: dict[str, dict[str, int]] = defaultdict(dict)
        """Each family's names, with the numbers of their labels."""
        for number, label in enumerate(self.labels):
            family, _, name = label.partition(".")
            self.names_in[family][name] = number
        self.weights_of = lru_cache(maxsize=128)(self._weights_of)

    def knows(self, feature: str) -> bool:
        return bool(self.weights_of(feature))

    def _weights_of(self, feature: str) -> dict[int, int]:
        wanted = f"{feature}\t".encode()
        page = self._page(max(0, bisect_right(self._firsts, wanted) - 1))
        row = page.partition(b"\n" + wanted)[2].partition(b"\n")[0]
        numbers = list(map(int, row.split()))
        return dict(zip(numbers[::2], numbers[1::2], strict=True))

    def _page(self, number: int) -> bytes:
        """With the line break before it."""
        start, end = self._starts[number : number + 2]
        with self._path.open("rb", buffering=0) as file:
            file.seek(start - 1)
            return file.read(end - start + 1)


class Chances:
    """How likely one sentence is to have each label."""

    def __init__(self, model: Model, text: str) -> None:
        self._model = model
        self._text = text
        features = [each.name for each in features_of(text)]
        totals = [0] * len(model.labels)
        for name in set(features):
            for label, weight in model.weights_of(name).items():
                totals[label] += weight

        most = max(totals)
        odds = [exp((total - most) / SCALE) for total in totals]
        whole = sum(odds)
        self._chances = array("d", [each / whole for each in odds])  # Hundreds are kept, so each is small.

        verb = next((name for name in features if name.startswith(FIRST_LEAD)), "")
        self.knows_the_verb = not verb or model.knows(verb.removeprefix(FIRST_LEAD)) or model.knows(verb)
        """If it has never seen the first word of substance, its verdict rests on the nouns alone."""

    def of(self, family: Family, names: Iterable[str]) -> float:
        """That it is any one of these."""
        numbers = self._model.names_in[family]
        return sum(self._chances[numbers[name]] for name in names if name in numbers)

    def of_families(self, *families: Family) -> float:
        names_in = self._model.names_in
        return sum(self._chances[number] for family in families for number in names_in[family].values())

    def ranked(self, family: Family) -> list[tuple[str, float]]:
        """The names in a family with their chances, the likeliest first."""
        named = [(name, self._chances[number]) for name, number in self._model.names_in[family].items()]
        return sorted(named, key=itemgetter(1), reverse=True)

    @property
    def likeliest(self) -> str:
        return self._model.labels[self._chances.index(max(self._chances))]

    def likeness(self, *others: "Chances") -> float:
        """From 0 to 1, how far a sentence is the same kind of line as some others, taken together."""
        shared = (
            chance * sum(each._chances[number] for each in others) / len(others)
            for number, chance in enumerate(self._chances)
            if chance > NEGLIGIBLE
        )
        return sum(map(sqrt, shared))

    def places(self, family: Family, name: str) -> frozenset[int]:
        """The words that speak for a label, as against those that say what the sentence is about."""
        label = self._model.names_in[family][name]
        credit: dict[int, float] = defaultdict(float)
        for feature in features_of(self._text):
            weight = self._model.weights_of(feature.name).get(label, 0) / SCALE
            for at in feature.places:
                credit[at] += weight / len(feature.places)
        return frozenset(at for at, each in credit.items() if each >= TELLING)


@cache
def load_model() -> Model:
    return Model(WEIGHTS)


def is_english(word: str) -> bool:
    """Whether the examples have it. Then "the sting" is no slip for the sling."""
    return load_model().knows(root(word))


@lru_cache(maxsize=32)
def classify(text: str) -> Chances:
    return Chances(load_model(), text)
