"""Share a large game's volumes of cards among processes. The result is the same as with one."""

import gc
import signal
import sys
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnpkit.drawing.typeface import Typeface
from pnpkit.kit.cards import Sides, draw_sides
from pnpkit.kit.options import Options
from pnpkit.kit.plates import PlateMaker
from pnpkit.language.edition import Edition
from pnpkit.language.translator import Asked
from pnpkit.layout.contexts import new_context
from pnpkit.layout.scope import Context
from pnpkit.pipeline.interrupts import interrupts_held
from pnpkit.pipeline.volumes import Volume
from pnpkit.problems import GameError, Problem
from pnpkit.writers.pdf_images import ImageStore, PackedImage

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

# The least work for which a process pays for its start. One that is spawned must import pnpkit again.
_LEAST_SHARE = (("fork", 250), ("spawn", 1500))


@dataclass(frozen=True, slots=True)
class Order:
    """What to draw cards from. If they are `plated`, their fronts come back fit only for sheets."""

    edition: Edition
    options: Options
    plated: bool


class _Delivery(NamedTuple):
    """A volume from a worker, and what was noted, translated, used and packed since the one before."""

    sides: list[Sides]
    notes: list[Problem]
    asked: Asked
    translation_problems: list[Problem]
    fonts: set[Typeface]
    files: set[Path]
    images: dict[str, PackedImage]


def shared_sides(
    context: Context, images: ImageStore, order: Order, volumes: Sequence[Volume], workers: int
) -> Generator[Sides, None, None]:
    """Each card's sides, in order. The volumes are dealt round the workers and then this process."""
    method = start_method()
    worthwhile = int(sum(volume.work for volume in volumes) // dict(_LEAST_SHARE)[method])
    seats = max(1, min(workers, worthwhile, len(volumes)))
    with ExitStack() as stack:
        pipes = [stack.enter_context(_worker(method, order, volumes[seat::seats])) for seat in range(seats - 1)]
        if order.plated and pipes:
            import_module("pnpkit.writers.pdf")  # It is slow to load, and later no other core would be busy.
        for start in range(0, len(volumes), seats):
            dealt = volumes[start : start + seats]
            ours = (sides for volume in dealt[len(pipes) :] for sides in _drawn(context, images, order, volume))
            drawn_meanwhile = list(ours) if pipes else ours
            for pipe, volume in zip(pipes, dealt, strict=False):
                # Whatever ended a worker, such as a lack of memory, will either pass or show itself here.
                yield from _received(pipe, context, images) or _drawn(context, images, order, volume)
            yield from drawn_meanwhile


def start_method() -> str:
    """Forking is far quicker, but is safe only on Linux and with no other thread."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def _drawn(context: Context, images: ImageStore, order: Order, volume: Volume) -> Iterator[Sides]:
    maker = PlateMaker(volume.number, order.options, images) if order.plated else None
    drawn = draw_sides(context, volume.cards, draft=order.options.draft)
    for sides, (deck, _) in zip(drawn, volume.cards, strict=True):
        yield maker.plated(deck, sides) if maker else sides


def _received(pipe: "Connection", context: Context, images: ImageStore) -> list[Sides] | None:
    try:
        delivery: _Delivery = pipe.recv()
    except (EOFError, OSError):
        return None
    context.notes.extend(delivery.notes)
    context.translator.absorb(delivery.asked, delivery.translation_problems)
    context.fonts.in_use |= delivery.fonts
    context.folder.used |= delivery.files
    images.take(delivery.images)
    return delivery.sides


@contextmanager
def _worker(method: str, order: Order, volumes: Sequence[Volume]) -> Iterator["Connection"]:
    from multiprocessing import get_context

    starter = get_context("fork") if method == "fork" else get_context("spawn")
    ours, theirs = starter.Pipe(duplex=False)
    process = starter.Process(target=_work, args=(order, volumes, theirs, ours), daemon=True)
    with ours:
        with theirs, interrupts_held():
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _work(order: Order, volumes: Sequence[Volume], pipe: "Connection", other_end: "Connection") -> None:
    from concurrent.futures import ThreadPoolExecutor
    from multiprocessing.reduction import ForkingPickler

    # With its own copy of the other end open, a worker whose parent was killed would wait for ever to send.
    other_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    # If it stops short, the main process finds the pipe closed, and draws the rest itself.
    with suppress(MemoryError, OSError, GameError), ThreadPoolExecutor(1) as sender:
        sent = None
        for delivery in _deliveries(order, volumes):
            packed = ForkingPickler.dumps(delivery)
            if sent:
                sent.result()
            # The next volume is drawn while this one waits for the main process to take it.
            sent = sender.submit(pipe.send_bytes, packed)


def _deliveries(order: Order, volumes: Sequence[Volume]) -> Iterator[_Delivery]:
    context, images = new_context(order.edition, low_ink=order.options.low_ink), ImageStore()
    translator, fonts_sent, files_sent = context.translator, set[Typeface](), set(context.folder.used)
    for volume in volumes:
        notes, asked, problems = len(context.notes), len(translator.seen), len(translator.problems)
        sides = list(_drawn(context, images, order, volume))
        fonts, files = context.fonts.in_use - fonts_sent, context.folder.used - files_sent
        fonts_sent |= fonts
        files_sent |= files
        newly_asked = dict(islice(translator.seen.items(), asked, None))
        yield _Delivery(
            sides, context.notes[notes:], newly_asked, translator.problems[problems:], fonts, files, images.hand_over()
        )
