"""From the command line to what a game is started with."""

import random
import sys
from argparse import Namespace
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from solo.errors import SoloError
from solo.game.setup import DEFAULT_SETTING, OWN_SETTING, is_own_setting, setting_for, setting_named
from solo.gm.actions.meta.answers import LONGEST_NAME
from solo.gm.core.state import Options
from solo.packs.setting import Setting, apply_pack
from solo.rules.books import BOOKS, DEFAULT_BOOK, house_rules
from solo.storage import SaveFolder
from solo.words.printable import printable

GAMES_REMEMBERED = 6


def options_from(args: Namespace) -> Options:
    book = BOOKS[args.rules or DEFAULT_BOOK]
    setting, own = _setting(args.setting or DEFAULT_SETTING)
    calling = _calling(args, book.title, book.classes, (own or setting_named(setting)).names)
    level = book.levels[0] if args.level is None else args.level
    if level not in book.levels:
        raise SoloError(
            f"Under {book.title} a hero can start at level {book.levels[0]} to {book.levels[-1]}."
        )
    if len(name := printable(args.name).strip()) > LONGEST_NAME:
        raise SoloError(f"That name is too long. The limit is {LONGEST_NAME} characters.")
    if (args.goal and args.delve) or (args.theme and not args.delve):
        raise SoloError("--theme is for a delve, and --goal for a campaign. Leave one out.")
    if args.adventure and (args.goal or args.theme):
        raise SoloError("An adventure has its own goal and theme. Leave out --goal and --theme.")

    options = Options(
        seed=printable(args.seed) if args.seed else str(random.SystemRandom().randrange(1_000_000)),
        book=book.name,
        house=house_rules(book.name, args.house),
        setting=setting,
        theme=args.theme,
        calling=calling,
        name=name,
        level=level,
        quick=args.quick,
        real_dice=args.real_dice,
        campaign=not (args.delve or args.adventure),
        goal=args.goal,
        pack=_pack(args, own),
        passed_over=[] if args.seed else _already_met(),
    )
    return _with_adventure(options, args.adventure) if args.adventure else options


def _with_adventure(options: Options, name: str) -> Options:
    from solo.packs.adventures.shipped import Playable, checked_once, find_adventure

    path = find_adventure(name)

    def check() -> Playable:
        from solo.lab.adventures.check import checked_adventure

        written, found = checked_adventure(path, setting_for(options))
        if faults := [each for each in found if not each.warning]:
            print(*(printable(str(each)) for each in faults), sep="\n", file=sys.stderr)
            raise SoloError(f"{name} cannot be used until {'those are' if faults[1:] else 'that is'} mended.")
        return Playable(written.plan, written.entries)

    plan, entries = check() if options.pack else checked_once(path, options.setting, check)
    return replace(options, adventure=plan, pack=apply_pack(options.pack or Setting(), entries))


def _setting(name: str) -> tuple[str, Setting | None]:
    """Its name in the game, and its entries if they come from a folder."""
    if not is_own_setting(name):
        return name, None
    from solo.lab.tables.check import read_setting

    return OWN_SETTING, read_setting(name)


def _calling(args: Namespace, book: str, classes: Collection[str], names: Mapping[str, str]) -> str:
    """The book's name for the class, which the setting may call something else."""
    calling: str = {ours: theirs for theirs, ours in names.items()}.get(args.calling, args.calling)
    if calling and not classes:
        raise SoloError(f"{book} has no classes. Leave out --class, and choose skills instead.")
    if calling and calling not in classes:
        raise SoloError(f"There is no class named {calling!r}. Choose from: {', '.join(classes)}.")
    return calling


def _pack(args: Namespace, own: Setting | None) -> Setting | None:
    if not args.pack:
        return own
    from solo.lab.tables.check import read_pack  # The table readers are slow to import, and seldom needed.

    pack = read_pack(
        args.pack, args.setting or DEFAULT_SETTING, lambda note: print(printable(note), file=sys.stderr)
    )
    return apply_pack(own, pack) if own else pack


def _already_met() -> list[str]:
    """From the last few games only, or soon there would be nothing left to prefer."""
    recent = SaveFolder.default().listings()[:GAMES_REMEMBERED]
    return sorted({name for each in recent if each.summary for name in each.summary.met})
