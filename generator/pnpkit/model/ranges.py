"""Ranges as `each` takes them: `1..13`, `10..50 by 10`, `01..12` and `A..F`."""

import re
from collections.abc import Iterator

from msgspec import Struct

_RANGE = re.compile(r"(-?\d{1,15}|[A-Za-z]) *\.\. *(-?\d{1,15}|[A-Za-z])(?: +by +(\d{1,15}))?", re.ASCII)
_LIKE_RANGE = re.compile(r"-?\d[\d.]* *(?:\.{2,}|…) *-?\d.*")


class TextRange(Struct, frozen=True):
    """Knows its length before it makes any text. `numbers` are code points if it is of letters."""

    numbers: range
    of_letters: bool
    digits: int

    def __len__(self) -> int:
        return len(self.numbers)

    def __iter__(self) -> Iterator[str]:
        return (chr(number) if self.of_letters else str(number).zfill(self.digits) for number in self.numbers)


def text_range(text: str) -> TextRange | None:
    """None for text that is not meant as a range. Raises ValueError for one that is wrongly written."""
    match = _RANGE.fullmatch(text.strip())
    if match is None:
        if _LIKE_RANGE.fullmatch(text.strip()):
            raise ValueError("has no whole numbers round two dots")
        return None
    first, last, step = match[1], match[2], int(match[3] or 1)
    if (first.islower(), first.isupper()) != (last.islower(), last.isupper()):
        raise ValueError("must join two numbers, two capitals or two small letters")
    if step == 0:
        raise ValueError("has steps of 0")
    start, end = (ord(first), ord(last)) if first.isalpha() else (int(first), int(last))
    numbers = range(start, end + 1, step) if start <= end else range(start, end - 1, -step)
    digits = max((len(written) for written in (first, last) if written.startswith("0")), default=0)
    return TextRange(numbers, first.isalpha(), digits)
