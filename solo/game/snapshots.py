"""The state as bytes, for undoing a command and for saving."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache

from msgspec import Raw, Struct, json
from msgspec.structs import asdict

from solo.gm.core.state import Memory, State
from solo.world.beings import Band, Being
from solo.world.campaign import Campaign
from solo.world.places import Room, Site

IN_PARTS = (Site, Campaign, Memory)
ONE_BY_ONE = (Room, Band, Being)
"""A list of these is long, and a command changes few of them."""

encode = json.Encoder().encode
_split = json.Decoder(list[Raw]).decode


def decode(data: bytes) -> State:
    return json.decode(data, type=State)


@cache
def _decoder_for(whole: type, part: str) -> Callable[[bytes], object]:
    return json.Decoder(whole.__annotations__[part]).decode


class Proofreader:
    """A state that would not load again must never replace one that does.

    Only the parts that have changed are read back, so a long campaign costs little more than a new one.
    """

    def __init__(self) -> None:
        self._sound: defaultdict[type, dict[str, bytes]] = defaultdict(dict)

    def checked(self, state: State) -> bytes:
        return encode(self._parts(state))

    def _parts(self, whole: Struct) -> dict[str, object]:
        sound = self._sound[type(whole)]
        parts = asdict(whole)
        for name, part in parts.items():
            if type(part) in IN_PARTS:
                parts[name] = self._parts(part)
                continue

            data = encode(part)
            if data != sound.get(name):
                unread = _new_items(data, sound.get(name, b"[]")) if _is_one_by_one(part) else data
                _decoder_for(type(whole), name)(unread)
                sound[name] = data
            parts[name] = Raw(data)
        return parts


def _is_one_by_one(part: object) -> bool:
    return isinstance(part, list) and bool(part) and isinstance(part[0], ONE_BY_ONE)


def _new_items(items: bytes, old_items: bytes) -> bytes:
    old = _split(old_items)
    return encode([each for each in _split(items) if each not in old])
