"""What is wrong with a game, where, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Where(NamedTuple):
    """A place in a file. Lines and columns count from 1, and 0 means the whole file."""

    file: str = ""
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part)


NOWHERE = Where()


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault. `card` is `deck/id` for a card's fault, and `fix` is the right text for the value at `where`.

    Problems with the same `cause` are reported as one, which has them all as its `cases`.
    """

    severity: Severity
    code: str
    where: Where
    message: str
    hint: str = ""
    card: str = ""
    fix: str | None = None
    cause: str = field(default="", repr=False)
    cases: tuple["Problem", ...] = field(default=(), repr=False, compare=False)

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where.file else ""
        return f"{place}{self.severity}[{self.code}]: {self.message}"

    def as_json(self) -> dict[str, object]:
        stated: dict[str, object] = {
            "severity": self.severity,
            "code": self.code,
            "file": self.where.file,
            "line": self.where.line or 1,
            "column": self.where.column or 1,
            "message": self.message,
            "hint": self.hint,
            "card": self.card or None,
        }
        if self.cases:
            stated["cases"] = [case.as_json() for case in self.cases]
        return stated


# A copy of a problem, with changes. Being public, it is a dataclass, where other records are Structs.
amended = replace


class GameError(Exception):
    """The game has errors that stop the work. `problems` holds them all."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class CallError(ValueError):
    """The call is wrong, whatever the game holds: an unknown paper, deck or language, say."""


def error(code: str, where: Where, message: str, hint: str, *, card: str = "", fix: str | None = None) -> Problem:
    return Problem("error", code, where, message, hint, card, fix)


def warning(code: str, where: Where, message: str, hint: str, *, card: str = "", fix: str | None = None) -> Problem:
    return Problem("warning", code, where, message, hint, card, fix)


def note(code: str, where: Where, message: str, hint: str = "") -> Problem:
    """Something that the designer should know and need not mend. `--strict` lets it pass."""
    return Problem("note", code, where, message, hint)


def refusal(code: str, where: Where, message: str, hint: str) -> GameError:
    return GameError([error(code, where, message, hint)])


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, by file and line."""
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.where)


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a name that is not among the known ones."""
    from difflib import get_close_matches

    names = sorted(set(known))
    if close := get_close_matches(word.lower(), names, n=1):
        return f"did you mean '{close[0]}'?"
    if not names:
        return "there are none to choose from"
    return "choose from: " + ", ".join(names[:24]) + (", …" if len(names) > 24 else "")


def excerpt(text: str, length: int = 40) -> str:
    """The start of a user's text on one line, to quote in a message."""
    line = " ".join(text[: length * 4].split())
    return line if len(line) <= length else line[: length - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
