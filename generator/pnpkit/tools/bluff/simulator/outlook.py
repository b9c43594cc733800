"""What bots know of the board. Each move is tried once, by the real rules, with nobody else at the table.

A place's worth is in tiles: its number, plus or minus a little for what waits there.
"""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec import Struct

from pnpkit.tools.bluff.simulator import go, moves
from pnpkit.tools.bluff.simulator.rules import DOUBLE, REVERSE, STAR, SWAP, Rules
from pnpkit.tools.bluff.simulator.table import DrawPile, Player, PlayTable

# In mean moves. A star gives one more, and a reverse costs a go and a move back.
_WORTH_OF_SYMBOL = ((STAR, 1.0), (DOUBLE, 0.4), (REVERSE, -2.0), (SWAP, -1.0))
_WORTH_OF_WINNING = 6.0


class GoOutcome(Struct, frozen=True):
    """Where a move ends. If it `swaps`, the rivals decide the rest."""

    tile: int
    worth: float
    swaps: bool


class Prospect(Struct, frozen=True):
    """The view from one place, with an entry for each card. `best` lists the colours, and `rank` is their order.

    `rewarded` is the worth after a right call, whose move may be declined. `wrong_calls` has the cost of each in a row.
    """

    worth: float
    outcomes: tuple[GoOutcome, ...]
    uncalled: tuple[float, ...]
    wrongly_accused: tuple[float, ...]
    caught: tuple[float, ...]
    rewarded: tuple[float, ...]
    wrong_calls: tuple[float, ...]
    best: tuple[int, ...]
    rank: tuple[int, ...]


class Outlook(Struct, frozen=True):
    """`prospects[holds][tile]`; `sent` and `punished` give the worth of arriving at each tile in that manner."""

    rules: Rules
    chances: tuple[float, ...]
    winning: float
    prospects: dict[str | None, dict[int, Prospect]]
    sent: tuple[float, ...]
    punished: tuple[float, ...]


def outlook_of(rules: Rules) -> Outlook:
    trials = _Trials(rules)
    prospects: dict[str | None, dict[int, Prospect]] = {None: {}, STAR: {}, DOUBLE: {}, REVERSE: {}}
    for tile, mark in enumerate(rules.marks):
        prospects[None][tile] = trials.prospect(tile, None)
        if mark and mark.effect in prospects:
            prospects[mark.effect][tile] = trials.prospect(tile, mark.effect)
    sent, punished = (
        tuple(trials.outcome(0, moves.move, tile, manner).worth for tile in range(rules.finish + 1))
        for manner in (moves.SENT, moves.PUNISHMENT)
    )
    chances = tuple(rules.cards.count(card) / len(rules.cards) for card in trials.cards)
    return Outlook(rules, chances, trials.winning, prospects, sent, punished)


class _Trials:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cards = range(len(rules.ahead[0]))
        self.deck = DrawPile(rules, Random(0).random)
        steps = [row[colour] - tile for tile, row in enumerate(rules.ahead) for colour in rules.colours]
        mean_move = sum(steps) / len(steps)
        self.extra: dict[str | None, float] = {effect: share * mean_move for effect, share in _WORTH_OF_SYMBOL}
        self.winning = rules.finish + _WORTH_OF_WINNING * mean_move

    def outcome(self, tile: int, action: Callable[..., None], *details: Any) -> GoOutcome:
        player = Player()
        player.tile = tile
        table = PlayTable(self.rules, [player], self.deck)
        action(table, player, *details)
        mark = self.rules.marks[player.tile]
        swaps = mark is not None and mark.effect == SWAP and player.tile in table.chain
        worth = self.winning if table.winner else player.tile + self.extra.get(SWAP if swaps else player.holds, 0)
        return GoOutcome(player.tile, worth, swaps)

    def prospect(self, tile: int, held: str | None) -> Prospect:
        def worths(action: Callable[..., None], *details: Any) -> tuple[float, ...]:
            return tuple(self.outcome(tile, action, card, *details).worth for card in self.cards)

        outcomes = tuple(self.outcome(tile, go.go_uncalled, card, held) for card in self.cards)
        best = tuple(sorted(self.rules.colours, key=lambda colour: -outcomes[colour].worth))
        worth = tile + self.extra.get(held, 0)
        fallen = (self.outcome(tile, moves.punish, tile - penalty).worth for penalty in self.rules.call_penalties)
        return Prospect(
            worth=worth,
            outcomes=outcomes,
            uncalled=tuple(outcome.worth for outcome in outcomes),
            wrongly_accused=worths(go.go_wrongly_accused, held),
            caught=worths(go.go_caught, held, Player()),
            rewarded=tuple(max(worth, after) for after in worths(moves.reward, 1)),
            wrong_calls=tuple(0 if held == REVERSE else worth - after for after in fallen),
            best=best,
            rank=tuple(best.index(card) if card in best else len(best) for card in self.cards),
        )
