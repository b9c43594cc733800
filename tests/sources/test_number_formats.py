"""Each expected text is what LibreOffice 7.4 shows, unless its table says otherwise."""

import pytest

from pnpkit.sources.workbooks.numberformat import NumberFormat
from sources.books import cell, ods, read, row, table, xlsx

MARCH_5_2024, MAY_15_2019 = "45356.5625", "43600"


def formatted(folder, code, *values, header="text"):
    def style(book):
        for line in range(len(values)):
            book["Cards"].cell(line + 2, 2).number_format = code

    rows = [["name", header], *([f"Owl {index}", value] for index, value in enumerate(values))]
    return read(folder, "c.xlsx", xlsx({"Cards": rows}, style))


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        (r"[>=0]\+0;\-0", "+7 +0 -2"),
        ("[>0]+0;-0;0", "+7 0 -2"),
        ("[>0]+0;[<0]-0;0", "+7 0 -2"),
        ('[<0]"lose"0;"gain"0', "gain7 gain0 lose2"),
        ('[<=0]"none"0;0', "7 none0 none2"),
        ('[<5]"low"0;"high"0', "high7 low0 -low2"),
        ('[<-1]"a"0;[<1]"b"0;"c"0', "c7 b0 -a2"),
        ('[<>0]0;"-"', "7 - -2"),
        ('"x"', "x x x"),
        ('"Lv1:"0', "Lv1:7 Lv1:0 -Lv1:2"),
        ("0;@", "7 0 -2"),
        ("BOOLEAN", "TRUE FALSE TRUE"),
    ],
)
def test_sections_and_signs(tmp_path, code, shown):
    got = formatted(tmp_path, code, 7, 0, -2)
    assert (got.column("text"), got.problems) == (shown.split(), [])


@pytest.mark.parametrize(
    ("code", "shown"),
    [(";;;", ""), ("0;0;0;", ""), ('0;0;0;"n/a"', "n/a"), ('0;"<"@">"', "<secret>"), ('"x"', "secret")],
)
def test_text_sections(tmp_path, code, shown):
    assert formatted(tmp_path, code, "secret").column("text") == [shown]


@pytest.mark.parametrize(
    ("code", "saved", "shown"),
    [
        ("#.##", "2", "2"),
        ('"Lv 1: "0', "-0.2", "Lv 1: 0"),
        ("[$-407]#,##0.00", "1234.5", "1.234,50"),
        ('[$-407]0.0" v1.2"', "3.5", "3,5 v1.2"),
        ("[$-2000401]0.0", "1.5", "\u0661\u066b\u0665"),
        ("[$-4000439]#,##0", "10305", "१०,३०५"),
        ("[NatNum1][$-439]0", "12", "१२"),
        ("[DBNum1][$-411]General", "10305", "一万三百五"),
        ("[DBNum2][$-804]General", "10305", "壹万零叁佰零伍"),
        ("[DBNum4][$-412]General", "12", "일십이"),
        (r"[$-407]d/\ mmmm\ yyyy", MARCH_5_2024, "5. März 2024"),
        ("[$-407]ddd dd.mm.yy", MARCH_5_2024, "Di 05.03.24"),
        ("[$-415]d mmmm", MARCH_5_2024, "5 marca"),
        ("[$-415]mmmm", MARCH_5_2024, "marzec"),
        ('[$-411]ggge"年"m"月"d"日"', MARCH_5_2024, "令和6年3月5日"),
        ('[$-411]ggge"年"', "43585", "平成31年"),
        ("[$-411]ge.m.d aaa", MARCH_5_2024, "R6.3.5 火"),
        ('[DBNum1][$-411]ggge"年"m"月"d"日"', MAY_15_2019, "令和元年五月十五日"),
        ("[$-404]ggge", MARCH_5_2024, "中華民國113"),
        ("[$-D07041E]d/m/yyyy", MARCH_5_2024, "๕/๓/๒๕๖๗"),
        ("[$-1060401]d/m/yyyy", MARCH_5_2024, "25/8/1445"),
        ("[$-411]AM/PM h:mm", MARCH_5_2024, "午後 1:30"),
        (r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy", MARCH_5_2024, "Tuesday, March 5, 2024"),
        ("[h]:mm", "-0.25", "-6:00"),
        ("[h]:mm;-[h]:mm", "-0.25", "-6:00"),
    ],
)
def test_local_numbers_and_dates(code, saved, shown):
    form = NumberFormat(code)
    assert (form.number(saved), form.unknown_codes(saved)) == (shown, ())


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("[$-de-DE]mmmm", "Mai"),
        ('[$-ja-JP-x-gannen]ggge"年"', "令和元年"),
        ("[$-804]上午/下午h", "上午12"),
        ("bbbb", str(2019 + 543)),
    ],
)
def test_excels_codes_that_libreoffice_lacks(code, shown):
    assert NumberFormat(code).number(MAY_15_2019) == shown


@pytest.mark.parametrize(
    ("code", "named"),
    [("yyyy QQ", "(Q)"), ("[$-8040D]d/m", "([$-8040D])"), ("[DBNum1]0", "([DBNum1])"), ("[Odd]0", "([Odd])")],
)
def test_an_unknown_code_is_named_once(tmp_path, code, named):
    got = formatted(tmp_path, code, 3, 4)
    assert got.found == [("warning", "number-format", 2)]
    assert named in got.said


def test_a_word_without_quotes_does_not_make_a_date(tmp_path):
    got = formatted(tmp_path, "0 gold", 3)
    assert (got.column("text"), got.found) == (["3"], [("warning", "number-format", 2)])


def test_a_sign_that_only_excel_shows_is_reported(tmp_path):
    got = formatted(tmp_path, '[=1]0" coin";0" coins"', 1, 2, -2)
    assert (got.column("text"), got.found) == (["1 coin", "2 coins", "2 coins"], [("warning", "number-format", 4)])


def test_a_hidden_count_still_counts(tmp_path):
    assert [card.count for card in formatted(tmp_path, ";;;", 3, "2", header="count").cards] == [3, 2]
    hidden = '<table:table-cell office:value-type="float" office:value="3"><text:p/></table:table-cell>'
    got = read(tmp_path, "c.ods", ods(table(row("name", "count", "text"), row(cell("Owl"), hidden, hidden))))
    assert ([card.count for card in got.cards], got.column("text")) == ([3], [""])
