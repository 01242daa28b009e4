"""What a launch leaves for later."""

import subprocess
import sys

import wcwidth

from solo.game.snapshots import encode
from solo.light_imports import LatinWidths
from tests.support import campaign

OPENING = """
import sys
import solo.cli.playing, solo.repl.terminal
from tests.support import campaign
campaign(1).recap()
print(*sys.modules)
"""


def test_the_first_prompt_needs_no_parser_and_few_actions():
    loaded = set(subprocess.check_output([sys.executable, "-c", OPENING], text=True).split())
    assert not loaded & {"solo.parser", "solo.gm.actions.registry", "rapidfuzz", "jinja2"}


PUT_OFF = """
import sys, types
from solo import lazy_modules
lazy_modules.put_off()
from tests.support import campaign

def has_run():
    return type(sys.modules["solo.gm.fight.turns"]) is types.ModuleType

game = campaign(1)
print(has_run())
game.warm_up()
print(has_run())
"""


def test_fights_are_loaded_after_the_opening_scene_and_before_the_first_command():
    assert subprocess.check_output([sys.executable, "-c", PUT_OFF], text=True).split() == ["False", "True"]


LIGHTLY = """
import sys
from solo import light_imports
light_imports.import_msgspec()
light_imports.import_prompt_toolkit()
from prompt_toolkit.utils import get_cwidth

left_out = {"ssl", "typing_extensions", "wcwidth"}
assert get_cwidth("Zo\\xeb \\xb7 HP 7") == 10
assert {"msgspec", "prompt_toolkit"} <= sys.modules.keys() and not left_out & sys.modules.keys()
assert get_cwidth("\\u9f8d e\\u0301") == 4
import ssl, typing_extensions
"""


def test_what_the_libraries_do_without_can_still_be_had():
    subprocess.run([sys.executable, "-c", LIGHTLY], check=True)


def test_the_stand_in_for_wcwidth_agrees_with_it():
    stand_in = LatinWidths("wcwidth")
    characters = list(map(chr, range(0x400)))
    assert list(map(stand_in.wcwidth, characters)) == list(map(wcwidth.wcwidth, characters))
    assert stand_in.wcswidth is wcwidth.wcswidth


def test_warming_up_changes_nothing():
    game = campaign(1)
    before = encode(game.state)
    game.warm_up()
    assert encode(game.state) == before
