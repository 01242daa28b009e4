"""Picking the front end that suits where the game is being played."""

import os
import sys
from pathlib import Path

from solo.repl import json_lines
from solo.repl.loop import FrontEnd
from solo.repl.plain import PlainFrontEnd


def is_rich(plain: bool, json: bool = False) -> bool:
    """prompt_toolkit is used only when both ends are a capable terminal."""
    capable = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
    return capable and not plain and not json


def front_end(plain: bool, json: bool, history: Path | None = None) -> FrontEnd:
    if not is_rich(plain, json):
        return json_lines.JsonFrontEnd() if json else PlainFrontEnd()
    from solo.repl.terminal import TerminalFrontEnd  # The slowest import there is, so only when needed.

    return TerminalFrontEnd(history)
