"""Each limit refuses a file, and names it. The largest are lowered here, to keep the files small."""

import pytest

from pnpkit import limits
from sources.books import cell, ods, raw_xlsx, read, row, table, xlsx

LONG = "x" * (limits.FIELD_CHARACTERS + 1)
WIDE = [f"c{index}" for index in range(limits.COLUMNS + 1)]
DEEP = "[" * 5000 + "]" * 5000
ALIASES = "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
SHARED = '<row><c t="s"><v>0</v></c></row>'


def repeated(text, rows=1, columns=1):
    one = cell(text, f'table:number-columns-repeated="{columns}"')
    return ods(table(row("name"), row(one, attributes=f'table:number-rows-repeated="{rows}"')))


OVER = {
    "long.csv": f"name\n{LONG}",
    "long-quoted.csv": f'name,text\nOwl,"{LONG * 9}"',
    "long.yaml": f"- {LONG}",
    "long.json": f'["{LONG}"]',
    "longer.json": f'["{LONG * 20}"]',
    "long.xlsx": raw_xlsx(SHARED, f"<si><t>{LONG}</t></si>"),
    "long.ods": repeated('a<text:s text:c="99999999999"/>b'),
    "wide.csv": ",".join(WIDE),
    "wide-quoted.csv": '"a",' * 20_000,
    "wide.yaml": "".join(f"- {key}: 1\n" for key in WIDE),
    "wide.xlsx": xlsx({"Cards": [WIDE]}),
    "wide.ods": repeated("x", columns=10**12),
    "tall.ods": repeated("x", rows=10**12),
    "deep.yaml": DEEP,
    "deep.json": DEEP,
    "deep.xlsx": raw_xlsx("<a>" * 5000 + "</a>" * 5000),
    "aliases.yaml": ALIASES,
    "entities.xlsx": raw_xlsx("", before='<!DOCTYPE a [<!ENTITY e "x">]>'),
    "shared-text.xlsx": raw_xlsx(SHARED * 2000, f"<si><t>{LONG[1:]}</t></si>"),
    "repeated-text.ods": repeated(LONG[1:], rows=2000),
    "crowded-row.xlsx": raw_xlsx(f"<row>{'<c/>' * 150_000}</row>"),
    "count.csv": f"name,count\nOwl,{limits.PRINTED_CARDS + 1}",
    "total.csv": f"name,count\nOwl,{limits.PRINTED_CARDS}\nBat,1",
}


def assert_over(got, name):
    assert [(problem.severity, problem.code) for problem in got.problems] == [("error", "limit")]
    assert got.problems[0].where.file.endswith(name)


@pytest.mark.parametrize("name", OVER)
def test_a_file_over_a_limit_is_refused(tmp_path, name):
    assert_over(read(tmp_path, name, OVER[name]), name)


@pytest.mark.parametrize(
    ("limit", "name", "content"),
    [
        ("TEXT_FILE_BYTES", "c.csv", "name\n" + "Owl\n" * 30),
        ("FILE_BYTES", "c.xlsx", raw_xlsx("")),
        ("UNPACKED_BYTES", "c.xlsx", raw_xlsx("")),
        ("XML_ELEMENTS", "c.xlsx", raw_xlsx("<row/>" * 101)),
        ("ROWS", "c.csv", "name\n" + "Owl\n" * 100),
        ("ROWS", "c.yaml", "- Owl\n" * 101),
        ("VALUES", "c.csv", "name,a,b,c,d,e,f,g,h,i\n" + "Owl\n" * 11),
        ("VALUES", "c.ods", repeated("x", rows=11, columns=10)),
        ("VALUES", "c.json", str([1] * 101)),
        ("VALUES", "c.yaml", str([1] * 101)),
    ],
    ids=range(10),
)
def test_a_file_over_a_lowered_limit_is_refused(tmp_path, monkeypatch, limit, name, content):
    monkeypatch.setattr(limits, limit, 100)
    assert_over(read(tmp_path, name, content), name)


def test_a_table_at_the_limits_is_read(tmp_path):
    got = read(tmp_path, "c.csv", ",".join(["name", *WIDE[2:]]) + "," * 16_000 + f'\n"{LONG[1:]}"\n')
    assert (got.column("name"), len(got.fields[0]), got.problems) == ([LONG[1:]], limits.COLUMNS, [])
