"""Lighting fires and putting them out."""

from solo.gm import encounters, fire, light, rooms, ruin
from solo.gm.deeds import Deed, Pace, overload, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way

MARKS_OF_RUIN = ("ablaze", "charred", "toppled")


@verb("light", Pace.ACT, "carried", "fixed", "loose", harmful=True)
def light_(play: Play, deed: Deed) -> None:
    target = deed.target or play.tool("light")
    if target is None:
        raise deed.unsuitable()
    if not light.flame(play) and not play.room.safe:
        raise Refusal("refuse.no-flame")
    if isinstance(target, Being | Band):
        deed.instead("attack", target, _brand(play))
    elif not isinstance(target, Thing) or deed.intent.detail:
        raise Refusal("refuse.will-not-burn", thing=deed.named())
    elif fire.is_fuel(target) and play.owner(target):
        play.tell("fire.wick", thing=target.portion(1, target.id))
        play.took_turn = True  # It is part of the throw, and the fight waits for that.
    elif target.has("light", "oil") or play.owner(target) or _can_get_at(play, target):
        fire.set_alight(play, target)


def _brand(play: Play) -> Thing:
    if not (brand := light.lamp(play)):
        raise Refusal("refuse.needs-brand")
    return brand


def _can_get_at(play: Play, thing: Thing) -> bool:
    """Fire is quick work, so being watched does not stop it. It only has to be got to unheard."""
    band = play.opposition
    return not band or band.alert == "aware" or not fire.would_catch(thing) or encounters.unobserved(play)


@verb("douse", Pace.ACT, "carried", "fixed", "loose")
def douse(play: Play, deed: Deed) -> None:
    thing = deed.target or play.feature("ablaze") or light.lamp(play) or play.feature("lit")
    if isinstance(thing, Being | Band) or (isinstance(thing, Thing) and deed.tool and not thing.has("lit")):
        deed.instead("pour", deed.tool or _water(play, deed), thing)
        return
    if not isinstance(thing, Thing):
        raise deed.unsuitable()
    if thing.has("ablaze"):
        ruin.drain(play, _water(play, deed))
    fire.put_out(play, thing)


def _water(play: Play, deed: Deed) -> Thing:
    water = deed.using("water") if deed.tool else play.feature("water") or play.tool("water")
    if water is None:
        raise Refusal("refuse.needs", what=play.trait("water"))
    return water


def _is_ruined(deed: Deed) -> bool:
    return isinstance(deed.target, Thing) and deed.target.has(*MARKS_OF_RUIN) and not deed.play.dark


@overload("examine", when=_is_ruined)
def examine_a_ruin(play: Play, deed: Deed) -> None:
    """Its own description promises things that it can no longer do."""
    thing = deed.thing()
    play.tell(f"examine.{next(mark for mark in MARKS_OF_RUIN if thing.has(mark))}", thing=thing)
    if not thing.has("ablaze") and not isinstance(thing, Way) and not play.opposition:
        rooms.uncover(play, thing)
