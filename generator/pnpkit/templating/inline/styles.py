"""Styles for words inside a text: a template's named styles, and those that game.yaml gives its keywords."""

from collections.abc import Callable, Mapping
from typing import Any

from pnpkit.drawing.colours import CLEAR, Colour
from pnpkit.model.game import Game
from pnpkit.problems import Problem, error
from pnpkit.sources.values import Fields, Scalar
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.keys import TEXT
from pnpkit.templating.markup import SpanStyle

# Each of a template's named styles, as a function of a card's values.
TagStyles = Mapping[str, Callable[[Names], SpanStyle]]


def span_style(keys: Mapping[str, Any]) -> SpanStyle:
    """From keys that have been read. A blank is not given."""
    given = {key: value for key, value in keys.items() if value != ""}
    if given.get("colour") == CLEAR:
        del given["colour"]
    return SpanStyle(**given)


def written_style(keys: Fields, game: Game) -> tuple[SpanStyle, list[Problem]]:
    """From keys in game.yaml. One that is wrong is left out, and has a problem."""
    given, problems = {}, []
    for key, value in keys.items():
        try:
            given[key] = TEXT[key].read(value, game)
        except ValueError as failure:
            message, _, hint = str(failure).partition(": ")
            problems.append(error("value", value.where, message, hint))
    return span_style(given), problems


def written_colour(text: Scalar | None, game: Game) -> tuple[Colour | None, list[Problem]]:
    style, problems = written_style(Fields([("colour", text)] if text else []), game)
    return style.colour, problems
