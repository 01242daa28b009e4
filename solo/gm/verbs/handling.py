"""Picking things up, putting them down, wearing them and using them."""

from solo.gm import assault, belongings, encounters, harm, hazards, rooms, uses
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.intents import EVERYTHING
from solo.gm.play import Play
from solo.gm.state import HOUR
from solo.gm.verbs.gestures import gesture
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way, stow


@verb("take", Pace.ACT, "loose", "fixed", "ware", "carried")
def take(play: Play, deed: Deed) -> None:
    loose = [thing for thing in play.room.things if not thing.fixed] * (not play.dark)
    if deed.intent.target == EVERYTHING or (deed.target is None and len(loose) == 1):
        return _take_all(play, loose)
    if isinstance(deed.target, Being | Band) or deed.intent.detail or deed.target is play.room:
        raise Refusal("refuse.fixed", thing=deed.named())
    thing = deed.thing()
    if owner := play.owner(thing):
        return _take_back(play, owner, thing)
    if isinstance(thing, Way) and thing.contents:
        return deed.instead("untie", thing)
    if not thing.fixed and thing not in loose:
        return deed.instead("buy", thing)
    if thing.fixed and not thing.has("rubble"):
        raise Refusal("refuse.too-big" if thing.has("heavy") else "refuse.fixed", thing=thing)
    if encounters.unobserved(play):
        part = (
            play.maker.staple("stone")
            if thing.fixed
            else belongings.split_off(play, thing, deed.intent.count or thing.count)
        )
        assault.seize(play, part)
    return None


def _take_all(play: Play, loose: list[Thing]) -> None:
    fitting = [thing for thing in loose if any(belongings.fits(play, each, thing) for each in play.helpers)]
    if not fitting:
        raise Refusal("refuse.too-heavy", thing=loose[0]) if loose else Refusal("refuse.nothing-to-take")
    if encounters.unobserved(play):
        assault.seize(play, *loose)


def _take_back(play: Play, owner: Being, thing: Thing) -> None:
    if owner is play.hero:
        raise Refusal("refuse.have-it", thing=thing)
    if not belongings.fits(play, play.hero, thing):
        raise Refusal("refuse.too-heavy", thing=thing)
    belongings.remove(play, thing)
    play.tell("take.back", who=owner, thing=thing.portion(thing.count, thing.id))
    stow(play.hero.kit, thing)


@verb("drop", Pace.ACT, "carried")
def drop(play: Play, deed: Deed) -> None:
    if deed.intent.target == EVERYTHING:
        things = [thing for thing in play.hero.kit if not thing.worn and not thing.has("lit", "prize")]
        if not things:
            raise Refusal("refuse.nothing-to-drop")
    else:
        things = [deed.in_hand()]
    chased = any(band.approach for band in play.site.bands)
    dropped = [belongings.split_off(play, t, deed.intent.count or (1 if chased else t.count)) for t in things]
    for thing in dropped:
        thing.traits.add("bait")
    play.tell("drop.done", things=belongings.spill(play, dropped))
    if play.dark:
        play.warn("room.dark")


@verb("put", Pace.ACT, "carried")
def put(play: Play, deed: Deed) -> None:
    thing, place = deed.in_hand(), deed.tool
    if isinstance(place, Thing) and (place.trap or place.has("lit", "locked", "door")):
        return deed.instead("use", thing, place)
    if not isinstance(place, Thing) or not place.fixed:
        return deed.instead("give" if isinstance(place, Being | Band) else "drop", thing, place)
    if place.has("deep"):
        belongings.keep_safe(thing)
        return play.tell("put.lost", thing=belongings.split_off(play, thing), place=place)
    if isinstance(place, Way) or (place.has("container") and not place.has("open")):
        return deed.instead("drop", thing)
    belongings.keep_safe(thing)
    belongings.remove(play, thing)
    place.contents.append(thing)
    return play.tell("put.stowed", thing=thing, place=place)


@verb("wield", Pace.GLANCE, "carried")
def wield(play: Play, deed: Deed) -> None:
    thing = deed.in_hand()
    slot, hero = play.rules.slot(thing), play.hero
    if slot is None and not thing.has("disguise"):
        return gesture(play, deed)
    if slot == "armor" and play.state.battle:
        raise Refusal("refuse.in-fight")
    if reason := play.rules.cannot_wear(hero.actor, thing):
        raise Refusal("refuse.cannot-wear", thing=thing, reason=reason)
    if (owner := play.owner(thing)) and owner is not hero:
        _take_back(play, owner, thing)
    if thing.worn:
        raise Refusal("refuse.already-worn", thing=thing)
    belongings.put_on(play, hero, thing)
    if thing.has("disguise"):
        harm.impose(play, hero, "disguised", 24 * HOUR)
    return None


@verb("remove", Pace.ACT, "carried", in_fight=False)
def remove(play: Play, deed: Deed) -> None:
    thing = deed.thing()
    if not thing.worn:
        return deed.instead("open" if thing.has("wedged") else "disarm" if thing.trap else "take", thing)
    thing.worn = False
    if thing.has("disguise"):
        play.hero.conditions.pop("disguised", None)
    return play.tell("wield.off", who=play.owner(thing) or play.hero, thing=thing)


@verb("eat", Pace.ACT, "carried", "loose", in_fight=False)
def eat(play: Play, deed: Deed) -> None:
    food = deed.target or play.tool("edible")
    if not isinstance(food, Thing) or not food.has("edible"):
        return gesture(play, deed)
    belongings.keep_safe(food)
    play.tell("eat.done", thing=food if food.fixed else belongings.split_off(play, food))
    return _refresh(play)


def _refresh(play: Play) -> None:
    if harm.FATIGUE in play.hero.ailments:
        play.hero.ailments.remove(harm.FATIGUE)
        play.tell("ailment.eased", who=play.hero)


@verb("drink", Pace.ACT, "carried", "fixed")
def drink(play: Play, deed: Deed) -> None:
    drinkable = deed.target or play.feature("water") or play.tool("water", "liquor")
    if not isinstance(drinkable, Thing) or not drinkable.has("water", "liquor"):
        return gesture(play, deed)
    if drinkable.has("liquor") and not drinkable.fixed:
        belongings.keep_safe(drinkable)
        play.tell("drink.liquor", thing=belongings.split_off(play, drinkable))
        return _refresh(play)
    return play.tell("drink.sip", thing=drinkable.portion(1, drinkable.id))


@verb("cast", Pace.ACT, "foe", "band", "friend", "fixed", "way", "loose")
def cast(play: Play, deed: Deed) -> None:
    magic, sheet = play.rules.magic, play.hero.sheet
    known = magic.spells(sheet) if magic else ()
    if not magic or not known:
        raise Refusal("refuse.no-spells" if magic else "refuse.no-magic")
    spell = next((each for each in known if each.name == deed.intent.text), None)
    if spell is None:
        raise Refusal("refuse.which-spell", spells=[each.name for each in known])
    if spell.mp > magic.points(sheet)[0]:
        raise Refusal("refuse.no-mp", spell=spell.name, cost=spell.mp, left=magic.points(sheet)[0])
    magic.change_points(sheet, -spell.mp)
    play.recite(spell.text)
    uses.work(play, spell.effects, deed.target, magic.potency(sheet))


USED_FOR = {
    "light": "light", "edible": "eat", "liquor": "drink", "medicine": "treat", "oil": "pour", "noisy": "ring",
    "music": "play", "disguise": "wield", "climbable": "climb", "container": "open", "cover": "hide",
    "topples": "push", "water": "drink", "shelter": "sleep",
}  # fmt: skip
USED_AS_TOOL = {
    "key": "unlock",
    "picks": "pick",
    "wedge": "wedge",
    "lever": "force",
    "rope": "tie",
    "kindles": "light",
}


@verb("use", Pace.ACT, "carried", "fixed", "loose")
def use(play: Play, deed: Deed) -> None:
    """Work out what the player means from the properties of the things named."""
    thing, other = deed.thing(), deed.tool
    if isinstance(thing, Way):
        return deed.instead("go", thing)
    if isinstance(other, Thing) and other.trap and thing.has(*other.trap.foils):
        return hazards.foil(play, other, deed.in_hand()) if encounters.unobserved(play) else None
    if isinstance(other, Band) or (isinstance(other, Being) and other.creature):
        as_weapon = thing.has("weapon", "rope")
        return (
            deed.instead("tie" if thing.has("rope") else "attack", other, thing)
            if as_weapon
            else deed.instead("show", thing, other)
        )
    if isinstance(other, Thing) and other.has("burns") and thing.has("lit"):
        return deed.instead("light", other, thing)
    if isinstance(other, Thing) and other.has("lit"):
        return (
            deed.instead("pour", thing, other) if thing.has("water") else deed.instead("light", thing, other)
        )
    if isinstance(other, Thing) and thing.has("long") and rooms.hides_something(play, other):
        return deed.instead("examine", other)
    if as_tool := next((name for trait, name in USED_AS_TOOL.items() if thing.has(trait)), None):
        return deed.instead(as_tool, other, thing)
    if thing.has("medicine"):
        return deed.instead("treat", other, thing)
    if other is None and (
        plain := next((name for trait, name in USED_FOR.items() if thing.has(trait)), None)
    ):
        return deed.instead(plain, thing)
    if other is None and play.rules.slot(thing):
        return deed.instead("wield", thing)
    raise Refusal("refuse.no-use-on" if other else "refuse.no-use", thing=thing)
