"""The command line."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from typing import NoReturn

from solo import __version__
from solo.errors import SoloError
from solo.rules.books import BOOKS, CLASSES, DEFAULT_BOOK

NO_HERO = {
    **dict.fromkeys(("name", "calling", "theme", "goal", "adventure", "seed"), ""),
    **{"delve": True, "quick": True, "house": [], "real_dice": False},
}
"""What `solo adventure` takes for the options of a game."""


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SoloError(f"{message}. See: {self.prog} --help")


def parse(words: Sequence[str]) -> Namespace:
    return build_parser(only_playing=not words or words[0] in ("new", "play")).parse_args(words)


def _output(parser: ArgumentParser, json: bool = True) -> None:
    # With no default of their own, these can come before the command or after it.
    parser.add_argument(
        "--plain", action="store_true", default=SUPPRESS, help="no color or drawing; the map in words"
    )
    if json:
        parser.add_argument("--json", action="store_true", default=SUPPRESS, help="JSON output, for programs")


def _book(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules", choices=BOOKS, default=None, help=f"the rulebook (default: {DEFAULT_BOOK})"
    )


def _site(parser: ArgumentParser) -> None:
    parser.add_argument("--level", type=int, metavar="N", help="start above the first level")
    parser.add_argument("--setting", default="", metavar="NAME|PATH", help="fantasy, derelicts or a folder")
    parser.add_argument(
        "--pack", action="append", default=[], metavar="PATH", help="your own tables, creatures or items"
    )


def _world(parser: ArgumentParser) -> None:
    parser.add_argument("--theme", default="", help="a delve's kind of site, such as granary or mine")
    parser.add_argument("--goal", default="", help="a campaign's goal, such as rescue or avenge")
    parser.add_argument("--adventure", default="", metavar="FILE", help="your own, or spectacles or baths")
    _site(parser)


def _adventures(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, handler: str, summary: str) -> ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(handler=f"authoring.adventure:{handler}", **NO_HERO)
        _book(sub)
        _site(sub)
        return sub

    roll = command("roll", "roll", "write out a generated site as TOML, to start from")
    roll.add_argument("--theme", default="", help="the kind of site, such as granary or mine")
    roll.add_argument("--rooms", type=int, default=0, metavar="N", help="from 5 to 40")
    roll.add_argument("--pattern", default="", help="the layout that it begins with, such as patrol")
    roll.add_argument("--seed", help="the same seed gives the same site")

    check = command("check", "check", "find every fault in an adventure")
    check.add_argument("file", metavar="FILE", help="your own, or spectacles or baths")
    _output(check)

    page = command("print", "print_page", "make a page to run at a table: map, room key and stat lines")
    page.add_argument("adventure", metavar="FILE", help="your own, or spectacles or baths")
    page.add_argument("--output", required=True, metavar="FILE.html", help="the page to write")
    page.add_argument("--seed", default="1", help="settles what it leaves to chance (default: 1)")
    _output(page, json=False)


def _playtest(parser: ArgumentParser) -> None:
    parser.set_defaults(name="", quick=True, house=[], real_dice=False)
    parser.add_argument("--games", type=int, default=100, metavar="N", help="how many (default: 100)")
    parser.add_argument(
        "--bot", choices=["careful", "reckless", "random", "trickster", "idle"], default="careful"
    )
    parser.add_argument(
        "--campaigns", type=int, default=1, metavar="N", help="let a winner take up to N goals in a row"
    )
    parser.add_argument("--delve", action="store_true", help="play delves, not campaigns")
    _book(parser)
    parser.add_argument("--class", dest="calling", choices=CLASSES, default="", help="the heroes' class")
    _world(parser)
    parser.add_argument("--seed", help="the same seed gives the same games")
    parser.add_argument("--report", metavar="FILE.html", help="write a page with every figure")
    parser.add_argument("--replay", metavar="SEED", help="print the lines that the bot types in one game")


def build_parser(only_playing: bool = False) -> Parser:
    """The other commands take longer to describe than a game takes to roll."""
    parser = Parser(
        prog="solo", description="A text adventure for one. With no command, continues your last game."
    )
    parser.add_argument("--version", action="version", version=f"solo {__version__}")
    _output(parser)
    parser.set_defaults(handler="menu:carry_on", plain=False, json=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, handler: str, summary: str, json: bool = True) -> ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(handler=handler)
        _output(sub, json)
        return sub

    new = command("new", "playing:new", "start a game")
    _book(new)
    new.add_argument(
        "--class", dest="calling", default="", metavar="CLASS", help="fighter, mage or rogue, under Open Lite"
    )
    new.add_argument("--name", default="", help="the hero's name")
    new.add_argument("--quick", action="store_true", help="ask nothing, and roll a sensible hero")
    new.add_argument("--delve", action="store_true", help="one site and one prize, in about half an hour")
    _world(new)
    new.add_argument("--seed", help="any word or number; the same seed gives the same world")
    new.add_argument("--slot", help="the name to save under")
    new.add_argument("--house", action="append", default=[], metavar="RULE[=off]", help="switch a house rule")
    new.add_argument("--real-dice", action="store_true", help="roll your own dice and type the results")

    play = command("play", "playing:play", "continue a saved game")
    play.add_argument("slot", nargs="?", help="which game (default: the last one played)")

    if only_playing:
        return parser
    from solo.cli.lab_arguments import add_lab_commands, add_teaching

    add_lab_commands(command, _output, _book)

    _adventures(command("adventure", "", "roll, check and print written adventures"))

    command("saves", "saves:show_saves", "list games in progress, and the fallen")

    journal = command("journal", "journal:show_journal", "print a game's journal")
    journal.add_argument("slot", nargs="?", help="which game (default: the last one played)")
    journal.add_argument("--format", choices=["markdown", "lonelog"], default="markdown")
    journal.add_argument(
        "--output", metavar="FILE.html", help="write it as a page, with the map and the sheet"
    )

    rules = command("rules", "rules:show_rules", "look up a rule")
    rules.add_argument("topic", nargs="*", help="any loose name for it")
    rules.add_argument("--summary", action="store_true", help="the whole book on one page")
    _book(rules)
    add_teaching(command, rules, _book)

    demo = command("demo", "demo:demo", "learn a rulebook in ten minutes, from a guided adventure")
    demo.add_argument("topic", nargs="*", help="the scene to jump to")
    demo.add_argument("--short", action="store_true", help="five minutes, with just enough to play")
    demo.add_argument("--real-dice", action="store_true", help="roll the hero's dice yourself")
    _book(demo)

    _playtest(command("playtest", "playtest:playtest", "have bots play whole games, and report"))
    return parser
