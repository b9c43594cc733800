"""The images inside an SVG: read them, bring them to sRGB, and find how finely they print."""

import base64
import math
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from pnpkit.drawing import paths
from pnpkit.drawing.paths import Box
from pnpkit.layout.art.rasters import open_raster, upright
from pnpkit.layout.art.svg_geometry import length, number_list, outline, tag_of, transform
from pnpkit.layout.art.svg_repairs import by_id, link_of
from pnpkit.layout.art.svg_values import reference_in
from pnpkit.problems import Problem, Where, refusal
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.values import Scalar

_NOT_IN_PLACE = ("defs", "symbol", "pattern", "mask", "clipPath", "marker", "filter")
# Smaller images are textures and tints, which are meant to be stretched.
_LEAST_PICTURE_SIDE = 8
_MOST_STEPS = 100_000


class Embedded(NamedTuple):
    """An image as a `data:` address, and its size in pixels."""

    address: str
    width: int
    height: int


def data_of(address: str) -> bytes:
    """Of a `data:` address. It is empty if the address is faulty."""
    kind, _, body = address.partition(",")
    data = unquote_to_bytes(body)
    if not kind.strip().lower().endswith(";base64"):
        return data
    try:
        return base64.b64decode(data + b"==")
    except ValueError:
        return b""


def address_of(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def linked_file(element: Element, folder: Folder, svg: Path) -> Path:
    """resvg would read any file that a link names, so each is found here, inside the game's folder."""
    where, target = Where(shown(svg)), link_of(element)
    linked = folder.find(Scalar(unquote(target).removeprefix("file://"), where), beside=svg)
    if linked.suffix.lower() == ".svg" or tag_of(element) not in ("image", "feImage"):
        raise refusal("image", where, f"this SVG links to '{target}'", "paste that drawing into it")
    return linked


def embedded(path: Path, data: bytes, problems: list[Problem]) -> Embedded:
    """Upright and in sRGB, since resvg sees to neither. Raises GameError."""
    from PIL import Image

    from pnpkit.drawing.pixels import packed, plain_pixels, turned
    from pnpkit.drawing.profiles import conversion_of

    raster = open_raster(path, data, problems)
    with Image.open(BytesIO(data)) as image:
        kind = "jpeg" if raster.jpeg else str(image.format).lower()
        if conversion_of(image) or raster.turn != 1 or kind in ("bmp", "tiff", "avif"):
            kind, data = "png", packed(turned(plain_pixels(image), raster.turn))
    return Embedded(address_of(kind, data), *upright(raster)[1:])


def coarsest_pixel(root: Element, view: Box, images: Mapping[Element, Embedded]) -> float:
    """The side of the largest pixel of any image that shows, in the SVG's units. It is 0 if there is none."""
    targets, largest = by_id(root), 0.0
    waiting = [(child, 1.0) for child in root] if images else []
    # Elements can refer to each other in a ring.
    for _ in range(_MOST_STEPS):
        if not waiting:
            break
        element, scale = waiting.pop()
        if element.get("display") == "none" or tag_of(element) in _NOT_IN_PLACE:
            continue
        try:
            a, b, c, d, _, _ = transform(element.get("transform", ""))
            scale *= max(math.hypot(a, b), math.hypot(c, d))
            if element in images:
                largest = max(largest, scale * _pixel(element, images[element], view))
            waiting += [(child, scale * more) for child, more in _drawn_by(element, targets, view)]
        except ValueError:
            continue  # A length that depends on a font, say. The image still prints, unmeasured.
    return largest if math.isfinite(largest) else 0


def _pixel(element: Element, image: Embedded, view: Box) -> float:
    if min(image.width, image.height) < _LEAST_PICTURE_SIDE:
        return 0
    return _fitting_scale(element, element, image.width, image.height, view)


def _fitting_scale(frame: Element, content: Element, width: float, height: float, view: Box) -> float:
    """How much something of this size is enlarged to fit the frame's width and height."""
    sides = (("width", width, view.width), ("height", height, view.height))
    scales = [length(frame.attrib[name], whole) / side for name, side, whole in sides if name in frame.attrib and side]
    fit = content.get("preserveAspectRatio", "")
    return (max if "slice" in fit or "none" in fit else min)(scales or [1])


def _view_scale(frame: Element, content: Element, view: Box) -> float:
    box = number_list(content.get("viewBox", ""))
    return _fitting_scale(frame, content, box[2], box[3], view) if len(box) == 4 else 1


def _drawn_by(element: Element, targets: Mapping[str, Element], view: Box) -> Iterator[tuple[Element, float]]:
    """Its children, what it uses and what fills it, each with its scale."""
    scale = _view_scale(element, element, view) if tag_of(element) == "svg" else 1
    yield from ((child, scale) for child in element)
    if tag_of(element) == "use" and (used := targets.get(link_of(element))) is not None:
        if tag_of(used) == "symbol":
            yield from ((child, _view_scale(element, used, view)) for child in used)
        else:
            yield used, 1
    reference = reference_in(element.get("fill", ""))
    pattern = targets.get(reference[0]) if reference else None
    if pattern is not None and tag_of(pattern) == "pattern":
        yield from _in_pattern(element, pattern, view)


def _in_pattern(filled: Element, pattern: Element, view: Box) -> Iterator[tuple[Element, float]]:
    """Figma places every image so: as a pattern that is measured in the box of the shape that it fills."""
    scale = paths.scale_of(transform(pattern.get("patternTransform", "")))
    if "viewBox" in pattern.attrib:
        scale *= _view_scale(pattern, pattern, view)
        in_box = pattern.get("patternUnits") != "userSpaceOnUse"
    else:
        in_box = pattern.get("patternContentUnits") == "objectBoundingBox"
    box = Box(0, 0, 1, 1)
    if in_box:
        unrounded = {name: value for name, value in filled.attrib.items() if name not in ("rx", "ry")}
        box = outline(tag_of(filled), unrounded if tag_of(filled) == "rect" else filled.attrib).box()
    for child in pattern:
        a, b, c, d, _, _ = transform(child.get("transform", ""))
        if stretch := max(math.hypot(a, b), math.hypot(c, d)):
            in_units = max(math.hypot(a * box.width, b * box.height), math.hypot(c * box.width, d * box.height))
            yield child, scale * in_units / stretch
