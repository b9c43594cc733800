"""Write drawings as the pages of a PDF. The same drawings give the same bytes."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from pnpkit.drawing.items import Drawing
from pnpkit.units import POINT
from pnpkit.writers.numbers import numbers
from pnpkit.writers.pdf_content import Content
from pnpkit.writers.pdf_inks import RGB, Inks
from pnpkit.writers.pdf_objects import Objects, text_string

_DUPLEX = (("", "Simplex"), ("long", "DuplexFlipLongEdge"), ("short", "DuplexFlipShortEdge"))


@dataclass(frozen=True, slots=True)
class Standard:
    """What a press's standard asks of a file. `catalogue` and `info` give more entries for those dictionaries."""

    version: tuple[int, int]
    inks: Inks
    catalogue: Callable[[Objects], str]
    info: str


def pdf(
    pages: Iterable[Drawing],
    *,
    title: str = "",
    language: str = "",
    flip: str = "",
    bookmarks: Mapping[int, str] | None = None,
    standard: Standard | None = None,
) -> bytes:
    """`flip` is the edge on which a two-sided file turns. `bookmarks` names pages by their index."""
    objects = Objects(standard.version) if standard else Objects()
    content, signature = Content(objects, standard.inks if standard else RGB), hashlib.sha256()
    kids: list[str] = []
    tree = objects.later(lambda: f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>".encode())
    for page in pages:
        left, top = page.bleed / POINT, (page.size.height + page.bleed) / POINT
        operators = f"{1 / POINT:.7f} 0 0 {-1 / POINT:.7f} {left:.4f} {top:.4f} cm\n{content.operators(page.items)}"
        signature.update(data := operators.encode())
        entries = f"{_boxes(page, trimmed=bool(page.bleed or standard))}/Contents {objects.add_stream(data)}"
        kids.append(objects.add(f"<</Type/Page/Parent {tree}{entries}{content.resources(operators)}>>"))
    content.fonts.embed()
    preferences = f"/ViewerPreferences<</PrintScaling/None/Duplex/{dict(_DUPLEX)[flip]}>>"
    catalogue = f"/Pages {tree}{standard.catalogue(objects) if standard else preferences}"
    if language:
        catalogue += f"/Lang{text_string(language)}"
    if bookmarks:
        marks = [(kids[index], name) for index, name in bookmarks.items()]
        catalogue += f"/Outlines {_outline(objects, marks)}/PageMode/UseOutlines"
    info = f"<</Title{text_string(title)}/Producer(pnpkit){standard.info if standard else ''}>>"
    return objects.file(f"<</Type/Catalog{catalogue}>>", info, signature.hexdigest())


def _boxes(page: Drawing, *, trimmed: bool) -> str:
    def box(inset: float) -> str:
        corners = inset, inset, page.paper.width - inset, page.paper.height - inset
        return f"[{numbers((length / POINT for length in corners), 4)}]"

    return f"/MediaBox{box(0)}/BleedBox{box(0)}/TrimBox{box(page.bleed)}" if trimmed else f"/MediaBox{box(0)}"


def _outline(objects: Objects, marks: Sequence[tuple[str, str]]) -> str:
    entries: list[str] = []
    root = objects.later(
        lambda: f"<</Type/Outlines/First {entries[0]}/Last {entries[-1]}/Count {len(entries)}>>".encode()
    )

    def entry(index: int) -> str:
        def body() -> bytes:
            links = "".join(
                f"/{key} {entries[at]}"
                for key, at in (("Prev", index - 1), ("Next", index + 1))
                if 0 <= at < len(marks)
            )
            return f"<</Title{text_string(marks[index][1])}/Parent {root}/Dest[{marks[index][0]}/Fit]{links}>>".encode()

        return objects.later(body)

    entries += map(entry, range(len(marks)))
    return root
