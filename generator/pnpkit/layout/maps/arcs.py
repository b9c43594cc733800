"""The course of each link: straight, beside its twins, or bent round a place that is in its way."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from pnpkit.drawing.paths import Point
from pnpkit.mechanics.boards.plans import Link, PlaceMap

_TWINS_APART_MM = 7
_CLEARANCE_MM = 2.5
_BEND_STEP_MM = 3
_MOST_BEND_STEPS = 8


class Bow(NamedTuple):
    """A parabola, whose middle is half way from its chord to `pull`."""

    start: Point
    pull: Point
    end: Point

    @property
    def length(self) -> float:
        middle = self.at(0.5)
        return math.dist(self.start, middle) + math.dist(middle, self.end)

    def at(self, share: float) -> Point:
        (x0, y0), (x1, y1), (x2, y2) = self
        a, b, c = (1 - share) ** 2, 2 * share * (1 - share), share**2
        return a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2

    def points(self, step: float) -> list[Point]:
        count = max(2, math.ceil(self.length / step))
        return [self.at(index / count) for index in range(count + 1)]


def arcs_of(place_map: PlaceMap, radii: Mapping[str, float]) -> dict[str, Bow]:
    """By the links' ids. `radii` has each place's."""
    centres = {key: (place.x, place.y) for key, place in place_map.places.items()}
    twins: dict[tuple[str, ...], list[Link]] = {}
    for link in place_map.links:
        twins.setdefault(tuple(sorted((link.start, link.end))), []).append(link)
    arcs = {}
    for (first, second), links in twins.items():
        others = [(centre, radii[key]) for key, centre in centres.items() if key not in (first, second)]
        spread = _TWINS_APART_MM * (len(links) - 1) / 2
        clear = _clear_bend(centres[first], centres[second], others, spread)
        for index, link in enumerate(links):
            bend = (clear + index * _TWINS_APART_MM - spread) * (1 if link.start == first else -1)
            arcs[link.id] = _arc(centres[link.start], centres[link.end], bend if link.bend is None else link.bend)
    return arcs


def _arc(start: Point, end: Point, bend: float) -> Bow:
    (x0, y0), (x1, y1) = start, end
    swing = 2 * bend / (math.dist(start, end) or 1)
    return Bow(start, ((x0 + x1) / 2 + swing * (y1 - y0), (y0 + y1) / 2 - swing * (x1 - x0)), end)


def _clear_bend(start: Point, end: Point, others: list[tuple[Point, float]], spread: float) -> float:
    """The least bend that passes no other place, since a link that did would seem to stop there."""
    (x0, y0), (x1, y1) = start, end
    length = math.dist(start, end) or 1
    dx, dy = (x1 - x0) / length, (y1 - y0) / length
    # For each place alongside: the share of the bend that the link has there, and how far to the left the place is.
    alongside = [
        (4 * share * (1 - share), (x - x0) * dy - (y - y0) * dx, radius)
        for (x, y), radius in others
        if 0 < (share := ((x - x0) * dx + (y - y0) * dy) / length) < 1
    ]
    for bend in (sign * step * _BEND_STEP_MM for step in range(_MOST_BEND_STEPS + 1) for sign in (1, -1)):
        if all(abs(swing * bend - left) > radius + _CLEARANCE_MM + swing * spread for swing, left, radius in alongside):
            return bend
    return 0
