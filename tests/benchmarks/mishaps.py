"""Whether a goal survives the loss of any one person or thing.

python -m tests.benchmarks.mishaps [SEEDS [PLAYED_OUT [FIRST_SEED]]]
"""

import re
import sys
from collections import Counter, defaultdict
from copy import deepcopy
from typing import NamedTuple

from solo.dice import SeededDice
from solo.game import Game
from solo.game.silent import SilentGame
from solo.game.snapshots import decode, encode
from solo.gm.choices import is_possible
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.people import reputation
from solo.gm.plots import conditions, objectives, upkeep
from solo.gm.plots.outcomes import on_roles, regard
from solo.gm.story import arrivals
from solo.narration.page import unwrapped
from solo.packs.plots.entries import SHARED_ROLES, each_of
from solo.playtest.bots import BOTS
from solo.playtest.playing import ACCEPTED, MOST_COMMANDS
from solo.playtest.view import View
from tests.gm.plots.plotting import GOALS, live
from tests.support import HEROES, campaign

LONGEST_LEAD_UP = 100
"""The most commands before a mishap that comes part-way."""
GRUDGES = 4
"""Enough that even kin refuse to speak."""


class Mishap(NamedTuple):
    befall: object
    role: str
    """Or the name of someone of the town who has none."""

    def __str__(self):
        return f"{self.befall.__name__} {self.role}"


def folk_meant(plot, role):
    if role in SHARED_ROLES or role in plot.run.cast:
        return plot.folk(role)
    return next(each for each in plot.campaign.folk.values() if each.name == role)


def dies(game, role):
    plot = live(game)
    if role in SHARED_ROLES or role in plot.run.cast:
        on_roles.kill(plot, role)
        return
    folk_meant(plot, role).gone = "dead"
    if plot.play.site.kind == "town":
        arrivals.take_attendance(plot.play)


def murdered(game, role):
    """The whole town holds it against the hero, if it was one of them."""
    dies(game, role)
    if folk := folk_meant(live(game), role):
        reputation.record(game.play(), "murder", folk)


def angered(game, role):
    plot = live(game)
    for _ in range(GRUDGES):
        if folk := folk_meant(plot, role):
            reputation.record(plot.play, "insult", folk, seen=False)
            folk.feeling = folk.feeling._replace(personal=reputation.REFUSES)
        else:
            regard.anger(plot, role)


def part_with(game, role, verb):
    """By the player's own command, so the GM may refuse."""
    plot = live(game)
    thing = plot.play.carries(plot.casting(role).name)
    taker = next(iter(plot.play.neighbors), None) if verb == Verb.GIVE else None
    game.session.attempt(Intent(verb, thing.id, taker.id if taker else None, sure=True))


def dropped(game, role):
    part_with(game, role, Verb.DROP)


def sold(game, role):
    part_with(game, role, Verb.SELL)


def given_away(game, role):
    part_with(game, role, Verb.GIVE)


def left_behind(game, role):
    """It is dropped, and the hero is next seen in town, or at the lair's door if it was dropped in town."""
    dropped(game, role)
    if not (game.state.ending or game.state.battle):
        plot = live(game)
        on_roles.go(plot, "lair" if plot.play.site.kind == "town" else "town")


TO_PEOPLE = (dies, murdered, angered)
TO_THINGS = (dropped, sold, given_away, left_behind)


def is_in_the_world(plot, thing):
    return plot.place_of(thing) or plot.lying(thing) or conditions.holds(plot, f"has {thing}")


def mishaps_for(game, dice):
    """One for each of the plot's people and things that is in the world, and for one other of the town."""
    plot = live(game)
    kinds = {**SHARED_ROLES, **plot.plot.own_roles}
    named = [role for role, kind in kinds.items() if kind in ("person", "thing") and plot.casting(role).name]
    people = [
        each for each in named if kinds[each] == "person" and conditions.holds(plot, f"not gone {each}")
    ]
    things = [each for each in named if kinds[each] == "thing" and is_in_the_world(plot, each)]
    cast = {plot.casting(each).name for each in people}
    others = [each.name for each in plot.campaign.townsfolk() if each.name not in cast]
    return [
        *(Mishap(dice.pick(TO_PEOPLE), each) for each in (*people, dice.pick(others))),
        *(Mishap(dice.pick(TO_THINGS), each) for each in things),
    ]


def play_on(game, seed, is_far_enough):
    """The careful bot plays. Returns the ending, if it came to one, or how it got stuck."""
    bot = BOTS["careful"](str(seed))
    silent = SilentGame(game.session)
    for commands in range(MOST_COMMANDS["campaign"]):
        if game.state.ending or is_far_enough(commands):
            return game.state.ending
        move = bot.move(View(game))
        if silent.attempt(move).status not in ACCEPTED:
            return f"stuck at `{game.line_for(move)}`"
    return f"stuck on `{text_of(game, objectives.next_step(game.play()).told)}`"


def goal_of(seed):
    return GOALS[seed % len(GOALS)]


def staged(seed):
    """Goals and heroes go round in turn. Half of each goal's games are part-way, at a quiet moment."""
    rounds = seed // len(GOALS)
    lead_up = SeededDice(str(seed), "lead-up").pick(range(1, LONGEST_LEAD_UP)) if rounds % 2 else 0
    while True:
        game = campaign(f"mishap-{seed}", *HEROES[rounds // 2 % len(HEROES)], goal=goal_of(seed))

        def is_far_enough(commands, game=game, lead_up=lead_up):
            state = game.state
            return commands >= lead_up and not (state.question or state.battle or game.play().opposition)

        if not play_on(game, seed, is_far_enough):
            return game
        lead_up //= 2


def copy_of(game):
    copy = Game(decode(encode(game.state)))
    copy.session.setting = game.session.setting
    copy.session.shelf = deepcopy(game.session.shelf)
    return copy


def after(game, mishap):
    """A copy of the game. There is none for a thing that is put to its use as soon as the hero has it."""
    copy = copy_of(game)
    if mishap.befall in TO_THINGS:
        on_roles.give(live(copy), mishap.role)
        let_settle(copy)
        if copy.state.ending or not conditions.holds(live(copy), f"has {mishap.role}"):
            return None
    mishap.befall(copy, mishap.role)
    let_settle(copy)
    return copy


def let_settle(game):
    """The plots take it in, and any choice that they put is made."""
    if not game.state.ending:
        upkeep.keep_up(game.play())
    if game.state.question:
        play_on(game, "settling", lambda _: not game.state.question)


def text_of(game, *events):
    return unwrapped(game.narrate(list(events)))


def fault_in_goal(game):
    """What is wrong with the next step that `goal` names, if anything is."""
    plot = live(game)
    if game.state.ending:
        return ""

    step = objectives.next_step(plot.play)
    key = next((key for key, each in plot.plot.objective.items() if each is step.objective), None)
    if key is None:
        return "no objective is open"
    things = [each for each in each_of(step.objective.at) if plot.kind_of(each) == "thing"]
    is_in_the_open = any(map(plot.is_mislaid, things))  # Then `goal` gives its bearing, and not a place.
    if step.objective.at and not (step.places or is_in_the_open):
        return f"{key} has no known place"
    if not all(can_set_out_for(game, each) for each in step.places):
        return f"{key} is out of reach"

    told = text_of(game, step.told)
    if told not in text_of(game, *game.session.attempt(Intent(Verb.GOAL)).events) or "{" in told:
        return f"{key} is not told"
    roles = {*re.findall(r"\{(\w+)", step.objective.text.lower()), *each_of(step.objective.at)}
    people = roles & {"ally", "kin", *plot.plot.person}
    dead = [each for each in people if conditions.holds(plot, f"gone {each}")]
    if dead := [each for each in dead if not (each == "kin" and plot.quest.goal.mourned)]:
        return f"{key} needs {dead[0]}, who is gone"
    return ""


def can_set_out_for(game, place):
    """From inside a site or a fight there is a way out first, which only playing on can test."""
    play = game.play()
    if place is play.campaign.place or play.opposition or not play.room.safe:
        return True
    return is_possible(play, Intent(Verb.TRAVEL, place.id))


def fault_after(game, mishap):
    """In a copy of the game that the mishap has befallen."""
    plot = live(game)
    if mishap.befall in TO_THINGS and not game.state.ending and not is_in_the_world(plot, mishap.role):
        return f"{mishap.role} is nowhere"
    return fault_in_goal(game)


def play_out(seed, game, mishap):
    """How the careful bot fares after the mishap, and from the same moment without it."""
    copies = (after(game, mishap), copy_of(game))
    outcomes = [play_on(each, seed, lambda _: False) for each in copies]
    if outcomes[0] != "won":
        ending = live(copies[0]).run.ending
        print(
            f"seed {seed}, {goal_of(seed)}, {mishap}: {outcomes[0]} {ending}, against {outcomes[1]}",
            flush=True,
        )
    return outcomes


def main(seeds=1000, played_out=80, first=0):
    tallies = defaultdict(Counter)
    for seed in range(first, first + seeds):
        game = staged(seed)
        goal = goal_of(seed)
        dice = SeededDice(str(seed), "mishaps")
        survived = []
        for mishap in mishaps_for(game, dice):
            copy = after(game, mishap)
            if copy is None:
                continue
            tallies["Mishaps"][mishap.befall.__name__] += 1
            if copy.state.ending:
                tallies["Ended at once"][f"{goal}, {mishap.role}, {copy.state.ending}"] += 1
            else:
                survived.append(mishap)
            if fault := fault_after(copy, mishap):
                tallies["Faults"][f"{goal}, {fault}"] += 1
                print(f"seed {seed}, {goal}, {mishap}: {fault}", flush=True)

        if seed - first < played_out:
            with_it, without = play_out(seed, game, dice.pick(survived))
            tallies["Played out"][f"{with_it}, {goal}"] += 1
            tallies["Played out with no mishap"][without] += 1

    for title in ("Mishaps", "Faults", "Ended at once", "Played out", "Played out with no mishap"):
        print(f"{title}: {tallies[title].total()}")
        for key, count in sorted(tallies[title].items()):
            print(f"{count:6}  {key}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
