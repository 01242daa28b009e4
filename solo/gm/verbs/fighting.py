"""The hero's turn in a fight."""

from msgspec.structs import replace

from solo.combat.actions import Action, Escape, Grapple, Guard, Move, Shove, Strike
from solo.combat.edges import in_reach
from solo.combat.state import standing
from solo.gm import aftermath, assault, battle, belongings, chances
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.gm.verbs.moving import way_back
from solo.rules.values import Weapon
from solo.world.beings import UNTIL_THE_FIGHT_ENDS, Band, Being
from solo.world.things import Thing

ROOM_BEHIND = 20
"""Meters that the hero can give before their back is to the wall."""


def _enemy(play: Play, deed: Deed) -> Band:
    """A bare `attack` never falls on a friend."""
    if isinstance(deed.target, Being) and not deed.target.creature:
        raise Refusal("refuse.self" if deed.target is play.hero else "refuse.friend", who=deed.target)
    band = deed.band(deed.target)
    if not play.state.battle and not deed.intent.sure:
        if band.stance in ("friendly", "cowed"):
            deed.confirm("ask.treachery")
        if band.opposes and chances.is_deadly(play, band):
            deed.confirm("ask.deadly")
    return band


@verb("attack", Pace.ACT, "foe", "band", harmful=True)
def attack(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Thing):
        return deed.instead("smash", deed.target, deed.tool)
    weapon = _weapon(play, deed)
    band = _enemy(play, deed)
    return assault.engage(
        play,
        band,
        deed.target,
        lambda place: Strike(0, place, _best_for(play, deed, weapon, place)),
        not weapon.range,
    )


def _weapon(play: Play, deed: Deed) -> Weapon:
    hero, tool = play.hero, deed.tool
    if tool is None:
        return play.rules.profile(hero.actor).melee
    if not isinstance(tool, Thing) or tool not in hero.kit:
        raise Refusal("refuse.not-in-hand")
    weapon = play.rules.weapon(hero.actor, tool)
    if weapon.ammo and not any(thing.gear == weapon.ammo for thing in hero.kit):
        raise Refusal("refuse.no-ammo", ammo=weapon.ammo)
    return weapon


def _best_for(play: Play, deed: Deed, weapon: Weapon, place: int) -> Weapon:
    """With no weapon named, shoot at whoever is too far off to reach. Either way it is now in hand."""
    arena, fight = battle.current(play)
    profile, kit = arena.roles[0].profile, play.hero.kit
    if profile.missile and not deed.tool and fight.gap(0, place) > profile.movement.stride:
        weapon = profile.missile
    arm = next(
        (thing for thing in kit if thing.name == weapon.name and play.rules.slot(thing) == "weapon"), None
    )
    if arm and not arm.worn:
        belongings.put_on(play, play.hero, arm)
    shots = sum(thing.count for thing in kit if thing.gear == weapon.ammo) if weapon.ammo else weapon.strikes
    return replace(weapon, strikes=min(weapon.strikes, shots))


@verb("punch", Pace.ACT, "foe", "band", harmful=True)
def punch(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Thing):
        return deed.instead("smash", deed.target)
    fists = play.rules.weapon(play.hero.actor, None)
    return assault.engage(play, _enemy(play, deed), deed.target, lambda place: Strike(0, place, fists))


@verb("shoot", Pace.ACT, "foe", "band", harmful=True)
def shoot(play: Play, deed: Deed) -> None:
    missile = play.rules.profile(play.hero.actor).missile
    bow = next((thing for thing in play.hero.kit if missile and thing.name == missile.name), None)
    if bow is None:
        raise Refusal("refuse.no-missile")
    deed.instead(
        "attack", None if isinstance(deed.target, Thing) and deed.target in play.carried else deed.target, bow
    )


def _within_strength(play: Play, deed: Deed, band: Band) -> None:
    foe = deed.target if isinstance(deed.target, Being) else band.leader
    if play.rules.profile(foe.actor).size == "triple" and "mighty" not in play.hero.conditions:
        raise Refusal("refuse.too-huge", who=foe)


@verb("grapple", Pace.ACT, "foe", "band", harmful=True)
def grapple(play: Play, deed: Deed) -> None:
    band = _enemy(play, deed)
    _within_strength(play, deed, band)
    assault.engage(play, band, deed.target, lambda place: Grapple(0, place))


@verb("shove", Pace.ACT, "foe", "band", harmful=True)
def shove(play: Play, deed: Deed) -> None:
    band = _enemy(play, deed)
    _within_strength(play, deed, band)
    if isinstance(deed.tool, Thing) and not assault.is_hazard(deed.tool):
        raise Refusal("refuse.no-hazard", thing=deed.tool)
    play.shoving_into = deed.tool if isinstance(deed.tool, Thing) else None
    assault.engage(play, band, deed.target, lambda place: Shove(0, place))


def _declare(play: Play, action: Action) -> None:
    if not play.state.battle:
        raise Refusal("refuse.no-fight")
    play.declared = action


@verb("defend", Pace.ACT)
def defend(play: Play, deed: Deed) -> None:
    if play.opposition and not play.state.battle:
        play.hero.conditions["guarding"] = UNTIL_THE_FIGHT_ENDS
        play.tell("fight.guards", actor=play.hero)
    else:
        _declare(play, Guard(0))


@verb("escape", Pace.ACT)
def escape(play: Play, deed: Deed) -> None:
    if assault.is_held(play, play.hero):
        _declare(play, Escape(0))
    else:
        deed.instead("flee", deed.target)


@verb("hold", Pace.ACT, "way")
def hold_the_doorway(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Being | Band):
        return deed.instead("grapple", deed.target)
    if isinstance(deed.target, Thing) and not deed.target.fixed:
        return deed.instead("wield" if play.owner(deed.target) else "take", deed.target)
    way = deed.target or way_back(play) or next(iter(play.exits), None)
    if not isinstance(way, Thing) or way not in play.exits or "doorway" in play.hero.conditions:
        raise Refusal("refuse.holding" if "doorway" in play.hero.conditions else "refuse.which-way")
    assault.require_free(play)
    play.hero.conditions["doorway"] = UNTIL_THE_FIGHT_ENDS
    return play.tell("fight.doorway", way=way)


def _moving(play: Play, toward_them: bool, running: bool) -> None:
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
    _moving(play, toward_them=True, running=False)


@verb("charge", Pace.ACT, "foe", harmful=True)
def charge(play: Play, deed: Deed) -> None:
    """A run, where one is needed to get there. Otherwise it is an attack."""
    band, weapon = _enemy(play, deed), play.rules.profile(play.hero.actor).melee

    def rush(place: int) -> Action:
        arena, fight = battle.current(play)
        far = fight.gap(0, place) > arena.roles[0].profile.movement.stride
        return Move(0, fight.fighters[place].at, running=True) if far else Strike(0, place, weapon)

    assault.engage(play, band, deed.target, rush)


@verb("withdraw", Pace.ACT)
def withdraw(play: Play, deed: Deed) -> None:
    _moving(play, toward_them=False, running=False) if play.state.battle else deed.instead("back", None)


@verb("sprint", Pace.ACT)
def run_clear(play: Play, deed: Deed) -> None:
    _moving(play, toward_them=False, running=True) if play.state.battle else deed.instead("back", None)


@verb("surrender", Pace.ACT)
def surrender(play: Play, deed: Deed) -> None:
    band = play.opposition
    if band is None:
        return deed.instead("leave", None) if play.room.safe else _nobody()
    if not band.leader.has("speaks"):
        raise Refusal("refuse.no-quarter", foes=play.foes(band))
    deed.confirm("ask.surrender")
    play.tell("fallen.surrender", foes=play.foes(band))
    return aftermath.surrender(play, band)


def _nobody() -> None:
    raise Refusal("refuse.no-fight")
