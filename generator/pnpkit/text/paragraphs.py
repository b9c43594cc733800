"""Cut styled text into paragraphs of unbreakable chunks, by ICU's line breaks and bidi levels."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import Any

import icu

from pnpkit.language.locale import Locale
from pnpkit.templating.markup import OBJECT, Span
from pnpkit.text.families import Family
from pnpkit.text.fonts import Fonts
from pnpkit.text.shaping import SOFT_HYPHEN, Chunk, Icon, Shaper, code_points

BOLD = 700
ICON_HEIGHT_EM = 1.05
ICON_MARGIN_EM = 0.06

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# Text that runs left to right and breaks after each space, and nowhere else, so that ICU need not be asked.
_PLAIN = re.compile(r"(?:[A-Za-z][A-Za-z']*+[.,!?]?+(?: |\Z))++")
_PLAIN_CHUNK = re.compile("[^ ]+ ?")
_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_LONG_WORD = re.compile(r"[^\W\d_]{7,}")


@dataclass(slots=True, eq=False)
class Font:
    """All that decides the shapes of text, whatever its size. `spacing` is in em."""

    family: Family
    weight: float = 400
    italic: bool = False
    spacing: float = 0


@dataclass(slots=True, eq=False)
class Paragraph:
    """`mixed` is true when it holds right-to-left text, so that its lines need reordering."""

    chunks: list[Chunk]
    rtl: bool = False
    mixed: bool = False


class Breaker:
    def __init__(self, fonts: Fonts, locale: Locale, icon_aspect: Callable[[str], float]) -> None:
        self._fonts, self._locale, self._icon_aspect = fonts, locale, icon_aspect
        self._lines = icu.BreakIterator.createLineInstance(icu.Locale(locale.icu.getName() + "@lb=strict"))
        self._shapers: dict[tuple[str, float, bool, float, int], Shaper] = {}

    def shaper(self, font: Font, bold: bool = False, italic: bool = False, level: int = 0) -> Shaper:
        weight = max(BOLD, min(font.weight + 200, 900)) if bold else font.weight
        key = font.family.name, weight, italic != font.italic, font.spacing, level
        if key not in self._shapers:
            self._shapers[key] = Shaper(self._fonts, self._locale, font.family, *key[1:])
        return self._shapers[key]

    def paragraphs(self, spans: Sequence[Span], font: Font) -> list[Paragraph]:
        if len(spans) == 1 and _PLAIN.fullmatch(spans[0].text):
            shaper = self.shaper(font, spans[0].bold, spans[0].italic)
            return [Paragraph(list(map(shaper.__getitem__, _PLAIN_CHUNK.findall(spans[0].text))))]
        if len(spans) == 1 and spans[0].text.isprintable():
            return [self._paragraph(spans, spans[0].text, font)]
        lines: list[list[Span]] = [[]]
        for span in spans:
            for index, text in enumerate(_LINE_END.split(span.text.replace("\t", " "))):
                if index:
                    lines.append([])
                if text:
                    lines[-1].append(span._replace(text=text))
        return [self._paragraph(line, "".join(span.text for span in line), font) for line in lines]

    def hyphenated(self, spans: Sequence[Span]) -> list[Span]:
        """The spans, with soft hyphens wherever the language may break a long word."""
        if self._hyphens is None:
            return list(spans)

        def hyphenate(match: re.Match[str]) -> str:
            cuts = [0, *map(int, self._hyphens.positions(match[0])), None]
            return SOFT_HYPHEN.join(match[0][start:end] for start, end in pairwise(cuts))

        return [span._replace(text=_LONG_WORD.sub(hyphenate, span.text)) for span in spans]

    @cached_property
    def _hyphens(self) -> Any:
        import pyphen

        language = pyphen.language_fallback(self._locale.code)
        return pyphen.Pyphen(lang=language, left=3, right=3) if language else None

    def _paragraph(self, spans: Sequence[Span], text: str, font: Font) -> Paragraph:
        # An icon breaks as a letter would, so that it stays with its number.
        self._lines.setText(text.replace(OBJECT, "x"))
        ends = code_points(text, list(self._lines))
        rtl, levels = self._levels(text)
        if len(spans) == 1 and not spans[0].icon and len(set(levels)) <= 1:
            shaper = self.shaper(font, spans[0].bold, spans[0].italic, levels[0] if levels else 0)
            return Paragraph([shaper[text[start:end]] for start, end in pairwise([0, *ends])], rtl, bool(levels))
        owners = [index for index, span in enumerate(spans) for _ in span.text]
        styles = list(zip(owners, levels or [0] * len(text), strict=True))
        chunks = [
            _joined(list(self._parts(text[start:end], styles[start:end], spans, font)))
            for start, end in pairwise([0, *ends])
        ]
        return Paragraph(chunks, rtl, bool(levels))

    def _parts(self, text: str, styles: list[tuple[int, int]], spans: Sequence[Span], font: Font) -> Iterator[Chunk]:
        at = 0
        for (owner, level), same in groupby(styles):
            span, length = spans[owner], len(list(same))
            if span.icon:
                icon = Icon(span.icon, ICON_HEIGHT_EM * self._icon_aspect(span.icon) + 2 * ICON_MARGIN_EM, level)
                yield Chunk((icon,), icon.width, (icon,), icon.width, (("icon", span.icon),))
            else:
                yield self.shaper(font, span.bold, span.italic, level)[text[at : at + length]]
            at += length

    def _levels(self, text: str) -> tuple[bool, list[int]]:
        """Whether a paragraph runs right to left, and each character's level. No levels if all are 0."""
        found = not text.isascii() and _RIGHT_TO_LEFT.search(text)
        if not text or not (found or (self._locale.rtl and not any(map(str.isalpha, text)))):
            return False, []
        wide = icu.UnicodeString(text)
        rtl = self._locale.rtl or icu.Bidi.getBaseDirection(wide) == icu.UBiDiDirection.RTL
        bidi = icu.Bidi()
        bidi.setPara(wide, int(rtl))
        levels = list(bidi.getLevels())
        if len(levels) != len(text):
            ends = accumulate(2 if letter > "\uffff" else 1 for letter in text)
            levels = [levels[end - 1] for end in ends]
        return rtl, levels


def _joined(parts: list[Chunk]) -> Chunk:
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
