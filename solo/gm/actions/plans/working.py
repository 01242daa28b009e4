"""Plans that work on the room: its devices, its doors and lids, what will burn and what can be climbed."""

from typing import TypeGuard

from msgspec.structs import replace

from solo.gm.actions.action import Redirect, Redirects
from solo.gm.actions.plans.attempting import ByItsDeed, Planned
from solo.gm.actions.things.breaking import FORCING_TOOLS
from solo.gm.body import clock, light
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.effects import kinds
from solo.gm.plans.aims import stated_aim
from solo.gm.plans.deeds import Deed
from solo.gm.plans.means import Means, can_be_lifted, is_bulky, made_real, role_of, traits_of
from solo.gm.site import features, fire, routes
from solo.rules.rolls import Modifier
from solo.rules.traits import Trait
from solo.speech.kinds import Aim
from solo.speech.utterances import utterance
from solo.world.things import Thing, Way

TACKLE = (Trait.ROPE, Trait.HOOK, Trait.CLOTH)
A_SLIM_TOOL = Modifier("a slim tool", 2, "ruling")


def is_a_device(means: Means | None) -> TypeGuard[Thing]:
    return isinstance(means, Thing) and means.fixed and bool(means.uses) and not features.harvest(means)


class Breach(ByItsDeed):
    """A way that a mechanism has blocked is cleared only by that."""

    def fits(self, deed: Deed) -> bool:
        controls = {each.control for each in self.play.site.mechanisms}
        is_worked_here = any(isinstance(each, Thing) and each.id in controls for each in deed.things)
        is_blocked = isinstance(deed.target, Way) and bool(deed.target.blocked)
        return is_blocked and not is_worked_here and not deed.step.is_a("going", "looking")

    def verify(self) -> None:
        way = self.deed.target
        assert isinstance(way, Way)
        raise self.objection("plan.beyond-hands", way=way, state=way.blocked)


class Jam(ByItsDeed):
    """A device that has been jammed is not tripped when the prize is taken."""

    def fits(self, deed: Deed) -> bool:
        is_wrecked = deed.step.is_a("wrecking", "lashing") and utterance(self.plan.purpose).is_negated
        is_stopped = deed.step.is_a("stopping") and deed is self.plan.deeds[-1]
        return (is_wrecked or is_stopped) and is_a_device(deed.target) and not deed.target.trap

    def verify(self) -> None:
        self.require_means()

    def perform(self) -> None:
        device = self.deed.target
        assert isinstance(device, Thing)
        device.traits.add(Trait.JAMMED)
        self.tell_the_deed()
        self.play.tell("plan.jammed", thing=device)


class WorkIt(ByItsDeed):
    """Whatever is hoped of a device or a potion, it does what its entry says."""

    def fits(self, deed: Deed) -> bool:
        return _worked_in(deed) is not None and not self.plan.said.has("readiness")

    def verify(self) -> Redirect:
        device = _worked_in(self.deed)
        assert device
        if not self.play.band and is_a_weapon(device):
            raise self.idle("plan.only-for-foes", thing=device)
        if device.fixed:
            return self.set_off(device)
        return self.then(Verb.USE, device, self.deed.goal if isinstance(self.deed.goal, Thing) else None)


def _worked_in(deed: Deed) -> Thing | None:
    step = deed.step
    for thing in (deed.object, deed.target):
        if not isinstance(thing, Thing) or not thing.uses or thing.trap:
            continue
        use = thing.uses[0]
        if step.verb in use.verbs and (thing.fixed or deed.is_applied):
            return thing
        if is_a_device(thing) and not use.needs and step.is_a("loosing" if is_a_weapon(thing) else "working"):
            return thing
    return None


def is_a_weapon(means: Means | None) -> TypeGuard[Thing]:
    """One of the room's, which works once on whoever is there."""
    return is_a_device(means) and kinds.needs_foes(means.uses[0].effects)


class Batter(Planned):
    """Something serves as a lever or a ram. A blade can work at a bar or a hinge instead, with no noise."""

    aims = (Aim.OPEN,)

    def _lock(self) -> Thing:
        plan = self.plan
        lids = (each for each in plan.things if each.is_closed and not self.play.owner(each))
        named = plan.named_way
        if lock := next(lids, None) or (named if named and named.has(Trait.SHUT) else None):
            return lock

        fixed = [each for each in plan.surroundings if not can_be_lifted(each)]
        if fixed and not plan.said.has("hinges"):
            if isinstance(fixed[0], Thing):
                return fixed[0]
            raise Refusal("plan.nothing-shut", thing=role_of(fixed[0]))
        shut = [way for way in self.play.exits if way.has(Trait.SHUT)]
        doors = [way for way in shut if way.is_seen_barred] or (shut if plan.said.has("hinges") else [])
        if len(doors) != 1:
            raise routes.which_of(self.play, doors) if doors else self.idle("plan.idle.no-lock")
        return doors[0]

    def _tool(self) -> Means | None:
        tools = [each for each in self.plan.means if each is not self._lock()]
        stout = (
            each for each in tools if can_be_lifted(each) and not traits_of(each).isdisjoint(FORCING_TOOLS)
        )
        return next(stout, None) or next(filter(is_bulky, tools), None)

    def _is_delicate(self) -> bool:
        tool = self._tool()
        is_thin = tool is not None and not traits_of(tool).isdisjoint((Trait.BLADE, Trait.LONG))
        return is_thin and self.plan.said.has("quiet") and self._lock().has(Trait.DOOR)

    def verify(self) -> None:
        self.require_means()
        self._lock()

    def check(self) -> Redirect | None:
        lock = self._lock()
        if not lock.has(Trait.LOCKED, Trait.STUCK) or lock.has(Trait.WEDGED):
            return self.then(Verb.OPEN, lock)
        self.play.require_peace()
        if isinstance(oil := self.plan.with_trait(Trait.OIL), Thing) and self._tool() is None:
            return self.then(Verb.POUR, oil, lock)
        if self._is_delicate():
            return None
        if self._tool() is None or self.plan.said.has("quiet"):
            self.confirm("ask.stakes.force", thing=lock.name)
        return None

    def perform(self) -> Redirects:
        tool = self._tool()
        if tool and self._is_delicate():
            self._work_loose(self._lock(), role_of(tool))
            return

        ram = made_real(self.play, tool, in_hand=not is_bulky(tool)) if tool else None
        forcing = self.then(Verb.FORCE, self._lock(), ram)
        yield replace(forcing, intent=replace(forcing.intent, by=self.plan.doer))

    def _work_loose(self, door: Thing, blade: Thing) -> None:
        play = self.play
        worker, call = play.best_at("pick lock", "hard", (A_SLIM_TOOL,), self.plan.doer)
        if play.roll(call).success:
            door.traits -= {Trait.LOCKED, Trait.STUCK, Trait.BOLTED, Trait.TRIED, Trait.SHUT}
            play.tell("plan.worked-loose", who=worker, tool=blade, way=door)
        else:
            play.tell("plan.not-loose", who=worker, tool=blade, way=door)
        clock.work(play, worker)


class Burn(Planned):
    """Oil that it names goes on first. What comes of the fire is left to the general rules."""

    aims = (Aim.BURN, Aim.FRIGHTEN)

    def applies(self) -> bool:
        """A real fire needs no ruling on how frightening it is."""
        is_kindled = self.aim == Aim.BURN or self.plan.is_done_by(Verb.LIGHT)
        return super().applies() and is_kindled and (self._fuel() is not None or not self._is_only_a_scare())

    def _is_only_a_scare(self) -> bool:
        return self.aim == Aim.FRIGHTEN

    def _oil(self) -> Thing | None:
        return next(filter(fire.is_fuel, self.plan.belongings), None)

    def _fuel(self) -> Means | None:
        """What is the obstacle comes before what is only kindling."""
        plan = self.plan
        way = plan.named_way
        named = [*plan.surroundings, *([way] if way and way.has(Trait.DOOR) else [])]
        ready = [each for each in named if _would_catch(each)]
        trapped = (each for each in ready if isinstance(each, Thing) and each.trap)
        wooden = (each for each in named if Trait.WOOD in traits_of(each))
        slick = None if self._oil() else self.play.feature(Trait.OIL)
        return next(trapped, None) or next(iter(ready), None) or slick or next(wooden, None)

    def verify(self) -> Redirect | None:
        play = self.play
        self.require_means()
        if not light.flame(play) and not play.room.safe:
            raise Refusal("refuse.no-flame")
        if play.site.kind == "town":
            raise Refusal("plan.arson")
        if self._fuel() is not None:
            return None
        if (works := self.plan.far_control) and works.kind.needs == Trait.LIT:
            raise Refusal("plan.light-its-source")
        oil = self._oil()
        if oil and stated_aim(self.plan) is Aim.BURN:
            return None
        if oil and play.opposition:
            return self.then(Verb.THROW, oil, play.opposition)
        if oil and not self.plan.surroundings:
            return self.then(Verb.POUR, oil)
        if play.opposition and not self.plan.surroundings:
            return self.then(Verb.LIGHT, play.opposition)
        if self.plan.surroundings:
            raise Refusal("refuse.will-not-burn", thing=role_of(self.plan.surroundings[0]))
        self.require(None, "plan.needs.burning")
        return None

    def warn(self) -> None:
        if fuel := self._fuel():
            self.confirm("ask.stakes.burn", thing=role_of(fuel).name)
        else:
            self.confirm("ask.stakes.slick")

    def perform(self) -> Redirects:
        fuel = self._fuel()
        if fuel is None:
            yield self.then(Verb.POUR, self._oil())
            yield self.then(Verb.LIGHT, self.play.feature(Trait.OIL))
            return

        thing = made_real(self.play, fuel)
        if (oil := self._oil()) and not fire.would_catch(thing):
            yield self.then(Verb.POUR, oil, thing)
        yield self.then(Verb.LIGHT, thing)


def _would_catch(means: Means) -> bool:
    return fire.would_catch(means) if isinstance(means, Thing) else Trait.BURNS in traits_of(means)


class Rig(Planned):
    """A rope makes a climb safe. There is no making a way where the site has none."""

    aims = (Aim.DESCEND,)

    def applies(self) -> bool:
        """To fasten something to a climb is to rig it, whatever the words for that."""
        return super().applies() or (
            not self.aim and self.plan.whole_deed(_is_fastened_to_a_climb) is not None
        )

    def _climb(self) -> Way | None:
        climbs = [way for way in self.play.exits if way.has(Trait.CLIMB, Trait.ONE_WAY)]
        return self.plan.named_way or next(iter(climbs), None)

    def verify(self) -> Redirect:
        self.require_means()
        things = self.plan.things
        way = self._climb()
        if drop := next((each for each in things if each.has(Trait.DEEP)), None):
            raise Refusal("plan.deep", thing=drop)
        if way and way.has(Trait.CLIMB) and not way.has(Trait.ROPED) and self.plan.with_trait(Trait.ROPE):
            return self.then(Verb.TIE, way)
        if (
            way
            and way.has(Trait.CLIMB, Trait.ONE_WAY)
            and not any(each.step.is_a("going") for each in self.plan.deeds)
        ):
            raise self.objection("plan.needs.roping", way=way)
        if way:
            return self.then(Verb.GO, way)
        if perch := next((each for each in things if each.has(Trait.CLIMBABLE)), None):
            return self.then(Verb.CLIMB, perch)
        raise self.idle("plan.idle.no-climb")


def _is_fastened_to_a_climb(deed: Deed) -> bool:
    is_a_climb = isinstance(deed.goal, Way) and deed.goal.has(Trait.CLIMB, Trait.ONE_WAY)
    is_tackle = deed.object is not None and not traits_of(deed.object).isdisjoint(TACKLE)
    return is_a_climb and is_tackle and deed.is_applied
