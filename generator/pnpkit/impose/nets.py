"""The flat patterns of things that are folded: standees, dice and the halves of a box."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing, Group, Item
from pnpkit.drawing.paths import Box, Matrix, Path, polygon, polyline
from pnpkit.impose.bleed import cut_out
from pnpkit.impose.lines import Lines
from pnpkit.units import Size

CUBE_FACES = 6

_FOOT_SHARE = 0.45
_MOST_FOOT_MM = 40
_TAB_SHARE = 0.32
_MOST_TAB_MM = 18
# Each face's column and row, so that the first is opposite the sixth, as on a real die.
_CUBE_PLACES = ((1, 1), (0, 1), (1, 0), (1, 2), (2, 1), (3, 1))
_TOUCHING_MM = 0.01


class Panel(NamedTuple):
    """A printed face of a net, and its turn in degrees clockwise."""

    name: str
    box: Box
    turn: int = 0

    @property
    def size(self) -> Size:
        """As it is read."""
        size = Size(self.box.width, self.box.height)
        return size.turned() if self.turn % 180 else size


class Net(NamedTuple):
    """`glue` outlines the tabs whose printed side takes glue."""

    size: Size
    lines: Lines
    panels: tuple[Panel, ...]
    glue: tuple[Path, ...] = ()


@lru_cache(maxsize=256)
def centred(size: Size, degrees: float, box: Box) -> Matrix:
    """The transform that turns a drawing of this size, and puts it in the middle of a box."""
    middle = paths.shift(box.x + box.width / 2, box.y + box.height / 2)
    return paths.then(paths.then(paths.shift(-size.width / 2, -size.height / 2), paths.rotation(degrees)), middle)


def standee_foot(face: Size) -> float:
    return min(_FOOT_SHARE * face.height, _MOST_FOOT_MM)


def standee(face: Size) -> Net:
    """A strip that folds into a tent. From the top: a foot, the back upside down, the front, and a foot to glue."""
    width, height = face
    foot = standee_foot(face)
    size = Size(width, 2 * (height + foot))
    folds = tuple(polyline((0, y), (width, y)) for y in (foot, foot + height, foot + 2 * height))
    panels = Panel("back", Box(0, foot, *face), 180), Panel("front", Box(0, foot + height, *face))
    glued = paths.rectangle(Box(0, foot + 2 * height, width, foot))
    return Net(size, Lines((paths.rectangle(Box(0, 0, *size)),), folds), panels, (glued,))


def cube(side: float) -> Net:
    """A row of four faces that closes into a ring, and two that shut on its tabs. Panels are named 1 to 6."""
    tab = min(_TAB_SHARE * side, _MOST_TAB_MM)
    top, bottom, end = side, 2 * side, 4 * side

    def above(x: float) -> tuple[paths.Point, ...]:
        return (x, top), (x + tab, top - tab), (x + side - tab, top - tab), (x + side, top)

    def below(x: float) -> tuple[paths.Point, ...]:
        return (x + side, bottom), (x + side - tab, bottom + tab), (x + tab, bottom + tab), (x, bottom)

    closing = (end, top), (end + tab, top + tab), (end + tab, bottom - tab), (end, bottom)
    upper_face, lower_face = ((side, 0), (2 * side, 0)), ((2 * side, 3 * side), (side, 3 * side))
    edge = [above(0), upper_face, above(2 * side), above(3 * side), closing]
    edge += [below(3 * side), below(2 * side), lower_face, below(0)]
    cut = polygon(*dict.fromkeys(point for stretch in edge for point in stretch))
    folds = [polyline((0, y), (end, y)) for y in (top, bottom)]
    folds += [polyline((column * side, top), (column * side, bottom)) for column in (1, 2, 3, 4)]
    panels = (Panel(str(n), Box(x * side, y * side, side, side)) for n, (x, y) in enumerate(_CUBE_PLACES, 1))
    tabs = [stretch for stretch in edge if len(stretch) == 4]
    return Net(Size(end + tab, 3 * side), Lines((cut,), tuple(folds)), tuple(panels), tuple(polygon(*t) for t in tabs))


def tray(floor: Size, depth: float, *, is_lid: bool) -> Net:
    """Half a box, printed outside. The end walls have tabs, which are glued inside the side walls.

    Each wall reads upright on the closed box: a lid's hang down from its top, and a base's rise from its floor.
    """
    left, top, right, bottom = depth, depth, depth + floor.width, depth + floor.height
    far_right, far_bottom = right + depth, bottom + depth
    tab = min(_MOST_TAB_MM, depth, floor.height / 2)
    slant = min(tab, depth) / 4

    def ear(x: float, out: float, hinge: float, rim: float) -> tuple[paths.Point, ...]:
        """From the floor's corner to the rim."""
        inset = slant if rim > hinge else -slant
        return (x, hinge), (x + out, hinge + inset), (x + out, rim - inset), (x, rim)

    ears = [ear(left, -tab, top, 0), ear(right, tab, top, 0)]
    ears += [ear(right, tab, bottom, far_bottom), ear(left, -tab, bottom, far_bottom)]
    cut = polygon(
        *(*ears[0], *reversed(ears[1]), (far_right, top), (far_right, bottom)),
        *(*ears[2], *reversed(ears[3]), (0, bottom), (0, top)),
    )
    folds = [polyline((x, 0), (x, far_bottom)) for x in (left, right)]
    folds += [polyline((left, y), (right, y)) for y in (top, bottom)]
    walls = (
        (Box(left, bottom, floor.width, depth), 0),
        (Box(0, top, depth, floor.height), 90),
        (Box(left, 0, floor.width, depth), 180),
        (Box(right, top, depth, floor.height), 270),
    )
    panels = [Panel("top" if is_lid else "bottom", Box(left, top, *floor))]
    panels += [Panel("wall", box, turn if is_lid else (turn + 180) % 360) for box, turn in walls]
    glue = tuple(polygon(*points) for points in ears)
    return Net(Size(far_right, far_bottom), Lines((cut,), tuple(folds)), tuple(panels), glue)


def panel_items(net: Net, faces: Mapping[Panel, Drawing], bleed: float) -> list[Item]:
    """Each face in its place, with bleed wherever no other face adjoins it."""
    boxes = [panel.box for panel in net.panels]
    items: list[Item] = []
    for panel, face in faces.items():
        placed = Group((cut_out(face, bleed),), centred(face.size, panel.turn, panel.box))
        items.append(Group((placed,), clip=paths.rectangle(spread(panel.box, boxes, bleed))))
    return items


def spread(box: Box, neighbours: Sequence[Box], by: float) -> Box:
    """The box, grown on each side whose middle touches no neighbour."""

    def room(x: float, y: float) -> float:
        return 0 if any(neighbour.holds(x, y) for neighbour in neighbours) else by

    x, y = box.x + box.width / 2, box.y + box.height / 2
    left, right = room(box.x - _TOUCHING_MM, y), room(box.right + _TOUCHING_MM, y)
    above, below = room(x, box.y - _TOUCHING_MM), room(x, box.bottom + _TOUCHING_MM)
    return Box(box.x - left, box.y - above, box.width + left + right, box.height + above + below)
