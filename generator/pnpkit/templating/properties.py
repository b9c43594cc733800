"""How a template's keys are read. A record of keys is a NamedTuple whose fields are annotated with their `Property`.

So a key's type, default, reader and doc stand in one place, from which its schema and its row in the docs come too.
"""

from collections.abc import Callable, Mapping
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from pnpkit import limits, units
from pnpkit.drawing.colours import CLEAR, WHITE, Colour
from pnpkit.model.game import Game
from pnpkit.problems import suggest
from pnpkit.templating.expressions.values import truth

# Reads a key's text, or an expression's result. Raises ValueError("what is wrong: the remedy").
Reader: TypeAlias = Callable[[Any, Game], Any]


class Property(NamedTuple):
    read: Reader
    doc: str
    options: tuple[str, ...] = ()


@cache
def table_of(record: type) -> Mapping[str, Property]:
    return MappingProxyType({key: hint.__metadata__[0] for key, hint in record.__annotations__.items()})


class Percentage(NamedTuple):
    """A share of the parent's width or height."""

    share: float


class Spare(NamedTuple):
    """A column's shares of the width that is left over."""

    shares: float


class Blend(NamedTuple):
    """A gradient's colours."""

    stops: tuple[Colour, ...]


Extent: TypeAlias = float | Percentage
# Top, right, bottom and left.
Sides: TypeAlias = tuple[Extent, Extent, Extent, Extent]


def in_mm(extent: Extent, whole: float) -> float:
    return extent.share * whole if isinstance(extent, Percentage) else extent


def read_length(value: Any, game: Game, unit: str = "mm") -> float:
    if isinstance(value, int | float) and unit == "mm" and abs(value) <= limits.LENGTH_MM:
        return value
    return units.length(str(value), unit=unit)


def read_extent(value: Any, game: Game) -> Extent:
    if isinstance(value, str) and value.rstrip().endswith("%"):
        return Percentage(units.length(value, of=1))
    return read_length(value, game)


def read_position(value: Any, game: Game) -> Extent | str:
    return "center" if value in ("center", "centre") else read_extent(value, game)


def at_least(least: float, read: Reader) -> Reader:
    def checked(value: Any, game: Game) -> Extent:
        extent: Extent = read(value, game)
        if in_mm(extent, 1) < least - 1e-9:
            raise ValueError(f"'{value}' is too small: make it larger")
        return extent

    return checked


read_size = at_least(0, read_extent)
read_thickness = at_least(0, read_length)
read_font_size = at_least(units.POINT, lambda value, game: read_length(value, game, "pt"))


def read_sides(value: Any, game: Game) -> Sides:
    """From one to four lengths, as in CSS."""
    written = value.split() if isinstance(value, str) else listed(value)
    if not 1 <= len(written) <= 4:
        raise ValueError(f"'{value}' is not one to four lengths: write it like 2, or [1, 3]")
    lengths = [read_extent(length, game) for length in written]
    top = lengths[0]
    right = lengths[1] if len(lengths) > 1 else top
    bottom = lengths[2] if len(lengths) > 2 else top
    left = lengths[3] if len(lengths) > 3 else right
    return top, right, bottom, left


def number_from(least: float, most: float) -> Reader:
    def read(value: Any, game: Game) -> float:
        text = str(value).strip()
        try:
            number = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        except ValueError:
            number = None
        if number is None or not least <= number <= most:
            raise ValueError(f"'{value}' is out of place here: write a number from {least:g} to {most:g}")
        return number

    return read


def read_colour(value: Any, game: Game) -> Colour:
    if value in ("none", "transparent"):
        return CLEAR
    try:
        return game.colour(str(value))
    except ValueError:
        hint = suggest(str(value), game.palette)
        raise ValueError(f"'{value}' is not a colour: write a CSS name or a quoted \"#cc3300\", or {hint}") from None


def read_paint(value: Any, game: Game) -> Colour | Blend:
    if not isinstance(value, list):
        return read_colour(value, game)
    if len(value) < 2:
        raise ValueError("a gradient needs two colours or more: write it like [gold, white]")
    stops = [read_colour(stop, game) for stop in value]
    # A blend to clear black would go grey on its way.
    clear = next((stop for stop in stops if stop != CLEAR), WHITE).faded(0)
    return Blend(tuple(clear if stop == CLEAR else stop for stop in stops))


def read_weight(value: Any, game: Game) -> float:
    named = {"light": 300, "regular": 400, "normal": 400, "medium": 500, "semibold": 600, "bold": 700, "black": 900}
    return named.get(str(value)) or float(number_from(100, 1000)(value, game))


def read_flag(value: Any, game: Game) -> bool:
    if isinstance(value, str) and value.lower() not in ("true", "false", "yes", "no"):
        raise ValueError(f"'{value}' is not true or false: write one of them")
    return truth(value)


def read_columns(value: Any, game: Game) -> tuple[Extent | Spare, ...]:
    if not isinstance(value, list):
        return (Spare(1),) * int(number_from(1, limits.COLUMNS)(value, game))
    read_shares = number_from(0.01, 1000)
    return tuple(
        Spare(read_shares(column[:-2], game)) if str(column).endswith("fr") else read_extent(column, game)
        for column in value
    )


def read_lengths(value: Any, game: Game) -> tuple[float, ...]:
    return tuple(at_least(0.01, read_length)(length, game) for length in listed(value))


def read_name(value: Any, game: Game) -> str:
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


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
