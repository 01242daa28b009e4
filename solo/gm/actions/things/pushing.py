"""Pushing and pulling, and toppling things onto foes."""

from typing import ClassVar

from solo.combat.conditions import Condition
from solo.gm.actions import warnings
from solo.gm.actions.action import Redirect
from solo.gm.actions.gestures import Futile
from solo.gm.actions.people.addressing import stuck_one
from solo.gm.actions.things.unknowns import DependsOnSecrets, is_untried, may_hide_something
from solo.gm.core.scope import Where
from solo.gm.core.verbs import Verb
from solo.gm.creatures import encounters
from solo.gm.effects import registry
from solo.gm.fight import start
from solo.gm.site import breakage, noise, secrets, traps
from solo.gm.site.features import held_by_its_like, rope_at
from solo.rules.fiction import Effect
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.things import Thing, Way

FALLING_WEIGHT = [
    Effect("harm", "foe", "1d6", save="dodge"),
    Effect("condition", "foe", what=Condition.PRONE, minutes=1, save="dodge"),
]


class Push(DependsOnSecrets):
    """What topples comes down on a foe, or on a trap in the floor. Any other push is another action."""

    prefers: ClassVar[tuple[Where, ...]] = ("foe", "fixed", "way")

    def is_uncertain(self) -> bool:
        if may_hide_something(self.target):
            return not self.thing().has(Trait.TOPPLES) and not isinstance(self.tool, Way)
        return is_untried(self.target)

    def assess(self) -> Redirect | None:
        thing = self.target
        if isinstance(thing, Being | Band):
            return self.instead(Verb.SHOVE, thing, self.tool)
        if not isinstance(thing, Thing):
            raise Futile(self)

        if thing.has(Trait.DOOR):
            return self.instead(Verb.FORCE if thing.has(Trait.STUCK) else Verb.OPEN, thing)
        if isinstance(self.tool, Way) and thing.fixed:
            return self.instead(Verb.WEDGE, self.tool, thing)
        if thing.has(Trait.TOPPLES):
            self._band_beneath()
            return None
        if secrets.hides_something(self.play, thing) and not thing.trap:
            return self.instead(Verb.EXAMINE, thing)
        raise Futile(self)

    def warn(self) -> None:
        thing = self.thing()
        trap = self._trap_beneath()
        is_aimed = isinstance(self.tool, Thing) or (trap and trap.has(Trait.KNOWN))
        if not thing.has(Trait.TOPPLES) or is_aimed:
            return

        if band := self._band_beneath():
            warnings.confirm_treachery(self.play, self, band)
        else:
            self.confirm("ask.topple", thing=thing.name)

    def perform(self) -> None:
        play = self.play
        thing = self.thing()
        trap = self._trap_beneath()
        band = None if trap else self._band_beneath()

        self._topple(thing)
        if trap:
            play.tell("push.crushes", thing=trap)
            traps.spend(trap)
        elif band:
            registry.apply(play, FALLING_WEIGHT, play.hero, self.tool)

        secrets.uncover(play, thing)
        noise.make_noise(play)
        if band:
            start.provoke(play, band)
        encounters.rouse(play)

    def _trap_beneath(self) -> Thing | None:
        onto = self.tool
        return onto if isinstance(onto, Thing) and onto.trap and onto.trap.on == "floor" else None

    def _band_beneath(self) -> Band | None:
        return self.band(self.tool) if isinstance(self.tool, Being | Band) else self.play.opposition

    def _topple(self, thing: Thing) -> None:
        """It bursts open and loses its uses, but gives cover where it lies."""
        self.play.tell("push.topples", thing=thing)
        thing.traits.discard(Trait.COVER)  # So that a hero who is behind it is not exposed.
        breakage.spoil(self.play, thing)

        thing.traits.discard(Trait.LOCKED)
        thing.traits |= {Trait.COVER, Trait.OPEN, Trait.TOPPLED}
        thing.scene = ""


class Pull(Push):
    """A pull frees whoever is caught, or takes down a rope. On other things it does what a push would."""

    prefers = ("fixed", "way", "foe")

    def verify(self) -> Redirect | None:
        target = self.target
        if isinstance(target, Thing) and self.play.owner(target) and held_by_its_like(self.play, target):
            return self.instead(Verb.TAKE, target)
        is_roped = isinstance(target, Thing) and rope_at(target) and not target.has(Trait.DOOR)
        if is_roped or stuck_one(self.play, self):
            return self.instead(Verb.UNTIE, target)
        if isinstance(target, Being | Band):
            raise Futile(self)
        return super().verify()
