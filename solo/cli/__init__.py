"""Arguments and wiring."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from solo.cli.arguments import build_parser
from solo.errors import SoloError
from solo.language.page import printable

BAD_INPUT, INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> NoReturn:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.exit(run(argv))


def run(argv: Sequence[str] | None) -> int:
    try:
        args = build_parser().parse_args(argv)
        # Each command's module is imported only when it is run, to keep start-up short.
        module, _, function = args.handler.partition(":")
        status: int | None = getattr(import_module(f"solo.cli.{module}"), function)(args)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (SoloError, OSError) as error:
        print(f"solo: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status or 0
