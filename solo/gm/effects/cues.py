"""Talents and finds that go off by themselves, at a cue outside a fight."""

from contextlib import suppress

from solo.gm.body import daily_powers
from solo.gm.core.before import Before
from solo.gm.core.happenings import BandMet, Overcome
from solo.gm.core.play import Play
from solo.gm.core.verdicts import Refusal
from solo.gm.effects import uses
from solo.rules.powers import Power, SceneCue


def follow(play: Play, before: Before) -> None:
    """Only the hero's go off, and only once the command's own business is done."""
    hero = play.hero
    if play.state.ending or play.state.battle or not hero.able:
        return
    if not (play.happenings or play.state.day > before.day):
        return

    for power in hero.actor.powers:
        if (
            power.when
            and power.when in _cues(play, before)
            and not daily_powers.is_spent(hero, power, play.state.day)
        ):
            _set_off(play, power)


def _cues(play: Play, before: Before) -> list[SceneCue]:
    band = play.opposition
    given: dict[SceneCue, bool] = {
        "meeting": any(each.band is band for each in play.happened(BandMet)) and not play.dark,
        "victory": bool(play.happened(Overcome)),
        "morning": play.state.day > before.day,
    }
    return [cue for cue, is_given in given.items() if is_given]


def _set_off(play: Play, power: Power) -> None:
    """One with nothing to act on is kept for another time."""
    told = len(play.events)
    with suppress(Refusal):
        play.pause()
        play.recite(power.text, who=play.hero)
        uses.work(play, power.effects, None)
        if power.once:
            daily_powers.spend(play.hero, power, play.state.day)
        return
    del play.events[told:]
