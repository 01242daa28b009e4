"""Files as text, and as sheets of cells."""

import datetime

import openpyxl
import pytest

from solo.errors import SoloError
from solo.tables.files import read_sheets, read_text
from tests.benchmarks.faults.bad_files import extreme_files, ods, xlsx_with


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["1–3 café", "é", "× ½ ’"])
def test_text_is_read_as_it_was_saved(tmp_path, encoding, text):
    (tmp_path / "t").write_text(text, encoding=encoding)
    assert read_text(tmp_path / "t") == text


def test_a_sheets_cells_are_text_and_keep_their_places(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Fen"
    book.active.append([])
    book.active.append([None, 2.0, 0.25, " newt ", datetime.date(2026, 3, 5)])
    book.create_sheet("Blank")
    book.save(tmp_path / "t.xlsx")

    rows = [[""] * 5, ["", "2", "0.25", "newt", "2026-03-05"]]
    assert read_sheets(tmp_path / "t.xlsx") == {"Fen": rows, "Blank": []}


def test_a_damaged_spreadsheet_is_named(tmp_path):
    (tmp_path / "t.xlsx").write_bytes(b"PK\3\4 cut short")
    with pytest.raises(SoloError, match=r"t\.xlsx cannot be read as a spreadsheet"):
        read_sheets(tmp_path / "t.xlsx")


def test_damage_inside_a_spreadsheets_packing_is_named(tmp_path):
    data = xlsx_with()
    at = data.index(b"sheet1.xml") + 20
    (tmp_path / "t.xlsx").write_bytes(data[:at] + bytes(40) + data[at + 40 :])
    with pytest.raises(SoloError, match="cannot be read as a spreadsheet"):
        read_sheets(tmp_path / "t.xlsx")


@pytest.mark.parametrize("name", ["corner.xlsx", "merged.xlsx", "repeated.ods", "echo.ods", "full.ods"])
def test_a_small_spreadsheet_that_stands_for_a_huge_one_is_refused(tmp_path, name):
    (tmp_path / name).write_bytes(dict(extreme_files(10_000))[f"table {name}"]())
    with pytest.raises(SoloError, match=r"limit of (2,000,000 cells|50,000 cells|100 MB)"):
        read_sheets(tmp_path / name)


def test_blank_cells_out_to_the_edge_of_a_sheet_count_for_nothing(tmp_path):
    cells = '<table:table-cell table:number-columns-repeated="1024"/>'
    rows = f'<table:table-row table:number-rows-repeated="1048000">{cells}</table:table-row>'
    (tmp_path / "t.ods").write_bytes(ods(rows))
    (tmp_path / "t.xlsx").write_bytes(xlsx_with('<row r="1048576"><c r="XFD1048576" s="0"/></row>'))
    assert [len(*read_sheets(tmp_path / name).values()) for name in ("t.ods", "t.xlsx")] == [4, 4]
