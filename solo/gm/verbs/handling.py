"""Picking things up, putting them down, and wearing them."""

from solo.gm import assault, belongings, encounters, harm, ruin
from solo.gm.campaign import progress
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.intents import EVERYTHING
from solo.gm.play import Play
from solo.gm.state import DAY
from solo.gm.verbs.doors import is_closed
from solo.gm.verbs.futility import Futile
from solo.gm.verbs.rope import rope_at
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way, stow


@verb("take", Pace.ACT, "loose", "fixed", "ware", "carried")
def take(play: Play, deed: Deed) -> None:
    loose = [] if play.dark else [thing for thing in play.room.things if not thing.fixed]
    if deed.intent.target == EVERYTHING or (deed.target is None and len(loose) == 1):
        _take_all(play, loose)
        return
    if deed.target is play.hero:
        raise deed.unsuitable()
    if isinstance(deed.target, Thing) and deed.target.fixed and deed.target.uses:
        raise Futile(deed)
    if isinstance(deed.target, Being | Band) or deed.intent.detail or deed.target is play.room:
        raise Refusal("refuse.fixed", thing=deed.named())
    thing = deed.thing()
    if play.owner(thing):
        thing = deed.as_held_by(deed.tool)
        _take_back(play, play.owner(thing) or play.hero, thing)
    elif rope_at(thing):
        deed.instead("untie", thing)
    elif thing.has("wedged"):
        deed.instead("open", thing)
    elif not thing.fixed and thing not in loose:
        if deed.intent.by:
            deed.confirm("ask.buy", thing=thing.name)
        deed.instead("buy", thing)
    elif thing.fixed and not thing.has("rubble"):
        raise Refusal("refuse.too-big" if thing.has("heavy") else "refuse.fixed", thing=thing)
    elif encounters.unobserved(play):
        count = deed.intent.count or thing.count
        if thing.fixed:
            assault.seize(play, play.maker.staple("stone"))
        else:
            assault.seize(
                play, *(belongings.split_off(play, each, count) for each in deed.alike(thing, loose))
            )


def _take_all(play: Play, loose: list[Thing]) -> None:
    if not loose:
        raise Refusal("refuse.nothing-to-take")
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
    belongings.ready_another(play, owner)


@verb("drop", Pace.ACT, "carried")
def drop(play: Play, deed: Deed) -> None:
    if deed.intent.target == EVERYTHING:
        things = [thing for thing in play.hero.kit if not thing.worn and not thing.has("lit", *ruin.VITAL)]
        if not things:
            raise Refusal("refuse.nothing-to-drop")
    else:
        things = deed.alike(deed.in_hand(), play.carried)
    if things[0].has("prize") and not (play.state.campaign and progress.in_the_vault(play)):
        deed.confirm("ask.drop-prize", thing=things[0].name)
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
    if isinstance(place, Being | Band):
        deed.instead("give", thing, place)
    elif not isinstance(place, Thing):
        deed.instead("drop", thing)
    elif place.has("deep"):
        play.tell("put.lost", thing=ruin.use_up(play, thing), place=place)
    elif _acts_on(thing, place):
        deed.instead("use", thing, place)
    elif isinstance(place, Way) or not place.fixed or place.trap or place.has("laid"):
        deed.instead("drop", thing)
    else:
        _tuck_away(play, deed, thing, place)


def _acts_on(thing: Thing, place: Thing) -> bool:
    foils = place.trap is not None and thing.has(*place.trap.foils)
    opens = place.has("locked") and thing.has("key", "picks", "lever")
    quenches = thing.has("lit") and place.has("water", "burns")
    fills = thing.has("oil") and place.has("light")
    return foils or opens or quenches or fills or place.has("lit", "door")


def _tuck_away(play: Play, deed: Deed, thing: Thing, place: Thing) -> None:
    belongings.keep_safe(thing)
    if is_closed(place):
        deed.instead("open", place)
    elif not encounters.unobserved(play):
        return
    if not is_closed(place):
        place.contents.append(part := belongings.split_off(play, thing, deed.intent.count or thing.count))
        play.tell("put.inside" if place.has("container") else "put.stowed", thing=part, place=place)


@verb("wield", Pace.GLANCE, "carried")
def wield(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Being | Band):
        raise Futile(deed)
    thing = deed.in_hand()
    slot, hero = play.rules.slot(thing), play.hero
    if slot is None and not thing.has("disguise"):
        raise Futile(deed)
    if slot in ("armor", None) and play.state.battle:
        raise Refusal("refuse.in-fight")
    if reason := play.rules.cannot_wear(hero.actor, thing):
        raise Refusal("refuse.cannot-wear", thing=thing, reason=reason)
    if (owner := play.owner(thing)) and owner is not hero:
        _take_back(play, owner, thing)
    if thing.worn:
        raise Refusal("refuse.already-worn", thing=thing)
    if thing.has("disguise") and (band := play.opposition) and band.alert == "aware":
        raise Refusal("refuse.watched", foes=play.foes(band))
    belongings.put_on(play, hero, thing)
    if thing.has("disguise"):
        harm.impose(play, hero, "disguised", DAY)


@verb("remove", Pace.ACT, "carried", in_fight=False)
def remove(play: Play, deed: Deed) -> None:
    thing = deed.thing()
    if not thing.worn:
        deed.instead("disarm" if thing.trap and not rope_at(thing) else "take", thing)
        return
    owner = play.owner(thing) or play.hero
    thing.worn = False
    if thing.has("disguise"):
        owner.conditions.pop("disguised", None)
    play.tell("wield.off", who=owner, thing=thing)
