"""A short hash of what a drawing puts on paper. It decides what a patch reprints."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter

from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Drawing, Gradient, Group, Outline, Picture, Shape, Shared, Text
from pnpkit.drawing.marks import Mark, Setting, inner_marks, marks_of
from pnpkit.drawing.paths import IDENTITY, Matrix, Path, apply, scale_of

# Manifests store fingerprints, so raise this whenever the same print would get a different one.
FINGERPRINT_VERSION = 2
# In hex digits. Those of version 1 have 16, so a fingerprint tells its own version.
LENGTH = 20

# Designers' round numbers often add up to a half of the last digit kept, which the order of the sum could tip.
_NUDGE = 3.1e-7
_WORD_KEY = attrgetter("key")


def fingerprint(drawing: Drawing, marks: Sequence[Mark] | None = None) -> str:
    """The same for two drawings that print the same, but for their stamps. Pass its marks if they are at hand."""
    if marks is None:
        marks = marks_of(drawing.items).all
    return _hashed(drawing, [mark for mark in marks if not mark.setting.stamp])


def exact_fingerprint(drawing: Drawing) -> str:
    """The same for two drawings only if they look the same, stamps and all."""
    return _hashed(drawing, [mark for mark in marks_of(drawing.items).all if not mark.setting.stand_in], stamps=True)


def _hashed(drawing: Drawing, marks: Iterable[Mark], *, stamps: bool = False) -> str:
    page = _page_key(*drawing.size, drawing.bleed, drawing.outline)
    return _digest("|".join([page, *[_key(mark, stamps) for mark in marks]]))


def _key(mark: Mark, stamps: bool) -> str:
    item, setting = mark.item, _setting_key(mark.setting)
    if isinstance(item, Text):
        return _text_key(item, mark.matrix, setting)
    if isinstance(item, Shape):
        return _shape_key(item, mark.matrix) + setting
    content = item.raster.digest if isinstance(item, Picture) else _picture_key(item, stamps)
    return f"P{content}{_matrix_key(mark.matrix)}{setting}"


def _text_key(text: Text, matrix: Matrix, setting: str) -> str:
    """One part for each run, since the paper does not show which runs made one block."""
    a, b, c, d, e, f = matrix
    parts = []
    for run in text.runs:
        place = f"{a * run.x + c * run.y + e + _NUDGE:z.2f},{b * run.x + d * run.y + f + _NUDGE:z.2f}"
        look = _lettering_key(a, b, c, d, run.size, run.colour, run.outline, run.turn)
        parts.append(f"T{place}{look}{setting}{' '.join(map(_WORD_KEY, run.words))}")
    return "|".join(parts)


@lru_cache(maxsize=1024)
def _lettering_key(
    a: float, b: float, c: float, d: float, size: float, colour: Colour, outline: Outline | None, turn: float
) -> str:
    band = f"{outline.colour}{_numbers([outline.width / size])}" if outline else ""
    return f"{_numbers((a * size, b * size, c * size, d * size, turn))}{colour}{band}"


@lru_cache(maxsize=1024)
def _shape_key(shape: Shape, matrix: Matrix) -> str:
    fill = shape.fill
    paint = str(fill)
    if isinstance(fill, Gradient):
        ends = _numbers((*apply(matrix, *fill.start), *apply(matrix, *fill.end)))
        paint = f"{''.join(map(str, fill.colours))}{ends}{fill.radial}"
    pen = ""
    if shape.stroke:
        lengths = _numbers(length * scale_of(matrix) for length in (shape.width, *shape.dash))
        pen = f"{shape.stroke}{lengths}{shape.cap}{shape.join}{_numbers([shape.mitre])}"
    return "S" + _digest(f"{_path_key(shape.path.moved(matrix))}{paint}{pen}{shape.even_odd}")


def _picture_key(picture: Group, stamps: bool) -> str:
    memo = picture.items.memo if isinstance(picture.items, Shared) else {}
    if (_picture_key, stamps) not in memo:
        marks = inner_marks(picture).all
        counted = (mark for mark in marks if not (mark.setting.stand_in if stamps else mark.setting.stamp))
        memo[_picture_key, stamps] = _digest("|".join(_key(mark, stamps) for mark in counted))
    return str(memo[_picture_key, stamps])


@lru_cache(maxsize=1024)
def _setting_key(setting: Setting) -> str:
    key = f"{_numbers([setting.opacity])}{setting.veils}"
    clip = setting.clip
    while clip:
        key += _path_key(clip.path)
        clip = clip.outer
    return _digest(key)


@lru_cache(maxsize=64)
def _page_key(width: float, height: float, bleed: float, outline: Path | None) -> str:
    return _numbers((width, height, bleed), 2) + (_path_key(outline) if outline else "")


def _matrix_key(matrix: Matrix) -> str:
    """An SVG's units may be tiny, so its scale needs more places than a length does."""
    return "" if matrix == IDENTITY else _numbers(matrix[:4], 6) + _numbers(matrix[4:])


def _path_key(path: Path) -> str:
    """As `_numbers` would write its points, in a third of the time."""
    nudged = tuple([number + _NUDGE for point in path.points for number in point])
    return path.verbs + ("%.3f," * len(nudged) % nudged).replace("-0.000,", "0.000,")


def _numbers(numbers: Iterable[float], places: int = 3) -> str:
    return "".join([f"{number + _NUDGE:z.{places}f}," for number in numbers])


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=LENGTH // 2).hexdigest()
