"""Taking one of the options that a plot holds open, and asking what they are."""

from collections.abc import Iterator
from functools import cached_property

from solo.gm.actions.action import Action, Pace, Redirect
from solo.gm.body import inventory
from solo.gm.core.intents import Intent, Question
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query, Refusal
from solo.gm.people import rumors
from solo.gm.plots import conditions, objectives
from solo.gm.plots.live import live_plots
from solo.gm.plots.options import listing, mentioning, taking
from solo.gm.plots.options.offers import Offer
from solo.gm.plots.wording import as_text
from solo.gm.talk import listening


class TakeOption(Action):
    pace = Pace.GLANCE
    in_fight = False

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        return (each.intent for each in listing.at_hand(play))

    def verify(self) -> None:
        inventory.require_coins(self.play, self._offer.price)

    def warn(self) -> None:
        offer = self._offer
        question = as_text(offer.live, offer.choice.sure)
        days = offer.days_of_rations
        food = conditions.number(offer.live, "food")
        if food < days:
            line = "ask.option-hungry-too" if question else "ask.option-hungry"
            self.confirm(line, days=str(days), food=str(food or "none"), question=question)
        if question:
            self.confirm("ask.option", question=question)

    def perform(self) -> None:
        offer = self._offer
        if being := offer.being:
            listening.turn_to(self.play, being)
        if offer.listed:
            mentioning.show_those_under(offer)
        else:
            taking.take(offer)

    @cached_property
    def _offer(self) -> Offer:
        offer = listing.labeled(self.play, self.intent.text)
        if offer is None:
            raise self._out_of_reach()
        return offer

    def _out_of_reach(self) -> Refusal:
        play = self.play
        label = self.intent.text
        for place in (place for each, place in listing.elsewhere(play) if each.label == label):
            return Refusal("refuse.option-elsewhere", place=place.name, where=rumors.whereabouts(play, place))
        if band := play.opposition:
            return Refusal("refuse.not-alone", foes=play.foes(band))
        return Refusal("refuse.option-closed")


class ShowOptions(Action):
    """They are put as a question, so that a number will do. With no goal, there are the usual verbs."""

    pace = Pace.FREE

    def verify(self) -> Redirect | None:
        play = self.play
        is_under_way = live_plots(play) and play.state.made and not (play.state.battle or play.state.ending)
        return None if is_under_way else self.instead(Verb.HELP, None)

    def perform(self) -> None:
        if not listing.at_hand(self.play):
            self.play.tell("plot.no-options")
            self.play.events.append(objectives.next_step(self.play).told)
        elif not (self.play.state.question and self.play.state.question.insists):
            raise Query(Question("plot.options", tuple(each.answer for each in listing.at_hand(self.play))))
