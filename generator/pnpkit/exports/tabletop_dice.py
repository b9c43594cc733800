"""The picture that Tabletop Simulator wraps round a six-sided die."""

from collections.abc import Sequence

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing, Group
from pnpkit.drawing.paths import Box
from pnpkit.impose.bleed import cut_out
from pnpkit.units import Size

SIDES = 6
# The turn about x, y and z that brings each face to the top.
ROTATIONS = ((-90, 0, 0), (0, 0, 0), (0, 0, -90), (0, 0, 90), (0, 0, -180), (90, 0, 0))

# Each face's middle as shares of the side, and its turn, measured on the knowledge base's picture of the template.
_PLACES = (
    (0.165, 0.84, 180),
    (0.165, 0.502, 0),
    (0.503, 0.84, 0),
    (0.503, 0.502, 0),
    (0.84, 0.502, 0),
    (0.84, 0.84, 180),
)
_FACE = 0.313
_EDGE = 0.0125
_SIDE_MM = 90


def texture(faces: Sequence[Drawing]) -> Drawing:
    """Each face's bleed covers the rounded edges next to it."""
    items = []
    for face, (x, y, turn) in zip(faces, _PLACES, strict=True):
        cell = Box((x - _FACE / 2) * _SIDE_MM, (y - _FACE / 2) * _SIDE_MM, _FACE * _SIDE_MM, _FACE * _SIDE_MM)
        place = paths.fitted(*face.size, cell)
        bled = cut_out(face, max(face.size) / 2)
        matrix = paths.then(paths.onto(face.trim, place), paths.rotation(turn, x * _SIDE_MM, y * _SIDE_MM))
        items.append(Group((Group((bled,), matrix),), clip=paths.rectangle(cell.grown(_EDGE * _SIDE_MM))))
    return Drawing(Size(_SIDE_MM, _SIDE_MM), tuple(items))
