"""Share a card's height between its art and its text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pnpkit.guess import room

_TEXT_POINTS = (10.5, 9.5, 8.5, 7.5)
_HEADLINES = ((10, 28), (16, 24), (30, 20), (60, 16), (110, 14), (180, 12))
_LEAST_ART = 14
# The art comes in steps, so that most of a deck's cards have the same.
_STEP = 4


class Shares(NamedTuple):
    art: float
    points: float


def shares(spare: float, paragraphs: Sequence[str], width: float, *, most_art: float, has_picture: bool) -> Shares:
    """A picture makes text smaller before it gives way itself. A mere emblem takes only what is left."""
    wanted = min(most_art, 28) if has_picture else _LEAST_ART + 2
    left, points = spare, _TEXT_POINTS[0]
    for points in _TEXT_POINTS if has_picture else _TEXT_POINTS[:2]:
        left = spare - (room.text_height(paragraphs, points, width) + 2 if paragraphs else 0)
        if left >= wanted:
            break
    if left >= most_art:
        return Shares(most_art, points)
    if left >= _LEAST_ART:
        return Shares(_LEAST_ART + (left - _LEAST_ART) // _STEP * _STEP, points)
    return Shares(_LEAST_ART - 4 if has_picture else 0, points)


def corner_width(cost: str) -> float:
    """A disc for a number or one pip, and wider for more."""
    letters = room.breadth(re.sub(r"\{[^}]*\}|:[\w-]+:", "xx", cost))
    return 8.8 if letters < 3 else min(26, 3 + 2.2 * letters)


def headline_points(text: str) -> int:
    breadth = room.breadth(text)
    return next((points for most, points in _HEADLINES if breadth <= most), 11)
