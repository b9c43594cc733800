"""Readers for the keys of text that take more than one form."""

from typing import Any

from pnpkit.drawing.colours import CLEAR
from pnpkit.model.game import Game
from pnpkit.templating.markup import Edging
from pnpkit.templating.properties import Extent, in_mm, listed, read_colour, read_extent, read_name, read_thickness

# The name under which a face's second drawing is told what its first one showed. See layout/settling.py.
ANSWERS = "_answers"
# Only a side that has another after it, to continue on, has this name.
MAY_CONTINUE = "_may_continue"
# The name under which a back gets the text that did not fit on the front.
CONTINUED = "continued"

# Each key whose text depends on one of those names.
NEEDED_NAMES = (("avoid", ANSWERS), ("same_size", ANSWERS), ("continue", MAY_CONTINUE))

_TIGHTEST_ARC_MM = 2


def read_outline(value: Any, game: Game) -> Edging | None:
    """A colour, `[colour, width]` or `{colour: black, width: 0.4}`."""
    keys = value if isinstance(value, dict) else dict(zip(("colour", "width", "more"), listed(value), strict=False))
    if "colour" not in keys or not keys.keys() <= {"colour", "width"}:
        raise ValueError("an outline is a colour, and perhaps a width: write it like {colour: black, width: 0.4}")
    colour = read_colour(keys["colour"] or "none", game)
    width = read_thickness(keys["width"], game) if keys.get("width", "") != "" else None
    return None if colour == CLEAR or width == 0 else Edging(colour, width)


def read_ids(value: Any, game: Game) -> tuple[str, ...]:
    return tuple(name for name in (read_name(each, game) for each in listed(value)) if name)


def read_arc(value: Any, game: Game) -> Extent:
    radius = read_extent(value, game)
    if 0 < abs(in_mm(radius, 100)) < _TIGHTEST_ARC_MM:
        raise ValueError(f"'{value}' is too tight a curve: write a radius of {_TIGHTEST_ARC_MM} mm or more")
    return radius
