"""The ways through a site that a speaker knows, and who will tell them."""

from solo.gm.core.events import Happened
from solo.gm.people.rumors import Words
from solo.gm.site import routes
from solo.gm.talk.speakers import Speaker
from solo.rules.traits import Trait
from solo.world.places import Room
from solo.world.things import Way


def refusal(speaker: Speaker) -> Words:
    """Someone who bars the way tells nothing of the site. From anyone else, this is empty."""
    return [Happened("site.not-for-nothing")] if speaker.is_opposed else []


def for_friends(speaker: Speaker, words: Words) -> Words:
    """What they know of the site, if they know anything and will tell it."""
    return words and (refusal(speaker) or words)


def routes_known(speaker: Speaker) -> dict[int, list[Way]]:
    """Those who live here know every way but the hidden ones. Anyone else knows what the party has walked."""
    play = speaker.play
    if speaker.band:
        return play.site.routes(play.state.room, lambda way: not way.has(Trait.HIDDEN))
    return routes.known_routes(play)


def steps_to(speaker: Speaker, room: Room) -> Happened | None:
    here = speaker.play.state.room
    directions = []
    for way in routes_known(speaker).get(room.id, ()):
        directions.append(way.direction(here))
        here = way.beyond(here)

    if not directions:
        return None
    *first, last = directions
    return Happened("route.steps" if first else "route.step", {"first": ", ".join(first), "last": last})


def route_to(speaker: Speaker, room: Room) -> Words:
    if room is speaker.play.room:
        return [Happened("town.this-room", {"room": room.name})]
    steps = steps_to(speaker, room)
    return [Happened("route.to", {"room": room.name, "steps": steps})] if steps else []


def way_on(speaker: Speaker) -> Words:
    """The nearest way that has not been tried, and of those, one with no signs of life."""
    site = speaker.play.site
    for here, route in routes.known_routes(speaker.play).items():
        untried = [way for way in site.exits(here) if not site.room(way.beyond(here)).visited]
        untried.sort(key=lambda way: (way.is_seen_barred, site.band_in(way.beyond(here)) is not None))
        if untried and route:
            roles = {"room": site.room(here).name, "direction": untried[0].direction(here)}
            return [Happened("counsel.go-back-to", roles), *route_to(speaker, site.room(here))]
        if untried:
            return [
                Happened("counsel.this-way", {"direction": untried[0].direction(here), "way": untried[0]})
            ]
    return [Happened("counsel.all-tried")]
