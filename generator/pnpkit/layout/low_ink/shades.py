"""The colours that stand in for others on white paper."""

from functools import lru_cache

from pnpkit.drawing.colours import BLACK, WHITE, Colour, contrast

# Contrasts with the paper.
PALE = 1.25
VISIBLE = 2.0
DARK = 3.0
READABLE = 4.5

MID_GREY = Colour(0x8C, 0x8C, 0x8C)
GREY = Colour(0x55, 0x55, 0x55)
NEAR_BLACK = Colour(0x22, 0x22, 0x22)

# The most that a colour's channels may differ for it to count as white or cream, and not as a hue.
_NEUTRAL_SPREAD = 48


def is_pale(colour: Colour) -> bool:
    return contrast(colour.over(WHITE), WHITE) <= PALE


def is_whitish(colour: Colour) -> bool:
    solid = colour.solid
    return contrast(solid, WHITE) < 1.3 and max(solid[:3]) - min(solid[:3]) <= _NEUTRAL_SPREAD


def stand_in_for_white(ground: Colour) -> Colour:
    """Where black would show too, as on a wooden board, white may be one side and black the other."""
    return MID_GREY if contrast(ground, BLACK) >= DARK and not is_pale(ground) else NEAR_BLACK


@lru_cache(maxsize=1024)
def darkened(colour: Colour, least_contrast: float) -> Colour:
    """The colour, darkened until it stands out from white. Near-white text becomes near-black."""
    solid = colour.solid
    if is_whitish(solid) and least_contrast >= READABLE:
        return NEAR_BLACK
    shades = (solid.mixed(BLACK, step / 10) for step in range(11))
    return next(shade for shade in shades if contrast(shade, WHITE) >= least_contrast)


@lru_cache(maxsize=1024)
def tint(colour: Colour) -> Colour:
    """The same hue in about a seventh of the ink. Of two colours, the darker still has the darker tint."""
    ink = 1 - min(colour.channels)
    wanted = 0.1 + 0.1 * ink
    return colour if ink <= wanted else WHITE.mixed(colour, wanted / ink).faded(colour.opacity)
