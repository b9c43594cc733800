"""The results as JSON. Every estimate is its mean and the ends of its 95% confidence interval."""

from pnpkit.tools.bluff.simulator.comparison import Comparison, Difference
from pnpkit.tools.bluff.simulator.estimates import Estimate
from pnpkit.tools.bluff.simulator.results import Habit, Results, Strategy
from pnpkit.tools.bluff.simulator.summary import CAVEAT

_PLACES = 5


def as_json(results: Results, comparison: Comparison | None = None) -> dict[str, object]:
    data = {"note": CAVEAT, **_results(results)}
    if comparison:
        data["against"] = {
            "name": comparison.name,
            "old": _results(comparison.old),
            "differences": [_difference(item) for item in (*comparison.figures, *comparison.tiles)],
        }
    return data


def _results(results: Results) -> dict[str, object]:
    return {
        "title": results.title,
        "version": results.version,
        "players": results.players,
        "games": results.plan.games,
        "seed": results.plan.seed,
        "unfinished": results.unfinished,
        "goes": {
            "per": "game",
            **_estimate(results.goes),
            "per_player": round(results.goes.mean / results.players, _PLACES),
            "min": min(results.lengths),
            "max": max(results.lengths),
            "percentiles": {str(percent): goes for percent, goes in results.percentiles.items()},
        },
        "stuck": _estimate(results.stuck),
        "endings": {ending: _estimate(found) for ending, found in results.endings.items()},
        "seats": [{"seat": seat, "wins": _estimate(wins)} for seat, wins in enumerate(results.seats, 1)],
        "strategies": {item.name: _strategy(item) for item in results.strategies},
        "tiles": [
            {"tile": item.tile, "colour": item.colour, "symbol": item.symbol, "landings": _estimate(item.landings)}
            for item in results.traffic
        ],
    }


def _estimate(estimate: Estimate) -> dict[str, float]:
    return {name: round(getattr(estimate, name), _PLACES) for name in ("mean", "low", "high")}


def _strategy(strategy: Strategy) -> dict[str, object]:
    return {
        "players": strategy.players,
        "wins": _estimate(strategy.wins),
        "lying": strategy.lying and _habit(strategy.lying),
        "calling": strategy.calling and _habit(strategy.calling),
        "banned": _estimate(strategy.banned),
    }


def _habit(habit: Habit) -> dict[str, object]:
    estimates = {name: _estimate(getattr(habit, name)) for name in ("rate", "success", "gain")}
    return {"count": habit.count, **estimates, "pays": habit.pays}


def _difference(difference: Difference) -> dict[str, object]:
    numbers = {"old": difference.old.mean, "new": difference.new.mean, "change": difference.change}
    rounded = {name: round(number, _PLACES) for name, number in numbers.items()}
    return {"figure": difference.key, **rounded, "exceeds_noise": difference.exceeds_noise}
