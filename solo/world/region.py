"""The country around the town: a grid of days' walks, and the places in it."""

from collections import deque
from collections.abc import Set
from functools import partial
from typing import Literal

from msgspec import Struct

from solo.dice import Dice
from solo.packs.english import in_a_sentence
from solo.packs.entries import Prize, RoomKind
from solo.world.things import DIRECTIONS

SIDE = 7
CENTER = SIDE * SIDE // 2
CELLS = range(SIDE * SIDE)
PATCHES = 10

PlaceKind = Literal["town", "site", "lair", "landmark"]


class Place(Struct, omit_defaults=True, kw_only=True):
    id: int
    title: str
    kind: PlaceKind
    cell: int
    entry: str = ""
    """The theme or landmark that it will be built from, when it is first reached."""
    prize: Prize | None = None
    known: bool = False
    left_on: int = 0
    """The day of the last visit, if there has been one."""
    rooms: int = 0
    """How many a plot wants it to have."""
    strong: bool = False
    spot: RoomKind | None = None
    """What a plot has written, for a landmark of its own."""

    @property
    def is_for_one_goal(self) -> bool:
        return self.kind in ("site", "lair") or self.spot is not None

    @property
    def name(self) -> str:
        """As it reads in a sentence."""
        if self.kind == "landmark" and not self.title[0].isupper():
            return f"the {self.title}"
        return in_a_sentence(self.title)


class Region(Struct, omit_defaults=True):
    """Cells are numbered in reading order."""

    terrain: list[str]
    symbols: dict[str, str]
    places: list[Place] = []
    seen: set[int] = set()
    trodden: set[int] = set()
    blighted: set[int] = set()

    @property
    def town(self) -> Place:
        return self.places[0]

    def place(self, place_id: int) -> Place:
        place = self.find(place_id)
        assert place
        return place

    def find(self, place_id: int) -> Place | None:
        for place in self.places:
            if place.id == place_id:
                return place
        return None

    def place_at(self, cell: int) -> Place | None:
        for place in self.places:
            if place.cell == cell:
                return place
        return None

    def free_cells(self, nearest: int, farthest: int) -> list[int]:
        taken = {place.cell for place in self.places}
        return [cell for cell in CELLS if nearest <= distance(CENTER, cell) <= farthest and cell not in taken]

    def route(self, start: int, goal: int, avoiding: Set[int] = frozenset()) -> list[str]:
        """The directions of a shortest way, keeping to ground already walked where there is a choice.

        It goes around the cells to be avoided, unless they cut the goal off.
        """
        routes: dict[int, list[str]] = {start: []}
        frontier = deque([start])
        while frontier and goal not in routes:
            here = frontier.popleft()
            steps = sorted(around(here).items(), key=lambda step: step[1] not in self.trodden)
            for direction, there in steps:
                if there not in routes and (there == goal or there not in avoiding):
                    routes[there] = [*routes[here], direction]
                    frontier.append(there)
        return routes[goal] if goal in routes else self.route(start, goal)


def position(cell: int) -> tuple[int, int]:
    return cell % SIDE, cell // SIDE


def around(cell: int) -> dict[str, int]:
    x, y = position(cell)
    steps = {direction: (x + dx, y + dy) for direction, (dx, dy) in DIRECTIONS.items()}
    return {direction: y * SIDE + x for direction, (x, y) in steps.items() if 0 <= x < SIDE and 0 <= y < SIDE}


def distance(one: int, other: int) -> int:
    return abs(one % SIDE - other % SIDE) + abs(one // SIDE - other // SIDE)


def within(cell: int, days: int) -> set[int]:
    return {each for each in CELLS if distance(cell, each) <= days}


def draw_region(symbols: dict[str, str], dice: Dice) -> Region:
    """Each cell takes the terrain of the nearest patch. The first terrain surrounds the town."""
    home, *wilds = symbols
    centers = dice.shuffled(sorted(within(CENTER, SIDE) - within(CENTER, 1)))[:PATCHES]
    patches = {CENTER: home} | {cell: wilds[place % len(wilds)] for place, cell in enumerate(centers)}
    terrain = [patches[min(reversed(patches), key=partial(distance, cell))] for cell in CELLS]
    return Region(terrain, symbols, seen=within(CENTER, 1), trodden={CENTER})
