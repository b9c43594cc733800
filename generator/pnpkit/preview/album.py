"""Give each drawing the address of its picture."""

from typing import NotRequired, TypedDict

from pnpkit.drawing.fingerprints import exact_fingerprint
from pnpkit.drawing.items import Drawing
from pnpkit.kit.artwork import CardArt
from pnpkit.writers.numbers import svg_path


class ShownFace(TypedDict):
    """`side` is front, back or page. `outline` is the cut line as an SVG path, for a piece that is no rectangle."""

    side: str
    picture: str
    width: float
    height: float
    safe: float
    outline: NotRequired[str]


class Album:
    """`drawings` is by address. A drawing that is in the `earlier` album is not hashed again."""

    def __init__(self, earlier: "Album | None" = None) -> None:
        self.drawings: dict[str, Drawing] = {}
        # By id. Each entry holds its drawing, so that no other can come by that id.
        self._addresses: dict[int, tuple[Drawing, str]] = {}
        self._earlier = earlier._addresses if earlier else {}

    def faces_of(self, art: CardArt) -> list[ShownFace]:
        return [self.face_of(side, drawing) for side in ("front", "back") if (drawing := art.side(side))]

    def face_of(self, side: str, drawing: Drawing) -> ShownFace:
        known = self._addresses.get(id(drawing)) or self._earlier.get(id(drawing))
        picture = known[1] if known else exact_fingerprint(drawing)
        self._addresses[id(drawing)], self.drawings[picture] = (drawing, picture), drawing
        width, height = drawing.size
        face = ShownFace(side=side, picture=picture, width=width, height=height, safe=drawing.safe)
        if drawing.outline:
            face["outline"] = svg_path(drawing.outline)
        return face
