"""Set a document's passages on pages, again and again until each page number in the text is right."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pnpkit.drawing.items import Group, at
from pnpkit.layout.documents.columns import Column, column_items, paginated
from pnpkit.layout.documents.contents import contents_slices
from pnpkit.layout.documents.passages import HEADINGS, Passage
from pnpkit.layout.documents.pen import Pen, Slice, stacked
from pnpkit.layout.documents.references import Links
from pnpkit.layout.documents.slices import slices_of
from pnpkit.layout.scope import Context
from pnpkit.problems import warning
from pnpkit.templating.expressions.engine import Names
from pnpkit.units import Size

GUTTER = 8

_MOST_ROUNDS = 8
_FEW_PAGES = 4
# A heading and this much text, in mm, stay with the figure or table that follows them.
_LONGEST_LEAD = 45


class TextArea(NamedTuple):
    """The first page's columns start `used` mm down. A sheet of paper holds `per_sheet` pages."""

    size: Size
    columns: int
    used: float
    per_sheet: int

    def sheets(self, pages: int) -> int:
        return -(-pages // self.per_sheet)


class Bodies(NamedTuple):
    """Each page's columns, and the page of each anchor, from 1."""

    groups: list[Group]
    pages: Mapping[str, int]


def set_bodies(
    context: Context, names: Names, passages: Sequence[Passage], links: Links, area: TextArea, zoom: float
) -> Bodies:
    width = (area.size.width / zoom - GUTTER * (area.columns - 1)) / area.columns
    pen = Pen(context, names, width, area.size.height / zoom, zoom)
    set_before: dict[tuple[int, Passage], list[Slice]] = {}
    pages: dict[str, int] = {}
    for _ in range(_MOST_ROUNDS):
        filled = [links.filled(passage, pages) for passage in passages]
        sliced = []
        for key in enumerate(filled):
            if key[1].kind == "contents":
                set_before[key] = list(contents_slices(pen, filled, pages))
            elif key not in set_before:
                set_before[key] = slices_of(pen, key[1])
            sliced.append(set_before[key])
        poured = _poured(pen, filled, sliced, area)
        assumed, pages = pages, _anchor_pages(poured)
        if assumed == pages:
            break
    else:
        message = "the page numbers in the text keep moving the headings that they point to, so some may be wrong"
        context.notes.append(warning("reference", passages[0].where, message, r"put \newpage before a heading"))
    return Bodies([_body(pen, columns, area, 0 if index else area.used) for index, columns in enumerate(poured)], pages)


def _poured(pen: Pen, passages: Sequence[Passage], sliced: list[list[Slice]], area: TextArea) -> list[list[Column]]:
    """Headings stay with what they introduce, unless that adds a page to a short document."""
    first_height = (area.size.height - area.used) / pen.zoom
    led = list(paginated(list(_led(passages, sliced)), area.columns, first_height, pen.height))
    if not 1 < len(led) <= _FEW_PAGES + 1:
        return led
    plain = list(paginated([piece for slices in sliced for piece in slices], area.columns, first_height, pen.height))
    return plain if len(plain) < len(led) else led


def _led(passages: Sequence[Passage], sliced: list[list[Slice]]) -> Iterator[Slice]:
    """The slices, with each heading and its short opening leading to the figure or table after them."""
    opening: list[Slice] = []
    for passage, slices in zip(passages, sliced, strict=True):
        if opening and passage.kind == "text" and not passage.depth:
            opening += slices
            continue
        is_led = passage.kind in ("figures", "table") and stacked(opening)[1] <= _LONGEST_LEAD
        yield from (piece._replace(leads=is_led) for piece in opening)
        opening = list(slices) if passage.kind in HEADINGS else []
        if not opening:
            yield from slices
    yield from opening


def _anchor_pages(poured: list[list[Column]]) -> dict[str, int]:
    pages: dict[str, int] = {}
    for number, columns in enumerate(poured, 1):
        for piece in (piece for column in columns for piece in column):
            for anchor in (*piece.anchors, *(anchor for note in piece.notes for anchor in note.anchors)):
                pages.setdefault(anchor, number)
    return pages


def _body(pen: Pen, columns: list[Column], area: TextArea, top: float) -> Group:
    lefts = [index * (pen.width + GUTTER) for index in range(area.columns)]
    if pen.context.translator.locale.rtl:
        lefts.reverse()
    height = (area.size.height - top) / pen.zoom
    placed = (at(x, 0, *column_items(pen, column, height)) for x, column in zip(lefts, columns, strict=True))
    return Group(tuple(placed), (pen.zoom, 0, 0, pen.zoom, 0, top))
