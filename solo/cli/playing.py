"""`solo`, `solo new` and `solo play`."""

import gc
import secrets
import sys
from argparse import Namespace
from collections.abc import Collection
from contextlib import closing

from solo.cli import run
from solo.cli.output import show
from solo.cli.slots import last_unfinished, latest
from solo.errors import SoloError
from solo.game import Game, Reply
from solo.game.setup import DEFAULT_SETTING, new_state, setting_named
from solo.gm.state import Options
from solo.gm.verbs.answers import LONGEST_NAME
from solo.language.page import Line, Span, columns, printable
from solo.packs.setting import Setting
from solo.repl import loop
from solo.repl.choose import front_end, is_rich
from solo.repl.plain import read_line
from solo.rules.books import BOOKS, DEFAULT_BOOK, house_rules
from solo.storage import SaveFolder, Slot

GAMES_REMEMBERED = 6

MENU = {
    "delve": ("half an hour in one dungeon, with a hero rolled for you", ["new", "--delve", "--quick"]),
    "campaign": ("a few hours: a hero of your own, a town, a region and a goal", ["new"]),
    "demo": ("a guided adventure that teaches the rules", ["demo"]),
    "itty": ("a campaign under itty-d20, with no classes and no magic", ["new", "--rules", "itty-d20"]),
}


def options_from(args: Namespace) -> Options:
    book = BOOKS[args.rules or DEFAULT_BOOK]
    calling = _calling(args, book.title, book.classes)
    level = book.levels[0] if args.level is None else args.level
    if level not in book.levels:
        raise SoloError(
            f"Under {book.title} a hero can start at level {book.levels[0]} to {book.levels[-1]}."
        )
    if len(name := printable(args.name).strip()) > LONGEST_NAME:
        raise SoloError(f"That name is too long. The limit is {LONGEST_NAME} characters.")
    if (args.goal and args.delve) or (args.theme and not args.delve):
        raise SoloError("--theme is for a delve, and --goal for a campaign. Leave one out.")
    return Options(
        seed=printable(args.seed) if args.seed else str(secrets.randbelow(1_000_000)),
        book=book.name,
        house=house_rules(book.name, args.house),
        setting=args.setting or DEFAULT_SETTING,
        theme=args.theme,
        calling=calling,
        name=name,
        level=level,
        quick=args.quick,
        real_dice=args.real_dice,
        campaign=not args.delve,
        goal=args.goal,
        pack=_pack(args),
        passed_over=[] if args.seed else _already_met(),
    )


def _calling(args: Namespace, book: str, classes: Collection[str]) -> str:
    """The book's name for the class, which the setting may call something else."""
    names = setting_named(args.setting or DEFAULT_SETTING).names
    calling: str = {ours: theirs for theirs, ours in names.items()}.get(args.calling, args.calling)
    if calling and not classes:
        raise SoloError(f"{book} has no classes. Leave out --class, and choose skills instead.")
    if calling and calling not in classes:
        raise SoloError(f"There is no class named {calling!r}. Choose from: {', '.join(classes)}.")
    return calling


def _pack(args: Namespace) -> Setting | None:
    if not args.pack:
        return None
    from solo.lab.table_check import read_pack  # The table readers are slow to import, and seldom needed.

    return read_pack(
        args.pack, args.setting or DEFAULT_SETTING, lambda note: print(printable(note), file=sys.stderr)
    )


def _already_met() -> list[str]:
    """From the last few games only, or soon there would be nothing left to prefer."""
    recent = SaveFolder.default().listings()[:GAMES_REMEMBERED]
    return sorted({name for each in recent if each.summary for name in each.summary.met})


def new(args: Namespace) -> None:
    state, saves = new_state(options_from(args)), SaveFolder.default()
    slot = (
        saves.create(args.slot)
        if args.slot is not None
        else saves.create_unnamed(args.name or ("delve" if args.delve else "campaign"))
    )
    with closing(slot):
        _run(args, slot, *Game.start(state, slot, plain=not is_rich(args.plain, args.json)))


def play(args: Namespace) -> None:
    saves = SaveFolder.default()
    name = args.slot or last_unfinished(saves) or latest(saves)
    with closing(saves.open(name)) as slot:
        _run(args, slot, *Game.resume(slot, plain=not is_rich(args.plain, args.json)))


def carry_on(args: Namespace) -> int | None:
    """Continue the last game, or else offer the ways to begin."""
    args.slot = last_unfinished(SaveFolder.default())
    if args.slot or args.json:
        play(args)
        return None
    _show_menu(args)
    command = _pick_from_menu()
    if command is None:
        return None
    print()
    return run([*command, "--plain"] if args.plain else command)


def _show_menu(args: Namespace) -> None:
    rows = [
        ([Span("quiet", f"{number}  "), Span("thing", name)], [Span("", pitch)])
        for number, (name, (pitch, _)) in enumerate(MENU.items(), 1)
    ]
    tagline = Span("quiet", "you play, and the terminal is the game master")
    title = Line([Span("title", "Solo")], right=[tagline])
    show(args, [title, Line(), Line([Span("", "What would you like to play?")]), *columns(rows), Line()])


def _pick_from_menu() -> list[str] | None:
    while (line := read_line()) is not None:
        said = line.strip().lower()
        if said in ("quit", "q", "exit"):
            break
        for number, (name, (_, command)) in enumerate(MENU.items(), 1):
            if said and (said == str(number) or name.startswith(said)):
                return command
        print(f"Type a number from 1 to {len(MENU)}, or quit.")
    return None


def _run(args: Namespace, slot: Slot, game: Game, opening: Reply) -> None:
    gc.freeze()  # The modules and the content are here to stay, and searching them would stall a command.
    loop.run(game, opening, front_end(args.plain, args.json, slot.folder / "history"))
    if sys.stdin.isatty() and not args.json and not game.state.ending:
        print(f"Saved as {slot.name}.\nRun solo to carry on.")
