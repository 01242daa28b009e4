"""Lighting fires and putting them out."""

from solo.gm.actions.action import Action, Redirect
from solo.gm.actions.things.unknowns import DependsOnSecrets, may_be_trapped
from solo.gm.body import light, using_up
from solo.gm.core.happenings import TurnKept
from solo.gm.core.scope import Subject
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import AlreadySo, Refusal
from solo.gm.creatures import encounters
from solo.gm.site import fire
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.things import Thing


class Light(DependsOnSecrets):
    """With nothing named, it is a torch or a lamp. Somewhere safe there is always a flame to be had."""

    prefers = ("carried", "fixed", "loose")
    harmful = True

    def verify(self) -> Redirect | None:
        play = self.play
        target = self._meant()
        if target is None:
            raise self.unsuitable()
        if not light.flame(play) and not play.room.safe:
            raise Refusal("refuse.no-flame")

        if isinstance(target, Being | Band):
            return self.instead(Verb.ATTACK, target, self._brand())
        if not isinstance(target, Thing) or self.intent.detail:
            raise Refusal("refuse.will-not-burn", thing=self.named())
        return super().verify()

    def is_uncertain(self) -> bool:
        """A flame foils some traps, whatever they are made of."""
        return may_be_trapped(self.target) and not self.thing().has(Trait.LIT)

    def assess(self) -> None:
        thing = self._thing_meant()
        if not self._is_a_firebomb(thing):
            fire.require_flammable(thing)

    def perform(self) -> None:
        play = self.play
        thing = self._thing_meant()
        if self._is_a_firebomb(thing):
            play.tell("fire.wick", thing=thing.portion(1, thing.id))
            play.announce(TurnKept())  # It is part of the throw, and the fight waits for that.
        elif self._gets_at(thing):
            fire.set_alight(play, thing)

    def _meant(self) -> Subject | None:
        return self.target or self.play.tool(Trait.LIGHT)

    def _thing_meant(self) -> Thing:
        thing = self._meant()
        assert isinstance(thing, Thing)
        return thing

    def _brand(self) -> Thing:
        brand = light.lamp(self.play)
        if brand is None:
            raise Refusal("refuse.needs-brand")
        return brand

    def _is_a_firebomb(self, thing: Thing) -> bool:
        return fire.is_fuel(thing) and self.play.owner(thing) is not None

    def _gets_at(self, thing: Thing) -> bool:
        """Fire is quick work, so being watched does not stop it. It only has to be got to unheard."""
        play = self.play
        if thing.has(Trait.LIGHT, Trait.OIL) or play.owner(thing):
            return True

        band = play.opposition
        return not band or band.alert == "aware" or encounters.unobserved(play)


class Douse(Action):
    """A light is simply put out, but a blaze takes water. To douse anything else is to pour on it."""

    prefers = ("carried", "fixed", "loose")

    def verify(self) -> Redirect | None:
        target = self._meant()
        is_a_soaking = isinstance(target, Thing) and self.tool and not target.has(Trait.LIT)
        if isinstance(target, Being | Band) or is_a_soaking:
            return self.instead(Verb.POUR, self.tool or self._water(), target)
        if not isinstance(target, Thing):
            raise self.unsuitable()

        if target.has(Trait.ABLAZE):
            self._water()
        if not target.has(Trait.LIT):
            raise AlreadySo("refuse.not-lit", thing=target)
        return None

    def perform(self) -> None:
        thing = self._meant()
        assert isinstance(thing, Thing)

        if thing.has(Trait.ABLAZE):
            if self.tool:
                self.using(Trait.WATER)
            using_up.drain(self.play, self._water())
        fire.put_out(self.play, thing)

    def _meant(self) -> Subject | None:
        play = self.play
        return self.target or play.feature(Trait.ABLAZE) or light.lamp(play) or play.feature(Trait.LIT)

    def _water(self) -> Thing:
        """What was named, or else the room's water before the party's."""
        play = self.play
        in_the_room = None if self.tool else play.feature(Trait.WATER)
        water = in_the_room or self.tool_to_hand(Trait.WATER)
        if water is None:
            raise Refusal("refuse.needs", what=play.trait(Trait.WATER))
        return water
