"""The properties that a template's elements take. The same table reads them and gives the JSON Schema."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any, NamedTuple

from pnpkit import limits, units
from pnpkit.drawing.colours import WHITE, Colour
from pnpkit.drawing.items import CONTENT, DECORATION, ESSENTIAL, STAMP
from pnpkit.drawing.patterns import MOTIFS
from pnpkit.model.game import Game
from pnpkit.problems import suggest
from pnpkit.templating.expressions.values import truth

# Reads a property's text, or an expression's result. Raises ValueError("what is wrong: the remedy").
Reader = Callable[[Any, Game], Any]


class Share(float):
    """A percentage, as a fraction of the parent's width or height."""


class Fraction(float):
    """A table column's share of the width that is left over."""


class Property(NamedTuple):
    read: Reader
    doc: str
    options: tuple[str, ...] = ()


def _length(value: Any, game: Game, unit: str = "mm") -> float:
    if isinstance(value, int | float) and unit == "mm" and abs(value) <= limits.LENGTH_MM:
        return value
    return units.length(str(value), unit=unit)


def _extent(value: Any, game: Game) -> float:
    if isinstance(value, str) and value.rstrip().endswith("%"):
        return Share(units.length(value, of=1))
    return _length(value, game)


def _position(value: Any, game: Game) -> float | str:
    return "center" if value in ("center", "centre") else _extent(value, game)


def _at_least(least: float, read: Reader) -> Reader:
    def checked(value: Any, game: Game) -> float:
        found: float = read(value, game)
        if found < least - 1e-9:
            raise ValueError(f"'{value}' is too small: make it larger")
        return found

    return checked


def _sides(value: Any, game: Game) -> tuple[float, ...]:
    """Top, right, bottom and left, from one to four lengths, as in CSS."""
    parts = value if isinstance(value, list) else str(value).split() if isinstance(value, str) else [value]
    if not 1 <= len(parts) <= 4:
        raise ValueError(f"'{value}' is not one to four lengths: write it like 2, or [1, 3]")
    order = ((0, 0, 0, 0), (0, 1, 0, 1), (0, 1, 2, 1), (0, 1, 2, 3))[len(parts) - 1]
    return tuple(_extent(parts[index], game) for index in order)


def _number(least: float, most: float) -> Reader:
    def read(value: Any, game: Game) -> float:
        text = str(value).strip()
        try:
            number = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        except ValueError:
            number = least - 1
        if not least <= number <= most:
            raise ValueError(f"'{value}' is out of place here: write a number from {least:g} to {most:g}")
        return number

    return read


def _colour(value: Any, game: Game) -> Colour | None:
    if value in ("none", "transparent"):
        return None
    try:
        return game.colour(str(value))
    except ValueError:
        hint = suggest(str(value), game.palette)
        raise ValueError(f"'{value}' is not a colour: write a CSS name or a quoted \"#cc3300\", or {hint}") from None


def _paint(value: Any, game: Game) -> Colour | tuple[Colour, ...] | None:
    if not isinstance(value, list):
        return _colour(value, game)
    if len(value) < 2:
        raise ValueError("a gradient needs two colours or more: write it like [gold, white]")
    stops = [_colour(item, game) for item in value]
    clear = next(filter(None, stops), WHITE).faded(0)
    return tuple(stop or clear for stop in stops)


def _weight(value: Any, game: Game) -> float:
    named = {"light": 300, "regular": 400, "normal": 400, "medium": 500, "semibold": 600, "bold": 700, "black": 900}
    return named.get(str(value)) or float(_number(100, 1000)(value, game))


def _flag(value: Any, game: Game) -> bool:
    if isinstance(value, str) and value.lower() not in ("true", "false", "yes", "no"):
        raise ValueError(f"'{value}' is not true or false: write one of them")
    return truth(value)


def _columns(value: Any, game: Game) -> tuple[float, ...]:
    if not isinstance(value, list):
        return (Fraction(1),) * int(_number(1, limits.COLUMNS)(value, game))
    shares = _number(0.01, 1000)
    return tuple(Fraction(shares(i[:-2], game)) if str(i).endswith("fr") else _extent(i, game) for i in value)


def _dashes(value: Any, game: Game) -> tuple[float, ...]:
    return tuple(_at_least(0.01, _length)(item, game) for item in (value if isinstance(value, list) else [value]))


def _name(value: Any, game: Game) -> str:
    if isinstance(value, list | dict):
        raise ValueError("this is a list or a mapping: write one name")
    return value if isinstance(value, str) else str(value)


def choice(doc: str, *options: str) -> Property:
    def read(value: Any, game: Game) -> str:
        word = str(value).lower().replace("centre", "center")
        if word not in options:
            raise ValueError(f"'{value}' is not one of its values: {suggest(word, options)}")
        return word

    return Property(read, doc, options)


def name(doc: str) -> Property:
    return Property(_name, doc)


_SIZE = _at_least(0, _extent)
_THICKNESS = _at_least(0, _length)
_FONT_SIZE = _at_least(units.POINT, lambda value, game: _length(value, game, "pt"))

PLACE = MappingProxyType(
    {
        "x": Property(_position, "From the parent's left edge, or `center`."),
        "y": Property(_position, "From the parent's top edge, or `center`."),
        "right": Property(_extent, "From the parent's right edge."),
        "bottom": Property(_extent, "From the parent's bottom edge."),
        "inset": Property(_sides, "From all four edges: one to four lengths, as in CSS."),
        "width": Property(_SIZE, "Default: the room that is left or, in a row, what the content needs."),
        "height": Property(_SIZE, "Default: the room that is left or, in a stack, what the content needs."),
        "grow": Property(_number(0, 1000), "In a row or stack, this element's share of the spare room."),
        "rotate": Property(_number(-3600, 3600), "Degrees clockwise about its centre."),
        "flip": Property(_flag, "Draw it mirrored, left for right."),
        "opacity": Property(_number(0, 1), "From 0 to 1."),
        "clip": Property(_flag, "Hide what falls outside its box."),
        "mirror": Property(_flag, "`false` keeps its contents left to right in a right-to-left language."),
        "role": choice(
            "Low ink drops `decoration` and leaves `essential` as it is. A changed `stamp` needs no reprint.",
            *(CONTENT, DECORATION, ESSENTIAL, STAMP),
        ),
        "id": name("Names its group in SVG. In a template that `extends` another, changes the element with this id."),
    }
)

LOOK = MappingProxyType(
    {
        "fill": Property(_paint, "A colour, or a list of colours for a gradient."),
        "angle": Property(_number(-360, 360), "The gradient's direction: 0 runs down, and 90 to the right."),
        "radial": Property(_flag, "Run the gradient outwards from the centre."),
        "stroke": Property(_colour, "The outline's colour."),
        "stroke_width": Property(_THICKNESS, "Default: 0.3 mm."),
        "dash": Property(_dashes, "The lengths of dashes and gaps."),
        "radius": Property(_THICKNESS, "Rounds the corners."),
        "pattern": choice("A pattern over the fill.", "none", *MOTIFS),
        "pattern_colour": Property(_colour, "Default: a lighter or darker shade of the fill."),
        "pattern_size": Property(_at_least(0.5, _length), "The size of one repeat. Default: 6 mm."),
        "padding": Property(_sides, "Room between the box and its content: one to four lengths, as in CSS."),
    }
)

# An element passes these down to all that it holds.
TEXT = MappingProxyType(
    {
        "font": name("`body`, `heading`, a family's name, or a file in fonts/. Default: body."),
        "size": Property(_FONT_SIZE, "In pt, unless it has a unit. Default: 10."),
        "min_size": Property(_FONT_SIZE, "Text shrinks to this to fit. Default: 70% of `size`, but at least 5."),
        "colour": Property(_colour, "Of text and icons. Default: ink."),
        "weight": Property(_weight, "`bold`, or a number from 100 to 1000."),
        "italic": Property(_flag, "Slanted text."),
        "case": choice("Changes the letters by the language's rules.", "none", "upper", "lower"),
        "leading": Property(_number(0.5, 5), "The line spacing, as a multiple of the size. Default: 1.2."),
        "spacing": Property(_number(-0.2, 2), "Extra room after each letter, as a multiple of the size."),
        "align": choice("`start` and `end` follow the text's direction.", "start", "center", "end", "left", "right"),
        "valign": choice("Where text stands in a box that is taller.", "top", "middle", "center", "bottom"),
        "lines": Property(_number(0, 1000), "The most lines that text may take."),
    }
)

GAP = Property(_THICKNESS, "Room between the children.")
ITEMS = choice("Where children stand across the flow.", "start", "center", "end", "stretch")
JUSTIFY = choice("Where spare room goes along the flow.", "start", "center", "end", "between")
WRAP = Property(_flag, "Start another line when the row is full.")
COLUMNS = Property(_columns, "A number of equal columns, or a list of widths, in which `1fr` is a share of the rest.")
CELL_PADDING = Property(_sides, "The padding of each cell. Default: 1 mm.")
RULE = Property(_colour, "The colour of the lines between cells.")
CORNERS = Property(_number(3, 100), "The corners of a polygon, or the points of a star. Default: 5.")
VIEW = Property(_dashes, "The width and height that the path's numbers span. Default: the numbers are mm.")
SAFE = Property(_THICKNESS, "How far text must stay inside the edge. Default: 3 mm, and less on small cards.")
ZOOM = Property(_number(0.05, 20), "Scales the whole layout. `{{ deck.scale }}` fits a poker layout to any size.")
