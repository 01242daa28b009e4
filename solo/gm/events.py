"""What the GM reports. Prose, `why` and the JSON output are all views of these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Union

from solo.gm.intents import Question
from solo.gm.state import Entry, EntryKind, NamedRoll
from solo.rules.rolls import Roll
from solo.rules.values import Load
from solo.world.beings import Being
from solo.world.campaign import Campaign
from solo.world.places import Room, Site
from solo.world.things import Thing, Way


@dataclass(frozen=True)
class Group:
    """Several beings as one noun: "two goblins" when they are new, "the goblins" afterward."""

    members: Sequence[Being]
    new: bool = False


Role = Union[Being, Thing, Group, "Happened", "Recited", Sequence[Thing], Sequence[str], str, int]
Roles = Mapping[str, Role]
Tone = Literal["plain", "warning", "tip"]


@dataclass(frozen=True)
class Happened:
    """A fact of the story, told by one of the lines in content/narration."""

    line: str
    roles: Roles = field(default_factory=dict)
    tone: Tone = "plain"


@dataclass(frozen=True)
class Recited:
    """A fact that an entry tells in its own words."""

    text: str
    roles: Roles = field(default_factory=dict)
    tone: Tone = "plain"


@dataclass(frozen=True)
class Said:
    speaker: Being
    words: Sequence[Happened | Recited]


@dataclass(frozen=True)
class Tried:
    """A verb that changes nothing. The reply is chosen by the first of `traits` that has one."""

    verb: str
    traits: Sequence[str]
    roles: Roles


@dataclass(frozen=True)
class Paused:
    """What follows is a new paragraph."""


@dataclass(frozen=True)
class Rolled:
    roll: Roll
    roller: Being | None
    quiet: bool = False
    """The GM's own business: `why` shows it, and the story does not."""


@dataclass(frozen=True)
class Gained:
    experience: int


@dataclass(frozen=True)
class Asked:
    question: Question


@dataclass(frozen=True)
class Titled:
    title: str
    notes: Sequence[Happened] = ()


@dataclass(frozen=True)
class Exit:
    way: Way
    direction: str
    leads_to: str


@dataclass(frozen=True)
class WaysSeen:
    exits: Sequence[Exit]


@dataclass(frozen=True)
class Listed:
    """Labels, each with something to say about it."""

    rows: Sequence[tuple[Role, Happened | Recited]]


@dataclass(frozen=True)
class KitShown:
    owner: Being
    items: Sequence[tuple[Thing, float, str]]
    """Each with its share of the load, and its figures."""
    load: Load


@dataclass(frozen=True)
class MapShown:
    site: Site
    here: Room


@dataclass(frozen=True)
class RegionShown:
    campaign: Campaign


@dataclass(frozen=True)
class Chronicled:
    """For the journal, not the screen."""

    told: Happened | Recited
    day: int
    place: str
    kind: EntryKind = "story"
    question: str = ""


@dataclass(frozen=True)
class JournalShown:
    entries: Sequence[Entry]


@dataclass(frozen=True)
class Explained:
    rolls: Sequence[NamedRoll]


@dataclass(frozen=True)
class Consulted:
    """The player has opened the help or the rules."""

    book: Literal["help", "rules"]
    topic: str


Event = (
    Happened | Recited | Said | Tried | Paused | Rolled | Gained | Asked | Titled | WaysSeen | Listed
    | KitShown | MapShown | RegionShown | Chronicled | JournalShown | Explained | Consulted
)  # fmt: skip


class Refusal(Exception):
    """Understood, but not possible here. Whatever the command had changed is undone."""

    def __init__(self, line: str, /, **roles: Role) -> None:
        super().__init__(line)
        self.event = Happened(line, roles)


class Query(Exception):
    """The GM needs an answer first. Whatever the command had changed is undone."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.line)
        self.question = question
