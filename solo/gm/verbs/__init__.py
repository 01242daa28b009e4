"""Every verb that changes something. Importing a module registers its verbs."""

from solo.gm import marvels
from solo.gm.verbs import (
    answers,
    camping,
    doors,
    elements,
    fighting,
    handling,
    meta,
    moving,
    senses,
    talking,
    trading,
    tricks,
)
from solo.gm.verbs.gestures import GESTURE

__all__ = [
    "GESTURE", "answers", "camping", "doors", "elements", "fighting", "handling", "marvels", "meta",
    "moving", "senses", "talking", "trading", "tricks",
]  # fmt: skip
