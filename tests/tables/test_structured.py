"""Foundry, Datasworn and TOML, and what any reader does with a damaged file."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.dice import SeededDice
from solo.errors import SoloError
from solo.lab.tables.odds import table_chart, table_json
from solo.lab.tables.roll import Roller
from solo.tables.faults import faults_in
from solo.tables.files import LARGEST_FILE
from solo.tables.formats import read_tables, tables_in
from solo.tables.library import Library
from tests.tables.reading import markdown, outline, tables
from tests.tables.test_grids import CSV, MARKDOWN
from tests.tables.test_nothing_ignored import USED
from tests.tables.test_pages import PAGES
from tests.tables.test_text import FORMS

FOUNDRY = json.dumps(
    [
        {
            "name": "Fen",
            "formula": "1d4",
            "results": [
                {
                    "range": [1, 3],
                    "weight": 1,
                    "text": "<b>[[/r 1d6 + 6]]</b> @UUID[Actor.a]{frogs} &amp; @creature[Fly|MM|flies]",
                },
                {"range": [4, 4], "name": "Eels", "documentUuid": "RollTable.e1", "description": ""},
                {"range": [4, 4], "name": "", "description": "<p>Mist</p><p>rises</p>"},
            ],
        },
        {"_id": "e1", "name": "Eels", "formula": "1d1", "results": [{"range": [1, 1], "text": "An eel"}]},
    ],
    indent=1,
)
OMEN = [
    {"min": 1, "max": 1, "text": "A [bird](id:p/bird)", "oracle_rolls": [{"oracle": "p/bird"}]},
    {
        "roll": {"min": 2, "max": 2},
        "text": "Roll twice",
        "oracle_rolls": [{"oracle": None, "number_of_rolls": 2}],
    },
    {"roll": None, "text": "A heading"},
]
BIRD = {"_id": "p/bird", "name": "Bird", "dice": "1d1", "rows": [{"min": 1, "max": 1, "text": "**crow**"}]}
DATASWORN = json.dumps(
    {"oracles": {"a": {"contents": {"omen": {"_id": "p/omen", "name": "Omen", "dice": "1d2", "rows": OMEN}},
                       "collections": {"b": {"contents": {"bird": BIRD}}}}}}
)  # fmt: skip
TOML = """[table.sky]
dice = "2d6"
[table.sky.rows]
2-4 = "rain"
"5+" = "[[wind]]"

[table.wind]
rows = ["calm"]
"""


def results(text, name):
    found = tables(text, name)
    roller = Roller(Library(found), SeededDice(1))
    return {roller.roll(found[0]).text for _ in range(40)}


def test_foundry():
    assert outline(FOUNDRY, "t.json")[0] == "1d4: 1-3 1d6 + 6 frogs & flies; 4 Eels; 4 Mist rises"
    assert "An eel; Mist rises" in results(FOUNDRY, "t.json")
    assert FOUNDRY.split("\n")[tables(FOUNDRY, "t.json")[0].rows[1].line].strip() == '"range": ['


def test_a_foundry_compendium_has_a_table_to_a_line():
    text = "\n".join(map(json.dumps, json.loads(FOUNDRY)))
    assert [(table.name, table.line) for table in tables(text, "t.db")] == [("Fen", 1), ("Eels", 2)]


def test_datasworn():
    assert outline(DATASWORN, "t.json") == ["1d2: 1 A bird; 2 Roll twice", "1d1: 1 crow"]
    assert results(DATASWORN, "t.json") == {"A crow", "A crow; A crow"}
    assert "display only" in tables(DATASWORN, "t.json")[0].notes[0]


def test_toml():
    assert outline(TOML, "t.toml") == ["2d6: 2-4 rain; 5+ [[wind]]", "1d1: 1 calm"]
    assert [row.line for row in tables(TOML, "t.toml")[0].rows] == [4, 5]
    assert outline('rows = ["ash", "elm"]', "t.toml") == ["1d2: 1 ash; 2 elm"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("t.json", '{"results": [', "not valid JSON"),
        ("t.json", "[" * 100_000, "nested too deeply"),
        ("t.json", '{"a": 1}', "no list of results"),
        ("t.json", '{"formula": "d4", "results": [{"range": "wide"}]}', "malformed"),
        ("t.toml", '[table.a]\nrows = { x = "y" }', "line 2 has the key 'x'"),
        ("t.md", markdown("d99999|Who", "1|a", "2|b"), "10000 sides"),
        ("t.txt", "Row\n" * 10_001, "limit is 10,000"),
        ("t.csv", "1,a\n" * 50_001, "50,000 lines"),
        ("t.png", "\x89PNG\0\0\0\x1a", "not text"),
    ],
    ids=lambda value: value[:12].encode("ascii", "ignore").decode().replace("\0", ""),
)
def test_bad_files_are_refused_with_the_cause(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(SoloError, match=cause):
        read_tables(tmp_path / name)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "t.csv").open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    with pytest.raises(SoloError, match="limit of 20 MB"):
        read_tables(tmp_path / "t.csv")


SAMPLES = [
    *((markdown(*rows), "t.md") for rows, _ in MARKDOWN.values()),
    *((text, "t.csv") for text, _ in CSV.values()),
    *((text, name) for text, _ in FORMS.values() for name in ("t.txt", "t.md")),
    *((text, "t.html") for text, _ in PAGES.values()),
    *((text, name) for name, text, _ in USED),
    *[(FOUNDRY, "t.json"), (DATASWORN, "t.json"), (TOML, "t.toml")] * 5,
]
SCRAPS = st.sampled_from([*'\n|,;\t -+0179%"#^*>', "", "00", "d6", "[[", "]]", "\n\n", "roll again", "null"])


@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.integers(0, 999), st.integers(0, 9), SCRAPS | st.text(max_size=2))),
)
def test_a_damaged_file_is_read_or_refused(sample, edits):
    text, name = sample
    for at, length, scrap in edits:
        at %= len(text) + 1
        text = text[:at] + scrap + text[at + length :]
    try:
        library = Library(*tables_in(text, Path(name)))
        faults = faults_in(library)
        for table in library.chosen:
            assert table_chart(table, "#")
            if table_json(table)["gaps"]:
                assert any(each.kind in ("gap", "wrong die") for each in faults)
            assert sum(chance for chance, _, _ in library.outcomes(table)) == 1
            Roller(library, SeededDice(1)).roll(table)
    except SoloError as error:
        assert name in str(error)


def test_toml_rows_in_single_quotes_have_their_lines():
    (table,) = tables("[table.'old trees']\nrows = [\n'ash',\n'elm',\n]", "t.toml")
    assert [row.line for row in table.rows] == [3, 4]
