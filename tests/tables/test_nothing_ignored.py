"""A weight, a die or a structure that a file has is used, or refused by name."""

import json
from pathlib import Path

import pytest

from solo.errors import SoloError
from solo.tables.formats import tables_in
from tests.tables.reading import markdown, outline, tables

WOODS = "1d4: 1-3 wolves; 4 ogre"
TREES = "ash\nelm\noak\nyew\nfir\nbox\nbay\n"

USED = [
    ("t.csv", "Who,Chance\nwolves,3 in 4\nogre,1-in-4\n", WOODS),
    ("t.csv", "Who,Weight\nwolves,1.5E+00\nogre,5E-01\n", WOODS),
    ("t.csv", "Who,Spawn weight\nrats,\nwolves,3\nogre,1\n", WOODS),
    ("t.csv", "d4,Who,Rarity\n1-3,wolves,Common\n4,ogre,Rare\n", "1d4: 1-3 wolves | Common; 4 ogre | Rare"),
    ("t.csv", "d4,Who,Number,HD\n1-2,rat,2.0,2.0\n3-4,orc,3.0,\n", "1d4: 1-2 rat | 2.0 | 2.0; 3-4 orc | 3.0"),
    ("t.txt", "wolves^3\nogre^1\n", WOODS),
    ("t.txt", "75% wolves\n25% ogre\n", "1d100: 1-75 wolves; 76-100 ogre"),
    ("t.md", "- wolves (75%)\n- ogre (25%)\n", "1d100: 1-75 wolves; 76-100 ogre"),
    ("t.md", "1. ash\n1. elm\n1. oak\n", "1d3: 1 ash; 2 elm; 3 oak"),
    ("t.md", "## Trees (2d2)\n\n- ash\n- elm\n- oak\n", "2d2: 2 ash; 3 elm; 4 oak"),
    ("t.txt", f"Trees (2d4)\n{TREES}", "2d4: 2 ash; 3 elm; 4 oak; 5 yew; 6 fir; 7 box; 8 bay"),
    ("t.txt", "d4 Tools [d2]\n1. awl\n2. rasp\n", "1d2: 1 awl; 2 rasp"),
    ("t.txt", "d2 Who\n1-2 2d4 orcs\n", "1d2: 1-2 2d4 orcs"),
    ("t.txt", "d4 Who\n\n1-3\n2 wolves\n\n4\n1 ogre\n", "1d4: 1-3 2 wolves; 4 1 ogre"),
    ("t.md", "**d1.** Ash\n\n**d2.** Elm\n", "1d2: 1 Ash; 2 Elm"),
    ("t.md", markdown("4dF|Luck", "-4--2|bad", "-1-4|fair"), "4dF: -4 to -2 bad; -1 to 4 fair"),
    ("t.txt", "1 – Wolves\n2 – 2 bandits\n3 – An ogre\n", "1d3: 1 Wolves; 2 2 bandits; 3 An ogre"),
    ("t.txt", "1 - 2 orcs\n2 - 4 rats\n3 - 6 bats\n", "1d3: 1 2 orcs; 2 4 rats; 3 6 bats"),
    ("t.txt", "1 – Wolves\n2 – 3 Bandits\n4 – Ogre\n", "1d4: 1 Wolves; 2-3 Bandits; 4 Ogre"),
    ("t.txt", "1 - 1 Orcs\n2 - 4 Rats\n5 - 6 Bats\n", "1d6: 1 Orcs; 2-4 Rats; 5-6 Bats"),
    ("t.txt", "1 – Wolves\n2 – 3 – 2 bats\n4 – 1 ogre\n", "1d4: 1 Wolves; 2-3 2 bats; 4 1 ogre"),
    ("t.txt", "1. Cart\n   1. Hay\n   2. Ale\n2. Ogre\n", "1d2: 1 Cart • 1. Hay • 2. Ale; 2 Ogre"),
    ("t.txt", "1. Ogre\n\n2. Cart\n\n\t1. Hay\n\n\t2. Ale\n", "1d2: 1 Ogre; 2 Cart • 1. Hay • 2. Ale"),
    ("t.md", "1. Cart\n   - Hay\n   - Ale\n2. Ogre\n", "1d2: 1 Cart • Hay • Ale; 2 Ogre"),
    ("t.md", "  1. Cart\n\n    1.Hay\n\n    2.Ale\n\n  2. Ogre\n", "1d2: 1 Cart • 1.Hay • 2.Ale; 2 Ogre"),
    ("t.md", "1. Cart\n  1. Hay\n  2. Ale\n2. Ogre\n", "1d2: 1 Cart • 1. Hay • 2. Ale; 2 Ogre"),
    ("t.html", "<ol><li>Cart<ol><li>Hay<li>Ale</ol><li>Ogre</ol>", "1d2: 1 Cart • Hay • Ale; 2 Ogre"),
    (
        "t.md",
        "# Wandering monster tables\n\n## Fen\n\n1. Orc\n2. Rat\n3. Bat\n4. Eel\n\n" + "Prose.\n\n" * 9,
        "1d4: 1 Orc; 2 Rat; 3 Bat; 4 Eel",
    ),
]

REFUSED = [
    ("t.csv", "Who,Frequency\nwolves,Common\nogre,Rare\n", "'Common' under 'Frequency'"),
    ("t.csv", "Who,Weight\nrats,lots\nwolves,3\nogre,1\n", "'lots' under 'Weight'"),
    ("t.txt", ";guard\n10,spearman\n20,farmer\n6,archer\n", "'10,spearman' may be a weight"),
    ("t.txt", "Table: Who\n5:rat\n2:wolf\n1:ogre\n\nTable: Mood\nsad\nglad\n", "'5:rat' may be a weight"),
    ("t.txt", "1 Orc\t\tRat   Bat\n2 Ogre Wolf\tOwl\n3 Elf   Elk   Eel\n", "columns do not line up"),
    ("t.txt", "sky:\n  Clear: 0.7\n  Rain: 0.3\n", "'Clear: 0.7' may be a weight"),
    ("t.txt", "rat^3\nwolf\nogre\n", r"'rat\^3' may be a weight"),
    ("t.md", "- 50%: gold\n- 10%: gems\n", "do not add up to 100"),
    ("t.txt", "beast\n  rat\n  wolf\nmood\n  sad\n  glad\n", "nested lists"),
    ("t.txt", "rat\n30\nwolf\n20\nogre\n50\n", "'30' may be a weight"),
    ("t.pdf", "%PDF-1.4\n1 0 obj\nendobj\n2 0 obj\n", "PDF is not read"),
    ("t.txt", "{\\rtf1\\ansi\n1-5 2 goblins\\\n6 An ogre}", "RTF is not read"),
    ("t.rst", "Fen\n---\n.. table::\n    :die: 1d6\n", "reStructuredText is not read"),
    ("t.txt", '{| class="wikitable"\n|-\n| 1 || ash\n|-\n| 2 || elm\n|}', "wiki markup is not read"),
    ("t.js", 'const trees = [\n"ash",\n"elm",\n];\n', "code or markup"),
]


@pytest.mark.parametrize(("name", "text", "expected"), USED)
def test_it_is_used(name, text, expected):
    assert outline(text, name) == [expected]


@pytest.mark.parametrize(("name", "text", "cause"), REFUSED)
def test_it_is_refused_by_name(name, text, cause):
    with pytest.raises(SoloError, match=cause):
        tables(text, name)


def test_a_die_that_does_not_suit_is_named():
    [table] = tables(f"Trees (d20)\n{TREES}", "t.txt")
    assert str(table.dice) == "1d7" and "names 1d20" in table.notes[0]


def test_foundry_goes_by_weight_when_it_has_no_formula():
    results = [{"text": "wolves", "weight": 3, "range": [1, 1]}, {"text": "ogre", "range": [2, 2]}]
    assert outline(json.dumps({"formula": "", "results": results}), "t.json") == [WOODS]


@pytest.mark.parametrize(
    "text",
    [
        "Region,Weight,Who\nFen,3,wolves\nFen,1,ogre\nHill,1,orcs\nHill,1,bats\n",
        "Region,Roll,Who\nFen,1-3,wolves\nFen,4,ogre\nHill,1,orcs\nHill,2,bats\n",
    ],
)
def test_a_column_of_regions_parts_the_rows_into_tables(text):
    assert outline(text, "t.csv") == [WOODS, "1d2: 1 orcs; 2 bats"]
    assert [table.name for table in tables(text, "t.csv")] == ["Fen", "Hill"]


def test_one_die_through_every_region_is_one_table():
    assert len(tables("Roll,Region,Who\n1,Fen,wolves\n2,Fen,ogre\n3,Hill,orcs\n4,Hill,bats\n", "t.csv")) == 1


def test_rolls_in_headings_are_named_as_skipped():
    text = "## 1-3 Wolves\n\nThey howl.\n\n## 4-6 Ogre\n\n" + markdown("d2|Sky", "1|sun", "2|rain")
    assert "rolls are in headings" in tables_in(text, Path("t.md"))[1][0]


def test_a_page_may_have_json_for_front_matter():
    assert outline('{"title": "Fen"}\n\n' + markdown("d4|Who", "1-3|wolves", "4|ogre")) == [WOODS]
