"""Embed fonts, and encode words. Each pair of glyph and text gets its own code, so that text extracts exactly."""

import hashlib
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from pnpkit.drawing import Word
from pnpkit.typeface import Typeface
from pnpkit.writers.numbers import numbers, pdf_path
from pnpkit.writers.pdf_objects import Objects, text_string, utf16

_TYPE3_CODES = 255
_TYPE0_CODES = 65_000
_CMAP_BLOCK = 100
_TEXT, _ADVANCE = itemgetter(1), itemgetter(2)


class Encoded(NamedTuple):
    """A word as the inside of a TJ array, with the fonts that it starts and ends in."""

    first: str
    body: str
    last: str


class _Font:
    """One font of the PDF. A face needs several when it has more glyphs than one has codes."""

    def __init__(self, name: str, face: Typeface) -> None:
        self.name, self.face = name, face
        self.glyphs: list[tuple[int, str, int]] = []
        self.definition = ""


class Fonts(dict[Word, Encoded]):
    """A cache from a word to its encoding. `references` maps each font's resource name to its object."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._fonts: list[_Font] = []
        self._open: dict[Typeface, _Font] = {}
        self._codes: dict[Typeface, dict[tuple[int, str], tuple[str, str, int]]] = {}
        self.references: dict[str, str] = {}

    def __missing__(self, word: Word) -> Encoded:
        face, glyphs = word.face, word.glyphs
        codes, scale = self._codes.setdefault(face, {}), 1000 / face.units
        opening, closing = ({}, set()) if all(map(_TEXT, glyphs)) and all(map(_ADVANCE, glyphs)) else _spans(word)
        parts: list[str] = []
        first = current = ""
        for index, (glyph, text, advance, dx, dy) in enumerate(glyphs):
            font, code, width = codes.get((glyph, text)) or self._code(face, glyph, text)
            if font != current:
                parts.append(f"]TJ/{font} 1 Tf[" if current else "")
                first, current = first or font, font
            if dx:
                code = f"{-dx * scale:.1f}{code}"
            if dy:
                code = f"]TJ {dy / face.units:.4f} Ts[{code}]TJ 0 Ts["
            if abs(back := width - (advance - dx) * scale) > 0.3:
                code += f"{back:.1f} "
            if index in opening:
                # A reader takes the cluster to start at its first glyph, so a blank one stands before an offset mark.
                if dx and (space := face.font.get_nominal_glyph(32)):
                    blank_font, blank, blank_width = codes.get((space, "")) or self._code(face, space, "")
                    code = f"{blank}{blank_width} " * (blank_font == font) + code
                code = f"]TJ/Span<</ActualText{text_string(opening[index])}>>BDC[{code}"
            parts.append(code + "]TJ EMC[" if index in closing else code)
        self[word] = encoded = Encoded(first, "".join(parts).replace("><", ""), current)
        return encoded

    def _code(self, face: Typeface, glyph: int, text: str) -> tuple[str, str, int]:
        font = self._open.get(face)
        if font is None or len(font.glyphs) >= (_TYPE0_CODES if face.is_truetype else _TYPE3_CODES):
            font = self._open[face] = new = _Font(f"F{len(self._fonts)}", face)
            self._fonts.append(font)
            self.references[font.name] = self._objects.later(lambda: new.definition.encode())
        width = round(face.advance(glyph) * 1000 / face.units)
        font.glyphs.append((glyph, text, width))
        found = self._codes[face][glyph, text] = (
            font.name,
            f"<{len(font.glyphs):0{4 if face.is_truetype else 2}X}>",
            width,
        )
        return found

    def embed(self) -> None:
        """Call this once all pages are drawn."""
        for font in self._fonts:
            font.definition = (_type0 if font.face.is_truetype else _type3)(font, self._objects)


def _spans(word: Word) -> tuple[dict[int, str], set[int]]:
    """The first and last glyph of each cluster of several, with its text. A reader would sort marks by their place."""
    glyphs, rtl = word.glyphs, word.level % 2
    starts = [index for index, glyph in enumerate(glyphs) if not index or (glyph[1] and (glyph[2] or rtl))]
    clusters = [(start, end) for start, end in pairwise([*starts, len(glyphs)]) if end - start > 1]
    texts = {start: "".join(glyph[1] for glyph in glyphs[start:end]) for start, end in clusters}
    return texts, {end - 1 for _, end in clusters}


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
