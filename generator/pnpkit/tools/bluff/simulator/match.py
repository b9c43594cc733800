"""Play games, and count what happens in them. This is all that a worker process runs."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from operator import attrgetter
from random import Random

from msgspec import Struct, field

from pnpkit.tools.bluff.simulator.bots import STRATEGIES, Memory
from pnpkit.tools.bluff.simulator.estimates import RunningSums, sums_of
from pnpkit.tools.bluff.simulator.go import announce, settle
from pnpkit.tools.bluff.simulator.moves import swap_tile
from pnpkit.tools.bluff.simulator.outlook import Outlook
from pnpkit.tools.bluff.simulator.table import DrawPile, Player, PlayTable, who_starts

ENDINGS = ("truth", "lie", "call", "gift")
# A batch stops at this many abandoned games, since each one is slow.
GIVE_UP_AFTER = 10


class Conduct(Struct):
    """What the players of one strategy did in one game. Gains are in tiles."""

    players: int = 0
    goes: int = 0
    stuck: int = 0
    lies: int = 0
    lies_passed: int = 0
    lie_gain: int = 0
    calls: int = 0
    calls_right: int = 0
    call_gain: int = 0
    banned: int = 0


# Each figure is one count of `Conduct` over another.
_RATIOS = (
    ("lies", "goes"),
    ("lies_passed", "lies"),
    ("lie_gain", "lies"),
    ("calls", "players"),
    ("calls_right", "calls"),
    ("call_gain", "calls"),
    ("banned", "players"),
)


class Played(Struct, frozen=True):
    """One finished game. `seat` is the winner's place in the order of play, from 0."""

    goes: int
    seat: int
    strategy: str
    ending: str
    conduct: dict[str, Conduct]
    landings: list[int]


class Tally(Struct):
    """Counts over many games. `stalls` has the furthest tile reached in each abandoned one."""

    lengths: Counter[int] = field(default_factory=Counter)
    seats: Counter[int] = field(default_factory=Counter)
    strategies: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    stalls: Counter[int] = field(default_factory=Counter)
    visits: Counter[tuple[int, int]] = field(default_factory=Counter)
    stuck: RunningSums = field(default_factory=RunningSums)
    conduct: dict[tuple[str, str], RunningSums] = field(default_factory=dict)

    def add(self, other: "Tally") -> None:
        for name in ("lengths", "seats", "strategies", "endings", "stalls", "visits"):
            getattr(self, name).update(getattr(other, name))
        self.stuck = self.stuck.plus(other.stuck)
        for key, sums in other.conduct.items():
            self.conduct[key] = sums.plus(self.conduct.get(key, RunningSums()))


def play_batch(outlook: Outlook, line_up: Sequence[str], seed: int, numbers: range) -> Tally:
    """Each game's luck comes from the seed and its own number, whichever process plays it."""
    games, stalls = [], Counter[int]()
    for number in numbers:
        result = play(outlook, line_up, Random(f"{seed}/{number}"))
        if isinstance(result, Played):
            games.append(result)
            continue
        stalls[result] += 1
        if stalls.total() == GIVE_UP_AFTER:
            break
    return _tally(games, line_up, stalls)


def play(outlook: Outlook, line_up: Sequence[str], luck: Random) -> Played | int:
    """A finished game, or the furthest tile that anyone reached in an abandoned one."""
    rules, prospects = outlook.rules, outlook.prospects
    memory, conduct = Memory(len(rules.colours)), {name: Conduct() for name in line_up}
    # Of Random's methods only `random` is sure to give the same numbers in every version of Python.
    seating = sorted(line_up, key=lambda _: luck.random())
    players: list[Player] = [STRATEGIES[name](outlook, memory) for name in seating]
    records = {player: conduct[name] for player, name in zip(players, seating, strict=True)}
    table = PlayTable(rules, players, DrawPile(rules, luck.random))
    first = who_starts(table)
    for goes, mover in enumerate(islice(cycle(players), first, first + rules.most_rounds * len(players)), 1):
        start, record = mover.tile, records[mover]
        here = prospects[mover.holds][start]
        card, named, accuser = announce(table, mover)
        memory.note(mover, here.rank[named], accuser)
        if card != named:
            truth = here.outcomes[card]
            record.lie_gain -= swap_tile(mover, truth.tile) if truth.swaps else truth.tile
        if accuser is None:
            settle(table, mover, card, named, None)
        else:
            _settle_call(table, mover, card, named, accuser, records[accuser])
        record.goes += 1
        if mover.tile == start:
            record.stuck += 1
        if card != named:
            record.lies += 1
            record.lies_passed += accuser is None
            record.lie_gain += mover.tile
        if winner := table.winner:
            for player in players:
                records[player].players += 1
                records[player].banned += player.banned
            place, ending = players.index(winner), _ending(winner, mover, accuser, lied=card != named)
            return Played(goes, (place - first) % len(players), seating[place], ending, conduct, table.landings)
    return max(table.landings, default=0)


def _settle_call(table: PlayTable, mover: Player, card: int, named: int, accuser: Player, record: Conduct) -> None:
    before = accuser.tile
    settle(table, mover, card, named, accuser)
    record.calls += 1
    record.calls_right += card != named
    record.call_gain += accuser.tile - before


def _ending(winner: Player, mover: Player, accuser: Player | None, *, lied: bool) -> str:
    if winner is mover:
        return "lie" if lied else "truth"
    return "call" if winner is accuser and lied else "gift"


def _tally(games: list[Played], line_up: Sequence[str], stalls: Counter[int]) -> Tally:
    tally = Tally(stalls=stalls)
    for game in games:
        tally.lengths[game.goes] += 1
        tally.seats[game.seat] += 1
        tally.strategies[game.strategy] += 1
        tally.endings[game.ending] += 1
        tally.visits.update(Counter(game.landings).items())
    stuck = [sum(record.stuck for record in game.conduct.values()) for game in games]
    tally.stuck = sums_of(stuck, [game.goes for game in games])
    for name in dict.fromkeys(line_up):
        records = [game.conduct[name] for game in games]
        for pair in _RATIOS:
            tally.conduct[name, pair[0]] = sums_of(*(list(map(attrgetter(count), records)) for count in pair))
    return tally
