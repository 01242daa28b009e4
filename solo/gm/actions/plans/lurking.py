"""Plans to keep out of sight or out of harm: hiding, lying in wait and taking cover."""

from solo.combat.conditions import Condition
from solo.gm.actions.action import Redirects
from solo.gm.actions.plans.attempting import Planned
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.plans.means import Means, is_bulky, made_real, role_of
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.world.things import Thing


def _gives_cover(means: Means) -> bool:
    if isinstance(means, Thing):
        return means.has(Trait.COVER)
    return means.matter.size in ("large", "heap") or (means.matter.size == "fixed" and means.is_plentiful)


class Conceal(Planned):
    """To lie in wait is to hide, since whoever strikes from hiding has surprise."""

    aims = (Aim.HIDE, Aim.AMBUSH)

    def verify(self) -> None:
        self.require_means()
        band = self.play.opposition
        if band and band.alert == "aware" and self.aim == Aim.AMBUSH:
            raise Refusal("plan.seen-already", foes=self.play.foes(band))

    def warn(self) -> None:
        is_a_risk = not self._has_cover() and not self._is_only_poised()
        if is_a_risk and (self.play.opposition or self.plan.means):
            self.confirm("ask.stakes.no-cover")

    def _has_cover(self) -> bool:
        play = self.play
        return any(map(_gives_cover, self.plan.means)) or bool(play.feature(Trait.COVER)) or play.dark

    def _is_only_poised(self) -> bool:
        """To stand ready by a weight, where there is no hiding, is not to try to hide."""
        has_a_weapon = self.plan.ready_made or self.plan.with_trait(Trait.TOPPLES)
        return self.aim == Aim.AMBUSH and bool(has_a_weapon) and not self._has_cover()

    def perform(self) -> Redirects:
        play = self.play
        if self._is_only_poised():
            self._stand_ready()
            return

        cover = next(filter(_gives_cover, self.plan.means), None)
        if Condition.HIDDEN not in play.hero.conditions:
            yield self.then(Verb.HIDE, made_real(play, cover) if cover else None)
        elif self.aim == Aim.HIDE:
            raise Refusal("refuse.already-hidden")

        if self.aim == Aim.AMBUSH and Condition.HIDDEN in play.hero.conditions:
            self._stand_ready()

    def _stand_ready(self) -> None:
        plan = self.plan
        if weapon := plan.ready_made:
            self.play.tell("plan.ready-to-use", thing=weapon, name=weapon.name)
        elif weight := plan.with_trait(Trait.TOPPLES):
            self.play.tell("plan.ready-to-push", thing=role_of(weight), name=role_of(weight).name)
        else:
            self.play.tell("plan.ready")


class TakeCover(Planned):
    """It takes something as large as the hero. Anything less is only a way of parrying."""

    aims = (Aim.COVER,)

    def verify(self) -> None:
        self.require_means()
        if not self._cover() and not self.play.state.battle:
            raise self.idle("plan.idle.no-armor")

    def _cover(self) -> Means | None:
        is_threatened = self.play.opposition or self.plan.coming
        large = (each for each in self.plan.means if _gives_cover(each) and (is_threatened or is_bulky(each)))
        return next(large, None)

    def perform(self) -> Redirects:
        cover = self._cover()
        yield self.then(Verb.HIDE, made_real(self.play, cover)) if cover else self.then(Verb.DEFEND)
