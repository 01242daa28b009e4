"""Resting, sleeping, doctoring and living off the land."""

from msgspec.structs import replace

from solo.dice import GM
from solo.gm import belongings, clock, encounters, harm, light, nights
from solo.gm.campaign import journeys
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Query, Refusal
from solo.gm.intents import Answer, Intent, Question
from solo.gm.nights import REST_MINUTES
from solo.gm.play import Play
from solo.rules.fiction import Difficulty, RestLength, Spell
from solo.rules.rolls import D6, Call, Modifier
from solo.world.beings import Being
from solo.world.places import Room
from solo.world.things import Thing

DISTURBED_ON: dict[RestLength, int] = {"short": 1, "long": 3}
HARVESTS = 3
"""How often one spot can be foraged with success."""


@verb("rest", Pace.ACT, "carried", in_fight=False)
def rest(play: Play, deed: Deed) -> None:
    if _settles_down(play, "short"):
        play.tell("rest.short")
        patient = deed.target if isinstance(deed.target, Being) else None
        nights.recover(play, "short", deed.tool is not None and bool(deed.using("medicine")), patient)
        clock.pass_time(play, REST_MINUTES["short"])
        light.light_up(play)


@verb("sleep", Pace.ACT, "carried", in_fight=False)
def sleep(play: Play, deed: Deed) -> None:
    if _settles_down(play, "long"):
        nights.sleep(play, with_kits=deed.tool is not None and bool(deed.using("medicine")))


def _settles_down(play: Play, length: RestLength) -> bool:
    """A rest must be uninterrupted. Barring every way in makes sure of it."""
    encounters.require_peace(play)
    if reason := play.rules.cannot_rest(play.hero.sheet, length, play.state.day):
        raise Refusal("refuse.cannot-rest", reason=reason)
    if any(band.approach for band in play.site.bands):
        raise Refusal("refuse.something-coming")
    secure = play.room.safe or play.band or all(way.barred for way in play.exits)
    if not secure and clock.idle_wanderers(play):
        chance = (Modifier(f"a {length} rest with a way open", DISTURBED_ON[length], "ruling"),)
        call = Call(GM, "wanderers", "exploration", D6, (), "at most", chance, "ruling")
        if play.roll(call, quiet=True).success and clock.send_wanderers(play):
            play.tell("rest.disturbed")
            return False
    if play.tool("kindles") or light.flame(play) is not light.lamp(play):  # It can be lit again.
        light.snuff(play)
    return True


@verb("treat", Pace.ACT, "friend", "self", in_fight=False)
def treat(play: Play, deed: Deed) -> None:
    """A kit ends a coma or an ailment. For plain wounds it goes with a rest."""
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
    ailment = [
        Answer(each, replace(deed.intent, sure=True), f"the {kit.name}, and a roll")
        for each in patient.ailments[:1]
    ]
    return (
        *(
            Answer(spell.name, Intent("cast", patient.id, text=spell.name), f"{spell.mp} MP")
            for spell in spells
        ),
        Answer("wounds", Intent("rest", patient.id, kit.id), f"the {kit.name}, and an hour's rest"),
        *ailment,
    )


@verb("forage", Pace.ACT, in_fight=False)
def forage(play: Play, deed: Deed) -> None:
    """Out of doors, a turn is a whole day."""
    if not play.room.safe:
        raise Refusal("refuse.forage-indoors")
    spot = f"foraged {play.campaign.cell if play.state.campaign else 'camp'}"
    if play.state.memory.counts.get(spot, 0) >= HARVESTS:
        raise Refusal("refuse.picked-over")
    deed.confirm("ask.forage")
    forager, call = play.best_at("forage", _foraging(play))
    play.tell("forage.begins", who=forager)
    if play.roll(call).success:
        play.times_before(spot)
        play.tell("forage.finds", things=belongings.gather(play, play.maker.loot("[[forage]]")))
    else:
        play.tell("forage.fails")
    nights.sleep(play, with_kits=False)


def _foraging(play: Play) -> Difficulty:
    return journeys.terrain_at(play, play.campaign.cell).forage if play.state.campaign else "easy"
