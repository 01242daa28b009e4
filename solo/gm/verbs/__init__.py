"""Every verb that changes something. Importing a module registers its verbs."""

from solo.gm import marvels
from solo.gm.verbs import (
    answers,
    camping,
    confronting,
    doors,
    elements,
    fighting,
    handling,
    journal,
    meta,
    moving,
    oracle,
    roads,
    senses,
    services,
    talking,
    townsfolk,
    trading,
    tricks,
)
from solo.gm.verbs.gestures import GESTURE

__all__ = [
    "GESTURE",
    "answers",
    "camping",
    "confronting",
    "doors",
    "elements",
    "fighting",
    "handling",
    "journal",
    "marvels",
    "meta",
    "moving", "oracle",
    "roads",
    "senses",
    "services",
    "talking",
    "townsfolk",
    "trading",
    "tricks",
]  # fmt: skip
