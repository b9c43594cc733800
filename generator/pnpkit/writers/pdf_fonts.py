"""Embed fonts. All those of one face share its outlines."""

import hashlib
from collections.abc import Sequence
from itertools import groupby

from pnpkit.drawing.paths import box_round
from pnpkit.drawing.typeface import Typeface
from pnpkit.writers.numbers import glyph_path, numbers, utf16
from pnpkit.writers.pdf_codes import CodedFont
from pnpkit.writers.pdf_objects import Objects

_CMAP_BLOCK = 100


class FontEmbedder:
    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._by_face: dict[str, list[CodedFont]] = {}
        self._definitions: dict[str, str] = {}

    def reference(self, font: CodedFont) -> str:
        self._by_face.setdefault(font.face.key, []).append(font)
        return self._objects.later(lambda: self._definitions[font.name].encode())

    def embed(self) -> None:
        """Call this once all pages are drawn."""
        for fonts in self._by_face.values():
            face = fonts[0].face
            ids = sorted({glyph for font in fonts for glyph, _, _ in font.glyphs})
            define = _as_truetype if face.is_truetype else _as_outlines
            self._definitions |= define(fonts, ids, self._objects)


def _as_truetype(fonts: Sequence[CodedFont], ids: Sequence[int], objects: Objects) -> dict[str, str]:
    face = fonts[0].face
    name, data = _subset_name(face, ids), face.subset(ids)
    file = objects.add_stream(data, f"/Length1 {len(data)}")
    descriptor = objects.add(_descriptor(face, name, f"/FontFile2 {file}"))
    definitions = {}
    for font in fonts:
        glyph_map = objects.add_stream(b"\0\0" + b"".join(glyph.to_bytes(2) for glyph, _, _ in font.glyphs))
        descendant = objects.add(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont/{name}/CIDToGIDMap {glyph_map}"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/FontDescriptor {descriptor}/W[1[{_widths(font)}]]>>"
        )
        definitions[font.name] = (
            f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H/DescendantFonts[{descendant}]"
            f"/ToUnicode {objects.add_stream(_to_unicode(font, 4))}>>"
        )
    return definitions


def _as_outlines(fonts: Sequence[CodedFont], ids: Sequence[int], objects: Objects) -> dict[str, str]:
    face = fonts[0].face
    procedures = {glyph: objects.add_stream(_procedure(face, glyph)) for glyph in ids}
    definitions = {}
    for font in fonts:
        name, count = _subset_name(face, [glyph for glyph, _, _ in font.glyphs]), len(font.glyphs)
        named = "".join(f"/g{code} {procedures[glyph]}" for code, (glyph, _, _) in enumerate(font.glyphs, 1))
        definitions[font.name] = (
            f"<</Type/Font/Subtype/Type3/Name/{name}/FontBBox[-1000 -1000 3000 2000]/FontMatrix[0.001 0 0 0.001 0 0]"
            f"/FontDescriptor {objects.add(_descriptor(face, name, ''))}/CharProcs<<{named}>>/Resources<<>>"
            f"/Encoding<</Type/Encoding/Differences[1{''.join(f'/g{code}' for code in range(1, count + 1))}]>>"
            f"/FirstChar 1/LastChar {count}/Widths[{_widths(font)}]"
            f"/ToUnicode {objects.add_stream(_to_unicode(font, 2))}>>"
        )
    return definitions


def _procedure(face: Typeface, glyph: int) -> bytes:
    scale = 1000 / face.units
    outline = face.outline(glyph) if scale == 1 else face.outline(glyph).moved((scale, 0, 0, scale, 0, 0))
    box = box_round(outline.points)
    bounds = numbers((box.x, box.y, box.right, box.bottom), 1)
    metrics = f"{round(face.advance(glyph) * 1000 / face.units)} 0 {bounds} d1 "
    return (metrics + f"{glyph_path(outline)}f" if outline.verbs else metrics).encode()


def _widths(font: CodedFont) -> str:
    return " ".join(str(width) for _, _, width in font.glyphs)


def _descriptor(face: Typeface, name: str, more: str) -> str:
    extents = face.font.get_font_extents("ltr")
    ascent, descent = (round(value * 1000 / face.units) for value in (extents.ascender, extents.descender))
    return (
        f"<</Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[-1000 {descent} 2000 {ascent}]/ItalicAngle 0"
        f"/Ascent {ascent}/Descent {descent}/CapHeight {round(face.cap_height_em * 1000)}/StemV 80{more}>>"
    )


def _subset_name(face: Typeface, ids: Sequence[int]) -> str:
    digest = hashlib.sha256(f"{face.key}{ids}".encode()).digest()
    return "".join(chr(ord("A") + byte % 26) for byte in digest[:6]) + "+" + face.name


def _to_unicode(font: CodedFont, digits: int) -> bytes:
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
