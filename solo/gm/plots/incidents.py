"""What happens of itself in the plots: after a command, as each day passes, and on the road."""

from functools import cache
from operator import attrgetter

from solo.gm.core.happenings import DayPassed, Interrupted, RoadTraveled, Startled
from solo.gm.core.intents import Question
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.plots import conditions, ending_checks, factions, passages, shortlists
from solo.gm.plots.live import LivePlot, live_plots
from solo.gm.plots.options import listing
from solo.gm.story import creation
from solo.packs.plots.entries import Incident, each_of
from solo.packs.plots.phrases import read_condition, read_outcome

OF_THE_SPOT = (
    "at",
    "doorstep",
    "facing",
    "placed",
    "inside",
    "innermost",
    "depth",
    "explored",
    "wild",
    "peace",
)
"""The words of conditions that wait for the hero to have arrived somewhere."""
WHILE_CHOOSING = (Verb.ASK, Verb.EXAMINE, Verb.READ)
"""These take no time, and may help the hero to make up their mind."""
NEED_A_SCENE = ("days", "hours", "bring", "go", "slip_in", "slip_out", "slip_back", "besiege")
"""Outcomes that cannot fall in the middle of a journey or a stay."""


def _is_due(live: LivePlot, key: str, incident: Incident) -> bool:
    return conditions.holds(live, incident.when) and _is_ready(live, key, incident)


def _is_ready(live: LivePlot, key: str, incident: Incident) -> bool:
    """Its time has come round, and whoever it is with is at hand."""
    if key in live.run.counts and not 0 < incident.every <= conditions.number(live, f"{key}.ago"):
        return False
    return not incident.party or live.being(incident.party) is not None


def _still_to_come(live: LivePlot) -> dict[str, Incident]:
    """Apart from those of the road."""
    incidents = live.plot.incident.items()
    return {
        key: each for key, each in incidents if not each.road and (each.every or key not in live.run.counts)
    }


def _can_be_put(live: LivePlot, incident: Incident) -> bool:
    """A choice waits until nobody else has a claim on the hero."""
    play = live.play
    is_with_the_foes = bool(incident.party) and live.kind_of(incident.party) == "foes"
    has_foes_to_bring = any(each.startswith("bring ") for each in each_of(incident.does))
    if not (incident.choice or has_foes_to_bring):
        return True
    return (play.opposition is None or is_with_the_foes) and not creation.has_a_choice_due(play)


def next_due(live: LivePlot) -> str:
    """What the road has brought comes first."""
    if live.run.due:
        return live.run.due
    for key, incident, holds in shortlists.shortlist(live, _still_to_come):
        if holds(live) and _is_ready(live, key, incident) and _can_be_put(live, incident):
            return key
    return ""


def happen(live: LivePlot, key: str) -> None:
    play = live.play
    incident = live.plot.incident[key]
    live.run.due = ""
    live.count_one(key)
    if incident.road:
        live.campaign.used.add(_as_met(live, key))
    if incident.choice:
        live.run.asking = key
    if incident.text or incident.says or incident.case:
        play.pause()
        play.announce(Startled())
    tell = passages.play_out if live.run.counts[key] == 1 else passages.play_out_again
    tell(live, incident, incident.party)


def is_waiting(play: Play) -> bool:
    """On a choice that an incident has put."""
    return any(map(attrgetter("asking"), play.campaign.plots))


def put_the_question(play: Play) -> None:
    for live in live_plots(play) if is_waiting(play) else ():
        if live.run.asking and (answers := listing.answers_to(live)):
            play.state.question = Question(
                "plot.choose", tuple(each.answer for each in answers), insists=True, allows=WHILE_CHOOSING
            )
            return
        live.run.asking = ""


def on_day_passed(play: Play, _: DayPassed) -> None:
    """News is told as it comes. Anything more stops the journey or the stay, and is played out after it."""
    factions.move(play)
    for live in live_plots(play):
        for key, incident in _still_to_come(live).items():
            if _is_of_the_spot(incident) or not _is_due(live, key, incident):
                continue
            if _needs_a_scene(incident):
                play.announce(Interrupted())
            else:
                happen(live, key)
    if ending_checks.is_the_goal_over(play):
        play.announce(Interrupted())


def _is_of_the_spot(incident: Incident) -> bool:
    return bool(incident.party) or any(map(_speaks_of_the_spot, each_of(incident.when)))


@cache
def _speaks_of_the_spot(phrase: str) -> bool:
    clauses = [each for clauses in read_condition(phrase) for each in clauses]
    words = {term.word for each in clauses for terms in each.sums for term in terms}
    return not words.union(each.kind for each in clauses).isdisjoint(OF_THE_SPOT)


def _needs_a_scene(incident: Incident) -> bool:
    does = (phrase for each in incident.within() for phrase in each_of(each.does))
    return bool(incident.choice) or any(read_outcome(each).kind in NEED_A_SCENE for each in does)


def on_road_traveled(play: Play, road: RoadTraveled) -> None:
    """Each plot with something for this road is as likely as another. What has not been met comes first."""
    met = play.campaign.used | set(play.state.options.passed_over)
    due = _due_on_the_road(play, pressing=True)
    if not due and road.is_eventful:
        due = _due_on_the_road(play, pressing=False)
    fresh = [
        (live, [key for key in keys if live.is_the_goal or _as_met(live, key) not in met])
        for live, keys in due
    ]
    if candidates := [each for each in fresh if each[1]] or due:
        live, keys = play.dice.pick(candidates)
        live.run.due = play.dice.pick(keys)
        play.announce(Interrupted())


def _due_on_the_road(play: Play, pressing: bool) -> list[tuple[LivePlot, list[str]]]:
    """Each plot that has any, with their names."""
    due = []
    for live in live_plots(play):
        of_the_road = ((key, each) for key, each in live.plot.incident.items() if each.road)
        if keys := [
            key for key, each in of_the_road if each.pressing == pressing and _is_due(live, key, each)
        ]:
            due.append((live, keys))
    return due


def _as_met(live: LivePlot, key: str) -> str:
    return f"{live.run.name} {key}"
