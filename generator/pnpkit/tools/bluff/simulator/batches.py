"""Share the games out among processes. Batches are of a fixed size and come back in order, on any number."""

import signal
from collections.abc import Generator, Sequence
from functools import partial

from pnpkit.pipeline.interrupts import interrupts_held
from pnpkit.tools.bluff.simulator.match import Tally, play_batch
from pnpkit.tools.bluff.simulator.outlook import Outlook

_BATCH_GAMES = 250
# Starting a process costs about as much as playing this many batches.
_BATCHES_A_WORKER = 4


def play_batches(
    outlook: Outlook, line_up: Sequence[str], seed: int, games: int, workers: int
) -> Generator[Tally, None, None]:
    batches = [range(first, min(games, first + _BATCH_GAMES)) for first in range(0, games, _BATCH_GAMES)]
    play = partial(play_batch, outlook, line_up, seed)
    # Windows can't wait on more than 61 processes.
    workers = min(workers, len(batches) // _BATCHES_A_WORKER, 61)
    if workers <= 1:
        yield from map(play, batches)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context("spawn"), _leave_interrupts_to_parent)
    try:
        with interrupts_held():
            tallies = pool.map(play, batches)
        yield from tallies
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
