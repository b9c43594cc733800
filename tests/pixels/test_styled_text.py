"""Styles inside a text, against HarfBuzz's own glyphs and positions."""

from importlib.resources import files

import pytest

from pixels.drawn import FIRA, box, cap_height, disc, line, svg_file, width_of, words
from pixels.gallery import Gallery, at

BOLD = files("fontpkg_fira_sans") / "files/FiraSans-Bold.ttf"
ITALIC = files("fontpkg_fira_sans") / "files/FiraSans-Italic.ttf"
LILITA = files("fontpkg_lilita_one") / "files/LilitaOne-Regular.ttf"
ARABIC = files("pylopdf_fonts_ar") / "NotoSansArabic-Variable.ttf"
TOP = {
    "keywords": {"Elm": {"colour": "red", "reminder": "Go"}},
    "symbols": {"{#}": {"fill": "black"}, "{S}": {"icon": "slab", "colour": "red"}},
}
BASELINE = 5 + 5 * (1.2 + cap_height()) / 2
OAK = width_of("Oak", 5)


def text(content, **properties):
    return [{"text": content, "size": "5mm", **at(5, 5, 30, 20), **properties}]


def styled(content, **style):
    return {"styles": {"x": style}, "elements": text(content)}


def on(baseline, content, x, size, font=FIRA, **more):
    return words(content, x, baseline - size * (1.2 + cap_height(font)) / 2, size, font=font, **more)


def edged(content, width, colour):
    """The stroke is in the font's units, of which an em has 1,000."""
    return words(content, 5, 5, stroke=colour, stroke_width=2 * width * 1000 / 5, stroke_linejoin="round")


CASES = {
    "a palette colour as a tag": (
        text("Oak<brand>H</brand>", markup="all"),
        words("Oak", 5, 5) + words("H", 5 + OAK, 5, fill="teal"),
    ),
    "a style as a tag, round a value": (
        styled("<x>{{ name }}</x>", colour="{{ tint }}", weight="bold"),
        on(BASELINE, "Oak", 5, 5, BOLD, fill="red"),
    ),
    "a larger word makes its own line taller": (
        styled("<x>H</x><br>H", size="10mm"),
        words("H", 5, 5, 10) + words("H", 5, 17),
    ),
    "raised and lowered": (
        text("Oak<sup>2</sup><sub>2</sub>"),
        words("Oak", 5, 5)
        + on(BASELINE - 5 * 0.35, "2", 5 + OAK, 3.25)
        + on(BASELINE + 5 * 0.15, "2", 5 + OAK + width_of("2", 3.25), 3.25),
    ),
    "underline and strike": (
        text("Oak", underline=True, strike=True),
        words("Oak", 5, 5) + line(f"M5 {BASELINE + 0.65}h{OAK}M5 {BASELINE - 1.35}h{OAK}", "navy", 0.3),
    ),
    "an outline": (
        text("Oak", colour="yellow", outline={"colour": "black", "width": 0.4}),
        edged("Oak", 0.4, "black") + words("Oak", 5, 5, fill="yellow"),
    ),
    "small capitals that the font lacks": (
        text("Hh", case="small-caps", font="Lilita One"),
        words("H", 5, 5, font=LILITA)
        + on(5 + 5 * (1.2 + cap_height(LILITA)) / 2, "H", 5 + width_of("H", 5, LILITA), 3.9, LILITA),
    ),
    "a gap between paragraphs, and none at a break": (
        text("<p>H</p><p>H<br>H</p>", paragraph_gap=0.4),
        words("H", 5, 5) + words("H", 5, 13) + words("H", 5, 19),
    ),
    "a hanging bullet": (
        text("• HHHH HHHH", hang=True),
        words("• HHHH", 5, 5) + words("HHHH", 5 + width_of("• ", 5), 11),
    ),
    "justified": (
        text("HHH HHHH HH", align="justify"),
        words("HHH", 5, 5) + words("HHHH", 35, 5, anchor=1) + words("HH", 5, 11),
    ),
    "a justified bullet": (
        text("• HHH HHH HHHH", align="justify", hang=True),
        words("• HHH", 5, 5) + words("HHH", 35, 5, anchor=1) + words("HHHH", 5 + width_of("• ", 5), 11),
    ),
    "no markup": (text("*H*", markup="none"), words("*H*", 5, 5)),
    "basic markup": (
        text("*H*<br>", markup="basic"),
        on(BASELINE, "H", 5, 5, ITALIC) + words("<br>", 5 + width_of("H", 5, ITALIC), 5),
    ),
    "a keyword with its reminder": (
        text("Elm", keywords="reminded"),
        words("Elm", 5, 5, fill="red") + on(BASELINE, " (Go)", 5 + width_of("Elm", 5), 5, ITALIC),
    ),
    "a keyword without it": (text("Elm", keywords="styled"), words("Elm", 5, 5, fill="red")),
    "a keyword left plain": (text("Elm", keywords="plain"), words("Elm", 5, 5)),
    "symbols": (
        text("{1}{S}", size="10mm"),
        disc(10.85, 11, 5.25, "black")
        + on(11 + 7.56 * cap_height(BOLD) / 2, "1", 10.85, 7.56, BOLD, anchor=0.5, fill="white")
        + box(17.3, 5.75, 10.5, 10.5),
    ),
    "Arabic letters join across a tag": (
        styled("ب<x>حر</x>", colour="navy") | {"elements": text("ب<x>حر</x>", align="left", size="9mm", leading=2)},
        words("بحر", 5, 5, 9, font=ARABIC, leading=2, main_font=FIRA),
    ),
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    art = {"art/slab.svg": svg_file(box(0, 0, 1, 1, "currentColor"), "0 0 1 1")}
    return Gallery(tmp_path_factory.mktemp("styled"), CASES, files=art, fields={"name": "Oak", "tint": "red"}, top=TOP)


@pytest.mark.parametrize("name", CASES)
def test_pdf_and_svg_show(gallery, name):
    gallery.check(name)
