"""Plain text, for pipes, screen readers and dumb terminals."""

import shutil
import sys
from collections.abc import Iterable

from solo.game import Game, Reply
from solo.language.page import Line, Span, lay_out, printable


def print_plain(lines: Iterable[Line]) -> None:
    """With no styles to set them off, commands go in backticks."""
    marked = (
        Line(_marked(line.spans), line.indent, line.hang, _marked(line.right), line.rigid) for line in lines
    )
    for row in lay_out(marked, shutil.get_terminal_size().columns):
        print("".join(span.text for span in row).rstrip())
    sys.stdout.flush()


def _marked(spans: list[Span]) -> list[Span]:
    return [Span("", f"`{span.text}`") if span.style == "command" else span for span in spans]


def read_line(prompt: str = "> ") -> str | None:
    if not sys.stdin.isatty():
        if line := sys.stdin.readline():
            print(f"{prompt}{printable(line).strip()}")  # Echoed, so that the output reads as a transcript.
        return line or None
    while True:
        try:
            return input(prompt)
        except KeyboardInterrupt:
            print()
        except EOFError:
            print()
            return None


class PlainFrontEnd:
    def read(self, game: Game) -> str | None:
        return read_line()

    def show(self, game: Game, reply: Reply) -> None:
        print_plain([*reply.lines, Line()])
