"""Plans that lay hands on a foe: blinding, tangling, flooring, and bringing something down on them."""

from typing import ClassVar

from solo.combat.conditions import Condition
from solo.gm.actions import warnings
from solo.gm.actions.action import Redirect, Redirects
from solo.gm.actions.plans.ruses.aimed import Aimed
from solo.gm.actions.things.pushing import FALLING_WEIGHT
from solo.gm.body import inventory, using_up
from solo.gm.core.state import HOUR
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import AlreadySo, Refusal
from solo.gm.creatures import encounters, stealth
from solo.gm.effects import registry
from solo.gm.fight import start
from solo.gm.plans import wits
from solo.gm.plans.means import BLINDING, Means, can_be_lifted, made_real, role_of
from solo.gm.site import breakage, noise, scenery
from solo.gm.site.scenery import Scenery
from solo.gm.talk.speakers import name_of
from solo.rules.fiction import Effect
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.speech.language import word_class
from solo.world.beings import Band, Being
from solo.world.things import Thing

IN_THE_EYES = (Trait.SALT, Trait.LIT, "mirror", Trait.LIQUOR, Trait.EDIBLE)


def _for_a_minute(condition: Condition) -> list[Effect]:
    return [Effect("condition", "foe", what=condition, minutes=1, save="dodge")]


class Stunt(Aimed):
    """One foe gets a save, and it is a fight either way. A thing that is made for the job is simply used."""

    harmful = True
    effects: ClassVar[list[Effect]] = []
    stakes: ClassVar[str] = ""
    fate: ClassVar[str] = ""

    def verify(self) -> Redirect | None:
        if self.play.band is None:
            raise self.idle("plan.idle.no-foe")
        if self.plan.ready_made is None:
            self.means()
        return None

    def warn(self) -> None:
        band = self.band()
        warnings.confirm_treachery(self.play, self, band)
        victim = self.victim(band)
        means = self.plan.ready_made or self.means()
        marked = f"the {victim.mark} {victim.name}" if victim.mark else name_of(victim)
        deed = (
            f"{self.stakes} {marked} with the {role_of(means).name}" if means else f"{self.stakes} {marked}"
        )
        self.confirm(self.terms(), deed=self.retelling or deed, foe=marked, fate=self.fate)

    def perform(self) -> Redirects:
        play = self.play
        band = self.band()
        victim = self.victim(band)
        if helper := self.plan.helper:
            play.tell("plan.takes-part", who=helper)
        if ready := self.plan.ready_made:
            yield self.set_off(ready) if ready.fixed else self.then(Verb.THROW, ready, victim)
            return

        self.go_for(victim)
        registry.apply(play, self.effects, play.hero, victim)
        start.provoke(play, band)

    def terms(self) -> str:
        return "ask.stakes.turn" if self.play.state.battle else "ask.stakes.fight"

    def victim(self, band: Band) -> Being:
        names = self.plan.names
        return max(band.present, key=lambda each: (names([each.mark]), names([each.name])))

    def means(self) -> Means | None:
        raise NotImplementedError

    def go_for(self, victim: Being) -> None:
        raise NotImplementedError

    def throw_at(self, victim: Being, means: Means, line: str) -> None:
        thing = made_real(self.play, means, in_hand=True)
        self.play.tell(line, thing=thing.portion(1, thing.id), foe=victim)
        self.let_go_of(thing)

    def let_go_of(self, thing: Thing) -> None:
        """Cloth and rope end up on the floor, and anything loose is gone."""
        play = self.play
        if thing.has(Trait.CLOTH, Trait.ROPE) and play.owner(thing):
            inventory.spill(play, [using_up.use_up(play, thing)])
        elif not (thing.fixed or thing.has_named(Trait.LIT, "mirror")):
            using_up.drain(play, thing)


class Blind(Stunt):
    aims = (Aim.BLIND,)
    effects = _for_a_minute(Condition.BLINDED)
    stakes = "blind"
    fate = "blinded"

    def means(self) -> Means:
        plan = self.plan
        stuff = plan.made_of(*BLINDING) or plan.with_trait(*IN_THE_EYES)
        underfoot = next((each for each in plan.said.words if each in word_class("underfoot")), "")
        return self.require(stuff or scenery.named(self.play.room, "", underfoot), "plan.needs.blinding")

    def go_for(self, victim: Being) -> None:
        self.throw_at(victim, self.means(), "plan.blinding")


class Tangle(Stunt):
    aims = (Aim.TANGLE,)
    effects = _for_a_minute(Condition.SLOWED)
    stakes = "tangle up"
    fate = "slowed"

    def means(self) -> Means:
        plan = self.plan
        means = plan.with_trait(Trait.ROPE, Trait.CLOTH) or plan.made_of("cord", "cloth", "leather")
        return self.require(means, "plan.needs.tangling")

    def go_for(self, victim: Being) -> None:
        self.throw_at(victim, self.means(), "plan.tangling")


class Floor(Stunt):
    """In their sight there is no laying a trap, so it is done to one of them, here and now."""

    aims = (Aim.TRIP,)
    effects = _for_a_minute(Condition.PRONE)
    stakes = "knock down"
    fate = "knocked down"

    def applies(self) -> bool:
        play = self.play
        is_watched = play.state.battle or (play.opposition and play.opposition.alert == "aware")
        if not super().applies() or play.opposition is None:
            return False
        return bool(is_watched or self.plan.is_hands_on or self.plan.ready_made)

    def means(self) -> Means | None:
        self.require_means()
        return next(iter(self.plan.means), None)

    def go_for(self, victim: Being) -> None:
        means = self.means()
        if means is None:
            self.play.tell("plan.flooring", foe=victim)
            return

        self.play.tell("plan.flooring-with", thing=role_of(means), foe=victim)
        if isinstance(means, Thing) and means.has(Trait.OIL, Trait.WATER, Trait.LIQUOR):
            self.let_go_of(means)


class Hamper(Stunt):
    """Any other stunt, such as a feint or a blow at a weapon, spoils one foe's fighting."""

    aims = (Aim.HAMPER,)
    effects = _for_a_minute(Condition.WEAKENED)
    stakes = "hamper"
    fate = "put at -2 to hit"

    def means(self) -> Means | None:
        self.require_means()
        return self.plan.tool

    def go_for(self, victim: Being) -> None:
        self.play.tell("plan.hampering", foe=victim)


class Taunt(Aimed):
    """In a fight, it turns them on the hero. It needs no roll, being no favor to anyone but a companion."""

    aims = (Aim.LURE,)

    def applies(self) -> bool:
        return super().applies() and self.play.state.battle is not None and self.plan.said.has("taunting")

    def verify(self) -> None:
        band = self.band()
        if band.leader.has(Trait.MINDLESS):
            raise self.objection("ruling.mindless", foes=wits.them(band))

    def warn(self) -> None:
        self.confirm_the_plan("ask.stakes.taunt", foes=wits.them(self.band()))

    def perform(self) -> None:
        band = self.band()
        for each in band.present:
            each.single_out_the_hero()
        self.play.tell("plan.taunted", foes=self.play.foes(band))


class HamperSleepers(Aimed):
    """Their laces are tied, or their weapons are hidden."""

    aims = (Aim.HAMPER, Aim.TRIP, Aim.TANGLE)

    def applies(self) -> bool:
        band = self.play.opposition
        is_for_them = super().applies() and (self.aim == Aim.HAMPER or self.plan.is_hands_on)
        return is_for_them and band is not None and band.alert == "asleep" and not self.plan.ready_made

    def verify(self) -> None:
        band = self.band()
        self.require_means()
        if all(Condition.WEAKENED in each.conditions for each in band.present):
            raise AlreadySo("plan.hampered-already", foes=self.play.foes(band))

    def warn(self) -> None:
        self.confirm_the_plan("ask.stakes.sleepers", foes=wits.them(self.band()))

    def perform(self) -> None:
        play = self.play
        band = self.band()
        outcome = play.rules.oppose(
            play.hero.actor, band.leader.actor, "sneak", (stealth.LIGHT_SLEEP,), play.dice
        )
        play.show(outcome.rolls)
        if not outcome.success:
            encounters.rouse(play)
            return
        for each in band.present:
            each.conditions[Condition.WEAKENED] = play.state.minutes + HOUR
        play.tell("plan.sleepers-hampered", foes=play.foes(band))


class BringDown(Stunt):
    """What hangs overhead can be dropped or swung at a foe, once. What can be lifted is thrown."""

    aims = (Aim.HARM, Aim.TOPPLE)
    effects = FALLING_WEIGHT
    stakes = "hurt"
    fate = "hurt"

    def applies(self) -> bool:
        return super().applies() and self.play.band is not None

    def means(self) -> Means:
        plan = self.plan
        of_the_room = [each for each in plan.means if isinstance(each, Scenery) or each.fixed]
        if hanging := next(filter(plan.is_overhead, of_the_room), None):
            return hanging
        if loose := next((each for each in [*of_the_room, *plan.means] if can_be_lifted(each)), None):
            return loose
        if of_the_room:
            raise Refusal("scenery.fixed", thing=role_of(of_the_room[0]))
        return self.require(None, "plan.needs.toppling")

    def _missile(self) -> Means | None:
        means = None if self.plan.ready_made else self.means()
        return None if means is None or self.plan.is_overhead(means) else means

    def terms(self) -> str:
        return "ask.stakes.blow" if self._missile() else super().terms()

    def perform(self) -> Redirects:
        means = self._missile()
        if means is None:
            yield from super().perform()
            return

        play = self.play
        missile = made_real(play, means, in_hand=True)
        if not play.owner(missile):
            inventory.remove(play, missile)
            play.hero.kit.append(missile)
        victim = self.victim(self.band())
        if missile.has(Trait.WEAPON, Trait.LIT) and not self.plan.said.has("hurling"):
            yield self.then(Verb.ATTACK, victim, missile)
        else:
            yield self.then(Verb.THROW, missile, victim)

    def go_for(self, victim: Being) -> None:
        play = self.play
        weight = made_real(play, self.means())
        play.tell("plan.brought-down", thing=weight, foe=victim)
        breakage.spoil(play, weight)
        weight.traits.add(Trait.TOPPLED)
        weight.scene = ""
        noise.make_noise(play)
