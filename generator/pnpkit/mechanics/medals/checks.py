"""Scoring gives one answer for every number of players and every round."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from pnpkit.mechanics.medals.scoring import Band, Scoring
from pnpkit.model.game import Game
from pnpkit.problems import Problem, Where, counted, error, warning


class _Span(NamedTuple):
    first: int
    last: float
    where: Where


def check_scoring(game: Game, scoring: Scoring) -> Iterator[Problem]:
    spans = sorted(_Span(band.least, inf if band.most is None else band.most, band.where) for band in scoring.bands)
    if game.players:
        wanted = _Span(game.players.min, game.players.max, scoring.where)
    else:
        wanted = _Span(spans[0].first, spans[-1].first, scoring.where) if spans else _Span(1, inf, scoring.where)
    yield from _coverage(spans, wanted, "{} players", "band")
    for band in scoring.bands:
        gaps = list(_rounds(band, scoring))
        yield from gaps
        yield from _medals(band, scoring)
        endless = band.add or any(payout.last is None for payout in band.payouts)
        if any(other.add for other in scoring.bands) and not (endless or gaps):
            message = "other bands have points for a longer game, and this one has none"
            yield warning("scoring", band.where, message, "give it an 'add', or end its last range with +")


def _rounds(band: Band, scoring: Scoring) -> Iterator[Problem]:
    spans = sorted(_Span(item.first, inf if item.last is None else item.last, item.where) for item in band.payouts)
    last = spans[-1].first if spans and band.add else max([scoring.rounds, *(span.first for span in spans)])
    yield from _coverage(spans, _Span(1, last, band.where), "round {}", "line of points")


def _coverage(spans: Sequence[_Span], wanted: _Span, what: str, part: str) -> Iterator[Problem]:
    """`spans` are in order. A gap is reported at the span after it, or else at the last one."""

    def gap(first: float, last: float, where: Where) -> Iterator[Problem]:
        first, last = max(first, wanted.first), min(last, wanted.last)
        if first <= last and first != inf:
            message = f"no {part} covers {what.format(_range(first, last))}"
            yield error("scoring", where, message, "widen a range, or add one")

    reached: float = 0
    for span in spans:
        yield from gap(reached + 1, span.first - 1, span.where)
        if 0 < span.first <= reached:
            message = f"more than one {part} covers {what.format(_range(span.first, min(span.last, reached)))}"
            yield error("scoring", span.where, message, "narrow one of the ranges")
        reached = max(reached, span.last)
    yield from gap(reached + 1, inf, spans[-1].where if spans else wanted.where)


def _range(first: float, last: float) -> str:
    return f"{first}" if first == last else f"{first}+" if last == inf else f"{first}-{last}"


def _medals(band: Band, scoring: Scoring) -> Iterator[Problem]:
    for payout in band.payouts:
        if list(payout.points) != sorted(payout.points, reverse=True):
            yield warning("scoring", payout.where, "a lesser medal pays more than a better", "list the best first")
        if len(payout.points) > len(scoring.medals):
            message = f"this line pays {counted(len(payout.points), 'medal')}, and the game has {len(scoring.medals)}"
            yield error("scoring", payout.where, message, "shorten the list, or add a medal")
    final = max(band.payouts, key=lambda payout: payout.first, default=None)
    if final and band.add and len(band.add) != len(final.points):
        message = f"'add' has {counted(len(band.add), 'number')}, for {counted(len(final.points), 'medal')}"
        yield error("scoring", band.where, message, "give one number for each medal in the band's last line")
