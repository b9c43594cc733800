"""The colours that stand in for others on white paper."""

from functools import lru_cache

from pnpkit.drawing.colours import BLACK, WHITE, Colour, contrast

# Contrasts with the paper.
PALE = 1.25
VISIBLE = 2.0
DARK = 3.0
READABLE = 4.5

GREY = Colour(0x55, 0x55, 0x55)
NEAR_BLACK = Colour(0x22, 0x22, 0x22)

# The most that a colour's channels may differ for it to count as white or cream, and not as a hue.
_NEUTRAL_SPREAD = 48


def is_pale(colour: Colour) -> bool:
    return contrast(colour.over(WHITE), WHITE) <= PALE


@lru_cache(maxsize=1024)
def darkened(colour: Colour, least_contrast: float) -> Colour:
    """The colour, darkened until it stands out from white. Near-white text becomes near-black."""
    solid = colour.solid
    is_whitish = contrast(solid, WHITE) < 1.3 and max(solid[:3]) - min(solid[:3]) <= _NEUTRAL_SPREAD
    if is_whitish and least_contrast >= READABLE:
        return NEAR_BLACK
    shades = (solid.mixed(BLACK, step / 10) for step in range(11))
    return next(shade for shade in shades if contrast(shade, WHITE) >= least_contrast)


@lru_cache(maxsize=1024)
def tint(colour: Colour) -> Colour:
    """The same hue in about a seventh of the ink. Of two colours, the darker still has the darker tint."""
    ink = 1 - min(colour.channels)
    wanted = 0.1 + 0.1 * ink
    return colour if ink <= wanted else WHITE.mixed(colour, wanted / ink).faded(colour.opacity)
