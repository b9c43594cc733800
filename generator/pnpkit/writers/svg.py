"""Write a drawing as SVG. Text becomes outlines, so that it looks the same in any viewer."""

import base64
import re
from collections import Counter
from collections.abc import Iterable
from io import BytesIO
from typing import Any

import svgwrite

from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import (
    ART,
    ICON,
    USUAL_MITRE,
    Drawing,
    Gradient,
    Group,
    Item,
    Picture,
    Raster,
    Shape,
    Shared,
    Text,
)
from pnpkit.drawing.paths import IDENTITY, rectangle, shift
from pnpkit.drawing.typeface import Typeface
from pnpkit.writers.numbers import matrix, numbers, svg_path

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def svg(drawing: Drawing, title: str = "") -> bytes:
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + _Writer(drawing, title).text().encode()


class _Writer:
    def __init__(self, drawing: Drawing, title: str) -> None:
        width, height = (numbers([side]) for side in drawing.paper[2:])
        self._svg = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
        self._svg["xmlns:inkscape"] = _INKSCAPE
        if title:
            self._svg.set_desc(title=_NOT_XML.sub("", title))
        self._defined: dict[object, str] = {}
        self._names: Counter[str] = Counter()
        edge = drawing.outline or rectangle(drawing.paper)
        self._svg.add(self._group(Group(drawing.items, shift(drawing.bleed, drawing.bleed), edge)))

    def text(self) -> str:
        return str(self._svg.tostring())

    def _define(self, key: object, make: Any) -> str:
        """The id of something in <defs>, which is made the first time."""
        if key not in self._defined:
            element = make()
            element["id"] = self._defined[key] = f"_{len(self._defined)}"
            self._svg.defs.add(element)
        return self._defined[key]

    def _holding(self, items: Iterable[Item], parent: Any) -> Any:
        for item in items:
            if isinstance(item, Group) and item.items:
                if item.matrix != IDENTITY or item.name or item.clip or item.opacity < 1 or _is_reused(item):
                    parent.add(self._group(item))
                else:
                    self._holding(item.items, parent)
            elif isinstance(item, Text):
                parent.add(self._text(item))
            elif isinstance(item, Shape) and item.path.verbs:
                parent.add(self._shape(item))
            elif isinstance(item, Picture):
                parent.add(self._picture(item))
        return parent

    def _group(self, group: Group) -> Any:
        element = self._svg.g()
        if group.name:
            label = _NOT_XML.sub("", group.name)
            name = re.sub(r"^(?![^\W\d_])", "g-", re.sub(r"[^\w-]+", "-", label))
            self._names[name] += 1
            if self._names[name] > 1:
                name += f".{self._names[name]}"
            element.update({"id": name, "inkscape:label": label})
        if group.matrix != IDENTITY:
            element["transform"] = f"matrix({matrix(group.matrix)})"
        if group.opacity < 1:
            element["opacity"] = numbers([group.opacity])
        if group.clip:
            outline = svg_path(group.clip)
            element["clip-path"] = f"url(#{self._define(outline, lambda: self._clip(outline))})"
        if _is_reused(group):
            name = self._define(group.items, lambda: self._holding(group.items, self._svg.g()))
            element.add(self._svg.use(f"#{name}"))
            return element
        return self._holding(group.items, element)

    def _clip(self, outline: str) -> Any:
        clip = self._svg.clipPath()
        clip.add(self._svg.path(d=outline))
        return clip

    def _shape(self, shape: Shape) -> Any:
        fill = shape.fill
        element = self._svg.path(d=svg_path(shape.path))
        if isinstance(fill, Gradient):
            element["fill"] = f"url(#{self._define(fill, lambda: self._gradient(fill))})"
        else:
            element.update(_paint("fill", fill))
        if shape.even_odd:
            element["fill-rule"] = "evenodd"
        if shape.stroke:
            pen = {"stroke-width": numbers([shape.width]), "stroke-linecap": shape.cap, "stroke-linejoin": shape.join}
            element.update(_paint("stroke", shape.stroke) | pen)
            if shape.dash:
                element["stroke-dasharray"] = numbers(shape.dash)
            if shape.mitre != USUAL_MITRE:
                element["stroke-miterlimit"] = numbers([shape.mitre])
        return element

    def _gradient(self, gradient: Gradient) -> Any:
        start, end = ([round(value, 3) for value in point] for point in (gradient.start, gradient.end))
        if gradient.radial:
            element = self._svg.radialGradient(start, round(end[0] - start[0], 3), gradientUnits="userSpaceOnUse")
        else:
            element = self._svg.linearGradient(start, end, gradientUnits="userSpaceOnUse")
        for index, colour in enumerate(gradient.colours):
            element.add_stop_color(
                round(index / (len(gradient.colours) - 1), 4), str(colour.solid), round(colour.opacity, 3)
            )
        return element

    def _text(self, text: Text) -> Any:
        element = self._svg.g()
        element.update(_paint("fill", text.colour) | {"aria-label": _NOT_XML.sub("", text.text)})
        for outline in text.outlines():
            element.add(self._shape(outline))
        for run in text.runs:
            paint = {}
            if run.colour != text.colour:
                paint = {"fill-opacity": "1"} | _paint("fill", run.colour)
            for face, glyph, place in run.glyphs():
                if face.outline(glyph).verbs:
                    element.add(self._svg.use(self._glyph(face, glyph), transform=f"matrix({matrix(place)})", **paint))
        return element

    def _glyph(self, face: Typeface, glyph: int) -> str:
        return "#" + self._define((face.key, glyph), lambda: self._svg.path(d=svg_path(face.outline(glyph))))

    def _picture(self, picture: Picture) -> Any:
        def image() -> Any:
            return self._svg.image(_data_uri(picture.raster), (0, 0), (1, 1), preserveAspectRatio="none")

        return self._svg.use(
            "#" + self._define(picture.raster.digest, image), transform=f"matrix({matrix(picture.matrix)})"
        )


def _is_reused(group: Group) -> bool:
    """Whether it is defined once. Anything else stays in place, where an editor can reach its named groups."""
    is_picture = group.role in (ART, ICON) or all(isinstance(item, Shape) for item in group.items)
    return is_picture and isinstance(group.items, Shared)


def _paint(name: str, colour: Colour | None) -> dict[str, str]:
    if colour is None:
        return {name: "none"}
    if colour.opacity < 1:
        return {name: str(colour.solid), f"{name}-opacity": numbers([colour.opacity])}
    return {name: str(colour)}


def _data_uri(raster: Raster) -> str:
    """Viewers differ over EXIF turns and WebP, so only an upright JPEG goes in as it is."""
    if raster.jpeg and raster.turn == 1:
        return "data:image/jpeg;base64," + base64.b64encode(raster.data()).decode()
    from pnpkit.drawing.pixels import decoded

    decoded(raster).save(buffer := BytesIO(), "PNG", exif=b"")
    return "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode()
