"""Setting out across the region."""

from collections.abc import Iterator

from solo.gm.actions import circumstances
from solo.gm.actions.action import Action, Redirect
from solo.gm.actions.places import walking
from solo.gm.body import rest
from solo.gm.core.intents import Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import AlreadySo, Refusal
from solo.gm.story import journeys
from solo.rules.traits import Trait
from solo.world.beings import Band
from solo.world.campaign import Campaign
from solo.world.region import Place, around
from solo.world.things import DIRECTIONS, Way


class Travel(Action):
    """To a place, or for a day in one direction. A bare `travel` carries on with an unfinished journey."""

    prefers = ("region", "way", "place")
    in_fight = False

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        if play.state.campaign and play.room.safe:
            yield from (Intent(Verb.TRAVEL, place.id) for place in _places_of_interest(play.campaign))

    def verify(self) -> Redirect | None:
        play = self.play
        if not self._is_overland():
            return self.instead(Verb.GO, self.target)

        destination = self._destination()
        if destination is None:
            self._require_direction()
        elif destination is play.campaign.place:
            return self._go_inside()

        if not play.room.safe:
            walking.verify_walk(play, play.site.entrance)
        elif (band := self._band_on_the_road()) and band.alert == "aware":
            raise Refusal("refuse.blocked", foes=play.foes(band))
        elif destination is None and self._direction() not in around(play.campaign.cell):
            raise Refusal("refuse.edge", direction=self._direction())
        return None

    def warn(self) -> None:
        play = self.play
        if play.site.kind == "town" and (destination := self._destination()):
            self._confirm_provisions(destination)
        if not play.room.safe:
            walking.confirm_walk(self, play.site.entrance)

    def perform(self) -> None:
        play = self.play
        destination = self._destination()

        if destination is None:
            self._strike_out(self._direction())
            return

        play.state.bound_for = destination.id
        if self._get_clear():
            journeys.travel_to(play, destination)
            if destination is play.campaign.place:
                play.state.bound_for = 0

    def _strike_out(self, direction: str) -> None:
        self.play.state.bound_for = 0
        if self._get_clear():
            journeys.walk(self.play, direction)

    def _is_overland(self) -> bool:
        if not circumstances.in_a_campaign(self):
            return False
        if isinstance(self.target, Way):
            return self.play.room.safe
        return isinstance(self.target, Place | None)

    def _destination(self) -> Place | None:
        if isinstance(self.target, Place):
            return self.target

        bound_for = self.play.state.bound_for
        is_carrying_on = bound_for and self.target is None and not self.intent.text
        return self.play.campaign.region.place(bound_for) if is_carrying_on else None

    def _direction(self) -> str:
        if isinstance(self.target, Way):
            return self.target.direction(self.play.state.room)
        return self.intent.text.lower()

    def _require_direction(self) -> None:
        if self._direction() in DIRECTIONS:
            return

        campaign = self.play.campaign
        known = [each.name for each in campaign.region.places if each.known and each is not campaign.place]
        raise Refusal("refuse.travel-where" if known else "refuse.travel-nowhere", places=known)

    def _go_inside(self) -> Redirect:
        """To travel to a site from its own entrance is to go in."""
        play = self.play
        if play.site.kind != "site" or not play.room.safe:
            raise AlreadySo("refuse.here")
        return self.instead(Verb.GO, play.exits[0])

    def _band_on_the_road(self) -> Band | None:
        return self.play.opposition if self.play.site.kind == "wild" else None

    def _confirm_provisions(self, destination: Place) -> None:
        """There should be enough to get there and back."""
        days = 2 * len(journeys.route_to(self.play, destination))
        food = self._count_carried(Trait.EDIBLE)
        dry_days = 2 * journeys.dry_days(self.play, destination)
        water = self._count_carried(Trait.WATER)

        if food < days and not rest.forager(self.play):
            line = "ask.provisions-and-water" if water < dry_days else "ask.provisions"
            self.confirm(line, food=str(food), days=str(days))
        if water < dry_days:
            self.confirm("ask.water", water=str(water or "none"), days=str(dry_days))

    def _count_carried(self, trait: Trait) -> int:
        return sum(thing.count for thing in self.play.carried if thing.has(trait))

    def _get_clear(self) -> bool:
        """Out of the site, or past whoever is on the road. Returns whether the journey can begin."""
        play = self.play
        if not play.room.safe:
            walking.walk_to(play, play.site.entrance)
            return play.room.safe and not play.state.ending

        if band := self._band_on_the_road():
            play.tell("travel.skirt", foes=play.foes(band))
        return True


class GoToPlace(Action):
    """To go to a place in the region is to travel there."""

    def applies(self) -> bool:
        return isinstance(self.target, Place)

    def verify(self) -> Redirect:
        return self.instead(Verb.TRAVEL, self.target)


class KeepGoing(Action):
    """In open country, a bare `go` carries on with the journey."""

    def applies(self) -> bool:
        return self.target is None and self.play.site.kind == "wild"

    def verify(self) -> Redirect:
        return self.instead(Verb.TRAVEL, None)


class HeadHome(Action):
    """Out of doors, to leave is to make for the town. In the town, it is to go to its edge and set out."""

    def applies(self) -> bool:
        return circumstances.free_to_travel(self)

    def verify(self) -> Redirect | None:
        play = self.play
        if play.site.kind != "town":
            return self.instead(Verb.TRAVEL, play.campaign.region.town)
        if play.room is play.site.entrance:
            return self.instead(Verb.TRAVEL, None)

        walking.verify_walk(play, play.site.entrance)
        return None

    def warn(self) -> None:
        walking.confirm_walk(self, self.play.site.entrance)

    def perform(self) -> None:
        walking.walk_to(self.play, self.play.site.entrance)


def _places_of_interest(campaign: Campaign) -> list[Place]:
    """The sites of past goals are left out, or in time they would crowd out every other choice."""
    current = {job.place for job in campaign.jobs if job.stage == "offered"}
    if quest := campaign.quest:
        current |= {quest.lair, *quest.sites.values()}
    current |= {each.place for run in campaign.plots for each in run.cast.values()}

    def is_of_interest(place: Place) -> bool:
        return place.id in current or place.kind in ("town", "landmark") or place.cell in campaign.graves

    elsewhere = [place for place in campaign.region.places if place.known and place.cell != campaign.cell]
    return [place for place in elsewhere if is_of_interest(place)]
