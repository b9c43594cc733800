"""Estimate the room that text takes, from its length alone. The layouts shrink text where an estimate falls short."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from pnpkit.guess import words
from pnpkit.units import CARD_SIZES, POINT, Size

# What a layout's frame and padding take of the card's width and height, and its head and each row of stats, in mm.
SIDES = 13.2
ENDS = 13.0
HEAD = 11.0
STAT_ROW = 10.2
_SMALL_STAT_ROW = 5.2
_ICON = re.compile(r":[a-z][\w-]{1,40}:")

_LETTER_EMS = 0.52
_LEADING = 1.22
_PARAGRAPH_GAP = 1.4
_FEW_STATS = 5
_LONG_TEXT = 400
_BREAK = re.compile(r"(?i)<br ?/?>|</(?:p|li)>(?!\s*$)")
_STYLING = re.compile(r"(?i)</?(?:b|i|u|em|strong|p|ul|ol|li)>|\*\*")

Key = TypeVar("Key")


def unzoomed(size: Size) -> Size:
    """The size that a layout works in, before `deck.scale` fits it to the card."""
    scale = (min(size) / CARD_SIZES["poker"].width) ** 0.7
    return Size(size.width / scale, size.height / scale)


def breadth(text: str) -> int:
    """In letters, of which a Chinese, Japanese or Korean character takes two, and an icon three."""
    text = _ICON.sub("xxx", text) if ":" in text else text
    return len(text) if text.isascii() else len(text) + sum(letter >= "\u2e80" for letter in text)


def text_height(paragraphs: Iterable[str], points: float, width: float) -> float:
    per_line = width / (points * POINT * _LETTER_EMS)
    height = 0.0
    for paragraph in paragraphs:
        printed = _STYLING.sub("", _BREAK.sub("\n", paragraph)) if "<" in paragraph or "**" in paragraph else paragraph
        lines = sum(max(1, math.ceil(breadth(line) / per_line)) for line in printed.split("\n"))
        height += lines * points * POINT * _LEADING + _PARAGRAPH_GAP
    return height


def are_long_by_nature(lengths: Sequence[int]) -> bool:
    """Whether many cards have this much text, as spells do. One huge text among short ones is more likely a slip."""
    return sum(length > _LONG_TEXT for length in lengths) >= max(3, len(lengths) / 10)


def worth_printing(stats: Mapping[Key, str]) -> list[Key]:
    """A dash is no stat, and among many stats a zero is only clutter."""
    filled = [key for key, text in stats.items() if len(text) > 1 or (text and text not in words.NOTHING)]
    return filled if len(filled) <= _FEW_STATS else [key for key in filled if str(stats[key]) not in ("0", "0.0")]


def stats_height(stats: Sequence[tuple[str, str]], width: float, *, are_small: bool) -> float:
    """Small stats have their labels beside them."""
    if not are_small:
        return STAT_ROW * stat_rows(stats, width)
    return _SMALL_STAT_ROW * _rows(
        (breadth(label) * 1.15 + breadth(value) * 1.6 + 4.4 for label, value in stats), width
    )


def stat_rows(stats: Iterable[tuple[str, str]], width: float) -> int:
    """How many rows these labels and values fill."""
    breadths = (max(breadth(label) * 1.25, breadth(value) * (2.4 if len(value) < 5 else 1.7)) for label, value in stats)
    return _rows((max(9, inside + 3.4) + 1 for inside in breadths), width)


def _rows(chips: Iterable[float], width: float) -> int:
    rows, used = 0, width + 3
    for chip in chips:
        rows, used = (rows + 1, chip) if used + chip > width + 3 else (rows, used + chip)
    return rows
