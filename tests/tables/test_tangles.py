"""Tables that lost their shape on the way are named, and not read as something else."""

from pathlib import Path

import pytest

from solo.errors import SoloError
from solo.tables.formats import tables_in
from tests.tables.reading import markdown, outline, tables

TWINS = "Day Night\n01 01-02 guards\n02-04 03 orcs\nand wolves\n- 04 elves\n05 05-06 ogres\n06 07 rats\n"
GOOD = markdown("d2|Result", "1|wolves", "2|an ogre")


@pytest.mark.parametrize("name", ["t.md", "t.txt"])
def test_pasted_text_with_two_columns_of_rolls_is_refused(name):
    with pytest.raises(SoloError, match="two columns of rolls"):
        tables(TWINS, name)


def test_counts_that_happen_to_rise_are_counts():
    assert outline("d4\n1 1 orc\n2 2 rats\n3 3 bats\n4 4 elves\n", "t.txt") == [
        "1d4: 1 1 orc; 2 2 rats; 3 3 bats; 4 4 elves"
    ]


@pytest.mark.parametrize(
    ("tangle", "why"),
    [
        (TWINS, "two columns of rolls"),
        ("Orcs\n\n01-20\n\n—\n\n01-05\n\n" * 4, "a line of its own"),
        (markdown("d6|Result", "1<br>2<br>3<br>4|a<br>b<br>c<br>d", "5|e", "6|f"), "run together"),
        (markdown("Way|Door|To", "East|arch|4", "North|oak|2", "West|iron|3"), "no column holds rolls"),
    ],
)
def test_it_is_named_and_the_rest_of_the_page_is_read(tangle, why):
    found, notes = tables_in(f"{GOOD}\n# More\n\n{tangle}", Path("t.md"))
    assert len(found) == 1
    assert why in notes[0]


def test_rolls_on_lines_of_their_own_are_not_rows_of_a_list():
    with pytest.raises(SoloError, match="a line of its own"):
        tables("".join(f"wolves\n{roll}\n" for roll in (7, 30, 5, 50) * 3), "t.txt")


def test_the_double_spaces_of_justified_prose_part_no_columns():
    rows = ["Two  orcs  dig", "An ogre  sits  by  a  fire", "Wolves  howl", "A  rat  runs  by"]
    (table,) = tables("d4\n" + "".join(f"{roll} {row}\n" for roll, row in enumerate(rows, 1)), "t.txt")
    assert len(table.rows[0].columns) == 1
