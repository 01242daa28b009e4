"""The real prompt: history, completion, a status bar and color."""

import asyncio
import math
import re
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app_session
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import FileHistory, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.renderer import print_formatted_text
from prompt_toolkit.shortcuts import CompleteStyle

from solo.game import Game, Reply
from solo.gm.actions.meta.status import vitals
from solo.narration.page import Line, text_of
from solo.repl.fitting import fitted, showable
from solo.repl.styles import STYLE

# prompt_toolkit's own measures of its menu: the rows it fills before starting a column, and its margins.
MENU_ROWS = 3
MENU_MARGIN = 3
MENU_FOOT = 1
TALLEST_MENU = 8

WARM_UP_AFTER = 0.1
"""In seconds."""


def _width() -> int:
    """The last column stays empty, since some terminals start a new row as soon as it is filled."""
    return get_app_session().output.get_size().columns - 1


def print_styled(lines: Iterable[Line]) -> None:
    rows = fitted(lines, _width())
    text = [part for row in rows for part in (*((f"class:{s.style}", s.text) for s in row), ("", "\n"))]
    # The shortcut of this name would merge ours with some 300 default styles at every call.
    print_formatted_text(get_app_session().output, FormattedText(text), STYLE)


class GameCompleter(Completer):
    def __init__(self, game: Game, session: PromptSession[str]) -> None:
        self._game = game
        self._session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> list[Completion]:
        from solo.game.completion import completions  # It would slow the way to the first prompt.

        found = completions(self._game, document.text_before_cursor)
        # Just the rows that this menu needs. Fewer would hide some of it, and more would leave a gap.
        across = max(1, (_width() - MENU_MARGIN) // max((len(text) + 1 for text, _ in found), default=1))
        rows = max(min(len(found), MENU_ROWS), math.ceil(len(found) / across))
        self._session.reserve_space_for_menu = 1 + min(rows, TALLEST_MENU) + MENU_FOOT
        return [Completion(text, -replaced, showable(text)) for text, replaced in found]


class ForgivingHistory(FileHistory):
    def store_string(self, string: str) -> None:
        with suppress(OSError):  # A full disk is reported by the save, which matters more.
            super().store_string(string)


class TerminalFrontEnd:
    def __init__(self, history: Path | None = None) -> None:
        keys = KeyBindings()
        keys.add("c-c")(self._clear_line)
        keys.add("<sigint>")(self._clear_line)
        keys.add(Keys.BracketedPaste)(self._paste)

        self._is_warm = False
        self._pasted: deque[str] = deque()
        self._session: PromptSession[str] = PromptSession(
            [("class:prompt", "> ")],
            history=ForgivingHistory(history) if history else InMemoryHistory(),
            style=STYLE,
            include_default_pygments_style=False,
            key_bindings=keys,
            complete_while_typing=False,
            enable_suspend=True,
            complete_style=CompleteStyle.MULTI_COLUMN,
        )

    def _clear_line(self, event: KeyPressEvent) -> None:
        if not event.current_buffer.text:  # With nothing to clear, the player is looking for the way out.
            self._session.placeholder = [("class:quiet", "quit or Ctrl-D leaves")]
        event.current_buffer.reset()

    def _paste(self, event: KeyPressEvent) -> None:
        """Each whole line is a command. What follows the last is left at the prompt, as if typed."""
        first, *rest = re.split(r"\r\n?|\n", event.data)
        event.current_buffer.insert_text(first)
        if rest:
            self._pasted.extend(line for line in rest[:-1] if line.strip())
            self._pasted.append(rest[-1])
            event.current_buffer.validate_and_handle()

    def _warm_up(self, game: Game) -> None:
        """Once the first prompt is drawn, and while the player is reading."""
        if not self._is_warm:
            self._is_warm = True
            asyncio.get_running_loop().call_later(WARM_UP_AFTER, game.warm_up)

    def read(self, game: Game) -> str | None:
        parts = status_parts(game)
        placeholder = self._session.placeholder
        pasted = self._pasted.popleft() if self._pasted else ""
        try:
            return self._session.prompt(
                default=pasted,
                accept_default=bool(self._pasted),
                completer=GameCompleter(game, self._session),
                bottom_toolbar=lambda: status_bar(parts, _width()),
                pre_run=lambda: self._warm_up(game),
            )
        except EOFError:
            return None
        finally:
            self._session.placeholder = placeholder

    def show(self, game: Game, reply: Reply) -> None:
        self.print([*reply.lines, Line()])

    def print(self, lines: Iterable[Line]) -> None:
        print_styled(lines)


def status_parts(game: Game) -> list[str]:
    if not game.state.made:
        return ["Type a number or a name", "Tab completes"]
    return [text_of(game.narrate([part])[0].spans) for part in vitals(game.play())]


def status_bar(parts: list[str], width: int) -> str:
    """A narrow window gets a second row, so that nothing is cut off."""
    rows: list[str] = []
    for part in parts:
        if rows and len(longer := f"{rows[-1]} · {part}") <= width:
            rows[-1] = longer
        else:
            rows.append(f" {part}")
    return "\n".join(map(showable, rows))
