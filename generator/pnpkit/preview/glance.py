"""Draw only the cards or pages that are on the screen, so that they need not wait for the rest of a large game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pnpkit.drawing.items import Drawing
from pnpkit.pipeline.components import Progress
from pnpkit.pipeline.kit import RULES
from pnpkit.preview.drawn import Choice, Subject, draw
from pnpkit.preview.gallery import BOARD_KEY, Face, face_of, faces_of
from pnpkit.problems import has_errors


@dataclass(frozen=True, slots=True)
class Glance:
    """`faces` is by the tile's key, and `drawings` by address."""

    faces: Mapping[str, list[Face]]
    drawings: Mapping[str, Drawing]


def glance(subject: Subject, choice: Choice, keys: Sequence[str], progress: Progress) -> Glance:
    """A card with an error is left to the whole view, which shows the error too."""
    few = replace(subject, options=replace(subject.options, cards=tuple(keys), decks=(), boxes=()))
    if not keys or not (kit := draw(few, choice, set(), progress).kit):
        return Glance({}, {})
    drawings: dict[str, Drawing] = {}
    parts = kit.parts
    sound = (item for item in parts.cards if not has_errors(parts.reader.by_card.get(item.key, ())))
    faces = {item.key: faces_of(item, drawings) for item in sound}
    if BOARD_KEY in keys and (board := parts.draw_board()):
        faces[BOARD_KEY] = [face_of("page", board, drawings)]
    if any(key.startswith(f"{RULES}:") for key in keys):
        pages = enumerate(parts.draw_rules(), 1)
        faces |= {f"{RULES}:{number}": [face_of("page", page, drawings)] for number, page in pages}
    return Glance(faces, drawings)
