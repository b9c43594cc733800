"""The game as it was when the preview began, in whichever language and ink the page turns to later."""

import os
from collections.abc import Set
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time_ns
from typing import NamedTuple

from msgspec.structs import replace

from pnpkit import installed, limits
from pnpkit.kit.artwork import Progress
from pnpkit.preview.changes import Prints, prints_of
from pnpkit.preview.drawn import Subject, Switches, draw
from pnpkit.preview.reuse import KeptCards
from pnpkit.preview.watch import stamp_of
from pnpkit.sources.imagekinds import RARER_SUFFIXES

# These are too large to keep. One that has changed is left out of the past, so all that it is on counts as changed.
_BULKY = (".png", ".jpg", ".jpeg", ".webp", *RARER_SUFFIXES, ".ttf", ".otf", ".ttc")


class Baseline(NamedTuple):
    prints: Prints
    since_ns: int


class Beginning:
    """Keeps the sources' text, since drawing every language in both inks at the start would take too long."""

    def __init__(self, subject: Subject, files: Set[Path]) -> None:
        self._subject = subject
        self._moment_ns = time_ns()
        root = subject.path.parent.resolve()
        translations = (path for path in (root / "locales").rglob("*") if path.resolve().is_relative_to(root))
        self._stamps = {path: stamp_of(path) for path in {*files, *translations}}
        self._texts = {path: text for path in self._stamps if (text := _text_of(path)) is not None}

    def baseline(self, choice: Switches, now: Prints, files: Set[Path], progress: Progress) -> Baseline:
        """`now` is the game as it is, made from `files`. It stands in if the past is unreadable."""
        if all(map(self._is_unchanged, {*self._stamps, *files})):
            return Baseline(now, self._moment_ns)
        with TemporaryDirectory(prefix="pnpkit-") as name:
            past = draw(self._restored(Path(name), files), choice, set(), progress, KeptCards(), new=True)
        if not past.kit:
            return Baseline(now, time_ns())
        prints = prints_of(past.kit)
        lost = (path for path, stamp in self._stamps.items() if stamp and path.suffix.lower() in _BULKY)
        if not all(map(self._is_unchanged, lost)):
            # These gaps are for want of the old file, and so are real changes.
            prints = replace(prints, undrawn=frozenset(), lacks_pages=False)
        return Baseline(prints, self._moment_ns)

    def _is_unchanged(self, path: Path) -> bool:
        stamp = stamp_of(path)
        if path in self._stamps:
            return stamp == self._stamps[path]
        return stamp is None or not stamp.is_after(self._moment_ns)

    def _restored(self, root: Path, files: Set[Path]) -> Subject:
        """Each file goes under `root` by its whole path, so that `../` leads where it did."""

        def moved(path: Path) -> Path:
            return root.joinpath(*path.parts[1:])

        game, read = moved(self._subject.path.parent.resolve() / self._subject.path.name), self._subject.read
        for path in {*self._stamps, *files}:
            if path in self._texts:
                _put(moved(path), self._texts[path])
            elif os.path.isfile(path) and self._is_unchanged(path):  # noqa: PTH113 (is_file raises on a long name)
                _put(moved(path), path.read_bytes())
        # Built-in templates are always read from where they are, so the old text of one becomes the game's own.
        for path, text in self._texts.items():
            if path.is_relative_to(installed.TEMPLATES) and not self._is_unchanged(path):
                top = installed.SHARED if path.is_relative_to(installed.SHARED) else installed.TEMPLATES
                _put(game.parent / "templates" / path.relative_to(top), text)
        allowed = tuple(moved(folder.resolve()) for folder in read.allow)
        return replace(self._subject, path=game, read=replace(read, allow=allowed))


def _put(path: Path, data: bytes) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _text_of(path: Path) -> bytes | None:
    """None for a file that is not kept, or can't be read, which drawing reports if it matters."""
    try:
        kept = path.suffix.lower() not in _BULKY and path.is_file() and path.stat().st_size <= limits.FILE_BYTES
        return path.read_bytes() if kept else None
    except OSError:
        return None
