"""The careful bot between dangers: recruiting, asking around, trading, resting, and going home in time."""

from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.playtest.caution import CautiousBot
from solo.playtest.goal_seeking import Move
from solo.playtest.observations import Destination, Journal
from solo.rules.traits import Trait

WOUNDED = 0.5
"""The share of full HP at which it turns back."""
FIT = 0.8
"""The share that it rests up to."""
SUPPLIES: dict[str, int] = {Trait.LIGHT: 10, Trait.KINDLES: 1, Trait.MEDICINE: 3}
LAST_LIGHTS = 2
SPARE_RATIONS = 4
FULL_PARTY = 3
POCKET_MONEY = 300
MOST_NIGHTS_IN_CAMP = 20


class SuppliedBot(CautiousBot):
    recovering = False

    def in_town(self) -> Move:
        self.recovering = False
        return (
            self.view.offer(Verb.PAY)
            or self.provision()
            or self.recruit()
            or self.ask_around()
            or self._lodge()
            or self.trade()
        )

    def recruit(self) -> Move:
        view = self.view
        strongest = max(view.offered(Verb.RECRUIT), key=lambda each: view.brawn(each.target), default=None)
        return self.once(strongest, view.day)

    def ask_around(self) -> Move:
        """Everyone is asked once, and again whenever the trail has gone cold."""
        view = self.view
        journal = self.view.journal
        assert journal
        offers = view.suggested(Verb.GIVE) if view.withholding else []
        gifts = [each for each in offers if each.tool in view.withholding]
        debtors = view.debtors
        reminders = [each for each in view.suggested(Verb.TALK) if each.target in debtors]
        cold_on = view.day if journal.asks else 0
        buying_presents = view.coins > POCKET_MONEY and view.withholding

        return (
            self.untried_and_possible(gifts)
            or self.untried_and_possible(reminders, "pay", view.day)
            or self.untried_and_possible(view.suggested(Verb.TALK), cold_on, times=2)
            or (self.untried_and_possible(self._presents()) if buying_presents else None)
            or self.untried_and_possible(view.suggested(Verb.PROMISE), view.day)
        )

    def _presents(self) -> list[Intent]:
        view = self.view
        needs = self.needs()
        wares = {each: view.item(each) for each in view.suggested(Verb.BUY)}
        return [buy for buy, ware in wares.items() if not ware.is_gear and ware.traits.isdisjoint(needs)]

    def needs(self) -> dict[str, int]:
        journal = self.view.journal
        if journal is None:
            return SUPPLIES | {Trait.EDIBLE: SPARE_RATIONS}
        goal = CautiousBot.destination(self, journal)
        return {Trait.EDIBLE: SPARE_RATIONS + goal.days + goal.days_home, **SUPPLIES, Trait.WATER: 2}

    def trade(self) -> Move:
        if not self.view.has_a_shop:
            return None
        return self._sell_spares() or self.provision() or self._buy_arms()

    def _sell_spares(self) -> Move:
        """In a delve, what it finds is kept for gifts."""
        view = self.view
        sales = view.suggested(Verb.SELL, Verb.DROP) if view.country == "town" else []
        return self.untried_and_possible([each for each in sales if not view.item(each).is_gear])

    def _buy_arms(self) -> Move:
        view = self.view
        buys = view.suggested(Verb.BUY) if view.coins > POCKET_MONEY else []
        return self.untried_and_possible([each for each in buys if view.item(each).is_gear], view.day)

    def _is_below(self, share: float) -> bool:
        """A companion may be twice as far gone as the hero."""
        return self.view.hero.health <= share or any(each.health <= share / 2 for each in self.view.party)

    def _lodge(self) -> Move:
        view = self.view
        care = view.offer(Verb.TREAT) or view.offer(Verb.RECUPERATE) if self._is_below(FIT) else None
        return care or (view.offer(Verb.SLEEP) if view.level_due or view.spent else None)

    def mend(self) -> Move:
        view = self.view
        self.recovering = self._is_below(FIT if self.recovering else WOUNDED)
        if view.hero.health <= WOUNDED and (remedy := self.untried(view.powers("heal"), view.hero, view.day)):
            return remedy
        wanted = ["cure", *(["mana"] if view.spent and view.hero.health == 1 else [])]
        if feat := self.untried(view.powers(*wanted), view.day):
            return feat
        if not view.outdoors:
            return None

        # The last rest on offer is the one with a kit, if there is a kit.
        rests = view.offered(Verb.REST)[-1:] if self._is_below(FIT) else []
        weary = view.country == "site" and (self.recovering or view.level_due or view.spent)
        nights = view.offered(Verb.SLEEP)[:1] if weary and self._has_food_to_stay() else []
        return self.untried(rests, view.day, *view.party) or self.untried(
            nights, view.room, times=MOST_NIGHTS_IN_CAMP
        )

    def _has_food_to_stay(self) -> bool:
        journal = self.view.journal
        return self.view.count(Trait.EDIBLE) > (journal.town.days if journal else 0)

    def must_withdraw(self) -> bool:
        view = self.view
        # At a delve's camp, this is asked only once there is no rest left to be had.
        hurt = self.recovering and (view.in_a_delve or not view.outdoors)
        return (
            hurt
            or self.has_fewer_lights_than(LAST_LIGHTS)
            or super().must_withdraw()
            or self.has_had_enough()
        )

    def destination(self, journal: Journal) -> Destination:
        goal = super().destination(journal)
        if self.view.country == "site" and self.view.outdoors and self._should_go_home(goal):
            self.bound_home = True
        return journal.town if self.bound_home else goal

    def _should_go_home(self, goal: Destination) -> bool:
        """When hurt or nearly out of light, or when too poorly supplied to set out for somewhere else."""
        if self.recovering or self.has_fewer_lights_than(LAST_LIGHTS):
            return True

        poorly_supplied = (
            len(self.view.party) < FULL_PARTY
            or self.view.count(Trait.EDIBLE) < goal.days + goal.days_home
            or self.has_fewer_lights_than(SUPPLIES[Trait.LIGHT] // 2)
        )
        return goal.days > 0 and poorly_supplied
