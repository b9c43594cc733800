"""A translator's own workbook, taken back and brought up to date."""

import re
import zipfile

import openpyxl
import polib
import pytest
from openpyxl.comments import Comment
from openpyxl.styles import PatternFill

from games import edit, write

CARDS = "id,name,text\nlamp,Lamp,Draws moths\nnet,Net,Catches one\n"
BOTH = ("--from-xlsx", "w.xlsx", "--to-xlsx", "./w.xlsx")


@pytest.fixture
def translate(run, tmp_path):
    """Send out w.xlsx. The fixture then runs `translate`, and gives the PO file's entries by context."""
    write(tmp_path, {"g/game.yaml": "decks: {d: {cards: cards.csv}}", "g/cards.csv": CARDS})

    def updated(*words):
        result = run("translate", "g", "de", *words)
        assert result.exit_code == 0, result.output
        return {entry.msgctxt: entry for entry in polib.pofile("g/locales/de.po")}

    updated("--to-xlsx", "w.xlsx")
    return updated


def row(sheet, context):
    """The cells of a text's row, by their headers."""
    rows = list(sheet.iter_rows())
    headers = next(cells for cells in rows if any(cell.value == "Id" for cell in cells))
    cells = next(cells for cells in rows if any(cell.value == context for cell in cells))
    return {header.value: cell for header, cell in zip(headers, cells, strict=True)}


def type_in(context, **cells):
    book = openpyxl.load_workbook("w.xlsx")
    for header, text in cells.items():
        row(book["Translation"], context)[header].value = text
    book.save("w.xlsx")


def values(context, *headers):
    cells = row(openpyxl.load_workbook("w.xlsx")["Translation"], context)
    return tuple(cells[header].value or "" for header in headers)


def test_added_sheets_columns_comments_and_formats_stay_with_their_rows(translate, tmp_path):
    book = openpyxl.load_workbook("w.xlsx")
    sheet = book["Translation"]
    sheet.insert_cols(3)
    sheet.insert_rows(1)
    sheet["A1"], sheet["C2"], sheet["J2"] = "My title", "Ideas", "Length"
    sheet.column_dimensions["C"].width = 77
    cells = row(sheet, "d/lamp/text")
    cells["Ideas"].value, cells["Length"].value, cells["Translation"].value = "Anziehen?", "=LEN(D5)", "Lockt Motten"
    cells["Translation"].comment = Comment("Ask about moths", "translator")
    cells["Translation"].fill = PatternFill("solid", fgColor="00FF00")
    book.create_sheet("Glossary", 0).append(["Name", "Text", "Count"])
    book["Glossary"].append(["moth", "Motte", 2])
    book.save("w.xlsx")
    with zipfile.ZipFile("w.xlsx", "a") as archive:
        archive.writestr("xl/threadedComments/threadedComment1.xml", "<unknown-to-openpyxl/>")
        before = {name: archive.read(name) for name in archive.namelist()}
    write(tmp_path, {"g/cards.csv": "id,name,text\njar,Jar,=Holds three\nlamp,Lamp,Draws many moths\n"})

    entry = translate(*BOTH)["d/lamp/text"]
    assert (entry.msgstr, entry.fuzzy, entry.previous_msgid) == ("Lockt Motten", True, "Draws moths")
    with zipfile.ZipFile("w.xlsx") as archive:
        assert [name for name in before if archive.read(name) != before[name]] == ["xl/worksheets/sheet2.xml"]
    sheet = openpyxl.load_workbook("w.xlsx")["Translation"]
    cells = row(sheet, "d/lamp/text")
    assert [cells[header].value for header in ("Source", "Ideas", "Length", "Review", "Previous source")] == [
        "Draws many moths",
        "Anziehen?",
        "=LEN(D5)",
        "yes",
        "Draws moths",
    ]
    assert (cells["Translation"].comment.text, cells["Translation"].fill.fgColor.rgb) == ("Ask about moths", "0000FF00")
    assert (sheet["A1"].value, sheet.column_dimensions["C"].width) == ("My title", 77)
    added = row(sheet, "d/jar/text")["Source"]
    assert (added.value, added.data_type, added.number_format) == ("=Holds three", "s", "@")
    assert row(sheet, "d/net/name")["Review"].value == "removed"


def test_words_typed_in_pnpkits_own_columns_stay(translate, tmp_path):
    type_in("d/lamp/text", Source="Draws moths (sic)", Translation="Lockt", Review="ask", Notes="Mine")
    assert translate(*BOTH)["d/lamp/text"].msgstr == "Lockt"
    edit(tmp_path / "g/cards.csv", "Lamp,", "Lantern,")
    translate(*BOTH)
    assert values("d/lamp/text", "Source", "Review", "Notes") == ("Draws moths (sic)", "ask", "Mine")
    assert "'Lantern'" in values("d/lamp/name", "Notes")[0]


def test_rows_follow_a_deck_that_was_renamed_while_the_workbook_was_out(translate, tmp_path):
    type_in("d/net/name", Translation="Netz", Notes="Or Kescher")
    edit(tmp_path / "g/game.yaml", "{d:", "{tools:")
    translate()
    assert translate(*BOTH)["tools/net/name"].msgstr == "Netz"
    assert values("tools/net/name", "Translation", "Review", "Notes") == ("Netz", "yes", "Or Kescher")


def test_the_review_cell_holds_back_and_accepts(translate):
    type_in("d/net/name", Translation="Netz", Review="yes")
    assert translate(*BOTH)["d/net/name"].fuzzy
    assert translate(*BOTH)["d/net/name"].fuzzy
    type_in("d/net/name", Review=None)
    assert not translate(*BOTH)["d/net/name"].fuzzy


def test_an_untouched_row_undoes_nothing_in_the_po_file(translate, tmp_path):
    type_in("d/net/name", Translation="Netz")
    translate(*BOTH)
    edit(tmp_path / "g/locales/de.po", 'msgctxt "d/net/name"', '#, fuzzy\nmsgctxt "d/net/name"')
    assert translate("--from-xlsx", "w.xlsx")["d/net/name"].fuzzy
    edit(tmp_path / "g/locales/de.po", '"Netz"', '"Kescher"')
    assert translate(*BOTH)["d/net/name"].msgstr == values("d/net/name", "Translation")[0] == "Kescher"


def test_a_workbook_of_release_1_0_is_taken_back_and_updated(translate):
    book = openpyxl.load_workbook("w.xlsx")
    for (cell,) in book.active.iter_rows(min_row=2, min_col=7):
        cell.value = "#00000000"
    book.save("w.xlsx")
    type_in("d/net/name", Translation="Netz", Notes="Mine")
    assert translate(*BOTH)["d/net/name"].msgstr == "Netz"
    translate(*BOTH)
    assert values("d/net/name", "Translation", "Notes") == ("Netz", "Mine")


def test_a_formula_in_the_translation_is_read_and_kept(translate, run):
    type_in("d/net/name", Translation='="Ne"&"tz"')
    result = run("translate", "g", "de", *BOTH)
    assert (result.exit_code, "no saved result" in result.stderr) == (1, True)
    with zipfile.ZipFile("w.xlsx") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile("w.xlsx", "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, re.sub(rb"(><f>.*?</f>)<v ?/>", rb' t="str"\1<v>Netz</v>', data))
    assert translate(*BOTH)["d/net/name"].msgstr == "Netz"
    assert values("d/net/name", "Translation") == ('="Ne"&"tz"',)


def test_two_translation_columns_are_refused(translate, run):
    book = openpyxl.load_workbook("w.xlsx")
    book.active["H1"] = "Translation"
    book.save("w.xlsx")
    result = run("translate", "g", "de", *BOTH)
    assert (result.exit_code, "two columns are named 'Translation'" in result.stderr) == (1, True)
