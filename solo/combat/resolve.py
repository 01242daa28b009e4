"""What each declared action does."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from solo.combat.actions import (
    Escape,
    Flee,
    Grapple,
    Guard,
    Maneuver,
    Move,
    Plant,
    Rise,
    Shove,
    Strike,
    Unleash,
    WindUp,
    closes_on,
)
from solo.combat.arena import Arena, Special
from solo.combat.beats import Beat, Did, Envenomed, Moved, Resisted, Struck, Wounded, Wrestled
from solo.combat.conditions import Condition
from solo.combat.edges import BIGGER, BRACED, attack_edges, in_reach, opening_for
from solo.combat.effect_rules import can_save, save_edges
from solo.combat.state import ENDED_BY_A_WOUND, Fight, Fighter, holder, in_fight, is_out_of_shots, standing
from solo.dice import Dice, parse_formula
from solo.rules.common import damage_call, unresisted
from solo.rules.monsters import SIZES
from solo.rules.powers import Knack
from solo.rules.rolls import Outcome, Roll, settle
from solo.rules.traits import Trait
from solo.rules.values import Weapon

RECHARGE = 3
"""A special attack comes back on one turn in this many."""

LAST_STAND_FROM = 3
"""The fewest HP from which a last stand is made."""

ENDED_BY_ACTING = (Condition.GUARDING, Condition.FORWARD, Condition.OCCUPIED)
ENDED_BY_MOVING = (Condition.ALOFT, Condition.COVERED, Condition.DOORWAY)
OFF_BALANCE = (Condition.OCCUPIED, Condition.PRONE, Condition.SURPRISED, Condition.DOZING)
"""Those in such a state get no free blow."""


class Resolver(Struct):
    arena: Arena
    fight: Fight
    dice: Dice
    beats: list[Beat] = []

    def resolve(self, action: Maneuver) -> None:
        """Acting ends a guard. It ends an aim too, except for one who is winding up."""
        actor = action.actor
        if self.fight.fighters[actor].conditions:
            self.fight = self.fight.cleared(actor, *ENDED_BY_ACTING)
        if self.arena.roles[actor].rear and (isinstance(action, Shove) or closes_on(action) is not None):
            self.fight = self.fight.marked(actor, Condition.FORWARD)
        if carry_out := CARRIED_OUT_BY.get(type(action)):
            carry_out(self, action)
        if self.fight.fighters[actor].aim is not None and not isinstance(action, WindUp):
            self.fight = self.fight.changed(actor, aim=None)

    def wound(self, target: int, damage: int) -> None:
        """A wound wakes a sleeper, and ends a surrender."""
        them = self.fight.fighters[target]
        wound = self.arena.rules.wound(self.arena.roles[target].profile.actor, them.hp, damage, self.dice)
        self.beats.append(Wounded(target, damage, wound))
        conditions = them.conditions.difference(ENDED_BY_A_WOUND)
        self.fight = self.fight.with_fighter(
            target, replace(them, hp=wound.hp, health=wound.health, conditions=conditions)
        )

    def _rise(self, rise: Rise) -> None:
        self.fight = self.fight.cleared(rise.actor, Condition.PRONE)
        self.beats.append(Did(rise.actor, "rises"))

    def _wind_up(self, action: WindUp) -> None:
        me = self.fight.fighters[action.actor]
        winding = replace(me, conditions=me.conditions | {Condition.WINDING}, aim=action.target)
        self.fight = self.fight.with_fighter(action.actor, winding)
        self.beats.append(Did(action.actor, "winds up"))

    def _stand(self, action: Guard | Plant) -> None:
        is_guard = isinstance(action, Guard)
        self.fight = self.fight.marked(action.actor, Condition.GUARDING if is_guard else Condition.DOORWAY)
        self.beats.append(Did(action.actor, "guards" if is_guard else "plants"))

    def _strike(self, strike: Strike) -> None:
        actor = strike.actor
        if not self._close_on(actor, strike.target, strike.weapon.range):
            return

        self.blow(actor, strike.target, strike.weapon, strike.second)
        if follow_up := self._follow_up(strike):
            self.fight = replace(self.fight, declared=(follow_up, *self.fight.declared))
        elif (
            self.arena.roles[actor].special
            and self.fight.has(actor, Condition.SPENT)
            and self.dice.one_in(RECHARGE)
        ):
            self.fight = self.fight.cleared(actor, Condition.SPENT)

    def _follow_up(self, strike: Strike) -> Strike | None:
        """The action's next attack: at the same target while it stands, or else at another in reach."""
        actor = strike.actor
        second = strike.weapon.strikes > 1 and not strike.second
        weapon = strike.weapon if second else strike.weapon.then
        if weapon is None or (weapon.ammo and is_out_of_shots(self.arena, self.fight, actor)):
            return None

        for target in standing(self.arena, self.fight, (strike.target, *self.arena.against(actor))):
            if self.fight.gap(actor, target) <= weapon.range:
                return Strike(actor, target, weapon, second)
        return None

    def _close_on(self, actor: int, target: int, reach: float) -> bool:
        """Move within reach as part of the action, or else spend the whole turn on the way."""
        fight = self.fight
        me = fight.fighters[actor]
        them = fight.fighters[target]
        if (them.health != "up" or them.conditions) and (miss := self._out_of_reach(actor, them, reach)):
            self.beats.append(miss)
            return False

        short = abs(me.at - them.at) - reach
        if short <= 0:
            return True
        if short > self._pace(actor, self.arena.roles[actor].profile.movement.stride):
            self._move(Move(actor, them.at))
            return False
        self._go(actor, them.at, short)
        return True

    def _out_of_reach(self, actor: int, them: Fighter, reach: float) -> Did | None:
        """What the action comes to, if its target has dropped, gone, or is behind a doorway's crush."""
        has_just_yielded = Condition.YIELDED in them.conditions and self.arena.roles[actor].tactic != "player"
        if them.health != "up" or Condition.FLED in them.conditions or has_just_yielded:
            return Did(actor, "wastes")
        if not reach and Condition.DOORWAY in them.conditions and self._crowded_out(actor):
            return Did(actor, "crowds")
        return None

    def _crowded_out(self, actor: int) -> bool:
        """Only the foremost foe can get at someone who holds a doorway."""
        return actor != next(iter(standing(self.arena, self.fight, self.arena.foes)), actor)

    def blow(self, actor: int, target: int, weapon: Weapon, second: bool = False) -> None:
        arena = self.arena
        fight = self.fight
        them = fight.fighters[target]
        opening = opening_for(arena, fight, actor, target, bool(weapon.range), second)
        by = arena.roles[actor].profile
        at = arena.roles[target].profile
        blow = arena.rules.attack(by, at, weapon, opening, self.dice)
        self.beats.append(Struck(actor, target, weapon, blow))

        if fight.fighters[actor].conditions:
            self.fight = fight.cleared(actor, Condition.RIPOSTE, Condition.UNSEEN)
        if weapon.ammo and arena.roles[actor].shots is not None:
            self.fight = self.fight.changed(actor, fired=fight.fighters[actor].fired + 1)

        if blow.damage >= them.hp and self._is_pulled(actor, target, weapon):
            self._subdue(target)
        elif blow.damage >= them.hp >= LAST_STAND_FROM and Knack.LAST_STAND in arena.roles[target].knacks:
            self.wound(target, them.hp - 1)
            self.beats.append(Did(target, "hangs on"))
        elif blow.damage:
            self.wound(target, blow.damage)
            if arena.roles[actor].venom and not weapon.then:
                self._envenom(target)
        elif Condition.GUARDING in them.conditions and not weapon.range:
            self.fight = self.fight.marked(target, Condition.RIPOSTE)

    def _envenom(self, target: int) -> None:
        """Of several attacks, only the last is the venomous one."""
        bitten = self.fight.fighters[target]
        if bitten.health != "up" or bitten.poisoned:
            return

        actor = self.arena.roles[target].profile.actor
        call = self.arena.rules.save(actor, "poison", "easy", save_edges("poison", False))
        save = call.roll(self.dice) if can_save("poison", bitten.able) else None
        self.beats.append(Envenomed(target, save))
        if not (save and save.success):
            self.fight = self.fight.changed(target, poisoned=True)

    def _is_pulled(self, actor: int, target: int, weapon: Weapon) -> bool:
        """Only a blow by hand can be pulled, and only at a foe who is resisting and has the wit to stop."""
        roles = self.arena.roles
        if not roles[actor].orders.spares or weapon.range or weapon.touch:
            return False
        return Trait.MINDLESS not in roles[target].traits and not self.fight.has(target, Condition.YIELDED)

    def _subdue(self, target: int) -> None:
        """What would have dropped it leaves it 1 HP, and out of the fight."""
        if damage := self.fight.fighters[target].hp - 1:
            self.wound(target, damage)
        surrenders = self.arena.roles[target].surrenders
        self.fight = self.fight.marked(target, Condition.YIELDED if surrenders else Condition.FLED)
        self.beats.append(Did(target, "yields" if surrenders else "limps off"))

    def _wrestle(self, action: Grapple | Shove) -> None:
        """A shove floors and a grapple holds. Either one spoils a special attack that is being wound up."""
        actor = action.actor
        target = action.target
        if not self._close_on(actor, target, 0):
            return

        outcome = self._contest(actor, target)
        move: Literal["shove", "grapple"] = "shove" if isinstance(action, Shove) else "grapple"
        self.beats.append(Wrestled(move, actor, target, outcome))
        self.fight = self.fight.cleared(actor, Condition.RIPOSTE)
        if not outcome.success:
            return

        if isinstance(action, Shove):
            self.fight = self.fight.marked(target, Condition.PRONE)
        else:
            self._let_go(actor)
            self.fight = self.fight.changed(target, held_by=actor)

        if self.fight.has(target, Condition.WINDING):
            self.fight = self.fight.cleared(target, Condition.WINDING).marked(target, Condition.SPENT)
            self.beats.append(Did(target, "is spoiled"))

    def _contest(self, actor: int, target: int) -> Outcome:
        """The helpless cannot resist, and a bigger foe is harder to budge."""
        by = self.arena.roles[actor].profile
        at = self.arena.roles[target].profile
        if self.fight.fighters[target].helpless:
            return settle(unresisted(by.actor.id, "wrestle", "grappling"), self.dice)

        edges = attack_edges(self.arena, self.fight, actor, target, ranged=False)
        if _is_bigger(at.size, than=by.size) and Knack.GIANT_WRESTLING not in self.arena.roles[actor].knacks:
            edges += (BIGGER,)
        return self.arena.rules.oppose(by.actor, at.actor, "grapple", edges, self.dice)

    def _escape(self, escape: Escape) -> None:
        """A contest against whoever has hold of them, or a save against bonds."""
        actor = escape.actor
        rules = self.arena.rules
        by = holder(self.arena, self.fight, actor)
        me = self.arena.roles[actor].profile.actor
        if by is None:
            outcome = settle(rules.save(me, "hold", "easy", ()), self.dice)
        else:
            outcome = rules.oppose(me, self.arena.roles[by].profile.actor, "escape", (), self.dice)
        self.beats.append(Wrestled("escape", actor, actor if by is None else by, outcome))
        if outcome.success:
            self.fight = self.fight.changed(actor, held_by=None).cleared(actor, Condition.BOUND)

    def _let_go(self, actor: int) -> None:
        for place, fighter in enumerate(self.fight.fighters):
            if fighter.held_by == actor:
                self.fight = self.fight.changed(place, held_by=None)

    def _pace(self, actor: int, distance: float) -> float:
        if holder(self.arena, self.fight, actor) is not None:
            return 0
        return distance / 2 if self.fight.has(actor, Condition.SLOWED) else distance

    def _go(self, actor: int, toward: float, distance: float) -> None:
        me = self.fight.fighters[actor]
        at = me.at
        self._let_go(actor)
        at += distance if toward > at else -distance
        self.fight = self.fight.changed(actor, at=at, conditions=me.conditions.difference(ENDED_BY_MOVING))

    def _move(self, move: Move) -> None:
        """Anything faster than a dash gives a free blow to the enemies at both ends of it."""
        actor = move.actor
        movement = self.arena.roles[actor].profile.movement
        wanted = abs(move.toward - self.fight.fighters[actor].at)
        distance = min(wanted, self._pace(actor, movement.run if move.running else movement.dash))
        if not distance:
            return

        gap_before = self._nearest(actor)
        careless = distance > movement.dash
        if careless:
            self._free_blows(in_reach(self.arena, self.fight, actor), actor)
        if self.fight.fighters[actor].health != "up":
            return

        self._go(actor, move.toward, distance)
        gap = self._nearest(actor)
        if gap > gap_before:
            self.beats.append(Moved(actor, distance, "withdraws"))
        else:
            self.beats.append(Moved(actor, distance, "closes" if gap else "arrives"))
        if careless:
            self._free_blows(in_reach(self.arena, self.fight, actor), actor)

    def _nearest(self, actor: int) -> float:
        enemies = standing(self.arena, self.fight, self.arena.against(actor))
        return min((self.fight.gap(actor, each) for each in enemies), default=0)

    def _free_blows(self, attackers: list[int], target: int) -> None:
        for attacker in attackers:
            ready = self.fight.fighters[attacker].conditions.isdisjoint(OFF_BALANCE)
            if ready and in_fight(self.arena, self.fight, target):
                self.beats.append(Did(attacker, "parts"))
                self.blow(attacker, target, self.arena.roles[attacker].profile.melee)

    def _unleash(self, action: Unleash) -> None:
        special = self.arena.roles[action.actor].special
        assert special
        self.fight = self.fight.cleared(action.actor, Condition.WINDING).marked(action.actor, Condition.SPENT)
        self.beats.append(Did(action.actor, "unleashes"))

        targets = self.arena.party if special.everyone else (action.target,)
        for target in standing(self.arena, self.fight, targets):
            self._withstand(special, action.actor, target)

        if any(
            self.fight.has(each, Condition.GUARDING) for each in standing(self.arena, self.fight, targets)
        ):
            self.fight = self.fight.marked(action.actor, Condition.OCCUPIED)
            self.beats.append(Did(action.actor, "overreaches"))

    def _withstand(self, special: Special, actor: int, target: int) -> None:
        """A save avoids the whole attack, and is easier for one who is guarding or behind cover.

        One who is guarding takes half the damage and no condition even so, and is left with an opening.
        """
        roles = self.arena.roles
        braced = self.fight.has(target, Condition.GUARDING)
        edges = (BRACED,) if braced or self.fight.has(target, Condition.COVERED) else ()
        save = self.arena.rules.save(roles[target].profile.actor, special.save, "easy", edges).roll(self.dice)
        if braced:
            self.fight = self.fight.marked(target, Condition.RIPOSTE)
        if save.success:
            self.beats.append(Resisted(target, (save,), True, ""))
            return

        rolls: tuple[Roll, ...] = (save,)
        damage = 0
        if special.damage:
            call = damage_call(roles[actor].profile.actor.id, parse_formula(special.damage), "ruling")
            rolls += (call.roll(self.dice),)
            damage = rolls[-1].total // (2 if braced else 1)

        condition = "" if braced else special.condition
        self.beats.append(Resisted(target, rolls, False, condition, braced, damage))
        if damage:
            self.wound(target, damage)
        if condition:
            self.fight = self.fight.marked(target, Condition(condition))

    def _flee(self, _: Flee) -> None:
        """Each foe in reach gets one parting blow, and then everyone still standing is away."""
        arena = self.arena
        for foe in standing(arena, self.fight, arena.foes):
            near = in_reach(arena, self.fight, foe)
            if reached := [each for each in near if not self._slips_away(each)]:
                aim = self.fight.fighters[foe].aim
                self._free_blows([foe], aim if aim in reached else reached[foe % len(reached)])

        for place in standing(arena, self.fight, arena.party):
            self.fight = self.fight.marked(place, Condition.FLED)
        self.fight = replace(self.fight, declared=())

    def _slips_away(self, place: int) -> bool:
        return self.fight.has(place, Condition.SWIFT) or Knack.CLEAN_ESCAPE in self.arena.roles[place].knacks


CARRIED_OUT_BY: dict[type[Maneuver], Callable[[Resolver, Any], None]] = {
    Strike: Resolver._strike,
    Grapple: Resolver._wrestle,
    Shove: Resolver._wrestle,
    Escape: Resolver._escape,
    Guard: Resolver._stand,
    Plant: Resolver._stand,
    Move: Resolver._move,
    Rise: Resolver._rise,
    WindUp: Resolver._wind_up,
    Unleash: Resolver._unleash,
    Flee: Resolver._flee,
}


def _is_bigger(size: str, than: str) -> bool:
    """Only a creature larger than a person counts as bigger."""
    return SIZES.index(size) > max(SIZES.index(than), SIZES.index("base"))
