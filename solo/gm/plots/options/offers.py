"""An option or an incident's choice, as it is offered in this game."""

from collections.abc import Callable, Container, Iterator
from functools import cached_property

from solo.gm.body import rest
from solo.gm.core.intents import Answer, Intent
from solo.gm.core.verbs import Verb
from solo.gm.plots import conditions, shortlists
from solo.gm.plots.live import LivePlot
from solo.gm.plots.options import reach
from solo.gm.plots.wording import as_text
from solo.packs.plots.entries import Choice, Option
from solo.rules.coins import GOLD, price_tag
from solo.world.beings import Being


class Offer:
    """`key` is the name of the option, or of the incident that the choice belongs to."""

    def __init__(self, live: LivePlot, key: str, choice: Choice, party: str) -> None:
        self.live = live
        self.key = key
        self.choice = choice
        self.party = party

    @cached_property
    def label(self) -> str:
        return as_text(self.live, self.choice.label)

    @cached_property
    def cues(self) -> list[str]:
        return [as_text(self.live, each) for each in self.choice.cues]

    @cached_property
    def examples(self) -> list[str]:
        return [as_text(self.live, each) for each in self.choice.examples]

    @property
    def is_an_answer(self) -> bool:
        """It is one of an incident's choices."""
        return not isinstance(self.choice, Option)

    @property
    def occasion(self) -> str:
        """For an answer, what the player was told."""
        return self.live.plot.incident[self.key].text if self.is_an_answer else ""

    @property
    def intent(self) -> Intent:
        return Intent(Verb.OPTION, text=self.label)

    @property
    def price(self) -> int:
        return max(0, conditions.amount(self.live, self.choice.gold)) * GOLD

    @property
    def is_affordable(self) -> bool:
        return self.price <= self.live.play.hero.coins

    @property
    def is_free(self) -> bool:
        """It takes no time or coin, and is only a matter of asking or looking."""
        choice = self.choice
        does = (each for passage in choice.within() for each in (passage.does, passage.test) if each)
        return not (choice.days or choice.gold or choice.sure or any(does))

    @property
    def is_wordless(self) -> bool:
        choice = self.choice
        return not (choice.text or choice.says or choice.case or choice.test)

    @property
    def days_of_rations(self) -> int:
        """The town feeds those who are at work in it, and a forager feeds them anywhere else."""
        play = self.live.play
        return 0 if play.site.kind == "town" or rest.forager(play) else self.choice.days

    @property
    def is_wise(self) -> bool:
        wise = self.choice.wise
        return wise is not None and conditions.holds(self.live, wise) and self.is_affordable

    @cached_property
    def listed(self) -> "list[Offer]":
        """For a heading, the options under it that are open."""
        return list(open_here(self.live, self.key)) if self.is_a_heading else []

    @property
    def is_tied_here(self) -> bool:
        """As against one that could be taken anywhere."""
        return isinstance(self.choice, Option) and bool(self.choice.at or self.party)

    @property
    def is_a_heading(self) -> bool:
        return self.key in self.live.plot.headings

    @property
    def is_empty(self) -> bool:
        """A heading is open only while something under it is."""
        return self.is_a_heading and not any(open_here(self.live, self.key))

    def and_all_under_it(self) -> "Iterator[Offer]":
        yield self
        for each in self.listed:
            yield from each.and_all_under_it()

    @cached_property
    def being(self) -> Being | None:
        return self.live.being(self.party) if self.party else None

    @property
    def terms(self) -> str:
        """What it costs, and its note."""
        days = self.choice.days
        costs = [
            f"{days} {'day' if days == 1 else 'days'}" if days else "",
            price_tag(self.price) if self.price else "",
        ]
        return "; ".join(filter(None, [", ".join(filter(None, costs)), as_text(self.live, self.choice.note)]))

    @property
    def answer(self) -> Answer:
        return Answer(self.label, self.intent, self.terms)


def left_to_take(live: LivePlot, under: str = "") -> dict[str, Option]:
    listed = ((key, each) for key, each in live.plot.option.items() if each.under == under)
    return {key: each for key, each in listed if each.again or key not in live.run.counts}


def _left_to_advise(live: LivePlot, under: str) -> dict[str, Option]:
    left = left_to_take(live, under).items()
    return {key: each for key, each in left if each.wise is not None or key in live.plot.headings}


def open_here(live: LivePlot, under: str = "", besides: Container[str] = ()) -> Iterator[Offer]:
    return (each for each in _holding_here(live, left_to_take, under, besides) if not each.is_empty)


def wise_here(live: LivePlot, under: str = "") -> Iterator[Offer]:
    """Those that a careful player would take, whatever headings they are under."""
    for offer in _holding_here(live, _left_to_advise, under):
        if offer.is_a_heading:
            yield from wise_here(live, offer.key)
        elif offer.is_wise:
            yield offer


def _holding_here(
    live: LivePlot, section: Callable[..., dict[str, Option]], under: str, besides: Container[str] = ()
) -> Iterator[Offer]:
    """Many options share a place or a person, which is looked for once."""
    is_here: dict[tuple[str, str], bool] = {}
    for key, option, when in shortlists.shortlist(live, section, under):
        if key in besides:
            continue
        post = option.at, option.party
        if post not in is_here:
            is_here[post] = reach.is_here(live, option)
        if is_here[post] and when(live) and not reach.is_stopped_by_foes(live, option):
            yield Offer(live, key, option, option.party)
