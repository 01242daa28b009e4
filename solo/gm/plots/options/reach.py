"""Whether the hero can get at an option from where they stand."""

from solo.gm.people import reputation
from solo.gm.plots import conditions
from solo.gm.plots.live import LivePlot
from solo.packs.plots.entries import Choice, Option

STEALTH = ("sneak", "hide", "pickpocket")


def is_within_reach(live: LivePlot, option: Option) -> bool:
    return is_here(live, option) and not is_stopped_by_foes(live, option)


def is_here(live: LivePlot, option: Option) -> bool:
    if option.at and not conditions.is_at(live, option.at):
        return False
    if not option.party:
        return True
    if live.being(option.party) is None:
        return False
    folk = None if live.kind_of(option.party) == "foes" else live.folk(option.party)
    return not (folk and reputation.regard(live.play, folk) <= reputation.REFUSES)


def is_stopped_by_foes(live: LivePlot, option: Option) -> bool:
    """They put a stop to everything but dealing with them, and stealth that they have not noticed."""
    band = live.play.opposition
    if band is None or (option.party and live.kind_of(option.party) == "foes"):
        return False
    return band.alert == "aware" or not is_stealthy(option)


def is_stealthy(choice: Choice) -> bool:
    return choice.test.partition(" ")[0] in STEALTH and not choice.days
