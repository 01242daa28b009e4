""" "Can I take them?", answered by running the real fight many times over."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from solo.combat import driver
from solo.combat.actions import Awaited
from solo.combat.arena import Arena
from solo.combat.cues import bears_on_a_fight
from solo.combat.state import Fight, Side
from solo.combat.tactics import plan
from solo.dice import Dice, SeededDice
from solo.gm.body import daily_powers
from solo.gm.core.play import Play
from solo.gm.core.scope import Subject
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import attitude
from solo.gm.fight import lineup, start
from solo.gm.site import rooms
from solo.odds.simulate import Fate, simulate, wins_at_least
from solo.rules.fiction import Spell
from solo.world.beings import Band, Being
from solo.world.notes import BandNote
from solo.world.things import Way

TRIALS = 200
QUICK_TRIALS = 24
VERDICTS = ((0, "hopeless"), (3, "poor"), (6, "even"), (9, "good"), (10, "sure"))
DEADLY = 0.2
"""A fight that is won less often than this gets an "are you sure?"."""


def band_in_mind(play: Play, target: Subject | None) -> Band:
    """Those here, or those next door whose number the hero has made out."""
    if play.band and not isinstance(target, Way):
        if play.dark and not play.state.battle and not _sized_up(play.band):
            raise Refusal("refuse.unknown-foe")
        return play.band

    nearby = [band for way, band in rooms.neighbors(play) if way is target or not isinstance(target, Way)]
    if band := next(filter(_sized_up, nearby), None):
        return band
    raise Refusal("refuse.no-measure" if nearby and not play.dark else "refuse.nobody")


def _sized_up(band: Band) -> bool:
    return not band.notes.isdisjoint((BandNote.COUNTED, BandNote.SEEN))


def fates(play: Play, band: Band, surprised: Side | None, casting: bool = True) -> Iterator[Fate]:
    """The hero fights to the end, and casts whatever helps most while their MP and feats last.

    These dice are not the game's.
    """
    beings = lineup.lineup(play) if play.state.battle else [*play.party, *band.present]
    arena = _arena(play, band, beings, _feats(play) if casting else ())
    magic = play.rules.magic
    mp = magic.points(play.hero.sheet)[0] if magic and casting else 0

    underway = lineup.current(play)[1].changed(0, mp=mp) if play.state.battle else None
    if underway and Awaited(0) in underway.declared:
        underway = driver.answer(underway, plan(arena, underway, 0))

    met = band if surprised else replace(band, alert="aware")  # In a fair fight, sleepers are awake.
    fighters = start.opening_places(play, met, surprised, creeping=True)
    fighters[0] = replace(fighters[0], mp=mp)

    def opening(dice: Dice) -> Fight:
        return underway or driver.begin(arena, fighters, surprised, dice)[0]

    return simulate(arena, opening, SeededDice(play.state.options.seed, "odds", band.id))


def _arena(play: Play, band: Band, beings: list[Being], feats: tuple[Spell, ...]) -> Arena:
    """The game's own, except that the hero acts unbidden."""
    arena = lineup.arena_for(play, beings)
    magic = play.rules.magic
    spells = tuple(magic.spells(play.hero.sheet)) if magic else ()

    roles = list(arena.roles)
    roles[0] = replace(roles[0], tactic="pick off", spells=spells, items=feats)
    for place in arena.foes:
        roles[place] = replace(roles[place], unmoved_by=attitude.unmoved_by(band))
    return Arena(arena.rules, tuple(roles), arena.dark)


def _feats(play: Play) -> tuple[Spell, ...]:
    return tuple(feat.as_a_spell for feat in daily_powers.ready_feats(play.hero, play.state.day))


def would_win(play: Play, band: Band, share: float, trials: int) -> bool:
    """At least so often with weapons alone, and by surprise if they have not noticed the hero."""
    surprised: Side | None = None if band.alert == "aware" else "foes"
    return wins_at_least(share, trials, fates(play, band, surprised, casting=False))


def _has_a_spell_to_cast(play: Play) -> bool:
    magic = play.rules.magic
    if magic is None:
        return False

    left, _ = magic.points(play.hero.sheet)
    return any(spell.mp <= left for spell in magic.spells(play.hero.sheet))


def is_deadly(play: Play, band: Band) -> bool:
    strength = sum(being.hp for being in play.helpers)
    if 2 * sum(member.hp for member in band.present) <= strength:
        return False  # Plainly not, and so not worth the time to play out.
    return not would_win(play, band, DEADLY, QUICK_TRIALS)


def wins_in_ten(play: Play, band: Band) -> int:
    return _in_ten(Counter(islice(fates(play, band, None), TRIALS))["win"])


def verdict_on(wins: int) -> str:
    return next(verdict for most, verdict in VERDICTS if wins <= most)


def estimate(play: Play, band: Band) -> None:
    if not any(member.able for member in band.present):
        raise Refusal("refuse.no-contest", foes=play.foes(band))

    fair = Counter(islice(fates(play, band, None), TRIALS))
    wins = _in_ten(fair["win"])
    deaths = _in_ten(fair["dead"])
    play.tell(f"odds.{verdict_on(wins)}", tenths=wins)
    if deaths:
        play.tell("odds.death", tenths=deaths)
    if _has_a_spell_to_cast(play):
        play.tell("odds.spells")
    spent = [
        each for each in play.hero.actor.powers if daily_powers.is_spent(play.hero, each, play.state.day)
    ]
    if counted := [
        each.name for each in play.hero.actor.powers if bears_on_a_fight(each) and each not in spent
    ]:
        play.tell("odds.talents", names=list(dict.fromkeys(counted)))

    if not play.state.battle and band.alert not in ("aware", "lurking"):
        ambush = _in_ten(Counter(islice(fates(play, band, "foes"), TRIALS))["win"])
        if ambush > wins:
            play.tell("odds.ambush" if ambush < 10 else "odds.sure-ambush", tenths=ambush)


def _in_ten(count: int) -> int:
    return round(10 * count / TRIALS)
