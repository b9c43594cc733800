"""Gather what composing and proofreading find, and say which card or page each fault is on."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from pnpkit.drawing.items import Drawing, Flaw
from pnpkit.problems import GameError, Problem, Where, counted
from pnpkit.proof import proofread

T = TypeVar("T")


def as_problems(flaws: Iterable[Flaw], where: Where) -> list[Problem]:
    """`where` is the place of any flaw that has none."""
    return [Problem(f.severity, f.code, f.where if f.where.file else where, f.message, f.hint) for f in flaws]


class Proofreader:
    """A fault of a template is reported once, with the first card that has it and the number of others."""

    def __init__(self) -> None:
        self._first: dict[tuple[str, Where, str], tuple[Problem, set[str]]] = {}
        self.by_card: dict[str, list[Problem]] = {}

    def attempt(self, compose: Callable[[], T], name: str = "", card: str = "") -> T | None:
        try:
            return compose()
        except GameError as failure:
            self.add(failure.problems, name, card)
            return None

    def read(self, drawing: Drawing, where: Where, name: str, card: str = "") -> list[Problem]:
        found = as_problems(proofread(drawing), where)
        self.add(found, name, card)
        return found

    def problems(self) -> list[Problem]:
        return [
            replace(problem, message=f"{problem.message} (and on {counted(len(cards) - 1, 'more card')})")
            if len(cards) > 1
            else problem
            for problem, cards in self._first.values()
        ]

    def add(self, problems: Iterable[Problem], name: str, card: str) -> None:
        for problem in problems:
            named = replace(problem, message=f"{name}: {problem.message}" if name else problem.message, card=card)
            # A font is the whole kit's affair, wherever it is used.
            key = problem.code, Where() if problem.code == "system-font" else problem.where, problem.message
            _, cards = self._first.setdefault(key, (named, set()))
            if card:
                cards.add(card)
                self.by_card.setdefault(card, []).append(named)
