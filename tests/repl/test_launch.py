"""What a launch leaves for later."""

import subprocess
import sys

from solo.game.snapshots import encode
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


def test_warming_up_changes_nothing():
    game = campaign(1)
    before = encode(game.state)
    game.warm_up()
    assert encode(game.state) == before
