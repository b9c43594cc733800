"""Cards that another card beats: it is as good on every number, and better on one."""

import operator
from collections.abc import Callable, Hashable, Iterator, Sequence

from msgspec import Struct

from pnpkit.model.cells import number_in
from pnpkit.model.game import Card, Deck, naming_field
from pnpkit.model.queries import folded
from pnpkit.tools.stats.columns import Columns, is_bookkeeping, label_of, printed_cards, values_of


class Edge(Struct, frozen=True):
    """A number in which the winner is better."""

    label: str
    loser: str
    winner: str


class Beaten(Struct, frozen=True):
    """With `same_words`, nothing on the card makes up for its numbers."""

    id: str
    name: str
    winner_id: str
    winner_name: str
    edges: tuple[Edge, ...]
    same_words: bool


class _Rated(Struct, frozen=True):
    """In `merits`, more is always better."""

    card: Card
    keys: tuple[str, ...]
    merits: tuple[float, ...]


def beaten_cards(deck: Deck, columns: Columns) -> tuple[Beaten, ...]:
    """Only cards of one kind with the same numbers filled in are compared. Those with the same words come first."""
    rated = [rating for card in printed_cards(deck) if (rating := _rating(card, columns))]

    def kind(card: Card) -> Hashable:
        return tuple(frozenset(map(folded, values_of(card, key))) for key in columns.alike)

    def words(card: Card) -> Hashable:
        skipped = {naming_field(card.fields), columns.cost, *columns.weighed}
        texts = ((key, folded(card.text(key))) for key in deck.labels if key not in skipped)
        return kind(card), tuple((key, text) for key, text in texts if text and not is_bookkeeping(key, text))

    beaten: dict[str, Beaten] = {}
    for peers, same_words in ((words, True), (kind, False)):
        for loser, winner in _contests(rated, peers):
            edges = tuple(
                Edge(label_of(deck, key), loser.card.text(key), winner.card.text(key))
                for key, worse, better in zip(loser.keys, loser.merits, winner.merits, strict=True)
                if worse != better
            )
            names = deck.name_of(loser.card), deck.name_of(winner.card)
            if names[0] == names[1]:
                names = f"{names[0]} ({loser.card.id})", f"{names[1]} ({winner.card.id})"
            verdict = Beaten(loser.card.id, names[0], winner.card.id, names[1], edges, same_words)
            beaten.setdefault(loser.card.id, verdict)
    return tuple(beaten.values())


def _rating(card: Card, columns: Columns) -> _Rated | None:
    """With one number, every card but the best would be beaten."""
    keys = tuple(key for key in (columns.cost, *columns.weighed) if key and card.text(key).strip())
    merits = []
    for key in keys:
        number = number_in(card.text(key))
        if number is None:
            return None
        merits.append(float(-number if key in columns.lower else number))
    return _Rated(card, keys, tuple(merits)) if len(keys) > 1 else None


def _contests(rated: Sequence[_Rated], peers: Callable[[Card], Hashable]) -> Iterator[tuple[_Rated, _Rated]]:
    """Each beaten card, in the deck's order, with a winner that is itself unbeaten."""
    unbeaten: dict[Hashable, dict[tuple[float, ...], _Rated]] = {}
    winners: dict[str, _Rated] = {}
    # A winner sorts before every card that it beats.
    for rating in sorted(rated, key=lambda rating: rating.merits, reverse=True):
        leaders = unbeaten.setdefault((rating.keys, peers(rating.card)), {})
        if rating.merits in leaders:
            continue
        rivals = (rival for rival in reversed(leaders.values()) if all(map(operator.ge, rival.merits, rating.merits)))
        if winner := next(rivals, None):
            winners[rating.card.id] = winner
        else:
            leaders[rating.merits] = rating
    return ((rating, winners[rating.card.id]) for rating in rated if rating.card.id in winners)
