"""Encode words for a PDF. Each pair of glyph and text gets its own code, so that the text can be read back."""

from collections.abc import Callable, Iterable
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct, field

from pnpkit.drawing.items import Glyph, Word
from pnpkit.drawing.typeface import Typeface
from pnpkit.writers.numbers import text_string

_TYPE3_CODES = 255
_TYPE0_CODES = 65_000
_NOT_SIMPLE = "!"
_FACE = attrgetter("face")


class CodedFont(Struct, frozen=True, eq=False):
    """One font of the PDF, with the id, text and width of each code from 1 up. A face may need several."""

    name: str
    face: Typeface
    glyphs: list[tuple[int, str, int]] = field(default_factory=list)


class _Piece(NamedTuple):
    """A glyph's font, and the glyph at its offset as the inside of a TJ array."""

    font: str
    code: str
    is_a_cluster: bool


class _FaceCodes(dict[Glyph, str]):
    """A cache from each glyph of one face to its code, if it is a whole cluster in the face's `first` font."""

    def __init__(self, face: Typeface, new_font: Callable[[Typeface], CodedFont]) -> None:
        self._face, self._new_font = face, new_font
        self._font = new_font(face)
        self._codes: dict[tuple[int, str], tuple[str, str, int]] = {}
        self._pieces: dict[Glyph, _Piece] = {}
        self.first = self._font.name

    def __missing__(self, glyph: Glyph) -> str:
        piece = self.piece(glyph)
        self[glyph] = code = piece.code if piece.is_a_cluster and piece.font == self.first else _NOT_SIMPLE
        return code

    def piece(self, glyph: Glyph) -> _Piece:
        if glyph not in self._pieces:
            number, text, advance, dx, dy = glyph
            font, code, width = self._codes.get((number, text)) or self._code(number, text)
            scale = 1000 / self._face.units
            if dx:
                code = f"{-dx * scale:.1f}{code}"
            if dy:
                code = f"]TJ {dy / self._face.units:.4f} Ts[{code}]TJ 0 Ts["
            if abs(back := width - (advance - dx) * scale) > 0.3:
                code += f"{back:.1f} "
            self._pieces[glyph] = _Piece(font, code, bool(text and advance))
        return self._pieces[glyph]

    def _code(self, number: int, text: str) -> tuple[str, str, int]:
        face = self._face
        if len(self._font.glyphs) >= (_TYPE0_CODES if face.is_truetype else _TYPE3_CODES):
            self._font = self._new_font(face)
        width = round(face.advance(number) * 1000 / face.units)
        self._font.glyphs.append((number, text, width))
        code = f"<{len(self._font.glyphs):0{4 if face.is_truetype else 2}X}>"
        self._codes[number, text] = found = self._font.name, code, width
        return found


class WordCodes(dict[Word, str]):
    """A cache from a word to the inside of a TJ array, which starts and ends in the first font of the word's face.

    `new_font` starts a font for a face.
    """

    def __init__(self, new_font: Callable[[Typeface], CodedFont]) -> None:
        self._new_font = new_font
        self._faces: dict[str, _FaceCodes] = {}

    def stretches(self, words: Iterable[Word]) -> list[tuple[str, str]]:
        """The font and the codes of each stretch of words in one face."""
        found = []
        for face, same in groupby(words, _FACE):
            if codes := "".join(map(self.__getitem__, same)):
                found.append((self._faces[face.key].first, codes))
        return found

    def __missing__(self, word: Word) -> str:
        if not word.glyphs:
            return ""
        pieces = self._faces.get(word.face.key)
        if pieces is None:
            pieces = self._faces[word.face.key] = _FaceCodes(word.face, self._new_font)
        codes = "".join(map(pieces.__getitem__, word.glyphs))
        self[word] = codes = _in_full(word, pieces) if _NOT_SIMPLE in codes else codes
        return codes


def _in_full(word: Word, pieces: _FaceCodes) -> str:
    fonts, codes, are_clusters = zip(*map(pieces.piece, word.glyphs), strict=True)
    if not all(are_clusters):
        codes = _with_actual_text(word, list(codes), pieces)
    steps = pairwise((pieces.first, *fonts, pieces.first))
    switches = ("" if font == before else f"]TJ/{font} 1 Tf[" for before, font in steps)
    return "".join(map(str.__add__, switches, (*codes, "")))


def _with_actual_text(word: Word, codes: list[str], pieces: _FaceCodes) -> tuple[str, ...]:
    """Mark each cluster of several glyphs with its text, since a reader would sort the glyphs by their place."""
    glyphs, rtl = word.glyphs, word.level % 2
    starts = [index for index, glyph in enumerate(glyphs) if not index or (glyph[1] and (glyph[2] or rtl))]
    for start, end in pairwise([*starts, len(glyphs)]):
        if end - start == 1:
            continue
        # A reader takes the cluster to start at its first glyph, so a blank one stands before an offset mark.
        if glyphs[start][3] and (space := word.face.font.get_nominal_glyph(32)):
            font, blank, _ = pieces.piece((space, "", 0, 0, 0))
            if font == pieces.piece(glyphs[start]).font:
                codes[start] = blank + codes[start]
        text = "".join(glyph[1] for glyph in glyphs[start:end])
        codes[start] = f"]TJ/Span<</ActualText{text_string(text)}>>BDC[{codes[start]}"
        codes[end - 1] += "]TJ EMC["
    return tuple(codes)
