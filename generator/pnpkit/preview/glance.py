"""Draw only the cards or pages that are on the screen, so that they need not wait for the rest of a large game."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.items import Drawing
from pnpkit.kit.artwork import Progress
from pnpkit.kit.pages import Pager
from pnpkit.kit.printouts import RULES
from pnpkit.preview.album import Album, ShownFace
from pnpkit.preview.drawn import Subject, Switches, draw
from pnpkit.preview.reuse import KeptCards
from pnpkit.problems import has_errors


class Glance(Struct, frozen=True):
    """`faces` is by the tile's key, and `drawings` by address."""

    faces: Mapping[str, list[ShownFace]]
    drawings: Mapping[str, Drawing]


def glance(subject: Subject, choice: Switches, keys: Sequence[str], progress: Progress, kept: KeptCards) -> Glance:
    """A card with an error is left to the whole view, which shows the error too."""
    few = replace(subject, options=replace(subject.options, cards=tuple(keys), decks=(), boxes=()), is_glanced=True)
    if not keys or not (kit := draw(few, choice, set(), progress, kept).kit):
        return Glance({}, {})
    album = Album()
    artwork = kit.artwork
    faces = {art.key: album.faces_of(art) for art in artwork.cards if not has_errors(art.problems)}
    pager = Pager(artwork.edition, artwork.options)
    for board in artwork.game.boards.values():
        if board.file in keys and (drawn := pager.board(board)):
            faces[board.file] = [album.face_of("page", drawn.drawing)]
    if any(key.startswith(f"{RULES}:") for key in keys):
        pages = enumerate(pager.rules().pages, 1)
        faces |= {f"{RULES}:{number}": [album.face_of("page", page)] for number, page in pages}
    return Glance(faces, album.drawings)
