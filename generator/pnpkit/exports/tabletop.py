"""Sheets of cards and a saved object for Tabletop Simulator."""

import hashlib
import json
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing
from pnpkit.exports.common import Export, FileNames, Files, Target, counted, look
from pnpkit.impose.bleed import cut_out
from pnpkit.kit.artwork import Artwork, BoardArt, CardArt
from pnpkit.model.game import Deck, Game
from pnpkit.problems import Problem, note
from pnpkit.units import INCH, Size

Json = dict[str, Any]

_COLUMNS, _ROWS = 10, 7
_MOST_PIXELS = 4096
# A card at scale 1 is about this many of the table's units tall, and is taken to be a poker card.
_CARD_UNITS, _CARD_MM = 3.06, 88.9
_UNITS_PER_MM = _CARD_UNITS / _CARD_MM
_TILE_UNITS = 2
_CARD_TYPES = (("round", 4), ("hex", 3))
_TILE_TYPES = (("round", 2), ("hex", 1))


class _Tabletop:
    """The objects on the table, and the images that they need."""

    def __init__(self, export: Export) -> None:
        self.objects: list[Json] = []
        self.images: dict[str, tuple[Drawing, int, int]] = {}
        self._export, self._names = export, FileNames()
        self._known: dict[str, str] = {}
        self._sheets = self._made = 0
        self._x = 0.0

    def url(self, name: str, drawing: Drawing, columns: int = 1, rows: int = 1) -> str:
        """The name holds a hash of the picture, since the program never fetches a changed image at the same address."""
        key = look(drawing)
        if key not in self._known:
            scale = min(self._export.dpi / INCH, _MOST_PIXELS / max(drawing.size))
            across, down = (
                max(1, int(side * scale / cells + 1e-6)) * cells
                for side, cells in zip(drawing.size, (columns, rows), strict=True)
            )
            self._known[key] = self._names.new(name, hashlib.sha256(key.encode()).hexdigest()[:8]) + ".png"
            self.images[self._known[key]] = drawing, across, down
        if base := self._export.base_url:
            return f"{base.rstrip('/')}/{quote(self._known[key])}"
        return (self._export.folder.resolve() / self._known[key]).as_uri()

    def thing(
        self, kind: str, name: str, scale: float, place: tuple[float, float, float], *, face_down: bool = False
    ) -> Json:
        self._made += 1
        transform = dict(zip(("posX", "posY", "posZ"), (round(value, 3) for value in place), strict=True))
        transform |= {"rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
        transform |= {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
        # Square brackets would be read as formatting.
        nickname = name.replace("[", "(").replace("]", ")")
        white = {"r": 1, "g": 1, "b": 1}
        return {
            "GUID": f"{self._made:06x}",
            "Name": kind,
            "Transform": transform,
            "Nickname": nickname,
            "ColorDiffuse": white,
        }

    def next_place(self, deck: Deck, z: float) -> tuple[float, float, float]:
        width = deck.size.width * _UNITS_PER_MM + 0.5
        self._x += width
        return self._x - width / 2 - 10, 1.5, z

    def add_deck(self, deck: Deck, cards: Sequence[CardArt], z: float) -> None:
        place, scale = self.next_place(deck, z), deck.size.height / _CARD_MM
        sheets: Json = {}
        copies = []
        for start in range(0, len(cards), _COLUMNS * _ROWS):
            some = cards[start : start + _COLUMNS * _ROWS]
            self._sheets += 1
            sheet = {str(self._sheets): self._sheet(deck, some, lone=sum(art.card.count for art in cards) == 1)}
            sheets |= sheet
            for slot, art in enumerate(some):
                own = {"CardID": 100 * self._sheets + slot, "SidewaysCard": False, "CustomDeck": sheet}
                name = deck.name_of(art.card)
                copies += [self.thing("Card", name, scale, place, face_down=True) | own for _ in range(art.card.count)]
        if len(copies) == 1:
            self.objects.append(copies[0] | {"Name": "CardCustom"})
            return
        whole = {
            "SidewaysCard": False,
            "DeckIDs": [card["CardID"] for card in copies],
            "CustomDeck": sheets,
            "ContainedObjects": copies,
        }
        self.objects.append(self.thing("DeckCustom", deck.name, scale, place, face_down=True) | whole)

    def _sheet(self, deck: Deck, cards: Sequence[CardArt], *, lone: bool) -> Json:
        squarest = math.ceil(math.sqrt(len(cards) * deck.size.height / deck.size.width))
        columns = 1 if lone else min(_COLUMNS, max(2, squarest, math.ceil(len(cards) / _ROWS)))
        rows = 1 if lone else max(2, math.ceil(len(cards) / columns))
        backs = [art.side("back") or Drawing(deck.size, ()) for art in cards]
        unique = len(set(map(look, backs))) > 1
        back = (_grid(backs, columns, rows), columns, rows) if unique else (_grid(backs[:1], 1, 1), 1, 1)
        return {
            "FaceURL": self.url(deck.id, _grid([art.front.drawing for art in cards], columns, rows), columns, rows),
            "BackURL": self.url(f"{deck.id} back", *back),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": dict(_CARD_TYPES).get(deck.shape, 0),
        }

    def tile(
        self, name: str, front: Drawing, back: Drawing | None, shape: str, place: tuple[float, float, float]
    ) -> Json:
        urls = [self.url(name, _grid([face], 1, 1)) if face else "" for face in (front, back)]
        form = {"Type": dict(_TILE_TYPES).get(shape, 0), "Thickness": 0.1, "Stackable": False, "Stretch": True}
        image = {"ImageURL": urls[0], "ImageSecondaryURL": urls[1], "WidthScale": 0, "CustomTile": form}
        return self.thing("Custom_Tile", name, min(front.size) * _UNITS_PER_MM / _TILE_UNITS, place) | {
            "CustomImage": image
        }

    def add_pieces(self, deck: Deck, pieces: Sequence[CardArt], z: float) -> None:
        for art in pieces:
            x, y, _ = self.next_place(deck, z)
            name = deck.name_of(art.card) if art.card.fields else deck.name
            self.objects += [
                self.tile(name, art.front.drawing, art.side("back"), deck.shape, (x, y + 0.15 * n, z))
                for n in range(art.card.count)
            ]

    def add_boards(self, title: str, boards: Sequence[BoardArt]) -> None:
        """Side by side in the middle of the table, and locked."""
        widths = [drawing.size.width * _UNITS_PER_MM + 1 for _, drawing in boards]
        left = -sum(widths) / 2
        for (board, drawing), width in zip(boards, widths, strict=True):
            name = title if board.id == "board" else board.name
            self.objects.append(
                self.tile(name, drawing, None, "rectangle", (left + width / 2, 1, 0)) | {"Locked": True}
            )
            left += width

    def new_row(self) -> None:
        self._x = 0


def _grid(faces: Sequence[Drawing], columns: int, rows: int) -> Drawing:
    width, height = faces[0].size
    whole = (face._replace(outline=None) for face in faces)
    items = (
        cut_out(face, 0)._replace(matrix=paths.shift(i % columns * width, i // columns * height))
        for i, face in enumerate(whole)
    )
    return Drawing(Size(columns * width, rows * height), tuple(items))


def files(artwork: Artwork, export: Export) -> Files:
    from pnpkit.writers.png import Shot, pngs

    table, game = _Tabletop(export), artwork.game
    front = min((-(drawing.size.height * _UNITS_PER_MM / 2 + 3) for _, drawing in artwork.boards), default=0)
    for add, pieces, z in ((table.add_deck, False, front), (table.add_pieces, True, front - 5)):
        table.new_row()
        for deck in game.decks.values():
            if deck.is_pieces == pieces and (cards := [art for art in artwork.cards if art.deck is deck]):
                add(deck, cards, z)
    table.add_boards(game.title, artwork.boards)
    shots = [Shot(*image) for image in table.images.values()]
    yield from counted(list(table.images), pngs(shots, export.workers), export)
    saved = {"SaveName": game.title, "GameMode": game.title, "ObjectStates": table.objects}
    yield FileNames().new(game.id, game.language) + ".json", json.dumps(saved, ensure_ascii=False, indent=1).encode()


def adapt(game: Game, export: Export, chosen: Sequence[str], problems: list[Problem]) -> Game:
    """A piece that is folded out of paper takes its `tabletop` form."""
    if not export.base_url:
        message = "the saved object points to images on this computer, which other players can't see"
        problems.append(
            note("local-images", game.where, message, "upload the images, and pass their folder as --base-url")
        )
    return replace(game, decks={key: replace(deck, **deck.tabletop) for key, deck in game.decks.items()})


TTS = Target(files, adapt)
