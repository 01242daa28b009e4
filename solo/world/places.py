"""Rooms, and the sites that they make up."""

from collections import deque
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from solo.packs.adventures.plan import Getaway
from solo.packs.entries import Prize, RoomKind
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.mechanisms import Works
from solo.world.notes import BandNote, Trick
from solo.world.things import STEPS, Thing, Way

FactKind = Literal["prize", "fear", "craving", "trap", "secret", "cache", "captive", "rumor", "hours"]

MOST_FOOLED = 2

_CLOCKWISE = {direction: place for place, direction in enumerate(STEPS)}


class Handled(Struct, frozen=True, array_like=True):
    """A noun of a room's description that has become a thing."""

    id: int
    noun: str
    detail: str


class Decoy(Struct, frozen=True, array_like=True):
    """Something that the hero has set up, for whoever comes into a room next."""

    aim: str
    traits: frozenset[str]


class Room(RoomKind, kw_only=True):
    id: int
    x: int
    y: int
    level: int = 0
    """How far down from the camp."""
    things: list[Thing] = []
    people: list[Being] = []
    safe: bool = False
    visited: bool = False
    charted: bool = False
    searched: bool = False
    is_marked: bool = False
    """The hero has left a sign here, to find the way by."""
    decoy: Decoy | None = None
    key: str = ""
    """What it is for, where the GM must find it again: the inn, the vault."""
    afar: bool = False
    """It only stands for the country a day's walk away, and its name brings its own article."""
    scenery: list[Handled] = []
    """Things that the description still tells of."""
    gone: list[str] = []
    taken: dict[str, int] = {}
    """How many pieces have been had from each of its nouns."""

    def tells_of(self, thing: Thing) -> bool:
        return any(each.id == thing.id for each in self.scenery)

    def show(self, works: Works, sentence: str) -> None:
        """End the description with this sentence about a mechanism, in place of any other."""
        kind = works.kind
        for old in filter(None, (kind.sign, kind.at_work, kind.after)):
            self.text = self.text.replace(f" {old}", "")
        stale = works.room_details(kind.sign, kind.at_work, kind.after)
        kept = {key: text for key, text in self.details.items() if stale.get(key) != text}

        self.text = f"{self.text} {sentence}".strip()
        self.details = works.room_details(sentence) | kept

    def bearing_to(self, there: "Room") -> str:
        if there.level != self.level:
            return "down" if there.level > self.level else "up"
        return bearing((self.x, self.y), (there.x, there.y))


class Fact(Struct, omit_defaults=True):
    """Something true about a site, for its inhabitants and its writings to pass on."""

    kind: FactKind
    room: int
    subject: int
    known: bool = False
    words: dict[str, str] = {}


class Site(Struct, omit_defaults=True, kw_only=True):
    title: str
    theme: str
    kind: Literal["site", "town", "wild"] = "site"
    rooms: list[Room]
    ways: list[Way] = []
    bands: list[Band] = []
    facts: list[Fact] = []
    omens: list[str] = []
    prize: Prize | None = None
    aim: Literal["prize", "rescue", "defeat"] = "prize"
    """For the last two, the prize's item is the name of whoever it concerns."""
    getaway: Getaway = "hunters"
    pursuers: str = ""
    """The row of those who will turn out, where an adventure has written one."""
    mechanisms: list[Works] = []
    feud: str = ""
    story: str = ""
    traces: int = 0
    """How many pieces of the story have yet to be seen."""
    clock: int = 0
    """The turn of the day to which its inhabitants and mechanisms have been brought."""
    noise: int = 0
    stirred: bool = False
    tricks: list[str] = []
    """The kinds of plan that have worked here, of which word has got around."""
    is_muffled: bool = False
    """Whether the party has wrapped its boots and gear, to go quietly here."""
    hunters: int = 0
    """The hit dice of those who will turn out when the site is roused."""
    newcomers: int = 3
    """How many more bands may yet move in. They run out, so that a site is no farm for experience."""
    stock_tricks: dict[Trick, int] = {}
    """The stock tricks that have been played here, each with the band that fell for it."""

    @property
    def entrance(self) -> Room:
        return self.rooms[0]

    @property
    def people(self) -> list[Being]:
        return [being for room in self.rooms for being in room.people]

    def is_wise_to(self, trick: Trick) -> bool:
        """Each works once, and none works after enough bands have been made fools of."""
        return trick in self.stock_tricks or len(set(self.stock_tricks.values())) >= MOST_FOOLED

    def room(self, room_id: int) -> Room:
        return self.rooms[room_id - self.rooms[0].id]

    def way(self, way_id: int) -> Way:
        return next(way for way in self.ways if way.id == way_id)

    def set_gates(self, works: Works) -> None:
        for way_id, blocked in works.gates().items():
            self.way(way_id).blocked = blocked

    def hazard_in(self, room_id: int) -> Works | None:
        return next((works for works in self.mechanisms if room_id in works.at_work_in), None)

    def all_ways(self, room_id: int) -> list[Way]:
        ways = [way for way in self.ways if room_id in way.ends]
        return sorted(ways, key=lambda way: _CLOCKWISE[way.direction(room_id)])

    def exits(self, room_id: int) -> list[Way]:
        return [way for way in self.all_ways(room_id) if Trait.HIDDEN not in way.traits]

    def band_in(self, room_id: int) -> Band | None:
        for band in self.bands:
            if band.room == room_id:
                return band
        return None

    @property
    def sought(self) -> Room | None:
        """The room where something that the hero came for is still waiting."""
        return next((room for room in self.rooms if self._holds_a_goal(room)), None)

    def _holds_a_goal(self, room: Room) -> bool:
        """A prize, a captive, or a villain who is not yet beaten."""
        band = self.band_in(room.id)
        if band and band.leader.carried(Trait.PRIZE):
            return True
        if band and band.notes & {BandNote.VILLAIN, BandNote.QUARRY} and band.opposes:
            return True
        things = (each for thing in room.things for each in (thing, *thing.contents))
        return any(each.captive for each in room.people) or any(each.has(Trait.PRIZE) for each in things)

    def things_in(self, room: Room) -> list[Thing]:
        """Whether they lie there, are inside something or are carried."""
        band = self.band_in(room.id)
        beings = [*room.people, *(band.members if band else ())]
        piles = [room.things, *(each.contents for each in room.things), *(each.kit for each in beings)]
        return [thing for pile in piles for thing in pile]

    def piles(self) -> list[tuple[list[Thing], Thing | None]]:
        """Every list of things here: floors, packs, and the contents of each thing, with that thing."""
        beings = self.people + [member for band in self.bands for member in band.members]
        piles: list[tuple[list[Thing], Thing | None]] = []
        for pile in [room.things for room in self.rooms] + [being.kit for being in beings]:
            piles.append((pile, None))
            for thing in pile:
                if thing.contents:
                    piles.append((thing.contents, thing))
        return piles

    def routes(self, start: int, passable: Callable[[Way], bool]) -> dict[int, list[Way]]:
        """The shortest route to each room that can be reached, nearest first."""
        routes: dict[int, list[Way]] = {start: []}
        frontier = deque([start])
        while frontier:
            here = frontier.popleft()
            for way in self.all_ways(here):
                if (there := way.beyond(here)) not in routes and passable(way) and way.leads_from(here):
                    routes[there] = [*routes[here], way]
                    frontier.append(there)
        return routes


def bearing(here: tuple[int, int], there: tuple[int, int]) -> str:
    """One of eight points of the compass, or nothing for the same spot."""
    dx = there[0] - here[0]
    dy = there[1] - here[1]

    point = ""
    if 2 * abs(dy) > abs(dx):
        point += "north" if dy < 0 else "south"
    if 2 * abs(dx) > abs(dy):
        point += "west" if dx < 0 else "east"
    return point
