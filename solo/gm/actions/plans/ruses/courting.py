"""Plans that work on someone who is not in the way: a townsperson, a companion, or a friendly creature."""

from solo.gm.actions.action import Redirect, Redirects
from solo.gm.actions.plans.ruses.aimed import Aimed
from solo.gm.body import clock, inventory
from solo.gm.core.events import Happened
from solo.gm.core.happenings import Behaved
from solo.gm.core.intents import Intent
from solo.gm.core.state import HOUR, TURN
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import attitude, motives
from solo.gm.people import conversation, reputation
from solo.gm.plans import wits
from solo.gm.plans.audience import Whom, turns_of_phrase
from solo.gm.site import facts
from solo.gm.talk.speakers import name_of
from solo.rules.coins import SILVER, price_tag
from solo.speech.kinds import Aim
from solo.speech.language import word_class, words_in
from solo.speech.purposes import subject_in
from solo.speech.steps import for_the_player
from solo.world.beings import Being
from solo.world.notes import BandNote

LONGEST_BIDDING = 5
"""In words, as in "I ask the old man". After any more, a "to" gives the reason and not the errand."""
PRICE_OF_A_ROUND = SILVER


class Court(Aimed):
    audiences: tuple[Whom, ...] = (Whom.PERSON, Whom.FRIENDS)

    @property
    def being(self) -> Being:
        assert self.audience.being
        return self.audience.being

    def can_talk(self) -> bool:
        band = self.audience.band
        return self.being.able and (band is None or motives.can_talk(self.play, band))

    def verify(self) -> Redirect | None:
        self.require_means()
        if not self.being.able:
            raise Refusal("refuse.asleep", who=self.being)
        return None


class Charm(Court):
    """Once in a goal, it earns a little goodwill. A creature pays for it with one more fact."""

    aims: tuple[Aim, ...] = (Aim.SWAY, Aim.CALM, Aim.LURE)
    called = "charm"

    @property
    def _key(self) -> str:
        """The memory keeps the number of the goal in which it was last done."""
        return f"{self.being.name} charmed"

    @property
    def _this_goal(self) -> int:
        return self.play.campaign.goals_ended if self.play.state.campaign else 0

    @property
    def is_spent(self) -> bool:
        if band := self.audience.band:
            return BandNote.CHARMED in band.notes
        return self.play.state.memory.counts.get(self._key) == self._this_goal

    @property
    def _price(self) -> int:
        is_a_treat = self.plan.said.has("treating") and not self.plan.belongings
        return PRICE_OF_A_ROUND if is_a_treat and self.play.is_abroad else 0

    def verify(self) -> Redirect | None:
        super().verify()
        if self.is_spent:
            raise Refusal("court.spent", who=self.being)
        inventory.require_coins(self.play, self._price)
        return None

    def warn(self) -> None:
        cost = "treat" if self._price else "hour" if self.play.is_abroad else "turn"
        self.confirm_the_plan(
            f"ask.stakes.{self.called}.{cost}", name=name_of(self.being), price=price_tag(self._price)
        )

    def perform(self) -> Redirects:
        play = self.play
        inventory.spend(play, self._price)
        play.tell("court.warms", who=self.being)
        self.use_up_the_treat()
        if band := self.audience.band:
            band.notes.add(BandNote.CHARMED)
            band.facts_left += 1
        else:
            play.state.memory.counts[self._key] = self._this_goal
            self._earn_goodwill()
        clock.pass_time(play, HOUR if play.is_abroad else TURN)
        yield from self.what_they_say()

    def _earn_goodwill(self) -> None:
        play = self.play
        folk = play.campaign.folk.get(self.being.id) if play.state.campaign else None
        if self.being in play.party:
            play.announce(Behaved("kindness"))
        elif folk:
            reputation.please(folk)
            conversation.open_up(play, self.being, folk)

    def what_they_say(self) -> Redirects:
        if self.audience.band and self.can_talk():
            yield self.then(Verb.TALK, self.being)


class Coax(Charm):
    """As that, and then they are asked. What they keep back still takes their trust."""

    aims = (Aim.COAX,)
    called = "coax"

    def verify(self) -> Redirect | None:
        if not self.can_talk():
            raise Refusal("court.dumb", who=self.being)
        return self._asking() if self.is_spent else super().verify()

    def _asking(self) -> Redirect:
        being = self.being
        if subject := subject_in(self.plan.purpose):
            return Redirect(Intent(Verb.ASK, being.id, text=subject), being, None)
        return self.then(Verb.TALK, being)

    def what_they_say(self) -> Redirects:
        yield self._asking()


class Enlist(Court):
    """Only a companion takes orders. Creatures keep to their room, which is itself a rear guard."""

    aims = (Aim.ENLIST, Aim.EVADE, Aim.DISTRACT)

    def applies(self) -> bool:
        if not super().applies() or self.being in self.play.party:
            return False
        phrases = turns_of_phrase(self.plan)
        is_a_false_trail = "later" in phrases and self.play.site.kind == "wild"
        return (self.aim == Aim.ENLIST or "asking" in phrases) and not is_a_false_trail

    def verify(self) -> Redirect | None:
        super().verify()
        if self.audience.band is None:
            line = "enlist.for-hire" if self.being.for_hire else "enlist.declined"
            raise Refusal(line, who=self.being, name=self.being.name, errand=self._errand())
        if not self.can_talk():
            raise Refusal("court.dumb", who=self.being)
        return None

    def _errand(self) -> str | Happened:
        opener, *errand = words_in(self.plan.purpose) or [""]
        is_bidden = opener == "to" and len(self.plan.deed.split()) <= LONGEST_BIDDING
        return (is_bidden and for_the_player(errand)) or Happened("plan.do-so")

    def perform(self) -> None:
        play = self.play
        band = self.audience.band
        assert band
        if "later" in turns_of_phrase(self.plan):
            play.tell("enlist.rear-guard", foes=play.foes(band))
            return

        play.tell("enlist.stays", foes=play.foes(band), errand=self._errand())
        traps_first = sorted(play.site.facts, key=lambda fact: fact.kind != "trap")
        if BandNote.CHARMED not in band.notes and (fact := facts.learn(play, traps_first)):
            band.notes.add(BandNote.CHARMED)
            play.tell("enlist.advises", who=band.leader)
            play.say(band.leader, fact)


class Bully(Court):
    """A townsperson is threatened by the usual rule. Creatures who meant no harm simply go."""

    aims = (Aim.FRIGHTEN,)

    def verify(self) -> Redirect | None:
        super().verify()
        if self.audience.band:
            return None
        if self.being in self.play.party:
            raise Refusal("court.not-scared", who=self.being)
        is_of_the_town = self.play.state.campaign and self.being.id in self.play.campaign.folk
        if self.being.creature or not is_of_the_town:
            raise self.objection("court.no-hold", who=self.being)
        return self.then(Verb.THREATEN, self.being)

    def warn(self) -> None:
        self.confirm_the_plan("ask.stakes.bully", name=wits.them(self.band()))

    def perform(self) -> None:
        assert self.audience.band
        attitude.frighten(self.play, self.audience.band)
        self.play.announce(Behaved("bullying"))


class Secure(Court):
    """Those who have given in stay where they are, so tying them changes nothing in the rules."""

    aims = (Aim.HOSTAGE, Aim.BLOCK, Aim.TANGLE, Aim.HAMPER, Aim.MUFFLE, Aim.EVADE)
    audiences = (Whom.FRIENDS,)

    def applies(self) -> bool:
        if not super().applies():
            return False
        first_object = self.plan.deeds[0].step.object if self.plan.deeds else ""
        return self.aim == Aim.HOSTAGE or first_object in word_class("person")

    def verify(self) -> None:
        band = self.band()
        if not (band.stance == "cowed" and self.plan.said.has("binding")):
            raise self.idle("court.no-trouble", foes=self.play.foes(band))

    def perform(self) -> None:
        self.play.tell("court.tied", foes=self.play.foes(self.band()))


class Humor(Court):
    """Whoever is not in the way can be fooled or kept busy for the asking. The GM says what would count."""

    aims = (Aim.DISTRACT, Aim.DECEIVE, Aim.INCITE, Aim.SIGNAL)

    def verify(self) -> None:
        super().verify()
        if self.aim == Aim.DISTRACT:
            raise Refusal("court.distract", who=self.being)
        raise self.objection(f"court.{self.aim}", who=self.being)
