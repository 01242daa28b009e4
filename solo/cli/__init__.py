"""Arguments and wiring."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from solo import lazy_modules
from solo.errors import SoloError
from solo.words.printable import printable

GARBAGE_EVERY = 300_000
BAD_INPUT = 2
BUG = 70
INTERRUPTED = 130
NEEDING_LITTLE_OF_THE_GM = ("menu", "playing", "encounters.table_test")
"""At first, or at all."""


def main(argv: Sequence[str] | None = None) -> NoReturn:
    for name, mode in (("stdin", "r"), ("stdout", "w")):
        if getattr(sys, name) is None:  # Started with it closed, as by a service manager.
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Start-up makes a great many objects and no garbage, so looking for some only slows it.
    gc.set_threshold(GARBAGE_EVERY)
    sys.exit(run(argv))


def run(argv: Sequence[str] | None) -> int:
    try:
        from solo.cli.arguments import parse  # It imports a great deal, so garbage collection is eased first.

        args = parse(sys.argv[1:] if argv is None else argv)
        # Each command's module is imported only when it is run, to keep start-up short.
        module, _, function = args.handler.partition(":")
        if module in NEEDING_LITTLE_OF_THE_GM:
            lazy_modules.put_off()
        status: int | None = getattr(import_module(f"solo.cli.{module}"), function)(args)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except SoloError as error:
        return _fail(str(error), BAD_INPUT)
    except OSError as error:
        place = error.filename or "input or output"
        return _fail(f"Cannot use {place}: {error.strerror or error}. Mend that and try again.", BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        from solo.repl.loop import traced

        return _fail(f"This is a bug: {traced(error)}. Please report it. PYTHONDEVMODE=1 shows more.", BUG)
    return status or 0


def _fail(message: str, status: int) -> int:
    print(f"solo: {printable(message)}", file=sys.stderr)
    return status
