"""The differences between two versions as a web page, with pictures of what the sources at hand can draw."""

import base64
from collections.abc import Sequence
from typing import NamedTuple

from pnpkit.drawing.items import Drawing
from pnpkit.impose.bleed import with_bleed
from pnpkit.kit.manifest import RecordedCard
from pnpkit.kit.printouts import TITLES
from pnpkit.mechanics.numbers import NUMBER_TITLES
from pnpkit.pipeline.versions import Version
from pnpkit.problems import counted
from pnpkit.tools.diff import wording
from pnpkit.tools.diff.board_marks import marked_boards
from pnpkit.tools.diff.changes import CardEdit, Differences
from pnpkit.writers.html import report_page
from pnpkit.writers.png import Shot, pngs

_CARD_DPI, _BOARD_DPI, _PAGE_DPI = 130, 55, 70
_MOST_PICTURES = 300
_MOST_PAGES_PICTURED = 8

# The numbers of the pictures from before and after, either of which may be missing.
_Pair = tuple[int | None, int | None]


class _Pictured(NamedTuple):
    name: str
    pair: _Pair


class _Album:
    """Numbers the pictures in the order in which they are asked for, until it is full."""

    def __init__(self, old: Version, new: Version) -> None:
        self.shots: list[Shot] = []
        self._cards = [{art.key: art for art in each.artwork.cards} if each.artwork else {} for each in (old, new)]

    def add(self, drawing: Drawing | None, dpi: int) -> int | None:
        if drawing is None or len(self.shots) >= _MOST_PICTURES:
            return None
        self.shots.append(Shot.at(with_bleed(drawing, 0), min(dpi, 1000 * 25.4 / max(drawing.size))))
        return len(self.shots) - 1

    def add_card(self, card: RecordedCard, side: str, *, is_new: bool) -> int | None:
        art = self._cards[is_new].get(f"{card.deck}/{card.id}")
        return self.add(art.side(side) if art else None, _CARD_DPI)

    def add_edits(self, edits: Sequence[CardEdit]) -> list[tuple[CardEdit, list[_Pair]]]:
        def pair(edit: CardEdit, side: str) -> _Pair:
            return self.add_card(edit.old, side, is_new=False), self.add_card(edit.new, side, is_new=True)

        return [(edit, [pair(edit, side) for side in edit.sides]) for edit in edits]


def diff_page(changes: Differences, old: Version, new: Version, names: tuple[str, str]) -> bytes:
    album = _Album(old, new)
    board_names = {board.file: board.name for each in (old, new) if each.artwork for board, _ in each.artwork.boards}
    before, after = (marked_boards(each.artwork, changes) if each.artwork else {} for each in (old, new))
    boards = [
        _Pictured(name, (album.add(before.get(file), _BOARD_DPI), album.add(after.get(file), _BOARD_DPI)))
        for file, name in board_names.items()
        if f"{file}.pdf" in changes.pages
    ]
    reworded = album.add_edits([edit for edit in changes.changed if not edit.is_look_only])
    added = [(card, album.add_card(card, "front", is_new=True)) for card in changes.added]
    removed = [(card, album.add_card(card, "front", is_new=False)) for card in changes.removed]
    titles = {f"{file}.pdf": name for file, name in board_names.items()}
    pages = {
        file: [] if file in titles else [_page(album, old, new, file, n) for n in numbers[:_MOST_PAGES_PICTURED]]
        for file, numbers in changes.pages.items()
    }
    restyled = album.add_edits([edit for edit in changes.changed if edit.is_look_only])
    return report_page(
        "diff.html",
        title=new.manifest.title,
        names=names,
        changes=changes,
        is_same=not any(wording.sections(changes).values()),
        boards=boards,
        reworded=reworded,
        restyled=restyled,
        added=added,
        removed=removed,
        pages=pages,
        titles=titles | dict(TITLES),
        number_titles=NUMBER_TITLES,
        wording=wording,
        counted=counted,
        images=["data:image/png;base64," + base64.b64encode(data).decode() for data in pngs(album.shots)],
        gap_notice=wording.gap_notice(old.artwork),
        has_old=bool(old.artwork),
    )


def _page(album: _Album, old: Version, new: Version, file: str, number: int) -> _Pictured:
    def picture(version: Version) -> int | None:
        pages = (version.paged or {}).get(file, ())
        return album.add(pages[number - 1] if number <= len(pages) else None, _PAGE_DPI)

    return _Pictured(f"Page {number}", (picture(old), picture(new)))
