"""Moving a counter, and what the symbol that it lands on does."""

from pnpkit.tools.bluff.simulator.rules import ARROW, BAD, GOOD, HEART, LIGHTNING, REVERSE, SWAP, TileEffect
from pnpkit.tools.bluff.simulator.table import Player, PlayTable

# The manners of moving. A reward and a punishment are each named by the kind of symbol that they ignore.
ORDINARY, SENT, REWARD, PUNISHMENT = "ordinary", "sent", BAD, GOOD

_LONGEST_CHAIN = 100


class EndlessChain(Exception):
    """Symbols keep setting each other off. The argument is one of their tiles."""


def move(table: PlayTable, player: Player, tile: int, manner: str) -> None:
    """Symbols act on arrival, so staying put triggers nothing."""
    if tile == player.tile:
        return
    _put(table, player, tile)
    mark = table.rules.marks[tile]
    if mark is not None and mark.kind != manner:
        _act(table, player, mark, manner)


def reward(table: PlayTable, player: Player, colour: int, hops: int) -> None:
    """Each hop starts where the last one's symbol left the player."""
    for _ in range(hops):
        if table.winner is None:
            move(table, player, table.rules.ahead[player.tile][colour], REWARD)


def punish(table: PlayTable, player: Player, tile: int) -> None:
    """A player who is waiting on a reverse stays there."""
    if player.holds != REVERSE:
        move(table, player, max(0, tile), PUNISHMENT)


def swap_tile(player: Player, tile: int) -> int:
    """Where a swap on a tile would take a player: to the nearest rival strictly behind who is not on a reverse."""
    return max((rival.tile for rival in player.rivals if rival.tile < tile and rival.holds != REVERSE), default=tile)


def _put(table: PlayTable, player: Player, tile: int) -> None:
    player.tile = tile
    player.holds = None
    table.landings.append(tile)
    if tile == table.rules.finish:
        table.winner = player


def _act(table: PlayTable, player: Player, mark: TileEffect, manner: str) -> None:
    table.chain.append(player.tile)
    if len(table.chain) > _LONGEST_CHAIN:
        raise EndlessChain(player.tile)
    if mark.effect == ARROW:
        if manner != REWARD or player.rides(mark.target):
            # An arrow chains only to a symbol of its own kind.
            onward = PUNISHMENT if mark.kind == BAD else REWARD if mark.kind == GOOD else manner
            move(table, player, mark.target, onward)
    elif mark.effect == HEART:
        _heart(table, player)
    elif mark.effect == LIGHTNING:
        _lightning(table, player, must=manner == SENT)
    elif mark.effect == SWAP:
        _swap(table, player)
    else:
        player.holds = mark.effect


def _heart(table: PlayTable, player: Player) -> None:
    rules = table.rules
    choices = [
        (rival, tile) for rival in player.rivals for tile in rules.ahead[rival.tile] if rival.tile < tile < rules.finish
    ]
    if choices:
        move(table, *player.sends(choices), SENT)


def _lightning(table: PlayTable, player: Player, *, must: bool) -> None:
    rules = table.rules
    choices = [
        (rival, rules.behind[rival.tile][rules.tile_colours[rival.tile]]) for rival in player.rivals if rival.tile
    ]
    if choices and (choice := player.strikes(choices, must=must)):
        punish(table, *choice)


def _swap(table: PlayTable, player: Player) -> None:
    here, there = player.tile, swap_tile(player, player.tile)
    if there == here:
        return
    for rival in player.rivals:
        if rival.tile == there and rival.holds != REVERSE:
            _put(table, rival, here)
    _put(table, player, there)
