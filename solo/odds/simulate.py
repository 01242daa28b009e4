"""Playing a fight out many times."""

from collections import Counter
from collections.abc import Callable
from typing import Literal

from solo.combat.arena import Arena
from solo.combat.driver import run
from solo.combat.state import Fight, Fighter
from solo.dice import Dice

Fate = Literal["win", "fled", "down", "dead"]


def fate(fight: Fight, place: int = 0) -> Fate:
    """How a finished fight left one of the party."""
    return fate_of(fight.fighters[place])


def fate_of(fighter: Fighter) -> Fate:
    if fighter.health != "up":
        return fighter.health
    return "fled" if "fled" in fighter.conditions else "win"


def simulate(arena: Arena, opening: Callable[[Dice], Fight], trials: int, dice: Dice) -> Counter[Fate]:
    return Counter(fate(run(arena, opening(dice), dice, [])) for _ in range(trials))
