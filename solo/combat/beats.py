"""What the driver reports as it goes. People are places in the arena's line-up."""

from typing import Literal

from msgspec import Struct

from solo.rules.fiction import Effect, Spell
from solo.rules.rolls import Outcome, Roll
from solo.rules.values import Blow, Weapon, Wound


class Struck(Struct, frozen=True):
    actor: int
    target: int
    weapon: Weapon
    blow: Blow


class Wounded(Struct, frozen=True):
    target: int
    damage: int
    wound: Wound


class Wrestled(Struct, frozen=True):
    move: Literal["grapple", "shove", "escape"]
    actor: int
    target: int
    outcome: Outcome


class Moved(Struct, frozen=True):
    actor: int
    distance: float
    how: Literal["closes", "arrives", "withdraws"]


class Did(Struct, frozen=True):
    """Something that takes no dice."""

    actor: int
    what: Literal["guards", "rises", "winds up", "unleashes", "is spoiled", "wastes", "parts", "crowds"]


class Resisted(Struct, frozen=True):
    """A save against a special attack."""

    target: int
    rolls: tuple[Roll, ...]
    success: bool
    condition: str


class NerveTested(Struct, frozen=True):
    roll: Roll
    foes: tuple[int, ...]
    result: Literal["hold", "fled", "yielded"]


class Chanted(Struct, frozen=True):
    actor: int
    spell: Spell


class Bespelled(Struct, frozen=True):
    """What one effect of a spell came to, for one fighter."""

    target: int
    effect: Effect
    result: Literal["saved", "failed", "immune", "worked"]
    rolls: tuple[Roll, ...] = ()


Beat = Struck | Wounded | Wrestled | Moved | Did | Resisted | NerveTested | Chanted | Bespelled
