"""Doctoring a wound, an ailment or a coma."""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.dice import Formula
from solo.gm.actions.action import Action, Redirect
from solo.gm.body import clock, harm, inventory
from solo.gm.core.intents import Answer, Intent, Question
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query, Refusal
from solo.gm.people import prices
from solo.gm.site.movement import walk_over
from solo.rules.coins import price_tag
from solo.rules.fiction import Spell
from solo.rules.rolls import Call
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.places import Room
from solo.world.things import Thing

HEALERS_CARE = Formula(1, 6)
LAST_VISIT = "healer's day"


def _is_wounded(play: Play, being: Being) -> bool:
    return being.hp < play.rules.max_hp(being.sheet)


def _healer_at_hand(play: Play) -> Being | None:
    return prices.keeper(play, "healer") if play.site.kind == "town" and not play.opposition else None


def _healing_spells(play: Play) -> list[Spell]:
    spells = play.rules.magic.spells(play.hero.sheet) if play.rules.magic else ()
    return [spell for spell in spells if any(effect.does == "heal" for effect in spell.effects)]


class Treat(Action):
    """A kit ends a coma or an ailment. For plain wounds it goes with a rest."""

    prefers = ("friend", "self")

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        """A town's healer, for wounds, when the purse would stretch to the whole party."""
        healer = _healer_at_hand(play)
        if healer is None or not any(_is_wounded(play, being) for being in play.party):
            return
        if play.hero.coins >= prices.fee(play, healer, prices.HEALERS_FEE * len(play.party)):
            yield Intent(Verb.TREAT)

    def verify(self) -> Redirect | None:
        play = self.play
        if play.state.battle:
            raise self._pointing_to_a_spell("refuse.cast-in-fight") or Refusal("refuse.in-fight")

        patient = self._patient()
        if patient not in play.party and (kit := play.tool(Trait.MEDICINE)):
            return self.instead(Verb.GIVE, kit, patient)
        if self._is_aimed_at_scenery():
            raise self.unsuitable()

        kit = self._kit()
        if self._remedies_to_choose_from():
            return None
        if self._is_comatose(patient) or patient.ailments:
            play.require_peace()
            return None
        if not _is_wounded(play, patient):
            raise Refusal("refuse.no-need", who=patient)
        return self.instead(Verb.REST, patient if self.target else None, kit)

    def warn(self) -> None:
        if remedies := self._remedies_to_choose_from():
            raise Query(Question("ask.remedy", remedies))

    def perform(self) -> None:
        play = self.play
        patient = self._patient()
        medic, call = play.best_at("treat", asked=self.intent.by)
        kit = self._held(self._kit())
        play.tell("treat.tries", medic=medic, who=patient, kit=inventory.split_off(play, kit))

        if not play.roll(call).success:
            play.tell("treat.fails")
        elif self._is_comatose(patient):
            harm.heal(play, patient, 1 - patient.hp)
        else:
            harm.cure(play, patient)
        clock.work(play, medic)

    def _patient(self) -> Being:
        """The one named, or else the neediest of the party."""
        if isinstance(self.target, Being):
            return self.target
        return min(self.play.party, key=lambda being: (being.able, not being.ailments, being.hp))

    def _is_comatose(self, patient: Being) -> bool:
        return patient.health == "down" and self.play.rules.wakes_after() is None

    def _is_aimed_at_scenery(self) -> bool:
        if isinstance(self.target, Thing):
            return not self.target.has(Trait.MEDICINE)
        return isinstance(self.target, Room)

    def _kit(self) -> Thing:
        for named in (self.tool, self.target):
            if isinstance(named, Thing) and named.has(Trait.MEDICINE):
                return self._require_to_hand(named)
        if kit := self.play.tool(Trait.MEDICINE):
            return kit
        lacking = Refusal("refuse.needs", what=self.play.trait(Trait.MEDICINE))
        raise self._pointing_to_a_spell("refuse.cast-instead") or lacking

    def _pointing_to_a_spell(self, line: str) -> Refusal | None:
        spells = _healing_spells(self.play)
        return Refusal(line, spell=spells[0].name) if spells else None

    def _remedies_to_choose_from(self) -> tuple[Answer, ...]:
        """The ways of helping someone who is wounded and awake, if there are several and none was named."""
        patient = self._patient()
        if self.intent.sure or patient.health != "up" or not _is_wounded(self.play, patient):
            return ()

        kit = self._kit()
        answers = [
            Answer(spell.name, Intent(Verb.CAST, patient.id, text=spell.name), f"{spell.mp} MP")
            for spell in self._spells_on_offer()
        ]
        resting = Intent(Verb.REST, patient.id, kit.id)
        answers.append(Answer("wounds", resting, f"the {kit.name}, and an hour's rest"))
        if patient.ailments:
            curing = replace(self.intent, sure=True)
            answers.append(Answer(patient.ailments[0], curing, f"the {kit.name}, and a roll"))
        return tuple(answers) if len(answers) > 1 else ()

    def _spells_on_offer(self) -> list[Spell]:
        """Naming a tool rules out spending any points."""
        play = self.play
        magic = play.rules.magic
        points = magic.points(play.hero.sheet)[0] if magic and self.tool is None else 0
        return [spell for spell in _healing_spells(play) if spell.mp <= points]


class SeeHealer(Action):
    """In a town the healer sees to the whole party, once a day, for a fee."""

    def applies(self) -> bool:
        healer = _healer_at_hand(self.play)
        return healer is not None and self.tool is None and self.target in (None, healer, *self.play.party)

    def verify(self) -> None:
        play = self.play
        if not self._patients():
            raise Refusal("refuse.all-well")
        if play.state.memory.counts.get(LAST_VISIT) == play.state.day:
            raise Refusal("refuse.healed-today", who=self._healer())
        inventory.require_coins(play, self._fee())

    def perform(self) -> None:
        play = self.play
        healer = self._healer()
        fee = self._fee()

        inventory.spend(play, fee)
        walk_over(play, healer)
        play.state.memory.counts[LAST_VISIT] = play.state.day
        play.tell("healer.works", who=healer, price=price_tag(fee))

        for patient in self._patients():
            harm.cure(play, patient)
            care = play.roll(Call(healer.id, "healing", "rest", HEALERS_CARE, basis="ruling"))
            harm.heal(play, patient, care.total)

    def _healer(self) -> Being:
        healer = _healer_at_hand(self.play)
        assert healer
        return healer

    def _patients(self) -> list[Being]:
        return [being for being in self.play.party if being.ailments or _is_wounded(self.play, being)]

    def _fee(self) -> int:
        return prices.fee(self.play, self._healer(), prices.HEALERS_FEE * len(self._patients()))
