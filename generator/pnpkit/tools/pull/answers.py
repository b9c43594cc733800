"""Read a download as its decks would, before it takes the place of their file."""

import re
from pathlib import Path

from pnpkit import limits
from pnpkit.model.cards import MadeCards, make_cards
from pnpkit.model.shared_sheet import SharedSheet
from pnpkit.problems import GameError, Problem, amended, has_errors
from pnpkit.sources.cards import read_cards
from pnpkit.sources.files import Folder, shown
from pnpkit.tools.pull.ledger import is_workbook
from pnpkit.tools.pull.links import PullError

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_TABLES = (".csv", ".tsv", ".txt")
_JSON = re.compile(rb'\s*(?:\[\s*)?\{\s*"')


class _Holding(Folder):
    """A folder in which one file has bytes that are not saved yet."""

    def __init__(self, root: Path, path: Path, data: bytes) -> None:
        super().__init__(root)
        self._held = {path: data}

    def read(self, path: Path, limit: int = limits.FILE_BYTES) -> bytes:
        return self._held[path] if path in self._held else super().read(path, limit)


def downloaded_cards(data: bytes, root: Path, path: Path, source: SharedSheet, problems: list[Problem]) -> MadeCards:
    """Raises PullError or GameError unless the download holds cards, and can be read without an error."""
    suffix = path.suffix.lower()
    if not data.strip():
        raise PullError("the download is empty", "check that the link is to the tab with the cards")
    if is_workbook(data) != (suffix in WORKBOOKS) or (suffix in _TABLES and _JSON.match(data)):
        hint = "check the link, or give the deck's 'cards' a name with the right ending"
        raise PullError(f"the download is not a {suffix} file", hint)
    noticed: list[Problem] = []
    try:
        cards = _cards(data, root, path, source, noticed)
    except GameError as failure:
        raise _about_download(failure.problems, path) from None
    if has_errors(noticed):
        raise _about_download(tuple(noticed), path)
    if not cards.cards:
        raise PullError("the download has no cards", "check that the link is to the tab with the cards")
    problems.extend(noticed)
    return cards


def earlier_cards(data: bytes, root: Path, path: Path, source: SharedSheet) -> MadeCards | None:
    """None if the file that is about to be replaced can't be read, and so has nothing to compare."""
    try:
        return _cards(data, root, path, source, [])
    except GameError:
        return None


def _cards(data: bytes, root: Path, path: Path, source: SharedSheet, problems: list[Problem]) -> MadeCards:
    table = read_cards(_Holding(root, path, data), path, problems, sheet=source.sheet, encoding=source.encoding)
    return make_cards(table, problems)


def _about_download(problems: tuple[Problem, ...], path: Path) -> GameError:
    """Their lines are those of the download, and not of the file that stays."""
    file = shown(path)
    return GameError(
        amended(problem, where=problem.where._replace(file=f"{file} (as downloaded)"))
        if problem.where.file == file
        else problem
        for problem in problems
        if problem.severity == "error"
    )
