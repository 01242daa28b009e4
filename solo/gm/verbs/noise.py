"""Noise and music. They carry, and creatures come, run or stop to listen."""

from solo.gm import approaches, clock, encounters, rooms, sway
from solo.gm.deeds import Deed, Pace, overload, verb
from solo.gm.play import Play
from solo.gm.verbs.futility import Futile
from solo.world.things import Thing


@verb("ring", Pace.ACT, "carried", "fixed")
def ring(play: Play, deed: Deed) -> None:
    thing = deed.target or play.tool("noisy") or play.feature("noisy")
    if not isinstance(thing, Thing) or not thing.has("noisy", "music"):
        raise Futile(deed)
    play.tell("noise.rings", thing=thing)
    din(play, loud=thing.has("noisy"), by=thing)


@verb("shout", Pace.ACT)
def shout(play: Play, deed: Deed) -> None:
    play.tell("noise.shout")
    din(play, loud=False)


@verb("knock", Pace.ACT, "way", "fixed", in_fight=False)
def knock(play: Play, deed: Deed) -> None:
    if deed.target is not None and not isinstance(deed.target, Thing):
        raise Futile(deed)
    thing = deed.only(lambda each: each.has("shut"), "refuse.no-door")
    if thing.has("door"):
        play.tell("door.knock", way=thing)
        _draw_attention(play)
    elif thing.has("noisy"):
        deed.instead("ring", thing)
    elif rooms.hides_something(play, thing):
        deed.instead("examine", thing)
    else:
        raise Futile(deed)


@verb("play", Pace.ACT, "carried", "fixed")
def make_music(play: Play, deed: Deed) -> None:
    instrument = deed.target or play.tool("music") or play.feature("music")
    if not isinstance(instrument, Thing) or not instrument.has("music"):
        ring(play, deed)
        return
    play.tell("noise.music", thing=instrument)
    band = play.opposition
    if band and band.kind.fears == "music":
        sway.frighten(play, band, instrument)
    elif band and band.want and band.want.trait == "music" and band.craves:
        sway.sop(play, band)
    elif band and band.want and band.want.trait == "music":
        sway.befriend(play, band)
    else:
        din(play, loud=False)


def _has_an_ear(deed: Deed) -> bool:
    band = deed.play.opposition
    return band is not None and "music" in (band.kind.fears, band.want and band.want.trait)


@overload("sing", "hum", when=_has_an_ear)
def sing(play: Play, deed: Deed) -> None:
    """A bare voice is not enough to win them, but it holds them for a moment."""
    band = deed.band()
    play.tell("noise.song-again" if "sung to" in band.notes else "noise.song", foes=play.foes(band))
    if "sung to" not in band.notes and not band.hunts:
        sway.distract(play, band, quietly=True)
    band.notes.add("sung to")


def din(play: Play, loud: bool, by: Thing | None = None) -> None:
    band = play.opposition
    clock.make_noise(play)
    if band and loud and band.kind.fears == "noisy":
        sway.frighten(play, band, by)
    else:
        _draw_attention(play)


def _draw_attention(play: Play) -> None:
    band = play.opposition
    if band and band.alert == "aware":
        play.tell("noise.past-listening" if band.hunts else "show.unmoved", foes=play.foes(band))
    elif band:
        encounters.rouse(play)
    else:
        approaches.call_out(play)
