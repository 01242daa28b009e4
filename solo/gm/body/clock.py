"""Time, and what it costs: light, spells and conditions run out."""

from solo.combat.conditions import Condition
from solo.gm.body import harm, light
from solo.gm.core.happenings import TimeSpent
from solo.gm.core.play import Play
from solo.gm.core.state import TURN
from solo.world.beings import UNTIL_THE_FIGHT_ENDS, Being


def pass_time(play: Play, minutes: int) -> None:
    """Lights burn down, conditions end, and each dawn brings the book's daily healing."""
    day = play.state.day
    play.state.minutes += minutes
    light.burn_down(play, minutes)
    _end_conditions(play)

    dawns = play.state.day - day
    for being in play.party if dawns else ():
        if healing := play.rules.daily_healing(being.sheet) * dawns:
            harm.heal(play, being, healing)


def take_turn(play: Play, minutes: int = TURN) -> None:
    """Time spent where something might come along."""
    pass_time(play, minutes)
    play.announce(TimeSpent(minutes))


def work(play: Play, worker: Being) -> None:
    take_turn(play, play.rules.work_minutes(worker.sheet))


def _end_conditions(play: Play) -> None:
    foes = [member for band in play.site.bands for member in band.members if member.conditions]
    here = play.band.members if play.band else []
    for being in (*play.party, *foes):
        for condition, until in list(being.conditions.items()):
            if until == UNTIL_THE_FIGHT_ENDS or until > play.state.minutes:
                continue
            del being.conditions[condition]
            if condition == Condition.SENSELESS:
                harm.heal(play, being, 1)
            elif condition in harm.CONDITIONS and (not being.creature or being in here):
                play.tell(f"condition.{condition}.ends", who=being)
