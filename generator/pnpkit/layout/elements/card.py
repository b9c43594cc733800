"""A picture of one of the game's real cards, for rules and boxes."""

from typing import Annotated, NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.colours import BLACK, WHITE
from pnpkit.drawing.items import REPLICA, Drawing, Group, Shape, Shared
from pnpkit.drawing.paths import Box
from pnpkit.layout.faces import draw_face
from pnpkit.layout.repeats import deeper
from pnpkit.layout.scope import Content, Element, Kind, Room
from pnpkit.problems import refusal, suggest
from pnpkit.templating.properties import Property, choice, read_name

_CORNER_MM = 2.5
_EDGE = BLACK.faded(0.35)


class CardKeys(NamedTuple):
    main: Annotated[str, Property(read_name, "")] = ""
    side: Annotated[str, choice("Default: front.", "front", "back")] = "front"


def draw(element: Element[CardKeys], room: Room) -> Content:
    face = _face(element)
    if face is None:
        return Content([], 0, 0)
    scale = max(0.001, min(room.width / face.size.width, room.height / face.size.height))
    width = room.width if room.fill_width else face.size.width * scale
    height = room.height if room.fill_height else face.size.height * scale
    edge = face.outline or paths.rectangle(face.trim, _CORNER_MM)
    replica = Group(Shared(face.items), clip=edge, role=REPLICA)
    place = paths.onto(face.trim, paths.fitted(*face.size, Box(0, 0, width, height)))
    return Content([Group((Shape(edge, WHITE), replica, Shape(edge, None, _EDGE, 0.15 / scale)), place)], width, height)


def _face(element: Element[CardKeys]) -> Drawing | None:
    context, (name, side) = element.scope.context, element.own
    deck_id, _, card_id = name.partition("/")
    deck = context.game.decks.get(deck_id)
    if deck is None:
        known = list(context.game.decks)
    else:
        card = deck.card(card_id) if card_id else next((card for card in deck.cards if card.count), None)
        if card:
            return draw_face(context, deck, card, side, deeper(element).depth)
        if not deck.whole:
            return None  # the deck's own error has been reported, and explains this
        known = [f"{deck.id}/{card.id}" for card in deck.cards]
    raise refusal("unknown-name", element.node.where, f"there is no card '{name}'", suggest(name, known))


CARD = Kind(doc="A picture of a card, as `deck/id`, or `deck` for its first.", keys=CardKeys, draw=draw)
