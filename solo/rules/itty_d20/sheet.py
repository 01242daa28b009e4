"""Character creation: what is written on the sheet."""

from solo.rules.rolls import Modifier
from solo.rules.values import Sheet

MAX_HP = 20
BASE_AC = 10
BASE_PERCEPTION = 10


class IttySheet(Sheet, tag="itty-d20", kw_only=True):
    skills: dict[str, int] = {}
    outfit: str = ""
    leaning: str = ""
    """Which way a character that the GM trains will go."""
    hour: float = 0.0
    """Progress toward the next hour played: encounters, or seconds at the keyboard."""
    banked_at: int | None = None
    """The level at which a point was put by."""
    rested_on: int = 0
    rests: list[str] = []

    def rank(self, skill: str) -> int:
        return self.skills.get(skill, 0)

    def skill(self, skill: str) -> Modifier:
        return Modifier(f"{skill} skill", self.rank(skill))

    @property
    def passive_perception(self) -> int:
        return BASE_PERCEPTION + self.rank("perception")
