"""Draw only the cards that are on the screen, so that they need not wait for the rest of a large game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pnpkit.drawing import Drawing
from pnpkit.pipeline.components import Progress
from pnpkit.preview.drawn import Choice, Subject, draw
from pnpkit.preview.gallery import Face, faces_of
from pnpkit.problems import has_errors


@dataclass(frozen=True, slots=True)
class Glance:
    """`faces` is by `deck/id`, and `drawings` by address."""

    faces: Mapping[str, list[Face]]
    drawings: Mapping[str, Drawing]


def glance(subject: Subject, choice: Choice, keys: Sequence[str], progress: Progress) -> Glance:
    """A card with an error is left to the whole view, which shows the error too."""
    few = replace(subject, options=replace(subject.options, cards=tuple(keys), decks=(), boxes=()))
    if not keys or not (kit := draw(few, choice, set(), progress).kit):
        return Glance({}, {})
    drawings: dict[str, Drawing] = {}
    sound = (item for item in kit.parts.cards if not has_errors(kit.parts.reader.by_card.get(item.key, ())))
    return Glance({item.key: faces_of(item, drawings) for item in sound}, drawings)
