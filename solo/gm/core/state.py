"""Everything that a game is. This is what gets saved."""

from typing import Literal

from msgspec import Struct, field

from solo.combat.state import Fight
from solo.gm.core.intents import Grounds, Intent, Question
from solo.packs.adventures.plan import Adventure
from solo.packs.setting import Setting
from solo.rules.rolls import Roll
from solo.world.beings import Being
from solo.world.bonds import Bond
from solo.world.campaign import Campaign
from solo.world.places import Site

Ending = Literal["won", "lost", "dead", "left", "retired"]
EntryKind = Literal["story", "quote", "note", "oracle"]

HERO = 1
TURN = 10
HOUR = 60
DAY = 24 * HOUR
AFTER_DAWN = 2 * HOUR
"""Days run from dawn, and a game starts this long after it."""
DAYLIGHT = 14 * HOUR


class Options(Struct, omit_defaults=True, kw_only=True):
    """What was settled when the game was started."""

    seed: str
    book: str
    house: dict[str, bool] = {}
    setting: str
    theme: str = ""
    calling: str = ""
    name: str = ""
    level: int
    quick: bool = False
    real_dice: bool = False
    campaign: bool = False
    goal: str = ""
    passed_over: list[str] = []
    """Themes, camps, prizes and villains that this player has met in other games."""
    pack: Setting | None = None
    """The player's own content, kept here so that the game opens when the files have moved."""
    adventure: Adventure | None = None
    """A written site to play. Once it is built, the game has no more need of it."""


class Battle(Struct):
    band: int
    lineup: list[int]
    """The id of the being at each place in the fight."""
    fight: Fight


class Throws(Struct, omit_defaults=True):
    """A command that is waiting on the player's real dice, to be run again from the start."""

    intent: Intent
    count: int
    sides: int
    purpose: str
    faces: list[tuple[int, ...]] = []
    told: int = 0
    """How many of its events the player has already been told."""


class NamedRoll(Struct, array_like=True):
    roller: str
    roll: Roll


class JournalEntry(Struct, omit_defaults=True):
    """A finished line of the journal."""

    day: int
    place: str
    text: str
    kind: EntryKind = "story"
    action: str = ""
    rolls: list[str] = []
    question: str = ""
    speaker: str = ""
    heading: str = ""
    """The title of a chapter that it begins."""


class UndoPoint(Struct, frozen=True):
    """The last command that changed anything."""

    line: str
    before: int
    """The number of the last line before it."""
    interpreted: bool


class Memory(Struct, omit_defaults=True):
    """The thread of the conversation between player and GM. None of it grows with play."""

    last: str = ""
    it: int | None = None
    mentioned: list[int] = []
    """The things that were last listed or handled together."""
    speaker: int | None = None
    talking: bool = False
    unfinished: str = ""
    """A command that lacked its noun, which the next line may supply."""
    misspelled: tuple[str, str] | None = None
    """The last line, and the word of it that `oops WORD` would replace."""
    lines: int = 0
    interpreted: bool = False
    """Whether the command that is waiting on an answer was more than a plain one."""
    undo: UndoPoint | None = None
    plan: Intent | None = None
    """One whose stakes have been stated, and that may yet be carried out."""
    on_signal: dict[str, str] = {}
    """The order that each companion is keeping until the hero gives the signal."""
    grounds: Grounds | None = None
    rolls: list[NamedRoll] = []
    rolls_are_fresh: bool = False
    counts: dict[str, int] = {}
    """How often each line, tip and remark has been used."""


class Claim(Struct, frozen=True, array_like=True):
    to: int
    echo: str
    """What the hero said, as its hearer would repeat it."""


class Conversation(Struct, omit_defaults=True):
    """What has passed between the hero and the people that they meet. gm/talk/record.py caps each list."""

    focus: list[str] = []
    """The topics under discussion, the latest first."""
    fresh: int = 0
    """How many of them came up in the last thing that was said."""
    heard: list[str] = []
    told: dict[int, int] = {}
    """Who gave each answer, by its fingerprint."""
    last_asked: str = ""
    last_said: str = ""
    last_said_by: int | None = None
    said_before: str = ""
    day: int = 0
    remarks: list[int] = []
    """Those that have been made on that day."""
    claims: list[Claim] = []
    fallen: list[str] = []
    unmourned: list[str] = []


class State(Struct, omit_defaults=True, kw_only=True):
    options: Options
    hero: Being
    made: bool = False
    level_told: int = 0
    level_taken: int = 0
    """The level up to which the hero's choices are all made."""
    companions: list[Being] = []
    bonds: dict[int, Bond] = {}
    """With each companion, present or former, by id."""
    site: Site
    room: int
    came_by: int | None = None
    campaign: Campaign | None = None
    bound_for: int = 0
    """The place that the hero was traveling to when something stopped them."""
    homeward: list[Being] = []
    """Companions who have left, and will be in town when the hero next is."""
    names: dict[str, str] = {}
    """This setting's words for the rulebook's."""
    synonyms: dict[str, str] = {}
    """The GM's words for this setting's, tried when a command is not understood as it stands."""
    met: list[str] = []
    journal: list[JournalEntry] = []
    chapters: list[str] = []
    battle: Battle | None = None
    question: Question | None = None
    throws: Throws | None = None
    ending: Ending | None = None
    epitaph: str = ""
    step: int = 0
    turn: int = 0
    minutes: int = 0
    draws: int = 0
    """Commands that have used the dice. Each gets its own stream, so the others change no roll."""
    last_id: int = HERO
    tally: dict[str, int] = {}
    memory: Memory = field(default_factory=Memory)
    conversation: Conversation = field(default_factory=Conversation)

    @property
    def day(self) -> int:
        return 1 + (self.minutes + AFTER_DAWN) // DAY

    @property
    def until_dawn(self) -> int:
        return self.day * DAY - AFTER_DAWN - self.minutes

    @property
    def until_night(self) -> int:
        """Nothing, from nightfall to dawn."""
        return max(0, self.until_dawn - (DAY - DAYLIGHT))

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def count(self, what: str, amount: int = 1) -> None:
        self.tally[what] = self.tally.get(what, 0) + amount
