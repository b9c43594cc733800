"""Set a line of figures: images or templates, side by side, each above its caption."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from pnpkit import units
from pnpkit.drawing import paths
from pnpkit.drawing.items import Item
from pnpkit.drawing.paths import Box
from pnpkit.layout.documents.passages import Figure
from pnpkit.layout.documents.pen import Pen, Slice
from pnpkit.layout.faces import draw_figure
from pnpkit.problems import refusal, warning
from pnpkit.sources.files import is_image
from pnpkit.sources.values import Scalar
from pnpkit.units import Size

_TALLEST_IMAGE = 90
_ROOM_FOR_CAPTION = 20
_GAP = 3


def figure_slices(pen: Pen, figures: Sequence[Figure]) -> Iterator[Slice]:
    widths = _widths(pen, figures)
    pictures: list[Item] = []
    captions: list[Item] = []
    height = caption_height = 0.0
    x = (pen.width - sum(widths) - _GAP * (len(figures) - 1)) / 2
    for figure, width in zip(figures, widths, strict=True):
        items, drawn_height = _drawn(pen, figure, width)
        pictures += items if width == pen.width else [pen.from_start(x, width, 0, items)]
        style = replace(pen.style(8.5), align="center")
        style = replace(style, font=replace(style.font, italic=True))
        items, set_height = pen.set(figure.caption, style, width if len(figures) > 1 else pen.width)
        captions += [pen.from_start(x, width, 0, items)] if items and len(figures) > 1 else items
        height, caption_height = max(height, drawn_height), max(caption_height, set_height)
        x += width + _GAP
    yield Slice(tuple(pictures), height, 3, tied=bool(captions))
    if captions:
        yield Slice(tuple(captions), caption_height, 1.5)


def _widths(pen: Pen, figures: Sequence[Figure]) -> list[float]:
    """Those with no width of their own share what the others leave."""
    room = pen.width - _GAP * (len(figures) - 1)
    asked = [_width(pen, figure, room) for figure in figures]
    share = max(room - sum(asked), room / len(figures)) / max(1, asked.count(0))
    widths = [width or share for width in asked]
    if sum(widths) <= room + 0.01:
        return widths
    message = f"this needs {sum(widths) * pen.zoom:.0f} mm, more than the column has, so it prints smaller"
    problem = warning("markdown", figures[0].where, message, "give a share of the column, such as {width=50%}")
    if not any(known.where == problem.where and known.hint == problem.hint for known in pen.context.notes):
        pen.context.notes.append(problem)
    return [width * room / sum(widths) for width in widths]


def _width(pen: Pen, figure: Figure, room: float) -> float:
    """0 if it has none. A width in mm is that on the paper, however the text is scaled."""
    if not figure.width:
        return 0
    try:
        is_pixels = figure.width.endswith("px")
        width = units.length(figure.width.removesuffix("px"), of=room * pen.zoom) * (
            units.INCH / 96 if is_pixels else 1
        )
    except ValueError as failure:
        raise refusal("value", figure.where, str(failure), "write {width=50%} or {width=40mm}") from None
    if width < 1:
        raise refusal("value", figure.where, "a figure must be at least 1 mm wide", "write {width=50%} or {width=40mm}")
    return width / pen.zoom


def _drawn(pen: Pen, figure: Figure, width: float) -> tuple[list[Item], float]:
    context, name = pen.context, Scalar(figure.target, figure.where)
    tallest = pen.height - _ROOM_FOR_CAPTION
    if not is_image(name) and "://" not in name:
        return draw_figure(context, name, Size(width, tallest), pen.names)
    path = context.art.image(name)
    height = min(width / context.art.aspect(path), tallest if figure.width else min(tallest, _TALLEST_IMAGE))
    box = paths.fitted(context.art.aspect(path), 1, Box(0, 0, width, height))
    return [context.art.draw(path, box, pen.ink, figure.where)], height
