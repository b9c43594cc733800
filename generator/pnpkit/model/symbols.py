"""A designer's own notation for icons, such as `{R}` or `[action]`."""

import re
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from pnpkit.problems import Where, refusal, suggest
from pnpkit.sources.values import Scalar

# In a symbol's code or a keyword's name, this stands for any number.
ANY_NUMBER = "#"
NUMBER = r"\d{1,4}|X"

_BRACKETS = "{}[]()<>:"


class Symbol(Struct, frozen=True):
    """`name` and `text` are for a rulebook's legend."""

    code: Scalar
    icon: Scalar | None = None
    colour: Scalar | None = None
    fill: Scalar | None = None
    label: Scalar | None = None
    label_colour: Scalar | None = None
    name: Scalar | None = None
    text: Scalar | None = None

    @property
    def bare(self) -> str:
        """Its code in a cost: `R` for `{R}`."""
        return self.code.strip(_BRACKETS) or self.code


class Symbols(Struct, frozen=True, dict=True):
    all: tuple[Symbol, ...]

    @cached_property
    def _in_order(self) -> list[Symbol]:
        """`{10}` wins over `{#}`, and `[[` over `[`."""
        return sorted(self.all, key=lambda symbol: (ANY_NUMBER in symbol.code, -len(symbol.code)))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(f"({_whole(symbol.code)})" for symbol in self._in_order))

    def symbol(self, match: re.Match[str]) -> Symbol:
        return self._in_order[(match.lastindex or 1) - 1]

    def label(self, match: re.Match[str]) -> str:
        symbol = self.symbol(match)
        before, has_number, after = symbol.code.partition(ANY_NUMBER)
        if not has_number:
            return str(symbol.label or "")
        return str(symbol.label or ANY_NUMBER).replace(ANY_NUMBER, match[0].removeprefix(before).removesuffix(after))

    def spelt_out(self, cost: Scalar) -> Scalar:
        """`2RR` gives `{2}{R}{R}`. Raises GameError for a part that is no symbol's."""
        return Scalar("".join(self._codes(cost, cost.where)), cost.where)

    @cached_property
    def _bare_patterns(self) -> list[tuple[re.Pattern[str], Symbol]]:
        return [(re.compile(_code(symbol.bare)), symbol) for symbol in self._in_order]

    def _codes(self, cost: str, where: Where) -> Iterator[str]:
        while cost := cost.lstrip(" ,"):
            if match := self.pattern.match(cost):
                yield match[0]
            else:
                fitting = [(found, symbol) for bare, symbol in self._bare_patterns if (found := bare.match(cost))]
                if not fitting:
                    hint = suggest(cost[0], (symbol.bare for symbol in self.all))
                    message = f"this cost has '{cost[0]}', which is no symbol"
                    raise refusal("unknown-name", where, message, f"add it to 'symbols', or {hint}")
                # The longest wins, so that `2/W` is one pip.
                match, symbol = max(fitting, key=lambda pair: pair[0].end())
                yield symbol.code.replace(symbol.bare, match[0], 1)
            cost = cost[match.end() :]


def _code(code: str) -> str:
    return f"(?:{NUMBER})".join(map(re.escape, code.split(ANY_NUMBER, 1)))


def _whole(code: str) -> str:
    """A code that starts or ends with a letter, such as `HP`, is not found inside a word."""
    before = r"(?<![^\W\d])" if code[0].isascii() and code[0].isalpha() else r"(?<!\w)" if code[0] == "#" else ""
    after = r"(?!\w)" if code[-1].isascii() and (code[-1].isalnum() or code[-1] == ANY_NUMBER) else ""
    return before + _code(code) + after
