"""The state as bytes, for undoing a command and for saving."""

from collections.abc import Callable
from functools import cache

from msgspec import Raw, json
from msgspec.structs import asdict

from solo.gm.state import State

encode = json.Encoder().encode
decode = json.Decoder(State).decode


@cache
def _decoder_for(part: str) -> Callable[[bytes], object]:
    return json.Decoder(State.__annotations__[part]).decode


class Proofreader:
    """A state that would not load again must never replace one that does.

    Only the parts that have changed are read back, so a long campaign costs little more than a new one.
    """

    def __init__(self) -> None:
        self._sound: dict[str, bytes] = {}

    def checked(self, state: State) -> bytes:
        parts = {name: encode(value) for name, value in asdict(state).items()}
        for name, part in parts.items():
            if part != self._sound.get(name):
                _decoder_for(name)(part)
        self._sound = parts
        return encode({name: Raw(part) for name, part in parts.items()})
