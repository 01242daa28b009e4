"""Bartering a thing, and staking something on a game."""

from solo.dice import GM
from solo.gm.actions.action import Redirect, Redirects
from solo.gm.actions.plans.ruses.aimed import Aimed
from solo.gm.body import clock, experience, inventory
from solo.gm.core.state import HOUR
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters, motives
from solo.gm.people import prices
from solo.gm.plans import wits
from solo.gm.plans.audience import Whom
from solo.gm.talk.speakers import name_of
from solo.rules.coins import SILVER, price_tag
from solo.rules.rolls import D6, Call, Modifier
from solo.speech.kinds import Aim
from solo.world.beings import Band, Being
from solo.world.notes import BandNote
from solo.world.things import Thing

SMALL_STAKES = 3 * SILVER
EVEN_ODDS = Modifier("even odds", 3, "ruling")


class Barter(Aimed):
    """A merchant reckons both sides in coin. Anyone else takes only what they want."""

    aims = (Aim.BARTER,)

    def _goods(self) -> Thing:
        band = self.play.band
        offered = self.plan.belongings
        wanted = (each for each in offered if band and motives.wanted(band, each))
        if goods := next(wanted, None) or next(iter(offered), None):
            return goods
        raise self.objection("barter.with-what")

    def _other_side(self) -> Being:
        play = self.play
        nobody_named = [play.band.leader] if play.band else play.merchants
        if being := self.audience.being or next(iter(nobody_named), None):
            return being
        raise self.idle("plan.idle.no-hearer")

    def _ware(self) -> Thing | None:
        goods = self._goods()
        wares = (each for each in self._other_side().kit if each.name != goods.name)
        return next((each for each in wares if self.plan.names([each.name])), None)

    def verify(self) -> Redirect | None:
        goods = self._goods()
        other = self._other_side()
        if not other.sells:
            return None if other.creature else self.then(Verb.GIVE, goods, other)
        if not prices.offer_for(self.play, other, goods):
            raise Refusal("refuse.worthless", who=other, thing=goods)
        return None

    def warn(self) -> None:
        play = self.play
        goods = self._goods()
        other = self._other_side()
        if other.creature:
            band = play.band_of(other)
            if not (BandNote.WANT in band.notes and motives.wanted(band, goods)):
                self.confirm("ask.stakes.offer", thing=goods.name, foes=wits.them(band))
            return

        ware = self._ware()
        cost = prices.price_of(ware, prices.markup_of(play, other)) * ware.count if ware else 0
        self.confirm(
            "ask.stakes.barter" if ware else "ask.stakes.sell",
            name=name_of(other),
            thing=goods.name,
            offer=price_tag(prices.offer_for(play, other, goods)),
            ware=ware.name if ware else "",
            price=price_tag(cost),
        )

    def perform(self) -> Redirects:
        other = self._other_side()
        ware = self._ware() if other.sells else None
        yield self.then(Verb.SELL if other.sells else Verb.GIVE, self._goods(), other)
        if ware:
            yield self.then(Verb.BUY, ware, other)


class Gamble(Aimed):
    """Any game is even odds. Those who are not in the way stake only a little coin, once a day."""

    aims = (Aim.WAGER,)
    audiences: tuple[Whom, ...] = (Whom.PERSON, Whom.FRIENDS, Whom.CROWD)

    @property
    def stake(self) -> int:
        return SMALL_STAKES

    def verify(self) -> None:
        play = self.play
        band = self.audience.band
        if band and not motives.can_talk(play, band):
            raise Refusal("talk.beast", foes=play.foes(band))
        if play.state.memory.counts.get("last wager") == play.state.day:
            raise Refusal("wager.spent")
        inventory.require_coins(play, self.stake)

    def warn(self) -> None:
        self.confirm_the_plan("ask.stakes.wager", price=price_tag(self.stake))

    def wins(self) -> bool:
        play = self.play
        play.state.memory.counts["last wager"] = play.state.day
        if play.roll(Call(GM, "wager", "exploration", D6, (), "at most", (EVEN_ODDS,), "ruling")).success:
            return True
        inventory.spend(play, self.stake)
        play.tell("wager.lost", price=price_tag(self.stake))
        return False

    def perform(self) -> None:
        if self.wins():
            self.play.hero.coins += self.stake
            self.play.tell("wager.won", price=price_tag(self.stake))
        if self.play.is_abroad:
            clock.pass_time(self.play, HOUR)


class PlayForPassage(Gamble):
    """Those who would take a toll will play for it, double or nothing."""

    audiences = (Whom.FOES,)

    @property
    def foes(self) -> Band:
        return self.band()

    @property
    def stake(self) -> int:
        return 2 * (motives.toll(self.foes) or 0)

    def verify(self) -> None:
        play = self.play
        if play.state.battle:
            raise Refusal("refuse.in-fight")
        if motives.can_talk(play, self.foes) and not self.stake:
            raise Refusal("wager.scorned", foes=play.foes(self.foes))
        if play.hero.coins < self.stake:
            raise Refusal("wager.too-poor", foes=play.foes(self.foes), price=price_tag(self.stake))
        super().verify()

    def warn(self) -> None:
        self.confirm_the_plan("ask.stakes.toll-wager", foes=wits.them(self.foes), price=price_tag(self.stake))

    def perform(self) -> None:
        play = self.play
        band = self.foes
        encounters.rouse(play)
        if play.state.battle or not band.opposes:
            return
        if self.wins():
            play.tell("wager.passage", foes=play.foes(band))
        else:
            play.tell("wager.paid", foes=play.foes(band))
        band.stance = "friendly"
        band.facts_left = 0
        experience.overcome(play, band, "avoided")
