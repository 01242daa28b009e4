"""A plan in the player's own words: finding its aim, and handing it to the action for that."""

from functools import cached_property

from msgspec.structs import replace

from solo.gm.actions.action import Action, Redirect
from solo.gm.core.events import Happened
from solo.gm.core.intents import Answer, Intent, Question
from solo.gm.core.scope import Subject
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query, Refusal
from solo.gm.plans.aims import aim_of, ranked_aims
from solo.gm.plans.means import Means, role_of
from solo.gm.plans.reading import Plan
from solo.gm.site import routes
from solo.speech.kinds import Aim
from solo.speech.language import load_language
from solo.world.things import Thing, Way

MOST_OFFERED = 3
WORTH_OFFERING = 0.1


class Planned(Action):
    """A special case of `plan`, for some aims. The intent's `detail` is the aim."""

    makes_things = True
    aims: tuple[Aim, ...] = ()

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
        raise Refusal(line)

    def way_meant(self) -> Way:
        if way := self.plan.way:
            return way
        raise routes.which_of(self.play, self.play.exits)

    def then(self, verb: Verb, target: Subject | None = None, tool: Subject | None = None) -> Redirect:
        redirect = self.instead(verb, target, tool)
        return replace(redirect, intent=replace(redirect.intent, text=""), as_if_typed=True)

    def set_off(self, feature: Thing) -> Redirect:
        """By the first verb of its own entry."""
        verbs = (verb for use in feature.uses for verb in use.verbs if verb in set(Verb))
        return self.then(Verb(next(verbs, Verb.USE)), feature)

    def idle(self, reason: str) -> Refusal:
        """It could be done, and would gain nothing here."""
        self.require_means()
        if means := self.plan.means:
            return Refusal("plan.idle", thing=role_of(means[0]), reason=Happened(reason))
        return Refusal(reason)


class FindTheAim(Action):
    """If the words do not give it, it is asked for. With no words, it is the plan that was last put off."""

    def verify(self) -> Redirect | None:
        if not self.intent.text:
            return self._as_last_put_off()
        plan = Plan(self.play, self.intent.text)
        if aim := aim_of(plan):
            return Redirect(replace(self.intent, detail=aim), None, None)

        hopes = load_language().hopes
        likeliest = [aim for aim, share in ranked_aims(plan)[:MOST_OFFERED] if share >= WORTH_OFFERING]
        answers = tuple(Answer(hopes[aim], replace(self.intent, detail=aim)) for aim in likeliest)
        if not answers:
            raise Refusal("plan.no-aim")
        raise Query(Question("ask.aim", answers))

    def _as_last_put_off(self) -> Redirect:
        kept = self.play.state.memory.plan
        if kept is None:
            raise Refusal("plan.none")
        return Redirect(Intent(Verb.PLAN, text=kept.text, detail=kept.detail, sure=True), None, None)
