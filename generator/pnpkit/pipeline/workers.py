"""Share a large game's cards among processes. The result is the same as with one."""

import gc
import signal
import sys
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnpkit.drawing.typeface import Typeface
from pnpkit.kit.cards import BATCH, Sides, draw_sides
from pnpkit.kit.options import Options
from pnpkit.language.edition import Edition
from pnpkit.language.translator import Translator
from pnpkit.layout.contexts import new_context
from pnpkit.layout.scope import Context
from pnpkit.model.game import Card, Deck
from pnpkit.pipeline.interrupts import interrupts_held
from pnpkit.problems import Problem

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Chosen = Sequence[tuple[Deck, Card]]

# The fewest cards for which a process pays for its start. One that is spawned must import pnpkit again.
_LEAST_SHARE = (("fork", 250), ("spawn", 1500))
# A worker must also pack what it draws, so it gets less than the main process.
_WORKERS_SHARE = 0.9


class _Share(NamedTuple):
    """A worker's cards, and what its context noted while it drew them."""

    sides: list[Sides]
    problems: list[Problem]
    translator: Translator
    fonts: set[Typeface]
    files: set[Path]


def shared_sides(
    context: Context, edition: Edition, cards: Chosen, options: Options, workers: int
) -> Generator[Sides, None, None]:
    """Like `draw_sides`. This process draws the first share while the others draw theirs."""
    method = start_method()
    others = max(0, min(workers, len(cards) // dict(_LEAST_SHARE)[method]) - 1)
    batches = int(len(cards) * _WORKERS_SHARE / (1 + others * _WORKERS_SHARE) / BATCH)
    first = -(-len(cards) // BATCH) - others * batches
    starts = [0, *((first + number * batches) * BATCH for number in range(others + 1))]
    first_share, *shares = (cards[start:end] for start, end in pairwise(starts))

    with ExitStack() as stack:
        pipes = [stack.enter_context(_worker(method, edition, share, options)) for share in shares]
        yield from draw_sides(context, first_share, draft=options.draft)
        for pipe, share in zip(pipes, shares, strict=True):
            try:
                drawn: _Share = pipe.recv()
            except (EOFError, OSError):
                # Whatever ended the worker, such as a lack of memory, will either pass or show itself here.
                yield from draw_sides(context, share, draft=options.draft)
                continue
            context.notes.extend(drawn.problems)
            context.translator.absorb(drawn.translator)
            context.fonts.in_use |= drawn.fonts
            context.folder.used |= drawn.files
            yield from drawn.sides


def start_method() -> str:
    """Forking is far quicker, but is safe only on Linux and with no other thread."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


@contextmanager
def _worker(method: str, edition: Edition, cards: Chosen, options: Options) -> Iterator["Connection"]:
    from multiprocessing import get_context

    starter = get_context("fork") if method == "fork" else get_context("spawn")
    ours, theirs = starter.Pipe(duplex=False)
    process = starter.Process(target=_work, args=(edition, cards, options, theirs, ours), daemon=True)
    with ours:
        with theirs, interrupts_held():
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _work(edition: Edition, cards: Chosen, options: Options, pipe: "Connection", other_end: "Connection") -> None:
    # With its own copy of the other end open, a worker whose parent was killed would wait for ever to send.
    other_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    with suppress(MemoryError):  # the main process finds the pipe closed, and draws these cards itself
        context = new_context(edition, low_ink=options.low_ink)
        drawn = list(draw_sides(context, cards, draft=options.draft))
        pipe.send(_Share(drawn, context.notes, context.translator, context.fonts.in_use, context.folder.used))
