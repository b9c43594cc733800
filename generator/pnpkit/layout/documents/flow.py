"""Make pages of a Markdown file."""

from pathlib import Path

from msgspec.structs import replace

from pnpkit import installed
from pnpkit.drawing.bookmarks import Document
from pnpkit.drawing.items import Drawing, Group, Item, at
from pnpkit.language.translator import OWN, RULES
from pnpkit.layout.documents.bodies import GUTTER, Bodies, TextArea, set_bodies
from pnpkit.layout.documents.contents import bookmarks
from pnpkit.layout.documents.markdown import Markdown
from pnpkit.layout.documents.passages import HEADINGS, Passage
from pnpkit.layout.documents.pen import BODY_POINTS
from pnpkit.layout.documents.references import Footnotes, Links, anchored
from pnpkit.layout.faces import budgeted, draw_figure, draw_pages, inked
from pnpkit.layout.scope import Context
from pnpkit.model.rulebook import Rulebook
from pnpkit.problems import Where, refusal
from pnpkit.sources.encoding import read_text
from pnpkit.sources.files import shown
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.markup import SpanText
from pnpkit.units import Size

_MARGIN = 15
_MARGIN_SHARE = 0.085
_FOOT_IN_MARGINS = 1.2
_LEAST_FOOT = 9
_BELOW_BANNER = 6
_NARROWEST_BANNER = 120
_COMFORTABLE_COLUMN = 70
_NARROWEST_COLUMN = 25
# The text's size in points, on a page that is narrower than this many mm.
_SMALL_PAGES = ((80, 7), (120, 8.5))
# Text shrinks by one of these if that saves a sheet of paper.
_SHRINKS = (0.95, 0.9)


def read_markdown(context: Context, path: Path) -> Markdown:
    domain = OWN if path.is_relative_to(installed.SHARED) else RULES
    return Markdown(read_text(context.folder, path, context.notes), shown(path), domain, context)


def read_passages(context: Context, path: Path, names: Names) -> list[Passage]:
    with budgeted(context, Where(shown(path), 1, 1)):
        passages = read_markdown(context, path).passages(names)
    return anchored(Footnotes(passages, context).attached(passages))


def document(context: Context, path: Path, paper: Size, book: Rulebook, more: Names) -> Document:
    """A `#` heading at the top prints in the template `banner`, across the page. Each page lies on `page`."""
    page = book.page(paper)
    margin = _MARGIN if page == paper else min(_MARGIN, round(_MARGIN_SHARE * min(page), 1))
    names = {**context.facts, **more, "margin": margin, "booklet": book.booklet}
    where = Where(shown(path), 1, 1)
    passages = read_passages(context, path, names)
    links = Links(passages, context, numbered=book.contents)

    room = Size(page.width - 2 * margin, page.height - margin - max(_LEAST_FOOT, _FOOT_IN_MARGINS * margin))
    banner: list[Item] = []
    used = 0.0
    if passages and passages[0].kind == "h1":
        title = links.filled(passages.pop(0), {})
        banner, used = _banner(context, names, title, room, 1 if page == paper else room.width / _NARROWEST_BANNER)
        if title.notes:
            passages.insert(0, Passage("text", title.where, (title.spans[0]._replace(text=" "),), notes=title.notes))
    if book.contents and not any(passage.kind == "contents" for passage in passages):
        first_heading = next((index for index, passage in enumerate(passages) if passage.kind in HEADINGS), 0)
        passages.insert(first_heading, Passage("contents", where))

    zoom = _text_size(book, page, paper) / BODY_POINTS
    area = TextArea(room, _columns(book, room.width / zoom), used, 4 if book.booklet else 2)
    bodies = set_bodies(context, names, passages, links, area, zoom)
    count = len(bodies.groups)
    if count % area.per_sheet and count > area.per_sheet and zoom == 1 and not book.text_size:
        tighter = (set_bodies(context, names, passages, links, area, shrink) for shrink in _SHRINKS)
        bodies = next((tight for tight in tighter if area.sheets(len(tight.groups)) < area.sheets(count)), bodies)
    return Document(_pages(context, names, page, banner, bodies, where), tuple(bookmarks(passages, bodies.pages)))


def _banner(context: Context, names: Names, title: Passage, room: Size, zoom: float) -> tuple[list[Item], float]:
    """Its items, and how far down the text starts. On a narrow page it is scaled down by `zoom`."""
    zoom = min(1, zoom)
    heading = SpanText.of([span._replace(bold=False) for span in title.spans])  # the banner has its own weight
    most = Size(room.width / zoom, room.height / 2 / zoom)
    template = Scalar("banner", title.where._replace(line=1))
    items, height = draw_figure(context, template, most, {**names, "heading": heading})
    if zoom < 1:
        items = [Group(tuple(items), (zoom, 0, 0, zoom, 0, 0))]
    return items, (height + _BELOW_BANNER) * zoom


def _text_size(book: Rulebook, page: Size, paper: Size) -> float:
    smaller = (points for narrower, points in _SMALL_PAGES if min(page) < narrower and page != paper)
    return book.text_size or next(smaller, BODY_POINTS)


def _columns(book: Rulebook, width: float) -> int:
    count = book.columns or (2 if width >= 2 * _COMFORTABLE_COLUMN + GUTTER else 1)
    if (book.columns or book.text_size) and (width - GUTTER * (count - 1)) / count < _NARROWEST_COLUMN:
        message = "a column of the rules would hold only a word or two"
        raise refusal(
            "value", book.where, message, "give the rules fewer columns, a larger size or a smaller text_size"
        )
    return count


def _pages(
    context: Context, names: Names, page: Size, banner: list[Item], bodies: Bodies, where: Where
) -> list[Drawing]:
    pages = []
    for number, body in enumerate(bodies.groups, 1):
        frame = draw_pages(context, Scalar("page", where), page, {**names, "number": number})[0]
        head = banner if number == 1 else []
        content = Drawing(page, (at(names["margin"], names["margin"], *head, body),))
        pages.append(replace(frame, items=frame.items + inked(context, content).items))
    return pages
