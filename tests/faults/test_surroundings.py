"""Bugs, files that move or come from Windows, and narrow windows."""

import ast
from pathlib import Path

import pytest

import solo as package
from solo.game import Game
from solo.repl.loop import answer
from solo.storage import SaveFolder
from tests.gm.campaigns import journey
from tests.repl.running import solo
from tests.support import campaign

PACK = '[creature."bog wight"]\nhd = 2\nlook = "Café brown."\n[table.marsh]\nrows = ["1d2 bog wights"]\n'
HERO = '# Zoë’s hero\nclass = "mage"\nlevel = 3\n'
POSIX_MODULES = {"fcntl", "termios", "tty", "pty", "pwd", "grp", "resource", "curses", "readline"}
POSIX_NAMES = {"fork", "getuid", "killpg", "sched_getaffinity", "SIGPIPE", "SIGWINCH", "SIGALRM", "SIGKILL"}


@pytest.mark.parametrize("late_step", ["solo.game.game.write_up", "solo.game.game.Game.summary"])
def test_a_bug_late_in_a_journey_changes_nothing_and_says_how_to_report_it(late_step, monkeypatch):
    game = campaign(1, slot=SaveFolder.default().create("w"))
    game.state.hero.kit += game.play().maker.loot("4 rations")
    game.send("look")
    before, saved = game.session.copy().state, (game.slot.folder / "game.json").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(late_step, lambda *args: 1 / 0)
        reply = answer(game, "travel north", 0)
    assert reply.status == "refused"
    assert all(part in reply.text for part in ("report it", "ZeroDivisionError", "seed 1"))
    assert (game.state, (game.slot.folder / "game.json").read_bytes()) == (before, saved)
    assert answer(game, "travel north", 0).status == "done"
    assert game.state.campaign.cell != before.campaign.cell
    game.slot.close()


FLAGS = {
    "sells": lambda state: state.hero,
    "searched": lambda state: state.site.rooms[-1],
    "told": lambda state: state.campaign.quest,
}


@pytest.mark.parametrize("flag", FLAGS)
def test_a_state_that_would_not_load_is_never_saved(flag):
    game = campaign(1, slot=SaveFolder.default().create("w"))
    saved = (game.slot.folder / "game.json").read_bytes()
    for _ in range(2):  # Having been read once does not make it sound.
        setattr(FLAGS[flag](game.state), flag, "yes")
        assert "ValidationError" in answer(game, "help", 0).text
        assert (game.slot.folder / "game.json").read_bytes() == saved
    assert answer(game, "help", 0).status == "done"
    game.slot.close()


@pytest.mark.parametrize("kind", [["--delve"], []])
def test_a_game_outlives_its_pack(kind, tmp_path):
    (pack := tmp_path / "marsh.toml").write_text(PACK, encoding="utf-8")
    assert solo("new", *kind, "--quick", "--seed", "1", "--slot", "w", "--pack", str(pack)).status == 0
    pack.unlink()
    assert solo("--json", typed=["look"]).replies[1]["status"] == "done"
    game, _ = Game.resume(SaveFolder.default().open("w"))
    if world := game.state.campaign:  # Its sites are stocked only when the hero gets there.
        journey(game, next(place for place in world.region.places if place.kind == "site"))
    assert "bog wight" in {being.name for band in game.state.site.bands for being in band.members}
    game.slot.close()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_hero_and_pack_files_as_windows_saves_them(encoding, tmp_path):
    def odds(encoding, newline):
        (hero := tmp_path / "HERO.TOML").write_text(HERO, encoding=encoding, newline=newline)
        (pack := tmp_path / "My Pack.TOML").write_text(PACK, encoding=encoding, newline=newline)
        ran = solo("fight", "bog wight", "--stand", "--json", "--hero", str(hero), "--pack", str(pack))
        return ran.replies[0]["win"], ran.replies[0]["foes"]

    assert odds(encoding, "\r\n") == odds("utf-8", "\n")


def test_an_empty_pack_is_refused(tmp_path):
    (pack := tmp_path / "empty.toml").touch()
    assert "has nothing in it" in solo("new", "--pack", str(pack)).complaint


def test_an_empty_hero_file_is_refused(tmp_path):
    (hero := tmp_path / "hero.toml").touch()
    assert "describes no hero" in solo("fight", "orc", "--hero", str(hero)).complaint


def run_everywhere(node):
    """Every node but those that only one platform reaches."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not (isinstance(child, ast.If) and ast.unparse(child.test).startswith("sys.platform ==")):
            yield from run_everywhere(child)


def test_the_product_uses_nothing_that_only_posix_has():
    for path in Path(package.__file__).parent.rglob("*.py"):
        for node in run_everywhere(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = {getattr(node, "module", ""), *(alias.name for alias in node.names)}
                assert not names & (POSIX_MODULES | POSIX_NAMES), path
            assert getattr(node, "attr", "") not in POSIX_NAMES, path
