"""Printing a page outside of play."""

import json
from argparse import Namespace
from collections.abc import Iterable

from solo.narration.page import Line, Span
from solo.repl.choose import is_rich
from solo.repl.plain import print_plain
from solo.words.printable import printable


def plain_line(text: str, hang: int = 0) -> Line:
    """It may hold a user's own words."""
    return Line([Span("", printable(text))], hang=hang)


def show(args: Namespace, lines: Iterable[Line]) -> None:
    if is_rich(args.plain):
        from solo.repl.terminal import print_styled

        print_styled(lines)
    else:
        print_plain(lines)


def show_json(value: object) -> None:
    print(json.dumps(value))
