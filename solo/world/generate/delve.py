"""A whole delve, rolled or written: one site, and the people camped outside it."""

from solo.dice import Dice, Formula
from solo.packs.adventures.plan import Adventure
from solo.packs.entries import Theme
from solo.world.generate.building.builder import Builder
from solo.world.generate.building.supplying import Supplier
from solo.world.generate.maker import Maker
from solo.world.generate.people import hireling, peddler
from solo.world.generate.sites.rolling import Order, most_rooms, roll_plan
from solo.world.generate.threat import DELVE
from solo.world.places import Site

LAIR = Formula(1, 4, 4)
USUAL = Formula(2, 6, 8)
VAST = Formula(2, 10, 20)
SIZES = (LAIR, USUAL, USUAL, USUAL, USUAL, USUAL, USUAL, USUAL, USUAL, VAST)


def usual_size(theme: Theme, dice: Dice) -> int:
    return min(dice.total(dice.pick(SIZES)), most_rooms(theme))


def roll_delve(
    maker: Maker, theme: Theme, level: int, rooms: int, used: set[str], pattern: str = ""
) -> Adventure:
    order = Order(theme=theme, rooms=rooms, threat=DELVE, level=level, pattern=pattern, is_a_delve=True)
    plan = roll_plan(maker, order, used)

    prizes = [each for each in theme.prizes if maker.allows(maker.setting.item[each.item])]
    prize = maker.dice.pick([each for each in prizes if each.item not in used] or prizes)
    outline = plan.outline
    outline.prize = prize.item
    outline.hook = prize.hook
    outline.taken = prize.taken
    outline.ending = prize.ending

    vault = list(plan.rooms.values())[-1]
    vault.loot = ", ".join(filter(None, (vault.loot, prize.item)))
    return plan


def build_delve(maker: Maker, plan: Adventure, level: int) -> Site:
    builder = Builder(maker, plan)
    supplier = Supplier(builder, builder.build())
    supplier.set_the_objective()
    supplier.supply()

    camp = supplier.site.entrance
    written = {being.name for room in supplier.site.rooms for being in room.people}
    hopefuls = [
        each for each in maker.dice.shuffled(maker.setting.companion.values()) if each.name not in written
    ]
    one_of_each = {person.calling: person for person in hopefuls}.values()
    camp.people += [hireling(maker, person, level) for person in one_of_each]
    if not any(being.sells for being in camp.people):
        camp.people.append(peddler(maker, maker.dice.pick(list(maker.setting.peddler.values()))))
    return supplier.site
