"""Whether a plot has come to an end."""

from solo.gm.core.play import Play
from solo.gm.plots import shortlists
from solo.gm.plots.live import LivePlot, live_plots
from solo.packs.plots.entries import PlotEnding


def ending_due(live: LivePlot) -> str:
    """The name of the first that holds, if any does."""
    for name, _, holds in shortlists.shortlist(live, _endings):
        if holds(live):
            return name
    return ""


def _endings(live: LivePlot) -> dict[str, PlotEnding]:
    return live.plot.ending


def is_the_goal_over(play: Play) -> bool:
    return any(map(ending_due, live_plots(play)[:1]))
