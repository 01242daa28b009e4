"""Anyone alive, and the bands that they go about in."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from solo.combat.conditions import Condition
from solo.combat.state import HELPLESS
from solo.packs.entries import Activity, Creature, Hours, Person, Pronoun, Want
from solo.rules.books import AnySheet
from solo.rules.monsters import Monster
from solo.rules.traits import Trait
from solo.rules.values import Actor, Health
from solo.world.notes import BandNote
from solo.world.things import Thing, first_with

Stance = Literal["hostile", "wary", "friendly", "cowed"]
Alert = Literal["asleep", "busy", "watching", "lurking", "distracted", "aware"]

UNTIL_THE_FIGHT_ENDS = 0
COMMON_GIFTS = (Trait.EDIBLE, Trait.LIGHT)


class Being(Struct, omit_defaults=True, kw_only=True):
    id: int
    name: str
    sheet: AnySheet
    hp: int
    health: Health = "up"
    proper: bool = False
    pronoun: Pronoun = "they"
    mark: str = ""
    """The adjective that tells it from its fellows."""
    kit: list[Thing] = []
    coins: int = 0
    conditions: dict[str, int] = {}
    """Each with the minute at which it ends."""
    ailments: list[str] = []
    person: Person | None = None
    creature: Creature | None = None
    hangs_back: bool = False
    holds_doors: bool = False
    ward: int | None = None
    """Whom they have been told to guard, by id."""
    quarry: int | None = None
    """Whom they have been told to go for, by id."""
    spares: bool = False
    sells: bool = False
    captive: bool = False
    curse: str = ""
    """An ailment that nothing but the story can end."""
    called_on: dict[str, int] = {}
    """The day on which each talent or find was last spent."""

    @property
    def actor(self) -> Actor[Any]:
        kind = self.creature.name if self.creature else ""
        family = self.creature.family if self.creature else ""
        ailments = [*self.ailments, self.curse] if self.curse else self.ailments
        return Actor(self.id, self.sheet, self.kit, ailments, self.coins, bool(kind), kind, family)

    @property
    def level(self) -> int:
        return self.sheet.hd if isinstance(self.sheet, Monster) else self.sheet.level

    @property
    def for_hire(self) -> bool:
        return self.person is not None and not isinstance(self.sheet, Monster)

    @property
    def able(self) -> bool:
        return self.health == "up" and HELPLESS.isdisjoint(self.conditions)

    def single_out_the_hero(self) -> None:
        if self.creature:
            self.creature = replace(self.creature, tactic="gang up")

    def has(self, trait: Trait) -> bool:
        return bool(self.creature and trait in self.creature.traits)

    def carried(self, *traits: Trait) -> Thing | None:
        return first_with(traits, self.kit)


class Approach(Struct, omit_defaults=True):
    """A band on its way to a room. It gets there after the player's next move."""

    room: int
    way: int
    why: Literal["wandering", "lured", "chasing"]
    announced: bool = False
    rooms_left: int = 0


class Moment(Struct, omit_defaults=True):
    """A lapse in a band's attention."""

    acts: int
    """How many of the hero's it will last, counting the one under way."""
    then: Alert
    one_head: bool = False
    """Only one of several is looking away."""


class Post(Struct):
    """The room that a band was drawn out of, and the minute from which it will go back."""

    room: int
    due: int


class Routine(Struct, omit_defaults=True, kw_only=True):
    round: list[int] = []
    """The rooms that they go to in turn, the next first."""
    sleeps: Hours | None = None
    otherwise: Activity | None = None
    """What they are at when their hours next change."""
    lookout: bool = False


class Band(Struct, omit_defaults=True, kw_only=True):
    """The creatures of one encounter. One with no room is out wandering."""

    id: int
    members: list[Being]
    activity: Activity
    alert: Alert
    worth: int
    room: int | None = None
    stance: Stance | None = None
    """Not settled until they notice the hero."""
    want: Want | None = None
    craves: str = ""
    """The one thing that will buy off a guardian."""
    dreads: str = ""
    """The one thing, of the kind that a guardian fears, that will cow it for good."""
    guards: bool = False
    hunts: bool = False
    """They have come for the hero, and cannot be bought or bullied."""
    given: int = 0
    gift: str = ""
    """What won them over, in the words that they will remember it by."""
    patience: int = 0
    facts_left: int = 2
    approach: Approach | None = None
    notes: set[BandNote] = set()
    moment: Moment | None = None
    post: Post | None = None
    routine: Routine | None = None
    errand: int | None = None
    """A room that they are making for."""
    group: str = ""
    """Bands of different groups are at odds."""
    wise_to: set[str] = set()
    """The ways of creeping by, and the things held up to scare them, that have been tried already."""

    def take_up_the_hunt(self) -> None:
        self.hunts = True
        self.stance = "hostile"
        self.want = None
        for member in self.members:
            member.single_out_the_hero()

    @property
    def leader(self) -> Being:
        for member in self.members:
            if member.able:
                return member
        return self.members[0]

    @property
    def kind(self) -> Creature:
        creature = self.leader.creature
        assert creature
        return creature

    @property
    def kinds(self) -> list[Creature]:
        return [member.creature for member in self.members if member.creature]

    @property
    def is_organized(self) -> bool:
        """Whether they have the wits to keep a watch and send for help."""
        leader = self.leader
        return not leader.has(Trait.MINDLESS) and (leader.has(Trait.SPEAKS) or leader.has(Trait.HANDS))

    def is_with(self, other: "Band") -> bool:
        """Those of no group hold by their own family."""
        is_akin = bool(self.group) or self.kind.family == other.kind.family
        return other is not self and self.group == other.group and is_akin and other.is_organized

    def is_against(self, other: "Band") -> bool:
        return bool(self.group and other.group) and self.group != other.group

    @property
    def hit_dice(self) -> int:
        return sum(kind.hd for kind in self.kinds)

    @property
    def is_a_known_threat(self) -> bool:
        """Hunters make themselves heard. Any others must have been seen."""
        return (self.hunts or BandNote.SEEN in self.notes) and self.opposes

    @property
    def appetite(self) -> int:
        """What every hero carries is wanted in quantity, and twice over by the hostile."""
        if not self.want or self.want.trait not in COMMON_GIFTS:
            return 1
        return max(len(self.present), self.hit_dice // 2) * (2 if self.stance == "hostile" else 1)

    @property
    def is_resolute(self) -> bool:
        """Guardians, hunters and villains have a purpose, and are not talked or scared out of it."""
        return self.guards or self.hunts or BandNote.VILLAIN in self.notes

    @property
    def opposes(self) -> bool:
        return self.stance not in ("friendly", "cowed") and bool(self.members) and self.leader.able

    @property
    def present(self) -> list[Being]:
        """The dead and the fled stay on the roll until a fight is over."""
        return [
            each for each in self.members if each.health == "up" and Condition.FLED not in each.conditions
        ]
