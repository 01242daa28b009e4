"""Casting a spell."""

from collections.abc import Iterator
from typing import Any

from solo.gm.actions.action import Action
from solo.gm.actions.things import features, relevance
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.effects import uses
from solo.rules.fiction import Spell
from solo.rules.ruleset import Magic


class CastSpell(Action):
    prefers = ("foe", "band", "friend", "fixed", "way", "loose")

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        magic = play.rules.magic
        if magic is None:
            return
        for spell in magic.spells(play.hero.sheet):
            if relevance.would_help(play, spell.effects):
                yield Intent(Verb.CAST, text=spell.name)

    def verify(self) -> None:
        play = self.play
        spell = self._spell()
        left, _ = self._magic().points(play.hero.sheet)
        if spell.mp > left:
            raise Refusal("refuse.no-mp", spell=spell.name, cost=spell.mp, left=left)

        features.refuse_to_hurt_a_friend(spell.effects, self.target)
        uses.require_something_to_act_on(play, spell.effects, self.target)

    def warn(self) -> None:
        features.confirm_hostility(self, self._spell().effects)

    def perform(self) -> None:
        play = self.play
        magic = self._magic()
        spell = self._spell()

        magic.change_points(play.hero.sheet, -spell.mp)
        play.recite(spell.text)
        uses.work(play, spell.effects, self.target, magic.potency(play.hero.sheet))

    def _magic(self) -> Magic[Any]:
        magic = self.play.rules.magic
        if magic is None:
            raise Refusal("refuse.no-magic")
        return magic

    def _spell(self) -> Spell:
        known = self._magic().spells(self.play.hero.sheet)
        if not known:
            raise Refusal("refuse.no-spells")

        for spell in known:
            if spell.name == self.intent.text:
                return spell
        raise Refusal("refuse.which-spell", spells=[spell.name for spell in known])
