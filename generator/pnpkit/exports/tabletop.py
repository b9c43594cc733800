"""Sheets of cards and a saved object for Tabletop Simulator."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

from pnpkit.drawing.items import Drawing
from pnpkit.exports import tabletop_dice
from pnpkit.exports.card_sizes import is_cards
from pnpkit.exports.common import (
    ExportSettings,
    FileNames,
    Files,
    Target,
    by_deck,
    counted,
    in_tabletop_forms,
    left_out,
    look,
)
from pnpkit.exports.grids import MOST_CELLS, ImageGrid, grid, squarest
from pnpkit.kit.artwork import Artwork, BoardArt, CardArt
from pnpkit.model.game import Deck
from pnpkit.model.making import DIE, STANDEE
from pnpkit.problems import Problem, note
from pnpkit.units import Size

Json = dict[str, Any]
Place = tuple[float, float, float]

# A card at scale 1 is about this many of the table's units tall, and is taken to be a poker card.
_CARD_UNITS, _CARD_MM = 3.06, 88.9
_UNITS_PER_MM = _CARD_UNITS / _CARD_MM
_TILE_UNITS = 2
_CARD_TYPES = (("round", 4), ("hex", 3))
_TILE_TYPES = (("round", 2), ("hex", 1))
_SQUARE_CORNERS = 1
_D6 = 1
_FIGURE_MM = 50
_ROW_UNITS = 40
# The room that these take on the table, in mm.
_BAG, _DIE, _BOOK = Size(80, 80), Size(30, 30), Size(130, 130)
# A tile needs images of its own, so a larger set of pieces is cut from sheets, as cards are.
_MOST_TILE_DESIGNS = 12


class _Tabletop:
    """The objects on the table, and the images that they need."""

    def __init__(self, export: ExportSettings) -> None:
        self.objects: list[Json] = []
        self.images: dict[str, ImageGrid] = {}
        self.documents: dict[str, bytes] = {}
        self._export, self._names = export, FileNames()
        self._known: dict[str, str] = {}
        self._sheets = self._made = 0
        self._x = self._z = self._row_depth = 0.0

    def url(self, name: str, image: ImageGrid) -> str:
        """The name holds a hash of the picture, since the program never fetches a changed image at the same address."""
        key = look(image.drawing)
        if key not in self._known:
            self._known[key] = self._names.new(name, hashlib.sha256(key.encode()).hexdigest()[:8]) + ".png"
            self.images[self._known[key]] = image
        return self._address(self._known[key])

    def _address(self, file: str) -> str:
        if base := self._export.base_url:
            return f"{base.rstrip('/')}/{quote(file)}"
        # As the program itself writes it: a plain path, in which %20 would not be read as a space.
        path = self._export.folder.resolve() / file
        # A name with bytes that are not text can be written only in percent signs.
        return f"file:///{path}" if str(path).isprintable() else path.as_uri()

    def thing(self, kind: str, name: str, scale: float, place: Place, *, face_down: bool = False) -> Json:
        self._made += 1
        transform = dict(zip(("posX", "posY", "posZ"), (round(value, 3) for value in place), strict=True))
        transform |= {"rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
        transform |= {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
        white = {"r": 1, "g": 1, "b": 1}
        return {
            "GUID": f"{self._made:06x}",
            "Name": kind,
            "Transform": transform,
            "Nickname": _unformatted(name),
            "ColorDiffuse": white,
        }

    def next_place(self, size: Size) -> Place:
        """Along the row, and then in a new one nearer the player."""
        width = size.width * _UNITS_PER_MM + 0.5
        if self._x and self._x + width > _ROW_UNITS:
            self.new_row(self._z - self._row_depth)
        self._x += width
        self._row_depth = max(self._row_depth, size.height * _UNITS_PER_MM + 0.5)
        return self._x - width / 2 - 10, 1.5, self._z

    def new_row(self, z: float) -> None:
        self._x, self._z, self._row_depth = 0, z, 0

    def row_for_pieces(self) -> None:
        self.new_row(self._z - max(5, self._row_depth))

    def _cards(self, deck: Deck, cards: Sequence[CardArt], place: Place) -> list[Json]:
        """One for each copy. A piece lies face up."""
        copies = []
        for start in range(0, len(cards), MOST_CELLS):
            some = cards[start : start + MOST_CELLS]
            self._sheets += 1
            sheet = {str(self._sheets): self._sheet(deck, some, lone=sum(art.card.count for art in cards) == 1)}
            for slot, art in enumerate(some):
                keys = {"CardID": 100 * self._sheets + slot, "SidewaysCard": False, "CustomDeck": sheet}
                card = "Card", deck.name_of(art.card), deck.size.height / _CARD_MM, place
                copies += [self.thing(*card, face_down=is_cards(deck)) | keys for _ in range(art.card.count)]
        return copies

    def add_deck(self, deck: Deck, cards: Sequence[CardArt]) -> None:
        place, scale = self.next_place(deck.size), deck.size.height / _CARD_MM
        copies = self._cards(deck, cards, place)
        sheets = {key: sheet for card in copies for key, sheet in card["CustomDeck"].items()}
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
        columns, rows = squarest(len(cards), deck.size, least=1 if lone else 2)
        backs = [art.side("back") or Drawing(deck.size, ()) for art in cards]
        unique = len(set(map(look, backs))) > 1
        return {
            "FaceURL": self.url(deck.id, grid([art.front.drawing for art in cards], columns, rows)),
            "BackURL": self.url(f"{deck.id} back", grid(backs, columns, rows) if unique else grid(backs[:1])),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": dict(_CARD_TYPES).get(deck.shape, 0 if is_cards(deck) else _SQUARE_CORNERS),
        }

    def tile(self, name: str, front: Drawing, back: Drawing | None, shape: str, place: Place) -> Json:
        urls = [self.url(name, grid([face])) if face else "" for face in (front, back)]
        form = {"Type": dict(_TILE_TYPES).get(shape, 0), "Thickness": 0.1, "Stackable": False, "Stretch": True}
        image = {"ImageURL": urls[0], "ImageSecondaryURL": urls[1], "WidthScale": 0, "CustomTile": form}
        return self.thing("Custom_Tile", name, min(front.size) * _UNITS_PER_MM / _TILE_UNITS, place) | {
            "CustomImage": image
        }

    def add_pieces(self, deck: Deck, pieces: Sequence[CardArt]) -> None:
        """Like pieces share a bag, and so does all of a large set."""
        if len(pieces) <= _MOST_TILE_DESIGNS and deck.shape != DIE:
            for art in pieces:
                place = self.next_place(_BAG if art.card.count > 1 else deck.size)
                copies = [self._piece(art, place) for _ in range(art.card.count)]
                self.objects.append(self._bag(copies[0]["Nickname"], copies, place) if copies[1:] else copies[0])
            return
        place = self.next_place(_BAG)
        if deck.shape == STANDEE:
            copies = [self._piece(art, place) for art in pieces for _ in range(art.card.count)]
        else:
            copies = [card | {"Hands": False, "HideWhenFaceDown": False} for card in self._cards(deck, pieces, place)]
        self.objects.append(self._bag(deck.name, copies, place))

    def _bag(self, name: str, contents: list[Json], place: Place) -> Json:
        brown = {"r": 0.7, "g": 0.37, "b": 0}
        return self.thing("Bag", name, 1, place) | {"ColorDiffuse": brown, "ContainedObjects": contents}

    def _piece(self, art: CardArt, place: Place) -> Json:
        deck, front = art.deck, art.front.drawing
        name = deck.name_of(art.card) if art.card.fields else deck.name
        if deck.shape != STANDEE:
            return self.tile(name, front, art.side("back"), deck.shape, place)
        urls = [self.url(name, grid([face])) for face in (front, art.side("back") or front)]
        image = {"ImageURL": urls[0], "ImageSecondaryURL": urls[1], "WidthScale": 0}
        figure = self.thing("Figurine_Custom", name, deck.size.height / _FIGURE_MM, place)
        figure["Transform"]["scaleY"] = figure["Transform"]["scaleX"]
        return figure | {"CustomImage": image}

    def add_dice(self, deck: Deck, cards: Sequence[CardArt]) -> None:
        """Two or three faces are repeated to fill the cube."""
        sides = [art for art in cards for _ in range(art.card.count)]
        sides *= tabletop_dice.SIDES // len(sides)
        url = self.url(deck.id, ImageGrid(tabletop_dice.texture([art.front.drawing for art in sides])))
        image = {"ImageURL": url, "ImageSecondaryURL": "", "WidthScale": 0, "CustomDice": {"Type": _D6}}
        values = [
            {"Value": _unformatted(deck.name_of(art.card)), "Rotation": dict(zip("xyz", turn, strict=True))}
            for art, turn in zip(sides, tabletop_dice.ROTATIONS, strict=True)
        ]
        for _ in range(deck.making.dice):
            die = self.thing("Custom_Dice", deck.name, 1, self.next_place(_DIE))
            self.objects.append(die | {"CustomImage": image, "RotationValues": values})

    def add_rules(self, title: str, pages: Sequence[Drawing]) -> None:
        from pnpkit.writers.pdf import pdf

        data = pdf(pages, title=title)
        file = self._names.new("rules", hashlib.sha256(data).hexdigest()[:8]) + ".pdf"
        self.documents[file] = data
        book = {"PDFUrl": self._address(file), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        self.objects.append(self.thing("Custom_PDF", title, 1, self.next_place(_BOOK)) | {"CustomPDF": book})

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


def _unformatted(name: str) -> str:
    """Square brackets would be read as formatting."""
    return name.replace("[", "(").replace("]", ")")


def _is_cube(deck: Deck, cards: Sequence[CardArt]) -> bool:
    return deck.shape == DIE and tabletop_dice.SIDES % sum(art.card.count for art in cards) == 0


def files(artwork: Artwork, export: ExportSettings) -> Files:
    from pnpkit.writers.png import Shot, pngs

    table, game, decks = _Tabletop(export), artwork.game, by_deck(artwork)
    table.new_row(min((-(drawing.size.height * _UNITS_PER_MM / 2 + 3) for _, drawing in artwork.boards), default=0))
    for deck, cards in decks:
        if is_cards(deck):
            table.add_deck(deck, cards)
    table.row_for_pieces()
    for deck, cards in decks:
        if _is_cube(deck, cards):
            table.add_dice(deck, cards)
        elif not is_cards(deck):
            table.add_pieces(deck, cards)
    table.add_boards(game.title, artwork.boards)
    if artwork.rules:
        table.add_rules(game.title, artwork.rules)
    shots = [Shot(image.drawing, *image.pixels(export.dpi)) for image in table.images.values()]
    yield from counted(list(table.images), pngs(shots, export.workers), export)
    yield from table.documents.items()
    saved = {"SaveName": game.title, "GameMode": game.title, "ObjectStates": table.objects}
    yield FileNames().new(game.id, game.language) + ".json", json.dumps(saved, ensure_ascii=False, indent=1).encode()


def advice(artwork: Artwork, export: ExportSettings) -> Iterator[Problem]:
    if not export.base_url:
        message = "the saved object points to images on this computer, which other players can't see"
        hint = "upload the images, and pass their folder as --base-url; or use Upload All in the game's Cloud Manager"
        yield note("local-images", artwork.game.where, message, hint)
    for deck, cards in by_deck(artwork):
        if deck.shape == DIE and not _is_cube(deck, cards):
            message = f"the die '{deck.id}' does not have six faces, so a bag of its faces stands in for it"
            yield note("left-out", deck.where, message, "shuffle the bag and draw one, or use --to vtt")
    yield from left_out(artwork, ("score sheets", "box"))


TTS = Target(files, in_tabletop_forms, advice)
