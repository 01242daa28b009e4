"""Eating and drinking."""

from solo.gm.actions.action import Action
from solo.gm.actions.gestures import Futile
from solo.gm.body import harm, using_up
from solo.gm.core.play import Play
from solo.gm.site import scenery
from solo.rules.traits import Trait
from solo.world.things import Thing


class Eat(Action):
    prefers = ("carried", "loose")
    in_fight = False

    def verify(self) -> None:
        food = self._food()
        if not food.fixed:
            using_up.spare(food)

    def perform(self) -> None:
        play = self.play
        food = self._food()
        eaten = food if food.fixed else using_up.use_up(play, food)
        play.tell("eat.done", thing=eaten)
        _ease_fatigue(play)

    def _food(self) -> Thing:
        food = self.target or self.play.tool(Trait.EDIBLE)
        if not isinstance(food, Thing) or not food.has(Trait.EDIBLE):
            raise Futile(self)
        return food


class Drink(Action):
    """A bottle of liquor is drunk up, and is as good as a meal. Anything else is only sipped."""

    prefers = ("carried", "fixed")

    def verify(self) -> None:
        if self._is_from_the_scenery():
            return
        drink = self._drink()
        if _is_bottled_liquor(drink):
            using_up.spare(drink)

    def perform(self) -> None:
        play = self.play
        if self._is_from_the_scenery():
            play.tell("drink.sip", thing=self.named())
            return

        drink = self._drink()
        if _is_bottled_liquor(drink):
            play.tell("drink.liquor", thing=using_up.use_up(play, drink))
            _ease_fatigue(play)
        else:
            play.tell("drink.sip", thing=drink.portion(1, drink.id))

    def _is_from_the_scenery(self) -> bool:
        room = self.play.room
        return self.target is room and scenery.holds_water(room, self.intent.detail)

    def _drink(self) -> Thing:
        play = self.play
        drink = self.target or play.feature(Trait.WATER) or play.tool(Trait.WATER, Trait.LIQUOR)
        if not isinstance(drink, Thing) or not drink.has(Trait.WATER, Trait.LIQUOR):
            raise Futile(self)
        return drink


def _is_bottled_liquor(drink: Thing) -> bool:
    return drink.has(Trait.LIQUOR) and not drink.fixed


def _ease_fatigue(play: Play) -> None:
    if harm.FATIGUE in play.hero.ailments:
        play.hero.ailments.remove(harm.FATIGUE)
        play.tell("ailment.eased", who=play.hero)
