"""A picture of one of the game's real cards, for rules and boxes."""

from pnpkit.drawing import paths
from pnpkit.drawing.colours import BLACK, WHITE
from pnpkit.drawing.items import REPLICA, Group, Item, Shape, Shared
from pnpkit.drawing.paths import Box
from pnpkit.layout import properties
from pnpkit.layout.elements.group import deeper
from pnpkit.layout.nodes import Content, Instance, Kind, Room
from pnpkit.problems import refusal, suggest

_CORNER_MM = 2.5
_EDGE = BLACK.faded(0.35)


def draw(instance: Instance, room: Room) -> Content:
    node, values, scope = instance
    studio = scope.studio
    deck_id, _, card_id = values.get("card", "").partition("/")
    deck = studio.game.decks.get(deck_id)
    cards = deck.cards if deck else ()
    card = next((card for card in cards if (card.id == card_id if card_id else card.count)), None)
    if deck and not deck.whole and card is None:
        # The deck's own error has been reported, and explains this.
        return Content([], 0, 0)
    if deck is None or card is None:
        known = [f"{deck.id}/{card.id}" for card in deck.cards] if deck else studio.game.decks
        raise refusal(
            "unknown-name",
            node.where,
            f"there is no card '{values.get('card', '')}'",
            suggest(values.get("card", ""), known),
        )
    face = studio.face(deck, card, values.get("side", "front"), deeper(instance).depth)
    if face is None:
        return Content([], 0, 0)
    scale = max(0.001, min(room.width / face.size.width, room.height / face.size.height))
    width = room.width if room.fill_width else face.size.width * scale
    height = room.height if room.fill_height else face.size.height * scale
    edge = face.outline or paths.rectangle(face.trim, _CORNER_MM)
    inner = Group(Shared(face.items), clip=edge, role=REPLICA)
    items: tuple[Item, ...] = Shape(edge, WHITE), inner, Shape(edge, None, _EDGE, 0.15 / scale)
    return Content(
        [Group(items, paths.onto(face.trim, paths.fitted(*face.size, Box(0, 0, width, height))))], width, height
    )


_SIDE = {"side": properties.choice("Default: front.", "front", "back")}

CARD = Kind(draw, properties.name(""), "A picture of a card, as `deck/id`, or `deck` for its first.", _SIDE)
