"""The entries of a plot that its counters have not ruled out.

Most conditions wait on a counter, and few commands change one. So a list is kept until one does, with
only what is left to ask of the world.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

from msgspec import Struct

from solo.gm.plots import conditions
from solo.gm.plots.live import LivePlot
from solo.packs.plots.entries import Objective, Passage

E = TypeVar("E", bound=Passage | Objective)


class Shortlist(Struct, Generic[E], frozen=True):
    counts: dict[str, int]
    entries: list[tuple[str, E, conditions.Test]]


def shortlist(
    live: LivePlot, section: Callable[..., Mapping[str, E]], *arguments: str
) -> list[tuple[str, E, conditions.Test]]:
    """`section(live, *arguments)` gives the entries to choose from. It may go by the counters alone."""
    kept: Shortlist[E] | None = live.plot.shortlists.get((section, arguments))
    if kept is None or kept.counts != live.run.counts:
        entries = [
            (key, entry, rest)
            for key, entry in section(live, *arguments).items()
            if (rest := conditions.left_to_ask(live, entry.when)) is not None
        ]
        kept = live.plot.shortlists[section, arguments] = Shortlist(dict(live.run.counts), entries)
    return kept.entries


def holding(live: LivePlot, section: Callable[..., Mapping[str, E]]) -> Iterator[tuple[str, E]]:
    """Those whose conditions hold, in order."""
    return ((key, entry) for key, entry, rest in shortlist(live, section) if rest(live))
