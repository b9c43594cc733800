"""One go: `announce` it, then `settle` it. Nobody moves until the call is known."""

from pnpkit.tools.bluff.simulator.moves import ORDINARY, move, punish, reward
from pnpkit.tools.bluff.simulator.rules import BAD, DOUBLE, REVERSE, STAR
from pnpkit.tools.bluff.simulator.table import Player, PlayTable


def announce(table: PlayTable, mover: Player) -> tuple[int, int, Player | None]:
    """The card drawn, the colour named, and the accuser: of those who call, the first clockwise."""
    rules = table.rules
    card = mover.keeps(table.deck.deal(rules.double_cards)) if mover.holds == DOUBLE else table.deck.draw()
    named = mover.names(card)
    if named == rules.blank:
        if card != named:
            raise ValueError("Nothing is declared by showing it, so it can't be faked")
        return card, named, None
    for rival in mover.rivals:
        if not rival.banned and rival.calls(mover, named):
            return card, named, rival
    return card, named, None


def settle(table: PlayTable, mover: Player, card: int, named: int, accuser: Player | None) -> None:
    """The mover first, then the accuser, unless the game is won by then."""
    table.chain.clear()
    held, mover.holds = mover.holds, None
    if accuser is None:
        go_uncalled(table, mover, named, held)
    elif card == named:
        go_wrongly_accused(table, mover, named, held)
        if table.winner is None:
            _wrong_call(table, accuser)
    else:
        go_caught(table, mover, named, held, accuser)
        if table.winner is None:
            _right_call(table, accuser, named)


def go_uncalled(table: PlayTable, mover: Player, named: int, held: str | None) -> None:
    rules = table.rules
    if named == rules.blank:
        punish(table, mover, mover.tile - rules.nothing_penalty)
    elif held == REVERSE:
        punish(table, mover, rules.behind[mover.tile][named])
    elif held == STAR:
        reward(table, mover, named, rules.star_moves)
    else:
        move(table, mover, rules.ahead[mover.tile][named], ORDINARY)


def go_wrongly_accused(table: PlayTable, mover: Player, named: int, held: str | None) -> None:
    rules = table.rules
    if held == REVERSE:
        move(table, mover, rules.ahead[mover.tile][named], ORDINARY)
        return
    hops = rules.honest_moves + (rules.star_moves - 1 if held == STAR else 0)
    if mover.accepts(named, hops):
        reward(table, mover, named, hops)


def go_caught(table: PlayTable, mover: Player, named: int, held: str | None, accuser: Player) -> None:
    rules = table.rules
    if held == REVERSE:
        tile = mover.tile
        for _ in range(rules.reverse_moves):
            tile = rules.behind[tile][named]
        punish(table, mover, tile)
        return
    back, aimed_at = max(0, mover.tile - rules.lie_penalty), rules.ahead[mover.tile][named]
    mark = rules.marks[aimed_at]
    # From a star the move would have ignored bad tiles, so there was none to land on.
    trapped = mark is not None and mark.kind == BAD and aimed_at != mover.tile and held != STAR
    punish(table, mover, aimed_at if trapped and accuser.forces(aimed_at, back) else back)


def _right_call(table: PlayTable, accuser: Player, named: int) -> None:
    accuser.yellow_cards = 0
    if accuser.accepts(named, 1):
        reward(table, accuser, named, 1)


def _wrong_call(table: PlayTable, accuser: Player) -> None:
    penalties = table.rules.call_penalties
    punish(table, accuser, accuser.tile - penalties[accuser.yellow_cards])
    accuser.yellow_cards += 1
    accuser.banned = accuser.yellow_cards == len(penalties)
