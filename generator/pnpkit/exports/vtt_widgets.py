"""VirtualTabletop's widgets for each kind of component, and the pictures that they show."""

import hashlib
import math
from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from msgspec import Struct

from pnpkit.drawing.items import Drawing
from pnpkit.exports.vtt_layout import scaled
from pnpkit.kit.artwork import CardArt
from pnpkit.model.game import Deck
from pnpkit.units import Size

Widget = dict[str, Any]

# A holder is this much larger than its cards on each side.
RIM = 4

_LABEL_HEIGHT = 18
_BUTTON_HEIGHT = 24
_SPACE = 3
_ENLARGED_CARD = 450
_ENLARGED_PIECE = 160
_ENLARGED_PAGE = 940
_SHARPNESS = 1.6
_MOST_PIXELS = 3000
_LEAST_LABEL_WIDTH = 70
_WIDEST_SET = 520
_COUNTER = MappingProxyType({"handleSize": 28, "handleOffset": 4})
_PLAIN_BACK = "#55657a"


class WidgetFace(Struct, frozen=True):
    """A face, and the pixels of its longer side. It stands in a widget until its address is known."""

    face: Drawing
    pixels: int


class WidgetGroup(NamedTuple):
    """Widgets that stay together. Those with no parent are placed from the block's top left."""

    size: Size
    widgets: list[Widget]

    def moved(self, x: float, y: float) -> list[Widget]:
        return [
            widget if "parent" in widget else widget | {"x": round(widget["x"] + x), "y": round(widget["y"] + y)}
            for widget in self.widgets
        ]


def picture(face: Drawing, shown: float) -> WidgetFace:
    """`shown` is the most that its longer side takes of the table."""
    return WidgetFace(face, min(_MOST_PIXELS, round(shown * _SHARPNESS)))


def placed(name: str, x: float, y: float, size: Size, **more: Any) -> Widget:
    return {"id": name, "x": x, "y": y, "width": size.width, "height": size.height, **more}


def label(name: str, text: str, x: float, width: float) -> Widget:
    size = Size(width, _LABEL_HEIGHT)
    return placed(name, x, 0, size, type="label", text=text, css="font-size: 13px; white-space: nowrap")


def button(name: str, text: str, y: float, size: Size, holders: Sequence[str], *, from_hands: bool) -> Widget:
    """It gathers these holders' cards, and shuffles them."""
    recall = {"func": "RECALL", "holder": list(holders), "owned": from_hands}
    routine = [recall, {"func": "SHUFFLE", "holder": list(holders)}]
    style = "font-size: 13px; border-width: 1px"
    return placed(name, 0, y, size, type="button", text=text, clickRoutine=routine, borderRadius=6, css=style)


def deck_block(name: str, deck: Deck, cards: Sequence[CardArt], scale: float) -> WidgetGroup:
    """A pile to draw from, in the holder called `name`, and one for discards if its cards differ."""
    card = scaled(deck.size, scale)
    outer = Size(card.width + 2 * RIM, card.height + 2 * RIM)
    is_mixed = len(cards) > 1
    width = max(2 * outer.width + _SPACE if is_mixed else outer.width, _LEAST_LABEL_WIDTH)
    is_face_up = not is_mixed and not cards[0].back
    draw = placed(name, 0, _LABEL_HEIGHT, outer, type="holder", onEnter={"activeFace": int(is_face_up)})
    widgets = [
        label(f"{name}-label", deck.name, 0, width),
        draw | {"gameStartRoutine": [{"func": "SHUFFLE", "holder": name}]},
        _deck(name, deck, cards, card),
        *_pile(name, cards, card, face_up=is_face_up),
    ]
    if is_mixed:
        # A card stays the way up that it is put down, since some games discard in secret.
        widgets.append(placed(f"{name}-discards", outer.width + _SPACE, _LABEL_HEIGHT, outer, type="holder"))
    top = _LABEL_HEIGHT + outer.height + _SPACE
    words = "Gather and shuffle" if width > 125 else "Gather"
    widgets.append(button(f"{name}-gather", words, top, Size(width, _BUTTON_HEIGHT), [name], from_hands=False))
    return WidgetGroup(Size(width, top + _BUTTON_HEIGHT), widgets)


def _deck(name: str, deck: Deck, cards: Sequence[CardArt], card: Size) -> Widget:
    def face(side: str, *more: Widget) -> Widget:
        image = {"type": "image", "x": 0, "y": 0, "width": card.width, "height": card.height}
        image["dynamicProperties"] = {"value": side, "color": f"{side}Ground"}
        return {"radius": round(min(card) / 18), "objects": [image, *more]}

    types: dict[str, Widget] = {}
    for number, art in enumerate(cards, 1):
        types[str(number)] = {"title": deck.name_of(art.card), "front": picture(art.front.drawing, _ENLARGED_CARD)}
        if art.back:
            types[str(number)]["back"] = picture(art.back.drawing, _ENLARGED_CARD)
        else:
            types[str(number)]["backGround"] = _PLAIN_BACK
    defaults = {"width": card.width, "height": card.height, "enlarge": round(_ENLARGED_CARD / max(card), 2)}
    return {
        "id": f"{name}-deck",
        "type": "deck",
        "parent": name,
        "cardDefaults": defaults
        | {"frontGround": "transparent", "backGround": "transparent", "onPileCreation": {**_COUNTER}},
        "cardTypes": types,
        "faceTemplates": [face("back"), face("front")],
    }


def _pile(name: str, cards: Sequence[CardArt], card: Size, *, face_up: bool) -> Iterator[Widget]:
    """Mixed in the same way each time, so that the file is too. The table shuffles it again when the game starts."""
    copies = [(number, copy) for number, art in enumerate(cards, 1) for copy in range(1, art.card.count + 1)]
    copies.sort(key=lambda copy: hashlib.sha256(f"{name} {copy}".encode()).digest())
    place: Widget = {"parent": name, "x": RIM, "y": RIM}
    if len(copies) > 1:
        yield placed(f"{name}-pile", RIM, RIM, card, type="pile", parent=name, **_COUNTER)
        place = {"parent": f"{name}-pile"}
    for z, (number, copy) in enumerate(copies, 1):
        kind = {"type": "card", "deck": f"{name}-deck", "cardType": str(number)}
        yield {"id": f"{name}-{number}-{copy}", **kind, **place, "z": z, "activeFace": int(face_up)}


def pieces_block(name: str, deck: Deck, pieces: Sequence[CardArt], scale: float) -> WidgetGroup:
    """Like pieces lie in one stack. A click turns over a piece that has a back."""
    size = scaled(deck.size, scale)
    enlarged = _ENLARGED_CARD if is_card_sized(deck) else _ENLARGED_PIECE
    stacks = []
    for number, art in enumerate(pieces, 1):
        faces = [{"image": picture(face.drawing, max(enlarged, *size))} for face in (art.front, art.back) if face]
        piece = {
            "faces": faces,
            "layer": 1,
            "enlarge": round(enlarged / max(size), 2) if enlarged > max(size) else False,
        }
        if not art.front.drawing.outline:
            piece["css"] = "box-shadow: 0 0 0 1px #0004"
        stacks.append([(f"{name}-{number}-{copy}", piece) for copy in range(1, art.card.count + 1)])
    return _set(name, deck.name, size, stacks)


def dice_block(name: str, deck: Deck, cards: Sequence[CardArt]) -> WidgetGroup:
    faces = [
        {"image": picture(art.front.drawing, _ENLARGED_PIECE), "value": deck.name_of(art.card)}
        for art in cards
        for _ in range(art.card.count)
    ]
    die = {"type": "dice", "faces": faces, "imageScale": 1, "movable": True}
    dice = [[(f"{name}-{number}", die)] for number in range(1, deck.making.dice + 1)]
    return _set(name, deck.name, scaled(deck.size, 50 / max(deck.size)), dice)


def plain_die_block() -> WidgetGroup:
    return _set("die", "Die", Size(50, 50), [[("die", {"type": "dice", "movable": True})]])


def notes_block() -> WidgetGroup:
    """For whatever players would write on paper."""
    paper = {"type": "label", "editable": True, "css": "background: white; font-size: 15px; text-align: left"}
    return _set("notes", "Notes", Size(180, 100), [[("notes", paper)]])


def rules_block(pages: Sequence[Drawing]) -> WidgetGroup:
    """It grows under the pointer, for that player alone, and a click turns the page."""
    size = scaled(pages[0].size, 100 / max(pages[0].size))
    faces = [{"image": picture(page, _ENLARGED_PAGE)} for page in pages]
    book = {"faces": faces, "enlarge": _ENLARGED_PAGE / 100, "css": "box-shadow: 0 0 0 1px #0004"}
    return _set("rules", "Rules", size, [[("rules", book)]])


def is_card_sized(deck: Deck) -> bool:
    return min(deck.size) > 38


def _set(name: str, title: str, size: Size, stacks: Sequence[Sequence[tuple[str, Widget]]]) -> WidgetGroup:
    across, down = size.width + _SPACE, size.height + _SPACE
    columns = max(1, min(len(stacks), int(_WIDEST_SET // across)))
    width = max(columns * across - _SPACE, _LEAST_LABEL_WIDTH)
    widgets = [label(f"{name}-label", title, 0, width)]
    for number, stack in enumerate(stacks):
        x, y = number % columns * across, _LABEL_HEIGHT + number // columns * down
        widgets += [placed(key, x, y, size, z=z, **piece) for z, (key, piece) in enumerate(stack, 1)]
    return WidgetGroup(Size(width, _LABEL_HEIGHT + math.ceil(len(stacks) / columns) * down), widgets)
