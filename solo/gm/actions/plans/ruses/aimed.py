"""What the plans that work on someone have in common."""

from functools import cached_property

from msgspec.structs import replace

from solo.gm.actions.plans.attempting import Planned
from solo.gm.core.intents import Grounds, yes_or_no
from solo.gm.core.verdicts import Query
from solo.gm.plans.audience import Audience, Whom, audience_of
from solo.speech.echoes import as_intended


class Aimed(Planned):
    audiences: tuple[Whom, ...] = tuple(Whom)

    @cached_property
    def audience(self) -> Audience:
        return audience_of(self.plan)

    def applies(self) -> bool:
        return super().applies() and self.audience.whom in self.audiences

    def confirm_the_plan(self, line: str, **words: str) -> None:
        """The deed is repeated in the player's words, and what may come of it is put in the GM's."""
        if self.intent.sure:
            return
        plan = self.plan
        runs_on = f"{plan.deed} to " in plan.text  # As in "I pay him to whistle".
        deed = as_intended(plan.text if runs_on else plan.deed)
        question = yes_or_no(line, replace(self.intent, sure=True), **words)
        raise Query(replace(question, grounds=Grounds("plan.retold", {"deed": deed}) if deed else None))
