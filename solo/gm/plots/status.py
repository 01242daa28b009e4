"""How the goal stands, as `goal` shows it, and so what the hero can be taken to know."""

from collections.abc import Iterator

from solo.gm.core.events import Recited
from solo.gm.plots import conditions, objectives
from solo.gm.plots.live import LivePlot
from solo.gm.plots.options import listing
from solo.gm.plots.wording import as_text, recited
from solo.packs.plots.entries import Status, each_of


def shown(live: LivePlot) -> list[Status]:
    return [each for each in live.plot.status if conditions.holds(live, each.when)]


def row_for(live: LivePlot, status: Status) -> tuple[str, Recited]:
    return as_text(live, status.label), recited(live, status.text)


def shows_levers(live: LivePlot) -> bool:
    return live.plot.levers is not None and conditions.holds(live, live.plot.levers)


def roles_sought(live: LivePlot) -> set[str]:
    """Those that an open objective points to."""
    return {role for step in objectives.open_steps(live) for role in each_of(step.objective.at)}


def texts_seen(live: LivePlot) -> Iterator[str]:
    """All that the hero can read of this plot just now, with its roles unfilled."""
    if live.is_the_goal:
        yield from (live.quest.goal.hook, live.quest.goal.task)
    for row in shown(live):
        yield from (row.label, row.text)
    yield from (step.objective.text for step in objectives.open_steps(live))
    for option in listing.open_anywhere(live):
        yield from (option.label, option.note)
    yield from (
        live.casting(role).name for role in live.plot.place if conditions.holds(live, f"known {role}")
    )
