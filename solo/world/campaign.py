"""The world of a campaign, apart from the one site that the hero is standing in."""

from typing import Literal

from msgspec import Raw, Struct

from solo.packs.campaign_entries import Goal, Lever, Villain
from solo.world.folk import Act, Folk, Job, Promise, Rumor
from solo.world.region import CENTER, Place, Region

Fate = Literal["", "yielded", "paid", "slain"]

SITE_LEVERS = ("weakness", "bargain", "ally")
LEVERS = (*SITE_LEVERS, "secret")
RESOLVE = 3
"""How many of the four levers it takes to make a villain yield."""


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

    def lever(self, name: str) -> Lever:
        lever: Lever = getattr(self.villain, name)
        return lever

    def has_come_to(self, step: str) -> bool:
        return any(stage.does == step for stage in self.villain.plan[: self.stage])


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
    used: set[str] = set()
    fallen: list[str] = []
    graves: dict[int, str] = {}
    hungry_days: int = 0

    @property
    def place(self) -> Place | None:
        return self.region.place_at(self.cell)

    def rumor(self, rumor_id: int) -> Rumor | None:
        return next((rumor for rumor in self.rumors if rumor.id == rumor_id), None)

    def townsfolk(self) -> list[Folk]:
        return [each for each in self.folk.values() if not each.creature and not each.gone]

    def forget(self, place: Place) -> None:
        """Its jobs go with it."""
        self.region.places.remove(place)
        self.shelved.pop(place.cell, None)
        self.graves.pop(place.cell, None)
        self.jobs = [job for job in self.jobs if job.place != place.id]
