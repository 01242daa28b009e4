"""Where the hero stands in a fight."""

from solo.combat.actions import Action, Move, Strike
from solo.combat.edges import in_reach
from solo.combat.state import standing
from solo.gm import assault, battle, travel
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.verbs.fighting import enemy
from solo.gm.verbs.futility import Futile
from solo.gm.verbs.moving import way_back, which_of
from solo.world.beings import UNTIL_THE_FIGHT_ENDS, Band, Being
from solo.world.things import Thing

ROOM_BEHIND = 20
"""Meters that the hero can give before their back is to the wall."""


@verb("hold", Pace.ACT, "way")
def hold(play: Play, deed: Deed) -> None:
    target = deed.target
    if isinstance(target, Being | Band):
        deed.instead("grapple", target)
    elif isinstance(target, Thing) and not target.fixed:
        deed.instead("wield" if play.owner(target) else "take", target)
    elif isinstance(target, Thing) and target not in play.exits:
        raise Futile(deed)
    else:
        _hold_the_doorway(play, deed)


def _hold_the_doorway(play: Play, deed: Deed) -> None:
    way, conditions = deed.target or way_back(play) or next(iter(play.exits), None), play.hero.conditions
    if not isinstance(way, Thing) or way not in play.exits:
        raise which_of(play, play.exits)
    if way.has("trail"):
        raise Refusal("refuse.open-country")
    if "doorway" in conditions:
        raise Refusal("refuse.holding")
    assault.require_free(play)
    travel.leave_position(play)
    conditions["doorway"] = UNTIL_THE_FIGHT_ENDS
    play.tell("fight.doorway", way=way)


def _move(play: Play, toward_them: bool, running: bool) -> None:
    if not play.state.battle:
        raise Refusal("refuse.no-fight")
    assault.require_free(play)
    arena, fight = battle.current(play)
    nearest = min(standing(arena, fight, arena.foes), key=lambda place: fight.gap(0, place))
    goal = fight.fighters[nearest].at if toward_them else -arena.span(ROOM_BEHIND)
    if toward_them and in_reach(arena, fight, 0):
        raise Refusal("refuse.in-reach")
    if goal == fight.fighters[0].at:
        raise Refusal("refuse.back-to-wall")
    play.declared = Move(0, goal, running)


@verb("advance", Pace.ACT, "foe")
def advance(play: Play, deed: Deed) -> None:
    _move(play, toward_them=True, running=False)


@verb("charge", Pace.ACT, "foe", harmful=True)
def charge(play: Play, deed: Deed) -> None:
    """A run, where one is needed to get there. Otherwise it is an attack."""
    band, weapon = enemy(play, deed), play.rules.profile(play.hero.actor).melee

    def rush(place: int) -> Action:
        arena, fight = battle.current(play)
        far = fight.gap(0, place) > arena.roles[0].profile.movement.stride
        return Move(0, fight.fighters[place].at, running=True) if far else Strike(0, place, weapon)

    assault.engage(play, band, deed.target, rush)


def _give_ground(play: Play, deed: Deed, running: bool) -> None:
    if play.state.battle:
        _move(play, toward_them=False, running=running)
    else:
        deed.instead("back", None)


@verb("withdraw", Pace.ACT)
def withdraw(play: Play, deed: Deed) -> None:
    _give_ground(play, deed, running=False)


@verb("sprint", Pace.ACT)
def run_clear(play: Play, deed: Deed) -> None:
    _give_ground(play, deed, running=True)
