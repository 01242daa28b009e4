"""Things. Each carries its own words and properties, so a save needs nothing from the content."""

from typing import Self

from msgspec.structs import replace

from solo.packs.adventures.plan import OPPOSITE
from solo.packs.entries import ThingKind
from solo.rules.traits import Trait

DIRECTIONS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
STEPS = {name: (*step, 0) for name, step in DIRECTIONS.items()} | {"up": (0, 0, -1), "down": (0, 0, 1)}
BARRING = (Trait.LOCKED, Trait.STUCK, Trait.WEDGED)


class Thing(ThingKind, kw_only=True):
    """Besides the traits that content gives, play adds some: lit, shut, known, prize and the like."""

    id: int
    count: int = 1
    fixed: bool = False
    worn: bool = False
    contents: "list[Thing]" = []
    burned: int = 0
    """Minutes of its fuel that are gone."""
    made_of: str = ""
    """Its material, if it was once part of a room's description."""
    owner: int = 0
    """The id of the companion whose own it is, whoever has it."""
    key: str = ""
    """The name of the key to its lock."""

    def has(self, *traits: Trait) -> bool:
        """Whether it has any of these."""
        return not self.traits.isdisjoint(traits)

    def has_named(self, *traits: str) -> bool:
        """The same, for traits that content has named."""
        return not self.traits.isdisjoint(traits)

    @property
    def apparent_name(self) -> str:
        """A trap that has not been spotted goes by its tell, if its name would give it away."""
        _, *marked = self.scene.split("*")
        is_concealed = (
            self.trap and not self.has(Trait.KNOWN) and self.name.split()[-1] not in self.scene.lower()
        )
        return marked[0].lower() if is_concealed and marked else self.name

    @property
    def heals(self) -> bool:
        return any(effect.does == "heal" for use in self.uses for effect in use.effects)

    @property
    def is_closed(self) -> bool:
        return self.has(Trait.CONTAINER) and not self.has(Trait.OPEN)

    def portion(self, count: int, new_id: int) -> Self:
        return replace(
            self, id=new_id, count=count, traits=set(self.traits), uses=list(self.uses), contents=[]
        )


class Way(Thing, kw_only=True):
    ends: tuple[int, int]
    heading: str
    """The direction in which it leaves the first of its ends."""
    blocked: str = ""
    """What a mechanism has made of it: "under water"."""

    def beyond(self, room: int) -> int:
        first, second = self.ends
        return second if room == first else first

    def direction(self, room: int) -> str:
        return self.heading if self.ends[0] == room else OPPOSITE[self.heading]

    @property
    def barred(self) -> bool:
        return bool(self.blocked) or not self.traits.isdisjoint(BARRING)

    @property
    def is_seen_barred(self) -> bool:
        """That a way is locked or stuck is known only once it has been tried."""
        return self.barred and (bool(self.blocked) or self.has(Trait.WEDGED, Trait.TRIED))

    @property
    def sticking(self) -> str:
        """Why it is stuck, if it is."""
        return next((each for each in (Trait.CHOKED, Trait.BOLTED) if self.has(each)), Trait.STUCK)

    def leads_from(self, room: int) -> bool:
        """A drop can be climbed only by a rope."""
        return room == self.ends[0] or Trait.ONE_WAY not in self.traits or Trait.ROPED in self.traits

    def is_bolted_at(self, room: int) -> bool:
        """Whether its bolt is shot, and on this side."""
        return self.has(Trait.BOLTED) and self.has(Trait.STUCK) and room == self.ends[1]


def first_with(traits: tuple[str, ...], things: list[Thing]) -> Thing | None:
    for thing in things:
        if not thing.traits.isdisjoint(traits):
            return thing
    return None


def stow(things: list[Thing], thing: Thing) -> None:
    """Add a thing to a pile or a pack, on top of its own kind if they stack. Coins make one heap."""
    twin = next((each for each in things if each.name == thing.name), None)
    if twin and thing.has(Trait.COINS):
        twin.price += thing.price
    elif twin and thing.stack > 1:
        twin.count += thing.count
        twin.traits |= thing.traits
        twin.owner = twin.owner or thing.owner
    else:
        things.append(thing)
