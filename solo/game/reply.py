"""What a line of input gets back."""

from dataclasses import dataclass, field
from typing import Literal

from solo.language.page import Line, unwrapped
from solo.rules.rolls import Roll

Status = Literal["done", "refused", "asked", "unknown"]
Mode = Literal["explore", "travel", "town", "talk", "combat", "question", "over"]


@dataclass
class Reply:
    status: Status
    verb: str | None
    lines: list[Line] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)

    @property
    def text(self) -> str:
        return unwrapped(self.lines)
