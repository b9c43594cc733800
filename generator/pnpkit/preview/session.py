"""The preview as the server's requests see it. It hands all the work to the worker's thread."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress

from pnpkit.preview.downloads import Download
from pnpkit.preview.drawn import Subject, Switches
from pnpkit.preview.elements import ShownElement
from pnpkit.preview.glance import Glance
from pnpkit.preview.live import Live
from pnpkit.preview.pictures import picture
from pnpkit.preview.stats import StatsTree
from pnpkit.preview.view import Report
from pnpkit.preview.worker import Stopped, Worker

# A save can be several steps, such as emptying a file and then filling it, so it counts once all is still.
_STILL_S = 0.03
_LONGEST_WAIT_S = 20


class Session:
    """`id` tells a page that the preview was started again, and keeps one run's pictures apart from another's."""

    def __init__(self, subject: Subject) -> None:
        self.id = secrets.token_hex(4)
        self.subject = subject
        self.revision = 0
        self.has_only_cards_saved = False
        self._worker = Worker()
        self._live = Live(subject, self._worker.breathe)
        self._news = asyncio.Event()

    async def report(self, choice: Switches) -> tuple[int, Report]:
        revision, view, _ = await self._worker.long(lambda: self._live.view(choice))
        return revision, view.report

    async def glance(self, choice: Switches, keys: Sequence[str]) -> Glance:
        return await self._worker.short(lambda: self._live.glance(choice, keys))

    async def picture(self, address: str, pixels: int, bleed: float, vision: str, choice: Switches) -> bytes | None:
        """Other windows may have crowded out the view that has it, which `choice` then brings back."""

        def work(wanted: Switches | None) -> bytes | None:
            drawing = self._live.drawing(address, wanted)
            return picture(drawing, pixels, bleed, vision) if drawing else None

        return await self._worker.short(lambda: work(None)) or await self._worker.long(lambda: work(choice))

    async def elements(self, address: str, choice: Switches) -> list[ShownElement] | None:
        return await self._worker.long(lambda: self._live.elements(address, choice))

    async def stats(self, choice: Switches) -> StatsTree:
        return await self._worker.long(lambda: self._live.stats(choice))

    async def download(self, choice: Switches, *, patch: bool) -> Download:
        return await self._worker.long(lambda: self._live.download(choice, patch=patch))

    async def revision_after(self, known: int) -> int:
        """Waits for a save, though not for ever."""
        if self.revision == known:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), _LONGEST_WAIT_S)
        return self.revision

    async def begin(self) -> None:
        """Draws the game at once, so that changes count from now even if no page is open yet."""
        try:
            with suppress(Stopped):
                await self.report(self.subject.choice)
        except Exception:
            # As for a request that fails, the preview goes on, since the next save may get round the fault.
            logging.getLogger(__name__).exception("pnpkit failed to draw the game")

    async def follow(self) -> None:
        """Announces each save, until the preview stops."""
        watch, seen = self._live.watch, self.revision
        with suppress(Stopped):
            while True:
                await asyncio.sleep(watch.pause if seen == self.revision else _STILL_S)
                before, seen = seen, await self._worker.short(watch.look)
                if before == seen != self.revision:
                    self.has_only_cards_saved = await self._worker.short(self._live.has_only_cards_saved)
                    self.revision = seen
                    self._news.set()
                    self._news.clear()

    def stop(self) -> None:
        """Ends every wait and all work, so that the server can close at once."""
        self._worker.stop()
        self._news.set()

    def close(self) -> None:
        self._worker.close()
