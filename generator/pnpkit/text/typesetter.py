"""Set styled text in a box."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Flaw, Item, Run, Text, at
from pnpkit.drawing.paths import Box
from pnpkit.language.locale import Locale
from pnpkit.problems import Where
from pnpkit.templating.markup import OBJECT, Span, SpanStyle, cut_at, nested, text_of
from pnpkit.text import fitting
from pnpkit.text.curves import Arc, pivot_em
from pnpkit.text.fitting import Fit, Limits, Line
from pnpkit.text.flaws import font_flaws, overflow
from pnpkit.text.fonts import Fonts
from pnpkit.text.paragraphs import USUAL_GAP_EM, Breaker, Paragraph
from pnpkit.text.placing import NO_WIDENING, DrawIcon, Placer, widening_of
from pnpkit.text.shaping import Finish
from pnpkit.text.styled import SMALL_CAPS, Font, Shapers

_MEAN_LETTER_EM = 0.52
_PLAIN = Finish()
_BOUNDLESS = 1e6
_SENTENCE_END = re.compile(r"[.!?؟।][)”’\"]*\s+|[。！？][」）]*|\n")
# Text that goes on elsewhere stops at the end of a sentence, if that keeps this share of what would fit.
_FULL_ENOUGH = 0.8


class Style(Struct, eq=False):
    """Sizes are in mm, and `leading` and `paragraph_gap` in em. `lines` is the most lines, or 0 for any number."""

    font: Font
    size: float
    min_size: float
    colour: Colour
    leading: float = 1.2
    align: str = "start"
    case: str = "none"
    lines: int = 0
    finish: Finish = field(default=_PLAIN)
    paragraph_gap: float = USUAL_GAP_EM
    hang: bool = False


class Block(Struct, eq=False):
    """Text that has been wrapped, and is ready to place. It `is_plain` if each of its lines can be one run."""

    fit: Fit
    style: Style
    leading: float
    text: str
    origin: Where
    room: int
    flaws: tuple[Flaw, ...]
    is_plain: bool


class Typesetter:
    def __init__(self, fonts: Fonts, locale: Locale, icon_aspect: Callable[[str], float], draw_icon: DrawIcon) -> None:
        self._locale, self._draw_icon = locale, draw_icon
        self._shapers = Shapers(fonts, locale, icon_aspect)
        self._breaker = Breaker(self._shapers, locale)

    def block(
        self,
        spans: Sequence[Span],
        style: Style,
        width: float,
        height: float,
        obstacles: Sequence[Box] = (),
        top: float = 0,
    ) -> Block:
        """Shrink to fit. Hyphenate only if that is not enough, or to keep the spaces of justified text even."""
        is_styled = bool(spans[0].style) if len(spans) == 1 else any(span.style for span in spans)
        if style.case != "none" or is_styled:
            spans = [self._cased(span, style.case) for span in spans]
            is_styled = is_styled or style.case == SMALL_CAPS
        is_justified = style.align == "justify"
        if is_justified:
            paragraphs = self._loose_paragraphs(spans, style)
        else:
            paragraphs = self._breaker.paragraphs(spans, style.font, style.paragraph_gap, style.hang)
        notes = {note: None for part in paragraphs for chunk in part.chunks if chunk.notes for note in chunk.notes}
        leading = style.leading
        for kind, value in notes:
            leading = max(leading, float(value)) if kind == "leading" else leading
        limits = Limits(width, height, style.size, style.min_size, leading, style.lines, False, obstacles, top)
        if obstacles or is_styled or style.hang:
            limits.is_uneven = bool(obstacles) or any(part.indent or part.scale > 1 for part in paragraphs)
        found = fitting.fit(paragraphs, limits)
        if not found.fits and style.lines != 1 and not is_justified and found.height < 2 * height:
            broken = self._loose_paragraphs(spans, style)
            if (second := fitting.fit(broken, limits)).fits:
                paragraphs, found = broken, second
        if style.align == "center" and found.fits and len(paragraphs) < len(found.lines) <= 12 and not limits.is_uneven:
            found = fitting.balanced(paragraphs, found)
        text = str(spans[0].text) if len(spans) == 1 else text_of(spans)
        origin = spans[0].where if len(spans) == 1 else max(spans, key=lambda span: len(span.text)).where
        flaws = tuple(font_flaws(notes, spans)) if notes else ()
        fair_size = (style.size + style.min_size) / 2
        lines = int(min(style.lines or 99, max(1, height / (leading * fair_size))))
        room = max(len(text) * found.fits, int(lines * width / (fair_size * (_MEAN_LETTER_EM + style.font.spacing))))
        if not found.fits:
            flaws += (overflow(text, origin, found, limits),)
        is_plain = not (is_styled or is_justified or limits.is_uneven or OBJECT in text) and style.finish == _PLAIN
        return Block(found, style, leading, text, origin, room, flaws, is_plain)

    def split(
        self, spans: Sequence[Span], style: Style, width: float, height: float, obstacles: Sequence[Box]
    ) -> tuple[list[Span], list[Span]]:
        """As much as fits, with an arrow after it, and the rest. All of it comes first if not even a word fits."""
        text, smallest = text_of(spans), replace(style, size=style.min_size)

        def halves(place: int) -> tuple[list[Span], list[Span]]:
            end = len(text[:place].rstrip())
            pieces = list(cut_at(spans, (end, place)))
            first = [span for start, span in pieces if start < end]
            is_rtl = self._breaker.paragraphs(first, style.font)[-1].rtl
            arrow = Span("\u00a0←" if is_rtl else "\u00a0→", spans[0].where)
            return [*first, arrow], [span for start, span in pieces if start >= place]

        def is_too_long(place: int) -> bool:
            return not self.block(halves(place)[0], smallest, width, height, obstacles).fit.fits

        places = [place for place in self._breaker.breaks(text) if text[place : place + 1].strip()]
        count = bisect_left(places, True, key=is_too_long)
        if not count:
            return list(spans), []
        ends = {match.end() for match in _SENTENCE_END.finditer(text)}
        most = places[count - 1]
        return halves(
            max((place for place in places[:count] if place in ends and place >= _FULL_ENOUGH * most), default=most)
        )

    def place(self, block: Block, width: float, top: float = 0, lines: Sequence[Line] | None = None) -> list[Item]:
        """The block's lines, or some of them, in a column of this width."""
        if not block.is_plain:
            placer = self._placed(block, width, top, block.fit.lines if lines is None else lines)
            return _items(block, placer.runs, placer.rules, [picture for picture, _ in placer.pictures])
        style, size = block.style, block.fit.size
        y = self._start(block, top)
        is_flush_left = style.align == "start" and not self._locale.rtl
        runs: list[Run] = []
        for index, line in enumerate(block.fit.lines if lines is None else lines):
            y += size * fitting.advance(line, block.leading, first=not index)
            share = 0.0 if is_flush_left and not line.paragraph.rtl else self._share(style.align, line)
            if words := line.in_one_run():
                runs.append(Run(share * (width - line.width * size), y, line.width * size, words, size, style.colour))
        return [Text(tuple(runs), size, style.colour, block.text, block.origin, block.room), *block.flaws]

    def curved(
        self, spans: Sequence[Span], style: Style, radius: float, width: float, height: float
    ) -> tuple[list[Item], Block, float]:
        """One line on an arc, from the top of its box. Also gives it as a straight block, and its height."""
        style = replace(style, lines=1, align="center")
        while True:
            loose = self.block(spans, replace(style, min_size=style.size), _BOUNDLESS, _BOUNDLESS)
            baseline = self._start(loose, 0) + loose.fit.height
            arc = Arc(radius, width / 2, loose.fit.height, baseline - style.size * pivot_em(loose.text))
            length = arc.length_within(width, height)
            if loose.fit.width <= length or style.size <= style.min_size:
                break
            style = replace(style, size=max(style.min_size, style.size - fitting.STEP))
        block = self.block(spans, replace(style, min_size=style.size), length, height)
        if not block.fit.fits:
            return self.place(block, width), block, block.fit.height
        placer, depth = self._placed(block, width, 0, block.fit.lines), arc.depth(block.fit.width)
        runs = [letter for run in placer.runs for letter in arc.runs(run)]
        items = _items(block, runs, list(map(arc.rule, placer.rules)), [arc.picture(*pair) for pair in placer.pictures])
        return items if radius > 0 else [at(0, depth - arc.height, *items)], block, depth

    def height(self, block: Block, lines: Sequence[Line]) -> float:
        return block.fit.size * fitting.depth(lines, block.leading)

    def _cased(self, span: Span, case: str) -> Span:
        case = (span.style and span.style.case) or case
        if case == SMALL_CAPS:
            return span._replace(style=nested(span.style, SpanStyle(case=case)))
        if case == "none":
            return span
        return span._replace(text=(self._locale.upper if case == "upper" else self._locale.lower)(span.text))

    def _loose_paragraphs(self, spans: Sequence[Span], style: Style) -> list[Paragraph]:
        spans = self._breaker.hyphenated(spans)
        return self._breaker.paragraphs(spans, style.font, style.paragraph_gap, style.hang, loose=True)

    def _start(self, block: Block, top: float) -> float:
        """The baseline before the first. Capitals stand in the middle of their line, so that a label looks centred."""
        return top - block.fit.size * (block.leading - self._shapers.shaper(block.style.font).face.cap_height_em) / 2

    def _share(self, align: str, line: Line) -> float:
        """How much of a line's spare room lies to its left."""
        if align in ("start", "end", "justify"):
            return float((self._locale.rtl or line.paragraph.rtl) == (align != "end"))
        return 0.5 if align == "center" else float(align == "right")

    def _placed(self, block: Block, width: float, top: float, lines: Sequence[Line]) -> Placer:
        style, size = block.style, block.fit.size
        cap = self._shapers.shaper(style.font).face.cap_height_em
        placer = Placer(size, style.colour, style.finish, cap, block.origin, self._draw_icon)
        y = self._start(block, top)
        for index, line in enumerate(lines):
            y += size * fitting.advance(line, block.leading, first=not index)
            if not (pieces := line.words()):
                continue
            spare = width - (line.left + line.width + line.right) * size
            widening = NO_WIDENING
            if style.align == "justify" and line.end < len(line.paragraph.chunks):
                has_bullet = bool(line.paragraph.indent) and not line.start
                widening = widening_of(pieces, spare, size, has_bullet=has_bullet, rtl=line.paragraph.rtl)
            x = line.left * size + (0 if widening.after else self._share(style.align, line) * spare)
            # Larger words need more room below their baseline too.
            baseline = y - size * (line.scale - 1) * (block.leading - cap) / 2
            placer.line(pieces, x, baseline, widening, () if OBJECT in block.text else line.spaces())
        return placer


def _items(block: Block, runs: Sequence[Run], rules: Sequence[Item], pictures: Sequence[Item]) -> list[Item]:
    """A rule lies under the words, so that a strike is not taken to hide them."""
    text = Text(tuple(runs), block.fit.size, block.style.colour, block.text, block.origin, block.room)
    return [*rules, text, *pictures, *block.flaws]
