"""What kind of line a sentence is, by the weights learned from content/examples.

It is a logistic regression: each feature adds its weight to some labels, and the totals give their chances.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache, cached_property, lru_cache
from math import exp, sqrt

from solo.speech.features import EXAMPLES, FIRST_LEAD, Feature, features_of

WEIGHTS = EXAMPLES / "weights.tsv"
"""A stamp, the labels, and then a line for each feature, with pairs of a label's number and a weight."""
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
    def __init__(self, text: str) -> None:
        _, labels, *self._rows = text.splitlines()
        self.labels = labels.split("\t")
        self.weights_of = lru_cache(maxsize=256)(self._weights_of)

    def knows(self, feature: str) -> bool:
        return bool(self.weights_of(feature))

    def _weights_of(self, feature: str) -> dict[int, int]:
        """The rows are in order, so only those that are asked for need be read."""
        start = bisect_left(self._rows, f"{feature}\t")
        name, _, pairs = "".join(self._rows[start : start + 1]).partition("\t")
        numbers = list(map(int, pairs.split())) if name == feature else []
        return dict(zip(numbers[::2], numbers[1::2], strict=True))


class Chances:
    """How likely one sentence is to have each label."""

    def __init__(self, model: Model, features: list[Feature]) -> None:
        self._model = model
        self._features = features
        totals = [0] * len(model.labels)
        for name in {each.name for each in features}:
            for label, weight in model.weights_of(name).items():
                totals[label] += weight

        most = max(totals)
        odds = [exp((total - most) / SCALE) for total in totals]
        whole = sum(odds)
        self._chances = {label: each / whole for label, each in zip(model.labels, odds, strict=True)}

    def of(self, family: Family, names: Iterable[str]) -> float:
        """That it is any one of these."""
        return sum(self._chances.get(f"{family}.{name}", 0) for name in names)

    def of_families(self, *families: Family) -> float:
        return sum(chance for family in families for _, chance in self.ranked(family))

    def ranked(self, family: Family) -> list[tuple[str, float]]:
        """The names in a family with their chances, the likeliest first."""
        return self._by_family[family]

    @cached_property
    def _by_family(self) -> dict[str, list[tuple[str, float]]]:
        found = defaultdict(list)
        for label, chance in sorted(self._chances.items(), key=lambda each: -each[1]):
            family, _, name = label.partition(".")
            found[family].append((name, chance))
        return found

    @property
    def likeliest(self) -> str:
        return max(self._chances, key=self._chances.__getitem__)

    @property
    def knows_the_verb(self) -> bool:
        """If it has never seen the first word of substance, its verdict rests on the nouns alone."""
        verb = next((each.name for each in self._features if each.name.startswith(FIRST_LEAD)), "")
        return not verb or self._model.knows(verb.removeprefix(FIRST_LEAD)) or self._model.knows(verb)

    def likeness(self, *others: "Chances") -> float:
        """From 0 to 1, how far a sentence is the same kind of line as some others, taken together."""
        shared = (
            chance * sum(each._chances[label] for each in others) / len(others)
            for label, chance in self._chances.items()
            if chance > NEGLIGIBLE
        )
        return sum(map(sqrt, shared))

    def places(self, family: Family, name: str) -> frozenset[int]:
        """The words that speak for a label, as against those that say what the sentence is about."""
        label = self._model.labels.index(f"{family}.{name}")
        credit: dict[int, float] = defaultdict(float)
        for feature in self._features:
            weight = self._model.weights_of(feature.name).get(label, 0) / SCALE
            for at in feature.places:
                credit[at] += weight / len(feature.places)
        return frozenset(at for at, each in credit.items() if each >= TELLING)


@cache
def load_model() -> Model:
    return Model(WEIGHTS.read_text(encoding="utf-8"))


@lru_cache(maxsize=32)
def classify(text: str) -> Chances:
    return Chances(load_model(), features_of(text))
