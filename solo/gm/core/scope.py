"""What the player can refer to just now. Nothing secret is in it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from solo.gm.core.play import Play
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


def _in_view(play: Play) -> list[Thing]:
    return [] if play.dark else play.room.things


def _known_rooms(play: Play) -> list[Room]:
    site = play.site
    here = play.room
    known = (room for room in site.rooms if room.visited or room.charted or site.kind == "town")
    return [room for room in known if room is not here]


def _known_places(play: Play) -> list[Place]:
    return [place for place in play.campaign.region.places if place.known] if play.state.campaign else []


SUBJECTS: dict[Where, Callable[[Play], Sequence[Subject]]] = {
    "carried": lambda play: play.carried,
    "fixed": lambda play: [thing for thing in _in_view(play) if thing.fixed],
    "loose": lambda play: [thing for thing in _in_view(play) if not thing.fixed],
    "band": lambda play: [band] if (band := play.band) else [],
    "foe": lambda play: band.present if (band := play.band) else [],
    "friend": lambda play: [*play.party[1:], *play.neighbors],
    "way": lambda play: play.exits,
    "ware": lambda play: [ware for being in play.merchants for ware in being.kit],
    "self": lambda play: [play.hero],
    "room": lambda play: [play.room],
    "place": _known_rooms,
    "region": _known_places,
}
"""Each is found apart from the rest, since most commands need only one or two."""


def scope(play: Play) -> list[Referent]:
    """The room's things stay in the order in which they are described, fixed or not."""
    others = [where for where in SUBJECTS if where not in ("carried", "fixed", "loose")]
    return [
        *(Referent(thing, "carried") for thing in play.carried),
        *(Referent(thing, "fixed" if thing.fixed else "loose") for thing in _in_view(play)),
        *(Referent(subject, where) for where in others for subject in SUBJECTS[where](play)),
    ]


def one_by_one(play: Play) -> Iterator[tuple[Subject, Where]]:
    for where, subjects in SUBJECTS.items():
        for subject in subjects(play):
            yield subject, where


def in_scope(play: Play, subject_id: int) -> Referent | None:
    for where, subjects in SUBJECTS.items():
        for subject in subjects(play):
            if subject.id == subject_id:
                return Referent(subject, where)
    return None


def details_of(subject: Subject) -> dict[str, str]:
    if isinstance(subject, Place):
        return {}
    if isinstance(subject, Being):
        return subject.person.details if subject.person else {}
    return subject.activity.details if isinstance(subject, Band) else subject.details
