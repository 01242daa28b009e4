"""Kills and full disks. For a longer trial: KILLS=1000 pytest tests/saves -k killed -s"""

import errno
import json
import os
import random
import shutil
import stat
import time

import pytest

from tests.repl.running import NEW, posix_only, script, solo, solo_apart, spawn
from tests.saves.test_slots import contents

KILLS = int(os.environ.get("KILLS", 4))


def test_a_killed_game_loses_no_answered_command():
    """Each game must resume at its last reply or the one after, and go on as if never stopped."""
    lines, chance = [*script(40), *["look"] * 400], random.Random(0)
    whole = solo(*NEW, "--json", typed=lines[:100]).replies
    assert {reply["status"] for reply in whole[-20:]} == {"done"}
    unshown = 0
    for kill in range(KILLS):
        start = [*NEW, "--json", "--slot", f"k{kill}"]
        if kill % 2:  # Half of them strike a resumed game.
            solo(*start)
            start = ["play", f"k{kill}", "--json"]
        with spawn(*start) as game:
            game.stdin.write("".join(f"{line}\n" for line in lines[:99]).encode())
            game.stdin.flush()
            shown = b"".join(game.stdout.readline() for _ in range(chance.randint(1, 25)))
            time.sleep(chance.random() * 0.01)
            game.kill()
            answered = (shown + game.stdout.read()).count(b"\n") - 1
        (recap,) = solo("play", f"k{kill}", "--json").replies
        assert "latest save" not in recap["text"]
        assert recap["step"] in (whole[answered]["step"], whole[answered + 1]["step"])
        # A question does not move the step, so the next reply settles which of the two it was.
        taken = answered + (_position(recap) != _position(whole[answered]))
        assert solo("play", f"k{kill}", "--json", typed=[lines[taken]]).replies[1] == whole[taken + 1]
        unshown += taken - answered
    print(f"{KILLS} kills; {unshown} came between a save and its reply")


def _position(reply):
    return [reply[field] for field in ("step", "mode", "choices")]


def _dying_after(renames):
    """A stand-in for `os.replace`. It also dies at the one that would put the save in place."""
    replace, allowed = os.replace, iter(range(renames))

    def dying(path, target):
        if next(allowed, None) is None or target.name == "game.json":
            raise KeyboardInterrupt
        return replace(path, target)

    return dying


@pytest.mark.parametrize("renames", [0, 1])
def test_dying_at_either_rename_of_a_save_is_not_damage(renames, monkeypatch):
    solo(*NEW, typed=["look"])
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", _dying_after(renames))
        assert solo("--json", typed=["look"]).out.count("\n") == 1
    recap, reply = solo("--json", typed=["look"]).replies
    assert recap["text"].startswith("Welcome back")
    assert (recap["step"], reply["step"]) == (1, 2)


@pytest.mark.parametrize("line", ["oops", "look", "drop rations"])
def test_dying_before_a_save_is_in_place_leaves_the_last_command_to_take_back(line, monkeypatch):
    solo(*NEW, typed=["drop torches"])
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", _dying_after(3))
        assert solo("--json", typed=[line]).out.count("\n") == 1
    assert solo("--json", typed=["oops"]).replies[1]["status"] == "done"


@posix_only
def test_a_copy_made_of_hard_links_is_not_written_over(saves, tmp_path):
    solo(*NEW, "--slot", "w", typed=["wait", "wait"])
    copy = shutil.copytree(saves / "w", tmp_path / "copy", copy_function=os.link)
    before = contents(copy)
    solo(typed=["wait"] * 4)
    assert contents(copy) == before


def test_a_save_is_whole_when_it_is_written_over_a_longer_one(saves):
    solo(*NEW, "--slot", "w", typed=["wait", "wait"])
    (saves / "w" / "game.undo.json").write_bytes(b"x" * 1_000_000)
    solo(typed=["wait"])
    assert json.loads((saves / "w" / "game.json").read_bytes())["game"]["1"]["state"]["step"] == 3


@pytest.mark.parametrize("renames", range(4))
def test_dying_twice_in_a_row_leaves_the_last_command_to_take_back(renames, monkeypatch):
    solo(*NEW, typed=["drop rations", "drop torches"])
    for allowed in (renames, min(renames, 1)):
        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", _dying_after(allowed))
            assert solo("--json", typed=["look"]).out.count("\n") == 1
    assert "drop torches" in solo("--json", typed=["oops"]).replies[1]["text"]


def test_the_first_save_after_resuming_keeps_the_one_before_as_its_backup(saves):
    solo(*NEW, "--slot", "w")
    before = (saves / "w" / "game.json").read_bytes()
    solo(typed=["look"])
    assert (saves / "w" / "game.previous.json").read_bytes() == before


@posix_only
def test_on_a_full_disk_commands_are_refused_and_quit_still_leaves(saves):
    import resource

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    solo(*NEW, "--slot", "w", typed=["look"])
    before = (saves / "w" / "game.json").read_bytes()
    ran = solo_apart(
        "--json",
        typed=["wait", "quit", "look"],
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=fill_the_disk,
    )
    _, refused, farewell = ran.replies
    assert (refused["status"], refused["step"], farewell["verb"]) == ("refused", 1, "quit")
    assert "Cannot save" in refused["text"]
    assert (saves / "w" / "game.json").read_bytes() == before
    assert not (saves / "w" / "game.draft").exists()


def test_once_there_is_room_the_same_command_has_the_same_result(monkeypatch):
    lines = script(8)
    whole = solo(*NEW, "--json", typed=lines).replies
    solo(*NEW, "--slot", "w")
    saving = iter([False, True] * len(lines))

    def every_other_time(descriptor):
        if stat.S_ISREG(os.fstat(descriptor).st_mode) and not next(saving):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", every_other_time)
    replies = solo("play", "w", "--json", typed=[line for line in lines for _ in range(2)]).replies
    assert all("No space left" in reply["text"] for reply in replies[1::2])
    assert replies[2::2] == whole[1:]


def test_a_disk_that_cannot_sync_folders_still_saves(monkeypatch, saves):
    def files_only(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", files_only)
    assert solo(*NEW, "--json", "--slot", "w", typed=["look"]).replies[1]["status"] == "done"
    assert json.loads((saves / "w" / "game.json").read_bytes())["game"]["1"]["state"]["step"] == 1
