"""The geometry of hexes and squares. The first cell's centre is at 0, 0."""

import math
from collections.abc import Container, Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from pnpkit.drawing import paths
from pnpkit.drawing.paths import Path, Point

_ROW_SHARE = math.sqrt(3) / 2
# Each shape's sides, clockwise, and the direction of the first in degrees clockwise from north.
_SIDES = {
    "flat": (("N", "NE", "SE", "S", "SW", "NW"), 0),
    "pointy": (("NE", "E", "SE", "SW", "W", "NW"), 30),
    "square": (("N", "E", "S", "W"), 0),
}


class Spot(NamedTuple):
    """A cell's column and row, from 0."""

    column: int
    row: int


class Lattice(Struct, frozen=True, dict=True):
    """`shape` is flat, pointy or square, and `width` is between opposite sides.

    `shifted` is 1 if the second, fourth and so on of the columns or rows are shifted by half a cell, and else 0.
    """

    shape: str
    width: float
    shifted: int = 1
    diagonals: bool = False

    @property
    def sides(self) -> tuple[str, ...]:
        return _SIDES[self.shape][0]

    @cached_property
    def outline(self) -> Path:
        """Round 0, 0. Each corner is the start of the side with its index."""
        half_turn = 180 / len(self.sides)
        radius = self.width / 2 / math.cos(math.radians(half_turn))
        return paths.polygon(*(_towards(bearing - half_turn, radius) for bearing in self._bearings))

    def centre(self, spot: Spot) -> Point:
        column, row = spot
        if self.shape == "flat":
            return column * self.width * _ROW_SHARE, (row + self._shift(column)) * self.width
        if self.shape == "pointy":
            return (column + self._shift(row)) * self.width, row * self.width * _ROW_SHARE
        return column * self.width, row * self.width

    def side(self, spot: Spot, index: int) -> tuple[Point, Point]:
        x, y = self.centre(spot)
        (x0, y0), (x1, y1) = self.outline.points[index], self.outline.points[(index + 1) % len(self.sides)]
        return (x + x0, y + y0), (x + x1, y + y1)

    def beyond(self, spot: Spot) -> list[Spot]:
        """The cell across each side."""
        column, row = spot
        return [Spot(column + across, row + down) for across, down in self._steps[column % 2, row % 2]]

    def neighbours(self, spot: Spot) -> list[Spot]:
        if self.shape == "square" and self.diagonals:
            corners = [Spot(spot.column + across, spot.row + down) for across in (-1, 1) for down in (-1, 1)]
            return self.beyond(spot) + corners
        return self.beyond(spot)

    def walk(self, start: Spot, end: Spot, preferred: Container[Spot] = ()) -> Iterator[Spot]:
        """The cells after `start` on the straightest way to `end`. Of two as straight, it takes a `preferred` one."""
        (x0, y0), goal = self.centre(start), self.centre(end)
        length = math.dist((x0, y0), goal)

        def detour(spot: Spot) -> tuple[float, bool]:
            x, y = self.centre(spot)
            astray = abs((x - x0) * (goal[1] - y0) - (y - y0) * (goal[0] - x0)) / length
            return round(math.dist((x, y), goal) + astray / 2, 6), spot not in preferred

        while start != end:
            start = min(self.neighbours(start), key=detour)
            yield start

    @property
    def _bearings(self) -> list[float]:
        names, first = _SIDES[self.shape]
        return [first + 360 * index / len(names) for index in range(len(names))]

    @cached_property
    def _steps(self) -> dict[tuple[int, int], list[tuple[int, int]]]:
        """The columns and rows to each neighbour, which depend only on whether a cell's own are odd."""
        steps: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for column, row in ((0, 0), (0, 1), (1, 0), (1, 1)):
            x, y = self.centre(Spot(column, row))
            offsets = (_towards(bearing, self.width) for bearing in self._bearings)
            spots = (self._spot_at(x + dx, y + dy) for dx, dy in offsets)
            steps[column, row] = [(spot.column - column, spot.row - row) for spot in spots]
        return steps

    def _spot_at(self, x: float, y: float) -> Spot:
        across, down = x / self.width, y / self.width
        if self.shape == "flat":
            column = round(across / _ROW_SHARE)
            return Spot(column, round(down - self._shift(column)))
        if self.shape == "pointy":
            row = round(down / _ROW_SHARE)
            return Spot(round(across - self._shift(row)), row)
        return Spot(round(across), round(down))

    def _shift(self, index: int) -> float:
        return 0.5 if index % 2 == self.shifted else 0


def _towards(bearing: float, distance: float) -> Point:
    angle = math.radians(bearing)
    return distance * math.sin(angle), -distance * math.cos(angle)
