"""What a change to a deck moved."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from pnpkit.model.queries import folded
from pnpkit.tools.stats.deck import DeckStats
from pnpkit.tools.stats.fit import CostFit
from pnpkit.tools.stats.spreads import Spread

Figure = int | float | str | None


class Move(Struct, frozen=True):
    """A figure under a `topic`, such as a field's label. It is None in the version that lacks it."""

    topic: str
    what: str
    old: Figure
    new: Figure


def moves_between(old: DeckStats, new: DeckStats) -> tuple[Move, ...]:
    """Both must have been measured with the same columns."""
    moves = [Move("Deck", "cards", old.total, new.total), Move("Deck", "different cards", old.designs, new.designs)]
    for before, after in zip(old.curves, new.curves, strict=True):
        moves.append(Move(after.label, "average", _rounded(before.mean()), _rounded(after.mean())))
        moves += _counts(after.label, "cards at {}", _sizes(before), _sizes(after))
    for before, after in zip(old.splits, new.splits, strict=True):
        moves += _counts(after.label, "{}", _sizes(before), _sizes(after))
    for topic, terms in (("Keywords", (old.keywords, new.keywords)), ("Symbols", (old.symbols, new.symbols))):
        moves += _counts(topic, "{}", *({term.text: term.times for term in side} for side in terms))
    if old.fit and new.fit:
        moves += _fit_moves(old.fit, new.fit)
    moves += _beaten_moves(old, new)
    return tuple(dict.fromkeys(move for move in moves if move.old != move.new))


def _rounded(number: Fraction | float | None) -> float | None:
    return None if number is None else round(float(number), 2) + 0.0


def _sizes(spread: Spread) -> dict[str, int]:
    return {share.value: share.count for share in spread.shares}


def _counts(topic: str, wording: str, old: Mapping[str, int], new: Mapping[str, int]) -> Iterator[Move]:
    before, after = ({folded(value): count for value, count in side.items()} for side in (old, new))
    for key, value in {folded(value): value for value in (*old, *new)}.items():
        yield Move(topic, wording.format(value), before.get(key, 0), after.get(key, 0))


def _fit_moves(old: CostFit, new: CostFit) -> Iterator[Move]:
    """A changed weight nudges every card, so only those that stand out in either version are listed."""
    before, after = ({weight.label: weight.cost for weight in fit.weights} for fit in (old, new))
    for label in {**after, **before}:
        yield Move("Fit", f"{new.label} of {label}", _rounded(before.get(label)), _rounded(after.get(label)))
    before, after = ({card.id: card.gap for card in fit.cards} for fit in (old, new))
    for key, name in {card.id: card.name for fit in (old, new) for card in (*fit.cheap, *fit.dear)}.items():
        if abs(after.get(key, 0) - before.get(key, 0)) >= max(old.usual_gap, new.usual_gap) / 2:
            yield Move("Fit", f"{name}'s gap", _rounded(before.get(key)), _rounded(after.get(key)))


def _beaten_moves(old: DeckStats, new: DeckStats) -> Sequence[Move]:
    before, after = ({card.id: card for card in stats.beaten} for stats in (old, new))
    freed = [Move("Beaten by", card.name, card.winner_name, None) for key, card in before.items() if key not in after]
    fallen = [Move("Beaten by", card.name, None, card.winner_name) for key, card in after.items() if key not in before]
    return fallen + freed
