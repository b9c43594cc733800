"""The engine's one thread."""

import asyncio
import threading
from contextlib import closing

import pytest

from pnpkit.preview.worker import Stopped, Worker


def test_short_work_runs_inside_long_work_on_the_same_thread_until_it_stops():
    started, threads = threading.Event(), []

    def endless(worker):
        threads.append(threading.get_ident())
        started.set()
        while True:
            worker.breathe()

    async def scene(worker):
        long = asyncio.create_task(worker.long(lambda: endless(worker)))
        await asyncio.to_thread(started.wait)
        assert [await worker.short(threading.get_ident)] == threads
        with pytest.raises(ZeroDivisionError):
            await worker.short(lambda: 1 / 0)
        assert not long.done()
        worker.stop()
        with pytest.raises(Stopped):
            await long

    with closing(Worker()) as worker:
        asyncio.run(scene(worker))
