"""Cues: what a Markdown file says besides its words, carried in the text through Jinja2, the parser and the markup."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, cast

from pnpkit.templating.markup import Span

# A `link` follows its words, and a `title` stands for the words of the heading that it points to.
CueKind = Literal["anchor", "link", "title", "footnote", "figure", "width", "page", "column", "contents"]

# Unicode keeps these characters for a program's own use, so no user's text needs them.
_CUE = re.compile("\ufdda(\\w+) (\\d+) ([^\ufddb]*)\ufddb")


class Cue(NamedTuple):
    kind: CueKind
    value: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"\ufdda{self.kind} {self.line} {self.value}\ufddb"


def split_text(text: str) -> Iterator[str | Cue]:
    start = 0
    for match in _CUE.finditer(text):
        if match.start() > start:
            yield text[start : match.start()]
        yield Cue(cast(CueKind, match[1]), match[3], int(match[2]))
        start = match.end()
    if start < len(text):
        yield text[start:]


def split_spans(spans: Iterable[Span]) -> Iterator[tuple[Span, Cue | None]]:
    """Each stretch of words, and each cue with an empty span in the style of the words round it."""
    for span in spans:
        for piece in split_text(span.text):
            yield (span._replace(text=""), piece) if isinstance(piece, Cue) else (span._replace(text=piece), None)


def without_cues(text: str) -> str:
    return _CUE.sub("", text)
