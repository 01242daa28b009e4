"""Waiting, resting, sleeping and living off the land."""

from collections.abc import Iterator
from typing import ClassVar

from solo.dice import GM
from solo.gm.actions import circumstances
from solo.gm.actions.action import Action, Redirect
from solo.gm.body import clock, inventory, light, rest
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import AlreadySo, Refusal
from solo.gm.creatures import pursuit, wanderers
from solo.gm.story import journeys
from solo.rules.fiction import Difficulty, RestLength
from solo.rules.rolls import D6, Call, Modifier
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.things import Thing

DISTURBED_ON: dict[RestLength, int] = {"short": 1, "long": 3}
"""The highest face of a d6 that brings wanderers."""
HARVESTS = 3
"""How often one spot can be foraged with success."""


class Resting(Action):
    """A rest of either length must be uninterrupted. Barring every way in makes sure of it."""

    prefers = ("carried",)
    in_fight = False
    verb: ClassVar[Verb]
    length: ClassVar[RestLength]

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        yield Intent(cls.verb)

        kits = (thing for thing in play.carried if thing.has(Trait.MEDICINE) and not thing.has(Trait.PRIZE))
        if kit := next(kits, None):
            yield Intent(cls.verb, tool=kit.id)

    def verify(self) -> None:
        play = self.play
        play.require_peace()
        if reason := play.rules.cannot_rest(play.hero.sheet, self.length, play.state.day):
            raise Refusal("refuse.cannot-rest", reason=reason)
        if _something_is_coming(play):
            raise Refusal("refuse.something-coming")

    def perform(self) -> None:
        play = self.play
        if self._roll_for_wanderers() and wanderers.send_wanderers(play):
            play.tell("rest.disturbed")
            return

        can_be_relit = play.tool(Trait.KINDLES) or light.flame(play) is not light.lamp(play)
        if can_be_relit:
            light.snuff(play)
        self._recover()

    def _recover(self) -> None:
        raise NotImplementedError

    def _roll_for_wanderers(self) -> bool:
        play = self.play
        is_secure = play.room.safe or play.band or all(way.barred for way in play.exits)
        if is_secure or not wanderers.idle_wanderers(play):
            return False

        chance = Modifier(f"a {self.length} rest with a way open", DISTURBED_ON[self.length], "ruling")
        call = Call(GM, "wanderers", "exploration", D6, (), "at most", (chance,), "ruling")
        return play.roll(call, quiet=True).success

    def _take_up_kit(self) -> Thing | None:
        """Medicine is spent only if it was named."""
        return None if self.tool is None else self.using(Trait.MEDICINE)


class Rest(Resting):
    verb = Verb.REST
    length = "short"

    def _recover(self) -> None:
        play = self.play
        patient = self.target if isinstance(self.target, Being) else None

        play.tell("rest.short")
        rest.recover(play, self.length, self._take_up_kit(), patient)
        clock.pass_time(play, rest.REST_MINUTES[self.length])
        light.light_up(play)


class Sleep(Resting):
    verb = Verb.SLEEP
    length = "long"

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        """An inn never refuses, but its bed is worth taking only for a night that would count as a rest."""
        is_too_soon = play.rules.cannot_rest(play.hero.sheet, cls.length, play.state.day)
        if not is_too_soon and not _something_is_coming(play):
            yield from super().suggestions(play)

    def _recover(self) -> None:
        rest.sleep(self.play, kit=self._take_up_kit())


class Forage(Action):
    """It takes a whole day, and each spot has only so much to give."""

    in_fight = False

    def verify(self) -> None:
        if not self.play.room.safe:
            raise Refusal("refuse.forage-indoors")
        if self.play.state.memory.counts.get(self._spot(), 0) >= HARVESTS:
            raise Refusal("refuse.picked-over")

    def warn(self) -> None:
        self.confirm("ask.forage")

    def perform(self) -> None:
        play = self.play
        forager, call = play.best_at("forage", self._difficulty(), asked=self.intent.by)
        play.tell("forage.begins", who=forager)

        if play.roll(call).success:
            play.times_before(self._spot())
            play.tell("forage.finds", things=inventory.gather(play, play.maker.loot("[[forage]]")))
        else:
            play.tell("forage.fails")

        rest.sleep(play, kit=None)

    def _spot(self) -> str:
        """The name under which this spot's harvests are counted."""
        campaign = self.play.state.campaign
        return f"foraged {campaign.cell if campaign else 'camp'}"

    def _difficulty(self) -> Difficulty:
        campaign = self.play.state.campaign
        return journeys.terrain_at(self.play, campaign.cell).forage if campaign else "easy"


class ForageInTown(Action):
    """Nothing can be foraged in a town's streets."""

    def applies(self) -> bool:
        return circumstances.out_of_doors(self) and self.play.site.kind == "town"

    def verify(self) -> None:
        raise Refusal("refuse.forage-town")


class Wait(Action):
    """Let a turn go by. In a fight, that is to defend."""

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        if not play.state.battle:
            yield Intent(Verb.WAIT)

    def verify(self) -> Redirect | None:
        return self.instead(Verb.DEFEND, None) if self.play.state.battle else None

    def perform(self) -> None:
        play = self.play
        band = play.opposition

        if band is None:
            play.tell("wait.ready" if _something_is_coming(play) else "wait.passes", foes="")
            clock.take_turn(play)
        elif band.alert == "aware":
            play.tell("wait.standoff", foes=play.foes(band))
        elif not pursuit.pass_by(play, band):
            is_passing = band.errand or (band.routine and band.routine.round and not band.post)
            play.tell("wait.passing" if is_passing else "wait.watching", foes=play.foes(band))
            clock.take_turn(play)


class AwaitNight(Action):
    """Some inhabitants sleep by night."""

    in_fight = False

    def verify(self) -> None:
        play = self.play
        play.require_peace()
        if not play.state.until_night:
            raise AlreadySo("refuse.night-already")
        if not play.room.safe:
            raise Refusal("refuse.night-here")

    def perform(self) -> None:
        self.play.tell("wait.night")
        light.put_away(self.play)
        clock.pass_time(self.play, self.play.state.until_night)


def _something_is_coming(play: Play) -> bool:
    return any(band.approach for band in play.site.bands)
