"""Medals, and what they pay in each round for each number of players."""

from collections.abc import Mapping

from msgspec import Struct

from pnpkit.problems import Where
from pnpkit.sources.values import Scalar


class Payout(Struct, frozen=True):
    """The points of each medal from round `first` to round `last`. With no `last`, they hold to the end."""

    first: int
    last: int | None
    points: tuple[int, ...]
    where: Where


class Band(Struct, frozen=True):
    """The payouts for `least` to `most` players. After the last, medals gain `add` once in `every` rounds."""

    least: int
    most: int | None
    payouts: tuple[Payout, ...]
    add: tuple[int, ...]
    every: int
    where: Where

    def covers(self, players: int) -> bool:
        return self.least <= players <= (self.most or players)

    def points(self, round_number: int) -> tuple[int, ...] | None:
        for payout in self.payouts:
            if payout.first <= round_number <= (payout.last or round_number):
                return payout.points
        final = max(self.payouts, key=lambda payout: payout.first, default=None)
        if final is None or final.last is None or round_number < final.last or not self.add:
            return None
        steps = (round_number - final.last - 1) // self.every + 1
        return tuple(points + steps * more for points, more in zip(final.points, self.add, strict=False))


class Scoring(Struct, frozen=True):
    rounds: int
    medals: Mapping[str, Scalar]
    bands: tuple[Band, ...]
    where: Where

    def band(self, players: int) -> Band | None:
        return next((band for band in self.bands if band.covers(players)), None)

    def awards(self, players: int, round_number: int) -> dict[str, int]:
        """The points of each medal that such a round awards."""
        band = self.band(players)
        points = band.points(round_number) if band else None
        return dict(zip(self.medals, points or (), strict=False))
