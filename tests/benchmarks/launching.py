"""Timing the game as a process of its own. This needs Linux, for a pseudo-terminal and /proc."""

import os
import pty
import re
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

SOLO = str(Path(sys.executable).with_name("solo"))
BASELINE = [sys.executable, "-c", "import prompt_toolkit, tinydb"]
PROMPT = b"\x1b[?2004h"
"""prompt_toolkit switches on bracketed paste as it draws a prompt."""


def _until_the_prompt(terminal):
    seen = b""
    while PROMPT not in seen:
        seen += os.read(terminal, 65536)


@contextmanager
def _at_the_prompt(arguments):
    ours, theirs = pty.openpty()
    # Nothing here tells prompt_toolkit where the cursor is, so it must not wait to be told.
    terminal = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    process = subprocess.Popen([SOLO, *arguments], stdin=theirs, stdout=theirs, env=terminal)
    os.close(theirs)  # So that a game which dies is an error here, and not an endless wait.
    try:
        _until_the_prompt(ours)
        yield ours, process
    finally:
        process.kill()
        process.wait()
        os.close(ours)


def to_first_prompt(arguments):
    start = time.perf_counter()
    with _at_the_prompt(arguments):
        return time.perf_counter() - start


def to_the_end(command):
    start = time.perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def medians(timers, rounds):
    """They take turns, so that a busy moment slows all alike. The first round only caches the bytecode."""
    runs = [[timer() for timer in timers.values()] for _ in range(rounds + 1)]
    return dict(zip(timers, map(statistics.median, zip(*runs[1:], strict=True)), strict=True))


def peak_megabytes(arguments, lines):
    """Of a game at the real prompt, once these lines have been typed."""
    with _at_the_prompt(arguments) as (terminal, process):
        for line in lines:
            os.write(terminal, f"{line}\r".encode())
            _until_the_prompt(terminal)
        status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
