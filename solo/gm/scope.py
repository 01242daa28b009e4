"""What the player can refer to just now. Nothing secret is in it."""

from typing import Literal

from msgspec import Struct

from solo.gm.play import Play
from solo.world.beings import Band, Being
from solo.world.places import Room
from solo.world.region import Place
from solo.world.things import Thing

Subject = Thing | Being | Band | Room | Place
Where = Literal[
    "carried", "loose", "fixed", "way", "foe", "band", "friend", "self", "room", "ware", "place", "region"
]


class Referent(Struct, frozen=True):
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
    found += [Referent(being, "friend") for being in (*play.party[1:], *play.neighbors)]
    found += [Referent(way, "way") for way in play.exits]
    found += [Referent(ware, "ware") for being in play.merchants for ware in being.kit]
    found += [Referent(play.hero, "self"), Referent(room, "room")]
    known = [other for other in play.site.rooms if other.visited or play.site.kind == "town"]
    found += [Referent(other, "place") for other in known if other is not room]
    if play.state.campaign:
        found += [Referent(place, "region") for place in play.campaign.region.places if place.known]
    return found
