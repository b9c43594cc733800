"""The stats for programs."""

from fractions import Fraction

from msgspec import to_builtins

from pnpkit.tools.stats.deck import DeckStats
from pnpkit.tools.stats.fit import CostFit
from pnpkit.tools.stats.gather import DeckPicture, Stats
from pnpkit.tools.stats.spreads import Spread
from pnpkit.tools.stats.wording import CAVEAT


def stats_json(stats: Stats) -> dict[str, object]:
    return {"game": stats.game, "caveat": CAVEAT, "decks": [_picture(picture) for picture in stats.decks]}


def _picture(picture: DeckPicture) -> dict[str, object]:
    if picture.old is None:
        return _deck(picture.stats)
    return _deck(picture.stats) | {
        "old": _deck(picture.old),
        "moved": [to_builtins(move, enc_hook=str) for move in picture.moves],
    }


def _deck(deck: DeckStats) -> dict[str, object]:
    return {
        "id": deck.id,
        "total": deck.total,
        "designs": deck.designs,
        "by": deck.by,
        "kinds": dict(deck.kinds),
        "curves": [_curve(curve, deck) for curve in deck.curves],
        "splits": [_spread(split) for split in deck.splits],
        "keywords": [to_builtins(term, enc_hook=str) for term in deck.keywords],
        "symbols": [to_builtins(term, enc_hook=str) for term in deck.symbols],
        "fit": deck.fit and _fit(deck.fit),
        "beaten": [to_builtins(card, enc_hook=str) for card in deck.beaten],
    }


def _spread(spread: Spread) -> dict[str, object]:
    values = [
        {"value": share.value, "number": _number(share.number), "count": share.count, "by": dict(share.by)}
        for share in spread.shares
    ]
    return {"field": spread.field, "label": spread.label, "blank": spread.blank, "values": values}


def _curve(curve: Spread, deck: DeckStats) -> dict[str, object]:
    means = {kind: _number(curve.mean(kind)) for kind in deck.kinds}
    return _spread(curve) | {"mean": _number(curve.mean()), "median": _number(curve.median), "mean_by": means}


def _fit(fit: CostFit) -> dict[str, object]:
    fields: dict[str, object] = to_builtins(fit, enc_hook=str)
    return fields | {
        "cards": [to_builtins(card, enc_hook=str) | {"gap": card.gap} for card in fit.cards],
        "cheap": [card.id for card in fit.cheap],
        "dear": [card.id for card in fit.dear],
    }


def _number(number: Fraction | None) -> int | float | None:
    if number is None:
        return None
    return int(number) if number.denominator == 1 else float(number)
