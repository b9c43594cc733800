"""Arrange a kit as the page shows it: tabs, of shelves, of tiles, each with its faces."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NotRequired, TypedDict

from pnpkit.drawing.fingerprints import exact_fingerprint
from pnpkit.drawing.items import Drawing
from pnpkit.kit.artwork import BoardArt, CardArt
from pnpkit.kit.assembly import PlannedKit
from pnpkit.kit.printouts import RULES, TITLES
from pnpkit.preview.changes import Changes
from pnpkit.problems import Where, counted, has_errors
from pnpkit.writers.numbers import svg_path


class ShownFace(TypedDict):
    """`side` is front, back or page. `outline` is the cut line as an SVG path, for a piece that is no rectangle."""

    side: str
    picture: str
    width: float
    height: float
    safe: float
    outline: NotRequired[str]


class Thumbnail(TypedDict):
    """`mark` is new, changed or blank. A `stale` tile could not be drawn, and has its last good faces."""

    key: str
    name: str
    faces: list[ShownFace]
    mark: str
    stale: NotRequired[bool]
    count: NotRequired[int]
    tags: NotRequired[Sequence[str]]
    fields: NotRequired[list[tuple[str, str]]]
    source: NotRequired[str]


class Shelf(TypedDict):
    tab: str
    key: str
    name: str
    about: str
    tiles: list[Thumbnail]


@dataclass(frozen=True, slots=True)
class Gallery:
    """`drawings` holds each face's drawing, by its picture's address."""

    shelves: Sequence[Shelf]
    drawings: Mapping[str, Drawing]


def gallery(kit: PlannedKit, changed: Changes, place: Callable[[Where], str], last: Gallery | None) -> Gallery:
    """What failed to draw is taken from `last`. `place` writes a card's place in its file."""
    hanger = _Hanger(kit, changed, place, last or Gallery((), {}))
    decks = list(hanger.decks())
    has_gaps = any(tile.get("stale") for shelf in decks for tile in shelf["tiles"])
    sheets = hanger.kept("sheets") if has_gaps else hanger.sheets()
    return Gallery([*decks, *hanger.board(), *hanger.rules(), *sheets], hanger.drawings)


def faces_of(item: CardArt, drawings: dict[str, Drawing]) -> list[ShownFace]:
    """Adds each face's drawing to `drawings`, by its address."""
    sides = ("front", item.side("front")), ("back", item.side("back"))
    return [face_of(side, drawing, drawings) for side, drawing in sides if drawing]


def face_of(side: str, drawing: Drawing, drawings: dict[str, Drawing]) -> ShownFace:
    drawings[picture := exact_fingerprint(drawing)] = drawing
    width, height = drawing.size
    face = ShownFace(side=side, picture=picture, width=width, height=height, safe=drawing.safe)
    if drawing.outline:
        face["outline"] = svg_path(drawing.outline)
    return face


class _Hanger:
    def __init__(self, kit: PlannedKit, changed: Changes, place: Callable[[Where], str], last: Gallery) -> None:
        self._kit, self._artwork, self._changed, self._place, self._last = kit, kit.artwork, changed, place, last
        self._old_tiles = {tile["key"]: tile for shelf in last.shelves for tile in shelf["tiles"]}
        self.drawings: dict[str, Drawing] = {}

    def decks(self) -> Iterator[Shelf]:
        for _, group in groupby(self._artwork.cards, lambda item: item.deck.id):
            items = list(group)
            deck, total = items[0].deck, sum(item.card.count for item in items)
            about = f"{counted(total, 'piece' if deck.is_pieces else 'card')} · {deck.size}"
            tiles = [self._card(item) for item in items]
            yield Shelf(tab="cards", key=f"cards:{deck.id}", name=deck.name, about=about, tiles=tiles)

    def board(self) -> list[Shelf]:
        if len(self._artwork.boards) < len(self._artwork.game.boards):
            return self.kept("board") or [self._board(art) for art in self._artwork.boards]
        return [self._board(art) for art in self._artwork.boards]

    def _board(self, art: BoardArt) -> Shelf:
        board = art.board
        title = TITLES.get(f"{board.file}.pdf", board.name)
        mark = "changed" if self._changed.pages.get(f"{board.file}.pdf") else ""
        name = "The board" if board.id == "board" else title
        tile = Thumbnail(key=board.file, name=name, faces=[face_of("page", art.drawing, self.drawings)], mark=mark)
        return Shelf(tab="board", key=board.file, name=title, about=str(board.size), tiles=[tile])

    def rules(self) -> list[Shelf]:
        if not self._artwork.rules:
            return self.kept("rules") if self._artwork.game.rules else []
        return [self._printout("rules", RULES, "Rules")]

    def sheets(self) -> list[Shelf]:
        titles = {f"{board.file}.pdf": board.name for board in self._artwork.game.boards.values()} | dict(TITLES)
        files = [file for file, printout in self._kit.printouts.items() if printout.sheets and file != RULES]
        return [self._printout("sheets", file, titles.get(file, file)) for file in files]

    def kept(self, tab: str) -> list[Shelf]:
        shelves = (shelf for shelf in self._last.shelves if shelf["tab"] == tab)
        return [{**shelf, "tiles": [self._kept(tile) for tile in shelf["tiles"]]} for shelf in shelves]

    def _card(self, item: CardArt) -> Thumbnail:
        deck, card = item.deck, item.card
        tile = Thumbnail(
            key=item.key,
            name=deck.name_of(card),
            faces=faces_of(item, self.drawings),
            mark=self._changed.cards.get(item.key, ""),
            count=card.count,
            tags=card.tags,
            fields=[(deck.labels.get(key, key), text) for key in card.fields if (text := card.text(key))],
            source=self._place(card.where),
        )
        if (old := self._old_tiles.get(item.key)) and self._has_failed(item, old):
            tile["faces"], tile["mark"], tile["stale"] = self._kept(old)["faces"], old["mark"], True
        return tile

    def _has_failed(self, item: CardArt, old: Thumbnail) -> bool:
        """A front that fails is blank, and a back that fails is missing."""
        is_lacking = not item.front.drawing.items or bool(item.deck.back and not item.back and len(old["faces"]) > 1)
        return is_lacking and has_errors(item.problems)

    def _printout(self, tab: str, file: str, title: str) -> Shelf:
        printout, changed = self._kit.printouts[file], self._changed.pages.get(file, ())
        tiles = [
            Thumbnail(
                key=f"{file}:{number}",
                name=f"{title}, page {number}",
                faces=[face_of("page", page, self.drawings)],
                mark="changed" if number in changed else "",
            )
            for number, page in enumerate(printout.pages, 1)
        ]
        about = f"{file} · {counted(printout.sheets, 'sheet')}"
        if printout.two_sided:
            about += ", two-sided"
        return Shelf(tab=tab, key=file, name=title, about=about, tiles=tiles)

    def _kept(self, old: Thumbnail) -> Thumbnail:
        self.drawings |= {face["picture"]: self._last.drawings[face["picture"]] for face in old["faces"]}
        return {**old, "stale": True}
