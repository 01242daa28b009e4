"""A goal becomes a villain, three sites, a lair, factions and the plots that are cast among them."""

from msgspec import Struct

from solo.packs.campaign_entries import Goal, Villain
from solo.packs.plots.entries import Plot
from solo.packs.plots.library import plot_named
from solo.world.campaign import SITE_LEVERS, Campaign, Quest
from solo.world.factions import FactionState
from solo.world.generate.campaign.casting import Caster, cells_for, shape
from solo.world.generate.campaign.jobs import find_work
from solo.world.generate.campaign.places import DAYS_AWAY, Surveyor
from solo.world.generate.campaign.rumors import RumorSpreader
from solo.world.generate.campaign.towns import name_and_pronoun
from solo.world.generate.maker import Maker
from solo.world.notes import PersonNote
from solo.world.plots import PlotRun
from solo.world.region import Place

LANDMARKS = 4
FACTIONS = 3
SIDE_PLOTS = "side-plots"
"""The table of plots that run beside every goal."""


class Plotter(Struct):
    maker: Maker
    campaign: Campaign
    surveyor: Surveyor

    def plot(self, goal: Goal, day: int, companions: list[int]) -> None:
        maker = self.maker
        campaign = self.campaign
        plot = plot_named(maker.setting.plot, goal.plot)
        self._clear_the_stage()

        villains = [name for name, each in maker.setting.villain.items() if maker.allows(each.creature)]
        villain = maker.setting.villain[self.surveyor.fresh(villains)]
        themes = {villain.theme, *(role.theme for role in plot.place.values() if role.theme)}
        campaign.used |= themes
        self.surveyor.drawn |= themes

        sites = {lever: self.surveyor.site().id for lever in SITE_LEVERS}
        lair = self._lair(villain, plot)
        kin, ally = self._kin_and_ally()
        quest = Quest(goal=goal, villain=villain, kin=kin, ally=ally, began=day, lair=lair.id, sites=sites)
        quest.pace = plot.pace
        campaign.quest = quest

        landmarks = self._landmarks()
        folk = maker.dice.shuffled(campaign.townsfolk())
        for each in folk:
            each.notes.discard(PersonNote.WITHHOLDS)
        if folk:
            rumors = RumorSpreader(maker, campaign)
            rumors.spread_leads(quest, folk)
            rumors.spread_gossip(quest, folk, landmarks)
            find_work(self.surveyor, quest, folk, landmarks)

        self._found_factions(landmarks, day)
        side_plots = maker.setting.every_row(SIDE_PLOTS) if SIDE_PLOTS in maker.setting.table else ()
        for name in (goal.plot, *side_plots):
            run = PlotRun(name=name, began=day)
            Caster(self.surveyor, plot_named(maker.setting.plot, name), run, companions).begin()

    def _clear_the_stage(self) -> None:
        """A new goal starts on a full set of set pieces, and with room near town for its places.

        The last one's camps and crossings go, and so do its sites that were never visited.
        """
        campaign = self.campaign
        campaign.used -= self.maker.setting.feature.keys()
        campaign.rumors = []
        campaign.plots = []
        needed = {job.place for job in campaign.jobs if job.stage != "paid"}
        for place in [each for each in campaign.region.places if each.is_for_one_goal]:
            is_remembered = place.cell in campaign.graves or (place.left_on and not place.spot)
            if not is_remembered and (place.spot or place.id not in needed):
                campaign.forget(place)

    def _lair(self, villain: Villain, plot: Plot) -> Place:
        role = plot.lair
        cells = cells_for(self.campaign, role, DAYS_AWAY["lair"]) if role else None
        lair = self.surveyor.place(villain.lair, "lair", villain.theme, cells)
        if role:
            shape(lair, role)
        return lair

    def _found_factions(self, landmarks: list[Place], day: int) -> None:
        """Each starts with a landmark, and they seek different things. They outlast the goal."""
        campaign = self.campaign
        factions = self.maker.setting.faction
        for home in landmarks[len(campaign.powers) : FACTIONS]:
            sought = {each.faction.seeks for each in campaign.powers}
            names = [name for name, each in factions.items() if each.seeks not in sought]
            if names and not campaign.holder_of(home):
                faction = factions[self.surveyor.fresh(names)]
                sets_out = day + self.maker.dice.d(6)
                power = FactionState(faction=faction, cell=home.cell, holds=[home.id], rests_until=sets_out)
                campaign.powers.append(power)

    def _kin_and_ally(self) -> tuple[str, str]:
        """Two names that nobody in town has, and that no earlier goal used if that can be helped."""
        maker = self.maker
        campaign = self.campaign
        taken = {each.name for each in campaign.folk.values()}
        names = maker.dice.shuffled(maker.setting.every_row("town-names"))
        free = [row for row in names if name_and_pronoun(row)[0] not in taken]

        kin, ally, *_ = sorted(free, key=campaign.used.__contains__)
        campaign.used |= {kin, ally}
        return kin, ally

    def _landmarks(self) -> list[Place]:
        """They are placed for the first goal, and stay for the rest."""
        if standing := [
            place for place in self.campaign.region.places if place.kind == "landmark" and not place.spot
        ]:
            return standing
        names = self.maker.dice.shuffled(self.maker.setting.landmark)[:LANDMARKS]
        return [self.surveyor.place(name, "landmark", name) for name in names]
