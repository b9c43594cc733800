"""The game as it is now: drawn when it is asked for, and again after each save."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from pnpkit.drawing.items import Drawing
from pnpkit.kit.assembly import PlannedKit
from pnpkit.preview.baseline import Baseline, Beginning
from pnpkit.preview.downloads import Download, download
from pnpkit.preview.drawn import Choice, Subject, draw
from pnpkit.preview.glance import Glance, glance
from pnpkit.preview.notices import Notices
from pnpkit.preview.view import View, broken_view, fresh_view
from pnpkit.preview.watch import Watch

# Two languages in both inks. Each view holds all of a kit's drawings.
_VIEWS_KEPT = 4


class Kept(NamedTuple):
    revision: int
    view: View


class _Superseded(Exception):
    """A file was saved again, so this drawing is already out of date."""


class Live:
    """Only for the worker's thread. Long work calls `breathe` after each card and page."""

    def __init__(self, subject: Subject, breathe: Callable[[], None]) -> None:
        self.watch = Watch()
        self._subject, self._breathe = subject, breathe
        self._views: dict[Choice, Kept] = {}
        self._glances: deque[Glance] = deque(maxlen=_VIEWS_KEPT)
        self._beginning: Beginning | None = None
        self._baselines: dict[Choice, Baseline] = {}

    def view(self, choice: Choice) -> Kept:
        """The view of the files as they are now."""
        while True:
            revision, kept = self.watch.look(), self._views.get(choice)
            if kept and kept.revision == revision:
                return kept
            with suppress(_Superseded):
                self._keep(choice, Kept(revision, self._redrawn(choice, revision, kept.view if kept else None)))

    def glance(self, choice: Choice, keys: Sequence[str]) -> Glance:
        self._glances.append(found := glance(self._subject, choice, keys, self._step))
        return found

    def drawing(self, address: str) -> Drawing | None:
        galleries = (view.gallery.drawings for _, view in self._views.values() if view.gallery)
        known = (*galleries, *(found.drawings for found in self._glances))
        return next((drawings[address] for drawings in known if address in drawings), None)

    def download(self, choice: Choice, *, patch: bool) -> Download:
        """Raises Refused."""
        drawn, baseline = self.view(choice).view.drawn, self._baselines.get(choice)
        return download(drawn, baseline.manifest if patch and baseline else None, self._step)

    def _keep(self, choice: Choice, kept: Kept) -> None:
        others = [(other, view) for other, view in self._views.items() if other != choice]
        self._views = dict([*others, (choice, kept)][-_VIEWS_KEPT:])

    def _step(self, label: str, done: int, total: int) -> None:
        self._breathe()

    def _redrawn(self, choice: Choice, revision: int, last: View | None) -> View:
        def step(label: str, done: int, total: int) -> None:
            self._breathe()
            if self.watch.revision != revision:
                raise _Superseded

        files: set[Path] = set()
        started = time_ns()
        try:
            drawn = draw(self._subject, choice, files, step)
        finally:
            self.watch.add(files, started)
        notices = Notices(self._subject.path.parent, files)
        if not drawn.kit:
            return broken_view(drawn, notices, last)
        return fresh_view(drawn, drawn.kit, self._baseline(choice, drawn.kit, files), notices, last)

    def _baseline(self, choice: Choice, kit: PlannedKit, files: set[Path]) -> Baseline:
        """For a game that was broken at the start, the preview begins when it can first be read."""
        if choice not in self._baselines:
            self._beginning = self._beginning or Beginning(self._subject, files)
            self._baselines[choice] = self._beginning.baseline(choice, kit.manifest, files, self._step)
        return self._baselines[choice]
