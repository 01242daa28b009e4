"""Where faces come from: a seed, or a player with dice of their own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

from solo.dice.notation import Formula

T = TypeVar("T")

GM = 0
"""The roller of dice that belong to nobody in the story."""


class Dice(ABC):
    @abstractmethod
    def roll(self, count: int, sides: int, who: int = GM, purpose: str = "") -> tuple[int, ...]:
        """Faces of `count` dice, thrown by the actor with the id `who`."""

    def d(self, sides: int) -> int:
        return self.roll(1, sides)[0]

    def total(self, formula: Formula) -> int:
        return sum(self.roll(formula.count, formula.sides)) + formula.bonus

    def one_in(self, sides: int) -> bool:
        return self.d(sides) == 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.d(len(options)) - 1]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.d(len(left)) - 1) for _ in range(len(left))]


class SeededDice(Dice):
    """A named stream. It draws on `random()` alone, the one method that Python keeps stable."""

    def __init__(self, *names: object) -> None:
        self._names = names
        self.used = False

    @cached_property
    def _random(self) -> Random:
        return Random("/".join(map(str, self._names)))

    def roll(self, count: int, sides: int, who: int = GM, purpose: str = "") -> tuple[int, ...]:
        self.used = True
        draw = self._random.random
        if count == 1:
            return (int(draw() * sides) + 1,)
        return tuple([int(draw() * sides) + 1 for _ in range(count)])


class FacesNeeded(Exception):
    """The player must throw real dice before the command can go on."""

    def __init__(self, count: int, sides: int, purpose: str) -> None:
        super().__init__(f"{count}d{sides} for {purpose}")
        self.count = count
        self.sides = sides
        self.purpose = purpose


class RealDice(Dice):
    """The player's own rolls are the throws typed so far; everyone else's come from `others`."""

    def __init__(self, player: int, throws: Iterable[tuple[int, ...]], others: Dice) -> None:
        self._player = player
        self._throws = iter(throws)
        self._others = others

    def roll(self, count: int, sides: int, who: int = GM, purpose: str = "") -> tuple[int, ...]:
        if who != self._player or not count:
            return self._others.roll(count, sides)
        faces = next(self._throws, None)
        if faces is None:
            raise FacesNeeded(count, sides, purpose)
        return faces
