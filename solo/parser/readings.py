"""One way of taking a clause, and the marks that its words leave on it."""

from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from solo.gm.core.intents import Intent
from solo.parser.naming.matching import Match
from solo.parser.tokens import Tokens


class Mood(IntEnum):
    """Where a clause has more than one, the later here prevails."""

    DO = 0
    REQUEST = 1
    """ "Can I…?" It is answered, and then offered."""
    ASK = 2
    FORBID = 3


class Marks(Struct, frozen=True):
    """What a stretch of words costs, and what it adds to the reading besides the verb and its nouns."""

    cost: float = 0
    doubt: float = 0
    mood: Mood = Mood.DO
    unread: Tokens = ()
    """Words that were left over or guessed at."""
    condition: Tokens = ()
    tool: Match | None = None
    minutes: int = 0
    times: int = 0
    has_purpose: bool = False
    has_adjunct: bool = False
    interpreted: bool = False
    """There is more to it than a plain command."""
    prepositions: tuple[str, ...] = ()
    """Those of the phrases that were set aside, which may have held one of the verb's nouns."""
    names_a_place: bool = False
    passed_over: str = ""
    """Another clause of the line, which may bear on this one."""
    set_aside: Tokens = ()
    """A purpose or an aside, whose words were not looked into."""
    skips_a_deed: bool = False
    """It takes what follows "to" for the command, and what comes before for only the means."""
    fitted: int = 0
    """A bit for each place that a word or a slot of its pattern takes. Only kept for prose."""

    def __add__(self, other: "Marks") -> "Marks":
        if other is NO_MARKS:
            return self
        return Marks(
            self.cost + other.cost,
            self.doubt + other.doubt,
            max(self.mood, other.mood),
            self.unread + other.unread,
            self.condition + other.condition,
            self.tool or other.tool,
            self.minutes + other.minutes,
            self.times or other.times,
            self.has_purpose or other.has_purpose,
            self.has_adjunct or other.has_adjunct,
            self.interpreted or other.interpreted,
            self.prepositions + other.prepositions,
            self.names_a_place or other.names_a_place,
            self.passed_over or other.passed_over,
            self.set_aside or other.set_aside,
            self.skips_a_deed or other.skips_a_deed,
            self.fitted | other.fitted,
        )

    def in_spite_of(self, misgivings: "Marks") -> "Marks":
        """A doubt from another clause is not made worse by one in this."""
        return replace(self + misgivings, doubt=max(self.doubt, misgivings.doubt))


NO_MARKS = Marks()


class Reading(Struct, frozen=True):
    intent: Intent
    marks: Marks
    lacks: str = ""
    """The slot that the verb needs and was not given."""
    is_sweeping: bool = False
    """It was worked out from "everything except", and the player has not seen the list."""

    @property
    def cost(self) -> float:
        return self.marks.cost + self.marks.doubt
