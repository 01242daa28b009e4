"""Playing a plot's ending, and the epilogue if it is the goal's."""

from solo.gm.core.happenings import PlotEnded
from solo.gm.core.play import Play
from solo.gm.plots import conditions, ending_checks, passages
from solo.gm.plots.live import LivePlot, live_plots
from solo.gm.story import epilogue
from solo.rules.traits import Trait


def play_out(live: LivePlot, name: str) -> None:
    play = live.play
    ending = live.plot.ending[name]
    live.run.ending = name
    if not live.is_the_goal:
        play.pause()
        passages.play_out(live, ending)
        _release_things(live)
        live.campaign.plots.remove(live.run)
        play.announce(PlotEnded(live.run))
        return

    has_won = ending.result == "won"
    epilogue.begin(play)
    if has_won and not ending.text:
        epilogue.tell_the_goals_ending(play)
    passages.play_out(live, ending)
    play.pause()
    for plot in live_plots(play):
        for each in plot.plot.epilogue:
            if conditions.holds(plot, each.when):
                passages.play_out(plot, each)
        _release_things(plot)
        plot.run.asking = ""
    epilogue.close(play, has_won)


def _release_things(live: LivePlot) -> None:
    """They are only keepsakes now."""
    for role in live.plot.thing:
        name = live.casting(role).name
        live.campaign.left_behind.pop(name, None)
        if thing := live.play.carries(name):
            thing.traits.discard(Trait.PRIZE)


def wind_up_matters(play: Play, days: int) -> None:
    """Between goals, a companion's matter that was only waiting on news has the time to get it."""
    for live in [each for each in live_plots(play) if each.run.owner]:
        live.run.days = {name: day - days for name, day in live.run.days.items()}
        if ending := ending_checks.ending_due(live):
            play_out(live, ending)
