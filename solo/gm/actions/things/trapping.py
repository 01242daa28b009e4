"""Making a trap safe, taking it up, and setting it somewhere else."""

from collections.abc import Iterator

from solo.gm.actions.action import Action, Redirect, Redirects
from solo.gm.actions.things import relevance
from solo.gm.body import inventory, using_up
from solo.gm.core.events import Group
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import encounters
from solo.gm.site import traps
from solo.rules.traits import Trait
from solo.world.things import Thing


class Disarm(Action):
    """The right tool foils a known trap outright. Without one it takes a roll, and time."""

    prefers = ("fixed",)
    in_fight = False

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        for thing in filter(_is_a_known_trap, relevance.things_to_explore(play)):
            yield Intent(Verb.DISARM, thing.id)

    def verify(self) -> None:
        self._trapped_thing()
        self.play.require_peace()

    def perform(self) -> None:
        play = self.play
        thing = self._trapped_thing()
        if tool := self._tool_that_foils(thing):
            traps.foil(play, thing, tool)
            return

        assert thing.trap
        tinker, call = play.best_at("disarm", thing.trap.difficulty, asked=self.intent.by)
        traps.tinker_with(play, thing, tinker, call)

    def _trapped_thing(self) -> Thing:
        thing = self.only(_is_a_known_trap, "refuse.no-trap")
        if not _is_a_known_trap(thing):
            raise Refusal("refuse.no-trap")
        return thing

    def _tool_that_foils(self, thing: Thing) -> Thing | None:
        """Nothing vital is risked, and a tool that will not be used up is preferred."""
        play = self.play
        at_hand = [self.tool] if isinstance(self.tool, Thing) else play.carried
        expendable = [tool for tool in at_hand if not tool.has(*using_up.VITAL)]
        fitting = [tool for tool in expendable if traps.foils(play, tool, thing)]
        return min(fitting, key=lambda tool: tool.has(*traps.POURED), default=None)


class PickAtTrap(Action):
    """To untie or pull at the works of a trap is to disarm it, or first of all to see it for what it is."""

    def applies(self) -> bool:
        thing = self.target
        return isinstance(thing, Thing) and bool(thing.trap) and not thing.has(Trait.LAID) and not thing.uses

    def verify(self) -> Redirect | None:
        return self.instead(Verb.DISARM, self.target) if _is_a_known_trap(self.thing()) else None

    def check(self) -> Redirect:
        return self.instead(Verb.EXAMINE, self.target)


class TakeUpTrap(Action):
    """A portable trap can be carried off, once it has been made safe or has gone off."""

    def applies(self) -> bool:
        thing = self.target
        return isinstance(thing, Thing) and thing.fixed and bool(thing.becomes) and thing.has(Trait.KNOWN)

    def verify(self) -> None:
        play = self.play
        play.require_peace()
        if play.dark:
            raise Refusal("refuse.too-dark")
        caught = [each for each in play.band.present if not each.able] if play.band else []
        if caught and self.thing().has(Trait.SPRUNG):
            raise Refusal("refuse.not-alone", foes=Group(caught))

    def perform(self) -> Redirects:
        play = self.play
        thing = self.thing()
        if thing.trap and not thing.has(Trait.LAID):
            yield self.instead(Verb.DISARM, thing)
            if thing.trap:
                return

        item = traps.take_up(play, thing)
        play.room.things.append(item)
        play.state.memory.it = item.id
        play.tell("trap.taken-up", thing=item)
        play.tip("tip.set-trap", thing=item.name)
        if inventory.has_room(play, item):
            inventory.seize(play, item, quietly=True)
        else:
            play.tell("refuse.too-heavy", thing=item)


class SetTrap(Action):
    """To use a trap that is being carried is to set it here, unless it has a use against those present."""

    def applies(self) -> bool:
        thing = self.target
        if not isinstance(thing, Thing) or thing.fixed or not thing.becomes:
            return False
        is_also_a_weapon = bool(thing.uses) and self.play.opposition is not None
        return not is_also_a_weapon

    def verify(self) -> None:
        play = self.play
        self.to_hand()
        if play.state.battle:
            raise Refusal("refuse.in-fight")
        if play.room.safe and not play.opposition:
            raise Refusal("refuse.trap-among-friends")
        encounters.require_unwatched(play)

    def perform(self) -> None:
        play = self.play
        if encounters.unobserved(play):
            item = using_up.use_up(play, self.in_hand())
            traps.set_down(play, item)
            play.tell("trap.set", thing=item)


def _is_a_known_trap(thing: Thing) -> bool:
    return thing.trap is not None and thing.has(Trait.KNOWN)
