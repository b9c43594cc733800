"""How large a map's board is, and where its title and legend go."""

import math
from typing import Any, NamedTuple

from msgspec.structs import replace

from pnpkit import limits, units
from pnpkit.drawing import paths
from pnpkit.drawing.paths import Box
from pnpkit.mechanics.boards.places import is_on_the_globe
from pnpkit.mechanics.boards.plans import PLACE_MM, CellMap, Frame, PlaceMap
from pnpkit.problems import Problem, excerpt, refusal, warning
from pnpkit.units import PAPERS, Size

LEGEND_ENTRY = Size(38, 10)

_MARGIN_MM = 8
_TITLE_MM = 14
_GAP_MM = 5
_NARROWEST_MM = 60
_SMALLEST_CELL_MM = 4
# What a place at the edge needs for its name.
_NAME_ROOM = Size(20, 12)


class _Bands(NamedTuple):
    """The heights of the title and the legend on a board of some width."""

    margin: float
    title: float
    legend: float
    scale: float

    @property
    def above(self) -> float:
        return self.margin + self.title

    @property
    def below(self) -> float:
        return self.margin + (self.legend + _GAP_MM * self.scale if self.legend else 0)

    def on(self, size: Size) -> Frame:
        width = size.width - 2 * self.margin
        title = Box(self.margin, self.margin, width, 0.8 * self.title) if self.title else None
        legend = Box(self.margin, size.height - self.margin - self.legend, width, self.legend) if self.legend else None
        room = Box(self.margin, self.above, width, size.height - self.above - self.below)
        return Frame(size, room, title, legend, self.scale)


def _bands(keys: Any, entries: int, width: float, *, with_margins: bool) -> _Bands:
    scale = min(2, max(1, round(width / 350, 1)))
    margin = units.length(keys["margin"]) if "margin" in keys else _MARGIN_MM * scale
    columns = max(1, int((width - 2 * margin if with_margins else width) / (LEGEND_ENTRY.width * scale)))
    rows = math.ceil(entries / columns) if keys.get("legend", True) else 0
    has_title = keys.get("title", "image" not in keys)
    return _Bands(margin, _TITLE_MM * scale if has_title else 0, rows * LEGEND_ENTRY.height * scale, scale)


def framed_cells(cell_map: CellMap, keys: Any, entries: int) -> tuple[CellMap, Frame]:
    """`entries` is the length of the legend. Raises GameError if the map does not fit."""
    box = cell_map.box
    if "size" not in keys:
        width = max(box.width, _NARROWEST_MM)
        bands = _bands(keys, entries, width, with_margins=False)
        size = Size(width + 2 * bands.margin, box.height + bands.above + bands.below)
        if max(size) > limits.LENGTH_MM:
            message = f"the board would be {size}, over the limit of {limits.LENGTH_MM:,} mm"
            raise refusal("limit", keys.get("cell", keys).where, message, "make 'cell' smaller")
        return cell_map, bands.on(size)
    size = units.card_size(keys["size"])
    frame = _bands(keys, entries, size.width, with_margins=True).on(size)
    share = min(frame.map.width / box.width, frame.map.height / box.height)
    width = math.floor(10 * share * cell_map.lattice.width + 1e-6) / 10
    if "cell" not in keys and width >= _SMALLEST_CELL_MM:
        return replace(cell_map, lattice=replace(cell_map.lattice, width=width)), frame
    if share < 1 - 1e-6 and not ("template" in keys and "cell" in keys):
        message = f"a board of {size} has room for cells of only {max(0, width):g} mm"
        raise refusal("too-large", keys["size"].where, message, "remove 'size', or make it larger or 'cell' smaller")
    return cell_map, frame


def framed_places(place_map: PlaceMap, keys: Any, entries: int, problems: list[Problem]) -> tuple[PlaceMap, Frame]:
    """With its places in mm from the board's top left."""
    spread = paths.box_round((place.x, place.y) for place in place_map.places.values())
    is_fitted = bool(keys.get("fit")) or is_on_the_globe(keys["places"])
    if "size" in keys:
        size = units.card_size(keys["size"])
    elif is_fitted:
        size = PAPERS["a3"].turned() if spread.width > spread.height else PAPERS["a3"]
    else:
        width = max(spread.right + max(spread.x, _NAME_ROOM.width), _NARROWEST_MM)
        below = _bands(keys, entries, width, with_margins=True).below
        height = max(spread.bottom, 0) + _NAME_ROOM.height + below
        size = Size(min(width, limits.LENGTH_MM), min(height, limits.LENGTH_MM))
    frame = _bands(keys, entries, size.width, with_margins=True).on(size)
    is_upwards = keys.get("origin") == "bottom"
    if is_fitted:
        matrix = _fitting(spread, frame.map, is_upwards=is_upwards)
    else:
        matrix = (1, 0, 0, -1, 0, size.height) if is_upwards else paths.IDENTITY
    points = {key: paths.apply(matrix, place.x, place.y) for key, place in place_map.places.items()}
    places = {key: replace(place_map.places[key], x=x, y=y) for key, (x, y) in points.items()}
    place_map = replace(place_map, places=places)
    return place_map, _cleared(frame._replace(map=Box(0, 0, *size)), place_map, keys, problems)


def _fitting(spread: Box, room: Box, *, is_upwards: bool) -> paths.Matrix:
    across, down = (max(1, side - 2 * kept) for side, kept in zip(room[2:], _NAME_ROOM, strict=True))
    scale = min(across / (spread.width or 1e-9), down / (spread.height or 1e-9))
    centred = paths.shift(-spread.x - spread.width / 2, -spread.y - spread.height / 2)
    upright = -scale if is_upwards else scale
    return paths.then(centred, (scale, 0, 0, upright, room.x + room.width / 2, room.y + room.height / 2))


def _cleared(frame: Frame, place_map: PlaceMap, keys: Any, problems: list[Problem]) -> Frame:
    """The title and the legend give way to a place. Raises GameError for one that is off the board."""
    places = list(place_map.places.values())
    if outside := [place for place in places if not frame.map.holds(place.x, place.y)]:
        others = f" and {len(outside) - 1:,} more are" if len(outside) > 1 else " is"
        message = f"'{excerpt(outside[0].id)}'{others} off the board, which is {frame.size}"
        hint = "x and y are in mm from the top left: change them or the size, or give the board 'fit: true'"
        raise refusal("off-board", outside[0].where, message, hint)
    if frame.title and any(frame.title.grown(PLACE_MM / 2).holds(place.x, place.y) for place in places):
        frame = frame._replace(title=None)
    legend = frame.legend if "template" not in keys else None
    if hidden := [place for place in places if legend and legend.grown(PLACE_MM / 2).holds(place.x, place.y)]:
        message = f"'{excerpt(hidden[0].id)}' is where the legend goes, so the legend is left out"
        problems.append(
            warning("no-room", hidden[0].where, message, "make the board taller, or give it 'legend: false'")
        )
        frame = frame._replace(legend=None)
    return frame
