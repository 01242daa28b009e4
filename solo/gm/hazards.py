"""Traps. Each has a tell, and catches whoever has not read it, friend or foe."""

from msgspec.structs import replace

from solo.gm import clock, effects, experience
from solo.gm.play import Play
from solo.world.beings import Being
from solo.world.places import Room
from solo.world.things import Thing

TRAP_WORTH = 1


def floor_trap(room: Room) -> Thing | None:
    return next((thing for thing in room.things if thing.trap and thing.trap.on == "floor"), None)


def spot(play: Play, thing: Thing) -> None:
    if not thing.trap or thing.has("known"):
        return
    thing.traits.add("known")
    play.tell(f"trap.spotted.{thing.trap.on}")
    play.state.count("traps")
    experience.earn(play, TRAP_WORTH)
    play.remark("trap")


def spring(play: Play, thing: Thing, victim: Being) -> None:
    trap = thing.trap
    assert trap
    play.pause()
    play.recite(trap.springs, victim=victim)
    spend(thing)
    as_a_trap = [
        replace(each, save="trap") if each.save in ("dodge", "hold") else each for each in trap.effects
    ]
    effects.apply(play, as_a_trap, victim, difficulty=trap.difficulty)
    play.startled = True
    if victim is play.hero:
        play.state.epitaph = thing.name
        play.chronicle("journal.trap", thing=thing, room=play.room.name)
        play.tip("tip.trap", thing=thing)
        clock.make_noise(play, 1)


def foil(play: Play, thing: Thing, tool: Thing) -> None:
    assert thing.trap
    play.recite(thing.trap.foiled, tool=tool.portion(1, tool.id))
    spend(thing)


def spend(thing: Thing) -> None:
    """What is left of a trap is scenery."""
    assert thing.trap
    thing.scene, thing.trap = thing.trap.spent, None
    thing.traits |= {"known", "sprung"}


def cross_floor(play: Play) -> bool:
    """Whether the hero gets across this room without mishap."""
    thing = floor_trap(play.room)
    if thing is None:
        return True
    if thing.has("known") and not play.dark:
        play.tell("trap.avoided", thing=thing)
        return True
    spring(play, thing, play.hero)
    return False
