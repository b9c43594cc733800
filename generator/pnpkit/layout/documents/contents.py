"""A document's headings: as a list of contents with page numbers, and as a PDF's bookmarks."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from pnpkit.drawing import colours, paths
from pnpkit.drawing.bookmarks import Bookmark
from pnpkit.drawing.items import Item, Shape
from pnpkit.layout.documents.passages import HEADINGS, Passage
from pnpkit.layout.documents.pen import Pen, Slice
from pnpkit.layout.documents.references import plain_text
from pnpkit.layout.documents.slices import heading
from pnpkit.layout.documents.words import WORDS, own_words
from pnpkit.templating.markup import Span
from pnpkit.units import POINT

_NUMBER_WIDTH = 8
_INDENT = 4
# With more lines than this, the list leaves out the smaller headings.
_MOST_LINES = 30


def bookmarks(passages: Sequence[Passage], pages: Mapping[str, int]) -> Iterator[Bookmark]:
    for passage, level in _levelled(passages):
        yield Bookmark(pages[passage.anchors[0]] - 1, plain_text(passage.spans), level)


def contents_slices(pen: Pen, passages: Sequence[Passage], pages: Mapping[str, int]) -> Iterator[Slice]:
    listed = [(passage, level) for passage, level in _levelled(passages) if level < 2]
    if len(listed) > _MOST_LINES and sum(not level for _, level in listed) > 2:
        listed = [(passage, level) for passage, level in listed if not level]
    if listed:
        yield heading(pen, Passage("h2", listed[0][0].where, tuple(own_words(pen.context, WORDS.contents))))
    has_levels = any(level for _, level in listed)
    is_short = len(listed) * pen.points * POINT * 1.6 < pen.height * 2 / 3
    for index, (passage, level) in enumerate(listed):
        items, height = _entry(pen, passage, level, pages.get(passage.anchors[0], 1), is_bold=has_levels and not level)
        yield Slice(
            items, height, 2 if not index else 0.3 if level else 1.1, leads=is_short and index < len(listed) - 1
        )


def _levelled(passages: Sequence[Passage]) -> Iterator[tuple[Passage, int]]:
    """Each heading, and how many others it stands under."""
    above: list[str] = []
    for passage in passages:
        if passage.kind in HEADINGS and plain_text(passage.spans):
            above = [kind for kind in above if kind < passage.kind]
            yield passage, len(above)
            above.append(passage.kind)


def _entry(pen: Pen, passage: Passage, level: int, page: int, *, is_bold: bool) -> tuple[tuple[Item, ...], float]:
    typesetter, indent = pen.context.typesetter, _INDENT * level
    style, width = pen.style(pen.points - level, weight=700 if is_bold else 400), pen.width - indent - _NUMBER_WIDTH
    title = typesetter.block(passage.spans, style, width, pen.height)
    last_line = typesetter.height(title, title.fit.lines[-1:])
    number = Span(pen.context.translator.locale.number(page), passage.where)
    number_style = replace(pen.style(pen.points - level, weight=700, colour=pen.accent), align="end")
    number_items, _ = pen.set([number], replace(number_style, leading=title.leading), _NUMBER_WIDTH)
    items = [
        pen.from_start(indent, width, 0, typesetter.place(title, width)),
        pen.from_start(pen.width - _NUMBER_WIDTH, _NUMBER_WIDTH, title.fit.height - last_line, number_items),
    ]
    start = indent + title.fit.lines[-1].width * title.fit.size + 2
    if (length := pen.width - _NUMBER_WIDTH + 2 - start) > 2:
        grey = pen.ink.mixed(colours.WHITE, 0.5)
        ends = ((length, 0), (0, 0)) if not pen.context.translator.locale.rtl else ((0, 0), (length, 0))
        dots = Shape(paths.polyline(*ends), None, grey, 0.3, "round", dash=(0.01, 1.4))
        items.append(pen.from_start(start, length, title.fit.height - last_line / 2 + 0.3 * title.fit.size, [dots]))
    return tuple(items), title.fit.height
