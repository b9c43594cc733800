"""The one thread that touches the engine, since neither PDFium nor the layout's caches are safe to share."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class Stopped(Exception):
    """The preview is closing."""


class Worker:
    """Long work calls `breathe` between cards, so that short work, such as a picture, need not wait for it."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "pnpkit-engine")
        self._short: deque[tuple[Future[Any], Callable[[], Any]]] = deque()
        self._stopped = False

    async def long(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(self._unless_stopped, work))

    async def short(self, work: Callable[[], T]) -> T:
        result: Future[T] = Future()
        self._short.append((result, work))
        self._thread.submit(self._do_short)
        return await asyncio.wrap_future(result)

    def breathe(self) -> None:
        self._unless_stopped(self._do_short)

    def stop(self) -> None:
        """Work under way, and any that is asked for later, raises Stopped."""
        self._stopped = True

    def close(self) -> None:
        self.stop()
        self._thread.shutdown()

    def _unless_stopped(self, work: Callable[[], T]) -> T:
        if self._stopped:
            raise Stopped
        return work()

    def _do_short(self) -> None:
        # Only what is waiting now, or a stream of pictures could hold up a redraw for ever.
        for _ in range(len(self._short)):
            result, work = self._short.popleft()
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(self._unless_stopped(work))
                except Exception as failure:  # noqa: BLE001 (it is raised again where the result is awaited)
                    result.set_exception(failure)
