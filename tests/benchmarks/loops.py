"""A search for loops of commands that yield coin or experience at no risk.

python -m tests.benchmarks.loops [GAMES] [FIRST SEED]

From each of many moments in the careful bot's games, it tries every plausible command, and some pairs.
Whatever gains is a source. Each source is then repeated, with each way of setting it up again in between.
A loop is one that is still gaining at the end, with no fight, no wound and no end to the goal.
"""

import sys
from collections import Counter
from typing import NamedTuple

from solo.dice import SeededDice
from solo.game.silent import SilentGame
from solo.gm.choices import choices, is_possible
from solo.gm.core.intents import Intent
from solo.gm.core.scope import one_by_one
from solo.gm.core.verbs import Verb
from solo.gm.plots.options import listing
from solo.playtest.careful import Careful
from solo.playtest.view import View
from solo.rules.itty_d20.training import ENCOUNTERS_AN_HOUR
from solo.rules.traits import Trait
from tests.support import HEROES, campaign, delve

STRETCHES = 3
ROUNDS_A_STRETCH = 4
TIMES_A_ROUND = 5
SET_UPS = 12
"""How many commands are tried as the first of a pair, at each moment."""
MOMENTS_A_GAME = 6
LONGEST_GAME = 400

ON_ITS_OWN = "search dig forage listen track sing rest sleep wait hide provision"
ON_A_THING = (
    "examine read use open close take drop smash cut dig push pull climb light douse fill pour eat disarm"
)
ON_A_BEING = "talk steal threaten lie promise pay recruit dismiss tie untie spare treat distract"
VERBS_FOR = {
    "carried": f"{ON_A_THING} sell throw put post tie",
    "loose": ON_A_THING,
    "fixed": f"{ON_A_THING} search play pick force",
    "ware": "buy",
    "friend": ON_A_BEING,
    "foe": ON_A_BEING,
}
FAR_AFIELD = (Verb.TRAVEL, Verb.LEAVE, Verb.RETIRE, Verb.ATTACK)


class Move(NamedTuple):
    """A command by the names in it, so that it can be given again when the things are new ones."""

    verb: str
    target: tuple[str, str] | None = None
    tool: tuple[str, str] | None = None
    text: str = ""

    def __str__(self):
        return " ".join(
            filter(None, [self.verb, *(each[0] for each in (self.target, self.tool) if each), self.text])
        )


def names_in(play):
    return {each.id: (getattr(each, "name", ""), where) for each, where in reversed(list(one_by_one(play)))}


def moves_in(play):
    names = names_in(play)
    intents = [*choices(play), *map(Intent, ON_ITS_OWN.split())]
    intents += [each.intent for each in listing.with_those_listed(play)] if play.state.campaign else []
    for subject, (_, where) in names.items():
        intents += [Intent(verb, subject) for verb in VERBS_FOR.get(where, "").split()]
    if play.rules.magic:
        intents += [Intent(Verb.CAST, text=each.name) for each in play.rules.magic.spells(play.hero.sheet)]

    possible = (each for each in intents if each.verb not in FAR_AFIELD and is_possible(play, each))
    return list(
        {Move(each.verb, names.get(each.target), names.get(each.tool), each.text): 0 for each in possible}
    )


def takings(play):
    """Copper and experience. What is carried or lying here counts for what a shop would give."""
    things = [*play.carried, *(each for each in play.room.things if not each.fixed)]
    goods = sum(
        each.count * (each.price if each.has(Trait.TREASURE, Trait.COINS) else each.price // 2)
        for each in things
    )
    sheet = play.hero.sheet
    experience = sheet.xp * ENCOUNTERS_AN_HOUR + sheet.hour if hasattr(sheet, "hour") else sheet.xp
    return play.hero.coins + goods, experience


def has_gained(before, after):
    return after[0] > before[0] or after[1] > before[1]


class RiskRun(Exception):
    """There has been a fight or a wound, or the goal has ended."""


class Trial:
    """A copy of a game, to try things in."""

    def __init__(self, session):
        self.session = session.copy()
        self.game = SilentGame(self.session)

    @property
    def play(self):
        return self.session.play()

    @property
    def takings(self):
        return takings(self.play)

    def do(self, intent):
        """Any question that follows gets its last answer, or a yes."""
        hp = self.play.hero.hp
        result = self.game.attempt(intent)
        for _ in range(4):
            question = self.session.state.question
            if not question or not (question.insists or question.answers[0].label == "yes"):
                break
            self._check(hp)
            result = self.game.attempt(question.answers[-1 if question.insists else 0].intent)
        self._check(hp)
        return result.status == "done"

    def _check(self, hp):
        state = self.session.state
        if state.battle or state.ending or state.hero.hp < hp:
            raise RiskRun

    def make(self, move):
        ids = {name: subject for subject, name in names_in(self.play).items()}
        if any(each and each not in ids for each in (move.target, move.tool)):
            return False
        return self.do(Intent(move.verb, ids.get(move.target), ids.get(move.tool), move.text))


# Ways of setting a source up again


def nothing(trial):
    pass


def a_night(trial):
    trial.do(Intent(Verb.SLEEP))


def a_night_in_the_barn(trial):
    """With the purse put by, the inn cannot charge."""
    purse, trial.play.hero.coins = trial.play.hero.coins, 0
    trial.game = SilentGame(trial.session)
    a_night(trial)
    trial.play.hero.coins += purse
    trial.game = SilentGame(trial.session)


def out_and_back(trial):
    """From a camp or a square, this is a day's journey each way."""
    came_by = trial.play.state.came_by
    if ways := sorted(trial.play.exits, key=lambda way: way.id != came_by):
        trial.do(Intent(Verb.GO, ways[0].id))
        trial.do(Intent(Verb.BACK))


def a_new_party(trial):
    """Each companion is stripped, let go and taken on again."""
    for companion in list(trial.play.state.companions):
        for thing in list(companion.kit):
            trial.do(Intent(Verb.SELL if trial.play.merchants else Verb.TAKE, thing.id))
        trial.do(Intent(Verb.DISMISS, companion.id))
        trial.do(Intent(Verb.RECRUIT, companion.id))


RESETS = (nothing, a_night, a_night_in_the_barn, out_and_back, a_new_party)


def resets_for(source, trial):
    """The usual ones, and anything else that can now be done to what the source acted on."""
    yield from ((each.__name__.replace("_", " "), each) for each in RESETS)
    acted_on = {each[0] for move in source for each in (move.target, move.tool) if each}
    for move in moves_in(trial.play):
        if move not in source and move.target and move.target[0] in acted_on:
            yield str(move), lambda trial, move=move: trial.make(move)


# The search


def after(session, moves):
    """The trial in which they have all been made, unless one was refused or risky."""
    trial = Trial(session)
    try:
        return trial if all(map(trial.make, moves)) else None
    except RiskRun:
        return None


def sources_in(session, dice, set_ups):
    """Commands that gain, and pairs whose second is made possible by the first and gains."""
    start = takings(session.play())
    moves = moves_in(session.play())
    idle = []
    for move in moves:
        if trial := after(session, [move]):
            if has_gained(start, trial.takings):
                yield (move,), trial
            else:
                idle.append((move, trial))

    for first, set_up in dice.shuffled(idle)[:set_ups]:
        for second in [each for each in moves_in(set_up.play) if each not in moves]:
            if (trial := after(set_up.session, [second])) and has_gained(set_up.takings, trial.takings):
                yield (first, second), trial


def keeps_gaining(session, source, reset):
    trial = Trial(session)
    try:
        for _ in range(STRETCHES):
            before = trial.takings
            for _ in range(ROUNDS_A_STRETCH):
                reset(trial)
                if not _draw_on(trial, source):
                    break
            if not has_gained(before, trial.takings):
                return False
    except RiskRun:
        return False
    return True


def _draw_on(trial, source):
    """For as long as it gains. Returns whether it could be done at all."""
    for times in range(TIMES_A_ROUND):
        before = trial.takings
        if not all(map(trial.make, source)):
            return times > 0
        if not has_gained(before, trial.takings):
            break
    return True


def loops_in(session, tally, set_ups=SET_UPS):
    for source, trial in sources_in(session, SeededDice("loops", session.state.turn), set_ups):
        tally["sources"] += 1
        for name, reset in resets_for(source, trial):
            tally["cycles"] += 1
            if keeps_gaining(trial.session, source, reset):
                yield f"{', '.join(map(str, source))}; then {name}"
                break


def well_off(seed, start=campaign):
    """Every other round of heroes is seasoned and rich, and a mage among them knows every spell."""
    book, calling = HEROES[seed % len(HEROES)]
    if seed // len(HEROES) % 2 == 0:
        return start(seed, book, calling)
    game = start(seed, book, calling, level=9)
    game.state.hero.coins += 20000
    if calling == "mage":
        game.state.hero.sheet.spells = list(game.play().maker.setting.spell.values())
    return game


def moments_of(game, seed):
    """The start, and some of the rooms that the bot leaves in peace, each as it was found."""
    bot, silent, found = Careful(str(seed)), SilentGame(game.session), {}
    for _ in range(LONGEST_GAME):
        state = game.state
        if state.ending:
            break
        if not (state.battle or state.question or game.play().dark):
            key = (state.site.title, state.room, game.play().opposition is None)
            found[key] = found.get(key) or game.session.copy()
        silent.attempt(bot.move(View(game)))
    first, *rest = found.values()
    return [first, *SeededDice(str(seed), "moments").shuffled(rest)[: MOMENTS_A_GAME - 1]]


def main(games=8, first=0):
    tally = Counter()
    for seed in range(first, first + games):
        game = well_off(seed, delve if seed % 3 == 2 else campaign)
        for session in moments_of(game, seed):
            tally["moments"] += 1
            for loop in loops_in(session, tally):
                tally["loops"] += 1
                print(
                    f"Seed {seed}, {session.state.site.title}, {session.play().room.name}: {loop}", flush=True
                )
    print(", ".join(f"{tally[each]} {each}" for each in ("moments", "sources", "cycles", "loops")))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
