"""What the player can refer to just now. Nothing secret is in it."""

from dataclasses import dataclass
from typing import Literal

from solo.gm.play import Play
from solo.world.beings import Band, Being
from solo.world.places import Room
from solo.world.things import Thing

Subject = Thing | Being | Band | Room
Where = Literal["carried", "loose", "fixed", "way", "foe", "band", "friend", "self", "room", "ware", "place"]


@dataclass(frozen=True, slots=True)
class Referent:
    subject: Subject
    where: Where


def scope(play: Play) -> list[Referent]:
    room, band = play.room, play.band
    found = [Referent(thing, "carried") for thing in play.carried]
    if not play.dark:
        found += [Referent(thing, "fixed" if thing.fixed else "loose") for thing in room.things]
    if band:
        found.append(Referent(band, "band"))
        found += [Referent(member, "foe") for member in band.present]
    found += [Referent(being, "friend") for being in (*play.party[1:], *room.people)]
    found += [Referent(way, "way") for way in play.exits]
    found += [Referent(ware, "ware") for being in room.people if being.sells for ware in being.kit]
    found += [Referent(play.hero, "self"), Referent(room, "room")]
    found += [Referent(other, "place") for other in play.site.rooms if other.visited and other is not room]
    return found
