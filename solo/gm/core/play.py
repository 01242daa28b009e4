"""Everything that one command works with: the state, the rules, the dice, and what has been told so far."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from solo.combat.conditions import Condition
from solo.dice import Dice, SeededDice
from solo.gm.core.events import (
    Chronicled,
    Event,
    Gained,
    Group,
    Happened,
    Paused,
    Recited,
    Role,
    Rolled,
    Said,
)
from solo.gm.core.happenings import Declared, Escaped, Happening, Startled, TipOffered
from solo.gm.core.state import EntryKind, State
from solo.gm.core.verdicts import Refusal
from solo.packs.entries import Moment
from solo.packs.setting import Setting
from solo.rules.books import Rules
from solo.rules.fiction import Difficulty, Task
from solo.rules.powers import Knack
from solo.rules.rolls import Call, Modifiers, Roll
from solo.rules.traits import Trait
from solo.world.beings import Band, Being
from solo.world.campaign import Campaign
from solo.world.generate.maker import Maker
from solo.world.places import Room, Site
from solo.world.things import Thing, Way, first_with

H = TypeVar("H", bound=Happening)
Listener = Callable[["Play", Any], None]
Listeners = Mapping[type[Happening], Callable[[], Listener]]


class Shelf(Protocol):
    """Where the GM keeps what is not needed at the table: distant sites, and old chapters of the journal."""

    def put(self, data: bytes) -> str: ...

    def get(self, name: str) -> bytes: ...

    def retire(self, name: str) -> None: ...


class Play(Struct, dict=True):
    state: State
    rules: Rules
    dice: Dice
    load_setting: Callable[[], Setting]
    shelf: Shelf
    listeners: Listeners
    events: list[Event] = []
    happenings: list[Happening] = []

    # Happenings

    def announce(self, happening: Happening) -> None:
        self.happenings.append(happening)
        if find_listener := self.listeners.get(type(happening)):
            listener = find_listener()
            listener(self, happening)

    def happened(self, kind: type[H]) -> list[H]:
        """Each happening of this kind so far in this command."""
        return [each for each in self.happenings if isinstance(each, kind)] if self.happenings else []

    def latest(self, kind: type[H]) -> H | None:
        return next(reversed(self.happened(kind)), None)

    @property
    def startled(self) -> bool:
        return bool(self.happened(Startled))

    @property
    def is_fleeing(self) -> bool:
        return any(each.way for each in self.happened(Declared))

    # Who and what is here

    @property
    def hero(self) -> Being:
        return self.state.hero

    @property
    def party(self) -> list[Being]:
        return [being for being in (self.state.hero, *self.state.companions) if being.health != "dead"]

    @property
    def helpers(self) -> list[Being]:
        return [being for being in (self.state.hero, *self.state.companions) if being.able]

    @property
    def site(self) -> Site:
        return self.state.site

    @property
    def campaign(self) -> Campaign:
        assert self.state.campaign
        return self.state.campaign

    @property
    def is_abroad(self) -> bool:
        """In a campaign's town or open country."""
        return self.state.campaign is not None and self.site.kind != "site"

    @property
    def prize(self) -> Thing | None:
        """What this site was entered for, once the party has it."""
        wanted = self.site.prize and self.site.prize.item
        return next(
            (thing for thing in self.carried if thing.name == wanted and thing.has(Trait.PRIZE)), None
        )

    @property
    def is_homeward(self) -> bool:
        """Whether all that is left to do in this site is to get out."""
        return self.prize is not None if self.site.aim == "prize" else self.site.sought is None

    @property
    def neighbors(self) -> list[Being]:
        """Everyone who can be called on: those in the room, and in a town, all the rest."""
        here = self.room
        people = [*here.people]
        if self.state.site.kind == "town" and not self.opposition:
            for room in self.state.site.rooms:
                if room is not here:
                    people += room.people
        return people + self.escorted if self.state.homeward else people

    @property
    def escorted(self) -> list[Being]:
        """A goal's freed captive walks home with the party, and takes no part in fights."""
        quest = self.state.campaign and self.state.campaign.quest
        if not (quest and quest.freed and self.state.homeward):
            return []
        name = quest.kin.partition(",")[0]
        return [
            each for each in self.state.homeward if each.name == name and not self.campaign.folk[each.id].gone
        ]

    @property
    def merchants(self) -> list[Being]:
        """Those in this room first, then whoever has the most to sell."""
        sellers = [being for being in self.neighbors if being.sells]
        if len(sellers) < 2:
            return sellers
        here = {being.id for being in self.room.people}
        return sorted(sellers, key=lambda being: (being.id not in here, -len(being.kit)))

    @property
    def room(self) -> Room:
        return self.state.site.room(self.state.room)

    @property
    def exits(self) -> list[Way]:
        return self.state.site.exits(self.state.room)

    @property
    def band(self) -> Band | None:
        """The creatures in this room, unless they are still lying in wait."""
        band = self.state.site.band_in(self.state.room)
        return band if band and band.alert != "lurking" else None

    @property
    def opposition(self) -> Band | None:
        band = self.band
        return band if band and band.opposes else None

    def band_of(self, creature: Being) -> Band:
        return next(band for band in self.site.bands if any(each is creature for each in band.members))

    def require_peace(self) -> None:
        if band := self.opposition:
            raise Refusal("refuse.not-alone", foes=self.foes(band))

    @property
    def carried(self) -> list[Thing]:
        things: list[Thing] = []
        for being in (self.state.hero, *self.state.companions):
            if being.health != "dead":
                things += being.kit
        return things

    def tool(self, *traits: Trait) -> Thing | None:
        """Something with one of these traits, in anybody's pack."""
        return first_with(traits, self.carried)

    def carries(self, name: str) -> Thing | None:
        for being in (self.state.hero, *self.state.companions):
            for thing in being.kit:
                if thing.name == name and being.health != "dead":
                    return thing
        return None

    def feature(self, *traits: Trait) -> Thing | None:
        return first_with(traits, self.room.things)

    def owner(self, thing: Thing) -> Being | None:
        for being in self.party:
            for each in being.kit:
                if each is thing:
                    return being
        return None

    @property
    def dark(self) -> bool:
        room = self.room
        if room.lit or first_with((Trait.LIT,), self.carried + room.things):
            return False
        return not any(
            Condition.GLOWING in each.conditions or each.actor.has(Knack.GLOW) for each in self.party
        )

    @property
    def can_sneak(self) -> bool:
        return self.rules.attempt(self.hero.actor, "sneak", "easy", ()).verdict is not False

    def foes(self, band: Band, new: bool = False) -> Group:
        return Group(band.present or band.members, new)

    def roller(self, roll: Roll) -> Being | None:
        groups = (
            [self.hero],
            self.state.companions,
            *[band.members for band in self.site.bands],
            self.room.people,
        )
        return next((being for group in groups for being in group if being.id == roll.call.who), None)

    @cached_property
    def maker(self) -> Maker:
        return Maker(self.load_setting(), self.rules, self.dice, self.state.new_id)

    @cached_property
    def flavor_dice(self) -> Dice:
        """Chance that only colors the telling, kept apart from the dice."""
        return SeededDice(self.state.options.seed, "whim", self.state.turn, self.state.last_id)

    # Rolling

    def show(self, rolls: Iterable[Roll], quiet: bool = False) -> None:
        self.events += [Rolled(roll, self.roller(roll), quiet) for roll in rolls]

    def roll(self, call: Call, quiet: bool = False) -> Roll:
        roll = call.roll(self.dice)
        self.show([roll], quiet)
        return roll

    def best_at(
        self, task: Task, difficulty: Difficulty = "easy", edges: Modifiers = (), asked: int | None = None
    ) -> tuple[Being, Call]:
        """Whoever was asked, or else whoever has the best chance, the hero on a tie."""
        hands = [each for each in self.helpers if each.id == asked] or self.helpers
        calls = [(each, self.rules.attempt(each.actor, task, difficulty, edges)) for each in hands]
        return max(calls, key=lambda pair: pair[1].chance)

    # Telling

    def tell(self, line: str, /, **roles: Role) -> None:
        self.events.append(Happened(line, roles))

    def warn(self, line: str, /, **roles: Role) -> None:
        self.events.append(Happened(line, roles, "warning"))

    def recite(self, text: str, /, **roles: Role) -> None:
        self.events.append(Recited(text, roles))

    def chronicle(self, line: str, /, **roles: Role) -> None:
        self.chronicle_all([Happened(line, roles)])

    def chronicle_all(self, events: Iterable[Event], kind: EntryKind = "story", question: str = "") -> None:
        told = [event for event in events if isinstance(event, Happened | Recited)]
        self.events += [Chronicled(each, self.state.day, self.site.title, kind, question) for each in told]

    def chronicle_last(self, heading: str = "") -> None:
        """What has just been told, word for word. With a heading, it begins a chapter."""
        if isinstance(told := self.events[-1], Happened | Recited):
            self.events.append(Chronicled(told, self.state.day, self.site.title, "quote", heading=heading))

    def hush(self, since: int) -> None:
        """Leave out the small change of what has happened since there were this many events."""
        self.events[since:] = [event for event in self.events[since:] if isinstance(event, Chronicled)]

    @contextmanager
    def offstage(self, room: int) -> Iterator[None]:
        """Have things happen in a room by the usual rules, with nothing told but any experience.

        Those who run have not seen the hero, and so raise no alarm.
        """
        here = self.state.room
        since = len(self.events)
        announced = len(self.happenings)
        self.state.room = room
        yield
        self.happenings[announced:] = [
            each for each in self.happenings[announced:] if not isinstance(each, Escaped)
        ]
        self.state.room = here
        self.events[since:] = [each for each in self.events[since:] if isinstance(each, Chronicled | Gained)]

    def say(self, speaker: Being, *words: Happened | Recited, in_passing: bool = False) -> None:
        """A pack may leave a line of speech blank, and then nothing is said."""
        if spoken := [each for each in words if isinstance(each, Happened) or each.text.strip()]:
            self.events.append(Said(speaker, spoken, in_passing=in_passing))
        else:
            self.tell("speech.none", who=speaker)

    def calling(self, being: Being) -> str:
        calling = self.rules.calling(being.sheet)
        return self.state.names.get(calling, calling)

    def trait(self, trait: str) -> str:
        """How a player would name something with this trait."""
        return self.load_setting().labels.get(trait, trait)

    def pause(self) -> None:
        self.events.append(Paused())

    def times_before(self, what: str) -> int:
        counts = self.state.memory.counts
        counts[what] = counts.get(what, 0) + 1
        return counts[what] - 1

    def in_turn(self, what: str, wordings: Sequence[str]) -> str:
        """An entry's own wordings come one after another, from a different start in each game."""
        start = SeededDice(self.state.options.seed, "wording", what).d(len(wordings))
        return wordings[(start + self.times_before(what)) % len(wordings)]

    def tip(self, line: str, /, **roles: Role) -> None:
        """Advice on what to type, given once. One that later events overtake waits for another occasion."""
        if f"{line} given" not in self.state.memory.counts:
            self.announce(TipOffered(Happened(line, roles, "tip")))

    def advise(self) -> None:
        if (offered := self.latest(TipOffered)) and not self.state.ending:
            self.times_before(f"{offered.tip.line} given")
            self.events.append(offered.tip)

    def remark(self, moment: Moment, speaker: Being | None = None) -> None:
        """A companion speaks up, if they have anything left to say about such moments."""
        companions = [being for being in self.state.companions if being.able]
        speaker = speaker or (self.flavor_dice.pick(companions) if companions else None)
        if speaker and speaker.person:
            remarks = speaker.person.remarks.get(moment, [])
            if (used := self.times_before(f"{speaker.name} {moment}")) < len(remarks):
                self.say(speaker, Recited(remarks[used]))
