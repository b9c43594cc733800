"""Make a pack's black or white icon take any colour, without the square that it stands on."""

from collections.abc import Iterator
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from pnpkit.drawing import colours
from pnpkit.drawing.colours import BLACK, WHITE, Colour
from pnpkit.drawing.paths import Box
from pnpkit.layout.art.svg_geometry import outline, tag_of

if TYPE_CHECKING:
    from PIL import Image

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_NOT_PAINTED = ("mask", "clipPath")
# Levels of 255 within which a pixel counts as black or white, and the share of an icon's pixels that must be.
_NEAR, _MOSTLY = 24, 0.85


def drop_square(root: Element, view: Box) -> bool:
    """Take out a black or white ground that fills the picture, and say whether there was one."""
    shapes = list(_shapes(root))
    if len(shapes) < 2 or shapes[0][0] not in root:
        return False
    square, fill, stroke = shapes[0]
    try:
        path = outline(tag_of(square), square.attrib)
    except ValueError:
        return False
    fills_view = path.box().grown(0.01).surrounds([view]) and path.area() > 0.99 * view.width * view.height
    if not fills_view or "transform" in square.attrib or stroke != "none" or _ink(fill) not in (BLACK, WHITE):
        return False
    if not {_ink(paint) for _, *paints in shapes[1:] for paint in paints if paint != "none"} <= {BLACK, WHITE}:
        return False
    root.remove(square)
    return True


def take_current_colour(root: Element) -> None:
    """Black follows `currentColor`, or white does if there is no black. An icon with other colours keeps them all."""
    shapes = list(_shapes(root))
    inks = {_ink(paint) for _, *paints in shapes for paint in paints if paint != "none"}
    if not inks <= {BLACK, WHITE}:
        return
    changing = BLACK if BLACK in inks else WHITE
    for element, fill, stroke in shapes:
        for name, paint in (("fill", fill), ("stroke", stroke)):
            if paint != "none" and _ink(paint) == changing:
                element.set(name, "currentColor")


def _shapes(element: Element, fill: str = "black", stroke: str = "none") -> Iterator[tuple[Element, str, str]]:
    """Each shape, with its fill and stroke."""
    fill, stroke = element.get("fill", fill), element.get("stroke", stroke)
    if tag_of(element) in _SHAPES:
        yield element, fill, stroke
    elif tag_of(element) not in _NOT_PAINTED:
        for child in element:
            yield from _shapes(child, fill, stroke)


def _ink(paint: str) -> Colour | None:
    try:
        colour = colours.parse(paint)
    except ValueError:
        return None
    return colour if colour.alpha == 255 else None


def stencil_of(image: "Image.Image") -> "Image.Image | None":
    """As black on nothing, if the image is a black or white figure on nothing, or on the other of the two."""
    from PIL import Image

    ink = _ink_in(image)
    return Image.merge("RGBA", (*Image.new("RGB", image.size).split(), ink)) if ink else None


def _ink_in(image: "Image.Image") -> "Image.Image | None":
    from PIL import ImageChops, ImageOps

    grey = image.convert("L")
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    seen = alpha.point(lambda level: 255 if level > 128 else 0) if alpha else None
    hues = ImageChops.difference(image.convert("RGB"), grey.convert("RGB")).convert("L").histogram(seen)
    levels = grey.histogram(seen)
    dark, light, total = sum(levels[:_NEAR]), sum(levels[-_NEAR:]), sum(levels)
    if any(hues[_NEAR // 3 :]) or not total:
        return None
    if alpha:
        return alpha if max(dark, light) == total else None
    corners = {grey.getpixel((x, y)) for x in (0, grey.width - 1) for y in (0, grey.height - 1)}
    if dark + light < _MOSTLY * total or corners not in ({0}, {255}):
        return None
    return grey if corners == {0} else ImageOps.invert(grey)
