"""All that is measured of one deck."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from pnpkit.model.game import Deck, Game
from pnpkit.tools.stats.beaten import Beaten, beaten_cards
from pnpkit.tools.stats.columns import Columns, label_of, printed_cards
from pnpkit.tools.stats.fit import CostFit, fit_cost
from pnpkit.tools.stats.spreads import Spread, curve, kind_of_each, split
from pnpkit.tools.stats.terms import Term, keyword_uses, symbol_uses, tally


class DeckStats(Struct, frozen=True):
    """`kinds` counts the cards under each value of the field labelled `by`. `no_fit` says why `fit` is None.

    `compared` labels the numbers on which one card may beat another, and `lower` those in which less is better.
    The two must share the fields in `alike`.
    """

    id: str
    name: str
    total: int
    designs: int
    by: str | None
    kinds: Mapping[str, int]
    curves: tuple[Spread, ...]
    splits: tuple[Spread, ...]
    keywords: tuple[Term, ...]
    symbols: tuple[Term, ...]
    fit: CostFit | None
    no_fit: str
    compared: tuple[str, ...]
    lower: tuple[str, ...]
    alike: tuple[str, ...]
    beaten: tuple[Beaten, ...]


def deck_stats(deck: Deck, columns: Columns, game: Game) -> DeckStats:
    cards = printed_cards(deck)
    kinds = kind_of_each(deck, columns.by)
    sizes: Counter[str] = Counter()
    for card in cards if kinds else ():
        sizes[kinds[card.id]] += card.count
    keywords = keyword_uses(deck, game)
    fit = fit_cost(deck, columns, keywords)
    compared = [key for key in (columns.cost, *columns.weighed) if key]
    return DeckStats(
        id=deck.id,
        name=str(deck.name),
        total=deck.total,
        designs=len(cards),
        by=label_of(deck, columns.by) if columns.by else None,
        kinds=dict(sizes.most_common()),
        curves=tuple(curve(deck, key, kinds) for key in sorted(columns.numbers, key=lambda key: key != columns.cost)),
        splits=tuple(split(deck, key, kinds) for key in columns.kinds),
        keywords=tally(deck, keywords),
        symbols=tally(deck, symbol_uses(deck, game)),
        fit=fit if isinstance(fit, CostFit) else None,
        no_fit=fit if isinstance(fit, str) else "",
        compared=tuple(label_of(deck, key) for key in compared),
        lower=tuple(label_of(deck, key) for key in compared if key in columns.lower),
        alike=tuple(label_of(deck, key) for key in columns.alike),
        beaten=beaten_cards(deck, columns),
    )
