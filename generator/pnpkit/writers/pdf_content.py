"""Turn a drawing's items into PDF operators, and gather the resources that they use."""

import hashlib
import math
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from pnpkit.drawing.items import Gradient, Group, Item, Picture, Plate, Run, Shape, Shared, Text, bounds
from pnpkit.drawing.paths import IDENTITY, Box, then
from pnpkit.drawing.typeface import Typeface
from pnpkit.writers.numbers import matrix, numbers, pdf_path
from pnpkit.writers.pdf_codes import CodedFont, WordCodes
from pnpkit.writers.pdf_images import ImageUse
from pnpkit.writers.pdf_inks import RGB, Inks

_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")
_SHORTEST_FORM = 300
_IDLE_FONT = re.compile(r"/F\w+ 1 Tf(?=/F)")
_COLOUR = attrgetter("colour")


class Form(NamedTuple):
    body: str
    box: Box
    more: str


class SoftMask(NamedTuple):
    form: str


# Text is an object that refers to no other.
Resource: TypeAlias = CodedFont | Form | SoftMask | ImageUse | str


class ContentWriter:
    """It knows no file. All but fonts are named by their content, so what two processes write can go in one.

    Images far finer than `most_dpi` where they print are to be resampled.
    """

    def __init__(self, inks: Inks = RGB, most_dpi: float | None = None, font_suffix: str = "") -> None:
        self.resources: dict[str, Resource] = {}
        self._inks, self._most_dpi, self._font_suffix = inks, most_dpi, font_suffix
        self._words = WordCodes(self._new_font)
        # The cards of a deck have the same few shapes.
        self._shapes = lru_cache(maxsize=256)(self._shape)
        self._fonts = 0
        self._new_images: list[ImageUse] = []
        self._shared: dict[tuple[int, float], tuple[Shared, str]] = {}
        self._plated: dict[int, object] = {}

    def operators(self, items: Iterable[Item], scale: float = 1) -> str:
        """`scale` is the most that the items' lengths are stretched on the page."""
        parts = []
        for item in items:
            if type(item) is Group:
                parts.append(self._group(item, scale))
            elif type(item) is Text:
                parts.append(self._text(item))
            elif type(item) is Shape:
                parts.append(self._shapes(item))
            elif type(item) is Picture:
                parts.append(self._picture(item, scale))
            elif type(item) is Plate:
                parts.append(self._plate(item))
        return "".join(parts)

    def new_images(self) -> list[ImageUse]:
        """Those that were first used since this was last asked."""
        images, self._new_images = self._new_images, []
        return images

    def _new_font(self, face: Typeface) -> CodedFont:
        font = CodedFont(f"F{self._fonts}{self._font_suffix}", face)
        self._fonts += 1
        self.resources[font.name] = font
        return font

    def _named(self, letter: str, content: str, resource: Resource) -> str:
        name = f"{letter}0{hashlib.blake2b(content.encode(), digest_size=7).hexdigest()}"
        if name not in self.resources:
            self.resources[name] = resource
            if isinstance(resource, ImageUse):
                self._new_images.append(resource)
        return name

    def _resource(self, letter: str, body: str) -> str:
        return self._named(letter, body, body)

    def _plate(self, plate: Plate) -> str:
        if id(plate.resources) not in self._plated:
            self._plated[id(plate.resources)] = plate.resources
            self.resources.update(plate.resources)
        return plate.operators

    def _group(self, group: Group, scale: float) -> str:
        items, placing, clip, opacity = group.items, group.matrix, group.clip, group.opacity
        if placing[:4] != (1, 0, 0, 1):
            scale *= max(math.hypot(*placing[:2]), math.hypot(*placing[2:4]))
        if opacity < 1:
            form = self._form(self.operators(items, scale), bounds(items), "/Group<</S/Transparency>>")
            body = f"{self._opacity(opacity, opacity)}/{form} Do\n"
        elif type(items) is Shared:
            body = self._once(items, scale)
        else:
            body = self.operators(items, scale)
        if clip:
            body = f"{pdf_path(clip)}W n\n{body}"
        elif not body or (placing == IDENTITY and opacity == 1):
            return body
        return f"q {matrix(placing)} cm\n{body}Q\n"

    def _once(self, items: Shared, scale: float) -> str:
        key = id(items), scale
        if key not in self._shared:
            body = self.operators(items, scale)
            if len(body) >= _SHORTEST_FORM:
                body = f"/{self._form(body, bounds(items))} Do\n"
            self._shared[key] = items, body
        return self._shared[key][1]

    def _form(self, body: str, box: Box, more: str = "") -> str:
        return self._named("X", f"{body}{numbers(box)}{more}", Form(body, box, more))

    def _picture(self, picture: Picture, scale: float) -> str:
        a, b, c, d, _, _ = picture.matrix
        use = ImageUse.printed(picture.raster, scale * math.hypot(a, b), scale * math.hypot(c, d), self._most_dpi)
        return f"q {matrix(picture.matrix)} cm 1 0 0 -1 0 1 cm/{self._named('X', use.key, use)} Do Q\n"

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
        words, font = self._words, ""
        parts = []
        for run in runs:
            if run.turn:
                parts.append(f"{matrix(then((run.size, 0, 0, -run.size, 0, 0), run.placing()))} Tm[")
            else:
                parts.append(f"{run.size:.4f} 0 0 -{run.size:.4f} {run.x:.3f} {run.y:.3f} Tm[")
            for first, codes in words.stretches(run.words):
                if first != font:
                    parts.append(f"]TJ/{first} 1 Tf[")
                parts.append(codes)
                font = first
            parts.append("]TJ\n")
        operators = "".join(parts).replace("[]TJ", "").replace("><", "")
        return _IDLE_FONT.sub("", operators) if "Tf/" in operators else operators

    def _shape(self, shape: Shape) -> str:
        fill, stroke = shape.fill, shape.stroke
        path, star = pdf_path(shape.path), "*" if shape.even_odd else ""
        if isinstance(fill, Gradient):
            shaded = f"q {path}W{star} n {self._gradient(fill, shape.path.box())}Q\n"
            return shaded + self._shape(replace(shape, fill=None))
        if fill and stroke and stroke.opacity < 1:
            # Viewers differ over whether the fill shows through a stroke that is painted with it.
            return self._shape(replace(shape, stroke=None)) + self._shape(replace(shape, fill=None))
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
        return f"/{self._named('G', mask, SoftMask(mask))} gs {painted}"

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
