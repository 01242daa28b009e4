"""The manual's examples, run against the product."""

import re
import shlex
from functools import cache
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from solo.cli.arguments import build_parser
from solo.errors import SoloError
from solo.game import Game
from solo.game.setup import new_state
from tests.repl.running import NEW, solo
from tests.support import options, say

ROOT = Path(__file__).parents[1]
PAGES = {
    path: MarkdownIt("js-default").parse(path.read_text(encoding="utf-8"))
    for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
}
GUIDE = ROOT / "docs/designing.md"
FILES = {"caves.txt": "Cave Raker:", "marsh.txt": "Marsh encounters", "forest.md": "# Old forest"}
FILES |= {"chapel.toml": "[adventure]", "dairy.toml": '[creature."cheese mite"]'}
FILES |= {"bell.toml": '[goal."the bell"]', "toll.toml": '[goal."the toll"]'}
"""Files that the manual has its reader write, by how their examples begin."""
FILLED_IN = {
    "DICE": "2d6", "FILE": "marsh.txt", "N": "2", "NAME": "Marsh encounters", "PATH": "pack.toml",
    "RULE": "mercy", "SEED": "1", "SLOT": "mine", "SOURCE": "marsh.txt", "TOPIC": "saves",
}  # fmt: skip


@cache
def pieces(page, kind):
    return [
        piece for token in PAGES[page] for piece in (token, *(token.children or ())) if piece.type == kind
    ]


def blocks(language):
    return [
        (page, block.content) for page in PAGES for block in pieces(page, "fence") if block.info == language
    ]


def commands():
    """Each part of a pipeline, without any remark that is set off to its right."""
    for page in PAGES:
        fences = [] if page == GUIDE else pieces(page, "fence")  # The guide's steps are run in order.
        for piece in (*pieces(page, "code_inline"), *fences):
            for line in piece.content.splitlines():
                for part in line.removeprefix("$ ").split(" | "):
                    if match := re.match(r"solo( .*?)??(?:  +(?![ \[A-Z]).*)?$", part):
                        yield f"solo{match[1] or ''}"


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the manual's files in it."""
    monkeypatch.chdir(tmp_path)
    for name, opening in FILES.items():
        (text,) = (
            text
            for _, text in (*blocks(""), *blocks("markdown"), *blocks("toml"))
            if text.startswith(opening)
        )
        Path(name).write_text(text, encoding="utf-8")
    Path(FILLED_IN["PATH"]).write_text('[item.pebble]\nlook = "Gray."\n', encoding="utf-8")


@pytest.mark.parametrize("command", sorted(set(commands())))
def test_a_command_line(command, desk):
    """Only `--watch`, which never ends, is left to the lab's own tests."""
    words = [FILLED_IN.get(word, word) for word in shlex.split(re.sub(r"[\[\]]", "", command))[1:]]
    try:
        build_parser().parse_args(words)
    except SoloError as error:  # Prose may name a command or an option without what must follow it.
        assert re.search("expected one argument|arguments are required", str(error))
        return
    if "--watch" in words or words == ["table", "test"]:
        return
    if words[:1] in (["play"], ["journal"]):
        solo(*NEW, "--slot", FILLED_IN["SLOT"])
    run_briefly(words)


def run_briefly(words):
    """What a command prints, with a long run cut short."""
    if words[:2] == ["table", "test"]:
        words = [*words, "--trials", "10", "--cores", "1"]
    if words[:1] == ["playtest"] and "--replay" not in words:
        words = [*words, "--games", "1"]
    ran = solo(*words)
    assert ran.status == 0, ran.out + ran.err
    assert ran.out
    return ran.out


def test_the_designers_guide_leads_from_a_table_to_a_printed_adventure(desk):
    for line in "".join(text for page, text in blocks("sh") if page == GUIDE).splitlines():
        command, _, file = line.partition(" > ")
        printed = run_briefly(shlex.split(command)[1:])
        if file:
            Path(file).write_text(printed, encoding="utf-8")
    assert "1d2 bog wights" in Path("fen.txt").read_text(encoding="utf-8")
    assert "[encounter." in Path("fen.toml").read_text(encoding="utf-8")
    assert "<svg" in Path("fen.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("block", [text for _, text in blocks("") if text.startswith("$ solo")])
def test_output_that_is_shown(block, desk):
    command, _, shown = block.partition("\n")
    assert solo(*shlex.split(command)[2:]).out.split() == shown.split()


@pytest.mark.parametrize("text", [text for _, text in blocks("toml")], ids=lambda text: text.split("\n")[0])
def test_a_toml_example_loads(text, tmp_path):
    (path := tmp_path / "example.toml").write_text(text, encoding="utf-8")
    if text.startswith("rules ="):
        ran = solo("fight", "hd1", "--stand", "--hero", str(path))
    elif text.startswith("[adventure]"):
        ran = solo("adventure", "check", str(path))
    else:
        ran = solo("table", "check", "--pack", str(path))
    assert ran.status == 0, ran.out + ran.err


def anchors(page):
    tokens = PAGES[page]
    titles = [tokens[n + 1].content for n, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_resolves(page):
    links = [link.attrs["href"] for link in pieces(page, "link_open")]
    for link in (*links, *(image.attrs["src"] for image in pieces(page, "image"))):
        if "://" not in link:
            file, _, anchor = link.partition("#")
            target = (page.parent / file).resolve() if file else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


def test_the_tests_that_the_manual_names_exist():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    named = {code.content for page in PAGES for code in pieces(page, "code_inline")}
    assert not [name for name in named if re.fullmatch(r"test_\w+", name) and f"def {name}(" not in source]


def test_the_excerpt_in_the_readme_is_real_play():
    excerpt = pieces(ROOT / "README.md", "fence")[0].content
    scene, *rest = re.split(r"^> (.*)$", excerpt, flags=re.M)
    game = Game.start(new_state(options(94)), plain=False)[0]
    say(game, "recruit Tobin", "north")
    for typed, shown in zip(["east", *rest[::2]], [scene, *rest[1::2]], strict=True):
        kept = (re.escape(" ".join(part.split())) for part in shown.split("[…]"))
        assert re.fullmatch(".*".join(kept), " ".join(game.send(typed).text.split())), typed
