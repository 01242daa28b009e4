"""Buying, selling and swapping."""

from solo.gm import belongings
from solo.gm.campaign import reputation
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Happened, Listed, Refusal
from solo.gm.intents import EVERYTHING
from solo.gm.play import Play
from solo.gm.travel import walk_over
from solo.packs.setting import plural_of
from solo.rules.coins import price_tag
from solo.world.beings import Being
from solo.world.things import Thing

MOST_AT_ONCE = 100


def will_trade(play: Play, merchant: Being) -> bool:
    folk = play.state.campaign and play.campaign.folk.get(merchant.id)
    return not folk or reputation.regard(play, folk) > reputation.REFUSES


def markup_of(play: Play, merchant: Being) -> float:
    return reputation.markup(play, play.campaign.folk.get(merchant.id)) if play.state.campaign else 1


def price_of(ware: Thing, markup: float) -> int:
    return max(1, round(ware.price * markup))


def offer_for(play: Play, merchant: Being, thing: Thing) -> int:
    """Treasure fetches its worth and used gear half, and nothing fetches more than it can be bought for."""
    stocked = any(ware.name == thing.name for each in play.merchants for ware in each.kit)
    worth = thing.price if thing.has("treasure") and not stocked else thing.price / 2
    return int(worth / max(1, markup_of(play, merchant)))


def _seller(play: Play, deed: Deed, ware: str = "") -> Being:
    """The one named, or the nearest who stocks the thing and will deal with the hero."""
    named = [each for each in (deed.target, deed.tool) if isinstance(each, Being)]
    merchants = [each for each in play.merchants if each in named or not named]
    if not merchants or play.opposition:
        raise Refusal("refuse.no-shop")
    stocking = [each for each in merchants if not ware or any(thing.name == ware for thing in each.kit)]
    if not stocking:
        raise Refusal("refuse.not-for-sale", thing=deed.named())
    merchant = next((each for each in stocking if will_trade(play, each)), None)
    if merchant is None:
        raise Refusal("refuse.shunned", who=stocking[0])
    return merchant


@verb("shop", Pace.FREE, "friend")
def shop(play: Play, deed: Deed) -> None:
    if deed.target in play.party:
        deed.instead("inventory", None)
        return
    merchant = _seller(play, deed)
    play.tell("shop.wares", who=merchant, purse=price_tag(play.hero.coins))
    rows, markup = [], markup_of(play, merchant)
    for ware in merchant.kit:
        terms = {
            "price": price_tag(price_of(ware, markup) * ware.count),
            "rating": play.rules.rating(ware),
        }
        label = f"{ware.count} {plural_of(ware)}" if ware.count > 1 else ware.name
        rows.append((label, Happened("shop.price", terms)))
    play.events.append(Listed(rows))
    if others := [each.name for each in play.merchants if each is not merchant]:
        play.tell("shop.others", names=others, name=others[0])


@verb("buy", Pace.GLANCE, "ware", in_fight=False)
def buy(play: Play, deed: Deed) -> None:
    if not isinstance(deed.target, Thing):
        shop(play, deed)
        return
    merchant = _seller(play, deed, deed.target.name)
    ware = next(each for each in merchant.kit if each.name == deed.target.name)
    count = min(deed.intent.count or ware.count, MOST_AT_ONCE)
    cost = price_of(ware, markup_of(play, merchant)) * count
    belongings.spend(play, cost)
    walk_over(play, merchant)
    play.tell("shop.bought", thing=ware.portion(count, ware.id), price=price_tag(cost))
    lots = [count] if ware.stack > 1 else [1] * count
    for size in lots:
        bought = ware.portion(size, play.state.new_id())
        if (bearer := belongings.pocket(play, bought)) is None:
            raise Refusal("refuse.too-heavy", thing=bought)
        play.state.memory.it = next(each.id for each in reversed(bearer.kit) if each.name == bought.name)
        if bearer is not play.hero:
            play.tell("gift.carried", who=bearer, thing=bought)
        if belongings.is_an_upgrade(play, bearer, bought):
            belongings.put_on(play, bearer, bought)


@verb("sell", Pace.GLANCE, "carried", in_fight=False)
def sell(play: Play, deed: Deed) -> None:
    merchant = _seller(play, deed)
    treasure = [
        thing for thing in play.carried if thing.has("treasure") and thing.price and not thing.has("prize")
    ]
    if deed.intent.target == EVERYTHING and not treasure:
        raise Refusal("refuse.no-treasure")
    things = treasure if deed.intent.target == EVERYTHING else deed.alike(deed.in_hand(), play.carried)
    walk_over(play, merchant)
    lots: dict[tuple[str, int], Thing] = {}
    for thing in things:
        belongings.keep_safe(thing)
        if not (offer := offer_for(play, merchant, thing)):
            raise Refusal("refuse.worthless", who=merchant, thing=thing)
        sold = belongings.split_off(play, thing, deed.intent.count or thing.count)
        lots.setdefault((sold.name, offer), sold.portion(0, sold.id)).count += sold.count
    for (_, offer), lot in lots.items():
        takings = offer * lot.count
        play.hero.coins += takings
        play.state.count("coin", takings if lot.has("treasure") else 0)
        play.tell("shop.sold", who=merchant, thing=lot, price=price_tag(takings))


def _in_exchange(play: Play, deed: Deed) -> Thing | None:
    """What a companion would hand over: the thing named, or their own of the same sort."""
    if isinstance(deed.tool, Thing):
        return deed.tool if play.owner(deed.tool) in play.party[1:] else None
    slot = play.rules.slot(deed.thing())
    kit = next((each.kit for each in play.party[1:] if each is deed.tool), [])
    return next((thing for thing in kit if thing.worn and play.rules.slot(thing) == slot), None)


@verb("trade", Pace.GLANCE, "carried", in_fight=False)
def trade(play: Play, deed: Deed) -> None:
    """With a companion it is a swap, and with a merchant a sale and a purchase. Otherwise it is a gift."""
    wares = [ware for each in play.merchants for ware in each.kit]
    if theirs := _in_exchange(play, deed):
        friend, mine = play.owner(theirs), deed.in_hand()
        in_use = mine.worn
        deed.instead("give", mine, friend)
        deed.instead("wield" if in_use and play.rules.slot(theirs) else "take", theirs)
    elif not isinstance(deed.tool, Thing):
        deed.instead("give", deed.target, deed.tool)
    elif any(ware.name == deed.tool.name for ware in wares):
        deed.instead("sell", deed.target)
        deed.instead("buy", deed.tool)
    else:
        deed.instead("give", deed.target)
