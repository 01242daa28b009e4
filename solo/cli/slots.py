"""Which saved game is meant, when none is named."""

from solo.errors import SoloError
from solo.storage import SaveFolder


def latest(saves: SaveFolder) -> str:
    if listings := saves.listings():
        return listings[0].name
    raise SoloError("There is no saved game yet. Start one with: solo new")


def last_unfinished(saves: SaveFolder) -> str | None:
    return next((each.name for each in saves.listings() if not (each.summary and each.summary.ending)), None)
