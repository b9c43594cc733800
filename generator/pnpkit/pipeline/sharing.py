"""Deal tasks round worker processes and this one. What a worker fails to deliver is done here."""

import gc
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

from pnpkit.pipeline.interrupts import interrupts_held
from pnpkit.problems import GameError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Task = TypeVar("Task")
Done = TypeVar("Done")

# The least work, in cards of plain text, for which a process pays for its start. One that is spawned must import
# pnpkit again.
_LEAST_SHARE = (("fork", 250), ("spawn", 1500))


def start_method() -> str:
    """Forking is far quicker, but is safe only on Linux and with no other thread."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def seats_for(works: Sequence[float], workers: int) -> int:
    """How many processes, with this one, are worth having for tasks of these sizes."""
    worthwhile = int(sum(works) // dict(_LEAST_SHARE)[start_method()])
    return max(1, min(workers, worthwhile, len(works)))


def shared_out(
    tasks: Sequence[Task], seats: int, here: Callable[[Task], Done], there: Callable[[Sequence[Task]], Iterable[Done]]
) -> Generator[Done, None, None]:
    """Each task's result, in order. A worker is given `there` and all its tasks, which must both pickle."""
    with ExitStack() as stack:
        pipes = [stack.enter_context(_worker(there, tasks[seat::seats])) for seat in range(seats - 1)]
        for start in range(0, len(tasks), seats):
            dealt = tasks[start : start + seats]
            done_meanwhile = [here(task) for task in dealt[len(pipes) :]]
            for pipe, task in zip(pipes, dealt, strict=False):
                try:
                    done = pipe.recv()
                except (EOFError, OSError):
                    # Whatever ended the worker, such as a lack of memory, will either pass or show itself here.
                    done = here(task)
                yield done
            yield from done_meanwhile


@contextmanager
def _worker(there: Callable[[Sequence[Task]], Iterable[Done]], tasks: Sequence[Task]) -> Iterator["Connection"]:
    from multiprocessing import get_context

    starter = get_context("fork") if start_method() == "fork" else get_context("spawn")
    ours, theirs = starter.Pipe(duplex=False)
    # It is no daemon, since it may have workers of its own.
    process = starter.Process(target=_work, args=(there, tasks, theirs, ours))
    with ours:
        with theirs, interrupts_held():
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _work(
    there: Callable[[Sequence[Task]], Iterable[Done]],
    tasks: Sequence[Task],
    pipe: "Connection",
    other_end: "Connection",
) -> None:
    from concurrent.futures import ThreadPoolExecutor
    from multiprocessing.reduction import ForkingPickler

    # With its own copy of the other end open, a worker whose parent was killed would wait for ever to send.
    other_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    # If it stops short, the main process finds the pipe closed, and does the rest itself.
    with suppress(MemoryError, OSError, GameError), ThreadPoolExecutor(1) as sender:
        sent = None
        for done in there(tasks):
            packed = ForkingPickler.dumps(done)
            if sent:
                sent.result()
            # The next task is done while this one waits for the main process to take it.
            sent = sender.submit(pipe.send_bytes, packed)
