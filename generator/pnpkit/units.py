"""Lengths, and the named sizes of cards and paper. Every length in pnpkit is in mm."""

import re
from types import MappingProxyType
from typing import NamedTuple

from pnpkit import limits
from pnpkit.problems import suggest

INCH = 25.4
POINT = INCH / 72

_UNITS = MappingProxyType({"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT})
_LENGTH = re.compile(r'\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(mm|cm|in|"|pt|%)?\s*', re.IGNORECASE)


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} × {round(self.height, 2):g} mm"


CARD_SIZES = MappingProxyType(
    {
        "poker": Size(63.5, 88.9),
        "bridge": Size(57.15, 88.9),
        "mini": Size(44.45, 63.5),
        "mini-us": Size(41, 63),
        "mini-euro": Size(44, 68),
        "euro": Size(59, 92),
        "tarot": Size(70, 120),
        "square": Size(70, 70),
        "small-square": Size(63.5, 63.5),
        "jumbo": Size(88.9, 139.7),
    }
)
PAPERS = MappingProxyType(
    {
        "a4": Size(210, 297),
        "letter": Size(215.9, 279.4),
        "a3": Size(297, 420),
        "a5": Size(148, 210),
        "legal": Size(215.9, 355.6),
        "tabloid": Size(279.4, 431.8),
    }
)


def length(text: str, *, of: float | None = None, unit: str = "mm") -> float:
    """Read `3`, `3mm`, `0.125in`, `9pt` or, when `of` gives the whole, `50%`."""
    match = _LENGTH.fullmatch(text)
    if not match:
        raise ValueError(f"'{text}' is not a length: write a number with mm, cm, in or pt, such as 2.5mm")
    number, written = float(match[1]), (match[2] or unit).lower()
    if written != "%":
        result = number * _UNITS[written]
    elif of is not None:
        result = number * of / 100
    else:
        raise ValueError(f"'{text}' is a percentage of nothing here: write it in mm, cm, in or pt")
    if not abs(result) <= limits.LENGTH_MM:
        raise ValueError(f"'{text}' is over the limit of {limits.LENGTH_MM:,} mm")
    return result


def card_size(text: str) -> Size:
    """Read a name such as `poker` or `mini US landscape`, `60x90`, `2.5 x 3.5in`, or one length for both sides."""
    return _size(text, CARD_SIZES | PAPERS, "size")


def paper_size(text: str) -> Size:
    return _size(text, dict(PAPERS), "paper")


def _size(text: str, named: dict[str, Size], what: str) -> Size:
    words = re.split(r"[\s,_]+|(?<=[a-z])-(?=[a-z])", text.strip().lower())
    turn = next((word for word in words if word in ("landscape", "portrait")), "")
    rest = [word for word in words if word != turn]
    size = named.get("-".join(rest)) or _measured(text.lower().replace(turn, "").strip(" ,-") if turn else text)
    if size is None:
        hint = suggest("-".join(rest), named)
        raise ValueError(f"unknown {what} '{text}': {hint} Or give width and height, such as 60x90mm")
    if min(size) < 5:
        raise ValueError(f"the {what} '{text}' is {size}, and the least is 5 mm a side: add a unit, such as 2.5x3.5in")
    if turn and (size.width > size.height) != (turn == "landscape"):
        return size.turned()
    return size


def _measured(text: str) -> Size | None:
    sides = re.split(r"[xX×]", re.sub(r"(?<=\d),(?=\d)", ".", text))
    last = _LENGTH.fullmatch(sides[-1])
    if len(sides) > 2 or not last or not _LENGTH.fullmatch(sides[0]):
        return None
    return Size(length(sides[0], unit=last[2] or "mm"), length(sides[-1]))
