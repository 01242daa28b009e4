"""Holding something out to a companion or a creature: a gift, food, a toll, or just a look at it."""

from msgspec.structs import replace

from solo.gm import belongings, encounters, sway
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Group, Refusal
from solo.gm.play import Play
from solo.gm.verbs.addressing import friend_meant
from solo.gm.verbs.futility import Futile
from solo.gm.verbs.gestures import gesture
from solo.rules.coins import price_tag
from solo.world.beings import Band, Being
from solo.world.things import Thing, stow


@verb("give", Pace.ACT, "carried")
def give(play: Play, deed: Deed) -> None:
    thing = deed.as_held_by() if deed.intent.by and play.owner(deed.thing()) else deed.in_hand()
    giver = play.owner(thing)
    if isinstance(deed.tool, Thing):
        raise Refusal("refuse.no-use-for", receiver=deed.tool, thing=thing.portion(1, thing.id))
    if friend := friend_meant(play, deed.tool):
        _hand_over(play, deed, friend, thing)
    else:
        _offer(play, deed, deed.band(deed.tool), thing)
    if giver and giver is not play.hero:
        belongings.ready_another(play, giver)


def _offer(play: Play, deed: Deed, band: Band, thing: Thing) -> None:
    belongings.keep_safe(thing)
    if not any(member.able for member in band.present) and "asleep" in band.leader.conditions:
        raise Refusal("refuse.asleep", who=band.leader)
    price = encounters.toll(band) if band.opposes else None
    if sway.wanted(band, thing):
        needed = 1 if band.craves else max(1, band.appetite - band.given)
        held = sum(each.count for each in play.carried if sway.wanted(band, each))
        all_of_it = held < min(needed, deed.intent.count) if deed.intent.count else 1 < held <= needed
        if band.opposes and all_of_it:
            deed.confirm("ask.all-you-have", needed=str(needed), held=str(held))
        sway.receive(play, band, belongings.split_off(play, thing, deed.intent.count or needed))
    elif price and thing.has("treasure") and thing.price >= price:
        gift = belongings.split_off(play, thing)
        band.leader.kit.append(gift)
        band.gift = f"the {gift.name}"
        play.tell("gift.taken", foes=play.foes(band), thing=gift)
        sway.befriend(play, band)
    elif thing.has("edible") and (beasts := _hungry_beasts(band)):
        play.tell("gift.eaten", foes=Group(beasts), thing=belongings.split_off(play, thing))
        sway.sop(play, band)
    else:
        play.tell("gift.spurned", foes=play.foes(band), thing=thing.portion(1, thing.id))
        encounters.rouse(play)


def _hungry_beasts(band: Band) -> list[Being]:
    """Whatever their leader is after, those who came along for the food will stop for some."""
    followers = [each for each in band.present if each.able and each.creature and each.creature != band.kind]
    beasts = [each for each in followers if not each.has("speaks") and not each.has("mindless")]
    return beasts * (band.opposes and not band.hunts and not band.guards)


def _hand_over(play: Play, deed: Deed, friend: Being, thing: Thing) -> None:
    if friend.sells:
        deed.instead("sell", thing)
        return
    if friend not in play.party:
        raise Refusal("refuse.not-hired", who=friend)
    if play.owner(thing) is friend:
        raise Refusal("refuse.has-it", who=friend, thing=thing)
    gift = belongings.split_off(play, thing, deed.intent.count or thing.count)
    if not belongings.fits(play, friend, gift):
        raise Refusal("refuse.no-room", who=friend)
    play.tell("gift.carried", who=friend, thing=gift.portion(gift.count, gift.id))
    stow(friend.kit, gift)
    if belongings.is_an_upgrade(play, friend, gift):
        belongings.put_on(play, friend, gift)


@verb("feed", Pace.ACT, "foe", "band")
def feed(play: Play, deed: Deed) -> None:
    if deed.target is play.hero:
        deed.instead("eat", None)
        return
    if not isinstance(deed.target, Being | Band | None):
        raise Futile(deed)
    if not (food := play.tool("edible")):
        raise Refusal("refuse.needs", what=play.trait("edible"))
    if friend_meant(play, deed.target):
        deed.intent = replace(deed.intent, count=1)
    deed.instead("give", food, deed.target)


@verb("pay", Pace.ACT, "foe", "band", "friend")
def pay(play: Play, deed: Deed) -> None:
    if friend := friend_meant(play, deed.target):
        if not friend.for_hire or friend in play.party:
            raise Refusal("refuse.nothing-bought" if friend.sells else "refuse.nothing-owed", who=friend)
        deed.instead("recruit", friend)
    elif isinstance(deed.target, Thing):
        gesture(play, deed)
    else:
        _pay_toll(play, deed, deed.band(deed.target))


def _pay_toll(play: Play, deed: Deed, band: Band) -> None:
    if not band.opposes:
        raise Refusal("refuse.no-quarrel", foes=play.foes(band))
    if (price := encounters.toll(band)) is None:
        raise Refusal("refuse.no-toll", foes=play.foes(band))
    if price > (deed.intent.count or price):
        raise Refusal("refuse.too-little", who=band.leader, price=price_tag(price))
    belongings.spend(play, price)
    stow(band.leader.kit, play.maker.coins(price))
    play.tell(
        "gift.paid" if band.leader.has("hands") else "gift.tossed", price=price_tag(price), who=band.leader
    )
    band.facts_left, band.gift = 1, "good coin"
    sway.befriend(play, band)


@verb("show", Pace.ACT, "carried", "loose")
def show(play: Play, deed: Deed) -> None:
    thing = deed.in_hand()
    if friend := friend_meant(play, deed.tool):
        play.tell("show.friend", who=friend, thing=thing)
        return
    band, one = deed.band(deed.tool), thing.portion(1, thing.id)
    play.tell("show.held-up", thing=one)
    if band.opposes and band.kind.fears and thing.has(band.kind.fears):
        band.notes.add("fear")
        sway.frighten(play, band, thing)
        return
    encounters.rouse(play)
    if sway.wanted(band, thing):
        play.startled = True
        play.tell("show.wanted", foes=play.foes(band), thing=one)
    else:
        play.tell("show.unmoved", foes=play.foes(band), thing=one)
