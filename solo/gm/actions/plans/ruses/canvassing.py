"""Plans that work on a town: finding things out, and winning people over."""

from typing import ClassVar

from msgspec.structs import replace

from solo.gm.actions.action import Redirect
from solo.gm.actions.plans.ruses.aimed import Aimed
from solo.gm.body import clock
from solo.gm.core.events import Happened
from solo.gm.core.state import HOUR
from solo.gm.core.verdicts import Refusal
from solo.gm.people import reputation, rumors
from solo.gm.plans.aims import SOCIAL, aims_named_in, overture
from solo.gm.plans.audience import Whom
from solo.rules.coins import SILVER
from solo.speech.classifier import Family, classify
from solo.speech.kinds import Aim

HOURS_SPENT = 3
TAKINGS = 3 * SILVER
WORTH_THE_HOURS = 0.2
TALES = (Aim.INCITE, Aim.DECEIVE, Aim.FRIGHTEN, Aim.ENLIST, Aim.DISTRACT)


class Canvass(Aimed):
    """It takes some hours, and a town gives only so much for it in the course of one goal."""

    called: ClassVar[str]

    def applies(self) -> bool:
        return super().applies() and self.play.site.kind == "town"

    def _occasion(self) -> str:
        return f"{self.called} {self.play.campaign.goals_ended}"

    def _is_only_a_guess(self) -> bool:
        """In a town, these aims are what is left when no other fits."""
        text = self.intent.text
        is_said = self.intent.sure or overture(self.plan) or not aims_named_in(text).isdisjoint(self.aims)
        return not is_said and classify(text).of(Family.PLAN, (*SOCIAL, Aim.INQUIRE)) < WORTH_THE_HOURS

    def verify(self) -> Redirect | None:
        play = self.play
        if play.site.kind != "town" or play.state.campaign is None:
            raise self.idle("plan.idle.no-town")
        play.require_peace()
        self.require_means()
        if self._is_only_a_guess():
            if self.plan.surroundings:
                return Redirect(replace(self.intent, detail=Aim.OTHER), None, None)
            raise Refusal("plan.not-in-this-town", deed=self.plan.retold or Happened("plan.do-so"))
        if self._occasion() in play.state.memory.counts:
            raise Refusal(f"plan.{self.called}.spent")
        return None

    def warn(self) -> None:
        self.confirm_the_plan(f"ask.stakes.{self.called}")

    def spend_the_time(self) -> None:
        self.play.times_before(self._occasion())
        clock.pass_time(self.play, HOURS_SPENT * HOUR)


class Inquire(Canvass):
    aims = (Aim.INQUIRE, Aim.COAX)
    called = "inquire"

    def applies(self) -> bool:
        return self.aim == Aim.INQUIRE or (super().applies() and self.audience.whom is Whom.CROWD)

    def perform(self) -> None:
        self.spend_the_time()
        if news := rumors.overhear(self.play):
            self.play.tell("plan.inquire.news")
            self.play.events.append(news)
        else:
            self.play.tell("plan.inquire.nothing")


class Sway(Canvass):
    """A show earns a few coins. Anything else earns a little goodwill, from whoever is nearest."""

    aims = (Aim.SWAY, Aim.CALM, Aim.LURE)
    audiences = (Whom.CROWD,)
    called = "sway"

    def perform(self) -> None:
        play = self.play
        self.spend_the_time()
        if self.plan.said.has("earning"):
            play.hero.coins += TAKINGS
            play.tell("plan.sway.coins", coins=play.maker.coins(TAKINGS))
            return

        won = next((each for each in play.neighbors if each.id in play.campaign.folk), None)
        if won is None:
            raise Refusal("plan.idle.no-hearer")
        reputation.please(play.campaign.folk[won.id])
        play.tell("plan.sway.goodwill", who=won)


class StirUp(Aimed):
    """A crowd is not moved by a tale, and outside a town it is only there to work."""

    aims = (*TALES, *Sway.aims, Aim.COAX)
    audiences = (Whom.CROWD,)

    def verify(self) -> None:
        raise self.objection(f"plan.crowd.{self.aim if self.aim in TALES else Aim.OTHER}")
