from io import BytesIO
from pathlib import Path

import icu
import pylopdf_fonts_ar
import pylopdf_fonts_jp
import pypdf
import pytest
import uharfbuzz as hb
from fontTools.ttLib import TTCollection, TTFont

from games import write
from pnpkit.drawing.items import Text, leaves
from pnpkit.kit.options import Options
from pnpkit.language.edition import edition
from pnpkit.mechanics.loading import load_game
from pnpkit.pipeline.drawing import draw_artwork
from pnpkit.text import families


@pytest.fixture
def set_text(game, tmp_path):
    """The lines of one text on a card, each as its words from left to right."""

    def lines(text, language="en", style="size: 10", files=None):
        game(
            f"[{{text: '{{{{ name }}}}', inset: 5, {style}}}]", f'name\n"{text}"\n', "", f"language: {language}", files
        )
        parts = draw_artwork(edition(load_game(tmp_path / "g/game.yaml")), Options())
        assert parts.problems == ()
        [found] = [item for item, _ in leaves(parts.cards[0].front.drawing.items) if isinstance(item, Text)]
        return [run.words for run in found.runs]

    return lines


def shown(words):
    return "".join(glyph[1] for word in words for glyph in word.glyphs)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ar", "اللَّاعبون"),
        ("he", "שָׁלוֹם"),
        ("hi", "क्षत्रिय"),
        ("th", "น้ำ"),
        ("vi", "Nghiêng"),
        ("en", "Waffle"),
        ("ta", "கொடி"),
    ],
)
def test_glyphs_and_their_places_are_harfbuzzs(set_text, language, text):
    [[word]] = set_text(text, language)
    font = hb.Font(hb.Face(hb.Blob.from_file_path(str(word.face.file))))
    font.set_variations({"wght": 400})
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.language = language
    hb.shape(font, buffer)
    pairs = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    wanted = [(info.codepoint, at.x_advance, at.x_offset, at.y_offset) for info, at in pairs]
    assert [(glyph[0], *glyph[2:]) for glyph in word.glyphs] == wanted
    assert all(glyph[0] for glyph in word.glyphs)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("he", "קח 12 קלפי Gold Rush עכשיו!"),
        ("ar", "خذ 25% من HP 3 مرات."),
        ("en", "Say שלום עולם 3 times"),
        ("en", "זה 🎲 ok"),
    ],
)
def test_the_order_on_the_line_is_icus(set_text, language, text):
    bidi = icu.Bidi()
    bidi.setPara(icu.UnicodeString(text), int(not text[0].isascii()))
    [line] = set_text(text, language)
    assert shown(line) == str(bidi.writeReordered(0))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ja", "「カードを引く」と言って、ちょっと待ってください。コースター、シャッフル！" * 2),
        ("zh", "抽两张牌（不要给别人看），然后弃掉一张。" * 3),
        ("th", "ผู้เล่นแต่ละคนจั่วการ์ดสองใบแล้วทิ้งหนึ่งใบ" * 2),
        ("ko", "카드를 두 장 뽑고, 한 장을 버립니다. " * 3 + "끝"),
    ],
)
@pytest.mark.parametrize("size", [10, 11.5, 13])
def test_lines_break_only_where_icu_allows(set_text, language, text, size):
    breaker = icu.BreakIterator.createLineInstance(icu.Locale(f"{language}@lb=strict"))
    breaker.setText(text)
    allowed, at = set(breaker), 0
    lines = [shown(line).rstrip() for line in set_text(text, language, f"size: {size}")]
    assert len(lines) > 1
    for line in lines:
        assert text.startswith(line, at)
        at += len(line) + text.startswith(" ", at + len(line))
        assert at in allowed
    assert at == len(text)


@pytest.mark.parametrize(("language", "region"), [("ja", "JP"), ("zh", "SC"), ("zh-TW", "TC"), ("ko", "KR")])
def test_each_language_has_its_own_letterforms(set_text, language, region):
    [[word]] = set_text("骨", language)
    assert region in word.face.file.name


@pytest.mark.parametrize(
    ("language", "text", "upper"),
    [("tr", "iyi", "İYİ"), ("en", "iyi", "IYI"), ("de", "Maß", "MASS"), ("el", "ήρωας", "ΗΡΩΑΣ")],
)
def test_upper_case_follows_the_language(set_text, language, text, upper):
    assert shown(set_text(text, language, "case: upper")[0]) == upper


def test_a_word_too_long_for_its_line_is_hyphenated(set_text):
    first, *rest = map(shown, set_text("Donaudampfschifffahrtsgesellschaft", "de", "size: 20, min_size: 20"))
    assert first == "Donaudampf-"
    assert "".join(rest).replace("-", "") == "schifffahrtsgesellschaft"


def test_text_shrinks_no_more_than_it_must(game, build):
    kit = build(game("[{text: HHHHHHHHHH, inset: 5, size: 60, min_size: 5}]"))
    assert 53.5 < kit.letters()[-1][3] <= 55


def test_bold_and_italic_take_their_own_faces(set_text):
    [line] = set_text("a **b** *c* ***d***")
    faces = [word.face.file.stem.removeprefix("FiraSans-") for word in line if shown([word]) != " "]
    assert faces == ["Regular", "Bold", "Italic", "BoldItalic"]


@pytest.mark.parametrize(
    "text",
    [
        "Người chơi rút bài",
        "Ρίξε το ζάρι",
        "Возьми карту",
        "カードを引く。",
        "抽两张牌",
        "카드를 뽑는다",
        "fluffy office ★",
    ],
)
def test_left_to_right_text_extracts_exactly(build, tmp_path, text):
    write(tmp_path, {"cards.csv": f"name,text\nA,{text}\n"})
    assert build("cards.csv").words() == f"A {text}"


@pytest.mark.parametrize("text", ["क्षत्रिय कार्ड किसी को दो", "ผู้เล่นน้ำ"])
def test_clusters_of_several_glyphs_extract_exactly(build, tmp_path, text):
    write(tmp_path, {"cards.csv": f"name,text\nA,{text}\n"})
    assert f"A {text}" in " ".join(
        pypdf.PdfReader(build("cards.csv").folder / "cards.pdf").pages[0].extract_text().split()
    )


def test_a_right_to_left_language_mirrors_the_layout_but_not_what_opts_out(game, build):
    template = "[{inset: 5, stack: [{row: [A, B]}, {row: [C, D], mirror: false}, {table: [[E, F]]}]}]"
    lefts = {letter: left for letter, left, *_ in build(game(template, top="language: he")).letters()}
    assert 45 < lefts["B"] < lefts["A"]
    assert lefts["C"] < lefts["D"] < 15
    assert lefts["F"] < lefts["E"]


def collection(*paths):

    fonts = TTCollection()
    fonts.fonts = [TTFont(path) for path in paths]
    fonts.save(buffer := BytesIO())
    return buffer.getvalue()


def test_a_games_own_fonts_come_first(set_text):
    known = {family.name: family.files[0].path for family in families.packaged()}
    files = {
        "fonts/both.ttc": collection(known["Fira Sans"], known["Lilita One"]),
        "fonts/variable.ttf": (Path(pylopdf_fonts_ar.__file__).parent / "NotoNaskhArabic-Variable.ttf").read_bytes(),
        "fonts/cff.otf": (Path(pylopdf_fonts_jp.__file__).parent / "NotoSansJP-Regular.otf").read_bytes(),
    }
    [line] = set_text("A **ب** あ", style="font: Lilita One", files=files)
    faces = [word.face for word in line if shown([word]) != " "]
    assert [face.file.name for face in faces] == ["both.ttc", "variable.ttf", "cff.otf"]
    assert (faces[0].name, faces[1].axes) == ("LilitaOne", {"wght": 700})


def test_without_cjk_fonts_the_error_gives_the_command(problems, tmp_path, monkeypatch):
    others = [family for family in families.packaged() if family.script not in ("JP", "SC", "TC", "KR")]
    monkeypatch.setattr(families, "packaged", lambda: others)
    monkeypatch.setattr(families, "system", list)
    write(tmp_path, {"cards.csv": "name\n竜\n"})
    [problem] = problems("cards.csv")
    assert "U+7ADC" in problem["message"]
    assert "pip install" in problem["hint"]
    assert '"pnpkit[cjk]"' in problem["hint"]


def test_a_system_font_is_a_warning(problems, tmp_path, monkeypatch):
    packaged = families.packaged()
    monkeypatch.setattr(families, "packaged", lambda: [family for family in packaged if family.script != "Thai"])
    monkeypatch.setattr(families, "system", lambda: [family._replace(from_system=True) for family in packaged])
    write(tmp_path, {"cards.csv": "name\nการ์ด\n"})
    assert [(problem["severity"], problem["code"]) for problem in problems("cards.csv")] == [("warning", "system-font")]
