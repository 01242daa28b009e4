"""What people can tell, as it is written in content/talk or in a pack. docs/packs.md gives the format."""

from collections.abc import Iterator, Mapping
from functools import cache
from zlib import compress, decompress

from msgspec import Struct, msgpack

from solo.packs.files import content_folder, read_toml
from solo.packs.parsed import worked_out

Lines = dict[str, str | list[str]]
"""Each line, or list of them, under its aspects and cue words."""
Script = dict[str, Lines]
"""All that one entry gives people to say, by the names of each topic."""

SPEAKER = "me"
ENTRY = "it"
REPLIES = "replies"
KIN = "kin"
PRONOUN = "pronoun"
PART = "part"
"""With a plot and one of its roles, the owner of what whoever fills that role can tell."""
EVERYONE = "everyone"
ANYONE = "anyone"
"""The owner of the replies that are used when a speaker has none of their own."""
OFFHAND_OWN = "offhand own"
OFFHAND_LOCAL = "offhand local"
OFFHAND_GUESS = "offhand guess"
OFFHAND = (OFFHAND_OWN, OFFHAND_LOCAL, OFFHAND_GUESS)
"""The owners of the tables from which anybody makes up an answer."""


class TalkFile(Struct, forbid_unknown_fields=True):
    talk: dict[str, Script]


class PackedScripts(Mapping[str, Script]):
    """A game hears few of them, so each is unpacked when it is asked for."""

    def __init__(self, packed: dict[str, bytes]) -> None:
        self._packed = packed

    def __getitem__(self, owner: str) -> Script:
        return msgpack.decode(decompress(self._packed[owner]), type=Script)

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


@cache
def built_in_scripts(setting: str) -> Mapping[str, Script]:
    """They are kept apart from the setting, so that a game loads them only once somebody is spoken to."""
    folder = content_folder() / "talk"
    paths = (*sorted(folder.glob("*.toml")), *sorted((folder / setting).glob("*.toml")))

    def pack() -> dict[str, bytes]:
        files = (read_toml(path, TalkFile) for path in paths)
        scripts = {owner: script for file in files for owner, script in file.talk.items()}
        return {owner: compress(msgpack.encode(script), level=1) for owner, script in scripts.items()}

    return PackedScripts(worked_out(f"scripts-{setting}", paths, dict[str, bytes], pack))


def as_list(lines: str | list[str]) -> list[str]:
    return [lines] if isinstance(lines, str) else lines
