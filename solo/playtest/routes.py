"""Finding a way across the known part of a site."""

import heapq
from collections.abc import Container, Mapping

from solo.playtest.sights import Chart, Exit

BARRED_DETOUR = 3
"""How many rooms out of its way a bot will go, sooner than force a door."""


def first_step(
    chart: Chart, start: int, goals: Container[int | None], detours: Mapping[int, int], came_by: int | None
) -> Exit | None:
    """On the easiest route to any goal, where a goal of None is the unexplored.

    `detours` is how far it is worth going to keep out of a room. Turning back does not cross this one.
    """
    frontier = [
        (_length(way, detours) + detours.get(start, 0) * (way.id != came_by), way.id, start, way, way)
        for way in chart.exits[start]
    ]
    heapq.heapify(frontier)
    reached = {start}
    while frontier:
        cost, _, _, first, last = heapq.heappop(frontier)
        if last.to in reached:
            continue
        if last.to in goals:
            return first
        if last.to is not None:
            reached.add(last.to)
            for way in chart.exits[last.to]:
                heapq.heappush(frontier, (cost + _length(way, detours), way.id, last.to, first, way))
    return None


def _length(way: Exit, detours: Mapping[int, int]) -> int:
    return 1 + BARRED_DETOUR * way.barred + detours.get(way.to or 0, 0)
