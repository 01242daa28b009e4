"""What stays the same all through a fight: who is in it, and where."""

from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.books import Rules
from solo.rules.fiction import Danger, Spell
from solo.rules.powers import FightCue, Knack, Power
from solo.rules.values import Movement, Profile

Tactic = Literal[
    "charge", "gang up", "pick off", "skirmish", "grapple", "guard", "help", "hang back", "player"
]

FEARLESS = 12
FIGHT_CUES = get_args(FightCue)


class Special(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    """An attack that is announced a turn ahead."""

    name: str
    warning: str
    text: str
    save: Danger
    damage: str = ""
    condition: str = ""
    everyone: bool = False


class Orders(Struct, frozen=True):
    """What one of the party has been told to do, until told otherwise. People are places in the line-up."""

    quarry: int | None = None
    ward: int | None = None
    """Whom they are to guard."""
    door: bool = False
    spares: bool = False


class Role(Struct, frozen=True):
    profile: Profile[Any]
    tactic: Tactic
    nerve: int = FEARLESS
    special: Special | None = None
    surrenders: bool = False
    flees_at: int = 0
    """The HP at which a simulated hero calls the retreat."""
    spells: tuple[Spell, ...] = ()
    """Those that it casts unbidden. In play, the player does the casting."""
    traits: frozenset[str] = frozenset()
    unmoved_by: tuple[str, ...] = ()
    """The sways that will not take it out of the fight, even if it fails its save."""
    orders: Orders = Orders()
    rear: bool = False
    """Keeps behind the others, except to strike a blow."""
    sees_in_the_dark: bool = False
    venom: bool = False
    items: tuple[Spell, ...] = ()
    """A dose each, to use unbidden. In play these, `shots` and `ailing` follow from what is carried."""
    shots: int | None = None
    ailing: Movement | None = None
    """How it moves once poisoned."""
    cued: tuple[Power, ...] = ()
    """The talents and finds that go off by themselves."""
    knacks: frozenset[Knack] = frozenset()


def with_powers(role: Role) -> Role:
    """One of the party, with whatever their talents and finds do unbidden."""
    powers = role.profile.actor.powers
    if not powers:
        return role
    cued = tuple(power for power in powers if power.when in FIGHT_CUES)
    return replace(role, cued=cued, knacks=frozenset(knack for power in powers for knack in power.knacks))


class Arena:
    """Everyone is known by their place in `roles`. The hero is first, and the party before the foes."""

    def __init__(self, rules: Rules, roles: tuple[Role, ...], dark: bool = False) -> None:
        self.rules = rules
        self.roles = roles
        self.dark = dark

        party = [role for role in roles if not role.profile.actor.foe]
        foes = roles[len(party) :]
        self.party = tuple(range(len(party)))
        self.foes = tuple(range(len(party), len(roles)))
        self.full_strength = sum([role.profile.max_hp for role in foes])
        """The HP of all the foes, unhurt."""
        self.has_timid_foes = any(role.nerve < FEARLESS for role in foes)
        self.has_a_player = any(role.tactic == "player" for role in party)
        self.has_guards = any(role.orders.ward is not None for role in party)
        self.cued = [place for place, role in enumerate(roles) if role.cued]

    def is_foe(self, place: int) -> bool:
        return place not in self.party

    def against(self, place: int) -> tuple[int, ...]:
        return self.foes if place in self.party else self.party

    def is_dark_to(self, place: int) -> bool:
        role = self.roles[place]
        return self.dark and not role.sees_in_the_dark and Knack.DARK_FIGHTING not in role.knacks

    def span(self, meters: float) -> float:
        return meters * self.rules.units_per_meter
