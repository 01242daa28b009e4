"""Outcomes that fall on the hero's time, coin, health and belongings."""

from typing import cast

from solo.gm.body import clock, harm, inventory, rest
from solo.gm.core.events import Happened
from solo.gm.core.play import Play
from solo.gm.plots import ending_checks
from solo.gm.plots.live import LivePlot
from solo.gm.story import calendar
from solo.rules.coins import GOLD, price_tag
from solo.rules.traits import Trait
from solo.world.things import Thing, stow

LONGEST_WAIT = 60
"""In days, for one outcome."""


def spend_days(live: LivePlot, days: int) -> None:
    """The town feeds and beds those who are at work in it. The goal's end cuts the days short."""
    play = live.play
    for _ in range(min(days, LONGEST_WAIT)):
        day = play.state.day
        if play.site.kind == "town":
            told = len(play.events)
            rest.lodge(play, fed=True, kit=None)
            play.hush(told)
        else:
            rest.camp(play, water_to_hand=True, tiring=False)
        if play.state.day == day:
            clock.pass_time(play, play.state.until_dawn)

        calendar.catch_up(play)
        if ending_checks.is_the_goal_over(play):
            return


def pay(live: LivePlot, gold: int) -> None:
    """As much of it as the hero has."""
    hero = live.play.hero
    if paid := min(hero.coins, gold * GOLD):
        hero.coins -= paid
        live.play.tell("plot.paid", price=price_tag(paid))


def earn(live: LivePlot, gold: int) -> None:
    live.play.hero.coins += gold * GOLD
    live.play.state.count("coin", gold * GOLD)
    if gold:
        live.play.tell("plot.earned", price=price_tag(gold * GOLD))


def hurt(live: LivePlot, damage: int) -> None:
    """Only a fight or a trap can kill."""
    hero = live.play.hero
    if lost := max(0, min(damage, hero.hp - 1)):
        hero.hp -= lost
        live.play.warn("plot.hurt", amount=lost, hp=hero.hp)


def heal(live: LivePlot, amount: int) -> None:
    for being in live.play.party:
        harm.heal(live.play, being, amount)


def eat(live: LivePlot, rations: int) -> None:
    for _ in range(min(rations, LONGEST_WAIT)):
        spend(live, Trait.EDIBLE)


def spend(live: LivePlot, trait: str) -> None:
    """The cheapest thing of that kind."""
    play = live.play
    things = [each for each in play.carried if trait in each.traits and not each.has(Trait.PRIZE, Trait.LIT)]
    if things:
        _tell_of_a_loss(play, inventory.split_off(play, min(things, key=lambda each: each.price)))


class _Loss(Happened, frozen=True):
    """Things that an outcome has cost the hero."""


def _tell_of_a_loss(play: Play, thing: Thing) -> None:
    """Several in a row are told as one."""
    last = play.events[-1] if play.events else None
    if isinstance(last, _Loss):
        stow(cast(list[Thing], last.roles["things"]), thing)
    else:
        play.events.append(_Loss("plot.lost", {"things": [thing]}))


def loot(live: LivePlot, loot: str) -> None:
    play = live.play
    if things := inventory.gather(play, play.maker.loot(loot)):
        play.tell("plot.given", things=things)


def refit(live: LivePlot, slot: str) -> None:
    play = live.play
    if thing := inventory.plain_gear(play, slot):
        thing.traits.add(Trait.FINE)
        play.tell("plot.refitted", thing=thing, rating=play.rules.rating(thing))
