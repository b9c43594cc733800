"""Reduce any value to a short hash, which takes in the file and line of each text in it."""

import hashlib
import pickle
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from types import FunctionType, MappingProxyType
from typing import Any, Self

from pnpkit.layout.later import Later
from pnpkit.model.game import Card
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.facts import DeckFacts


class WatchedCards(tuple[Card, ...]):
    """A deck's cards, which add the deck's id to `looked_at` whenever anything looks at them."""

    deck_id: str
    looked_at: set[str]

    def __new__(cls, cards: Iterable[Card], deck_id: str, looked_at: set[str]) -> Self:
        watched = super().__new__(cls, cards)
        watched.deck_id, watched.looked_at = deck_id, looked_at
        return watched

    def __iter__(self) -> Iterator[Card]:
        self.looked_at.add(self.deck_id)
        return super().__iter__()

    def __getitem__(self, index: Any) -> Any:
        self.looked_at.add(self.deck_id)
        return super().__getitem__(index)

    def __len__(self) -> int:
        self.looked_at.add(self.deck_id)
        return super().__len__()


def snapshot(value: object, leaving_out: tuple[type, ...] = ()) -> bytes:
    """Values with one snapshot are equal, but for watched cards and whatever is of a type that is left out."""
    pickler = _Pickler(stream := BytesIO(), (WatchedCards, DeckFacts, *leaving_out))
    pickler.dump(value)
    return hashlib.blake2b(stream.getbuffer(), digest_size=16).digest()


def card_snapshot(card: Card) -> tuple[object, ...]:
    """Like `snapshot`, and several times as quick for a card whose fields are all plain text."""
    if card.translations or any(type(value) is not Scalar for value in card.fields.values()):
        return (snapshot(card),)
    fields: Mapping[str, Any] = card.fields
    return card, tuple(fields), [(text.where, text.source) for text in fields.values()]


class _Pickler(pickle.Pickler):
    def __init__(self, stream: BytesIO, leaving_out: tuple[type, ...]) -> None:
        super().__init__(stream)
        self._leaving_out = leaving_out
        # Otherwise the bytes would depend on which equal values are one object.
        self.fast = True

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, self._leaving_out):
            return tuple, ()
        if isinstance(value, Later | MappingProxyType):
            return dict, (list(value.items()),)
        if isinstance(value, FunctionType) and "<locals>" in value.__qualname__:
            enclosed = [cell.cell_contents for cell in value.__closure__ or ()]
            return list, ((value.__qualname__, value.__defaults__, enclosed),)
        return NotImplemented
