"""Split a board over sheets that overlap."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from pnpkit.drawing import colours, paths
from pnpkit.drawing.items import CONTENT, DECORATION, Group, Item, Shape, bounds
from pnpkit.drawing.paths import IDENTITY, Box, Matrix, Path
from pnpkit.impose.marks import LINE_MM
from pnpkit.units import Size

OVERLAP_MM = 8
FOOT_MM = 18

_TICK_MM = 4


class Pane(NamedTuple):
    """The `window` of the board that a sheet shows, and its `place` on that sheet. Rows and columns count from 0."""

    row: int
    column: int
    window: Box
    place: Box
    paper: Size

    @property
    def name(self) -> str:
        """A letter for the row and a number for the column, as A1."""
        return f"{chr(ord('A') + self.row % 26) * (self.row // 26 + 1)}{self.column + 1}"


def panes(board: Size, paper: Size, margin: float) -> list[Pane]:
    """The fewest sheets, row by row from the top left. None if the margins leave no room."""
    ways = [found for turned in (paper, paper.turned()) if (found := _panes(board, turned, margin))]
    return min(ways, key=len, default=[])


def _panes(board: Size, paper: Size, margin: float) -> list[Pane]:
    room = Size(paper.width - 2 * margin, paper.height - 2 * margin - FOOT_MM)
    if min(room) < 5 * OVERLAP_MM:
        return []
    columns, rows = (
        max(1, math.ceil((side - OVERLAP_MM) / (most - OVERLAP_MM))) for side, most in zip(board, room, strict=True)
    )
    across, down = (board.width - OVERLAP_MM) / columns, (board.height - OVERLAP_MM) / rows
    size = Size(across + OVERLAP_MM, down + OVERLAP_MM)
    place = Box((paper.width - size.width) / 2, margin + (room.height - size.height) / 2, *size)
    return [
        Pane(row, column, Box(column * across, row * down, *size), place, paper)
        for row in range(rows)
        for column in range(columns)
    ]


def pane_items(pane: Pane, board: Size, shown: tuple[Item, ...]) -> list[Item]:
    """The sheet's part of the board, with marks at its corners and at the middle of each overlap."""
    window, place = pane.window, pane.place
    part = Group(shown, paths.onto(window, place), paths.rectangle(window))

    def lines(start: float, end: float, whole: float) -> tuple[float, float]:
        return (OVERLAP_MM / 2 if start > 0.01 else 0), end - start - (OVERLAP_MM / 2 if end < whole - 0.01 else 0)

    ticks = []
    for x in lines(window.x, window.right, board.width):
        ticks += [
            paths.polyline((place.x + x, y), (place.x + x, y + _TICK_MM - 0.5))
            for y in (place.y - _TICK_MM, place.bottom + 0.5)
        ]
    for y in lines(window.y, window.bottom, board.height):
        ticks += [
            paths.polyline((x, place.y + y), (x + _TICK_MM - 0.5, place.y + y))
            for x in (place.x - _TICK_MM, place.right + 0.5)
        ]
    return [part, Shape(paths.joined(ticks), None, colours.BLACK, 2 * LINE_MM)]


def shown_in(panes: Sequence[Pane], items: Iterable[Item], *, by_boxes: bool = False) -> list[tuple[Item, ...]]:
    """For each pane only what shows in it, so that a sheet's fingerprint changes only when its own part does.

    With `by_boxes`, a shape is on each pane that the box round it meets, as stored manifests have it for the track.
    """
    shares = _shares(items, IDENTITY, _Windows(panes, by_boxes))
    return [tuple(shares.get(index, ())) for index in range(len(panes))]


class _Windows:
    """Finds the panes that show an item without trying them all."""

    def __init__(self, panes: Sequence[Pane], by_boxes: bool) -> None:
        self._panes, self._by_boxes = panes, by_boxes
        columns = [pane.window for pane in panes if pane.row == 0]
        rows = [pane.window for pane in panes if pane.column == 0]
        self._lefts, self._rights = [box.x for box in columns], [box.right for box in columns]
        self._tops, self._bottoms = [box.y for box in rows], [box.bottom for box in rows]

    def showing(self, item: Item, matrix: Matrix) -> list[int]:
        box = bounds([item]).moved(matrix)
        columns = range(bisect_right(self._rights, box.x), bisect_left(self._lefts, box.right))
        rows = range(bisect_right(self._bottoms, box.y), bisect_left(self._tops, box.bottom))
        met = [row * len(self._lefts) + column for row in rows for column in columns]
        if len(met) < 2 or self._by_boxes or not isinstance(item, Shape):
            return met
        return [index for index in met if _may_ink(item, matrix, self._panes[index].window)]


def _may_ink(shape: Shape, matrix: Matrix, window: Box) -> bool:
    """False only if it surely misses the window, as a slanting link does most of those in its box."""
    path = shape.path.moved(matrix)
    if shape.fill and path.holds(window.x, window.y):
        return True
    spike = 1 if shape.join == "round" else max(2, shape.mitre / 2)
    reach = window.grown(
        _flattening_error(path) + (spike * shape.width * paths.scale_of(matrix) if shape.stroke else 0)
    )
    for (x0, y0), (x1, y1) in paths.edges(path):
        if (
            min(x0, x1) <= reach.right
            and max(x0, x1) >= reach.x
            and min(y0, y1) <= reach.bottom
            and max(y0, y1) >= reach.y
        ):
            sides = [(x - x0) * (y1 - y0) - (y - y0) * (x1 - x0) for x, y in reach.corners()]
            if min(sides) <= 0 <= max(sides):
                return True
    return False


def _flattening_error(path: Path) -> float:
    """A cubic strays from four straight pieces by at most 3/64 of its points' largest second difference."""
    if "C" not in path.verbs:
        return 0
    triples = zip(path.points, path.points[1:], path.points[2:], strict=False)
    return 3 / 64 * max(math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2) for (x0, y0), (x1, y1), (x2, y2) in triples)


def _shares(items: Iterable[Item], matrix: Matrix, windows: _Windows) -> dict[int, list[Item]]:
    shares: dict[int, list[Item]] = {}
    for item in items:
        if isinstance(item, Group) and not item.clip and item.role in (CONTENT, DECORATION):
            for index, share in _shares(item.items, paths.then(item.matrix, matrix), windows).items():
                inner = tuple(share)
                shares.setdefault(index, []).append(item if inner == item.items else replace(item, items=inner))
        else:
            for index in windows.showing(item, matrix):
                shares.setdefault(index, []).append(item)
    return shares
