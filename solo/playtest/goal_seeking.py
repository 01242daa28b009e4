"""Pursuing the goal, as any bot with a purpose does. How it meets danger is left open."""

from abc import ABC, abstractmethod
from collections import Counter

from solo.dice import SeededDice
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.playtest import builds
from solo.playtest.observations import Destination, Exit, Foes, Item, Journal
from solo.playtest.routes import first_step, next_stop
from solo.playtest.view import View
from solo.rules.traits import Trait

Move = Intent | None

CHATS = 3
TORCHES = 6
BARE_MINIMUM = 4
NIGHTS_FOR_NEWS = 2
MOST_OPTIONS_A_DAY = 6
DAYS_TO_SPARE = 2
"""For business on the side, in one goal."""


def _worth(item: Item) -> tuple[bool, ...]:
    return (Trait.PRIZE in item.traits, item.worn, Trait.LIGHT in item.traits, Trait.EDIBLE in item.traits)


class GoalSeeker(ABC):
    """Its moves are among the game's `choices`, but for what a player would have to think of."""

    view: View
    heading: Exit | None
    """The way that it means to take, even if someone is blocking it."""

    def __init__(self, seed: str) -> None:
        self.dice = SeededDice(seed, "bot")
        self.tried: Counter[object] = Counter()
        self.days_to_spare = DAYS_TO_SPARE
        self.bound_home = False
        self.out_of_light = False
        self.lights_from_town = TORCHES
        self.sought: dict[int, int | None] = {}
        """Rooms where something that the hero came for was last seen, and the places that they are in."""

    def move(self, view: View) -> Intent:
        self.view = view
        self.heading = None
        if view.answers:
            return self.answer()
        self._take_note()
        move = (
            self.fight(view.foes) if view.fighting and view.foes else self.take_an_option() or self.explore()
        )
        return move or Intent(Verb.WAIT)

    @abstractmethod
    def fight(self, foes: Foes) -> Move: ...

    @abstractmethod
    def meet(self, foes: Foes, plan: Move) -> Move:
        """`plan` is what the hero means to do here, if those in the room leave any chance of it."""

    def answer(self) -> Intent:
        view = self.view
        if view.choices[0].verb == Verb.SHED:
            worth = {each.name: _worth(each) for each in view.kit.values()}
            return min(view.answers, key=lambda each: worth[each.label]).intent
        if view.choices[0].verb == Verb.OPTION and not view.choices[0].sure:
            return self.dice.pick(view.wise_options or view.choices)
        if view.choices[0].verb == Verb.CHOOSE:
            return builds.choose_for_a_level(view, self.dice)
        return view.choices[-1 if view.choices[0].verb == Verb.ADOPT else 0]  # The dice choose a new goal.

    def take_an_option(self) -> Move:
        """The first that the plot's author thinks sensible, from what the hero has seen."""
        view = self.view
        affordable = [
            each for each in view.wise_options if view.days_off_the_goal(each) <= self.days_to_spare
        ]
        option = self.untried(affordable, view.day, times=MOST_OPTIONS_A_DAY)
        self.days_to_spare -= view.days_off_the_goal(option) if option else 0
        return option

    def once(self, move: Move, *occasion: object, times: int = 1) -> Move:
        """The move, unless it has been tried often enough."""
        if move is None or self.tried[move, occasion] >= times:
            return None
        self.tried[move, occasion] += 1
        return move

    def untried(self, moves: list[Intent], *occasion: object, times: int = 1) -> Move:
        return next((move for move in moves if self.once(move, *occasion, times=times)), None)

    def untried_and_possible(self, moves: list[Intent], *occasion: object, times: int = 1) -> Move:
        """The same, for moves that may be refused."""
        left = (move for move in moves if self.tried[move, occasion] < times)
        return self.once(self.view.first_possible(left), *occasion, times=times)

    def _take_note(self) -> None:
        view = self.view
        foes = view.foes
        if view.country == "town":
            self.lights_from_town = view.count(Trait.LIGHT)

        in_the_dark = view.dark and not view.count(Trait.LIGHT)
        self.out_of_light = not view.outdoors and (self.out_of_light or in_the_dark)

        if view.has_a_prize_in_view or view.captives or (foes and (foes.is_sought or foes.villain)):
            self.sought[view.room] = view.journal.here if view.journal else None
        elif not view.dark:
            self.sought.pop(view.room, None)

    def explore(self) -> Move:
        view = self.view
        if view.foes:
            return self.meet(view.foes, self.claim() or (None if self.has_business_here() else self.go_on()))
        return self.claim() or self.linger() or self.go_on()

    def claim(self) -> Move:
        view = self.view
        to_place = view.to_place
        drops = view.offered(Verb.DROP) if to_place else []
        token = [each for each in drops if view.item(each).name == to_place]
        moves = token or view.offered(Verb.UNTIE)
        if not moves and view.has_a_prize_in_view:
            moves = view.dealing_in(Verb.TAKE, Trait.PRIZE)
            moves = moves or sorted(view.offered(Verb.DROP), key=lambda each: _worth(view.item(each)))
        return next(iter(moves), None)

    def has_business_here(self) -> bool:
        return self.view.room in self.sought and not self.view.dark

    def linger(self) -> Move:
        """Whatever is worth doing before moving on."""
        view = self.view
        if view.country == "town":
            return self.ask_around() or self.provision()
        return self.provision() or self.untried(view.dealing_in(Verb.TAKE, Trait.KEY))

    def ask_around(self) -> Move:
        view = self.view
        journal = self.view.journal
        if not journal or not journal.asks:
            return None
        return self.untried_and_possible(view.suggested(Verb.PROMISE, Verb.TALK), view.day, times=CHATS)

    def needs(self) -> dict[str, int]:
        journal = self.view.journal
        goal = self.destination(journal) if journal else None
        return {Trait.LIGHT: TORCHES, Trait.KINDLES: 1, Trait.EDIBLE: 2 * goal.days if goal else 0}

    def provision(self) -> Move:
        """Buy what it needs, and sell even its arms sooner than go without food or light."""
        view = self.view
        if not view.has_a_shop:
            return None

        lacking = [trait for trait, enough in self.needs().items() if view.count(trait) < enough]
        for trait in lacking:
            if buys := view.dealing_in(Verb.BUY, trait):
                return buys[0]

        essentials = [trait for trait in lacking if trait in (Trait.LIGHT, Trait.EDIBLE)]
        destitute = any(view.count(trait) < BARE_MINIMUM for trait in essentials)
        return view.offer(Verb.SELL) if destitute else None

    def destination(self, journal: Journal) -> Destination:
        if self.view.country == "site" and self.has_fewer_lights_than(1):
            self.bound_home = True
        if self.view.country == "town":
            self.bound_home = False

        asking = self.tried["nights waiting for news"] < NIGHTS_FOR_NEWS
        return journal.town if self.bound_home else next_stop(journal, asking)

    def go_on(self) -> Move:
        view = self.view
        journal = self.view.journal
        goal = self.destination(journal) if journal else None
        if view.country == "site":
            staying = goal.id == journal.here if journal and goal else not view.has_prize
            if staying and not self.must_withdraw():
                return self.go_deeper()
            if not view.outdoors:
                return self.head_for({view.chart.entrance}, {None}) or self.last_resort()

        if journal and goal and goal.id != journal.here:
            return view.offer(Verb.TRAVEL, goal.id)
        if view.country == "town" and journal and journal.besieged and view.room != view.chart.entrance:
            return self.head_for({view.chart.entrance})

        if view.country == "town":
            self.tried["nights waiting for news"] += 1
        return view.offer(Verb.LEAVE) or view.offer(Verb.SLEEP)

    def must_withdraw(self) -> bool:
        return self.has_fewer_lights_than(1) or self.out_of_light

    def has_fewer_lights_than(self, enough: int) -> bool:
        """Going back to town is no use for more than it could get there last time."""
        return self.view.count(Trait.LIGHT) < min(enough, self.lights_from_town)

    def go_deeper(self) -> Move:
        """To what has been seen, or else the unexplored, or else over the same ground again."""
        view = self.view
        self.tried["turns in", view.room] += 1
        rooms = [room for room in view.chart.exits if room != view.room]
        stalest = min(rooms, key=lambda room: self.tried["turns in", room], default=None)
        return self.last_resort() or self.head_for(self.aims(), {None}, {stalest})

    def last_resort(self) -> Move:
        """When every way in view has been tried."""
        view = self.view
        if (
            view.foes
            or self.aims()
            or any(way.to is None for ways in view.chart.exits.values() for way in ways)
        ):
            return None
        return self.untried(view.unworked_controls) or self.once(view.offer(Verb.SEARCH), view.room)

    def aims(self) -> set[int | None]:
        return set(self.sought)

    def detours(self) -> dict[int, int]:
        return {}

    def head_for(self, *goals: set[int | None]) -> Move:
        """A step toward the first of these sets of rooms that there is a way to."""
        view = self.view
        ways = (
            first_step(view.chart, view.room, each, self.detours(), view.came_by) for each in goals if each
        )
        self.heading = next(filter(None, ways), None)
        return self.step(self.heading) if self.heading else None

    def step(self, way: Exit) -> Move:
        moves = (self.view.offer(verb, way.id) for verb in (Verb.GO, Verb.PICK, Verb.FORCE, Verb.OPEN))
        return next(filter(None, moves), None)
