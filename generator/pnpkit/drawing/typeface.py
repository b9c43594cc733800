"""One font at one weight and slant: its glyphs, outlines and metrics. Lengths are in font units unless named in em."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path as File
from typing import Any

import uharfbuzz as hb

from pnpkit.drawing.paths import Path, Point
from pnpkit.problems import GameError, Where, refusal


class Typeface:
    """`embolden` and `slant` make a bold or italic for a family that has none."""

    def __init__(
        self, file: File, index: int = 0, axes: Mapping[str, float] | None = None, embolden: float = 0, slant: float = 0
    ) -> None:
        self.file = file
        self._recipe = file, index, axes, embolden, slant
        self.face = hb.Face(hb.Blob.from_file_path(str(file)), index)
        self.font = hb.Font(self.face)
        self.units: int = self.face.upem
        self.axes = dict(axes or {})
        self.font.set_variations(self.axes)
        if embolden:
            self.font.synthetic_bold = (embolden, embolden, False)
        if slant:
            self.font.synthetic_slant = slant
        self._synthetic = bool(embolden or slant)
        self._settings = f"{index}{sorted(self.axes.items())}{embolden:.3f}{slant:.3f}"
        self._has: dict[str, bool] = {}
        self._outlines: dict[int, Path] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Typeface, self._recipe, {"digest": self.digest}

    @cached_property
    def digest(self) -> str:
        with self.file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()

    @cached_property
    def key(self) -> str:
        return hashlib.sha256((self.digest + self._settings).encode()).hexdigest()[:12]

    @cached_property
    def name(self) -> str:
        return re.sub(r"[^A-Za-z0-9-]", "", self.face.get_name(6) or "")[:60] or "Font"

    @cached_property
    def is_truetype(self) -> bool:
        """Whether a subset of the file draws this face."""
        return "glyf" in self.face.table_tags and not self._synthetic

    @cached_property
    def cap_height_em(self) -> float:
        glyph = self.font.get_nominal_glyph(ord("H"))
        extents = self.font.get_glyph_extents(glyph) if glyph else None
        return float(extents.y_bearing / self.units) if extents and extents.y_bearing > 0 else 0.7

    def has(self, letter: str) -> bool:
        """Whether the font can print a character. A bitmap emoji, which has no outline, does not count."""
        if letter not in self._has:
            glyph = self.font.get_nominal_glyph(ord(letter))
            if not glyph:
                return False
            category = unicodedata.category(letter)
            blank = category[0] == "Z" or letter == "\u2800"
            self._has[letter] = category != "Cc" and (blank or self._has_outline(glyph))
        return self._has[letter]

    def _has_outline(self, glyph: int) -> bool:
        if self._has_colour:
            return bool(self.outline(glyph).verbs)
        extents = self.font.get_glyph_extents(glyph)
        return bool(extents and (extents.width or extents.height))

    @cached_property
    def _has_colour(self) -> bool:
        """Such a font gives a glyph's extents even if it has no outline."""
        return not {"CBDT", "sbix", "COLR", "SVG "}.isdisjoint(self.face.table_tags)

    def advance(self, glyph: int) -> int:
        return int(self.font.get_glyph_h_advance(glyph))

    def outline(self, glyph: int) -> Path:
        """With y running up, as in the font."""
        if glyph not in self._outlines:
            pen = OutlinePen()
            self.font.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = pen.path()
        return self._outlines[glyph]

    def subset(self, glyphs: Iterable[int]) -> bytes:
        """A static font with only these glyphs, under the same ids. Raises GameError."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update({0, *glyphs})
        wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"STAT", b"MATH")})
        for axis in self.face.axis_infos:
            wanted.pin_axis_location(self.face, axis.tag, self.axes.get(axis.tag, axis.default_value))
        try:
            return bytes(hb.subset(self.face, wanted).blob.data)
        except RuntimeError:
            raise damaged_font(str(self.file)) from None


def damaged_font(file: str, how: str = "damaged") -> GameError:
    return refusal("font", Where(file), f"this font is {how}", "download or copy it again")


class OutlinePen:
    """Gathers an outline from HarfBuzz or fontTools, which choose these method names."""

    def __init__(self) -> None:
        self._verbs: list[str] = []
        self._points: list[Point] = []

    def path(self) -> Path:
        return Path("".join(self._verbs), tuple(self._points))

    def _add(self, verb: str, *points: Point) -> None:
        self._verbs.append(verb)
        self._points += points

    def moveTo(self, point: Point) -> None:
        self._add("M", point)

    def lineTo(self, point: Point) -> None:
        self._add("L", point)

    def curveTo(self, *points: Point) -> None:
        self._add("C", *points)

    def qCurveTo(self, control: Point, end: Point) -> None:
        handles = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._points[-1], end))
        self._add("C", *handles, end)

    def closePath(self) -> None:
        self._add("Z")

    def endPath(self) -> None:
        """An open outline needs no mark at its end."""
