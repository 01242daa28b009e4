"""Traps. Each has a tell, and catches whoever has not read it, friend or foe."""

from solo.combat.conditions import Condition
from solo.gm.body import clock, experience, using_up
from solo.gm.core.happenings import Startled, TrapSprung
from solo.gm.core.play import Play
from solo.gm.core.state import TURN
from solo.gm.site import noise
from solo.rules.rolls import Call, Modifier
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.places import Room
from solo.world.things import Thing

TRAP_WORTH = 1
FOREWARNED = Modifier("you know where it is", 4, "ruling")

POURED = frozenset({Trait.WATER, Trait.OIL, Trait.SALT})
"""What is used up in foiling a trap."""


def floor_traps(room: Room) -> list[Thing]:
    return [thing for thing in room.things if thing.trap and thing.trap.on == "floor"]


def lay(play: Play, role: str, room: Room) -> Thing:
    """A trap of the hero's own making, which is news even to those who live in the room.

    It takes the place of an earlier one of its kind, unless that one holds something or is burning.
    """
    name = play.load_setting().staples[role]
    kept = [each for each in room.things if each.name != name or each.contents or each.has(Trait.LIT)]

    trap = play.maker.staple(role)
    trap.traits.add(Trait.LAID)
    room.things[:] = [*kept, trap]
    play.state.memory.it = trap.id
    return trap


def set_down(play: Play, item: Thing) -> Thing:
    """A trap that has been carried here. Like any that the hero lays, it is news to those who live here."""
    trap = play.maker.feature(item.becomes)
    trap.traits |= {Trait.LAID, Trait.KNOWN}
    play.room.things.append(trap)
    play.state.memory.it = trap.id
    return trap


def take_up(play: Play, thing: Thing) -> Thing:
    """The works of a trap that has gone off or been made safe, as an item."""
    play.room.things[:] = [each for each in play.room.things if each is not thing]
    play.room.things += thing.contents
    return play.maker.item(play.maker.setting.item[thing.becomes])


def learn_of(play: Play, thing: Thing) -> None:
    """It counts as found, whether the hero is told of it or acts on a suspicion."""
    if not thing.has(Trait.KNOWN):
        thing.traits.add(Trait.KNOWN)
        play.state.count("traps")


def spot(play: Play, thing: Thing) -> None:
    if not thing.trap or thing.has(Trait.KNOWN):
        return
    learn_of(play, thing)
    play.tell(f"trap.spotted.{thing.trap.on}")
    if thing.becomes:
        play.tell("trap.portable")
    experience.earn(play, TRAP_WORTH)
    play.remark("trap")


def would_catch(thing: Thing, being: Being) -> bool:
    """Oil is still there for the next comer, but nobody is fooled by it twice."""
    return bool(thing.trap) and not being.has(Trait.FLIES) and not thing.has_named(f"met {being.id}")


def spring(play: Play, thing: Thing, victim: Being) -> None:
    """A trap works once, except for oil, which works once on each comer."""
    trap = thing.trap
    assert trap
    was_known = thing.has(Trait.KNOWN)

    play.pause()
    if was_known and victim is play.hero and play.dark:
        play.tell("trap.in-the-dark", thing=thing)
    play.recite(trap.springs, victim=victim)

    if thing.has(Trait.OIL):
        thing.traits.add(f"met {victim.id}")
    else:
        spend(thing)
    play.announce(TrapSprung(trap, victim))
    play.announce(Startled())

    if victim is play.hero:
        play.state.epitaph = thing.name
        noise.make_noise(play, 1)
        if not thing.has(Trait.LAID) and not was_known:
            play.chronicle("journal.trap", thing=thing, room=play.room.name)
            play.tip("tip.trap", thing=thing)


def catch_newcomers(play: Play, room: Room, walkers: list[Being]) -> bool:
    """The last in line is the first to blunder. Returns whether anyone did."""
    caught = False
    for trap in floor_traps(room):
        for walker in reversed(walkers):
            if walker.able and Condition.PRONE not in walker.conditions and would_catch(trap, walker):
                spring(play, trap, walker)
                caught = True
    return caught


def foils(play: Play, tool: Thing, thing: Thing) -> bool:
    """Whether this would make that trap safe. Armor is no use for it while it is being worn."""
    worn_armor = tool.worn and play.rules.slot(tool) == "armor"
    return thing.trap is not None and tool.has_named(*thing.trap.foils) and not worn_armor


def foil(play: Play, thing: Thing, tool: Thing) -> None:
    assert thing.trap
    play.recite(thing.trap.foiled, tool=tool.portion(1, tool.id))
    if thing.has(Trait.OIL):
        thing.traits -= {Trait.OIL, Trait.BURNS}
    if play.owner(tool) and tool.traits.intersection(thing.trap.foils) <= POURED:
        using_up.drain(play, tool)
    spend(thing)


def tinker_with(play: Play, thing: Thing, tinker: Being, call: Call, outcome: str = "trap.disarmed") -> None:
    """Disarming by a roll, for want of the right tool."""
    assert thing.trap
    if play.roll(call).success:
        spend(thing)
        play.tell(outcome, who=tinker, thing=thing)
    else:
        play.tell("trap.defies", who=tinker, what=play.trait(thing.trap.foils[0]))
    clock.work(play, tinker)


def spend(thing: Thing) -> None:
    """What is left of a trap is scenery."""
    assert thing.trap
    thing.scene = thing.trap.spent
    thing.trap = None
    thing.traits |= {Trait.KNOWN, Trait.SPRUNG}


def cross_floor(play: Play, in_a_hurry: bool = False) -> bool:
    """Whether the hero gets across this room without mishap."""
    for thing in play.room.things:
        if thing.has(Trait.ABLAZE) and thing.has(Trait.OIL):
            play.tell("fire.in-the-way", thing=thing)
            play.announce(Startled())
            return False

    for thing in floor_traps(play.room):
        can_be_seen = thing.has(Trait.KNOWN) and not play.dark
        if can_be_seen and _gets_around(play, thing, in_a_hurry):
            continue
        if would_catch(thing, play.hero):
            spring(play, thing, play.hero)
            return False
    return True


def _gets_around(play: Play, thing: Thing, in_a_hurry: bool) -> bool:
    """The hero's own traps leave a way by. Anyone else's takes a turn to edge around, or a save to rush."""
    if thing.has(Trait.LAID):
        play.tell("trap.avoided", thing=thing)
        return True
    if not in_a_hurry:
        play.tell("trap.edged-around", thing=thing)
        clock.pass_time(play, TURN)
        return True

    play.tell("trap.rushed", thing=thing)
    return play.roll(play.rules.save(play.hero.actor, "trap", "easy", (FOREWARNED,))).success
