"""Moving things between packs, floors and nowhere."""

from msgspec.structs import replace

from solo.combat.conditions import Condition
from solo.gm.core.happenings import Died, PrizeTaken
from solo.gm.core.play import Play
from solo.gm.core.verdicts import Refusal
from solo.rules.coins import price_tag
from solo.rules.rolls import sum_of
from solo.rules.traits import Trait
from solo.rules.values import Load
from solo.world.beings import Being
from solo.world.things import Thing, stow


def remove(play: Play, thing: Thing) -> None:
    """Take a thing out of whichever pack holds it, or off the floor. A disguise goes with its costume."""
    owner = play.owner(thing)
    pile = owner.kit if owner else play.room.things
    pile[:] = [each for each in pile if each is not thing]

    if owner and thing.worn and thing.has(Trait.DISGUISE):
        owner.conditions.pop(Condition.DISGUISED, None)
    thing.worn = False


def split_off(play: Play, thing: Thing, count: int = 1) -> Thing:
    """Take some of a stack from wherever it is."""
    if count >= thing.count:
        remove(play, thing)
        return thing
    thing.count -= count
    return thing.portion(count, play.state.new_id())


def keep_safe(thing: Thing) -> None:
    """Nothing may put the goal out of reach for good."""
    if thing.has(Trait.PRIZE):
        raise Refusal("refuse.prize", thing=thing)


def draw_coins(play: Play, amount: int) -> Thing:
    """They come off the tally of coin found, since picking them up will count them again."""
    spend(play, amount)
    play.state.count("coin", -min(amount, play.state.tally.get("coin", 0)))
    return play.maker.coins(amount)


def require_coins(play: Play, price: int) -> None:
    if price > play.hero.coins:
        raise Refusal("refuse.cannot-afford", price=price_tag(price), purse=price_tag(play.hero.coins))


def spend(play: Play, price: int) -> None:
    require_coins(play, price)
    play.hero.coins -= price


def fits(play: Play, being: Being, thing: Thing) -> bool:
    return not _load_with(play, being, thing).over


def _load_with(play: Play, being: Being, thing: Thing) -> Load:
    kit = [each.portion(each.count, each.id) if each.name == thing.name else each for each in being.kit]
    stow(kit, thing)
    return play.rules.load(replace(being.actor, kit=kit))


def pocket(play: Play, thing: Thing) -> Being | None:
    """Give a thing to the hero, or to a companion if it would slow the hero. Returns who has it."""
    if thing.has(Trait.COINS):
        play.hero.coins += thing.price
        play.state.count("coin", thing.price)
        return play.hero

    able = [being for being in play.helpers if fits(play, being, thing)]
    if not able:
        return None

    bearer = able[0]
    if not thing.gear and not thing.find and play.rules.burden(thing):
        bearer = next((being for being in able if not _load_with(play, being, thing).slowed), bearer)
    thing.traits.discard(Trait.BAIT)
    stow(bearer.kit, thing)
    return bearer


def spill(play: Play, things: list[Thing]) -> list[Thing]:
    """Turn things out onto the floor, and return them as they were, for telling."""
    told = [thing.portion(thing.count, thing.id) for thing in things]
    for thing in things:
        thing.worn = False
        stow(play.room.things, thing)
    if things:
        play.state.memory.it = next(each.id for each in play.room.things if each.name == things[0].name)
    things.clear()
    return told


def leave_body(play: Play, being: Being) -> Thing:
    """The dead become a thing in the room, which holds all that they carried."""
    body = play.maker.staple("body")
    play.announce(Died(being))

    label = f"{being.mark} {being.name}".strip()
    body.name = f"{label}'s body"
    if being.proper:
        body.traits.add(Trait.PROPER)

    body.contents = being.kit
    being.kit = []
    play.room.things.append(body)
    return body


def gather(play: Play, things: list[Thing]) -> list[Thing]:
    """Pack what fits and leave the rest lying, and return it all as it was, for telling."""
    told = [thing.portion(thing.count, thing.id) for thing in things]
    spill(play, [thing for thing in things if not pocket(play, thing)])
    return told


def put_on(play: Play, being: Being, thing: Thing) -> None:
    slot = play.rules.slot(thing)
    for other in being.kit:
        other.worn = other is thing or (other.worn and play.rules.slot(other) != slot)
    play.tell(f"wield.{slot or 'armor'}", who=being, thing=thing)


def is_an_upgrade(play: Play, being: Being, thing: Thing) -> bool:
    """Whether it fills an empty slot, or is armor that turns more blows than what is worn."""
    slot = play.rules.slot(thing)
    if slot is None or play.rules.cannot_wear(being.actor, thing):
        return False
    worn = next((each for each in being.kit if each.worn and play.rules.slot(each) == slot), None)
    return worn is None or (
        slot == "armor" and _defense_in(play, being, thing) > _defense_in(play, being, worn)
    )


def _defense_in(play: Play, being: Being, armor: Thing) -> int:
    return sum_of(play.rules.profile(replace(being.actor, kit=[replace(armor, worn=True)])).defense)


def spare_of(being: Being, thing: Thing) -> Thing:
    """One like it from their kit, if they have any, and one that they are not using if they can."""
    alike = [each for each in being.kit if each.name == thing.name]
    return min(alike, key=lambda each: each.worn, default=thing)


def ready_another(play: Play, being: Being) -> None:
    """A companion who has parted with a weapon or armor takes up the dearest that they have left."""
    for thing in sorted(being.kit, key=lambda thing: -thing.price):
        if not any(each.worn and play.rules.slot(each) == play.rules.slot(thing) for each in being.kit):
            thing.worn = is_an_upgrade(play, being, thing)


def seize(play: Play, *things: Thing, quietly: bool = False) -> None:
    """Take things up, the prize first, and as many as there is room for."""
    if not quietly and not any(has_room(play, thing) for thing in things):
        raise Refusal("refuse.too-heavy", thing=things[0])

    taken: dict[int, list[Thing]] = {being.id: [] for being in play.party}
    left = []
    for thing in sorted(things, key=lambda each: not each.has(Trait.PRIZE)):
        remove(play, thing)
        told = thing.portion(thing.count, thing.id)
        if bearer := pocket(play, thing):
            taken[bearer.id].append(told)
        else:
            left.append(thing)

    for being in play.party:
        if taken[being.id] and not (quietly and being is play.hero):
            play.tell("take.done" if being is play.hero else "take.handed", things=taken[being.id], who=being)
    if left:
        play.tell("take.left", things=spill(play, left))

    names = {thing.name for pile in taken.values() for thing in pile}
    if play.prize and play.prize.name in names:
        play.announce(PrizeTaken())


def has_room(play: Play, thing: Thing) -> bool:
    return thing.has(Trait.COINS) or any(fits(play, being, thing) for being in play.helpers)


def plain_gear(play: Play, slot: str) -> Thing | None:
    """What the hero is using as a weapon or as armor, unless it is fine already."""
    worn = (each for each in play.hero.kit if each.worn and play.rules.slot(each) == slot)
    return next((each for each in worn if not each.has(Trait.FINE)), None)
