"""Whether all of the built-in content comes up. Run: python -m tests.benchmarks.coverage [--games N]"""

import argparse

from solo.playtest.running import run_playtest
from tests.support import options

RUNS = {
    "fantasy": [(campaign, level) for campaign in (True, False) for level in (1, 4, 9)],
    "derelicts": [(False, level) for level in (1, 4, 9)],
}


def survey(setting, games):
    """An entry is unseen if no run that could have shown it did."""
    unseen, entries = {}, {}
    for campaign, level in RUNS[setting]:
        chosen = options(f"coverage-{level}", setting=setting, campaign=campaign, level=level)
        results = run_playtest(chosen, "careful", games, lambda done: None)
        kind = "campaigns" if campaign else "delves"
        print(f"{setting}, {kind} from level {level}: {results.won} of {games} won")
        for fault in results.faults:
            print(f"  {fault.outcome}, {fault.seed}: {fault.cause}")
        for section, coverage in results.content.items():
            unseen[section] = unseen.get(section, set(coverage.unseen)) & set(coverage.unseen)
            entries[section] = max(entries.get(section, 0), coverage.entries)
    missing = [f"{section} {name!r}" for section, names in unseen.items() for name in sorted(names)]
    print(
        f"{setting}: {len(missing)} of {sum(entries.values()):,} entries never came up", *missing, sep="\n  "
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="in each run")
    games = parser.parse_args().games
    for setting in RUNS:
        survey(setting, games)


if __name__ == "__main__":
    main()
