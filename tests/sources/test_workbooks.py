import datetime

import pytest
from openpyxl.utils.datetime import MAC_EPOCH

from pnpkit.problems import CallError
from pnpkit.sources.workbooks.numberformat import NumberFormat
from sources.books import cell, ods, raw_xlsx, read, row, table, xlsx, zipped

CARDS = [["Name", "Qty"], ["Owl", 2]]


@pytest.mark.parametrize(
    ("code", "saved", "shown"),
    [
        ("General", "0.30000000000000004", "0.3"),
        ("General", "2.0", "2"),
        ("General", "0", "0"),
        ("General", "-1200", "-1200"),
        ("General", "0.3333333333333333", "0.333333333"),
        ("General", "1E+20", "1E+20"),
        ("@", "7", "7"),
        ("0%", "0.125", "13%"),
        ("0.0%", "0.07", "7.0%"),
        ("0.00", "1.005", "1.01"),
        ("0.0#", "2.5", "2.5"),
        ("#.00", "0.5", ".50"),
        ("000", "7", "007"),
        ("0", "-0.2", "0"),
        ("#,##0", "1234567", "1,234,567"),
        ('0.0,"k"', "12500", "12.5k"),
        ("00-00", "1234", "12-34"),
        ("+0;-0;0", "3", "+3"),
        ("+0;-0;0", "-3", "-3"),
        ("+0;-0;0", "0", "0"),
        ("0;-0;;@", "0", ""),
        ('0" gold"', "5", "5 gold"),
        ('General" m"', "1.5", "1.5 m"),
        ('"$"#,##0.00', "-3.5", "-$3.50"),
        ("#,##0.00\\ [$€-407]", "1234.5", "1,234.50 €"),
        ("#,##0_);[Red](#,##0)", "-1500", "(1,500)"),
        ('_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "0", "$-"),
        ('[=1]0" coin";0" coins"', "1", "1 coin"),
        ('[=1]0" coin";0" coins"', "4", "4 coins"),
        ("0.00E+00", "12345", "1.23E+04"),
        ("0.0E+00", "0.00999", "1.0E-02"),
        ("# ?/?", "1.5", "1 1/2"),
        ("# ?/?", "2", "2"),
        ("?/8", "0.25", "2/8"),
        ("dd/mm/yyyy", "45356", "05/03/2024"),
        ("dddd, mmmm d", "45356", "Tuesday, March 5"),
        ("[$-407]d. mmmm yy", "45356", "5. März 24"),
        ("yyyy-mm-dd", "1", "1900-01-01"),
        ("h:mm AM/PM", "0.5625", "1:30 PM"),
        ("mm:ss.0", "0.00104745", "01:30.5"),
        ("[h]:mm", "1.5", "36:00"),
        ("yyyy", "1E+30", "1E+30"),
    ],
)
def test_number_formats(code, saved, shown):
    assert NumberFormat(code).number(saved).strip() == shown


@pytest.mark.parametrize("settings", [{}, {"epoch": MAC_EPOCH}, {"iso_dates": True}])
def test_cells_read_as_they_are_shown(tmp_path, settings):
    def style(book):
        book["Cards"]["B2"].number_format = "0%"
        book["Cards"]["F2"].number_format = "d mmm yyyy"
        book["Cards"]["G2"].number_format = '"~"@'
        for name, value in settings.items():
            setattr(book, name, value)

    rows = [["Name", *"abcdef"], [" Owl\nfeather ", 0.25, 0, None, True, datetime.date(2024, 3, 5), "007"]]
    got = read(tmp_path, "c.xlsx", xlsx({"Cards": rows}, style))
    assert list(got.fields[0].values()) == ["Owl\nfeather", "25%", "0", "", "TRUE", "5 Mar 2024", "~007"]
    assert got.problems == []


def test_a_date_in_the_regions_format_is_iso_with_a_note(tmp_path):
    def style(book):
        book["Cards"]["B2"].number_format = "mm-dd-yy"  # openpyxl's name for Excel's regional short date

    got = read(tmp_path, "c.xlsx", xlsx({"Cards": [["name", "day"], ["Owl", datetime.date(2024, 3, 5)]]}, style))
    assert (got.column("day"), got.found) == (["2024-03-05"], [("note", "date-format", 0)])


def test_saved_results_and_shared_strings(tmp_path):
    cells = ("<c><f>1+1</f><v>2</v></c>", '<c t="str"><f>A1</f><v>a_x000A_b</v></c>', '<c t="s"><v>0</v></c>')
    rows = "".join(f"<row>{one}</row>" for one in (*cells, '<c t="str"><f>""</f><v></v></c>'))
    got = read(
        tmp_path, "c.xlsx", raw_xlsx(rows, "<si><r><t>Big </t></r><r><t>梟</t></r><rPh><t>フクロウ</t></rPh></si>")
    )
    assert (got.column("name"), got.problems) == (["2", "a\nb", "Big 梟"], [])


@pytest.mark.parametrize(("value", "said"), [("=1+1", "no saved result"), ("#REF!", "#REF!"), ("#N/A", "#N/A")])
def test_a_formula_with_no_result_is_an_error(tmp_path, value, said):
    got = read(tmp_path, "c.xlsx", xlsx({"Cards": [["=TODAY()"], [], ["name", "cost"], ["Owl", value]]}))
    assert got.found == [("note", "skipped-row", 1), ("error", "formula", 4)]
    assert said in got.said
    assert "B4" in got.said


def test_a_merged_cell_belongs_to_each_of_its_rows(tmp_path):
    def merge(book):
        for cells in ("A1:C1", "C3:C4", "A5:A6", "B5:B6"):
            book["Cards"].merge_cells(cells)

    rows = [["Night"], ["name", "cost", "kind"], ["Owl", 1, "bird"], ["Jay", 2], ["Bat", 3], []]
    got = read(tmp_path, "c.xlsx", xlsx({"Cards": rows}, merge))
    assert (got.column("name"), got.column("kind")) == (["Owl", "Jay", "Bat"], ["bird", "bird", ""])


def test_a_header_of_two_merged_rows(tmp_path):
    rows = [["Name", "Cost"], [None, "gold", "wood"], ["Hut", 1, 2]]
    got = read(tmp_path, "c.xlsx", xlsx({"Cards": rows}, lambda book: book["Cards"].merge_cells("A1:A2")))
    assert got.fields == [{"name": "Hut", "gold": "1", "wood": "2"}]


def test_hidden_rows_are_read_with_a_note(tmp_path):
    def hide(book):
        book["Cards"].row_dimensions[2].hidden = True
        book["Cards"].column_dimensions["B"].hidden = True

    got = read(tmp_path, "c.xlsx", xlsx({"Cards": CARDS}, hide))
    assert (got.column("name"), got.found) == (["Owl"], [("note", "hidden-cells", 0)])
    assert "column B, row 2" in got.said


def many_sheets():
    def hide(book):
        book.active = 1
        book["Old"].sheet_state = "hidden"

    intro = [["How this works"], ["Edit the next tab."], ["=1/0"]]
    sheets = {"Old": [["name"], ["Dodo"]], "Start": intro, "Blank": [], "Birds": CARDS, "Bats": [["name"], ["Bat"]]}
    return xlsx(sheets, hide)


def test_the_first_visible_sheet_of_cards_is_read_and_named(tmp_path):
    got = read(tmp_path, "c.xlsx", many_sheets())
    assert (got.column("name"), got.found) == (["Owl"], [("note", "sheet", 0)])
    assert "read the sheet 'Birds'" in got.said


@pytest.mark.parametrize(("sheet", "name"), [("bats", "Bat"), ("4", "Bat"), ("Old", "Dodo")])
def test_a_sheet_can_be_chosen(tmp_path, sheet, name):
    got = read(tmp_path, "c.xlsx", many_sheets(), sheet=sheet)
    assert (got.column("name"), got.problems) == ([name], [])


def test_an_unknown_sheet_is_the_fault_of_whoever_named_it(tmp_path):
    with pytest.raises(CallError, match="Bats"):
        read(tmp_path, "c.xlsx", many_sheets(), sheet="bets")
    got = read(tmp_path, "game.yaml", "decks:\n  a:\n    cards: c.xlsx\n    sheet: Cats\n")
    assert got.found == [("error", "unknown-name", 4)]


def test_ods_cells_read_as_they_are_shown(tmp_path):
    comment = "<office:annotation><text:p>Too strong?</text:p></office:annotation>"
    text = 'a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c<text:line-break/>d'
    rows = (
        row("Name", "Odds", "Text", "Kind", cell(attributes='table:number-columns-repeated="16000"')),
        row(cell(), attributes='table:number-rows-repeated="3"'),
        row(
            f"<table:table-cell>{comment}<text:p>Owl</text:p></table:table-cell>",
            cell("25%", 'office:value-type="percentage" office:value="0.25"'),
            text,
            cell("bird", 'table:number-rows-spanned="2"'),
        ),
        row(cell("Jay", 'table:number-columns-repeated="3"'), "<table:covered-table-cell/>"),
        row(cell(), attributes='table:number-rows-repeated="1048000"'),
    )
    old = table(row("name"), row("Dodo"), attributes='table:name="Old" table:style-name="hidden"')
    got = read(tmp_path, "c.ods", ods(old, table(*rows)))
    assert [list(card.values()) for card in got.fields] == [
        ["Owl", "25%", "a  b\nc\nd", "bird"],
        [*["Jay"] * 3, "bird"],
    ]
    assert ([card.where.line for card in got.cards], got.found) == ([5, 6], [("note", "sheet", 0)])


@pytest.mark.parametrize("text", ["", "#DIV/0!", "Err:502"])
def test_an_ods_formula_with_no_result_is_an_error(tmp_path, text):
    book = ods(table(row("name", "cost"), row("Owl", cell(text, 'table:formula="of:=1/0"'))))
    assert read(tmp_path, "c.ods", book).found == [("error", "formula", 2)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.csv", xlsx({"Cards": CARDS})),
        ("c.xls", xlsx({"Cards": CARDS})),
        ("c.xlsx", ods(table(row("name"), row("Owl")))),
        ("c.xlsx", "name\nOwl\n"),
        ("c.txt", '[{"name": "Owl"}]'),
        ("c.txt", "- name: Owl\n"),
        ("c.CSV", "name\nOwl\n"),
    ],
    ids=range(7),
)
def test_a_misnamed_file_is_read_by_its_content(tmp_path, name, content):
    assert read(tmp_path, name, content).column("name") == ["Owl"]


@pytest.mark.parametrize(
    ("name", "content", "way_out"),
    [
        ("c.xls", b"\xd0\xcf\x11\xe0" + bytes(100), "save it as .xlsx"),
        ("c.xlsx", b"\xd0\xcf\x11\xe0" + bytes(100), "password"),
        ("c.numbers", zipped({"Index/Document.iwa": "x"}), "Export To"),
        ("c.docx", zipped({"word/document.xml": "<a/>"}), "spreadsheet"),
        ("c.xlsx", xlsx({"Cards": CARDS})[:900], "download it again"),
        ("c.xlsx", raw_xlsx('<row><c t="s"><v>9</v></c></row>'), "damaged"),
        ("c.xlsx", raw_xlsx("<row>"), "damaged"),
        ("~$c.xlsx", b"\x03Ada", "give c.xlsx"),
        ("c.csv", "<!DOCTYPE html><html>Sign in</html>", "File > Download"),
        ("c.gsheet", '{"doc_id": "1"}', "File > Download"),
        ("c.csv", b"%PDF-1.7", "PDF"),
        ("c.csv", bytes(range(256)), "not a text file"),
        ("c.rst", "# Cards", ".csv"),
    ],
    ids=range(13),
)
def test_another_kind_of_file_gets_a_way_out(tmp_path, name, content, way_out):
    got = read(tmp_path, name, content)
    assert got.found == [("error", "file-type", 0)]
    assert way_out in got.said


def test_a_count_of_zero_is_zero_though_its_format_hides_it(tmp_path):
    def hide_zeros(book):
        for one in book["Cards"][2]:
            one.number_format = "0;-0;;@"

    got = read(tmp_path, "c.xlsx", xlsx({"Cards": [["name", "qty", "cost"], ["Owl", 0, 0]]}, hide_zeros))
    assert (got.cards[0].count, got.column("cost")) == (0, [""])


def test_an_old_excel_workbook_is_read_as_it_is_shown(tmp_path):
    import xlwt

    book = xlwt.Workbook()
    sheet = book.add_sheet("Cards")
    for column, (header, value) in enumerate([("name", "Owl"), ("cost", 2), ("rare", True)]):
        sheet.write(0, column, header)
        sheet.write(1, column, value)
    sheet.write(0, 3, "odds")
    sheet.write_merge(1, 2, 3, 3, 0.25, xlwt.easyxf(num_format_str="0%"))
    sheet.write(2, 0, "Bat")
    book.save(tmp_path / "saved.xls")
    got = read(tmp_path, "c.xls", (tmp_path / "saved.xls").read_bytes())
    assert got.fields[0] == {"name": "Owl", "cost": "2", "rare": "TRUE", "odds": "25%"}
    assert got.column("odds") == ["25%", "25%"]
