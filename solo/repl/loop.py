"""The read-answer loop that every front end shares."""

import sys
import time
import traceback
from typing import Protocol

from solo.game import Game, Reply
from solo.gm.events import Happened
from solo.storage import SaveFailed


class FrontEnd(Protocol):
    def read(self, game: Game) -> str | None:
        """The next line, or None at the end of input."""

    def show(self, game: Game, reply: Reply) -> None: ...


def run(game: Game, opening: Reply, front: FrontEnd) -> None:
    front.show(game, opening)
    while True:
        prompted = time.monotonic()
        if (line := front.read(game)) is None:
            return
        reply = answer(game, line, time.monotonic() - prompted)
        front.show(game, reply)
        if reply.verb == "quit":
            return


def answer(game: Game, line: str, seconds: float) -> Reply:
    """Neither a full disk nor a bug ends the game. The command just does not happen."""
    try:
        return game.send(line, seconds)
    except SaveFailed as error:
        trouble = Happened("meta.not-saved", {"reason": str(error)}, "warning")
    except Exception as error:
        place = traceback.extract_tb(sys.exc_info()[2])[-1]
        details = (
            f"{type(error).__name__} in {place.name}, line {place.lineno}; seed {game.state.options.seed}"
        )
        trouble = Happened("meta.bug", {"details": details}, "warning")
    return Reply("refused", None, game.narrate([trouble]))
