"""Outcomes that fall on the villain and their plan."""

from solo.gm.plots.live import LivePlot
from solo.gm.plots.outcomes import on_roles
from solo.gm.story import calendar, villain


def delay(live: LivePlot, days: int) -> None:
    live.quest.delay += days


def advance(live: LivePlot) -> None:
    if calendar.next_stage_on(live.quest) and not live.quest.fate:
        calendar.advance_plan(live.play, live.quest)


def besiege(live: LivePlot) -> None:
    """The villain comes to the square, and stays."""
    play = live.play
    quest = live.quest
    if quest.fate or quest.besieged:
        return
    quest.besieged = True
    on_roles.move(live, "villain", "town")
    if play.site.kind == "town" and play.room is play.site.entrance:
        on_roles.bring(live, "villain")


def give_in(live: LivePlot) -> None:
    if not live.quest.fate:
        villain.overthrow(live.play, live.quest, live.band("villain"), "yielded")


def slay(live: LivePlot) -> None:
    if not live.quest.fate:
        on_roles.remove(live, "villain")
        villain.overthrow(live.play, live.quest, None, "slain")
