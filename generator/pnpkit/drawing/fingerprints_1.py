"""Fingerprints of version 1, which hash a drawing's tree. They are made only to compare with manifests that hold them.

So an element that format 1 knew must keep the shape of its tree, and tests/formats holds it to that. Whatever version 1
could not draw adds to the hash, so that it counts as a change.
"""

import hashlib
from collections.abc import Iterable

from pnpkit.drawing.items import (
    STAMP,
    USUAL_MITRE,
    VERSIONED,
    Drawing,
    Gradient,
    Group,
    Item,
    Picture,
    Shape,
    Shared,
    Text,
)
from pnpkit.drawing.paths import Path


def fingerprint_1(drawing: Drawing) -> str:
    outline = _path(drawing.outline) if drawing.outline else ""
    return _digest(f"{drawing.size.width:.2f}x{drawing.size.height:.2f}{outline}{_items(drawing.items)}")


def _items(items: Iterable[Item]) -> str:
    if not isinstance(items, Shared):
        return _hashed(items)
    if fingerprint_1 not in items.memo:
        items.memo[fingerprint_1] = _hashed(items)
    return str(items.memo[fingerprint_1])


def _hashed(items: Iterable[Item]) -> str:
    parts = []
    for item in items:
        if isinstance(item, Group) and item.role != STAMP:
            clip = _digest(_path(item.clip)) if item.clip else ""
            inner = _items(item.unversioned if item.role == VERSIONED else item.items)
            parts.append(f"G{_numbers(item.matrix)}{clip}{item.opacity:g}{inner}")
        elif isinstance(item, Text):
            parts += _text(item)
        elif isinstance(item, Shape):
            parts.append(_shape(item))
        elif isinstance(item, Picture):
            parts.append(f"P{item.raster.file_digest}{_numbers(item.matrix)}")
    return _digest("|".join(parts))


def _text(text: Text) -> list[str]:
    parts = [f"T{text.size:.3f}{text.colour}"]
    for run in text.runs:
        parts.append(f"{run.x:.2f},{run.y:.2f}")
        parts += [word.key for word in run.words]
        if (run.size, run.colour) != (text.size, text.colour) or run.outline or run.turn:
            parts.append(f"{run.size}{run.colour}{run.outline}{run.turn}")
    return parts


def _shape(shape: Shape) -> str:
    fill = shape.fill
    paint = str(fill)
    if isinstance(fill, Gradient):
        paint = f"{tuple(map(str, fill.colours))}{_numbers(fill.start + fill.end)}{fill.radial}"
    pen = ""
    if shape.stroke:
        pen = f"{shape.stroke}{_numbers((shape.width, *shape.dash))}{shape.cap}{shape.join}"
        if shape.join == "miter" and shape.mitre != USUAL_MITRE:
            pen += str(shape.mitre)
    return _digest(f"S{_path(shape.path)}{paint}{pen}{shape.even_odd}")


def _numbers(numbers: Iterable[float]) -> str:
    return "".join(f"{number:z.3f}," for number in numbers)


def _path(path: Path) -> str:
    return path.verbs + _numbers(number for point in path.points for number in point)


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest()
