"""Embed fonts, and encode words. Each pair of glyph and text gets its own code, so that the text can be read back."""

import hashlib
from collections.abc import Callable
from itertools import groupby, pairwise

from pnpkit.drawing.items import Glyph, Word
from pnpkit.drawing.typeface import Typeface
from pnpkit.writers.numbers import numbers, pdf_path
from pnpkit.writers.pdf_objects import Objects, text_string, utf16

_TYPE3_CODES = 255
_TYPE0_CODES = 65_000
_CMAP_BLOCK = 100


# A word as the inside of a TJ array, between the names of the fonts that it starts and ends in.
Encoded = tuple[str, str, str]


class _Font:
    """One font of the PDF. A face needs several when it has more glyphs than one has codes."""

    def __init__(self, name: str, face: Typeface) -> None:
        self.name, self.face = name, face
        self.glyphs: list[tuple[int, str, int]] = []
        self.definition = ""


# A glyph's font, the glyph at its offset as the inside of a TJ array, and whether it is a cluster by itself.
_Piece = tuple[str, str, bool]


class _Pieces(dict[Glyph, _Piece]):
    """A cache from each glyph of one face to its piece."""

    def __init__(self, face: Typeface, new_font: Callable[[Typeface], _Font]) -> None:
        self._face, self._new_font = face, new_font
        self._font = new_font(face)
        self._codes: dict[tuple[int, str], tuple[str, str, int]] = {}

    def __missing__(self, glyph: Glyph) -> _Piece:
        number, text, advance, dx, dy = glyph
        font, code, width = self._codes.get((number, text)) or self._code(number, text)
        scale = 1000 / self._face.units
        if dx:
            code = f"{-dx * scale:.1f}{code}"
        if dy:
            code = f"]TJ {dy / self._face.units:.4f} Ts[{code}]TJ 0 Ts["
        if abs(back := width - (advance - dx) * scale) > 0.3:
            code += f"{back:.1f} "
        self[glyph] = piece = font, code, bool(text and advance)
        return piece

    def _code(self, number: int, text: str) -> tuple[str, str, int]:
        face = self._face
        if len(self._font.glyphs) >= (_TYPE0_CODES if face.is_truetype else _TYPE3_CODES):
            self._font = self._new_font(face)
        width = round(face.advance(number) * 1000 / face.units)
        self._font.glyphs.append((number, text, width))
        code = f"<{len(self._font.glyphs):0{4 if face.is_truetype else 2}X}>"
        self._codes[number, text] = found = self._font.name, code, width
        return found


class Fonts(dict[Word, Encoded]):
    """A cache from a word to its encoding. `references` maps each font's resource name to its object."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._fonts: list[_Font] = []
        self._pieces: dict[str, _Pieces] = {}
        self.references: dict[str, str] = {}

    def __missing__(self, word: Word) -> Encoded:
        if not word.glyphs:
            return "", "", ""
        if word.face.key not in self._pieces:
            self._pieces[word.face.key] = _Pieces(word.face, self._new_font)
        pieces = self._pieces[word.face.key]
        fonts, codes, whole = zip(*map(pieces.__getitem__, word.glyphs), strict=True)
        if not all(whole):
            codes = _with_actual_text(word, list(codes), pieces)
        if len(set(fonts)) > 1:
            switches = ("", *("" if font == before else f"]TJ/{font} 1 Tf[" for before, font in pairwise(fonts)))
            codes = tuple(map(str.__add__, switches, codes))
        self[word] = encoded = fonts[0], "".join(codes), fonts[-1]
        return encoded

    def _new_font(self, face: Typeface) -> _Font:
        self._fonts.append(font := _Font(f"F{len(self._fonts)}", face))
        self.references[font.name] = self._objects.later(lambda: font.definition.encode())
        return font

    def embed(self) -> None:
        """Call this once all pages are drawn."""
        for font in self._fonts:
            font.definition = (_type0 if font.face.is_truetype else _type3)(font, self._objects)


def _with_actual_text(word: Word, codes: list[str], pieces: _Pieces) -> tuple[str, ...]:
    """Mark each cluster of several glyphs with its text, since a reader would sort the glyphs by their place."""
    glyphs, rtl = word.glyphs, word.level % 2
    starts = [index for index, glyph in enumerate(glyphs) if not index or (glyph[1] and (glyph[2] or rtl))]
    for start, end in pairwise([*starts, len(glyphs)]):
        if end - start == 1:
            continue
        # A reader takes the cluster to start at its first glyph, so a blank one stands before an offset mark.
        if glyphs[start][3] and (space := word.face.font.get_nominal_glyph(32)):
            font, blank, _ = pieces[space, "", 0, 0, 0]
            if font == pieces[glyphs[start]][0]:
                codes[start] = blank + codes[start]
        text = "".join(glyph[1] for glyph in glyphs[start:end])
        codes[start] = f"]TJ/Span<</ActualText{text_string(text)}>>BDC[{codes[start]}"
        codes[end - 1] += "]TJ EMC["
    return tuple(codes)


def _descriptor(font: _Font, name: str, more: str) -> str:
    extents = font.face.font.get_font_extents("ltr")
    ascent, descent = (round(value * 1000 / font.face.units) for value in (extents.ascender, extents.descender))
    return (
        f"<</Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[-1000 {descent} 2000 {ascent}]/ItalicAngle 0"
        f"/Ascent {ascent}/Descent {descent}/CapHeight {round(font.face.cap_height_em * 1000)}/StemV 80{more}>>"
    )


def _subset_name(font: _Font) -> str:
    digest = hashlib.sha256(f"{font.face.key}{font.glyphs}".encode()).digest()
    return "".join(chr(ord("A") + byte % 26) for byte in digest[:6]) + "+" + font.face.name


def _type0(font: _Font, objects: Objects) -> str:
    name, ids = _subset_name(font), [glyph for glyph, _, _ in font.glyphs]
    data = font.face.subset(ids)
    file = objects.add_stream(data, f"/Length1 {len(data)}")
    glyph_map = objects.add_stream(b"".join(glyph.to_bytes(2) for glyph in (0, *ids)))
    descendant = objects.add(
        f"<</Type/Font/Subtype/CIDFontType2/BaseFont/{name}/CIDToGIDMap {glyph_map}"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        f"/FontDescriptor {objects.add(_descriptor(font, name, f'/FontFile2 {file}'))}"
        f"/W[1[{' '.join(str(width) for _, _, width in font.glyphs)}]]>>"
    )
    return (
        f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H/DescendantFonts[{descendant}]"
        f"/ToUnicode {objects.add_stream(_to_unicode(font, 4))}>>"
    )


def _type3(font: _Font, objects: Objects) -> str:
    scale = 1000 / font.face.units
    procedures = []
    for code, (glyph, _, width) in enumerate(font.glyphs, 1):
        outline = font.face.outline(glyph).mapped(lambda x, y: (round(x * scale, 1), round(y * scale, 1)))
        box = outline.box()
        drawn = f"{width} 0 {numbers((box.x, box.y, box.right, box.bottom))} d1 "
        drawn += f"{pdf_path(outline)}f" if outline.verbs else ""
        procedures.append(f"/g{code} {objects.add_stream(drawn.encode())}")
    name, count = _subset_name(font), len(font.glyphs)
    return (
        f"<</Type/Font/Subtype/Type3/Name/{name}/FontBBox[-1000 -1000 3000 2000]/FontMatrix[0.001 0 0 0.001 0 0]"
        f"/FontDescriptor {objects.add(_descriptor(font, name, ''))}/CharProcs<<{''.join(procedures)}>>/Resources<<>>"
        f"/Encoding<</Type/Encoding/Differences[1{''.join(f'/g{code}' for code in range(1, count + 1))}]>>"
        f"/FirstChar 1/LastChar {count}/Widths[{' '.join(str(width) for _, _, width in font.glyphs)}]"
        f"/ToUnicode {objects.add_stream(_to_unicode(font, 2))}>>"
    )


def _to_unicode(font: _Font, digits: int) -> bytes:
    pairs = [f"<{code:0{digits}X}> <{utf16(text)}>" for code, (_, text, _) in enumerate(font.glyphs, 1)]
    blocks = [
        [pair for _, pair in block] for _, block in groupby(enumerate(pairs), lambda item: item[0] // _CMAP_BLOCK)
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def",
        f"1 begincodespacerange\n<{'0' * digits}> <{'F' * digits}>\nendcodespacerange",
        *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
        "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend",
    ]
    return "\n".join(lines).encode()
