"""Whom an effect spares and how much it does, alike for the GM and for a spell that the driver casts."""

from collections.abc import Callable

from solo.dice import parse_formula
from solo.rules.fiction import Effect
from solo.rules.rolls import Call, Modifier, Modifiers

HasTrait = Callable[[str], bool]

SWAYS = {"frighten": "fled", "calm": "yielded"}
"""Effects on a whole band's mind, and how each leaves its members in a fight."""
NEED_MOVEMENT = ("dodge", "trap")
"""Saves that the helpless cannot make."""


def immune(effect: Effect, has: HasTrait) -> bool:
    if effect.does in SWAYS or effect.what == "asleep":
        return has("mindless")
    return effect.what == "fire" and has("fireproof")


def frailty(effect: Effect, has: HasTrait) -> Modifiers:
    return (Modifier("it burns easily", 3, "ruling"),) * (effect.what == "fire" and has("burns"))


def amount(effect: Effect, who: int, purpose: str, modifiers: Modifiers = ()) -> Call:
    return Call(who, purpose, "effects", parse_formula(effect.dice), modifiers, basis="ruling", minimum=1)
