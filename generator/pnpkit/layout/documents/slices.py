"""Set passages as slices."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.items import Item, Shape, at
from pnpkit.drawing.paths import Box
from pnpkit.layout.documents.diagrams import diagram_slices
from pnpkit.layout.documents.figures import figure_slices
from pnpkit.layout.documents.passages import HEADINGS, Passage
from pnpkit.layout.documents.pen import BOX_PADDING, Pen, Slice, stacked
from pnpkit.layout.documents.tables import table_slices
from pnpkit.templating.markup import Span
from pnpkit.units import POINT

_INDENT = 5.5
_DIGIT_EM = 0.65
_LINES_KEPT_TOGETHER = 8
_QUOTE_POINTS = 9.5
_FOOTNOTE_POINTS = 8


def slices_of(pen: Pen, passage: Passage) -> list[Slice]:
    """The first has the passage's anchors and footnotes."""
    slices = list(_slices(pen, passage))
    if slices and (passage.anchors or passage.notes):
        notes = tuple(piece for note in passage.notes for piece in _footnote(pen, note))
        slices[0] = slices[0]._replace(anchors=passage.anchors + slices[0].anchors, notes=notes + slices[0].notes)
    if passage.notes and stacked(slices)[1] < pen.height / 2:
        slices[:-1] = [piece._replace(tied=True) for piece in slices[:-1]]
    return slices


def _slices(pen: Pen, passage: Passage) -> Iterator[Slice]:
    if passage.kind == "table":
        yield from table_slices(pen, passage)
    elif passage.kind == "figures":
        yield from figure_slices(pen, passage.figures)
    elif passage.kind == "rule":
        yield Slice((pen.line(0.1, pen.accent),), 0.2, 3)
    elif passage.kind in ("page", "column"):
        yield Slice((), 0, ends=passage.kind)
    elif passage.kind in ("quote", "code"):
        yield from _boxed(pen, passage)
    elif passage.kind in HEADINGS:
        yield heading(pen, passage)
    elif passage.kind == "term":
        bold = tuple(span._replace(bold=True) for span in passage.spans)
        yield from (piece._replace(tied=True) for piece in _paragraph(pen, passage._replace(spans=bold)))
    elif passage.kind == "text":
        yield from _paragraph(pen, passage)


def heading(pen: Pen, passage: Passage) -> Slice:
    spans = (Span(f"{passage.marker} ", passage.where), *passage.spans) if passage.marker else passage.spans
    if passage.kind == "h3":
        items, height = pen.set(spans, replace(pen.style(11.5, "heading", 700), leading=1.1), pen.width)
        return Slice(tuple(items), height, 3.5, tied=True)
    items, height = pen.set(spans, replace(pen.style(15, "heading", 700, pen.accent), leading=1.1), pen.width)
    return Slice((*items, pen.line(height + 0.6, pen.accent)), height + 0.8, 5.5, tied=True)


def _paragraph(pen: Pen, passage: Passage) -> Iterator[Slice]:
    further_digits = max(0, sum(map(str.isdigit, passage.marker)) - 2)
    marker_width = _INDENT + further_digits * _DIGIT_EM * pen.points * POINT
    indent = min(_INDENT * (passage.depth - 1) + marker_width, pen.width / 2)
    width, typesetter = pen.width - indent, pen.context.typesetter
    text = typesetter.block(passage.spans, pen.style(pen.points), width, float("inf"))
    lines = text.fit.lines
    step = len(lines) if len(lines) <= _LINES_KEPT_TOGETHER else 2
    for start in range(0, len(lines), step):
        some = lines[start : start + step]
        items = [pen.from_start(indent, width, 0, typesetter.place(text, width, 0, some))]
        if passage.marker and not start:
            style = pen.style(pen.points, weight=700, colour=pen.accent)
            style = replace(style, leading=text.leading, min_size=5 * POINT)
            marker, _ = pen.set([Span(passage.marker, passage.where)], style, marker_width)
            items.append(pen.from_start(indent - marker_width, marker_width, 0, marker))
        space = 0 if start else 1.1 if passage.depth else 2
        introduces = text.text.endswith((":", "：")) and start + step >= len(lines)
        yield Slice(tuple(items), typesetter.height(text, some), space, introduces)


def _footnote(pen: Pen, note: Passage) -> Iterator[Slice]:
    first, *rest = note.inner or (Passage("text", note.where),)
    mark = Span(f"{note.marker} ", note.where)
    opening = [first._replace(spans=(mark, *first.spans))]
    if first.kind != "text" or first.marker:
        opening = [Passage("text", note.where, (mark,)), first]
    for passage in (*opening, *rest):
        for piece in slices_of(replace(pen, points=_FOOTNOTE_POINTS), passage):
            yield piece._replace(space=piece.space / 2, notes=())
            yield from piece.notes


def _boxed(pen: Pen, passage: Passage) -> Iterator[Slice]:
    """On a tinted ground: in one box, or in several if it is too long for a column."""
    inside = replace(pen, width=pen.width - 2 * BOX_PADDING, height=pen.height - 2 * BOX_PADDING, points=_QUOTE_POINTS)
    inner = passage.inner or (passage._replace(kind="text", depth=0, anchors=(), notes=()),)
    slices = list(diagram_slices(inside, passage)) if passage.kind == "code" else []
    is_one_text = not slices and len(inner) == 1 and inner[0].kind == "text" and not inner[0].depth
    slices = slices or [piece for quoted in inner for piece in slices_of(inside, quoted)]
    is_long = stacked(slices)[1] > inside.height
    for boxful in _boxfuls(slices, inside.height / 4) if is_long else [slices]:
        items: Sequence[Item]
        if is_one_text and not is_long:
            items, height = pen.set(inner[0].spans, pen.style(_QUOTE_POINTS), inside.width)
        else:
            items, height = stacked(boxful)
        ground = Shape(paths.rectangle(Box(0, 0, pen.width, height + 2 * BOX_PADDING), 1.5), pen.tint)
        yield Slice(
            (ground, at(BOX_PADDING, BOX_PADDING, *items)),
            height + 2 * BOX_PADDING,
            2.5,
            anchors=tuple(anchor for piece in boxful for anchor in piece.anchors),
            notes=tuple(note for piece in boxful for note in piece.notes),
        )


def _boxfuls(slices: list[Slice], height: float) -> Iterator[list[Slice]]:
    boxful: list[Slice] = []
    for piece in slices:
        if boxful and stacked([*boxful, piece])[1] > height:
            yield boxful
            boxful = []
        boxful.append(piece)
    yield boxful
