"""A document as plain text, for a file that anyone can open."""

from collections.abc import Iterator, Sequence

from pnpkit.layout.documents.passages import HEADINGS, Passage, Spans
from pnpkit.layout.documents.references import Links
from pnpkit.layout.scope import Context
from pnpkit.templating.markup import Span


def plain_document(context: Context, passages: Sequence[Passage]) -> str:
    """Lines are not wrapped. Figures are left out, but for their captions."""
    links = Links(passages, context, numbered=False)
    return "\n".join(_lines([links.filled(passage, {}) for passage in passages])).strip() + "\n"


def _lines(passages: Sequence[Passage]) -> Iterator[str]:
    previous = None
    for passage in passages:
        if previous and not (passage.depth and previous.depth):
            yield ""
        indent = "  " * max(0, passage.depth - 1)
        marker = f"{passage.marker.replace('•', '-')} " if passage.marker else "  " if passage.depth else ""
        for line in "\n".join(_own_lines(passage)).split("\n"):
            yield (indent + marker + line).rstrip()
            marker = " " * len(marker)
        yield from _lines(passage.notes)
        previous = passage


def _own_lines(passage: Passage) -> Iterator[str]:
    if passage.spans:
        yield _text(passage.spans)
    if passage.kind in HEADINGS:
        yield ("=" if passage.kind == "h1" else "-") * max(4, len(_text(passage.spans)))
    yield from (" | ".join(map(_text, row)) for row in passage.rows)
    yield from (_text(figure.caption) for figure in passage.figures if figure.caption)
    yield from _lines(passage.inner)


def _text(spans: Spans) -> str:
    return "".join(map(_spelt, spans)).replace("\u2028", "\n")


def _spelt(span: Span) -> str:
    return f"[{(span.pip and span.pip.label) or span.icon}]" if span.is_picture else span.text
