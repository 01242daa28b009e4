"""Playing one matchup over and over, fast.

Each step of the driver is remembered along with the draws that led to it. A fight that comes the same way
again makes the same draws and skips the work, so what is remembered changes no result.
"""

from bisect import bisect
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from solo.combat import driver
from solo.combat.arena import Arena
from solo.combat.beats import Beat
from solo.combat.conditions import Condition
from solo.combat.state import Fight, Fighter, result
from solo.odds.blows import drawing_blows
from solo.odds.chance import Chance, Odds
from solo.odds.chase import at_bay, is_chased
from solo.odds.matchup import CHASED, Counts, Matchup

T = TypeVar("T")

MOST_ROUNDS = 300
"""About how long a fight may go on before the party gives it up."""
FEW = 8
"""With more fighters than this, a fight seldom comes the same way twice."""
MOST_REMEMBERED = 150_000


class Stream(Chance):
    """Seeded draws. Like `SeededDice`, it rests on `random()` alone."""

    def __init__(self, *names: object) -> None:
        self.random = Random("/".join(map(str, names))).random

    def draw(self, odds: Odds[T]) -> T:
        return odds.values[bisect(odds.cuts, self.random())]


class _Fork(Struct):
    cuts: tuple[float, ...]
    ways: "list[_Fork | _Spot | None]"


class _Spot(Struct):
    fight: Fight
    over: bool
    ways: "list[_Fork | _Spot | None]"
    """Just the one, kept in a list so that it is filled in as a fork's are."""


class _Scout(Chance):
    """Repeats the draws made so far in a step, then makes new ones and leaves a fork at each."""

    def __init__(self, made: list[int], ways: "list[_Fork | _Spot | None]", stream: Stream) -> None:
        self._made = made[::-1]
        self._stream = stream
        self.ways = ways
        self.taken = made[-1] if made else 0

    def draw(self, odds: Odds[T]) -> T:
        if self._made:
            return odds.values[self._made.pop()]
        fork = self.ways[self.taken] = _Fork(odds.cuts, [None] * len(odds.values))
        self.ways = fork.ways
        self.taken = bisect(odds.cuts, self._stream.random())
        return odds.values[self.taken]


def play_out(arena: Arena, fight: Fight, dice: Chance, beats: list[Beat]) -> Fight:
    for _ in range(_most_steps(arena)):
        if not fight.declared and result(arena, fight):
            return fight
        fight = driver.step(arena, fight, dice, beats)
    return _given_up(fight)


def _most_steps(arena: Arena) -> int:
    return 2 * MOST_ROUNDS * sum([len(role.profile.melee.routine) for role in arena.roles])


def _given_up(fight: Fight) -> Fight:
    return fight.marked(0, Condition.FLED)


class Ring:
    def __init__(self, matchup: Matchup, remember: bool = True) -> None:
        """Remembering steps pays only over hundreds of fights."""
        self.matchup = matchup
        self._remember = remember
        self._rules = drawing_blows(matchup.rules)
        self._lineups: dict[Counts, tuple[Arena, dict[Fight, _Spot]]] = {}
        self._remembered = 0

    def play(self, party: Sequence[Fighter], stream: Stream) -> tuple[Fighter, ...]:
        """How one fight leaves the party."""
        counts = self.matchup.counts(stream)
        if self._remembered > MOST_REMEMBERED:
            self._lineups = {}
            self._remembered = 0
        if counts not in self._lineups:
            arena = self.matchup.arena(counts, self._rules)
            self._lineups[counts] = arena, {}
        arena, spots = self._lineups[counts]
        fight = self.matchup.opening(arena, party, stream)[0]
        if self._remember and len(arena.roles) <= FEW:
            fight = self._walk(arena, fight, spots, stream)
        else:
            fight = play_out(arena, fight, stream, [])
        if not is_chased(arena, fight):
            return fight.fighters[: len(party)]

        if self.matchup.cornered:
            arena, fighters, _ = at_bay(arena, fight, self.matchup.apart)
            fight = play_out(arena, driver.begin(arena, fighters, None, stream)[0], stream, [])
        leader, *others = fight.fighters[: len(party)]
        return replace(leader, conditions=leader.conditions | {CHASED}), *others

    def _walk(self, arena: Arena, fight: Fight, spots: dict[Fight, _Spot], stream: Stream) -> Fight:
        spot = self._spot(arena, fight, spots)
        random = stream.random
        for _ in range(_most_steps(arena)):
            if spot.over:
                return spot.fight
            ways = spot.ways
            made = []
            way = ways[0]
            while isinstance(way, _Fork):
                made.append(taken := bisect(way.cuts, random()))
                ways = way.ways
                way = ways[taken]
            if way is None:
                scout = _Scout(made, ways, stream)
                way = self._spot(arena, driver.step(arena, spot.fight, scout, []), spots)
                scout.ways[scout.taken] = way
            spot = way
        return _given_up(spot.fight)

    def _spot(self, arena: Arena, fight: Fight, spots: dict[Fight, _Spot]) -> _Spot:
        new = _Spot(fight, result(arena, fight) is not None, [None])
        spot = spots.setdefault(fight, new)
        self._remembered += spot is new
        return spot
