"""What a whole table tells about its rows."""

from solo.game.setup import setting_named
from solo.packs.entries import Creature
from solo.packs.rows import Bestiary, read_encounter, read_rows, separate_columns
from solo.tables.columns import column_table
from solo.tables.formats import read_tables
from tests.tables.reading import markdown, tables

CREATURES = setting_named("fantasy").creature
BESTIARY = Bestiary(CREATURES)


def table_of(tmp_path, *lines):
    (tmp_path / "t.md").write_text(markdown(*lines), encoding="utf-8")
    return read_tables(tmp_path / "t.md")[0][0]


def counts(table):
    return [str(found.foes[0].count) for found in read_rows(table, BESTIARY)]


def test_a_list_of_bare_names_leaves_out_their_usual_numbers(tmp_path):
    table = table_of(tmp_path, "d2|Encounter", "1|Kobold", "2|Rat, Giant")
    assert "1" not in counts(table)


def test_among_counted_rows_a_bare_name_is_one(tmp_path):
    assert counts(table_of(tmp_path, "d2|Encounter", "1|Kobold", "2|2d4 orcs")) == ["1", "2d4"]


def test_columns_of_different_foes_are_separate_tables(tmp_path):
    table = table_of(tmp_path, "d2|Eastmarch|Westmarch", "1|Ogre|Goblin", "2|Hawk|Snark")
    assert separate_columns(table, BESTIARY) == ["Eastmarch", "Westmarch"]


def test_pasted_columns_are_parted_at_their_gaps():
    table = tables("Foes\nRoll\t\tLevel 1\t Level 2\n1\t\tOrc (2d4)\t Ogre\n2\t\tRat     Troll\n", "t.txt")[0]
    assert separate_columns(table, BESTIARY) == ["Level 1", "Level 2"]


def test_one_name_among_much_scenery_is_one_creature(tmp_path):
    table = table_of(tmp_path, "d9|Encounter", "1|Kobold", *(f"{roll}|Fog" for roll in range(2, 10)))
    assert read_rows(table, BESTIARY)[0].foes[0].count.highest == 1


def test_a_title_and_its_foes_are_one_table(tmp_path):
    table = table_of(tmp_path, "d2|Name|Foes", "1|Goblin ambush|2d4 goblins", "2|Wolf pack|1d6 wolves")
    assert separate_columns(table, BESTIARY) == []
    assert counts(table) == ["2d4", "1d6"]


def test_an_inverted_name_finds_the_packs_own_creature():
    own = {name: Creature(name=name, hd=6) for name in ("red dragon", "tiger", "tiger beetle")}
    bestiary = Bestiary(CREATURES | own)
    for text, name in (("Dragon, Red", "red dragon"), ("Beetle, Tiger", "tiger beetle")):
        assert read_encounter(text, bestiary).foes[0].creature == own[name]


def test_columns_set_apart_by_slashes_are_not_taken_for_choices(tmp_path):
    table = table_of(tmp_path, "d4|Moor / Fen", *(f"{face}|Ogre / Goblin" for face in range(1, 5)))
    assert all("columns" in found.trouble for found in read_rows(table, BESTIARY))


def test_a_second_column_of_rolls_is_not_taken_for_counts(tmp_path):
    rows = ("01 guards", "02-04 orcs", "05-07 elves", "08 ogres", "09-15 rats", "16-20 wolves")
    table = table_of(tmp_path, "d6|Encounter", *(f"{face}|{row}" for face, row in enumerate(rows, 1)))
    assert all("second column of rolls" in found.trouble for found in read_rows(table, BESTIARY))


def doubts(title, *rows):
    lines = (f"{face}|{row}" for face, row in enumerate(rows, 1))
    table = tables(f"# {title}\n\n" + markdown(f"d{len(rows)}|Result", *lines))[0]
    return [bool(found.doubt) for found in read_rows(table, BESTIARY)]


def test_a_creature_in_a_table_of_other_things_is_met_only_if_counted_or_marked():
    rows = ("A dragon", "2d4 orcs", "An ogre (hostile)")
    assert doubts("Rumors of the coast", *rows) == [True, False, False]
    assert not any(doubts("Treasure vault", *rows) + doubts("Encounters and loot", *rows))


def test_a_bare_name_among_other_words_is_only_a_word():
    rows = ("Shark", "Dawn", "Anchor", "Star", "Wind", "Promise")
    assert doubts("Ships", *rows)[0]
    assert not doubts("Sea encounters", *rows)[0]


def test_a_row_is_not_read_against_the_mood_in_its_title():
    assert doubts("Friendly crews", "Orcs", "Pilgrims") == [True, False]
    assert doubts("Hostile crews", "Orcs", "Pilgrims") == [False, True]


def test_dice_under_attitude_leave_the_mood_open(tmp_path):
    table = table_of(tmp_path, "d2|Encounter|Attitude", "1|2 orcs|1d6", "2|3 goblins|")
    assert [found.open_mood for found in read_rows(table, BESTIARY)] == [True, False]


def test_a_row_that_has_swallowed_the_next_is_refused(tmp_path):
    table = table_of(tmp_path, "d4|Encounter", "1|A peddler. 2 A bell rings.", "3|An ogre", "4|A wolf")
    assert "the row for 2" in read_rows(table, BESTIARY)[0].trouble


def test_a_number_that_contradicts_its_column_is_refused():
    assert "both 3 and 2d4" in read_encounter("", BESTIARY, {"Foe": "3 orcs", "Number": "2d4"}).trouble


def test_a_figure_that_does_not_apply_is_a_blank():
    found = read_encounter("", BESTIARY, {"Foe": "3 orcs", "HD": "N/A"})
    assert found.foes[0].creature == CREATURES["orc"]


def test_a_column_that_counts_the_foes_settles_who_is_met(tmp_path):
    table = table_of(
        tmp_path,
        "d3|Encounter|Creatures",
        "1|A herd of deer bolting past|1d6 elk",
        "2|Smugglers stacking kegs (hostile 2 in 6)|2d4 bandits",
        "3|Smugglers stacking kegs|2d4 bandits",
    )
    herd, marked, unmarked = read_rows(table, BESTIARY)
    assert (herd.names, str(herd.foes[0].count)) == (["elk"], "1d6")
    assert (marked.names, marked.hostile, marked.doubt) == (["bandits"], 1 / 3, "")
    assert unmarked.names == ["bandits"] and "(hostile)" in unmarked.doubt


def test_a_cell_or_an_opening_can_say_that_there_is_no_fight(tmp_path):
    table = table_of(
        tmp_path,
        "d3|Encounter|Creatures",
        "1|No encounter: rain on the reeds|—",
        "2|A leaning milestone|Non-combat (lore)",
        "3|A sinkhole|Environmental hazard",
    )
    assert [(found.hostile, found.trouble) for found in read_rows(table, BESTIARY)] == [(0, "")] * 3


def test_no_row_is_assessed_where_the_columns_have_run_together():
    rows = ["Orc Berserker", "Ghoul Ogre", "Kobold Troll", "Wolf Wight", "Goblin Harpy", "Gnoll Wraith"]
    table = tables("d6\n" + "".join(f"{roll} {row}\n" for roll, row in enumerate(rows, 1)), "t.txt")[0]
    assert all("run together" in found.trouble for found in read_rows(table, BESTIARY))


def test_a_ruler_may_stand_under_pasted_headings():
    text = (
        "d4  Day    Night\n--- ------ -----\n" + "".join(f"{n}   Harpy  Ghoul\n" for n in "1234") + "\nEnd."
    )
    assert separate_columns(tables(text, "t.txt")[0], BESTIARY) == ["Day", "Night"]


def test_a_starred_row_is_doubted_only_if_it_has_a_footnote():
    rows = "d2\n1 Owl*\n2 Ogre\n"
    for text, doubted in ((rows, [False, False]), (f"{rows}\n*On a 5 or 6, it is giant.\n", [True, False])):
        assert [bool(found.doubt) for found in read_rows(tables(text, "t.txt")[0], BESTIARY)] == doubted


def test_headings_show_that_columns_have_run_together():
    text = "Day Encounter Night Encounter\n1 Orc Berserker\n2 Noble Thief\n3 Goblin Priest\n4 Elf Bandit\n"
    assert all("run together" in found.trouble for found in read_rows(tables(text, "t.txt")[0], BESTIARY))


def test_the_end_of_a_wrapped_bracket_is_not_a_row_of_foes():
    table = tables("d2\n1 Roc (1 Small,\n2 Giant)\n", "t.txt")[0]
    assert "closes a bracket" in read_rows(table, BESTIARY)[1].trouble


def test_a_short_column_ends_where_its_cells_do(tmp_path):
    table = table_of(tmp_path, "d4|Forest|Swamp", "1|orcs|rats", "2|wolves|", "3|bats|eels", "4|ogre|")
    assert [row.text for row in column_table(table, "Swamp").rows] == ["rats", "", "eels"]


def test_a_first_row_that_is_met_only_at_night_is_no_heading(tmp_path):
    rows = ["—|1-2|ghouls", "1-3|3|orcs", "4-5|4-5|wolves", "6|6|ogre"]
    (tmp_path / "t.md").write_text(markdown("Day|Night|Encounter", *rows), encoding="utf-8")
    assert [table.rows[0].text for table in read_tables(tmp_path / "t.md")[0]] == ["orcs", "ghouls"]
