"""Write a sheet's cuts and folds for a machine, as SVG and as DXF."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnpkit.drawing.paths import Path, Point
from pnpkit.units import Size
from pnpkit.writers.numbers import numbers, svg_path

_HAIRLINE_MM = 0.025
_MILLIMETRES = 4  # the value of $INSUNITS
# How far the middle of a quarter circle's chord is from the arc, as a share of half the chord.
_QUARTER_BULGE = math.tan(math.pi / 8)
_STEPS_A_CURVE = 32
_SAME_MM = 0.001


class CutLayer(NamedTuple):
    """Lines that the machine treats alike. `dxf_colour` is its colour in AutoCAD's palette."""

    name: str
    colour: str
    dxf_colour: int
    paths: Sequence[Path]


class _Vertex(NamedTuple):
    """`bulge` bends the line that leaves it, and is above 0 for an arc that runs anticlockwise."""

    x: float
    y: float
    bulge: float = 0


def layers_of(cuts: Sequence[Path], folds: Sequence[Path], guides: Sequence[Path]) -> list[CutLayer]:
    """Folds come before cuts, since a piece that is cut free can move."""
    layers = [
        CutLayer("guide", "#00ff00", 3, guides),
        CutLayer("fold", "#0000ff", 5, folds),
        CutLayer("cut", "#ff0000", 1, cuts),
    ]
    return [layer for layer in layers if layer.paths]


def cut_svg(size: Size, layers: Sequence[CutLayer]) -> bytes:
    """Bare paths in mm, since machines' programs cut clips and transforms as they please."""
    width, height = (numbers([side]) for side in size)
    extent = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" {extent}>',
    ]
    for layer in layers:
        pen = f'fill="none" stroke="{layer.colour}" stroke-width="{_HAIRLINE_MM}"'
        lines += [f'<g id="{layer.name}">', *(f'<path d="{svg_path(path)}" {pen}/>' for path in layer.paths), "</g>"]
    return "\n".join([*lines, "</svg>", ""]).encode()


def cut_dxf(size: Size, layers: Sequence[CutLayer]) -> bytes:
    """Release 12, which needs no handles or objects. Its y runs up from the bottom of the sheet."""
    pairs: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    pairs += [(9, "$INSUNITS"), (70, _MILLIMETRES), (9, "$EXTMIN"), (10, 0), (20, 0), (30, 0)]
    pairs += [(9, "$EXTMAX"), (10, numbers([size.width])), (20, numbers([size.height])), (30, 0), (0, "ENDSEC")]
    pairs += [(0, "SECTION"), (2, "TABLES"), (0, "TABLE"), (2, "LAYER"), (70, len(layers))]
    for layer in layers:
        pairs += [(0, "LAYER"), (2, layer.name.upper()), (70, 0), (62, layer.dxf_colour), (6, "CONTINUOUS")]
    pairs += [(0, "ENDTAB"), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for layer in layers:
        for path in layer.paths:
            pairs += _polyline(path.moved((1, 0, 0, -1, 0, size.height)), layer)
    pairs += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in pairs).encode()


def _polyline(path: Path, layer: CutLayer) -> Iterator[tuple[int, object]]:
    on_layer = 8, layer.name.upper()
    is_closed = path.verbs.endswith("Z")
    yield from (
        (0, "POLYLINE"),
        on_layer,
        (62, layer.dxf_colour),
        (66, 1),
        (10, 0),
        (20, 0),
        (30, 0),
        (70, int(is_closed)),
    )
    for x, y, bulge in _vertices(path):
        yield from ((0, "VERTEX"), on_layer, (10, f"{x:z.4f}"), (20, f"{y:z.4f}"), (30, 0))
        if bulge:
            yield 42, f"{bulge:.8f}"
    yield from ((0, "SEQEND"), on_layer)


def _vertices(path: Path) -> list[_Vertex]:
    """Quarter circles are arcs, and any other curve is short straight lines."""
    vertices = [_Vertex(*path.points[0])]
    for verb, points in path.steps():
        start = vertices[-1].x, vertices[-1].y
        if verb == "Z" or math.dist(start, points[-1]) < _SAME_MM:
            continue
        if verb == "C":
            curve = (start, *points)
            if bulge := _quarter_bulge(curve):
                vertices[-1] = _Vertex(*start, bulge)
            else:
                vertices += [_Vertex(*_along(curve, step / _STEPS_A_CURVE)) for step in range(1, _STEPS_A_CURVE)]
        vertices.append(_Vertex(*points[-1]))
    if path.verbs.endswith("Z") and math.dist(vertices[0][:2], vertices[-1][:2]) < _SAME_MM:
        vertices.pop()
    return vertices


def _quarter_bulge(curve: Sequence[Point]) -> float:
    """0 unless the curve's middle is where a quarter circle's would be."""
    (x0, y0), (x1, y1), middle = curve[0], curve[-1], _along(curve, 0.5)
    for bulge in (_QUARTER_BULGE, -_QUARTER_BULGE):
        crown = (x0 + x1 + bulge * (y1 - y0)) / 2, (y0 + y1 - bulge * (x1 - x0)) / 2
        if math.dist(crown, middle) < _SAME_MM:
            return bulge
    return 0


def _along(curve: Sequence[Point], share: float) -> Point:
    while len(curve) > 1:
        curve = [(x0 + share * (x1 - x0), y0 + share * (y1 - y0)) for (x0, y0), (x1, y1) in pairwise(curve)]
    return curve[0]
