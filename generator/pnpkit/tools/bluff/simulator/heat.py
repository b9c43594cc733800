"""Each tile's traffic, laid over a picture of the board."""

import re
from base64 import b64encode

from msgspec import Struct

from pnpkit.drawing.paths import Box
from pnpkit.mechanics.track.track import Track
from pnpkit.model.load import Loaded
from pnpkit.problems import GameError, refusal
from pnpkit.tools.bluff.simulator.comparison import Comparison, Difference
from pnpkit.tools.bluff.simulator.picture import board_picture
from pnpkit.tools.bluff.simulator.results import Results, Traffic

# From quiet to busy. Each is darker than the last, so the order shows without colour.
SHADES = ("#fffbe0", "#fee69a", "#fdc15a", "#f98d34", "#e8522a", "#b81f32", "#6e0a3c")
_FIRST_DARK_SHADE = 4
_PLAIN_TILE = 30


class HeatSpot(Struct, frozen=True):
    """`change` is given only if it exceeds the noise."""

    traffic: Traffic
    box: Box
    shade: str
    is_dark: bool
    change: Difference | None


class HeatMap(Struct, frozen=True):
    """`picture` is a data URL. If the board can't be drawn it is blank, and `fault` says why."""

    view: Box
    picture: str
    fault: str
    spots: list[HeatSpot]
    legend: list[tuple[str, float]]


def heat_map(loaded: Loaded, track: Track, results: Results, comparison: Comparison | None) -> HeatMap:
    try:
        view, boxes, picture = _real_board(loaded, track)
        fault = ""
    except GameError as failure:
        view, boxes = _plain_grid(track)
        picture, fault = "", str(failure.problems[0])
    # The steps widen, so that a few very busy tiles don't wash out the rest.
    busiest = max(item.landings.mean for item in results.traffic)
    legend = [(shade, busiest * (index / len(SHADES)) ** 1.5) for index, shade in enumerate(SHADES)]
    changes = dict(enumerate(comparison.tiles if comparison else (), 1))
    spots = []
    for item in results.traffic:
        level, change = sum(item.landings.mean >= least for _, least in legend[1:]), changes.get(item.tile)
        real = change if change and change.exceeds_noise else None
        spots.append(HeatSpot(item, boxes[item.tile], SHADES[level], level >= _FIRST_DARK_SHADE, real))
    return HeatMap(view, picture, fault, spots, legend)


def _real_board(loaded: Loaded, track: Track) -> tuple[Box, dict[int, Box], str]:
    svg, boxes = board_picture(loaded, track)
    if missing := [tile.number for tile in track.tiles if tile.number not in boxes]:
        message = f"the board's template has no group with the id 'tile-{missing[0]}'"
        raise refusal("missing-key", track.template.where, message, "give each tile's group such an id")
    view = Box(*map(float, re.findall(r'viewBox="([^"]+)"', svg)[0].replace(",", " ").split()))
    return view, boxes, f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def _plain_grid(track: Track) -> tuple[Box, dict[int, Box]]:
    side, top = _PLAIN_TILE, track.rows - 1
    boxes = {tile.number: Box(tile.column * side, (top - tile.row) * side, side, side) for tile in track.tiles}
    return Box(0, 0, track.columns * side, track.rows * side), {key: box.grown(-1) for key, box in boxes.items()}
