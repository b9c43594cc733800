"""What every kind of passage is set with, and the slices that it is set as."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Group, Item, Shape, at
from pnpkit.layout.scope import Context
from pnpkit.problems import NOWHERE
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.markup import Span
from pnpkit.text.paragraphs import Font
from pnpkit.text.typesetter import Style
from pnpkit.units import POINT

BODY_POINTS = 10
BOX_PADDING = 2.5


class Slice(NamedTuple):
    """A piece of a column that no break can split. `space` goes above it, except at the top of a column.

    If it is `tied`, the next slice must stay with it, and if it `leads`, should. `ends` is "column" or "page" for a
    break that was asked for. `notes` go at the foot of its column, and `header` above it if it starts one.
    """

    items: tuple[Item, ...]
    height: float
    space: float = 0
    tied: bool = False
    leads: bool = False
    ends: str = ""
    anchors: tuple[str, ...] = ()
    notes: tuple["Slice", ...] = ()
    header: "Slice | None" = None


class Pen(Struct, frozen=True):
    """`width` and `height` are those of a column. A page is set larger or smaller, and then scaled by `zoom`."""

    context: Context
    names: Names
    width: float
    height: float
    zoom: float = 1
    points: float = BODY_POINTS

    @property
    def ink(self) -> Colour:
        return self.context.game.palette["ink"]

    @property
    def accent(self) -> Colour:
        return self.context.game.palette["accent"]

    @property
    def tint(self) -> Colour:
        return self.accent.mixed(colours.WHITE, 0.92)

    def style(self, points: float, family: str = "body", weight: float = 400, colour: Colour | None = None) -> Style:
        font = Font(self.context.fonts.family(family, NOWHERE), weight)
        return Style(font, points * POINT, points * POINT, colour or self.ink, 1.3)

    def set(self, spans: Sequence[Span], style: Style, width: float) -> tuple[list[Item], float]:
        if not spans:
            return [], 0
        block = self.context.typesetter.block(spans, style, width, self.height - 2 * BOX_PADDING)
        return self.context.typesetter.place(block, width), block.fit.height

    def line(self, y: float, colour: Colour, width: float = 0.3) -> Shape:
        return Shape(paths.polyline((0, y), (self.width, y)), None, colour, width)

    def from_start(self, x: float, width: float, y: float, items: Sequence[Item]) -> Group:
        return at(self.width - x - width if self.context.translator.locale.rtl else x, y, *items)


def stacked(slices: Iterable[Slice]) -> tuple[list[Item], float]:
    items: list[Item] = []
    y = 0.0
    for piece in slices:
        y += piece.space if items else 0
        items.append(at(0, y, *piece.items))
        y += piece.height
    return items, y
