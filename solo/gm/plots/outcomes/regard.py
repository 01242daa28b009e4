"""Changing the regard that a faction, a person or the whole town has for the hero."""

from solo.gm.plots.live import LivePlot

A_GOOD_TURN = 2
"""What one person's regard moves by. The whole town's moves by half of it, as does a faction's."""


def please(live: LivePlot, role: str) -> None:
    _shift_regard(live, role, 1)


def anger(live: LivePlot, role: str) -> None:
    _shift_regard(live, role, -1)


def _shift_regard(live: LivePlot, role: str, sign: int) -> None:
    if live.kind_of(role) == "faction":
        if power := live.power(role):
            power.regard += sign
    elif role == "town":
        for each in live.campaign.townsfolk():
            each.feeling = each.feeling._replace(own=each.feeling.own + sign)
    elif folk := live.folk(role):
        own, personal, _ = folk.feeling
        change = sign * A_GOOD_TURN
        folk.feeling = folk.feeling._replace(own=own + change, personal=personal + change)
    else:
        live.casting_to_change(role).regard += sign * A_GOOD_TURN
