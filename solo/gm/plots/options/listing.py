"""Which options are open: here, elsewhere, or but for the foes."""

from collections.abc import Callable, Iterator

from solo.gm.core.play import Play
from solo.gm.plots import conditions, shortlists
from solo.gm.plots.live import LivePlot, live_plots
from solo.gm.plots.options import reach
from solo.gm.plots.options.offers import Offer, left_to_take, open_here, wise_here
from solo.packs.plots.entries import Option
from solo.world.region import Place


def at_hand(play: Play) -> list[Offer]:
    return list(_one_by_one(play))


def not_yet_mentioned(play: Play) -> list[Offer]:
    offers = _one_by_one(play, lambda live: open_here(live, besides=live.run.offered))
    return [each for each in offers if each.key not in each.live.run.offered]


def wise(play: Play) -> list[Offer]:
    """Those at hand that a careful player would take, even from under a heading."""
    return [each for each in _one_by_one(play, wise_here) if each.is_wise]


def _one_by_one(play: Play, open_in: Callable[[LivePlot], Iterator[Offer]] = open_here) -> Iterator[Offer]:
    """While an incident waits on an answer, there is nothing else."""
    if play.state.ending or play.state.battle or not play.state.made:
        return
    plots = live_plots(play)
    for live in plots:
        if live.run.asking and (answers := answers_to(live)):
            yield from answers
            return
    for live in plots:
        yield from open_in(live)


def answers_to(live: LivePlot) -> list[Offer]:
    """The choices of the incident that is waiting on one."""
    incident = live.plot.incident.get(live.run.asking)
    if incident is None:
        return []
    choices = (each for each in incident.choice if conditions.holds(live, each.when))
    offers = (Offer(live, live.run.asking, each, incident.party) for each in choices)
    return [each for each in offers if each.is_affordable]


def with_those_listed(play: Play) -> list[Offer]:
    """One that is under a heading can be taken without asking for the list."""
    return [each for offer in at_hand(play) for each in offer.and_all_under_it()]


def labeled(play: Play, label: str) -> Offer | None:
    """No later plot is asked, once one has it."""
    offers = (each for offer in _one_by_one(play) for each in offer.and_all_under_it())
    return next((each for each in offers if each.label == label), None)


def held_up(play: Play) -> list[Offer]:
    """Those that would be at hand, but for the foes."""
    if not play.opposition or play.state.ending or play.state.question:
        return []
    return [
        Offer(live, key, option, option.party)
        for live in live_plots(play)
        for key, option in shortlists.holding(live, left_to_take)
        if reach.is_here(live, option) and (play.state.battle or reach.is_stopped_by_foes(live, option))
    ]


def elsewhere(play: Play) -> Iterator[tuple[Offer, Place]]:
    """Those that are open at some other place that the hero knows."""
    for live in live_plots(play):
        for key, option in shortlists.holding(live, left_to_take):
            post = option.at or option.party
            place = live.place_of(post) if post else None
            is_gone = option.party and conditions.holds(live, f"gone {option.party}")
            offer = Offer(live, key, option, option.party)
            is_away = place is not live.campaign.place and not reach.is_within_reach(live, option)
            if place and place.known and is_away and not (is_gone or offer.is_a_heading):
                yield offer, place


def open_anywhere(live: LivePlot) -> Iterator[Option]:
    """Here, or at some place that the hero knows."""
    for option in left_to_take(live).values():
        post = option.at or option.party
        if conditions.holds(live, option.when) and (not post or conditions.holds(live, f"known {post}")):
            yield option
