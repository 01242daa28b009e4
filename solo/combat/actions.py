"""What can be declared on a turn."""

from msgspec import Struct

from solo.rules.values import Weapon


class Declared(Struct, frozen=True, tag=True):
    actor: int


class Strike(Declared, frozen=True):
    target: int
    weapon: Weapon
    second: bool = False


class Grapple(Declared, frozen=True):
    target: int


class Shove(Declared, frozen=True):
    target: int


class Escape(Declared, frozen=True):
    """Break a hold."""


class Guard(Declared, frozen=True):
    """Do nothing but defend."""


class Move(Declared, frozen=True):
    toward: float
    running: bool = False


class Rise(Declared, frozen=True):
    """Get up off the floor."""


class WindUp(Declared, frozen=True):
    target: int


class Unleash(Declared, frozen=True):
    target: int


class Cast(Declared, frozen=True):
    spell: int
    """Its place among the caster's spells."""
    target: int


class Flee(Declared, frozen=True):
    """Take the whole party out of the fight."""


class Busy(Declared, frozen=True):
    """Spend the turn on something that the driver need not resolve."""


class Awaited(Declared, frozen=True):
    """The player has yet to say."""


Action = (
    Strike | Grapple | Shove | Escape | Guard | Move | Rise | WindUp | Unleash | Cast | Flee | Busy | Awaited
)


def closes_on(action: Action | None) -> int | None:
    """Whom the actor must come within arm's reach of, if anyone."""
    if isinstance(action, Grapple) or (isinstance(action, Strike) and not action.weapon.range):
        return action.target
    return None
