"""Arrange a kit as the page shows it: tabs, of shelves, of tiles, each with its faces."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NotRequired, TypedDict

from msgspec import Struct

from pnpkit.drawing.items import Drawing
from pnpkit.kit.artwork import BoardArt, CardArt
from pnpkit.kit.assembly import PlannedKit
from pnpkit.kit.printouts import RULES, TITLES, WHOLE
from pnpkit.preview.album import Album, ShownFace
from pnpkit.preview.changes import Changes
from pnpkit.preview.page_facts import facts_of_pages, words_on
from pnpkit.problems import Where, counted
from pnpkit.tools.diff.gaps import is_undrawn


class Thumbnail(TypedDict):
    """`mark` is new, changed or blank. A `stale` tile could not be drawn, and has its last good faces.

    A page has the `words` to find it by, and the `sides` of the paper that it goes on.
    """

    key: str
    name: str
    faces: list[ShownFace]
    mark: str
    stale: NotRequired[bool]
    count: NotRequired[int]
    tags: NotRequired[Sequence[str]]
    fields: NotRequired[list[tuple[str, str]]]
    source: NotRequired[str]
    words: NotRequired[str]
    sides: NotRequired[Sequence[str]]


class Shelf(TypedDict):
    tab: str
    key: str
    name: str
    about: str
    tiles: list[Thumbnail]
    pieces: NotRequired[bool]


class Gallery(Struct, frozen=True):
    shelves: Sequence[Shelf]
    album: Album

    @property
    def drawings(self) -> Mapping[str, Drawing]:
        return self.album.drawings


def gallery(kit: PlannedKit, changed: Changes, place: Callable[[Where], str], last: Gallery | None) -> Gallery:
    """What failed to draw is taken from `last`. `place` writes a card's place in its file."""
    hanger = _Hanger(kit, changed, place, last or Gallery((), Album()))
    decks = list(hanger.decks())
    has_gaps = any(tile.get("stale") for shelf in decks for tile in shelf["tiles"])
    sheets = hanger.kept("sheets") if has_gaps else hanger.sheets()
    return Gallery([*decks, *hanger.board(), *hanger.rules(), *sheets], hanger.album)


class _Hanger:
    def __init__(self, kit: PlannedKit, changed: Changes, place: Callable[[Where], str], last: Gallery) -> None:
        self._kit, self._artwork, self._changed, self._place, self._last = kit, kit.artwork, changed, place, last
        self._old_tiles = {tile["key"]: tile for shelf in last.shelves for tile in shelf["tiles"]}
        self.album = Album(last.album)

    def decks(self) -> Iterator[Shelf]:
        for _, group in groupby(self._artwork.cards, lambda item: item.deck.id):
            items = list(group)
            deck, total = items[0].deck, sum(item.card.count for item in items)
            about = f"{counted(total, 'piece' if deck.is_pieces else 'card')} · {deck.size}"
            tiles = [self._card(item) for item in items]
            yield Shelf(
                tab="cards", key=f"cards:{deck.id}", name=deck.name, about=about, tiles=tiles, pieces=deck.is_pieces
            )

    def board(self) -> list[Shelf]:
        kept = {shelf["key"]: shelf for shelf in self._last.shelves if shelf["tab"] == "board"}
        drawn = {art.board.file: self._board(art) for art in self._artwork.boards}
        files = [board.file for board in self._artwork.game.boards.values() if board.file in {**drawn, **kept}]
        return [drawn.get(file) or self._kept_shelf(kept[file]) for file in files]

    def _board(self, art: BoardArt) -> Shelf:
        board = art.board
        title = TITLES.get(f"{board.file}.pdf", board.name)
        mark = "changed" if self._changed.pages.get(f"{board.file}.pdf") else ""
        name = "The board" if board.id == "board" else title
        faces = [self.album.face_of("page", art.drawing)]
        tile = Thumbnail(key=board.file, name=name, faces=faces, mark=mark, words=words_on(art.drawing))
        return Shelf(tab="board", key=board.file, name=title, about=str(board.size), tiles=[tile])

    def rules(self) -> list[Shelf]:
        if not self._artwork.rules:
            return self.kept("rules") if self._artwork.game.rules else []
        return [self._printout("rules", RULES, "Rules")]

    def sheets(self) -> list[Shelf]:
        titles = {f"{board.file}.pdf": board.name for board in self._artwork.game.boards.values()} | dict(TITLES)
        repeats = {RULES, WHOLE, *(f"{board.file}-poster.pdf" for board, _ in self._artwork.boards)}
        files = [file for file in self._kit.printouts if file not in repeats]
        return [self._printout("sheets", file, titles.get(file, file)) for file in files]

    def kept(self, tab: str) -> list[Shelf]:
        return [self._kept_shelf(shelf) for shelf in self._last.shelves if shelf["tab"] == tab]

    def _kept_shelf(self, shelf: Shelf) -> Shelf:
        return {**shelf, "tiles": [self._kept(tile) for tile in shelf["tiles"]]}

    def _card(self, item: CardArt) -> Thumbnail:
        deck, card = item.deck, item.card
        tile = Thumbnail(
            key=item.key,
            name=deck.name_of(card),
            faces=self.album.faces_of(item),
            mark=self._changed.cards.get(item.key, ""),
            count=card.count,
            tags=card.tags,
            fields=[(deck.labels.get(key, key), text) for key in card.fields if (text := card.text(key))],
            source=self._place(card.where),
        )
        if (old := self._old_tiles.get(item.key)) and is_undrawn(item):
            tile["faces"], tile["mark"], tile["stale"] = self._kept(old)["faces"], old["mark"], True
        return tile

    def _printout(self, tab: str, file: str, title: str) -> Shelf:
        printout, changed = self._kit.printouts[file], self._changed.pages.get(file, ())
        tiles = [
            Thumbnail(
                key=f"{file}:{number}",
                name=f"{title}, page {number}",
                faces=[self.album.face_of("page", page)],
                words=facts.words,
                sides=facts.sides,
                mark="changed" if number in changed else "",
            )
            for number, (page, facts) in enumerate(zip(printout.pages, facts_of_pages(self._kit, file), strict=True), 1)
        ]
        about = f"{file} · {counted(printout.sheets, 'sheet') if printout.sheets else counted(len(tiles), 'page')}"
        if printout.two_sided:
            about += ", two-sided"
        return Shelf(tab=tab, key=file, name=title, about=about, tiles=tiles)

    def _kept(self, old: Thumbnail) -> Thumbnail:
        self.album.drawings |= {face["picture"]: self._last.drawings[face["picture"]] for face in old["faces"]}
        return {**old, "stale": True}
