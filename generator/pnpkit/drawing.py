"""The one picture type that every writer draws, so that a card's PDF, SVG and PNG can't differ. Lengths are in mm."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from pathlib import Path as File
from typing import Any, NamedTuple, TypeAlias

from pnpkit.paths import IDENTITY, Box, Matrix, Path, Point, box_round, shift, then
from pnpkit.problems import NOWHERE, Severity, Where
from pnpkit.typeface import Typeface
from pnpkit.units import Size

# Roles. Low ink drops decoration, and keeps what is essential or an icon whole. A fingerprint leaves out stamps.
CONTENT = "content"
DECORATION = "decoration"
ESSENTIAL = "essential"
STAMP = "stamp"
ICON = "icon"
ART = "art"  # an SVG too large to count as an icon
PATTERN = "pattern"
VERSIONED = "versioned"  # text with the game's version in it, whose key is the fingerprint of the text without
REPLICA = "replica"  # a picture of a card, which is proofread where the card itself prints

# Manifests store fingerprints, so raise this whenever the same print would get a different one.
FINGERPRINT_VERSION = 1

_KEY = attrgetter("key")


class Gradient(NamedTuple):
    """Evenly spaced colours from `start` to `end`, along a line or, if `radial`, in rings round `start`."""

    colours: tuple[str, ...]
    start: Point
    end: Point
    radial: bool = False


class Shape(NamedTuple):
    path: Path
    fill: str | Gradient | None = None
    stroke: str | None = None
    width: float = 0.2
    cap: str = "butt"
    join: str = "miter"
    dash: tuple[float, ...] = ()
    even_odd: bool = False


# A glyph's id, the characters that it stands for, and its advance and offsets in font units. Of several glyphs that
# stand for one cluster of characters, the first has them all.
Glyph: TypeAlias = tuple[int, str, int, int, int]


@dataclass(slots=True, eq=False)
class Word:
    """Shaped glyphs of one face, left to right. `width` is in em, and `level` is the bidi level."""

    face: Typeface
    glyphs: tuple[Glyph, ...]
    width: float
    level: int
    key: str

    def __reduce__(self) -> tuple[Any, ...]:
        """Several times as quick as a dataclass's own."""
        return Word, (self.face, self.glyphs, self.width, self.level, self.key)


class Run(NamedTuple):
    """Words side by side, from a point on their baseline."""

    x: float
    y: float
    width: float
    words: tuple[Word, ...]


class Text(NamedTuple):
    """`origin` is where the words were written, and `room` about how many characters the box could hold."""

    runs: tuple[Run, ...]
    size: float
    colour: str
    text: str
    origin: Where = NOWHERE
    room: int = 0

    def boxes(self, matrix: Matrix = IDENTITY) -> list[Box]:
        """Each run, from the top of its capitals to a little below its baseline, once transformed."""
        if matrix[:4] != (1, 0, 0, 1):
            return [box.moved(matrix) for box in self.boxes()]
        left, top, height = matrix[4], matrix[5] - 0.7 * self.size, 0.85 * self.size
        return [Box(left + run.x, top + run.y, run.width, height) for run in self.runs]


@dataclass(frozen=True, slots=True, eq=False)
class Raster:
    """An image, as a file or as encoded bytes. A writer can embed a `jpeg` as it is. `turn` is its EXIF orientation."""

    source: File | bytes
    digest: str
    width: int
    height: int
    name: str
    jpeg: bool = False
    grey: bool = False
    turn: int = 1
    opaque: bool = False

    def data(self) -> bytes:
        return self.source if isinstance(self.source, bytes) else self.source.read_bytes()


class Picture(NamedTuple):
    """`matrix` maps the unit square, with the stored image's top left at 0, 0, onto the drawing."""

    raster: Raster
    matrix: Matrix
    origin: Where = NOWHERE


class Flaw(NamedTuple):
    """A fault that composing found here. It prints nothing, and the proof stage reports it."""

    code: str
    where: Where
    message: str
    hint: str
    severity: Severity = "error"


class Group(NamedTuple):
    """`clip` is in the items' own coordinates. `key` is set on items that are used again: it is their fingerprint."""

    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    opacity: float = 1
    name: str = ""
    role: str = CONTENT
    key: str = ""
    where: Where = NOWHERE


Item: TypeAlias = Shape | Text | Picture | Group | Flaw


class Drawing(NamedTuple):
    """Text must stay `safe` mm inside the edge. `outline` is the cut line of a piece that is not a rectangle."""

    size: Size
    items: tuple[Item, ...]
    safe: float = 0
    outline: Path | None = None

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    def fingerprint(self) -> str:
        """The same for two drawings that print the same, but for their stamps."""
        outline = _path_key(self.outline) if self.outline else ""
        return _digest(f"{self.size.width:.2f}x{self.size.height:.2f}{outline}{fingerprint(self.items)}")


def at(x: float, y: float, *items: Item) -> Group:
    return Group(items, shift(x, y))


def shared(group: Group) -> Group:
    """Mark a group as used again and again, so that it is hashed and written once."""
    return group if group.key else group._replace(key=fingerprint(group.items))


def leaves(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Item, Matrix]]:
    """Every item that is not a group, with the transform that places it."""
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items, then(item.matrix, matrix))
        else:
            yield item, matrix


def bounds(items: Iterable[Item]) -> Box:
    """A box that holds all the items' ink, with a little to spare."""
    boxes = []
    for item in items:
        if isinstance(item, Group):
            boxes.append((item.clip.box() if item.clip else bounds(item.items)).moved(item.matrix))
        elif isinstance(item, Text):
            boxes += [box.grown(item.size) for box in item.boxes()]
        elif isinstance(item, Shape):
            boxes.append(item.path.box().grown(2 * item.width if item.stroke else 0))
        elif isinstance(item, Picture):
            boxes.append(Box(0, 0, 1, 1).moved(item.matrix))
    return box_round(corner for box in boxes for corner in box.corners())


def fingerprint(items: Iterable[Item]) -> str:
    parts = []
    for item in items:
        if isinstance(item, Group):
            if item.role != STAMP:
                parts.append(_placing(item.matrix, item.clip, item.opacity) + (item.key or fingerprint(item.items)))
        elif isinstance(item, Text):
            parts.append(f"T{item.size:.3f}{item.colour}")
            for run in item.runs:
                parts.append(f"{run.x:.2f},{run.y:.2f}")
                parts += map(_KEY, run.words)
        elif isinstance(item, Shape):
            parts.append(_shape_key(item))
        elif isinstance(item, Picture):
            parts.append(f"P{item.raster.digest}{_numbers(item.matrix)}")
    return _digest("|".join(parts))


@lru_cache(maxsize=1024)
def _placing(matrix: Matrix, clip: Path | None, opacity: float) -> str:
    return f"G{_numbers(matrix)}{_digest(_path_key(clip)) if clip else ''}{opacity:g}"


@lru_cache(maxsize=1024)
def _shape_key(shape: Shape) -> str:
    fill = shape.fill
    paint = f"{fill.colours}{_numbers(fill.start + fill.end)}{fill.radial}" if isinstance(fill, Gradient) else fill
    pen = f"{shape.stroke}{_numbers((shape.width, *shape.dash))}{shape.cap}{shape.join}" if shape.stroke else ""
    return _digest(f"S{_path_key(shape.path)}{paint}{pen}{shape.even_odd}")


def _numbers(numbers: tuple[float, ...]) -> str:
    return ("%.3f," * len(numbers) % numbers).replace("-0.000", "0.000")


def _path_key(path: Path) -> str:
    return path.verbs + _numbers(tuple([number for point in path.points for number in point]))


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest()
