"""The hero's running away."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from solo.gm.actions.action import Action, Redirect
from solo.gm.actions.places import walking
from solo.gm.body import inventory
from solo.gm.core.intents import Answer, Intent, Question
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Query, Refusal
from solo.gm.fight import turns
from solo.gm.site import routes
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.things import Thing, Way


class RunAway(Action):
    """Foes can be fled only by a known way. Backing off is a plain step, but running by them is not."""

    prefers = ("way",)

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        if play.state.battle:
            yield Intent(Verb.FLEE)
        elif play.opposition and play.opposition.alert == "aware":
            yield from (Intent(Verb.FLEE, way.id) for way in play.exits)

    def verify(self) -> Redirect | None:
        play = self.play
        band = play.opposition
        is_unnoticed = band is not None and band.alert != "aware" and not play.state.battle
        if is_unnoticed and isinstance(self.target, Way) and not self.target.has(Trait.WALKED):
            return self.instead(Verb.GO, self.target)
        if not play.opposition and not any(band.approach for band in play.site.bands):
            raise Refusal("refuse.nothing-to-flee")

        way = self._way
        if self._band_to_run_by():
            turns.require_free(play)
        else:
            walking.verify_step(play, way)
        return None

    def warn(self) -> None:
        play = self.play
        band = self._band_to_run_by()
        if band is None or self.intent.sure:
            return

        knows_the_risk = play.state.battle or isinstance(self.target, Way) or band.hunts
        if not knows_the_risk:
            self.confirm("ask.run-past", direction=self._way.direction(play.state.room))
        if not self._thing_to_drop() and play.rules.load(play.hero.actor).slowed:
            raise Query(self._what_to_drop())

    def perform(self) -> None:
        play = self.play
        band = self._band_to_run_by()
        if band is None:
            walking.step(play, self._way)
            return

        if thing := self._thing_to_drop():
            inventory.remove(play, thing)
            play.tell("drop.done", things=inventory.spill(play, [thing]))
        turns.flee(play, band, self._way)

    @cached_property
    def _way(self) -> Way:
        """The way that was named, or else the best of those known to be open."""
        play = self.play
        known = [way for way in play.exits if way.has(Trait.WALKED) and not way.barred]
        known = [way for way in known if way.leads_from(play.state.room)]

        if isinstance(self.target, Way):
            if play.opposition and self.target not in known:
                raise Refusal("refuse.flee-unknown")
            return self.target

        if not known:
            raise Refusal("refuse.cornered")

        way_out = routes.way_out(play)
        if way_out and not play.opposition:
            return way_out

        # Hunters stand between the hero and the way out, so running from them means breaking through.
        is_hunted = play.opposition and play.opposition.hunts and play.site.kind == "site"
        first = way_out if is_hunted else routes.way_back(play)
        ways = [way for way in (first, way_out, *known) if way and way in known]
        return next((way for way in ways if not self._leads_to_trouble(way)), ways[0])

    def _leads_to_trouble(self, way: Way) -> bool:
        """Back to those who have been fled from already. Hunters are to be broken through."""
        band = self.play.site.band_in(way.beyond(self.play.state.room))
        return band is not None and band.is_a_known_threat and band.stance == "hostile" and not band.hunts

    def _band_to_run_by(self) -> Band | None:
        """Those who would get a parting blow: foes in a fight, or watchful ones who are in the way."""
        play = self.play
        band = play.opposition
        if band is None or play.state.battle:
            return band

        is_in_the_way = band.alert == "aware" and self._way is not routes.way_back(play)
        return band if is_in_the_way else None

    def _thing_to_drop(self) -> Thing | None:
        return self.tool if isinstance(self.tool, Thing) and self.play.owner(self.tool) else None

    def _what_to_drop(self) -> Question:
        """A slowed hero is offered the chance to drop something before they run."""
        spare = {thing.name: thing for thing in self.play.hero.kit if self._is_dead_weight(thing)}
        run = replace(self.intent, sure=True)
        drops = [Answer(name, replace(run, tool=thing.id)) for name, thing in spare.items()]
        return Question("ask.lighten", (Answer("nothing", run), *drops))

    def _is_dead_weight(self, thing: Thing) -> bool:
        is_needed = thing.worn or thing.has(Trait.PRIZE, Trait.LIT)
        return bool(self.play.rules.burden(thing)) and not is_needed
