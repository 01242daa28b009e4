"""Eating and drinking."""

from solo.gm import harm, ruin
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.play import Play
from solo.gm.verbs.futility import Futile
from solo.world.things import Thing


@verb("eat", Pace.ACT, "carried", "loose", in_fight=False)
def eat(play: Play, deed: Deed) -> None:
    food = deed.target or play.tool("edible")
    if not isinstance(food, Thing) or not food.has("edible"):
        raise Futile(deed)
    play.tell("eat.done", thing=food if food.fixed else ruin.use_up(play, food))
    _refresh(play)


@verb("drink", Pace.ACT, "carried", "fixed")
def drink(play: Play, deed: Deed) -> None:
    drinkable = deed.target or play.feature("water") or play.tool("water", "liquor")
    if not isinstance(drinkable, Thing) or not drinkable.has("water", "liquor"):
        raise Futile(deed)
    if drinkable.has("liquor") and not drinkable.fixed:
        play.tell("drink.liquor", thing=ruin.use_up(play, drinkable))
        _refresh(play)
    else:
        play.tell("drink.sip", thing=drinkable.portion(1, drinkable.id))


def _refresh(play: Play) -> None:
    if harm.FATIGUE in play.hero.ailments:
        play.hero.ailments.remove(harm.FATIGUE)
        play.tell("ailment.eased", who=play.hero)
