"""Styles on parts of a workbook's cell."""

import pickle

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles.colors import Color

from sources.books import raw_xlsx, read, row, table, xlsx, zipped
from text.reading import marked, spans_of


def book(*pieces):
    runs = [piece if isinstance(piece, str) else TextBlock(InlineFont(**piece[1]), piece[0]) for piece in pieces]
    return xlsx({"Cards": [["name"], [CellRichText(runs)]]})


def ods(paragraphs):
    names = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "style", "fo"))
    looks = ('fo:font-weight="bold" fo:color="#ff0000"', 'style:text-line-through-style="solid"')
    styles = "".join(
        f'<style:style style:name="T{n}" style:family="text"><style:text-properties {look}/></style:style>'
        for n, look in enumerate(looks)
    )
    body = f"<office:body>{table(row('name'), row(paragraphs))}</office:body>"
    return zipped({"content.xml": f"<office:document-content {names}>{styles}{body}</office:document-content>"})


SHARED = '<si><r><t> Burn </t></r><r><rPr><i/><b val="0"/></rPr><t>it</t></r></si>'
SPANS = 'a<text:s/><text:span text:style-name="T0">b</text:span> c</text:p><text:p><text:span text:style-name="T1">d'


@pytest.mark.parametrize(
    ("name", "content", "text", "styled"),
    [
        ("c.xlsx", book(("Burn", {"b": True, "color": "FF0000"}), " it"), "Burn it", "b,#ff0000[Burn] it"),
        ("c.xlsx", book("e\u0301 *a* ", ("old", {"strike": True})), "é *a* old", "é i[a] strike[old]"),
        ("c.xlsx", book("x", ("2", {"vertAlign": "superscript"})), "x2", "xsup[2]"),
        ("c.xlsx", book("a ", ("b", {"color": Color(theme=5)})), "a b", "a #c0504d[b]"),
        ("c.xlsx", book(("a ", {"b": True, "color": "FFFFFF"}), ("b", {"b": True, "i": True})), "a b", "a i[b]"),
        ("c.xlsx", raw_xlsx('<row><c t="s"><v>0</v></c></row>', SHARED), "Burn it", "Burn i[it]"),
        ("c.ods", ods(SPANS + "</text:span>"), "a b c\nd", "a b,#ff0000[b] c\nstrike[d]"),
    ],
    ids=["bold red", "with stars", "raised", "theme", "the whole cell's look", "shared", "ods"],
)
def test_styles_carry_over_and_the_text_stays(tmp_path, name, content, text, styled):
    [card] = read(tmp_path, name, content).cards
    [plain] = read(tmp_path, "c.csv", f'name\n"{text}"\n').cards
    assert (card.fields, card.id) == (plain.fields, plain.id)
    assert marked(spans_of(pickle.loads(pickle.dumps(card.fields["name"])))) == styled


def test_they_print_and_translators_see_plain_text(run, build, tmp_path):
    (tmp_path / "g").mkdir()
    (tmp_path / "g/c.xlsx").write_bytes(book(("Burn", {"b": True, "color": "FF0000"}), " it"))
    (tmp_path / "g/game.yaml").write_text("decks: {d: c.xlsx}")
    assert (255, 0, 0) in {colour for _, colour in build("g").face().getcolors(1 << 20)}
    run("translate", "g", "de")
    assert 'msgid "Burn it"' in (tmp_path / "g/locales/de.po").read_text(encoding="utf-8")
