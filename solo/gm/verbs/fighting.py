"""The hero's turn in a fight: blows, holds, defense and surrender."""

from msgspec.structs import replace

from solo.combat.actions import Action, Escape, Grapple, Guard, Shove, Strike
from solo.gm import aftermath, assault, battle, belongings, chances, fire, pitfalls, sway
from solo.gm.deeds import Deed, Pace, verb
from solo.gm.events import Refusal
from solo.gm.play import Play
from solo.rules.values import Weapon
from solo.world.beings import UNTIL_THE_FIGHT_ENDS, Band, Being
from solo.world.things import Thing


def enemy(play: Play, deed: Deed) -> Band:
    """A bare `attack` never falls on a friend."""
    if isinstance(deed.target, Being) and not deed.target.creature:
        raise Refusal("refuse.self" if deed.target is play.hero else "refuse.friend", who=deed.target)
    band = deed.band(deed.target)
    assault.confirm_treachery(play, deed, band)
    if not play.state.battle and not deed.intent.sure and band.opposes and chances.is_deadly(play, band):
        deed.confirm("ask.deadly")
    return band


def _foe_meant(deed: Deed, band: Band) -> Being:
    return sway.one_of(deed.target if isinstance(deed.target, Being) else band)


@verb("attack", Pace.ACT, "foe", "band", harmful=True)
def attack(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Thing):
        _strike_a_thing(deed, deed.target)
        return
    weapon = _weapon(play, deed)
    band = enemy(play, deed)
    if (
        isinstance(deed.tool, Thing)
        and deed.tool.has("lit")
        and fire.scorch(play, band, _foe_meant(deed, band))
    ):
        return
    assault.engage(play, band, deed.target, lambda place: _blow(play, deed, weapon, place), not weapon.range)


def _strike_a_thing(deed: Deed, thing: Thing) -> None:
    if thing.has("noisy"):
        deed.instead("ring", thing)
    else:
        deed.instead("cut" if thing.has("cloth", "rope") else "smash", thing, deed.tool)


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


def _blow(play: Play, deed: Deed, weapon: Weapon, place: int) -> Action:
    """With no weapon named, shoot at whoever is out of reach. A good position is kept, and they must come."""
    arena, fight = battle.current(play)
    profile, kit, gap = arena.roles[0].profile, play.hero.kit, fight.gap(0, place)
    placed = bool(assault.position(play))
    if profile.missile and not deed.tool and gap > (0 if placed else profile.movement.stride):
        weapon = profile.missile
    if placed and gap > weapon.range and not deed.tool and assault.will_close(play, place):
        play.tell("fight.stands-ready")
        return Guard(0)
    arm = next((each for each in kit if each.name == weapon.name and play.rules.slot(each) == "weapon"), None)
    if arm and not arm.worn:
        belongings.put_on(play, play.hero, arm)
    shots = sum(thing.count for thing in kit if thing.gear == weapon.ammo) if weapon.ammo else weapon.strikes
    return Strike(0, place, replace(weapon, strikes=min(weapon.strikes, shots)))


@verb("punch", Pace.ACT, "foe", "band", harmful=True)
def punch(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Thing):
        deed.instead("push" if deed.target.has("topples") else "smash", deed.target)
        return
    fists = play.rules.weapon(play.hero.actor, None)
    assault.engage(play, enemy(play, deed), deed.target, lambda place: Strike(0, place, fists))


@verb("shoot", Pace.ACT, "foe", "band", harmful=True)
def shoot(play: Play, deed: Deed) -> None:
    missile = play.rules.profile(play.hero.actor).missile
    bow = next((thing for thing in play.hero.kit if missile and thing.name == missile.name), None)
    if bow is None:
        raise Refusal("refuse.no-missile")
    if not isinstance(deed.target, Thing):
        deed.instead("attack", deed.target, bow)
    elif play.owner(deed.target):
        deed.instead("attack", None, bow)
    else:
        raise Refusal("refuse.wasted-shot", thing=deed.target)


def _within_strength(play: Play, foe: Being) -> None:
    if play.rules.profile(foe.actor).size == "triple" and "mighty" not in play.hero.conditions:
        raise Refusal("refuse.too-huge", who=foe)


@verb("grapple", Pace.ACT, "foe", "band", harmful=True)
def grapple(play: Play, deed: Deed) -> None:
    _within_strength(play, _foe_meant(deed, deed.band(deed.target)))
    assault.engage(play, enemy(play, deed), deed.target, lambda place: Grapple(0, place))


@verb("shove", Pace.ACT, "foe", "band", harmful=True)
def shove(play: Play, deed: Deed) -> None:
    if isinstance(deed.target, Thing):
        deed.instead("push", deed.target, deed.tool)
        return
    band = enemy(play, deed)
    _within_strength(play, _foe_meant(deed, band))
    if isinstance(deed.tool, Thing):
        if not pitfalls.is_hazard(deed.tool):
            raise Refusal("refuse.no-hazard", thing=deed.tool)
        if deed.tool.has("deep") and "villain" in band.notes:
            raise Refusal("refuse.keeps-clear", foes=play.foes(band), thing=deed.tool)
        play.shoving_into = deed.tool
    assault.engage(play, band, deed.target, lambda place: Shove(0, place))


@verb("defend", Pace.ACT)
def defend(play: Play, deed: Deed) -> None:
    band = play.opposition
    if play.state.battle:
        play.declared = Guard(0)
    elif band and band.alert == "aware" and band.stance == "hostile":
        play.hero.conditions["guarding"] = UNTIL_THE_FIGHT_ENDS
        play.tell("fight.guards", actor=play.hero)
    else:
        raise Refusal("refuse.no-fight")


@verb("escape", Pace.ACT)
def escape(play: Play, deed: Deed) -> None:
    if assault.is_held(play, play.hero):
        play.declared = Escape(0)
    else:
        deed.instead("flee", deed.target)


@verb("surrender", Pace.ACT)
def surrender(play: Play, deed: Deed) -> None:
    band = play.opposition
    if isinstance(deed.target, Being) and deed.target.person and deed.target is not play.hero:
        raise Refusal("refuse.not-a-foe", who=deed.target)
    if band is None and play.room.safe:
        deed.instead("leave", None)
        return
    if band is None:
        raise Refusal("refuse.no-fight")
    if not band.leader.has("speaks"):
        raise Refusal("refuse.no-quarter", foes=play.foes(band))
    deed.confirm("ask.surrender")
    play.tell("fallen.surrender", foes=play.foes(band))
    aftermath.surrender(play, band)
