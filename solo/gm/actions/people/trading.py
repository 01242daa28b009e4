"""Buying, selling and swapping."""

from collections.abc import Iterator

from solo.gm.actions.action import Action, Pace, Redirect, Redirects
from solo.gm.actions.people.addressing import brought_along
from solo.gm.body import belongings, inventory
from solo.gm.core.events import Happened, Listed
from solo.gm.core.intents import EVERYTHING, Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.people import prices, shopping
from solo.gm.people.shopping import Deal
from solo.gm.site.movement import walk_over
from solo.gm.talk import listening
from solo.packs.setting import plural_of
from solo.rules.coins import price_tag
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.things import Thing, stow

MOST_AT_ONCE = 100


def _merchant_meant(action: Action, ware: str = "") -> Being:
    """The one named, or the nearest who stocks the thing and will deal with the hero."""
    play = action.play
    named = [each for each in (action.target, action.tool) if isinstance(each, Being)]
    if ware:
        named = [each for each in named if each not in play.party]  # It is for them, and not from them.
    merchants = [each for each in play.merchants if each in named or not named]
    if named and play.merchants and not merchants:
        raise Refusal("refuse.no-merchant", who=named[0], seller=play.merchants[0])
    if not merchants or play.opposition:
        raise Refusal("refuse.no-shop")

    stocking = [each for each in merchants if not ware or ware in [thing.name for thing in each.kit]]
    if not stocking:
        raise Refusal("refuse.not-for-sale", thing=action.named())

    merchant = next((each for each in stocking if prices.will_trade(play, each)), None)
    if merchant is None:
        raise Refusal("refuse.shunned", who=stocking[0])
    return merchant


class Shop(Action):
    """List one merchant's wares, and name the others."""

    pace = Pace.FREE
    prefers = ("friend",)

    def verify(self) -> Redirect | None:
        if self.target in self.play.party:
            return self.instead(Verb.INVENTORY, None)
        _merchant_meant(self)
        return None

    def perform(self) -> None:
        play = self.play
        merchant = _merchant_meant(self)
        markup = prices.markup_of(play, merchant)

        play.tell("shop.wares", who=merchant, purse=price_tag(play.hero.coins))
        play.events.append(Listed([self._row(ware, markup) for ware in merchant.kit]))
        if others := [each.name for each in play.merchants if each is not merchant]:
            play.tell("shop.others", names=others, name=others[0])

    def _row(self, ware: Thing, markup: float) -> tuple[str, Happened]:
        label = f"{ware.count} {plural_of(ware)}" if ware.count > 1 else ware.name
        price = price_tag(prices.price_of(ware, markup) * ware.count)
        return label, Happened("shop.price", {"price": price, "rating": self.play.rules.rating(ware)})


class Buy(Action):
    """A purchase goes to whoever has room for it, and is put on if it is better than what they have."""

    pace = Pace.GLANCE
    prefers = ("ware",)
    in_fight = False

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        return (Intent(Verb.BUY, ware.id) for ware in shopping.worth_buying(play))

    def verify(self) -> Redirect | None:
        if not isinstance(self.target, Thing):
            return self.instead(Verb.SHOP, self.target, self.tool)

        deal = self._deal_with(self._merchant())
        inventory.require_coins(self.play, deal.cost)

        first_lot = deal.ware.portion(_lot_sizes(deal.ware)[0], deal.ware.id)
        if not shopping.can_carry_away(self.play, Deal(first_lot, deal.cost)):
            raise Refusal("refuse.too-heavy", thing=first_lot)
        return None

    def perform(self) -> None:
        play = self.play
        merchant = self._merchant()
        deal = self._deal_with(merchant)

        inventory.spend(play, deal.cost)
        walk_over(play, merchant)
        listening.turn_to(play, merchant)
        play.tell("shop.bought", thing=deal.ware, price=price_tag(deal.cost))
        for size in _lot_sizes(deal.ware):
            self._pack(deal.ware.portion(size, play.state.new_id()))

    def _merchant(self) -> Being:
        return _merchant_meant(self, self.thing().name)

    def _deal_with(self, merchant: Being) -> Deal:
        """As many as were asked for, or else the number that they are sold in."""
        ware = next(each for each in merchant.kit if each.name == self.thing().name)
        count = min(self.intent.count or ware.count, MOST_AT_ONCE)
        price = prices.price_of(ware, prices.markup_of(self.play, merchant))
        return Deal(ware.portion(count, ware.id), price * count)

    def _handed_over(self, bought: Thing) -> Being | None:
        """To the companion whom it was bought for."""
        friend = next((each for each in self.play.party if each is self.tool), None)
        if friend is None or not inventory.fits(self.play, friend, bought):
            return None
        stow(friend.kit, bought)
        return friend

    def _pack(self, bought: Thing) -> None:
        play = self.play
        if (bearer := self._handed_over(bought) or inventory.pocket(play, bought)) is None:
            raise Refusal("refuse.too-heavy", thing=bought)
        play.state.memory.it = next(each.id for each in reversed(bearer.kit) if each.name == bought.name)

        if bearer is not play.hero:
            play.tell("gift.carried", who=bearer, thing=bought)
        if inventory.is_an_upgrade(play, bearer, bought):
            inventory.put_on(play, bearer, bought)


def _lot_sizes(ware: Thing) -> list[int]:
    """What stacks is packed all together, and anything else one at a time."""
    return [ware.count] if ware.stack > 1 else [1] * ware.count


class Sell(Action):
    """To sell everything is to sell all the treasure."""

    pace = Pace.GLANCE
    prefers = ("carried",)
    in_fight = False

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        return (Intent(Verb.SELL, thing.id) for thing in shopping.worth_selling(play))

    def verify(self) -> None:
        merchant = _merchant_meant(self)
        if not (goods := self._goods()):
            raise Refusal("refuse.no-treasure")

        for thing in goods:
            inventory.keep_safe(thing)
            belongings.require_the_heros(self.play, thing)
            if not prices.offer_for(self.play, merchant, thing):
                raise Refusal("refuse.worthless", who=merchant, thing=thing)

    def perform(self) -> None:
        play = self.play
        merchant = _merchant_meant(self)
        if self.intent.target != EVERYTHING:
            self.in_hand()
        walk_over(play, merchant)
        listening.turn_to(play, merchant)

        for (_, offer), lot in self._hand_over(merchant).items():
            takings = offer * lot.count
            play.hero.coins += takings
            play.state.count("coin", takings if lot.has(Trait.TREASURE) else 0)
            play.tell("shop.sold", who=merchant, thing=lot, price=price_tag(takings))

    def _goods(self) -> list[Thing]:
        carried = [each for each in self.play.carried if not belongings.owner_of(self.play, each)]
        if self.intent.target != EVERYTHING:
            return self.alike(brought_along(self), carried)
        return [
            each for each in carried if each.has(Trait.TREASURE) and each.price and not each.has(Trait.PRIZE)
        ]

    def _hand_over(self, merchant: Being) -> dict[tuple[str, int], Thing]:
        """Part with the goods, and return them in lots by name and by the price of one."""
        lots: dict[tuple[str, int], Thing] = {}
        for thing in self._goods():
            offer = prices.offer_for(self.play, merchant, thing)
            sold = inventory.split_off(self.play, thing, self.intent.count or thing.count)
            lot = lots.setdefault((sold.name, offer), sold.portion(0, sold.id))
            lot.count += sold.count
        return lots


class Trade(Action):
    """With a companion it is a swap, and with a merchant a sale and a purchase. Otherwise it is a gift."""

    pace = Pace.GLANCE
    prefers = ("carried",)
    in_fight = False

    def verify(self) -> Redirect | None:
        if self._in_exchange() or self._lying_here():
            self.to_hand()
            return None
        if not isinstance(self.tool, Thing):
            return self.instead(Verb.GIVE, self.target, self.tool)
        if self.play.owner(self.tool):  # Both are the hero's own.
            return self.instead(Verb.WIELD, self.tool)

        wares = {ware.name for each in self.play.merchants for ware in each.kit}
        return None if self.tool.name in wares else self.instead(Verb.GIVE, self.target)

    def perform(self) -> Redirects:
        if theirs := self._in_exchange():
            yield from self._swap_for(theirs)
        elif found := self._lying_here():
            is_a_replacement = self.thing().worn and self.play.rules.slot(found)
            yield self.instead(Verb.DROP, self.target)
            yield self.instead(Verb.WIELD if is_a_replacement else Verb.TAKE, found)
        else:
            yield self.instead(Verb.SELL, self.target)
            yield self.instead(Verb.BUY, self.tool)

    def _lying_here(self) -> Thing | None:
        """With nobody to ask for it, one thing is put down and the other is picked up."""
        found = self.tool
        is_loose = isinstance(found, Thing) and not found.fixed and found in self.play.room.things
        return found if isinstance(found, Thing) and is_loose and not self.play.band else None

    def _in_exchange(self) -> Thing | None:
        """What a companion would hand over: the thing named, or their own of the same sort."""
        play = self.play
        if isinstance(self.tool, Thing):
            return self.tool if play.owner(self.tool) in play.party[1:] else None

        slot = play.rules.slot(self.thing())
        kit = next((each.kit for each in play.party[1:] if each is self.tool), [])
        return next((thing for thing in kit if thing.worn and play.rules.slot(thing) == slot), None)

    def _swap_for(self, theirs: Thing) -> Redirects:
        """What is had in return for something in use is put to use in its place."""
        friend = self.play.owner(theirs)
        mine = self.in_hand()
        is_a_replacement = mine.worn and self.play.rules.slot(theirs)

        yield self.instead(Verb.GIVE, mine, friend)
        yield self.instead(Verb.WIELD if is_a_replacement else Verb.TAKE, theirs)
