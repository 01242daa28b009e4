"""What the plans that work on someone have in common."""

from functools import cached_property

from msgspec.structs import replace

from solo.gm.actions.plans.attempting import Planned
from solo.gm.body import inventory, using_up
from solo.gm.core.events import Role
from solo.gm.core.intents import Grounds, yes_or_no
from solo.gm.core.verdicts import Query, Refusal
from solo.gm.plans.audience import Audience, Whom, audience_of
from solo.rules.coins import SILVER
from solo.rules.traits import Trait
from solo.speech.steps import retold


class Aimed(Planned):
    audiences: tuple[Whom, ...] = tuple(Whom)

    @cached_property
    def audience(self) -> Audience:
        return audience_of(self.plan)

    def applies(self) -> bool:
        return super().applies() and self.audience.whom in self.audiences

    @property
    def retelling(self) -> str:
        """With its purpose, which in "I pay him to whistle" is half of the deed."""
        return retold(self.plan.text) or self.plan.retold

    def objection(self, reason: str, **roles: Role) -> Refusal:
        """What a ruse names is as likely to be its prize as its means."""
        return super().objection(reason, **roles) if self.retelling else Refusal(reason, **roles)

    def confirm_the_plan(self, line: str, **words: str) -> None:
        """The deed is repeated in the player's words, and what may come of it is put in the GM's."""
        if self.intent.sure:
            return
        question = yes_or_no(line, replace(self.intent, sure=True), **words)
        retelling = Grounds("plan.retold", {"deed": self.retelling}) if self.retelling else None
        raise Query(replace(question, grounds=retelling))

    def use_up_the_treat(self) -> None:
        food = (each for each in self.plan.belongings if each.has(Trait.EDIBLE, Trait.LIQUOR))
        if (treat := next(food, None)) and not treat.has(*using_up.VITAL):
            self.play.tell("use.costs", thing=using_up.use_up(self.play, treat))
        elif self.plan.said.has("money") and self.plan.said.has("hurling") and self.play.hero.coins:
            thrown = inventory.draw_coins(self.play, min(SILVER, self.play.hero.coins))
            self.play.tell("use.costs", thing=thrown)
