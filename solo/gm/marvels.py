"""The effects that act on the scene rather than on a body."""

from solo.combat import effect_rules
from solo.combat.actions import Strike
from solo.dice import parse_formula
from solo.gm import (
    approaches,
    assault,
    belongings,
    clock,
    encounters,
    facts,
    fire,
    hazards,
    rooms,
    sway,
    travel,
    uses,
)
from solo.gm.effects import EFFECTS, Working, apply, effect
from solo.gm.events import Refusal
from solo.world.region import distance, within

DAYS_CHARTED = 2


@effect("bolt")
def _bolt(working: Working) -> None:
    play, magic = working.play, working.play.rules.magic
    if magic is None:
        EFFECTS["harm"](working)
        return
    weapon = magic.bolt(play.hero.sheet, working.effect.what or "spell", parse_formula(working.effect.dice))
    assault.engage(
        play, working.band(), working.target, lambda place: Strike(0, place, weapon), creeping=False
    )


@effect("give")
def _give(working: Working) -> None:
    play = working.play
    if things := play.maker.loot(working.effect.what):
        play.tell("use.yields", things=belongings.spill(play, things))


@effect("noise")
def _noise(working: Working) -> None:
    clock.make_noise(working.play)


@effect("lure")
def _lure(working: Working) -> None:
    if band := working.play.opposition:
        sway.distract(working.play, band)
    elif not approaches.lure(working.play):
        working.play.tell("approach.nobody")


def _sways(working: Working) -> bool:
    """Whether the band here gives way to an effect on its mind. Its leader's save stands for all."""
    band = working.play.band
    if not band or not band.opposes:
        raise Refusal("refuse.no-foes")
    if effect_rules.immune(working.effect, band.leader.has):
        working.play.tell("sway.mindless", foes=working.play.foes(band))
        return False
    return not working.resists(band.leader)


@effect("distract")
def _distract(working: Working) -> None:
    if _sways(working):
        sway.distract(working.play, working.band())


@effect("frighten")
def _frighten(working: Working) -> None:
    if _sways(working):
        sway.frighten(working.play, working.band())


@effect("calm")
def _calm(working: Working) -> None:
    if _sways(working):
        sway.befriend(working.play, working.band())


@effect("read mind")
def _read_mind(working: Working) -> None:
    play, band = working.play, working.band()
    band.notes |= {"want", "fear", "craving"}
    if not encounters.tell_motives(play, band):
        play.tell("sway.mindless", foes=play.foes(band))


@effect("reveal")
def _reveal(working: Working) -> None:
    if not rooms.uncover_all(working.play):
        working.play.tell("found.nothing")


@effect("disarm")
def _disarm(working: Working) -> None:
    traps = [thing for thing in working.play.room.things if thing.trap]
    for trap in traps:
        hazards.spend(trap)
    working.play.tell("trap.stilled" if traps else "trap.none", things=traps)


@effect("chart")
def _chart(working: Working) -> None:
    if working.play.state.campaign and working.play.site.kind != "site":
        campaign = working.play.campaign
        campaign.region.seen |= within(campaign.cell, DAYS_CHARTED)
        for place in campaign.region.places:
            place.known |= place.kind != "lair" and distance(campaign.cell, place.cell) <= DAYS_CHARTED
    for room in working.play.site.rooms:
        room.charted = True
    working.play.tell("marvel.charted" if working.play.site.kind == "site" else "marvel.surveyed")


@effect("scry")
def _scry(working: Working) -> None:
    play = working.play
    for way, band in rooms.neighbors(play):
        band.notes.add("expected")
        play.tell("marvel.scried", direction=way.direction(play.state.room), foes=play.foes(band, new=True))
    if not rooms.neighbors(play):
        play.tell("marvel.nobody")


@effect("seek")
def _seek(working: Working) -> None:
    play = working.play
    room = play.site.sought
    route = (
        play.site.routes(play.state.room, lambda way: not way.has("hidden")).get(room.id) if room else None
    )
    if route:
        play.tell("marvel.sought", direction=route[0].direction(play.state.room), rooms=len(route))
    else:
        play.tell("marvel.no-pull")


@effect("divine")
def _divine(working: Working) -> None:
    if fact := facts.learn(working.play):
        working.play.tell("marvel.divined", fact=fact)
    else:
        working.play.tell("marvel.no-news")


@effect("unlock")
def _unlock(working: Working) -> None:
    play = working.play
    locks = [each for each in (*play.exits, *play.room.things) if each.has("locked", "stuck")]
    lock = working.thing() if working.target or not locks else locks[0]
    if not lock.has("locked", "stuck"):
        raise Refusal("refuse.not-locked", thing=lock)
    lock.traits -= {"locked", "stuck", "tried"}
    play.tell("lock.springs", thing=lock)


@effect("seal")
def _seal(working: Working) -> None:
    play = working.play
    behind = [way for way in play.exits if way.id == play.state.came_by]
    way = working.thing() if working.target or not behind else behind[0]
    if way not in play.exits or way.has("trail"):
        raise Refusal("refuse.not-a-door", thing=way)
    if way.has("wedged"):
        raise Refusal("refuse.already-tied", thing=way)
    way.traits |= {"wedged", "shut"} if way.has("door") else {"wedged"}
    play.tell("lock.sealed", way=way)


@effect("ignite")
def _ignite(working: Working) -> None:
    fire.set_alight(working.play, working.thing())


@effect("douse")
def _douse(working: Working) -> None:
    play = working.play
    fires = [thing for thing in play.room.things if thing.has("lit")]
    for thing in [working.thing()] if working.target else fires:
        fire.put_out(play, thing)
    if not fires and not working.target:
        play.tell("fire.none")


@effect("fetch")
def _fetch(working: Working) -> None:
    play = working.play
    thing = working.thing() if working.target else play.feature("prize") or working.thing()
    if thing.fixed and (use := uses.harvest(thing)):
        uses.use_up(play, thing, use)
        apply(play, [each for each in use.effects if each.does == "give"], play.hero)
        return
    if thing.fixed or thing not in play.room.things:
        raise Refusal("refuse.fixed", thing=thing)
    play.from_afar = True
    assault.seize(play, thing)


@effect("recall")
def _recall(working: Working) -> None:
    play = working.play
    if play.room.safe:
        raise Refusal("refuse.already-safe")
    assault.break_off(play)
    play.state.room, play.state.came_by = play.site.entrance.id, None
    travel.arrive(play)
