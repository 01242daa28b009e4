"""The parts of a bot's view. They are copies, and lead back to nothing that is hidden."""

from msgspec import Struct


class Item(Struct, frozen=True):
    id: int
    name: str
    traits: frozenset[str]
    number: int
    fixed: bool
    is_gear: bool
    worn: bool


class Member(Struct, frozen=True):
    """One of the party."""

    hp: int
    most: int

    @property
    def health(self) -> float:
        return self.hp / self.most


class Foes(Struct, frozen=True):
    """A band that stands in the way, as the room's text and a close look at them tell it."""

    id: int
    leader: int
    weakest: int
    """Whoever looks the worst."""
    aware: bool
    off_guard: bool
    """Asleep or distracted."""
    hostile: bool
    heads: int
    speak: bool
    timid: bool
    """A bare threat would buy a moment."""
    yielding: bool
    """A threat would cow them for good."""
    appetite: int
    """How many more of what they want it would take."""
    villain: bool
    breaking: bool
    """A villain whom one more lever would finish."""
    is_sought: bool
    """They hold the prize, or are themselves what the hero came for."""


class Exit(Struct, frozen=True):
    id: int
    to: int | None
    """The room beyond, once the hero has been there."""
    barred: bool
    bolted: bool


class Chart(Struct, frozen=True):
    """What `map` shows of a site."""

    exits: dict[int, list[Exit]]
    entrance: int
    haunted: set[int]


class Destination(Struct, frozen=True):
    id: int
    days: int
    """From where the hero is."""
    days_home: int


class Journal(Struct, frozen=True):
    """What `goal` and `leads` show."""

    stops: list[Destination]
    """The known places where the next step could be taken."""
    asks: bool
    """The next step is to ask around."""
    here: int | None
    town: Destination
    lair: Destination | None
    besieged: bool
