"""What `boards` in game.yaml may hold."""

from pnpkit import units
from pnpkit.drawing.patterns import MOTIFS
from pnpkit.mechanics.boards.tables import CellsSpec, TableSpec
from pnpkit.model.definitions import NAMES, SIZE
from pnpkit.model.schema import ChoiceSpec, Flag, KeySpec, ListOf, MapOf, RecordSpec, TextSpec, Whole


def _length(least: float) -> TextSpec:
    def read(text: str) -> None:
        if units.length(text) < least:
            raise ValueError(f"'{text}' is too small: give at least {least:g} mm, or add a unit, as in 0.75in")

    return TextSpec(read)


MAP_KIND = RecordSpec(
    {
        "name": KeySpec(TextSpec(), "What the legend calls it. Default: its code."),
        "fill": KeySpec(
            TextSpec(), "Its colour, or `none`. Default: one of a set that go together, or none on an `image`."
        ),
        "pattern": KeySpec(ChoiceSpec(tuple(MOTIFS)), "A pattern over the fill."),
        "icon": KeySpec(TextSpec(), "An icon or image in its middle."),
        "text": KeySpec(TextSpec(), "A few letters in its middle, such as `×2`."),
        "colour": KeySpec(TextSpec(), "Of its icon and text. Default: a shade that stands out from the fill."),
        "template": KeySpec(TextSpec(), "A template that draws each cell or place of this kind."),
        "shape": KeySpec(ChoiceSpec(("circle", "square", "hex", "diamond", "star")), "A place's shape."),
        "size": KeySpec(_length(0.2), "A place's width, or a link's. Default: 10 mm, and 1.4 mm."),
        "dashed": KeySpec(Flag(), "For a link: draw it in dashes."),
        "expect": KeySpec(Whole(), "How many the map should have."),
        "cost": KeySpec(Whole(), "What it takes to enter such a cell, or to follow such a link. Default: 1."),
        "blocked": KeySpec(Flag(), "No piece can enter such a cell, except by road."),
    },
    short="name",
)

MAP_LINE = RecordSpec(
    {
        "along": KeySpec(NAMES, "A road's cells, or a river's cells, each followed by its sides.", required=True),
        "name": KeySpec(TextSpec(), "What the legend calls it. With no name, it is not in the legend."),
        "colour": KeySpec(TextSpec(), "Default: sand for a road, and blue for a river."),
        "width": KeySpec(_length(0.1), "Default: in proportion to the cells."),
        "dashed": KeySpec(Flag(), "Draw it in dashes."),
        "blocked": KeySpec(Flag(), "For a river or a wall: no piece can cross it, except by road."),
    },
    short="along",
)

FAIRNESS = RecordSpec(
    {
        "starts": KeySpec(NAMES, "The kinds, cells or places where players start.", required=True),
        "goals": KeySpec(NAMES, "The kinds, cells or places that matter. Of a kind, the nearest counts.", True),
        "within": KeySpec(Whole(), "How much further one start may be than another. Default: 0."),
    }
)

ANY_BOARD = RecordSpec(
    {
        "name": KeySpec(TextSpec(), "Its printed name. Default: made from its id."),
        "size": KeySpec(SIZE, "A paper size, or width x height. Default for a map: as large as it needs."),
        "template": KeySpec(TextSpec(), "The template that draws it. Default for a map: board-map."),
        "image": KeySpec(TextSpec(), "A picture that covers the board, under any map."),
        "hexes": KeySpec(CellsSpec(), "A spreadsheet whose cells are the map, the rows, or `8x6` for a blank grid."),
        "squares": KeySpec(CellsSpec(), "The same, for square cells."),
        "cell": KeySpec(_length(4), "A cell's width between opposite sides. Default: what `size` allows, or 25 mm."),
        "top": KeySpec(ChoiceSpec(("flat", "pointy")), "The top of each hex. Default: flat."),
        "offset": KeySpec(
            ChoiceSpec(("even", "odd")), "Which columns sit lower or, if pointy, which rows sit right. Default: even."
        ),
        "diagonals": KeySpec(Flag(), "Squares that touch at a corner are neighbours."),
        "coordinates": KeySpec(
            ChoiceSpec(("numbers", "letters", "none")), "0101 or A1. Default: numbers on hexes, and letters on squares."
        ),
        "labels": KeySpec(MapOf(TextSpec()), "A name to print in a cell, by the cell's coordinates."),
        "roads": KeySpec(ListOf(MAP_LINE), "Lines through the middles of cells."),
        "rivers": KeySpec(ListOf(MAP_LINE), "Lines along the sides of cells."),
        "places": KeySpec(TableSpec(), "A table of places, with `name`, `x` and `y`."),
        "links": KeySpec(TableSpec(), "A table of links between places, with `from` and `to`."),
        "fit": KeySpec(Flag(), "Scale the places' `x` and `y` to fill the board, whatever their unit."),
        "origin": KeySpec(ChoiceSpec(("top", "bottom")), "The edge that `y` is measured from. Default: top."),
        "kinds": KeySpec(MapOf(MAP_KIND), "The look of each code in the cells, or of each `kind` of place or link."),
        "cell_template": KeySpec(TextSpec(), "A template that draws each cell or place."),
        "legend": KeySpec(Flag(), "`false` leaves out the legend."),
        "title": KeySpec(Flag(), "`false` leaves the name off the map."),
        "margin": KeySpec(_length(0), "The room round a map. Default: 8 mm, and more on a large one."),
        "connected": KeySpec(Flag(), "`false` allows parts that can't be reached from the rest."),
        "fair": KeySpec(ListOf(FAIRNESS), "Check that every start is equally near to what matters."),
    }
)
