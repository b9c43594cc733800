"""What a board is made of. Colours stay as they were written until they are drawn."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from pnpkit.drawing import paths
from pnpkit.drawing.paths import Box
from pnpkit.mechanics.boards.lattice import Lattice, Spot
from pnpkit.problems import Where
from pnpkit.sources.values import Scalar, Value
from pnpkit.units import Size

PLACE_MM = 10


class MapKind(Struct, frozen=True):
    """The look and the rules of one code. A kind that only ever lies on others has no `fill` unless it is given one."""

    code: str
    name: Scalar
    fill: Scalar | None = None
    pattern: str | None = None
    icon: Scalar | None = None
    text: Scalar | None = None
    colour: Scalar | None = None
    template: Scalar | None = None
    shape: str = "circle"
    size: float | None = None
    dashed: bool = False
    expect: Scalar | None = None
    cost: int | None = None
    blocked: bool = False


class Cell(NamedTuple):
    """`name` is its coordinates, and `codes` are its kinds from the bottom up."""

    name: str
    codes: tuple[str, ...]
    label: Scalar | None
    where: Where


class MapLine(Struct, frozen=True):
    """A road has `cells`, each next to the last. A river has `sides`, each a cell and the index of a side."""

    cells: tuple[Spot, ...]
    sides: tuple[tuple[Spot, int], ...]
    name: Scalar | None
    colour: Scalar | None
    width: float | None
    dashed: bool
    blocked: bool


class CellMap(Struct, frozen=True, dict=True):
    lattice: Lattice
    cells: Mapping[Spot, Cell]
    shows_coordinates: bool
    roads: tuple[MapLine, ...] = ()
    rivers: tuple[MapLine, ...] = ()

    @cached_property
    def box(self) -> Box:
        """Round all the cells, in the lattice's coordinates."""
        centres, cell = paths.box_round(map(self.lattice.centre, self.cells)), self.lattice.outline.box()
        return Box(centres.x + cell.x, centres.y + cell.y, centres.width + cell.width, centres.height + cell.height)


class Place(Struct, frozen=True):
    """`x` and `y` are in mm from the board's top left. `side` is where its name was asked to stand, if anywhere."""

    id: str
    name: Scalar
    x: float
    y: float
    code: str
    side: str
    colour: Scalar | None
    fields: Mapping[str, Value]
    where: Where


class Link(Struct, frozen=True):
    """`id` tells it from others between the same places. `bend` is how far its middle swings to its left, in mm."""

    id: str
    start: str
    end: str
    cost: Scalar | None
    code: str
    colour: Scalar | None
    one_way: bool
    bend: float | None
    where: Where


class PlaceMap(Struct, frozen=True):
    places: Mapping[str, Place]
    links: tuple[Link, ...]


class Frame(NamedTuple):
    """A board's size, and where the parts of a map go on it. Lettering grows by `scale` on a large board."""

    size: Size
    map: Box
    title: Box | None = None
    legend: Box | None = None
    scale: float = 1


class Fairness(NamedTuple):
    starts: tuple[Scalar, ...]
    goals: tuple[Scalar, ...]
    within: int


class BoardPlan(Struct, frozen=True):
    """It is not `whole` if some of it was unreadable, and then it is drawn but not measured."""

    id: str
    name: Scalar
    template: Scalar
    image: Scalar | None
    frame: Frame
    map: CellMap | PlaceMap | None
    kinds: Mapping[str, MapKind]
    cell_template: Scalar | None
    connected: bool
    fair: tuple[Fairness, ...]
    whole: bool
    where: Where


class Plans(Struct, frozen=True):
    """`unread` has the ids of the boards that have been reported and left out."""

    by_id: Mapping[str, BoardPlan]
    unread: frozenset[str] = frozenset()


def named_lines(board_map: CellMap | PlaceMap | None) -> list[MapLine]:
    """One road or river of each name, for the legend."""
    lines = (*board_map.roads, *board_map.rivers) if isinstance(board_map, CellMap) else ()
    return list({line.name: line for line in lines if line.name}.values())


def used_codes(board_map: CellMap | PlaceMap) -> list[str]:
    """A code for each use of it."""
    if isinstance(board_map, CellMap):
        return [code for cell in board_map.cells.values() for code in cell.codes]
    codes = [place.code for place in board_map.places.values()] + [link.code for link in board_map.links]
    return [code for code in codes if code]
