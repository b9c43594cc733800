"""A progress bar for long work, on a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from pnpkit.cli.report import inert

Step = Callable[[str, int, int], None]

_QUIET_SECONDS = 0.5


@contextmanager
def progress() -> Iterator[Step]:
    """Gives `step(label, done, total)`. Short work shows no bar."""
    shown_from = monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")
    bars: list[Step] = []
    with ExitStack() as stack:

        def step(label: str, done: int, total: int) -> None:
            if not bars and monotonic() >= shown_from:
                bars.append(stack.enter_context(_bar()))
            if bars:
                bars[0](inert(label), done, total)

        yield step


@contextmanager
def _bar() -> Iterator[Step]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("")
        yield lambda label, done, total: bar.update(task, description=label, completed=done, total=total)
