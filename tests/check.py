"""Run every check that CI runs, stopping at the first that fails."""

import subprocess
import sys
from pathlib import Path

TOOLS = Path(sys.executable).parent
CHECKS = [
    [TOOLS / "ruff", "check", "."],
    [TOOLS / "ruff", "format", "--check", "."],
    [TOOLS / "mypy"],
    [TOOLS / "lint-imports"],
    [TOOLS / "pytest", "-q", "-n", "auto"],
]

if __name__ == "__main__":
    for check in CHECKS:
        if status := subprocess.call(check, cwd=Path(__file__).parents[1]):
            sys.exit(status)
