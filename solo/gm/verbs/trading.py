"""Buying and selling."""

from solo.gm import belongings
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Happened, Listed, Refusal
from solo.gm.play import Play
from solo.packs.setting import plural_of
from solo.rules.coins import price_tag
from solo.world.beings import Being
from solo.world.things import Thing

MOST_AT_ONCE = 100


def seller(play: Play) -> Being:
    merchant = next((being for being in play.room.people if being.sells), None)
    if merchant is None:
        raise Refusal("refuse.no-shop")
    return merchant


def offer_for(thing: Thing) -> int:
    """Treasure fetches its worth, and used gear half."""
    return thing.price if thing.has("treasure") else thing.price // 2


@verb("shop", Pace.FREE, "friend")
def shop(play: Play, deed: Deed) -> None:
    merchant = seller(play)
    play.tell("shop.wares", who=merchant, purse=price_tag(play.hero.coins))
    rows = []
    for ware in merchant.kit:
        terms = {"price": price_tag(ware.price * ware.count), "rating": play.rules.rating(ware)}
        label = f"{ware.count} {plural_of(ware)}" if ware.count > 1 else ware.name
        rows.append((label, Happened("shop.price", terms)))
    play.events.append(Listed(rows))


@verb("buy", Pace.GLANCE, "ware", in_fight=False)
def buy(play: Play, deed: Deed) -> None:
    merchant = seller(play)
    if deed.target is None or deed.target is merchant:
        return shop(play, deed)
    ware = next((each for each in merchant.kit if each.name == deed.thing().name), None)
    if ware is None:
        raise Refusal("refuse.not-for-sale", thing=deed.named())
    count = min(deed.intent.count or ware.count, MOST_AT_ONCE)
    if (cost := ware.price * count) > play.hero.coins:
        raise Refusal("refuse.cannot-afford", price=price_tag(cost), purse=price_tag(play.hero.coins))
    play.hero.coins -= cost
    play.tell("shop.bought", thing=ware.portion(count, ware.id), price=price_tag(cost))
    for size in [count] if ware.stack > 1 else [1] * count:
        bought = ware.portion(size, play.state.new_id())
        if (bearer := belongings.pocket(play, bought)) is None:
            raise Refusal("refuse.too-heavy", thing=bought)
        if bearer is not play.hero:
            play.tell("gift.carried", who=bearer, thing=bought)
        if belongings.is_an_upgrade(play, bearer, bought):
            belongings.put_on(play, bearer, bought)
    return None


@verb("sell", Pace.GLANCE, "carried", in_fight=False)
def sell(play: Play, deed: Deed) -> None:
    merchant, thing = seller(play), deed.in_hand()
    belongings.keep_safe(thing)
    if not offer_for(thing):
        raise Refusal("refuse.worthless", who=merchant, thing=thing)
    sold = belongings.split_off(play, thing, deed.intent.count or thing.count)
    play.hero.coins += (paid := offer_for(sold) * sold.count)
    play.state.count("coin", paid * sold.has("treasure"))
    play.tell("shop.sold", who=merchant, thing=sold, price=price_tag(paid))
