"""The results as one self-contained web page."""

from pnpkit.mechanics.track.track import Track
from pnpkit.model.load import Loaded
from pnpkit.model.mechanic import data_of
from pnpkit.tools.bluff.simulator import plots, summary
from pnpkit.tools.bluff.simulator.comparison import Comparison
from pnpkit.tools.bluff.simulator.heat import heat_map
from pnpkit.tools.bluff.simulator.results import Results
from pnpkit.writers.html import report_page


def page(loaded: Loaded, results: Results, comparison: Comparison | None = None) -> bytes:
    old, track = comparison.old if comparison else None, data_of(loaded.game, Track)
    return report_page(
        "simulation.html",
        results=results,
        heading=summary.heading(results),
        preamble=list(summary.preamble(results)),
        sections=summary.sections(results, comparison),
        percent=summary.percent,
        lengths=plots.histogram(results.lengths, old.lengths if old else None, results.players),
        wins=_wins(results, old),
        heat=track and heat_map(loaded, track, results, comparison),
        compared=old is not None,
        comparison=comparison,
    )


def _wins(new: Results, old: Results | None) -> dict[str, plots.Wins]:
    """The plot for each section that has one."""
    seats = [f"Seat {seat + 1}" for seat in range(new.players)]
    found = {"seats": plots.wins(seats, new.seats, old.seats if old else (), new.players)}
    if len(new.strategies) > 1:
        names, now = [item.name for item in new.strategies], [item.wins for item in new.strategies]
        found["strategies"] = plots.wins(names, now, [item.wins for item in old.strategies] if old else (), new.players)
    return found
