"""The choices at a shop: what the party is short of, and what it can spare."""

from collections.abc import Iterator

from solo.gm import belongings
from solo.gm.intents import Intent
from solo.gm.play import Play
from solo.gm.verbs.trading import offer_for, price_of, will_trade
from solo.rules.coins import SILVER
from solo.world.things import Thing

SUPPLIES = {"edible": 16, "light": 12, "water": 2, "medicine": 6, "kindles": 1}
"""How many of each are offered before the party is taken to have plenty."""
MOST_SALES = 4
PENNILESS = 2 * SILVER
"""With less than this, selling arms may be the only way to buy food and light."""


def held(play: Play, trait: str) -> int:
    return sum(thing.count for thing in play.carried if thing.has(trait) and not thing.has("prize"))


def has_room(play: Play, thing: Thing) -> bool:
    return any(belongings.fits(play, being, thing) for being in play.helpers)


def oddments(play: Play) -> list[Thing]:
    """Whatever is carried that is neither needed nor in use, dearest first."""
    spare = [
        thing
        for thing in play.carried
        if not (thing.worn or thing.gear or thing.has("prize", "key", "lit", "picks", "warm", *SUPPLIES))
        and not any(effect.does == "heal" for use in thing.uses for effect in use.effects)
    ]
    return sorted(spare, key=lambda thing: -thing.price)


def shopping(play: Play, wishes: list[str]) -> Iterator[Intent]:
    """`wishes` are the traits of the gifts that people are known to want."""
    merchants = [being for being in play.merchants if will_trade(play, being)]
    if not merchants:
        return
    for thing in oddments(play)[:MOST_SALES]:
        yield Intent("sell" if offer_for(play, merchants[0], thing) else "drop", thing.id)
    if play.hero.coins < PENNILESS:
        pawnable = [each for each in play.hero.kit if each.gear and offer_for(play, merchants[0], each)]
        yield from (Intent("sell", each.id) for each in sorted(pawnable, key=lambda each: each.price))
    # A thing that two of them stock is bought from the first.
    stock = {ware.name: (ware, being) for being in reversed(merchants) for ware in being.kit}
    wares = [
        ware
        for ware, being in sorted(stock.values(), key=lambda pair: (pair[0].price, pair[0].name))
        if price_of(play, being, ware) * ware.count <= play.hero.coins
    ]
    lacking = [
        trait for trait, plenty in (dict.fromkeys(wishes, 1) | SUPPLIES).items() if held(play, trait) < plenty
    ]
    shelves = [[ware for ware in wares if ware.has(trait)] for trait in lacking]
    shelves.append(
        [
            ware
            for ware in reversed(wares)
            if belongings.is_an_upgrade(play, play.hero, ware) and belongings.fits(play, play.hero, ware)
        ]
    )
    for shelf in shelves:
        if ware := next((each for each in shelf if has_room(play, each)), None):
            yield Intent("buy", ware.id)
