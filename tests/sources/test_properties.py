import csv
import io
import json
import unicodedata
from decimal import ROUND_HALF_UP, Decimal
from xml.sax.saxutils import escape

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from pnpkit.sources.workbooks.numberformat import NumberFormat
from sources.books import ods, raw_xlsx, read, row, table, xlsx

KEYS = ("name", "text", "cost")
TEXT = st.text(" ,;|\t\n\"'\\#:{}[]-<&0aZéЖ梟🦉", max_size=12).map(
    lambda text: unicodedata.normalize("NFC", text.strip())
)
ROWS = st.lists(st.tuples(TEXT.map("N{}".format), TEXT, TEXT), min_size=1, max_size=6)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cards")


def cards(rows):
    return [dict(zip(KEYS, cells, strict=True)) for cells in rows]


@given(
    ROWS,
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]),
)
def test_what_the_csv_module_writes_reads_back(folder, rows, separator, quoting, encoding):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator, quoting=quoting).writerows([KEYS, *rows])
    assert read(folder, "c.csv", stream.getvalue().encode(encoding)).fields == cards(rows)


@given(ROWS, st.booleans(), st.sampled_from([None, 2, "\t"]))
def test_what_the_json_module_writes_reads_back(folder, rows, escaped, indent):
    got = read(folder, "c.json", json.dumps(cards(rows), ensure_ascii=escaped, indent=indent))
    assert got.fields == cards(rows)
    assert {problem.code for problem in got.problems} <= {"repeated-id"}


@given(ROWS, st.booleans(), st.booleans())
def test_what_pyyaml_writes_reads_back(folder, rows, flow, unicode):
    got = read(folder, "c.yaml", yaml.safe_dump(cards(rows), default_flow_style=flow, allow_unicode=unicode))
    assert got.fields == cards(rows)
    assert {problem.code for problem in got.problems} <= {"repeated-id"}


@given(ROWS)
def test_workbooks_read_back(folder, rows):
    assert read(folder, "c.xlsx", xlsx({"Cards": [KEYS, *rows]})).fields == cards(rows)
    book = ods(table(*(row(*map(escape, cells)) for cells in [KEYS, *rows])))
    assert read(folder, "c.ods", book).fields == cards(rows)


def assert_cards_or_a_reason(got):
    assert got.cards or got.problems
    assert all(problem.where.file and problem.hint for problem in got.problems if problem.severity == "error")


PIECES = st.sampled_from([*'\n,;"[]{}:- #&*|\\\t\0é1', "name", "count", "cards", "- ", ": ", "null", "text:de", "sep="])


@pytest.mark.parametrize("name", ["c.csv", "c.json", "c.yaml"])
@given(content=st.binary(max_size=40) | st.lists(PIECES, max_size=25).map("".join))
def test_any_file_gives_cards_or_a_reason(folder, name, content):
    assert_cards_or_a_reason(read(folder, name, content))


@given(st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 255)), min_size=1, max_size=3))
def test_a_damaged_workbook_gives_cards_or_a_reason(folder, changes):
    data = bytearray(raw_xlsx("<row><c><v>1</v></c></row>"))
    for place, byte in changes:
        data[place % len(data)] = byte
    assert_cards_or_a_reason(read(folder, "c.xlsx", bytes(data)))


@given(st.decimals(0, 10**9, places=4))
def test_two_decimals_round_half_up(number):
    assert NumberFormat("#,##0.00").number(str(number)) == f"{number.quantize(Decimal('0.01'), ROUND_HALF_UP):,}"


@given(st.text('0#?.,%/;"\\_*[]$-<>=E+ymdhs@ 18', max_size=12), st.floats())
def test_any_format_shows_any_number(code, number):
    assert len(NumberFormat(code).number(repr(number))) < 1000
