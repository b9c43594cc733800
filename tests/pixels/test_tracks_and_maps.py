"""Tracks, maps and legends."""

import math

import pytest

from pixels.drawn import INK, box, line, polygon, words
from pixels.gallery import Gallery, at

UNNUMBERED = {"space_template": "nothing", "stroke": "none", "fill": "red", "every": 2, "highlight": "blue"}
KINDS = {"R": {"name": "Red", "fill": "red"}}
TOP = {"boards": {"m": {"squares": ["R"], "cell": 20, "coordinates": "none", "kinds": KINDS}}}
FILES = {
    "templates/nothing.yaml": {"elements": []},
    "templates/dot.yaml": [{"shape": "rect", "width": "{{ space.number }}"}],
}


def spaces(*boxes):
    return "".join(box(*place, "red" if index % 2 else "blue") for index, place in enumerate(boxes))


def sector(first, last, radius_at, band, fill):
    def point(angle, outwards):
        radius = radius_at(angle) + outwards
        return 20 + radius * math.sin(angle), 15 - radius * math.cos(angle)

    angles = [first + (last - first) * step / 60 for step in range(61)]
    return polygon(*(point(a, band / 2) for a in angles), *(point(a, -band / 2) for a in angles[::-1]), fill=fill)


def spiral():
    """One space 4 mm wide, whose middle falls from 10 mm to 4 mm, by 1.22 widths a lap."""
    fall = 4 * 1.22 / math.tau
    return sector(0, 6 / fall, lambda angle: 10 - fall * angle, 4, "blue")


def numbered(*texts):
    cells = [(5 + 10 * index, text) for index, text in enumerate(texts)]
    frames = "".join(
        box(x, 10, 10, 10, "none", stroke=INK, stroke_width=0.3, stroke_linejoin="round") for x, _ in cells
    )
    return frames + "".join(words(text, x + 5, 12, anchor=0.5) for x, text in cells)


NUMBERS = {"track": "line", "size": "5mm", **at(5, 10, 30, 10)}
CASES = {
    "a line": ([{**NUMBERS, "last": 2}], numbered("0", "1", "2")),
    "counting down in steps": ([{**NUMBERS, "first": 30, "last": 10, "step": 10}], numbered("30", "20", "10")),
    "an upright line, of a given width": (
        [{"track": "line", "last": 1, "space": 4, **UNNUMBERED, **at(5, 5, 10, 20)}],
        spaces((8, 5, 4, 10), (8, 15, 4, 10)),
    ),
    "a template in each space": (
        [{**NUMBERS, "first": 2, "last": 4, "stroke": "none", "space_template": "dot"}],
        box(5, 10, 2, 10, INK) + box(15, 10, 3, 10, INK) + box(25, 10, 4, 10, INK),
    ),
    "a snake": (
        [{"track": "snake", "last": 4, "space": 10, **UNNUMBERED, **at(5, 3, 30, 25)}],
        spaces((5, 3, 10, 10), (15, 3, 10, 10), (25, 3, 10, 12.2), (25, 15.2, 10, 10), (15, 15.2, 10, 10)),
    ),
    "the edge": (
        [{"track": "edge", "last": 9, **UNNUMBERED}],
        spaces(
            *(
                (x, y, 10, 10)
                for x, y in zip(
                    (0, 10, 20, 30, 30, 30, 20, 10, 0, 0), (0, 0, 0, 0, 10, 20, 20, 20, 20, 10), strict=True
                )
            )
        ),
    ),
    "a ring": (
        [{"track": "ring", "last": 3, "space": 4, **UNNUMBERED, **at(8, 3, 24, 24)}],
        "".join(
            sector((n - 0.5) * math.pi / 2, (n + 0.5) * math.pi / 2, lambda _: 10, 4, "red" if n % 2 else "blue")
            for n in range(4)
        ),
    ),
    "a spiral": ([{"track": "spiral", "last": 0, "space": 4, **UNNUMBERED, **at(8, 3, 24, 24)}], spiral()),
    "a map": (
        [{"map": "m"}],
        box(10, 5, 20, 20) + line("M10 5h20v20h-20z", INK, 0.576, stroke_linejoin="round"),
    ),
    "a map shrinks to fit": (
        [{"map": "m", **at(5, 5, 30, 10)}],
        box(15, 5, 10, 10) + line("M15 5h10v10h-10z", INK, 0.288, stroke_linejoin="round"),
    ),
    "a legend": (
        [{"legend": "m", **at(1, 10, 38, 10)}],
        box(1.8, 10.8, 8.4, 8.4, stroke=INK, stroke_width=0.252) + words("Red", 12.5, 15 - 1.87, 3.4, leading=1.1),
    ),
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return Gallery(tmp_path_factory.mktemp("tracks"), CASES, files=FILES, top=TOP)


@pytest.mark.parametrize("name", CASES)
def test_pdf_and_svg_show(gallery, name):
    gallery.check(name)
