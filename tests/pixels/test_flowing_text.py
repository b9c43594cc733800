"""Text that flows round things, curves, continues, or shares its size."""

import math

import pytest

from pixels.drawn import box, cap_height, width_of, words
from pixels.gallery import Gallery, at, rect


def text(content, **properties):
    return {"text": content, "size": "5mm", **at(5, 5, 30, 20), **properties}


def on_a_circle(letters, radius, centre_y, direction):
    """Letters keep their spacing a quarter of an em above the baseline. An arch has the `direction` 1."""
    pivot = 5 * (1.2 + cap_height()) / 2 - 5 / 4
    along = radius - (pivot if direction > 0 else 6 - pivot)
    top = centre_y - radius if direction > 0 else centre_y + radius - 6
    step = direction * math.degrees(width_of("H", 5) / along)
    turns = (step * (index - (letters - 1) / 2) for index in range(letters))
    return "".join(words("H", 20, top, anchor=0.5, transform=f"rotate({turn} 20 {centre_y})") for turn in turns)


CASES = {
    "round a box at the start": (
        [text("HHH HHH HH", avoid="box", clearance=1), rect(id="box", **at(5, 5, 12, 4))],
        box(5, 5, 12, 4) + words("HHH", 18, 5) + words("HHH HH", 5, 11),
    ),
    "round a box at the end, from inside a stack": (
        [
            {"stack": [{"text": "HH HH HH", "size": "5mm", "avoid": ["box"]}], "inset": 5},
            rect(id="box", **at(23, 5, 12, 4)),
        ],
        box(23, 5, 12, 4) + words("HH HH", 5, 5) + words("HH", 5, 11),
    ),
    "past a box that leaves no room": (
        [text("HH", avoid="box"), rect(id="box", **at(5, 5, 28, 4))],
        box(5, 5, 28, 4) + words("HH", 5, 11),
    ),
    "an absent box is not avoided": ([text("HH", avoid="box"), rect(id="box", **{"if": "false"})], words("HH", 5, 5)),
    "an arch": ([text("HHHHH", arc=15)], on_a_circle(5, 15, 20, 1)),
    "a bowl": ([text("HHHHH", arc="-50%", valign="bottom")], on_a_circle(5, 15, 10, -1)),
    "continued": (
        [text("HH HH HHHHHHH", height=6, min_size="5mm", **{"continue": "back"})],
        words("HH HH\u00a0→", 5, 5),
    ),
    "continued on cards": (
        [text("HH HH HHHHHHH", height=6, min_size="5mm", **{"continue": "cards"})],
        words("HH HH\u00a0→", 5, 5),
    ),
    "the same size": ([text("HH", same_size=True)], words("HH", 5, 5)),
    "a shadow": (
        [text("Oak", colour="yellow", shadow=[1, 1, "black"])],
        words("Oak", 6, 6, fill="black") + words("Oak", 5, 5, fill="yellow"),
    ),
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return Gallery(tmp_path_factory.mktemp("flowing"), CASES)


@pytest.mark.parametrize("name", CASES)
def test_pdf_and_svg_show(gallery, name):
    gallery.check(name)
