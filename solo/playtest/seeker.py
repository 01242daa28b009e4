"""Pursuing the goal, as any bot with a purpose does. How it meets danger is left open."""

from abc import ABC, abstractmethod
from collections import Counter

from solo.dice import SeededDice
from solo.gm.intents import Intent
from solo.playtest.routes import first_step
from solo.playtest.sights import Destination, Exit, Foes, Journal
from solo.playtest.view import View

Move = Intent | None

AT_THE_LAIR = ("next.confront", "next.free", "next.place", "next.gather")
CHATS = 3
TORCHES = 6


class Seeker(ABC):
    """Every move is one of the game's `choices`, so a win also shows that those are enough."""

    view: View
    heading: Exit | None
    """The way that it means to take, even if someone is blocking it."""

    def __init__(self, seed: str) -> None:
        self.whim = SeededDice(seed, "bot")
        self.tried: Counter[object] = Counter()
        self.sought: dict[int, int | None] = {}
        """Rooms where something that the hero came for was last seen, and the places that they are in."""

    def line(self, view: View) -> str:
        self.view, self.heading = view, None
        if view.question:
            return self.answer()
        self._take_note()
        move = self.fight(view.foes) if view.fighting and view.foes else self.explore()
        return view.words_for(move or Intent("wait"))

    @abstractmethod
    def fight(self, foes: Foes) -> Move: ...

    @abstractmethod
    def meet(self, foes: Foes, plan: Move) -> Move:
        """`plan` is what the hero means to do here, if those in the room leave any chance of it."""

    def answer(self) -> str:
        view = self.view
        if view.question == "ask.shed":
            worth = {
                each.name: (
                    "prize" in each.traits,
                    each.is_gear,
                    "light" in each.traits,
                    "edible" in each.traits,
                )
                for each in view.kit.values()
            }
            return min(view.choices, key=worth.__getitem__)
        return view.choices[0]

    def once(self, move: Move, *occasion: object, times: int = 1) -> Move:
        """The move, unless it has been tried often enough."""
        if move is None or self.tried[move, occasion] >= times:
            return None
        self.tried[move, occasion] += 1
        return move

    def untried(self, moves: list[Intent], *occasion: object, times: int = 1) -> Move:
        return next((move for move in moves if self.once(move, *occasion, times=times)), None)

    def _take_note(self) -> None:
        view, foes = self.view, self.view.foes
        prized = any("prize" in each.traits for each in view.things.values())
        if prized or view.captives or (foes and (foes.bears_prize or foes.villain)):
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
        token = view.journal.to_place if view.journal else ""
        drops = {view.kit[each.target or 0].name: each for each in view.offered("drop")}
        prizes = [each.id for each in view.things.values() if "prize" in each.traits]
        takes = [each for each in view.offered("take") if each.target in prizes]
        spare = sorted(
            drops,
            key=lambda name: any(
                e.name == name and (e.worn or "light" in e.traits) for e in view.kit.values()
            ),
        )
        making_room = drops[spare[0]] if prizes and spare else None
        return drops.get(token) or view.offer("untie") or next(iter(takes), making_room)

    def has_business_here(self) -> bool:
        return self.view.room in self.sought and not self.view.dark

    def linger(self) -> Move:
        """Whatever is worth doing before moving on."""
        view = self.view
        if view.country == "town":
            return self.ask_around() or self.provision()
        keys = [each for each in view.offered("take") if "key" in view.things[each.target or 0].traits]
        return self.provision() or self.untried(keys)

    def ask_around(self) -> Move:
        view, journal = self.view, self.view.journal
        if not journal or journal.next_step != "next.ask":
            return None
        return self.untried(view.offered("promise", "talk"), view.day, times=CHATS)

    def needs(self) -> dict[str, int]:
        journal = self.view.journal
        goal = self.destination(journal) if journal else None
        return {"light": TORCHES, "kindles": 1, "edible": 2 * goal.days if goal else 0}

    def provision(self) -> Move:
        view = self.view
        buys = view.offered("buy")
        for trait, enough in self.needs().items() if buys else ():
            if view.count(trait) < enough and (
                buy := next((e for e in buys if trait in view.wares[e.target or 0].traits), None)
            ):
                return buy
        return None

    def destination(self, journal: Journal) -> Destination:
        unfinished = [journal.places[at] for at in self.sought.values() if at in journal.places]
        sites = [each for each in unfinished if each not in (journal.lair, journal.town)] + journal.leads
        if journal.next_step == "next.home" or (journal.besieged and journal.next_step == "next.confront"):
            return journal.town
        if journal.next_step == "next.gather":
            sites = unfinished + sites
        elif journal.next_step in AT_THE_LAIR:
            sites = [each for each in sites if each.id == journal.here and each in unfinished]
        elif journal.next_step == "next.ask" and not self.has_asked_enough():
            return next(iter(sites), journal.town)
        return min(sites, key=lambda each: each.days, default=journal.lair or journal.town)

    def has_asked_enough(self) -> bool:
        """Whether the town has been slept on for news, and had none."""
        return self.tried["nights waiting for news"] > 1

    def go_on(self) -> Move:
        view, journal = self.view, self.view.journal
        goal = self.destination(journal) if journal else None
        if view.country == "site":
            staying = goal.id == journal.here if journal and goal else not view.has_prize
            if staying and not self.must_withdraw():
                return self.go_deeper()
            if not view.outdoors:
                return self.head_for({view.chart.entrance})
        if journal and goal and goal.id != journal.here:
            return view.offer("travel", goal.id)
        if view.country == "town" and journal and journal.besieged and journal.next_step == "next.confront":
            return self.head_for({view.chart.entrance})
        self.tried["nights waiting for news"] += view.country == "town"
        return view.offer("leave") or view.offer("sleep")

    def must_withdraw(self) -> bool:
        return self.view.dark and not self.view.count("light")

    def go_deeper(self) -> Move:
        """To what has been seen, or else the unexplored, or else over the same ground again."""
        view = self.view
        self.tried["turns in", view.room] += 1
        rooms = [room for room in view.chart.exits if room != view.room]
        stalest = min(rooms, key=lambda room: self.tried["turns in", room], default=None)
        return self.head_for(self.aims(), {None}, {stalest})

    def aims(self) -> set[int | None]:
        return set(self.sought)

    def detours(self) -> dict[int, int]:
        return {}

    def head_for(self, *goals: set[int | None]) -> Move:
        """A step toward the first of these sets of rooms that there is a way to."""
        view = self.view
        ways = (first_step(view.chart, view.room, each, self.detours(), view.came_by) for each in goals if each)
        self.heading = way = next(filter(None, ways), None)
        return way and self.step(way)

    def step(self, way: Exit) -> Move:
        moves = (self.view.offer(verb, way.id) for verb in ("go", "pick", "force", "open"))
        return next(filter(None, moves), None)
