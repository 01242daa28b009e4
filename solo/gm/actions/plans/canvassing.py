"""Plans that work on a town: finding things out, and winning people over."""

from solo.gm.actions.plans.attempting import Planned
from solo.gm.body import clock
from solo.gm.core.state import HOUR
from solo.gm.core.verdicts import Refusal
from solo.gm.people import rumors
from solo.rules.coins import SILVER
from solo.speech.kinds import Aim

HOURS_SPENT = 3
TAKINGS = 3 * SILVER
GOODWILL = 1


class Canvass(Planned):
    """It takes some hours, and a town gives only so much for it in the course of one goal."""

    def _occasion(self) -> str:
        return f"{self.aim} {self.play.campaign.goals_ended}"

    def verify(self) -> None:
        play = self.play
        if play.site.kind != "town" or play.state.campaign is None:
            raise self.idle("plan.idle.no-town")
        play.require_peace()
        self.require_means()
        if self._occasion() in play.state.memory.counts:
            raise Refusal(f"plan.{self.aim}.spent")

    def warn(self) -> None:
        self.confirm(f"ask.stakes.{self.aim}")

    def spend_the_time(self) -> None:
        self.play.times_before(self._occasion())
        clock.pass_time(self.play, HOURS_SPENT * HOUR)


class Inquire(Canvass):
    aims = (Aim.INQUIRE,)

    def perform(self) -> None:
        self.spend_the_time()
        if news := rumors.overhear(self.play):
            self.play.tell("plan.inquire.news")
            self.play.events.append(news)
        else:
            self.play.tell("plan.inquire.nothing")


class Sway(Canvass):
    """A show earns a few coins. Anything else earns a little goodwill, from whoever is named or is there."""

    aims = (Aim.SWAY,)

    def perform(self) -> None:
        play = self.play
        self.spend_the_time()
        if self.plan.said.has("earning"):
            play.hero.coins += TAKINGS
            play.tell("plan.sway.coins", coins=play.maker.coins(TAKINGS))
            return

        townsfolk = [each for each in play.neighbors if each.id in play.campaign.folk]
        named = [each for each in townsfolk if self.plan.names([each.name])]
        won = next(iter(named or townsfolk), None)
        if won is None:
            raise Refusal("plan.idle.no-hearer")
        folk = play.campaign.folk[won.id]
        folk.feeling = folk.feeling._replace(own=folk.feeling.own + GOODWILL)
        play.tell("plan.sway.goodwill", who=won)
