"""A hand-set scene: a camp, and a few rooms in a line north of it. The demo and the tests play these."""

from typing import Any, Literal

from msgspec import Struct

from solo.packs.entries import Alertness, RoomKind


class SceneRoom(RoomKind, kw_only=True):
    name: str = "bare room"
    text: str = "Four walls and a floor."
    like: str = ""
    """A room of the theme, to take the name, text, details and light of."""
    loot: str = ""
    foes: str = ""
    alert: Alertness = "busy"
    stance: Literal["hostile", "wary", "friendly"] | None = None
    guards: bool = False
    way: str = ""
    """The way in from the south, and below, any traits to add to it: locked, stuck."""
    way_is: set[str] = set()


class Character(Struct, forbid_unknown_fields=True, kw_only=True):
    calling: str = "fighter"
    choices: list[str] = []
    """Options to take wherever they are offered in making them, each once. The rest are advised."""
    sheet: dict[str, Any] = {}
    """Fields of their sheet to set outright."""
    gear: str = ""
    """What they carry besides the usual outfit."""
    hp: int | None = None


class Scene(Character, kw_only=True):
    """The fields of a character are the hero's."""

    seed: str = "scene"
    theme: str = "granary"
    prize: str = ""
    """One of the theme's prizes. It is in play if a room has it as loot."""
    name: str = "Wren"
    level: int | None = None
    house: list[str] = []
    party: dict[str, str | Character] = {}
    """Companions by name, each with a calling or set out in full."""
    rooms: list[SceneRoom] = []
    start: int = 1
    """The room that play begins in. The camp is 0."""
