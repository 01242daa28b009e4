"""Pasted text and plain lists."""

import pytest

from solo.errors import SoloError
from tests.tables.reading import outline, tables

FOUR = ["1d4: 1 Ash; 2 Elm; 3 Oak; 4 Yew"]

FORMS = {
    "wrapped rows": (
        "FEN\n\nd100 Who\n01–20 2d4 frogs on a\nlily pad\n21 - 99\n\n3 herons\n00 An eel\n",
        ["1d100: 1-20 2d4 frogs on a lily pad; 21-99 3 herons; 100 An eel"],
    ),
    "a wrapped line that starts with a number": (
        "1 A cart with\n40 barrels\n2 A mule and\n3 drovers\n3 Fog\n4 Rain\n",
        ["1d4: 1 A cart with 40 barrels; 2 A mule and 3 drovers; 3 Fog; 4 Rain"],
    ),
    "a page break": ("d4 Tree\n1 Ash\n2 Elm\n\n47\nd4 Tree\n3 Oak\n4 Yew\n\n48\n", FOUR),
    "hyphens and ligatures": ("1 A bee-\nhive\n2 A \ufb01re\n", ["1d2: 1 A beehive; 2 A fire"]),
    "numbered": ("1. Ash\n2) Elm\n3: Oak\n4 - Yew\n", FOUR),
    "bullets after ranges": ("01 – 03 • Ash\n\n04 • Elm\n", ["1d4: 1-3 Ash; 4 Elm"]),
    "a cell to a line": ("d4\nTree\n1\nAsh\n2\nElm\n3\nOak\n4\nYew\n", FOUR),
    "rolls, then results": ("1\n2\n3\n4\nAsh\nElm\nOak\nYew\n", FOUR),
    "two columns": ("1 Ash 3 Oak\n2 Elm 4 Yew\n", FOUR),
    "run together": ("1. Ash 2. Elm 3. Oak 4. Yew\n", FOUR),
    "counts after rolls": (
        "d3 Who\n1 2 orcs\n2 1d4 rats\n3 3 bats\n",
        ["1d3: 1 2 orcs; 2 1d4 rats; 3 3 bats"],
    ),
    "a dash before dice": ("1 - 2d4 orcs\n2 - 1d6 rats\n", ["1d2: 1 2d4 orcs; 2 1d6 rats"]),
    "a gap": ("d6 Tree\n1 Ash\n2 Elm\n4 Oak\n6 Yew\n", ["1d6: 1 Ash; 2 Elm; 4 Oak; 6 Yew"]),
    "an overlap": ("d6 Tree\n1-3 ash\n3-4 elm\n5-6 oak\n", ["1d6: 1-3 ash; 3-4 elm; 5-6 oak"]),
    "an overlap on the first roll": ("d6 Tree\n1 ash\n1-4 elm\n5-6 oak\n", ["1d6: 1 ash; 1-4 elm; 5-6 oak"]),
    "a bell curve": ("2 Ogre\n3-11 Rats\n12 Dragon\n", ["2d6: 2 Ogre; 3-11 Rats; 12 Dragon"]),
    "open ends": (
        "2d6 Mood\n6 or less Foul\n7-9 Fair\n10+ Fond\n",
        ["2d6: 6 or less Foul; 7-9 Fair; 10+ Fond"],
    ),
    "two tables": (
        "Sky\n1 Sun\n2 Rain\nTrees\nd4 Tree\n1 Ash\n2 Elm\n3 Oak\n4 Yew\n",
        ["1d2: 1 Sun; 2 Rain", *FOUR],
    ),
    "lined up": (
        "Who     Fen   Hill\nRats    1-3   1\nOrcs    4     2-4\n",
        ["1d4: 1-3 Rats; 4 Orcs", "1d4: 1 Rats; 2-4 Orcs"],
    ),
    "a list": ("Ash\nElm\n\nOak\nYew", FOUR),
    "a list with bullets": ("Trees\n- Ash\n- Elm\n* Oak\n• Yew\n", FOUR),
    "a list under a die": ("d4 Trees\nAsh\nElm\nOak\nYew\n", FOUR),
    "a list of counts": ("2 orcs\n3 rats\nFog\n1d4 bats\n", ["1d4: 1 2 orcs; 2 3 rats; 3 Fog; 4 1d4 bats"]),
    "a list of ranged counts": (
        "1-4 orcs\n2-8 rats\n1-6 bats\n",
        ["1d3: 1 1-4 orcs; 2 2-8 rats; 3 1-6 bats"],
    ),
    "a list with commas": ("Rat, giant\nBat, vampire\n", ["1d2: 1 Rat, giant; 2 Bat, vampire"]),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms(form):
    text, expected = FORMS[form]
    assert outline(text, "t.txt") == expected


def test_pasted_text_is_read_in_a_markdown_file_too():
    for form in ("wrapped rows", "two columns", "a list"):
        text, expected = FORMS[form]
        assert outline(text, "t.md") == expected


def test_what_was_joined_or_skipped_is_told():
    [table] = tables("FEN\nRoll once a day.\nd2 Who\n1 Frogs on a\nlily pad\n2 An eel\n\nPage 9\n", "t.txt")
    notes = " ".join(table.notes)
    assert table.name == "FEN"
    assert "Skipped line 2" in notes and "line 5" in notes and "Skipped line 8" in notes


@pytest.mark.parametrize("name", ["t.txt", "t.md"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "One line.",
        "The road north is long and nobody who has walked it speaks\nwell of it. Most turn back at the ford.",
        "# Notes\n\nWe met on Tuesday.\n\nNobody brought dice.\n",
    ],
)
def test_prose_is_not_a_table(text, name):
    with pytest.raises(SoloError, match="no table to roll on"):
        tables(text, name)
