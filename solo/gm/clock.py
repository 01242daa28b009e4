"""Time, and what it costs: light, spells, and the chance of being found."""

from solo.dice import GM, Formula
from solo.gm import harm, light
from solo.gm.play import Play
from solo.gm.state import TURN
from solo.rules.rolls import Call, Modifier, counting
from solo.world.beings import UNTIL_THE_FIGHT_ENDS, Approach, Band, Being

WANDERING_DIE = Formula(1, 12)
LOUDEST = 3


def pass_time(play: Play, minutes: int) -> None:
    state = play.state
    day = state.day
    state.minutes += minutes
    light.burn_down(play, minutes)
    _end_conditions(play)
    for being in play.party:
        if healing := play.rules.daily_healing(being.sheet) * (state.day - day):
            harm.heal(play, being, healing)


def take_turn(play: Play, minutes: int = TURN) -> None:
    """Time spent where something might come along."""
    pass_time(play, minutes)
    look_out(play, minutes)


def look_out(play: Play, minutes: int) -> None:
    """Check for wanderers once for each turn that the last so many minutes completed."""
    turns = play.state.minutes // TURN - (play.state.minutes - minutes) // TURN
    for _ in range(turns):
        if not play.room.safe and not play.band:
            _check_for_wanderers(play)
        play.site.noise = max(0, play.site.noise - 1)


def work(play: Play, worker: Being) -> None:
    take_turn(play, play.rules.work_minutes(worker.sheet))


def make_noise(play: Play, amount: int = 2) -> None:
    """Noise brings wanderers, and wakes the neighbors."""
    site = play.site
    site.noise = min(LOUDEST, site.noise + amount)
    for way in play.exits:
        band = site.band_in(way.beyond(play.state.room))
        if band and band.alert == "asleep" and not way.has("shut") and not band.guards:
            band.alert = "watching"


def idle_wanderers(play: Play) -> Band | None:
    bands = play.site.bands
    if any(band.approach for band in bands):
        return None
    return next((band for band in bands if band.room is None), None)


def _check_for_wanderers(play: Play) -> None:
    site = play.site
    if not idle_wanderers(play):
        return
    chance = counting(
        Modifier("every turn", 1, "ruling"),
        Modifier("noise", site.noise, "ruling"),
        Modifier("the place is roused", 2 * site.stirred, "ruling"),
    )
    call = Call(GM, "wanderers", "exploration", WANDERING_DIE, (), "at most", chance, "ruling")
    if play.roll(call, quiet=True).success:
        send_wanderers(play)


def send_wanderers(play: Play) -> bool:
    """They give a turn's warning, and never come by way of the camp."""
    here, band = play.state.room, idle_wanderers(play)
    ways = [way for way in play.exits if not way.barred and not play.site.room(way.beyond(here)).safe]
    if not band or not ways:
        return False
    way = play.dice.pick(ways)
    band.approach = Approach(here, way.id, "wandering")
    play.pause()
    play.warn("approach.wandering", direction=way.direction(here))
    play.tip("tip.approach")
    play.startled = True
    return True


def _end_conditions(play: Play) -> None:
    foes = [member for band in play.site.bands for member in band.members]
    here = play.band.members if play.band else []
    for being in (*play.party, *foes):
        for condition, until in list(being.conditions.items()):
            if until == UNTIL_THE_FIGHT_ENDS or until > play.state.minutes:
                continue
            del being.conditions[condition]
            if condition == "senseless":
                harm.heal(play, being, 1)
            elif condition in harm.CONDITIONS and (not being.creature or being in here):
                play.tell(f"condition.{condition}.ends", who=being)
