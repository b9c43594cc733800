"""The game as it is now: drawn when it is asked for, and again after each save."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from pnpkit.drawing.items import Drawing
from pnpkit.kit.artwork import quiet
from pnpkit.preview.baseline import Baseline, Beginning
from pnpkit.preview.changes import Prints, changes, prints_of
from pnpkit.preview.downloads import Download, Refused, download
from pnpkit.preview.drawn import Subject, Switches, draw
from pnpkit.preview.elements import ShownElement, elements_on
from pnpkit.preview.glance import Glance, glance
from pnpkit.preview.mending import mended
from pnpkit.preview.notices import Notices
from pnpkit.preview.reuse import KeptCards
from pnpkit.preview.stats import StatsTree, stats_tree
from pnpkit.preview.view import View, broken_view, fresh_view
from pnpkit.preview.watch import Watch

# Two languages in both inks. Each view holds all of a kit's drawings.
_VIEWS_KEPT = 4


class Kept(NamedTuple):
    revision: int
    view: View
    cards: KeptCards


class _Superseded(Exception):
    """A file was saved again, so this drawing is already out of date."""


class Live:
    """Only for the worker's thread. Long work calls `breathe` after each card and page."""

    def __init__(self, subject: Subject, breathe: Callable[[], None]) -> None:
        self.watch = Watch()
        self._subject, self._breathe = subject, breathe
        self._views: dict[Switches, Kept] = {}
        self._glances: deque[Glance] = deque(maxlen=_VIEWS_KEPT)
        self._beginning: Beginning | None = None
        self._baselines: dict[Switches, Baseline] = {}

    def view(self, choice: Switches) -> Kept:
        """The view of the files as they are now."""
        while True:
            revision, kept = self.watch.look(), self._views.get(choice)
            if kept and kept.revision == revision:
                self._keep(choice, kept)
                return kept
            with suppress(_Superseded):
                self._keep(choice, self._redrawn(choice, revision))

    def glance(self, choice: Switches, keys: Sequence[str]) -> Glance:
        self._glances.append(seen := glance(self._subject, choice, keys, quiet, self._kept_cards(choice)))
        return seen

    def has_only_cards_saved(self) -> bool:
        """Then the whole game is most likely quick to draw, and a glance would only delay it."""
        kits = (kept.view.drawn.kit for kept in self._views.values())
        files = {art.card.where.file for kit in kits if kit for art in kit.artwork.cards}
        card_files = set(map(os.path.realpath, files)) - {os.path.realpath(self._subject.path.parent / "game.yaml")}
        return bool(self.watch.saved) and self.watch.saved <= card_files

    def drawing(self, address: str, choice: Switches | None = None) -> Drawing | None:
        """Given a choice, its view is drawn again if it was dropped, and is searched first."""
        views = [kept.view for kept in self._views.values()]
        if choice:
            views.insert(0, self.view(choice).view)
        known = (*(view.gallery.drawings for view in views if view.gallery), *(seen.drawings for seen in self._glances))
        return next((drawings[address] for drawings in known if address in drawings), None)

    def elements(self, address: str, choice: Switches) -> list[ShownElement] | None:
        drawing = self.drawing(address, choice)
        return elements_on(drawing, Notices(self._subject.path.parent, set()).place) if drawing else None

    def stats(self, choice: Switches) -> StatsTree:
        """Raises Refused."""
        if not (kit := self.view(choice).view.drawn.kit):
            raise Refused("The stats will show when the game can be read.")
        return stats_tree(kit.artwork.game)

    def download(self, choice: Switches, *, patch: bool) -> Download:
        """Raises Refused."""
        drawn, baseline = self.view(choice).view.drawn, self._baselines.get(choice)
        return download(drawn, baseline.prints.manifest if patch and baseline else None, self._step)

    def _keep(self, choice: Switches, kept: Kept) -> None:
        others = [(other, view) for other, view in self._views.items() if other != choice]
        self._views = dict([*others, (choice, kept)][-_VIEWS_KEPT:])

    def _kept_cards(self, choice: Switches) -> KeptCards:
        return self._views[choice].cards if choice in self._views else KeptCards()

    def _last_good(self, choice: Switches) -> View | None:
        """This choice's own or, if it has none, the likest: an error must not leave the page empty."""
        good = [other for other, kept in self._views.items() if kept.view.gallery]
        likest = max(
            reversed(good), key=lambda other: (other == choice, other.language == choice.language), default=None
        )
        return self._views[likest].view if likest else None

    def _step(self, label: str, done: int, total: int) -> None:
        self._breathe()

    def _redrawn(self, choice: Switches, revision: int) -> Kept:
        def step(label: str, done: int, total: int) -> None:
            self._breathe()
            if self.watch.revision != revision:
                raise _Superseded

        files: set[Path] = set()
        started = time_ns()
        try:
            drawn = draw(self._subject, choice, files, step, self._kept_cards(choice))
        finally:
            self.watch.add(files, started)
        notices, last = Notices(self._subject.path.parent, files), self._last_good(choice)
        if not drawn.kit:
            return Kept(revision, broken_view(drawn, notices, last), drawn.cards)
        now = prints_of(drawn.kit)
        baseline = self._baseline(choice, now, files)
        view = fresh_view(drawn, drawn.kit, changes(baseline.prints, now), baseline.since_ns, notices, last)
        return Kept(revision, view, drawn.cards)

    def _baseline(self, choice: Switches, now: Prints, files: set[Path]) -> Baseline:
        """For a game that was broken at the start, the preview begins when it can first be read."""
        self._beginning = self._beginning or Beginning(self._subject, files)
        baseline = self._baselines.get(choice) or self._beginning.baseline(choice, now, files, self._step)
        prints = mended(baseline.prints, now)
        if prints is not baseline.prints and changes(prints, now).are_none:
            # Another language or ink then starts from sources that can be drawn.
            self._beginning = Beginning(self._subject, files)
        self._baselines[choice] = baseline._replace(prints=prints)
        return self._baselines[choice]
