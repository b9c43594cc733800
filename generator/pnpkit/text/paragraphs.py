"""Cut styled text into paragraphs of unbreakable chunks, by ICU's line breaks and bidi levels."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any

import icu
from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.items import Word
from pnpkit.language.locale import Locale
from pnpkit.templating.markup import OBJECT, Span, text_of
from pnpkit.text.directions import levels_of
from pnpkit.text.shaping import SOFT_HYPHEN, Chunk, code_points
from pnpkit.text.styled import Font, Shapers, joined

__all__ = ["USUAL_GAP_EM", "Breaker", "Font", "Paragraph", "largest_scale"]

USUAL_GAP_EM = 0.25

# Text that runs left to right and breaks after each space, and nowhere else, so that ICU need not be asked.
_PLAIN = re.compile(r"(?:[A-Za-z0-9][A-Za-z0-9']*+[.,!?:;]?+(?: |\Z))++")
_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_LONG_WORD = re.compile(r"[^\W\d_]{7,}")
_BULLET = re.compile(rf"(?:[-–—•◦‣▪■□●○◆◇★☆►▸→*+]|\d{{1,2}}[.)]|[a-z]\)|{OBJECT}+:?) +(?=\S)|[・●■◆](?=\S)")
# Such wide ranges are slow to compile, so that waits until they are needed.
_CJK, _KANA, _HANGUL = "[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]", "[\u3041-\u30fa]", "[\uac00-\ud7af]"
_LATIN_WORD = re.compile("[A-Za-z]+")


class Paragraph(Struct, eq=False):
    """`mixed` is true when it holds right-to-left text, so that its lines need reordering.

    In em, `gap` stands above it and `indent` before all its lines but the first. `scale` is that of its largest words.
    """

    chunks: list[Chunk]
    rtl: bool = False
    mixed: bool = False
    gap: float = USUAL_GAP_EM
    indent: float = 0
    scale: float = 1


class Breaker:
    def __init__(self, shapers: Shapers, locale: Locale) -> None:
        self._shapers, self._locale = shapers, locale
        self._rules: dict[str, Any] = {}

    def paragraphs(
        self, spans: Sequence[Span], font: Font, gap: float = USUAL_GAP_EM, hang: bool = False, loose: bool = False
    ) -> list[Paragraph]:
        """If `loose`, Japanese may break inside a phrase, and Korean inside a word."""
        if len(spans) == 1 and not spans[0].style and not hang:
            # Numbers alone run the way of the language.
            if _PLAIN.fullmatch(spans[0].text) and not (self._locale.rtl and spans[0].text[0].isdigit()):
                shaper = self._shapers.shaper(font, spans[0].bold, spans[0].italic)
                words = spans[0].text.replace(" ", " \n").splitlines()
                return [Paragraph(list(map(shaper.__getitem__, words)))]
            if spans[0].text.isprintable():
                return [self._paragraph(spans, font, loose)]
        lines: list[tuple[list[Span], float]] = [([], gap)]
        for span in spans:
            for index, text in enumerate(_LINE_END.split(span.text.replace("\t", " "))):
                if index:
                    lines.append(([], 0 if span.is_break else gap))
                if text:
                    lines[-1][0].append(span if text == span.text else span._replace(text=text))
        paragraphs = []
        for line, above in lines:
            paragraph = self._paragraph(line, font, loose)
            paragraph.gap = above
            if hang:
                paragraph.indent = self._bullet_width(line, font)
            if any(span.style and span.style.size for span in line):
                paragraph.scale = largest_scale(paragraph.chunks)
            paragraphs.append(paragraph)
        return paragraphs

    def breaks(self, text: str, loose: bool = False) -> list[int]:
        """Each place after which a line may end."""
        name = ""
        if not (loose or text.isascii()):
            name = "ja" if re.search(_KANA, text) else "ko" if re.search(_HANGUL, text) else ""
        if name not in self._rules:
            rules = f"{name}@lb=strict;lw=phrase" if name else f"{self._locale.icu.getName()}@lb=strict"
            self._rules[name] = icu.BreakIterator.createLineInstance(icu.Locale(rules))
        # An icon breaks as a letter would, so that it stays with its number.
        self._rules[name].setText(text.replace(OBJECT, "x"))
        return code_points(text, list(self._rules[name]))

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

    def _bullet_width(self, spans: Sequence[Span], font: Font) -> float:
        text = text_of(spans)
        bullet = _BULLET.match(text)
        if not bullet:
            return 0
        return joined(list(self._parts(bullet[0], _styles(spans, text, [])[: bullet.end()], spans, font))).width

    def _paragraph(self, spans: Sequence[Span], font: Font, loose: bool) -> Paragraph:
        text = spans[0].text if len(spans) == 1 else text_of(spans)
        ends = self.breaks(text, loose)
        rtl, levels = levels_of(spans, text, self._locale)
        if not text.isascii() and _is_han(text):
            font = replace(font, is_han=True)
        if len(spans) == 1 and not (spans[0].style or spans[0].is_picture) and len(set(levels)) <= 1:
            shaper = self._shapers.shaper(font, spans[0].bold, spans[0].italic, levels[0] if levels else 0)
            return Paragraph([shaper[text[start:end]] for start, end in pairwise([0, *ends])], rtl, bool(levels))
        if text.isascii() and not levels:
            return Paragraph(self._ascii_chunks(spans, text, ends, font))
        styles = _styles(spans, text, levels)
        chunks = [
            joined(list(self._parts(text[start:end], styles[start:end], spans, font)))
            for start, end in pairwise([0, *ends])
        ]
        return Paragraph(chunks, rtl, bool(levels))

    def _ascii_chunks(self, spans: Sequence[Span], text: str, ends: list[int], font: Font) -> list[Chunk]:
        """These need no look at each character, for its level or its marks."""
        chunks: list[Chunk] = []
        unfinished: list[Chunk] = []
        start = limit = index = 0
        for span in spans:
            limit += len(span.text)
            shaper = self._shapers.shaper(font, span.bold, span.italic)
            while start < limit:
                end = min(ends[index], limit)
                words = text[start:end]
                unfinished.append(self._shapers.chunk(span, font, 0, words, ("", "")) if span.style else shaper[words])
                if end == ends[index]:
                    chunks.append(joined(unfinished))
                    unfinished, index = [], index + 1
                start = end
        return chunks

    def _parts(self, text: str, styles: list[tuple[int, int]], spans: Sequence[Span], font: Font) -> Iterator[Chunk]:
        start = 0
        for (owner, level), same in groupby(styles):
            end = start + len(list(same))
            yield self._shapers.chunk(spans[owner], font, level, text[start:end], (text[:start], text[end:]))
            start = end


def largest_scale(chunks: Iterable[Chunk]) -> float:
    return max([1, *(piece.finish.scale for chunk in chunks for piece in chunk.words if not isinstance(piece, Word))])


def _styles(spans: Sequence[Span], text: str, levels: list[int]) -> list[tuple[int, int]]:
    """Each character's span and level. A vowel sign or accent goes with its letter, wherever a style starts."""
    owners = [index for index, span in enumerate(spans) for _ in span.text]
    for place in range(1, len(text)) if not text.isascii() else ():
        previous = owners[place - 1]
        if previous != owners[place] and unicodedata.category(text[place])[0] == "M" and not spans[previous].is_picture:
            owners[place] = previous
    return list(zip(owners, levels or [0] * len(text), strict=True))


def _is_han(text: str) -> bool:
    """Whether it is Chinese or Japanese, and not another language that quotes a word of them."""
    return len(re.findall(_CJK, text)) > len(_LATIN_WORD.findall(text)) and not re.search(_HANGUL, text)
