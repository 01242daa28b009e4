"""Doctoring a wound, an ailment or a coma."""

from msgspec.structs import replace

from solo.gm import belongings, clock, encounters, harm
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Query, Refusal
from solo.gm.intents import Answer, Intent, Question
from solo.gm.play import Play
from solo.rules.fiction import Spell
from solo.world.beings import Being
from solo.world.places import Room
from solo.world.things import Thing


@verb("treat", Pace.ACT, "friend", "self")
def treat(play: Play, deed: Deed) -> None:
    """A kit ends a coma or an ailment. For plain wounds it goes with a rest."""
    if play.state.battle:
        for spell in _healing_spells(play):
            raise Refusal("refuse.cast-in-fight", spell=spell.name)
        raise Refusal("refuse.in-fight")
    neediest = min(play.party, key=lambda being: (being.able, not being.ailments, being.hp))
    patient = deed.target if isinstance(deed.target, Being) else neediest
    if patient not in play.party and play.tool("medicine"):
        return deed.instead("give", play.tool("medicine"), patient)
    if isinstance(deed.target, Room) or (isinstance(deed.target, Thing) and not deed.target.has("medicine")):
        raise deed.unsuitable()
    if not (kit := play.tool("medicine")):
        for spell in _healing_spells(play):
            raise Refusal("refuse.cast-instead", spell=spell.name)
        raise Refusal("refuse.needs", what=play.trait("medicine"))
    if not deed.intent.sure and len(remedies := _remedies(play, deed, patient, kit)) > 1:
        raise Query(Question("ask.remedy", remedies))
    comatose = patient.health == "down" and play.rules.wakes_after() is None
    if not comatose and not patient.ailments:
        if patient.hp == play.rules.max_hp(patient.sheet):
            raise Refusal("refuse.no-need", who=patient)
        return deed.instead("rest", deed.target and patient, kit)
    encounters.require_peace(play)
    medic, call = play.best_at("treat")
    play.tell("treat.tries", medic=medic, who=patient, kit=belongings.split_off(play, kit))
    if not play.roll(call).success:
        play.tell("treat.fails")
    elif comatose:
        harm.heal(play, patient, 1 - patient.hp)
    else:
        harm.cure(play, patient)
    return clock.work(play, medic)


def _healing_spells(play: Play) -> list[Spell]:
    spells = play.rules.magic.spells(play.hero.sheet) if play.rules.magic else ()
    return [spell for spell in spells if any(effect.does == "heal" for effect in spell.effects)]


def _remedies(play: Play, deed: Deed, patient: Being, kit: Thing) -> tuple[Answer, ...]:
    """The ways of helping someone who is wounded and awake, if the player has not said which."""
    if patient.health != "up" or patient.hp == play.rules.max_hp(patient.sheet):
        return ()
    points = play.rules.magic.points(play.hero.sheet)[0] if play.rules.magic and deed.tool is None else 0
    spells = [spell for spell in _healing_spells(play) if spell.mp <= points]
    answers = [
        Answer(each.name, Intent("cast", patient.id, text=each.name), f"{each.mp} MP") for each in spells
    ]
    answers.append(
        Answer("wounds", Intent("rest", patient.id, kit.id), f"the {kit.name}, and an hour's rest")
    )
    for ailment in patient.ailments[:1]:
        answers.append(Answer(ailment, replace(deed.intent, sure=True), f"the {kit.name}, and a roll"))
    return tuple(answers)
