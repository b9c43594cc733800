"""Keys that do nothing where they stand."""

from collections.abc import Iterator, Mapping

from pnpkit.language.translator import OWN
from pnpkit.problems import Problem, warning
from pnpkit.sources.values import Fields, Scalar, Value, where_of
from pnpkit.templating.keys import TEXT
from pnpkit.templating.nodes import Grammar
from pnpkit.templating.phrases import context_of

_FREE_PLACES = ("x", "y", "right", "bottom", "inset")
# Each key that only modifies another, with that other.
_MODIFIERS = (
    ("pattern_colour", "pattern"),
    ("pattern_size", "pattern"),
    ("stroke_width", "stroke"),
    ("dash", "stroke"),
    ("clearance", "avoid"),
)
_PICTURES = ("image", "icon")
_OUTLINES = ("shape", "path")
_LETTERED = ("track", "map", "legend")


def idle_keys(
    name: str, written: Fields, given: Mapping[str, Value], kind: Grammar, parent: Grammar | None
) -> Iterator[Problem]:
    """Only keys `written` on the element count, since a style serves many. `given` has its styles' keys too."""
    for key, value in written.items():
        where = where_of(key, value.where)
        if value != "" and (reason := _reason(key, name, given, kind, parent)) and context_of(where) != OWN:
            yield warning("idle-key", where, f"'{key}' does nothing {reason[0]}", reason[1])


def _reason(
    key: str, name: str, given: Mapping[str, Value], kind: Grammar, parent: Grammar | None
) -> tuple[str, str] | None:
    """Why the key is idle, and the remedy."""
    held = parent.holds if parent else "free"
    if key in _FREE_PLACES and held != "free":
        return "in a stack, row, grid or table", "use padding or gap, or put the element in a group"
    if key == "grow" and held == "free":
        return "outside a stack or row", "give a width or height"
    if key == "width" and held == "cells":
        return "in a grid or table", "set the parent's columns"
    if key in ("angle", "radial") and not _may_be_gradient(given.get("fill")):
        return "without a gradient", "give fill a list of colours, such as [gold, white]; to turn it, use rotate"
    needed = dict(_MODIFIERS).get(key)
    # A line with no paint of its own is stroked in the text's colour.
    is_line = needed == "stroke" and name in _OUTLINES and "fill" not in given and "pattern" not in given
    if needed and needed not in given and not is_line and (name, needed) != ("track", "stroke"):
        return f"without {'an' if needed[0] in 'aeiou' else 'a'} {needed}", f"add '{needed}:'"
    if key in TEXT and kind.holds == "value" and key != "colour" and name not in _LETTERED:
        remedy = "give a width or height" if key == "size" else "remove it, or put it on a text"
        return f"on this {name}, which passes nothing to a text", remedy
    if key in ("avoid", "continue") and "arc" in given:
        return "on an arc", "remove one of them"
    if key == "radius" and not _has_corners_to_round(name, given):
        return "without a rectangle to round", "add a fill, a stroke or 'clip: true', or use a rectangle"
    if key == "focus" and "cover" not in str(given.get("fit")).lower() and "{" not in str(given.get("fit")):
        return "without a crop", "add 'fit: cover'"
    if key == "corners" and _is_other_shape(given, ("polygon", "star")):
        return "on this shape", "use 'shape: polygon' or 'shape: star'"
    return None


def _may_be_gradient(fill: Value | None) -> bool:
    return fill is not None and (not isinstance(fill, Scalar) or "{" in fill)


def _has_corners_to_round(name: str, given: Mapping[str, Value]) -> bool:
    if name in _OUTLINES:
        return name == "shape" and not _is_other_shape(given, ("rectangle", "rect", ""))
    return name in (*_PICTURES, "track") or any(key in given for key in ("fill", "stroke", "pattern", "clip"))


def _is_other_shape(given: Mapping[str, Value], shapes: tuple[str, ...]) -> bool:
    shape = given.get("shape")
    return isinstance(shape, Scalar) and "{" not in shape and shape.lower() not in shapes
