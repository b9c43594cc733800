"""Read a simple SVG as shapes. Anything more, such as a mask or a gradient, is left to a real SVG renderer."""

import math
from collections.abc import Iterator, Mapping
from itertools import pairwise
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import USUAL_MITRE, Group, Item, Shape
from pnpkit.drawing.paths import IDENTITY, Box, Path, Point
from pnpkit.layout.art.svg_geometry import LARGEST, length, outline, tag_of, transform, view_box
from pnpkit.layout.art.svg_geometry import parse_path as parse_path

_INHERITED = frozenset(
    (
        *("fill", "fill-rule", "fill-opacity", "color", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
        *("stroke-opacity", "stroke-miterlimit"),
    )
)
# What this reader can't draw, with the values that do no harm.
_ONLY_IF = {
    **dict.fromkeys(("clip-path", "mask", "filter", "stroke-dasharray"), ("none",)),
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end"), ("none",)),
    **dict.fromkeys(("style", "transform-origin", "systemLanguage", "requiredExtensions", "requiredFeatures"), ()),
    "visibility": ("visible",),
    "paint-order": (
        "normal",
        "fill",
        "fill stroke",
        "fill stroke markers",
        "markers fill stroke",
        "fill markers stroke",
    ),
}
# These print only where something refers to them, and no simple SVG does.
_UNSEEN = ("title", "desc", "defs", "linearGradient", "radialGradient", "clipPath", "symbol")
_CLOSED_SHAPES = ("rect", "circle", "ellipse")
# Writers keep three decimal places, which is too few once a unit is more than this many times the picture's size.
_LARGEST_UNIT = 2
# A fill under this share of the picture's size shows in no viewer.
_SPECK = 0.001


class NotSimple(Exception):
    """The SVG uses something that this reader would draw wrongly."""


def read_shapes(root: Element, colour: Colour) -> tuple[Item, ...]:
    """Of an SVG whose styles have become attributes. `colour` is its `currentColor`. Raises NotSimple."""
    view = view_box(root)
    try:
        return (_item(root, {"color": str(colour)}, 1 / max(view.width, view.height), top=True),)
    except (ValueError, ArithmeticError) as failure:
        raise NotSimple from failure


def _item(element: Element, inherited: Mapping[str, str], unit: float, *, top: bool = False) -> Item:
    """`unit` is the length of one of the parent's units, as a share of the whole picture."""
    attributes, tag = element.attrib, tag_of(element)
    if any(value not in _ONLY_IF[key] for key, value in attributes.items() if key in _ONLY_IF):
        raise NotSimple
    style = {
        **inherited,
        **{key: value for key, value in attributes.items() if key in _INHERITED and value != "inherit"},
    }
    matrix = transform(attributes.get("transform", ""))
    unit *= paths.scale_of(matrix)
    if not 0 < unit <= _LARGEST_UNIT:
        raise NotSimple
    if tag == "g" or top:
        seen = (child for child in element if tag_of(child) not in _UNSEEN and child.get("display") != "none")
        items = tuple(_item(child, style, unit) for child in seen)
    else:
        items = tuple(_painted(tag, _shape(outline(tag, attributes), style), unit))
    opacity = _opacity(attributes.get("opacity", "1"))
    return items[0] if len(items) == 1 and matrix == IDENTITY and opacity == 1 else Group(items, matrix, None, opacity)


def _opacity(text: str) -> float:
    return min(max(length(text, 1), 0), 1)


def _shape(path: Path, style: Mapping[str, str]) -> Shape:
    def paint(name: str, default: str) -> Colour | None:
        written = style.get(name, default)
        if written == "none":
            return None
        colour = colours.parse(style["color"] if written == "currentColor" else written)
        return colour.faded(_opacity(style.get(f"{name}-opacity", "1")))

    width = length(style.get("stroke-width", "1"))
    if not all(abs(number) < LARGEST for point in (*path.points, (width, 0)) for number in point):
        raise NotSimple
    stroke = paint("stroke", "none") if width > 0 else None
    cap, join = style.get("stroke-linecap", "butt"), style.get("stroke-linejoin", "miter")
    shape = Shape(path, paint("fill", "black"), stroke, width, cap, join, (), style.get("fill-rule") == "evenodd")
    mitre = min(float(style.get("stroke-miterlimit", USUAL_MITRE)), LARGEST)
    # A limit that changes no corner is left out, so that the same print keeps its fingerprint.
    if stroke and join == "miter" and mitre != USUAL_MITRE:
        low, high = sorted((mitre, USUAL_MITRE))
        if any(low < reach <= high for reach in _mitres(path)):
            return replace(shape, mitre=mitre)
    return shape


def _painted(tag: str, shape: Shape, unit: float) -> Iterator[Shape]:
    """What a browser paints. PDF viewers differ from it, and from each other, over outlines with no area or length."""
    box = shape.path.box()
    if not shape.stroke and max(box.width, box.height) * unit < _SPECK:
        yield shape
        return
    if tag in _CLOSED_SHAPES and not (box.width and box.height):
        return
    pieces = _subpaths(shape.path)
    if shape.fill and not shape.stroke and pieces and all(len(set(piece.points)) <= 2 for piece in pieces):
        return
    dots = [piece for piece in pieces if _is_dot(piece)] if shape.stroke and shape.cap != "butt" else []
    if not dots:
        yield shape
        return
    if lines := [piece for piece in pieces if piece not in dots]:
        yield replace(shape, path=paths.joined(lines))
    draw = paths.ellipse if shape.cap == "round" else paths.rectangle
    yield Shape(paths.joined(draw(Box(*dot.points[0], 0, 0).grown(shape.width / 2)) for dot in dots), shape.stroke)


def _is_dot(piece: Path) -> bool:
    """Whether it goes nowhere, once a writer has rounded its numbers."""
    return len(piece.verbs) > 1 and all(math.dist(piece.points[0], point) < 0.001 for point in piece.points)


def _subpaths(path: Path) -> list[Path]:
    pieces: list[list[Path]] = []
    for verb, points in path.steps():
        if verb == "M":
            pieces.append([])
        pieces[-1].append(Path(verb, points))
    return [paths.joined(piece) for piece in pieces]


def _mitres(path: Path) -> Iterator[float]:
    """The length of each corner's mitre, in line widths."""
    for piece in _subpaths(path):
        headings = list(_headings(piece))
        for (_, arriving), (leaving, _) in pairwise(headings + headings[:1] if "Z" in piece.verbs else headings):
            yield 1 / max(abs(math.cos((leaving - arriving) / 2)), 1e-9)


def _headings(piece: Path) -> Iterator[tuple[float, float]]:
    """The angles at which each step starts and ends."""
    here: Point = piece.points[0]
    for _, points in piece.steps():
        route = (here, *(points or piece.points[:1]))
        angles = [math.atan2(y1 - y0, x1 - x0) for (x0, y0), (x1, y1) in pairwise(route) if (x0, y0) != (x1, y1)]
        if angles:
            yield angles[0], angles[-1]
        here = route[-1]
