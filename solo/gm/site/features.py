"""What a particular thing is for, and what has been tied to it."""

from solo.gm.body import inventory, using_up
from solo.gm.core.play import Play
from solo.packs.entries import Use
from solo.rules.traits import Trait
from solo.world.things import Thing, Way


def harvest(feature: Thing) -> Use | None:
    """Its chief use, if that is to get something from it for the trying."""
    plain = (use for use in feature.uses[:1] if not use.needs)
    return next((use for use in plain if any(each.does == "give" for each in use.effects)), None)


def for_fire(thing: Thing) -> Use | None:
    """What a flame sets off in it, whether that comes from a torch, a flask or a spell."""
    return next((use for use in thing.uses if "burn" in use.verbs), None)


def spend_use(play: Play, thing: Thing, use: Use) -> None:
    if thing.fixed or thing.has(*using_up.VITAL):
        thing.uses = [each for each in thing.uses if each is not use]
        thing.scene = use.scene or thing.scene
        thing.look = use.look or thing.look
    else:
        inventory.split_off(play, thing)


def can_hold_things(place: Thing) -> bool:
    is_a_trap = place.trap is not None or place.has(Trait.LAID)
    return place.fixed and not isinstance(place, Way) and not is_a_trap


def held_by_its_like(play: Play, thing: Thing) -> Way | None:
    """The way that is wedged or roped with another of these."""
    return next((way for way in play.exits if any(each.name == thing.name for each in way.contents)), None)


def rope_at(thing: Thing) -> Thing | None:
    """A rope that the hero has tied there, as against one that is lying hidden in it."""
    tied = thing.contents if isinstance(thing, Way) or thing.has(Trait.LAID) else []
    return next((each for each in tied if each.has(Trait.ROPE)), None)
