"""A campaign's shelf of distant sites and old chapters, when the disk or the user fails it."""

import errno
import json
import os
import random
import shutil
from itertools import count
from pathlib import Path

import pytest
from msgspec import Raw

from solo.game import Game
from solo.gm.campaign import shelving
from solo.gm.campaign.journeys import load_cell
from solo.repl.loop import answer
from solo.storage import SaveFolder
from solo.storage.shelf import SWEEP_EVERY, FileShelf
from solo.world.region import distance
from tests.campaign.world import journey, provide, reloaded, serving
from tests.front_ends.running import solo, spawn
from tests.support import campaign

KILLS = int(os.environ.get("KILLS", 2))
HARMS = {
    "missing": Path.unlink,
    "truncated": lambda path: path.write_bytes(path.read_bytes()[:100]),
    "edited": lambda path: path.write_bytes(path.read_bytes().replace(b"e", b"a", 1)),
}


@pytest.fixture
def game():
    game = campaign(1, calling="fighter", slot=SaveFolder.default().create("w"))
    provide(game, "4 rations")
    game.send("look")
    yield game
    game.slot.close()


def nearest_site(game):
    world = game.state.campaign
    sites = (place for place in world.region.places if place.kind == "site")
    return min(sites, key=lambda place: distance(world.cell, place.cell))


def file_of(game, place):
    shelving.shelve(game.play())
    return game.slot.folder / "shelf" / f"{game.state.campaign.shelved[place.cell]}.json"


def people(game):
    return {(being.id, being.name) for room in game.state.site.rooms for being in room.people}


@pytest.mark.parametrize("harm", HARMS)
def test_a_lost_town_is_reported_and_rebuilt_with_its_people(game, harm):
    town, before, innkeeper = game.state.campaign.region.town, people(game), serving(game, "inn")
    journey(game, nearest_site(game))
    HARMS[harm](path := file_of(game, town))
    left = path.exists() and path.read_bytes()
    told = journey(game, town)
    assert f"{path} is {'damaged' if left else 'missing'}" in told
    assert people(game) == before
    assert game.send(f"talk to {innkeeper.name}").status == "done"
    reloaded(game).slot.close()
    assert (path.exists() and path.read_bytes()) == left


def test_a_lost_site_is_rebuilt(game):
    journey(game, site := nearest_site(game))
    journey(game, game.state.campaign.region.town)
    file_of(game, site).unlink()
    assert "made afresh" in journey(game, site)
    assert (game.state.site.kind, game.state.site.title) == ("site", site.title)


def test_a_beaten_villain_is_not_rebuilt_with_the_lair(game):
    world = game.state.campaign
    lair = next(place for place in world.region.places if place.id == world.quest.lair)
    world.quest.fate, world.shelved[lair.cell], lair.known, world.cell = "slain", "0" * 20, True, lair.cell
    load_cell(game.play())
    assert game.state.site.title == lair.title
    assert not any("villain" in band.notes for band in game.state.site.bands)


@pytest.mark.parametrize("harm", HARMS)
def test_the_journal_marks_a_lost_chapter_and_prints_the_rest(game, harm):
    for number in range(45):
        game.send(f"note number {number}")
    HARMS[harm](path := game.slot.folder / "shelf" / f"{game.state.chapters[0]}.json")
    printed = solo("journal", "--format", "lonelog").out
    assert f"30 entries are left out: {path}" in printed
    assert "number 44" in printed


def test_a_damaged_file_is_not_written_over(tmp_path):
    shelf = FileShelf(tmp_path)
    (tmp_path / "shelf" / f"{shelf.put(b'[1]')}.json").write_bytes(b"[2]")
    assert shelf.get(shelf.put(b"[1]")) == b"[1]"
    shelf.sweep()
    assert [path.read_bytes() for path in (tmp_path / "shelf").iterdir()] == [b"[2]"]


def test_the_shelf_stays_small_in_one_long_sitting(game):
    town, site, shelf = game.state.campaign.region.town, nearest_site(game), game.slot.folder / "shelf"
    for trip in range(2 * SWEEP_EVERY):
        game.state.minutes, game.state.site.entrance.text = 0, f"Visit {trip}."
        game.state.hero.hp = game.rules.max_hp(game.state.hero.sheet)
        journey(game, town if trip % 2 else site)
    needed = len(game.state.campaign.shelved) + len(game.state.chapters)
    assert len(list(shelf.iterdir())) <= needed + SWEEP_EVERY + 3
    for head in ("game.json", "game.previous.json"):
        state = json.loads((game.slot.folder / head).read_bytes())["game"]["1"]["state"]
        for name in (*state["campaign"]["shelved"].values(), *state.get("chapters", ())):
            assert FileShelf(game.slot.folder).get(name)


def setting_out(game):
    """The line that takes the hero out of town, once any question about it has been asked."""
    nearest_site(game).known = True
    line = f"travel to {nearest_site(game).title}"
    rehearsal = Game(game.table.copy().state)
    if rehearsal.send(line).status == "asked":
        game.send(line)
        return "yes"
    game.send("look")
    return line


def test_a_site_just_left_is_saved_in_the_head_and_then_moves_to_the_shelf(game):
    town, before = game.state.campaign.region.town, people(game)
    game.send(setting_out(game))
    resumed = reloaded(game)
    assert town.cell in resumed.state.campaign.packed
    resumed.send("wait")
    assert town.cell in resumed.state.campaign.shelved and not resumed.state.campaign.packed
    journey(resumed, town)
    assert people(resumed) == before
    resumed.slot.close()


def test_a_town_that_is_edited_in_the_head_is_reported_and_rebuilt(game):
    game.send(setting_out(game))
    world = game.state.campaign
    world.packed[world.region.town.cell], world.cell = Raw(b"{}"), world.region.town.cell
    load_cell(play := game.play())
    assert "has been edited" in play.events[0].roles["reason"] and game.state.site.kind == "town"


def test_a_disk_that_fills_at_any_write_after_a_journey_undoes_the_command(game, monkeypatch):
    game.send(setting_out(game))
    line, opening = "wait", Path.open
    before = game.table.copy().state
    for room_for in count():
        writes = iter(range(room_for))

        def filling(path, mode="r", *args, writes=writes, **options):
            if "w" in mode and next(writes, None) is None:
                raise OSError(errno.ENOSPC, "No space left on device")
            return opening(path, mode, *args, **options)

        monkeypatch.setattr(Path, "open", filling)
        if (reply := answer(game, line, 0)).status == "done":
            break
        assert "No space left" in reply.text
        assert game.state == before
    assert room_for >= 2, "both the shelf and the head were refused"


def test_a_kill_on_the_road_loses_nothing(game, saves):
    line, chance = setting_out(game), random.Random(0)
    game.slot.close()
    lines = [line, *[f"travel to {game.state.campaign.region.town.title}", "yes", "travel north", "yes"] * 3]
    for kill in range(KILLS):
        shutil.copytree(saves / "w", folder := saves / f"k{kill}")
        with spawn("play", folder.name, "--json") as process:
            process.stdin.write("".join(f"{line}\n" for line in lines).encode())
            process.stdin.flush()
            shown = [process.stdout.readline() for _ in range(chance.randint(1, 6))]
            process.kill()
        (recap,) = solo("play", folder.name, "--json").replies
        assert recap["step"] >= json.loads(shown[-1])["step"]
        assert "latest save" not in recap["text"]
        _, state = SaveFolder.default().peek(folder.name, json.loads)
        assert all(FileShelf(folder).get(name) for name in state["campaign"].get("shelved", {}).values())
        assert not list(folder.glob("shelf/*.draft"))
