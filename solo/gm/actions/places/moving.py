"""Going from room to room."""

from collections.abc import Iterator

from solo.gm.actions.action import Action, Redirect, Redirects
from solo.gm.actions.places import walking
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.scope import Subject
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Absurd, AlreadySo, Refusal
from solo.gm.site import routes
from solo.gm.story import endings
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.places import Room
from solo.world.things import Thing, Way


class Go(Action):
    """Through a way, or to a known room. To go to a thing is to examine it, and to a person, to talk."""

    prefers = ("way", "place", "region")

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        if not play.state.battle:
            yield from (Intent(Verb.GO, way.id) for way in play.exits)

    def verify(self) -> Redirect | None:
        play = self.play
        target = self.target or _way_on(play)
        if play.state.battle:
            return self._in_a_fight(target)

        if isinstance(target, Way):
            walking.verify_step(play, target)
        elif isinstance(target, Room) and target is not play.room:
            walking.verify_walk(play, target)
        elif isinstance(target, Thing):
            return self.instead(Verb.EXAMINE, target)
        elif isinstance(target, Being | Band):
            return self.instead(Verb.TALK, target)
        elif self.intent.detail:
            raise Absurd("refuse.beside-you", thing=self.named())
        else:
            raise AlreadySo("refuse.here")
        return None

    def warn(self) -> None:
        if isinstance(self.target, Room):
            walking.confirm_walk(self, self.target)
        else:
            walking.confirm_step(self, _way_meant(self))

    def perform(self) -> None:
        if isinstance(self.target, Room):
            walking.walk_to(self.play, self.target)
        else:
            walking.step(self.play, _way_meant(self))

    def _in_a_fight(self, target: Subject) -> Redirect:
        if isinstance(target, Way):
            return self.instead(Verb.FLEE, target)
        if isinstance(target, Room) and target is not self.play.room:
            return self.instead(Verb.FLEE, walking.plan_route(self.play, target).ways[0])
        if isinstance(target, Being | Band):
            return self.instead(Verb.ADVANCE, target)
        raise Refusal("refuse.in-fight")


class Sneak(Action):
    prefers = ("way",)
    in_fight = False

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        if play.site.kind == "site":
            yield from (Intent(Verb.SNEAK, way.id) for way in play.exits)

    def verify(self) -> None:
        way = _way_meant(self)
        walking.require_stealth(self.play)
        walking.verify_step(self.play, way)

    def warn(self) -> None:
        walking.confirm_step(self, _way_meant(self))

    def perform(self) -> None:
        walking.step(self.play, _way_meant(self), stealthily=True)


class Back(Action):
    """By the way that the hero came, or failing that, toward the entrance."""

    def verify(self) -> Redirect:
        way = routes.way_back(self.play) or routes.way_out(self.play)
        if way is None:
            raise Refusal("refuse.no-way-back")
        return self.instead(Verb.GO, way)


class Leave(Action):
    """Make for the entrance, by one step only if foes are here. To leave from there is to give up."""

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        if not play.state.campaign and play.room.safe and not play.opposition:
            yield Intent(Verb.LEAVE)

    def verify(self) -> Redirect | None:
        play = self.play
        if play.opposition and not routes.way_out(play):
            return self.instead(Verb.BACK, None)

        if not self._is_giving_up() and not play.state.battle:
            walking.verify_walk(play, play.site.entrance)
        return None

    def warn(self) -> None:
        if self._is_giving_up():
            self.confirm("ask.give-up")
        else:
            walking.confirm_walk(self, self.play.site.entrance)

    def perform(self) -> Redirects:
        play = self.play
        if self._is_giving_up():
            endings.give_up(play)
        elif play.opposition:
            ways = walking.set_out_for(play, play.site.entrance)
            yield self.instead(Verb.GO, ways[0])
        else:
            walking.walk_to(play, play.site.entrance)

    def _is_giving_up(self) -> bool:
        return self.play.room.safe and not self.play.opposition


def _way_meant(action: Action) -> Way:
    return action.target if isinstance(action.target, Way) else _way_on(action.play)


def _way_on(play: Play) -> Way:
    """With none named: the way just dealt with, the only one not yet taken, or the only one ahead."""
    ahead = [way for way in play.exits if way is not routes.way_back(play)]
    in_mind = [way for way in ahead if way.id == play.state.memory.it]
    untaken = [way for way in ahead if not way.has(Trait.WALKED)]

    ways = in_mind or untaken or ahead or play.exits
    if len(ways) != 1:
        raise routes.which_of(play, ways)
    return ways[0]
