"""The careful bot as an explorer: it looks things over, listens, and goes quietly."""

from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.playtest import builds
from solo.playtest.goal_seeking import Move
from solo.playtest.observations import Exit
from solo.playtest.supplies import SuppliedBot
from solo.rules.traits import Trait

OVERLOOKS_ONE_IN = 10


class Careful(SuppliedBot):
    """A sensible person, and so one who now and then overlooks something."""

    def linger(self) -> Move:
        view = self.view
        if view.country == "town":
            return self.in_town()
        if (
            move := self.recruit()
            or self.mend()
            or self._take_up_a_find()
            or self._look_over()
            or self._clear_the_way()
        ):
            return move
        hurrying = self.must_withdraw() or (view.has_prize and view.in_a_delve)
        return (None if hurrying else self._rummage()) or self.trade()

    def _take_up_a_find(self) -> Move:
        view = self.view
        arms = (each for each in view.finds.values() if each.gear and not each.worn and each.id in view.kit)
        wanted = [Intent(Verb.WIELD, each.id) for each in arms if view.is_no_worse(each)]
        return self.untried([each for each in wanted if view.possible(each)])

    def _look_over(self) -> Move:
        view = self.view
        features = [each for each in view.suggested(Verb.EXAMINE) if view.item(each).fixed]
        while look := self.untried_and_possible(features):
            if not self.dice.one_in(OVERLOOKS_ONE_IN):
                return look
        return None

    def _clear_the_way(self) -> Move:
        """A trap in the floor is better dealt with now than jumped with hunters behind."""
        view = self.view
        floors = [each for each in view.offered(Verb.DISARM) if Trait.CONTAINER not in view.item(each).traits]
        return self.untried([*view.powers("disarm"), *floors], view.room) if view.country == "site" else None

    def _rummage(self) -> Move:
        view = self.view
        harvests = view.suggested(Verb.USE) if view.hero.health == 1 else []
        return (
            self.untried_and_possible(
                [each for each in view.suggested(Verb.TAKE) if self._is_worth_taking(each)]
            )
            or self._lift_a_lid()
            or self.untried(view.powers("unlock"), view.day)
            or self.untried_and_possible([each for each in harvests if each.target in view.things])
            or self.untried_and_possible(view.suggested(Verb.TALK), times=2)
            or self._scout()
        )

    def _lift_a_lid(self) -> Move:
        view = self.view
        if not any(Trait.CONTAINER in each.traits for each in view.things.values()):
            return None
        trapped = {each.target for each in view.offered(Verb.DISARM)}
        lids = [each for each in view.suggested(Verb.OPEN, Verb.PICK) if each.target in view.things]
        return self.untried_and_possible([each for each in lids if each.target not in trapped])

    def _scout(self) -> Move:
        view = self.view
        exits = view.chart.exits
        stumped = any(self.setbacks[room] for room in self.sought.keys() & exits.keys())
        at_the_frontier = view.country == "site" and any(way.to is None for way in exits[view.room])
        return (
            (self.untried(view.powers("reveal", "divine", "seek"), view.day) if at_the_frontier else None)
            or (view.offer(Verb.SEARCH) if stumped else None)
            or (self.once(view.offer(Verb.LISTEN), view.room) if at_the_frontier else None)
        )

    def _is_worth_taking(self, take: Intent) -> bool:
        item = self.view.item(take)
        if find := self.view.finds.get(item.id):
            return builds.is_worth_its_price(self.view, find, self.is_light_footed())
        burdensome = item.is_gear or Trait.HEAVY in item.traits or self.view.slowed
        return not burdensome or not item.traits.isdisjoint((Trait.COINS, Trait.KEY))

    def step(self, way: Exit) -> Move:
        creep = self.view.offer(Verb.SNEAK, way.id) if self.is_light_footed() else None
        return creep or super().step(way)
