"""Contrivances that change nothing in the rules. The GM lets them be done, and says what they come to."""

from solo.gm.actions.action import Redirect
from solo.gm.actions.plans.attempting import ByItsDeed, Planned
from solo.gm.actions.plans.working import is_a_weapon
from solo.gm.core.events import Happened
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.plans.aims import founded_aim
from solo.gm.plans.deeds import Deed
from solo.gm.plans.ends import what_comes_of
from solo.gm.plans.means import Means, is_carried, made_real, material_of, role_of, stuff_in
from solo.gm.site import breakage
from solo.gm.site.scenery import Scenery
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.speech.steps import is_to_learn, role_words
from solo.speech.utterances import utterance
from solo.world.things import Thing, Way

DRESSINGS = ("cloth", "leather", "plant")


class Harmless(Planned):
    """It is done if that leaves everything where it is, and uses up no moment that the hero may need."""

    def outcome(self) -> Happened:
        return what_comes_of(self.plan)

    def verify(self) -> Redirect | None:
        self.require_means()
        return None

    def check(self) -> Redirect | None:
        plan = self.plan
        is_pressed = self.play.opposition or plan.coming
        if is_pressed or not plan.retold or any(map(self._changes_something, plan.deeds)):
            deed = plan.retold or Happened("plan.do-so")
            raise Refusal("plan.could", deed=deed, outcome=self.outcome())
        return None

    def _changes_something(self, deed: Deed) -> bool:
        step = deed.step
        if is_carried(self.play, deed.object):
            is_moved = deed.is_applied and step.is_a("parting")
        elif isinstance(deed.object, Thing):
            is_moved = not step.is_a("placing", "covering", "stopping", "soaking")
        else:
            is_moved = deed.target is not None and step.is_a("taking", "severing")
        return is_moved or step.is_a("hurling", "going", "changing")

    def perform(self) -> None:
        self.play.tell("plan.done-for", deed=self.plan.retold, outcome=self.outcome())


class Improvise(Harmless):
    """For what fits no aim."""

    aims = (Aim.OTHER,)

    def applies(self) -> bool:
        plan = self.plan
        is_clear = plan.purpose or plan.is_handiwork
        return super().applies() or bool(not self.aim and is_clear and founded_aim(plan) is Aim.OTHER)

    def verify(self) -> Redirect | None:
        """What there is to learn of a thing, a close look shows."""
        super().verify()
        target = self.plan.target
        is_a_look = len(self.plan.deeds) == 1 and is_to_learn(self.plan.purpose)
        if is_a_look and isinstance(target, Way):
            return self.then(Verb.PEEK, target)
        return self.look_at(target) if target and is_a_look else None

    def check(self) -> Redirect | None:
        """Nothing that is done to a trap is harmless."""
        target = self.plan.target
        if isinstance(target, Thing) and target.trap and not self.play.opposition:
            return self.aimed_at(Aim.DISABLE if target.has(Trait.KNOWN) else Aim.PROBE)
        for deed in self.plan.deeds:
            if deed.step.is_a("shifting") and deed.object and _is_immovable(deed.object):
                raise self.in_vain("scenery.fixed", thing=role_of(deed.object))
        return super().check()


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
        has_a_rag = any(each and material_of(each) == "cloth" for each in stuffs)
        is_improvised = has_a_rag or plan.made_of(*DRESSINGS)
        return bool(is_improvised) and not any(each.heals or each.has(Trait.MEDICINE) for each in plan.things)

    def outcome(self) -> Happened:
        return Happened("plan.outcome.bandage")


class Swathe(ByItsDeed, Harmless):
    """A mask or some padding is no armor. A disguise, or a way past a trap, is another matter."""

    def fits(self, deed: Deed) -> bool:
        step = deed.step
        is_for_an_end = self.plan.purpose or step.likeness or deed.object is None
        is_worn = step.is_on_the_body and is_for_an_end
        if not (is_worn and step.is_a("covering") and deed is self.plan.deeds[-1]) or self.plan.trap:
            return False
        return not self.plan.named_way and founded_aim(self.plan) in (Aim.OTHER, Aim.COVER, Aim.AVOID)

    def outcome(self) -> Happened:
        return Happened("plan.outcome.protection")


class PropOpen(ByItsDeed):
    """It is not to be taken for wedging the door shut."""

    def fits(self, deed: Deed) -> bool:
        door = deed.target
        if not (isinstance(door, Way) and door.has(Trait.DOOR) and deed.step.is_a("propping")):
            return False
        purpose = utterance(self.plan.purpose)
        is_not_to_shut = purpose.is_negated and not role_words("shutting").isdisjoint(purpose.stems)
        is_held_open = not role_words("ajar").isdisjoint(deed.step.object.split())
        return not door.has(Trait.SHUT) and (is_not_to_shut or is_held_open)

    def verify(self) -> None:
        raise self.idle("plan.idle.stays-open")


class Wreck(ByItsDeed, Harmless):
    """A part of the room that is cut or broken for some end is gone, whatever comes of that."""

    def fits(self, deed: Deed) -> bool:
        part = deed.object
        if not (isinstance(part, Scenery) and deed.step.is_a("wrecking") and self.plan.purpose):
            return False
        is_frail = part.material.cuts or Trait.FRAGILE in part.material.traits
        is_slight = part.matter.size in ("small", "medium") and not part.is_plentiful
        return is_frail and is_slight and not self.plan.trap and self.play.site.kind != "town"

    def check(self) -> None:
        """It takes the hero's moment, as any blow would."""

    def perform(self) -> None:
        assert self.deed.object
        breakage.destroy(self.play, made_real(self.play, self.deed.object))
        deed = self.plan.retold or Happened("plan.do-so")
        self.play.tell("plan.done-for", deed=deed, outcome=self.outcome())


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
        topples = () if isinstance(deed.goal, Way) else (Trait.TOPPLES,)
        return next((each for each in fixtures if is_a_weapon(each) or each.has(*topples)), None)

    def _changes_something(self, deed: Deed) -> bool:
        return False

    def outcome(self) -> Happened:
        weapon = self._weapon_in(self.deed)
        assert weapon
        verb = Verb.USE if weapon.uses else Verb.PUSH
        return Happened("plan.outcome.primed", {"thing": weapon, "verb": verb, "name": weapon.name})
