"""Contrivances that change nothing in the rules. The GM lets them be done, and says what they come to."""

from solo.gm.actions.action import Redirect
from solo.gm.actions.plans.attempting import ByItsDeed, Planned
from solo.gm.actions.plans.working import is_a_weapon
from solo.gm.core.events import Happened
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.plans.aims import founded_aim
from solo.gm.plans.deeds import Deed
from solo.gm.plans.means import Means, is_carried, material_of, role_of, stuff_in
from solo.gm.plans.reading import Plan
from solo.gm.site import traps
from solo.gm.site.scenery import Scenery
from solo.rules.traits import Trait
from solo.speech.classifier import LIKELY, Family, classify
from solo.speech.kinds import Aim
from solo.speech.steps import done_and_hoped, hope_retold, is_to_learn
from solo.world.things import Thing, Way

DRESSINGS = ("cloth", "leather", "plant")


class Harmless(Planned):
    """It is done if that leaves everything where it is, and uses up no moment that the hero may need."""

    def outcome(self) -> Happened:
        raise NotImplementedError

    def verify(self) -> Redirect | None:
        self.require_means()
        return None

    def check(self) -> None:
        plan = self.plan
        is_pressed = self.play.opposition or plan.coming
        if is_pressed or not plan.retold or any(map(self._changes_something, plan.deeds)):
            deed = plan.retold or Happened("plan.do-so")
            raise Refusal("plan.could", deed=deed, outcome=self.outcome())

    def _changes_something(self, deed: Deed) -> bool:
        is_given_up = deed.is_applied and is_carried(self.play, deed.object) and deed.step.is_a("parting")
        is_taken = deed.step.is_a("taking", "severing") and deed.target and not is_carried(self.play, deed.target)
        return bool(is_given_up or is_taken) or deed.step.is_a("hurling", "going", "changing")

    def perform(self) -> None:
        self.play.tell("plan.done-for", deed=self.plan.retold, outcome=self.outcome())


class Improvise(Harmless):
    """For what fits no aim."""

    aims = (Aim.OTHER,)

    def applies(self) -> bool:
        plan = self.plan
        is_unopposed = not self.aim and not self.play.opposition and self.play.site.kind != "town"
        is_clear = plan.purpose or any(each.step.is_handiwork for each in plan.deeds)
        return super().applies() or bool(is_unopposed and is_clear and founded_aim(plan) is None)

    def verify(self) -> Redirect | None:
        """What there is to learn of a thing, a close look shows."""
        super().verify()
        target = self.plan.target
        return self.look_at(target) if target and is_to_learn(self.plan.purpose) else None

    def check(self) -> None:
        for deed in self.plan.deeds:
            if deed.step.is_a("shifting") and deed.object and _is_immovable(deed.object):
                fixed = Happened("scenery.fixed", {"thing": role_of(deed.object)})
                raise Refusal("plan.tried", deed=self.plan.retold or Happened("plan.do-so"), reason=fixed)
        super().check()

    def outcome(self) -> Happened:
        follows_to, hope = hope_retold(done_and_hoped(self.plan.text)[1])
        if not hope:
            return Happened("plan.outcome.none")
        return Happened("plan.outcome.to" if follows_to else "plan.outcome.so", {"hope": hope})


def _is_immovable(means: Means) -> bool:
    if isinstance(means, Scenery):
        return means.matter.size == "fixed"
    return isinstance(means, Way) or (means.has(Trait.ANCHOR) and not means.has(Trait.TOPPLES))


class Bandage(Harmless):
    """Only rest, a kit or a spell gives back HP."""

    def applies(self) -> bool:
        plan = self.plan
        if self.aim or not plan.speaks_of("wound") or plan.said.has("recounting"):
            return False
        stuffs = (stuff_in(each.step.object) for each in plan.deeds)
        is_improvised = plan.made_of(*DRESSINGS) or any(
            each and material_of(each) == "cloth" for each in stuffs
        )
        return bool(is_improvised) and not any(each.heals or each.has(Trait.MEDICINE) for each in plan.things)

    def outcome(self) -> Happened:
        return Happened("plan.outcome.bandage")


class Prime(ByItsDeed, Harmless):
    """What can be toppled or let off needs no rigging, and does not go off by itself."""

    def fits(self, deed: Deed) -> bool:
        plan = self.plan
        is_for_now = not plan.purpose and not deed.step.likeness
        is_rigged = deed.step.is_a("rigging") and self._weapon_in(deed) is not None
        return is_rigged and not is_for_now and not self.play.band

    def _weapon_in(self, deed: Deed) -> Thing | None:
        """What is set across a way is meant to block it."""
        fixtures = (each for each in deed.things if isinstance(each, Thing) and each.fixed)
        is_a_barrier = isinstance(deed.goal, Way)
        return next(
            (
                each
                for each in fixtures
                if is_a_weapon(each) or (each.has(Trait.TOPPLES) and not is_a_barrier)
            ),
            None,
        )

    def _changes_something(self, deed: Deed) -> bool:
        return False

    def outcome(self) -> Happened:
        weapon = self._weapon_in(self.deed)
        assert weapon
        verb = Verb.USE if weapon.uses else Verb.PUSH
        return Happened("plan.outcome.primed", {"thing": weapon, "verb": verb, "name": weapon.name})


class StandBeyond(ByItsDeed):
    """A trap in the floor catches newcomers, wherever the hero stands."""

    def fits(self, deed: Deed) -> bool:
        is_posted = deed.step.is_a("standing") and not deed.step.tool and bool(self.plan.purpose)
        return is_posted and deed.object is None and deed.goal in traps.floor_traps(self.play.room)

    def check(self) -> None:
        assert self.deed.goal
        raise Refusal("plan.in-their-path", thing=role_of(self.deed.goal))
