"""HTML pages and spreadsheets."""

import datetime

import openpyxl
import pytest

from solo.errors import SoloError
from solo.tables.formats import read_tables
from tests.tables.reading import markdown, outline, tables

WOODS = ["1d4: 1-3 wolves; 4 ogre"]
ROWS = "<tr><th>d4<th>Who<tr><td>1&ndash;3<td><a href='https://example.org'>wolves</a><tr><td>4<td>ogre"

PAGES = {
    "no closing tags": (f"<table>{ROWS}</table>", WOODS),
    "a menu and a script": (f"<html><nav><ul><li>a<li>b</ul></nav><script>1</script><table>{ROWS}", WOODS),
    "inside a table for layout": (f"<table><tr><td>Menu<td><table>{ROWS}</table></table>", WOODS),
    "a result across rows": (
        "<table><tr><td>1<td rowspan=2>wolves<tr><td>2<tr><td>3<td>ogre</table>",
        ["1d3: 1 wolves; 2 wolves; 3 ogre"],
    ),
    "a title across columns": (f"<table><tr><th colspan=2>Woods{ROWS}</table>", WOODS),
    "a numbered list": ("<h2>Trees (d2)</h2><ol><li>ash<li><b>elm</b></ol>", ["1d2: 1 ash; 2 elm"]),
    "lines in a paragraph": ("<p>1-3 Wolves<br>4 Ogre</p>", ["1d4: 1-3 Wolves; 4 Ogre"]),
}


@pytest.mark.parametrize("name", ["t.html", "t.txt"])
@pytest.mark.parametrize("form", PAGES)
def test_html_forms(form, name):
    text, expected = PAGES[form]
    assert outline(text, name) == expected


def test_an_html_table_in_markdown_has_its_heading_and_its_lines():
    [table] = tables("# Woods\n\n<table>\n" + ROWS.replace("<tr>", "\n\n<tr>") + "\n</table>\n")
    assert (table.name, [row.line for row in table.rows]) == ("Woods", [8, 10])


@pytest.mark.parametrize("text", ["<p>Hello.</p>", f'<meta name="generator" content="Solo"><table>{ROWS}'])
def test_prose_and_our_own_reports_hold_no_table(text):
    with pytest.raises(SoloError, match="no table to roll on"):
        tables(text, "t.html")


def test_each_sheet_is_read_with_its_dates_and_merged_cells(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Woods"
    for row in (["d6", "Who"], [datetime.date(2026, 1, 4), "Undead"], [5, "ogre"], [6]):
        book.active.append(row)
    book.active.merge_cells("B3:B4")
    undead = book.create_sheet("Undead")
    for row in (["Who", "Chance"], ["ghoul", 0.75], ["wight", 0.25]):
        undead.append(row)
    book.save(tmp_path / "t.xlsx")

    woods, undead = read_tables(tmp_path / "t.xlsx")[0]
    assert [(row.spans[0], row.text) for row in woods.rows] == [
        ((1, 4), "Undead"),
        ((5, 5), "ogre"),
        ((6, 6), "ogre"),
    ]
    assert woods.rows[0].links[0].target == undead.name == "Undead"
    assert [str(row.probability) for row in undead.rows] == ["3/4", "1/4"]


def test_a_page_that_is_named_like_a_spreadsheet_is_read_as_what_it_is(tmp_path):
    (tmp_path / "t.xls").write_text(f"<table>{ROWS}")
    assert len(read_tables(tmp_path / "t.xls")[0][0].rows) == 2


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("<div>" * 5000, "200"),
        ("<span>" * 5000, "200"),
        ("</div><section>" * 5000, "200"),
        ("<table>" + "<tr><td rowspan=99 colspan=99>a" * 99, "200 columns"),
        ("<p>a&amp;b" * 12_501, "25,000 tags"),
        ("<p" + " a=1" * 501, "500 attributes"),
        ("<table>" + "<br>" * 2001, "2,000 tags"),
    ],
    ids=len,
)
def test_a_page_past_a_limit_is_refused(text, limit):
    with pytest.raises(SoloError, match=f"limit of {limit}"):
        tables(text, "t.html")


def test_scripts_and_tags_that_close_themselves_count_toward_no_limit():
    script = "a<b;\n" * 60_000
    [table] = tables(f"<!-- <script> --><script>{script}</script>{'<p>Fen' * 210}<table>{ROWS}", "t.html")
    assert (len(table.rows), table.line) == (2, 60_001)


def test_a_table_of_levels_is_not_for_rolling_whatever_its_first_row():
    with pytest.raises(SoloError, match="no column holds rolls"):
        tables("Roll 1d20.\n\n" + markdown("Level|Target", "None or 1|17", "2-7|15", "8-14|12", "15-20|9"))
