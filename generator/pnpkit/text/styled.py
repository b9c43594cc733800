"""Shape a span in its own style."""

import re
from collections.abc import Callable
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.items import Word
from pnpkit.language.locale import Locale
from pnpkit.templating.markup import Span, SpanStyle
from pnpkit.text.families import Family
from pnpkit.text.fonts import Fonts
from pnpkit.text.shaping import SOFT_HYPHEN, Chunk, Cut, Finish, Finished, InlineIcon, Piece, Shaper

BOLD = 700
ICON_HEIGHT_EM = 1.05
ICON_MARGIN_EM = 0.06
SMALL_CAPS = "small-caps"

_SHIFTED_SCALE = 0.65
_RISES = (("sup", 0.35), ("sub", -0.15))
# For a font with no small capitals of its own.
_SMALL_CAPS_SCALE = 0.78
_JOINING = re.compile("[\u0620-\u08ff]")
_PLAIN = Finish()


class Font(Struct, eq=False):
    """All that decides the shapes of text. `spacing` is in em.

    `size` is the one in mm that a span's own size is measured against, so that both shrink together.
    """

    family: Family
    weight: float = 400
    italic: bool = False
    spacing: float = 0
    size: float = 0
    is_han: bool = False


class Shapers:
    def __init__(self, fonts: Fonts, locale: Locale, icon_aspect: Callable[[str], float]) -> None:
        self._fonts, self._locale, self._icon_aspect = fonts, locale, icon_aspect
        self._shapers: dict[tuple[str, float, bool, float, int, bool, bool], Shaper] = {}

    def shaper(
        self, font: Font, bold: bool = False, italic: bool = False, level: int = 0, small_caps: bool = False
    ) -> Shaper:
        weight = max(BOLD, min(font.weight + 200, 900)) if bold else font.weight
        key = font.family.name, weight, italic != font.italic, font.spacing, level, small_caps, font.is_han
        if key not in self._shapers:
            self._shapers[key] = Shaper(self._fonts, self._locale, font.family, Cut(*key[1:]))
        return self._shapers[key]

    def chunk(self, span: Span, font: Font, level: int, text: str, around: tuple[str, str]) -> Chunk:
        """`text` is part of the span's, and `around` holds what stands before and after it in its word."""
        style, finish = span.style, _PLAIN
        if style:
            finish, font = _finish(style, font), self._restyled(font, style, span)
        if span.is_picture:
            return self._picture(span, font, level, finish)
        shaper = self.shaper(font, span.bold, span.italic, level)
        if style and style.case == SMALL_CAPS and (lower := "".join(filter(str.islower, text))):
            small = self.shaper(font, span.bold, span.italic, level, small_caps=True)
            if _ids(small[lower[0]]) == _ids(shaper[lower[0]]):
                return self._made_small_caps(text, shaper, finish)
            shaper = small
        is_joined = any(around) and not text.isascii() and _JOINING.search(text) and not text.endswith(SOFT_HYPHEN)
        return _finished(shaper.within(around[0], text, around[1]) if is_joined else shaper[text], finish)

    def _restyled(self, font: Font, style: SpanStyle, span: Span) -> Font:
        return replace(
            font,
            family=self._fonts.family(style.font, span.where) if style.font else font.family,
            weight=style.weight or font.weight,
            italic=font.italic if style.italic is None else style.italic,
            spacing=font.spacing if style.spacing is None else style.spacing,
        )

    def _picture(self, span: Span, font: Font, level: int, finish: Finish) -> Chunk:
        pip = span.pip
        aspect = 1 if not span.icon or (pip and pip.fill) else self._icon_aspect(span.icon)
        width = (ICON_HEIGHT_EM * aspect + 2 * ICON_MARGIN_EM) * finish.scale
        label = self.shaper(Font(font.family, BOLD))[pip.label if pip else ""]
        icon = InlineIcon(
            span.icon, width, level, finish, pip, tuple(word for word in label.words if isinstance(word, Word))
        )
        return Chunk((icon,), width, (icon,), width, label.notes)

    def _made_small_caps(self, text: str, shaper: Shaper, finish: Finish) -> Chunk:
        small = finish._replace(scale=finish.scale * _SMALL_CAPS_SCALE)
        stretches = ((is_lower, "".join(letters)) for is_lower, letters in groupby(text, str.islower))
        return joined(
            [
                _finished(shaper[self._locale.upper(letters)], small)
                if is_lower
                else _finished(shaper[letters], finish)
                for is_lower, letters in stretches
            ]
        )


def joined(parts: list[Chunk]) -> Chunk:
    if len(parts) == 1:
        return parts[0]
    final = max((index for index, part in enumerate(parts) if part.last), default=0)
    before = tuple(word for part in parts[:final] for word in part.words)
    return Chunk(
        tuple(word for part in parts for word in part.words),
        sum(part.width for part in parts),
        before + parts[final].last,
        sum(part.width for part in parts[:final]) + parts[final].last_width,
        tuple(note for part in parts for note in part.notes),
    )


def _ids(chunk: Chunk) -> list[int]:
    return [glyph[0] for word in chunk.words if isinstance(word, Word) for glyph in word.glyphs]


def _finish(style: SpanStyle, font: Font) -> Finish:
    scale = style.size / font.size if style.size and font.size else 1
    rise = scale * dict(_RISES).get(style.shift or "", 0)
    return Finish(
        scale * (_SHIFTED_SCALE if rise else 1), rise, style.colour, style.outline, style.underline, style.strike
    )


def _finished(chunk: Chunk, finish: Finish) -> Chunk:
    if finish == _PLAIN:
        return chunk
    scale = finish.scale

    def pieces(words: tuple[Piece, ...]) -> tuple[Piece, ...]:
        return tuple(Finished(word, word.width * scale, word.level, finish) for word in words if isinstance(word, Word))

    return Chunk(pieces(chunk.words), chunk.width * scale, pieces(chunk.last), chunk.last_width * scale, chunk.notes)
