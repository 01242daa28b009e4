"""The careful bot away from danger: looking things over, provisioning, resting and asking around."""

from solo.gm.intents import Intent
from solo.playtest.seeker import CHATS, Move
from solo.playtest.sights import Destination, Exit, Journal
from solo.playtest.wary import Wary

OVERLOOKS_ONE_IN = 10
WOUNDED, FIT = 0.5, 0.8
"""Shares of full HP: it turns back at the first, and rests up to the second."""
SPARE_RATIONS = 4
POCKET_MONEY = 300
NIGHTS_IN_CAMP = 6


class Careful(Wary):
    """A sensible person, and so one who now and then overlooks something."""

    recovering = False

    def linger(self) -> Move:
        view = self.view
        if view.country == "town":
            self.recovering = False
            return self.recruit() or self.ask_around() or self.mend_in_town() or self.trade()
        self.recovering = self._is_short(FIT if self.recovering else WOUNDED)
        found = None if self.must_withdraw() or (view.has_prize and not view.journal) else self.rummage()
        return self.recruit() or self.mend() or self.look_over() or found or self.trade()

    def _is_short(self, share: float) -> bool:
        view = self.view
        return view.hero.health <= share or any(each.health <= share / 2 for each in view.party)

    def recruit(self) -> Move:
        view = self.view
        return self.once(
            max(view.offered("recruit"), key=lambda each: view.brawn(each.target), default=None), view.day
        )

    def look_over(self) -> Move:
        view = self.view
        for move in view.offered("examine") if view.country == "site" else ():
            if (
                view.things[move.target or 0].fixed
                and self.once(move)
                and not self.whim.one_in(OVERLOOKS_ONE_IN)
            ):
                return move
        return None

    def rummage(self) -> Move:
        view = self.view
        trapped = {each.target for each in view.offered("disarm")}
        lids = [each for each in view.offered("open", "pick") if each.target in view.things.keys() - trapped]
        loot = [each for each in view.offered("take") if self._is_worth_taking(each)]
        stumped = any(room in view.chart.exits for room in self.setbacks if room in self.sought)
        return (
            self.untried(loot)
            or self.untried(lids)
            or self.untried(view.offered("talk"), times=2)
            or (view.offer("search") if stumped else None)
            or (self.once(view.offer("listen"), view.room) if self._at_the_frontier() else None)
        )

    def _at_the_frontier(self) -> bool:
        return any(way.to is None for way in self.view.chart.exits[self.view.room])

    def _is_worth_taking(self, take: Intent) -> bool:
        item = self.view.things[take.target or 0]
        if item.traits & {"coins", "key"}:
            return True
        return not (item.is_gear or "heavy" in item.traits or self.view.slowed)

    def step(self, way: Exit) -> Move:
        return self.view.offer("sneak", way.id) or super().step(way)

    # Keeping well

    def mend(self) -> Move:
        view = self.view
        hurt = self._is_short(FIT)
        rests = {(each.verb, each.tool is not None): each for each in view.offered("rest", "sleep")}
        if view.hero.health <= WOUNDED and (remedy := self.untried(view.powers("heal"), view.hero, view.day)):
            return remedy
        if (
            view.outdoors
            and hurt
            and (
                rest := rests.get(("rest", True))
                or self.once(rests.get(("rest", False)), view.day, view.hero)
            )
        ):
            return rest
        weary = self.recovering or view.level_due or view.spent
        if view.outdoors and view.country == "site" and weary and self._can_stay():
            return self.once(rests.get(("sleep", False)), view.room, times=NIGHTS_IN_CAMP * 3)
        return None

    def _can_stay(self) -> bool:
        journal = self.view.journal
        return self.view.count("edible") > (journal.town.days if journal else 0)

    def mend_in_town(self) -> Move:
        view = self.view
        weary = view.level_due or view.spent
        return (view.offer("treat") or view.offer("recuperate") if self._is_short(FIT) else None) or (
            view.offer("sleep") if weary else None
        )

    def must_withdraw(self) -> bool:
        view = self.view
        return self.has_had_enough() or (not view.outdoors and (self.recovering or view.count("light") < 2))

    # Town and road

    def ask_around(self) -> Move:
        view, journal = self.view, self.view.journal
        assert journal
        gifts = [each for each in view.offered("give") if each.tool in journal.withholding]
        occasion = (len(journal.leads), view.day) if journal.next_step == "next.ask" else ()
        return (
            self.untried(gifts)
            or self.untried(view.offered("talk"), *occasion, times=CHATS - 1)
            or self._buy_a_gift()
            or self.untried(view.offered("promise"), view.day)
        )

    def _buy_a_gift(self) -> Move:
        view = self.view
        extras = [
            each
            for each in view.offered("buy")
            if not (ware := view.wares[each.target or 0]).is_gear and ware.traits.isdisjoint(self.needs())
        ]
        return self.untried(extras) if view.coins > POCKET_MONEY else None

    def needs(self) -> dict[str, int]:
        journal = self.view.journal
        goal = super().destination(journal) if journal else None
        food = SPARE_RATIONS + (goal.days + goal.days_home + 2 if goal else 0)
        return {"light": 10, "kindles": 1, "edible": food, "water": 2 * bool(goal), "medicine": 3}

    def trade(self) -> Move:
        view = self.view
        sales = view.offered("sell", "drop") if view.country == "town" else []
        arms = [each for each in view.offered("buy") if view.wares[each.target or 0].is_gear]
        return next(iter(sales), None) or self.provision() or self.untried(arms, view.day)

    def destination(self, journal: Journal) -> Destination:
        view, goal = self.view, super().destination(journal)
        if view.country == "town":
            self.set_out_for = goal.id
            return goal
        unfit = self.recovering and not self._can_stay()
        short = view.count("light") < 2 or (view.outdoors and goal.days and view.count("edible") < goal.days)
        if unfit or short or (goal.id != self.set_out_for and goal.days and self._wants_town(goal)):
            self.set_out_for = 0
            return journal.town
        return goal

    set_out_for = 0

    def _wants_town(self, goal: Destination) -> bool:
        view = self.view
        return (
            not self.set_out_for
            or len(view.party) < 3
            or view.count("edible") < goal.days + goal.days_home
            or view.count("light") < 6
        )
