"""Outcomes that change a faction's strength, and the places that it holds."""

from solo.gm.plots.live import LivePlot


def weaken(live: LivePlot, role: str) -> None:
    if power := live.power(role):
        power.might -= 1


def strengthen(live: LivePlot, role: str) -> None:
    if power := live.power(role):
        power.might += 1


def oust(live: LivePlot, role: str) -> None:
    """From the place where the hero is."""
    place = live.campaign.place
    if (power := live.power(role)) and place and place.id in power.holds:
        power.holds.remove(place.id)


def cede(live: LivePlot, place: str, role: str) -> None:
    ceded = live.place_of(place)
    if (power := live.power(role)) and ceded:
        if holder := live.campaign.holder_of(ceded):
            holder.holds.remove(ceded.id)
        power.holds.append(ceded.id)
