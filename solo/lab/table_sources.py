"""What SOURCE, --table and --pack stand for."""

from collections.abc import Sequence

from solo.game.setup import DEFAULT_SETTING, setting_named
from solo.packs.setting import Setting
from solo.tables.shelf import Shelf


def setting_with_packs(paths: Sequence[str], name: str = DEFAULT_SETTING) -> Setting:
    """A built-in setting with each --pack laid over it."""
    return setting_named(name)


def open_tables(source: str | None, table: str = "", packs: Sequence[str] = ()) -> Shelf:
    """The tables of a file, a folder or a built-in name are the shelf's `chosen`."""
    raise NotImplementedError
