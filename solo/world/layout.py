"""The floor plan of a site: cells on a grid, joined as a tree and then given loops."""

from msgspec import Struct

from solo.dice import Dice
from solo.world.things import DIRECTIONS

Cell = tuple[int, int]

WIDEST = 2
"""Cells either side of the entrance, which keeps the map within a narrow window."""
LOOPS = 3


class Link(Struct, frozen=True):
    """From one cell to another, by their places in the plan."""

    start: int
    end: int
    heading: str


class Plan(Struct):
    """The first cell is the camp outside, and the first link is the way in."""

    cells: list[Cell]
    tree: list[Link]
    loops: list[Link]


def draw_plan(rooms: int, dice: Dice) -> Plan:
    while True:
        plan = _grow(rooms, dice)
        if len(plan.loops) >= 2 and dead_ends(plan):
            return plan


def dead_ends(plan: Plan) -> list[int]:
    links = [*plan.tree, *plan.loops]
    return [cell for cell in range(2, len(plan.cells)) if sum(cell in (k.start, k.end) for k in links) == 1]


def _grow(rooms: int, dice: Dice) -> Plan:
    plan = Plan([(0, 0), (0, -1)], [Link(0, 1, "north")], [])
    while len(plan.cells) <= rooms:
        # Mostly the newest room grows, which makes runs of rooms rather than one clump.
        start = len(plan.cells) - 1 if dice.d(3) > 1 else dice.d(len(plan.cells) - 1)
        heading = dice.pick(list(DIRECTIONS))
        x, y = cell = _beside(plan.cells[start], heading)
        if cell not in plan.cells and y < 0 and abs(x) <= WIDEST:
            plan.tree.append(Link(start, len(plan.cells), heading))
            plan.cells.append(cell)
    joined = [{link.start, link.end} for link in plan.tree]
    spare = [
        Link(start, end, heading)
        for start, cell in enumerate(plan.cells[1:], 1)
        for heading in ("north", "east")
        if _beside(cell, heading) in plan.cells
        and {start, (end := plan.cells.index(_beside(cell, heading)))} not in joined
    ]
    plan.loops = dice.shuffled(spare)[: LOOPS + rooms // 16]
    return plan


def _beside(cell: Cell, heading: str) -> Cell:
    dx, dy = DIRECTIONS[heading]
    return cell[0] + dx, cell[1] + dy
