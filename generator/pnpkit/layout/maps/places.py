"""Draw places, the links between them, and their names."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnpkit.drawing import colours, paths, shapes
from pnpkit.drawing.colours import BLACK, WHITE, Colour
from pnpkit.drawing.items import Flaw, Group, Item, Shape
from pnpkit.drawing.paths import Box, Point
from pnpkit.layout.maps.arcs import Bow, arcs_of
from pnpkit.layout.maps.crowding import LINE, SOLID, Crowd
from pnpkit.layout.maps.pen import BOLD, MapPen, Stroke, curve
from pnpkit.mechanics.boards.places import SIDES
from pnpkit.mechanics.boards.plans import PLACE_MM, BoardPlan, Link, MapKind, Place, PlaceMap
from pnpkit.problems import excerpt
from pnpkit.sources.values import Scalar
from pnpkit.units import Size

_PLAIN = MapKind("", Scalar(""))
_PLAIN_FILL, _PLAIN_LINK = colours.parse("#e9b44c"), colours.parse("#8a7b66")
_LINK_MM = 1.4
_NAME_MM, _COST_MM = 4.2, 3.2
_NAME_ROOM = Size(38, 15)
_EDGE_MM = 4
_COST_SHARES = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)


def marker(pen: MapPen, kind: MapKind, width: float, colour: Scalar | None = None) -> list[Item]:
    """A place, round 0, 0."""
    fill = pen.colour(colour or kind.fill, _PLAIN_FILL)
    box = Box(-width / 2, -width / 2, width, width)
    if kind.shape == "hex":
        box = paths.fitted(2, math.sqrt(3), box)
    outline = shapes.outline(kind.shape, box, 0.15 * width)
    rim = min(0.7, 0.06 * width)
    inner = 0.4 if kind.shape in ("star", "diamond") else 0.62
    return [
        Shape(outline, None, WHITE, 3.2 * rim, join="round"),
        *pen.ground(outline, fill, kind.pattern),
        Shape(outline, None, pen.ink, rim, join="round"),
        *pen.emblem(kind, inner * width, fill),
    ]


def link_stroke(pen: MapPen, kind: MapKind, colour: Scalar | None = None) -> Stroke:
    line = pen.colour(colour or kind.fill, _PLAIN_LINK)
    return Stroke(line, kind.size or _LINK_MM, kind.dashed, line.mixed(BLACK, 0.45))


def place_items(pen: MapPen, plan: BoardPlan, place_map: PlaceMap, facts: Sequence[Mapping[str, Any]]) -> list[Item]:
    """In mm from the board's top left. `facts` has each place's, in order."""
    kinds = {**plan.kinds, "": _PLAIN}
    radii = {key: (kinds[place.code].size or PLACE_MM) / 2 for key, place in place_map.places.items()}
    arcs = arcs_of(place_map, radii)
    crowd = _crowd(plan, place_map, radii, arcs)
    strokes = {link.id: link_stroke(pen, kinds[link.code], link.colour) for link in place_map.links}
    links = [_link(link, arcs[link.id], strokes[link.id], radii[link.end]) for link in place_map.links]
    markers = []
    for (key, place), place_facts in zip(place_map.places.items(), facts, strict=True):
        kind, radius = kinds[place.code], radii[key]
        if template := kind.template or plan.cell_template:
            drawn: list[Item] = [pen.template(template, _round((0, 0), radius), {"place": place_facts})]
        else:
            drawn = marker(pen, kind, 2 * radius, place.colour)
        markers.append(Group(tuple(drawn), paths.shift(place.x, place.y), name=f"place-{key}"))
    layers: dict[str, Sequence[Item]] = {
        "links": links,
        "places": [*markers, *_piled_up(list(place_map.places.values()), radii)],
        "costs": list(_costs(pen, place_map.links, arcs, strokes, crowd)),
        "labels": list(_names(pen, place_map, radii, crowd)),
    }
    return [Group(tuple(items), name=name) for name, items in layers.items()]


def _crowd(plan: BoardPlan, place_map: PlaceMap, radii: Mapping[str, float], arcs: Mapping[str, Bow]) -> Crowd:
    crowd = Crowd(plan.frame.map.grown(-_EDGE_MM))
    if title := plan.frame.title:
        crowd.add(title, SOLID)
    if legend := plan.frame.legend:
        crowd.add(legend, SOLID)
    for key, place in place_map.places.items():
        crowd.add(_round((place.x, place.y), radii[key]), SOLID, f"name {key}")
    for key, arc in arcs.items():
        for point in arc.points(2):
            crowd.add(_round(point, 1), LINE, f"cost {key}")
    return crowd


def _link(link: Link, arc: Bow, stroke: Stroke, end_radius: float) -> Group:
    path = curve(*arc)
    items = [*stroke.under(path), stroke.over(path)]
    if link.one_way:
        size = 1.6 + 1.3 * stroke.width
        tip, tail = (arc.at(max(0, 1 - (end_radius + back) / (arc.length or 1))) for back in (0.8, 0.8 + size))
        turn = paths.rotation(math.degrees(math.atan2(tip[1] - tail[1], tip[0] - tail[0])))
        head = paths.polygon((0, 0), (-1.3 * size, 0.62 * size), (-1.3 * size, -0.62 * size))
        items.append(Shape(head.moved(paths.then(turn, paths.shift(*tip))), stroke.colour, stroke.casing, 0.25))
    return Group(tuple(items), name=f"link-{link.id}")


def _costs(
    pen: MapPen, links: Sequence[Link], arcs: Mapping[str, Bow], strokes: Mapping[str, Stroke], crowd: Crowd
) -> Iterator[Item]:
    """Each on a badge, which slides along its link to where there is room."""
    ink = pen.ink if colours.luminance(pen.ink) < 0.3 else BLACK
    blocks = {link.id: pen.block(link.cost, _COST_MM, Size(30, 8), ink, BOLD) for link in links if link.cost}
    sizes = {key: Size(max(block.fit.width + 2, 5), block.fit.height + 1.5) for key, block in blocks.items()}
    choices = {
        f"cost {key}": [_sized(arcs[key].at(share), size) for share in _COST_SHARES] for key, size in sizes.items()
    }
    for (key, block), box in zip(blocks.items(), crowd.settle(choices).values(), strict=True):
        badge = Shape(paths.rectangle(box, 2.5), WHITE, strokes[key].casing, 0.4)
        yield Group((badge, pen.placed(block, _middle(box))))


def _names(pen: MapPen, place_map: PlaceMap, radii: Mapping[str, float], crowd: Crowd) -> Iterator[Item]:
    places = [place for place in place_map.places.values() if place.name]
    blocks = [pen.block(place.name, _NAME_MM, _NAME_ROOM, pen.ink, BOLD) for place in places]
    choices = {
        f"name {place.id}": list(_beside(place, radii[place.id], Size(block.fit.width + 1, block.fit.height)))
        for place, block in zip(places, blocks, strict=True)
    }
    halo: Colour = WHITE if colours.luminance(pen.ink) < 0.3 else BLACK
    for place, block, (owner, box) in zip(places, blocks, crowd.settle(choices).items(), strict=True):
        yield pen.placed(block, _middle(box), halo)
        if crowd.cost(box.grown(-0.6), owner) >= SOLID:
            message = f"there is no clear room for the name '{excerpt(place.name)}'"
            hint = "move the places apart, use a larger board, or choose its 'side'"
            yield Flaw("no-room", place.where, message, hint, "warning")


def _beside(place: Place, radius: float, size: Size) -> Iterator[Box]:
    """Where its name may stand, the best first."""
    for gap in (1.2, 4):
        for side in [place.side] if place.side else SIDES:
            across, down = ("E" in side) - ("W" in side), ("S" in side) - ("N" in side)
            reach = (radius + gap) / math.hypot(across, down)
            yield _sized(
                (place.x + across * (reach + size.width / 2), place.y + down * (reach + size.height / 2)), size
            )


def _piled_up(places: Sequence[Place], radii: Mapping[str, float]) -> Iterator[Flaw]:
    for index, place in enumerate(places):
        for other in places[:index]:
            if math.hypot(place.x - other.x, place.y - other.y) < radii[place.id] + radii[other.id]:
                message = f"'{excerpt(place.id)}' and '{excerpt(other.id)}' print over each other"
                hint = "move them apart or, if x and y are not in mm, give the board 'fit: true'"
                yield Flaw("overlap", place.where, message, hint, "warning", "places")
                break


def _round(middle: Point, radius: float) -> Box:
    return _sized(middle, Size(2 * radius, 2 * radius))


def _sized(middle: Point, size: Size) -> Box:
    return Box(middle[0] - size.width / 2, middle[1] - size.height / 2, *size)


def _middle(box: Box) -> Point:
    return box.x + box.width / 2, box.y + box.height / 2
