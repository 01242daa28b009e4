"""A campaign's goal: taking one up, asking how it stands, and what follows its end."""

from solo.gm.actions.action import Action, Pace, Redirect
from solo.gm.actions.circumstances import free_to_travel, in_a_campaign, require_campaign
from solo.gm.company import newcomers
from solo.gm.core.state import DAY
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.people import jobs
from solo.gm.plots import briefing, endings, planting
from solo.gm.site import facts, movement
from solo.gm.story import arrivals, creation, epilogue, hints, objective, quests
from solo.world.notes import BandNote

INTERLUDE = 30 * DAY


class AdoptGoal(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        play = self.play
        creation.take_up_goal(play, self.intent.text)

        if play.state.made:
            quests.announce(play)
            arrivals.freshen_town(play)
            movement.arrive(play)


class ShowCampaignGoal(Action):
    """In a campaign, the goal is its quest and not the prize of the site."""

    pace = Pace.FREE

    def applies(self) -> bool:
        return in_a_campaign(self)

    def perform(self) -> None:
        play = self.play
        briefing.goal(play)
        facts.recall_facts(play)


class HintAtNextStep(Action):
    """With nothing to seek where the hero stands, a hint is the quest's next step."""

    pace = Pace.FREE

    def applies(self) -> bool:
        site = self.play.site
        is_sought_here = site.kind == "site" and site.sought
        return free_to_travel(self) and not self.play.state.ending and not is_sought_here

    def perform(self) -> None:
        briefing.hint(self.play)


class ShowLeads(Action):
    """Outside a campaign, the only lead is the goal."""

    pace = Pace.FREE

    def verify(self) -> Redirect | None:
        return None if in_a_campaign(self) else self.instead(Verb.GOAL, None)

    def perform(self) -> None:
        briefing.leads(self.play)


class ShowPeople(Action):
    pace = Pace.FREE

    def verify(self) -> None:
        require_campaign(self)

    def perform(self) -> None:
        briefing.people(self.play)


class TakeNewGoal(Action):
    """The old quest is put away, and a month at home makes the party whole."""

    pace = Pace.FREE

    def perform(self) -> None:
        play = self.play
        has_won = play.state.ending == "won"
        epilogue.go_home(play)
        endings.wind_up_matters(play, INTERLUDE // DAY)
        planting.clear_away(play)
        self._forget_the_quest()

        arrivals.see_off_settlers(play)
        play.tell("quest.interlude" if has_won else "quest.interlude-lost")
        newcomers.arrive(play)
        jobs.lapse(play)
        play.tell("quest.again")

        play.state.minutes += INTERLUDE
        self._restore_the_party()

    def _forget_the_quest(self) -> None:
        play = self.play
        play.state.ending = None
        play.state.bound_for = 0
        play.campaign.quest = None
        play.campaign.plots = []
        play.campaign.promises = []
        play.site.bands = [band for band in play.site.bands if BandNote.VILLAIN not in band.notes]

    def _restore_the_party(self) -> None:
        rules = self.play.rules
        for being in self.play.party:
            being.hp = rules.max_hp(being.sheet)
            being.health = "up"
            being.conditions = {}
            being.ailments = []


class Retire(Action):
    """A hero may retire when a quest ends, or at any time when at peace in town."""

    pace = Pace.FREE

    def verify(self) -> None:
        play = self.play
        require_campaign(self)
        if play.state.ending:
            return

        play.require_peace()
        if play.site.kind != "town":
            raise Refusal("refuse.retire-away")

    def warn(self) -> None:
        if not self.play.state.ending:
            self.confirm("ask.retire")

    def perform(self) -> None:
        play = self.play
        play.state.ending = "retired"
        play.state.question = None

        play.tell("end.retired", name=play.hero.name, town=play.campaign.region.town.name)
        play.chronicle("journal.retired")


class TakeNewHero(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        play = self.play
        epilogue.succeed(play)
        creation.begin(play)


class StopPlaying(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        self.play.tell("end.again")


class ShowGoal(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        play = self.play
        if play.site.prize:
            play.recite(play.site.prize.hook)
        play.events.append(objective.state_of(play))
        facts.recall_facts(play)


class Hint(Action):
    pace = Pace.FREE

    def perform(self) -> None:
        hints.nudge(self.play)
