"""What a ruleset is told about the people in a scene, and what it says back."""

from collections.abc import Mapping, Sequence, Set
from typing import Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from solo.dice import Formula
from solo.rules.fiction import Background, Spell
from solo.rules.powers import Find, Knack, Power, Talent
from solo.rules.rolls import Basis, Modifiers, Roll

S_co = TypeVar("S_co", covariant=True)

Slot = Literal["weapon", "armor", "shield"]
Health = Literal["up", "down", "dead"]


class Sheet(Struct, tag_field="rules", kw_only=True):
    """What every book's character sheet has. The rest is that book's own business."""

    level: int
    xp: int = 0
    talents: list[Talent] = []
    lessons: int = 0
    """Each is paid for, and brings a bonus or a skill point as a level does."""


class Gear(Protocol):
    """A carried thing, as far as the rules care."""

    @property
    def name(self) -> str: ...
    @property
    def gear(self) -> str: ...
    @property
    def count(self) -> int: ...
    @property
    def bulk(self) -> str: ...
    @property
    def stack(self) -> int: ...
    @property
    def kg(self) -> float: ...
    @property
    def worn(self) -> bool: ...
    @property
    def find(self) -> Find | None: ...
    @property
    def traits(self) -> Set[str]: ...


class Actor(Struct, Generic[S_co], frozen=True):
    id: int
    sheet: S_co
    kit: Sequence[Gear] = ()
    ailments: Sequence[str] = ()
    coins: int = 0
    foe: bool = False
    kind: str = ""
    family: str = ""

    def worn(self, among: Mapping[str, object]) -> str:
        """Which of these kinds of gear is being worn or wielded, if any."""
        return next((item.gear for item in self.kit if item.worn and item.gear in among), "")

    @property
    def finds(self) -> list[Find]:
        """Those that are at work. Arms and armor must be in use, and anything else only carried."""
        return [item.find for item in self.kit if item.find and (item.worn or not item.gear)]

    @property
    def powers(self) -> list[Power]:
        """Talents, and the power and the price of each find."""
        powers: list[Power] = [*self.sheet.talents] if isinstance(self.sheet, Sheet) else []
        for find in self.finds:
            powers += (find.power, find.price)
        return [power for power in powers if not power.needs or self.worn({power.needs: True})]

    def has(self, knack: Knack) -> bool:
        return any(knack in power.knacks for power in self.powers)


class Option(Struct, frozen=True):
    key: str
    note: str = ""
    folded: bool = False
    """It can be taken, but is listed only on request."""


class Choice(Struct, frozen=True):
    """One step of making or advancing a character."""

    subject: str
    options: tuple[Option, ...]
    words: dict[str, str] = {}
    """Figures that the question should give."""


class Catalog(Struct, frozen=True):
    """What the setting offers a character to choose from."""

    backgrounds: Mapping[str, Background] = {}
    spells: Mapping[str, Spell] = {}
    spell_sets: Sequence[Sequence[str]] = ()
    families: Sequence[str] = ()
    talents: Mapping[str, Talent] = {}


class Written(Struct, kw_only=True):
    """A character as a designer writes one down. Whatever is left out is average, or absent."""

    calling: str = ""
    level: int
    abilities: dict[str, int] = {}
    skills: dict[str, int] = {}
    bonuses: list[str] = []
    spells: list[Spell] = []
    talents: Mapping[str, Talent] = {}
    """All that there are, for its bonuses to name and its skills to bring."""


class Outfit(Struct, frozen=True):
    """Starting gear. When `bought`, its price comes out of the purse."""

    items: str
    purse: int
    bought: bool = False


class Load(Struct, frozen=True):
    carried: float
    limit: float
    unit: str
    slowed: bool

    @property
    def over(self) -> bool:
        return self.carried > self.limit


class Weapon(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    name: str
    damage: Formula
    modifiers: Modifiers = ()
    range: float = 0
    ammo: str = ""
    touch: bool = False
    strikes: int = 1
    basis: Basis = "book"
    """Whose rule its damage is."""
    then: "Weapon | None" = None
    """The attack that follows this one in the same action, for a monster that has several."""

    @property
    def routine(self) -> list["Weapon"]:
        """This attack and all that follow it."""
        return [self, *self.then.routine] if self.then else [self]


class Movement(Struct, frozen=True):
    """How far one turn takes you: along with an action, instead of one, and at a careless run."""

    stride: float
    dash: float
    run: float


class Profile(Struct, Generic[S_co], frozen=True):
    """An actor's fighting figures, worked out once."""

    actor: Actor[S_co]
    max_hp: int
    defense: Modifiers
    melee: Weapon
    missile: Weapon | None
    movement: Movement
    size: str = "base"


class Opening(Struct, frozen=True):
    """The circumstances of one attack."""

    edges: Modifiers = ()
    gap: float = 0
    helpless: bool = False
    unaware: bool = False
    second: bool = False


class Blow(Struct, frozen=True):
    rolls: tuple[Roll, ...]
    damage: int = 0
    flourish: Literal["", "critical", "backstab"] = ""


class Wound(Struct, frozen=True):
    hp: int
    health: Health
    rolls: tuple[Roll, ...] = ()


class TurnOrder(Struct, frozen=True):
    """Groups of places in the line-up. A group declares together, before any of it rolls."""

    groups: tuple[tuple[int, ...], ...]
    rolls: tuple[Roll, ...] = ()


class Rest(Struct, frozen=True):
    healed: int
    rolls: tuple[Roll, ...] = ()


class Lore(Struct, frozen=True):
    """How much a character knows of a creature: 0 nothing, 1 its habits, 2 its weakness too."""

    depth: int
    rolls: tuple[Roll, ...] = ()
