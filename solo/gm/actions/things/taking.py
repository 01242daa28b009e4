"""Picking things up and putting them down."""

from collections.abc import Iterator

from solo.gm.actions.action import Action, Redirect, Redirects
from solo.gm.actions.gestures import Futile
from solo.gm.actions.things import relevance
from solo.gm.actions.things.unknowns import DependsOnSecrets, may_be_trapped
from solo.gm.body import belongings, inventory, using_up
from solo.gm.core.intents import EVERYTHING, Intent
from solo.gm.core.play import Play
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import AlreadySo, Refusal
from solo.gm.creatures import encounters
from solo.gm.people import loyalty, shopping
from solo.gm.site.features import can_hold_things, held_by_its_like, rope_at
from solo.gm.story import quest_items
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.things import Thing, stow


class Take(Action):
    """Pick up what is lying here, or a stone from rubble, or take something back from a companion."""

    prefers = ("loose", "fixed", "ware", "carried")

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        loose = [thing for thing in relevance.things_to_explore(play) if not thing.fixed]
        if not loose or not encounters.is_free_to_roam(play):
            return

        for thing in loose:
            is_a_wasted_risk = encounters.must_sneak(play) and not inventory.has_room(play, thing)
            if not is_a_wasted_risk:
                yield Intent(Verb.TAKE, thing.id)

    def verify(self) -> Redirect | None:
        play = self.play
        if self._means_everything():
            self._verify_picking_up(self._loose_things())
            return None

        thing = self._thing_meant()
        if play.owner(thing) and not self.tool and (way := held_by_its_like(play, thing)):
            return self.instead(Verb.TAKE, way)
        if play.owner(thing):
            require_can_take_back(play, self.as_held_by(self.tool))
            return None
        if rope_at(thing):
            return self.instead(Verb.UNTIE, thing)
        if thing.has(Trait.WEDGED):
            return self.instead(Verb.OPEN, thing)
        if self._is_for_sale(thing):
            must_ask_first = self.intent.by and not self.intent.sure
            return None if must_ask_first else self.instead(Verb.BUY, thing)

        if not thing.fixed:
            self._verify_picking_up(self._portions(thing))
        elif thing.has(Trait.RUBBLE):
            encounters.require_unwatched(play)
        else:
            raise Refusal("refuse.too-big" if thing.has(Trait.HEAVY) else "refuse.fixed", thing=self.named())
        return None

    def warn(self) -> None:
        if isinstance(self.target, Thing) and self._is_for_sale(self.target):
            self.confirm("ask.buy", thing=self.target.name)
        warn_of_a_gift(self)

    def perform(self) -> None:
        play = self.play
        if isinstance(self.target, Thing) and play.owner(self.target):
            take_back(play, self.as_held_by(self.tool))
        elif encounters.unobserved(play):
            inventory.seize(play, *self._lift())

    def _loose_things(self) -> list[Thing]:
        if self.play.dark:
            return []
        return [thing for thing in self.play.room.things if not thing.fixed]

    def _means_everything(self) -> bool:
        """A bare "take" is enough when only one thing is lying here."""
        return self.intent.target == EVERYTHING or (self.target is None and len(self._loose_things()) == 1)

    def _thing_meant(self) -> Thing:
        target = self.target
        if target is self.play.hero:
            raise self.unsuitable()
        if isinstance(target, Thing) and target.fixed and target.uses:
            raise Futile(self)
        if isinstance(target, Thing) and self.intent.detail:
            raise Refusal("refuse.part", thing=self.named(), whole=target)
        if isinstance(target, Being | Band) or self.intent.detail or target is self.play.room:
            raise Refusal("refuse.fixed", thing=self.named())
        return self.thing()

    def _is_for_sale(self, thing: Thing) -> bool:
        return not thing.fixed and not self.play.owner(thing) and thing not in self._loose_things()

    def _verify_picking_up(self, things: list[Thing]) -> None:
        """A hero who has to creep over to them finds out about the weight only on getting there."""
        play = self.play
        if not things:
            raise Refusal("refuse.nothing-to-take")

        encounters.require_unwatched(play)
        if not encounters.must_sneak(play) and not any(inventory.has_room(play, each) for each in things):
            raise Refusal("refuse.too-heavy", thing=things[0])

    def _portions(self, thing: Thing) -> list[Thing]:
        """Copies of what `_lift` would take, for weighing."""
        count = self.intent.count or thing.count
        alike = self.alike(thing, self._loose_things())
        return [each.portion(min(count, each.count), each.id) for each in alike]

    def _lift(self) -> list[Thing]:
        play = self.play
        if self._means_everything():
            return self._loose_things()

        thing = self.thing()
        if thing.fixed:
            return [play.maker.staple("stone")]

        count = self.intent.count or thing.count
        return [inventory.split_off(play, each, count) for each in self.alike(thing, self._loose_things())]


def warn_of_a_gift(action: Action) -> None:
    gift = action.target
    if isinstance(gift, Thing) and gift.has(Trait.GIFT) and (name := belongings.owner_of(action.play, gift)):
        action.confirm("ask.take-gift", name=name, thing=gift.name)


def require_can_take_back(play: Play, thing: Thing) -> None:
    """The hero can have what a companion is carrying, given room for it."""
    if play.owner(thing) is play.hero:
        raise AlreadySo("refuse.have-it", thing=thing)
    holder = play.owner(thing)
    if holder and thing.owner == holder.id and loyalty.is_unwilling(play, holder):
        raise Refusal("refuse.will-not-lend", who=holder, thing=thing)
    if not inventory.fits(play, play.hero, thing):
        raise Refusal("refuse.too-heavy", thing=thing)


def take_back(play: Play, thing: Thing) -> None:
    companion = play.owner(thing)
    assert companion

    inventory.remove(play, thing)
    play.tell("take.back", who=companion, thing=thing.portion(thing.count, thing.id))
    stow(play.hero.kit, thing)
    inventory.ready_another(play, companion)


class Drop(Action):
    """Whatever is dropped is bait for pursuers, so in a chase a stack is dropped one at a time."""

    prefers = ("carried",)

    @classmethod
    def suggestions(cls, play: Play) -> Iterator[Intent]:
        if play.state.battle:
            return

        things = _prize_to_place(play)
        if not play.opposition:
            things += shopping.unsellable_spares(play)
        things += _burdens_in_the_way_of_the_prize(play)
        for thing in things:
            yield Intent(Verb.DROP, thing.id)

    def verify(self) -> None:
        if self.intent.target != EVERYTHING:
            self.to_hand()
        elif not self._everything():
            raise Refusal("refuse.nothing-to-drop")

    def warn(self) -> None:
        play = self.play
        is_where_it_belongs = play.state.campaign and quest_items.in_the_vault(play)
        if isinstance(self.target, Thing) and self.target.has(Trait.PRIZE) and not is_where_it_belongs:
            self.confirm("ask.drop-prize", thing=self.target.name)

    def perform(self) -> None:
        play = self.play
        if self.intent.target == EVERYTHING:
            things = self._everything()
        else:
            things = self.alike(self.in_hand(), play.carried)

        dropped = [inventory.split_off(play, thing, self._how_many(thing)) for thing in things]
        for thing in dropped:
            thing.traits.add(Trait.BAIT)
        play.tell("drop.done", things=inventory.spill(play, dropped))

        if play.dark:
            play.warn("room.dark")

    def _everything(self) -> list[Thing]:
        """It leaves out what is worn, alight or vital."""
        kit = self.play.hero.kit
        return [thing for thing in kit if not thing.worn and not thing.has(Trait.LIT, *using_up.VITAL)]

    def _how_many(self, thing: Thing) -> int:
        is_chased = any(band.approach for band in self.play.site.bands)
        return self.intent.count or (1 if is_chased else thing.count)


def _prize_to_place(play: Play) -> list[Thing]:
    quest = play.state.campaign and play.campaign.quest
    if not quest or quest.goal.ends != "placed" or not quest_items.in_the_vault(play):
        return []
    return [thing for thing in play.carried if thing.name == quest.goal.prize]


def _burdens_in_the_way_of_the_prize(play: Play) -> list[Thing]:
    """Everything that weighs, when the prize is there for the taking and nobody has room for it."""
    prizes = [each for each in relevance.things_to_explore(play) if each.has(Trait.PRIZE) and not each.fixed]
    if all(inventory.has_room(play, prize) for prize in prizes) or not encounters.is_free_to_roam(play):
        return []
    return [thing for thing in play.carried if play.rules.burden(thing) and not thing.has(Trait.PRIZE)]


class Put(DependsOnSecrets):
    """Tuck a thing away in a feature, or lose it down something deep. Anything else is another action."""

    prefers = ("carried",)

    def verify(self) -> Redirect | None:
        self.to_hand()
        return super().verify()

    def is_uncertain(self) -> bool:
        return may_be_trapped(self.tool)

    def assess(self) -> Redirect | None:
        thing = self.thing()
        place = self.tool
        if redirect := self._other_action(thing):
            # If it is lying here, `perform` must pick it up first.
            return redirect if self.play.owner(thing) else None

        assert isinstance(place, Thing)
        if place.has(Trait.DEEP):
            using_up.spare(thing)
            return None

        inventory.keep_safe(thing)
        if not place.is_closed:
            encounters.require_unwatched(self.play)
        return None

    def perform(self) -> Redirects:
        play = self.play
        thing = self.in_hand()
        place = self.tool
        if redirect := self._other_action(thing):
            yield redirect
            return

        assert isinstance(place, Thing)
        if place.has(Trait.DEEP):
            play.tell("put.lost", thing=using_up.use_up(play, thing), place=place)
        elif place.is_closed:
            yield self.instead(Verb.OPEN, place)
            if not place.is_closed:
                self._tuck_away(thing, place)
        elif encounters.unobserved(play):
            self._tuck_away(thing, place)

    def _other_action(self, thing: Thing) -> Redirect | None:
        place = self.tool
        if isinstance(place, Being | Band):
            return self.instead(Verb.GIVE, thing, place)
        if not isinstance(place, Thing):
            return self.instead(Verb.DROP, thing)
        if place.has(Trait.DEEP):
            return None

        if _acts_on(thing, place):
            return self.instead(Verb.USE, thing, place)
        if self.play.owner(place):  # To tuck it into one's coat is to keep it.
            return self.instead(Verb.TAKE, thing)
        if not can_hold_things(place):
            return self.instead(Verb.DROP, thing)
        return None

    def _tuck_away(self, thing: Thing, place: Thing) -> None:
        part = inventory.split_off(self.play, thing, self.intent.count or thing.count)
        place.contents.append(part)
        self.play.tell("put.inside" if place.has(Trait.CONTAINER) else "put.stowed", thing=part, place=place)


def _acts_on(thing: Thing, place: Thing) -> bool:
    foils = place.trap is not None and thing.has_named(*place.trap.foils)
    opens = place.has(Trait.LOCKED) and thing.has(Trait.KEY, Trait.PICKS, Trait.LEVER)
    quenches = thing.has(Trait.LIT) and place.has(Trait.WATER, Trait.BURNS)
    fills = thing.has(Trait.OIL) and place.has(Trait.LIGHT)
    return foils or opens or quenches or fills or place.has(Trait.LIT, Trait.DOOR)
