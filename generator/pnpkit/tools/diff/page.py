"""The differences between two versions as a web page, with pictures of what the sources at hand can draw."""

import base64
from typing import Any

from pnpkit.drawing.items import Drawing
from pnpkit.pipeline.exports.common import bled
from pnpkit.pipeline.record import Record
from pnpkit.pipeline.versions import Version
from pnpkit.writers.html import report_page
from pnpkit.writers.png import Shot, pngs

_CARD_DPI, _BOARD_DPI = 130, 55
_MOST_PICTURED = 150


def diff_page(found: Record, old: Version, new: Version, names: tuple[str, str]) -> bytes:
    faces = [{item.key: item for item in version.parts.cards} if version.parts else {} for version in (old, new)]
    shots: list[Shot] = []

    def picture(drawing: Drawing | None, dpi: int) -> int | None:
        if drawing is None or len(shots) >= 2 * _MOST_PICTURED:
            return None
        shots.append(Shot.at(bled(drawing, 0), min(dpi, 1000 * 25.4 / max(drawing.size))))
        return len(shots) - 1

    def side(which: int, deck: str, key: str, name: str) -> int | None:
        item = faces[which].get(f"{deck}/{key}")
        return picture(getattr(item, name) if item else None, _CARD_DPI)

    boards = [picture(v.parts.board if v.parts and found["tiles"] else None, _BOARD_DPI) for v in (old, new)]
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
    title = new.record["title"]
    return report_page(
        "diff.html",
        title=title,
        names=names,
        found=found | cards,
        boards=boards,
        images=images,
        has_old=bool(old.parts),
    )
