"""Reading CSV, xlsx and xls files into rows, within limits."""

import codecs
import csv
import datetime
import io
import random
import tracemalloc
import zipfile

import openpyxl
import pytest
import xlwt

from grader.errors import GraderError
from grader.gradebook import sheet_limits, workbooks
from grader.gradebook.table import read_table


def workbook(format, sheets):
    """`sheets` has {(row, column): value or (value, number format)} by title."""
    out = io.BytesIO()
    book = xlwt.Workbook() if format == "xls" else openpyxl.Workbook()
    for title, values in sheets.items():
        sheet = book.add_sheet(title) if format == "xls" else book.create_sheet(title)
        for (y, x), cell in values.items():
            value, style = cell if isinstance(cell, tuple) else (cell, "General")
            if format == "xls":
                sheet.write(y, x, value, xlwt.easyxf(num_format_str=style))
            else:
                sheet.cell(y + 1, x + 1, value).number_format = style
        if title == "hidden":
            sheet.visibility, sheet.sheet_state = 1, "hidden"
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize("format", ["xls", "xlsx"])
def test_a_workbook_keeps_its_places_titles_and_ids(format):
    day = (datetime.datetime(2024, 3, 1), "yyyy-mm-dd")
    first = {(1, 1): "学号", (3, 1): (12345, "0000000"), (3, 2): 87.5, (4, 1): 2024001, (4, 2): day}
    first[60_000, 250] = (None, "0.00")  # formatted, but blank
    sheets = {"hidden": {(0, 0): "x"}, "一班": first, "二班": {(0, 150): "far"}}
    table = read_table("list", workbook(format, sheets))
    assert table.rows == [
        ["", "", ""],
        ["", "学号", ""],
        ["", "", ""],
        ["", "0012345", "87.5"],
        ["", "2024001", "2024-03-01 00:00:00"],
    ]
    (second,) = table.further
    assert (table.name, table.sheet, table.format) == ("list", "一班", format)
    assert (second.name, second.sheet, second.format) == ("list, 二班", "二班", format)
    assert second.rows[0][150] == "far"


@pytest.mark.parametrize(
    ("mark", "encoding", "text"),
    [
        (b"", "utf-8", "学号,姓名\r\n1,张三\r\n"),
        (codecs.BOM_UTF8, "utf-8", "学号,姓名\n1,张三"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "学号,姓名\r\n1,张三\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "学号,姓名\r\n1,张三\r\n"),
        (b"", "gbk", "学号,姓名\r\n1,朱喆\r\n"),
        (b"", "gb18030", "学号,姓名\r\n1,刘䶮\r\n2,王𬱖\r\n"),
        (b"", "cp950", "學號,姓名\r\n1,許功蓋\r\n"),
        (b"", "cp1252", "id,name\r\n1,Renée Müller\r\n"),
    ],
)
def test_a_csv_can_be_written_back_as_it_was_saved(mark, encoding, text):
    data = mark + text.encode(encoding)
    table = read_table("list", data)
    assert (table.text, table.format) == (text, "csv")
    assert table.text.encode(table.encoding) == data


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("id;name;mark\n1;Li, Lei, Jr;8,5", ["1", "Li, Lei, Jr", "8,5"]),
        ("id\tname, in full\n1\tLi, Lei", ["1", "Li, Lei"]),
        ("sep=;\nid;name\n1;Li", ["1", "Li"]),
        ("id,note\n1,late; ill", ["1", "late; ill"]),
        ("Class 1, spring\n1;Li", ["1", "Li"]),
    ],
)
def test_delimiters(text, last):
    assert read_table("list", text.encode()).rows[-1] == last


def test_every_cell_stays_in_its_place():
    chance = random.Random(1)
    for trial in range(60):
        places = [(chance.randrange(1, 9), chance.randrange(6)) for _ in range(6)]
        values = {x: chance.choice(["张三", 'a "b"', "a\nb", "1,5", "007"]) for x in places}
        values |= {(0, 0): "id", (0, 1): "name"}
        height, width = (max(place[n] for place in values) + 1 for n in (0, 1))
        rows = [[values.get((y, x), "") for x in range(width)] for y in range(height)]
        out = io.StringIO()
        writer = csv.writer(out, delimiter=chance.choice(",;\t"))
        writer.writerows([*(row + [""] * 3 for row in rows), [], [" ", ""]])
        assert read_table("list", out.getvalue().encode()).rows == rows
        if trial < 6:
            for format in ("xls", "xlsx"):
                assert read_table("list", workbook(format, {"a": values})).rows == rows


@pytest.mark.parametrize("format", ["xls", "xlsx"])
def test_a_damaged_workbook_gives_a_message(format):
    chance, whole = random.Random(1), workbook(format, {"a": {(0, 0): "id"}})
    for _ in range(20):
        with pytest.raises(GraderError, match="cannot be read"):
            read_table("list", whole[: chance.randrange(8, 1500)])


def test_a_web_page_named_xls_is_refused():
    with pytest.raises(GraderError, match="Save it as"):
        read_table("list.xls", b"<html><table><tr><td>2024001</td></tr></table></html>")


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"id\n1" + b"\n" * 2_000_000, None),
        (b"id\n1" + b"," * 2_000_000, None),
        (b"id" + b"," * 16_000 + b"\n1", None),
        (b"id" + b"\n" * 500_000 + b"1", "over 100,000 rows"),
        (b"id" + b"," * 2_000_000 + b"1", "over 2,000 columns"),
        (b"x," * 1999 + b"x" + b"\n1" * 90_000, "over 2,000,000 cells"),
    ],
    ids=["blank rows", "blank columns", "blank headings", "rows", "columns", "cells"],
)
def test_limits_apply_before_the_memory_is_spent(data, expected):
    tracemalloc.start()
    try:
        if expected:
            with pytest.raises(GraderError, match=expected):
                read_table("list", data)
        else:
            assert read_table("list", data).rows == [["id"], ["1"]]
        assert tracemalloc.get_traced_memory()[1] < 20 << 20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("format", ["xls", "xlsx"])
def test_a_workbooks_sheets_share_the_limits(format, monkeypatch):
    monkeypatch.setattr(sheet_limits, "MAX_ROWS", 15)
    with pytest.raises(GraderError, match="over 15 rows"):
        read_table("list", workbook(format, {"a": {(9, 0): 1}, "b": {(9, 0): 1}}))


@pytest.mark.parametrize(
    "rows",
    [b"<row>" + b"<c/>" * 70_000 + b"</row>", b'<row r="99999999999"><c><v>1</v></c></row>'],
    ids=["c", "r"],
)
def test_an_xlsx_beyond_excels_own_size_is_refused(rows, monkeypatch):
    monkeypatch.setattr(workbooks, "_MAX_VISITS", 100_000)
    source, out = zipfile.ZipFile(io.BytesIO(workbook("xlsx", {"a": {(0, 0): 1}}))), io.BytesIO()
    with zipfile.ZipFile(out, "w") as book:
        for name in source.namelist():
            book.writestr(name, source.read(name).replace(b"</row>", b"</row>" + rows))
    with pytest.raises(GraderError, match="too many formatted or empty cells"):
        read_table("list", out.getvalue())
