"""SVG's numbers, transforms and outlines. Each function raises ValueError for what it can't read exactly."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnpkit.drawing import paths
from pnpkit.drawing.paths import IDENTITY, Box, Matrix, Path
from pnpkit.drawing.typeface import OutlinePen

SVG = "{http://www.w3.org/2000/svg}"
CSS_DPI = 96
# PDF viewers lose their precision above this.
LARGEST = 1e7
_SMALLEST_SIDE = 1e-5

NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)
_LENGTH = re.compile(rf"\s*({NUMBER.pattern})(px|in|cm|mm|pt|pc|%|)\s*")
_PER_INCH = {"in": 1, "cm": 2.54, "mm": 25.4, "pt": 72, "pc": 6}
_NUMBER_LIST = re.compile(rf"(?:[\s,]*(?>{NUMBER.pattern}))*\s*")
_TRANSFORM = re.compile(r"[\s,]*(\w+)\s*\(([^)]*)\)\s*")
# fontTools skips what is not path data, and reads 007 as three numbers. In an arc, those are two flags and a number.
_MISREAD_PATH = re.compile(r"[^-+.,\d\sMZLHVCSQTAE]|\.(?!\d)|(?<!\d)E|[-+E](?![-+.\d])|,\s*,", re.IGNORECASE | re.ASCII)
_ARCS = re.compile(r"[Aa][^MZLHVCSQT]*", re.IGNORECASE)
_LEADING_ZERO = re.compile(r"(?<![\d.eE])(?<![eE][-+])0\d")


def tag_of(element: Element) -> str:
    return element.tag.removeprefix(SVG)


def numbers_in(text: str) -> list[float]:
    return [float(number) for number in NUMBER.findall(text)]


def number_list(text: str) -> list[float]:
    if not _NUMBER_LIST.fullmatch(text):
        raise ValueError(f"'{text}' is not a list of numbers")
    return numbers_in(text)


def length(text: str, whole: float | None = None) -> float:
    """In the SVG's own units. `whole` is what 100% stands for."""
    match = _LENGTH.fullmatch(text)
    if not match or (match[2] == "%" and whole is None):
        raise ValueError(f"'{text}' is not a length")
    if match[2] == "%":
        return float(match[1]) / 100 * (whole or 0)
    return float(match[1]) * _pixels_in(match[2])


def _pixels_in(unit: str) -> float:
    return CSS_DPI / _PER_INCH.get(unit, CSS_DPI)


def view_box(root: Element) -> Box:
    numbers = numbers_in(root.get("viewBox", ""))
    if len(numbers) != 4:
        numbers = [0, 0, *own_size(root)]
    if len(numbers) != 4 or not all(side > 0 for side in numbers[2:]):
        raise ValueError("it has no viewBox, nor a width and height")
    if max(map(abs, numbers)) >= LARGEST or min(numbers[2:]) < _SMALLEST_SIDE * max(1, *numbers[2:]):
        raise ValueError("its size is too large or too small to draw")
    return Box(*numbers)


def own_size(root: Element) -> list[float]:
    """Those of its width and height that it states, in pixels."""
    sides = (root.get(side, "").strip() for side in ("width", "height"))
    return [number * _pixels_in(side[-2:]) for side in sides if "%" not in side for number in numbers_in(side)[:1]]


def transform(text: str) -> Matrix:
    if _TRANSFORM.sub("", text).strip():
        raise ValueError(f"'{text}' is not a transform")
    matrix = IDENTITY
    for name, arguments in _TRANSFORM.findall(text):
        matrix = paths.then(_step(name, number_list(arguments)), matrix)
    if not all(abs(number) < LARGEST for number in matrix):
        raise ValueError(f"'{text}' is too large")
    return matrix


def _step(name: str, numbers: list[float]) -> Matrix:
    match name, numbers:
        case "matrix", [a, b, c, d, e, f]:
            return a, b, c, d, e, f
        case "translate", [_] | [_, _]:
            return paths.shift(numbers[0], sum(numbers[1:]))
        case "scale", [_] | [_, _]:
            return numbers[0], 0, 0, numbers[-1], 0, 0
        case "rotate", [_] | [_, _, _]:
            return paths.rotation(*numbers)
        case "skewX", [degrees]:
            return 1, 0, math.tan(math.radians(degrees)), 1, 0, 0
        case "skewY", [degrees]:
            return 1, math.tan(math.radians(degrees)), 0, 1, 0, 0
    raise ValueError(f"'{name}' with {len(numbers)} numbers is not a transform")


def outline(tag: str, attributes: Mapping[str, str]) -> Path:
    """Of a path or a basic shape."""

    def number(name: str) -> float:
        value = length(attributes.get(name, "0"))
        if value < 0 and name in ("width", "height", "r", "rx", "ry"):
            raise ValueError(f"'{name}' is negative")
        return value

    if tag == "path":
        data = attributes.get("d", "")
        if _MISREAD_PATH.search(data) or _LEADING_ZERO.search(_ARCS.sub(" ", data)):
            raise ValueError("the path data is faulty")
        return parse_path(data)
    if tag == "rect":
        box = Box(number("x"), number("y"), number("width"), number("height"))
        radii = {number(name) for name in ("rx", "ry") if name in attributes} or {0}
        if len(radii) == 1 and max(radii) <= min(box.width, box.height) / 2:
            return paths.rectangle(box, max(radii))
    if tag in ("circle", "ellipse"):
        rx, ry = (number("r"), number("r")) if tag == "circle" else (number("rx"), number("ry"))
        return paths.ellipse(Box(number("cx") - rx, number("cy") - ry, 2 * rx, 2 * ry))
    if tag == "line":
        return paths.polyline((number("x1"), number("y1")), (number("x2"), number("y2")))
    if tag in ("polygon", "polyline") and (flat := number_list(attributes.get("points", ""))):
        points = zip(flat[::2], flat[1::2], strict=True)
        return paths.polygon(*points) if tag == "polygon" else paths.polyline(*points)
    raise ValueError(f"this <{tag}> is not a plain shape")


class _Arc(NamedTuple):
    """Stands in for fontTools' arc, which draws nothing for one with no radius. That is a straight line."""

    start: complex
    rx: float
    ry: float
    turn: float
    large: bool
    sweep: bool
    end: complex

    def draw(self, pen: OutlinePen) -> None:
        from fontTools.svgLib.path.arc import EllipticalArc

        if self.rx and self.ry:
            EllipticalArc(*self).draw(pen)
        elif self.start != self.end:
            pen.lineTo((self.end.real, self.end.imag))


@lru_cache(maxsize=4096)
def parse_path(data: str) -> Path:
    """SVG path data."""
    from fontTools.svgLib.path import parse_path as draw

    pen = OutlinePen()
    try:
        draw(data, pen, arc_class=_Arc)
    except (ValueError, IndexError, TypeError, ArithmeticError):
        raise ValueError("this is not SVG path data: write it like M0 0 L10 5 Z") from None
    path = pen.path()
    if path.verbs[:1] not in ("", "M") or not all(abs(number) < LARGEST for point in path.points for number in point):
        raise ValueError("this path can't be drawn: start it with M, and keep its numbers small")
    return path
