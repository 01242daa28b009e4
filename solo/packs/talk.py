"""What people can tell, as it is written in content/talk or in a pack. docs/packs.md gives the format."""

from functools import cache

from msgspec import Struct

from solo.packs.files import content_folder
from solo.packs.parsed import read_each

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


@cache
def built_in_scripts(setting: str) -> dict[str, Script]:
    """They are kept apart from the setting, so that a game loads them only once somebody is spoken to."""
    folder = content_folder() / "talk"
    paths = (*sorted(folder.glob("*.toml")), *sorted((folder / setting).glob("*.toml")))
    files = read_each(f"talk-{setting}", paths, TalkFile)
    return {owner: script for file in files for owner, script in file.talk.items()}


def as_list(lines: str | list[str]) -> list[str]:
    return [lines] if isinstance(lines, str) else lines
