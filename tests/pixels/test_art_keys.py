"""Crops, tints, masks, shadows and QR codes."""

import pytest
import segno

from pixels.drawn import INK, box, clipped, disc, svg_file, tag
from pixels.gallery import Gallery, at, rect
from pixels.test_pictures import GREYS, image, photo, quarters

FILES = {
    "art/plain.png": photo("PNG"),
    "art/grey.png": photo("PNG", GREYS),
    "art/left.svg": svg_file(box(0, 0, 10, 20), "0 0 30 20"),
}
SQUARES = segno.make_qr("OWL", error="m").matrix
CODE = "".join(f"M{4 + x} {4 + y}h1v1h-1z" for y, row in enumerate(SQUARES) for x, dark in enumerate(row) if dark)

CASES = {
    "focus": (image("plain.png", fit="cover", focus="left"), clipped(box(5, 5, 30, 20), quarters(5, 5, 40, 20))),
    "tint": (image("grey.png", tint="red"), quarters(5, 7.5, 30, 15, ("#330000", "#990000", "#cc0000", "black"))),
    "a shape as a mask": (
        image("plain.png", fit="stretch", mask="circle"),
        clipped(disc(20, 15, 10), quarters(5, 5, 30, 20)),
    ),
    "an image as a mask": (
        image("plain.png", fit="stretch", mask="left"),
        clipped(box(5, 5, 10, 20), quarters(5, 5, 30, 20)),
    ),
    "a file's own bleed": (
        image("plain.png", image_bleed=3, height=12),
        clipped(box(5, 5, 30, 12), quarters(2, 2, 36, 18)),
    ),
    "a shadow": (
        [rect(**at(5, 5, 20, 10), shadow=[3, 2])],
        box(8, 7, 20, 10, "black", opacity=0.5) + box(5, 5, 20, 10),
    ),
    "a QR code": ([{"qr": "OWL", **at(0, 0, 29, 29)}], tag("path", d=CODE, fill=INK)),
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return Gallery(tmp_path_factory.mktemp("art"), CASES, files=FILES)


@pytest.mark.parametrize("name", CASES)
def test_it_prints_as_worked_out(gallery, name):
    gallery.check(name)
