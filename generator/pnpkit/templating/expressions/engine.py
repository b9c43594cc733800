"""Compile expressions once, and turn their failures into problems at the template's line."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from pnpkit import limits
from pnpkit.language.locale import Locale
from pnpkit.model.game import Game
from pnpkit.problems import GameError, Problem, Where, amended, refusal, suggest, warning
from pnpkit.templating.expressions.budget import Budget, OverBudget
from pnpkit.templating.expressions.filters import TRANSLATED, Filters
from pnpkit.templating.expressions.values import numeric

if TYPE_CHECKING:
    from pnpkit.templating.expressions.sandbox import Sandbox

Names = Mapping[str, Any]
T = TypeVar("T")

_DOTTED = re.compile(r"[A-Za-z]\w*(?:\.[A-Za-z]\w*)*")
_CONSTANTS = ("true", "false", "none")
_HINT = "docs/expressions.md lists what an expression can do"
_NUMBER_HINT = "write it like 1200 or 1.5, test for it first with ==, or join texts with ~"
# Python's and Jinja2's words for common slips, with a message and a hint in their place.
_PLAINER = (
    (r"(.* is not a plain number)", r"\1", _NUMBER_HINT),
    (r"'([<>]=?)' not supported between .*", r"\1 needs two numbers, and one side is text", _NUMBER_HINT),
    (r"expected token .*, got '='", "= does not compare", "write ==, and put text in quotes: type == 'Ship'"),
)


class Expression(Struct, Generic[T], frozen=True, eq=False):
    """A function of some of the names. `names` holds all that it can look at, as Jinja2's parser found them."""

    run: Callable[[Names], T]
    names: frozenset[str]

    def __call__(self, names: Names) -> T:
        return self.run(names)

    @classmethod
    def using(cls, parts: Iterable["Expression[Any]"], run: Callable[[Names], T]) -> "Expression[T]":
        """An expression that looks at the names only through these others."""
        return cls(run, frozenset().union(*(part.names for part in parts)))


class Engine:
    """A text that is ranked against a number adds a warning to `notes`. With no `notes`, it is an error."""

    def __init__(self, game: Game, locale: Locale, notes: list[Problem] | None = None) -> None:
        self._notes = notes
        self.budget = Budget()
        self.filters = Filters(game, locale, self.budget)
        self._game = game

    @cached_property
    def functions(self) -> Mapping[str, Callable[..., Any]]:
        """They stand apart from the names, so that no field can hide one."""
        from pnpkit.templating.expressions.chances import chance_functions

        return {"range": bounded_range, **chance_functions(self._game, self.budget)}

    @cached_property
    def _sandbox(self) -> "Sandbox":
        from pnpkit.templating.expressions.sandbox import Sandbox

        filters = self.filters.table() | {TRANSLATED: self.filters.translated}
        return Sandbox(filters, self.functions, self.budget)

    def expression(self, source: str, where: Where) -> Expression[Any]:
        """Both compiling and running raise GameError."""
        source = source.strip()
        if not _DOTTED.fullmatch(source) or source.lower() in _CONSTANTS:
            return self._computed(source, where)
        # Most expressions are plain names. They need no Jinja2, which is slow to import, except to explain a failure.
        first, *rest = source.split(".")

        def look_up(names: Names) -> Any:
            try:
                value = names[first]
                for key in rest:
                    value = value[key]
            except (KeyError, TypeError):
                return self._computed(source, where)(names)
            return value

        return Expression(look_up, frozenset([first]))

    def template(self, source: str, where: Where) -> Expression[str]:
        compiled = self._compiled(source, where)
        return Expression(lambda names: str(compiled.run(names)[0]), compiled.names)

    def quoted(self, source: str) -> list[str]:
        """The texts in quotes that can be part of an expression's result."""
        return self._sandbox.quoted(source) if "'" in source or '"' in source else []

    def _computed(self, source: str, where: Where) -> Expression[Any]:
        compiled = self._compiled(
            f"{{% set _result = ({source}) %}}{{% if _result is undefined %}}{{{{ _result }}}}{{% endif %}}", where
        )
        return Expression(lambda names: compiled.run(names)[1].vars["_result"], compiled.names)

    def _compiled(self, source: str, where: Where) -> Expression[Any]:
        from jinja2 import TemplateError, TemplateSyntaxError

        try:
            render, used = self._sandbox.compiled(source)
        except TemplateSyntaxError as failure:
            raise _failure(failure.message or "", where, failure.lineno) from None
        except (RecursionError, SyntaxError, ValueError, MemoryError):
            raise refusal("limit", where, "this expression is too long or too deeply nested", "simplify it") from None

        def run(names: Names) -> Any:
            try:
                self._sandbox.ordering.mismatches.clear()
                result = render(names)
                self._report_mismatches(where)
                return result
            except OverBudget as failure:
                raise over_budget(failure, _moved(where, _line_of(failure))) from None
            except (
                TemplateError,
                ArithmeticError,
                TypeError,
                ValueError,
                LookupError,
                AttributeError,
                RecursionError,
            ) as failure:
                message = str(failure)
                if unknown := re.fullmatch(r"'(\w+)' is undefined", message):
                    known = [name for name in (*names, *self.functions) if not name.startswith("_")]
                    message = f"there is no '{unknown[1]}' here: {suggest(unknown[1], known)}"
                raise _failure(message, where, _line_of(failure)) from None

        return Expression(run, used)

    def _report_mismatches(self, where: Where) -> None:
        for mismatch in self._sandbox.ordering.mismatches[:1]:
            if self._notes is None:
                raise mismatch
            message = f"{mismatch}, so it is compared with one by the alphabet"
            self._notes.append(amended(warning("template", where, message, _NUMBER_HINT), cause="mismatch"))


def over_budget(failure: OverBudget, where: Where) -> GameError:
    return refusal("limit", where, str(failure), "use fewer repeats, or smaller values")


def bounded_range(*bounds: Any) -> range:
    numbers = range(*(int(numeric(bound)) for bound in bounds))
    if len(numbers) > limits.TEMPLATE_STEPS:
        raise OverBudget(f"this range is longer than the limit of {limits.TEMPLATE_STEPS:,}")
    return numbers


def _failure(message: str, where: Where, line: int) -> GameError:
    for pattern, plain, hint in _PLAINER:
        if found := re.fullmatch(pattern, message):
            return refusal("template", _moved(where, line), found.expand(plain), hint)
    hint = message.partition(": ")[2] if message.startswith("there is no") else _HINT
    message = re.sub(r"'(Numeral|Scalar|Bilingual|str)'", "text", message.partition(": choose from")[0])
    return refusal("template", _moved(where, line), message, hint)


def _moved(where: Where, line: int) -> Where:
    return where if line <= 1 else Where(where.file, where.line + line - 1, 1)


def _line_of(failure: Exception) -> int:
    import traceback

    frames = traceback.extract_tb(failure.__traceback__)
    return next((frame.lineno or 1 for frame in reversed(frames) if frame.filename == "<template>"), 1)
