"""Turning the fight driver's beats into events, and into their marks on the world."""

from solo.combat.actions import Action, Escape, Grapple, Rise, Strike, Unleash, WindUp
from solo.combat.arena import Arena
from solo.combat.beats import Beat, Did, Moved, NerveTested, Resisted, Struck, Wounded, Wrestled
from solo.combat.driver import threats
from solo.combat.state import Fight, standing
from solo.gm import belongings, harm
from solo.gm.events import Group, Happened, Listed, Recited
from solo.gm.play import Play
from solo.world.beings import Being

POISON = "poison"


def relate(play: Play, beings: list[Being], beats: list[Beat]) -> None:
    for beat in beats:
        match beat:
            case Struck():
                _struck(play, beat, beings[beat.actor], beings[beat.target])
            case Wounded():
                harm.suffer(play, beings[beat.target], beat.damage, beat.wound)
            case Wrestled():
                play.show(beat.outcome.rolls)
                result = {True: "won", False: "lost", None: "tied"}[beat.outcome.success]
                move = "struggle" if beat.actor == beat.target else beat.move
                play.tell(f"{move}.{result}", actor=beings[beat.actor], target=beings[beat.target])
            case Moved():
                distance = f"{beat.distance:g} {play.rules.unit}"
                play.tell(f"move.{beat.how}", actor=beings[beat.actor], distance=distance)
            case Did():
                _did(play, beat, beings[beat.actor])
            case Resisted():
                play.show(beat.rolls)
                play.tell("special.resisted" if beat.success else "special.lands", who=beings[beat.target])
                if beat.condition and not beat.success:
                    play.tell(f"condition.{beat.condition}.begins", who=beings[beat.target])
            case NerveTested():
                play.show([beat.roll])
                play.tell(f"nerve.{beat.result}", foes=Group([beings[place] for place in beat.foes]))
    _poison(play, beings, beats)


def _struck(play: Play, beat: Struck, actor: Being, target: Being) -> None:
    weapon, blow, kind = beat.weapon, beat.blow, actor.creature
    play.show(blow.rolls)
    if ammo := next((thing for thing in actor.kit if weapon.ammo and thing.gear == weapon.ammo), None):
        ammo.count -= 1
        if not ammo.count and not kind:
            ammo.count = 1
            belongings.remove(play, ammo)
    name = (kind.missile if weapon.range else kind.attack) if kind else ammo.name if ammo else weapon.name
    style = "spell" if weapon.touch else "missile" if weapon.range else "natural" if kind else "weapon"
    style = "unarmed" if weapon.name == "bare hands" and not kind else style
    if not blow.damage:
        play.tell(f"miss.{style}", actor=actor, target=target, weapon=name)
    elif blow.flourish:
        play.tell(f"hit.{blow.flourish}", actor=actor, target=target, damage=blow.damage)
    elif blow.rolls[0].call.verdict:
        play.tell("hit.helpless", actor=actor, target=target)
    elif style == "natural" and kind and kind.hits:
        play.recite(
            f"{kind.hits[play.times_before(kind.name) % len(kind.hits)]}.", actor=actor, target=target
        )
    else:
        play.tell(f"hit.{style}", actor=actor, target=target, weapon=name)
    if blow.damage and kind and target is play.hero:
        play.state.epitaph = actor.name


def _did(play: Play, beat: Did, actor: Being) -> None:
    special = actor.creature.special if actor.creature else None
    if special and beat.what == "winds up":
        play.pause()
        play.events.append(Recited(special.warning, {"actor": actor}, "warning"))
        play.tip("tip.special")
    elif special and beat.what == "unleashes":
        play.recite(special.text, actor=actor)
        play.state.epitaph = actor.creature.name if actor.creature else ""
    else:
        play.tell(f"fight.{beat.what.replace(' ', '-')}", actor=actor)


def _poison(play: Play, beings: list[Being], beats: list[Beat]) -> None:
    """A venomous bite calls for a save once the exchange is over."""
    for beat in beats:
        if (
            isinstance(beat, Struck)
            and beat.blow.damage
            and (kind := beings[beat.actor].creature)
            and kind.venom
        ):
            bitten = beings[beat.target]
            if bitten.health == "up" and POISON not in bitten.ailments:
                play.tell("venom.bites", who=bitten)
                if not harm.saves(play, bitten, "poison"):
                    harm.ail(play, bitten, POISON)


def survey(play: Play, beings: list[Being], arena: Arena, fight: Fight) -> None:
    """Where things stand at the hero's turn: everyone's state, and what they are about to do."""
    rows: list[tuple[Being, Happened]] = []
    plans = {action.actor: action for action in (*threats(arena, fight), *fight.declared)}
    for place, being in enumerate(beings):
        if being.health == "dead" or "fled" in being.conditions:
            continue
        state = [_health(play, being), *(c for c in being.conditions if c in SHOWN)]
        if fight.fighters[place].held_by is not None and beings[fight.fighters[place].held_by or 0].able:
            state.append("held")
        if being.creature and fight.gap(0, place):
            state.append(f"{fight.gap(0, place):g} {play.rules.unit} off")
        plan = _plan(beings, arena, fight, plans[place]) if place and place in plans else None
        rows.append(
            (
                being,
                Happened(
                    "survey.plan" if plan else "survey.state", {"state": ", ".join(state), "plan": plan or ""}
                ),
            )
        )
    play.events.append(Listed(rows))


SHOWN = (*harm.CONDITIONS, "aloft", "covered", "yielded")


def _health(play: Play, being: Being) -> str:
    most = play.rules.max_hp(being.sheet)
    if not being.creature:
        return f"{being.hp}/{most} HP" + (", down" if being.health == "down" else "")
    return "unhurt" if being.hp == most else "badly hurt" if harm.badly_hurt(play, being) else "hurt"


def _plan(beings: list[Being], arena: Arena, fight: Fight, action: Action) -> Happened | None:
    actor = beings[action.actor]
    if fight.has(action.actor, "surprised") or actor.conditions.keys() & {"dozing"}:
        return None
    match action:
        case Strike():
            far = fight.gap(action.actor, action.target) > arena.roles[action.actor].profile.movement.stride
            first = standing(arena, fight, arena.foes)[0] == action.actor
            if fight.has(action.target, "doorway") and not action.weapon.range and not first:
                return Happened("plan.crowded")
            how = "shoot" if action.weapon.range else "close" if far else "strike"
            return Happened(f"plan.{how}", {"target": beings[action.target]})
        case Grapple():
            return Happened("plan.grapple", {"target": beings[action.target]})
        case WindUp():
            return Happened("plan.wind-up")
        case Unleash() if actor.creature and (special := actor.creature.special):
            line = "plan.unleash-all" if special.everyone else "plan.unleash"
            return Happened(line, {"special": special.name, "target": beings[action.target]})
        case Rise() | Escape():
            return Happened("plan.rise" if isinstance(action, Rise) else "plan.escape")
    return None
