"""The lab's speed, beside two baselines: python tests/benchmarks/lab.py [PEERS]

PEERS is a folder with icepool_fight.py and d20_fight.py, which need `pip install icepool d20`. Every figure
is the best of several runs, each in a fresh process, so that nothing is remembered from one to the next.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HEROES = {
    "3 hd1": 'class = "fighter"\ngear = ["sword", "heavy armor", "shield"]',
    "4 hd2": 'rules = "itty-d20"\nlevel = 6\ngear = ["sword", "heavy armor", "shield"]\n'
    "skills = { melee = 5, self_defense = 3 }",
}
ROWS = (
    "2d4 goblins; 1d4 wolves; 1d3 orcs; ogre; 3d4 skeletons; 1d8 bandits; 2d6 giant rats; bear; lion; "
    "3 bog wights (HD 2); 1d6 goblins; 1d4 skeletons; giant; 1d2 orcs, 1d4 goblins; 2 ghouls (HD 2, AC 13); "
    "1d6 bandits; dragon; 1d6 wolves; troll (HD 6); 1d4 wreckers"
)
# The last is the d20 loop's own fight, run as often as it is, and without the flight that cuts fights short.
SIMULATIONS = [
    ["3 goblins"],
    ["3 goblins", "--cores", "1"],
    ["3 goblins", "--party", "fighter,mage,rogue"],
    ["3 hd1 (nerve 12)", "--tactics", "bold", "--trials", "4000"],
]


def python(*words):
    started = time.perf_counter()
    said = subprocess.run([sys.executable, *map(str, words)], capture_output=True, text=True, check=False)
    if said.returncode:
        sys.exit(said.stderr.strip().splitlines()[-1])
    return json.loads(said.stdout) | {"wall": time.perf_counter() - started}


def solo(*words):
    return python("-m", "solo", *words, "--json")


def show(what, ours, theirs=None, ratio=None, goal=""):
    print(f"{what:<58}{ours:>10}{theirs or '':>10}{f'{ratio:.1f}x' if ratio else '':>7}  {goal}")


def main(peers, runs, folder):
    def best(measure, *words):
        return [measure(*words) for _ in range(runs)]

    print(f"{f'{os.cpu_count()} cores, best of {runs}':<58}{'Solo':>10}{'Peer':>10}{'Ratio':>7}  Goal")
    icepool = best(python, peers / "icepool_fight.py") if peers else []
    for foes, hero in HEROES.items():
        (folder / "hero.toml").write_text(hero)
        ours = min(
            run["seconds"] for run in best(solo, "fight", foes, "--stand", "--hero", folder / "hero.toml")
        )
        theirs = min((run[foes]["seconds"] for run in icepool), default=0)
        show(
            f"Exact odds, {foes}",
            f"{ours * 1000:.1f} ms",
            theirs and f"{theirs * 1000:.1f} ms",
            theirs / ours,
            "2x",
        )
    theirs = max(run["fights_per_second"] for run in best(python, peers / "d20_fight.py")) if peers else 0
    for words in SIMULATIONS:
        ours = max(run["trials"] / run["seconds"] for run in best(solo, "fight", *words))
        goal = "3x" * (words is SIMULATIONS[0])
        show(" ".join(words), f"{ours:,.0f}/s", theirs and f"{theirs:,.0f}/s", theirs and ours / theirs, goal)
    (folder / "twenty.txt").write_text(ROWS.replace("; ", "\n"))
    wall = min(run["wall"] for run in best(solo, "table", "test", folder / "twenty.txt"))
    show("table test of 20 rows, start-up included", f"{wall:.2f} s", goal="2 s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", nargs="?", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(args.peers, args.runs, Path(scratch))
