"""Set styled text in a box."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pnpkit import installed
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Flaw, Item, Run, Text, Word
from pnpkit.drawing.paths import Box
from pnpkit.language.locale import Locale
from pnpkit.problems import Where, excerpt
from pnpkit.templating.markup import OBJECT, Span
from pnpkit.text import fitting
from pnpkit.text.fitting import Fit, Limits, Line
from pnpkit.text.fonts import Fonts
from pnpkit.text.paragraphs import ICON_HEIGHT_EM, ICON_MARGIN_EM, Breaker, Font
from pnpkit.units import POINT

_MEAN_LETTER_EM = 0.52
_CJK = ((0x1100, 0x11FF), (0x2E80, 0x9FFF), (0xAC00, 0xD7FF), (0xF900, 0xFAFF), (0xFF00, 0xFFEF), (0x20000, 0x3FFFF))


@dataclass(slots=True, eq=False)
class Style:
    """Sizes are in mm, and `leading` in em. `lines` is the most lines, or 0 for any number."""

    font: Font
    size: float
    min_size: float
    colour: Colour
    leading: float = 1.2
    align: str = "start"
    case: str = "none"
    lines: int = 0


@dataclass(slots=True, eq=False)
class Block:
    """Text that has been wrapped, and is ready to place."""

    fit: Fit
    style: Style
    leading: float
    text: str
    origin: Where
    room: int
    flaws: tuple[Flaw, ...]
    has_icons: bool


class Typesetter:
    def __init__(
        self,
        fonts: Fonts,
        locale: Locale,
        icon_aspect: Callable[[str], float],
        draw_icon: Callable[[str, Box, Colour], Item],
    ) -> None:
        self._locale, self._draw_icon = locale, draw_icon
        self._breaker = Breaker(fonts, locale, icon_aspect)

    def block(self, spans: Sequence[Span], style: Style, width: float, height: float) -> Block:
        """Shrink to fit. Hyphenate only if that is not enough."""
        if style.case != "none":
            change = self._locale.upper if style.case == "upper" else self._locale.lower
            spans = [span._replace(text=change(span.text)) for span in spans]
        paragraphs = self._breaker.paragraphs(spans, style.font)
        notes = {note: None for part in paragraphs for chunk in part.chunks if chunk.notes for note in chunk.notes}
        leading = style.leading
        for kind, value in notes:
            leading = max(leading, float(value)) if kind == "leading" else leading
        limits = Limits(width, height, style.size, style.min_size, leading, style.lines)
        found = fitting.fit(paragraphs, limits)
        if not found.fits and style.lines != 1 and found.height < 2 * height:
            broken = self._breaker.paragraphs(self._breaker.hyphenated(spans), style.font)
            if (second := fitting.fit(broken, limits)).fits:
                paragraphs, found = broken, second
        if style.align == "center" and found.fits and len(paragraphs) < len(found.lines) <= 12:
            found = fitting.balanced(paragraphs, found)
        text = "".join([span.text for span in spans])
        origin = spans[0].where if len(spans) == 1 else max(spans, key=lambda span: len(span.text)).where
        flaws = tuple(_font_flaws(notes, spans)) if notes else ()
        fair_size = (style.size + style.min_size) / 2
        lines = int(min(style.lines or 99, max(1, height / (leading * fair_size))))
        room = max(len(text) * found.fits, int(lines * width / (fair_size * (_MEAN_LETTER_EM + style.font.spacing))))
        if not found.fits:
            flaws += (_overflow(text, origin, found, limits),)
        return Block(found, style, leading, text, origin, room, flaws, OBJECT in text)

    def place(self, block: Block, width: float, top: float = 0, lines: Sequence[Line] | None = None) -> list[Item]:
        """The block's lines, or some of them, in a column of this width."""
        style, size = block.style, block.fit.size
        cap = self._breaker.shaper(style.font).face.cap_height_em
        # Capitals stand in the middle of their line, so that a label looks centred in its box.
        y = top - size * (block.leading - cap) / 2
        runs: list[Run] = []
        icons: list[Item] = []
        for index, line in enumerate(block.fit.lines if lines is None else lines):
            y += size * fitting.advance(line, block.leading, first=not index)
            x = self._share(style.align, line) * (width - line.width * size)
            words: Any = line.words()
            if block.has_icons:
                self._with_icons(words, x, y, block, cap, runs, icons)
            elif words:
                runs.append(Run(x, y, line.width * size, (*words, *line.spaces()), size, style.colour))
        return [Text(tuple(runs), size, style.colour, block.text, block.origin, block.room), *icons, *block.flaws]

    def height(self, block: Block, lines: Sequence[Line]) -> float:
        return block.fit.size * fitting.depth(lines, block.leading)

    def _share(self, align: str, line: Line) -> float:
        """How much of a line's spare room lies to its left."""
        if align in ("start", "end"):
            return float((self._locale.rtl or line.paragraph.rtl) == (align == "start"))
        return 0.5 if align == "center" else float(align == "right")

    def _with_icons(
        self, words: list[Any], x: float, y: float, block: Block, cap: float, runs: list[Run], icons: list[Item]
    ) -> None:
        size = block.fit.size
        pending: list[Word] = []
        for word in (*words, None):
            if isinstance(word, Word):
                pending.append(word)
                continue
            if pending:
                width = size * sum(part.width for part in pending)
                runs.append(Run(x, y, width, tuple(pending), size, block.style.colour))
                x, pending = x + runs[-1].width, []
            if word:
                top, margin = y - size * (cap + ICON_HEIGHT_EM) / 2, size * ICON_MARGIN_EM
                box = Box(x + margin, top, size * word.width - 2 * margin, size * ICON_HEIGHT_EM)
                icons.append(self._draw_icon(word.name, box, block.style.colour))
                x += size * word.width


def _overflow(text: str, origin: Where, found: Fit, limits: Limits) -> Flaw:
    if found.width > limits.width + 1e-3:
        need = f"is {found.width:.1f} mm wide in a box of {max(0, limits.width):.1f} mm"
    elif 0 < limits.lines < len(found.lines):
        need = f"takes {len(found.lines)} lines and may take {limits.lines}"
    else:
        need = f"is {found.height:.1f} mm tall in a box of {max(0, limits.height):.1f} mm"
    message = f"'{excerpt(text.replace(OBJECT, '◆'))}' does not fit: even at {found.size / POINT:.3g} pt it {need}"
    return Flaw("overflow", origin, message, "shorten the text, use a larger card or box, or lower min_size")


def _font_flaws(notes: dict[tuple[str, str], None], spans: Sequence[Span]) -> Iterator[Flaw]:
    missing = [value for kind, value in notes if kind == "missing"]
    if missing:
        where = next((span.where for span in spans if missing[0] in span.text), spans[0].where)
        named = ", ".join(map(_code_point, missing[:5])) + (", …" if len(missing) > 5 else "")
        hint = "remove it, or put a font that has it in the game's fonts/ folder"
        cause = named
        if any(low <= ord(letter) <= high for letter in missing for low, high in _CJK):
            cause = "cjk"
            hint = f"install the Chinese, Japanese and Korean fonts: {installed.extra_command('cjk')}"
        yield Flaw("glyph", where, f"no font has {named}", hint, cause=cause)
    for name in (value for kind, value in notes if kind == "system"):
        message = f"the font '{name}' is this computer's, so the kit may differ on another"
        hint = "copy its file into the game's fonts/ folder"
        yield Flaw("system-font", spans[0].where, message, hint, "warning", cause=name)


def _code_point(letter: str) -> str:
    return f"U+{ord(letter):04X} {letter}" if letter.isprintable() else f"U+{ord(letter):04X}"
