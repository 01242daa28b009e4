"""What the actions for plans have in common."""

from functools import cached_property
from typing import Self

from msgspec.structs import replace

from solo.gm.actions.action import Action, Redirect
from solo.gm.core.events import Happened, Role
from solo.gm.core.intents import Intent
from solo.gm.core.scope import Subject
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.plans.aims import aims_named_in
from solo.gm.plans.deeds import Deed
from solo.gm.plans.ends import what_comes_of
from solo.gm.plans.means import Means, role_of
from solo.gm.plans.reading import Plan
from solo.gm.site import routes
from solo.speech.kinds import Aim
from solo.world.things import Thing, Way


class Planned(Action):
    """A special case of `plan`, for some aims. The intent's `detail` is the aim."""

    makes_things = True
    aims: tuple[Aim, ...] = ()

    @classmethod
    def on(cls, plan: Plan, intent: Intent) -> Self:
        """For a plan that has been read already."""
        action = cls(plan.play, intent, None, None)
        action.plan = plan
        return action

    @cached_property
    def plan(self) -> Plan:
        return Plan(self.play, self.intent.text)

    @property
    def aim(self) -> str:
        return self.intent.detail

    def applies(self) -> bool:
        return self.aim in self.aims

    def require_means(self) -> None:
        if lacking := self.plan.lacking:
            raise Refusal("plan.lacking", words=lacking)

    def require(self, means: Means | None, line: str) -> Means:
        """What is missing is named, or else what would do."""
        if means is not None:
            return means
        self.require_means()
        if self.plan.absent:
            raise Refusal("plan.lacking", words=self.plan.absent[0])
        is_a_guess = self.aim not in aims_named_in(self.plan.text) and not self.play.opposition
        if is_a_guess and self.plan.retold and self.plan.purpose:
            raise Refusal("plan.could", deed=self.plan.retold, outcome=what_comes_of(self.plan))
        raise self.objection(line)

    def way_meant(self) -> Way:
        if way := self.plan.way:
            return way
        raise routes.which_of(self.play, self.play.exits)

    def then(self, verb: Verb, target: Subject | None = None, tool: Subject | None = None) -> Redirect:
        redirect = self.instead(verb, target, tool)
        return replace(redirect, intent=replace(redirect.intent, text=""), as_if_typed=True)

    def aimed_at(self, aim: Aim) -> Redirect:
        return Redirect(replace(self.intent, detail=aim), None, None)

    def look_at(self, means: Means) -> Redirect:
        if isinstance(means, Thing):
            return self.then(Verb.EXAMINE, means)
        look = self.then(Verb.EXAMINE, self.play.room)
        return replace(look, intent=replace(look.intent, detail=means.detail, called=means.noun))

    def set_off(self, feature: Thing) -> Redirect:
        """By the first verb of its own entry."""
        verbs = (verb for use in feature.uses for verb in use.verbs if verb in set(Verb))
        return self.then(Verb(next(verbs, Verb.USE)), feature)

    def tell_the_deed(self, otherwise: str = "", **roles: Role) -> None:
        """In the player's own words, or else by this line."""
        if self.plan.retold:
            self.play.tell("plan.done", deed=self.plan.retold)
        elif otherwise:
            self.play.tell(otherwise, **roles)

    def idle(self, reason: str, **roles: Role) -> Refusal:
        """It could be done, and would gain nothing here."""
        self.require_means()
        return self._in_its_own_terms("plan.idle", Happened(reason, roles))

    def objection(self, reason: str, **roles: Role) -> Refusal:
        """It would not do what is hoped."""
        return self._in_its_own_terms("plan.futile", Happened(reason, roles))

    @property
    def retelling(self) -> str:
        return self.plan.retold

    def in_vain(self, reason: str, **roles: Role) -> Refusal:
        """It cannot be done, as the hero finds at once."""
        return self._in_its_own_terms("plan.tried", Happened(reason, roles))

    def _in_its_own_terms(self, line: str, reason: Happened) -> Refusal:
        means = self.plan.chief_means
        by_its_means = Happened("plan.do-that", {"thing": role_of(means)}) if means else None
        if deed := self.retelling or by_its_means:
            return Refusal(line, deed=deed, reason=reason)
        return Refusal(reason.line, **reason.roles)


class ByItsDeed(Planned):
    """What is done settles it, whatever is hoped for. So it is ruled on before any aim is sought."""

    def fits(self, deed: Deed) -> object:
        raise NotImplementedError

    def applies(self) -> bool:
        """Before foes, anything might be meant for them."""
        return not self.aim and not self.play.opposition and self._deed is not None

    @cached_property
    def _deed(self) -> Deed | None:
        return self.plan.whole_deed(self.fits)

    @property
    def deed(self) -> Deed:
        assert self._deed
        return self._deed
