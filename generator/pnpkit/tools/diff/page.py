"""The differences between two versions as a web page, with pictures of what the sources at hand can draw."""

import base64
from typing import Any

from pnpkit.drawing.items import Drawing
from pnpkit.impose.bleed import with_bleed
from pnpkit.mechanics.numbers import NUMBER_TITLES
from pnpkit.pipeline.versions import Version
from pnpkit.tools.diff.board_marks import marked_boards
from pnpkit.tools.diff.changes import Differences
from pnpkit.writers.html import report_page
from pnpkit.writers.png import Shot, pngs

_CARD_DPI, _BOARD_DPI = 130, 55
_MOST_PICTURED = 150


def diff_page(changes: Differences, old: Version, new: Version, names: tuple[str, str]) -> bytes:
    found = changes.as_json()
    faces = [{art.key: art for art in version.artwork.cards} if version.artwork else {} for version in (old, new)]
    shots: list[Shot] = []

    def picture(drawing: Drawing | None, dpi: int) -> int | None:
        if drawing is None or len(shots) >= 2 * _MOST_PICTURED:
            return None
        shots.append(Shot.at(with_bleed(drawing, 0), min(dpi, 1000 * 25.4 / max(drawing.size))))
        return len(shots) - 1

    def side(which: int, deck: str, key: str, name: str) -> int | None:
        art = faces[which].get(f"{deck}/{key}")
        return picture(art.side(name) if art else None, _CARD_DPI)

    before, after = (marked_boards(v.artwork, changes) if v.artwork else {} for v in (old, new))
    redrawn = (file for file in {**before, **after} if f"{file}.pdf" in changes.pages)
    boards = [(picture(before.get(file), _BOARD_DPI), picture(after.get(file), _BOARD_DPI)) for file in redrawn]
    cards: dict[str, Any] = {
        "changed": [
            card
            | {
                "pictures": [
                    (side(0, card["old_deck"], card["old_id"], s), side(1, card["deck"], card["id"], s))
                    for s in card["sides"]
                ]
            }
            for card in found["changed"]
        ],
        "added": [card | {"picture": side(1, card["deck"], card["id"], "front")} for card in found["added"]],
        "removed": [card | {"picture": side(0, card["deck"], card["id"], "front")} for card in found["removed"]],
    }
    images = ["data:image/png;base64," + base64.b64encode(data).decode() for data in pngs(shots)]
    title = new.manifest.title
    return report_page(
        "diff.html",
        title=title,
        names=names,
        found=found | cards,
        boards=boards,
        number_titles=NUMBER_TITLES,
        images=images,
        has_old=bool(old.artwork),
    )
