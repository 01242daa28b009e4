"""Starting a plot in the middle of a goal."""

from solo.gm.core.play import Play
from solo.gm.plots import planting
from solo.gm.plots.live import LivePlot, live_plots
from solo.packs.plots.library import plot_named
from solo.world.generate.campaign.casting import Caster
from solo.world.generate.campaign.places import Surveyor
from solo.world.plots import Casting, PlotRun
from solo.world.region import Place


def start(play: Play, name: str, cast: dict[str, Casting], owner: int = 0) -> LivePlot:
    """`cast` has any roles and words that are settled already."""
    campaign = play.campaign
    surveyor = Surveyor(play.maker, campaign, set(), placed=_places_in_use(play))
    run = PlotRun(name=name, began=campaign.day, cast=cast, owner=owner)
    companions = [each.id for each in play.state.companions]
    Caster(surveyor, plot_named(play.maker.setting.plot, name), run, companions).begin()

    started = live_plots(play)[-1]
    for role in (*started.plot.thing, *started.plot.person, *started.plot.foes):
        planting.reconcile(started, role)
    return started


def _places_in_use(play: Play) -> list[Place]:
    """Any other is left over from an earlier goal, and may make way if the region is full."""
    campaign = play.campaign
    quest = campaign.quest
    assert quest
    casts = (quest.recast, *(run.cast for run in campaign.plots))
    wanted = {quest.lair, *quest.sites.values(), play.state.bound_for}
    wanted |= {each.place for cast in casts for each in cast.values()}
    wanted |= {rumor.place for rumor in campaign.rumors}
    wanted |= {job.place for job in campaign.jobs if job.stage != "paid"}
    cells = {campaign.cell, *campaign.graves, *(each.cell for each in campaign.left_behind.values())}
    return [place for place in campaign.region.places if place.id in wanted or place.cell in cells]
