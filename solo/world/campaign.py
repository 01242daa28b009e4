"""The world of a campaign, apart from the one site that the hero is standing in."""

from typing import Literal

from msgspec import Raw, Struct

from solo.packs.campaign_entries import Goal, Lever, Villain
from solo.packs.plots.entries import DAYS_A_STAGE
from solo.world.beings import Being
from solo.world.factions import FactionState
from solo.world.people import Act, Folk, Job, Promise, Rumor
from solo.world.plots import Casting, PlotRun
from solo.world.region import CENTER, Place, Region

Fate = Literal["", "yielded", "paid", "slain"]

# The levers: four things that can be pressed on a villain. Each is a field of `Villain`.
WEAKNESS = "weakness"
BARGAIN = "bargain"
ALLY = "ally"
SECRET = "secret"

# What the world remembers of each goal's villain, beside whatever a plot adds.
VICTOR = "victor"
SPARED = "spared"
SLAIN = "slain"

SITE_LEVERS = (WEAKNESS, BARGAIN, ALLY)
LEVERS = (*SITE_LEVERS, SECRET)
RESOLVE = 3
"""How many of the four levers it takes to make a villain yield."""

SITE_ROLES = ("site1", "site2", "site3")
PLACE_ROLES = ("town", "lair", "here", *SITE_ROLES)
PART_ROLES = ("part1", "part2", "part3")
FACTION_ROLES = ("first", "second", "third")
POWER_ROLES = (*FACTION_ROLES, "holder")


class Quest(Struct, omit_defaults=True, kw_only=True):
    goal: Goal
    villain: Villain
    kin: str
    ally: str
    began: int
    lair: int
    sites: dict[str, int]
    """The place that holds each lever."""
    stage: int = 0
    pace: int = DAYS_A_STAGE
    delay: int = 0
    """The days by which the villain's plan has been put back."""
    resolve: int = RESOLVE
    gained: list[str] = []
    pressed: list[str] = []
    fate: Fate = ""
    exiled: str = ""
    told: bool = False
    freed: bool = False
    besieged: bool = False
    waylaid: dict[str, int] = {}
    """How often each kind of band has been met on the road."""
    recast: dict[str, Casting] = {}
    """The shared roles that a plot has moved or changed."""

    def lever(self, name: str) -> Lever:
        lever: Lever = getattr(self.villain, name)
        return lever

    def has_come_to(self, step: str) -> bool:
        return any(stage.does == step for stage in self.villain.plan[: self.stage])


class Location(Struct, frozen=True):
    """Where in the region a thing is lying."""

    cell: int
    grave: str = ""
    """The name of the grave that it is in."""


class Campaign(Struct, omit_defaults=True, kw_only=True):
    region: Region
    cell: int = CENTER
    day: int = 1
    """The last day whose news has been worked out."""
    quest: Quest | None = None
    folk: dict[int, Folk] = {}
    rumors: list[Rumor] = []
    acts: list[Act] = []
    jobs: list[Job] = []
    promises: list[Promise] = []
    shelved: dict[int, str] = {}
    """For each cell that has been left with something in it, the name that its site is kept under."""
    packed: dict[int, Raw] = {}
    """The sites left on the last journey. The next action shelves them, as a journey is slow enough."""
    given_up: set[int] = set()
    """Cells whose sites cannot be read, and which the player has chosen to have made afresh."""
    left_behind: dict[str, Location] = {}
    """Each thing that is not to be lost, in any site that has been left."""
    dangers: set[int] = set()
    """Cells where the hero has left enemies in the open."""
    used: set[str] = set()
    fallen: list[str] = []
    unburied: list[str] = []
    """Dead companions, until the town has been told."""
    graves: dict[int, str] = {}
    hungry_days: int = 0
    plots: list[PlotRun] = []
    """The goal's own is the first."""
    powers: list[FactionState] = []
    remembered: dict[str, str] = {}
    """What earlier goals have left for later ones, each with the name that it concerns."""
    goals_ended: int = 0
    absent: list[Being] = []
    """Townsfolk who have been carried off."""
    is_uneventful: bool = True
    """Nothing has happened yet on this journey."""
    is_trail_hidden: bool = False
    """Until the next roll for an event on the road."""

    @property
    def place(self) -> Place | None:
        return self.region.place_at(self.cell)

    def rumor(self, rumor_id: int) -> Rumor | None:
        return next((rumor for rumor in self.rumors if rumor.id == rumor_id), None)

    def townsfolk(self) -> list[Folk]:
        return [each for each in self.folk.values() if not each.creature and not each.gone]

    def holder_of(self, place: Place | None) -> FactionState | None:
        for power in self.powers:
            if place and place.id in power.holds:
                return power
        return None

    def shared_casting(self, role: str) -> Casting:
        """One of the roles that every plot has. One that this goal leaves empty has no name."""
        quest = self.quest
        assert quest
        if role in quest.recast:
            return quest.recast[role]

        if role in PLACE_ROLES:
            place = self._place_cast_as(role, quest)
            return Casting(name=place.name, id=place.id, place=place.id) if place else Casting(name="")
        if role in POWER_ROLES and (power := self.power_cast_as(role)):
            return Casting(name=power.name, place=power.holds[0] if power.holds else 0)
        name, post = self._first_post(role, quest)
        return Casting(name=name, place=post)

    def _place_cast_as(self, role: str, quest: Quest) -> Place | None:
        if role == "town":
            return self.region.town
        if role == "here":
            return self.place
        if role == "lair":
            return self.region.place(quest.lair)
        sites = dict(zip(SITE_ROLES, quest.sites.values(), strict=False))
        return self.region.place(sites[role]) if role in sites else None

    def _first_post(self, role: str, quest: Quest) -> tuple[str, int]:
        """The name of one of the goal's people or things, and where it is at the start."""
        goal = quest.goal
        town = self.region.town.id
        match role:
            case "villain":
                return quest.villain.name, town if quest.besieged else quest.lair
            case "kin":
                return quest.kin.partition(",")[0], quest.lair if goal.captive and not quest.freed else town
            case "ally":
                return quest.ally.partition(",")[0], town if ALLY in quest.gained else quest.sites[ALLY]
            case "prize":
                return goal.prize, 0 if goal.ends == "placed" else quest.lair
            case "weakness" | "bargain":
                return quest.lever(role).item, quest.sites[role]
        for part, name, site in zip(PART_ROLES, goal.parts, quest.sites.values(), strict=False):
            if part == role:
                return name, site
        return "", 0

    def power_cast_as(self, role: str) -> FactionState | None:
        if role == "holder":
            return self.holder_of(self.place)
        if role not in FACTION_ROLES:
            return None
        return dict(zip(FACTION_ROLES, self.powers, strict=False)).get(role)

    def forget(self, place: Place) -> None:
        """Take a place off the map, with its jobs and whatever was left in it."""
        self.region.places.remove(place)
        self.shelved.pop(place.cell, None)
        self.graves.pop(place.cell, None)
        self.dangers.discard(place.cell)
        self.forget_things_at(place.cell)
        self.jobs = [job for job in self.jobs if job.place != place.id]
        for power in self.powers:
            power.holds = [each for each in power.holds if each != place.id]
            power.bound_for = 0 if power.bound_for == place.id else power.bound_for

    def forget_things_at(self, cell: int) -> None:
        self.left_behind = {name: each for name, each in self.left_behind.items() if each.cell != cell}
