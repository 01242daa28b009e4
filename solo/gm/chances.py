""" "Can I take them?", answered by running the real fight many times over."""

from dataclasses import replace

from solo.combat import driver
from solo.combat.actions import Awaited
from solo.combat.arena import Arena
from solo.combat.driver import Side
from solo.combat.state import Fight
from solo.combat.tactics import plan
from solo.dice import Dice, SeededDice
from solo.gm import battle, rooms
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.scope import Subject
from solo.odds.simulate import simulate
from solo.world.beings import Band

TRIALS = 200
QUICK_TRIALS = 24
DEADLY = 0.2
"""A fight that is won less often than this gets an "are you sure?"."""


def band_in_mind(play: Play, target: Subject | None) -> Band:
    """Those here, or those next door whose number the hero has made out."""
    known = [band for _, band in rooms.neighbors(play) if band.notes & {"counted", "seen"}]
    if band := play.band or next(iter(known), None):
        return band
    raise Refusal("refuse.no-measure" if rooms.neighbors(play) and not play.dark else "refuse.nobody")


def win_chance(play: Play, band: Band, surprised: Side | None, trials: int) -> float:
    """The hero stands and fights with weapons alone. These dice are not the game's."""
    beings = battle.lineup(play) if play.state.battle else [*play.party, *band.present]
    arena = battle.arena_for(play, beings)
    arena = Arena(arena.rules, (replace(arena.roles[0], tactic="help"), *arena.roles[1:]), arena.dark)
    underway = battle.current(play)[1] if play.state.battle else None
    places = battle.opening_places(play, band, surprised, creeping=True)

    def opening(dice: Dice) -> Fight:
        if underway is None:
            return driver.begin(arena, places, surprised, dice)[0]
        return (
            driver.answer(underway, plan(arena, underway, 0)) if Awaited(0) in underway.declared else underway
        )

    return (
        simulate(arena, opening, trials, SeededDice(play.state.options.seed, "odds", band.id))["win"] / trials
    )


def is_deadly(play: Play, band: Band) -> bool:
    strength = sum(being.hp for being in play.helpers)
    if 2 * sum(member.hp for member in band.present) <= strength:
        return False  # Plainly not, and so not worth the time to play out.
    return win_chance(play, band, None if band.alert == "aware" else "foes", QUICK_TRIALS) < DEADLY


def estimate(play: Play, band: Band) -> None:
    if not any(member.able for member in band.present):
        raise Refusal("refuse.no-contest", foes=play.foes(band))
    tenths = round(10 * win_chance(play, band, None, TRIALS))
    verdict = ("hopeless", "poor", "even", "good", "sure")[
        (tenths > 0) + (tenths > 3) + (tenths > 6) + (tenths > 9)
    ]
    play.tell(f"odds.{verdict}", tenths=tenths)
    if not play.state.battle and band.alert != "aware":
        ambush = round(10 * win_chance(play, band, "foes", TRIALS))
        if ambush > tenths:
            play.tell("odds.ambush" if ambush < 10 else "odds.sure-ambush", tenths=ambush)
