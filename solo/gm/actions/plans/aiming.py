"""Settling what a plan is for, and asking if that is in doubt."""

from functools import cached_property

from msgspec.structs import replace

from solo.gm.actions.action import Action, Redirect
from solo.gm.actions.plans.attempting import Planned
from solo.gm.actions.plans.cases import FOR_EACH_AIM
from solo.gm.actions.plans.ruses.stunts import Stunt
from solo.gm.actions.plans.ruses.tricking import Trick
from solo.gm.core.events import Happened
from solo.gm.core.intents import Answer, Grounds, Intent, Question, yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query, Refusal
from solo.gm.plans.aims import aims_named_in, is_avowed, ranked_aims
from solo.gm.plans.means import role_of
from solo.gm.plans.reading import Plan
from solo.speech.kinds import Aim
from solo.speech.language import load_language

MOST_OFFERED = 3
WORTH_OFFERING = 0.08
WELL_AHEAD = 2
"""An aim that is so many times as likely as the next is acted on without asking."""
ALWAYS_OPEN = (Aim.DISGUISE, Aim.LOOKOUT, Aim.MARK, Aim.MUFFLE)
"""That one of these could be tried is no sign that it was meant."""


class Candidate:
    """One aim that a plan may have, with its share of the chances."""

    def __init__(self, plan: Plan, aim: Aim, share: float = 1) -> None:
        self.plan = plan
        self.aim = aim
        self.share = share

    @cached_property
    def action(self) -> Planned:
        intent = Intent(Verb.PLAN, text=self.plan.text, detail=self.aim, sure=True)
        actions = (case.on(self.plan, intent) for case in FOR_EACH_AIM)
        return next(each for each in actions if each.applies())

    @cached_property
    def refusal(self) -> Refusal | None:
        """Such a refusal costs nothing to hear, so to foresee it gives nothing away."""
        try:
            if self.action.verify() is None:
                self.action.check()
        except Refusal as refusal:
            return refusal
        except Query:
            pass
        return None

    @property
    def grounds_against(self) -> Grounds | None:
        """A question can keep only plain words, which is what a ruling on a band has."""
        told = self.refusal and self.refusal.event
        event = told.roles.get("reason", told) if isinstance(told, Happened) else None
        if not isinstance(event, Happened):
            return None
        words = {name: role for name, role in event.roles.items() if isinstance(role, str)}
        return Grounds(event.line, words) if words and words == event.roles else None

    @property
    def is_in_vain(self) -> bool:
        return self.refusal is not None or (isinstance(self.action, Trick) and self.action.is_in_vain())

    def is_like(self, other: "Candidate") -> bool:
        """The player could not be expected to choose, and would hear the stakes of either."""
        one, another = type(self.action), type(other.action)
        kinds = (Trick | Stunt,) if self.plan.play.state.battle else (Trick, Stunt)
        are_of_a_kind = any(issubclass(one, each) and issubclass(another, each) for each in kinds)
        return are_of_a_kind or issubclass(one, another) or issubclass(another, one)


def is_refused(plan: Plan, aim: Aim) -> bool:
    return Candidate(plan, aim).refusal is not None


def _contenders(plan: Plan) -> list[Candidate]:
    """The aim to rule on, and any to ask about. A trick that has no hope gives way to one like it."""
    first, *rest = (Candidate(plan, aim, share) for aim, share in ranked_aims(plan)[:MOST_OFFERED])
    close = [each for each in rest if each.share * WELL_AHEAD > first.share]
    others = [each for each in rest if each in close or each.aim not in ALWAYS_OPEN]
    rivals = [each for each in others if each.share >= WORTH_OFFERING and not each.refusal]
    named = aims_named_in(plan.text)
    better = [each for each in rivals if first.is_like(each) and not each.is_in_vain]
    if better and first.is_in_vain and first.aim not in named:
        return better[:1]

    unlike = [each for each in rivals if not first.is_like(each)]
    if is_avowed(plan, first.aim):
        is_in_doubt = any(each in close and each.aim in named for each in unlike)
    else:
        is_in_doubt = first.refusal is not None or any(each in close for each in unlike)
    distinct = [each for each in unlike if each is unlike[0] or not each.is_like(unlike[0])]
    return [first, *distinct] if is_in_doubt else [first]


class FindTheAim(Action):
    """If the words do not give it, it is asked for. With no words, it is the plan that was last put off."""

    def verify(self) -> Redirect | None:
        if not self.intent.text:
            return self._as_last_put_off()
        plan = Plan(self.play, self.intent.text)
        first, *rivals = _contenders(plan)
        if rivals:
            offered = [each.aim for each in (first, *rivals) if not each.refusal]
            raise Query(replace(self._question(plan, offered), grounds=first.grounds_against))
        return Redirect(replace(self.intent, detail=first.aim), None, None)

    def _question(self, plan: Plan, aims: list[Aim]) -> Question:
        hopes = load_language().hopes
        answers = tuple(Answer(hopes[aim], replace(self.intent, detail=aim)) for aim in aims)
        means = plan.chief_means
        words = {"thing": role_of(means).name} if means else {}
        if len(answers) > 1:
            return Question("ask.aim-with" if means else "ask.aim", answers, words)
        line = "ask.hope-with" if means else "ask.hope"
        return yes_or_no(line, replace(self.intent, detail=aims[0]), hope=hopes[aims[0]], **words)

    def _as_last_put_off(self) -> Redirect:
        kept = self.play.state.memory.plan
        if kept is None:
            raise Refusal("plan.none")
        return Redirect(Intent(Verb.PLAN, text=kept.text, detail=kept.detail, sure=True), None, None)
