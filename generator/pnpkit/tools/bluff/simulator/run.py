"""Run a simulation, from a loaded game to its results."""

from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import cycle, islice

from pnpkit.mechanics.loading import load_game
from pnpkit.mechanics.track.track import Track
from pnpkit.model.game import Game
from pnpkit.model.load import Loaded
from pnpkit.model.mechanic import data_of
from pnpkit.problems import CallError, GameError, Where, counted, refusal, suggest
from pnpkit.sources.revisions import version_of
from pnpkit.tools.bluff.simulator.batches import play_batches
from pnpkit.tools.bluff.simulator.bots import STRATEGIES
from pnpkit.tools.bluff.simulator.comparison import Comparison, compare
from pnpkit.tools.bluff.simulator.edits import game_edits
from pnpkit.tools.bluff.simulator.match import GIVE_UP_AFTER, Tally
from pnpkit.tools.bluff.simulator.moves import EndlessChain
from pnpkit.tools.bluff.simulator.outlook import outlook_of
from pnpkit.tools.bluff.simulator.reading import rules_of
from pnpkit.tools.bluff.simulator.results import Results, SimulationPlan, results_of
from pnpkit.tools.bluff.simulator.rules import Rules

Step = Callable[[str, int, int], None]

_USUAL_PLAYERS, _MOST_PLAYERS = 4, 20


def simulate(
    loaded: Loaded,
    *,
    players: int | None = None,
    strategies: Sequence[str] = (),
    games: int = 10_000,
    seed: int = 1,
    against: str | None = None,
    workers: int = 1,
    step: Step | None = None,
) -> tuple[Results, Comparison | None]:
    """`strategies` has one name for all the players or one for each. With none, the players take each in turn.

    `against` names an old version, as `version_of` takes it, to play with the same players and seed.
    """
    rules = rules_of(loaded)
    if games < 1:
        raise CallError("--games must be at least 1")
    plan = SimulationPlan(_line_up(loaded.game, players, strategies), games, seed)
    if against is None:
        return _play(loaded.game, rules, plan, workers, step), None
    with version_of(against, loaded.game.path) as path:
        earlier = load_game(path)
        old = _play(earlier.game, rules_of(earlier), plan, workers, step)
    new = _play(loaded.game, rules, plan, workers, step)
    return new, compare(old, new, against, game_edits(earlier.game, loaded.game))


def _line_up(game: Game, players: int | None, strategies: Sequence[str]) -> tuple[str, ...]:
    names = [name.lower().replace("skeptic", "sceptic") for name in strategies]
    for name in names:
        if name not in STRATEGIES:
            raise CallError(f"there is no strategy '{name}': {suggest(name, STRATEGIES)}")
    least, most = (game.players.min, game.players.max) if game.players else (1, _MOST_PLAYERS)
    if players is None:
        players = len(names) if len(names) > 1 else min(max(least, _USUAL_PLAYERS), most)
    if not 1 <= players <= min(most, _MOST_PLAYERS):
        remedy = (
            "choose fewer, or raise 'players' in game.yaml" if most < min(players, _MOST_PLAYERS) else "choose again"
        )
        raise CallError(f"this game can be simulated with 1 to {min(most, _MOST_PLAYERS)} players: {remedy}")
    if len(names) not in (0, 1, players):
        raise CallError(f"{len(names)} strategies for {counted(players, 'player')}: give one for all, or one for each")
    return tuple(sorted(islice(cycle(names or STRATEGIES), players), key=list(STRATEGIES).index))


def _play(game: Game, rules: Rules, plan: SimulationPlan, workers: int, step: Step | None) -> Results:
    total = Tally()
    try:
        with closing(play_batches(outlook_of(rules), plan.line_up, plan.seed, plan.games, workers)) as batches:
            for batch in batches:
                total.add(batch)
                if batch.stalls.total() == GIVE_UP_AFTER or not total.lengths:
                    raise _endless(game, rules, total)
                if step:
                    step("Playing", total.lengths.total() + total.stalls.total(), plan.games)
    except EndlessChain as chain:
        message = f"symbols keep setting each other off, tile {chain.args[0]} among them, so a go never ends"
        raise refusal("endless", _where(game, chain.args[0]), message, "move or remove one of them") from None
    return results_of(game, rules, plan, total)


def _endless(game: Game, rules: Rules, total: Tally) -> GameError:
    abandoned, furthest = total.stalls.total(), max(total.stalls)
    message = (
        f"the game may never end: {abandoned:,} of the first {counted(abandoned + total.lengths.total(), 'game')} had"
        f" no winner after {rules.most_rounds:,} rounds, and nobody in them got past tile {furthest}"
    )
    hint = "look at the bad symbols near this tile, the penalties, and how many cards reach the finish"
    return refusal("endless", _where(game, furthest), message, hint)


def _where(game: Game, tile: int) -> Where:
    track = data_of(game, Track)
    return track.tile(max(1, tile)).where if track else game.where
