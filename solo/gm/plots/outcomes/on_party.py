"""Outcomes that fall on the hero's companions. One who is not in the party is passed over."""

from typing import cast

from solo.gm.core.happenings import Behaved
from solo.gm.people import loyalty
from solo.gm.plots.live import LivePlot
from solo.packs.natures import Conduct
from solo.world.beings import Being

A_RECONCILIATION = 3


def _companions(live: LivePlot, *roles: str) -> list[Being]:
    names = [live.casting(role).name for role in roles]
    return [each for each in live.play.state.companions if each.name in names]


def deed(live: LivePlot, conduct: str) -> None:
    live.play.announce(Behaved(cast(Conduct, conduct)))


def promote(live: LivePlot, role: str) -> None:
    for companion in _companions(live, role):
        live.play.rules.raise_to(companion.sheet, companion.level + 1)


def reconcile(live: LivePlot, one: str, other: str) -> None:
    if len(pair := _companions(live, one, other)) == 2:
        loyalty.shift_rapport(live.play, pair[0], pair[1], A_RECONCILIATION)
