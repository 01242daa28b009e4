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
from solo.gm.story import shelving
from solo.gm.story.journeys import load_cell
from solo.repl.loop import answer
from solo.storage import SaveFolder
from solo.storage.shelf import RETIRED_KEPT, FileShelf
from solo.world.region import distance
from tests.gm.campaigns import journey, lever_campaign, provide, reloaded, serving
from tests.repl.running import solo, spawn

KILLS = int(os.environ.get("KILLS", 2))
HARMS = {
    "missing": Path.unlink,
    "truncated": lambda path: path.write_bytes(path.read_bytes()[:100]),
    "edited": lambda path: path.write_bytes(path.read_bytes().replace(b"e", b"a", 1)),
}


@pytest.fixture
def game():
    game = lever_campaign(1, calling="fighter", slot=SaveFolder.default().create("w"))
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


def refuse_to_rebuild(game, place):
    """Head for a place until the question comes up, and say no."""
    for _ in range(20):
        game.state.battle = None
        game.state.site.bands *= game.state.site.kind != "wild"
        game.send("save")
        game.send("yes" if game.mode == "question" else f"travel to {place.title}")
        if game.state.question and game.state.question.line == "ask.rebuild":
            return game.send("no")
    raise AssertionError("nothing was asked")


@pytest.mark.parametrize("harm", HARMS)
def test_a_place_is_not_given_up_unasked_and_its_file_is_used_when_it_returns(game, harm):
    town = game.state.campaign.region.town
    game.send("drop sword")
    journey(game, nearest_site(game))
    sound = (path := file_of(game, town)).read_bytes()
    HARMS[harm](path)
    refuse_to_rebuild(game, town)
    assert game.state.campaign.cell != town.cell

    path.write_bytes(sound)
    game = reloaded(game)
    assert "afresh" not in journey(game, town)
    assert any(thing.name == "sword" for room in game.state.site.rooms for thing in room.things)
    game.slot.close()


def test_a_file_that_no_head_names_yet_is_left_alone(game):
    early = game.slot.folder / "shelf" / f"{FileShelf(game.slot.folder).put(b'[1]')}.json"
    game = reloaded(game)
    for trip in range(3 * RETIRED_KEPT):
        game.session.shelf.retire(game.session.shelf.put(b"[0, %d]" % trip))
        game.send("look")
    assert early.exists()
    assert len(list(early.parent.iterdir())) <= 2 * RETIRED_KEPT + 1
    game.slot.close()


@pytest.mark.parametrize("order", range(int(os.environ.get("COPIES", 3))))
def test_a_game_copied_file_by_file_while_both_copies_are_in_use_loses_nothing(game, saves, order):
    chance, town = random.Random(order), game.state.campaign.region.town
    source, copy = game.slot.folder, saves / "copy"
    (copy / "shelf").mkdir(parents=True)
    for place in (nearest_site(game), town, nearest_site(game))[: chance.randint(1, 3)]:
        game.state.hero.hp = game.rules.max_hp(game.state.hero.sheet)
        journey(game, place)
        game.send(chance.choice(["wait", "look"]))
        for path in chance.sample(files := sorted(source.rglob("*.json")), len(files)):
            shutil.copy(path, copy / path.relative_to(source))
            solo("play", "copy", "--json")

    arrived, _ = Game.resume(SaveFolder.default().open("copy"))
    assert arrived.state == game.state
    assert all(map(arrived.session.shelf.get, [*game.state.campaign.shelved.values(), *game.state.chapters]))
    arrived.slot.close()


def lying_about(game):
    return [thing.name for pile, _ in game.state.site.piles() for thing in pile if thing.has("prize")]


@pytest.mark.parametrize("goal", ["lift a curse", "cure", "recover"])
def test_a_rebuilt_place_holds_what_was_left_there_and_nothing_that_was_taken(goal):
    game = lever_campaign(1, calling="fighter", goal=goal, slot=SaveFolder.default().create("g"))
    world = game.state.campaign
    town, site = world.region.town, world.region.place(world.quest.sites["weakness"])
    journey(game, site)
    taken = world.quest.lever("weakness").item
    for pile, _ in game.state.site.piles():
        game.state.hero.kit += [thing for thing in pile if thing.name == taken]
        pile[:] = [thing for thing in pile if thing.name != taken]
    if token := game.play().carries(world.quest.goal.prize):
        game.state.hero.kit.remove(token)
        game.state.site.entrance.things.append(token)
    game.send("wait")
    left = sorted(lying_about(game))

    journey(game, town)
    file_of(game, site).unlink()
    assert "made afresh" in journey(game, site)
    assert sorted(lying_about(game)) == left and taken not in left
    game.slot.close()


def test_an_heir_can_wait_for_the_town_s_file_or_give_it_up(game):
    town = game.state.campaign.region.town
    journey(game, nearest_site(game))
    file_of(game, town).unlink()
    game.state.hero.health = "dead"
    game.send("wait")
    assert game.send("new hero").status == "asked"
    assert game.choices() == ["yes", "new hero", "stop"]
    assert "made afresh" in game.send("yes").text
    assert game.state.site.kind == "town"


def test_a_beaten_villain_is_not_rebuilt_with_the_lair(game):
    world = game.state.campaign
    lair = next(place for place in world.region.places if place.id == world.quest.lair)
    world.quest.fate, world.shelved[lair.cell], lair.known, world.cell = "slain", "0" * 20, True, lair.cell
    world.given_up = {lair.cell}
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
    assert {path.read_bytes() for path in (tmp_path / "shelf").iterdir()} == {b"[1]", b"[2]"}


def test_the_shelf_stays_small_in_one_long_sitting(game):
    town, site, shelf = game.state.campaign.region.town, nearest_site(game), game.slot.folder / "shelf"
    for trip in range(4 * RETIRED_KEPT):
        game.state.minutes, game.state.site.entrance.text = 0, f"Visit {trip}."
        game.state.hero.hp = game.rules.max_hp(game.state.hero.sheet)
        journey(game, town if trip % 2 else site)
    needed = len(game.state.campaign.shelved) + len(game.state.chapters)
    assert len(list(shelf.iterdir())) <= needed + 2 * RETIRED_KEPT + 3
    for head in ("game.json", "game.previous.json"):
        state = json.loads((game.slot.folder / head).read_bytes())["game"]["1"]["state"]
        for name in (*state["campaign"]["shelved"].values(), *state.get("chapters", ())):
            assert FileShelf(game.slot.folder).get(name)


def setting_out(game):
    """The line that takes the hero out of town, once any question about it has been asked."""
    nearest_site(game).known = True
    line = f"travel to {nearest_site(game).title}"
    rehearsal = Game(game.session.copy().state)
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
    with pytest.raises(shelving.SiteLost, match="has been edited"):
        load_cell(game.session.copy().play())

    world.given_up = {world.cell}
    load_cell(game.play())
    assert game.state.site.kind == "town"


def test_a_disk_that_fills_at_any_write_after_a_journey_undoes_the_command(game, monkeypatch):
    game.send(setting_out(game))
    line, opening = "wait", os.open
    before = game.session.copy().state
    for room_for in count():
        writes = iter(range(room_for))

        def filling(path, flags, *args, writes=writes, **options):
            if flags & os.O_WRONLY and next(writes, None) is None:
                raise OSError(errno.ENOSPC, "No space left on device")
            return opening(path, flags, *args, **options)

        monkeypatch.setattr(os, "open", filling)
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
        _, state = SaveFolder.default().peek(folder.name, lambda record, _: json.loads(record.state))
        assert all(FileShelf(folder).get(name) for name in state["campaign"].get("shelved", {}).values())
        assert not list(folder.glob("shelf/*.draft"))
