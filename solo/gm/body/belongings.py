"""What is a companion's own. It can be borrowed, but not sold, and it leaves when they do."""

from solo.gm.body import inventory
from solo.gm.core.happenings import Behaved
from solo.gm.core.play import Play
from solo.gm.core.verdicts import Refusal
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.things import Thing

SHARED = (Trait.EDIBLE, Trait.LIGHT, Trait.KEY, Trait.PRIZE)
"""What the whole party lives by is nobody's keepsake."""


def _is_of_their_trade(thing: Thing) -> bool:
    return bool(thing.gear or thing.has(Trait.PICKS, Trait.WARM)) and not thing.has(Trait.PRIZE, Trait.FIND)


def claim(being: Being) -> None:
    """The arms and tools that they have now are theirs. Arrows get mixed up, and are not counted."""
    for thing in being.kit:
        if _is_of_their_trade(thing) and thing.stack == 1 and not thing.owner:
            thing.owner = being.id


def treasure_gifts(being: Being, things: list[Thing]) -> None:
    """A creature who joins pockets their coins, and sets store by the rest of what they had been given."""
    for thing in things:
        if thing.has(Trait.COINS):
            being.coins += thing.price
            continue
        if not (thing.has(*SHARED) or thing.owner):
            thing.owner = being.id
            thing.traits.add(Trait.GIFT)
        being.kit.append(thing)


def disown(things: list[Thing], owner: Being) -> None:
    for thing in things:
        if thing.owner == owner.id:
            thing.owner = 0
            thing.traits.discard(Trait.GIFT)


def owner_of(play: Play, thing: Thing) -> str:
    """The name of whoever living has a claim on it."""
    if not thing.owner:
        return ""
    campaign = play.state.campaign
    if campaign and (folk := campaign.folk.get(thing.owner)):
        return "" if folk.gone else folk.name
    around = (*play.party, *play.site.people)
    return next((each.name for each in around if each.id == thing.owner), "")


def require_the_heros(play: Play, thing: Thing) -> None:
    if name := owner_of(play, thing):
        raise Refusal("refuse.not-yours", thing=thing, name=name)


def miss(play: Play, thing: Thing) -> None:
    """Its owner minds, if the hero has just parted with it."""
    for companion in play.state.companions:
        if thing.owner == companion.id and not play.owner(thing):
            play.announce(Behaved("stripping", toward=companion))


def borrowed_from(play: Play, companion: Being) -> list[Thing]:
    others = [being for being in play.party if being is not companion]
    return [thing for being in others for thing in being.kit if thing.owner == companion.id]


def is_stripped(play: Play, companion: Being) -> bool:
    """Someone else has their weapon or armor, and they have nothing in its place."""
    filled = {None, *(play.rules.slot(thing) for thing in companion.kit if thing.worn)}
    return any(play.rules.slot(thing) not in filled for thing in borrowed_from(play, companion))


def settle_up(play: Play, companion: Being) -> None:
    """A companion who leaves puts down what they were lent or were carrying, and collects what is theirs."""
    has_claimed = companion.id in play.state.bonds
    lent = [
        thing
        for thing in companion.kit
        if thing.owner != companion.id
        and not (_is_of_their_trade(thing) and (thing.stack > 1 or not has_claimed))
    ]
    if lent:
        companion.kit = [thing for thing in companion.kit if thing not in lent]
        play.tell("drop.forced", who=companion, things=inventory.spill(play, lent))

    lying = [thing for thing in play.room.things if thing.owner == companion.id]
    if theirs := [*borrowed_from(play, companion), *lying]:
        for thing in theirs:
            inventory.remove(play, thing)
        companion.kit += theirs
        play.tell("party.collects", who=companion, things=theirs)
    inventory.ready_another(play, companion)
