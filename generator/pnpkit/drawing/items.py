"""The one picture type that every writer draws, so that a card's PDF, SVG and PNG can't differ. Lengths are in mm."""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path as File
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.paths import IDENTITY, Box, Matrix, Path, Point
from pnpkit.drawing.typeface import Typeface
from pnpkit.problems import NOWHERE, Severity, Where
from pnpkit.units import Size

# A group's role. Low ink drops decoration, and keeps what is essential or an icon whole.
CONTENT = "content"
DECORATION = "decoration"
ESSENTIAL = "essential"
STAMP = "stamp"  # left out of fingerprints
ICON = "icon"
ART = "art"  # an SVG too large to count as an icon
PATTERN = "pattern"
VERSIONED = "versioned"  # text with the game's version in it
REPLICA = "replica"  # a picture of a card, which is proofread where the card itself prints

# A mitred corner that would be longer than this many line widths is cut off. It is SVG's default.
USUAL_MITRE = 4
# How far the box of a run reaches from its baseline.
_ABOVE_EM, _BELOW_EM = 0.7, 0.15


class Gradient(NamedTuple):
    """Evenly spaced colours from `start` to `end`, along a line or, if `radial`, in rings round `start`."""

    colours: tuple[Colour, ...]
    start: Point
    end: Point
    radial: bool = False


class Shape(Struct, frozen=True, cache_hash=True):
    path: Path
    fill: Colour | Gradient | None = None
    stroke: Colour | None = None
    width: float = 0.2
    cap: str = "butt"
    join: str = "miter"
    dash: tuple[float, ...] = ()
    even_odd: bool = False
    mitre: float = USUAL_MITRE


# A glyph's id, the characters that it stands for, and its advance and offsets in font units. Of several glyphs that
# stand for one cluster of characters, the first has them all.
Glyph: TypeAlias = tuple[int, str, int, int, int]


class Word(Struct, eq=False):
    """Shaped glyphs of one face, left to right. `width` is in em, and `level` is the bidi level."""

    face: Typeface
    glyphs: tuple[Glyph, ...]
    width: float
    level: int
    key: str


class Outline(NamedTuple):
    """A band round each letter, `width` mm beyond its edge."""

    colour: Colour
    width: float


class Run(Struct, frozen=True):
    """Words side by side, from a point on their baseline, and turned about that point by `turn` degrees clockwise."""

    x: float
    y: float
    width: float
    words: tuple[Word, ...]
    size: float
    colour: Colour
    outline: Outline | None = None
    turn: float = 0

    def placing(self) -> Matrix:
        """From the run's own start and baseline to its text's coordinates."""
        start = paths.shift(self.x, self.y)
        return paths.then(paths.rotation(self.turn), start) if self.turn else start

    def box(self, matrix: Matrix = IDENTITY) -> Box:
        """From the top of its capitals to a little below its baseline, once transformed."""
        above, height = _ABOVE_EM * self.size, (_ABOVE_EM + _BELOW_EM) * self.size
        if not self.turn and matrix[:4] == (1, 0, 0, 1):
            return Box(matrix[4] + self.x, matrix[5] + self.y - above, self.width, height)
        return Box(0, -above, self.width, height).moved(paths.then(self.placing(), matrix))

    def glyphs(self, matrix: Matrix = IDENTITY) -> Iterator[tuple[Typeface, int, Matrix]]:
        """Each glyph's face and id, and the transform that places its outline."""
        placing, x = paths.then(self.placing(), matrix), 0.0
        for word in self.words:
            scale = self.size / word.face.units
            for glyph, _, advance, dx, dy in word.glyphs:
                yield word.face, glyph, paths.then((scale, 0, 0, -scale, x + dx * scale, -dy * scale), placing)
                x += advance * scale

    def path(self) -> Path:
        return paths.joined(face.outline(glyph).moved(matrix) for face, glyph, matrix in self.glyphs())


class Text(Struct, frozen=True):
    """A block of text. `size` and `colour` are those of its plain words, and each run has its own.

    `origin` is where the words were written, and `room` about how many characters the box could hold. `shadow` is
    the colour of one that another item draws beneath it.
    """

    runs: tuple[Run, ...]
    size: float
    colour: Colour
    text: str
    origin: Where = NOWHERE
    room: int = 0
    shadow: Colour | None = None

    def boxes(self, matrix: Matrix = IDENTITY) -> list[Box]:
        return [run.box(matrix) for run in self.runs]

    def extent(self, matrix: Matrix) -> Box:
        """The box round all of its `boxes`."""
        if len(self.runs) == 1:
            return self.runs[0].box(matrix)
        left, top, right, bottom = math.inf, math.inf, -math.inf, -math.inf
        for run in self.runs:
            if run.turn:
                return paths.box_round_all(self.boxes(matrix))
            start, end = run.x, run.x + run.width
            above, below = run.y - _ABOVE_EM * run.size, run.y + _BELOW_EM * run.size
            left, right = start if start < left else left, end if end > right else right
            top, bottom = above if above < top else top, below if below > bottom else bottom
        if matrix[1] or matrix[2]:
            return paths.box_round_all(self.boxes(matrix))
        return Box(left, top, right - left, bottom - top).moved(matrix)

    def outlines(self) -> list[Shape]:
        """What a writer draws beneath the letters. They are shapes, so that a PDF holds the words only once."""
        return [
            Shape(run.path(), None, run.outline.colour, 2 * run.outline.width, "round", "round")
            for run in self.runs
            if run.outline
        ]


class Raster(Struct, frozen=True, eq=False):
    """An image, as a file or as encoded bytes. A writer can embed a `jpeg` as it is. `turn` is its EXIF orientation.

    `digest` is that of its pixels, however they are packed, and `file_digest` that of its bytes.
    """

    source: File | bytes
    digest: str
    file_digest: str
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
    """A fault in the print. Among a drawing's items it prints nothing, and the proof stage reports it.

    Flaws with the same `cause` are one fault, however many cards or texts show it.
    """

    code: str
    where: Where
    message: str
    hint: str
    severity: Severity = "error"
    cause: str = ""


# The element that drew a group: its kind, its box's width and height, and the size of text that it asked for.
Frame: TypeAlias = tuple[str, float, float, float]


class SvgUse(NamedTuple):
    """The file that a group was drawn from, its `currentColor` and its width. Old manifests need it drawn again."""

    path: File
    colour: Colour
    width: float


class Group(Struct, frozen=True):
    """`clip` is in the items' own coordinates. If it `bleeds`, its pictures are meant to run off the edge.

    A VERSIONED group is fingerprinted as its `unversioned` items. `credit` names the author of a pack's icon.
    """

    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    opacity: float = 1
    name: str = ""
    role: str = CONTENT
    where: Where = NOWHERE
    bleeds: bool = False
    unversioned: tuple["Item", ...] = ()
    credit: str = ""
    frame: Frame | None = None
    svg: SvgUse | None = None


class Plate(Struct, frozen=True):
    """A face's items, extended by `bleed` mm and already written as PDF operators. It can only be put on a sheet."""

    operators: str
    resources: Mapping[str, Any]
    trim: Box
    bleed: float


Item: TypeAlias = Shape | Text | Picture | Group | Flaw | Plate


class Shared(tuple[Item, ...]):
    """Items that are used again and again, and so are flattened, hashed and written once."""

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        """What later stages have worked out from these items."""
        return {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Shared, (tuple(self),)


class Drawing(Struct, frozen=True):
    """A face or a page. `size` is that of its trim, whose top left is 0, 0, and its items reach `bleed` mm beyond.

    Text must stay `safe` mm inside the trim. `outline` is the cut line of a piece that is not a rectangle.
    """

    size: Size
    items: tuple[Item, ...]
    safe: float = 0
    outline: Path | None = None
    bleed: float = 0

    @property
    def trim(self) -> Box:
        return Box(0, 0, *self.size)

    @property
    def paper(self) -> Box:
        """The trim with its bleed."""
        return self.trim.grown(self.bleed)


def at(x: float, y: float, *items: Item) -> Group:
    return Group(items, paths.shift(x, y))


def quarter_turned(drawing: Drawing, degrees: int) -> Drawing:
    """By 90 or -90 degrees clockwise."""
    turn = paths.rotation(degrees)
    box = drawing.trim.moved(turn)
    matrix = paths.then(turn, paths.shift(-box.x, -box.y))
    outline = drawing.outline and drawing.outline.moved(matrix)
    return replace(drawing, size=drawing.size.turned(), items=(Group(drawing.items, matrix),), outline=outline)


def shared(group: Group) -> Group:
    return group if isinstance(group.items, Shared) else replace(group, items=Shared(group.items))


def leaves(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Item, Matrix]]:
    """Every item that is not a group, with the transform that places it."""
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items, paths.then(item.matrix, matrix))
        else:
            yield item, matrix


def bounds(items: Iterable[Item]) -> Box:
    """A box that holds all the items' ink, with a little to spare."""
    boxes = []
    for item in items:
        if isinstance(item, Group):
            boxes.append((item.clip.box() if item.clip else _inner_bounds(item.items)).moved(item.matrix))
        elif isinstance(item, Text):
            boxes += [run.box().grown(run.size + (run.outline.width if run.outline else 0)) for run in item.runs]
        elif isinstance(item, Shape):
            boxes.append(item.path.box().grown(max(2, item.mitre / 2) * item.width if item.stroke else 0))
        elif isinstance(item, Picture):
            boxes.append(Box(0, 0, 1, 1).moved(item.matrix))
        elif isinstance(item, Plate):
            boxes.append(item.trim.grown(item.bleed))
    return paths.box_round_all(boxes)


def _inner_bounds(items: tuple[Item, ...]) -> Box:
    memo = items.memo if isinstance(items, Shared) else {}
    if bounds not in memo:
        memo[bounds] = bounds(items)
    box: Box = memo[bounds]
    return box
