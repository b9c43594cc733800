"""Problems as the page shows them: with their line of the file, and pinned to their cards."""

import os
from collections.abc import Sequence, Set
from pathlib import Path
from typing import TypedDict

from pnpkit import installed
from pnpkit.gathering import each_of
from pnpkit.kit.artwork import Artwork
from pnpkit.preview.page_facts import page_pins
from pnpkit.problems import Problem, Where, amended
from pnpkit.sources.quoting import Quotes


class Notice(TypedDict):
    severity: str
    code: str
    place: str
    message: str
    hint: str
    line: int
    text: str
    card: str


class Notices:
    """Quotes only from `files`, which are those that the game uses."""

    def __init__(self, root: Path, files: Set[Path]) -> None:
        self._tops = Path(os.path.realpath(root)), installed.TEMPLATES.parent
        self._files = files
        self._names: dict[str, str] = {}
        self._quotes = Quotes()

    def place(self, where: Where) -> str:
        """From the game's folder, since the page can't show which folder the command was run in."""
        if where.file not in self._names:
            real = Path(os.path.realpath(where.file))
            inside = (real.relative_to(top).as_posix() for top in self._tops if top in real.parents)
            self._names[where.file] = where.file and next(inside, where.file)
        return str(where._replace(file=self._names[where.file]))

    def of(self, problem: Problem) -> Notice:
        where = problem.where
        return Notice(
            severity=problem.severity,
            code=problem.code,
            place=self.place(where),
            message=problem.message,
            hint="" if problem.hint in problem.message else problem.hint,
            line=where.line,
            text=self._quotes.line(problem) if where.line and Path(os.path.realpath(where.file)) in self._files else "",
            card=problem.card,
        )


def with_cards(problems: Sequence[Problem], artwork: Artwork) -> list[Problem]:
    """A problem that names no card gets the one whose line it is on, if that line holds only one."""
    owners: dict[tuple[str, int], str] = {}
    for item in artwork.cards if problems else ():
        for where in (item.card.where, *map(item.card.where_of, item.card.fields)):
            line = where.file, where.line
            owners[line] = item.key if where.line and owners.get(line, item.key) == item.key else ""
    return [amended(p, card=p.card or owners.get((p.where.file, p.where.line), "")) for p in problems]


def pinned(problems: Sequence[Problem], artwork: Artwork | None) -> dict[str, list[Problem]]:
    """By the tile's key. The list has one cause once, and here it is on each card or page that it affects."""
    pins: dict[str, list[Problem]] = {}
    every = with_cards(each_of(problems), artwork) if artwork else each_of(problems)
    for problem in every:
        if problem.card:
            pins.setdefault(problem.card, []).append(problem)
    for key, problem in page_pins(every, artwork) if artwork else ():
        pins.setdefault(key, []).append(problem)
    return pins
