"""The shadow of whatever an element drew. A sharp one of shapes is shapes, and any other is pixels."""

import math
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.colours import BLACK, Colour
from pnpkit.drawing.fingerprints import exact_fingerprint
from pnpkit.drawing.items import DECORATION, Drawing, Gradient, Group, Item, Picture, Shape, Text, bounds, leaves
from pnpkit.drawing.paths import Box, Path
from pnpkit.layout.art.derived import Derived
from pnpkit.problems import Where
from pnpkit.templating.shadows import Shadow
from pnpkit.units import Size

if TYPE_CHECKING:
    from PIL import Image

_SOFT_PER_MM, _SHARP_PER_MM = 8, 16
_MOST_PIXELS = 40_000_000
# A blur fades to nothing within this many times its length.
_REACH = 1.5
_UNIT = Box(0, 0, 1, 1)


def shadow_of(items: Iterable[Item], shadow: Shadow, derived: Derived, where: Where) -> list[Item]:
    """To draw beneath the items. It is decoration, so low ink drops it and it may run off the card."""
    figure = tuple(_silhouette(items, shadow.colour.solid))
    drawn = [item for item, _ in leaves(figure)]
    if not drawn or not shadow.colour.alpha:
        return []
    if shadow.blur or any(isinstance(item, Picture) for item in drawn):
        figure = (_as_pixels(figure, shadow, derived, where),)
    return [Group(figure, paths.shift(shadow.dx, shadow.dy), opacity=shadow.colour.opacity, role=DECORATION)]


def _silhouette(items: Iterable[Item], colour: Colour) -> Iterator[Item]:
    """Shapes in one colour, and those pictures that have see-through parts."""

    def paint(original: Colour | Gradient | None) -> Colour | None:
        stops = original.colours if isinstance(original, Gradient) else (original,) if original else ()
        opacity = max((stop.opacity for stop in stops), default=0)
        return colour.faded(opacity) if opacity else None

    for item in items:
        if isinstance(item, Group):
            yield Group(tuple(_silhouette(item.items, colour)), item.matrix, item.clip, item.opacity)
        elif isinstance(item, Shape):
            yield replace(item, fill=paint(item.fill), stroke=paint(item.stroke))
        elif isinstance(item, Text):
            yield from _silhouette([*item.outlines(), *(Shape(run.path(), run.colour) for run in item.runs)], colour)
        elif isinstance(item, Picture):
            yield Shape(paths.rectangle(_UNIT).moved(item.matrix), colour) if item.raster.opaque else item


def _as_pixels(figure: tuple[Item, ...], shadow: Shadow, derived: Derived, where: Where) -> Picture:
    box = bounds(figure).grown(_REACH * shadow.blur + 0.2)
    per_mm = min(_SOFT_PER_MM if shadow.blur else _SHARP_PER_MM, math.sqrt(_MOST_PIXELS / (box.width * box.height)))
    size = math.ceil(box.width * per_mm), math.ceil(box.height * per_mm)

    def make() -> "Image.Image":
        from io import BytesIO

        from PIL import Image, ImageFilter

        from pnpkit.layout.art.svg_renderer import draw_svg

        frame = f'width="{size[0]}" height="{size[1]}" viewBox="{_numbers(box)}" preserveAspectRatio="none"'
        text = f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{_svg(figure, max(size), "c")}</svg>'
        alpha = Image.open(BytesIO(draw_svg(text, where))).convert("RGBA").getchannel("A")
        image = Image.new("RGB", size, shadow.colour[:3])
        # As in CSS, the blur's length is twice its standard deviation.
        image.putalpha(alpha.filter(ImageFilter.GaussianBlur(shadow.blur / 2 * per_mm)))
        return image

    recipe = f"{exact_fingerprint(Drawing(Size(1, 1), figure))} shadow {shadow.blur:.3f} {shadow.colour.solid}"
    return Picture(derived.made(recipe, "a shadow", make), paths.onto(_UNIT, box))


def _svg(figure: Iterable[Item], pixels: int, name: str) -> str:
    """Only its alpha counts. `name` starts the ids of its clips, and no picture needs more `pixels` across."""
    text = ""
    for index, item in enumerate(figure):
        if isinstance(item, Group):
            inner_name, clipped = f"{name}-{index}", ""
            if item.clip:
                text += f'<clipPath id="{inner_name}"><path d="{_data(item.clip)}"/></clipPath>'
                clipped = f'clip-path="url(#{inner_name})"'
            inside = _svg(item.items, pixels, inner_name)
            text += f'<g transform="matrix({_numbers(item.matrix)})" opacity="{item.opacity}" {clipped}>{inside}</g>'
        elif isinstance(item, Shape):
            text += _svg_shape(item)
        elif isinstance(item, Picture):
            place = f'width="1" height="1" preserveAspectRatio="none" transform="matrix({_numbers(item.matrix)})"'
            text += f'<image {place} href="{_address(item, pixels)}"/>'
    return text


def _svg_shape(shape: Shape) -> str:
    fill = shape.fill if isinstance(shape.fill, Colour) else BLACK.faded(0)
    attributes = {"d": _data(shape.path), "fill": fill, "fill-rule": "evenodd" if shape.even_odd else "nonzero"}
    if shape.stroke:
        attributes |= {"stroke": shape.stroke, "stroke-width": str(shape.width), "stroke-linecap": shape.cap}
        attributes |= {"stroke-linejoin": shape.join, "stroke-miterlimit": str(shape.mitre)}
        attributes |= {"stroke-dasharray": _numbers(shape.dash) or "none"}
    return "<path " + " ".join(f'{name}="{value}"' for name, value in attributes.items()) + "/>"


def _address(picture: Picture, pixels: int) -> str:
    from pnpkit.drawing.pixels import decoded, packed
    from pnpkit.layout.art.svg_images import address_of

    image = decoded(picture.raster)
    image.thumbnail((pixels, pixels))
    return address_of("png", packed(image))


def _data(path: Path) -> str:
    return "".join(verb + " ".join(map(_numbers, points)) for verb, points in path.steps())


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join(map(str, numbers))
