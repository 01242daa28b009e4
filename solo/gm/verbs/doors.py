"""Opening, shutting and barring doors and lids."""

from solo.gm import belongings, encounters, hazards, rooms, ruin, travel
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.verbs.futility import Futile
from solo.gm.verbs.moving import way_back
from solo.world.things import Thing, Way


def is_closed(thing: Thing) -> bool:
    return thing.has("container") and not thing.has("open")


@verb("open", Pace.ACT, "fixed", "way", in_fight=False)
def open_(play: Play, deed: Deed) -> None:
    thing = deed.only(lambda each: each.has("shut", "wedged") or is_closed(each), "refuse.nothing-to-open")
    tool = deed.tool if isinstance(deed.tool, Thing) else None
    if thing.has("wedged"):
        _unwedge(play, thing)
    elif tool and thing.has("locked", "stuck") and not tool.has("key"):
        deed.instead("pick" if tool.has("picks") else "force", thing, tool)
    elif isinstance(thing, Way) and thing.has("shut"):
        if _within_reach(play, thing) and travel.get_open(play, thing):
            play.tell("door.opened", way=thing)
    elif is_closed(thing):
        if tool and hazards.foils(play, tool, thing):
            deed.instead("use", tool, thing)
        _lift_lid(play, deed, thing)
    elif rooms.hides_something(play, thing) and not isinstance(thing, Way):
        deed.instead("examine", thing)
    elif isinstance(thing, Way) or thing.has("container"):
        raise Refusal("refuse.already-open", thing=thing)
    else:
        raise Futile(deed)


def _within_reach(play: Play, way: Way) -> bool:
    """The way in is at the hero's back. Any other means crossing the room."""
    return way is way_back(play) or encounters.unobserved(play)


def _unwedge(play: Play, way: Thing) -> None:
    way.traits.discard("wedged")
    play.tell("door.unwedged", way=way)
    if not way.has("roped"):
        belongings.gather(play, way.contents)
        way.contents = []


def _lift_lid(play: Play, deed: Deed, chest: Thing) -> None:
    if chest.trap and chest.has("known"):
        deed.confirm("ask.trapped", thing=chest.name)
    if chest.has("locked") and not travel.unlock_with_key(play, chest):
        raise Refusal("refuse.locked" if play.tool("picks") else "refuse.no-key", thing=chest)
    if not encounters.unobserved(play):
        return
    if chest.trap:
        hazards.spring(play, chest, play.hero)
    chest.traits.add("open")
    if play.hero.health != "up":
        return
    if chest.contents:
        play.tell("lid.holds", thing=chest, things=belongings.spill(play, chest.contents))
    else:
        play.tell("lid.empty", thing=chest)


def _way_meant(play: Play, deed: Deed) -> Way:
    """The way named, or else the door just come through."""
    behind = way_back(play)
    if deed.target is None and behind and behind.has("door"):
        return behind
    thing = deed.only(lambda each: each.has("door"), "refuse.no-door")
    if not isinstance(thing, Way) or thing.has("trail"):
        raise Refusal("refuse.not-a-door", thing=thing)
    return thing


@verb("close", Pace.ACT, "way", in_fight=False)
def close(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Thing) and deed.target.has("container"):
        if is_closed(deed.target):
            raise Refusal("refuse.already-shut", thing=deed.target)
        deed.target.traits.discard("open")
        play.tell("door.closed", way=deed.target)
        return
    door = _way_meant(play, deed)
    if not door.has("door") or door.has("shut"):
        raise Refusal("refuse.already-shut" if door.has("shut") else "refuse.not-a-door", thing=door)
    if _within_reach(play, door):
        door.traits.add("shut")
        play.tell("door.closed", way=door)


@verb("wedge", Pace.ACT, "way", in_fight=False)
def wedge(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Thing) and deed.target.trap:
        deed.instead("disarm", deed.target, deed.tool)
        return
    way = _way_meant(play, deed)
    if way.has("wedged"):
        raise Refusal("refuse.already-tied", thing=way)
    prop = _prop(play, deed, way)
    if prop.has("rope"):
        deed.instead("tie", way, prop)
    elif _within_reach(play, way):
        way.traits |= {"shut", "wedged"} if way.has("door") else {"wedged"}
        if prop.fixed:
            play.tell("door.barricaded" if way.has("door") else "door.blocked", way=way, tool=prop)
        else:
            way.contents.append(prop := ruin.use_up(play, prop))
            play.tell("door.wedged", way=way, tool=prop)


@verb("prop", Pace.ACT, "fixed", "carried")
def prop_against(play: Play, deed: Deed) -> None:
    thing = deed.target
    if isinstance(deed.tool, Way) and isinstance(thing, Thing):
        deed.instead("wedge", deed.tool, thing)
    else:
        deed.instead("put" if isinstance(thing, Thing) and not thing.fixed else "push", thing, deed.tool)


def _prop(play: Play, deed: Deed, way: Way) -> Thing:
    """Anything stiff will jam a door. It takes furniture to block a way that has none."""
    if deed.tool:
        prop = deed.using("wedge", "long", "heavy", "blade", "lever", "topples", "rope")
    else:
        furniture = next((each for each in play.room.things if _is_furniture(each)), None)
        prop = (play.tool("wedge") if way.has("door") else None) or furniture
    if prop and prop.fixed and not _is_furniture(prop):
        raise Refusal("refuse.immovable", thing=prop)
    if prop and prop.worn and play.rules.slot(prop) == "armor":
        raise Refusal("refuse.wearing", thing=prop)
    if not way.has("door") and not (prop and prop.fixed):
        raise Refusal("refuse.no-barricade", way=way)
    if prop is None:
        raise Refusal("refuse.needs", what=play.trait("wedge"))
    return prop


def _is_furniture(thing: Thing) -> bool:
    loose_weight = thing.has("heavy") and not thing.has("anchor", "ablaze") and not thing.trap
    return thing.fixed and (thing.has("topples") or loose_weight)
