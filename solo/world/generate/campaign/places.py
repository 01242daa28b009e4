"""Putting new places on the map of the region."""

from msgspec import Struct

from solo.world.campaign import Campaign
from solo.world.generate.maker import Maker
from solo.world.region import SIDE, Place, PlaceKind

DAYS_AWAY: dict[PlaceKind, tuple[int, int]] = {"landmark": (1, 3), "site": (2, 3), "lair": (3, 4)}
"""The nearest to town that each kind of place lies, and the farthest."""


class Surveyor(Struct):
    maker: Maker
    campaign: Campaign
    passed_over: set[str]
    """Entries that the player has met in other games, to avoid if there are others."""
    drawn: set[str] = set()
    placed: list[Place] = []

    def fresh(self, names: list[str]) -> str:
        """Once all have been used they come round again, though never twice in one plot."""
        unused = [name for name in names if name not in self.campaign.used]
        unused = unused or [name for name in names if name not in self.drawn] or names
        name = self.maker.dice.pick([name for name in unused if name not in self.passed_over] or unused)
        self.campaign.used.add(name)
        self.drawn.add(name)
        return name

    def place(self, title: str, kind: PlaceKind, entry: str, cells: list[int] | None = None) -> Place:
        """An old site makes way for a new one of its name, and so does the oldest in a full region."""
        region = self.campaign.region
        old = [each for each in region.places if each.is_for_one_goal and each not in self.placed]
        if namesake := next((place for place in old if place.title == title), None):
            self.campaign.forget(namesake)
        elif not region.free_cells(1, SIDE):
            self.campaign.forget(old[0])

        cell = self.maker.dice.pick(
            cells or region.free_cells(*DAYS_AWAY[kind]) or region.free_cells(1, SIDE)
        )
        self.campaign.shelved.pop(cell, None)
        place = Place(id=self.maker.new_id(), title=title, kind=kind, cell=cell, entry=entry)
        region.places.append(place)
        self.placed.append(place)
        return place

    def site(self, theme_name: str = "", title: str = "", cells: list[int] | None = None) -> Place:
        themes = self.maker.setting.theme
        theme = themes[theme_name or self.fresh(list(themes))]
        return self.place(title or self.fresh(theme.titles), "site", theme.name, cells)
