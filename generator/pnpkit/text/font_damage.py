"""Find whether a font file is whole. HarfBuzz reads round damage without a word, and prints blanks or wrong letters."""

import struct
import sys
from array import array
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pnpkit.drawing.typeface import Typeface
from pnpkit.problems import GameError

_NEEDED = ("cmap", "head", "hhea", "hmtx", "maxp")
_OUTLINES = ("glyf", "CFF ", "CFF2", "CBDT", "sbix")
# The tables whose every byte shows in print. Old font editors often leave the others' checksums wrong.
_PRINTED = ("cmap", "hmtx", "loca", "glyf", "gvar", "CFF ", "CFF2", "GSUB", "GPOS")
_UNITS_PER_EM = range(16, 16385)


class _FontTable(NamedTuple):
    checksum: int
    start: int
    length: int


def starts_as_font(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(4) in (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
    except OSError:
        return False


def is_cut_short(path: Path, number: int) -> bool:
    """Quick enough to ask of every font."""
    size = path.stat().st_size
    tables = _tables(path, number)
    return not tables or any(table.start + table.length > size for table in tables.values())


def is_broken(path: Path, number: int) -> bool:
    """Whether it certainly can't print."""
    tables, face = _tables(path, number), Typeface(path, number)
    if not all(name in tables for name in _NEEDED) or not any(name in tables for name in _OUTLINES):
        return True
    units = int.from_bytes(face.face.reference_table("head").data[18:20])
    letters = (chr(code) for code in chain(range(128), face.face.unicodes) if code <= sys.maxunicode)
    if units not in _UNITS_PER_EM or not any(face.has(letter) for letter in letters if letter.strip()):
        return "CBDT" not in tables and "sbix" not in tables
    try:
        if face.is_truetype:
            face.subset(range(face.face.glyph_count) if is_altered(path, number) else ())
    except (GameError, UnicodeDecodeError):
        return True
    return False


def is_altered(path: Path, number: int) -> bool:
    """Whether its bytes differ from those that its maker saved, by the sums that it holds of them."""
    data = path.read_bytes()
    for name, table in _tables(path, number).items():
        if name in _PRINTED:
            body = data[table.start : table.start + table.length]
            words = array("I", body + bytes(-len(body) % 4))
            if sys.byteorder == "little":
                words.byteswap()
            if table.checksum and sum(words) % 2**32 != table.checksum:
                return True
    return False


def _tables(path: Path, number: int) -> dict[str, _FontTable]:
    """Empty if the file ends within its list of tables."""
    with path.open("rb") as file:
        start = 0
        if file.read(4) == b"ttcf":
            file.seek(12 + 4 * number)
            start = int.from_bytes(file.read(4))
        file.seek(start + 4)
        count = int.from_bytes(file.read(8)[:2])
        listed = file.read(16 * count)
    if len(listed) < 16 * count:
        return {}
    return {name.decode("latin-1"): _FontTable(*rest) for name, *rest in struct.iter_unpack(">4sIII", listed)}
