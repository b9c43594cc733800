"""Open the other files that a LaTeX file names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pnpkit import limits
from pnpkit.problems import GameError, Problem, refusal, warning
from pnpkit.sources.encoding import decode
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.latex.syntax import Macro, TexNode, parse_tex

_DEEPEST = 6


class TexInputs:
    """They are read only from the game's folder. A package that is not there is one of LaTeX's."""

    def __init__(self, folder: Folder, main: Path, problems: list[Problem]) -> None:
        self._folder, self._main, self._problems = folder, main, problems
        self._depth = self._bytes = 0

    @contextmanager
    def nodes(self, name: str, call: Macro) -> Iterator[list[TexNode]]:
        path = self._path(name, call)
        data = self._folder.read(path, limits.TEXT_FILE_BYTES) if path else b""
        self._bytes += len(data) + 1000
        if self._depth > _DEEPEST or self._bytes > limits.TEXT_FILE_BYTES // 8:
            message = "the files that this one takes in are too many, or nest too deep"
            raise refusal("limit", call.where, message, "look for a file that takes itself in")
        self._depth += 1
        # Most such files hold only definitions, so their encoding is seldom worth a word.
        said = [] if data.count(b"command") > 2 else self._problems
        yield parse_tex(decode(data, shown(path), said, None), shown(path)) if path and data else []
        self._depth -= 1

    def _path(self, name: str, call: Macro) -> Path | None:
        why, hint = "is not there", "check its name"
        try:
            if path := self._folder.look(name, beside=self._main):
                return path
        except GameError as failure:
            why, hint = "is outside the game's folder", failure.problems[0].hint
        if name.endswith(".tex"):
            message = f"{name} {why}, so any cards or commands in it are left out"
            self._problems.append(warning("missing-file", call.where, message, hint))
        return None
