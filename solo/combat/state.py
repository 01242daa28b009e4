"""What changes in a fight. It is small, immutable and hashable, so that a solver can walk it."""

from collections.abc import Iterable
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from solo.combat.actions import Awaited, Maneuver
from solo.combat.arena import Arena
from solo.combat.conditions import Condition
from solo.rules.values import Health

Side = Literal["party", "foes"]
Result = Literal["won", "lost", "fled"]

HELPLESS = frozenset({Condition.ASLEEP, Condition.BOUND, Condition.DOZING, Condition.YIELDED})
ENDED_BY_A_WOUND = (Condition.ASLEEP, Condition.DOZING, Condition.YIELDED)
GONE = frozenset({Condition.FLED, Condition.YIELDED})
OUT_OF_THE_FIGHT = GONE | {Condition.ASLEEP, Condition.BOUND}
"""For foes. One of the party who is asleep or bound is still there to be struck."""


class Fighter(Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    hp: int
    health: Health = "up"
    at: float = 0
    conditions: frozenset[str] = frozenset()
    held_by: int | None = None
    aim: int | None = None
    """Whom it has shown that it will go for."""
    mp: int = 0
    """For one who casts unbidden."""
    poisoned: bool = False
    fired: int = 0
    used: int = 0
    """A bit for each of its role's items."""
    spent: tuple[tuple[str, str], ...] = ()
    """The powers that have gone off once in this fight, each by its name and its cue."""

    @property
    def helpless(self) -> bool:
        return not HELPLESS.isdisjoint(self.conditions)

    @property
    def able(self) -> bool:
        return self.health == "up" and HELPLESS.isdisjoint(self.conditions)

    @property
    def unaware(self) -> bool:
        """Someone who was facing their attacker can be taken by surprise, but not from behind."""
        caught_out = Condition.SURPRISED in self.conditions and Condition.FACING not in self.conditions
        return caught_out or self.helpless

    def recovered(self) -> "Fighter":
        """With only what outlasts a fight."""
        return Fighter(
            self.hp, self.health, mp=self.mp, poisoned=self.poisoned, fired=self.fired, used=self.used
        )

    def healed(self, amount: int, most: int) -> Self:
        hp = min(self.hp + amount, most)
        return replace(self, hp=hp, health="up" if hp > 0 else self.health)


class Fight(Struct, frozen=True, gc=False):
    fighters: tuple[Fighter, ...]
    order: tuple[tuple[int, ...], ...]
    queue: tuple[tuple[int, ...], ...]
    """The groups that have yet to declare this round."""
    declared: tuple[Maneuver, ...] = ()
    shaken: int = 0
    """The worst setback that the foes' nerve has been tested at."""

    def changed(self, place: int, **changes: Any) -> Self:
        return self.with_fighter(place, replace(self.fighters[place], **changes))

    def with_fighter(self, place: int, fighter: Fighter) -> Self:
        fighters = list(self.fighters)
        fighters[place] = fighter
        return replace(self, fighters=tuple(fighters))

    def marked(self, place: int, *conditions: Condition) -> Self:
        fighter = self.fighters[place]
        return self.with_fighter(place, replace(fighter, conditions=fighter.conditions.union(conditions)))

    def cleared(self, place: int, *conditions: Condition) -> Self:
        fighter = self.fighters[place]
        if fighter.conditions.isdisjoint(conditions):
            return self
        return self.with_fighter(
            place, replace(fighter, conditions=fighter.conditions.difference(conditions))
        )

    def has(self, place: int, condition: Condition) -> bool:
        return condition in self.fighters[place].conditions

    def gap(self, one: int, other: int) -> float:
        return abs(self.fighters[one].at - self.fighters[other].at)

    @property
    def awaits_player(self) -> bool:
        return Awaited in map(type, self.declared)


def standing(arena: Arena, fight: Fight, places: Iterable[int]) -> list[int]:
    """Those of them who are still in the fight. Simulations spend much of their time here."""
    left = []
    for place in places:
        fighter = fight.fighters[place]
        if fighter.health == "up" and (
            OUT_OF_THE_FIGHT.isdisjoint(fighter.conditions) or in_fight(arena, fight, place)
        ):
            left.append(place)
    return left


def in_fight(arena: Arena, fight: Fight, place: int) -> bool:
    fighter = fight.fighters[place]
    out = GONE if place in arena.party else OUT_OF_THE_FIGHT
    return fighter.health == "up" and out.isdisjoint(fighter.conditions)


def is_out_of_shots(arena: Arena, fight: Fight, place: int) -> bool:
    shots = arena.roles[place].shots
    return shots is not None and fight.fighters[place].fired >= shots


def holder(arena: Arena, fight: Fight, place: int) -> int | None:
    """Who has hold of this fighter. A hold ends when the holder drops."""
    by = fight.fighters[place].held_by
    if by is None or fight.has(by, Condition.PRONE):
        return None
    return by if in_fight(arena, fight, by) else None


def result(arena: Arena, fight: Fight) -> Result | None:
    """Whatever has been declared is played out first, so blows can land together."""
    if fight.declared:
        return None
    for place in arena.party:
        conditions = fight.fighters[place].conditions
        if conditions and Condition.FLED in conditions:
            return "fled"
    if not _is_anyone_left(arena, fight, arena.foes):
        return "won"
    return None if _is_anyone_left(arena, fight, arena.party) else "lost"


def _is_anyone_left(arena: Arena, fight: Fight, places: Iterable[int]) -> bool:
    """This is asked after every turn, and a loop is quicker than `any`."""
    for place in places:  # noqa: SIM110
        if in_fight(arena, fight, place):
            return True
    return False
