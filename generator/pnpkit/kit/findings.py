"""From flaws and failures to problems that say which card or page they are on."""

from collections.abc import Iterable

from msgspec.structs import replace

from pnpkit.drawing.items import Drawing, Flaw
from pnpkit.language.locale import PSEUDO
from pnpkit.layout.faces import draw_pages
from pnpkit.layout.scope import Context
from pnpkit.problems import Problem, Where, amended
from pnpkit.proof import PRINT_CODES
from pnpkit.sources.values import Scalar


def as_problems(flaws: Iterable[Flaw], where: Where) -> list[Problem]:
    """`where` is the place of any flaw that has none."""
    return [
        Problem(
            flaw.severity,
            flaw.code,
            flaw.where if flaw.where.file else where,
            flaw.message,
            flaw.hint,
            cause=flaw.cause,
        )
        for flaw in flaws
    ]


def named(problems: Iterable[Problem], name: str, card: str = "") -> list[Problem]:
    """The same words about the same line are one cause, on whichever card they come up."""
    return [
        amended(
            problem,
            message=f"{name}: {problem.message}" if name else problem.message,
            card=card,
            cause=problem.cause or f"{problem.where} {problem.message}",
        )
        for problem in problems
    ]


def softened(problems: Iterable[Problem], *, draft: bool, language: str) -> tuple[Problem, ...]:
    """A draft, and the pseudo-language, make warnings of the errors that only spoil the print."""
    if not draft and language != PSEUDO:
        return tuple(problems)
    return tuple(amended(each, severity="warning") if each.code in PRINT_CODES else each for each in problems)


def stamped(context: Context, drawing: Drawing, problems: Iterable[Problem]) -> Drawing:
    """Marked as a draft, if it has a problem that only a draft would print."""
    if not any(problem.code in PRINT_CODES for problem in problems):
        return drawing
    stamp = draw_pages(context, Scalar("draft", context.game.where), drawing.size)[0]
    return replace(drawing, items=drawing.items + stamp.items)
