"""Give each drawing the address of its picture."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NotRequired, TypedDict, cast

from msgspec.structs import replace

from pnpkit.drawing.fingerprints import exact_fingerprint
from pnpkit.drawing.items import Drawing, Group, Item
from pnpkit.drawing.marks import PICTURE_ROLES
from pnpkit.kit.artwork import CardArt
from pnpkit.units import Size
from pnpkit.writers.numbers import svg_path

_ADDRESS_BYTES = 10
_ANY_SIZE = Size(1, 1)


class ShownFace(TypedDict):
    """`side` is front, back or page. `outline` is the cut line as an SVG path, for a piece that is no rectangle."""

    side: str
    picture: str
    width: float
    height: float
    safe: float
    outline: NotRequired[str]


class Album:
    """`drawings` is by address. What the `earlier` album has hashed is not hashed again, on a card or on a sheet."""

    def __init__(self, earlier: "Album | None" = None) -> None:
        self.drawings: dict[str, Drawing] = {}
        # By id. Each entry holds its items, so that no others can come by that id.
        self._hashes: dict[int, tuple[Sequence[Item], str]] = {}
        self._earlier = earlier._hashes if earlier else {}

    def faces_of(self, art: CardArt) -> list[ShownFace]:
        return [self.face_of(side, drawing) for side in ("front", "back") if (drawing := art.side(side))]

    def face_of(self, side: str, drawing: Drawing) -> ShownFace:
        parts = [exact_fingerprint(replace(drawing, items=())), *self._keys(drawing.items)]
        picture = hashlib.blake2b("|".join(parts).encode(), digest_size=_ADDRESS_BYTES).hexdigest()
        self.drawings[picture] = drawing
        width, height = drawing.size
        face = ShownFace(side=side, picture=picture, width=width, height=height, safe=drawing.safe)
        if drawing.outline:
            face["outline"] = svg_path(drawing.outline)
        return face

    def _keys(self, items: Sequence[Item]) -> Iterator[str]:
        """Groups that only put things in their places are opened, to reach the faces inside."""
        for are_groups, neighbours in groupby(items, lambda item: isinstance(item, Group)):
            if not are_groups:
                yield exact_fingerprint(Drawing(_ANY_SIZE, tuple(neighbours)))
                continue
            for group in cast("Iterator[Group]", neighbours):
                yield f"({group.matrix}{group.clip and (group.clip.verbs, group.clip.points)}{group.opacity}"
                if group.frame or group.role in PICTURE_ROLES:
                    yield self._hash(group.items)
                else:
                    yield from self._keys(group.items)
                yield ")"

    def _hash(self, items: tuple[Item, ...]) -> str:
        known = self._hashes.get(id(items)) or self._earlier.get(id(items))
        self._hashes[id(items)] = known or (items, exact_fingerprint(Drawing(_ANY_SIZE, items)))
        return self._hashes[id(items)][1]
