"""Write a drawing as SVG. Text becomes outlines, so that it looks the same in any viewer."""

import base64
import re
from collections import Counter
from collections.abc import Iterable
from io import BytesIO
from typing import Any

import svgwrite

from pnpkit import colours
from pnpkit.drawing import ART, ICON, Drawing, Gradient, Group, Item, Picture, Raster, Shape, Text
from pnpkit.paths import IDENTITY, rectangle
from pnpkit.writers.numbers import matrix, numbers, svg_path

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def svg(drawing: Drawing, title: str = "") -> bytes:
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + _Writer(drawing, title).text().encode()


class _Writer:
    def __init__(self, drawing: Drawing, title: str) -> None:
        width, height = (numbers([side]) for side in drawing.size)
        self._svg = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
        self._svg["xmlns:inkscape"] = _INKSCAPE
        if title:
            self._svg.set_desc(title=_NOT_XML.sub("", title))
        self._defined: dict[object, str] = {}
        self._names: Counter[str] = Counter()
        edge = drawing.outline or rectangle(drawing.box)
        self._svg.add(self._group(Group(drawing.items, clip=edge)))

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
                plain = item.matrix == IDENTITY and not (item.name or item.clip or item.key) and item.opacity == 1
                self._holding(item.items, parent) if plain else parent.add(self._group(item))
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
            element.update({"id": name + f".{self._names[name]}" * (self._names[name] > 1), "inkscape:label": label})
        if group.matrix != IDENTITY:
            element["transform"] = f"matrix({matrix(group.matrix)})"
        if group.opacity < 1:
            element["opacity"] = numbers([group.opacity])
        if group.clip:
            outline = svg_path(group.clip)
            element["clip-path"] = f"url(#{self._define(outline, lambda: self._clip(outline))})"
        if group.key and (group.role in (ART, ICON) or all(isinstance(item, Shape) for item in group.items)):
            element.add(self._svg.use("#" + self._define(group.key, lambda: self._holding(group.items, self._svg.g()))))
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
            element.update({"stroke-dasharray": numbers(shape.dash)} if shape.dash else {})
        return element

    def _gradient(self, gradient: Gradient) -> Any:
        start, end = ([round(value, 3) for value in point] for point in (gradient.start, gradient.end))
        if gradient.radial:
            element = self._svg.radialGradient(start, round(end[0] - start[0], 3), gradientUnits="userSpaceOnUse")
        else:
            element = self._svg.linearGradient(start, end, gradientUnits="userSpaceOnUse")
        for index, colour in enumerate(gradient.colours):
            element.add_stop_color(
                round(index / (len(gradient.colours) - 1), 4), colour[:7], round(colours.alpha(colour), 3)
            )
        return element

    def _text(self, text: Text) -> Any:
        element = self._svg.g()
        element.update(_paint("fill", text.colour) | {"aria-label": _NOT_XML.sub("", text.text)})
        for x, y, _, words in text.runs:
            for word in words:
                scale = text.size / word.face.units
                for glyph, _, advance, dx, dy in word.glyphs:
                    if (outline := word.face.outline(glyph)).verbs:
                        name = self._define(
                            (word.face.key, glyph), lambda outline=outline: self._svg.path(d=svg_path(outline))
                        )
                        place = matrix((scale, 0, 0, -scale, x + dx * scale, y - dy * scale))
                        element.add(self._svg.use(f"#{name}", transform=f"matrix({place})"))
                    x += advance * scale
        return element

    def _picture(self, picture: Picture) -> Any:
        def image() -> Any:
            return self._svg.image(_data_uri(picture.raster), (0, 0), (1, 1), preserveAspectRatio="none")

        return self._svg.use(
            "#" + self._define(picture.raster.digest, image), transform=f"matrix({matrix(picture.matrix)})"
        )


def _paint(name: str, colour: str | None) -> dict[str, str]:
    if colour and len(colour) > 7:
        return {name: colour[:7], f"{name}-opacity": numbers([colours.alpha(colour)])}
    return {name: colour or "none"}


def _data_uri(raster: Raster) -> str:
    """Viewers differ over EXIF turns and WebP, so only an upright JPEG goes in as it is."""
    if raster.jpeg and raster.turn == 1:
        return "data:image/jpeg;base64," + base64.b64encode(raster.data()).decode()
    from pnpkit.writers.pixels import decoded

    decoded(raster).save(buffer := BytesIO(), "PNG", exif=b"")
    return "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode()
