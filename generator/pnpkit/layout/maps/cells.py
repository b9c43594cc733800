"""Draw hexes and squares. No shape spans more than a cell, so that a change alters only the sheets that show it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import BLACK, CLEAR, WHITE, Colour
from pnpkit.drawing.items import Group, Item, Shape, Shared
from pnpkit.drawing.paths import Path, Point
from pnpkit.layout.low_ink.shades import tint
from pnpkit.layout.maps.pen import BOLD, MapPen, Stroke, curve, standing_out
from pnpkit.mechanics.boards.lattice import Lattice
from pnpkit.mechanics.boards.plans import BoardPlan, Cell, CellMap, MapKind, MapLine
from pnpkit.units import Size

_ROAD, _RIVER = colours.parse("#dba45f"), colours.parse("#4a97cf")
_DASHED_ROAD = colours.parse("#6b4f32")
# Cells smaller than this have no room for coordinates.
_LEAST_NUMBERED_MM = 9
# How far coordinates step aside for a road that crosses their hex's top, as a share of its width.
_ROAD_CLEARANCE = 0.19


class CellLook(NamedTuple):
    """What all cells with the same codes share. `emblem` is for the cell's middle."""

    fill: Colour
    ground: Shared
    emblem: Shared
    is_busy: bool


def cell_look(pen: MapPen, lattice: Lattice, kinds: Sequence[MapKind]) -> CellLook:
    """The topmost kind that has a fill gives it, and so for the pattern and the emblem."""
    fill = next((pen.colour(kind.fill) for kind in reversed(kinds) if kind.fill), CLEAR)
    pattern = next((kind.pattern for kind in reversed(kinds) if kind.pattern), None)
    marked = next((kind for kind in reversed(kinds) if kind.icon or kind.text), None)
    emblem = pen.emblem(marked, 0.46 * lattice.width, fill) if marked else []
    ground = pen.ground(lattice.outline, fill, pattern)
    return CellLook(fill, Shared(ground), Shared(emblem), is_busy=not fill.alpha or bool(pattern))


def line_stroke(pen: MapPen, line: MapLine, cell_width: float) -> Stroke:
    usual = _RIVER if line.sides else _DASHED_ROAD if line.dashed else _ROAD
    colour = pen.colour(line.colour, usual)
    width = line.width or cell_width * (0.05 if line.dashed else 0.085)
    return Stroke(colour, width, line.dashed, colour.mixed(BLACK, 0.2 if line.sides else 0.55))


def cell_items(pen: MapPen, plan: BoardPlan, cell_map: CellMap, facts: Sequence[Mapping[str, Any]]) -> list[Item]:
    """In the lattice's coordinates. `facts` has each cell's, in order."""
    lattice, cells = cell_map.lattice, cell_map.cells
    looks = {
        codes: cell_look(pen, lattice, [plan.kinds[code] for code in codes])
        for codes in dict.fromkeys(cell.codes for cell in cells.values())
    }
    on_roads = {spot for road in cell_map.roads for spot in road.cells}
    steps = (step for road in cell_map.roads for step in pairwise(road.cells))
    under_roads = {max(first, second) for first, second in steps if first.column == second.column}
    grounds, emblems, coordinates, labels = [], [], [], []
    for (spot, cell), cell_facts in zip(cells.items(), facts, strict=True):
        look, (x, y) = looks[cell.codes], lattice.centre(spot)
        templates = [template for code in cell.codes if (template := plan.kinds[code].template)]
        drawn = [
            pen.template(template, lattice.outline.box(), {"cell": cell_facts})
            for template in templates or filter(None, [plan.cell_template])
        ]
        grounds.append(Group((Group(look.ground), *drawn), paths.shift(x, y), name=f"cell-{cell.name}"))
        if look.emblem and not drawn:
            emblems.append(_emblem(look, (x, y), lattice.width, has_label=bool(cell.label), on_road=spot in on_roads))
        if cell_map.shows_coordinates and lattice.width >= _LEAST_NUMBERED_MM:
            is_busy = look.is_busy or bool(drawn)
            aside = _ROAD_CLEARANCE * lattice.width if lattice.shape == "flat" and spot in under_roads else 0
            coordinates.append(_coordinates(pen, cell, look.fill, (x - aside, y), lattice, is_busy=is_busy))
        if cell.label:
            labels.append(_label(pen, cell.label, (x, y), lattice.width, is_alone=not look.emblem and not drawn))
    layers = {
        "cells": grounds,
        "grid": _grid(pen, cell_map, looks),
        "rivers": _lines(pen, cell_map.rivers, lattice),
        "roads": _lines(pen, cell_map.roads, lattice),
        "icons": emblems,
        "coordinates": coordinates,
        "labels": labels,
    }
    return [Group(tuple(items), name=name) for name, items in layers.items()]


def _emblem(look: CellLook, centre: Point, width: float, *, has_label: bool, on_road: bool) -> Group:
    x, y = centre
    scale = 0.72 if has_label or on_road else 1
    items: list[Item] = [Group(look.emblem)]
    if on_road:
        radius = 0.31 * width
        disc = paths.ellipse(paths.Box(-radius, -radius, 2 * radius, 2 * radius))
        items.insert(0, Shape(disc, look.fill.over(WHITE), standing_out(look.fill, 3), 0.016 * width))
    return Group(tuple(items), (scale, 0, 0, scale, x, y + width * (-0.05 if has_label else 0.02)))


def _coordinates(pen: MapPen, cell: Cell, fill: Colour, centre: Point, lattice: Lattice, *, is_busy: bool) -> Group:
    width = lattice.width
    if pen.context.low_ink:  # it makes a tint of the cell, and leaves a small plate as it is
        fill = tint(fill.over(WHITE))
    block = pen.block(cell.name, min(0.1 * width, 3), Size(width, width), standing_out(fill, 4.5))
    top = -0.41 * width if lattice.shape == "pointy" else -0.44 * width
    left = -0.44 * width + block.fit.width / 2 if lattice.shape == "square" else 0
    x, y = centre[0] + left, centre[1] + top
    across, down = block.fit.width, block.fit.height
    text = pen.placed(block, (x, y + down / 2))
    if not is_busy:
        return text
    plate = paths.rectangle(paths.Box(x - across / 2 - 0.15 * down, y, across + 0.3 * down, down), down / 4)
    return Group((Shape(plate, fill.over(WHITE)), text))


def _label(pen: MapPen, label: str, centre: Point, width: float, *, is_alone: bool) -> Group:
    room = Size(0.96 * width, (0.55 if is_alone else 0.34) * width)
    block = pen.block(label, 0.15 * width, room, pen.ink, BOLD)
    halo = WHITE if colours.luminance(pen.ink) < 0.3 else BLACK
    return pen.placed(block, (centre[0], centre[1] + (0.02 if is_alone else 0.27) * width), halo)


def _grid(pen: MapPen, cell_map: CellMap, looks: Mapping[tuple[str, ...], CellLook]) -> Iterator[Item]:
    """Each cell draws the first half of its sides, so that no line is drawn twice. The map's rim is heavier."""
    lattice, cells = cell_map.lattice, cell_map.cells
    count, line = len(lattice.sides), max(0.15, min(0.3, 0.012 * lattice.width))
    half = paths.polyline(*lattice.outline.points[: count // 2 + 1])
    halves = {codes: Shared([Shape(half, None, standing_out(look.fill, 2.2), line)]) for codes, look in looks.items()}
    yield from (Group(halves[cell.codes], paths.shift(*lattice.centre(spot))) for spot, cell in cells.items())
    for spot in cells:
        for index, other in enumerate(lattice.beyond(spot)):
            if other not in cells:
                yield Shape(paths.polyline(*lattice.side(spot, index)), None, pen.ink, 2.4 * line, "round")


def _lines(pen: MapPen, lines: Sequence[MapLine], lattice: Lattice) -> Iterator[Item]:
    """All casings lie under all fills, so that lines which meet run into one another."""
    stretches = [(line_stroke(pen, line, lattice.width), path) for line in lines for path in _stretches(line, lattice)]
    yield from (casing for stroke, path in stretches for casing in stroke.under(path))
    yield from (stroke.over(path) for stroke, path in stretches)


def _stretches(line: MapLine, lattice: Lattice) -> list[Path]:
    if line.sides:
        return [paths.polyline(*lattice.side(spot, side)) for spot, side in line.sides]
    centres = [lattice.centre(spot) for spot in line.cells]
    if not centres:
        return []
    crossings = [((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in pairwise(centres)]
    gates = pairwise([centres[0], *crossings, centres[-1]])
    return [curve(start, centre, end) for centre, (start, end) in zip(centres, gates, strict=True)]
