import csv

import openpyxl
import pytest

from shohoj import ShohojError
from shohoj.formats.spreadsheet import format_csv, parse_number, read_table, stream_rows

ROWS = [["গৃহ", "ঘর, বাড়ি"], ["তরু", "গাছ"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("separator", ",;\t")
def test_exported_forms(tmp_path, encoding, separator):
    path = tmp_path / "a.csv"
    with path.open("w", encoding=encoding, newline="") as file:
        rows = [["শব্দ, অর্থ; তালিকা"], [], [" Hard Word", "easy"], ROWS[0], ["", ""], ROWS[1]]
        csv.writer(file, delimiter=separator).writerows(rows)
    table = read_table(path, ["hard_word"])
    assert table.header == ["hard_word", "easy"]
    assert table.rows == [(4, ROWS[0]), (6, ROWS[1])]
    assert list(stream_rows(path, ["hard_word"]))[2:] == table.rows


def test_excel_uses_the_sheet_with_the_header(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["notes"])
    sheet = book.create_sheet()
    for row in [["তালিকা"], ["word", "class"], ["গৃহ", 5], ["তরু"]]:
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx", ["word"]).rows == [(3, ["গৃহ", "5"]), (4, ["তরু", ""])]


def test_a_stray_quote_swallows_no_rows(tmp_path):
    path = tmp_path / "a.tsv"
    path.write_text('text\tn\n"এক\t1\nদুই\t2\n"তিন\nচার"\t3\n"না" বলল\t4\n', encoding="utf-8")
    assert read_table(path, ["text"]).rows == [
        (2, ['"এক', "1"]),
        (3, ["দুই", "2"]),
        (4, ["তিন\nচার", "3"]),
        (6, ['"না" বলল', "4"]),
    ]


def test_one_column_keeps_its_commas_and_a_missing_one_is_named(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("text\nএক, দুই\n", encoding="utf-8")
    assert read_table(path, ["text"]).rows == [(2, ["এক, দুই"])]
    with pytest.raises(ShohojError, match="no column named word"):
        read_table(path, ["word"])


def test_numbers():
    cells = ["৩.৫", "3,5", "0,125", "-2", "1,234", "nan", "", "৫টি"]
    assert list(map(parse_number, cells)) == [3.5, 3.5, 0.125, -2, None, None, None, None]


def test_no_cell_runs_as_a_formula():
    row = ["=1+1", " @a", "+a", "-a", "\ta", "-2", -2, None, "বই"]
    assert format_csv([row]) == "'=1+1,' @a,'+a,'-a,'\ta,-2,-2,,বই\r\n"
