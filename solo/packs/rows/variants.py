"""Creatures with no entry of their own, whose figures follow by rule from one that has."""

from msgspec.structs import replace

from solo.packs.bestiary.names import plural_for
from solo.packs.entries import Creature
from solo.rules.monsters import MOST_HIT_DICE
from solo.rules.traits import Trait

LEADERS_EDGE = 2
"""In hit dice, as between the reference bestiary's orc and its orc chief."""


def is_on_the_table(kind: Creature) -> bool:
    """Whether its toughness and aim come from its hit dice, so that a variant's can be worked out."""
    return not any((kind.hp, kind.to_hit, kind.attacks, kind.calling))


def leader_of(kind: Creature, title: str) -> Creature:
    hd = min(kind.hd + LEADERS_EDGE, MOST_HIT_DICE)
    return replace(
        kind,
        name=f"{kind.name} {title}",
        plural=plural_for(f"{kind.name} {title}"),
        aliases=[],
        hd=hd,
        appearing="1",
    )


def raised(kind: Creature, zombie: Creature) -> Creature:
    """Its corpse, which has a zombie's ways and the hit dice that it had in life."""
    return replace(
        zombie,
        name=f"undead {kind.name}",
        plural=kind.plural and f"undead {kind.plural}",
        aliases=[],
        hd=kind.hd,
        attack=kind.attack,
        appearing=kind.appearing,
    )


def beastfolk(beast: Creature, beastman: Creature) -> Creature:
    name = f"{beast.name}folk"
    return replace(beastman, name=name, plural=name, aliases=[], hd=beast.hd)


def can_be_raised(kind: Creature) -> bool:
    return kind.family != "undead" and Trait.MINDLESS not in kind.traits and is_on_the_table(kind)
