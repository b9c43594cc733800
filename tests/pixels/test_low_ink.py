"""What `--low-ink` keeps, drops and darkens."""

import pytest

from games import picture
from pixels.drawn import box, polygon, svg_file, tag, words
from pixels.gallery import Gallery, at, rect

LARGE, SMALL = at(5, 5, 30, 20), at(5, 5, 6, 6)
LABEL = {"text": "Oak", "size": "5mm", "colour": "white", "inset": 8}
FILES = {
    "art/halves.png": picture(),
    "art/wedge.svg": svg_file(polygon((0, 0), (3, 0), (0, 2), fill="currentColor"), "0 0 3 2"),
}


def outline(colour, width=0.35):
    return box(5, 5, 30, 20, "white", stroke=colour, stroke_width=width, stroke_linejoin="round")


# On a card 30 mm high, a band is 0.6 mm wide, and stands as far from the edge.
BAND = box(0.9, 0.9, 38.2, 28.2, "none", rx=0.9, stroke="black", stroke_width=0.6)


CASES = {
    "a background becomes a band, and light text darkens": (
        {"background": "black", "elements": [LABEL]},
        BAND + words("Oak", 8, 8, fill="#222222"),
    ),
    "a panel becomes an outline that hides what is under it": (
        [rect(**at(9, 9, 4, 4)), rect("blue", **LARGE)],
        outline("blue", 0.3),
    ),
    "a gradient's outline has its darkest colour": ([rect(["yellow", "blue"], **LARGE)], outline("blue", 0.3)),
    "a white shape gets an outline": (
        {"background": "black", "elements": [rect("white", **LARGE)]},
        BAND + outline("#555555"),
    ),
    "a thick line thins": ([rect("none", stroke="red", stroke_width=3, **LARGE)], outline("red")),
    "a large fill becomes a tint": (
        [rect("blue", **at(5, 5, 15, 15))],
        box(5, 5, 15, 15, "#ccccff", stroke="blue", stroke_width=0.35, stroke_linejoin="round"),
    ),
    "a thick open line keeps its width, as a tint": (
        [{"shape": "line", "stroke": "blue", "stroke_width": 4, **LARGE}],
        box(5, 13, 30, 4, "#ccccff") + box(5, 14.825, 30, 0.35, "blue"),
    ),
    # Each darkens by tenths: the line until its contrast with white is 2, and the text until it is 4.5.
    "a pale line darkens": ([rect("none", stroke="yellow", stroke_width=0.35, **LARGE)], outline("#b2b200")),
    "text of a middling colour darkens": ([LABEL | {"colour": "#909090"}], words("Oak", 8, 8, fill="#737373")),
    "a small fill stays": ([rect(role="content", **SMALL)], box(5, 5, 6, 6)),
    "a stamp prints": ([rect(role="stamp", **SMALL)], box(5, 5, 6, 6)),
    "light text on a small fill stays light": (
        [rect("black", **at(7, 8, 6, 6)), LABEL | {"text": "H"}],
        box(7, 8, 6, 6, "black") + words("H", 8, 8, fill="white"),
    ),
    "decoration goes": ([rect(role="decoration", **SMALL)], ""),
    "what is essential stays": ([rect(role="essential", **LARGE)], box(5, 5, 30, 20)),
    "a template can ask": ([rect(**SMALL) | {"if": "low_ink"}], box(5, 5, 6, 6)),
    "a large picture fades": (
        [{"image": "halves.png", **at(5, 5, 30, 15)}],
        tag("g", box(5, 5, 15, 15), box(20, 5, 15, 15, "blue"), opacity=0.35),
    ),
    "a small picture stays": (
        [{"image": "halves.png", **at(5, 5, 20, 10)}],
        box(5, 5, 10, 10) + box(15, 5, 10, 10, "blue"),
    ),
    "a light icon darkens, and stays whole": (
        [{"icon": "wedge", "colour": "white", **at(5, 5, 15, 10)}],
        polygon((5, 5), (20, 5), (5, 15), fill="#222222"),
    ),
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return Gallery(tmp_path_factory.mktemp("low-ink"), CASES, files=FILES, low_ink=True)


@pytest.mark.parametrize("name", CASES)
def test_pdf_and_svg_show(gallery, name):
    gallery.check(name)
