"""Numbers, outlines and strings, as PDF and SVG write them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from pnpkit.drawing.paths import Matrix, Path

_PDF_STEPS = str.maketrans({"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f " * 6 + "c ", "Z": "h "})
_GLYPH_STEPS = str.maketrans({"M": "%.1f %.1f m ", "L": "%.1f %.1f l ", "C": "%.1f " * 6 + "c ", "Z": "h "})
_SVG_STEPS = str.maketrans({"M": "M%.3f %.3f ", "L": "L%.3f %.3f ", "C": "C" + "%.3f " * 6, "Z": "Z "})
_NEEDLESS_ZEROS = re.compile(r"(?:\.000|(?<=\.\d)00|(?<=\.\d\d)0) ")


def numbers(values: Iterable[float], places: int = 3) -> str:
    """Here and below, -0 loses its sign, since a cache can't tell it from 0."""
    return " ".join([f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=1024)
def matrix(values: Matrix) -> str:
    if values[:4] == (1, 0, 0, 1):
        return f"1 0 0 1 {values[4]:z.3f} {values[5]:z.3f}"
    return f"{numbers(values[:4], 7)} {numbers(values[4:], 4)}"


@lru_cache(maxsize=1024)
def pdf_path(path: Path) -> str:
    return _written(path, path.verbs.translate(_PDF_STEPS))


def glyph_path(path: Path) -> str:
    """To a tenth of a unit. A Japanese deck has thousands of glyphs, so this is quicker than `pdf_path`."""
    written = path.verbs.translate(_GLYPH_STEPS) % tuple(chain.from_iterable(path.points))
    return written.replace("-0.0 ", "0 ").replace(".0 ", " ")


def svg_path(path: Path) -> str:
    return _written(path, path.verbs.translate(_SVG_STEPS)).rstrip()


def _written(path: Path, form: str) -> str:
    return _NEEDLESS_ZEROS.sub(" ", form % tuple([number + 0.0 for point in path.points for number in point]))


def text_string(text: str) -> str:
    """Any text, as a PDF string that can't be taken for anything else."""
    return f"<FEFF{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()
