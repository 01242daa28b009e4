"""Which things and powers are worth suggesting."""

from collections.abc import Sequence

from solo.gm.core.play import Play
from solo.rules.fiction import Effect
from solo.rules.traits import Trait
from solo.world.things import Thing


def things_to_explore(play: Play) -> list[Thing]:
    """What is in view, the prize first. In a fight, none of it is worth a turn."""
    if play.state.battle or not play.room.things or play.dark:
        return []
    return sorted(play.room.things, key=lambda thing: Trait.PRIZE not in thing.traits)


def closed_chests(play: Play) -> list[Thing]:
    """A container with a use of its own is a feature, and is not suggested as a chest."""
    return [thing for thing in things_to_explore(play) if thing.is_closed and not thing.uses]


def known_locks(play: Play) -> list[Thing]:
    """The doors that have been found to bar the way, and the locked chests. They can wait for peace."""
    if play.opposition:
        return []
    doors = [way for way in play.exits if not way.has(Trait.WEDGED) and _is_known_to_bar(play, way)]
    chests = [chest for chest in closed_chests(play) if chest.has(Trait.LOCKED)]
    return [*doors, *chests]


def _is_known_to_bar(play: Play, door: Thing) -> bool:
    if not door.has(Trait.TRIED):
        return False
    return door.has(Trait.STUCK) or (door.has(Trait.LOCKED) and not play.carries(door.key))


def is_aimed_at_foes(effects: Sequence[Effect]) -> bool:
    return any(effect.who in ("foe", "foes") for effect in effects)


def would_help(play: Play, effects: Sequence[Effect]) -> bool:
    """A weapon helps when there is opposition, and healing when the hero is hurt."""
    if is_aimed_at_foes(effects):
        return play.opposition is not None
    heals = any(effect.does == "heal" for effect in effects)
    return heals and play.hero.hp < play.rules.max_hp(play.hero.sheet)
