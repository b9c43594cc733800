"""QR codes, as shapes."""

from functools import lru_cache
from itertools import groupby
from typing import Annotated, NamedTuple

from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import WHITE, Colour
from pnpkit.drawing.items import ESSENTIAL, ICON, Flaw, Group, Item, Shape
from pnpkit.drawing.paths import Box, Path
from pnpkit.layout.scope import Content, Element, Kind, Room
from pnpkit.problems import excerpt, refusal
from pnpkit.sources.values import where_of
from pnpkit.templating.properties import Property, read_name

# The standard asks for a clear margin of four squares.
_MARGIN = 4
# Below this, a home printer's ink runs the squares together, and a phone can't focus near enough.
_SMALLEST_SQUARE_MM = 0.3
_LEAST_CONTRAST = 4


class QrKeys(NamedTuple):
    main: Annotated[str, Property(read_name, "")] = ""


def draw(element: Element[QrKeys], room: Room) -> Content:
    text = element.own.main.strip()
    if not text:
        return Content([], 0, 0)
    try:
        squares, across = _code(str(text))
    except ValueError:
        message = f"'{excerpt(text)}' is too long for a QR code"
        raise refusal("qr", where_of(element.own.main, element.node.where), message, "link to it instead") from None
    side = max(0, min(room.width, room.height))
    box = Box(0, 0, max(0, room.width) if room.fill_width else side, max(0, room.height) if room.fill_height else side)
    whole = Box(0, 0, across, across)
    # As an icon it is one picture to the proofs, and as essential it stays whole in low ink.
    code = Group(
        (Shape(paths.rectangle(whole), WHITE), Shape(squares, element.ink)), role=ICON, clip=paths.rectangle(whole)
    )
    placed = Group((code,), paths.onto(whole, paths.fitted(1, 1, box)), role=ESSENTIAL)
    items: list[Item] = [placed] if side else []
    return Content(items + _flaws(element, side * element.scope.zoom, across, element.ink), box.width, box.height)


@lru_cache(maxsize=256)
def _code(text: str) -> tuple[Path, int]:
    """The dark squares, and the number of squares across with the margin. Raises ValueError."""
    import segno

    rows = segno.make_qr(text, error="m", encoding="utf-8", eci=not text.isascii()).matrix
    bars = []
    for y, row in enumerate(rows, _MARGIN):
        x = _MARGIN
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bars.append(paths.polygon(*Box(x, y, length, 1).corners()))
            x += length
    return paths.joined(bars), len(rows) + 2 * _MARGIN


def _flaws(element: Element[QrKeys], side_mm: float, across: int, ink: Colour) -> list[Item]:
    where = element.node.where
    if side_mm < across * _SMALLEST_SQUARE_MM - 0.01:
        message = f"the QR code is {side_mm:.1f} mm across, which is too small to scan"
        hint = f"make it {across * _SMALLEST_SQUARE_MM:.1f} mm or more, or shorten its text"
        return [Flaw("qr", where, message, hint, "warning", str(where))]
    if colours.contrast(ink.over(WHITE), WHITE) < _LEAST_CONTRAST:
        return [Flaw("qr", where, "the QR code is too pale to scan", "give it a dark colour", "warning", str(where))]
    return []


QR = Kind(doc="A QR code that holds this link or text, on white. Blank draws nothing.", keys=QrKeys, draw=draw)
