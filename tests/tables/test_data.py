"""JSON and YAML in layouts of their authors' own."""

import json

import pytest

from solo.errors import SoloError
from tests.tables.reading import outline, tables

WOODS = "1d4: 1-3 wolves; 4 ogre"
TREES = ["ash", "elm", "oak", "yew"]
LAYOUTS = [
    ({"1-3": "wolves", "4": "ogre"}, WOODS),
    ([{"1-3": "wolves"}, {"4": "ogre"}], WOODS),
    ({"results": [{"roll": "1-3", "text": "wolves"}, {"roll": 4, "text": "ogre"}]}, WOODS),
    ([{"id": 7, "range": [1, 3], "name": "wolves"}, {"id": 8, "range": [4, 4], "name": "ogre"}], WOODS),
    ([{"maxRoll": 3, "minRoll": 1, "who": "wolves"}, {"maxRoll": 4, "minRoll": 4, "who": "ogre"}], WOODS),
    ([{"min": 1, "max": 3, "who": "wolves"}, {"min": 4, "max": 4, "who": "ogre"}], WOODS),
    ([{"monster_id": "wolves", "weight": 3}, {"monster_id": "ogre", "weight": 1}], WOODS),
    ({"headers": ["d4", "Who"], "rows": [["1-3", "wolves"], ["4", "ogre"]]}, WOODS),
    ([{"range": [1.0, 3.0], "who": "wolves"}, {"range": [4.0, 4.0], "who": "ogre"}], WOODS),
    ({"wolves": {"weight": 3}, "ogre": {"weight": 1}}, WOODS),
    ({"wolves": "1-3", "ogre": "4-6"}, "1d6: 1-3 wolves; 4-6 ogre"),
    ([{"lo": 1, "hi": 3, "who": "wolves"}, {"lo": 4, "hi": 4, "who": "ogre"}], WOODS),
    ([{"name": "wolves", "max-roll": 3}, {"name": "ogre", "max-roll": 4}], WOODS),
    ([{"v": "wolves", "w": 3}, {"v": "ogre", "w": 1}], WOODS),
    ([{name: "1d6"} for name in TREES], "1d4: 1 ash | 1d6; 2 elm | 1d6; 3 oak | 1d6; 4 yew | 1d6"),
    ({"trees": TREES}, "1d4: 1 ash; 2 elm; 3 oak; 4 yew"),
    ({"dice": "2d2", "rows": {"2-3": "ash", "4": "elm"}}, "2d2: 2-3 ash; 4 elm"),
    (
        [{"name": "rat", "weight": 3, "min": 2, "max": 6}, {"name": "orc", "weight": 1, "min": 1, "max": 2}],
        "1d4: 1-3 rat | 2-6; 4 orc | 1-2",
    ),
    (
        {"1": {"foes": [{"name": "orc", "qty": 2}, {"name": "rat", "qty": "1d4"}]}, "2": {"foes": ["ogre"]}},
        "1d2: 1 2 orc, 1d4 rat; 2 ogre",
    ),
]


@pytest.mark.parametrize("name", ["t.json", "t.yaml"])
@pytest.mark.parametrize(("data", "expected"), LAYOUTS)
def test_a_layout_is_told_by_its_shape(data, expected, name):
    assert outline(json.dumps(data), name) == [expected]


def test_tables_are_named_by_their_keys_or_their_own_names():
    data = {"fen": {"day": TREES, "night": TREES}, "tables": [{"name": "Road", "entries": TREES}]}
    assert [table.name for table in tables(json.dumps(data), "t.json")] == ["fen: day", "fen: night", "Road"]


def test_numbers_over_whole_tables_are_levels():
    assert [table.name for table in tables(json.dumps({"1": TREES, "2": TREES}), "t.json")] == ["1", "2"]


def test_numbers_over_titled_tables_are_not_rolls():
    rows = [{"roll": "1-3", "who": "wolves"}, {"roll": 4, "who": "ogre"}]
    data = {"54": {"title": "Fen", "entries": rows}, "55": {"title": "Hill", "entries": rows}}
    assert [table.name for table in tables(json.dumps(data), "t.json")] == ["Fen", "Hill"]


def test_a_table_inside_a_row_is_linked_from_it():
    outer, inner = tables("1: {what: Cart, 1: hay, 2: ale}\n2: ogre\n", "t.yaml")
    assert [link.target for link in outer.rows[0].links] == [inner.name]
    assert [row.text for row in inner.rows] == ["hay", "ale"]


def test_yaml_is_read_as_it_is_written():
    [table] = tables("01-09: No\n010: 1:30\n", "t.yml")
    assert [(row.spans, row.text, row.line) for row in table.rows] == [
        (((1, 9),), "No", 1),
        (((10, 10),), "1:30", 2),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Wolves: 30\nOgre: 7\nRats: 12\nBats: 9\n", "could be rolls, weights or counts"),
        ("- {name: rat, weight: lots}\n- {name: orc, weight: 1}\n", "'lots' under 'weight'"),
        ("rows: [", "not valid YAML"),
        ("&a [*a, *a]", "limit of 50 levels"),
    ],
)
def test_it_is_refused_with_the_cause(text, cause):
    with pytest.raises(SoloError, match=cause):
        tables(text, "t.yaml")


def test_a_mistyped_range_is_named():
    rows = [{"range": ends, "who": "orc"} for ends in ([1, 2], [3, 4], ["five", 6])]
    [table] = tables(json.dumps(rows), "t.json")
    assert any("'five-6' is not a roll" in note for note in table.notes)


def test_tables_with_weights_are_not_rows_of_one():
    rows = [{"name": "wolves", "weight": 3}, {"name": "ogre", "weight": 1}]
    data = {"fen": {"chance": 2, "rows": rows}, "hill": {"chance": 1, "rows": rows}}
    assert outline(json.dumps(data), "t.json") == [WOODS, WOODS]
