"""Notice saves, by looking again at each file that the game asked for.

Looking, rather than listening to the system, works alike for a save by renaming, a file that is yet to be made and a
network drive, and costs nothing more when the game sits in a huge folder.
"""

import os
import stat
from collections.abc import Iterable
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

# A file system's clock runs a little behind the process's.
_CLOCK_LAG_NS = 20_000_000
_SHORTEST_PAUSE_S = 0.05
_LONGEST_PAUSE_S = 0.5
_PAUSE_PER_LOOK = 30


class Stamp(NamedTuple):
    """`touched` also moves when a file arrives with an old date. A folder has only its `names`."""

    touched: int = 0
    modified: int = 0
    size: int = 0
    inode: int = 0
    names: frozenset[str] | None = None

    def is_after(self, moment_ns: int) -> bool:
        return self.touched > moment_ns - _CLOCK_LAG_NS


def stamp_of(path: str | Path) -> Stamp | None:
    """None for what is missing or out of reach, which drawing reports if it matters."""
    try:
        found = os.stat(path)  # noqa: PTH116 (pathlib would double the cost of a look)
        if stat.S_ISDIR(found.st_mode):
            return Stamp(names=frozenset(name for name in os.listdir(path) if not _is_scratch(name)))  # noqa: PTH208
    except (OSError, ValueError):
        return None
    return Stamp(max(found.st_ctime_ns, found.st_mtime_ns), found.st_mtime_ns, found.st_size, found.st_ino)


def _is_scratch(name: str) -> bool:
    """An editor's lock, swap or backup file."""
    return name.startswith((".", "~", "#")) or name.endswith("~")


class Watch:
    """`revision` goes up at each change, and `saved` has the files of the last.

    `pause` is the time to leave between looks, so that they stay cheap.
    """

    def __init__(self) -> None:
        self.revision = 0
        self.saved: set[str] = set()
        self.pause = _SHORTEST_PAUSE_S
        self._stamps: dict[str, Stamp | None] = {}

    def look(self) -> int:
        """The revision as of now."""
        started = perf_counter()
        stamps = {path: stamp_of(path) for path in self._stamps}
        if stamps != self._stamps:
            self.revision += 1
            files = (path for path, stamp in stamps.items() if stamp and stamp.names is None)
            self.saved = {path for path in files if stamps[path] != self._stamps[path]}
        self._stamps = stamps
        self.pause = min(max(_SHORTEST_PAUSE_S, _PAUSE_PER_LOOK * (perf_counter() - started)), _LONGEST_PAUSE_S)
        return self.revision

    def add(self, files: Iterable[Path], read_since_ns: int) -> None:
        """Watch these too. One that was saved while it was being read counts as a change."""
        new = {path: stamp_of(path) for path in map(str, files) if path not in self._stamps}
        self.revision += any(stamp.is_after(read_since_ns) for stamp in new.values() if stamp)
        self._stamps |= new
