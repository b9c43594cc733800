"""Turn a drawing's items into PDF operators, and gather the resources that they use."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby, pairwise
from operator import attrgetter

from pnpkit.drawing.items import Gradient, Group, Item, Picture, Raster, Run, Shape, Shared, Text, bounds
from pnpkit.drawing.paths import IDENTITY, Box, then
from pnpkit.writers.numbers import matrix, numbers, pdf_path
from pnpkit.writers.pdf_fonts import Fonts
from pnpkit.writers.pdf_inks import RGB, Inks
from pnpkit.writers.pdf_objects import Objects, deflated, stream

_SECTIONS = (("F", "Font"), ("X", "XObject"), ("G", "ExtGState"), ("S", "Shading"), ("C", "ColorSpace"))
_RESOURCE = re.compile(r"/([FXGSC]\d+)")
_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")
_SHORTEST_FORM = 300
_COLOUR = attrgetter("colour")


class Content:
    def __init__(self, objects: Objects, inks: Inks = RGB) -> None:
        self.fonts = Fonts(objects)
        self._objects, self._inks = objects, inks
        self._references: dict[str, str] = {}
        self._names: dict[object, str] = {}
        self._shared: dict[int, tuple[tuple[Item, ...], str]] = {}

    def operators(self, items: Iterable[Item]) -> str:
        parts = []
        for item in items:
            if isinstance(item, Group):
                parts.append(self._group(item))
            elif isinstance(item, Text):
                parts.append(self._text(item))
            elif isinstance(item, Shape):
                parts.append(self._shape(item))
            elif isinstance(item, Picture):
                parts.append(f"q {matrix(item.matrix)} cm 1 0 0 -1 0 1 cm/{self._image(item.raster)} Do Q\n")
        return "".join(parts)

    def resources(self, operators: str) -> str:
        used, known = sorted(set(_RESOURCE.findall(operators))), (self._references, self.fonts.references)
        entries = (
            (title, [f"/{name} {known[letter == 'F'][name]}" for name in used if name[0] == letter])
            for letter, title in _SECTIONS
        )
        return "/Resources<<" + "".join(f"/{title}<<{''.join(found)}>>" for title, found in entries if found) + ">>"

    def _named(self, letter: str, key: object, make: Callable[[], str]) -> str:
        if key not in self._names:
            reference = make()
            self._names[key] = f"{letter}{len(self._references)}"
            self._references[self._names[key]] = reference
        return self._names[key]

    def _resource(self, letter: str, body: str) -> str:
        return self._named(letter, body, lambda: self._objects.add(body))

    def _group(self, group: Group) -> str:
        if group.opacity < 1:
            form = self._form(self.operators(group.items), bounds(group.items), "/Group<</S/Transparency>>")
            body = f"{self._opacity(group.opacity, group.opacity)}/{form} Do\n"
        elif isinstance(group.items, Shared):
            body = self._once(group.items)
        else:
            body = self.operators(group.items)
        if group.clip:
            body = f"{pdf_path(group.clip)}W n\n{body}"
        elif not body or (group.matrix == IDENTITY and group.opacity == 1):
            return body
        return f"q {matrix(group.matrix)} cm\n{body}Q\n"

    def _once(self, items: tuple[Item, ...]) -> str:
        if id(items) not in self._shared:
            body = self.operators(items)
            self._shared[id(items)] = (
                items,
                body if len(body) < _SHORTEST_FORM else f"/{self._form(body, bounds(items))} Do\n",
            )
        return self._shared[id(items)][1]

    def _form(self, body: str, box: Box, more: str = "") -> str:
        corners = numbers((box.x - 1, box.y - 1, box.right + 1, box.bottom + 1))
        entries = f"/Type/XObject/Subtype/Form/BBox[{corners}]{self.resources(body)}{more}"
        return self._named("X", (body, more), lambda: self._objects.add_stream(body.encode(), entries))

    def _opacity(self, fill: float, stroke: float) -> str:
        state = f"<</ca {fill:.3f}/CA {stroke:.3f}>>"
        return f"/{self._resource('G', state)} gs "

    def _text(self, text: Text) -> str:
        parts = [self._shape(outline) for outline in text.outlines()]
        for colour, runs in groupby(text.runs, _COLOUR):
            body = f"BT {self._inks.fill(colour, self._resource)}\n{self._runs(runs)}ET\n"
            parts.append(body if colour.alpha == 255 else f"q{self._opacity(colour.opacity, 1)}{body}Q\n")
        return "".join(parts)

    def _runs(self, runs: Iterable[Run]) -> str:
        fonts, font = self.fonts, ""
        parts = []
        for run in runs:
            if run.turn:
                parts.append(f"{matrix(then((run.size, 0, 0, -run.size, 0, 0), run.placing()))} Tm[")
            else:
                parts.append(f"{run.size:.4f} 0 0 -{run.size:.4f} {run.x:.3f} {run.y:.3f} Tm[")
            for first, body, last in map(fonts.__getitem__, run.words):
                if first != font and first:
                    parts.append(f"]TJ/{first} 1 Tf[")
                parts.append(body)
                font = last or font
            parts.append("]TJ\n")
        return "".join(parts).replace("[]TJ", "").replace("><", "")

    def _shape(self, shape: Shape) -> str:
        fill, stroke = shape.fill, shape.stroke
        path, star = pdf_path(shape.path), "*" if shape.even_odd else ""
        if isinstance(fill, Gradient):
            shaded = f"q {path}W{star} n {self._gradient(fill, shape.path.box())}Q\n"
            return shaded + self._shape(shape._replace(fill=None))
        if fill and stroke and stroke.opacity < 1:
            # Viewers differ over whether the fill shows through a stroke that is painted with it.
            return self._shape(shape._replace(stroke=None)) + self._shape(shape._replace(fill=None))
        if not path or not (fill or stroke):
            return ""
        body = f"{self._inks.fill(fill, self._resource)} " if fill else ""
        if stroke:
            ends = f"{_CAPS.index(shape.cap)} J {_JOINS.index(shape.join)} j {numbers([shape.mitre])} M"
            body += self._inks.stroke(stroke, self._resource)
            body += f" {shape.width:.3f} w {ends}[{numbers(shape.dash)}]0 d "
        body += path + ("S\n" if not fill else f"B{star}\n" if stroke else f"f{star}\n")
        alphas = fill.opacity if fill else 1, stroke.opacity if stroke else 1
        return body if alphas == (1, 1) else f"q{self._opacity(*alphas)}{body}Q\n"

    def _gradient(self, gradient: Gradient, box: Box) -> str:
        painted = f"/{self._shading(gradient, self._inks.space, self._inks.stops(gradient.colours))} sh "
        if all(colour.opacity == 1 for colour in gradient.colours):
            return painted
        greys = [f"{colour.opacity:.3f}" for colour in gradient.colours]
        mask = self._form(
            f"/{self._shading(gradient, 'Gray', greys)} sh", box, "/Group<</S/Transparency/CS/DeviceGray>>"
        )
        state = f"<</SMask<</S/Luminosity/G {self._references[mask]}>>>>"
        return f"/{self._resource('G', state)} gs {painted}"

    def _shading(self, gradient: Gradient, space: str, stops: list[str]) -> str:
        steps = [f"<</FunctionType 2/Domain[0 1]/N 1/C0[{one}]/C1[{other}]>>" for one, other in pairwise(stops)]
        ends = numbers(index / len(steps) for index in range(1, len(steps)))
        blend = (
            f"<</FunctionType 3/Domain[0 1]/Functions[{''.join(steps)}]/Bounds[{ends}]/Encode[{'0 1 ' * len(steps)}]>>"
        )
        start, end = gradient.start, gradient.end
        kind, points = (3, (*start, 0, *start, end[0] - start[0])) if gradient.radial else (2, (*start, *end))
        place = f"/Coords[{numbers(points)}]/Extend[true true]"
        body = f"<</ShadingType {kind}/ColorSpace/Device{space}{place}/Function{blend}>>"
        return self._resource("S", body)

    def _image(self, raster: Raster) -> str:
        def entries(space: str) -> str:
            size = f"/Width {raster.width}/Height {raster.height}"
            return f"/Type/XObject/Subtype/Image{size}/BitsPerComponent 8/ColorSpace/Device{space}"

        def embed() -> str:
            if converted := self._inks.image(raster):
                return self._objects.add(converted)
            if raster.jpeg:
                kind = entries("Gray" if raster.grey else "RGB") + "/Filter/DCTDecode"
                return self._objects.later(lambda: stream(raster.data(), kind))
            from pnpkit.drawing.pixels import decoded

            image = decoded(raster)
            mask = (
                self._objects.add(deflated(image.getchannel("A").tobytes(), entries("Gray")))
                if image.mode == "RGBA"
                else ""
            )
            return self._objects.add(
                deflated(image.convert("RGB").tobytes(), entries("RGB") + (mask and f"/SMask {mask}"))
            )

        return self._named("X", raster.digest, embed)
