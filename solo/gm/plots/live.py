"""A plot in play, and finding whoever fills each of its roles."""

from msgspec import Struct

from solo.gm.core.play import Play
from solo.gm.story import quest_items
from solo.packs.plots.entries import SHARED_ROLES, Plot, RoleKind
from solo.packs.plots.library import plot_named
from solo.world.beings import Band, Being
from solo.world.campaign import ALLY, FACTION_ROLES, Campaign, Location, Quest
from solo.world.factions import FactionState
from solo.world.notes import BandNote
from solo.world.people import Folk
from solo.world.plots import Casting, PlotRun
from solo.world.region import Place


def live_plots(play: Play) -> "list[LivePlot]":
    """The goal's own is the first."""
    campaign = play.state.campaign
    if campaign is None or campaign.quest is None:
        return []
    pack = play.state.options.pack
    own = pack.plot if pack else {}  # A built-in setting has none, so a launch need not load it to see.
    return [
        LivePlot(play, campaign, run, plot_named(own, run.name), campaign.quest) for run in campaign.plots
    ]


class LivePlot(Struct, eq=False):
    play: Play
    campaign: Campaign
    run: PlotRun
    plot: Plot
    quest: Quest

    @property
    def is_the_goal(self) -> bool:
        return self.run is self.campaign.plots[0]

    def count(self, name: str, value: int) -> None:
        self.run.counts[name] = value
        self.run.days[name] = self.campaign.day

    def count_one(self, name: str) -> None:
        self.count(name, self.run.counts.get(name, 0) + 1)

    def meant_by(self, role: str) -> str:
        """A pick may stand for another role."""
        if role not in self.plot.pick or role not in self.run.cast:
            return role
        value = self.run.cast[role].value
        return value if value in self.run.cast or value in SHARED_ROLES else role

    def kind_of(self, role: str) -> RoleKind:
        if role in self.plot.pick:
            role = self.meant_by(role)
        return SHARED_ROLES.get(role) or self.plot.own_roles[role]

    def casting(self, role: str) -> Casting:
        if role in self.plot.pick:
            role = self.meant_by(role)
        return self.run.cast.get(role) or self.campaign.shared_casting(role)

    def casting_to_change(self, role: str) -> Casting:
        """A shared role is kept with the quest from then on, so that every plot sees the change."""
        role = self.meant_by(role)
        return self.run.cast.get(role) or self.quest.recast.setdefault(role, self.casting(role))

    def value_of(self, role: str) -> str:
        if role in self.plot.pick:
            return self.run.cast[role].value
        if role == "calling":
            return self.play.rules.calling(self.play.hero.sheet)
        if role == "holder":
            holder = self.power("holder")
            return next((each for each in FACTION_ROLES if self.power(each) is holder), "")
        return {"fate": self.quest.fate, "ends": self.quest.goal.ends}.get(role, role)

    def power(self, role: str) -> FactionState | None:
        return self.campaign.power_cast_as(self.meant_by(role))

    def folk(self, role: str) -> Folk | None:
        name = self.casting(role).name
        for each in self.campaign.folk.values():
            if each.name == name and not each.creature:
                return each
        return None

    def being(self, role: str) -> Being | None:
        """The person, or the leader of the foes, if they are at hand."""
        play = self.play
        if self.kind_of(role) == "foes":
            band = self.band(role)
            return band.leader if band and band is play.band and band.leader.able else None
        name = self.casting(role).name
        for each in play.neighbors:
            if each.name == name:
                return each
        return next((each for each in play.helpers[1:] if each.name == name), None)

    def band(self, role: str) -> Band | None:
        """Anywhere in this site."""
        bands = self.play.site.bands
        if self.meant_by(role) == "villain":
            named = (each for each in bands if each.members[0].name == self.quest.villain.name)
            return next((each for each in named if BandNote.VILLAIN in each.notes), None)
        band_id = self.casting(role).id
        return next((each for each in bands if each.id == band_id), None)

    def is_freed(self, role: str) -> bool:
        role = self.meant_by(role)
        if role in ("kin", "ally") and role not in self.quest.recast:
            return self.quest.freed if role == "kin" else ALLY in self.quest.gained
        return self.casting(role).fate == "freed"

    def lying(self, role: str) -> Location | None:
        """Where a thing is, if it has been put in the world and the party does not have it."""
        name = self.casting(role).name
        here = quest_items.in_site(self.play.site, self.campaign.cell)
        left = self.campaign.left_behind.get(name)
        return here.get(name) or (left if left and left.cell != self.campaign.cell else None)

    def is_mislaid(self, role: str) -> bool:
        casting = self.casting(role)
        if not casting.name or self.play.carries(casting.name):
            return False
        location = self.lying(role)
        if location is None:
            return False
        return not casting.place or location != Location(self.campaign.region.place(casting.place).cell)

    def place_of(self, role: str) -> Place | None:
        """Where the hero would go for it. There is nowhere for what is had already, or is gone."""
        role = self.meant_by(role)
        region = self.campaign.region
        casting = self.casting(role)
        kind = self.kind_of(role)
        if kind == "thing":
            if self.play.carries(casting.name):
                return None
            if location := self.lying(role):
                return region.place_at(location.cell)
            if role in self.quest.gained or casting.cell is not None:
                return None
        if kind == "person" and (self.is_freed(role) or casting.fate):
            return None
        return region.find(casting.place)
