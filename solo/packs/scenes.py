"""A hand-set scene: a camp, and a few rooms in a line north of it. The demo and the tests play these."""

from typing import Any, Literal

from msgspec import Struct

from solo.packs.entries import Alertness, RoomKind


class SceneRoom(RoomKind, kw_only=True):
    name: str = "bare room"
    text: str = "Four walls and a floor."
    loot: str = ""
    foes: str = ""
    alert: Alertness = "busy"
    stance: Literal["hostile", "wary", "friendly"] | None = None
    guards: bool = False
    way: str = ""
    """The way in from the south, and below, any traits to add to it: locked, stuck."""
    way_is: set[str] = set()


class Scene(Struct, forbid_unknown_fields=True, kw_only=True):
    seed: str = "scene"
    theme: str = "granary"
    name: str = "Wren"
    calling: str = "fighter"
    level: int | None = None
    house: list[str] = []
    choices: list[str] = []
    """Options to take wherever they are offered in making the hero, each once. The rest are advised."""
    sheet: dict[str, Any] = {}
    """Fields of the hero's sheet to set outright."""
    gear: str = ""
    hp: int | None = None
    party: dict[str, str] = {}
    """Companions by name, each with a calling."""
    rooms: list[SceneRoom] = []
    start: int = 1
    """The room that play begins in. The camp is 0."""
