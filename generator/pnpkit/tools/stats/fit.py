"""Fit a card's cost to its other numbers and keywords, by least squares. Each design counts once."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

from pnpkit.model.cells import number_in
from pnpkit.model.game import Card, Deck
from pnpkit.tools.stats.columns import Columns, label_of, printed_cards
from pnpkit.tools.stats.terms import Uses

# With fewer cards for each weight, a fit would follow the cards that it is meant to judge.
_CARDS_FOR_A_WEIGHT = 3
_FEWEST_CARDS = 5
_MOST_WEIGHTS = 16
_FURTHEST = 5


class Weight(Struct, frozen=True):
    """What one more of a number, or having a keyword, adds to the cost."""

    label: str
    cost: float
    is_keyword: bool


class Priced(Struct, frozen=True):
    id: str
    name: str
    cost: float
    expected: float

    @property
    def gap(self) -> float:
        """Below 0, the card costs less than its numbers suggest."""
        return self.cost - self.expected


class CostFit(Struct, frozen=True):
    """`explained` is R², and `usual_gap` the root of the mean squared gap. `cards` run from cheapest to dearest."""

    label: str
    base: float
    weights: tuple[Weight, ...]
    explained: float
    usual_gap: float
    cards: tuple[Priced, ...]

    @property
    def cheap(self) -> list[Priced]:
        return [card for card in self.cards[:_FURTHEST] if -card.gap > self._notable]

    @property
    def dear(self) -> list[Priced]:
        return [card for card in self.cards[::-1][:_FURTHEST] if card.gap > self._notable]

    @property
    def _notable(self) -> float:
        """Where costs are whole, a gap under a half is only their rounding."""
        whole = all(card.cost.is_integer() for card in self.cards)
        return max(self.usual_gap, 0.5 if whole else 0.05)


class _Measure(Struct, frozen=True):
    label: str
    values: list[float]
    is_keyword: bool = False


def fit_cost(deck: Deck, columns: Columns, keywords: Uses) -> CostFit | str:
    """The fit, or why there is none."""
    if columns.cost is None and columns.worded_costs:
        return f"{label_of(deck, columns.worded_costs[0])} is not a plain number. Name a field that is with --cost."
    if columns.cost is None:
        return "No field looks like a cost. Name one with --cost."
    label = label_of(deck, columns.cost)
    cards = [card for card in printed_cards(deck) if _is_measured(card, columns.cost, columns.weighed)]
    if len(cards) < _FEWEST_CARDS:
        return f"A fit needs {_FEWEST_CARDS} different cards with a {label} and another number."
    costs = _numbers(cards, columns.cost)
    if len(set(costs)) == 1:
        return f"Every card has the same {label}."
    keys = sorted(columns.weighed, key=lambda key: sum(not card.text(key).strip() for card in cards))
    measures = [_Measure(label_of(deck, key), _numbers(cards, key)) for key in keys]
    for word, number in Counter(word for card in cards for word in keywords[card.id]).most_common(_MOST_WEIGHTS):
        if number >= _CARDS_FOR_A_WEIGHT:
            measures.append(_Measure(word, [float(word in keywords[card.id]) for card in cards], is_keyword=True))
    weighted = _least_squares(measures, costs, min(_MOST_WEIGHTS, max(2, len(cards) // _CARDS_FOR_A_WEIGHT)))
    if not weighted:
        return "The other numbers are the same on every card."
    base = _mean(costs) - sum(weight * _mean(measure.values) for measure, weight in weighted)
    priced = [
        Priced(card.id, deck.name_of(card), costs[row], base + sum(w * measure.values[row] for measure, w in weighted))
        for row, card in enumerate(cards)
    ]
    missed = sum(card.gap**2 for card in priced)
    return CostFit(
        label,
        base,
        tuple(Weight(measure.label, weight, measure.is_keyword) for measure, weight in weighted),
        max(0.0, 1 - missed / _dot(_centred(costs), _centred(costs))),
        sqrt(missed / len(cards)),
        tuple(sorted(priced, key=lambda card: round(card.gap, 9))),
    )


def _is_measured(card: Card, cost: str, weighed: Sequence[str]) -> bool:
    """A spell with no numbers but its cost has nothing to fit, and an X can't be fitted."""
    filled = [text for key in weighed if (text := card.text(key).strip())]
    return bool(filled) and all(number_in(text) is not None for text in (card.text(cost), *filled))


def _numbers(cards: Sequence[Card], key: str) -> list[float]:
    return [float(number_in(card.text(key)) or 0) for card in cards]


def _least_squares(measures: Sequence[_Measure], target: Sequence[float], most: int) -> list[tuple[_Measure, float]]:
    """By Gram–Schmidt, which shows when a measure follows from the earlier ones, so that it can be left out."""
    kept: list[_Measure] = []
    axes: list[list[float]] = []
    triangle: list[list[float]] = []
    for measure in measures:
        rest = _centred(measure.values)
        whole, along = sqrt(_dot(rest, rest)), []
        for axis in axes:
            along.append(_dot(axis, rest))
            rest = [value - along[-1] * step for value, step in zip(rest, axis, strict=True)]
        length = sqrt(_dot(rest, rest))
        if len(set(measure.values)) > 1 and length > 1e-7 * whole and len(kept) < most:
            kept.append(measure)
            axes.append([value / length for value in rest])
            triangle.append([*along, length])
    weights = [_dot(axis, _centred(target)) for axis in axes]
    for index in reversed(range(len(kept))):
        weights[index] /= triangle[index][index]
        for earlier in range(index):
            weights[earlier] -= triangle[index][earlier] * weights[index]
    return list(zip(kept, weights, strict=True))


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _centred(values: Sequence[float]) -> list[float]:
    mean = _mean(values)
    return [value - mean for value in values]


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(first, second, strict=True))
