"""The geometry of hexes and squares, and of tiling."""

import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnpkit.drawing import paths
from pnpkit.drawing.colours import BLACK
from pnpkit.drawing.items import Shape, at, leaves
from pnpkit.drawing.paths import Box
from pnpkit.impose import tiles
from pnpkit.mechanics.boards.lattice import Lattice, Spot
from pnpkit.units import Size

SPOTS = st.builds(Spot, st.integers(0, 30), st.integers(0, 30))
LATTICES = st.builds(Lattice, st.sampled_from(("flat", "pointy", "square")), st.just(20), st.integers(0, 1))


@given(LATTICES, SPOTS)
def test_each_side_lies_half_way_to_the_cell_beyond_it(lattice, spot):
    centre = lattice.centre(spot)
    for index, other in enumerate(lattice.beyond(spot)):
        middle = [sum(ends) / 2 for ends in zip(*lattice.side(spot, index), strict=True)]
        assert middle == pytest.approx([sum(ends) / 2 for ends in zip(centre, lattice.centre(other), strict=True)])
        assert math.dist(centre, lattice.centre(other)) == pytest.approx(20)


@given(LATTICES, SPOTS, SPOTS)
def test_a_walk_takes_the_fewest_steps(lattice, start, end):
    def axial(spot):
        along, across = spot if lattice.shape == "flat" else spot[::-1]
        return along, across - (along + 1 - lattice.shifted) // 2

    if lattice.shape == "square":
        fewest = abs(start.column - end.column) + abs(start.row - end.row)
    else:
        q, r = (a - b for a, b in zip(axial(start), axial(end), strict=True))
        fewest = (abs(q) + abs(r) + abs(q + r)) // 2
    way = [start, *lattice.walk(start, end)]
    assert (len(way) - 1, way[-1]) == (fewest, end)
    assert all(second in lattice.beyond(first) for first, second in pairwise(way))


@given(st.lists(st.builds(Box, *[st.integers(-20, 700)] * 2, *[st.integers(1, 300)] * 2), max_size=12))
def test_a_sheet_holds_just_what_its_window_shows(boxes):
    panes = tiles.panes(Size(701, 601), Size(210, 297), 5)
    items = [at(box.x, box.y, Shape(paths.rectangle(box._replace(x=0, y=0)), BLACK)) for box in boxes]
    for pane, shown in zip(panes, tiles.shown_in(panes, items), strict=True):
        held = [shape.path.box().moved(matrix) for shape, matrix in leaves(shown)]
        assert held == [box for box in boxes if box.meets(pane.window)]


@given(st.lists(st.tuples(st.integers(0, 700), st.integers(0, 600)), min_size=4, max_size=4))
def test_a_curve_is_on_every_sheet_that_it_crosses(points):
    panes = tiles.panes(Size(701, 601), Size(210, 297), 5)
    shown = tiles.shown_in(panes, [Shape(paths.Path("MC", tuple(points)), None, BLACK, 0.1, join="round")])
    for t in (step / 200 for step in range(201)):
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x, y = (sum(w * point[axis] for w, point in zip(weights, points, strict=True)) for axis in (0, 1))
        assert all(items for pane, items in zip(panes, shown, strict=True) if pane.window.holds(x, y))


def test_a_slanting_line_is_not_on_the_sheets_in_the_other_corners():
    panes = tiles.panes(Size(560, 760), Size(210, 297), 5)
    shown = tiles.shown_in(panes, [Shape(paths.polyline((0, 0), (560, 760)), None, BLACK)])
    assert [pane.name for pane, items in zip(panes, shown, strict=True) if not items] == ["A3", "C1"]
