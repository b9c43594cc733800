"""Shapes, and their fills, outlines and patterns."""

import math

import pytest

from pixels.drawn import INK, box, clipped, disc, gradient, line, polygon, star, tag
from pixels.gallery import Gallery, at, rect

PLACE = at(5, 5, 30, 20)
OVAL = tag("ellipse", cx=20, cy=15, rx=15, ry=10, fill="red")
SHADED = box(5, 5, 30, 20, "url(#g)")
GROUND = box(0, 0, 20, 30, "lime")
HALF_DIAGONAL = math.hypot(15, 10)
# Each motif in a square of side 1.
MOTIFS = {
    "stripes": line("M0 1L1 0", "blue", 0.26),
    "lines": line("M0 .25H1M0 .75H1", "blue", 0.16),
    "bars": line("M.25 0V1M.75 0V1", "blue", 0.16),
    "grid": line("M0 .5H1M.5 0V1", "blue", 0.13),
    "lattice": line("M0 0L1 1M0 1L1 0", "blue", 0.07),
    "zigzag": line("M0 .75L.5 .25L1 .75", "blue", 0.2),
    "waves": "".join(line(f"M0 {y}c.18 -.22 .32 -.22 .5 0s.32 .22 .5 0", "blue", 0.11) for y in (0.25, 0.75)),
    "rings": disc(0.5, 0.5, 0.31, "none", stroke="blue", stroke_width=0.12),
    "crosses": line("M.32 .32L.68 .68M.32 .68L.68 .32", "blue", 0.11),
    "dots": disc(0.25, 0.25, 0.15, "blue") + disc(0.75, 0.75, 0.15, "blue"),
    "triangles": polygon((0.5, 0.17), (0.86, 0.8), (0.14, 0.8), fill="blue"),
    "diamonds": polygon((0.5, 0.04), (0.8, 0.5), (0.5, 0.96), (0.2, 0.5), fill="blue"),
    "stars": star(0.14, 0.15, 0.72, 0.68, [1, 0.42] * 5, fill="blue"),
    "checks": box(0, 0, 0.5, 0.5, "blue") + box(0.5, 0.5, 0.5, 0.5, "blue"),
    "none": "",
}


def shape(name, **properties):
    return [{"shape": name, "fill": "red", **PLACE, **properties}]


def field(motif, size):
    """Repeats of a motif, with one in the middle of the card."""
    reach = range(-3, 4)
    places = [f"translate({20 + (i - 0.5) * size} {15 + (j - 0.5) * size}) scale({size})" for i in reach for j in reach]
    return tag(
        "g", *(tag("g", motif, transform=place) for place in places), stroke_linecap="round", stroke_linejoin="round"
    )


def outlined(fill="none", colour="blue", width=2, **more):
    return box(5, 5, 30, 20, fill, stroke=colour, stroke_width=width, stroke_linejoin="round", **more)


CASES = {
    "rectangle": (shape("rectangle"), box(5, 5, 30, 20)),
    "radius": (shape("rect", radius=4), box(5, 5, 30, 20, rx=4)),
    "too large a radius": (shape("rect", radius=50), box(5, 5, 30, 20, rx=10)),
    "circle": (shape("circle"), disc(20, 15, 10)),
    "ellipse": (shape("ellipse"), OVAL),
    "round": (shape("round"), OVAL),
    "a wide hex": (shape("hex"), polygon((5, 15), (12.5, 5), (27.5, 5), (35, 15), (27.5, 25), (12.5, 25))),
    "a tall hex": (shape("hex", width=10), polygon((10, 5), (15, 10), (15, 20), (10, 25), (5, 20), (5, 10))),
    "triangle": (shape("triangle"), polygon((20, 5), (35, 25), (5, 25))),
    "diamond": (shape("diamond"), polygon((20, 5), (35, 15), (20, 25), (5, 15))),
    "polygon": (shape("polygon"), star(5, 5, 30, 20, [1] * 5)),
    "a polygon's corners": (shape("polygon", corners=7), star(5, 5, 30, 20, [1] * 7)),
    "star": (shape("star"), star(5, 5, 30, 20, [1, 0.45] * 5)),
    "a star's corners": (shape("star", corners=4), star(5, 5, 30, 20, [1, 0.45] * 4)),
    "a level line": ([{"shape": "line", "stroke_width": 2, **PLACE}], line("M5 15H35", INK, 2)),
    "an upright line": (
        [{"shape": "line", "stroke": "red", "stroke_width": 1, **at(5, 5, 4, 20)}],
        line("M7 5V25", "red", 1),
    ),
    "a shape with no paint takes the text's colour": (
        [{"colour": "red", "group": [{"shape": "rect", **PLACE}]}],
        box(5, 5, 30, 20),
    ),
    "a path in mm": (
        [{"path": "M0 0 h10 Q20 0 20 10 C20 20 10 10 10 18 A5 5 0 0 1 0 18 Z", **PLACE}],
        tag("path", d="M5 5h10Q25 5 25 15C25 25 15 15 15 23A5 5 0 0 1 5 23Z", fill=INK),
    ),
    "an open path is a line": (
        [{"path": "M0 0 L10 20 L20 0", "stroke_width": 2, **PLACE}],
        line("M5 5L15 25L25 5", INK, 2, stroke_linejoin="round"),
    ),
    "view": ([{"path": "M0 0 H3 L1 4 Z", "view": [3, 8], "fill": "red", **PLACE}], polygon((5, 5), (35, 5), (15, 15))),
    "a path that winds twice has no hole": (
        [{"path": "M0 0H30V20H0Z M5 5H15V15H5Z M20 5V15H25V5Z", "fill": "red", **PLACE}],
        box(5, 5, 30, 20) + box(25, 10, 5, 10, "white"),
    ),
    "ways to write a colour": (
        [
            rect(fill, x=8 * index, width=8)
            for index, fill in enumerate(["#c60", "#1f5f8b", "rgb(10, 200, 90)", "brand", "none"])
        ],
        "".join(box(8 * index, 0, 8, 30, fill) for index, fill in enumerate(["#cc6600", "#1f5f8b", "#0ac85a", "teal"])),
    ),
    "mix and legible": (
        [
            rect("{{ 'red' | mix('blue', 0.2) }}"),
            rect("{{ 'black' | legible }}", width=9),
            rect("{{ 'yellow' | legible }}", x=30),
        ],
        box(9, 0, 21, 30, "rgb(204,0,51)") + box(30, 0, 10, 30, INK),
    ),
    "a see-through fill": (
        [rect("lime", width=20), rect("#ff000066", **PLACE)],
        GROUND + box(5, 5, 30, 20, opacity=0.4),
    ),
    "a gradient runs down": (
        shape("rect", fill=["red", "blue"]),
        gradient("red", "blue", x1=0, y1=5, x2=0, y2=25) + SHADED,
    ),
    "angle, and three colours": (
        shape("rect", fill=["red", "lime", "blue"], angle=90),
        gradient("red", "lime", "blue", x1=5, y1=0, x2=35, y2=0) + SHADED,
    ),
    "a slanted gradient reaches the corners": (
        shape("rect", fill=["red", "blue"], angle=45),
        gradient("red", "blue", x1=7.5, y1=2.5, x2=32.5, y2=27.5) + SHADED,
    ),
    "radial": (
        shape("rect", fill=["red", "lime", "blue"], radial=True),
        gradient("red", "lime", "blue", cx=20, cy=15, r=HALF_DIAGONAL) + SHADED,
    ),
    "a gradient that fades": (
        [rect("lime", width=20), rect(["#ff0000ff", "#0000ff00"], **PLACE), rect("blue", y=27)],
        GROUND + gradient("red", "#0000ff00", x1=0, y1=5, x2=0, y2=25) + SHADED + box(0, 27, 40, 3, "blue"),
    ),
    "a radial gradient that fades": (
        [rect("lime", width=20), rect(["#ff000033", "#0000ffff"], radial=True, **PLACE)],
        GROUND + gradient("#ff000033", "blue", cx=20, cy=15, r=HALF_DIAGONAL) + SHADED,
    ),
    "a gradient in a turned shape with an outline": (
        shape("circle", fill=["red", "blue"], rotate=90, stroke="lime", stroke_width=2),
        gradient("red", "blue", x1=30, y1=0, x2=10, y2=0) + disc(20, 15, 10, "url(#g)", stroke="lime", stroke_width=2),
    ),
    "stroke": (shape("rect", fill="none", stroke="blue"), outlined(width=0.3)),
    "stroke_width": (shape("rect", stroke="blue", stroke_width=2), outlined("red")),
    "a stroke of no width": (shape("rect", stroke="blue", stroke_width=0), box(5, 5, 30, 20)),
    "a see-through stroke": (
        shape("rect", fill="none", stroke="#0000ff66", stroke_width=2),
        outlined(colour="rgb(153,153,255)"),
    ),
    "dash, which ends with its element": (
        [
            {"shape": "line", "stroke_width": 2, "dash": [4, 1, 2, 3], **at(5, 5, 30, 4)},
            {"shape": "line", "stroke_width": 2, **at(5, 20, 30, 4)},
        ],
        "".join(box(x, 6, 4, 2, INK) + box(x + 5, 6, 2, 2, INK) for x in (5, 15, 25)) + box(5, 21, 30, 2, INK),
    ),
    "a box's own fill and outline": (
        [{"group": [], "fill": "red", "stroke": "blue", "stroke_width": 2, "radius": 3, **PLACE}],
        outlined("red", rx=3),
    ),
    **{
        f"the pattern {name}": (
            shape("rect", fill="yellow", pattern=name, pattern_colour="blue", pattern_size=13),
            box(5, 5, 30, 20, "yellow") + clipped(box(5, 5, 30, 20), field(motif, 13)),
        )
        for name, motif in MOTIFS.items()
    },
    "a pattern is a darker shade of a light fill, and lies under the outline": (
        shape("circle", fill="yellow", pattern="checks", stroke="red", stroke_width=2),
        disc(20, 15, 10, "yellow")
        + clipped(disc(20, 15, 10), field(MOTIFS["checks"].replace("blue", "rgb(199,199,0)"), 6))
        + disc(20, 15, 10, "none", stroke="red", stroke_width=2),
    ),
    "a pattern is a lighter shade of a dark fill": (
        shape("rect", fill="black", pattern="checks"),
        box(5, 5, 30, 20, "black")
        + clipped(box(5, 5, 30, 20), field(MOTIFS["checks"].replace("blue", "rgb(89,89,89)"), 6)),
    ),
}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return Gallery(tmp_path_factory.mktemp("shapes"), CASES)


@pytest.mark.parametrize("name", CASES)
def test_pdf_and_svg_show(gallery, name):
    gallery.check(name)
