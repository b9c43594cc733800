"""The sentences that the terminal and the page share."""

from pnpkit.model.cells import plain_number
from pnpkit.model.game import percent
from pnpkit.problems import counted
from pnpkit.tools.stats.beaten import Beaten
from pnpkit.tools.stats.deck import DeckStats
from pnpkit.tools.stats.fit import CostFit
from pnpkit.tools.stats.moves import Figure
from pnpkit.tools.stats.spreads import Spread

CAVEAT = "These are hints from the numbers, not from play: they can't weigh what a card's text does."
# Below this R², the cards furthest from a fit are mostly those whose worth is in their text.
_WEAK_FIT = 0.5


def figure(value: Figure) -> str:
    if value is None:
        return "none"
    return value if isinstance(value, str) else plain_number(value)


def share(count: int, total: int) -> str:
    whole = percent(count, total)
    return "<1%" if count and not whole else f"{whole}%"


def signed(number: float) -> str:
    return f"{number:+,.1f}".replace("-", "−")


def curve_summary(curve: Spread) -> str:
    mean, median = curve.mean(), curve.median
    facts = (
        [] if mean is None or median is None else [f"average {plain_number(mean)}", f"median {plain_number(median)}"]
    )
    if curve.blank:
        facts.append(f"{curve.blank:,} blank")
    return ", ".join(facts)


def tenths(number: float) -> str:
    return f"{round(number, 1) + 0.0:,.1f}".replace("-", "−")


def formula(fit: CostFit) -> list[str]:
    """Its terms, between which a line may break."""
    terms = [f"{fit.label} ≈ {_weight(fit.base).replace('-', '−')}"]
    for weight in fit.weights:
        sign, joiner = "−" if weight.cost < 0 else "+", "with" if weight.is_keyword else "×"
        terms.append(f"{sign} {_weight(abs(weight.cost))} {joiner} {weight.label}")
    return terms


def _weight(number: float) -> str:
    """An attack in the thousands has a weight in the ten-thousandths."""
    return plain_number(number, 2 if abs(number) >= 0.05 else 3 if abs(number) >= 0.005 else 5)


def fit_summary(fit: CostFit) -> str:
    summary = (
        f"Over {counted(len(fit.cards), 'different card')}, this explains {fit.explained:.0%} of the differences in "
        f"{fit.label}, and is usually off by {plain_number(fit.usual_gap, 1)}."
    )
    return summary + (" That is a weak fit, so put little trust in it." if fit.explained < _WEAK_FIT else "")


def beaten_summary(deck: DeckStats) -> str:
    higher = [label for label in deck.compared if label not in deck.lower]
    better = [f"{word} {_listed(labels)}" for word, labels in (("less", deck.lower), ("more", higher)) if labels]
    peers = f"cards of one {' and '.join(deck.alike)}" if deck.alike else "cards"
    return f"This compares {peers} that have the same numbers filled in. Better means {', and '.join(better)}."


def _listed(labels: tuple[str, ...] | list[str]) -> str:
    return labels[0] if len(labels) == 1 else f"{', '.join(labels[:-1])} or {labels[-1]}"


def edges(card: Beaten) -> str:
    return ", ".join(f"{edge.label} {edge.winner} against {edge.loser}" for edge in card.edges)
