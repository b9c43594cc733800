"""Pour a Markdown file into pages of two columns."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pnpkit import installed
from pnpkit.drawing.items import Drawing, Group, Item, at
from pnpkit.language.translator import OWN, RULES
from pnpkit.layout.documents.markdown import Markdown, Passage
from pnpkit.layout.documents.slices import Setter, Slice
from pnpkit.layout.faces import budgeted, draw_figure, draw_pages, inked
from pnpkit.layout.scope import Context
from pnpkit.problems import Where
from pnpkit.sources.encoding import read_text
from pnpkit.sources.files import shown
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.engine import Names
from pnpkit.units import Size

_MARGIN = 15
_FOOT = 18
_GUTTER = 8
_BELOW_BANNER = 6
_NARROWEST_COLUMN = 70
# Text shrinks by one of these if that saves a sheet of paper.
_ZOOMS = (0.95, 0.9)


def read_markdown(context: Context, path: Path) -> Markdown:
    domain = OWN if path.is_relative_to(installed.SHARED) else RULES
    return Markdown(read_text(context.folder, path, context.notes), shown(path), domain, context)


def document(context: Context, path: Path, paper: Size, more: Mapping[str, Any] | None = None) -> list[Drawing]:
    """A `#` heading at the top prints in the template `banner`, across the page. Each page lies on `page`."""
    names = {**context.facts, **(more or {})}
    where = Where(shown(path), 1, 1)
    with budgeted(context, where):
        blocks = read_markdown(context, path).blocks(names)
    across, down = paper.width - 2 * _MARGIN, paper.height - _MARGIN - _FOOT
    banner: list[Item] = []
    used = 0.0
    if blocks and blocks[0].kind == "h1":
        title = Scalar("".join(span.text for span in blocks[0].spans), blocks.pop(0).where)
        banner, used = draw_figure(
            context, Scalar("banner", where), Size(across, down / 2), {**names, "heading": title}
        )
        used += _BELOW_BANNER

    bodies = _bodies(context, names, blocks, Size(across, down), used, 1)
    if len(bodies) % 2 and len(bodies) > 1:
        tighter = (_bodies(context, names, blocks, Size(across, down), used, zoom) for zoom in _ZOOMS)
        bodies = next((found for found in tighter if len(found) < len(bodies)), bodies)

    pages = []
    for number, body in enumerate(bodies, 1):
        frame = draw_pages(context, Scalar("page", where), paper, {**names, "number": number})[0]
        head = banner if number == 1 else []
        content = Drawing(paper, (at(_MARGIN, _MARGIN, *head, body),))
        pages.append(frame._replace(items=frame.items + inked(context, content).items))
    return pages


def _bodies(
    context: Context, names: Names, blocks: Sequence[Passage], area: Size, used: float, zoom: float
) -> list[Group]:
    """Each page's columns, scaled by `zoom`. The first page's start `used` mm down."""
    count = 2 if area.width >= 2 * _NARROWEST_COLUMN + _GUTTER else 1
    width = (area.width / zoom - _GUTTER * (count - 1)) / count
    lefts = sorted((index * (width + _GUTTER) for index in range(count)), reverse=context.translator.locale.rtl)
    setter = Setter(context, names, width, area.height / zoom)
    slices = [piece for block in blocks for piece in setter.slices(block)]
    bodies: list[Group] = []
    while slices or not bodies:
        columns, slices = _page(slices, count, (area.height - used) / zoom, may_skip=bool(used))
        placed = (at(x, 0, *column) for x, column in zip(lefts, columns, strict=True))
        bodies.append(Group(tuple(placed), (zoom, 0, 0, zoom, 0, used)))
        used = 0
    return bodies


def _page(
    slices: Sequence[Slice], count: int, height: float, *, may_skip: bool
) -> tuple[list[list[Item]], list[Slice]]:
    """One page's columns, and the slices that are left. The last page's columns are made about even."""

    def pour(limit: float) -> tuple[list[list[Item]], list[Slice]]:
        columns, rest = [], list(slices)
        for _ in range(count):
            column, rest = _column(rest, limit, force=not may_skip and limit == height)
            columns.append(column)
        return columns, rest

    best = pour(height)
    limit = height - 3
    while not best[1] and limit > 0 and not (shorter := pour(limit))[1]:
        best, limit = shorter, limit - 3
    return best


def _column(slices: list[Slice], height: float, *, force: bool) -> tuple[list[Item], list[Slice]]:
    """As many slices as fit, ending at one that is not tied. With `force`, at least one."""
    items: list[Item] = []
    y, kept = 0.0, 0
    for piece in slices:
        y += piece.space if items else 0
        if y + piece.height > height and (items or not force):
            break
        items.append(at(0, y, *piece.items))
        y += piece.height
        kept = kept if piece.tied and len(items) < len(slices) else len(items)
    kept = kept or (len(items) if force else 0)
    return items[:kept], slices[kept:]
