"""How fast the game starts and answers. Run: python -m tests.benchmarks.play"""

import os
import pty
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from solo.game.completion import completions
from solo.gm.campaign import journeys
from solo.storage import SaveFolder
from tests.support import campaign

LAUNCHES = 21
SOLO = [str(Path(sys.executable).with_name("solo"))]
BASELINE = [sys.executable, "-c", "import prompt_toolkit, tinydb; print('> ')"]
ENDS_THE_GAME = ("retire", "stop")


def to_first_prompt(command):
    """Seconds until the prompt appears on a pseudo-terminal, and the process's peak memory in MB."""
    ours, theirs = pty.openpty()
    start = time.perf_counter()
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, env=os.environ | {"TERM": "xterm"})
    seen = b""
    while b"\x1b[?2004h" not in seen and not seen.startswith(b"> "):
        seen += os.read(ours, 65536)
    seconds = time.perf_counter() - start
    process.kill()
    usage = os.wait4(process.pid, 0)[2]
    os.close(ours)
    os.close(theirs)
    return seconds, usage.ru_maxrss / 1024


def launches(**commands):
    runs = {name: [] for name in commands}
    for _ in range(LAUNCHES):
        for name, command in commands.items():
            runs[name].append(to_first_prompt(command)[0])
    baseline = statistics.median(runs["import prompt_toolkit, tinydb"])
    for name, seconds in runs.items():
        median = statistics.median(seconds)
        print(f"  {name:32}{1000 * median:7.0f} ms {median / baseline:5.2f}x")


def timed_commands(game, count, chooser):
    """Milliseconds for each command, durable save included, and for completing a line after it."""
    commands, tabs = [], []
    for _ in range(count):
        line = chooser.choice([each for each in game.choices() if each not in ENDS_THE_GAME])
        start = time.perf_counter()
        game.send(line)
        middle = time.perf_counter()
        completions(game, "examine ")
        commands.append(1000 * (middle - start))
        tabs.append(1000 * (time.perf_counter() - middle))
    return commands, tabs


def report(label, milliseconds):
    worst = statistics.quantiles(milliseconds, n=100)[98]
    print(f"  {label:32}{statistics.median(milliseconds):7.2f} ms median {worst:7.2f} ms at the 99th percentile")


def same_commands(game):
    """The same few commands in town, so that early and late can be compared."""
    journeys.depart(game.play())
    game.state.campaign.cell = game.state.campaign.region.town.cell
    journeys.load_cell(game.play())
    milliseconds = []
    for line in ["look", "inventory", "examine me", "goal"] * 100:
        start = time.perf_counter()
        game.send(line)
        milliseconds.append(1000 * (time.perf_counter() - start))
    return milliseconds


def main():
    with tempfile.TemporaryDirectory(dir=".") as folder:
        os.environ["SOLO_SAVES"] = folder
        game = campaign("benchmark", slot=SaveFolder.default().create("long"), house=["mercy"])
        chooser = random.Random(1)
        print("A command, with its save")
        report("in town, at the start", same_commands(game))
        commands, tabs = timed_commands(game, 10_000, chooser)
        report("10,000 offered choices", commands)
        while game.mode in ("combat", "question"):
            timed_commands(game, 1, chooser)
        report("in town, after those", same_commands(game))
        report("Tab completion", tabs)
        print(f"  peak memory of this process     {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:7.0f} MB")
        game.slot.close()
        print("Launch to the first prompt")
        launches(
            **{
                "import prompt_toolkit, tinydb": BASELINE,
                "a new campaign": [*SOLO, "new", "--quick"],
                "a new delve": [*SOLO, "new", "--quick", "--delve"],
                "the long campaign": [*SOLO, "play", "long"],
            }
        )


if __name__ == "__main__":
    main()
