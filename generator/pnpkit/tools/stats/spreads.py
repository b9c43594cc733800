"""How a deck's cards spread over the values of a field. Every copy counts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from pnpkit.model.cells import cell_text, number_in, plain_number
from pnpkit.model.game import Card, Deck
from pnpkit.model.queries import folded
from pnpkit.tools.stats.columns import label_of, printed_cards, values_of

NO_KIND = "(none)"


class Share(Struct, frozen=True):
    """The cards with one value. `by` divides them among their kinds."""

    value: str
    number: Fraction | None
    count: int
    by: Mapping[str, int]


class Spread(Struct, frozen=True):
    """A curve has its numbers in order and then any text, such as X. A split has its commonest value first."""

    field: str
    label: str
    shares: tuple[Share, ...]
    blank: int

    def mean(self, kind: str | None = None) -> Fraction | None:
        """Of the cards that have a number here, or of those of one kind."""
        counts = [
            (share.number, share.count if kind is None else share.by.get(kind, 0))
            for share in self.shares
            if share.number is not None
        ]
        total = sum(count for _, count in counts)
        return sum((number * count for number, count in counts), Fraction(0)) / total if total else None

    @property
    def median(self) -> Fraction | None:
        numbers = [share.number for share in self.shares if share.number is not None for _ in range(share.count)]
        return (numbers[(len(numbers) - 1) // 2] + numbers[len(numbers) // 2]) / 2 if numbers else None


def kind_of_each(deck: Deck, by: str | None) -> dict[str, str]:
    """Each card's kind, by its id. Two values make one combined kind, so that the kinds add up to the deck."""
    if by is None:
        return {}
    spellings: dict[tuple[str, ...], str] = {}
    kinds = {}
    for card in printed_cards(deck):
        values = values_of(card, by)
        kinds[card.id] = spellings.setdefault(tuple(sorted(map(folded, values))), ", ".join(values) or NO_KIND)
    return kinds


def curve(deck: Deck, key: str, kinds: Mapping[str, str]) -> Spread:
    cells = [(card, cell_text(card.fields.get(key))) for card in printed_cards(deck)]
    shares = _shares([(card, [text]) for card, text in cells if text], kinds)
    shares.sort(key=lambda share: (share.number is None, share.number or 0))
    return Spread(key, label_of(deck, key), tuple(shares), sum(card.count for card, text in cells if not text))


def split(deck: Deck, key: str, kinds: Mapping[str, str]) -> Spread:
    cells = [(card, values_of(card, key)) for card in printed_cards(deck)]
    shares = sorted(_shares(cells, kinds), key=lambda share: -share.count)
    return Spread(key, label_of(deck, key), tuple(shares), sum(card.count for card, values in cells if not values))


def _shares(cells: Sequence[tuple[Card, list[str]]], kinds: Mapping[str, str]) -> list[Share]:
    spellings: dict[Fraction | str, str] = {}
    counts: dict[Fraction | str, Counter[str]] = {}
    for card, values in cells:
        meanings = {folded(text) if (number := number_in(text)) is None else number: text for text in values}
        for meaning, text in meanings.items():
            spellings.setdefault(meaning, text if isinstance(meaning, str) else plain_number(meaning, 6))
            counts.setdefault(meaning, Counter())[kinds.get(card.id, NO_KIND)] += card.count
    return [
        Share(str(spellings[meaning]), None if isinstance(meaning, str) else meaning, by.total(), by if kinds else {})
        for meaning, by in counts.items()
    ]
