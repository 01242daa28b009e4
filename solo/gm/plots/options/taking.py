"""Taking an option: its price, its days, and what comes of it."""

from solo.gm.core.events import Happened, Recited
from solo.gm.core.happenings import ChosenWithoutWords, Startled
from solo.gm.core.play import Play
from solo.gm.creatures import encounters
from solo.gm.plots import ending_checks, passages
from solo.gm.plots.options import reach
from solo.gm.plots.options.offers import Offer
from solo.gm.plots.outcomes import on_hero
from solo.gm.site import movement
from solo.packs.plots.entries import Option
from solo.rules.coins import GOLD


def take(offer: Offer) -> None:
    """If the goal ends while the days are passing, the thing is left undone."""
    live = offer.live
    play = live.play
    choice = offer.choice
    onlookers = play.opposition
    if isinstance(choice, Option):
        if being := offer.being:
            movement.walk_over(play, being)
    else:
        live.run.asking = ""

    on_hero.pay(live, offer.price // GOLD)
    on_hero.spend_days(live, choice.days)
    if choice.days and ending_checks.is_the_goal_over(play):
        return

    if isinstance(choice, Option):
        live.count_one(offer.key)
    play.announce(Startled())
    play.pause()
    if offer.is_wordless:
        play.tell("plot.taken-as", label=offer.label)
        play.announce(ChosenWithoutWords(len(play.events)))
    if live.run.counts[offer.key] > 1:
        has_passed = passages.play_out_again(live, choice, offer.party)
    else:
        play.chronicle("journal.chosen", label=offer.label)
        has_passed = passages.play_out(live, choice, offer.party)
    if not has_passed and reach.is_stealthy(choice) and onlookers and play.opposition is onlookers:
        encounters.rouse(play)


def break_the_silence(play: Play) -> None:
    """A choice with no words of its own, and nothing told after it, must not be the whole reply."""
    chosen = play.latest(ChosenWithoutWords)
    if chosen is None or play.state.question:
        return
    if not any(isinstance(each, Happened | Recited) for each in play.events[chosen.told :]):
        play.tell("plot.nothing-follows")
