"""The results in words and tables, for both the terminal and the page."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from pnpkit.problems import counted
from pnpkit.tools.bluff.simulator.bots import STRATEGIES
from pnpkit.tools.bluff.simulator.comparison import Comparison, Difference
from pnpkit.tools.bluff.simulator.estimates import Estimate
from pnpkit.tools.bluff.simulator.results import Habit, Results, Traffic

CAVEAT = (
    "These are bots, not people. They read no faces, make no mistakes and bear no grudges, so use the figures to"
    " compare versions, and playtest before you trust them."
)

_ENDINGS = (("truth", "a true claim"), ("lie", "an uncalled lie"), ("call", "a right call"), ("gift", "a rival's move"))
_TILES_LISTED = 5


class ReportSection(Struct, frozen=True):
    key: str
    title: str
    headers: tuple[str, ...]
    rows: list[tuple[str, ...]]
    notes: list[str]

    def is_numeric(self, column: int) -> bool:
        return column > 0 and not any(letter.isalpha() for row in self.rows for letter in row[column])


def heading(results: Results) -> str:
    plan = results.plan
    name = f"{results.title} {results.version}".strip()
    return f"{name}: {counted(plan.games, 'game')} of {counted(results.players, 'bot')}, seed {plan.seed}"


def preamble(results: Results) -> Iterator[str]:
    yield CAVEAT
    if results.unfinished:
        yield (
            f"Warning: {counted(results.unfinished, 'game')} had no winner after {results.most_rounds:,} rounds."
            " The figures leave them out."
        )
    if not results.goes.is_firm:
        yield "Warning: these are too few games to conclude anything from."
    yield "Ranges are 95% confidence intervals."


def sections(results: Results, comparison: Comparison | None) -> list[ReportSection]:
    found = [_length(results)]
    if results.players > 1:
        found.append(_seats(results))
    found += [_strategies(results), _lying(results), _calling(results), _traffic(results)]
    return [_changes(comparison), *found] if comparison else found


def percent(value: float) -> str:
    return f"{value:.1%}"


def _plain(value: float) -> str:
    return f"{value:,.2f}"


def _signed(value: float) -> str:
    return f"{value:+z,.2f}"


def _ranged(estimate: Estimate, form: Callable[[float], str]) -> tuple[str, str]:
    return form(estimate.mean), f"{form(estimate.low)} … {form(estimate.high)}" if estimate.games > 1 else "–"


def _length(results: Results) -> ReportSection:
    marks = results.percentiles
    headers = ("Goes", "Mean", "Range", "Least", *(f"{mark}%" for mark in marks), "Most")
    spread = (min(results.lengths), *marks.values(), max(results.lengths))
    rows = [("in a game", *_ranged(results.goes, _plain), *map(str, spread))]
    if (players := results.players) > 1:
        each = (f"{goes / players:.1f}" for goes in spread)
        rows.append(("for each player", *_ranged(results.goes.over(players), _plain), *each))
    endings = [f"{text} {percent(results.endings[key].mean)}" for key, text in _ENDINGS if results.endings[key].mean]
    notes = [
        "Goes in a game are those of all its players together. The columns marked % are percentiles.",
        f"{percent(results.stuck.mean)} of goes end where they began. Games are won by: {', '.join(endings)}.",
    ]
    return ReportSection("length", "Length", headers, rows, notes)


def _standing(wins: Estimate, players: int) -> str:
    return ("below", "within noise", "above")[wins.side_of(1 / players) + 1]


def _seats(results: Results) -> ReportSection:
    rows: list[tuple[str, ...]] = [
        (str(seat), *_ranged(wins, percent), _standing(wins, results.players))
        for seat, wins in enumerate(results.seats, 1)
    ]
    note = (
        "The bots sit in a new random order for each game, and the opening game picks who starts. Seat 1 is whoever"
        " starts, so seat and strategy are independent."
    )
    return ReportSection("seats", "Wins by seat", ("Seat", "Wins", "Range", _fair(results)), rows, [note])


def _fair(results: Results) -> str:
    return f"Against a fair {percent(1 / results.players)}"


def _strategies(results: Results) -> ReportSection:
    mixed = len(results.strategies) > 1
    rows: list[tuple[str, ...]] = [
        (item.name, str(item.players), *_ranged(item.wins, percent), _standing(item.wins, results.players))
        for item in results.strategies
        if mixed
    ]
    notes = [f"{item.name}: {STRATEGIES[item.name].about}." for item in results.strategies]
    headers = ("Strategy", "Bots", "Wins for each", "Range", _fair(results))
    return ReportSection("strategies", "Wins by strategy" if mixed else "Strategy", headers, rows, notes)


def _payoff(habit: Habit) -> tuple[str, ...]:
    verdict = "unclear" if habit.pays is None else "yes" if habit.pays else "no"
    return percent(habit.success.mean), *_ranged(habit.gain, _signed), verdict


def _lying(results: Results) -> ReportSection:
    rows = [
        (item.name, percent(item.lying.rate.mean), *_payoff(item.lying)) for item in results.strategies if item.lying
    ]
    note = "A lie's tiles are where the liar ended up, less where the true card would have taken them uncalled."
    headers = ("Strategy", "Goes with a lie", "Uncalled", "Tiles a lie", "Range", "Pays")
    return ReportSection("lying", "Does lying pay?", headers, rows, [note if rows else "Nobody lied."])


def _calling(results: Results) -> ReportSection:
    rows = [
        (item.name, _plain(item.calling.rate.mean), percent(item.banned.mean), *_payoff(item.calling))
        for item in results.strategies
        if item.calling
    ]
    note = "A call's tiles are the accuser's own move. What it does to the mover shows only in the wins."
    headers = ("Strategy", "Calls a game", "Banned", "Right", "Tiles a call", "Range", "Pays")
    return ReportSection("calling", "Does calling pay?", headers, rows, [note if rows else "Nobody called."])


def _traffic(results: Results) -> ReportSection:
    def cells(item: Traffic) -> tuple[str, str]:
        return f"{item.tile} {item.colour} {item.symbol or ''}".strip(), _plain(item.landings.mean)

    ranked = sorted(results.traffic, key=lambda item: -item.landings.mean)
    pairs = zip(ranked[:_TILES_LISTED], ranked[::-1], strict=False)
    rows: list[tuple[str, ...]] = [(*cells(busy), *cells(quiet)) for busy, quiet in pairs]
    note = "Landings in one game, by all players, each step of a chain included. The JSON lists every tile."
    return ReportSection("traffic", "Traffic", ("Busiest tile", "Landings", "Quietest tile", "Landings"), rows, [note])


def _change(difference: Difference) -> tuple[str, ...]:
    form = percent if difference.is_share else _plain
    change = f"{difference.change:+z.1%}" if difference.is_share else _signed(difference.change)
    verdict = "exceeds noise" if difference.exceeds_noise else "within noise"
    return difference.label, form(difference.old.mean), form(difference.new.mean), change, verdict


def _changes(comparison: Comparison) -> ReportSection:
    moved = sorted((item for item in comparison.tiles if item.exceeds_noise), key=lambda item: -abs(item.change))
    real = sum(item.exceeds_noise for item in comparison.figures)
    notes = [
        f"Beyond the noise: {real} of {counted(len(comparison.figures), 'figure')}, and the traffic on {len(moved)} of"
        f" {counted(len(comparison.tiles), 'tile')}{'; the largest are listed' if len(moved) > _TILES_LISTED else ''}.",
        "The test allows for the number of figures, and of tiles: chance alone marks any in at most one run in twenty.",
    ]
    if comparison.old.unfinished:
        notes.append(f"Warning: the old figures leave out {counted(comparison.old.unfinished, 'game')} with no winner.")
    rows = [_change(item) for item in (*comparison.figures, *moved[:_TILES_LISTED])]
    return ReportSection(
        "against", f"Against {comparison.name}", ("Figure", "Old", "New", "Change", "Verdict"), rows, notes
    )
