"""Read one text's markup. Anything that is not clearly markup stays as typed."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnpkit.model.game import Game
from pnpkit.model.symbols import Symbol, Symbols
from pnpkit.problems import Where
from pnpkit.templating.inline.stars import pairs_in
from pnpkit.templating.inline.styles import written_colour
from pnpkit.templating.inline.tags import PARAGRAPH, NamedStyle, entity, tag_pairs
from pnpkit.templating.markup import OBJECT, TOKEN, IsIcon, Pip, Span, SpanStyle, Stretch, icons_in, stretched

# The values of the `markup` key. `basic` leaves out tags, entities and \n.
ALL, NONE = "all", "none"

_SIGN = re.compile(r"[*:<&\\]")
_ESCAPE = re.compile(r"\\([*:])")
_HTML_CODE = re.compile(
    r"\\(\\n)|\\n|(?i: {0,4}<br ?/?> *\n?)|&(?:[A-Za-z][A-Za-z0-9]{1,31}|#\d{1,7}|#[xX][\dA-Fa-f]{1,6});"
)
# In place of what has been read, so that no later step reads it again. It is neither a letter nor a space.
_READ = "\ufdd2"
_PARAGRAPH_EDGE = "\u2029"


class Dialect(NamedTuple):
    """What counts as markup in one text."""

    is_icon: IsIcon
    named: NamedStyle
    game: Game
    symbols: Symbols | None = None
    level: str = ALL


class Reading(NamedTuple):
    """`html` is the first piece of HTML, or \\n, that was read."""

    spans: list[Span]
    html: str = ""


def is_plain(text: str, symbols: Symbols | None) -> bool:
    return not _SIGN.search(text) and not (symbols and symbols.pattern.search(text))


def read(text: str, where: Where, dialect: Dialect, styled: Sequence[Stretch] = ()) -> Reading:
    """`styled` holds the styles that the text has besides its markup, as in a workbook's cell."""
    if dialect.level == NONE:
        return Reading([Span(text, where)] if text else [])
    reader = _Reader(text, where, list(styled))
    if dialect.symbols:
        reader.symbols(dialect.symbols, dialect.game)
    if dialect.level == ALL:
        reader.html(dialect.named)
    reader.icons(dialect.is_icon)
    reader.stars()
    return Reading(reader.spans(), reader.first_html)


class _Reader:
    """Each step notes what takes the place of some characters, and the styles of others."""

    def __init__(self, text: str, where: Where, stretches: list[Stretch]) -> None:
        self._text = self._unread = text
        self._where = where
        self._stretches = stretches
        self._replaced: dict[int, tuple[int, Span | None]] = {}
        self.first_html = ""

    def symbols(self, symbols: Symbols, game: Game) -> None:
        text = TOKEN.sub(lambda token: _READ * len(token[0]), self._unread)
        changes: list[tuple[int, int, Span | None]] = []
        for match in symbols.pattern.finditer(text):
            start, end = match.span()
            if text.endswith("\\", 0, start):
                changes.append((start - 1, end, Span(match[0], self._where)))
            else:
                changes.append((start, end, _symbol(symbols.symbol(match), symbols.label(match), self._where, game)))
        self._replace(changes)

    def html(self, named: NamedStyle) -> None:
        changes: list[tuple[int, int, Span | None]] = []
        for opening, closing, stretch, name in tag_pairs(self._unread, named) if "</" in self._unread else ():
            edge = Span(_PARAGRAPH_EDGE, self._where) if name == PARAGRAPH else None
            changes += [(*opening.span(), edge), (*closing.span(), edge)]
            self._stretches.append(stretch)
            if name and not self.first_html:
                self.first_html = opening[0]
        for code in _HTML_CODE.finditer(self._unread):
            if span := self._decoded(code):
                changes.append((*code.span(), span))
                self.first_html = self.first_html or code[0].strip()
        self._replace(changes)

    def _decoded(self, code: re.Match[str]) -> Span | None:
        if code[0].startswith("&"):
            letters = entity(code[0])
            return Span(letters, self._where) if letters else None
        return Span(code[1] or "\n", self._where, is_break="<" in code[0])

    def icons(self, is_icon: IsIcon) -> None:
        if ":" in self._unread:
            matches = icons_in(self._unread, self._where, is_icon)
            self._replace([(*match.span(), Span(OBJECT, self._where, icon=match[1])) for match in matches])
        if "\\" in self._unread:
            self._replace([(*match.span(), Span(match[1], self._where)) for match in _ESCAPE.finditer(self._unread)])

    def stars(self) -> None:
        for start, end, stars in pairs_in(self._unread) if "*" in self._unread else ():
            self._replaced[start - stars] = start, None
            self._replaced[end] = end + stars, None
            self._stretches.append(Stretch(start, end, bold=stars > 1, italic=stars != 2))

    def _replace(self, changes: Sequence[tuple[int, int, Span | None]]) -> None:
        if changes:
            letters = list(self._unread)
            for start, end, span in changes:
                self._replaced[start] = end, span
                letters[start:end] = _READ * (end - start)
            self._unread = "".join(letters)

    def spans(self) -> list[Span]:
        """The stretches count in the text as typed, so they move to where their characters end up."""
        if not self._replaced and not self._stretches:
            return [Span(self._text, self._where)] if self._text else []
        pieces: list[Span] = []
        moved = [0] * (len(self._text) + 1)
        at = length = 0
        for start, (end, span) in sorted({**self._replaced, len(self._text): (len(self._text), None)}.items()):
            moved[at : start + 1] = range(length, length + start - at + 1)
            pieces.append(Span(self._text[at:start], self._where))
            length += start - at
            if span:
                pieces.append(span)
                length += len(span.text)
            moved[start + 1 : end + 1] = [length] * (end - start)
            at = end
        stretches = [Stretch(moved[stretch.start], moved[stretch.end], *stretch[2:]) for stretch in self._stretches]
        spans = [span for _, span in stretched([piece for piece in pieces if piece.text], stretches)]
        return _joined(_with_paragraphs(spans) if self.first_html else spans)


def _symbol(symbol: Symbol, label: str, where: Where, game: Game) -> Span:
    written = symbol.colour, symbol.fill, symbol.label_colour
    colour, fill, label_colour = (written_colour(text, game)[0] for text in written)
    pip = Pip(fill, colour, label, label_colour) if fill or label or not symbol.icon else None
    return Span(OBJECT, where, icon=symbol.icon or "", style=SpanStyle(colour=colour) if colour else None, pip=pip)


def _with_paragraphs(spans: Iterable[Span]) -> list[Span]:
    """A `<p>` or `</p>` takes the white space round it, and makes one line end between texts."""
    kept: list[Span] = []
    is_after_edge = False
    for span in spans:
        if span.text == _PARAGRAPH_EDGE:
            while kept and not kept[-1].text.strip():
                kept.pop()
            kept[-1:] = [last._replace(text=last.text.rstrip()) for last in kept[-1:]]
            is_after_edge = True
        elif not is_after_edge:
            kept.append(span)
        elif text := span.text.lstrip():
            if kept:
                kept.append(Span("\n", span.where))
            kept.append(span._replace(text=text))
            is_after_edge = False
    return kept


def _joined(spans: Iterable[Span]) -> list[Span]:
    """Neighbours in one style are one span, so that their letters are shaped together."""
    joined: list[Span] = []
    for span in spans:
        if joined and joined[-1][1:] == span[1:] and not span.is_picture:
            joined[-1] = span._replace(text=joined[-1].text + span.text)
        else:
            joined.append(span)
    return joined
