"""Settling what a plan is for, and asking if that is in doubt."""

from msgspec.structs import replace

from solo.gm.actions.action import Action, Redirect
from solo.gm.actions.plans.cases import FOR_EACH_AIM
from solo.gm.core.events import Happened
from solo.gm.core.intents import Answer, Grounds, Intent, Question, yes_or_no
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query, Refusal
from solo.gm.plans.aims import ranked_aims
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


def _action_for(plan: Plan, aim: Aim) -> Action:
    intent = Intent(Verb.PLAN, text=plan.text, detail=aim, sure=True)
    cases = (case(plan.play, intent, None, None) for case in FOR_EACH_AIM)
    return next(each for each in cases if each.applies())


def _refusal_of(plan: Plan, aim: Aim) -> Refusal | None:
    """Such a refusal costs nothing to hear, so to foresee it gives nothing away."""
    action = _action_for(plan, aim)
    try:
        if action.verify() is None:
            action.check()
    except Refusal as refusal:
        return refusal
    except Query:
        pass
    return None


def is_refused(plan: Plan, aim: Aim) -> bool:
    return _refusal_of(plan, aim) is not None


def _grounds_against(plan: Plan, aim: Aim) -> Grounds | None:
    """A question can keep only plain words, which is what a ruling on a band has."""
    refusal = _refusal_of(plan, aim)
    if refusal is None or not isinstance(refusal.event, Happened):
        return None
    words = {name: role for name, role in refusal.event.roles.items() if isinstance(role, str)}
    return Grounds(refusal.event.line, words) if words and words == refusal.event.roles else None


def _are_ruled_alike(plan: Plan, aim: Aim, other: Aim) -> bool:
    one, another = _action_for(plan, aim), _action_for(plan, other)
    return isinstance(one, type(another)) or isinstance(another, type(one))


def _aims_to_offer(plan: Plan) -> list[Aim]:
    """None if the likeliest is clear: it is well ahead, and is not refused where another would be tried."""
    (first, lead), *rest = ranked_aims(plan)[:MOST_OFFERED]
    rivals = {
        aim: share
        for aim, share in rest
        if share >= WORTH_OFFERING
        and (aim not in ALWAYS_OPEN or share * WELL_AHEAD > lead)
        and not is_refused(plan, aim)
    }
    if rivals and is_refused(plan, first):
        return list(rivals)
    close = (aim for aim, share in rivals.items() if share * WELL_AHEAD > lead)
    return [] if all(_are_ruled_alike(plan, first, aim) for aim in close) else [first, *rivals]


class FindTheAim(Action):
    """If the words do not give it, it is asked for. With no words, it is the plan that was last put off."""

    def verify(self) -> Redirect | None:
        if not self.intent.text:
            return self._as_last_put_off()
        plan = Plan(self.play, self.intent.text)
        likeliest, _ = ranked_aims(plan)[0]
        if aims := _aims_to_offer(plan):
            raise Query(replace(self._question(plan, aims), grounds=_grounds_against(plan, likeliest)))
        return Redirect(replace(self.intent, detail=likeliest), None, None)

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
