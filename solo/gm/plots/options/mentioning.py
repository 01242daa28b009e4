"""Telling the player of options: those that are new, and those under a heading."""

from solo.gm.core.events import Happened, Listed, Recited, Role
from solo.gm.core.intents import Question
from solo.gm.core.play import Play
from solo.gm.plots.options import listing
from solo.gm.plots.options.offers import Offer, wise_here
from solo.rules.coins import price_tag


def mention_new(play: Play) -> None:
    """Each is mentioned once on each visit to a place."""
    unmentioned = () if play.state.question else listing.not_yet_mentioned(play)
    new = [each for each in unmentioned if _is_worth_a_mention(each)]
    if not new:
        return
    for offer in new:
        offer.live.run.offered.append(offer.key)

    play.pause()
    play.tell("plot.you-could")
    play.events.append(Listed([row_for(each) for each in new]))
    play.tip("tip.options")


def _is_worth_a_mention(offer: Offer) -> bool:
    """A heading waits until it has something wise in it."""
    return not offer.is_a_heading or any(wise_here(offer.live, offer.key))


def show_those_under(heading: Offer) -> None:
    """What is too dear is shown as well, as something to save for."""
    play = heading.live.play
    purse = price_tag(play.hero.coins)
    if dear := [row_for(each) for each in heading.listed if not each.is_affordable]:
        play.tell("plot.too-dear", purse=purse)
        play.events.append(Listed(dear))
    if answers := tuple(each.answer for each in heading.listed if each.is_affordable):
        play.state.question = Question("plot.listed", answers, {"purse": purse})


def row_for(offer: Offer) -> tuple[Role, Happened | Recited]:
    return offer.label, Happened("tally.text", {"text": offer.terms})
