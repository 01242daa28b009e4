"""The real prompt: history, completion, a status bar and color."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import FileHistory, InMemoryHistory
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style

from solo.game import Game, Reply
from solo.game.completion import completions
from solo.gm.verbs.meta import vitals
from solo.language.page import Line, lay_out, text_of

# Bold and underline carry the meaning, so nothing is lost without color.
STYLE = Style.from_dict(
    {
        "thing": "bold ansicyan",
        "command": "underline ansigreen",
        "title": "bold ansiyellow",
        "quiet": "ansibrightblack",
        "warning": "bold ansired",
        "tip": "italic",
        "speech": "",
        "gain": "ansigreen",
        "prompt": "bold",
    }
)


class GameCompleter(Completer):
    def __init__(self, game: Game) -> None:
        self._game = game

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        for text, replaced in completions(self._game, document.text_before_cursor):
            yield Completion(text, -replaced)


class ForgivingHistory(FileHistory):
    def store_string(self, string: str) -> None:
        with suppress(OSError):  # A full disk is reported by the save, which matters more.
            super().store_string(string)


class TerminalFrontEnd:
    def __init__(self, history: Path | None = None) -> None:
        self._depth = ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None
        self._session: PromptSession[str] = PromptSession(
            history=ForgivingHistory(history) if history else InMemoryHistory(),
            style=STYLE,
            color_depth=self._depth,
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=3,
        )

    def read(self, game: Game) -> str | None:
        bar = status_bar(game)
        while True:
            try:
                return self._session.prompt(
                    [("class:prompt", "> ")], completer=GameCompleter(game), bottom_toolbar=bar
                )
            except KeyboardInterrupt:
                continue
            except EOFError:
                return None

    def show(self, game: Game, reply: Reply) -> None:
        self.print([*reply.lines, Line()])

    def print(self, lines: Iterable[Line]) -> None:
        output = self._session.app.output
        rows = lay_out(lines, output.get_size().columns - 1)
        text = [part for row in rows for part in (*((f"class:{s.style}", s.text) for s in row), ("", "\n"))]
        print_formatted_text(FormattedText(text), end="", style=STYLE, output=output, color_depth=self._depth)


def status_bar(game: Game) -> str:
    if not game.state.made:
        return " Type a number or a name. Tab completes."
    parts = [text_of(game.narrate([part])[0].spans) for part in vitals(game.play())]
    return " " + " · ".join(parts)
