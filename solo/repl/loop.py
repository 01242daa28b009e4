"""The read-answer loop that every front end shares."""

import gc
import time
import traceback
from itertools import count
from typing import Protocol

from solo.errors import SoloError
from solo.game import Game, Reply
from solo.gm.core.events import Happened
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb


class FrontEnd(Protocol):
    def read(self, game: Game) -> str | None:
        """The next line, or None at the end of input."""

    def show(self, game: Game, reply: Reply) -> None: ...


def run(game: Game, opening: Reply, front: FrontEnd) -> None:
    front.show(game, opening)
    for answered in count():
        if answered == 1:
            gc.freeze()  # The parser has been loaded, and searching it for garbage would stall a command.
        prompted = time.monotonic()
        if (line := front.read(game)) is None:
            return
        reply = answer(game, line, time.monotonic() - prompted)
        front.show(game, reply)
        if reply.verb == Verb.QUIT and reply.status == "done":
            return


def answer(game: Game, line: str, seconds: float) -> Reply:
    """Neither a full disk nor a bug ends the game. The command just does not happen."""
    try:
        return game.send(line, seconds)
    except SoloError as error:
        quitting = game.parser().parse(line) == Intent(Verb.QUIT)
        if quitting:  # There is nothing new to save, so it can go ahead.
            return Reply("done", Verb.QUIT, game.narrate([Happened("meta.farewell")]))
        trouble = Happened("meta.not-saved", {"reason": str(error)}, "warning")
    except Exception as error:
        details = f"{traced(error)}; seed {game.state.options.seed}"
        trouble = Happened("meta.bug", {"details": details}, "warning")
    return Reply("refused", None, game.narrate([trouble]))


def traced(error: Exception) -> str:
    """Enough of a traceback for a bug report."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {place.name}, line {place.lineno}"
