"""What inline markup is read into: spans of text, each in one style. `Phrases.markup` reads it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from pnpkit.drawing.colours import Colour
from pnpkit.problems import NOWHERE, Where
from pnpkit.sources.values import Scalar

OBJECT = "\ufffc"
# Whether a `:name:` is an icon, given the name and the characters just before and after its colons.
IsIcon = Callable[[str, str, str], bool]

# Unicode keeps these two characters for a program's own use, so no user's text needs them.
TOKEN = re.compile("\ufdd0(\\d+)\ufdd1")
RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)

_ICON = re.compile(r"(?<!\\):([A-Za-z][\w-]{0,60}):")


class Edging(NamedTuple):
    """The `outline` key. `width` is in mm, and None makes it follow the text's size."""

    colour: Colour
    width: float | None = None


class SpanStyle(NamedTuple):
    """How some words differ from the rest of their text. None leaves a thing as it is. `size` is in mm.

    `shift` is `sup` or `sub`.
    """

    colour: Colour | None = None
    weight: float | None = None
    italic: bool | None = None
    font: str | None = None
    size: float | None = None
    spacing: float | None = None
    case: str | None = None
    outline: Edging | None = None
    underline: bool | None = None
    strike: bool | None = None
    shift: str | None = None

    def within(self, outer: "SpanStyle") -> "SpanStyle":
        return SpanStyle._make(around if inner is None else inner for inner, around in zip(self, outer, strict=True))


class Pip(NamedTuple):
    """What a symbol has besides its icon: a disc behind it, and a label on it. `colour` is the icon's."""

    fill: Colour | None = None
    colour: Colour | None = None
    label: str = ""
    label_colour: Colour | None = None


class Span(NamedTuple):
    """Text in one style, or else OBJECT with an `icon`, a `pip` or both.

    A line end in it starts a paragraph, unless it `is_break`. It `is_rtl` in a value that runs right to left.
    """

    text: str
    where: Where = NOWHERE
    bold: bool = False
    italic: bool = False
    icon: str = ""
    style: SpanStyle | None = None
    pip: Pip | None = None
    is_break: bool = False
    is_rtl: bool = False

    @property
    def is_picture(self) -> bool:
        return bool(self.icon or self.pip)


class Stretch(NamedTuple):
    """Styling for the characters from `start` to `end`."""

    start: int
    end: int
    bold: bool = False
    italic: bool = False
    style: SpanStyle | None = None


class SpanText(Scalar):
    """Text whose markup has been read already."""

    __slots__ = ("spans",)
    spans: tuple[Span, ...]

    @classmethod
    def of(cls, spans: Sequence[Span]) -> "SpanText":
        text = cls(text_of(spans), spans[0].where if spans else NOWHERE)
        text.spans = tuple(spans)
        return text


def text_of(spans: Iterable[Span]) -> str:
    return "".join([span.text for span in spans])


def nested(inner: SpanStyle | None, outer: SpanStyle | None) -> SpanStyle | None:
    return inner.within(outer) if inner and outer else inner or outer


def cut_at(spans: Sequence[Span], places: Iterable[int]) -> Iterator[tuple[int, Span]]:
    """The spans, cut at these places in their joined text. Each piece comes with its own place."""
    pending = sorted(set(places), reverse=True)
    for span, start in zip(spans, accumulate((len(span.text) for span in spans), initial=0), strict=False):
        cuts = [0]
        while pending and pending[-1] < start + len(span.text):
            if (place := pending.pop()) > start:
                cuts.append(place - start)
        if len(cuts) == 1:
            yield start, span
            continue
        for first, last in pairwise([*cuts, len(span.text)]):
            yield start + first, span._replace(text=span.text[first:last])


def stretched(spans: Sequence[Span], stretches: Sequence[Stretch]) -> Iterator[tuple[int, Span]]:
    """Like `cut_at`, with each piece in the stretches that cover it. The innermost style wins."""
    pending = sorted(stretches, key=lambda stretch: (stretch.start, -stretch.end), reverse=True)
    covering: list[Stretch] = []
    for start, span in cut_at(spans, (place for stretch in stretches for place in stretch[:2])):
        while pending and pending[-1].start <= start:
            covering.append(pending.pop())
        covering = [stretch for stretch in covering if stretch.end > start]
        bold, italic, style = span.bold, span.italic, span.style
        for stretch in reversed(covering):
            bold, italic, style = bold or stretch.bold, italic or stretch.italic, nested(style, stretch.style)
        yield start, span._replace(bold=bold, italic=italic, style=style) if covering else span


def icons_in(text: str, where: Where, is_icon: IsIcon) -> Iterator[re.Match[str]]:
    """Each `:name:` for which there is an icon."""
    at = 0
    while match := _ICON.search(text, at):
        at = match.end() - 1
        if is_icon(Scalar(match[1], where), text[max(0, match.start() - 1) : match.start()], text[at + 1 : at + 2]):
            yield match
            at = match.end()


def with_icons(span: Span, is_icon: IsIcon) -> list[Span]:
    """Cut a span at each of its icons."""
    pieces, start = [], 0
    for match in icons_in(span.text, span.where, is_icon):
        pieces += [span._replace(text=span.text[start : match.start()]), span._replace(text=OBJECT, icon=match[1])]
        start = match.end()
    return [piece for piece in (*pieces, span._replace(text=span.text[start:])) if piece.text]
