"""The entries a pack can hold. docs/packs.md describes every field."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from solo.combat.arena import Special, Tactic
from solo.rules.fiction import Difficulty, Effect
from solo.rules.monsters import MOST_ATTACKS, MOST_HIT_DICE
from solo.rules.powers import Find

Pronoun = Literal["he", "she", "they", "it"]
Alertness = Literal["asleep", "busy", "watching", "lurking"]
Hours = Literal["day", "night"]
Moment = Literal["joins", "idle", "danger", "hurt", "victory", "peace", "trap", "prize", "parting"]

REFERENCE = "Solo's reference bestiary"
"""The `source` of a creature whose figures are our own estimate."""

COLLAPSE = "Somewhere behind you, a great deal of something comes down."

T = TypeVar("T")
Some = Annotated[list[T], Meta(min_length=1)]
"""What the GM picks from, and so cannot be left empty."""
SomeByName = Annotated[dict[str, T], Meta(min_length=1)]


class Entry(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    """Anything with a name, which is its TOML key unless it says otherwise."""

    name: str = ""


class Use(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    """What certain verbs do to one particular thing."""

    verbs: list[str]
    text: str
    effects: list[Effect] = []
    needs: str = ""
    spends: bool = False
    once: bool = True
    scene: str = ""
    look: str = ""


class Trap(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    on: Literal["floor", "lid"]
    springs: str
    effects: list[Effect]
    foils: list[str]
    foiled: str
    spent: str
    difficulty: Difficulty = "easy"


class ThingKind(Entry, kw_only=True):
    """An item, a feature of a room, a trap's tell or a way between rooms."""

    look: str
    plural: str = ""
    aliases: list[str] = []
    traits: set[str] = set()
    scene: str = ""
    details: dict[str, str] = {}
    writing: str = ""
    holds: str = ""
    uses: list[Use] = []
    trap: Trap | None = None
    opens: str = ""
    becomes: str = ""
    """The item that a trap is once taken up, or the trap that an item is once set."""
    gear: str = ""
    bulk: Literal["petty", "normal", "heavy"] = "normal"
    stack: Annotated[int, Meta(ge=1)] = 1
    kg: float = 0.0
    price: int = 0
    fuel: int = 0
    find: Find | None = None


class RoomKind(Entry, kw_only=True):
    text: str
    details: dict[str, str] = {}
    size: Literal["small", "medium", "large"] = "medium"
    lit: bool = False
    features: list[str] = []
    top: bool = False
    """It has sky or daylight, and so is never put on a lower level."""


class Gate(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    """A way that a mechanism blocks and clears."""

    way: str
    blocked: str
    """What it is while it cannot be passed: "under water"."""


class Mechanism(ThingKind, kw_only=True):
    """A control in one room that acts on others. The fields of a thing are the control's."""

    does: Literal["sweep", "spread", "call"]
    verbs: Some[str]
    needs: str = ""
    starts: str
    stops: str = ""
    """With none, it cannot be worked back."""
    clears: Gate | None = None
    blocks: Gate | None = None
    sign: str = ""
    """A sentence for each room that it would reach."""
    at_work: str = ""
    after: str = ""
    heard: str = ""
    """What the hero hears when it reaches creatures elsewhere."""
    effects: list[Effect] = []
    rumor: str = ""


class Want(Entry, kw_only=True):
    trait: str
    label: str
    sign: str
    asks: Some[str]


class Activity(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    text: str
    alert: Alertness
    sound: str
    want: str = ""
    details: dict[str, str] = {}
    written: Literal["", "counted", "uncounted"] = ""
    """For the words of a user's row, which tell of the whole band: whether they say how many there are."""


class Attack(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One line of what a creature does in a turn of melee. What it leaves out is the creature's own."""

    name: str = ""
    damage: str = ""
    count: Annotated[int, Meta(ge=1, le=MOST_ATTACKS)] = 1
    to_hit: int | None = None


class Creature(Entry, kw_only=True):
    hd: Annotated[int, Meta(ge=1, le=MOST_HIT_DICE)]
    plural: str = ""
    aliases: list[str] = []
    pronoun: Pronoun = "it"
    family: str = ""
    look: str = ""
    marks: list[str] = []
    traits: set[str] = set()
    temper: Literal["savage", "surly", "calm"] = "surly"
    hostile: Annotated[float, Meta(ge=0, le=1)] | None = None
    """The chance that it is met hostile, and otherwise friendly. This takes the place of `temper`."""
    nerve: Annotated[int, Meta(ge=2, le=12)] = 7
    tactic: Tactic = "charge"
    speed: Literal["slow", "normal", "fast"] = "normal"
    victory: Literal["rob", "ransom", "bind", "leave"] = "leave"
    attack: str = "blow"
    missile: str = ""
    hits: list[str] = []
    venom: bool = False
    special: Special | None = None
    want: str = ""
    fears: str = ""
    lore: str = ""
    goes_by: str = ""
    """The name that it gives on making peace, if its story has one."""
    trace: str = ""
    greetings: list[str] = []
    thanks: str = ""
    terms: str = ""
    """What it says to someone who asks to get by, if it has no want and takes no toll."""
    activities: list[Activity] = []
    carries: str = ""
    hp: int | None = None
    defense: int | None = None
    to_hit: int | None = None
    damage: str = ""
    agility: int = 0
    calling: str = ""
    level: int = 1
    attacks: list[Attack] = []
    appearing: str = ""
    """How many are usually met, as dice or a number."""
    source: str = ""
    """Where its figures are from, if not from a setting or a pack's TOML: `REFERENCE`, or a file's name."""
    left_out: list[str] = []
    """What its stat block has and the game does not play."""

    def __post_init__(self) -> None:
        if self.attacks and sum(attack.count for attack in self.attacks) > MOST_ATTACKS:
            raise ValueError(f"A creature can make at most {MOST_ATTACKS} attacks in a turn")


class Person(Entry, kw_only=True):
    """Someone met at the entrance: a companion for hire, or a peddler."""

    pronoun: Pronoun
    trade: str
    scene: str
    look: str
    pitch: str
    calling: str = ""
    details: dict[str, str] = {}
    remarks: dict[Moment, list[str]] = {}


class Local(Person, kw_only=True):
    """Someone whom an adventure puts in a room. Everything about them may be left out."""

    pronoun: Pronoun = "they"
    trade: str = "stranger"
    scene: str = ""
    look: str = ""
    pitch: str = ""
    sells: str = ""
    captive: bool = False
    knows: dict[str, str | list[str] | dict[str, str | list[str]]] = {}
    """What they can tell, by the names of each topic."""


class Prize(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    item: str
    hook: str
    taken: str
    ending: str


class Story(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    """Something that happened in a site, to be pieced together from the features that it left."""

    traces: Some[str]
    ending: str


class Theme(Entry, kw_only=True):
    titles: Some[str]
    entrance: RoomKind
    entrances: dict[str, RoomKind] = {}
    """Other camps, so that two sites do not open alike."""
    mouth: str
    rooms: dict[str, RoomKind]
    vaults: SomeByName[RoomKind]
    prizes: Some[Prize]
    omens: list[str]
    ways: str
    secrets: str
    features: str
    traps: str
    encounters: str
    wanderers: str
    guardians: str
    perils: str = ""
    finds: str = "trinkets"
    stairs: str = "plain-stairs"
    drops: str = "plain-drops"
    shortcuts: str = "plain-shortcuts"
    side_doors: str = "plain-side-doors"
    feuds: str = "plain-feuds"
    mechanisms: list[str] = []
    stories: list[Story] = []
    collapse: str = COLLAPSE

    def every_room(self) -> list[RoomKind]:
        return [self.entrance, *self.entrances.values(), *self.rooms.values(), *self.vaults.values()]

    def room_named(self, name: str) -> RoomKind | None:
        return next((room for room in self.every_room() if room.name == name), None)


class Weather(Entry, kw_only=True):
    text: str
    needs: str = ""
