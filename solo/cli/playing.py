"""`solo new` and `solo play`."""

import gc
import sys
from argparse import Namespace
from contextlib import closing

from solo.cli.options import options_from
from solo.cli.slots import last_unfinished, latest
from solo.game import Game, Reply
from solo.game.setup import new_state
from solo.repl import loop
from solo.repl.choose import front_end, is_rich
from solo.storage import SaveFolder, Slot
from solo.words.printable import printable

GARBAGE_IN_PLAY = 2_000
"""Each prompt leaves some, and a small heap of it is cleared too quickly to notice."""


def new(args: Namespace) -> None:
    state = new_state(options_from(args))
    saves = SaveFolder.default()
    if state.options.campaign and not state.campaign:
        setting = printable(state.options.setting)
        print(f"The {setting} setting has no campaign, so this is a delve: one site.", file=sys.stderr)
    slot = (
        saves.create(args.slot)
        if args.slot is not None
        else saves.create_unnamed(args.name or ("campaign" if state.campaign else "delve"))
    )
    with closing(slot):
        _run(args, slot, *Game.start(state, slot, plain=not is_rich(args.plain, args.json)))


def play(args: Namespace) -> None:
    saves = SaveFolder.default()
    name = args.slot or last_unfinished(saves) or latest(saves)
    with closing(saves.open(name)) as slot:
        _run(args, slot, *Game.resume(slot, plain=not is_rich(args.plain, args.json)))


def _run(args: Namespace, slot: Slot, game: Game, opening: Reply) -> None:
    front = front_end(args.plain, args.json, slot.folder / "history")
    gc.freeze()  # The modules and the content are here to stay, and searching them would stall a command.
    gc.set_threshold(GARBAGE_IN_PLAY)
    loop.run(game, opening, front)
    if sys.stdin.isatty() and not args.json and not game.state.ending:
        print(f"Saved as {slot.name}.\nRun solo to carry on.")
