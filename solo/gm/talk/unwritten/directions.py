"""The way to places in a site, and what lies beyond a door, from those who live there or have walked it."""

from collections.abc import Callable, Iterator

from solo.gm.core.events import Happened
from solo.gm.people.rumors import Words
from solo.gm.talk.answers import about_site, about_things, wayfinding
from solo.gm.talk.topics import group_stems
from solo.gm.talk.unwritten.question import Question
from solo.rules.traits import Trait
from solo.speech.language import telling_stems
from solo.world.notes import BandNote
from solo.world.places import Room
from solo.world.things import Thing, Way

MOST_ROOMS_NAMED = 3

Answer = Callable[[Question], Words]


def _for_friends(answer: Answer) -> Answer:
    return lambda question: wayfinding.for_friends(question.speaker, answer(question))


@_for_friends
def way_to(question: Question) -> Words:
    """To a room that it names, or to the one that has a thing that it names."""
    speaker = question.speaker
    if question.play.is_abroad or not (speaker.band or speaker.is_companion):
        return []
    asked = _nouns_asked(question)
    rated = [(_fit(asked, names), room, thing) for names, room, thing in _landmarks(question)]
    fit, room, thing = max(rated, key=lambda each: each[0], default=(0, question.play.room, None))
    if not fit:
        return []

    if told := [each for each in question.play.site.facts if thing and each.subject == thing.id]:
        return about_site.tell_a_fact(speaker, told)
    if room is question.play.room:
        is_sought = thing and not any(each.is_in_view for each in question.named)
        return question.line("route.in-view", thing=thing) if thing and is_sought else []
    there = question.line("route.thing", thing=thing, room=room.name) if thing else []
    return [*there, *wayfinding.route_to(speaker, room)]


def _landmarks(question: Question) -> Iterator[tuple[list[str], Room, Thing | None]]:
    """Those that the speaker knows, the nearest first. Only the prize can be among them if shut away."""
    site = question.play.site
    known = [site.room(each) for each in wayfinding.routes_known(question.speaker)]
    yield from (([room.name], room, None) for room in known)
    for room in known:
        for thing in (each for each in room.things if not each.trap and not each.has(Trait.HIDDEN)):
            offers = [str(each) for each in (Trait.WATER,) if thing.has(each)]
            yield [thing.name, *offers], room, thing
            if room is site.sought:
                yield from (([each.name], room, each) for each in thing.contents)


def _fit(asked: set[str], names: list[str]) -> float:
    """A name must have its last word used, or all the others."""

    def fit_of(name: str) -> float:
        stems = telling_stems(name)
        last = telling_stems(name.rpartition(" ")[2])
        is_meant = bool(last & asked) or (len(stems) > 2 and stems - last <= asked)
        return len(stems & asked) + len(stems & asked) / len(stems) if is_meant else 0

    return max(map(fit_of, names))


def way_out(question: Question) -> Words:
    play = question.play
    if play.is_abroad:
        return []
    if "lower_level" in question.said.forms:
        routes = (wayfinding.route_to(question.speaker, each) for each in _rooms_below(question))
        return wayfinding.for_friends(question.speaker, next(routes, []))
    if play.room is play.site.entrance:
        return question.line("site.outside")
    if question.speaker.is_opposed:
        return question.line("site.way-back")
    steps = wayfinding.steps_to(question.speaker, play.site.entrance)
    return question.line("route.out", steps=steps) if steps else question.line("route.no-way-out")


@_for_friends
def beyond(question: Question) -> Words:
    """Through the way that it names, or else through each but the one that the hero came by."""
    play = question.play
    speaker = question.speaker
    if play.is_abroad:
        return []
    if not ways_named(question) and (room := room_meant(question)):
        route = wayfinding.route_to(speaker, room) if room_named(question) else []
        return [*route, *_what_is_in(question, room)]

    said = question.said
    if not ways_named(question) and said.nouns - said.asking - said.found_in(group_stems("searching")):
        return []  # It is about something in this room.

    ways = ways_named(question) or [each for each in play.exits if each.id != play.state.came_by]
    known = [each for each in ways or play.exits if speaker.band or _far_side(question, each).visited]
    if not known:
        return [line for way in ways[:1] for line in _unexplored(question, way)]

    words: Words = []
    for way in known:
        room = _far_side(question, way)
        words += question.line("site.next", direction=way.direction(play.state.room), room=room.name)
        words += _what_is_in(question, room, is_brief=len(known) > 1)
    return words


@_for_friends
def along_the_way(question: Question) -> Words:
    """Who is to be met on the way to the room that they have just spoken of, or else to the prize or out."""
    play = question.play
    if not question.speaker.band or play.is_abroad:
        return []
    is_leaving = play.is_homeward or "out" in question.said.stems[-1:]
    usual = play.site.entrance if is_leaving else play.site.sought
    goal = next(iter(_rooms_just_told(question)), usual)
    here = play.state.room
    words: Words = []
    for way in wayfinding.routes_known(question.speaker).get(goal.id, ()) if goal else ():
        here = way.beyond(here)
        words += _what_is_in(question, play.site.room(here), is_brief=True)
    return words or question.line("route.clear")


def where_it_leads(question: Question) -> Words:
    return beyond(question) if ways_named(question) else []


def way_back(question: Question) -> Words:
    """Whether a way that it names can be returned by."""
    ways = ways_named(question) if question.speaker.is_companion else []
    return (_hindrance(question, ways[0]) or question.line("route.two-way", way=ways[0])) if ways else []


def _hindrance(question: Question, way: Way) -> Words:
    """What anyone can see to be wrong with it."""
    if way.blocked:
        return question.line("route.blocked", way=way, state=way.blocked)
    can_return = way.leads_from(way.beyond(question.play.state.room))
    return [] if can_return else question.line("route.one-way", way=way)


def ways_named(question: Question) -> list[Way]:
    here = question.play.state.room
    exits = question.play.exits
    by_direction = [each for each in exits if question.mentions(each.direction(here))]
    shared = {
        each.id: len(question.said.found_in(telling_stems(f"{each.name} {each.blocked}"))) for each in exits
    }
    meant = question.subject.topic if question.subject else None
    if isinstance(meant, about_things.Object) and isinstance(meant.thing, Way) and not by_direction:
        return [meant.thing]
    return by_direction or [each for each in exits if 0 < shared[each.id] == max(shared.values())]


def room_named(question: Question) -> Room | None:
    asked = _nouns_asked(question)
    rooms = (question.play.site.room(each) for each in wayfinding.routes_known(question.speaker))
    elsewhere = [each for each in rooms if each is not question.play.room and _fit(asked, [each.name])]
    return max(elsewhere, key=lambda each: _fit(asked, [each.name]), default=None)


def room_meant(question: Question) -> Room | None:
    """The one that it names, or that "it" or "there" stands for, if they have just told the way to one."""
    if (room := room_named(question)) or not question.said.pronouns or question.said.has("person"):
        return room
    told = _rooms_just_told(question)
    return told[0] if len(told) == 1 and question.said.is_bare(frozenset()) else None


def _rooms_just_told(question: Question) -> list[Room]:
    just_said = question.play.state.conversation.last_said.lower()
    rooms = (question.play.site.room(each) for each in wayfinding.routes_known(question.speaker))
    return [each for each in rooms if each is not question.play.room and each.name.lower() in just_said]


@_for_friends
def below(question: Question) -> Words:
    """Who and what is on the next level down."""
    if not question.speaker.band or not question.said.has("wh_subject"):
        return []
    rooms = _rooms_below(question)[:MOST_ROOMS_NAMED]
    if not rooms:
        return question.line("site.lowest")
    held = (line for room in rooms for line in _what_is_in(question, room, is_brief=True))
    return [*question.line("site.below", rooms=[f"the {each.name}" for each in rooms]), *held]


def _rooms_below(question: Question) -> list[Room]:
    known = map(question.play.site.room, wayfinding.routes_known(question.speaker))
    return [each for each in known if each.level == question.play.room.level + 1]


def _nouns_asked(question: Question) -> set[str]:
    """A single word for the whole site is not the name of a room."""
    said = question.said
    sites = (each.places for each in question.found if each.topic.is_a_place and len(each.places) == 1)
    claimed = (places - said.owned_by(said.owners) for places in sites)
    return {
        said.stems[at]
        for at in (said.weighty - (said.asking - said.nouns)).difference(said.predicates, *claimed)
    }


def _far_side(question: Question, way: Way) -> Room:
    return question.play.site.room(way.beyond(question.play.state.room))


def _what_is_in(question: Question, room: Room, is_brief: bool = False) -> Words:
    play = question.play
    band = play.site.band_in(room.id)
    if band and band.present and (question.speaker.band or BandNote.SEEN in band.notes):
        words = question.line("site.held", foes=play.foes(band, new=True), room=room.name)
    else:
        words = [] if is_brief else question.line("site.not-held", room=room.name)

    traps = [each for each in about_site.facts_of(question.speaker, "trap") if each.room == room.id]
    return [*words, *(about_site.tell_a_fact(question.speaker, traps) if traps and not is_brief else [])]


def _unexplored(question: Question, way: Way) -> Words:
    play = question.play
    has_signs = play.site.band_in(way.beyond(play.state.room)) is not None and not play.dark
    return [
        *_hindrance(question, way),
        Happened("route.untried", {"way": way}),
        Happened("route.signs" if has_signs else "route.no-signs"),
    ]
