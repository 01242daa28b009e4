"""After every command: what it means for the people, the calendar and the plots."""

from solo.gm.core.happenings import Overcome
from solo.gm.core.play import Play
from solo.gm.people import acquaintances, jobs, law
from solo.gm.plots import ending_checks, endings, incidents, planting
from solo.gm.plots.live import live_plots
from solo.gm.plots.options import mentioning, taking
from solo.gm.story import calendar, epilogue, quests

MOST_IN_A_ROW = 24
"""Any more incidents than this wait for the next command."""


def keep_up(play: Play) -> None:
    """People take note of anything. The law, the calendar and the plots wait until a fight is over."""
    state = play.state
    _update_people(play)
    planting.note_fates(play)

    if state.ending == "dead" and play.hero.name not in play.campaign.fallen[-1:]:
        epilogue.offer_a_successor(play)
    if state.ending or state.battle or not state.made:
        return

    if play.site.kind == "town":
        law.enforce(play)
    move_on(play)


def _update_people(play: Play) -> None:
    for overcome in play.happened(Overcome):
        jobs.finish_clearing(play, overcome.band)

    if play.band and not play.state.battle:
        acquaintances.get_acquainted(play, play.band)
        if play.band.given and (folk := play.campaign.folk.get(play.band.leader.id)):
            jobs.keep_promise(play, folk, "wish")

    acquaintances.count_the_dead(play)
    if not play.state.battle:
        acquaintances.end_quarrels(play)


def move_on(play: Play) -> None:
    """One thing may lead to another, until the hero has a choice to make or a fight on their hands."""
    state = play.state
    for _ in range(MOST_IN_A_ROW):
        quests.follow(play)
        calendar.catch_up(play)
        if not _take_a_step(play) or state.ending or state.battle:
            break
    if not (state.ending or state.battle):
        incidents.put_the_question(play)
        taking.break_the_silence(play)
        mentioning.mention_new(play)


def _take_a_step(play: Play) -> bool:
    """Returns whether anything happened. While a choice is waiting, only the goal's end can."""
    is_waiting = incidents.is_waiting(play)
    for live in live_plots(play):
        if (not is_waiting or live.is_the_goal) and (ending := ending_checks.ending_due(live)):
            endings.play_out(live, ending)
            return True
        if not is_waiting and (key := incidents.next_due(live)):
            incidents.happen(live, key)
            return True
    return False
