"""A right-to-left language mirrors the layout, but not text and images."""

from importlib.resources import files

import pytest

from games import picture
from pixels.drawn import FIRA, box, line, polygon, width_of, words
from pixels.gallery import Gallery, at, rect

ARABIC = files("pylopdf_fonts_ar") / "NotoSansArabic-Variable.ttf"
PLACE = at(5, 5, 30, 20)
PAIR = [rect(width=6, height=4), rect("blue", width=10, height=4)]
SEA, MOON = "بحر", "قمر"
CELLS = [{"group": [rect(fill, height=4)]} for fill in ("red", "blue")]


def text(content, **properties):
    return [{"text": content, "size": "5mm", "leading": 2, **PLACE, **properties}]


def arabic(word, x, anchor=1):
    return words(word, x, 5, font=ARABIC, main_font=FIRA, leading=2, anchor=anchor)


CASES = {
    "x is from the right": ([rect(**at(3, 5, 10, 4))], box(27, 5, 10, 4)),
    "right is from the left": ([rect(right=3, width=10, height=4)], box(3, 0, 10, 4)),
    "inset": ([rect(inset=[1, 3, 5, 7])], box(3, 1, 30, 24)),
    "padding": ([{"group": [rect()], "padding": [1, 3, 5, 7]}], box(3, 1, 30, 24)),
    "a group within a group": ([{"group": [rect(**at(2, 0, 4, 4))], **at(3, 5, 20, 10)}], box(31, 5, 4, 4)),
    "rotate turns the other way": (
        [rect(rotate=30, **at(10, 13, 20, 4))],
        box(10, 13, 20, 4, transform="rotate(-30 20 15)"),
    ),
    "row": ([{"row": PAIR, "gap": 1, **PLACE}], box(29, 13, 6, 4) + box(18, 13, 10, 4, "blue")),
    "a wrapped row": (
        [{"row": [*PAIR, PAIR[0]], "wrap": True, **at(5, 5, 20, 20)}],
        box(29, 5, 6, 4) + box(19, 5, 10, 4, "blue") + box(29, 9, 6, 4),
    ),
    "stack": ([{"stack": PAIR, "items": "start", **PLACE}], box(29, 5, 6, 4) + box(25, 9, 10, 4, "blue")),
    "grid": (
        [{"grid": [rect(), rect("blue")], "columns": [10, "1fr"], **PLACE}],
        box(25, 5, 10, 20) + box(5, 5, 20, 20, "blue"),
    ),
    "table": (
        [{"table": [CELLS], "columns": [10], "rule": "black", **PLACE}],
        box(26, 6, 8, 4) + box(6, 6, 18, 4, "blue") + line("M5 5H35M5 11H35M5 5V11M25 5V11M35 5V11", "black", 0.2),
    ),
    "mirror: false holds for the contents, and not the place": (
        [{"group": [{"row": PAIR, "items": "start"}], "mirror": False, **at(2, 5, 20, 20)}],
        box(18, 5, 6, 4) + box(24, 5, 10, 4, "blue"),
    ),
    "an image is not mirrored": (
        [{"image": "halves.png", **at(2, 5, 20, 10)}],
        box(18, 5, 10, 10) + box(28, 5, 10, 10, "blue"),
    ),
    "flip mirrors it on request": (
        [{"path": "M0 0H16L0 8Z", "fill": "red", "flip": "{{ rtl }}", **at(2, 5, 16, 8)}],
        polygon((38, 5), (22, 5), (38, 13)),
    ),
    "text starts at the right": (text(SEA), arabic(SEA, 35)),
    "text ends at the left": (text(SEA, align="end"), arabic(SEA, 5, 0)),
    "left is still left": (text(SEA, align="left"), arabic(SEA, 5, 0)),
    "right is still right": (text(SEA, align="right"), arabic(SEA, 35)),
    "Latin starts at the right too": (text("Oak"), words("Oak", 35, 5, leading=2, anchor=1)),
    "spacing leaves joined letters joined": (text(SEA, spacing=0.3), arabic(SEA, 35)),
    "words run from the right, and Latin among them from the left": (
        text(f"{SEA} Oak {MOON}"),
        arabic(SEA, 35)
        + words("Oak", 35 - width_of(SEA, 5, ARABIC) - width_of(" ", 5), 5, leading=2, anchor=1)
        + arabic(MOON, 35 - width_of(SEA, 5, ARABIC) - width_of(" ", 10) - width_of("Oak", 5)),
    ),
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return Gallery(tmp_path_factory.mktemp("rtl"), CASES, files={"art/halves.png": picture()}, top={"language": "ar"})


@pytest.mark.parametrize("name", CASES)
def test_pdf_and_svg_show(gallery, name):
    gallery.check(name)
