"""Serve a preview on the loopback address until the process is told to stop."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable
from contextlib import closing
from types import FrameType

import uvicorn

from pnpkit.preview.app import HEADERS, HOST, app
from pnpkit.preview.drawn import Subject
from pnpkit.preview.session import Session
from pnpkit.problems import CallError

_USUAL_PORT = 8642
_GRACE_S = 2


def serve(subject: Subject, port: int | None, ready: Callable[[str], None]) -> None:
    """Calls `ready` with the page's address. With no port: the usual one or, if that is taken, any."""
    with _listener(port) as listener, closing(Session(subject)) as session:
        # Without this, each small answer waits 40 ms for the browser's acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"http://{HOST}:{listener.getsockname()[1]}/"
        _Server(session, lambda: ready(address)).run([listener])


def _listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, _USUAL_PORT if port is None else port))
    except OSError as failure:
        if port is None:
            return _listener(0)
        reason = "it is in use" if failure.errno == errno.EADDRINUSE else os.strerror(failure.errno or 0).lower()
        raise CallError(f"can't listen on port {port}: {reason}. Give another, or --port 0 for any free one") from None


class _Server(uvicorn.Server):
    def __init__(self, session: Session, ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app(session),
            headers=list(HEADERS),
            lifespan="off",
            ws="none",
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_GRACE_S,
        )
        super().__init__(config)
        self._session, self._ready = session, ready

    async def main_loop(self) -> None:
        self._ready()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._session.begin())
            following = tasks.create_task(self._session.follow())
            await super().main_loop()
            self._session.stop()
            following.cancel()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A signal is the usual way to end a preview, so it is not raised again afterwards, as uvicorn's own is."""
        self.should_exit = True
