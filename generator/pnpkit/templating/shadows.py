"""The `shadow` key."""

from typing import Any, NamedTuple

from pnpkit.drawing.colours import BLACK, Colour
from pnpkit.model.game import Game
from pnpkit.templating.properties import listed, read_colour, read_length

_USUAL_COLOUR = BLACK.faded(0.5)
_MOST_BLUR_MM = 50


class Shadow(NamedTuple):
    """In mm, to the right and down. `blur` is the width over which its edge fades."""

    dx: float
    dy: float
    blur: float = 0
    colour: Colour = _USUAL_COLOUR


def read_shadow(value: Any, game: Game) -> Shadow | None:
    """`[dx, dy]`, and then a blur, a colour or both. A spreadsheet's cell has spaces in place of commas."""
    if value in ("none", "false"):
        return None
    words = value.split(maxsplit=3) if isinstance(value, str) else listed(value)
    colour = _USUAL_COLOUR
    if len(words) > 2 and str(words[-1])[:1] not in "0123456789.+-":
        *words, written = words
        colour = read_colour(written, game)
    if len(words) not in (2, 3):
        raise ValueError("a shadow needs its distance right and down: write it like [1, 1], or [1, 1, 2, black]")
    dx, dy, blur = [*(read_length(word, game) for word in words), 0][:3]
    if not 0 <= blur <= _MOST_BLUR_MM:
        raise ValueError(f"a shadow can't have a blur of {blur:g} mm: write from 0 to {_MOST_BLUR_MM}")
    return Shadow(dx, dy, blur, colour)
