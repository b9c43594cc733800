"""Where elements go, and the keys that any template or element takes."""

import re

import pytest

from pixels.drawn import box, clipped, disc, gradient, line, polygon
from pixels.gallery import Gallery, at, rect

FLAG = {"path": "M0 0 H16 L0 8 Z", "fill": "red", **at(12, 11, 16, 8)}
OVERHANG = [{"shape": "circle", "fill": "blue", **at(-6, -6, 16, 16)}]
PAIR = [rect(**at(5, 5, 20, 10)), rect("blue", **at(15, 10, 20, 10))]
FIELDS = {"cost": 3, "free": "no", "zero": 0, "blank": "", "hue": "lime"}
FILES = {
    "templates/bar.yaml": [rect(width="{{ long }}", height="50%")],
    "templates/base.yaml": {
        "background": "yellow",
        "styles": {"mark": {"fill": "blue"}},
        "let": {"side": 10},
        "elements": [
            rect(id="first", **at(5, 5, "{{ side }}", 10)),
            {"id": "inner", "group": [rect(id="deep", **at(20, 5, 10, 10))]},
        ],
    },
}

CASES = {
    "no place fills the card": ([rect()], box(0, 0, 40, 30)),
    "x and y": ([rect(x=7, y=4)], box(7, 4, 33, 26)),
    "right and bottom": ([rect(right=7, bottom=4, x=0, y=0)], box(0, 0, 33, 26)),
    "width and height": ([rect(width=12, height=5)], box(0, 0, 12, 5)),
    "a size from the far edges": ([rect(right=3, bottom=2, width=12, height=5)], box(25, 23, 12, 5)),
    "center": ([rect(**at("center", "center", 12, 6))], box(14, 12, 12, 6)),
    "units": ([rect(**at("1cm", "0.5in", "36pt", "5mm"))], box(10, 12.7, 12.7, 5)),
    "per cent": ([rect(**at("10%", "20%", "50%", "30%"))], box(4, 6, 20, 9)),
    "one inset": ([rect(inset=4)], box(4, 4, 32, 22)),
    "two insets": ([rect(inset=[2, 6])], box(6, 2, 28, 26)),
    "three insets": ([rect(inset=[2, 6, 9])], box(6, 2, 28, 19)),
    "four insets": ([rect(inset=[1, 3, 5, 7])], box(7, 1, 30, 24)),
    "insets in per cent": ([rect(inset="10%")], box(4, 3, 32, 24)),
    "x overrides inset": ([rect(inset=4, x=10)], box(10, 4, 26, 22)),
    "later lies on top": (PAIR, box(5, 5, 20, 10) + box(15, 10, 20, 10, "blue")),
    "group": ([{"group": [rect(right=1, bottom=2, width="50%", height=3)], **at(5, 6, 20, 10)}], box(14, 11, 10, 3)),
    "padding": (
        [{"group": [rect("blue")], "fill": "red", "padding": [1, 2, 3, 4], **at(5, 5, 30, 20)}],
        box(5, 5, 30, 20) + box(9, 6, 24, 16, "blue"),
    ),
    "unflipped": ([FLAG], polygon((12, 11), (28, 11), (12, 19))),
    "flip": ([FLAG | {"flip": True}], polygon((28, 11), (12, 11), (28, 19))),
    "rotate": ([FLAG | {"rotate": 90}], polygon((24, 7), (24, 23), (16, 7))),
    "rotate back a little": (
        [FLAG | {"rotate": -30}],
        polygon((12, 11), (28, 11), (12, 19), transform="rotate(-30 20 15)"),
    ),
    "flip and then rotate": ([FLAG | {"flip": True, "rotate": 90}], polygon((24, 23), (24, 7), (16, 23))),
    "turns add up": ([{"group": [FLAG | {"rotate": 90}], "rotate": 90}], polygon((28, 19), (12, 19), (28, 11))),
    "opacity": ([rect(inset=5, opacity=0.4)], box(5, 5, 30, 20, "rgb(255,153,153)")),
    "a group fades as one": (
        [{"group": PAIR, "opacity": 0.4}],
        box(5, 5, 20, 10, "rgb(255,153,153)") + box(15, 10, 20, 10, "rgb(153,153,255)"),
    ),
    "opacities multiply": (
        [{"group": [rect(inset=5, opacity=0.5)], "opacity": 0.4}],
        box(5, 5, 30, 20, "rgb(255,204,204)"),
    ),
    "a faded outline keeps its width": (
        [rect("none", inset=8, stroke="blue", stroke_width=6, opacity=0.4)],
        box(8, 8, 24, 14, "none", stroke="rgb(153,153,255)", stroke_width=6, stroke_linejoin="round"),
    ),
    "opacity ends with its element": (
        [rect(width=10, opacity=0.4), rect("blue", x=20)],
        box(0, 0, 10, 30, "rgb(255,153,153)") + box(20, 0, 20, 30, "blue"),
    ),
    "no clip": ([{"group": OVERHANG, **at(10, 10, 20, 15)}], disc(12, 12, 8, "blue")),
    "clip": (
        [{"group": OVERHANG, "clip": True, **at(10, 10, 20, 15)}, rect(width=3)],
        clipped(box(10, 10, 20, 15), disc(12, 12, 8, "blue")) + box(0, 0, 3, 30),
    ),
    "a round clip under its whole outline": (
        [
            {
                "group": OVERHANG,
                "clip": True,
                "radius": 5,
                "fill": "red",
                "stroke": "lime",
                "stroke_width": 2,
                **at(10, 10, 20, 15),
            }
        ],
        clipped(box(10, 10, 20, 15, rx=5), box(0, 0, 40, 30), disc(12, 12, 8, "blue"))
        + box(10, 10, 20, 15, "none", rx=5, stroke="lime", stroke_width=2),
    ),
    "a clip turns with its element": (
        [{"group": [rect(inset=-9)], "clip": True, "rotate": 90, **at(12, 11, 16, 8)}],
        box(16, 7, 8, 16),
    ),
    "nothing reaches the next card": ([rect("blue", inset=-8)], box(0, 0, 40, 30, "blue")),
    "background": (
        {"format": 1, "background": "brand", "elements": [rect(inset=9)]},
        box(0, 0, 40, 30, "teal") + box(9, 9, 22, 12),
    ),
    "a background's gradient": (
        {"background": ["red", "blue"], "elements": []},
        gradient("red", "blue", x1=0, y1=0, x2=0, y2=30) + box(0, 0, 40, 30, "url(#g)"),
    ),
    "zoom": (
        {"zoom": 2, "elements": [rect(x=2, y=3, right=4, height=5, stroke="blue", stroke_width=0.5)]},
        box(4, 6, 28, 10) + line("M4 6H32V16H4Z", "blue", 1, stroke_linejoin="round"),
    ),
    "styles, the last first and the element before all": (
        {
            "styles": {"a": {"fill": "red", "x": 5, "height": 4}, "b": {"fill": "blue", "y": 9}},
            "elements": [{"shape": "rect", "style": ["a", "b"], "height": 7}],
        },
        box(5, 9, 35, 7, "blue"),
    ),
    "if": (
        [
            rect(**at(5 * index, 5, 4, 4)) | {"if": condition}
            for index, condition in enumerate(["cost > 2", "cost > 3", "free", "zero", "blank", "not blank"])
        ],
        box(0, 5, 4, 4) + box(15, 5, 4, 4) + box(25, 5, 4, 4),
    ),
    "for": (
        [
            rect(**at("{{ n * 10 }}", "{{ loop.index * 5 }}", "{{ loop.length }}", "{{ loop.index0 + 1 }}"))
            | {"for": "n in range(cost)"}
        ],
        box(0, 5, 3, 1) + box(10, 10, 3, 2) + box(20, 15, 3, 3),
    ),
    "a loop's first and last": (
        [rect(id="step", **at("{{ n * 10 }}", 5, 4, 4)) | {"for": "n in range(4)", "if": "loop.first or loop.last"}],
        box(0, 5, 4, 4) + box(30, 5, 4, 4),
    ),
    "a loop takes a text as one item, and a blank as none": (
        [rect("{{ fill }}", width=9) | {"for": "fill in hue"}, rect() | {"for": "fill in blank"}],
        box(0, 0, 9, 30, "lime"),
    ),
    "let": (
        {
            "let": {"side": "{{ cost * 2 }}"},
            "elements": [
                {"let": {"side": "{{ side + 4 }}"}, "group": [rect(width="{{ side }}", height=5)]},
                rect("{{ hue }}", y=10, width="{{ side }}"),
            ],
        },
        box(0, 0, 10, 5) + box(0, 10, 6, 20, "lime"),
    ),
    "a blank value is the default": ([rect(x="{{ blank }}", inset=5)], box(5, 5, 30, 20)),
    "use": (
        [
            {"use": "bar", "let": {"long": 8}, **at(5, 4, 20, 10)},
            {"use": "bar", "let": {"long": 15}, **at(5, 16, 20, 10)},
        ],
        box(5, 4, 8, 5) + box(5, 16, 15, 5),
    ),
    "extends": (
        {
            "extends": "base",
            "elements": [{"id": "deep", "fill": "lime"}, {"shape": "rect", "style": "mark", "y": 12, "height": 6}],
        },
        box(0, 0, 40, 30, "yellow") + box(5, 5, 10, 10) + box(20, 5, 10, 10, "lime") + box(0, 12, 40, 6, "blue"),
    ),
    "an element of another kind takes only the place of the old one": (
        {"extends": "base", "background": "white", "elements": [{"id": "first", "group": [rect("blue", width=4)]}]},
        box(5, 5, 4, 10, "blue") + box(20, 5, 10, 10),
    ),
    "extends, less an element": (
        {"extends": "base", "background": "white", "elements": [{"id": "first", "if": False}]},
        box(20, 5, 10, 10),
    ),
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return Gallery(tmp_path_factory.mktemp("place"), CASES, files=FILES, fields=FIELDS)


@pytest.mark.parametrize("name", CASES)
def test_pdf_and_svg_show(gallery, name):
    gallery.check(name)


def test_an_id_names_its_group_in_svg(gallery):
    assert 'id="deep"' in gallery.svg_text("extends")


def test_ids_that_repeat_are_distinct_in_svg(gallery):
    ids = re.findall(r' id="(step[^"]*)"', gallery.svg_text("a loop's first and last"))
    assert len(set(ids)) == len(ids) == 2


@pytest.mark.parametrize(("safe", "codes"), [(4, []), (8, ["safe-area"])])
def test_safe_is_how_far_text_must_stay_inside(game, problems, safe, codes):
    name = game(f"{{safe: {safe}, elements: [{{text: Lamp, inset: 5}}]}}")
    assert [problem["code"] for problem in problems(name)] == codes
