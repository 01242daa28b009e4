"""Finding where each room of a plan lies, from the directions of its ways alone."""

from itertools import count

from solo.packs.adventures.plan import CAMP, OPPOSITE, Passage
from solo.world.things import STEPS

Places = dict[str, list[int]]
"""East, south and down from the camp."""

MOST_PASSES = 60


def place_rooms(names: list[str], passages: list[Passage]) -> Places:
    """Ways are stretched until every loop closes. If none would, as in a maze, some are left to wind."""
    places = _paced_out(names, passages)
    stretched = {name: list(place) for name, place in places.items()}
    for _ in range(MOST_PASSES):
        if not [each for each in passages if _stretch(stretched, each)]:
            is_apart = len(set(map(tuple, stretched.values()))) == len(stretched)
            return stretched if is_apart else places
    return places


def _paced_out(names: list[str], passages: list[Passage]) -> Places:
    """Each room goes one step from the first that leads to it, or as much farther as it takes to be clear."""
    steps: dict[str, list[tuple[str, str]]] = {name: [] for name in names}
    for start, heading, way in passages:
        steps[start].append((heading, way.to))
        steps[way.to].append((OPPOSITE[heading], start))

    places = {CAMP: [0, 0, 0]}
    waiting = [CAMP]
    for here in waiting:
        for heading, there in steps[here]:
            if there not in places:
                places[there] = _first_clear(places, places[here], heading)
                waiting.append(there)

    for name in names:
        if name not in places:
            places[name] = _first_clear(places, places[CAMP], "south")
    return places


def _first_clear(places: Places, start: list[int], heading: str) -> list[int]:
    """A stair slants sooner than pass through a level."""
    first = [at + step for at, step in zip(start, STEPS[heading], strict=True)]
    onward = STEPS["east" if heading in ("up", "down") else heading]
    tries = ([at + far * step for at, step in zip(first, onward, strict=True)] for far in count())
    return next(place for place in tries if place not in places.values())


def _stretch(places: Places, passage: Passage) -> bool:
    """Move one end east or south, so that the way runs true. Returns whether either had to move."""
    start = places[passage.start]
    end = places[passage.way.to]
    before = (*start, *end)
    if passage.heading in ("up", "down"):
        return False

    for axis, step in enumerate(STEPS[passage.heading][:2]):
        if step > 0:
            end[axis] = max(end[axis], start[axis] + 1)
        elif step < 0:
            start[axis] = max(start[axis], end[axis] + 1)
        else:
            start[axis] = end[axis] = max(start[axis], end[axis])
    return (*start, *end) != before
