"""What a simulation found."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from msgspec import Struct

from pnpkit.mechanics.track.track import Track
from pnpkit.model.game import Game
from pnpkit.model.mechanic import data_of
from pnpkit.tools.bluff.simulator.estimates import Estimate, RunningSums, percentile, ratio, share
from pnpkit.tools.bluff.simulator.match import ENDINGS, Tally
from pnpkit.tools.bluff.simulator.rules import Rules

PERCENTILES = (5, 25, 50, 75, 95, 99)


class SimulationPlan(Struct, frozen=True):
    """`line_up` has each player's strategy. Its order means nothing, since seats are drawn for each game."""

    line_up: tuple[str, ...]
    games: int
    seed: int


class Habit(Struct, frozen=True):
    """Lying or calling. `rate` is lies a go, or calls a player a game; `gain` is in tiles each time."""

    count: int
    rate: Estimate
    success: Estimate
    gain: Estimate

    @property
    def pays(self) -> bool | None:
        """None when the gain can't be told from nothing."""
        side = self.gain.side_of(0)
        return side > 0 if side else None


class Strategy(Struct, frozen=True):
    """`wins` and `banned` are the chances for one player of this strategy."""

    name: str
    players: int
    wins: Estimate
    lying: Habit | None
    calling: Habit | None
    banned: Estimate


class Traffic(Struct, frozen=True):
    """`landings` is for one game, with all its players. A tile that an arrow leads on from counts too."""

    tile: int
    colour: str
    symbol: str | None
    landings: Estimate


class Results(Struct, frozen=True):
    """Figures are over the finished games. `goes` counts the goes of all the players in a game together."""

    title: str
    version: str
    plan: SimulationPlan
    unfinished: int
    most_rounds: int
    goes: Estimate
    lengths: Counter[int]
    stuck: Estimate
    seats: tuple[Estimate, ...]
    strategies: tuple[Strategy, ...]
    endings: Mapping[str, Estimate]
    traffic: tuple[Traffic, ...]

    @property
    def players(self) -> int:
        return len(self.plan.line_up)

    @property
    def percentiles(self) -> dict[int, int]:
        return {percent: percentile(self.lengths, percent) for percent in PERCENTILES}


def results_of(game: Game, rules: Rules, plan: SimulationPlan, tally: Tally) -> Results:
    finished = tally.lengths.total()
    visits: dict[int, Counter[int]] = defaultdict(Counter)
    for (tile, times), games in tally.visits.items():
        visits[tile][times] = games
    track = data_of(game, Track)
    return Results(
        title=str(game.title),
        version=str(game.version),
        plan=plan,
        unfinished=tally.stalls.total(),
        most_rounds=rules.most_rounds,
        goes=_mean(tally.lengths, finished),
        lengths=tally.lengths,
        stuck=_proportion(tally.stuck),
        seats=tuple(share(tally.seats[seat], finished) for seat in range(len(plan.line_up))),
        strategies=tuple(_strategy(name, players, tally) for name, players in Counter(plan.line_up).items()),
        endings={ending: share(tally.endings[ending], finished) for ending in ENDINGS},
        traffic=tuple(
            Traffic(tile.number, tile.colour, tile.symbol, _mean(visits[tile.number], finished))
            for tile in (track.tiles if track else ())
        ),
    )


def _mean(counts: Counter[int], games: int) -> Estimate:
    """The mean of a count that was 0 in the games not listed."""
    total, squares = (sum(value**power * times for value, times in counts.items()) for power in (1, 2))
    return ratio(RunningSums(games, total, games, squares, total, games))


def _proportion(sums: RunningSums) -> Estimate:
    found = ratio(sums)
    return Estimate(found.mean, max(0, found.low), min(1, found.high), found.error, found.games)


def _strategy(name: str, players: int, tally: Tally) -> Strategy:
    def habit(*counts: str) -> Habit | None:
        rate, success, gain = (tally.conduct[name, count] for count in counts)
        return Habit(rate.x, ratio(rate), _proportion(success), ratio(gain)) if rate.x else None

    return Strategy(
        name=name,
        players=players,
        wins=share(tally.strategies[name], tally.lengths.total()).over(players),
        lying=habit("lies", "lies_passed", "lie_gain"),
        calling=habit("calls", "calls_right", "call_gain"),
        banned=_proportion(tally.conduct[name, "banned"]),
    )
