"""The texts on a game's cards, for mechanics that look for something in them."""

from collections.abc import Iterator

from pnpkit.model.game import Game
from pnpkit.sources.values import Fields, Scalar, Value


def card_texts(game: Game) -> Iterator[tuple[str, Scalar]]:
    """Each text, with its card as `deck/id`."""
    for deck in game.decks.values():
        for card in deck.cards if deck.markup != "none" else ():
            for value in card.fields.values() if card.count else ():
                yield from ((f"{deck.id}/{card.id}", text) for text in _texts(value))


def _texts(value: Value) -> Iterator[Scalar]:
    if isinstance(value, Scalar):
        yield value
        return
    for item in value.values() if isinstance(value, Fields) else value:
        yield from _texts(item)
