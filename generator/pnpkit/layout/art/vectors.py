"""Read a simple SVG as shapes. Anything more, such as a mask or a gradient, is left to a real SVG renderer."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from xml.etree.ElementTree import Element

from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Group, Item, Shape
from pnpkit.drawing.paths import IDENTITY, Box, Matrix, Path
from pnpkit.drawing.typeface import Pen

SVG = "{http://www.w3.org/2000/svg}"

_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?")
_INHERITED = frozenset(
    (
        *("fill", "fill-rule", "fill-opacity", "color", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
        *("stroke-opacity", "stroke-miterlimit", "clip-rule"),
    )
)
_GEOMETRY = ("d", "x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "x1", "y1", "x2", "y2", "points", "viewBox")
_UNDERSTOOD = _INHERITED | {*_GEOMETRY, "id", "class", "version", "role", "transform", "opacity"}
CSS_DPI = 96
_PER_INCH = (("in", 1), ("cm", 2.54), ("mm", 25.4), ("pt", 72), ("pc", 6))
_UNSEEN = ("title", "desc", "metadata")


class NotSimple(Exception):
    """The SVG uses something that this reader would draw wrongly."""


def view_box(root: Element) -> Box:
    """Raises ValueError for an SVG that has no size."""
    numbers = _numbers(root.get("viewBox", ""))
    if len(numbers) != 4:
        sides = (root.get(side, "") for side in ("width", "height"))
        numbers = [0, 0, *(n * _pixels_in(side) for side in sides if "%" not in side for n in _numbers(side)[:1])]
    if len(numbers) != 4 or not all(0 < side < 1e7 for side in numbers[2:]):
        raise ValueError("it has no viewBox, nor a width and height")
    return Box(*numbers)


def _pixels_in(length: str) -> float:
    """The pixels in one of a length's units."""
    return CSS_DPI / dict(_PER_INCH).get(length.strip()[-2:], CSS_DPI)


def read_shapes(root: Element, colour: Colour) -> tuple[Item, ...]:
    """`colour` is the SVG's `currentColor`. Raises NotSimple."""
    try:
        return (_item(root, {"color": str(colour)}, top=True),)
    except (ValueError, IndexError, TypeError, ArithmeticError) as failure:
        raise NotSimple from failure


def _item(element: Element, inherited: Mapping[str, str], *, top: bool = False) -> Item:
    own = {key: value.strip() for key, value in element.attrib.items() if not key.startswith(("{", "data-", "aria-"))}
    declarations = (part.partition(":") for part in own.pop("style", "").split(";") if part.strip())
    own |= {key.strip(): value.strip() for key, _, value in declarations}
    if not _UNDERSTOOD.issuperset(own):
        raise NotSimple
    style = {**inherited, **{key: value for key, value in own.items() if key in _INHERITED and value != "inherit"}}
    tag = element.tag.removeprefix(SVG)
    if tag == "g" or top:
        items = tuple(_item(child, style) for child in element if not _unseen(child))
    else:
        items = (_shape(_outline(tag, own), style),)
    matrix, opacity = _transform(own.get("transform", "")), float(own.get("opacity", 1))
    return items[0] if len(items) == 1 and matrix == IDENTITY and opacity == 1 else Group(items, matrix, None, opacity)


def _unseen(element: Element) -> bool:
    tag = element.tag.removeprefix(SVG)
    return tag.startswith("{") or tag in _UNSEEN or (tag == "defs" and not len(element))


def _shape(path: Path, style: Mapping[str, str]) -> Shape:
    def paint(name: str, default: str) -> Colour | None:
        written = style.get(name, default)
        if written == "none":
            return None
        colour = colours.parse(style["color"] if written.lower() == "currentcolor" else written)
        return colour.faded(float(style.get(f"{name}-opacity", 1)))

    cap, join = style.get("stroke-linecap", "butt"), style.get("stroke-linejoin", "miter")
    width = float(style.get("stroke-width", "1").removesuffix("px"))
    numbers = (width, *(number for point in path.points for number in point))
    if (
        cap not in ("butt", "round", "square")
        or join not in ("miter", "round", "bevel")
        or not all(abs(n) < 1e7 for n in numbers)
    ):
        raise NotSimple
    stroke = paint("stroke", "none") if width > 0 else None
    return Shape(path, paint("fill", "black"), stroke, width, cap, join, (), style.get("fill-rule") == "evenodd")


def _outline(tag: str, own: Mapping[str, str]) -> Path:
    def number(name: str) -> float:
        return float(own.get(name, "0").removesuffix("px"))

    if tag == "path":
        return parse_path(own.get("d", ""))
    if tag == "rect" and own.get("rx", own.get("ry")) == own.get("ry", own.get("rx")):
        box = Box(number("x"), number("y"), number("width"), number("height"))
        radius = number("rx") or number("ry")
        if radius <= min(box.width, box.height) / 2:
            return paths.rectangle(box, radius)
    if tag in ("circle", "ellipse"):
        rx, ry = (number("r"), number("r")) if tag == "circle" else (number("rx"), number("ry"))
        return paths.ellipse(Box(number("cx") - rx, number("cy") - ry, 2 * rx, 2 * ry))
    if tag == "line":
        return paths.polyline((number("x1"), number("y1")), (number("x2"), number("y2")))
    if tag in ("polygon", "polyline") and (flat := _numbers(own.get("points", ""))):
        points = zip(flat[::2], flat[1::2], strict=True)
        return paths.polygon(*points) if tag == "polygon" else paths.polyline(*points)
    raise NotSimple


@lru_cache(maxsize=4096)
def parse_path(data: str) -> Path:
    """SVG path data. Raises ValueError."""
    from fontTools.svgLib.path import parse_path as draw

    pen = Pen()
    try:
        draw(data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError):
        raise ValueError("this is not SVG path data: write it like M0 0 L10 5 Z") from None
    path = pen.path()
    if path.verbs[:1] not in ("", "M") or not all(abs(number) < 1e7 for point in path.points for number in point):
        raise ValueError("this path can't be drawn: start it with M, and keep its numbers small")
    return path


def _transform(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", text):
        numbers = _numbers(arguments)
        if name == "matrix":
            a, b, c, d, e, f = numbers
            step = a, b, c, d, e, f
        elif name == "translate":
            step = paths.shift(numbers[0], sum(numbers[1:2]))
        elif name == "scale":
            step = numbers[0], 0, 0, numbers[-1], 0, 0
        elif name == "rotate":
            step = paths.rotation(*numbers)
        elif name in ("skewX", "skewY"):
            slope = math.tan(math.radians(numbers[0]))
            step = (1, 0, slope, 1, 0, 0) if name == "skewX" else (1, slope, 0, 1, 0, 0)
        else:
            raise NotSimple
        matrix = paths.then(step, matrix)
    if not all(abs(number) < 1e7 for number in matrix):
        raise NotSimple
    return matrix


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]
