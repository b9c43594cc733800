"""An SVG as it was drawn for fingerprints of version 1, faults and all. It is hashed and compared, and never printed.

Correct nothing here: any difference makes a patch reprint cards that haven't changed.
"""

import math
import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from pnpkit import limits
from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Group, Item, Picture, Shape, SvgUse
from pnpkit.drawing.paths import IDENTITY, Box, Matrix, Path
from pnpkit.layout.art.svg_files import Svg, parsed
from pnpkit.layout.art.svg_geometry import LARGEST, SVG, numbers_in, parse_path, tag_of, view_box
from pnpkit.layout.art.svg_images import address_of, linked_file
from pnpkit.layout.art.svg_renderer import pixels_across, rendered
from pnpkit.problems import Where
from pnpkit.sources.files import Folder, shown

_INHERITED = frozenset(
    (
        *("fill", "fill-rule", "fill-opacity", "color", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
        *("stroke-opacity", "stroke-miterlimit", "clip-rule"),
    )
)
_GEOMETRY = ("d", "x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "x1", "y1", "x2", "y2", "points", "viewBox")
_UNDERSTOOD = _INHERITED | {*_GEOMETRY, "id", "class", "version", "role", "transform", "opacity"}


def items_1(folder: Folder, use: SvgUse) -> tuple[Item, ...]:
    """In the SVG's own units. Raises GameError if it could not be drawn then."""
    root = parsed(folder.read(use.path, limits.TEXT_FILE_BYTES), Where(shown(use.path)))
    try:
        return (_item(root, {"color": str(use.colour)}, top=True),)
    except (ValueError, IndexError, TypeError, ArithmeticError):
        return (_picture(folder, Svg(use.path, root, view_box(root), (), 0), use),)


def _picture(folder: Folder, svg: Svg, use: SvgUse) -> Picture:
    for element in svg.root.iter():
        if not element.tag.startswith("{"):
            element.tag = SVG + element.tag
        for key, link in list(element.attrib.items()):
            is_inside = (link.startswith("data:") and "," in link) or (link[:1] == "#" and tag_of(element) != "image")
            if key.endswith("href") and tag_of(element) != "a" and not is_inside:
                data = folder.read(linked_file(element, folder, svg.path))
                kind = "jpeg" if data[:2] == b"\xff\xd8" else "webp" if data[:4] == b"RIFF" else "png"
                element.set(key, address_of(kind, data))
    raster = rendered(folder, svg, use.colour, pixels_across(svg, use.width))
    return Picture(raster, paths.onto(Box(0, 0, 1, 1), svg.view))


def _item(element: Element, inherited: Mapping[str, str], *, top: bool = False) -> Item:
    """Raises ValueError for what was left to resvg."""
    written = {key: text.strip() for key, text in element.attrib.items() if not key.startswith(("{", "data-", "aria-"))}
    declarations = (part.partition(":") for part in written.pop("style", "").split(";") if part.strip())
    written |= {key.strip(): text.strip() for key, _, text in declarations}
    if not _UNDERSTOOD.issuperset(written):
        raise ValueError("an unknown attribute")
    style = {**inherited, **{key: text for key, text in written.items() if key in _INHERITED and text != "inherit"}}
    if tag_of(element) == "g" or top:
        items = tuple(_item(child, style) for child in element if not _is_unseen(child))
    else:
        items = (_shape(_outline(tag_of(element), written), style),)
    matrix, opacity = _transform(written.get("transform", "")), float(written.get("opacity", 1))
    return items[0] if len(items) == 1 and matrix == IDENTITY and opacity == 1 else Group(items, matrix, None, opacity)


def _is_unseen(element: Element) -> bool:
    tag = tag_of(element)
    return tag.startswith("{") or tag in ("title", "desc", "metadata") or (tag == "defs" and not len(element))


def _shape(path: Path, style: Mapping[str, str]) -> Shape:
    def paint(name: str, default: str) -> Colour | None:
        written = style.get(name, default)
        if written == "none":
            return None
        colour = colours.parse(style["color"] if written.lower() == "currentcolor" else written)
        return colour.faded(min(max(float(style.get(f"{name}-opacity", 1)), 0), 1))

    cap, join = style.get("stroke-linecap", "butt"), style.get("stroke-linejoin", "miter")
    if cap not in ("butt", "round", "square") or join not in ("miter", "round", "bevel"):
        raise ValueError("an unknown cap or join")
    width = float(style.get("stroke-width", "1").removesuffix("px"))
    if not all(abs(number) < LARGEST for point in (*path.points, (width, 0)) for number in point):
        raise ValueError("too large")
    stroke = paint("stroke", "none") if width > 0 else None
    return Shape(path, paint("fill", "black"), stroke, width, cap, join, (), style.get("fill-rule") == "evenodd")


def _outline(tag: str, written: Mapping[str, str]) -> Path:
    def number(name: str) -> float:
        return float(written.get(name, "0").removesuffix("px"))

    if tag == "path":
        return parse_path(written.get("d", ""))
    if tag == "rect" and written.get("rx", written.get("ry")) == written.get("ry", written.get("rx")):
        box = Box(number("x"), number("y"), number("width"), number("height"))
        radius = number("rx") or number("ry")
        if radius <= min(box.width, box.height) / 2:
            return paths.rectangle(box, radius)
    if tag in ("circle", "ellipse"):
        rx, ry = (number("r"), number("r")) if tag == "circle" else (number("rx"), number("ry"))
        return paths.ellipse(Box(number("cx") - rx, number("cy") - ry, 2 * rx, 2 * ry))
    if tag == "line":
        return paths.polyline((number("x1"), number("y1")), (number("x2"), number("y2")))
    if tag in ("polygon", "polyline") and (flat := numbers_in(written.get("points", ""))):
        points = zip(flat[::2], flat[1::2], strict=True)
        return paths.polygon(*points) if tag == "polygon" else paths.polyline(*points)
    raise ValueError("not a plain shape")


def _transform(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", text):
        matrix = paths.then(_step(name, numbers_in(arguments)), matrix)
    if not all(abs(number) < LARGEST for number in matrix):
        raise ValueError("too large")
    return matrix


def _step(name: str, numbers: list[float]) -> Matrix:
    if name == "matrix":
        a, b, c, d, e, f = numbers
        return a, b, c, d, e, f
    if name == "translate":
        return paths.shift(numbers[0], sum(numbers[1:2]))
    if name == "scale":
        return numbers[0], 0, 0, numbers[-1], 0, 0
    if name == "rotate":
        return paths.rotation(*numbers)
    if name in ("skewX", "skewY"):
        slope = math.tan(math.radians(numbers[0]))
        return (1, 0, slope, 1, 0, 0) if name == "skewX" else (1, slope, 0, 1, 0, 0)
    raise ValueError("an unknown transform")
