"""A game's `rules`: its Markdown file, and how that is set on pages."""

from typing import Any

from msgspec import Struct

from pnpkit import units
from pnpkit.model.schema import Flag, KeySpec, RecordSpec, TextSpec, Whole
from pnpkit.problems import NOWHERE, Where
from pnpkit.units import POINT, Size

_SMALLEST_PAGE_MM = 40
_TEXT_POINTS = (5, 30)


class Rulebook(Struct, frozen=True):
    """What is None follows from the paper. `text_size` is in points."""

    size: Size | None = None
    columns: int | None = None
    text_size: float | None = None
    contents: bool = False
    booklet: bool = False
    where: Where = NOWHERE

    def page(self, paper: Size) -> Size:
        if self.size:
            return self.size
        return Size(max(paper) / 2, min(paper)) if self.booklet else paper


def _page_size(text: str) -> Size:
    size = units.card_size({"a6": "105x148", "a7": "74x105", "half-letter": "5.5x8.5in"}.get(text.lower(), text))
    if min(size) < _SMALLEST_PAGE_MM:
        raise ValueError(f"a page of {size} is too small to read: the least is {_SMALLEST_PAGE_MM} mm a side")
    return size


def _points(text: str) -> float:
    points = units.length(text, unit="pt") / POINT
    if not _TEXT_POINTS[0] <= round(points, 6) <= _TEXT_POINTS[1]:
        raise ValueError(
            f"'{text}' is no size for a rulebook's text: give {_TEXT_POINTS[0]} to {_TEXT_POINTS[1]} points"
        )
    return points


RULEBOOK = RecordSpec(
    {
        "file": KeySpec(TextSpec(), "The Markdown file.", True),
        "size": KeySpec(
            TextSpec(_page_size, ("a5", "a6", "a7", "half-letter", "poker", "tarot")),
            "A page's size: `a5`, `a6`, `a7`, `half-letter`, a card's size, or width x height. Default: the paper's, or"
            " half of it for a booklet.",
        ),
        "columns": KeySpec(Whole(1, 4), "Columns on a page. Default: two if there is room for them."),
        "text_size": KeySpec(TextSpec(_points), "The text's size in points. Default: 10, or less on a small page."),
        "contents": KeySpec(Flag(), "List the headings with their pages, and print the page that each link leads to."),
        "booklet": KeySpec(Flag(), "Also write rules-booklet.pdf, to fold and staple."),
    },
    short="file",
)


def read_rulebook(keys: Any) -> Rulebook:
    """`keys` is the validated `rules`, or None."""
    if not keys:
        return Rulebook()
    return Rulebook(
        size=_page_size(keys["size"]) if "size" in keys else None,
        columns=int(keys["columns"]) if "columns" in keys else None,
        text_size=_points(keys["text_size"]) if "text_size" in keys else None,
        contents=bool(keys.get("contents")),
        booklet=bool(keys.get("booklet")),
        where=keys["size"].where if "size" in keys else keys.where,
    )
