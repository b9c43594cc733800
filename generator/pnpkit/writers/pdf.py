"""Write drawings as the pages of a PDF. The same drawings give the same bytes."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from pnpkit.drawing.bookmarks import Bookmark
from pnpkit.drawing.items import Drawing
from pnpkit.units import POINT
from pnpkit.writers.numbers import numbers, text_string
from pnpkit.writers.pdf_content import ContentWriter
from pnpkit.writers.pdf_images import ImageStore
from pnpkit.writers.pdf_inks import RGB, Inks
from pnpkit.writers.pdf_objects import Objects
from pnpkit.writers.pdf_outline import outline
from pnpkit.writers.pdf_resources import Embedder

_DUPLEX = (("", "Simplex"), ("long", "DuplexFlipLongEdge"), ("short", "DuplexFlipShortEdge"))


class Standard(Struct, frozen=True):
    """What a press's standard asks of a file. `catalogue` and `info` give more entries for those dictionaries."""

    version: tuple[int, int]
    inks: Inks
    catalogue: Callable[[Objects], str]
    info: str


class PdfSettings(Struct, frozen=True, kw_only=True):
    """`flip` is the edge on which a two-sided file turns.

    Images far finer than `most_dpi` are resampled. Files that share `images` pack each only once.
    """

    title: str = ""
    language: str = ""
    flip: str = ""
    bookmarks: Sequence[Bookmark] = ()
    standard: Standard | None = None
    most_dpi: float | None = None
    images: ImageStore | None = None


def pdf(pages: Iterable[Drawing], **settings: Any) -> bytes:
    """The whole file. The settings are those of `PdfSettings`."""
    return b"".join(pdf_chunks(pages, PdfSettings(**settings)))


def pdf_chunks(pages: Iterable[Drawing], settings: PdfSettings) -> Iterator[bytes]:
    """The file, as it is made."""
    standard = settings.standard
    objects = Objects(standard.version) if standard else Objects()
    inks = standard.inks if standard else RGB
    content, signature = ContentWriter(inks, settings.most_dpi), hashlib.sha256()
    embedder = Embedder(objects, content.resources, settings.images or ImageStore(), inks)
    kids: list[str] = []
    tree = objects.later(lambda: f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>".encode())
    for page in pages:
        left, top = page.bleed / POINT, (page.size.height + page.bleed) / POINT
        operators = f"{1 / POINT:.7f} 0 0 {-1 / POINT:.7f} {left:.4f} {top:.4f} cm\n{content.operators(page.items)}"
        signature.update(data := operators.encode())
        entries = f"{_boxes(page, trimmed=bool(page.bleed or standard))}/Contents {objects.add_stream(data)}"
        kids.append(objects.add(f"<</Type/Page/Parent {tree}{entries}{embedder.resources(operators)}>>"))
        yield from objects.drained()
    embedder.fonts.embed()
    preferences = f"/ViewerPreferences<</PrintScaling/None/Duplex/{dict(_DUPLEX)[settings.flip]}>>"
    catalogue = f"/Pages {tree}{standard.catalogue(objects) if standard else preferences}"
    if settings.language:
        catalogue += f"/Lang{text_string(settings.language)}"
    if settings.bookmarks:
        catalogue += f"/Outlines {outline(objects, settings.bookmarks, kids)}/PageMode/UseOutlines"
    info = f"<</Title{text_string(settings.title)}/Producer(pnpkit){standard.info if standard else ''}>>"
    objects.finish(f"<</Type/Catalog{catalogue}>>", info, signature.hexdigest())
    yield from objects.drained()


def _boxes(page: Drawing, *, trimmed: bool) -> str:
    def box(inset: float) -> str:
        corners = inset, inset, page.paper.width - inset, page.paper.height - inset
        return f"[{numbers((length / POINT for length in corners), 4)}]"

    return f"/MediaBox{box(0)}/BleedBox{box(0)}/TrimBox{box(page.bleed)}" if trimmed else f"/MediaBox{box(0)}"
